"""Values that are kept whole, as JSON. The reader names the type, so that a start need not import it."""

from datetime import date
from typing import Any, TypeVar

import msgspec
from peewee import SqliteDatabase, fn

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.validation import SelfValidating
from sideline.store.errors import damaged
from sideline.store.tables import BoardRow, FrameRow, GameRow, RollRow, TallyRow, table_name

V = TypeVar("V")


def decode(text: str, kind: type[V], what: str) -> V:
    try:
        value = msgspec.json.decode(text, type=kind)
        if isinstance(value, SelfValidating):
            value.validate()
    except (msgspec.DecodeError, TypeError, RecursionError, Refusal) as error:
        raise damaged(f"its {what}", error) from error
    return value


def encode(value: object) -> str:
    """Returns a value's JSON, and refuses one that could not be read back."""
    if isinstance(value, SelfValidating):
        value.validate()
    return msgspec.json.encode(value).decode()


class Slot:
    """A table that holds at most one value."""

    def __init__(self, database: SqliteDatabase, model: type[BoardRow | RollRow | TallyRow]) -> None:
        self._database = database
        self._model = model

    def get(self, kind: type[V]) -> V | None:
        rows = self._database.execute(self._model.select(self._model.value)).fetchall()
        return decode(rows[0][0], kind, table_name(self._model)) if rows else None

    def put(self, value: object) -> None:
        if value is None:
            self._database.execute(self._model.delete())
            return
        text = encode(value)
        if not self._database.execute(self._model.update(value=text)).rowcount:
            self._database.execute(self._model.insert(value=text))


class Games:
    """Every game, in the order played. Only the last can be unfinished."""

    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
        # Asked before every auto-played game, so it is written once.
        state = GameRow.select(fn.json_extract(GameRow.value, "$.is_over"), GameRow.first_id, GameRow.second_id)
        self._last_state, self._last_state_parameters = (
            database.get_sql_context().sql(state.where(self._is_last())).query()
        )

    def newest(self, kind: type[V], most: int = 1, *, team_id: int | None = None) -> list[V]:
        return list(self.newest_by_id(kind, most, team_id=team_id).values())

    def newest_by_id(self, kind: type[V], most: int, *, team_id: int | None = None) -> dict[int, V]:
        query: Any = GameRow.select(GameRow.id, GameRow.value).order_by(GameRow.id.desc()).limit(most)
        if team_id is not None:
            query = query.where((GameRow.first_id == team_id) | (GameRow.second_id == team_id))
        return {row_id: decode(text, kind, "game") for row_id, text in self._database.execute(query).fetchall()}

    def all(self, kind: type[V]) -> list[V]:
        """Returns every game, the oldest first."""
        query = GameRow.select(GameRow.value).order_by(GameRow.id)
        return [decode(text, kind, "game") for (text,) in self._database.execute(query).fetchall()]

    def ids(self) -> list[int]:
        """Returns the id of every game's row, the oldest first."""
        return [row_id for (row_id,) in self._database.execute(GameRow.select(GameRow.id).order_by(GameRow.id))]

    def get(self, row_id: int, kind: type[V]) -> V | None:
        rows = self._database.execute(GameRow.select(GameRow.value).where(GameRow.id == row_id)).fetchall()
        return decode(rows[0][0], kind, "game") if rows else None

    def id_for(self, fixture: Fixture) -> int | None:
        """Returns the row of the newest game that was started as this scheduled one."""
        query = GameRow.select(fn.max(GameRow.id)).where(
            GameRow.first_id.in_(fixture.teams),
            GameRow.second_id.in_(fixture.teams),
            fn.json_extract(GameRow.value, "$.fixture_id") == fixture.id,
        )
        row_id: int | None = self._database.execute(query).fetchall()[0][0]
        return row_id

    def put(self, row_id: int, value: object) -> None:
        self._database.execute(GameRow.update(value=encode(value)).where(GameRow.id == row_id))

    def add(self, value: object, day: date, first_id: int, second_id: int) -> None:
        text = encode(value)
        self._database.execute(GameRow.insert(day=day.isoformat(), first_id=first_id, second_id=second_id, value=text))

    def put_last(self, value: object) -> None:
        self._database.execute(GameRow.update(value=encode(value)).where(self._is_last()))

    def remove_last(self) -> None:
        self._database.execute(GameRow.delete().where(self._is_last()))

    def add_frame(self, value: object) -> None:
        """Adds a step to the last game's replay."""
        self._database.execute(FrameRow.insert(game=self._id(), value=encode(value)))

    def frames(self, kind: type[V], back: int = 0) -> list[V]:
        """Returns the steps of the last game, or of the one so many before it."""
        query = FrameRow.select(FrameRow.value).where(FrameRow.game == self._id(back)).order_by(FrameRow.id)
        return [decode(text, kind, "replay") for (text,) in self._database.execute(query).fetchall()]

    def last_frame(self, kind: type[V]) -> V | None:
        query = FrameRow.select(FrameRow.value).where(FrameRow.game == self._id()).order_by(FrameRow.id.desc()).limit(1)
        rows = self._database.execute(query).fetchall()
        return decode(rows[0][0], kind, "replay") if rows else None

    def is_unfinished(self, team_id: int | None = None) -> bool:
        """Says whether a game is not over: any game, or one that this team is in."""
        rows = self._database.execute_sql(self._last_state, self._last_state_parameters).fetchall()
        return any(not is_over and team_id in (None, *teams) for is_over, *teams in rows)

    def fixture_in_progress(self) -> int | None:
        """Returns the id of the scheduled game that the unfinished game was started as, if there is one."""
        is_over = fn.json_extract(GameRow.value, "$.is_over")
        query = GameRow.select(fn.json_extract(GameRow.value, "$.fixture_id")).where(self._is_last(), is_over == 0)
        rows = self._database.execute(query).fetchall()
        return rows[0][0] if rows else None

    def _is_last(self) -> Any:
        return GameRow.id == self._id()

    @staticmethod
    def _id(back: int = 0) -> Any:
        games = GameRow.alias()
        return games.select(games.id).order_by(games.id.desc()).limit(1).offset(back)
