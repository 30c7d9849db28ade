"""A season's games, with their teams' names."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from sideline.rules.log import LogEntry
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in
from sideline.services.league.upcoming import games_of

_LATEST = 10


class ScheduledGame(NamedTuple):
    fixture: Fixture
    away: str
    home: str

    @property
    def score(self) -> str:
        """The away team's first. It is empty until the game is played."""
        return f"{self.fixture.away_score}–{self.fixture.home_score}" if self.fixture.is_played else ""

    @property
    def in_words(self) -> str:
        fixture = self.fixture
        return f"{short_date(fixture.day)}: {self.away} {fixture.away_score}, {self.home} {fixture.home_score}"


def scheduled_games(store: Store, season: int) -> list[ScheduledGame]:
    """Returns a season's games, played or not, in order of their days."""
    names = team_names_in(store, season)
    return [
        ScheduledGame(fixture, names[fixture.away_id], names[fixture.home_id]) for fixture in games_of(store, season)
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


def latest_results(store: Store, team_id: int | None) -> list[ScheduledGame]:
    """Returns a team's last few results of this season, the newest first."""
    games = scheduled_games(store, store.campaign.season.number)
    return [game for game in reversed(games) if game.fixture.is_played and team_id in game.fixture.teams][:_LATEST]


def series_results(store: Store, season: int, series: int) -> list[ScheduledGame]:
    return [game for game in scheduled_games(store, season) if game.fixture.is_played and game.fixture.series == series]


def results_around(store: Store, entry: LogEntry) -> list[ScheduledGame]:
    """Returns the results that an entry in the log may be about: the one it settles, or its team's that day."""
    if entry.kind not in ("result", "game", "court"):
        return []
    games = []
    settled = store.fixtures.find(entry.fixture_id) if entry.fixture_id else None
    candidates = [settled] if settled else store.fixtures.played_on(entry.day)
    for fixture in candidates:
        if fixture.is_played and entry.team_id in (None, *fixture.teams):
            names = team_names_in(store, fixture.season)
            games.append(ScheduledGame(fixture, names[fixture.away_id], names[fixture.home_id]))
    return games
