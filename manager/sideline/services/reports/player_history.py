"""One player's games, seasons and career."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league.sheets import team_names
from sideline.services.reports.statistics import appearances


class Total(NamedTuple):
    title: str  # "Career", or "Season 2"
    figures: Mapping[str, int]


class GameLine(NamedTuple):
    fixture: Fixture
    team_id: int  # the team that the player played for
    opponent: str
    is_home: bool
    scored: int
    allowed: int
    figures: Mapping[str, int]


class PlayerHistory(NamedTuple):
    totals: tuple[Total, ...]  # the career, and then the seasons, newest first
    games: tuple[GameLine, ...]  # newest first


def player_history(store: Store, player_id: int, season: int, *, with_career: bool = False) -> PlayerHistory:
    """Returns a player's games in a season and their total. With the career, every season has a total."""
    names = team_names(store)
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    games = []
    for fixture, team_id, figures in reversed(appearances(store, player_id, None if with_career else season)):
        if with_career:
            totals["Career"].update(figures)
        totals[f"Season {fixture.season}"].update(figures)
        if fixture.season == season:
            scored, allowed, opponent_id = fixture.seen_by(team_id)
            is_home = fixture.home_id == team_id
            games.append(
                GameLine(fixture, team_id, names[opponent_id], is_home, scored, allowed, MappingProxyType(figures))
            )
    total_rows = tuple(Total(title, MappingProxyType(figures)) for title, figures in totals.items())
    return PlayerHistory(total_rows, tuple(games))
