"""Every play of the scheduled games that were not played at the table. Each sport names the type that it keeps."""

from typing import NamedTuple, TypeVar

import msgspec
from peewee import SqliteDatabase

from sideline.rules.refusal import Refusal
from sideline.rules.validation import SelfValidating
from sideline.store.errors import damaged
from sideline.store.packing import pack, unpack

V = TypeVar("V")


class Packed(NamedTuple):
    """A record as it is stored."""

    text: str


def packed(value: object) -> Packed:
    return value if isinstance(value, Packed) else Packed(pack(msgspec.json.encode(value)))


class Records:
    """A record belongs to a game's box score, and goes when that goes."""

    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def add(self, box_id: int, value: object) -> None:
        self._database.execute_sql("INSERT INTO record (box_id, packed) VALUES (?, ?)", (box_id, packed(value).text))

    def is_kept(self, fixture_id: int) -> bool:
        sql = "SELECT 1 FROM record JOIN box ON box.id = box_id WHERE fixture_id = ?"
        return bool(self._database.execute_sql(sql, (fixture_id,)).fetchall())

    def of_game(self, fixture_id: int, kind: type[V]) -> V | None:
        sql = "SELECT packed FROM record JOIN box ON box.id = box_id WHERE fixture_id = ?"
        rows = self._database.execute_sql(sql, (fixture_id,)).fetchall()
        if not rows:
            return None
        try:
            value = msgspec.json.decode(unpack(rows[0][0]), type=kind)
            if isinstance(value, SelfValidating):
                value.validate()
        except (ValueError, TypeError, RecursionError, msgspec.DecodeError, Refusal) as error:
            raise damaged("a game's plays", error) from error
        return value
