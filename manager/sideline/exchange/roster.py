"""Checking every cell of a roster file. Nothing here touches the campaign."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sideline.exchange import cells, row_warnings
from sideline.exchange.columns import Column, Header, how_like_a_header, parse_header
from sideline.exchange.grid import Fault, letter
from sideline.exchange.reading import Source, read_grid
from sideline.rules import suits
from sideline.rules.campaign import Campaign
from sideline.rules.players import TextField, check_attribute, check_rank, parse_field
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.traits import Trait, parse_traits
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

    @contextmanager
    def noting(self, column: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems.append((column, str(refusal)))


@dataclass
class Roster:
    header: Header
    rows: list[Row]
    notes: list[str]  # what was assumed, or left out

    def check(self) -> None:
        """Names all that is wrong, so that a file can be mended in one go."""
        if wrong := [row for row in self.rows if row.problems]:
            first = f"Nothing was imported, because {count(len(wrong), 'row is', 'rows are')} wrong."
            raise Refusal("\n".join((first, *tell_problems(wrong))))


def tell_problems(rows: list[Row]) -> list[str]:
    lines = [f"Row {row.number}{', ' if column else ''}{column}: {why}" for row in rows for column, why in row.problems]
    return first_of(lines, _MOST_SHOWN)


def read_roster(source: Source, campaign: Campaign, tick: Callable[[float], None]) -> Roster:
    """`tick` is told the share that is done."""
    grid = read_grid(source, campaign)
    titles = list(grid.header if source.titles is None else source.titles)
    if (source.titles is None and not grid.has_header) or not how_like_a_header(titles, campaign.ratings):
        if source.titles is not None:
            raise Refusal("Choose the column that holds the players' names.")
        raise Refusal(f"{source.name} has no header row with a Name column (or Player, or First name and Last name).")
    header = parse_header(titles, campaign.sport, campaign.ratings)
    roster, parsers = Roster(header, [], grid.notes), _parsers(campaign, header, source)
    repeated, used = [text.strip().casefold() for text in grid.header], set[int]()
    doubted: dict[str, list[tuple[int, str]]] = defaultdict(list)
    sizes = sorted(sum(bool(text.strip()) for text in texts) for _, texts in grid.rows[:200])
    usual = sizes[len(sizes) // 2] if sizes else 0
    width = max(len(titles), len(grid.header))
    for done, (number, texts) in enumerate(grid.rows):
        tick(done / len(grid.rows))
        given = {index: text for index, text in enumerate(texts) if text.strip()}
        if grid.has_header and [text.strip().casefold() for text in texts] == repeated:
            continue
        if row_warnings.is_heading_or_total(shown := list(given.values())):
            doubted["Left out as headings or totals"].append((number, shown[0]))
            continue
        roster.rows.append(row := _read_row(Row(number), given, header, parsers, width))
        if not row.problems and (found := row_warnings.doubt(row.fields, len(given), usual)):
            doubted[found[0]].append((number, found[1]))
        used.update(given)
    if not roster.rows:
        raise Refusal(f"{source.name} has a header but no players.")
    roster.notes += [row_warnings.tell(what, rows) for what, rows in doubted.items()]
    names = dict(enumerate(title.strip() for title in grid.header))
    left_out = (index for index in range(width) if index not in header.columns and (names.get(index) or index in used))
    if unknown := [names.get(index) or f"column {letter(index)}" for index in left_out]:
        roster.notes.append(f"Unknown columns, left out: {listed(unknown)}.")
    return roster


def _read_row(row: Row, given: dict[int, str], header: Header, parsers: Parsers, width: int) -> Row:
    for index, text in given.items():
        column = header.columns.get(index)
        try:
            if column and isinstance(text, Fault):
                raise Refusal(text)
            if column and text.strip() in _SPREADSHEET_ERRORS:
                raise Refusal(f"It holds the spreadsheet's error {text.strip()}.")
            if column and (text := cells.unguard(text.strip())):
                _take(row, column, text, parsers)
            elif index >= width:
                raise Refusal(f"{cells.quote(text)} lies beyond the last column. Is a comma outside quotes?")
        except Refusal as refusal:
            row.problems.append((header.titles[column] if column else "", str(refusal)))
    # Beside a Surname column, Name may be the first name or the whole one.
    name, first, last = (row.fields.pop(part, "") for part in ("name", "first", "last"))
    words = set(re.findall(r"\w+", fold(name)))
    before, after = ("" if name and set(re.findall(r"\w+", fold(part))) <= words else part for part in (first, last))
    if (whole := f"{before} {name} {after}").strip() or not row.problems:
        with row.noting("Name"):
            row.fields["name"] = parsers["name"](whole)
    return row


def _take(row: Row, column: Column, text: str, parsers: Parsers) -> None:
    if column.kind == "attribute":
        row.attributes[column.key] = check_attribute(column.key, cells.parse_whole(text))
    elif column.kind == "skill":
        row.skills[column.key] = check_rank(column.key, cells.parse_whole(text))
    elif column.key in TEXT_FIELDS or text not in ("-", "–", "—"):  # a dash is how people leave a cell empty
        row.fields[column.key] = parsers[column.key](text)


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
        "traits": lambda text: parse_traits(Trait(*each) for each in cells.parse_points(text)),
        "points_left": cells.parse_points,
        "nagging": lambda text: cells.parse_nagging(text, header.ratings),
        "out_until": lambda text: cells.parse_out_until(text, campaign.today.year, source.dates),
        "starter": cells.parse_yes,
        "resting": cells.parse_yes,
        "suit": suits.parse_suit_name,
        "ma": figure("MA"),
        "maneuver": figure("Maneuver"),
        "frame": figure("Frame"),
        "attacks": lambda text: suits.parse_attacks(cells.parse_attacks(text)),
    }
