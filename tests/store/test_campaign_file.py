import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from helpers import everything, id_of, injure, sheet_of, tamper
from sideline.rules.refusal import Refusal
from sideline.services.calendar.days import NextDay
from sideline.services.files import campaigns, folders
from sideline.services.league import players
from sideline.services.league.teams import RemoveTeam
from sideline.store import journal, tables


def test_a_campaign_at_rest_is_one_file_and_holds_no_triggers(herons):
    injure(herons, "Rosa Pinwheel", "AGY")
    assert list(herons.store.path.parent.glob("*.sideline*")) == [herons.store.path]
    with closing(sqlite3.connect(herons.store.path)) as outside:
        assert outside.execute("PRAGMA user_version").fetchone() == (tables.FORMAT_VERSION,)
        assert {kind for (kind,) in outside.execute("SELECT type FROM sqlite_master")} == {"table", "index"}


def test_a_new_campaign_never_overwrites(herons):
    before = herons.store.path.read_bytes()
    with pytest.raises(Refusal, match="already exists"):
        campaigns.create(herons.store.path, "tlachtli")
    assert herons.store.path.read_bytes() == before


def test_opening_a_missing_file_does_not_make_it(tmp_path):
    with pytest.raises(Refusal, match="no campaign file"):
        campaigns.open_campaign(tmp_path / "gone.sideline")
    assert not (tmp_path / "gone.sideline").exists()


def test_a_damaged_row_is_named(herons):
    tamper(herons, "UPDATE player SET traits = '[{'")
    with pytest.raises(Refusal, match="row 1 of its player table"):
        herons.store.players.all()


def test_a_path_may_hold_the_characters_of_an_address(tmp_path, reopen):
    name = "50% #1 é" if os.name == "nt" else "50% #1? é"  # Windows allows no question mark
    campaigns.create(path := tmp_path / f"{name}.sideline", "baseball")
    assert reopen(path).store.campaign.name == name


def test_undo_and_redo_survive_a_restart_and_show_the_same_dice(herons, reopen):
    before = everything(herons)
    herons.run_at_once(NextDay())
    after = everything(herons)
    later = reopen(herons.store.path)
    assert later.step_name(redo=False) == "next day"
    later.undo()
    assert everything(later) == before
    reopen(herons.store.path).redo()
    assert everything(later) == after


def test_undo_brings_back_everything_that_a_removed_team_took_with_it(herons):
    injure(herons, "Rosa Pinwheel", "AGY")
    herons.run_at_once(NextDay())
    before = everything(herons)
    herons.run(RemoveTeam(1))
    assert herons.store.injuries.all() == herons.store.players.all() == []
    herons.undo()
    assert everything(herons) == before


def test_a_new_action_ends_redo_but_one_that_changes_nothing_does_not(herons):
    rosa = id_of(herons, "Rosa Pinwheel")
    herons.run(players.SetAttribute(rosa, "AGY", 5))
    herons.undo()
    herons.run(players.SetAttribute(rosa, "AGY", 13))
    assert (herons.step_name(redo=False), herons.step_name(redo=True)) == ("import", "rating")
    herons.run(players.SetAttribute(rosa, "AGY", 6))
    with pytest.raises(Refusal, match="nothing to redo"):
        herons.redo()


def test_the_oldest_steps_are_forgotten_but_the_log_is_not(herons, monkeypatch):
    monkeypatch.setattr(journal, "MOST_STEPS", 3)
    for value in range(1, 7):
        herons.run(players.SetAttribute(1, "STR", value))
    assert sum("STR" in entry.text for entry in herons.store.log.all()) == 6
    for _ in range(3):
        herons.undo()
    assert (herons.step_name(redo=False), sheet_of(herons, "Rosa Pinwheel").current("STR")) == (None, 3)


def test_an_undo_history_that_names_another_table_is_refused(herons):
    before = everything(herons)
    tamper(herons, """UPDATE step SET images = '[["player; DROP TABLE log", null, {"id": 1}]]'""")
    with pytest.raises(Refusal, match="undo history"):
        herons.undo()
    assert everything(herons) == before


def test_a_full_disk_changes_nothing_and_says_so(herons):
    before, database = everything(herons), herons.store._database
    database.pragma("max_page_count", database.pragma("page_count"))
    with pytest.raises(Refusal, match="nothing was changed: the disk is full"):
        herons.run(players.EditPlayer(1, "notes", "long " * 3900))
    assert everything(herons) == before


def test_the_default_folder_is_absolute_even_when_xdg_is_empty(monkeypatch):
    monkeypatch.delenv("SIDELINE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", "")
    assert folders.campaigns().is_relative_to(Path.home())
