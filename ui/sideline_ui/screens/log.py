"""Log: everything that happened, with its dice."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from sideline.rules.log import KINDS, LogEntry
from sideline.rules.wording import count, short_date
from sideline.services.league import sheets
from sideline.services.reports import choices
from sideline.services.reports.links import Names, every_name
from sideline.services.reports.schedule import ScheduledGame, results_around
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, card, row
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.fields import DateBox, Picker, TextBox
from sideline_ui.widgets.links import Sentence
from sideline_ui.widgets.open_game import games_button
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, LazyCells, Row, Table
from sideline_ui.widgets.thrown_dice import LineOfDice

PAGE = 300
_COLUMNS = (Column("Day", 11), Column("Kind", 10), Column("What happened", 30, 4), Column("Dice", 18, 2))
_TONES = {"injury": "nagging", "healing": "good", "honour": "good", "record": "good"}
_ROUTINE = ("card", "game", "court")  # each day's cards, and each play and move


def _cell(names: Names, entry: LogEntry, column: int) -> Cell:
    if column == 0:
        return Cell(f"{short_date(entry.day)} {entry.day.year}", "muted")
    if column == 1:
        return Cell(chips=[(KINDS[entry.kind], _TONES.get(entry.kind, "plain"))])
    if column == 2:
        return Cell(entry.text, links=names.within(entry.text, entry.player_id))
    return Cell(entry.dice, "dice")


class LogScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._entries: list[LogEntry] = []
        self._has_more = False
        self.search = TextBox("Search the log", "Search")
        self.search.setClearButtonEnabled(True)
        self.team = Picker("Team", letters=11)
        self.player = Picker("Player", letters=13)
        self.kind = Picker("Kind", [(None, "Main events"), ("all", "Everything"), *KINDS.items()], 10)
        self.one_day = QCheckBox("Only on")
        self.day = DateBox("Day", self.store.campaign.today)
        for signal in (
            self.search.textChanged,
            self.team.picked,
            self.player.picked,
            self.kind.picked,
            self.one_day.toggled,
        ):
            signal.connect(self.refresh)
        self.day.changed.connect(self._on_day)
        self._games: list[ScheduledGame] = []
        self.games = games_button("That day's games", bridge, lambda: self._games)
        self.tally = Label(look="muted")
        self.export = export_button(bridge, "log")
        self.table = Table("Log", sorts=False)
        self.whole = Sentence()
        self.dice = LineOfDice()
        self.table.chosen.connect(self._show_whole)
        self.table.verticalScrollBar().valueChanged.connect(self._on_scroll)
        filters = row(self.search, self.team, self.player, self.kind, self.one_day, self.day, grows=self.search)
        foot = row(self.whole, self.games, self.tally, self.export, grows=self.whole)
        self.arrange(row(card("", filters, self.table, self.dice, foot, grows=self.table)))

    def show_player(self, player_id: int) -> None:
        self.team.show_value(None)
        self.refresh()
        self.player.show_value(player_id)
        self.refresh()

    def refresh(self) -> None:
        self.team.offer([(None, "Every team"), *sheets.team_names(self.store).items()])
        self.team.setVisible(len(self.store.teams.all()) > 1)
        self.player.offer([(None, "Every player"), *choices.players_in_the_log(self.store, self.team.value)])
        if not self.one_day.isChecked():
            self.day.show_day(self.store.campaign.today)
        self._entries = []
        self._load_more()

    def _kinds(self) -> list[str]:
        """Returns the kinds of line to list, or none for all. Whoever looks for something gets routine lines too."""
        is_looking = self.search.text() or self.player.value or self.one_day.isChecked()
        if self.kind.value in KINDS:
            return [self.kind.value]
        if self.kind.value == "all" or is_looking:
            return []
        return [kind for kind in KINDS if kind not in _ROUTINE]

    def _find(self, most: int, before_id: int | None = None) -> list[LogEntry]:
        return self.store.log.newest(
            most,
            before_id=before_id,
            day=self.day.last_day if self.one_day.isChecked() else None,
            kinds=self._kinds(),
            team_id=self.team.value,
            player_id=self.player.value,
            words=self.search.text(),
        )

    def _load_more(self) -> None:
        oldest_id = self._entries[-1].id if self._entries else None
        page = self._find(PAGE, oldest_id)
        self._entries += page
        make_cell = partial(_cell, every_name(self.store))
        rows: list[Row] = [(entry.id, LazyCells(make_cell, entry)) for entry in self._entries]
        empty = "Nothing here. Whatever happens in the campaign is written down, with its dice."
        if not self.kind.value and self._kinds():
            empty = "No main event yet. Choose Everything, above, for each card and play."
        self._has_more = False  # so that the scrolling which filling causes loads nothing
        self.table.fill(_COLUMNS, rows, empty)
        self._has_more = len(page) == PAGE
        shown = count(len(rows), "entry", "entries")
        self.tally.setText(f"The newest {shown}" if self._has_more else shown)
        self._show_whole()

    def _show_whole(self) -> None:
        key = self.table.key
        chosen = next((entry for entry in self._entries if entry.id == key), None)
        self.whole.say(chosen.text if chosen else "", every_name(self.store), chosen.player_id if chosen else None)
        self.dice.show_dice(chosen.dice if chosen else "")
        self.dice.setVisible(any(entry.dice for entry in self._entries))  # whatever is chosen, so that no row moves
        self._games = results_around(self.store, chosen) if chosen else []
        self.games.setVisible(bool(self._games))

    def _on_day(self) -> None:
        self.one_day.setChecked(True)
        self.refresh()

    def _on_scroll(self, value: int) -> None:
        if self._has_more and value and value == self.table.verticalScrollBar().maximum():
            self._load_more()
