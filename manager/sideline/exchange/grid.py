"""What every reader gives: titles, and numbered rows of text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from sideline.exchange.columns import field_of, header_score
from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal

MOST_BYTES = 20_000_000
MOST_ROWS = 100_000
MOST_COLUMNS = 1000
HEADER_WITHIN = 50  # rows
Line = tuple[int, list[str]]  # a row's number, as a spreadsheet shows it, and its cells
_BULLET = re.compile(r"\s*(?:'?[-*•]|\d{1,3}[.)])\s+")


class Fault(str):
    """Stands in for a cell that has no value. Its text is the reason, as a sentence."""


@dataclass
class Grid:
    header: list[str]
    rows: list[Line]
    has_header: bool = True  # if not, its titles are guesses
    notes: list[str] = field(default_factory=list)  # whatever was assumed in reading it


def too_many_rows(name: str) -> Refusal:
    return Refusal(f"{name} has more than {MOST_ROWS:,} rows, which is the limit for a roster.")


def letter(index: int) -> str:
    """Returns A for 0, and AA for 26."""
    prefix = letter(index // 26 - 1) if index >= 26 else ""
    return prefix + chr(ord("A") + index % 26)


@cache
def column_index(letters: str) -> int:
    """Returns 0 for A, and 26 for AA."""
    number = 0
    for character in letters.upper():
        number = 26 * number + ord(character) - ord("A") + 1
    return number - 1


def cell_at(cells: Sequence[str], index: int) -> str:
    """Returns a row's cell, or nothing if the row is shorter than that."""
    return cells[index] if index < len(cells) else ""


def without_blanks(lines: Iterable[Line], name: str) -> list[Line]:
    """Drops blank rows, and blank cells at a row's end. Refuses as soon as a limit is passed."""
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
    """Returns the score and the index of the row that is most like a header. Title rows may come before it."""
    scores = [header_score(cells, campaign.ratings) for _, cells in lines[:HEADER_WITHIN]]
    if not scores:
        return 0, 0
    best = max(scores)
    return best, scores.index(best)


def grid_of(lines: list[Line], campaign: Campaign) -> Grid:
    score, index = find_header(lines, campaign)
    if score:
        _, header = lines[index]
        return Grid(header, lines[index + 1 :])
    if all(_is_lone_name(cells) for _, cells in lines):
        if all(_BULLET.match(cells[0]) for _, cells in lines):
            lines = [(number, [_BULLET.sub("", cells[0], 1)]) for number, cells in lines]
        return Grid(["Name"], lines, notes=["There is no header row, so each line was read as a name."])
    _, first_row = lines[0]
    if _is_header_without_name(first_row, lines[1:HEADER_WITHIN]):
        return Grid(first_row, lines[1:])
    return Grid(_guess_titles(lines, campaign), lines, has_header=False)


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_lone_name(cells: list[str]) -> bool:
    return len(cells) == 1 and has_letter(cells[0]) and not field_of(cells[0])


def _is_header_without_name(row: list[str], below: list[Line]) -> bool:
    """Tells whether a row has a known title, or a word above a column of figures."""
    if not below:
        return False
    if any(map(field_of, row)):
        return True
    words = [index for index, text in enumerate(row) if text.strip().isalpha()]
    return any(all(cell_at(cells, index).strip().isdecimal() for _, cells in below) for index in words)


def _guess_titles(lines: list[Line], campaign: Campaign) -> list[str]:
    """Guesses which columns hold names and positions. A column of figures could be any rating, so it gets no title."""
    sport = campaign.sport
    titles = [""] * max(len(cells) for _, cells in lines)
    name_scores = {}
    for index in range(len(titles)):
        column = [cell_at(cells, index).strip() for _, cells in lines[:HEADER_WITHIN]]
        texts = [text for text in column if text]
        if not texts or not all(map(has_letter, texts)):
            continue
        if all(sport.parse_position(text[:40]) in sport.positions for text in texts):
            if "Position" not in titles:
                titles[index] = "Position"
        elif not any(map(has_digit, texts)):
            # Names vary more than teams do, and more often have two words.
            name_scores[index] = (len(set(texts)), sum(1 for text in texts if " " in text))
    if name_scores:
        titles[max(name_scores, key=lambda index: name_scores[index])] = "Name"
    return titles
