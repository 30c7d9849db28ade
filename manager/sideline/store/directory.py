"""Every player and game as a few bare columns, which are far quicker to read than whole rows."""

from datetime import date
from typing import NamedTuple, TypeVar

import msgspec
from peewee import SqliteDatabase

from sideline.store.documents import decode
from sideline.store.errors import damaged

T = TypeVar("T")


class ListedPlayer(NamedTuple):
    id: int
    name: str
    number: str
    position: str
    played_by: str
    team_id: int | None
    released: int
    retired: int


class ListedGame(NamedTuple):
    id: int
    season: int
    day: date
    away_id: int
    home_id: int
    away_score: int | None
    home_score: int | None
    series: int | None


class Directory:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def players(self) -> list[ListedPlayer]:
        return self._read(f"SELECT {', '.join(ListedPlayer._fields)} FROM player", list[ListedPlayer], "a player")

    def games(self) -> list[ListedGame]:
        return self._read(f"SELECT {', '.join(ListedGame._fields)} FROM fixture", list[ListedGame], "a game")

    def past_team_names(self) -> dict[int, dict[int, str]]:
        """Returns what the teams were called, by season."""
        rows = self._database.execute_sql("SELECT season, teams FROM archive")
        return {season: decode(teams, dict[int, str], "a past season") for season, teams in rows}

    def _read(self, sql: str, kind: type[T], what: str) -> T:
        try:
            return msgspec.convert(self._database.execute_sql(sql).fetchall(), kind)
        except msgspec.ValidationError as error:
            raise damaged(what, error) from error
