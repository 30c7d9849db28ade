from fractions import Fraction

import pytest

from sideline.rules.baseball.stat_tables import BATTING, PITCHING, game_length
from sideline.rules.baseball.statistics import NEED_EVERY_PLAY
from sideline.rules.registry import all_sports
from sideline.rules.season.fixtures import Outcome
from sideline.rules.season.standings import last_ten, standings, streak
from sideline.rules.statistics import GAMES, Figures

WIN = Outcome(2, 1, 0)
LOSS = Outcome(1, 2, 0)
TIE = Outcome(1, 1, 0)


def pitched(games=1, unknown=(), **counts):
    figures = {f"pitching_{key}": value for key, value in {**counts, "games": games}.items()}
    return Figures([(frozenset(unknown), {GAMES: games, **figures})])


def entry(table, key, figures):
    return table.entry(table.measure(key), figures)


def test_a_hitters_rates_are_the_official_ones():
    counts = {"at_bats": 16, "hits": 5, "doubles": 1, "triples": 1, "home_runs": 1, "walks": 2, "hit_by_pitch": 1}
    figures = Figures([(frozenset(), {GAMES: 5, "sacrifice_flies": 1, "sacrifices": 3, "batted_in": 4, **counts})])
    rates = [entry(BATTING, key, figures).value for key in ("average", "on_base", "slugging", "ops")]
    assert rates == [Fraction(5, 16), Fraction(8, 20), Fraction(11, 16), Fraction(87, 80)]
    assert BATTING.line(figures) == ".313 AVG, 1 HR, 4 RBI, 1.088 OPS"


def test_a_pitchers_line_reads_like_baseball():
    figures = pitched(20, wins=12, losses=7, outs=197, earned_runs=23, strikeouts=47, hits=60, walks=19)
    assert PITCHING.line(figures) == "12-7, 3.15 ERA, 65.2 IP, 47 SO"
    assert entry(PITCHING, "whip", figures).value == Fraction(237, 197)
    assert entry(PITCHING, "era", pitched(earned_runs=3)) == (None, "–", "")


def test_a_rate_leaves_out_the_games_that_lack_a_part_of_it():
    old = pitched(3, NEED_EVERY_PLAY, outs=60, hits=20)
    assert entry(PITCHING, "wins", old) == (None, "–", "Unknown: never recorded in 3 games.")
    assert PITCHING.line(old) == "20.0 IP, 0 SO"
    both = Figures.sum([old, pitched(outs=18, earned_runs=2, hits=6, wins=1)])
    assert PITCHING.line(both) == "1*-0*, 3.00* ERA, 26.0 IP, 0 SO"
    assert "1 of 4 games" in entry(PITCHING, "era", both).note
    assert entry(PITCHING, "whip", both) == (1, "1.00", "")


def test_an_old_game_at_the_plate_leaves_a_pitchers_figures_whole():
    only_batted = Figures([(frozenset(NEED_EVERY_PLAY), {GAMES: 1, "at_bats": 4})])
    assert entry(PITCHING, "era", Figures.sum([only_batted, pitched(outs=27, earned_runs=1)])).text == "1.00"


@pytest.mark.parametrize(("games", "appearances"), [(162, 502), (161, 499), (60, 186), (5, 16), (0, 1)])
def test_the_batting_title_takes_3_1_appearances_a_game(games, appearances):
    assert BATTING.qualifier.needed(games) == appearances


@pytest.mark.parametrize(("outs", "innings"), [((27, 24), 9), ((36, 34), 9), ((15, 12), 5), ((0, 0), 9)])
def test_a_games_length_comes_from_its_outs(outs, innings):
    lines = [(team_id, team_id, {"pitching_outs": count}) for team_id, count in enumerate(outs)]
    assert game_length(lines) == Fraction(innings, 9)


@pytest.mark.parametrize("sport", all_sports(), ids=lambda sport: sport.key)
def test_a_table_names_only_what_its_sport_stores(sport):
    stored = {GAMES, *(statistic.key for statistic in sport.statistics)}
    for table in sport.tables:
        assert {key for measure in table.columns for key in measure.needs} <= stored
        named = {table.sorted_by, *table.exported, *(board.key for board in table.boards)}
        assert named <= {measure.key for measure in table.columns}


def test_a_tie_is_left_out_of_the_percentage_where_a_draw_would_count_half():
    # Ants are 2–1 with four ties, and Bees 5–3.
    results = [(1, 3, 1, 0)] * 2 + [(1, 3, 0, 1)] + [(1, 3, 0, 0)] * 4 + [(2, 3, 1, 0)] * 5 + [(2, 3, 0, 1)] * 3
    names = {1: "Ants", 2: "Bees", 3: "Crows"}
    with_ties = standings(names, results, counts_draws=False)
    with_draws = standings(names, results, counts_draws=True)
    assert [(row.team_id, row.percentage) for row in with_ties[:2]] == [(1, Fraction(2, 3)), (2, Fraction(5, 8))]
    assert [(row.team_id, row.percentage) for row in with_draws[:2]] == [(2, Fraction(5, 8)), (1, Fraction(4, 7))]


def test_a_draw_ends_a_streak_and_a_tie_does_not():
    games = [WIN] * 3 + [LOSS] * 7 + [WIN, TIE, WIN]
    assert (streak(games, counts_draws=False), streak(games, counts_draws=True)) == ("W2", "W1")
    assert (streak([TIE], counts_draws=False), streak([TIE], counts_draws=True)) == ("", "D1")
    assert (last_ten(games), last_ten([])) == ("2–7–1", "")
