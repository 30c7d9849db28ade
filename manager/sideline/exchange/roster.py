"""Checking every cell of a roster file. Nothing here touches the campaign."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from sideline.exchange import cells, row_warnings
from sideline.exchange.columns import AGE_FIELDS, SHORT_TITLES, Column, Header, field_of, header_score, parse_header
from sideline.exchange.grid import Fault, Grid, cell_at, letter
from sideline.exchange.reading import Mend, Source, read_grid
from sideline.exchange.row_warnings import RowWarning
from sideline.rules import suits
from sideline.rules.campaign import Campaign
from sideline.rules.careers import ages
from sideline.rules.players import TextField, check_attribute, check_rank, parse_field
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.traits import FEWEST_TRAITS, TOTAL_POINTS, Trait, Traits, parse_traits
from sideline.rules.wording import count, first_of, fold, listed

TEXT_FIELDS: tuple[TextField, ...] = ("name", "number", "position", "played_by", "bats", "throws", "notes")
_MOST_SHOWN = 30
_SPREADSHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!")
Parsers = dict[str, Callable[[str], object]]


@dataclass
class Row:
    """What one row says. An empty cell says nothing."""

    number: int
    fields: dict[str, Any] = field(default_factory=dict)
    attributes: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    problems: list[tuple[str, str]] = field(default_factory=list)  # a column's title, and what is wrong there
    cells: Sequence[str] = ()  # as the source has them, before any mending
    stray_columns: tuple[int, ...] = ()  # of its cells that lie beyond the last column
    unread_age: str = ""  # a Born or Age cell that was left out

    @contextmanager
    def noting_problems(self, column: str = "") -> Iterator[None]:
        """Turns a refusal into one of the row's problems."""
        try:
            yield
        except Refusal as refusal:
            self.problems.append((column, str(refusal)))


@dataclass
class Roster:
    header: Header
    rows: list[Row]
    notes: list[str]  # what was assumed, or left out

    def wrong_columns(self, row: Row) -> tuple[int, ...]:
        titles = {title for title, _ in row.problems}
        named = (index for index, column in self.header.columns.items() if self.header.titles[column] in titles)
        return (*named, *row.stray_columns)

    def check(self) -> None:
        """Refuses if any row is wrong, and names every problem so that the file can be mended in one go."""
        if wrong := [row for row in self.rows if row.problems]:
            first = f"Nothing was imported, because {count(len(wrong), 'row is', 'rows are')} wrong."
            raise Refusal("\n".join((first, *describe_problems(wrong))))


def describe_problems(rows: list[Row]) -> list[str]:
    lines = []
    for row in rows:
        for column, reason in row.problems:
            place = f"Row {row.number}, {column}" if column else f"Row {row.number}"
            lines.append(f"{place}: {reason}")
    return first_of(lines, _MOST_SHOWN)


def read_roster(source: Source, campaign: Campaign, on_progress: Callable[[float], None]) -> Roster:
    """Reads and checks every row. `on_progress` is told the share that is done."""
    grid = read_grid(source, campaign)
    titles = _titles(source, grid, campaign)
    header = parse_header(titles, campaign.sport, campaign.ratings)
    parsers = _parsers(campaign, header, source)
    width = max(len(titles), len(grid.header))
    folded_header = _folded(grid.header)
    usual_count = _usual_cell_count(grid)
    mended_rows = {mend.row for mend in source.mends}
    rows = []
    warnings = []
    used_columns: set[int] = set()
    for done, (number, texts) in enumerate(grid.rows):
        on_progress(done / len(grid.rows))
        if grid.has_header and _folded(texts) == folded_header:
            continue
        given = {index: text for index, text in enumerate(texts) if text.strip()}
        given_texts = list(given.values())
        if row_warnings.is_heading_or_total(given_texts):
            warnings.append(RowWarning(number, "Left out as headings or totals", given_texts[0]))
            continue
        if number in mended_rows:
            given = _mended(number, texts, source.mends)
        row = _read_row(number, given, header, parsers, width)
        row.cells = texts
        rows.append(row)
        used_columns.update(given)
        if row.problems:
            continue
        if row.unread_age:
            warnings.append(RowWarning(number, "Left out, as no birth date or age", row.unread_age))
        if warning := row_warnings.find_warning(number, row.fields, len(given), usual_count):
            warnings.append(warning)
    if not rows:
        raise Refusal(f"{source.name} has a header but no players.")
    notes = grid.notes + row_warnings.describe(warnings)
    if unknown := _unknown_columns(grid, header, used_columns, width):
        notes.append(f"Unknown columns, left out: {listed(unknown)}.")
    return Roster(header, rows, notes)


def _titles(source: Source, grid: Grid, campaign: Campaign) -> list[str]:
    """Returns the titles that the user chose, or else the file's own. One of them must give the names."""
    if source.titles is not None:
        if not header_score(list(source.titles), campaign.ratings):
            raise Refusal("Choose the column that holds the players' names.")
        return list(source.titles)
    if not grid.has_header or not header_score(grid.header, campaign.ratings):
        raise Refusal(f"{source.name} has no header row with a Name column (or Player, or First name and Last name).")
    return full_titles(grid, campaign)


def full_titles(grid: Grid, campaign: Campaign) -> list[str]:
    """Returns the source's titles, with B and T spelt out unless they stand for something else."""
    titles = list(grid.header)
    fields = {field_of(title) for title in titles}
    for index, title in enumerate(titles):
        key = SHORT_TITLES.get(title.strip().upper())
        if not key or key in fields or key not in campaign.sport.player_fields:
            continue
        is_a_rating = campaign.ratings.find_attribute(title) or campaign.ratings.find_skill(title)
        if not is_a_rating and _holds_hands(grid, index, campaign):
            titles[index] = key.capitalize()
            fields.add(key)
    return titles


