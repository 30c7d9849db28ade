"""A laptop's screen at 200% has room for the match and its report."""

from court_window import on_court
from helpers import start_a_game
from sideline.services.sports.tlachtli import match


def test_the_names_the_turn_order_and_the_reports_figures_fit(new, open_window):
    runner = new("tlachtli", teams=2)
    start_a_game(runner)
    app, pane = on_court(open_window, runner)
    app.window.resize(960, 520)
    app.settle()
    assert all(side.width() >= side.sizeHint().width() for side in pane.card.sides)
    assert len({place.y() for place in pane.order.shown}) == 1
    app.bridge.send(match.PlayToTheEnd())
    app.settle()
    app.click("Full report…")
    app.dialog.resize(940, 500)
    app.settle()
    for table in app.dialog.page.tables:
        assert (table.horizontalScrollBar().maximum(), table.verticalScrollBar().maximum()) == (0, 0)
