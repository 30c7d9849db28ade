"""The window in the middle of long work."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from driver import Driver
from helpers import dump, start_a_game
from sideline import pulse
from sideline.services.calendar.off_season import commands
from sideline.services.files import backups
from sideline_ui.app import first_window, open_first
from sideline_ui.widgets import background
from sideline_ui.window.preparing import Preparer


@pytest.fixture(autouse=True)
def shown_at_once(monkeypatch):
    monkeypatch.setattr(background, "_UNNOTICED_SECONDS", 0)
    monkeypatch.setattr(background, "_SECONDS_BETWEEN_TURNS", 0)


def stop_button():
    return QApplication.activeModalWidget().findChild(QPushButton)


def test_stop_in_the_off_season_changes_nothing(new, open_window, monkeypatch):
    app = open_window(new(teams=2, games=1))
    screen = app.go("season")
    screen._show_off_season()
    before = dump(app.runner)
    give_awards = commands.give_awards

    def give_and_stop(*arguments):
        give_awards(*arguments)
        QTimer.singleShot(0, lambda: app.qtbot.mouseClick(stop_button(), Qt.MouseButton.LeftButton))

    monkeypatch.setattr(commands, "give_awards", give_and_stop)
    app.click("Do it all as suggested")
    assert screen.off_season.notice.text() == "Stopped, with nothing changed."
    assert dump(app.runner) == before
    assert not background.is_busy()


def test_stop_is_offered_only_while_it_would_work(herons, open_window):
    app = open_window(herons)
    with background.long_work(app.window, "Working…"):
        pulse.beat()
        assert not stop_button().isEnabled()
        with pulse.stoppable():
            pulse.beat()
            assert stop_button().isEnabled()


def test_esc_stops_the_work(herons, open_window):
    app = open_window(herons)
    with pytest.raises(pulse.Stopped), background.long_work(app.window, "Working…"), pulse.stoppable():
        pulse.beat()
        dialog = QApplication.activeModalWidget()
        app.activate(dialog)
        app.qtbot.keyClick(dialog.windowHandle(), Qt.Key.Key_Escape)
        pulse.beat()


def test_a_file_that_is_handed_over_waits_for_the_work(herons, new, open_window):
    other = new("tlachtli").store
    other.close()
    app = open_window(herons)
    with background.long_work(app.window, "Working…"):
        app.window.open_campaign(other.path)
        assert app.bridge.store.path == herons.store.path
    app.qtbot.waitUntil(lambda: app.bridge.store.path == other.path)


def test_closing_every_window_stops_the_work(herons, open_window):
    app = open_window(herons)
    QTimer.singleShot(0, QApplication.closeAllWindows)
    with pytest.raises(pulse.Stopped), background.long_work(app.window, "Working…"), pulse.stoppable():
        pulse.beat()


def test_no_screen_is_prepared_from_a_half_changed_campaign(herons, open_window):
    app = open_window(herons)
    preparer = Preparer(app.window)
    steps = []
    preparer.take_a_step = lambda: steps.append("a step")
    with background.long_work(app.window, "Working…"):
        preparer._on_time()
    assert not steps
    preparer._on_time()
    assert steps


def test_the_computer_pilot_waits_for_the_work_and_then_plays_on(new, open_window):
    runner = new("tlachtli", teams=2)
    start_a_game(runner, "simple")
    app = open_window(runner)
    pane = app.go("court").pane
    before = dump(app.runner)
    with background.long_work(app.window, "Working…"):
        pane._timer.start(0)
        pulse.beat()
        assert dump(app.runner) == before
    app.qtbot.waitUntil(lambda: dump(app.runner) != before)


def test_the_campaign_stays_closed_while_a_backup_takes_its_place(herons, open_window, monkeypatch):
    herons.backup_maker.back_up("in play")
    herons.store.close()  # Windows replaces no file that is open
    app = open_window(herons)
    old_store = app.bridge.store
    restore = backups.restore
    closed = []

    def repaint_and_restore(*arguments):
        app.window.update()
        app.window.file_timer.poll()
        for _ in range(5):
            pulse.beat()
        closed.append(old_store.is_closed)
        return restore(*arguments)

    monkeypatch.setattr(backups, "restore", repaint_and_restore)
    app.menu("File", "Restore a backup")
    app.click("Restore")
    assert closed == [True]
    assert app.window.workspace.updatesEnabled()
    assert app.tray.news.whole.startswith("Restored the backup")


@pytest.fixture
def old_campaign(tmp_path):
    return Path(shutil.copy(Path(__file__).parents[1] / "store/formats/baseball-1.sideline", tmp_path))


def test_an_upgrade_shows_progress_before_there_is_a_window(qtbot, old_campaign):
    shown = []
    QTimer.singleShot(0, lambda: shown.append(QApplication.activeModalWidget().labelText()))
    app = Driver(qtbot, first_window(old_campaign))
    assert shown == ["Upgrading the campaign…"]
    assert app.bridge.store.was_upgraded
    app.quit()


def test_stop_in_that_upgrade_leaves_the_file_as_it_was(qtbot, old_campaign):
    before = old_campaign.read_bytes()
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().cancel())
    with pytest.raises(pulse.Stopped, match="is as it was"):
        open_first(old_campaign)
    assert old_campaign.read_bytes() == before
