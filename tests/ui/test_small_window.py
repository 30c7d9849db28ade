"""A 1920x1080 display at 200% leaves 960x510 for the window."""

import pytest
from PySide6.QtWidgets import QPushButton

from court_window import NEAR, on_court, start
from sideline_ui.widgets.table import Table


def shrink(app):
    app.window.resize(960, 510)
    app.settle()


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_no_button_is_cut_and_the_clubs_tables_keep_their_rows(new, open_window, sport):
    app = open_window(new(sport, teams=2, players=12, games=2))
    shrink(app)
    for key in ("today", "roster", "infirmary", "club"):
        app.show_screen(key)
        app.settle()
        assert app.topbar.date.text() == app.topbar.date.whole
        for control in app.screens[key].findChildren(QPushButton):
            if control.isVisible():
                assert control.width() >= control.sizeHint().width(), control.text()
    for table in app.screens["club"].findChildren(Table):
        assert table.viewport().height() >= 4 * table.rowHeight(0), table.accessibleName()


def test_the_whole_board_is_in_sight(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    shrink(app)
    assert pane.card.visibleRegion().boundingRect() == pane.card.rect()
