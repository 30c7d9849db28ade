"""Rows in and out as the rules' own frozen values."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter
from typing import Annotated, Any, Generic, TypeVar, cast

import msgspec
from peewee import SQL, SqliteDatabase, fn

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
from sideline.rules.season.fixtures import Box, Fixture, Line, Result
from sideline.rules.season.totals import Summary, Total
from sideline.rules.story_cards import StoryCard
from sideline.rules.suits import SuitDesign
from sideline.rules.tlachtli.court import CourtMap
from sideline.rules.wording import fold
from sideline.store import tables
from sideline.store.errors import damaged
from sideline.store.tables import BoxRow, DrawRow, FixtureRow, InjuryRow, LogRow, PlayerRow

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
_Score = Annotated[int, msgspec.Meta(ge=0, le=999)]
_MOST_CACHED = 20_000
_ROWS_IN_A_BEAT = 5000
_WRITTEN_SQL: dict[type[tables.Row], dict[str, str]] = {}  # by table and name, for every campaign that is opened


def _among(column: Any, ids: Iterable[int]) -> Any:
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
        # Keyed by the whole row, so it can never be out of date.
        self._cache: dict[tuple[object, ...], T] = {}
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
            value = self._cache.get(row)
            if value is None:
                value = self._cache[row] = self._value(names, row)
            values.append(value)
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


class Archives(Repository[Archive]):
    def of(self, season: int) -> Archive | None:
        archives = self._prepared("of", lambda: [tables.ArchiveRow.season == 0], season)
        return archives[-1] if archives else None

    def team_names(self, season: int) -> dict[int, str]:
        """Returns what every team was called in a season, without reading the names of all its players."""
        sql = "SELECT other_teams, teams FROM archive WHERE season = ? ORDER BY id DESC LIMIT 1"
        names: dict[int, str] = {}
        try:
            for text in self._database.execute_sql(sql, (season,)).fetchone() or ():
                names |= msgspec.json.decode(text, type=dict[int, str])
        except (msgspec.DecodeError, TypeError) as error:
            raise damaged("a past season's teams", error) from error
        return names


class Players(Repository[Player]):
    def of(self, team_id: int | None) -> list[Player]:
        """Returns a team's players, or everybody's. Released ones too."""
        return self.all() if team_id is None else self._prepared("of", lambda: [PlayerRow.team == 0], team_id)

    def signed_by(self, team_id: int) -> list[Player]:
        return self._prepared("signed by", lambda: [PlayerRow.team == 0, SQL("NOT released")], team_id)

    def signed(self) -> list[Player]:
        """Returns everyone on a roster, without reading the many who have left."""
        return self._where(PlayerRow.released == 0)

    def free_agents(self) -> list[Player]:
        return self._prepared("free", lambda: [PlayerRow.released == 0, PlayerRow.retired == 0], 1, 0)

    def on_injured_list(self) -> list[Player]:
        return self._prepared("on list", lambda: [PlayerRow.squad_list == "", PlayerRow.released == 0], "injured", 0)

    def teams_with_more_active(self, most: int) -> set[int]:
        sql = "SELECT team_id FROM player WHERE squad_list = 'active' AND NOT released GROUP BY 1 HAVING count(*) > ?"
        return {team_id for (team_id,) in self._database.execute_sql(sql, (most,))}

    def has_namesake(self, player: Player) -> bool:
        sql = "SELECT count(*) FROM player WHERE team_id IS ? AND name = ?"
        return bool(self._database.execute_sql(sql, (player.team_id, player.name)).fetchone()[0] > 1)

    def teams_of(self, ids: Iterable[int]) -> list[tuple[int, int]]:
        """Returns each of these players who has not been released, and their team."""
        query = PlayerRow.select(PlayerRow.id, PlayerRow.team).where(_among(PlayerRow.id, ids), PlayerRow.released == 0)
        return list(self._database.execute(query))

    def among(self, ids: Iterable[int]) -> list[Player]:
        return self._prepared("among", lambda: [_among(PlayerRow.id, ())], str(list(ids)))

    def last_id_in_format_1(self) -> int:
        """Returns the highest id that format 1 gave a player of this campaign, or 0."""
        query = tables.LegacyRow.select(fn.max(tables.LegacyRow.last_player_id))
        (last_id,) = self._database.execute(query).fetchone()
        return last_id if isinstance(last_id, int) else 0


class Injuries(Repository[Injury]):
    def of(self, team_id: int | None) -> list[Injury]:
        """Returns the injuries that happened on a team, and those of its present players. With None, everybody's."""
        if team_id is None:
            return self.all()
        (of_its_players,) = self._on_team(team_id)
        return self._where(of_its_players | (InjuryRow.team_id == team_id))

    def of_team_from(self, day: date, team_id: int) -> list[Injury]:
        """Does as `of`, without those that were over before this day."""

        def conditions() -> list[Any]:
            (of_its_players,) = self._on_team(team_id)
            return [SQL(tables.INJURY_END) >= "", of_its_players | (InjuryRow.team_id == 0)]

        found = self._prepared("of team from", conditions, day.isoformat(), team_id, team_id)
        return [injury for injury in found if not injury.ends or injury.ends >= day]

    def of_player(self, player_id: int) -> list[Injury]:
        return self._prepared("of player", lambda: [InjuryRow.player == 0], player_id)

    def since(self, day: date) -> list[Injury]:
        return self._where(InjuryRow.day >= day.isoformat())

    def from_game(self, fixture_id: int) -> list[Injury]:
        return self._prepared("from game", lambda: [InjuryRow.fixture == 0], fixture_id)

    def not_over_before(self, day: date, team_id: int | None) -> list[Injury]:
        """Returns the injuries that end on this day, or later, or have no end yet."""

        def conditions() -> list[Any]:
            ends = (column.is_null() | (column >= "") for column in (InjuryRow.healed_on, InjuryRow.back_on))
            return [SQL(tables.INJURY_END) >= "", *ends, *self._on_team(team_id)]

        text = day.isoformat()
        if team_id is None:
            return self._prepared("not over", conditions, text, text, text)
        return self._prepared("not over on team", conditions, text, text, text, team_id)

    @staticmethod
    def _on_team(team_id: int | None) -> Iterable[Any]:
        if team_id is not None:
            yield InjuryRow.player.in_(PlayerRow.select(PlayerRow.id).where(PlayerRow.team == team_id))


