"""The news desk: what every part of one recap needs to know, read once."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NamedTuple

from sideline.rules.log import LogEntry, LogKind
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.statistics import GAMES, Figures
from sideline.rules.wording import WEEKDAYS, listed, long_date, short_date
from sideline.services.engine.command import Store
from sideline.services.league import archives
from sideline.services.league.results import at_the_table
from sideline.services.reports.links import Link
from sideline.services.reports.recap.items import NewsItem, Section
from sideline.services.reports.recap.scopes import Scope
from sideline.services.reports.statistics import Stint, figures_in
from sideline.services.sports.news import Friendly, Phrasebook, sentence, spelled
from sideline.services.sports.registry import plugin_for

_MOST_FOLLOWED = 4  # with more teams than this at the table, none is singled out
_MOST_LINES = 100_000  # of the log, in one day


class Played(NamedTuple):
    """A finished game, on the schedule or off it. Each pair has the visitors first."""

    source: Fixture | Friendly
    day: date
    season: int
    team_ids: tuple[int, ...]
    teams: tuple[str, str]
    scores: tuple[int, int]

    @property
    def fixture(self) -> Fixture | None:
        return self.source if isinstance(self.source, Fixture) else None

    @property
    def fixture_id(self) -> int:
        return self.fixture.id if self.fixture else 0

    @property
    def verdict(self) -> str:
        return self.source.verdict if isinstance(self.source, Friendly) else ""

    @property
    def is_at_table(self) -> bool:
        return self.fixture is None or self.fixture.how == "played"

    @property
    def is_playoff(self) -> bool:
        return self.fixture is not None and self.fixture.is_playoff

    @property
    def margin(self) -> int:
        return abs(self.scores[0] - self.scores[1])

    @property
    def winner(self) -> int:
        """The winning side, or after a draw the visitors."""
        return int(self.scores[1] > self.scores[0])

    @property
    def score(self) -> str:
        return f"{max(self.scores)}–{min(self.scores)}"

    def lead_of(self, team_id: int) -> int:
        side = self.team_ids.index(team_id)
        return self.scores[side] - self.scores[1 - side]

    def links(self, score: str = "") -> list[Link]:
        """Returns the links to its teams, and to the game from its score as that is written."""
        if self.verdict:
            return []
        links = [Link("team", team_id, name) for team_id, name in zip(self.team_ids, self.teams, strict=True)]
        if self.fixture:
            links.append(Link("game", self.fixture.id, score or self.score))
        return links


class Desk:
    def __init__(self, store: Store, scope: Scope, team_id: int | None, reader_id: int | None = None) -> None:
        self.store = store
        self.scope = scope
        self.team_id = team_id
        self._reader_id = team_id or reader_id
        self.campaign = store.campaign
        self.sport = self.campaign.sport
        self.words = Phrasebook(f"{self.campaign.name} {scope} {team_id}")
        self.season = self.campaign.season_on(scope.last)
        if scope.fixture_id:
            self.season = self.campaign.seasons[store.fixtures.get(scope.fixture_id).season - 1]
        self.teams = archives.team_names_in(store, self.season.number)

    @cached_property
    def followed(self) -> list[int]:
        """The teams that its readers care about."""
        if self._reader_id:
            return [self._reader_id]
        if self.scope.is_one_game:
            return [team_id for team_id in dict.fromkeys(self.games[0].team_ids) if team_id in self.teams]
        at_table = [team.id for team in self.store.teams.all() if team.at_table]
        return at_table if len(at_table) <= _MOST_FOLLOWED else []

    def covers(self, *team_ids: int | None) -> bool:
        """Says whether news of these teams belongs in it at all."""
        return not self.team_id or self.team_id in team_ids

    def follows(self, *team_ids: int | None) -> bool:
        return any(team_id in self.followed for team_id in team_ids)

    @cached_property
    def games(self) -> list[Played]:
        """The games that it covers, the oldest first."""
        scope = self.scope
        if scope.is_one_game:
            games = (
                [self._scheduled(self.store.fixtures.get(scope.fixture_id))] if scope.fixture_id else self._friendlies()
            )
            if not games:
                raise Refusal("That game is no longer in the campaign.")
            return games
        games = [*map(self._scheduled, self._fixtures()), *self._friendlies()]
        return sorted((game for game in games if self.covers(*game.team_ids)), key=lambda game: game.day)

    @cached_property
    def under_way(self) -> dict[int, Fixture]:
        """The scheduled games that were left unfinished at the table, each by its row among the table's games."""
        if self.scope.is_one_game or self.scope.last != self.campaign.today:
            return {}
        return {row_id: game for row_id, game in at_the_table(self.store).items() if self.covers(*game.teams)}

    @property
    def leads_with_unfinished(self) -> bool:
        """An evening is about its unfinished game, unless the table also finished one today."""
        has_finished_one = any(game.is_at_table and game.day == self.campaign.today for game in self.games)
        return bool(self.scope.after_log_id and self.under_way) and not has_finished_one

    def _fixtures(self) -> list[Fixture]:
        scope = self.scope
        played = [fixture for fixture in self.store.fixtures.played_since(scope.first) if fixture.day <= scope.last]
        if not scope.after_log_id:
            return played
        lines = self.store.log.since(scope.first, "result")
        tonight = {line.fixture_id for line in lines if line.fixture_id and line.id > scope.after_log_id}
        earlier = {line.fixture_id for line in lines} - tonight
        # A typed game keeps the day that it was due, which may be long before the evening when it was typed.
        settled = filter(None, map(self.store.fixtures.find, sorted(tonight)))
        typed_late = [fixture for fixture in settled if fixture.how == "typed" and fixture.day < scope.first]
        return typed_late + [fixture for fixture in played if fixture.id not in earlier]

    def _scheduled(self, fixture: Fixture) -> Played:
        names = (
            self.teams if fixture.season == self.season.number else archives.team_names_in(self.store, fixture.season)
        )
        teams = (names[fixture.away_id], names[fixture.home_id])
        scores = (fixture.away_score or 0, fixture.home_score or 0)
        return Played(fixture, fixture.day, fixture.season, (fixture.away_id, fixture.home_id), teams, scores)

    def _friendlies(self) -> list[Played]:
        scope = self.scope
        if not self.store.games.friendly_ids(scope.first, scope.last):
            return []  # without loading the sport's rules
        return [
            Played(game, game.day, self.campaign.season_on(game.day).number, game.team_ids, game.teams, game.scores)
            for game in plugin_for(self.sport).friendlies(self.store, scope.first, scope.last)
            if scope.row_id in (None, game.row_id) and self._ended_in_scope(game)
        ]

    def _ended_in_scope(self, game: Friendly) -> bool:
        """A game that was begun before an evening belongs to it if it was finished then."""
        if game.day > self.scope.first or game.log_from >= self.scope.after_log_id:
            return True
        return any(entry.text == game.last_line for entry in self._evenings_first_day)

    @cached_property
    def _evenings_first_day(self) -> list[LogEntry]:
        entries = self.store.log.newest(_MOST_LINES, day=self.scope.first)
        return [entry for entry in entries if entry.id > self.scope.after_log_id]

    def figures(self, game: Played) -> dict[Stint, Figures]:
        """Returns each player's figures in a game. There are none if only its score was kept."""
        if isinstance(game.source, Fixture):
            return figures_in(self.store, game.source)
        unknown = frozenset(game.source.unknown)
        return {
            Stint(player_id, team_id): Figures([(unknown, {GAMES: 1, **figures})])
            for player_id, team_id, figures in game.source.lines
        }

    def is_news(self, day: date | None, kind: LogKind, player_id: int | None = None) -> bool:
        """Says whether something is within its days. On an evening's first day, the log decides."""
        if not self.scope.holds(day):
            return False
        if not self.scope.after_log_id or day != self.scope.first:
            return True
        return any(entry.kind == kind and player_id in (None, entry.player_id) for entry in self._evenings_first_day)

    def logged(self, kind: LogKind) -> list[LogEntry]:
        entries = self.store.log.since(self.scope.first, kind)
        return [entry for entry in entries if entry.day <= self.scope.last and entry.id > self.scope.after_log_id]

    def players(self, player_ids: Iterable[int]) -> dict[int, Player]:
        """Returns these players, under the names that they had then. Anyone who has been removed is left out."""
        return archives.players_in(self.store, self.season.number, set(player_ids))

    def team_links(self, *team_ids: int | None) -> list[Link]:
        return [Link("team", team_id, self.teams[team_id]) for team_id in team_ids if team_id and team_id in self.teams]

    def with_team(self, name: str, team_id: int | None) -> str:
        """Returns a player's name, with the team unless that goes without saying."""
        if self.followed == [team_id] or len(self.teams) == 1 or team_id not in self.teams:
            return name
        return f"{name} ({self.teams[team_id or 0]})"

    def date_of(self, day: date) -> str:
        """A recap is read on another day, so it never says "today"."""
        is_near = abs((day - self.scope.last).days) < 180
        return short_date(day) if is_near else long_date(day)

    def dates_of(self, first: date, last: date) -> str:
        if first == last:
            return self.date_of(last)
        if (first.year, first.month) == (last.year, last.month):
            return f"{first.day}–{self.date_of(last)}"
        return f"{self.date_of(first)} to {self.date_of(last)}"

    def on(self, day: date) -> str:
        """Returns " on Tuesday" within a week, " on 9 May" beyond one, and nothing in a recap of one day."""
        scope = self.scope
        if scope.first == scope.last == day:
            return ""
        is_a_week = (scope.last - scope.first).days <= len(WEEKDAYS)
        if is_a_week and 0 <= (scope.last - day).days < len(WEEKDAYS):
            return f" on {WEEKDAYS[day.weekday()]}"
        return f" on {self.date_of(day)}"


def item(section: Section, weight: int, text: str, links: Iterable[Link] = (), headline: str = "") -> NewsItem:
    """Returns an item with its last full stop, and those of the links that it names."""
    named = dict.fromkeys(link for link in links if link.id > 0 and link.name in text)
    return NewsItem(section, min(100, weight), sentence(text), tuple(named), headline)


def background(section: Section, weight: int, text: str, links: Iterable[Link]) -> NewsItem:
    return item(section, weight, text, links)._replace(is_background=True)


def a_few(phrases: list[str], most: int) -> str:
    """Lists so many, and counts the rest."""
    if len(phrases) > most + 1:
        phrases = [*phrases[:most], f"{spelled(len(phrases) - most)} more"]
    return listed(phrases)
