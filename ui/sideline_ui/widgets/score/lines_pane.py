"""Both sides' tables of typed lines, proved as they are typed."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.season.fixtures import Fixture
from sideline.rules.typed_lines import Mismatch, Scoresheet, Side, TypedLines, TypedRow
from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.league import typed_games
from sideline.services.league.archives import team_names_in
from sideline.services.reports import typed_lines
from sideline_ui.widgets.basics import Label, column, restyle, row, tip
from sideline_ui.widgets.score.line_editor import NAME, LineEditor
from sideline_ui.widgets.score.line_grid import LineGrid

_GAP = 14
_MOST_OFFERED = 5
_MOST_UNKNOWN_LISTED = 12


class _Table(NamedTuple):
    team_id: int
    section: int
    grid: LineGrid
    verdict: Label


class LinesPane(QWidget):
    edited = Signal()
    left = Signal(bool)  # past the last table, or with False before the first

    def __init__(self, store: Store, fixture: Fixture, most_width: int) -> None:
        """A side's tables stand in a row if they fit in `most_width`, and otherwise one above another."""
        super().__init__()
        self._store = store
        self._fixture = fixture
        self._score = (0, 0)  # home, away
        opening = typed_lines.opening_lines(store, fixture)
        self._not_kept = set(opening.not_kept)
        self.tables: list[_Table] = []
        sides = column(spacing=6)
        for team_id in (fixture.away_id, fixture.home_id):
            tables = self._make_tables(team_id, opening)
            fits = sum(table.grid.minimumWidth() + _GAP for table in tables) - _GAP <= most_width
            side = row(spacing=_GAP) if fits else column(spacing=6)
            for table in tables:
                share = table.grid.minimumWidth() if fits else 0
                side.addLayout(column(table.grid, table.verdict, None, spacing=3), share)
                self.tables.append(table)
            sides.addLayout(side)
        self.setLayout(sides)
        for place, table in enumerate(self.tables):
            table.grid.edited.connect(self._refresh)
            table.grid.edited.connect(self.edited)
            table.grid.left.connect(partial(self._leave, place))
        self._opening = self.lines

    def _make_tables(self, team_id: int, opening: TypedLines) -> list[_Table]:
        team = team_names_in(self._store, self._fixture.season)[team_id]
        players = typed_lines.candidates(self._store, self._fixture, team_id)
        tables = []
        for place, section in enumerate(typed_games.form_of(self._store.campaign.sport).sections):
            rows = [line for line in opening.rows if line.team_id == team_id and line.section == place]
            grid = LineGrid(f"{team} {section.title.lower()}", LineEditor(section, rows, players, self._not_kept))
            tables.append(_Table(team_id, place, grid, Label(wraps=True)))
        return tables

    @property
    def lines(self) -> TypedLines:
        rows = [
            TypedRow(table.team_id, table.section, line.player_id, dict(line.figures))
            for table in self.tables
            for line in table.grid.editor.rows
            if not line.is_empty
        ]
        return TypedLines(tuple(rows), tuple(sorted(self._not_kept)))

    @property
    def is_changed(self) -> bool:
        return self.lines != self._opening

    @property
    def grid_in_use(self) -> LineGrid | None:
        return next((table.grid for table in self.tables if table.grid.hasFocus()), None)

    def cursor_in(self, ancestor: QWidget) -> QPoint | None:
        grid = self.grid_in_use
        if grid is None:
            return None
        return grid.viewport().mapTo(ancestor, grid.visualRect(grid.currentIndex()).center())

    def show_score(self, home: int, away: int) -> None:
        self._score = (home, away)
        self._refresh()

    def go_to_a_mismatch(self) -> None:
        """Puts the cursor on the first figure that is at fault, if one is."""
        for mismatch in self._sheet().mismatches()[:1]:
            grid = next(table.grid for table in self.tables if _is_in(mismatch, table))
            editor = grid.editor
            rows = [at for at, line in enumerate(editor.rows) if line.player_id == mismatch.player_id]
            columns = [at for at, figure in enumerate(editor.section.columns) if figure.key in mismatch.keys]
            editor.go_to(rows[0] if rows else 0, columns[0] if columns else NAME)
            grid.setFocus()

    def help(self) -> str:
        """Returns two lines on what the keys do where the cursor is."""
        grid = self.grid_in_use or self.tables[0].grid
        editor = grid.editor
        if editor.name_typed:
            offered = [f"{player.number} {player.name} ({player.detail})".strip() for player in editor.matches()]
            choosing = "Enter takes the first · ↓ another · Esc leaves the line as it was"
            return f"{editor.complaint or ' · '.join(offered[:_MOST_OFFERED]) or 'Nobody matches.'}\n{choosing}"
        moving = "Enter: next line · Page Down: next table · Home: the name · Insert: a new line · Ctrl+Enter: save"
        if editor.column_at == NAME:
            return f"Type part of a name, or a number. Delete takes the line out.\n{moving}"
        if editor.complaint:
            return f"{editor.complaint}\n{moving}"
        keys = ["Digits move on", "Space skips", "blank is 0"]
        if editor.column.digits == 1:
            keys.append("+12 for two digits")
        keys += [f"{figure.title} as 6.1" for figure in editor.section.columns if figure.in_thirds]
        if letters := [figure.letter for figure in editor.section.columns if figure.letter]:
            keys.append(f"{listed(letters, 'or')} anywhere on a line")
        return f"{' · '.join(keys)} · ? marks a column as unknown\n{moving}"

    def _leave(self, place: int, is_forward: bool) -> None:
        place += 1 if is_forward else -1
        if 0 <= place < len(self.tables):
            grid = self.tables[place].grid
            grid.editor.go_to_row(0)
            grid.setFocus()
        else:
            self.left.emit(is_forward)

    def _sheet(self) -> Scoresheet:
        return typed_games.scoresheet(self._store, self._fixture, self.lines, *self._score)

    def _refresh(self) -> None:
        sheet = self._sheet()
        mismatches = sheet.mismatches()
        for table in self.tables:
            side = next(side for side in sheet.sides if side.team_id == table.team_id)
            own = [mismatch for mismatch in mismatches if _is_in(mismatch, table)]
            totals = [sheet.total(side, table.section, figure.key) for figure in table.grid.editor.section.columns]
            table.grid.show_lines(totals, own)
            text, look = _verdict(sheet, side, table.section, own)
            table.verdict.setText(text)
            table.verdict.setToolTip(tip("\n".join(mismatch.text for mismatch in own)))
            restyle(table.verdict, "look", look)


def _is_in(mismatch: Mismatch, table: _Table) -> bool:
    return mismatch.team_id == table.team_id and mismatch.section == table.section


def _verdict(sheet: Scoresheet, side: Side, section: int, mismatches: list[Mismatch]) -> tuple[str, str]:
    """Returns what is said under a table's totals, and its look."""
    if mismatches:
        more = f" And {len(mismatches) - 1} more." if len(mismatches) > 1 else ""
        return f"✗ {mismatches[0].text}{more}", "error"
    if not sheet.rows(side, section):
        return "Left blank, this table is not saved.", "muted"
    unknown = [figure.title for figure in sheet.form.sections[section].columns if figure.key not in sheet.known]
    if not unknown:
        return "✓ These add up.", "good"
    which = listed(unknown) if len(unknown) <= _MOST_UNKNOWN_LISTED else "each column marked ?"
    return f"✓ These add up. Left unknown, not 0: {which}.", "good"
