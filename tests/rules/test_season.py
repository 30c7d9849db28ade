from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from helpers import DAY
from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.campaign import Season
from sideline.rules.cards import FULL_DECK, Deck, parse_card
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.season import outlook, standings
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.schedule import round_robin


@given(st.integers(2, 13), st.integers(1, 40), st.sampled_from([1, 4]))
def test_a_round_robin_is_balanced(teams, games, every):
    assume(teams * games % 2 == 0)
    found = round_robin(range(teams), games, DAY, 365, every)
    home, away = Counter(each[1] for each in found), Counter(each[2] for each in found)
    assert all(home[team] + away[team] == games and abs(home[team] - away[team]) <= 1 for team in range(teams))
    assert max(Counter((day, team) for day, *both in found for team in both).values()) == 1
    met = Counter(frozenset(both) for _, *both in found)
    meetings = [met[frozenset(pair)] for pair in combinations(range(teams), 2)]
    assert max(meetings) - min(meetings) <= 1


@pytest.mark.parametrize(
    ("teams", "games", "days", "why"),
    [(1, 2, 9, "two teams"), (3, 3, 99, "left over"), (4, 12, 10, "only 10"), (4, 0, 9, "cannot be 0")],
)
def test_an_impossible_schedule_is_refused(teams, games, days, why):
    with pytest.raises(Refusal, match=why):
        round_robin(range(teams), games, DAY, days, 1)


def test_a_tie_goes_to_the_games_between_the_teams_before_the_difference():
    games = [(2, 1, 1, 0), (1, 3, 9, 0), (4, 2, 1, 0), (4, 3, 1, 0)]
    assert [each.team_id for each in standings.standings(dict(enumerate("ABCD", 1)), games)] == [4, 2, 1, 3]


def test_the_bracket_follows_its_series_and_a_draw_counts_for_nobody():
    season, games = (
        Season(1, DAY, (11, 12, 13, 14), 3),
        [Fixture(1, DAY, 14, 11, 2, each, series=0) for each in (0, 2, 1)],
    )
    assert [(each.teams, each.wins, each.winner) for each in standings.bracket(season, games)] == [
        ((11, 14), (0, 2), 14),
        ((12, 13), (0, 0), None),
        ((14, None), (0, 0), None),
    ]


def test_the_chance_of_healing_is_exact_across_a_reshuffle():
    rules = HouseRules()
    assert outlook.chance_of_healing(Deck(), rules, 2) == 1 - Fraction(46, 52) * Fraction(45, 51)
    last_two = Deck(frozenset(FULL_DECK) - {parse_card("as"), parse_card("2s")})
    assert [outlook.chance_of_healing(last_two, rules, days) for days in (0, 2, 3, 49)] == [0, 0, Fraction(6, 52), 1]
    assert outlook.chance_of_healing(last_two, replace(rules, shuffle_daily=True), 2) == 1 - Fraction(46, 52) ** 2


def test_an_injurys_cost_is_in_the_players_best_skill_on_it():
    hurt = Injury(1, "nagging", DAY, "END")
    sheet = Sheet(Player(1, "Rosa", attributes={"END": 10}, skills={"Arm": 2}), BASEBALL.ratings, DAY, (hurt,))
    cost = outlook.cost_of(hurt, sheet, HouseRules())
    assert (cost.skill, cost.healed, cost.now < cost.healed) == ("Arm", Fraction(22, 64), True)
