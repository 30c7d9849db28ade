"""A roll that waits for the table, and the log's line about dice that are thrown away."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple

from sideline.rules.cards import CardAsk
from sideline.rules.chance import Ask
from sideline.rules.d20_tables import PoolRoll, Roll, TableAsk, TableRoll
from sideline.rules.log import LogEntry
from sideline.rules.pools import Dice, PoolAsk
from sideline.rules.wording import count
from sideline.services.engine.answers import BY_APP, Answers, Unanswered
from sideline.services.engine.command import Command
from sideline.store.file import Rolled, SavedRoll, Store

_MOST_LISTED = 12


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
    return OpenRoll(command, answers.texts, stop.ask, shown, stop.said, stop.result, name_last_entry(answers), rolls)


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


def take_back(saved: SavedRoll) -> SavedRoll:
    """Returns the roll as it was before the table's last entry."""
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
    return SavedRoll(saved.command, saved.arguments, answers, "finished", saved.rolled, last_entry=saved.last_entry)


def log_thrown_away(store: Store, dice: Sequence[Rolled]) -> LogEntry | None:
    """Logs those of the dice that the table has seen, and returns the line if there is one.

    The line is outside the undo history, so Undo cannot hide it, and the steps that wait for Redo are kept.
    """
    thrown = [rolled for rolled in dice if rolled.is_seen]
    if not thrown:
        return None
    listed = thrown[:_MOST_LISTED]
    rolls = "; ".join(f"{rolled.dice} ({rolled.asked})" for rolled in listed)
    if len(thrown) > len(listed):
        rolls += f"; and {len(thrown) - len(listed)} more"
    faces = " / ".join(rolled.dice for rolled in listed)
    entry = store.log.add(LogEntry(store.campaign.today, "dice", f"Sideline's roll is thrown away: {rolls}.", faces))
    store.journal.leave_out()
    return entry


def _is_choice(ask: Ask[Any], text: str) -> bool:
    return ask.is_decision or text.startswith("trait:")


def _shown(ask: Ask[Any], text: str) -> Shown:
    dice = ask.parse(text)
    return Shown(ask.title, text, count(dice.successes, "success", "successes") if isinstance(dice, Dice) else "")
