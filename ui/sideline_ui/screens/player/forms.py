"""The small dialogs of a player's page."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.careers import ages
from sideline.rules.player_extras import Note
from sideline.rules.players import Player
from sideline.rules.wording import long_date
from sideline.services.league import careers, notes
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, button, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import DateBox, NotesBox, NumberBox, TextBox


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
