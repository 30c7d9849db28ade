"""The log's line about rolls that are thrown away: an open roll's dice, or undone steps that Redo has lost."""

from collections.abc import Sequence
from textwrap import shorten

from sideline.rules.log import LogEntry, LogKind
from sideline.services.engine.command import Action
from sideline.store.file import Rolled, SavedRoll, Store
from sideline.store.journal import Outcome

_MOST_LISTED = 3
_MOST_FACES = 20  # characters
_LONGEST_OUTCOME = 110
_HEADLINES: tuple[LogKind, ...] = ("result", "challenge", "card")


def outcome_of(action: Action, name: str) -> Outcome | None:
    """Returns what a finished command came to, if Sideline rolled any of its dice or drew any of its cards."""
    rolled = action.chance.rolled
    if not rolled and not action.has_auto_played:
        return None
    faces = " / ".join(die.dice for die in rolled if die.is_seen)
    text = shorten(f"{name}: {_headline(action)}".rstrip(":. "), _LONGEST_OUTCOME, placeholder="…")
    return Outcome(text, faces if len(faces) <= _MOST_FACES else "")


def _headline(action: Action) -> str:
    """Returns the score, challenge or card that the table was told of, or else any score, or else the last word."""
    told = [entry for entry in action.logged if any(line.endswith(entry.text) for line in action.said)]
    firsts = [next((entry.text for entry in told if entry.kind == kind), "") for kind in _HEADLINES]
    if any(firsts):
        return " ".join(filter(None, firsts))
    for entry in action.logged:
        if entry.kind in _HEADLINES:
            return entry.text
    return action.said[-1] if action.said else ""


def of_dice(dice: Sequence[Rolled]) -> list[Outcome]:
    """Returns those of the dice that the table has seen."""
    return [Outcome(f"{die.dice} ({die.asked})", die.dice) for die in dice if die.is_seen]


def of_roll(saved: SavedRoll | None) -> list[Outcome]:
    """Returns what is lost with an open roll. Its outcome, if it has had one, says more than its dice."""
    if not saved or saved.state != "open":
        return []
    return [saved.outcome] if saved.outcome else of_dice(saved.rolled)


def log(store: Store, lost: Sequence[Outcome]) -> LogEntry | None:
    """Logs one line for all that is lost at once, and returns it.

    The line is outside the undo history, so Undo cannot hide it, and the steps that wait for Redo are kept.
    """
    if not lost:
        return None
    listed = lost[:_MOST_LISTED]
    what = "; ".join(outcome.text for outcome in listed)
    if len(lost) > len(listed):
        what += f"; and {len(lost) - len(listed)} more"
    opening = "A roll is thrown away" if len(lost) == 1 else f"{len(lost)} rolls are thrown away"
    faces = " / ".join(outcome.dice for outcome in listed if outcome.dice)
    stop = "" if what.endswith("…") else "."
    entry = store.log.add(LogEntry(store.campaign.today, "dice", f"{opening}: {what}{stop}", faces))
    store.journal.leave_out()
    return entry
