"""What each player did in one scheduled game, and who was hurt in it."""

from dataclasses import replace
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.rules.stat_tables import Entry, Measure, StatTable
from sideline.services.engine.command import Store
from sideline.services.league.archives import players_in, team_names_in
from sideline.services.league.sheets import told_apart
from sideline.services.reports.statistics import figures_in


class BoxLine(NamedTuple):
    player_id: int
    name: str
    team_id: int
    team: str
    entries: tuple[Entry, ...]  # one for each of its table's measures

    @property
    def texts(self) -> list[str]:
        return [entry.text for entry in self.entries]


class BoxTable(NamedTuple):
    title: str
    measures: tuple[Measure, ...]
    lines: tuple[BoxLine, ...]


class BoxScore(NamedTuple):
    score: str
    tables: tuple[BoxTable, ...]  # one for each of the sport's, even if it has no lines
    hurt: tuple[str, ...]  # each player's name, with the injury

    @property
    def has_lines(self) -> bool:
        return any(table.lines for table in self.tables)


def final_score(store: Store, fixture: Fixture) -> str:
    """Returns the score in words, the away team first: "Herons 3, Otters 2"."""
    names = team_names_in(store, fixture.season)
    return f"{names[fixture.away_id]} {fixture.away_score}, {names[fixture.home_id]} {fixture.home_score}"


def box_score(store: Store, fixture: Fixture) -> BoxScore:
    """Returns a played game's box score. One of which only the score was typed has no lines."""
    teams = team_names_in(store, fixture.season)
    by_stint = figures_in(store, fixture)
    injuries = store.injuries.from_game(fixture.id)
    team_ids = {injury.player_id: injury.team_id for injury in injuries} | dict(by_stint.keys())
    players = players_in(store, fixture.season, team_ids).values()
    names = told_apart(replace(player, team_id=team_ids[player.id]) for player in players)
    tables = []
    for table in store.campaign.sport.tables:
        measures = _counts(table)
        lines = []
        for (player_id, team_id), figures in by_stint.items():
            if table.lists(figures):
                name = names.get(player_id, "Stand-in" if player_id < 0 else "Former player")
                entries = tuple(table.entry(measure, figures) for measure in measures)
                lines.append(BoxLine(player_id, name, team_id, teams[team_id], entries))
        tables.append(BoxTable(table.title, measures, tuple(lines)))
    hurt = tuple(f"{names[injury.player_id]} ({injury.title})" for injury in injuries)
    return BoxScore(final_score(store, fixture), tuple(tables), hurt)


def _counts(table: StatTable) -> tuple[Measure, ...]:
    """Returns the columns that mean something in one game: no rates, and no count of games."""
    return tuple(measure for measure in table.columns if not measure.rate and measure.needs != (table.games,))
