"""A JSON list of players: Sideline's own export, or flat objects with a key for each column."""

import json
import re
from collections.abc import Iterator
from typing import get_type_hints

import msgspec

from sideline.exchange.cells import guard
from sideline.exchange.columns import FIELDS, field_of
from sideline.exchange.grid import MOST_COLUMNS, MOST_ROWS, Fault, Grid, too_many_rows
from sideline.exchange.records import Record, row_of
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Sport

_TYPES = get_type_hints(Record)
_OPENING = re.compile(r'\s*(\{\s*"[^"]*"\s*:\s*)?\[\s*')  # the list may be an object's only value
_BETWEEN = re.compile(r"\s*,\s*")
_CLOSING = re.compile(r"\s*\]\s*\}?\s*\Z")


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*[{\]"]|\{\s*")', text))


def read(text: str, name: str, sport: Sport) -> Grid:
    for number, _ in enumerate(_items(text, name)):  # first, so that a list past the limit is never held
        if number == MOST_ROWS:
            raise too_many_rows(name)
    titles: dict[str, int] = {"Name": 0}
    rows = []
    for number, item in enumerate(_items(text, name), 1):
        cells = {titles.setdefault(title, len(titles)): cell for title, cell in _cells(item, sport).items()}
        if len(titles) > MOST_COLUMNS:
            raise Refusal(f"{name} has more than {MOST_COLUMNS:,} different keys, which is the limit for a roster.")
        rows.append((number, [cells.get(index, "") for index in range(max(cells, default=0) + 1)]))
    return Grid(list(titles), rows)


def _items(text: str, name: str) -> Iterator[object]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    try:
        if not (found := _OPENING.match(text)):
            raise ValueError("it does not start with [")
        at = found.end()
        while not _CLOSING.match(text, at):
            item, at = decoder.raw_decode(text, at)
            yield item
            if found := _BETWEEN.match(text, at):
                at = found.end()
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{name} is not a JSON list of players: {error}.") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"the key “{next(key for key in found if keys.count(key) > 1)[:60]}” is there twice")
    return found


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
