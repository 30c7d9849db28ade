"""A campaign's file is replaced, read or written by something else while it is open."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from helpers import dump
from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days
from sideline.services.files import backups, campaigns, checking
from sideline.services.league.settings import RenameCampaign
from sideline_ui.cli.main import main
from system_limits import moves_an_open_file


@pytest.fixture
def theirs(herons, reopen, tmp_path):
    """A copy that has gone its own way, with the same size and change counter as the open campaign."""
    path = shutil.copy(herons.store.path, tmp_path / "theirs.sideline")
    with closing((other := reopen(path)).store):
        other.run(RenameCampaign("Their"))
    herons.run(RenameCampaign("Ours!"))
    assert path.read_bytes()[:100] == herons.store.path.read_bytes()[:100]
    return path


@pytest.mark.parametrize(
    ("put", "why"),
    [pytest.param(os.replace, "replaced by another file", marks=moves_an_open_file), (shutil.copyfile, "overwritten")],
)
def test_a_file_put_in_the_campaigns_place_is_neither_written_to_nor_backed_up(herons, theirs, put, why):
    path, data = herons.store.path, theirs.read_bytes()
    had = backups.backups_of(path).all()
    times = path.stat()
    put(theirs, path)
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    with pytest.raises(Refusal, match=why):
        herons.run(RenameCampaign("Blend"))
    herons.backup_maker.back_up("on opening")
    assert why in checking.problems(herons.store)[0]
    assert (path.read_bytes(), backups.backups_of(path).all()) == (data, had)


def test_a_newer_copy_of_the_same_campaign_is_noticed(herons, reopen, tmp_path):
    newer = shutil.copy(herons.store.path, tmp_path / "newer.sideline")
    reopen(newer).run(RenameCampaign("Newer"))
    shutil.copyfile(newer, herons.store.path)
    assert herons.store.look_at_file() == "overwritten"
    with pytest.raises(Refusal, match="overwritten"):
        herons.store.save_as(tmp_path / "copy.sideline")


def test_a_file_that_is_copied_over_in_the_middle_of_an_action_is_left_alone(herons, theirs):
    def act():
        with herons.store.transaction():
            herons.store.journal.clear()
            shutil.copy2(theirs, herons.store.path)

    os.utime(theirs, (1, 1))
    with pytest.raises(Refusal, match="during that action"):
        act()
    assert herons.store.path.read_bytes() == theirs.read_bytes()


@moves_an_open_file
def test_a_touched_file_and_one_that_has_come_back_are_no_alarm(herons, tmp_path):
    path = herons.store.path
    away = path.rename(tmp_path / "away")
    assert herons.store.look_at_file() == "gone"
    away.rename(path).touch()
    herons.run(RenameCampaign("Back"))
    assert (herons.store.campaign.name, herons.store.file_change) == ("Back", None)


def test_the_check_reads_one_moment_and_holds_up_no_advance(new):
    runner = new(teams=2, games=4, players=10)
    advancing = days.advance(runner, 6, as_suggested=True, plays="all")
    start = runner.store.campaign.today

    def advance_a_day(share):
        if share is not None:
            next(advancing, None)
        return True

    with closing(campaigns.open_campaign(runner.store.path).store) as viewer, pulse.listening(advance_a_day):
        assert checking.problems(viewer) == []
    assert (runner.store.campaign.today - start).days == 6


def test_an_export_reads_one_moment(herons):
    before = dump(herons)
    with closing((viewer := campaigns.open_campaign(herons.store.path, to_view=True)).store):
        herons.run(RenameCampaign("Later"))
        assert dump(viewer) == before


def test_a_rehearsal_needs_no_write_lock_and_no_writable_file(herons, reopen, tmp_path, capsys):
    path = herons.store.path
    (roster := tmp_path / "roster.csv").write_text("Name\nAbe Inkwell")
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        path.chmod(0o444)
        assert main(["import", str(path), str(roster), "--dry-run"]) == 0
        viewer = reopen(path)
        viewer.rehearse(RenameCampaign("Rehearsed"))
    assert "1 added" in capsys.readouterr().out
    assert viewer.store.campaign.name == "Test League"
