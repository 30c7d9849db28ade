"""Windows neither replaces nor deletes a file that some program has open."""

import errno
import os
import stat
import threading

import pytest

from helpers import table
from sideline.rules.refusal import Refusal
from sideline.services.files import backups, campaigns
from sideline.store.atomic import atomic_write, why_failed
from sideline.store.lock import InUse, Lock
from sideline_ui.cli.main import main

pytestmark = pytest.mark.skipif(os.name != "nt", reason="other systems replace an open file")


@pytest.mark.parametrize("name", ["roster.csv", "roster.xlsx"])
def test_an_export_over_an_open_file_says_so_and_leaves_it_whole(herons, tmp_path, capsys, name):
    path = tmp_path / "out" / name
    path.parent.mkdir()
    path.write_bytes(b"old")
    export = ["export", str(herons.store.path), "roster", "-o", str(path)]
    with path.open("rb"):
        assert main(export) == 1
    assert f"{name} seems to be open in another program" in capsys.readouterr().err
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])
    assert main(export) == 0


def test_a_read_only_file_is_not_taken_for_an_open_one(tmp_path):
    path = tmp_path / "roster.csv"
    path.touch()
    path.chmod(stat.S_IREAD)
    assert (
        why_failed(PermissionError(errno.EACCES, "Access is denied", "scratch", 5, path)) == "roster.csv is read-only"
    )


def test_a_scanner_that_holds_a_file_for_a_moment_is_waited_for(tmp_path):
    path = tmp_path / "scanned"
    with atomic_write(path) as scratch:
        scratch.write_bytes(b"new")
        threading.Timer(0.03, path.open("wb").close).start()
    assert path.read_bytes() == b"new"


def test_a_site_with_an_open_page_says_which_and_is_mended_by_the_next_publishing(new, tmp_path, capsys):
    path = str(new(teams=2, games=2).store.path)
    publish = ["publish", path, "-o", str(tmp_path / "site")]
    front = tmp_path / "site" / "index.html"
    assert main(publish) == 0
    before = front.read_bytes()
    assert main(["advance", path, "--to-end", "--play"]) == 0
    with front.open("rb"):
        assert main(publish) == 1
    assert "index.html seems to be open in another program" in capsys.readouterr().err
    assert front.read_bytes() == before
    assert main(publish) == 0
    assert front.read_bytes() != before


def test_a_restore_over_a_campaign_that_another_window_views_says_so(herons):
    path = herons.store.path
    its_backups = backups.backups_of(path)
    its_backups.make("in play")
    roster = table(herons)
    with pytest.raises(Refusal, match="seems to be open in another program"):
        backups.restore(path, its_backups.all()[0])
    assert table(herons) == roster


def test_the_lock_is_hidden_and_still_excludes(herons):
    path = herons.store.path
    runner = campaigns.open_campaign(path)
    try:
        assert path.with_name(f".{path.name}.lock").stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
        with pytest.raises(InUse):
            Lock(path)
    finally:
        runner.store.close()
    assert list(path.parent.glob("*.lock")) == []
