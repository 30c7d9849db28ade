import json

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QCheckBox

from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import Label
from sideline_ui.widgets.dialogs import Form, Report
from sideline_ui.widgets.table import Cell, Column, Table


def is_in_reach(widget):
    on_screen = QRect(widget.mapToGlobal(widget.rect().topLeft()), widget.size())
    return widget.screen().availableGeometry().contains(on_screen) and not widget.visibleRegion().isEmpty()


def test_enter_score_scrolls_once_its_injuries_fill_the_screen(new, open_window):
    app = open_window(new(teams=2, games=2))
    app.click("Enter score…")
    form = app.dialog
    for _ in range(3):
        app.click("Add an injury")
    assert is_in_reach(form.away)
    for _ in range(27):
        app.click("Add an injury")
    assert form.height() <= 768
    assert is_in_reach(form.ok)
    assert is_in_reach(form.injuries.shown[-1])
    assert is_in_reach(form.add_injury)
    app.fill("Away score", "-1", then=None)
    app.click("Save")
    assert is_in_reach(form.notice)


def test_no_text_pushes_a_dialogs_buttons_off_the_screen(herons, open_window):
    app = open_window(herons)
    form = Form(app.window, "Long", "Save", print)
    form.add("W" * 200, QCheckBox("W" * 200))
    form.add("", Label("line\n" * 200, wraps=True))
    for dialog in (form, Report(app.window, "W" * 300, "line\n" * 200)):
        dialog.open()
        app.settle()
        assert dialog.screen().availableGeometry().contains(dialog.geometry())
    assert is_in_reach(form.ok)


@pytest.mark.parametrize("saved", [[{}, []], [None, [[0, 1e999]]], [None, [[0, 10**30]]], [[7, True], []], {"a": 1}])
def test_a_table_survives_a_hand_edited_setting(qapp, saved):
    columns = (Column("Name", 8),)
    rows = [(1, [Cell("B")]), (2, [Cell("A")])]
    first = Table("Names")
    first.fill(columns, rows)
    Settings().keep(first._settings_key, json.dumps(saved))
    second = Table("Names")
    second.fill(columns, rows)
    assert second.lines == [["B"], ["A"]]
