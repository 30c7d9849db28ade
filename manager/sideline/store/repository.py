"""Rows in and out as the rules' own frozen values."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import attrgetter
from typing import Any, Generic, TypeVar, cast

import msgspec
from peewee import SQL, SqliteDatabase

from sideline import pulse
from sideline.rules.campaign import Archive, Campaign, Team
from sideline.rules.careers.events import CareerEvent
from sideline.rules.healing import Draw
from sideline.rules.honours import Award, Induction, SeasonBests
from sideline.rules.injuries import Injury
from sideline.rules.log import LogEntry
from sideline.rules.moves import Move
from sideline.rules.pictures import Picture
from sideline.rules.player_extras import Note, PortraitChoice, TraitUsage
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Box, Fixture
from sideline.rules.season.totals import Summary, Total
from sideline.rules.story_cards import StoryCard
from sideline.rules.suits import SuitDesign
from sideline.rules.tlachtli.court import CourtMap
from sideline.store import tables
from sideline.store.errors import damaged

T = TypeVar(
    "T",
    Campaign,
    Archive,
    Team,
    Picture,
    Player,
    Move,
    Injury,
    Draw,
    LogEntry,
    CourtMap,
    SuitDesign,
    Fixture,
    Box,
    PortraitChoice,
    Note,
    StoryCard,
    TraitUsage,
    Total,
    Summary,
    Award,
    Induction,
    SeasonBests,
    CareerEvent,
)
_MOST_CACHED = 20_000
_ROWS_IN_A_BEAT = 5000
_WRITTEN_SQL: dict[type[tables.Row], dict[str, str]] = {}  # by table and name, for every campaign that is opened


def id_among(column: Any, ids: Iterable[int]) -> Any:
    # As one JSON value, because SQLite limits the number of parameters.
    return column.in_(SQL("(SELECT value FROM json_each(?))", [str(list(ids))]))


class Repository(Generic[T]):
    """A table whose rows are values of one kind."""

    def __init__(
        self,
        database: SqliteDatabase,
        model: type[tables.Row],
        kind: type[T],
        validate: Callable[[T], object] = lambda _: None,
    ) -> None:
        self._database = database
        self._validate: Callable[[T], object] = validate
        self._model = model
        self._kind: type[T] = kind
        self._noun = tables.table_name(model)
        # By id, so that a row's old versions are not kept. Each value is beside its row, so it is never out of date.
        self._cache: dict[int, tuple[tuple[object, ...], T]] = {}
        self._sql = _WRITTEN_SQL.setdefault(model, {})
        # As one piece of text, because peewee is slow to write a list of columns.
        self._columns = SQL(", ".join(f'"{name}"' for name in model._meta.columns))
        self._json = [name for name, field in model._meta.columns.items() if isinstance(field, tables.JsonField)]

    def all(self) -> list[T]:
        return self._prepared("all", lambda: [SQL("1")])

    def find(self, row_id: int) -> T | None:
        found = self._prepared("get", lambda: [self._model.id == 0], row_id)
        return found[0] if found else None

    def get(self, row_id: int) -> T:
        if found := self.find(row_id):
            return found
        raise Refusal(f"That {self._noun} is no longer in the campaign.")

    def add(self, value: T) -> T:
        row = self._row(value)
        if "add" not in self._sql:
            fields = [self._model._meta.columns[name] for name in row]
            self._sql["add"] = self._text(self._model.insert_many([list(row.values())], fields=fields))
        return replace(value, id=self._database.execute_sql(self._sql["add"], list(row.values())).lastrowid)

    def put(self, value: T) -> T:
        row = self._row(value)
        if "put" not in self._sql:
            cells = ", ".join(f'"{name}" = ?' for name in row)
            self._sql["put"] = f'UPDATE "{self._noun}" SET {cells} WHERE id = ?'
        parameters = list(row.values())
        parameters.append(value.id)
        self._database.execute_sql(self._sql["put"], parameters)
        return value

    def remove(self, row_id: int) -> None:
        self._database.execute(self._model.delete().where(self._model.id == row_id))

    def faults(self) -> list[str]:
        """Returns a sentence for each row that cannot be used."""
        cursor = self._database.execute(self._model.select())
        found = []
        names = [column[0] for column in cursor.description]
        for row in cursor:
            try:
                self._value(names, row)
            except Refusal as refusal:
                found.append(str(refusal))
        return found

    def _row(self, value: T) -> dict[str, Any]:
        self._validate(value)  # so that nothing is written that would be called damaged when it is read
        plain = msgspec.to_builtins(value)
        del plain["id"]
        for name in self._json:
            plain[name] = msgspec.json.encode(plain[name]).decode()
        return cast(dict[str, Any], plain)

    def _select(self) -> Any:
        return self._model.select(self._columns)

    def _where(self, *conditions: Any, newest: int | None = None) -> list[T]:
        """Returns the rows that meet every condition, oldest first, or only so many of the newest, newest first."""
        query = self._select()
        if conditions:
            query = query.where(*conditions)
        if newest:
            return self._values(self._database.execute(query.order_by(self._model.id.desc()).limit(newest)))
        return self._in_order(self._database.execute(query))

    def _prepared(self, name: str, conditions: Callable[[], list[Any]], *parameters: object) -> list[T]:
        """Does as `_where`, but keeps the SQL, which peewee takes longer to write than SQLite to run.

        The values in `conditions` are only placeholders, which `parameters` fill in order.
        """
        if name not in self._sql:
            self._sql[name] = self._text(self._select().where(*conditions()))
        return self._in_order(self._database.execute_sql(self._sql[name], parameters))

    def _in_order(self, cursor: Any) -> list[T]:
        # Sorted here, or SQLite would pass over an index in order to read the table as it lies.
        return sorted(self._values(cursor), key=attrgetter("id"))

    def _text(self, query: Any) -> str:
        return str(self._database.get_sql_context().sql(query).query()[0])

    def _values(self, cursor: Any) -> list[T]:
        names = [column[0] for column in cursor.description]
        if len(self._cache) > _MOST_CACHED:
            self._cache.clear()
        rows = cursor.fetchmany(_ROWS_IN_A_BEAT)
        while more := cursor.fetchmany(_ROWS_IN_A_BEAT):
            pulse.beat()
            rows += more
        values = []
        for row in rows:
            known = self._cache.get(row[0])
            if known is None or known[0] != row:
                known = self._cache[row[0]] = (row, self._value(names, row))
            values.append(known[1])
        return values

    def _value(self, names: list[str], row: tuple[object, ...]) -> T:
        pulse.beat()
        plain: dict[str, Any] = dict(zip(names, row, strict=True))
        try:
            for name in self._json:
                plain[name] = msgspec.json.decode(plain[name])
            # Not strict, because SQLite has no booleans.
            value = msgspec.convert(plain, self._kind, strict=False)
            self._validate(value)
        except (msgspec.DecodeError, TypeError, RecursionError, Refusal) as error:
            raise damaged(f"row {plain['id']} of its {self._noun} table", error) from error
        return value
