"""The small dialogs of a player's page."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.careers import ages
from sideline.rules.player_extras import Note
from sideline.rules.players import Player
from sideline.rules.wording import count, long_date
from sideline.services.league import careers, notes
from sideline.services.reports.careers import career_status
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, column, row
from sideline_ui.widgets.dialogs import Dialog, Form
from sideline_ui.widgets.fields import DateBox, NotesBox, NumberBox, TextBox
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (Column("Improve", 14, 1), Column("From and to", 10), Column("Points", 6, is_figure=True))


def ask_for_note(parent: QWidget, bridge: Bridge, player: Player, note: Note | None = None) -> None:
    """Opens a form for a new note, or for changing or deleting one."""

    def submit() -> None:
        facts = (day.day, text.toPlainText(), is_gm_only.isChecked())
        form.send(bridge, notes.EditNote(note.id, *facts) if note else notes.AddNote(player.id, *facts))

    form = Form(parent, f"A note on {player.name}", "Save" if note else "Add", submit)
    text = NotesBox()
    text.setAccessibleName("Note")
    text.setPlainText(note.text if note else "")
    day = DateBox("Date", note.day if note else bridge.store.campaign.today)
    is_gm_only = QCheckBox("GM only: never on the table display or on paper")
    is_gm_only.setChecked(bool(note and note.is_gm_only))
    form.add("Note", text)
    form.add("Date", day)
    form.add("", is_gm_only)
    if note:
        form.add(
            "", row(button("Delete this note", partial(form.send, bridge, notes.DeleteNote(note.id)), "small"), None)
        )
    form.open()


def ask_for_birth_date(parent: QWidget, bridge: Bridge, player: Player) -> None:
    def submit() -> None:
        text = born.text().strip()
        if text.isdecimal() and len(text) <= len(str(ages.OLDEST)):
            form.send(bridge, careers.SetAge(player.id, int(text)))
        else:
            form.send(bridge, careers.SetBirthDate(player.id, ages.parse_born(text, bridge.store.campaign.today)))

    form = Form(parent, f"The birth date of {player.name}", "Save", submit)
    born = TextBox("Birth date or age", "14 May 2004, or 26", long_date(player.born) if player.born else "")
    form.add("Birth date or age", born)
    form.open()


def ask_for_notice(parent: QWidget, bridge: Bridge, player: Player) -> None:
    def submit() -> None:
        form.send(bridge, careers.GiveNotice(player.id, amount.value(), reason.text()))

    form = Form(parent, f"Notice for {player.name}", "Give", submit)
    amount = NumberBox("Notice", -careers.MOST_NOTICE, careers.MOST_NOTICE, 1)
    reason = TextBox("Reason", "What caught people's eye")
    form.add("Notice", row(amount, Label("Below 0 takes some away.", "muted"), None))
    form.add("Reason", reason)
    form.open()


class SpendPointsDialog(Dialog):
    """It stays open, so that several things can be bought. Each is an undo step."""

    def __init__(self, parent: QWidget, bridge: Bridge, player_id: int) -> None:
        super().__init__(parent, f"Improvement points of {bridge.store.players.get(player_id).name}")
        self._bridge = bridge
        self._player_id = player_id
        self.points = Label(look="bold")
        self.table = Table("Improvements", sorts=False)
        self.table.setMinimumHeight(340)
        self.notice = Notice()
        self.buy = button("Buy", self._buy, "primary")
        self.table.chosen.connect(self._show_chosen)
        self.table.opened.connect(self._buy)
        buttons = row(None, button("Close", self.accept), self.buy)
        self.arrange(column(self.points, self.table, self.notice, buttons, grows=self.table))
        self.setMinimumWidth(420)
        self._refresh()
        self.table.setFocus()

    def _refresh(self) -> None:
        status = career_status(self._bridge.store, self._player_id)
        self._improvements = status.improvements
        self.points.setText(f"{count(status.points, 'point')} to spend")
        rows = []
        for index, improvement in enumerate(status.improvements):
            texts = (improvement.name, f"{improvement.old} → {improvement.old + 1}", str(improvement.cost))
            look = "muted" if improvement.why_not else "bold"
            rows.append((index, [Cell(text, look, tip=improvement.why_not or "") for text in texts]))
        self.table.fill(_COLUMNS, rows)
        self._show_chosen()

    def _show_chosen(self) -> None:
        self.notice.say()
        index = self.table.key
        allow(self.buy, "Choose what to improve." if index is None else self._improvements[index].why_not)

    def _buy(self) -> None:
        if self.table.key is not None:
            command = careers.SpendPoints(self._player_id, self._improvements[self.table.key].name)
            self._bridge.send(command, lambda _: self._refresh(), self.notice.say)
