"""How a sport declares what it counts for each player, and the sums of those counts."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

L = TypeVar("L")
GAMES = "games"  # the key of the games played, which every sport counts
Unknown = frozenset[str]  # the keys of the statistics that a game never recorded
GameLines = Iterable[tuple[int, int, Mapping[str, int]]]  # each has a player, their team and their figures


class Statistic(NamedTuple, Generic[L]):
    key: str  # as it is stored and exported, so it never changes
    title: str  # its heading in a box score
    read: Callable[[L], int]  # takes it from a player's line in one game
    since_format: int = 1  # the first file format that recorded it
    # Works it out from an older line's figures, and whether the player started, where that can be done.
    worked_out: Callable[[Mapping[str, int], bool], int] | None = None


def select(statistics: Iterable[Statistic[L]], keys: Iterable[str]) -> tuple[Statistic[L], ...]:
    """Returns the statistics that have these keys, in the keys' order."""
    by_key = {statistic.key: statistic for statistic in statistics}
    return tuple(by_key[key] for key in keys)


def figures_of(line: L, statistics: Iterable[Statistic[L]]) -> dict[str, int]:
    """Returns a player's line as it is stored: each statistic that is not 0, by its key."""
    return {statistic.key: value for statistic in statistics if (value := statistic.read(line))}


def _add(sums: dict[str, int], counts: Mapping[str, int]) -> None:
    for key, value in counts.items():
        sums[key] = sums.get(key, 0) + value


class Figures(Mapping[str, int]):
    """Statistics added up over some games, by key. One that is missing reads as 0.

    Games are kept apart by what they never recorded, so that a rate can leave out those that lack any part of it.
    """

    def __init__(self, parts: Iterable[tuple[Unknown, Mapping[str, int]]] = ()) -> None:
        self._parts: dict[Unknown, dict[str, int]] = {}  # not Counters, which take ten times as long to make
        for unknown, counts in parts:
            if unknown in self._parts:
                _add(self._parts[unknown], counts)
            else:
                self._parts[unknown] = dict(counts)
        self._has_unknown = any(self._parts)
        self._totals: dict[str, int] = {}
        if len(self._parts) == 1:
            (self._totals,) = self._parts.values()
        else:
            for counts in self._parts.values():
                _add(self._totals, counts)

    @classmethod
    def sum(cls, several: Iterable["Figures"]) -> "Figures":
        return cls(part for figures in several for part in figures._parts.items())

    def recorded(self, keys: Collection[str]) -> "Figures":
        """Returns the figures of the games that recorded all these statistics."""
        if not self._has_unknown:
            return self
        parts = [(unknown, counts) for unknown, counts in self._parts.items() if unknown.isdisjoint(keys)]
        return self if len(parts) == len(self._parts) else Figures(parts)

    def as_team(self, games: "Figures", keys: Iterable[str]) -> "Figures":
        """Returns a sum of players with the team's own number of games under these keys, since many play in each."""
        team = Figures(self._parts.items())
        for key in keys:
            for unknown, counts in team._parts.items():
                counts[key] = games._parts[unknown].get(GAMES, 0)
        return Figures(team._parts.items())  # afresh, so that it is added up again

    def __getitem__(self, key: str) -> int:
        return self._totals.get(key, 0)

    def __contains__(self, key: object) -> bool:
        return key in self._totals

    def __iter__(self) -> Iterator[str]:
        return iter(self._totals)

    def __len__(self) -> int:
        return len(self._totals)

    def __repr__(self) -> str:
        return f"Figures({list(self._parts.items())})"
