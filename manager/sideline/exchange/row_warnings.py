"""Rows that may not be the players that they seem. None is changed or dropped without a word."""

import re
from collections.abc import Mapping, Sequence

from sideline.exchange.cells import quote
from sideline.rules.wording import listed

_HEADING = re.compile(
    r"(?:pitcher|catcher|infielder|outfielder|starter|reserve|substitute|striker|guard|gunner|hitter|batter)s:?"
    r"|(?:bench|bullpen|lineup|infield|outfield|(?:\w+ ){0,4}roster(?: [\d/-]+)?):?|[-=_*]{3,}"
    r"|(?:last )?(?:updated|printed|exported|as of)\b.*\d.*",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(?:team |grand )?(?:totals?|averages?|sum|count)(?::.*)?|\d+ players", re.IGNORECASE)
_NUMBERED = re.compile(r"#?\d+\s.*|.*\s#\d+|.*\(\w{1,2}\)")
_MOST_NAMED = 8


def is_heading_or_total(texts: Sequence[str]) -> bool:
    if len(texts) == 1 and _HEADING.fullmatch(texts[0].strip()):
        return True
    return bool(texts and _TOTAL.fullmatch(texts[0].strip())) and not any(map(str.isalpha, "".join(texts[1:])))


def doubt(fields: Mapping[str, object], cells: int, usual_cells: int) -> tuple[str, str] | None:
    """What to check about a row that can be imported, and the text in question."""
    name, number, notes = (str(fields.get(key, "")) for key in ("name", "number", "notes"))
    if cells == 1 < usual_cells:
        return "Check that these are players, since their rows hold nothing else", name
    if _NUMBERED.fullmatch(name):
        return "Check these names, since a number or position needs a column of its own", name
    if number and not any(map(str.isdigit, number)):
        return "Check these numbers, in case a comma has pushed the cells along", number
    if re.search(r"\n[^\n ]+( [^\n ]+)?[,;\t]\S", notes):
        return "Check these notes, in case a stray quotation mark has swallowed the next rows", notes
    return None


def tell(what: str, rows: Sequence[tuple[int, str]]) -> str:
    named = [f"row {number} ({quote(' '.join(text.split()))})" for number, text in rows[:_MOST_NAMED]]
    return f"{what}: {listed(named + [f'{len(rows) - _MOST_NAMED:,} more'] * (len(rows) > _MOST_NAMED))}."
