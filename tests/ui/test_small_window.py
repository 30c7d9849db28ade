"""A 1920x1080 display at 200% leaves 960x510 for the window."""

import pytest
from PySide6.QtWidgets import QPushButton, QScrollArea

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
            if control.isVisible() and control.text():
                assert control.width() >= control.sizeHint().width(), control.text()
    for table in app.screens["club"].findChildren(Table):
        assert table.viewport().height() >= 4 * table.rowHeight(0), table.accessibleName()


@pytest.mark.parametrize(("screen", "opener"), [("roster", "Make a character…"), ("court", "Play a match…")])
def test_the_widest_forms_need_no_scrolling_sideways(jaguars, open_window, screen, opener):
    app = open_window(jaguars)
    app.go(screen)
    app.click(opener)
    assert app.dialog.minimumWidth() <= 944
    assert app.dialog.findChild(QScrollArea).widget().minimumSizeHint().width() <= 934


def test_the_whole_board_is_in_sight(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    shrink(app)
    assert pane.card.visibleRegion().boundingRect() == pane.card.rect()