class Draws(Repository[Draw]):
    def on(self, day: date) -> list[Draw]:
        return self._prepared("on", lambda: [DrawRow.day == ""], day.isoformat())

    def after(self, team_id: int, day: date) -> list[Draw]:
        return self._where(DrawRow.team == team_id, DrawRow.day > day.isoformat())

    def since_shuffle(self, team: Team) -> list[Draw]:
        return self._prepared("deck", lambda: [DrawRow.team == 0, DrawRow.id > 0], team.id, team.shuffled_after)


class Fixtures(Repository[Fixture]):
    def of(self, season: int) -> list[Fixture]:
        return sorted(self._prepared("of", lambda: [FixtureRow.season == 0], season), key=attrgetter("day"))

    def playoffs_of(self, season: int) -> list[Fixture]:
        games = self._prepared("playoffs", lambda: [FixtureRow.season == 0, SQL("series IS NOT NULL")], season)
        return sorted(games, key=attrgetter("day"))

    def team_ids(self, season: int) -> set[int]:
        """Returns the teams that have a game in a season."""
        sql = "SELECT home_id FROM fixture WHERE season = ? UNION SELECT away_id FROM fixture WHERE season = ?"
        return {team_id for (team_id,) in self._database.execute_sql(sql, (season, season))}

    def count_unplayed(self, season: int) -> int:
        sql = "SELECT count(*) FROM fixture WHERE season = ? AND how = ''"
        return int(self._database.execute_sql(sql, (season,)).fetchone()[0])

    def results(self, season: int) -> list[Result]:
        """Returns the regular season's scores as bare figures, oldest first. They are quicker to read than fixtures."""
        played = "season = ? AND series IS NULL AND how != ''"
        sql = f"SELECT home_id, away_id, home_score, away_score FROM fixture WHERE {played} ORDER BY day, id"
        try:
            return msgspec.convert(
                self._database.execute_sql(sql, (season,)).fetchall(), list[tuple[int, int, _Score, _Score]]
            )
        except msgspec.ValidationError as error:
            raise damaged("a game's result", error) from error

    def highest_and_widest(self, season: int, *, without: Iterable[int]) -> tuple[int, int]:
        """Returns a season's highest score and its widest margin, leaving out some games."""
        sql = """SELECT max(max(home_score, away_score)), max(abs(home_score - away_score)) FROM fixture
            WHERE season = ? AND home_score NOTNULL AND id NOT IN (SELECT value FROM json_each(?))"""
        row = self._database.execute_sql(sql, (season, str(list(without)))).fetchone()
        try:
            highest, widest = msgspec.convert(row, tuple[_Score | None, _Score | None])
        except msgspec.ValidationError as error:
            raise damaged("a game's result", error) from error
        return highest or 0, widest or 0

    def due(self, day: date) -> list[Fixture]:
        """Returns the unplayed games of this day and earlier ones."""
        games = self._prepared("due", lambda: [SQL("home_score ISNULL"), FixtureRow.day <= ""], day.isoformat())
        return sorted(games, key=attrgetter("day"))

    def unplayed(self, fixture_id: int | None) -> Fixture | None:
        """Returns this game, unless it has been removed or settled."""
        fixture = self.find(fixture_id) if fixture_id else None
        return fixture if fixture and not fixture.is_played else None

    def any_unplayed(self) -> bool:
        return bool(self._where(FixtureRow.home_score.is_null(), newest=1))

    def played_on(self, day: date) -> list[Fixture]:
        return self._where(FixtureRow.day == day.isoformat(), FixtureRow.how != "")

    def played_since(self, day: date) -> list[Fixture]:
        return self._where(FixtureRow.day >= day.isoformat(), FixtureRow.how != "")

    def next_for(self, team_id: int) -> Fixture | None:
        return self._first("home_score IS NULL AND (home_id = ? OR away_id = ?)", "day, id", team_id, team_id)

    def last_day(self, season: int) -> date | None:
        """Returns the day of the regular season's last game."""
        last = self._first("season = ? AND series IS NULL", "day DESC", season)
        return last.day if last else None

    def _first(self, conditions: str, order: str, *parameters: object) -> Fixture | None:
        sql = f"SELECT {self._columns.sql} FROM fixture WHERE {conditions} ORDER BY {order} LIMIT 1"
        found = self._values(self._database.execute_sql(sql, parameters))
        return found[0] if found else None


