import shutil
import sys

import pytest

from helpers import dump, injure, tamper
from sideline.services.calendar import days
from sideline.services.files import backups, campaigns
from sideline_ui.cli.main import main
from sideline_ui.window import files
from system_limits import moves_an_open_file


def test_a_backup_is_made_after_the_window_shows_and_can_be_restored(herons, open_window, reopen):
    app = open_window(herons)
    before = dump(herons)
    app.click("Next day")
    app.dice("3s")
    assert backups.backups_of(herons.store.path).all()[0].why == "on opening"
    herons.store.close()
    app.menu("File", "Restore a backup")
    assert app.dialog.table.lines[0][1:3] == ["on opening", "25 February 2028"]
    app.click("Restore")
    assert (dump(app.runner), app.topbar.date.whole) == (before, "Friday 25 February 2028")
    app.menu("File", "Restore a backup")
    assert app.dialog.table.lines[0][1:3] == ["before a restore", "26 February 2028"]


def test_a_damaged_campaign_offers_its_backup_at_the_start(herons, open_window):
    herons.backup_maker.back_up("in play")
    path = herons.store.path
    before = dump(herons)
    herons.store.close()
    cut = path.read_bytes()[:9000]
    path.write_bytes(cut)
    app = open_window(herons)
    assert "cut short" in app.dialog.text.toPlainText()
    app.click("Restore a backup…")
    app.click("Restore")
    assert dump(app.runner) == before
    assert backups.backups_of(path).all()[0].path.read_bytes() == cut


def test_a_second_window_only_views(herons, open_window, capsys):
    first = open_window(herons)
    second = open_window(herons)
    assert "another Sideline window" in second.dialog.text.toPlainText()
    second.click("Close")
    injure(first.runner, "Rosa Pinwheel", "AGY")
    second.click("Next day")
    assert "viewing only" in second.tray.news.whole
    assert (second.topbar.saved.text(), second.sidebar.badge.text()) == ("Viewing only", "1")
    assert main(["undo", str(herons.store.path)]) == 1
    assert "another Sideline window" in capsys.readouterr().err


def test_a_copy_is_whole_and_never_overwrites(herons, open_window, reopen, tmp_path):
    app = open_window(herons)
    for _ in range(2):
        app.will_choose_file(tmp_path / "for the new GM")
        app.menu("File", "Save a copy")
    assert "never overwrites" in app.dialog.text.toPlainText()
    assert dump(reopen(tmp_path / "for the new GM.sideline")) == dump(herons)


def test_the_check_is_in_the_menu(herons, open_window):
    app = open_window(herons)
    app.menu("File", "Check")
    assert "is sound" in app.dialog.text.toPlainText()
    app.click("Close")
    tamper(herons, "UPDATE log SET kind = 'rumour' WHERE id = 1")
    app.menu("File", "Check")
    assert "row 1 of its log table" in app.dialog.text.toPlainText()


def test_an_unforeseen_error_rolls_back_names_the_log_and_leaves_the_window_usable(
    herons, open_window, monkeypatch, home
):
    app = open_window(herons)
    before = dump(herons)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", lambda _, error, __: app.window.report_error(error))
        patch.setattr(days, "_welcome_back", lambda action: 1 / 0)
        app.click("Next day")
        app.dice("3s")
    assert str(home / "errors.log") in app.dialog.text.toPlainText()
    assert dump(herons) == before
    app.click("Close")
    assert app.tray.entry.text() == "3s"
    app.dice("")
    assert app.topbar.date.whole == "Saturday 26 February 2028"


@pytest.mark.parametrize("sql", ["UPDATE player SET attributes = '{\"END\": 25}'", "UPDATE log SET kind = 'rumour'"])
@pytest.mark.parametrize("checked_at_once", [0, 10**9], ids=["large", "small"])
def test_a_bad_value_never_keeps_the_window_from_opening(herons, open_window, monkeypatch, sql, checked_at_once):
    monkeypatch.setattr(campaigns, "_CHECKED_AT_ONCE", checked_at_once)
    monkeypatch.setattr(files, "sample_path", lambda sport: backups.backups_of(herons.store.path).all()[0].path)
    tamper(herons, sql)
    app = open_window(herons)
    if "log" in sql:
        monkeypatch.setattr("sys.excepthook", lambda _, error, __: app.window.report_error(error))
        app.go("log")  # Today does not read it
        app.pick("Kind", "Everything")
    assert app.dialog.text.toPlainText().startswith("The campaign file is damaged")
    app.click("Restore a backup…")
    assert app.dialog.ok.isEnabled()


@moves_an_open_file
def test_a_campaign_whose_file_has_gone_is_told_so_and_kept_by_a_restore(herons, open_window):
    app = open_window(herons)
    herons.store.path.unlink()
    app.menu("File", "Check")
    assert "moved or deleted" in app.dialog.text.toPlainText()
    app.click("Restore a backup…")
    app.click("Restore")
    assert backups.backups_of(herons.store.path).all()[0].contents().last_entry.startswith("Imported")


def sync(app, other, put):
    """Puts another campaign in the open one's place, and lets the window notice."""
    other.store.close()
    put(other.store.path, app.bridge.store.path)
    app.window.file_timer.poll()
    app.settle()


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
def test_a_file_that_is_put_over_the_open_one_is_noticed_and_can_be_reopened(herons, jaguars, open_window, put):
    app = open_window(herons)
    theirs = dump(jaguars)
    sync(app, jaguars, put)
    assert app.topbar.saved.text() == "File changed"
    app.click("Reopen")
    assert (dump(app.runner), app.topbar.saved.text()) == (theirs, "All saved")


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
def test_a_note_that_could_not_be_saved_is_offered_back_after_reopening(herons, jaguars, open_window, put):
    app = open_window(herons)
    editor = app.go("roster").editor
    name = editor.sheet.player.name
    editor.texts["notes"].setFocus()
    app.qtbot.keyClicks(editor.texts["notes"], "Owes <b>two</b> pies")
    sync(app, jaguars, put)
    app.click("Reopen")
    assert f"{name}, Notes: Owes <b>two</b> pies" in app.dialog.text.toPlainText()


@moves_an_open_file
def test_what_was_open_when_its_file_was_replaced_is_kept(herons, jaguars, open_window, reopen, tmp_path):
    app = open_window(herons)
    ours = dump(herons)
    its_backups = app.runner.backup_maker.backups
    sync(app, jaguars, shutil.move)
    assert dump(reopen(its_backups.all()[0].path)) == ours
    app.will_choose_file(tmp_path / "ours")
    app.click("Save a copy…")
    assert (app.bridge.store.path.name, dump(app.runner)) == ("ours.sideline", ours)


def test_a_window_that_only_views_follows_without_an_alarm(herons, open_window):
    first = open_window(herons)
    second = open_window(herons)
    second.click("Close")
    injure(first.runner, "Rosa Pinwheel", "AGY")
    second.window.file_timer.poll()
    assert (second.topbar.saved.text(), second.sidebar.badge.text()) == ("Viewing only", "1")


@moves_an_open_file
def test_the_alarm_ends_when_the_file_is_back(herons, open_window, tmp_path):
    app = open_window(herons)
    away = herons.store.path.rename(tmp_path / "away")
    app.window.file_timer.poll()
    app.settle()
    assert app.topbar.saved.text() == "File gone"
    away.rename(herons.store.path)
    app.window.file_timer.poll()
    app.settle()
    app.click("Next day")
    app.dice("3s")
    assert (app.topbar.saved.text(), app.topbar.date.whole) == ("All saved", "Saturday 26 February 2028")
