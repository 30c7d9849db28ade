"""Backups follow a campaign, and not its path."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from helpers import dump
from sideline.services.files import backups, campaigns, recovery
from sideline.services.league.settings import RenameCampaign

FORMAT_1 = Path(__file__).with_name("formats") / "baseball-1.sideline"


def play(path, *names):
    """Opens a campaign, and backs it up after giving it each name."""
    runner = campaigns.open_campaign(path)
    with closing(runner.store):
        for name in names:
            runner.run(RenameCampaign(name))
            runner.backup_maker.back_up("in play")


def listed(path):
    return [backup.path for backup in backups.backups_of(path).all()]


@pytest.fixture
def path(tmp_path):
    campaigns.create(path := tmp_path / "ours.sideline", "baseball")
    play(path, "One", "Two")
    return path


def test_a_renamed_campaign_keeps_its_backups_and_can_restore_one(path, reopen):
    had = listed(path)
    moved = path.rename(path.with_name("moved.sideline"))
    assert listed(moved) == had
    play(moved, "Three")
    assert [backup.other_place for backup in backups.backups_of(moved).all()] == [None, path, path]
    backups.restore(moved, backups.backups_of(moved).all()[-1])
    assert reopen(moved).store.campaign.name == "One"


def test_a_new_campaign_is_not_offered_a_deleted_ones_backups(path):
    had = listed(path)
    path.unlink()
    assert listed(path) == had
    campaigns.create(path, "tlachtli")
    assert listed(path) == []
    play(path, *"ABCDEFGHIJK")
    its_own = listed(path)
    path.write_bytes(b"spoilt")
    assert listed(path) == its_own
    assert all(backup.exists() for backup in had)


def test_two_copies_neither_share_nor_thin_each_others_backups(path):
    had = listed(path)
    twin = shutil.copy(path, path.with_name("twin.sideline"))
    assert listed(twin) == []
    play(twin, *"ABCDEFGHIJK")
    assert listed(path) == had
    twin.unlink()
    assert recovery.latest_sound(path).path == had[0]
    assert {backup.other_place for backup in backups.backups_of(path).all()[2:]} == {twin}


def test_a_saved_copy_is_a_new_campaign(path, reopen):
    copy = path.with_name("copy.sideline")
    with closing(reopen(path).store) as store:
        store.save_as(copy)
    path.unlink()
    assert listed(copy) == []


def test_backups_of_format_1_are_found_through_an_upgrade_a_rename_and_a_restore(tmp_path):
    path = shutil.copyfile(FORMAT_1, tmp_path / "old.sideline")
    folder = backups.backups_of(path).by_path
    folder.mkdir(parents=True)
    released = shutil.copyfile(FORMAT_1, folder / "2020-01-01 10.00.00.000000 on opening.sideline")
    with closing((viewer := campaigns.open_campaign(path, to_view=True)).store):
        as_released = dump(viewer)
    assert listed(path) == [released]
    play(path, "Upgraded")
    had = listed(path)
    assert (len(had), had[-1]) == (3, released)
    moved = path.rename(tmp_path / "moved.sideline")
    assert listed(moved) == had
    backups.restore(moved, backups.backups_of(moved).all()[-1])
    assert set(had) < set(listed(moved))
    with closing((runner := campaigns.open_campaign(moved)).store):
        derived = {"best": [], "summary": [], "total": []}  # these are worked out as a campaign is opened to be changed
        assert dump(runner) | derived == as_released
    assert set(had) < set(listed(moved))
    campaigns.create(path, "baseball")
    assert listed(path) == []
