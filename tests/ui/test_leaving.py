"""Leaving the window, or the day, from the Roster screen."""

from PySide6.QtWidgets import QPushButton

from driver import LEFT, Key
from helpers import table


def test_closing_shows_a_note_that_was_not_saved_and_waits(herons, open_window, qtbot):
    app = open_window(herons)
    note = "Long. " * 5000
    box = app.go("roster").editor.texts["notes"]
    box.setFocus()
    box.insertPlainText(note)
    for _ in range(2):
        assert not app.window.close()
        assert note.strip() in app.dialog.text.toPlainText()
        app.click("Close")
        assert box.toPlainText() == note
    app.window.close()
    (leave,) = (each for each in app.dialog.findChildren(QPushButton) if each.text() == "Quit without it")
    qtbot.mouseClick(leave, LEFT)
    assert not app.window.isVisible()


def test_closing_asks_nothing_once_the_value_is_mended(herons, open_window):
    app = open_window(herons)
    app.go("roster")
    app.fill("AGY", "25")
    app.fill("AGY", "15", then=None)
    assert app.window.close()


def test_ctrl_d_in_the_list_starts_the_next_day_and_removes_nobody(herons, open_window):
    app = open_window(herons)
    roster = table(app.runner, "roster")
    app.go("roster").table.setFocus()
    app.shortcut(Key.Key_D)
    assert app.runner.open_roll.command.undo_name == "next day"
    assert table(app.runner, "roster") == roster
