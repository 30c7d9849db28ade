"""One player's games, seasons and career. Any of the sport's tables can be drawn from each row's figures."""

from itertools import groupby
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.rules.stat_tables import StatTable
from sideline.rules.statistics import Figures
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in
from sideline.services.reports.statistics import Part, added_up, appearances, tables_for


class SeasonRow(NamedTuple):
    season: int
    team_id: int | None  # None in the combined row of a season with several teams
    team: str  # as it was called then
    figures: Figures


class Career(NamedTuple):
    tables: tuple[StatTable, ...]  # those that list the player, the main one first
    rows: tuple[SeasonRow, ...]  # oldest first. A combined row comes before its teams' rows
    total: Figures


def career(store: Store, player_id: int, part: Part = "regular", *, season: int | None = None) -> Career:
    """Returns a player's figures by season and team, in every season or in only one."""
    games = appearances(store, player_id, season, part)
    games.sort(key=lambda game: game.fixture.season)
    rows = []
    for number, in_season in groupby(games, key=lambda game: game.fixture.season):
        names = team_names_in(store, number)
        by_team = added_up((game.team_id, game.figures) for game in in_season)
        if len(by_team) > 1:
            rows.append(SeasonRow(number, None, f"{len(by_team)} teams", Figures.sum(by_team.values())))
        rows += [SeasonRow(number, team_id, names[team_id], figures) for team_id, figures in by_team.items()]
    total = Figures.sum(row.figures for row in rows if row.team_id)
    return Career(tuple(tables_for(store.campaign.sport, total)), tuple(rows), total)


class GameLine(NamedTuple):
    fixture: Fixture
    team_id: int  # the team that the player played for
    opponent: str
    is_home: bool
    scored: int
    allowed: int
    figures: Figures


def game_log(store: Store, player_id: int, season: int, part: Part = "both") -> list[GameLine]:
    """Returns a player's games in a season, newest first."""
    names = team_names_in(store, season)
    games = []
    for fixture, team_id, figures in reversed(appearances(store, player_id, season, part)):
        scored, allowed, opponent_id = fixture.seen_by(team_id)
        is_home = fixture.home_id == team_id
        games.append(GameLine(fixture, team_id, names[opponent_id], is_home, scored, allowed, figures))
    return games
