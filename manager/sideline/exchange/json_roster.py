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
    titles: dict[str, int] = {"Name": 0}
    rows = []
    for number, item in enumerate(_players(text, name), 1):
        cells = {titles.setdefault(title, len(titles)): cell for title, cell in _cells(item, sport).items()}
        if len(titles) > MOST_COLUMNS:
            raise Refusal(f"{name} has more than {MOST_COLUMNS:,} different keys, which is the limit for a roster.")
        rows.append((number, [cells.get(index, "") for index in range(max(cells, default=0) + 1)]))
    return Grid(list(titles), rows)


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
    if isinstance(item, str):
        return {"Name": guard(item)}
    if not isinstance(item, dict):
        return {"Name": Fault("A player is an object with a name.")}
    known, flat = {}, dict[str, str]()
    for key, value in item.items():
        own, column = key.strip().lower().replace(" ", "_"), field_of(key)
        title = FIELDS[column][0] if column else key
        if own in _TYPES:
            try:
                known[own] = msgspec.convert(value, _TYPES[own])
                continue
            except (msgspec.ValidationError, UnicodeError) as error:
                if not column or own in ("name", "team") or isinstance(value, list | dict):
                    flat[title if column else "Name"] = Fault(f"“{key}” cannot be read: {error}.")
                    continue
        is_nested = isinstance(value, list | dict)
        flat[title] = (
            Fault("A single value is needed here.") if is_nested else "" if value is None else guard(str(value))
        )
    cells = row_of(Record(**known), sport, say_none=True)
    return {title: guard(str(cell)) for title, cell in cells.items() if cell not in (None, "")} | flat
