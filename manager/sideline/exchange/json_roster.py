"""A JSON list of players: Sideline's own export, or flat objects with a key for each column."""

import re
from typing import get_type_hints

import msgspec

from sideline.exchange.cells import guard
from sideline.exchange.columns import FIELDS, field_of
from sideline.exchange.grid import MOST_COLUMNS, MOST_ROWS, Fault, Grid, too_many_rows
from sideline.exchange.records import Record, row_of
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Sport

_TYPES = get_type_hints(Record)


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*[{\]"]|\{\s*")', text))


def read(text: str, name: str, sport: Sport) -> Grid:
    index_of_title = {"Name": 0}
    rows = []
    for number, item in enumerate(_players(text, name), 1):
        cells = {}
        for title, cell in _cells(item, sport).items():
            index = index_of_title.setdefault(title, len(index_of_title))
            cells[index] = cell
        if len(index_of_title) > MOST_COLUMNS:
            raise Refusal(f"{name} has more than {MOST_COLUMNS:,} different keys, which is the limit for a roster.")
        rows.append((number, [cells.get(index, "") for index in range(max(cells, default=0) + 1)]))
    return Grid(list(index_of_title), rows)


def _players(text: str, name: str) -> list[object]:
    refusal = f"{name} is not a JSON list of players"
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"{refusal}: {error}.") from error
    players = document
    if isinstance(document, dict) and len(document) == 1:  # the list may be an object's only value
        (players,) = document.values()
    if not isinstance(players, list):
        raise Refusal(f"{refusal}: it does not start with [.")
    if len(players) > MOST_ROWS:
        raise too_many_rows(name)
    # Only the last value of a repeated key is decoded, which could drop a whole player.
    if _count_keys(text) != _count_keys(msgspec.json.encode(document).decode()):
        raise Refusal(f"{refusal}: an object has the same key twice.")
    return players


def _count_keys(text: str) -> int:
    """Counts the colons, of which each key has one. Those inside strings survive decoding, so they cancel out."""
    return text.count(":") + text.lower().count("\\u003a")


def _cells(item: object, sport: Sport) -> dict[str, str]:
    """Returns a player's cells, by column title."""
    if isinstance(item, str):
        return {"Name": guard(item)}
    if not isinstance(item, dict):
        return {"Name": Fault("A player is an object with a name.")}
    record_fields = {}  # the keys that are as an export writes them
    other_cells: dict[str, str] = {}
    for key, value in item.items():
        field_name = key.strip().lower().replace(" ", "_")
        column = field_of(key)
        title = FIELDS[column][0] if column else key
        if field_name not in _TYPES:
            other_cells[title] = _plain_cell(value)
            continue
        try:
            record_fields[field_name] = msgspec.convert(value, _TYPES[field_name])
        except (msgspec.ValidationError, UnicodeError) as error:
            fault = Fault(f"“{key}” cannot be read: {error}.")
            if not column:
                other_cells["Name"] = fault
            elif field_name in ("name", "team") or isinstance(value, list | dict):
                other_cells[title] = fault
            else:  # it may be written as in a spreadsheet, such as "yes" for true
                other_cells[title] = _plain_cell(value)
    row = row_of(Record(**record_fields), sport, say_none=True)
    return {title: guard(str(cell)) for title, cell in row.items() if cell not in (None, "")} | other_cells


def _plain_cell(value: object) -> str:
    if isinstance(value, list | dict):
        return Fault("A single value is needed here.")
    return "" if value is None else guard(str(value))
