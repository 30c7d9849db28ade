"""Rows of text with a separator: CSV, TSV, pasted cells, a list of names, and Retrosheet's rosters."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from sideline.exchange.grid import HEADER_WITHIN, Grid, Line, find_header, grid_of, without_blanks
from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal

_SEPARATORS = "\t,;|"
_LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")  # not StringIO, which would hold the text four times over
_LONGEST_LINE = 200_000
_RETROSHEET_ID = re.compile(r"[a-z'-]{5}\d{3}(,.*)?", re.IGNORECASE)
_RETROSHEET = ["Id", "Last name", "First name", "Bats", "Throws", "Team", "Position"]


class _StrayQuote(Refusal):
    pass


def read(text: str, name: str, campaign: Campaign, *, is_list: bool) -> Grid:
    """Splits text into a grid. `is_list` says that it may be a plain list of names."""
    separator = _find_separator(text, name, campaign, is_list=is_list)
    try:
        lines = without_blanks(_split(text, separator), name)
    except _StrayQuote:
        lines = without_blanks(_split(text, separator, is_lenient=True), name)
    if not lines:
        raise Refusal(f"{name} is empty.")
    grid = grid_of(lines, campaign)
    is_guessed = not grid.has_header or grid.notes
    _, first_row = lines[0]
    if is_guessed and (name.lower().endswith(".ros") or _RETROSHEET_ID.fullmatch(first_row[0].strip())):
        separator = "\t" if "\t" in text else ","
        return _retrosheet(without_blanks(_split(text, separator), name))
    return grid


def _find_separator(text: str, name: str, campaign: Campaign, *, is_list: bool) -> str:
    """Returns the separator that gives the best header, or else the commonest."""
    scores = {separator: _header_score(text, separator, campaign) for separator in _SEPARATORS}
    best = max(scores.values())
    candidates = [separator for separator in _SEPARATORS if scores[separator] == best]
    if best > 1:
        return candidates[0]
    if best == 0:
        aligned = re.sub(r"(?<=\S)  +", "\t", text[:_LONGEST_LINE])
        if "\t" not in text and _header_score(aligned, "\t", campaign):
            raise Refusal(f"{name} has columns that are lined up with spaces. Put a tab or a comma between them.")
        if is_list:  # the comma of “Bob Smith, Jr.” separates nothing
            return "\t"
    return max(candidates, key=lambda separator: text.count(separator, 0, _LONGEST_LINE))


def _header_score(text: str, separator: str, campaign: Campaign) -> int:
    lines: list[Line] = []
    with suppress(Refusal):  # under the wrong separator, a sound file's quotes are out of place
        for number, cells in _split(text, separator, is_lenient=True):
            if "".join(cells).strip():
                lines.append((number, cells))
            if len(lines) == HEADER_WITHIN:
                break
    score, _ = find_header(lines, campaign)
    return score


def _split(text: str, separator: str, *, is_lenient: bool = False) -> Iterator[Line]:
    """Yields the rows. A lenient reading allows spaces after a closing quote, and a cell like "Lefty" Smith."""
    mark = re.escape(separator)
    spaces_after_quote = re.compile(rf'(?<=") +(?=[{mark}\r\n]|$)')
    nickname = re.compile(rf'(?:^|(?<={mark})) *("[^"{mark}\r\n]+"[^"{mark}\r\n]+)(?=[{mark}\r\n]|$)')

    def lines() -> Iterator[str]:
        for match in _LINE.finditer(text):
            if match.end() - match.start() > _LONGEST_LINE:
                raise csv.Error("limit")
            line = match[0]
            if is_lenient and '"' in line:
                line = spaces_after_quote.sub("", line)
                line = nickname.sub(lambda cell: '"' + cell[1].replace('"', '""') + '"', line)
            yield line

    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True), 1):
            yield number, cells
    except csv.Error as error:
        if "limit" in str(error):
            raise Refusal(f"Row {number + 1} is far too long: a cell can hold 20,000 characters.") from error
        raise _StrayQuote(f"Row {number + 1} cannot be read: a quotation mark is unclosed or out of place.") from error


def _retrosheet(lines: list[Line]) -> Grid:
    for number, cells in lines:
        if len(cells) < len(_RETROSHEET):
            raise Refusal(
                f"Row {number} has {len(cells)} of a Retrosheet roster's 7 fields: "
                "id, last name, first name, bats, throws, team and position."
            )
    # Retrosheet marks an unknown hand with a question mark.
    rows = [(number, ["" if cell.strip() == "?" else cell for cell in cells[1:]]) for number, cells in lines]
    return Grid(_RETROSHEET[1:], rows)
