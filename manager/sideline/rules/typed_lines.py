"""Players' lines typed in from a game on paper: the form that a sport declares for them, and their proof.

A blank is 0 once anything is typed in its column, or in that column's group. Whatever else was not typed is unknown.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sideline.rules.statistics import Statistic
from sideline.rules.wording import listed

MOST = 999  # of any one figure


class Column(NamedTuple):
    key: str  # a statistic's
    title: str
    meaning: str  # plural, as it reads in a sentence
    group: str = ""  # a figure in any column of a group makes the blanks of them all 0, rather than unknown
    digits: int = 1  # typed before the cursor moves on
    letter: str = ""  # the key that gives this to a player, for what one either has or lacks
    in_thirds: bool = False  # written as 6.1, and stored as 19

    def text(self, value: int) -> str:
        if self.in_thirds:
            return f"{value // 3}.{value % 3}"
        return str(value)


class Limit(NamedTuple):
    """On one player's line, the parts together cannot be more than the whole."""

    parts: tuple[str, ...]
    whole: tuple[str, ...]


class Section(NamedTuple):
    """One table of a side's lines, such as its batting."""

    title: str
    noun: str  # what its players are called: "batters"
    columns: tuple[Column, ...]
    limits: tuple[Limit, ...] = ()
    scored: str = ""  # the key of the column that adds up to the side's score
    allowed: str = ""  # the key of the one that adds up to the other side's
    marker: str = ""  # the key of a statistic that is 1 for everyone listed here
    first_needs_rest: bool = False  # the first player listed is a starter, who must then rest
    # Given the planned lineup's positions, returns the places of those who are listed here.
    planned: Callable[[Sequence[str]], Iterable[int]] = lambda positions: range(len(positions))


class LineForm(NamedTuple):
    sections: tuple[Section, ...]
    # Adds the figures that follow from the typed ones.
    derive: Callable[["Scoresheet"], None] = lambda sheet: None
    # Yields what is wrong beyond the sections' own limits and scores.
    prove: Callable[["Scoresheet"], Iterable["Mismatch"]] = lambda sheet: ()
    how_to_keep_plays: str = ""  # for a game whose plays are kept, if they can be corrected


def plain_form(statistics: Iterable[Statistic[Any]], score_statistic: str) -> LineForm:
    """Returns the form of a sport that declares none: one table of all that it counts."""
    columns = tuple(Column(statistic.key, statistic.title, statistic.title, digits=3) for statistic in statistics)
    return LineForm((Section("Players", "players", columns, scored=score_statistic),))


@dataclass(frozen=True)
class TypedRow:
    team_id: int
    section: int  # its place among the form's sections
    player_id: int  # 0 until a player is chosen
    figures: dict[str, int]  # those that were typed, 0 too


@dataclass(frozen=True)
class TypedLines:
    rows: tuple[TypedRow, ...] = ()
    not_kept: tuple[str, ...] = ()  # the keys of the columns that are unknown, whatever is typed in their group


class Side(NamedTuple):
    team_id: int
    name: str
    score: int


class Mismatch(NamedTuple):
    team_id: int
    section: int
    text: str
    keys: tuple[str, ...] = ()  # the columns at fault
    player_id: int | None = None  # the line at fault; None is the totals


