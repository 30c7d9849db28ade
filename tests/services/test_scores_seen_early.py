"""A day can tell an auto-played score before it asks for a card. Backing out then is a re-roll, and is logged."""

import pytest

from helpers import table
from sideline.services.calendar import days
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.settings import SetHouseRule


def thrown_away(runner):
    return [entry["text"] for entry in table(runner, "log") if entry["kind"] == "dice"]


@pytest.fixture(params=["baseball", "tlachtli"])
def runner(request, new):
    runner = new(request.param, teams=2, games=2)
    runner.run(SetHouseRule("card_per_player", True))  # the game decides who gets a card, so it is played first
    runner.run_at_once(CheckEnd(1, "AGY"), ("19",))
    runner.run(days.NextDay())
    runner.answer("play")
    return runner


def score_shown(runner):
    return next(line for line in runner.open_roll.said if "auto-played" in line).split(": ", 1)[1]


@pytest.mark.parametrize("undos", [0, 1])
def test_cancelling_after_a_restart_logs_the_score(runner, reopen, undos):
    score = score_shown(runner)
    runner = reopen(runner.store.path)
    for _ in range(undos):
        runner.undo(by_die=True)
    runner.cancel()
    (line,) = thrown_away(runner)
    assert score in line


def test_putting_the_game_off_instead_is_logged(runner):
    runner.undo(by_die=True)
    runner.answer("wait")
    assert "The auto-play of 1 game" in thrown_away(runner)[0]


def test_choosing_again_to_play_it_gives_the_same_score_and_no_line(runner):
    score = score_shown(runner)
    runner.undo(by_die=True)
    runner.answer("play")
    assert (score_shown(runner), thrown_away(runner)) == (score, [])
