"""The standings, the playoffs and the schedule."""

from dataclasses import dataclass
from itertools import groupby

from sideline.rules.season import standings
from sideline.rules.wording import MONTHS, WEEKDAYS, count, short_date
from sideline.services.engine.command import Store
from sideline.services.league import results, sheets
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BOLD, QUIET, SMALL, Style

_FIGURE = Style(8.5)


@dataclass(frozen=True)
class StandingsAndSchedule(Handout):
    store: Store
    team_id: int | None  # whose games are listed; None is everyone's

    @property
    def title(self) -> str:
        return "Standings and schedule" + (f": {self.store.teams.get(self.team_id).name}" if self.team_id else "")

    def fill(self, flow: Flow) -> None:
        season, names = self.campaign.season, sheets.team_names(self.store)
        games = self.store.fixtures.of(season.number)
        played = f"{sum(each.is_played for each in games):,} of {count(len(games), 'game')} played"
        self.head(flow, self.campaign.name, f"Standings and schedule · season {season.number} · {played}")
        ranked, shown = results.table(self.store), standings.figures(self.campaign.sport)
        rows = [
            [
                str(place),
                names[each.team_id],
                *(str(getattr(each, key)) for key in shown.values()),
                each.behind(ranked[0]),
            ]
            for place, each in enumerate(ranked, 1)
        ]
        flow.heading("Standings")
        flow.table(
            [Cell("", 5, QUIET), Cell("Team", 50, BOLD), *(Cell(title, 8, align="right") for title in (*shown, "GB"))],
            rows,
        )
        flow.paragraph(standings.TIE_BREAKS, SMALL, pad=3)
        if bracket := standings.bracket(season, games):
            flow.heading(f"Playoffs · best of {season.best_of}", then=36)
            lines = [
                [each.title, *(names.get(key or 0, "To be decided") for key in each.teams), "{}–{}".format(*each.wins)]
                for each in bracket
            ]
            flow.table(
                [
                    Cell("Round", 18, QUIET),
                    Cell("Higher seed", 36),
                    Cell("Lower seed", 36),
                    Cell("Games", 10, BOLD, "right"),
                ],
                lines,
            )
        listed = [each for each in games if self.team_id in (None, *each.teams)]
        columns = [
            Cell("Day", 14, QUIET),
            Cell("Away", 34, _FIGURE),
            Cell("Home", 34, _FIGURE),
            Cell("Score", 18, Style(8.5, True), "right"),
        ]
        for (year, month), own in groupby(listed, key=lambda each: (each.day.year, each.day.month)):
            flow.heading(f"{MONTHS[month - 1]} {year}", then=36)
            lines = [
                [
                    f"{WEEKDAYS[each.day.weekday()][:3]} {short_date(each.day)}",
                    *(names[each.away_id], names[each.home_id]),
                    "playoff " * (each.series is not None) + f"{each.away_score}–{each.home_score}" * each.is_played,
                ]
                for each in own
            ]
            flow.table(columns, lines, pad=1.2)
