"""The foot of a character sheet: career, honours and notes. Each is cut down to the room that is left."""

from collections.abc import Sequence

from sideline.rules import injuries
from sideline.rules.players import Player, Sheet
from sideline.rules.stat_tables import PARTIAL, PARTIAL_MARK, StatTable
from sideline.rules.wording import count, nagging_injuries, short_date
from sideline.services.reports.biographies import Biographies, CareerLine, HonourLine
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.typography import FIGURE, GREY, PLAIN, QUIET, SMALL, Style, fitted, wrap

_HEADING = 23  # the height of one
_LINE = 13.5  # of the career, and of the honours
_PAD = 1.3
_TITLES = Style(7.5, bold=True, colour=GREY)
_TOTAL = Style(8.5, bold=True)
_SEASONS_WIDTH = 60
_TEAM_WIDTH = 112
_HONOURS_BEFORE_SEASONS = 4  # lines of honours that a long career leaves room for
_HONOURS_SHARE = 0.56


class SheetFoot:
    def __init__(self, sheet: Sheet, biographies: Biographies) -> None:
        self._sheet = sheet
        self._player = sheet.player
        self._biographies = biographies
        self._honours = biographies.honours(sheet.player)
        self._career = biographies.career(sheet.player)
        self._season = self._season_lines()

    def least_height(self, width: float) -> float:
        """Returns the room needed for one line of the career, and for all that is never cut."""
        return _HEADING + (2 + len(self._season)) * _LINE + self._last_part_height(width, 1)

    def fill(self, flow: Flow) -> None:
        below = len(self._season) * _LINE + self._last_part_height(flow.width, _HONOURS_BEFORE_SEASONS)
        most_lines = int((flow.room - _HEADING - below) // _LINE) - 1
        if self._career:
            flow.heading(self._career.title, then=2 * _LINE)
            _career_table(flow, self._career.table, self._career.lines(most_lines))
        else:
            flow.heading("Career", then=_LINE)
            flow.paragraph("No regular-season games yet.", FIGURE, pad=_PAD)
        for line in self._season:
            flow.paragraph(line, QUIET, pad=_PAD)
        if self._honours:
            flow.need(_HEADING + _LINE)
            left = flow.column(0, _HONOURS_SHARE)
            right = flow.column(_HONOURS_SHARE + 0.04, 1)
            _honours(left, self._honours)
            self._notes(right)
            flow.join(left, right)
        else:
            self._notes(flow)

    def _season_lines(self) -> list[str]:
        texts = self._biographies.other_lines(self._player, self._career)
        if history := self._biographies.so_far.injuries(self._player):
            nagging = sum(injury.kind == "nagging" for injury in history)
            missed = count(injuries.days_missed(history, self._sheet.day), "day")
            texts.append(f"{nagging_injuries(nagging)}, {len(history) - nagging} serious, {missed} missed.")
        return [f"This season · {text}" for text in texts]

    def _last_part_height(self, width: float, most_honours: int) -> float:
        if self._honours:
            width *= 0.96 - _HONOURS_SHARE
        notes = len(wrap(self._player.notes, PLAIN, width)) * PLAIN.leading + 4 if self._player.notes else 0
        honours = min(len(self._honours), most_honours) * _LINE + 1 if self._honours else 0
        return _HEADING + max(notes, honours) if notes or honours else 0

    def _notes(self, flow: Flow) -> None:
        if not self._player.notes and flow.room < _HEADING + 16:
            return
        flow.heading("Notes", then=_LINE)
        if self._player.notes:
            flow.paragraph(self._player.notes, PLAIN, pad=2)
        _journal(flow, self._player, self._biographies)
        flow.pencil_lines(99)


def _career_table(flow: Flow, table: StatTable, lines: Sequence[CareerLine]) -> None:
    measures = table.measures(table.career_keys)
    titles = [measure.title for measure in measures]
    rows = [[table.entry(measure, line.figures).text for measure in measures] for line in lines]
    letters = [max(map(len, column)) + 1.5 for column in zip(titles, *rows, strict=True)]
    letter_width = (flow.width - _SEASONS_WIDTH - _TEAM_WIDTH) / sum(letters)
    widths = [how_many * letter_width for how_many in letters]
    heading_top = flow.y - 12
    _career_row(flow, "Season", "Team", titles, widths, _TITLES)
    for line, texts in zip(lines, rows, strict=True):
        _career_row(flow, line.seasons, line.team, texts, widths, _TOTAL if line.seasons == "Career" else FIGURE)
    if any(PARTIAL in text for text in rows[-1]):
        flow.page.text(flow.right, heading_top, PARTIAL_MARK, SMALL, "right")


def _career_row(
    flow: Flow, seasons: str, team: str, texts: Sequence[str], widths: Sequence[float], style: Style
) -> None:
    """A figure never wraps, so the row is placed directly, which is much quicker than `Flow.row`."""
    team_style = fitted(team, style, _TEAM_WIDTH, 6.5)
    team_lines = wrap(team, team_style, _TEAM_WIDTH)
    height = _LINE + (len(team_lines) - 1) * team_style.leading
    flow.need(height)
    top = flow.y + _PAD
    flow.page.text(flow.left, top, seasons, style)
    for number, words in enumerate(team_lines):
        below = style.size - team_style.size + number * team_style.leading
        flow.page.text(flow.left + _SEASONS_WIDTH, top + below, words, team_style)
    right = flow.left + _SEASONS_WIDTH + _TEAM_WIDTH
    for text, width in zip(texts, widths, strict=True):
        right += width
        flow.page.text(right, top, text, style, "right")
    flow.y += height
    flow.rule()


def _honours(flow: Flow, honours: Sequence[HonourLine]) -> None:
    rows: list[list[Cell]] = []
    room = flow.room - _HEADING
    for title, when in honours:
        cells = [Cell(title, 0.69, fitted(title, FIGURE, 0.66 * flow.width, 6.5)), Cell(when, 0.31, QUIET, "right")]
        room -= flow.height_of(cells) + 2 * _PAD
        if rows and room < 0:
            break
        rows.append(cells)
    flow.heading("Honours" if len(rows) == len(honours) else f"Honours · {len(rows)} of {len(honours)}", then=_LINE)
    for cells in rows:
        flow.row(cells, pad=_PAD, ruled=True)


def _journal(flow: Flow, player: Player, biographies: Biographies) -> None:
    """Writes the newest notes, for as long as they leave a line for the pencil."""
    for note in biographies.journal(player):
        cells = [Cell(f"{short_date(note.day)} {note.day.year} · {note.text}", 1, QUIET)]
        if flow.height_of(cells) + 2 + 16 > flow.room:
            return
        flow.row(cells, pad=1)
