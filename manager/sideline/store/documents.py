"""Values that are kept whole, as JSON. The reader names the type, so that a start need not import it."""

from datetime import date
from typing import Any, TypeVar

import msgspec
from peewee import SqliteDatabase

from sideline.store.shelves import damaged
from sideline.store.tables import BoardRow, GameRow, RollRow, TallyRow, table_name

V = TypeVar("V")


def _decode(text: str, kind: type[V], what: str) -> V:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, TypeError) as error:
        raise damaged(f"its {what}", error) from error


class Slot:
    """A table that holds at most one value."""

    def __init__(self, database: SqliteDatabase, model: type[BoardRow | RollRow | TallyRow]) -> None:
        self._database, self._model = database, model

    def get(self, kind: type[V]) -> V | None:
        rows = self._database.execute(self._model.select(self._model.value)).fetchall()
        return _decode(rows[0][0], kind, table_name(self._model)) if rows else None

    def put(self, value: object) -> None:
        if value is None:
            self._database.execute(self._model.delete())
            return
        text = msgspec.json.encode(value).decode()
        if not self._database.execute(self._model.update(value=text)).rowcount:
            self._database.execute(self._model.insert(value=text))


class Games:
    """Every game, in the order played. Only the last can be unfinished."""

    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def newest(self, kind: type[V], most: int = 1, *, team_id: int | None = None) -> list[V]:
        query: Any = GameRow.select(GameRow.value).order_by(GameRow.id.desc()).limit(most)
        if team_id is not None:
            query = query.where((GameRow.first_id == team_id) | (GameRow.second_id == team_id))
        return [_decode(text, kind, "game") for (text,) in self._database.execute(query).fetchall()]

    def add(self, value: object, day: date, first_id: int, second_id: int) -> None:
        text = msgspec.json.encode(value).decode()
        self._database.execute(GameRow.insert(day=day.isoformat(), first_id=first_id, second_id=second_id, value=text))

    def put_last(self, value: object) -> None:
        self._database.execute(GameRow.update(value=msgspec.json.encode(value).decode()).where(self._is_last()))

    def remove_last(self) -> None:
        self._database.execute(GameRow.delete().where(self._is_last()))

    @staticmethod
    def _is_last() -> Any:
        return GameRow.id.in_(GameRow.select(GameRow.id).order_by(GameRow.id.desc()).limit(1))
