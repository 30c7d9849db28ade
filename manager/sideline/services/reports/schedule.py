"""A season's games, with their teams' names."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in


class ScheduledGame(NamedTuple):
    fixture: Fixture
    away: str
    home: str

    @property
    def score(self) -> str:
        """The away team's first. It is empty until the game is played."""
        return f"{self.fixture.away_score}–{self.fixture.home_score}" if self.fixture.is_played else ""


def scheduled_games(store: Store, season: int) -> list[ScheduledGame]:
    """Returns a season's games, played or not, in order of their days."""
    names = team_names_in(store, season)
    return [
        ScheduledGame(fixture, names[fixture.away_id], names[fixture.home_id]) for fixture in store.fixtures.of(season)
    ]


def games_by_day(store: Store, season: int) -> dict[date, list[ScheduledGame]]:
    by_day = defaultdict(list)
    for game in scheduled_games(store, season):
        by_day[game.fixture.day].append(game)
    return dict(by_day)


def why_no_new_game(store: Store, season: int) -> str | None:
    if len(store.teams.all()) < 2:
        return "A game needs two teams."
    if season != store.campaign.season.number:
        return "This season is over."
    return None
