"""Reading the log: the latest entries, and a recap to paste elsewhere."""

from collections.abc import Sequence
from itertools import groupby

from sideline.rules.log import LogEntry, LogKind
from sideline.rules.wording import weekday_date
from sideline.services.engine.command import Store


def latest(store: Store, most: int, kinds: Sequence[LogKind], first_id: int = 0) -> list[LogEntry]:
    """Returns the entries from `first_id` on, or without it today's, newest first."""
    day = None if first_id else store.campaign.today
    return [entry for entry in store.log.newest(most, day=day, kinds=kinds) if entry.id >= first_id]


def recap(newest_first: Sequence[LogEntry]) -> str:
    """Returns the entries as plain text, oldest first, under a heading for each day."""
    days = []
    for day, entries in groupby(reversed(newest_first), key=lambda entry: entry.day):
        lines = [weekday_date(day)]
        for entry in entries:
            dice = f" [{entry.dice}]" if entry.dice and entry.kind != "card" else ""
            lines.append(f"- {entry.text}{dice}")
        days.append("\n".join(lines))
    return "\n\n".join(days)
