"""Whatever Sideline rolled and the table then undid leaves one short line, once Redo cannot bring it back."""

import pytest

from diamond import start
from helpers import start_a_game, table
from sideline.services.calendar import days
from sideline.services.calendar.joining import AddTeam
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.league import players
from sideline.services.league.injuries import CheckEnd
from sideline.services.sports.baseball import scoring
from sideline.services.sports.tlachtli import match

both_sports = pytest.mark.parametrize("sport", ["baseball", "tlachtli"])


def texts(runner, kind="dice"):
    return [entry["text"] for entry in table(runner, "log") if entry["kind"] == kind]


@both_sports
def test_an_auto_played_game_that_is_played_again_is_told_with_its_score(new, reopen, sport):
    runner = new(sport, teams=2, games=2)
    runner.run(AutoPlayGames())
    (score,) = texts(runner, "result")
    runner.undo(by_die=True)
    runner.redo(by_die=True)
    runner.undo(by_die=True)
    assert texts(runner) == []
    runner = reopen(runner.store.path)
    runner.run(AutoPlayGames())
    runner.undo()
    assert texts(runner) == [f"A roll is thrown away: auto-play: {score}"]


def test_a_roll_under_later_steps_is_told_but_typed_dice_are_not(herons):
    (said,) = herons.run_at_once(CheckEnd(1, "AGY")).said
    herons.run_at_once(CheckEnd(2, "AGY"), ("3",))
    herons.run(players.SetResting(2, True))
    for _ in range(3):
        herons.undo()
    herons.run(players.SetResting(2, False))  # changes nothing, so Redo still works
    assert texts(herons) == []
    herons.run(players.SetResting(3, True))
    assert texts(herons) == [f"A roll is thrown away: END check: {said}"]


@both_sports
def test_a_whole_advance_is_one_line(new, sport):
    runner = new(sport, teams=2, games=2)
    list(days.advance(runner, 5, as_suggested=True, plays="all"))
    score = texts(runner, "result")[0]
    runner.undo()
    list(days.advance(runner, 2, as_suggested=True, plays="all"))
    (line,) = texts(runner)
    assert line.startswith("5 rolls are thrown away: ") and line.endswith("; and 2 more.")
    assert score in line


@pytest.mark.parametrize("undos", [1, 2, 3])
def test_a_day_with_a_typed_card_tells_of_its_game_once_however_far_it_is_undone(new, undos):
    runner = new(teams=2, games=2)
    runner.run(players.SetResting(3, True))
    runner.run(days.NextDay(plays_own=True))
    runner.answer("8d")
    (score,) = texts(runner, "result")
    for _ in range(undos):
        runner.undo(by_die=True)
    runner.run(players.SetResting(2, True))
    (line,) = texts(runner)
    assert score in line


def test_a_reopened_day_cannot_put_off_a_game_whose_score_was_seen_in_silence(new):
    runner = new(teams=2, games=2)
    runner.run(days.NextDay(asked=()))
    runner.answer("play")
    runner.undo(by_die=True)
    runner.answer("wait")
    (line,) = texts(runner)
    assert "The auto-play of 1 game" in line


def test_a_reopened_roll_that_is_redone_is_still_watched(herons):
    herons.run(CheckEnd(1, "AGY"))
    while herons.open_roll:
        herons.roll()
    herons.undo(by_die=True)
    herons.redo(by_die=True)
    herons.run(players.SetResting(2, True))
    herons.undo()
    herons.undo()
    herons.run(players.SetResting(3, True))
    assert len(texts(herons)) == 1


def test_a_half_inning_is_told_by_its_outcome_and_not_die_by_die(ballclubs):
    runner = start(ballclubs)
    runner.run(scoring.AutoPlay("half_inning"))
    runner.undo(by_die=True)
    runner.run(scoring.AutoPlay("half_inning"))
    (line,) = [entry for entry in table(runner, "log") if entry["kind"] == "dice"]
    assert len(line["text"]) < 140 and not line["dice"]


def test_a_match_that_the_computer_played_out_is_told(new):
    runner = new("tlachtli", teams=2)
    start_a_game(runner, "simple")
    runner.run(match.PlayToTheEnd())
    runner.undo(by_die=True)
    runner.run(players.SetResting(2, True))
    (line,) = texts(runner)
    assert len(line) < 140


def test_a_card_that_is_thrown_away_is_told_with_its_own_day(herons):
    herons.run(AddTeam("Foxes", at_table=True))
    herons.run(days.NextDay())
    herons.roll()
    herons.cancel()
    (line,) = texts(herons)
    assert line.endswith("(Card for Foxes, Saturday 26 February 2028).")
