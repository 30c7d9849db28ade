"""Ages, Notice, the off-season's d20, and a club's choices."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.careers import ages, notice
from sideline.rules.careers.development import Development
from sideline.rules.careers.squads import Scout
from sideline.rules.generation import generate
from sideline.rules.house_rules import OPTIONS, rules_for_a_new_campaign
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.sport import SPORT as TLACHTLI
from sideline.services.league import bundled

RULES = rules_for_a_new_campaign()
TODAY = date(2028, 2, 29)
RECIPE = bundled.recipe("baseball")
DEVELOPMENT = Development(BASEBALL, RULES, BASEBALL.ratings, RECIPE, TODAY)


def aged(age, position="SS", number=1):
    luck = Random(number)
    blank = Player(1, "Rosa", position=position, born=ages.born_at_age(luck, age, TODAY), id=number)
    return generate(luck, blank, BASEBALL.ratings, RECIPE)


@pytest.mark.parametrize("today", [TODAY, date(2029, 2, 28), date(2029, 3, 1), date(2028, 12, 31)])
def test_a_made_up_birth_date_gives_the_age_asked_for(today):
    luck = Random(1)
    assert all(ages.age_on(ages.born_at_age(luck, age, today), today) == age for age in list(range(20, 40)) * 100)


def test_notice_is_scaled_to_the_usual_season_but_the_playoffs_are_not():
    parts = notice.notice_parts(BASEBALL, RULES, {"hits": 20, "home_runs": 1}, {"hits": 2}, 20, ())
    assert parts == (("20 hits", 20), ("1 home run", 3), ("A season of 20 games, not 40", 23), ("The playoffs", 2))


def test_a_pilot_with_a_third_of_an_average_teams_season_is_no_star():
    figures = {"goals": 6, "ball_hits": 146, "blocks": 5, "knockouts": 2}
    parts = notice.notice_parts(TLACHTLI, RULES, figures, {}, 12, ())
    assert [part.value for part in parts] == [18, 36, 10, 2]
    assert notice.next_rating("standard", sum(part.value for part in parts), RULES) == "standard"


@pytest.mark.parametrize(
    ("old", "earned", "new"),
    [
        ("standard", 79, "standard"),
        ("standard", 80, "star"),
        ("star", 65, "star"),
        ("star", 64, "standard"),
        ("star", 109, "star"),
        ("standard", 110, "superstar"),
        ("superstar", 90, "superstar"),
        ("superstar", 89, "star"),
    ],
)
def test_a_rating_is_easier_to_keep_than_to_win(old, earned, new):
    assert notice.next_rating(old, earned, RULES) == new


def test_points_come_from_notice_and_games():
    assert [part.value for part in notice.points_earned(59, 30, 40, RULES)] == [2, 3]


def test_every_face_of_the_d20_in_the_prime():
    player = aged(28).with_rank("Hitting", 0)
    odds = DEVELOPMENT.odds(player, had_long_injury=False)
    moved = [DEVELOPMENT.rolled(Random(face), player, odds, face)[1] for face in range(1, 21)]
    assert [sum(change.new - change.old for change in changes) for changes in moved] == [1, 1, *[0] * 17, -1]
    assert moved[-1][0].name in ("AGY", "END")
    assert DEVELOPMENT.odds(replace(player, played_by="Sam"), had_long_injury=True) == (0, 16)


def test_stars_retire_later():
    needed = [DEVELOPMENT.retires_from(replace(aged(37), rating=each)) for each in ("standard", "star", "superstar")]
    assert needed == [11, 16, 18]


def test_a_club_drafts_for_its_gap_and_lets_the_weakest_go():
    squad = [aged(27, position, number) for number, position in enumerate(BASEBALL.squad, 1) if position != "SS"]
    squad = [player for player in squad if player.position != "IF"]
    rookies = [aged(22, "C", 40), aged(22, "SS", 41)]
    scout = Scout(DEVELOPMENT)
    assert [pick.player.id for pick in scout.draft({1: squad}, rookies, ())] == [41, 40]
    market = scout.market({1: squad + rookies}, [], {40, 41}, (), 1)
    assert market.released == scout.best_first(player for player in squad if player.position == "C")[1:]
    assert market.signings == [(1, "IF", None)] * BASEBALL.squad.count("IF")


@pytest.mark.parametrize(("typed", "why"), [("a b", "whole numbers"), ("22", "Type 2"), ("22 99", "cannot be 99")])
def test_a_typed_row_of_numbers_says_what_is_wrong(typed, why):
    assert OPTIONS["rookie_ages"].parse("18, 20") == (18, 20)
    with pytest.raises(Refusal, match=why):
        OPTIONS["rookie_ages"].parse(typed)
