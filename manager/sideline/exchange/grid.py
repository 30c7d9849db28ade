"""What every reader gives: titles, and numbered rows of text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from sideline.exchange.columns import field_of, how_like_a_header
from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal

MOST_BYTES = 20_000_000
MOST_ROWS = 100_000
MOST_COLUMNS = 1000
HEADER_WITHIN = 50
Line = tuple[int, list[str]]  # with the number that a spreadsheet gives it
_BULLET = re.compile(r"\s*(?:'?[-*•]|\d{1,3}[.)])\s+")


class Fault(str):
    """In place of a cell that holds no value: the reason, as a sentence."""


@dataclass
class Grid:
    header: list[str]
    rows: list[Line]
    has_header: bool = True  # if not, its titles are guesses
    notes: list[str] = field(default_factory=list)  # whatever was assumed in reading it


def too_many_rows(name: str) -> Refusal:
    return Refusal(f"{name} has more than {MOST_ROWS:,} rows, which is the limit for a roster.")


def letter(index: int) -> str:
    """A column as a spreadsheet names it."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@cache
def column_index(letters: str) -> int:
    """Returns 0 for A, and 26 for AA."""
    number = 0
    for character in letters.upper():
        number = 26 * number + ord(character) - ord("A") + 1
    return number - 1


def filled(lines: Iterable[Line], name: str) -> list[Line]:
    """Without blank rows, or blank cells at a row's end. It stops reading at the limit."""
    kept = []
    for number, cells in lines:
        if not "".join(cells).strip():
            continue
        while not cells[-1].strip():
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise Refusal(f"Row {number} has more than {MOST_COLUMNS:,} columns, which is the limit for a roster.")
        kept.append((number, cells))
        if len(kept) > MOST_ROWS + HEADER_WITHIN:
            raise too_many_rows(name)
    return kept


def find_header(lines: Sequence[Line], campaign: Campaign) -> tuple[int, int]:
    """How like a header the likeliest row is, and where it is. Title rows may come before it."""
    scores = [how_like_a_header(cells, campaign.ratings) for _, cells in lines[:HEADER_WITHIN]]
    best = max(scores, default=0)
    return best, scores.index(best) if best else 0


def grid_of(lines: list[Line], campaign: Campaign) -> Grid:
    score, at = find_header(lines, campaign)
    if score:
        return Grid(lines[at][1], lines[at + 1 :])
    if all(len(cells) == 1 and any(map(str.isalpha, cells[0])) and not field_of(cells[0]) for _, cells in lines):
        if all(_BULLET.match(cells[0]) for _, cells in lines):
            lines = [(number, [_BULLET.sub("", cells[0], 1)]) for number, cells in lines]
        return Grid(["Name"], lines, notes=["There is no header row, so each line was read as a name."])
    first, rest = lines[0][1], lines[1:HEADER_WITHIN]
    over_figures = (
        all("".join(cells[at:][:1]).strip().isdecimal() for _, cells in rest)
        for at, text in enumerate(first)
        if text.strip().isalpha()
    )
    if rest and (any(map(field_of, first)) or any(over_figures)):  # a header, but with no title for names that we know
        return Grid(first, lines[1:])
    return Grid(_guess_titles(lines, campaign), lines, has_header=False)


def _guess_titles(lines: list[Line], campaign: Campaign) -> list[str]:
    """Only what the cells themselves give away. A column of figures could be any rating."""
    titles, variety = [""] * max(len(cells) for _, cells in lines), {}
    for index in range(len(titles)):
        texts = [text for _, cells in lines[:HEADER_WITHIN] for each in cells[index:][:1] if (text := each.strip())]
        if not texts or not all(any(map(str.isalpha, text)) for text in texts):
            continue
        if all(campaign.sport.parse_position(text[:40]) in campaign.sport.positions for text in texts):
            titles[index] = "" if "Position" in titles else "Position"
        elif not any(map(str.isdigit, "".join(texts))):
            variety[index] = (len(set(texts)), sum(" " in text for text in texts))
    if variety:
        titles[max(variety, key=variety.__getitem__)] = "Name"
    return titles
