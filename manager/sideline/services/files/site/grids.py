"""The tables that several kinds of page draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from sideline.rules.stat_tables import Entry, Measure, StatTable
from sideline.rules.statistics import Figures
from sideline.rules.wording import short_date
from sideline.services.files.site.site import Site
from sideline.services.reports import standings
from sideline.services.reports.leaders import Leader, Leaders
from sideline.services.reports.schedule import ScheduledGame


class Column(NamedTuple):
    title: str
    meaning: str = ""  # its tooltip
    lowest_first: bool = False  # when it is first sorted. Words always are


class Cell(NamedTuple):
    """A cell that is more than its text. Any other is a plain string."""

    text: str
    value: float | None = None  # what it sorts by
    note: str = ""  # its tooltip
    look: str = ""  # "led" for a league's best, "short" for a rate that does not qualify, or "wraps"


Cells = Sequence[str | Cell]


@dataclass
class Grid:
    title: str
    columns: Sequence[Column]
    words: int = 1  # how many columns, from the left, hold words and not figures
    rows: list[Cells] = field(default_factory=list)
    totals: list[Cells] = field(default_factory=list)  # they stay at the foot
    remark: str = ""
    look: str = ""  # "prose" if its words may wrap, or "narrow"

    @property
    def body(self) -> Markup:
        return _rows_markup(self.rows)

    @property
    def foot(self) -> Markup:
        return _rows_markup(self.totals)


def _rows_markup(rows: Iterable[Cells]) -> Markup:
    """A big season has over a million cells, and a template would take four times as long over them."""
    return Markup("".join(f"<tr>{''.join(map(_cell_markup, row))}</tr>\n" for row in rows))


def _cell_markup(cell: str | Cell) -> str:
    if isinstance(cell, str):
        return f"<td>{_escaped(cell)}</td>"
    value = "" if cell.value is None else f' data-value="{cell.value}"'
    note = f' title="{escape(cell.note)}"' if cell.note else ""
    look = f' class="{cell.look}"' if cell.look else ""
    return f"<td{value}{note}{look}>{_escaped(cell.text)}</td>"


def _escaped(text: str) -> str:
    return text if text.isdigit() or isinstance(text, Markup) else escape(text)


def columns(*titles: str) -> list[Column]:
    return [Column(title) for title in titles]


def measure_columns(measures: Iterable[Measure]) -> list[Column]:
    return [Column(measure.title, measure.meaning, measure.lowest_is_best) for measure in measures]


def dated(day: date, text: str = "") -> Cell:
    return Cell(text or short_date(day), day.toordinal())


def entry_cell(entry: Entry, look: str = "", note: str = "") -> str | Cell:
    note = entry.note or note
    if not look and not note and entry.text.isdigit():
        return entry.text
    value = None if entry.value is None else round(float(entry.value), 7)
    return Cell(entry.text, value, note, look)


def figure_cells(table: StatTable, measures: Iterable[Measure], figures: Figures) -> list[str | Cell]:
    return [entry_cell(table.entry(measure, figures)) for measure in measures]


def standings_grids(site: Site, table: standings.Standings, titles: Sequence[str] = ()) -> list[Grid]:
    """Returns a grid for each division, with all of the columns or only these."""
    titles = [title for title in table.titles if title in titles or not titles]
    headings = [Column(title, standings.MEANINGS[title], title in ("L", "GB", "Agst")) for title in titles]
    grids = []
    for division, rows in table.divisions:
        grid = Grid(division or "Standings", [Column("Team"), *headings])
        for row in rows:
            cells = _standing_cells(table, row)
            name = Markup('<span class="place">{}</span>{}').format(row.place, site.crested(row.team_id, row.team))
            grid.rows.append([Cell(name, row.place), *(cells[title] for title in titles)])
        grids.append(grid)
    return grids


def _standing_cells(table: standings.Standings, row: standings.Standing) -> dict[str, Cell]:
    run = int(row.streak[1:] or 0)
    values = {
        "Pct": None if row.percentage is None else float(row.percentage),
        "GB": row.games_behind,
        "Strk": {"W": run, "L": -run}.get(row.streak[:1], 0),
    }
    return {title: Cell(text, values.get(title)) for title, text in zip(table.titles, table.figures(row), strict=True)}


def statistics_grid(
    site: Site, report: Leaders, table: StatTable, season: int | None, *, title: str, with_teams: bool
) -> Grid:
    """A player who had several teams has one row."""
    first = columns("Player", "Team") if with_teams else columns("Player")
    grid = Grid(title, [*first, *measure_columns(table.columns)], len(first))
    names = site.team_names[season or site.season]
    titles = report.titles if with_teams else {}
    for row in report.rows_of(table):
        if row.combined:
            continue
        cells: list[str | Cell] = [site.player(row.player.id, row.name)]
        if with_teams:
            teams = (site.badge(team_id, names.get(team_id, row.team)) for team_id in row.team_ids)
            cells.append(Markup(" ").join(teams))
        led = titles.get(row.player.id, ())
        grid.rows.append([*cells, *(_ranked_cell(report, table, measure, row, led) for measure in table.columns)])
    if grid.rows:
        blanks = [""] * (len(first) - 1)
        total = "League" if with_teams else "Team"
        grid.totals.append([total, *blanks, *figure_cells(table, table.columns, report.total.figures)])
    if any(measure.rate for measure in table.columns):
        grid.remark = f"A rate in italics is short of the {report.rule(table)} that qualify."
    if with_teams:
        grid.remark += " Bold leads the league."
    return grid


def _ranked_cell(report: Leaders, table: StatTable, measure: Measure, row: Leader, led: Sequence[str]) -> str | Cell:
    entry = table.entry(measure, row.figures)
    if shortfall := report.shortfall(table, measure, row):
        return entry_cell(entry, "short", shortfall)
    if f"{table.key}.{measure.key}" in led:
        return entry_cell(entry, "led", "Leads the league")
    return entry_cell(entry)


def against(opponent: Markup, *, is_home: bool) -> Markup:
    return Markup(f"{'v' if is_home else 'at'} {opponent}")


def result_text(scored: int, allowed: int) -> str:
    if scored == allowed:
        return f"D {scored}–{allowed}"
    return f"{'W' if scored > allowed else 'L'} {scored}–{allowed}"


def games_grid(site: Site, title: str, team_id: int, games: Iterable[ScheduledGame]) -> Grid:
    """Returns games as one of their teams sees them."""
    grid = Grid(title, columns("Date", "Opponent", "Result"), 2, look="narrow")
    for game in games:
        fixture = game.fixture
        scored, allowed, opponent_id = fixture.seen_by(team_id)
        is_home = fixture.home_id == team_id
        opponent = against(site.team(opponent_id, game.away if is_home else game.home), is_home=is_home)
        if fixture.is_playoff:
            opponent += Markup(' <span class="chip">playoff</span>')
        result = Cell(site.game(fixture, result_text(scored, allowed)), scored - allowed)
        day = dated(fixture.day, site.with_weekday(fixture.day))
        grid.rows.append([day, opponent, result if fixture.is_played else ""])
    return grid
