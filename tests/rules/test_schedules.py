from collections import Counter
from datetime import timedelta
from itertools import combinations, groupby, pairwise
from statistics import mean

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from helpers import DAY
from sideline.rules.campaign import Division
from sideline.rules.refusal import Refusal
from sideline.rules.season.divisions import check_divisions, fit_divisions, playoff_seeds
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.schedule import days_needed, round_robin, season_of_series

TEAMS = st.integers(2, 13)
DIVISIONS = st.sampled_from([0, 0, 2, 3])


def split(teams, divisions):
    assume(teams >= 2 * divisions)
    return [range(teams)[first::divisions] for first in range(divisions)]


def schedule(in_series, teams, games, first, kept, divisions):
    if in_series:
        return season_of_series(range(teams), games, first, 365, kept, divisions)
    return round_robin(range(teams), games, first, 365, 1, kept, divisions)


def own(games, team):
    return [game for game in games if team in game[1:]]


def runs(games, key):
    """The lengths of the runs of games on days running that agree in a key."""
    grouped = groupby(enumerate(games), key=lambda entry: (key(entry[1]), entry[1][0].toordinal() - entry[0]))
    return [len(list(run)) for _, run in grouped]


@given(TEAMS, st.integers(8, 70), DIVISIONS)
def test_a_season_is_series_of_two_to_four_with_days_off_and_level_home_games(teams, games, divisions):
    assume(teams * games % 2 == 0)
    found = season_of_series(range(teams), games, DAY, 365, (), split(teams, divisions))
    for team in range(teams):
        played = own(found, team)
        assert len(played) == len({day for day, _, _ in played}) == games
        assert abs(2 * sum(home == team for _, home, _ in played) - games) <= 1
        assert set(runs(played, lambda game: game[1:])) <= {2, 3, 4}
        assert max(runs(played, lambda game: None)) <= 7
        assert max((later[0] - earlier[0]).days for earlier, later in pairwise(played)) <= 15


@given(TEAMS, st.integers(4, 8))
def test_a_long_season_of_series_meets_everyone_about_equally(teams, laps):
    games = laps * teams // 2 * 2
    met = Counter(frozenset(game[1:]) for game in season_of_series(range(teams), games, DAY, 365))
    meetings = [met[frozenset(pair)] for pair in combinations(range(teams), 2)]
    assert max(meetings) - min(meetings) <= 2


def test_a_big_league_season_is_mostly_threes_and_fits_a_summer():
    found = season_of_series(range(30), 162, DAY, 365)
    assert Counter(runs(own(found, 0), lambda game: game[1:])).most_common(1)[0][0] == 3
    assert (found[-1][0] - DAY).days < 205


@given(st.booleans(), st.integers(4, 13), st.integers(2, 3))
def test_teams_play_their_own_division_more(in_series, teams, divisions):
    groups = split(teams, divisions)
    met = Counter(frozenset(game[1:]) for game in schedule(in_series, teams, 6 * teams, DAY, (), groups))
    for group in groups:
        for team in group:
            rivals = [met[frozenset((team, other))] for other in group if other != team]
            assert mean(rivals) > max(met[frozenset((team, other))] for other in range(teams) if other not in group)


@given(st.integers(4, 13), st.integers(1, 12), st.integers(2, 3))
def test_a_short_season_with_divisions_is_level(teams, games, divisions):
    assume(teams * games % 2 == 0)
    found = round_robin(range(teams), games, DAY, 365, 4, (), split(teams, divisions))
    for team in range(teams):
        assert len({day for day, _, _ in own(found, team)}) == len(own(found, team)) == games
        assert abs(2 * sum(home == team for _, home, _ in found) - games) <= 1


@given(st.booleans(), TEAMS, st.integers(4, 20), st.integers(4, 20), st.integers(1, 60), DIVISIONS)
def test_a_remade_season_never_passes_its_total_or_doubles_a_day(in_series, teams, half, new_half, played, divisions):
    groups = split(teams, divisions)
    before = schedule(in_series, teams, 2 * half, DAY, (), groups)[:played]
    assume(all(len(own(before, team)) <= 2 * new_half for team in range(teams)))
    kept = [Fixture(1, *game) for game in before]
    found = before + schedule(in_series, teams, 2 * new_half, kept[-1].day, kept, groups)
    totals = sorted(len(own(found, team)) for team in range(teams))
    assert totals[0] <= 2 * new_half and set(totals[1:]) == {2 * new_half}
    assert max(Counter((day, team) for day, *both in found for team in both).values()) == 1


def test_series_give_up_their_days_off_to_fit_and_then_give_up():
    fewest = days_needed(range(6), 30, in_series=True)
    assert season_of_series(range(6), 30, DAY, fewest)[-1][0] == DAY + timedelta(fewest - 1)
    assert season_of_series(range(6), 30, DAY, fewest - 1) is None


@pytest.mark.parametrize(
    ("divisions", "why"),
    [
        ([("East", (1, 2, 3, 4))], "2 to 8 divisions"),
        ([("East", (1, 2)), ("east", (3, 4))], "Two divisions are called"),
        ([("East", (1, 2, 3)), ("West", (4,))], "West has 1 team"),
        ([("East", (1, 2)), ("West", (2, 3))], "exactly one"),
        ([("East", (1, 2)), (" ", (3, 4))], "name"),
    ],
)
def test_bad_divisions_are_refused(divisions, why):
    with pytest.raises(Refusal, match=why):
        check_divisions([Division(*division) for division in divisions], (1, 2, 3, 4))


def test_divisions_follow_teams_that_come_and_go():
    divisions = (Division("East", (1, 2, 3)), Division("West", (4, 5)))
    assert fit_divisions(divisions, [1, 2, 3, 4, 5, 6]) == (divisions[0], Division("West", (4, 5, 6)))
    assert fit_divisions(divisions, [1, 2, 3, 4]) == ()


def test_division_winners_are_seeded_before_better_runners_up():
    divisions = (Division("East", (1, 2, 3)), Division("West", (4, 5)))
    assert playoff_seeds([2, 1, 3, 5, 4], divisions, 2) == (2, 5)
    assert playoff_seeds([2, 1, 3, 5, 4], divisions, 4) == (2, 5, 1, 3)


@pytest.mark.parametrize(("teams", "games"), [(6, 60), (6, 162), (10, 162)])
def test_no_team_plays_three_series_running_against_one_opponent(teams, games):
    found = season_of_series(range(teams), games, DAY, 365)
    for team in range(teams):
        opponents = [home + away - team for _, home, away in own(found, team)]
        assert max(len(list(run)) for _, run in groupby(opponents)) <= 6
