"""How a sport declares what it counts for each player."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from sideline.rules.wording import decimal

L = TypeVar("L")


class Statistic(NamedTuple, Generic[L]):
    key: str  # as it is stored and exported, so it never changes
    title: str  # its heading in a box score
    read: Callable[[L], int]  # takes it from a player's line in one game
    season_title: str = ""  # its heading in a season's table, where that differs
    since_format: int = 1  # the first file format that recorded it


class Rate(NamedTuple):
    """One statistic as a share of another, such as the batting average."""

    title: str
    successes: str  # the key of the statistic that is divided
    tries: str  # the key of the one that it is divided by
    tries_per_game: int  # to qualify for the lead, so that one lucky try does not take it

    def applies_to(self, figures: Mapping[str, int]) -> bool:
        return figures.get(self.tries, 0) > 0

    def value(self, figures: Mapping[str, int]) -> float:
        if not self.applies_to(figures):
            return 0
        return figures.get(self.successes, 0) / figures[self.tries]

    def text(self, figures: Mapping[str, int]) -> str:
        """Returns the rate as it is written, such as .275, or a dash for a player with no tries."""
        if not self.applies_to(figures):
            return "–"
        return decimal(Fraction(figures.get(self.successes, 0), figures[self.tries]), 3).removeprefix("0")

    def qualifies(self, figures: Mapping[str, int], games: int) -> bool:
        """Returns whether the player has enough tries to lead a league that has played so many games."""
        return figures.get(self.tries, 0) >= self.tries_per_game * games


def select(statistics: Iterable[Statistic[L]], keys: Iterable[str]) -> tuple[Statistic[L], ...]:
    """Returns the statistics that have these keys, in the keys' order."""
    by_key = {statistic.key: statistic for statistic in statistics}
    return tuple(by_key[key] for key in keys)


def figures_of(line: L, statistics: Iterable[Statistic[L]]) -> dict[str, int]:
    """Returns a player's line as it is stored: each statistic that is not 0, by its key."""
    return {statistic.key: value for statistic in statistics if (value := statistic.read(line))}
