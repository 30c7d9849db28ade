"""Importing and exporting games from the File menu."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QProgressDialog, QPushButton

from driver import LEFT, Key
from helpers import dump
from invented_games import game_text, import_games
from sideline.services.calendar import schedule, scores
from sideline_ui.widgets.background import Stopped, in_background
from sideline_ui.widgets.dialogs import Report


def choose(app, path, text):
    path.write_bytes(text.encode())
    app.will_choose_file(path)
    app.menu("File", "Import games")
    return app.dialog


def test_a_summary_comes_first_and_the_import_is_one_undo_step(herons, open_window, tmp_path):
    app = open_window(herons)
    before = dump(herons)
    dialog = choose(app, tmp_path / "2028FOX.EVN", game_text(away="<b>"))
    shown = [label.text() for label in dialog.findChildren(QLabel)]
    assert {"1 new game, on 1 March 2028.", "2 new teams: <b> and FOX."} <= set(shown)
    assert dump(herons) == before
    app.click("Import 1 game")
    assert [game.how for game in herons.store.fixtures.all()] == ["imported"]
    app.menu("Edit", "Undo import of games")
    assert dump(herons) == before


def test_a_bad_play_is_named(herons, open_window, tmp_path):
    dialog = choose(open_window(herons), tmp_path / "2028FOX.EVN", game_text("K ZZ"))
    assert dialog.text.toPlainText() == "2028FOX.EVN, line 28, game FOX202803010: The play “ZZ” cannot be read."


def test_reading_is_on_another_thread_and_stop_ends_it(herons, open_window):
    app = open_window(herons)
    threads = set()

    def endless(tick):
        while not threading.Event().wait(0.005):
            threads.add(threading.current_thread())
            tick(0.5)

    def press_stop(dialog):
        assert isinstance(dialog, QProgressDialog)
        app.qtbot.mouseClick(dialog.findChild(QPushButton), LEFT)

    app.will_answer(press_stop)
    with pytest.raises(Stopped):
        in_background(app.window, "Reading…", endless)
    assert threads and threading.main_thread() not in threads


def test_esc_held_down_stops_the_work_before_it_can_close_the_form_beneath(herons, open_window, monkeypatch):
    app = open_window(herons)
    form = Report(app.window, "A form", "")
    form.open()
    monkeypatch.setattr("sideline_ui.widgets.background._UNNOTICED_SECONDS", 0)

    def endless(tick):
        while not threading.Event().wait(0.005):
            tick(0.5)

    def hold_escape(dialog):
        app.qtbot.keyClick(dialog, Key.Key_Escape)
        QTimer.singleShot(0, form, form.deleteLater)

    QTimer.singleShot(0, lambda: hold_escape(QApplication.activeModalWidget()))
    with pytest.raises(Stopped):
        in_background(form, "Reading…", endless)


def test_an_export_keeps_the_form_when_refused_and_lists_what_it_left_out(new, open_window, tmp_path):
    import_games(runner := new(), game_text())
    runner.run(schedule.MakeSchedule(2))
    runner.run(scores.EnterScore(2, 3, 1))
    (tmp_path / "TEAM2028").write_text("mine")
    app = open_window(runner)
    app.menu("File", "Export games")
    app.fill("Folder", str(tmp_path))
    app.click("Export")
    assert "TEAM2028" in app.dialog.notice.text()
    app.fill("Folder", str(tmp_path / "out"))
    app.click("Export")
    assert "Left out 1 game whose plays were not kept" in app.dialog.text.toPlainText()
    assert (tmp_path / "out/2028FOX.EVN").read_text().startswith("id,FOX202803010")


def test_a_tlachtli_campaign_is_not_offered_them(jaguars, open_window):
    file_menu = open_window(jaguars).window.menuBar().actions()[0].menu()
    assert [action.text() for action in file_menu.actions() if "games" in action.text()] == []
