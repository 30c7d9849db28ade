"""Official statistics as they are stored, called games, and the scorer's rulings on kept games."""

import shutil
from pathlib import Path

import pytest

from helpers import dump, start_a_game, tamper
from sideline.rules.baseball import official, statistics
from sideline.rules.baseball.game import NOBODY
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days, scores, seasons
from sideline.services.files import checking
from sideline.services.reports.standings import standings
from sideline.services.sports.baseball import assembly, ballpark, kept_games, scoring
from sideline.services.sports.baseball.kept_games import GameRef
from sideline.services.sports.baseball.rulings import OverruleDecision, OverruleEarnedRuns

FIRST = GameRef(fixture_id=1)


@pytest.fixture
def league(new):
    return new(teams=2, games=2)


def figure(runner, player_id, key):
    (line,) = (line for line in runner.store.boxes.of_game(1) if line.player_id == player_id)
    return line.figures.get(f"pitching_{key}", 0)


def call_a_tie(runner):
    start_a_game(runner)
    runner.run(scoring.EnterResult("strikeout"))
    runner.run(scoring.EndGame())


@pytest.mark.parametrize("how", ["played", "auto-played"])
def test_a_ruling_rewrites_a_finished_games_lines_and_nothing_else(league, how):
    store = league.store
    if how == "played":
        start_a_game(league)
        league.run(scoring.AutoPlay("game"))
    else:
        league.run(scores.AutoPlayGames(1))
    list(days.advance(league, 1, as_suggested=True, plays="all"))
    fixture = store.fixtures.get(1)
    lines = store.boxes.of_game(1)
    game = kept_games.find(store, FIRST)
    own = official.score_game(game).own
    other = next(pitcher for pitcher in official.candidates(game, "loss") if pitcher != own.loss)
    assert (fixture.how, figure(league, own.win, "wins"), figure(league, own.starters[0], "starts")) == (how, 1, 1)
    assert figure(league, own.loss, "earned_runs") > 0

    before = dump(league)
    league.run(OverruleEarnedRuns(FIRST, own.loss, 0))
    league.undo()
    assert dump(league) == before
    league.run(OverruleEarnedRuns(FIRST, own.loss, 0))
    league.run(OverruleDecision(FIRST, "loss", other))
    league.run(OverruleDecision(FIRST, "save", NOBODY))
    assert [figure(league, own.loss, key) for key in ("earned_runs", "losses")] == [0, 0]
    assert (figure(league, other, "losses"), store.fixtures.get(1), checking.problems(store)) == (1, fixture, [])
    with pytest.raises(Refusal, match="team that is ahead"):
        league.run(OverruleDecision(FIRST, "win", other))
    with pytest.raises(Refusal, match="earned runs against"):
        league.run(OverruleEarnedRuns(FIRST, other, 99))

    league.run(OverruleEarnedRuns(FIRST, own.loss, None))
    for decision in ("loss", "save"):
        league.run(OverruleDecision(FIRST, decision, None))
    assert store.boxes.of_game(1) == lines


def test_a_ruling_on_a_game_whose_score_was_typed_over_leaves_that_score(league):
    call_a_tie(league)
    league.run(scores.EnterScore(1, 5, 4, drops_lines=True))
    assert kept_games.find(league.store, FIRST) is None
    league.run(OverruleDecision(kept_games.at_the_table(league.store)[0], "save", NOBODY))
    assert (league.store.fixtures.get(1).home_score, league.store.boxes.of_game(1)) == (5, [])


def test_a_game_that_is_called_level_is_a_tie(league):
    assert "T" not in standings(league.store, 1).titles
    call_a_tie(league)
    table = standings(league.store, 1)
    assert (table.titles[2], [row.draws for row in table.rows], checking.problems(league.store)) == ("T", [1, 1], [])


def test_a_tied_playoff_game_is_played_again(league):
    store = league.store
    while any(not fixture.is_played for fixture in store.fixtures.all()):
        list(days.advance(league, 1, as_suggested=True, plays="all"))
    league.run(seasons.StartPlayoffs(2, 1))
    while not store.fixtures.due(store.campaign.today):
        list(days.advance(league, 1, as_suggested=True, plays="all"))
    call_a_tie(league)
    assert [fixture.home_score for fixture in store.fixtures.all() if fixture.is_playoff] == [0, None]


def test_the_check_finds_lines_that_the_plays_do_not_come_to(league):
    league.run(scores.AutoPlayGames(1))
    tamper(league, """UPDATE box SET lines = replace(lines, '"pitching_wins":1', '"pitching_saves":1')""")
    assert "do not come to its players' figures" in " ".join(checking.problems(league.store))


def test_what_format_1_never_recorded_is_unknown(tmp_path, reopen):
    runner = reopen(Path(shutil.copy(Path(__file__).parents[1] / "store/formats/baseball-1.sideline", tmp_path)))
    store = runner.store
    box = store.boxes.all()[0]
    assert "pitching_starts" in box.unknown_of(store.campaign.sport.statistics)

    while runner.open_roll:
        runner.undo()
    runner.run(scoring.AutoPlay("game"))
    result = assembly.result_of(ballpark.last_game(store))
    assert (result.unknown, checking.problems(store)) == (statistics.NEED_EVERY_PLAY, [])
