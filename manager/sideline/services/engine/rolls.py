"""A roll that waits for the table, and what Undo and Redo make of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple

from sideline.rules.cards import CardAsk
from sideline.rules.chance import Ask
from sideline.rules.d20_tables import PoolRoll, Roll, TableAsk, TableRoll
from sideline.rules.pools import Dice, PoolAsk
from sideline.rules.wording import count
from sideline.services.engine.answers import BY_APP, Answers, Unanswered
from sideline.services.engine.command import Command
from sideline.store.file import Rolled, SavedRoll


class Shown(NamedTuple):
    """A die, pool or card of an open roll."""

    asked: str
    dice: str
    successes: str  # of a pool


@dataclass(frozen=True)
class OpenRoll:
    """A command that waits for an answer. Nothing of it is in the campaign yet."""

    command: Command
    answers: tuple[str, ...]
    ask: Ask[Any]
    shown: tuple[Shown, ...]
    said: tuple[str, ...]  # what has come of them so far
    result: object = field(compare=False)  # and what a screen needs in order to show that
    last_entry: str = ""  # what the Undo button calls it
    rolls: tuple[Roll, ...] = field(default=(), compare=False)  # to be drawn; the last may be the one that waits
    answered: tuple[Ask[Any], ...] = field(default=(), compare=False)  # the question of each of `answers`

    @property
    def entries(self) -> list[int]:
        return table_entries(self.answers)


def table_entries(answers: Sequence[str]) -> list[int]:
    """Returns the places of the answers that the table was asked for."""
    return [place for place, text in enumerate(answers) if not text.startswith(BY_APP)]


def open_roll(command: Command, answers: Answers, stop: Unanswered) -> OpenRoll:
    shown = tuple(
        _shown(ask, text) for ask, text in answers.given if not _is_choice(ask, text) and not text.startswith(BY_APP)
    )
    rolls = rolls_to_draw(answers)
    if isinstance(stop.ask, TableAsk):
        rolls += (TableRoll(stop.ask),)
    elif isinstance(stop.ask, PoolAsk):
        rolls += (PoolRoll(stop.ask),)
    last_entry = name_last_entry(answers)
    answered = tuple(ask for ask, _ in answers.given)
    return OpenRoll(command, answers.texts, stop.ask, shown, stop.said, stop.result, last_entry, rolls, answered)


def rolls_to_draw(answers: Answers) -> tuple[Roll, ...]:
    """Returns the plain pools and the d20s on tables that the table has answered."""
    rolls: list[Roll] = []
    for place in table_entries(answers.texts):
        ask, text = answers.given[place]
        if isinstance(ask, TableAsk):
            rolls.append(TableRoll(ask, ask.parse(text)))
        elif isinstance(ask, PoolAsk):
            rolls.append(PoolRoll(ask, ask.parse(text)))
    return tuple(rolls)


def name_last_entry(answers: Answers) -> str:
    """Returns a name for the last thing that the table entered, or nothing if it has entered nothing."""
    entries = table_entries(answers.texts)
    if not entries:
        return ""
    ask, text = answers.given[entries[-1]]
    if _is_choice(ask, text):
        return "last choice"
    return "last card" if isinstance(ask, CardAsk) else "last die"


def with_any_die_rolled(saved: SavedRoll, answers: Answers) -> SavedRoll:
    """Returns a roll from format 1 as if the app had rolled all of the table's dice, which it may have."""
    rolled = []
    for place in table_entries(answers.texts):
        ask, text = answers.given[place]
        if not _is_choice(ask, text):
            rolled.append(Rolled(place, ask.heading, text, is_apps_own=False, is_seen=True))
    return replace(saved, rolled=tuple(rolled), lists_rolled=True)


def reopen(saved: SavedRoll) -> SavedRoll:
    """Returns a finished roll, open at the table's last entry."""
    return replace(take_back(saved), is_reopened=True)


def take_back(saved: SavedRoll) -> SavedRoll:
    """Returns the roll as it was before the table's last entry."""
    if saved.outcome:  # the table has seen what every die came to
        saved = replace(saved, rolled=tuple(die._replace(is_seen=True) for die in saved.rolled))
    last = table_entries(saved.answers)[-1]
    taken_back = (*saved.taken_back, saved.answers[last:])
    return replace(saved, state="open", answers=saved.answers[:last], taken_back=taken_back)


def bring_back(saved: SavedRoll) -> SavedRoll:
    """Returns the roll with the entry that was last taken back."""
    return replace(saved, answers=(*saved.answers, *saved.taken_back[-1]), taken_back=saved.taken_back[:-1])


def after_undo(saved: SavedRoll | None) -> SavedRoll | None:
    """Returns what becomes of the last roll when a whole step is undone. It is kept while Redo can reach it."""
    if saved and saved.state == "finished":
        return replace(saved, state="undone", steps_back=1)
    if saved and saved.state == "undone":
        return replace(saved, steps_back=saved.steps_back + 1)
    if saved and saved.is_reopened:
        return replace(saved, state="undone", steps_back=2)  # reopening it undid its own step
    return None


def after_redo(saved: SavedRoll | None) -> SavedRoll | None:
    """Returns what becomes of the last roll when a whole step is redone."""
    if not saved or not (saved.state == "undone" or saved.is_reopened):
        return None
    if saved.steps_back > 1:
        return replace(saved, steps_back=saved.steps_back - 1)
    answers = tuple(chain(saved.answers, *reversed(saved.taken_back)))
    return replace(
        saved, answers=answers, state="finished", taken_back=(), is_reopened=False, steps_back=0, log_id=None
    )


def _is_choice(ask: Ask[Any], text: str) -> bool:
    return ask.is_decision or text.startswith("trait:")


def _shown(ask: Ask[Any], text: str) -> Shown:
    dice = ask.parse(text)
    return Shown(ask.heading, text, count(dice.successes, "success", "successes") if isinstance(dice, Dice) else "")
