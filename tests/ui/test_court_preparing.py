"""The Court is made ready while the user is idle."""

import pytest

from court_window import NEAR, start
from sideline_ui.sports.tlachtli.court import floor


@pytest.mark.parametrize("is_match_on", [False, True])
def test_the_stone_is_drawn_while_the_user_is_idle(open_window, jaguars, is_match_on):
    if is_match_on:
        start(jaguars, NEAR)
    app = open_window(jaguars)
    floor._bare_stone.cache_clear()
    screen = app.window.workspace.screen_for("court")
    app.window.workspace.fit_while_hidden(screen)
    list(screen.prepare())
    assert not screen.isVisible()
    assert floor._bare_stone.cache_info().misses == 1
    view = app.go("court").pane.view
    prepared = view.grab().toImage()
    assert floor._bare_stone.cache_info().misses == 1
    floor._bare_stone.cache_clear()
    view.court.floor._near = None
    assert view.grab().toImage() == prepared
