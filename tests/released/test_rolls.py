"""A roll that the release left half finished is still there, and ends as it did in the release.

The campaigns in `rolls/` were saved by the release, and are never made again. Beside each is what the release showed
of its roll, and what came of typing the rest of the dice.
"""

import json
import shutil
from pathlib import Path

import pytest

from helpers import table, tamper
from released.shapes import assert_holds
from sideline_ui.cli.main import main

ROLLS = Path(__file__).with_name("rolls")


@pytest.fixture(params=["block", "card", "challenge", "end-check", "steal"])
def name(request):
    return request.param


@pytest.fixture
def released(name):
    return json.loads((ROLLS / f"{name}.json").read_text(encoding="utf-8"))


@pytest.fixture
def runner(name, tmp_path, reopen):
    return reopen(Path(shutil.copy(ROLLS / f"{name}.sideline", tmp_path)))


def test_the_roll_is_waiting_with_its_question(runner, released):
    roll = runner.open_roll
    assert roll is not None
    assert roll.command.command_key == released["command"]
    assert list(roll.answers) == released["answers"]
    assert roll.ask.title == released["question"]


def with_the_kick_first(log):
    """The release told a block before the kick that it stopped. The rolls and the outcome are the same."""
    block, kick = log
    assert kick["text"] == "Izel Twinhoop, Kick: 17 against 15, a hit, but it is blocked."
    hit = kick | {"text": "Izel Twinhoop, Kick: 17 against 15, a hit."}
    return [hit, block, kick | {"text": "Izel Twinhoop, Kick: it is blocked.", "dice": ""}]


def test_the_same_dice_give_the_same_result(runner, released, name):
    if name == "block":
        released["finished"]["log"] = with_the_kick_first(released["finished"]["log"])
    logged_before = len(table(runner, "log"))
    for text in released["typed"]:
        runner.answer(text)
    assert runner.open_roll is None
    finished = {
        "players": table(runner, "roster")[:3],
        "injuries": table(runner, "injuries"),
        "log": table(runner, "log")[logged_before:],
    }
    assert_holds(finished, released["finished"], "finished")
    assert main(["check", str(runner.store.path)]) == 0


def test_the_history_undoes_to_an_empty_campaign_and_redoes(runner, released):
    def exports():
        return [table(runner, name) for name in ("roster", "injuries", "log")]

    runner.cancel()
    before = exports()
    for _ in range(released["undo_steps"]):
        runner.undo()
    cancelled = before[-1][-1]
    assert exports() == [[], [], [cancelled]]
    assert f"thrown away: {released['answers'][0]} (" in cancelled["text"]
    for _ in range(released["undo_steps"]):
        runner.redo()
    assert exports() == before


@pytest.mark.parametrize(
    ("file", "first_dice"), [("computer-challenge", "~11 1 14 19"), ("computer-steal", "~19 17 11")]
)
def test_a_roll_that_followed_from_the_computers_choice_is_waiting(file, first_dice, tmp_path, reopen):
    runner = reopen(Path(shutil.copy(ROLLS / f"{file}.sideline", tmp_path)))
    assert runner.open_roll.answers[0] == first_dice
    assert "half-finished" not in runner.store.opening_notice


def test_the_user_is_told_of_a_roll_that_cannot_be_picked_up(tmp_path, reopen):
    runner = reopen(Path(shutil.copy(ROLLS / "computer-steal.sideline", tmp_path)))
    tamper(runner, "UPDATE roll SET value = json_set(value, '$.answers[0]', '~1')")
    again = reopen(runner.store.path)
    assert again.open_roll is None
    assert "must be rolled again" in again.store.opening_notice
