"""Reading the log: the latest entries."""

from collections.abc import Sequence

from sideline.rules.log import LogEntry, LogKind
from sideline.services.engine.command import Store


def latest(store: Store, most: int, kinds: Sequence[LogKind], first_id: int = 0) -> list[LogEntry]:
    """Returns the entries from `first_id` on, or without it today's, newest first."""
    day = None if first_id else store.campaign.today
    return [entry for entry in store.log.newest(most, day=day, kinds=kinds) if entry.id >= first_id]
