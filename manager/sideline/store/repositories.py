"""The named queries of the main tables."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from operator import attrgetter
from typing import Annotated, Any

import msgspec
from peewee import SQL, fn

from sideline import pulse
from sideline.rules.campaign import Archive, Team
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.log import LogEntry
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Box, Fixture, Line, Result
from sideline.rules.wording import fold
from sideline.store import tables
from sideline.store.errors import damaged
from sideline.store.repository import Repository, id_among
from sideline.store.tables import BoxRow, DrawRow, FixtureRow, InjuryRow, LogRow, PlayerRow

_Score = Annotated[int, msgspec.Meta(ge=0, le=999)]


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
        query = PlayerRow.select(PlayerRow.id, PlayerRow.team).where(
            id_among(PlayerRow.id, ids), PlayerRow.released == 0
        )
        return list(self._database.execute(query))

    def among(self, ids: Iterable[int]) -> list[Player]:
        return self._prepared("among", lambda: [id_among(PlayerRow.id, ())], str(list(ids)))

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

    def last_played_day(self, season: int) -> date | None:
        """Returns the day of a season's latest result, in the playoffs too."""
        last = self._first("season = ? AND how != ''", "day DESC", season)
        return last.day if last else None

    def _first(self, conditions: str, order: str, *parameters: object) -> Fixture | None:
        sql = f"SELECT {self._columns.sql} FROM fixture WHERE {conditions} ORDER BY {order} LIMIT 1"
        found = self._values(self._database.execute_sql(sql, parameters))
        return found[0] if found else None


class Boxes(Repository[Box]):
    def of(self, season: int | None, player_id: int | None = None) -> list[Box]:
        """Returns a season's boxes, or every season's. With a player, only those that may hold a line of theirs."""
        conditions: list[Any] = []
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
        query = BoxRow.select(*columns).join(FixtureRow).where(id_among(BoxRow.id, ids))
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
