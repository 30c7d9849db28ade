"""Values that are kept whole, as JSON. The reader names the type, so that a start need not import it."""

from datetime import date
from typing import Any, NamedTuple, TypeVar

import msgspec
from peewee import Ordering, SqliteDatabase, fn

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


class _State(NamedTuple):
    """What is read from a game's JSON without decoding it all. A sport's game may lack any of it."""

    is_over: bool | None
    fixture_id: int | None
    entered_teams: list[int] | None
    is_set_aside: bool | None


class Unfinished(NamedTuple):
    row_id: int
    team_ids: frozenset[int]
    fixture_id: int | None  # the scheduled game that it was started as
    is_set_aside: bool


class Games:
    """Every game, in the order begun. Only the last, and any that are marked open, can be unfinished."""

    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
        # Asked before every auto-played game, so it is written once.
        facts = fn.json_extract(GameRow.value, "$.is_over", "$.fixture_id", "$.entered_teams", "$.is_set_aside")
        query = GameRow.select(GameRow.id, GameRow.first_id, GameRow.second_id, facts)
        query = query.where(self._is_last() | (GameRow.is_open == 1))
        self._states, self._states_parameters = database.get_sql_context().sql(query).query()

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

    def friendly_ids(self, first: date, last: date) -> list[int]:
        """Returns the rows of the finished games of these days that were never on the schedule, the oldest first."""
        query = GameRow.select(GameRow.id).where(
            GameRow.day.between(first.isoformat(), last.isoformat()),
            fn.json_extract(GameRow.value, "$.fixture_id").is_null(),
            fn.json_extract(GameRow.value, "$.is_over") == 1,
        )
        return sorted(row_id for (row_id,) in self._database.execute(query))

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

    def put(self, row_id: int, value: object, *, is_open: bool = False) -> None:
        """An open game stays among the unfinished ones when a later game begins."""
        update = GameRow.update(value=encode(value), is_open=is_open)
        self._database.execute(update.where(GameRow.id == row_id))

    def put_ending(self, row_id: int, day: date, champion_id: int | None) -> None:
        """Dates a game by the day that it ended, and records who won it alone, if anybody did."""
        update = GameRow.update(champion_id=champion_id, day=day.isoformat())
        self._database.execute(update.where(GameRow.id == row_id))

    def add(self, value: object, day: date, first_id: int, second_id: int) -> None:
        text = encode(value)
        self._database.execute(GameRow.insert(day=day.isoformat(), first_id=first_id, second_id=second_id, value=text))

    def remove(self, row_id: int) -> None:
        self._database.execute(GameRow.delete().where(GameRow.id == row_id))

    def put_last(self, value: object) -> None:
        self._database.execute(GameRow.update(value=encode(value)).where(self._is_last()))

    def remove_last(self) -> None:
        self._database.execute(GameRow.delete().where(self._is_last()))

    def add_frame(self, row_id: int, value: object) -> None:
        """Adds a step to a game's replay."""
        self._database.execute(FrameRow.insert(game=row_id, value=encode(value)))

    def frames(self, row_id: int, kind: type[V]) -> list[V]:
        query = FrameRow.select(FrameRow.value).where(FrameRow.game == row_id).order_by(FrameRow.id)
        return [decode(text, kind, "replay") for (text,) in self._database.execute(query).fetchall()]

    def last_frame(self, row_id: int, kind: type[V]) -> V | None:
        query = FrameRow.select(FrameRow.value).where(FrameRow.game == row_id).order_by(FrameRow.id.desc()).limit(1)
        rows = self._database.execute(query).fetchall()
        return decode(rows[0][0], kind, "replay") if rows else None

    def ids_by_last_frame(self) -> list[int]:
        """Returns the id of every game's row, with the one that moved last first."""
        last_frame = FrameRow.select(fn.max(FrameRow.id)).where(FrameRow.game == GameRow.id)
        query = GameRow.select(GameRow.id).order_by(Ordering(last_frame, "DESC"))
        return [row_id for (row_id,) in self._database.execute(query)]

    def unfinished(self) -> list[Unfinished]:
        """Returns the games that are not over, the oldest first."""
        found = []
        rows = self._database.execute_sql(self._states, self._states_parameters).fetchall()
        for row_id, first_id, second_id, facts in sorted(rows):
            state = decode(facts, _State, "game")
            if not state.is_over:
                team_ids = frozenset({first_id, second_id, *(state.entered_teams or ())})
                found.append(Unfinished(row_id, team_ids, state.fixture_id, bool(state.is_set_aside)))
        return found

    def is_unfinished(self, team_id: int | None = None) -> bool:
        """Says whether a game is not over: any game, or one that this team is in."""
        return any(team_id is None or team_id in game.team_ids for game in self.unfinished())

    def holds_up(self, team_id: int | None = None) -> bool:
        """Says whether the league, or one team, must wait for a game. A friendly that is set aside holds up nobody."""
        holding = [game for game in self.unfinished() if game.fixture_id or not game.is_set_aside]
        return any(team_id is None or team_id in game.team_ids for game in holding)

    def fixtures_in_progress(self) -> set[int]:
        """Returns the ids of the scheduled games that unfinished games were started as."""
        return {game.fixture_id for game in self.unfinished() if game.fixture_id}

    def days_won_by(self, player_id: int) -> list[date]:
        """Returns the day of each game that this player won alone."""
        query = GameRow.select(GameRow.day).where(GameRow.champion_id == player_id).order_by(GameRow.id)
        return [decode(f'"{day}"', date, "game") for (day,) in self._database.execute(query)]

    def champion_ids(self) -> set[int]:
        query = GameRow.select(GameRow.champion_id).where(GameRow.champion_id > 0)
        return {player_id for (player_id,) in self._database.execute(query)}

    @staticmethod
    def _is_last() -> Any:
        games = GameRow.alias()
        return GameRow.id == games.select(fn.max(games.id))
