"""What the window has finished with is freed."""

import gc
import weakref

import pytest
from PySide6.QtWidgets import QApplication

from sideline.services.league.players import EditPlayer


def widgets_without_a_parent():
    gc.collect()
    return {widget for widget in QApplication.topLevelWidgets() if not widget.parent()}


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_campaign_is_freed_once_another_is_opened(new, open_window, sport):
    app = open_window(new(sport, teams=2, games=2))
    other = new().store
    other.close()
    for screen in app.keys:
        app.go(screen)
    assert app.window.workspace.isAncestorOf(QApplication.focusWidget())
    store = weakref.ref(app.bridge.store)
    app.window.open_campaign(other.path)
    app.settle()
    gc.collect()
    assert store() is None


def test_printing_leaves_no_widget_behind(ballclubs, open_window):
    app = open_window(ballclubs)
    app.go("club")
    before = widgets_without_a_parent()
    app.will_answer(lambda dialog: dialog.reject())
    app.click("Print lineup")
    assert widgets_without_a_parent() <= before


def test_a_row_is_read_once_and_its_old_versions_are_freed(herons):
    players = herons.store.players
    assert players.get(1) is players.get(1)
    for number in range(5):
        herons.run(EditPlayer(1, "name", f"Version {number}"))
        assert players.get(1).name == f"Version {number}"
    gc.collect()
    kind = type(players.get(1))
    kept = [each.name for each in gc.get_objects() if type(each) is kind and each.name.startswith("Version")]
    assert kept == ["Version 4"]