class Scoresheet:
    """Typed lines beside the score, with all that follows from them. A table with no figure in it is left out."""

    def __init__(self, form: LineForm, typed: TypedLines, sides: tuple[Side, Side], names: Mapping[int, str]) -> None:
        self.form = form
        self.sides = sides
        self.names = names
        self.not_kept = typed.not_kept
        self.columns = {column.key: column for section in form.sections for column in section.columns}
        self.all_rows = self._rows_in_use(typed)
        self.known = self._known_columns()
        for row in self.all_rows:
            if marker := form.sections[row.section].marker:
                row.figures[marker] = 1
                self.known.add(marker)
        form.derive(self)

    def _rows_in_use(self, typed: TypedLines) -> list[TypedRow]:
        """Returns copies of the rows, without the columns that were not kept."""
        rows = []
        for row in typed.rows:
            figures = {key: value for key, value in row.figures.items() if key not in typed.not_kept}
            if row.player_id or figures:
                rows.append(TypedRow(row.team_id, row.section, row.player_id, figures))
        in_use = {(row.team_id, row.section) for row in rows if row.figures}
        return [row for row in rows if (row.team_id, row.section) in in_use]

    def _known_columns(self) -> set[str]:
        typed = {key for row in self.all_rows for key in row.figures}
        groups = {self.columns[key].group for key in typed} - {""}
        in_a_typed_group = {key for key, column in self.columns.items() if column.group in groups}
        return (typed | in_a_typed_group) - set(self.not_kept)

    def other(self, side: Side) -> Side:
        first, second = self.sides
        return second if side == first else first

    def rows(self, side: Side, section: int) -> list[TypedRow]:
        return [row for row in self.all_rows if row.team_id == side.team_id and row.section == section]

    def total(self, side: Side, section: int, key: str) -> int | None:
        """Returns a column's total, or None if it is unknown."""
        rows = self.rows(side, section)
        if not rows or key not in self.known:
            return None
        return sum(row.figures.get(key, 0) for row in rows)

    def starter(self, side: Side) -> int | None:
        """Returns who must rest after starting for this side, if that was typed."""
        for place, section in enumerate(self.form.sections):
            if section.first_needs_rest and (rows := self.rows(side, place)):
                return rows[0].player_id
        return None

    def mismatches(self) -> list[Mismatch]:
        found: list[Mismatch] = []
        for side in self.sides:
            for place in range(len(self.form.sections)):
                found += self._player_faults(side, place)
                found += self._line_faults(side, place)
                found += self._score_faults(side, place)
        return [*found, *self.form.prove(self)]

    def name(self, row: TypedRow) -> str:
        return self.names.get(row.player_id, "A line with no player")

    def _player_faults(self, side: Side, place: int) -> Iterator[Mismatch]:
        opponents = {row.player_id for row in self.all_rows if row.team_id != side.team_id}
        seen = set()
        for row in self.rows(side, place):
            if not row.player_id:
                yield Mismatch(side.team_id, place, "A line has figures but no player.", player_id=0)
            elif row.player_id in seen:
                yield Mismatch(side.team_id, place, f"{self.name(row)} is listed twice.", player_id=row.player_id)
            elif row.player_id in opponents:
                yield Mismatch(side.team_id, place, f"{self.name(row)} is on both sides.", player_id=row.player_id)
            seen.add(row.player_id)

    def _line_faults(self, side: Side, place: int) -> Iterator[Mismatch]:
        for row in self.rows(side, place):
            for limit in self.form.sections[place].limits:
                parts = [key for key in limit.parts if row.figures.get(key)]
                if self.known.issuperset(limit.whole) and _sum(row, parts) > _sum(row, limit.whole):
                    text = f"{self.name(row)} has {self._quote(row, parts)}, but {self._quote(row, limit.whole)}."
                    yield Mismatch(side.team_id, place, text, (*parts, *limit.whole), row.player_id)

    def _quote(self, row: TypedRow, keys: Iterable[str]) -> str:
        return listed(f"{self.columns[key].title} {row.figures.get(key, 0)}" for key in keys)

    def _score_faults(self, side: Side, place: int) -> Iterator[Mismatch]:
        section = self.form.sections[place]
        for key, scorer in ((section.scored, side), (section.allowed, self.other(side))):
            total = self.total(side, place, key)
            if total is not None and total != scorer.score:
                meaning = self.columns[key].meaning
                text = f"The {section.noun}' {meaning} come to {total}, but {scorer.name} scored {scorer.score}."
                yield Mismatch(side.team_id, place, text, (key,))


def _sum(row: TypedRow, keys: Iterable[str]) -> int:
    return sum(row.figures.get(key, 0) for key in keys)