class Boxes(Repository[Box]):
    def of(self, season: int | None, player_id: int | None = None) -> list[Box]:
        """Returns a season's boxes, or every season's. With a player, only those that may hold a line of theirs."""
        conditions = []
        if season is not None:
            conditions.append(BoxRow.fixture.in_(FixtureRow.select(FixtureRow.id).where(FixtureRow.season == season)))
        if player_id:
            conditions.append(SQL("lines LIKE ?", [f"%[{player_id},%"]))  # a third quicker than instr
        return self._where(*conditions)

    def ids_of(self, season: int, *, playoffs: bool) -> set[int]:
        """Returns the ids of the boxes of a regular season, or of its playoffs."""
        in_part = FixtureRow.series.is_null(not playoffs)
        query = BoxRow.select(fn.json_group_array(BoxRow.id)).join(FixtureRow)
        (ids,) = self._database.execute(query.where(FixtureRow.season == season, in_part)).fetchone()
        return msgspec.json.decode(ids, type=set[int])

    def with_starters(self, ids: Iterable[int]) -> Iterator[tuple[Box, tuple[int, ...]]]:
        """Yields these boxes, each with its game's starters. They are not cached: ten seasons would fill the memory."""
        columns = (BoxRow.id, BoxRow.fixture, BoxRow.lines, BoxRow.unknown, FixtureRow.starters)
        query = BoxRow.select(*columns).join(FixtureRow).where(_among(BoxRow.id, ids))
        for box_id, fixture_id, lines_text, unknown_text, starters_text in self._database.execute(query):
            pulse.beat()
            try:
                lines = msgspec.json.decode(lines_text, type=tuple[Line, ...])
                unknown = msgspec.json.decode(unknown_text, type=tuple[str, ...] | None)
                starters = msgspec.json.decode(starters_text, type=tuple[int, ...])
            except (msgspec.DecodeError, TypeError) as error:
                raise damaged("a game's figures", error) from error
            yield Box(fixture_id, lines, unknown, box_id), starters

    def of_fixture(self, fixture_id: int) -> Box | None:
        return next(iter(self._prepared("of fixture", lambda: [BoxRow.fixture == 0], fixture_id)), None)

    def of_game(self, fixture_id: int) -> list[Line]:
        box = self.of_fixture(fixture_id)
        return list(box.lines) if box else []

    def remove_of(self, fixture_id: int) -> None:
        self._database.execute(BoxRow.delete().where(BoxRow.fixture == fixture_id))


class Log(Repository[LogEntry]):
    def since(self, day: date, kind: str) -> list[LogEntry]:
        return self._prepared("since", lambda: [LogRow.day >= "", LogRow.kind == ""], day.isoformat(), kind)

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
        """Returns so many of the entries that pass every filter, the newest first."""
        conditions: list[Any] = []
        if day:
            conditions.append(LogRow.day == day.isoformat())
        if player_id:
            conditions.append(LogRow.player_id == player_id)
        if kinds:
            conditions.append(LogRow.kind.in_(kinds))
        if team_id:
            conditions.append((LogRow.team_id == team_id) | LogRow.team_id.is_null())
        if before_id:
            conditions.append(LogRow.id < before_id)
        conditions += [fn.instr(fn.fold(LogRow.text), word) > 0 for word in fold(words).split()]
        return self._where(*conditions, newest=most)
