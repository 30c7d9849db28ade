"""How a sport declares what it counts for each player."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

L = TypeVar("L")


class Statistic(NamedTuple, Generic[L]):
    key: str  # as it is stored and exported, so it never changes
    title: str  # its heading in a box score
    read: Callable[[L], int]  # takes it from a player's line in one game
    season_title: str = ""  # its heading in a season's table, where that differs


def figures_of(line: L, statistics: Iterable[Statistic[L]]) -> dict[str, int]:
    """Returns a player's line as it is stored: each statistic that is not 0, by its key."""
    return {statistic.key: value for statistic in statistics if (value := statistic.read(line))}
