"""Log: everything that happened, with its dice."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtWidgets import QApplication, QCheckBox

from sideline.rules.log import KINDS, LogEntry
from sideline.rules.wording import count, fold, short_date, weekday_date
from sideline.services.league import sheets
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, allow, button, card, row
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.fields import DateBox, Picker, TextBox
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, Table

PAGE = 300
_EVERY_ENTRY = 2**31
_COLUMNS = (Column("Day", 11), Column("Kind", 10), Column("What happened", 30, 1), Column("Dice", 9))
_TONES = {"injury": "nagging", "healing": "good"}


def recap(entries: Sequence[LogEntry]) -> str:
    days = []
    for day, own in groupby(reversed(entries), key=lambda entry: entry.day):
        lines = (f"- {each.text}" + (f" [{each.dice}]" if each.dice and each.kind != "card" else "") for each in own)
        days.append("\n".join((weekday_date(day), *lines)))
    return "\n\n".join(days)


class LogScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._entries: list[LogEntry] = []
        self._has_more = False
        self.search = TextBox("Search the log", "Search")
        self.search.setClearButtonEnabled(True)
        self.team, self.player = Picker("Team", letters=11), Picker("Player", letters=13)
        self.kind = Picker("Kind", [(None, "Every kind"), *KINDS.items()], 9)
        self.one_day, self.day = QCheckBox("Only"), DateBox("Day", self.store.campaign.today)
        for signal in (
            self.search.textChanged,
            self.team.picked,
            self.player.picked,
            self.kind.picked,
            self.one_day.toggled,
        ):
            signal.connect(self.refresh)
        self.day.changed.connect(self._on_day)
        self.copy, self.tally = button("Copy a recap", self._copy), Label(look="muted")
        self.export = export_button(bridge, "log")
        self.table, self.whole = Table("Log", sorts=False), Label(wraps=True)
        self.table.chosen.connect(self._show_whole)
        self.table.verticalScrollBar().valueChanged.connect(self._on_scroll)
        filters = row(self.search, self.team, self.player, self.kind, self.one_day, self.day, grows=self.search)
        foot = row(self.whole, self.tally, self.copy, self.export, grows=self.whole)
        self.arrange(row(card("", filters, self.table, foot, grows=self.table)))

    def show_player(self, player_id: int) -> None:
        self.team.show_value(None)
        self.refresh()
        self.player.show_value(player_id)
        self.refresh()

    def refresh(self) -> None:
        self.team.offer([(None, "Every team"), *sheets.team_names(self.store).items()])
        players = sorted(self.store.players.of(self.team.value), key=lambda each: fold(each.name))
        self.player.offer([(None, "Every player"), *sheets.told_apart(players).items()])
        if not self.one_day.isChecked():
            self.day.show_day(self.store.campaign.today)
        self._entries = []
        self._load_more()

    def _find(self, most: int, before_id: int | None = None) -> list[LogEntry]:
        return self.store.log.newest(
            most,
            before_id=before_id,
            day=self.day.last_day if self.one_day.isChecked() else None,
            kinds=[self.kind.value] if self.kind.value else [],
            team_id=self.team.value,
            player_id=self.player.value,
            words=self.search.text(),
        )

    def _load_more(self) -> None:
        found, self._has_more = self._find(PAGE, self._entries[-1].id if self._entries else None), False
        self._entries += found
        rows = []
        for each in self._entries:
            kind = Cell(chips=[(KINDS[each.kind], _TONES.get(each.kind, "plain"))])
            day = Cell(f"{short_date(each.day)} {each.day.year}", "muted")
            rows.append((each.id, [day, kind, Cell(each.text), Cell(each.dice, "muted")]))
        self.table.fill(
            _COLUMNS, rows, "Nothing here. Whatever happens in the campaign is written down, with its dice."
        )
        self._has_more = len(found) == PAGE
        self.tally.setText(("The newest " if self._has_more else "") + count(len(rows), "entry", "entries"))
        allow(
            self.copy, None if rows else "There is nothing to copy.", "Everything that the filters match, oldest first"
        )
        self._show_whole()

    def _show_whole(self) -> None:
        self.whole.setText(next((each.text for each in self._entries if each.id == self.table.key), ""))

    def _on_day(self) -> None:
        self.one_day.setChecked(True)
        self.refresh()

    def _on_scroll(self, value: int) -> None:
        if self._has_more and value and value == self.table.verticalScrollBar().maximum():
            self._load_more()

    def _copy(self) -> None:
        entries = self._find(_EVERY_ENTRY)
        QApplication.clipboard().setText(recap(entries))
        self.bridge.told.emit(f"Copied a recap of {count(len(entries), 'entry', 'entries')}.")
