from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from helpers import DAY
from sideline.rules.baseball import lineups, plan_edits, rotation
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.lineup_card import resolve
from sideline.rules.baseball.plan import Club, Tonight
from sideline.rules.baseball.sport import SPORT
from sideline.rules.baseball.suggestion import suggest_plan
from sideline.rules.baseball.workload import Outing, Workload
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury
from sideline.rules.players import Player, Sheet

RULES = HouseRules(reliever_days=2, reliever_batters=9)
# The regulars are 1 to 9, the bench 10 to 12, the rotation 13 to 17 and the bullpen 18 to 21.
POSITIONS = ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "C", "IF", "OF", *["SP"] * 5, *["RP"] * 4)
NAMES = {8: "Abe Pinwheel", 12: "Tam Sixpence"}


def make_club(positions=POSITIONS):
    sheets = {}
    for key, position in enumerate(positions, 1):
        name = NAMES.get(key, f"Pat Number{key}")
        player = Player(
            1, name, position=position, starter=key <= 9, attributes={"COOR": max(1, 30 - key) // 2}, id=key
        )
        sheets[key] = Sheet(player, SPORT.ratings, DAY)
    return Club(DAY, sheets, suggest_plan(sheets.values(), RULES), Tonight(DAY), is_saved=True)


def hurt(club, *player_ids, days=3):
    sheets = dict(club.sheets)
    for key in player_ids:
        injury = Injury(key, "serious", DAY, back_on=DAY + timedelta(days))
        sheets[key] = replace(sheets[key], injuries=(injury,))
    return replace(club, sheets=sheets)


def at(card, position):
    return next(spot.player_id for spot in card.lineup if spot.position == position)


def said(card):
    return [departure.text for departure in card.departures]


def days(how_many):
    return [DAY + timedelta(ahead) for ahead in range(how_many)]


def test_a_suggestion_gives_everyone_a_job():
    plan = make_club().plan
    assert sorted(spot.player_id for spot in plan.with_dh) == list(range(1, 10))
    assert plan.without_dh[-1] == Spot(0, "P")
    assert (plan.replacements["C"], plan.replacements["SS"], plan.replacements["RF"]) == (10, 11, 12)
    assert plan.rotation == (13, 14, 15, 16, 17)
    assert plan.bullpen == ((18, "closer"), (19, "set_up"), (20, "middle"), (21, "long"))
    assert suggest_plan(hurt(make_club(), 8, 13).sheets.values(), RULES) == plan


def test_the_replacement_plays_until_the_regular_is_back():
    club = hurt(make_club(), 8)
    card = resolve(club, RULES, True)
    assert at(card, "RF") == 12
    assert said(card) == ["Abe Pinwheel is out until 28 Feb. Sixpence takes right field."]
    back = resolve(club.on(DAY + timedelta(3)), RULES, True)
    assert (at(back, "RF"), said(back)) == (8, [])


def test_one_replacement_cannot_cover_two_positions():
    card = resolve(hurt(make_club(), 7, 8), RULES, True)
    assert at(card, "CF") == 12
    assert at(card, "RF") in (10, 11)


def test_tonights_changes_last_one_day():
    club = replace(make_club(), tonight=Tonight(DAY, starter=21, resting=(8,)))
    card = resolve(club, RULES, False)
    assert (at(card, "RF"), at(card, "P")) == (12, 21)
    assert 21 not in card.bullpen.roles
    tomorrow = resolve(club.on(DAY + timedelta(1)), RULES, False)
    assert (at(tomorrow, "RF"), at(tomorrow, "P")) == (8, 13)


@pytest.mark.parametrize(
    ("in_right_field", "fault"),
    [
        (0, "The plan has nobody at RF."),
        (1, "Pat Number1 is in the order twice."),
        (99, "Old Friend has left the team."),
    ],
)
def test_an_impossible_plan_says_what_happens_and_can_be_mended(in_right_field, fault):
    club = make_club()
    order = [Spot(in_right_field, "RF") if spot.position == "RF" else spot for spot in club.plan.with_dh]
    club = replace(club, plan=plan_edits.with_order(club.plan, order, True), gone={99: "Old Friend"})
    assert said(resolve(club, RULES, True)) == [f"{fault} Sixpence takes right field."]
    card = resolve(replace(club, plan=plan_edits.mended(club, RULES)), RULES, True)
    assert (at(card, "RF"), said(card)) == (12, [])


def test_with_no_fit_pitcher_the_bench_pitches():
    card = resolve(hurt(make_club(), *range(13, 22)), RULES, True)
    assert card.starter == 10
    assert said(card) == ["Pat Number13 is out until 28 Feb. No pitcher is fit and rested. Number10 starts."]


def test_the_rotation_goes_round_and_long_relief_fills_a_gap():
    def starters(club):
        return [starter for starter, _ in rotation.project(club, days(11), RULES)]

    assert starters(make_club()) == [13, 14, 15, 16, 17, 13, 14, 15, 16, 17, 13]
    assert starters(hurt(make_club(), 15, days=30)) == [13, 14, 16, 17, 21, 13, 14, 16, 17, 21, 13]


@pytest.mark.parametrize(("faced", "days_ago", "is_told"), [(9, 0, True), (17, 4, True), (8, 1, False), (17, 5, False)])
def test_a_starter_who_has_lately_pitched_long_relief_is_pointed_out(faced, days_ago, is_told):
    day = DAY - timedelta(days_ago)
    card = resolve(replace(make_club(), workload=Workload((), {13: (Outing(day, faced),)})), RULES, True)
    warning = f"Pat Number13 is due to start, but faced {faced} batters in relief on {day.day} Feb."
    assert (card.starter, said(card)) == (13, [warning] if is_told else [])


def test_a_game_that_is_only_a_score_takes_a_turn():
    earlier = (DAY - timedelta(2), DAY - timedelta(1))
    assert resolve(replace(make_club(), workload=Workload(earlier, earlier_games=11)), RULES, True).starter == 16


@pytest.mark.parametrize(
    ("faced", "reason"),
    [
        ({1: 8}, None),
        ({1: 9}, "faced 9 batters yesterday"),
        ({2: 20}, None),
        ({2: 1, 1: 1}, "pitched 2 days running"),
        ({3: 1, 1: 1}, None),
        ({3: 1, 2: 1}, None),
    ],
)
def test_when_a_reliever_needs_a_day(faced, reason):
    workload = Workload(outings={18: tuple(Outing(DAY - timedelta(ago), batters) for ago, batters in faced.items())})
    assert workload.why_tired(18, DAY, RULES) == reason
    assert workload.why_tired(18, DAY, HouseRules(reliever_days=0, reliever_batters=0)) is None


def test_moving_a_reliever_into_the_rotation_swaps_jobs():
    plan = plan_edits.with_pitcher_moved(make_club(), 5, 4)
    assert (plan.rotation[-1], plan.bullpen[0]) == (18, (17, "closer"))


@pytest.mark.parametrize("has_dh", [True, False])
def test_a_team_can_always_take_the_field(has_dh):
    for seed in range(250):
        luck = Random(seed)
        club = make_club(luck.choices((*POSITIONS, ""), k=luck.randint(0, 24)))

        def some(most, luck=luck):
            return tuple(luck.sample(range(1, 28), luck.randint(0, most)))

        order = tuple(spot._replace(player_id=luck.randint(0, 27)) for spot in club.plan.order(has_dh))
        plan = replace(club.plan, rotation=some(6), bullpen=(), replacements={"C": luck.randint(0, 27), "SS": 1})
        if luck.random() < 0.7:
            plan = plan_edits.with_order(plan, order, has_dh)
        outings = {key: (Outing(DAY - timedelta(luck.randint(0, 5)), 20, started=True),) for key in some(20)}
        tonight = Tonight(DAY, luck.choice(((), order)), luck.randint(0, 27), some(5))
        club = replace(club, plan=plan, tonight=tonight, workload=Workload(outings=outings))
        club = hurt(club, *(key for key in some(15) if key in club.sheets))
        card = resolve(club, RULES, has_dh)
        assert lineups.problems(card.lineup, club.sheets, has_dh, rotation.short_of_rest(club, RULES)) == {}, seed
        assert not {spot.player_id for spot in card.lineup} & set(tonight.resting), seed
        changed = sum(
            asked != got for asked, got in zip(club.order(has_dh), plan_edits.order_of(card.lineup), strict=True)
        )
        assert len(card.departures) >= changed, seed
        plan_edits.mended(club, RULES).validate()


def test_when_every_pitcher_is_short_of_rest_the_most_rested_starts():
    outings = {key: (Outing(DAY - timedelta(ago), 20, started=True),) for key, ago in ((13, 2), (14, 3), (15, 1))}
    club = replace(hurt(make_club(), *range(16, 22)), workload=Workload(outings=outings))
    card = resolve(club, RULES, True)
    assert card.starter == 14
    assert said(card) == ["Every fit pitcher is short of rest. Number14 starts, as the most rested."]
    assert set(rotation.short_of_rest(club, RULES)) == {13, 15}


def test_with_an_empty_bench_a_reliever_takes_the_field_before_a_starter():
    assert at(resolve(hurt(make_club(), 5, 10, 11, 12), RULES, True), "SS") in (18, 19, 20, 21)


@pytest.mark.parametrize(("chosen", "starters"), [(15, [15, 13, 14, 16, 17]), (13, [13, 14, 15, 16, 17])])
def test_a_chosen_start_takes_nobodys_turn(chosen, starters):
    club = replace(make_club(), tonight=Tonight(DAY, starter=chosen), chosen_starts=((DAY, chosen),))
    assert [starter for starter, _ in rotation.project(club, days(5), RULES)] == starters
