"""The default folder on Windows, and what the first release left in AppData."""

import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QMenu

from sideline.services.files import backups, folders
from sideline.services.league import bundled
from sideline_ui.window import files

RELEASED = Path(__file__).parent.parent / "released" / "rolls" / "card.sideline"
PLAIN = "Local/Sideline"
STORE = "Local/Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0/LocalCache/Local/Sideline"


@pytest.fixture
def documents(tmp_path, monkeypatch):
    monkeypatch.delenv("SIDELINE_HOME")
    monkeypatch.setattr("appdirs.user_data_dir", lambda *_: str(tmp_path / PLAIN))
    monkeypatch.setattr("appdirs.user_config_dir", lambda *_: str(tmp_path / PLAIN))
    monkeypatch.setattr(folders, "_windows_documents", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


def left_by_the_release(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(RELEASED, path))


def test_new_campaigns_and_backups_go_to_documents(documents):
    assert folders.free_path("Ours") == documents / "Sideline" / "Ours.sideline"
    assert folders.backups() == documents / "Sideline" / "Backups"


def test_sideline_home_is_the_only_place_once_it_is_set(documents, tmp_path, monkeypatch):
    left_by_the_release(tmp_path / PLAIN / "Old.sideline")
    monkeypatch.setenv("SIDELINE_HOME", str(tmp_path / "mine"))
    assert (folders.campaigns(), folders.settings_file().parent) == (tmp_path / "mine", tmp_path / "mine")
    assert (folders.earlier_campaigns(), folders.earlier_backups()) == ([], [])


@pytest.mark.parametrize("old_home", [PLAIN, STORE])
def test_old_backups_are_listed_before_and_after_an_upgrade_and_can_be_restored(documents, tmp_path, reopen, old_home):
    path = left_by_the_release(tmp_path / old_home / "Old.sideline")
    old_folder = path.parent / "Backups" / backups.backups_of(path).by_path.name
    old = left_by_the_release(old_folder / "2026-01-02 20.00.00.000000 on opening.sideline")
    assert [backup.path for backup in backups.backups_of(path).all()] == [old]
    reopen(path).store.close()
    newer, older = backups.backups_of(path).all()
    assert (newer.path.is_relative_to(documents), older.path) == (True, old)
    assert "It is a backup" in reopen(old).store.why_read_only
    path.write_bytes(b"damaged")
    assert reopen(backups.restore(path, older)).open_roll
    assert list(old_folder.iterdir()) == [old]


@pytest.mark.parametrize("old_home", [PLAIN, STORE])
def test_an_old_campaign_is_offered_and_one_that_would_go_with_python_says_so(
    documents, tmp_path, herons, open_window, old_home
):
    path = left_by_the_release(tmp_path / old_home / "Old.sideline")
    app = open_window(herons)
    told = []
    menu = QMenu(app.window)
    app.window.offer_recent(menu)
    assert [action.text() for action in menu.actions()] == ["Old", "Open another…"]
    menu.actions()[0].trigger()
    assert app.bridge.store.path == path
    app.bridge.told.connect(told.append)
    app.window.tell_how_it_opened()
    assert ("Uninstalling Python would delete" in told[-1]) == (old_home == STORE)


def test_a_sample_that_was_played_in_the_old_place_is_still_the_sample(documents, tmp_path):
    path = left_by_the_release(tmp_path / PLAIN / f"{bundled.sample('baseball').name} sample.sideline")
    assert files.sample_path("baseball") == path


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows")
def test_documents_is_where_qt_finds_it(monkeypatch):
    monkeypatch.delenv("SIDELINE_HOME")
    by_qt = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    assert folders.campaigns() == Path(by_qt, "Sideline")
