"""One player's games, seasons and career."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in
from sideline.services.reports.statistics import appearances


class Total(NamedTuple):
    title: str  # "Career", "Season 2" or "Season 2 playoffs"
    team: str  # empty for a career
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
    """Returns a player's games in a season, and a total for each team, with the playoffs apart.

    With the career, every season has its totals.
    """
    played = appearances(store, player_id, None if with_career else season)
    names = {number: team_names_in(store, number) for number in {game.fixture.season for game in played}}
    careers: dict[bool, Counter[str]] = defaultdict(Counter)  # by whether it is the playoffs'
    totals: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # by title and team
    games = []
    for fixture, team_id, figures in reversed(played):
        team_names = names[fixture.season]
        if with_career:
            careers[fixture.is_playoff].update(figures)
        title = f"Season {fixture.season} playoffs" if fixture.is_playoff else f"Season {fixture.season}"
        totals[title, team_names[team_id]].update(figures)
        if fixture.season == season:
            scored, allowed, opponent_id = fixture.seen_by(team_id)
            is_home = fixture.home_id == team_id
            opponent = team_names[opponent_id]
            games.append(GameLine(fixture, team_id, opponent, is_home, scored, allowed, MappingProxyType(figures)))
    rows = [
        Total("Career playoffs" if is_playoffs else "Career", "", MappingProxyType(careers[is_playoffs]))
        for is_playoffs in sorted(careers)
    ]
    rows += [Total(title, team, MappingProxyType(figures)) for (title, team), figures in totals.items()]
    return PlayerHistory(tuple(rows), tuple(games))
