"""The standings, the playoffs and the schedule."""

from dataclasses import dataclass
from itertools import groupby

from sideline.rules.wording import MONTHS, WEEKDAYS, count, short_date
from sideline.services.engine.command import Store
from sideline.services.reports.schedule import ScheduledGame, scheduled_games
from sideline.services.reports.standings import Bracket, Standings, bracket, standings
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BOLD, QUIET, SMALL, Style

_FIGURE = Style(8.5)
_BRACKET_COLUMNS = (
    Cell("Round", 18, QUIET),
    Cell("Higher seed", 36),
    Cell("Lower seed", 36),
    Cell("Games", 10, BOLD, "right"),
)
_SCHEDULE_COLUMNS = (
    Cell("Day", 14, QUIET),
    Cell("Away", 34, _FIGURE),
    Cell("Home", 34, _FIGURE),
    Cell("Score", 18, Style(8.5, bold=True), "right"),
)


@dataclass(frozen=True)
class StandingsAndSchedule(Handout):
    store: Store
    team_id: int | None  # whose games are listed; None is everyone's

    @property
    def title(self) -> str:
        if self.team_id:
            return f"Standings and schedule: {self.store.teams.get(self.team_id).name}"
        return "Standings and schedule"

    def fill(self, flow: Flow) -> None:
        season = self.campaign.season
        games = scheduled_games(self.store, season.number)
        played = f"{sum(game.fixture.is_played for game in games):,} of {count(len(games), 'game')} played"
        self.head(flow, self.campaign.name, f"Standings and schedule · season {season.number} · {played}")
        _standings(flow, standings(self.store, season.number))
        if playoffs := bracket(self.store, season):
            _bracket(flow, playoffs)
        if self.team_id is not None:
            games = [game for game in games if self.team_id in game.fixture.teams]
        _schedule(flow, games)


def _standings(flow: Flow, table: Standings) -> None:
    figure_columns = [Cell(title, 10 if title == "L10" else 8, align="right") for title in table.titles]
    for name, in_division in table.divisions:
        flow.heading(name or "Standings", then=36)
        rows = [[str(row.place), row.team, *table.figures(row)] for row in in_division]
        flow.table([Cell("", 5, QUIET), Cell("Team", 36, BOLD), *figure_columns], rows)
    flow.paragraph(table.tie_breaks, SMALL, pad=3)


def _bracket(flow: Flow, playoffs: Bracket) -> None:
    flow.heading(f"Playoffs · best of {playoffs.best_of}", then=36)
    rows = [[title, higher.team, lower.team, f"{higher.wins}–{lower.wins}"] for title, higher, lower in playoffs.series]
    flow.table(_BRACKET_COLUMNS, rows)


def _schedule(flow: Flow, games: list[ScheduledGame]) -> None:
    for month, months_games in groupby(games, key=lambda game: game.fixture.day.replace(day=1)):
        flow.heading(f"{MONTHS[month.month - 1]} {month.year}", then=36)
        flow.table(_SCHEDULE_COLUMNS, [_schedule_row(game) for game in months_games], pad=1.2)


def _schedule_row(game: ScheduledGame) -> list[str]:
    day = game.fixture.day
    score = f"playoff {game.score}" if game.fixture.is_playoff else game.score
    return [f"{WEEKDAYS[day.weekday()][:3]} {short_date(day)}", game.away, game.home, score]
