"""Each team's plan, and the recent games that decide who is rested. The reader names the types."""

from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from peewee import SqliteDatabase

from sideline.rules.season.fixtures import Line
from sideline.store.documents import decode, encode
from sideline.store.tables import PlanRow

V = TypeVar("V")

# These run before every auto-played game, and peewee takes longer to write a query than SQLite to run it.
_PLAN = "SELECT value FROM plan WHERE team_id = ?"
_SCHEDULED = """
    SELECT day, :team IN (home_id, away_id), starters, (SELECT lines FROM box WHERE fixture_id = fixture.id)
    FROM fixture WHERE day BETWEEN :first AND :last AND how != ''
    AND (:team IN (home_id, away_id) OR :of_everyone) ORDER BY day, id"""
_FRIENDLIES = """
    SELECT value FROM game WHERE day BETWEEN ? AND ? AND ? IN (first_id, second_id)
    AND json_extract(value, '$.fixture_id') IS NULL AND json_extract(value, '$.is_over')"""
_PLAYED_BEFORE = "SELECT count(*) FROM fixture WHERE season = ? AND day < ? AND ? IN (home_id, away_id) AND how != ''"


@lru_cache(200)  # the same few days' rows are read again and again. Keyed by their text, so never out of date
def _read(text: str, kind: Any, what: str) -> Any:
    return decode(text, kind, what)


_STARTERS = tuple[int, ...]
_LINES = tuple[Line, ...]


class RecentGame(NamedTuple):
    """A result as it is stored. It is text, so that what is worked out from it can be cached under it."""

    day_text: str
    starters_text: str
    lines_text: str | None

    def read(self) -> tuple[date, tuple[int, ...], tuple[Line, ...]]:
        """Returns the day, the starters and the lines."""
        return (
            decode(f'"{self.day_text}"', date, "schedule"),
            decode(self.starters_text, _STARTERS, "schedule"),
            decode(self.lines_text, _LINES, "box scores") if self.lines_text else (),
        )


class Plans:
    """What it returns is shared between callers, who must not alter it."""

    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def get(self, team_id: int, kind: type[V]) -> V | None:
        rows = self._database.execute_sql(_PLAN, (team_id,)).fetchall()
        return cast(V, _read(rows[0][0], cast(Any, kind), "plan")) if rows else None

    def put(self, team_id: int, value: object) -> None:
        text = encode(value)
        if not self._database.execute(PlanRow.update(value=text).where(PlanRow.team_id == team_id)).rowcount:
            self._database.execute(PlanRow.insert(team_id=team_id, value=text))

    def scheduled_games(
        self, team_id: int, first: date, last: date, *, of_everyone: bool
    ) -> list[tuple[bool, RecentGame]]:
        """Returns a team's results of these days, or the whole league's. Each comes with whether the team played."""
        wanted = {"team": team_id, "first": first.isoformat(), "last": last.isoformat(), "of_everyone": of_everyone}
        rows = self._database.execute_sql(_SCHEDULED, wanted)
        return [(is_own, RecentGame(day, starters, lines)) for day, is_own, starters, lines in rows]

    def friendlies(self, team_id: int, first: date, last: date, kind: type[V]) -> list[V]:
        rows = self._database.execute_sql(_FRIENDLIES, (first.isoformat(), last.isoformat(), team_id)).fetchall()
        return [_read(text, cast(Any, kind), "game") for (text,) in rows]

    def games_before(self, team_id: int, season: int, day: date) -> int:
        return int(self._database.execute_sql(_PLAYED_BEFORE, (season, day.isoformat(), team_id)).fetchone()[0])
