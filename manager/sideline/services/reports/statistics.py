"""Adds up players' figures from their games. The other reports draw on this."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Fixture, Line
from sideline.rules.sports import Sport
from sideline.rules.statistics import select
from sideline.services.engine.command import Store

GAMES = "games"  # the key of the games played, which every sport counts
_MOST_SINGLE_LOOKUPS = 12

Part = Literal["regular", "playoffs", "both"]  # of a season
_IS_PLAYOFFS = {"regular": (False,), "playoffs": (True,), "both": (False, True)}


class Heading(NamedTuple):
    key: str
    title: str


def game_headings(sport: Sport) -> list[Heading]:
    """Returns the columns of a table of one game."""
    shown = select(sport.statistics, sport.season_columns)
    return [Heading(statistic.key, statistic.season_title or statistic.title) for statistic in shown]


def season_headings(sport: Sport) -> list[Heading]:
    """Returns the columns of a table of many games."""
    return [Heading(GAMES, "G"), *game_headings(sport)]


class Stint(NamedTuple):
    """A player with one team."""

    player_id: int  # negative for a stand-in
    team_id: int


@dataclass
class _RunningTotals:
    """A regular season or its playoffs so far. A box score never changes under one id, so only new ones are added."""

    box_ids: set[int] = field(default_factory=set)
    by_stint: dict[tuple[int, int], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, lines: Iterable[Line]) -> None:
        for player_id, team_id, figures in lines:
            stint_totals = self.by_stint[player_id, team_id]
            stint_totals[GAMES] += 1
            for key, value in figures.items():
                stint_totals[key] += value


def totals(store: Store, season: int | None, part: Part = "both") -> dict[Stint, Counter[str]]:
    """Returns each player's figures with each team, in a season or with no season in a career, in order of id."""
    seasons = [season] if season else range(1, store.campaign.season.number + 1)
    by_stint: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for number in seasons:
        for playoffs in _IS_PLAYOFFS[part]:
            for stint, figures in _running_totals(store, number, playoffs=playoffs).by_stint.items():
                by_stint[stint].update(figures)
    return {Stint(*stint): by_stint[stint] for stint in sorted(by_stint)}


def by_player(by_stint: Mapping[Stint, Counter[str]]) -> dict[int, Counter[str]]:
    """Adds up each player's figures with all of their teams."""
    combined: dict[int, Counter[str]] = {}
    for stint, figures in by_stint.items():
        earlier = combined.get(stint.player_id)
        combined[stint.player_id] = earlier + figures if earlier else figures
    return combined


def _running_totals(store: Store, season: int, *, playoffs: bool) -> _RunningTotals:
    running = store.remembered(("totals", season, playoffs), set(), _RunningTotals)
    box_ids = store.boxes.ids_of(season, playoffs=playoffs)
    # The lines are read first, so that a damaged one leaves the totals as they were.
    if running.box_ids <= box_ids:
        lines = list(store.boxes.lines_of(box_ids - running.box_ids))
    else:  # a game has been undone or corrected
        lines = list(store.boxes.lines_of(box_ids))
        running.by_stint.clear()
    running.add(lines)
    running.box_ids = box_ids
    return running


class Appearance(NamedTuple):
    fixture: Fixture
    team_id: int  # the team that the player played for
    figures: Mapping[str, int]


def appearances(store: Store, player_id: int, season: int | None) -> list[Appearance]:
    """Returns a player's games in a season, or with no season in a career, oldest first."""
    games = [
        Appearance(store.fixtures.get(box.fixture_id), line.team_id, {**line.figures, GAMES: 1})
        for box in store.boxes.of(season, player_id)
        for line in box.lines
        if line.player_id == player_id
    ]
    return sorted(games, key=lambda game: game.fixture.day)


class SeasonSoFar:
    """Players' figures and injuries, for their sheets. A few are looked up singly, and many all at once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._season = store.campaign.season
        self._sport = store.campaign.sport
        self._headings = season_headings(self._sport)
        self._lookups = 0

    def summary(self, player: Player) -> list[tuple[str, str]]:
        """Returns the title and text of each rate that the player has, and of each figure that is not 0."""
        figures = self._figures(player)
        rates = [(rate.title, rate.text(figures)) for rate in self._sport.rates if rate.applies_to(figures)]
        counts = [(title, str(figures[key])) for key, title in self._headings if figures[key]]
        return rates + counts

    def injuries(self, player: Player) -> list[Injury]:
        return self._injuries_by_player.get(player.id, [])

    def _figures(self, player: Player) -> Counter[str]:
        self._lookups += 1
        if self._lookups > _MOST_SINGLE_LOOKUPS:
            return self._totals_by_player.get(player.id) or Counter()
        figures = Counter[str]()
        for game in appearances(self._store, player.id, self._season.number):
            figures.update(game.figures)
        return figures

    @cached_property
    def _totals_by_player(self) -> Mapping[int, Counter[str]]:
        return by_player(totals(self._store, self._season.number))

    @cached_property
    def _injuries_by_player(self) -> dict[int, list[Injury]]:
        by_player = defaultdict(list)
        for injury in self._store.injuries.since(self._season.start):
            by_player[injury.player_id].append(injury)
        return by_player
