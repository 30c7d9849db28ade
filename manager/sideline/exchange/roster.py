"""Checking every cell of a roster file. Nothing here touches the campaign."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sideline.exchange import cells
from sideline.exchange.columns import Column, Header, parse_header
from sideline.exchange.reading import read_grid
from sideline.rules.campaign import Campaign
from sideline.rules.players import TextField, check_attribute, check_rank, parse_field
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.tlachtli import suits
from sideline.rules.traits import Trait, parse_traits
from sideline.rules.wording import count

TEXT_FIELDS: tuple[TextField, ...] = ("name", "number", "position", "played_by", "bats", "throws", "notes")
_MOST_SHOWN = 30


@dataclass
class Row:
    """What one row says. An empty cell says nothing."""

    number: int
    fields: dict[str, Any] = field(default_factory=dict)
    attributes: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)


@dataclass
class Problems:
    """Collects what is wrong with each row, so that a file can be mended in one go."""

    found: list[tuple[int, str]] = field(default_factory=list)

    @contextmanager
    def at(self, row: int, column: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.found.append((row, f"Row {row}{', ' if column else ''}{column}: {refusal}"))

    def check(self) -> None:
        if not self.found:
            return
        lines = [line for _, line in sorted(self.found, key=lambda each: each[0])]
        more = [f"… and {len(lines) - _MOST_SHOWN:,} more."] if lines[_MOST_SHOWN:] else []
        bad = count(len({row for row, _ in self.found}), "row is", "rows are")
        raise Refusal("\n".join([f"Nothing was imported, because {bad} wrong.", *lines[:_MOST_SHOWN], *more]))


@dataclass
class Roster:
    header: Header
    rows: list[Row]  # the good ones
    problems: Problems


def read_roster(path: Path, campaign: Campaign) -> Roster:
    grid = read_grid(path, campaign)
    roster = Roster(parse_header(grid.header, campaign.sport, campaign.ratings), [], Problems())
    if not grid.rows:
        raise Refusal(f"{path.name} has a header but no players.")
    parsers = _parsers(campaign, roster.header)
    for number, texts in grid.rows:
        if texts == grid.header:
            continue
        row, before = Row(number), len(roster.problems.found)
        for index, text in enumerate(texts):
            if not (text := cells.unguard(text.strip())):
                continue
            column = roster.header.columns.get(index)
            with roster.problems.at(number, roster.header.titles[column] if column else ""):
                if column:
                    _take(row, column, text, parsers)
                elif index >= len(grid.header):
                    raise Refusal(f"{cells.quote(text)} lies beyond the last column. Is a comma outside quotes?")
        if len(roster.problems.found) == before:
            with roster.problems.at(number, "Name"):
                whole = " ".join(row.fields.pop(part, "") for part in ("first", "last"))
                row.fields["name"] = row.fields.get("name") or parse_field("name", whole, campaign.sport)
                roster.rows.append(row)
    return roster


def _take(row: Row, column: Column, text: str, parsers: dict[str, Callable[[str], object]]) -> None:
    if column.kind == "attribute":
        row.attributes[column.key] = check_attribute(column.key, cells.parse_whole(text))
    elif column.kind == "skill":
        row.skills[column.key] = check_rank(column.key, cells.parse_whole(text))
    else:
        row.fields[column.key] = parsers[column.key](text)


def _parsers(campaign: Campaign, header: Header) -> dict[str, Callable[[str], object]]:
    def text_field(name: TextField) -> Callable[[str], object]:
        return lambda text: parse_field(name, text, campaign.sport)

    def figure(name: str) -> Callable[[str], object]:
        return lambda text: suits.check_figure(name, cells.parse_whole(text))

    return {
        **{name: text_field(name) for name in TEXT_FIELDS},
        "first": text_field("name"),
        "last": text_field("name"),
        "team": lambda text: parse_line("A team's name", text),
        "traits": lambda text: parse_traits(Trait(*each) for each in cells.parse_points(text)),
        "points_left": cells.parse_points,
        "nagging": lambda text: cells.parse_nagging(text, header.ratings),
        "out_until": cells.parse_out_until,
        "starter": cells.parse_yes,
        "resting": cells.parse_yes,
        "suit": suits.parse_suit_name,
        "ma": figure("MA"),
        "maneuver": figure("Maneuver"),
        "frame": figure("Frame"),
        "attacks": lambda text: suits.parse_attacks(cells.parse_attacks(text)),
    }