def _holds_hands(grid: Grid, index: int, campaign: Campaign) -> bool:
    """Says whether at least half of a column's first cells are hands, and not teams or triples."""
    texts = [cell_at(texts, index).strip() for _, texts in grid.rows[:200]]
    filled = [text for text in texts if text]
    hands = 0
    for text in filled:
        with suppress(Refusal):
            parse_field("bats", text, campaign.sport)
            hands += 1
    return 2 * hands >= len(filled)


def _mended(number: int, texts: list[str], mends: Sequence[Mend]) -> dict[int, str]:
    """Returns a row's filled cells by column, with the user's mends in place."""
    by_column = dict(enumerate(texts))
    for mend in mends:
        if mend.row == number and mend.was == cell_at(texts, mend.column):
            by_column[mend.column] = mend.text
    return {index: text for index, text in by_column.items() if text.strip()}


def _folded(texts: list[str]) -> list[str]:
    return [text.strip().casefold() for text in texts]


def _usual_cell_count(grid: Grid) -> int:
    """Returns the median number of filled cells in the first rows."""
    counts = sorted(sum(1 for text in texts if text.strip()) for _, texts in grid.rows[:200])
    return counts[len(counts) // 2] if counts else 0


def _unknown_columns(grid: Grid, header: Header, used_columns: set[int], width: int) -> list[str]:
    unknown = []
    for index in range(width):
        title = cell_at(grid.header, index).strip()
        if index not in header.columns and (title or index in used_columns):
            unknown.append(title or f"column {letter(index)}")
    return unknown


def _read_row(number: int, given: dict[int, str], header: Header, parsers: Parsers, width: int) -> Row:
    row = Row(number)
    for index, text in given.items():
        column = header.columns.get(index)
        try:  # not noting_problems, which is too slow for every cell
            if column:
                text = _cell_text(text)
            if column and text:
                _read_cell(row, column, text, parsers)
            elif index >= width:
                row.stray_columns += (index,)
                raise Refusal(f"{cells.quote(text)} lies beyond the last column. Is a comma outside quotes?")
        except Refusal as refusal:
            if column and column.kind == "field" and column.key in AGE_FIELDS:
                row.unread_age = str(text)
            else:
                row.problems.append((header.titles[column] if column else "", str(refusal)))
    name = _whole_name(row.fields.pop("first", ""), row.fields.pop("name", ""), row.fields.pop("last", ""))
    if name.strip() or not row.problems:
        with row.noting_problems("Name"):
            row.fields["name"] = parsers["name"](name)
    return row


def _cell_text(text: str) -> str:
    """Returns what was typed in a cell, and refuses one that holds an error."""
    if isinstance(text, Fault):
        raise Refusal(text)
    text = text.strip()
    if text in _SPREADSHEET_ERRORS:
        raise Refusal(f"It holds the spreadsheet's error {text}.")
    return cells.unguard(text)


def _whole_name(first: str, name: str, last: str) -> str:
    """Joins the parts of a name. Beside a Surname column, Name may be the first name or the whole one."""
    if name and first and _words(first) <= _words(name):
        first = ""
    if name and last and _words(last) <= _words(name):
        last = ""
    return f"{first} {name} {last}"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))


def _read_cell(row: Row, column: Column, text: str, parsers: Parsers) -> None:
    if column.kind == "attribute":
        row.attributes[column.key] = check_attribute(column.key, cells.parse_whole(text))
    elif column.kind == "skill":
        row.skills[column.key] = check_rank(column.key, cells.parse_whole(text))
    elif column.key in TEXT_FIELDS or text not in ("-", "–", "—"):  # a dash is how people leave a cell empty
        row.fields[column.key] = parsers[column.key](text)


def _parse_traits(text: str) -> Traits:
    if not any(letter.isdigit() for letter in text):
        raise Refusal(
            f"{cells.quote(text)} has no points. Share {TOTAL_POINTS} among {FEWEST_TRAITS} or more traits, like "
            "“Calm 4; Loyal 2; Proud 1”, or leave the cell empty to have them generated."
        )
    return parse_traits(Trait(name, points) for name, points in cells.parse_points(text))


def _parsers(campaign: Campaign, header: Header, source: Source) -> Parsers:
    def text_field(name: TextField) -> Callable[[str], object]:
        return lambda text: parse_field(name, text, campaign.sport)

    def figure(name: str) -> Callable[[str], object]:
        return lambda text: suits.check_figure(name, cells.parse_whole(text))

    return {
        **{name: text_field(name) for name in TEXT_FIELDS},
        "number": lambda text: parse_field("number", cells.parse_shirt_number(text), campaign.sport),
        "first": text_field("name"),
        "last": text_field("name"),
        "team": lambda text: parse_line("A team's name", text),
        "traits": _parse_traits,
        "points_left": cells.parse_points,
        "nagging": lambda text: cells.parse_nagging(text, header.ratings),
        "out_until": lambda text: cells.parse_out_until(text, campaign.today.year, source.dates),
        "born": lambda text: ages.parse_born(text, campaign.today, source.dates),
        "age": lambda text: ages.check_age(cells.parse_whole(text)),
        "starter": cells.parse_yes,
        "resting": cells.parse_yes,
        "suit": suits.parse_suit_name,
        "ma": figure("MA"),
        "maneuver": figure("Maneuver"),
        "frame": figure("Frame"),
        "attacks": lambda text: suits.parse_attacks(cells.parse_attacks(text)),
    }
