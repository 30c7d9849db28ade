"""One player's games, seasons and career. Any of the sport's tables can be drawn from each row's figures."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.rules.stat_tables import Measure, StatTable
from sideline.rules.statistics import Figures
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in
from sideline.services.reports.leaders import leaders
from sideline.services.reports.statistics import IS_PLAYOFFS, Part, added_up, appearances, fresh_summary, tables_for


class Stretch(NamedTuple):
    """Some of a player's games with one team: a past season's total, or a single game."""

    season: int
    playoffs: bool
    team_id: int
    first_day: date
    figures: Figures
    steps: Mapping[str, Sequence[tuple[int, int]]]  # by statistic: a fixture, and how many in it
    led: tuple[str, ...] | None = None  # as in `Leaders.titles`; None if that is not kept


def stretches(store: Store, player_id: int, part: Part = "regular", *, season: int | None = None) -> list[Stretch]:
    """Returns a player's career, or one season, in order. It reads box scores only where no totals are kept."""
    if season:
        return _read_stretches(store, player_id, part, [season])
    seasons = range(1, store.campaign.season.number + 1)
    whole = store.remembered(
        ("stretches", player_id, seasons),
        {"fixture", "box", "total"},
        lambda: _read_stretches(store, player_id, "both", seasons),
    )
    return [stretch for stretch in whole if stretch.playoffs in IS_PLAYOFFS[part]]


def _read_stretches(store: Store, player_id: int, part: Part, seasons: Sequence[int]) -> list[Stretch]:
    kept = defaultdict(list)
    for total in store.totals.of_player(player_id):
        figures = Figures((frozenset(unknown), counts) for unknown, counts in total.counts)
        stretch = Stretch(total.season, total.playoffs, total.team_id, total.first_day, figures, total.steps, total.led)
        kept[total.season, total.playoffs].append(stretch)
    found: list[Stretch] = []
    for number in seasons:
        for playoffs in IS_PLAYOFFS[part]:
            if fresh_summary(store, number, playoffs=playoffs):
                found += sorted(kept[number, playoffs], key=attrgetter("first_day"))
            else:
                found += _single_games(store, player_id, number, "playoffs" if playoffs else "regular")
    return found


def _single_games(store: Store, player_id: int, season: int, part: Part) -> Iterator[Stretch]:
    keys = [milestone.key for table in store.campaign.sport.tables for milestone in table.milestones]
    for fixture, team_id, figures in appearances(store, player_id, season, part):
        steps = {key: [(fixture.id, figures[key])] for key in keys if figures[key]}
        yield Stretch(season, fixture.is_playoff, team_id, fixture.day, figures, steps)


class SeasonRow(NamedTuple):
    season: int
    team_id: int | None  # None in the combined row of a season with several teams
    team: str  # as it was called then
    figures: Figures
    led: tuple[str, ...] = ()

    def leads(self, table: StatTable, measure: Measure) -> bool:
        return f"{table.key}.{measure.key}" in self.led


class Career(NamedTuple):
    tables: tuple[StatTable, ...]  # those that list the player, the main one first
    rows: tuple[SeasonRow, ...]  # oldest first. A combined row comes before its teams' rows
    total: Figures


def career(
    store: Store, player_id: int, part: Part = "regular", *, season: int | None = None, with_titles: bool = False
) -> Career:
    """Returns a player's figures by season and team, in every season or in only one.

    `with_titles` marks where the player led the league in a regular season, which adds up the current one.
    """
    rows = []
    for number, group in groupby(stretches(store, player_id, part, season=season), key=attrgetter("season")):
        in_season = list(group)
        led = in_season[0].led
        if not with_titles or part != "regular":
            led = ()
        elif led is None:
            led = leaders(store, number).titles.get(player_id, ())
        names = team_names_in(store, number)
        by_team = added_up((stretch.team_id, stretch.figures) for stretch in in_season)
        if len(by_team) > 1:
            rows.append(SeasonRow(number, None, f"{len(by_team)} teams", Figures.sum(by_team.values()), led))
            led = ()
        rows += [SeasonRow(number, team_id, names[team_id], figures, led) for team_id, figures in by_team.items()]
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
