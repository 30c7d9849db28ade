"""Rows in and out as the rules' own frozen values."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from peewee import SQL, SqliteDatabase, fn

from sideline.rules import validation
from sideline.rules.campaign import Campaign, Team
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.log import LogEntry
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Box, Fixture, Line, Result
from sideline.rules.tlachtli.court import CourtMap
from sideline.rules.wording import fold
from sideline.store import tables
from sideline.store.errors import damaged
from sideline.store.tables import BoxRow, DrawRow, FixtureRow, InjuryRow, LogRow, PlayerRow

T = TypeVar("T", Campaign, Team, Player, Injury, Draw, LogEntry, CourtMap, Fixture, Box)
_Score = Annotated[int, msgspec.Meta(ge=0, le=999)]
_MOST_REMEMBERED = 20_000


def _among(column: Any, ids: Iterable[int]) -> Any:
    # As one JSON value, because SQLite limits the number of parameters.
    return column.in_(SQL("(SELECT value FROM json_each(?))", [str(list(ids))]))


class Repository(Generic[T]):
    """A table whose rows are values of one kind."""

    def __init__(self, database: SqliteDatabase, model: type[tables.Row], kind: type[T]) -> None:
        self._database = database
        self._model = model
        self._kind: type[T] = kind
        self._noun = tables.table_name(model)
        # Keyed by the whole row, so it can never be out of date.
        self._read: dict[tuple[object, ...], T] = {}
        self._sql: dict[str, str] = {}
        self._json = [name for name, field in model._meta.columns.items() if isinstance(field, tables.JsonField)]

    def all(self) -> list[T]:
        return self._often("all", lambda: [SQL("1")])

    def get(self, row_id: int) -> T:
        if found := self._often("get", lambda: [self._model.id == 0], row_id):
            return found[0]
        raise Refusal(f"That {self._noun} is no longer in the campaign.")

    def add(self, value: T) -> T:
        row = self._row(value)
        if "add" not in self._sql:
            self._sql["add"] = self._text(self._model.insert_many([list(row.values())], fields=list(row)))
        return replace(value, id=self._database.execute_sql(self._sql["add"], list(row.values())).lastrowid)

    def put(self, value: T) -> T:
        self._database.execute(self._model.update(self._row(value)).where(self._model.id == value.id))
        return value

    def remove(self, row_id: int) -> None:
        self._database.execute(self._model.delete().where(self._model.id == row_id))

    def faults(self) -> list[str]:
        """A sentence for each row that cannot be used."""
        cursor, found = self._database.execute(self._model.select()), []
        names = [column[0] for column in cursor.description]
        for row in cursor:
            try:
                self._value(names, row)
            except Refusal as refusal:
                found.append(str(refusal))
        return found

    def _row(self, value: T) -> dict[Any, Any]:
        plain = msgspec.to_builtins(value)
        del plain["id"]
        for name in self._json:
            plain[name] = msgspec.json.encode(plain[name]).decode()
        return {self._model._meta.columns[name]: cell for name, cell in plain.items()}

    def _where(self, *conditions: Any, newest: int | None = None) -> list[T]:
        """The rows that meet every condition, oldest first, or only so many of the newest, newest first."""
        query = self._model.select().where(*conditions) if conditions else self._model.select()
        if newest:
            return self._values(self._database.execute(query.order_by(self._model.id.desc()).limit(newest)))
        return self._in_order(self._database.execute(query))

    def _often(self, name: str, conditions: Callable[[], list[Any]], *parameters: object) -> list[T]:
        """`_where` for a hot path. The text is kept, because peewee takes longer to write it than SQLite to run it."""
        if name not in self._sql:
            self._sql[name] = self._text(self._model.select().where(*conditions()))
        return self._in_order(self._database.execute_sql(self._sql[name], parameters))

    def _in_order(self, cursor: Any) -> list[T]:
        """Sorted here, or SQLite would pass over an index in order to read the table as it lies."""
        return sorted(self._values(cursor), key=attrgetter("id"))

    def _text(self, query: Any) -> str:
        return str(self._database.get_sql_context().sql(query).query()[0])

    def _values(self, cursor: Any) -> list[T]:
        names = [column[0] for column in cursor.description]
        if len(self._read) > _MOST_REMEMBERED:
            self._read.clear()
        return [self._read.get(row) or self._read.setdefault(row, self._value(names, row)) for row in cursor.fetchall()]

    def _value(self, names: list[str], row: tuple[object, ...]) -> T:
        plain: dict[str, Any] = dict(zip(names, row, strict=True))
        try:
            for name in self._json:
                plain[name] = msgspec.json.decode(plain[name])
            # Not strict, because SQLite has no booleans.
            validation.check(value := msgspec.convert(plain, self._kind, strict=False))
        except (msgspec.DecodeError, TypeError, RecursionError, Refusal) as error:
            raise damaged(f"row {plain['id']} of its {self._noun} table", error) from error
        return value


class Players(Repository[Player]):
    def of(self, team_id: int | None) -> list[Player]:
        """A team's players, or everybody's. Released ones too."""
        return self.all() if team_id is None else self._often("of", lambda: [PlayerRow.team == 0], team_id)

    def has_namesake(self, player: Player) -> bool:
        return len(self._where(PlayerRow.team == player.team_id, PlayerRow.name == player.name)) > 1

    def teams_of(self, ids: Iterable[int]) -> list[tuple[int, int]]:
        """Each of these players who has not been released, and their team."""
        query = PlayerRow.select(PlayerRow.id, PlayerRow.team).where(_among(PlayerRow.id, ids), PlayerRow.released == 0)
        return list(self._database.execute(query))

    def among(self, ids: Iterable[int]) -> list[Player]:
        return self._where(_among(PlayerRow.id, ids))


class Injuries(Repository[Injury]):
    def of(self, team_id: int | None) -> list[Injury]:
        return self._where(*self._on_team(team_id))

    def of_player(self, player_id: int) -> list[Injury]:
        return self._often("of player", lambda: [InjuryRow.player == 0], player_id)

    def since(self, day: date) -> list[Injury]:
        return self._where(InjuryRow.day >= day.isoformat())

    def from_game(self, fixture_id: int) -> list[Injury]:
        return self._where(InjuryRow.fixture == fixture_id)

    def not_over_before(self, day: date, team_id: int | None) -> list[Injury]:
        """The injuries that end on this day, or later, or have no end yet."""

        def conditions() -> list[Any]:
            ends = (column.is_null() | (column >= "") for column in (InjuryRow.healed_on, InjuryRow.back_on))
            return [SQL(tables.INJURY_END) >= "", *ends, *self._on_team(team_id)]

        parameters = (*[day.isoformat()] * 3, *([] if team_id is None else [team_id]))
        return self._often(f"not over {len(parameters)}", conditions, *parameters)

    @staticmethod
    def _on_team(team_id: int | None) -> Iterable[Any]:
        if team_id is not None:
            yield InjuryRow.player.in_(PlayerRow.select(PlayerRow.id).where(PlayerRow.team == team_id))


class Draws(Repository[Draw]):
    def on(self, day: date) -> list[Draw]:
        return self._often("on", lambda: [DrawRow.day == ""], day.isoformat())

    def since_shuffle(self, team: Team) -> list[Draw]:
        return self._often("deck", lambda: [DrawRow.team == 0, DrawRow.id > 0], team.id, team.shuffled_after)


class Fixtures(Repository[Fixture]):
    def of(self, season: int) -> list[Fixture]:
        return sorted(self._where(FixtureRow.season == season), key=lambda each: each.day)

    def results(self, season: int) -> list[Result]:
        """Of the regular season. Bare figures, because the start must not wait for thousands of fixtures."""
        played = "season = ? AND series IS NULL AND how != ''"
        sql = f"SELECT home_id, away_id, home_score, away_score FROM fixture WHERE {played}"
        try:
            return msgspec.convert(
                self._database.execute_sql(sql, (season,)).fetchall(), list[tuple[int, int, _Score, _Score]]
            )
        except msgspec.ValidationError as error:
            raise damaged("a game's result", error) from error

    def due(self, day: date) -> list[Fixture]:
        """Unplayed, on this day or before it."""
        return sorted(
            self._where(FixtureRow.home_score.is_null(), FixtureRow.day <= day.isoformat()), key=lambda each: each.day
        )

    def unplayed(self, fixture_id: int | None) -> Fixture | None:
        """This game, unless it has been removed or settled."""
        return next(iter(self._where(FixtureRow.id == fixture_id, FixtureRow.home_score.is_null())), None)

    def any_unplayed(self) -> bool:
        return bool(self._where(FixtureRow.home_score.is_null(), newest=1))

    def played_since(self, day: date) -> list[Fixture]:
        return self._where(FixtureRow.day >= day.isoformat(), FixtureRow.how != "")

    def next_for(self, team_id: int) -> Fixture | None:
        plays = (FixtureRow.home == team_id) | (FixtureRow.away == team_id)
        query = (
            FixtureRow.select().where(FixtureRow.home_score.is_null(), plays).order_by(FixtureRow.day, FixtureRow.id)
        )
        return next(iter(self._values(self._database.execute(query.limit(1)))), None)

    def last_day(self, season: int) -> date | None:
        """Of the regular season."""
        query = FixtureRow.select().where(FixtureRow.season == season, FixtureRow.series.is_null())
        last = self._values(self._database.execute(query.order_by(FixtureRow.day.desc()).limit(1)))
        return last[0].day if last else None


class Boxes(Repository[Box]):
    def of(self, season: int | None, player_id: int | None = None) -> list[Box]:
        """A season's, or every season's. With a player, only those that may hold a line of theirs."""
        conditions = [BoxRow.fixture.in_(FixtureRow.select(FixtureRow.id).where(FixtureRow.season == season))]
        mention = [fn.instr(BoxRow.lines, f"[{player_id},") > 0] if player_id else []
        return self._where(*conditions * (season is not None), *mention)

    def ids_of(self, season: int) -> set[int]:
        query = BoxRow.select(BoxRow.id).join(FixtureRow).where(FixtureRow.season == season)
        return {row[0] for row in self._database.execute(query)}

    def lines_of(self, ids: Iterable[int]) -> Iterator[Line]:
        """Not remembered, as other rows are: ten seasons of them would fill the memory."""
        for (text,) in self._database.execute(BoxRow.select(BoxRow.lines).where(_among(BoxRow.id, ids))):
            try:
                yield from msgspec.json.decode(text, type=list[Line])
            except (msgspec.DecodeError, TypeError) as error:
                raise damaged("a game's figures", error) from error

    def of_game(self, fixture_id: int) -> list[Line]:
        return [line for box in self._where(BoxRow.fixture == fixture_id) for line in box.lines]

    def remove_of(self, fixture_id: int) -> None:
        self._database.execute(BoxRow.delete().where(BoxRow.fixture == fixture_id))


class Log(Repository[LogEntry]):
    def newest(
        self,
        most: int,
        *,
        before_id: int | None = None,
        day: date | None = None,
        kinds: Sequence[str] = (),
        team_id: int | None = None,
        player_id: int | None = None,
        words: str = "",
    ) -> list[LogEntry]:
        wanted = {LogRow.day: day and day.isoformat(), LogRow.player_id: player_id}
        conditions: list[Any] = [column == value for column, value in wanted.items() if value]
        if kinds:
            conditions.append(LogRow.kind.in_(kinds))
        if team_id:
            conditions.append((LogRow.team_id == team_id) | LogRow.team_id.is_null())
        if before_id:
            conditions.append(LogRow.id < before_id)
        conditions += [fn.instr(fn.fold(LogRow.text), word) > 0 for word in fold(words).split()]
        return self._where(*conditions, newest=most)
