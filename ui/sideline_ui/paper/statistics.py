"""A season's statistics: the leader boards, the teams' totals, and then each team's players."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sideline.rules.stat_tables import MARKS, Measure, StatTable
from sideline.rules.statistics import Figures
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.archives import team_names_in
from sideline.services.reports.leaders import PLACES, LeaderBoard, Leaders, leaders
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import GREY, QUIET, Style, fitted, width_of, wrap

_BOARDS_ACROSS = 3
_GUTTER = 0.035  # between boards, as a share of the page's width
_MOST_TIED_NAMES = 8
_FIGURE_SIZE = 7.5
_LEAST_NAME_WIDTH = 100
_MOST_NAME_WIDTH = 150
_COLUMN_GAP = 4.5
_STRIPE = "#f0f0f0"


class _Row(NamedTuple):
    name: str
    figures: Figures
    is_total: bool = False


@dataclass(frozen=True)
class SeasonStatistics(Handout):
    store: Store
    season: int
    team_id: int | None  # None is the league
    playoffs: bool

    @property
    def _when(self) -> str:
        return f"Season {self.season} playoffs" if self.playoffs else f"Season {self.season}"

    @property
    def _whose(self) -> str:
        return team_names_in(self.store, self.season)[self.team_id] if self.team_id else "The league"

    @property
    def title(self) -> str:
        return f"{self._when} statistics: {self._whose}"

    def fill(self, flow: Flow) -> None:
        report = leaders(self.store, self.season, self.team_id, "playoffs" if self.playoffs else "regular")
        tables = self.campaign.sport.tables
        year = self.campaign.seasons[self.season - 1].start.year
        crest = crests.look_of(self.store, self.team_id, self._whose) if self.team_id else None
        self.head(
            flow, self._whose if self.team_id else self.campaign.name, f"Statistics · {self._when} · {year}", crest
        )
        if not report.teams:
            flow.paragraph("No game has statistics yet.", QUIET, pad=8)
            return
        for table, boards in groupby(report.boards(), key=lambda board: board.table):
            _boards(flow, f"{table.title} leaders" if len(tables) > 1 else "Leaders", list(boards))
        _key(flow, report, tables)
        if not self.team_id:
            for table in tables:
                rows = [_Row(team.name, team.figures) for team in report.teams]
                _table(flow, f"{table.title}, by team", table, [*rows, _Row("League", report.total.figures, True)])
        _teams(flow, report, tables)


def _boards(flow: Flow, title: str, boards: Sequence[LeaderBoard]) -> None:
    height = 13 * PLACES + 45
    flow.heading(title, then=height)
    width = (1 - _GUTTER * (_BOARDS_ACROSS - 1)) / _BOARDS_ACROSS
    for start in range(0, len(boards), _BOARDS_ACROSS):
        flow.need(height)
        flow.y += 7
        columns = []
        for index, board in enumerate(boards[start : start + _BOARDS_ACROSS]):
            left = index * (width + _GUTTER)
            columns.append(flow.column(left, left + width))
            _board(columns[-1], board)
        flow.join(*columns)


def _board(flow: Flow, board: LeaderBoard) -> None:
    _stripe(flow, 16)
    flow.row([Cell("", 0.02), Cell(board.title, 0.98, Style(9.5, bold=True))], pad=1.9)
    for place in board.places:
        is_first = place.rank == board.places[0].rank
        style = Style(8.5, bold=is_first)
        name = Cell(place.name, 0.65, fitted(place.name, style, 0.61 * flow.width, 7))
        value = Cell(place.entry.text, 0.24, Style(8.5, bold=True), "right")
        flow.y += 1.2
        flow.row([Cell(place.rank, 0.11, QUIET), name, value])
        below = place.team
        if len(place.names) > 1:
            below = ", ".join(place.names) if len(place.names) <= _MOST_TIED_NAMES else ""
        if below:
            flow.row([Cell("", 0.11, Style(6.5)), Cell(below, 0.89, Style(6.5, colour=GREY))])
        flow.y += 1.2
        flow.rule()
    if not board.places:
        flow.paragraph(board.why_empty, QUIET, pad=2)
    if board.rule:
        flow.paragraph(board.rule, Style(7, colour=GREY), pad=1.5)


def _printed(table: StatTable) -> list[Measure]:
    return [measure for measure in table.columns if not measure.is_minor]


def _key(flow: Flow, report: Leaders, tables: Sequence[StatTable]) -> None:
    """Explains the marks, if any is used, and the abbreviations."""
    flow.y += 6
    if any(table.has_gaps(report.total.figures) for table in tables):
        flow.paragraph(MARKS, Style(7.5, bold=True), pad=1)
    for table in tables:
        meanings = " · ".join(f"{measure.title}:\xa0{measure.meaning.split(':')[0]}" for measure in _printed(table))
        flow.paragraph(meanings, Style(6.5, colour=GREY), pad=1)


def _teams(flow: Flow, report: Leaders, tables: Sequence[StatTable]) -> None:
    listed = {table.key: report.rows_of(table, by_team=True) for table in tables}
    for team in report.teams:
        for table in tables:
            rows = [_Row(row.name, row.figures) for row in listed[table.key] if row.team_id == team.team_id]
            _table(flow, f"{team.name} · {table.title}", table, [*rows, _Row("Team", team.figures, True)])


def _table(flow: Flow, title: str, table: StatTable, rows: Sequence[_Row]) -> None:
    """Sets the figures as large as lets them fit. A name wraps, and a figure never does."""
    measures = _printed(table)
    titles = [measure.title for measure in measures]
    texts = [[table.entry(measure, row.figures).text for measure in measures] for row in rows]
    widths = [
        max(width_of(text, Style(_FIGURE_SIZE, bold=True)) for text in set(column)) + _COLUMN_GAP
        for column in zip(titles, *texts, strict=True)
    ]
    name_width = min(_MOST_NAME_WIDTH, max(_LEAST_NAME_WIDTH, flow.width - 1.15 * sum(widths)))
    scale = (flow.width - name_width) / sum(widths)
    widths = [width * scale for width in widths]
    size = min(_FIGURE_SIZE, int(2 * _FIGURE_SIZE * scale) / 2)
    plain = Style(size)
    heading = Style(size - 0.5, bold=True, colour=GREY)
    row_height = plain.leading + 2.6
    flow.heading(title, then=min(len(rows) + 1, 40) * row_height + 2)
    _line(flow, "", titles, widths, heading)
    for number, (row, figures) in enumerate(zip(rows, texts, strict=True)):
        style = plain._replace(bold=row.is_total)
        height = len(wrap(row.name, style, name_width - 3)) * plain.leading + 2.6
        if flow.need(height):
            _line(flow, "", titles, widths, heading)
        if row.is_total:
            flow.rule(heavy=True)
        elif number % 2 == 0:
            _stripe(flow, height)
        _line(flow, row.name, figures, widths, style, name_width - 3)
    if table.has_gaps(rows[-1].figures):
        flow.paragraph(MARKS, Style(6.5, colour=GREY))


def _line(
    flow: Flow, name: str, figures: Sequence[str], widths: Sequence[float], style: Style, name_width: float = 1
) -> None:
    flow.y += 1.3
    x = flow.right - sum(widths) - 2
    for text, width in zip(figures, widths, strict=True):
        x += width
        flow.page.text(x, flow.y, text, style, "right")
    for line in wrap(name, style, name_width):
        flow.page.text(flow.left + 2, flow.y, line, style)
        flow.y += style.leading
    flow.y += 1.3


def _stripe(flow: Flow, height: float) -> None:
    bottom = flow.y + height
    corners = [(flow.left, flow.y), (flow.right, flow.y), (flow.right, bottom), (flow.left, bottom)]
    flow.page.polygon(corners, _STRIPE, _STRIPE, 0.1)
