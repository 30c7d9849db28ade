"""How a sport declares its statistics tables: their columns, rates, qualifiers and leader boards."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.statistics import GAMES, Figures
from sideline.rules.wording import count, decimal

NO_VALUE = "–"
PARTIAL = "*"
PARTIAL_MARK = f"{PARTIAL} leaves out games that never recorded it"
MARKS = f"{PARTIAL_MARK}. {NO_VALUE} is unknown, or has nothing to divide by."

Value = int | Fraction


def thousandths(value: Value) -> str:
    """Writes a share as a sports page does: .275, or 1.000."""
    return decimal(Fraction(value), 3).removeprefix("0")


def hundredths(value: Value) -> str:
    return decimal(Fraction(value), 2)


def ratio(top: int, bottom: int) -> Fraction | None:
    return Fraction(top, bottom) if bottom else None


@dataclass(frozen=True)
class Measure:
    """A column of a table: a count, or a rate that is worked out from counts."""

    key: str  # as it is exported, so it never changes
    title: str
    meaning: str
    needs: tuple[str, ...]  # the keys of the stored statistics that it comes from
    rate: Callable[[Figures], Fraction | None] | None = None  # None for a count
    write: Callable[[Value], str] = str
    lowest_is_best: bool = False
    letters: float = 3  # how wide it usually is
    is_minor: bool = False  # left off a page, so that the rest can be larger
    at_least: Callable[[Figures], int] | None = None  # what other counts prove, where some games lack this one

    def value(self, figures: Figures) -> Value | None:
        return self.rate(figures) if self.rate else figures[self.needs[0]]

    def best_first(self, value: Value) -> float:
        """Returns a sort key."""
        return float(value if self.lowest_is_best else -value)


def counted(key: str, title: str, meaning: str, stored_as: str = "", *, is_minor: bool = False) -> Measure:
    return Measure(key, title, meaning, (stored_as or key,), is_minor=is_minor)


class Entry(NamedTuple):
    """What stands in one cell of a table."""

    value: Value | None  # None if it was never recorded, or is a rate with nothing to divide by
    text: str
    note: str = ""  # says which games it leaves out, if any


class Qualifier(NamedTuple):
    """How much a player must have played to lead in a rate, so that one lucky game does not take the title."""

    per_game: Fraction  # of the team's
    unit: str
    played: Callable[[Figures], Value]

    def needed(self, team_games: Value) -> int:
        """Rounds to the nearest whole number, as baseball does: 162 games at 3.1 come to 502."""
        return max(1, int(self.per_game * team_games + Fraction(1, 2)))


class Board(NamedTuple):
    title: str
    key: str  # of the measure that it ranks


class Phrase(NamedTuple):
    """A part of a player's line, such as "3.41 ERA". It is left out if any of its measures has no value."""

    pattern: str  # with {} for each measure
    keys: tuple[str, ...]
    shows_zero: bool = True
    if_one: str = ""  # the pattern for a count of 1, where that differs


class Milestone(NamedTuple):
    key: str  # of a stored statistic
    noun: str  # "home run"
    at: tuple[int, ...]  # the career totals that are worth telling


@dataclass(frozen=True)
class StatTable:
    key: str  # its name as an export, so it never changes
    title: str
    columns: tuple[Measure, ...]
    sorted_by: str  # the key of the measure that puts its rows in order
    qualifier: Qualifier
    boards: tuple[Board, ...]
    phrases: tuple[Phrase, ...]
    exported: tuple[str, ...]  # the keys of the measures that an export has, in order
    games: str = GAMES  # the stored statistic that counts a player's games in this table
    is_idle: Callable[[Figures], bool] = lambda _: False  # true of a player whose row would say nothing
    career_keys: tuple[str, ...] = ()  # the measures that a player's page has room for; by default, all
    game_keys: tuple[str, ...] = ()  # the same for one game
    minor_keys: tuple[str, ...] = ()  # those that a narrow page does without, the first of them soonest
    charted: str = ""  # the rate that a player's page follows through the season; by default, the first board's
    milestones: tuple[Milestone, ...] = ()  # past seasons' totals keep their games, so a new key is a format change

    def measures(self, keys: tuple[str, ...]) -> tuple[Measure, ...]:
        """Returns the measures that have these keys, or with no keys all of them."""
        return tuple(self.measure(key) for key in keys) or self.columns

    def measure(self, key: str) -> Measure:
        return next(measure for measure in self.columns if measure.key == key)

    def lists(self, figures: Figures) -> bool:
        return figures[self.games] > 0 and not self.is_idle(figures)

    def value(self, measure: Measure, figures: Figures) -> Value | None:
        """Returns an entry's value alone, which is quicker to rank by."""
        known = figures.recorded(measure.needs)
        if not known[self.games]:
            return None
        if measure.at_least and known is not figures:
            return measure.at_least(figures)
        return measure.value(known)

    def entry(self, measure: Measure, figures: Figures) -> Entry:
        """Works a measure out over the games that recorded all of it, and marks it if there were others."""
        known = figures.recorded(measure.needs)
        games = figures[self.games]
        known_games = known[self.games]
        if games and not known_games:
            return Entry(None, NO_VALUE, f"Unknown: never recorded in {count(games, 'game')}.")
        value = measure.value(known)
        if value is None:
            return Entry(None, NO_VALUE)
        if known_games < games and measure.at_least:
            value = measure.at_least(figures)
            note = f"At least this: only {known_games:,} of {games:,} games recorded it in full."
            return Entry(value, measure.write(value) + PARTIAL, note)
        if known_games < games:
            note = f"Partial: from {known_games:,} of {games:,} games. The rest never recorded it."
            return Entry(value, measure.write(value) + PARTIAL, note)
        return Entry(value, measure.write(value))

    def has_gaps(self, figures: Figures) -> bool:
        """Says whether any of these games never recorded something that the table shows."""
        return any(self.entry(measure, figures).note for measure in self.columns)

    def line(self, figures: Figures) -> str:
        """Returns a player's figures as a fan would say them: "12-7, 3.41 ERA, 65.2 IP"."""
        said = []
        for phrase in self.phrases:
            entries = [self.entry(self.measure(key), figures) for key in phrase.keys]
            values = [entry.value for entry in entries]
            if None not in values and (phrase.shows_zero or any(values)):
                pattern = phrase.if_one if phrase.if_one and values == [1] else phrase.pattern
                said.append(pattern.format(*(entry.text for entry in entries)))
        return ", ".join(said)

    def workload(self, figures: Figures) -> Fraction:
        """Returns the team games that a player could qualify over. It tells a pitcher who bats from a hitter."""
        return self.qualifier.played(figures) / self.qualifier.per_game
