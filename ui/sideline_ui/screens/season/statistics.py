"""The leader boards and the sport's tables of statistics, under one row of filters."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.campaign import Season
from sideline.rules.stat_tables import MARKS, PARTIAL_MARK, StatTable
from sideline.rules.wording import count, fold
from sideline.services.league.archives import season_teams, team_names_in
from sideline.services.reports.leaders import Leader, LeaderBoard, Leaders, Place, TeamTotal, leaders
from sideline.services.reports.links import Link, to_team
from sideline.services.reports.roster import PlayerSearch
from sideline.services.reports.statistics import Part
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.leaders import LeaderBoards
from sideline_ui.screens.season.player_log import PlayerLog
from sideline_ui.widgets.basics import Elided, Label, allow, column, frame, row
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.stat_table import TotalsRow, WideTable, entry_cell, figure_cells, figure_columns
from sideline_ui.widgets.table import Cell, Column, LazyCells, Row

_PLAYER_COLUMNS = (Column("Player", 17, 2), Column("Team", 12, 2))
_TEAM_COLUMNS = (Column("Team", 20, 3),)
_PARTS = (("regular", "Regular season"), ("playoffs", "Playoffs"))


class StatisticsPage(QWidget):
    table_wanted = Signal(object)  # a StatTable, after a click on one of its leader boards

    _season: Season
    _leaders: Leaders
    _shown: StatTable

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.showing: StatTable | None = None  # None is the leader boards
        self._keys: dict[tuple[int, int | None], int] = {}  # of the rows, by player and team
        self._listed: dict[int, Leader] = {}
        self._rows: dict[int, Row] = {}

        self.part = Picker("Which games", _PARTS, letters=12)
        self.team = Picker("Which team", letters=18)
        self.career = QCheckBox("Careers")
        self.search = TextBox("Find a player", "Find by name, number or position")
        self.search.setClearButtonEnabled(True)
        self.qualified = QCheckBox("Qualified only")
        self.by_team = QCheckBox("Team totals")
        for changed in (self.part.picked, self.team.picked, self.career.clicked, self.by_team.clicked):
            changed.connect(lambda: self.refresh(self._season))
        self.search.textChanged.connect(self._filter)
        self.qualified.clicked.connect(self._filter)

        self._marks = Elided(PARTIAL_MARK, "muted")
        self.boards = LeaderBoards()
        self.boards.chosen.connect(self._show_place)
        self.table = WideTable("Statistics")
        self.table.chosen.connect(self._show_log)
        self.search.returnPressed.connect(self.table.setFocus)
        self.totals = TotalsRow(self.table)
        self.tally = Label(look="muted")
        self.note = Elided(look="muted")
        self.log = PlayerLog(bridge)
        self.log.dismiss.clicked.connect(self._close_log)
        self._lay_out()

    def _lay_out(self) -> None:
        self._table_filters = frame(row(self.qualified, self.by_team, self.search, spacing=12, grows=self.search))
        listing = column(self.table, self.totals, spacing=0, grows=self.table)
        self._card = frame(column(listing, row(self.tally, None, self.note), spacing=6, grows=listing), "card", (14, 8))
        filters = row(self.part, self.team, self.career, self._table_filters, None, self._marks, spacing=12)
        filters.setStretchFactor(self._table_filters, 3)
        layout = column(filters, self.boards, self._card, self.log, spacing=10, grows=self.boards)
        layout.setStretchFactor(self._card, 3)
        layout.setStretchFactor(self.log, 2)
        self.setLayout(layout)

    @property
    def _season_number(self) -> int | None:
        return None if self.career.isChecked() else self._season.number

    def refresh(self, season: Season) -> None:
        self._season = season
        store = self._bridge.store
        number = self._season_number
        teams = season_teams(store, number) if number else team_names_in(store, None)
        self.team.offer([(None, "All teams"), *sorted(teams.items(), key=lambda team: fold(team[1]))])
        self._leaders = leaders(store, number, self.team.value, self.part.value)
        self.boards.setVisible(self.showing is None)
        for widget in (self._table_filters, self._card):
            widget.setVisible(self.showing is not None)
        if self.showing:
            self._marks.hide()
            self._show_table(self.showing)
        else:
            self.log.hide()
            boards = self._leaders.boards()
            self.boards.show_boards(boards)
            self._marks.setVisible(any(place.entry.note for board in boards for place in board.places))

    def _show_table(self, table: StatTable) -> None:
        self._shown = table
        report = self._leaders
        is_by_team = self.by_team.isChecked()
        only_players = "This is for players. Untick “Team totals”." if is_by_team else None
        allow(self.search, only_players)
        allow(self.qualified, only_players, report.rule(table))
        total = report.total
        has_total = bool(report.teams) and (is_by_team or total.team_id is not None)
        largest = [total.figures] if has_total else [team.figures for team in report.teams]
        name_columns = _TEAM_COLUMNS if is_by_team else _PLAYER_COLUMNS
        self._columns = (*name_columns, *figure_columns(table, largest))
        self._listed = {} if is_by_team else {self._key(leader): leader for leader in report.rows_of(table)}
        self._rows = {key: (key, LazyCells(self._player_cell, leader)) for key, leader in self._listed.items()}
        self._player_search = PlayerSearch([leader.player for leader in self._listed.values()])
        self._filter()
        titles = [Cell(total.name, "bold")] if is_by_team else [Cell("Team total", "bold"), Cell(total.name)]
        self.totals.fill(self._columns, [(1, [*titles, *figure_cells(table, total.figures, "bold")])])
        self.totals.setVisible(has_total)
        has_gaps = table.has_gaps(total.figures)
        self.note.setText(
            MARKS if has_gaps else f"To qualify: {report.rule(table)}. Rates that fall short are grey, and sort last."
        )

    def _filter(self) -> None:
        if self.by_team.isChecked():
            rows = [self._team_row(team) for team in self._leaders.teams]
            self.tally.setText(count(len(rows), "team"))
        else:
            rows = self._player_rows()
        self.table.fill(self._columns, rows, self._why_empty())
        self._show_log()

    def _player_rows(self) -> list[Row]:
        found = set(self._player_search.matching(self.search.text()))
        keys = [key for key, leader in self._listed.items() if leader.player.id in found]
        if self.qualified.isChecked():
            keys = [key for key in keys if self._leaders.qualifies(self._shown, self._listed[key])]
        everyone = len({leader.player.id for leader in self._listed.values()})
        shown = len({self._listed[key].player.id for key in keys})
        players = count(everyone, "player")
        self.tally.setText(players if shown == everyone else f"{shown:,} of {players}")
        return [self._rows[key] for key in keys]

    def _why_empty(self) -> str:
        if self._listed:
            return "Nobody matches. Clear the search, or untick “Qualified only”."
        part: Part = self.part.value
        games = "playoff games" if part == "playoffs" else "scheduled games"
        return f"Statistics come from {games}, once they are played. A score alone gives none."

    def _key(self, leader: Leader) -> int:
        """Returns a row's key, which stays the same from one refresh to the next so that the selection does."""
        return self._keys.setdefault((leader.player.id, leader.team_id), len(self._keys) + 1)

    def _player_cell(self, leader: Leader, index: int) -> Cell:
        """Returns one cell. A traded player's rows for each team sort by the combined row, and so stay under it."""
        if index == 0:
            links = [Link("player", leader.player.id, leader.name)]
            if leader.combined:
                return Cell(f"    {leader.name}", "muted", order=fold(leader.name), links=links)
            return Cell(leader.name, "bold", order=fold(leader.name), links=links)
        if index == 1:
            return Cell(leader.team, "muted", links=to_team(leader.team_id, leader.team))
        table = self._shown
        measure = table.columns[index - len(_PLAYER_COLUMNS)]
        cell = entry_cell(table.entry(measure, leader.figures), "muted" if leader.combined else "")
        cell.group, cell.order = self._leaders.order(table, measure, leader)
        if shortfall := self._leaders.shortfall(table, measure, leader):
            cell.look = "muted"
            cell.tip = f"{shortfall} {cell.tip}".strip()
        return cell

    def _team_row(self, team: TeamTotal) -> Row:
        cells = [Cell(team.name, "bold", links=to_team(team.team_id, team.name))]
        for measure in self._shown.columns:
            entry = self._shown.entry(measure, team.figures)
            cell = entry_cell(entry)
            cell.group = int(entry.value is None)
            cell.order = measure.best_first(entry.value or 0)
            cells.append(cell)
        return -(team.team_id or 0), cells  # negative, so never a player's key

    def _show_log(self) -> None:
        leader = self._listed.get(self.table.key or 0)
        was_hidden = self.log.isHidden()
        self.log.setVisible(leader is not None)
        if not leader:
            return
        self.log.show_player(leader, self._shown, self._season_number, self.part.value)
        if was_hidden and (layout := self.layout()):
            layout.activate()  # the table has just lost room, and must not lose the chosen row with it
            self.table.scrollTo(self.table.currentIndex())

    def _close_log(self) -> None:
        self.table.select(None)
        self.table.setFocus()
        self._show_log()

    def _show_place(self, board: LeaderBoard, place: Place) -> None:
        """Opens the whole list that a leader board is the top of."""
        self.by_team.setChecked(False)
        self.qualified.setChecked(False)
        self.search.blockSignals(True)
        self.search.clear()
        self.search.blockSignals(False)
        self.table_wanted.emit(board.table)
        self.table.sort_up_by(len(_PLAYER_COLUMNS) + board.table.columns.index(board.measure))
        self.table.scrollToTop()
        self.table.select(self._first_key(place.player_ids))
        self.table.setFocus()
        self._show_log()

    def _first_key(self, player_ids: Sequence[int]) -> int | None:
        return next((key for key in self.table.keys if self._listed[key].player.id in player_ids), None)
