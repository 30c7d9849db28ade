"""Rows that may not be the players that they seem. None is changed or dropped without a word."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sideline.exchange.cells import quote
from sideline.exchange.grid import has_digit, has_letter
from sideline.rules.wording import listed

_HEADING = re.compile(
    r"(?:pitcher|catcher|infielder|outfielder|starter|reserve|substitute|striker|guard|gunner|hitter|batter)s:?"
    r"|(?:bench|bullpen|lineup|infield|outfield|(?:\w+ ){0,4}roster(?: [\d/-]+)?):?|[-=_*]{3,}"
    r"|(?:last )?(?:updated|printed|exported|as of)\b.*\d.*",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(?:team |grand )?(?:totals?|averages?|sum|count)(?::.*)?|\d+ players", re.IGNORECASE)
_NUMBERED = re.compile(r"#?\d+\s.*|.*\s#\d+|.*\(\w{1,2}\)")
_SWALLOWED_ROW = re.compile(r"\n[^\n ]+( [^\n ]+)?[,;\t]\S")
_MOST_NAMED = 8


class RowWarning(NamedTuple):
    row: int
    advice: str
    text: str  # of the cell in question


def is_heading_or_total(texts: Sequence[str]) -> bool:
    if not texts:
        return False
    first = texts[0].strip()
    if len(texts) == 1 and _HEADING.fullmatch(first):
        return True
    return bool(_TOTAL.fullmatch(first)) and not any(map(has_letter, texts[1:]))


def find_warning(row: int, fields: Mapping[str, object], cell_count: int, usual_count: int) -> RowWarning | None:
    """Returns what the user should check about a row that can be imported, if anything."""
    name = str(fields.get("name", ""))
    number = str(fields.get("number", ""))
    notes = str(fields.get("notes", ""))
    if cell_count == 1 and usual_count > 1:
        return RowWarning(row, "Check that these are players, since their rows hold nothing else", name)
    if _NUMBERED.fullmatch(name):
        return RowWarning(row, "Check these names, since a number or position needs a column of its own", name)
    if number and not has_digit(number):
        return RowWarning(row, "Check these numbers, in case a comma has pushed the cells along", number)
    if _SWALLOWED_ROW.search(notes):
        return RowWarning(row, "Check these notes, in case a stray quotation mark has swallowed the next rows", notes)
    return None


def describe(warnings: Sequence[RowWarning]) -> list[str]:
    """Returns a sentence for each kind of warning, which names its rows."""
    by_advice: dict[str, list[RowWarning]] = {}
    for warning in warnings:
        by_advice.setdefault(warning.advice, []).append(warning)
    return [f"{advice}: {_name_rows(alike)}." for advice, alike in by_advice.items()]


def _name_rows(warnings: Sequence[RowWarning]) -> str:
    named = []
    for warning in warnings[:_MOST_NAMED]:
        one_line = " ".join(warning.text.split())
        named.append(f"row {warning.row} ({quote(one_line)})")
    if len(warnings) > _MOST_NAMED:
        named.append(f"{len(warnings) - _MOST_NAMED:,} more")
    return listed(named)
