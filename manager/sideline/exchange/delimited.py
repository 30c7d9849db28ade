"""Rows of text with a separator: CSV, TSV, pasted cells, a list of names, and Retrosheet's rosters."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from sideline.exchange.grid import HEADER_WITHIN, Grid, Line, filled, find_header, grid_of
from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal

_SEPARATORS = "\t,;|"
_LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")  # not StringIO, which would hold the text four times over
_LONGEST_LINE = 200_000
_RETROSHEET = ["Id", "Last name", "First name", "Bats", "Throws", "Team", "Position"]


class _StrayQuote(Refusal):
    pass


def read(text: str, name: str, campaign: Campaign, *, is_list: bool) -> Grid:
    scores = {each: find_header(_first_lines(text, each), campaign)[0] for each in _SEPARATORS}
    if not max(scores.values()):
        aligned = re.sub(r"(?<=\S)  +", "\t", text[:_LONGEST_LINE])
        if "\t" not in text and find_header(_first_lines(aligned, "\t"), campaign)[0]:
            raise Refusal(f"{name} has columns that are lined up with spaces. Put a tab or a comma between them.")
        # In a plain list, the comma of “Bob Smith, Jr.” separates nothing.
        counted = "\t" if is_list else _SEPARATORS
        scores = {each: text.count(each, 0, _LONGEST_LINE) for each in counted}
    elif max(scores.values()) == 1:
        scores = {each: score and 1 + text.count(each, 0, _LONGEST_LINE) for each, score in scores.items()}
    separator = max(scores, key=scores.__getitem__)
    try:
        lines = filled(_split(text, separator), name)
    except _StrayQuote:
        lines = filled(_split(text, separator, is_lenient=True), name)
    if not lines:
        raise Refusal(f"{name} is empty.")
    grid = grid_of(lines, campaign)
    if not grid.has_header or grid.notes:
        first = lines[0][1][0].strip()
        if name.lower().endswith(".ros") or re.fullmatch(r"[a-z'-]{5}\d{3}(,.*)?", first, re.IGNORECASE):
            return _retrosheet(filled(_split(text, "\t" if "\t" in text else ","), name))
    return grid


def _first_lines(text: str, separator: str) -> list[Line]:
    lines: list[Line] = []
    with suppress(Refusal):  # under the wrong separator, a sound file's quotes are out of place
        for line in islice(
            (each for each in _split(text, separator, is_lenient=True) if "".join(each[1]).strip()), HEADER_WITHIN
        ):
            lines.append(line)
    return lines


def _split(text: str, separator: str, *, is_lenient: bool = False) -> Iterator[Line]:
    """A lenient reading allows spaces after a closing quote, and a cell that only starts with one: "Lefty" Smith."""
    mark = re.escape(separator)
    spaced = re.compile(rf'(?<=") +(?=[{mark}\r\n]|$)')
    nickname = re.compile(rf'(?:^|(?<={mark})) *("[^"{mark}\r\n]+"[^"{mark}\r\n]+)(?=[{mark}\r\n]|$)')

    def lines() -> Iterator[str]:
        for found in _LINE.finditer(text):
            if found.end() - found.start() > _LONGEST_LINE:
                raise csv.Error("limit")
            if is_lenient and '"' in found[0]:
                yield nickname.sub(lambda cell: '"' + cell[1].replace('"', '""') + '"', spaced.sub("", found[0]))
            else:
                yield found[0]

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
