"""What a crash leaves behind, and what makes a write last."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from helpers import dump
from sideline.rules.refusal import Refusal
from sideline.services.files import backups, campaigns, checking
from sideline.services.league.settings import RenameCampaign
from sideline.store import connecting
from sideline.store.atomic import atomic_write
from sideline.store.crashes import journal_of


def crash_in(connection, path, act):
    """Leaves the file as a crash would in the last instant of a commit: written, with its journal still beside it."""
    link = path.with_name("link")
    connection.set_trace_callback(lambda sql: sql == "COMMIT" and os.link(journal_of(path), link))
    act()
    connection.set_trace_callback(None)
    link.rename(journal_of(path))


def crash(runner):
    store = runner.store
    crash_in(store._database.connection(), store.path, lambda: runner.run(RenameCampaign("Cut short")))
    store.close()


def kept_files(home):
    return [path.read_bytes() for path in home.glob("Backups/*/After a crash/*.sideline")]


@pytest.mark.parametrize("is_moved", [False, True])
def test_a_files_own_journal_is_rolled_back_after_a_copy_is_kept(herons, reopen, home, tmp_path, is_moved):
    path, before = herons.store.path, dump(herons)
    crash(herons)
    if is_moved:
        shutil.copy(journal_of(path), tmp_path / "moved.sideline-journal")
        path = shutil.copy(path, tmp_path / "moved.sideline")
    as_found = path.read_bytes()
    with closing((viewer := campaigns.open_campaign(path, to_view=True)).store):
        assert (dump(viewer), path.read_bytes()) == (before, as_found)
    runner = reopen(path)
    assert (dump(runner), kept_files(home)) == (before, [as_found])
    assert "taken back" in runner.store.opening_notice


@pytest.mark.parametrize("actions", [0, 1, 2, 3], ids=["older", "level", "one on", "newer"])
def test_a_good_copy_is_not_damaged_by_the_journal_of_the_file_it_replaced(herons, reopen, home, tmp_path, actions):
    path = herons.store.path
    good = reopen(shutil.copy(path, tmp_path / "good.sideline"))
    for number in range(actions):
        good.run(RenameCampaign(f"Good {number}"))
    herons.run(RenameCampaign("Ours"))
    crash(herons)
    shutil.copyfile(good.store.path, path)
    runner = reopen(path)
    assert (dump(runner), checking.problems(runner.store)) == (dump(good), [])
    assert "another file's journal" in runner.store.opening_notice
    assert kept_files(home) == [good.store.path.read_bytes()]


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_journal_of_format_1_is_told_by_its_change_counter(tmp_path, reopen, is_replaced):
    path = shutil.copyfile(Path(__file__).with_name("formats") / "baseball-1.sideline", tmp_path / "old.sideline")
    good = path.read_bytes()
    name = reopen(shutil.copy(path, tmp_path / "as it was.sideline")).store.campaign.name
    with closing(sqlite3.connect(path)) as release:
        release.executescript("UPDATE campaign SET name = 'Saved'")
        crash_in(release, path, lambda: (release.execute("UPDATE campaign SET name = 'Cut short'"), release.commit()))
    if is_replaced:
        path.write_bytes(good)
    assert reopen(path).store.campaign.name == (name if is_replaced else "Saved")


def test_a_backup_with_a_journal_can_be_restored(herons, reopen):
    path, before = herons.store.path, dump(herons)
    crash(herons)
    backups.restore(path, backups.backups_of(path).all()[0])
    replaced = backups.backups_of(path).all()[0]
    assert replaced.contents().last_entry.startswith("Imported")
    backups.restore(path, replaced)
    assert dump(reopen(path)) == before


def test_a_commit_is_synced_through_to_the_disk(herons):
    database = herons.store._database
    assert (database.pragma("synchronous"), database.pragma("fullfsync")) == (3, 1)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
def test_a_folder_that_cannot_be_synced_is_no_failed_write(tmp_path, monkeypatch):
    refused = []

    def fsync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            refused.append(descriptor)
            raise OSError("not supported")

    monkeypatch.setattr(os, "fsync", fsync)
    with atomic_write(tmp_path / "file") as scratch:
        scratch.write_text("whole")
    assert ((tmp_path / "file").read_text(), len(refused)) == ("whole", 1)


def test_an_sqlite_that_is_too_old_is_refused_by_name(herons, monkeypatch):
    connecting.check_sqlite.cache_clear()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 30, 1))
    with pytest.raises(Refusal, match=r"needs SQLite 3\.31\.0 or later"):
        campaigns.open_campaign(herons.store.path)


def test_a_viewer_rolls_nothing_back_and_says_that_the_writer_crashed(herons):
    path = herons.store.path
    with closing(campaigns.open_to_change(path).store), closing(campaigns.open_campaign(path).store) as viewer:
        crash(herons)
        assert viewer.look_at_file()
        assert "crashed" in viewer.describe_file_change()
    assert journal_of(path).exists()
