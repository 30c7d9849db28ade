"""A campaign that a release saved opens whole in every later one.

`formats/` holds a campaign of each sport in each released format, beside its exports. They are never made again.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from peewee import TextField
from playhouse.migrate import SqliteMigrator, migrate

from helpers import dump, table
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days
from sideline.services.files import backups, campaigns, checking
from sideline.services.league import players
from sideline.services.league.settings import RenameCampaign
from sideline.services.sports.baseball import scoring
from sideline.services.sports.tlachtli import match
from sideline.store import tables
from sideline.store.migrations import upgrade
from sideline.store.migrations.step import Step
from sideline_ui.cli.main import main

KEPT = sorted(Path(__file__).with_name("formats").glob("*.sideline"))
RELEASED_FORMATS = [1]
HURT = {"baseball-1": "Dot Pepperpot", "tlachtli-1": "Chimal Sunspear"}


@pytest.fixture(params=KEPT, ids=lambda path: path.stem)
def old(request, tmp_path):
    shutil.copy(request.param.with_suffix(".json"), tmp_path)
    return Path(shutil.copy(request.param, tmp_path))


def schema(store):
    """What the tables are, however their SQL is spelt."""
    rows = store._database.execute_sql
    found = {}
    for name, kind, sql in rows("SELECT name, type, sql FROM sqlite_master WHERE sql NOTNULL").fetchall():
        if kind == "index":
            found[name] = sql
        else:
            columns = {row[1:] for row in rows(f'PRAGMA table_info("{name}")')}
            links = {row[2:] for row in rows(f'PRAGMA foreign_key_list("{name}")')}
            found[name] = (columns, links, "AUTOINCREMENT" in sql)
    return found


def test_each_released_format_has_its_campaigns_and_each_older_one_its_step():
    sports = ("baseball", "tlachtli")
    assert {path.stem for path in KEPT} == {f"{sport}-{version}" for sport in sports for version in RELEASED_FORMATS}
    assert list(upgrade.STEPS) == list(range(1, tables.FORMAT_VERSION))


def test_an_upgraded_campaign_has_the_tables_of_a_new_one(old, reopen, new):
    assert schema(reopen(old).store) == schema(new().store)


def test_viewing_an_old_campaign_does_not_change_it(old, tmp_path, qapp):
    before = old.read_bytes()
    roster = str(tmp_path / "roster.csv")
    for command, *words in (
        ("export", "roster", "-o", roster),
        ("import", roster, "--dry-run"),
        ("check",),
        ("print", "roster", "-o", str(tmp_path / "roster.pdf")),
        ("picture", "season", "-o", str(tmp_path / "season.png")),
    ):
        assert main([command, str(old), *words]) == 0
    assert old.read_bytes() == before
    assert backups.backups_of(old).all() == []


def test_an_upgrade_is_told_once(old, reopen):
    with closing(reopen(old).store) as store:
        assert "has been upgraded" in store.opening_notice
        assert "undo" not in store.opening_notice
        is_baseball = store.campaign.sport_key == "baseball"
        assert ("reliever" in store.opening_notice) == is_baseball
        assert ("Maneuvers" in store.opening_notice) != is_baseball
    assert reopen(old).store.opening_notice == ""


def test_an_upgrade_archives_each_past_season_and_notes_each_injurys_team(old, reopen):
    store = reopen(old).store
    (archive,) = store.archives.all()
    assert archive.season == 1
    assert archive.teams.keys() == {team for fixture in store.fixtures.of(1) for team in fixture.teams}
    assert archive.players == {player.id: (player.name, player.number) for player in store.players.all()}
    assert all(injury.team_id for injury in store.injuries.all())


def finish_the_end_check(runner, campaign):
    """Each campaign was saved after a 20, with the die for the injury's length still to roll."""
    player = HURT[campaign]
    roll = runner.open_roll
    assert roll is not None
    assert roll.command.command_key == "squads.injuries.CheckEnd"
    assert roll.answers == ("20",)
    assert roll.ask.title == f"{player} is seriously hurt. For how long?"
    runner.answer("6")
    assert runner.open_roll is None
    injury = table(runner, "injuries")[-1]
    assert (injury["name"], injury["dice"], injury["back_on"]) == (player, "20 6", "2029-04-15")


def test_a_kept_campaign_opens_whole_and_plays_on(old, reopen):
    runner = reopen(old)
    for name, rows in json.loads(old.with_suffix(".json").read_text(encoding="utf-8")).items():
        assert [{key: now[key] for key in then} for now, then in zip(table(runner, name), rows, strict=True)] == rows
    finish_the_end_check(runner, old.stem)
    runner.run_at_once(
        match.PlayToTheEnd() if runner.store.campaign.sport_key == "tlachtli" else scoring.AutoPlay("game")
    )
    list(days.advance(runner, 2, as_suggested=True, plays="all"))
    assert checking.problems(runner.store) == []


@pytest.fixture
def next_format(monkeypatch):
    """Makes today's format an old one, with this step to the next."""

    def add(apply, **declared):
        monkeypatch.setitem(upgrade.STEPS, tables.FORMAT_VERSION, Step(apply, **declared))
        monkeypatch.setattr(tables, "FORMAT_VERSION", tables.FORMAT_VERSION + 1)

    return add


def add_a_motto(database):
    """A column that is not null rebuilds its table, which with foreign keys on would delete every player."""
    migrator = SqliteMigrator(database)
    migrate(migrator.add_column("team", "motto", TextField(default="")), migrator.drop_column("team", "motto"))


def test_an_upgrade_backs_up_first_and_loses_no_child_row(old, reopen, next_format):
    with closing((runner := reopen(old)).store):
        before = dump(runner)
    next_format(add_a_motto)
    runner = reopen(old)
    assert (dump(runner), checking.problems(runner.store)) == (before, [])
    assert runner.store._database.pragma("user_version") == tables.FORMAT_VERSION
    backup = backups.backups_of(old).all()[0]
    assert (backup.why, backup.path.read_bytes()[63]) == ("before an upgrade", tables.FORMAT_VERSION - 1)
    runner.cancel()
    runner.run(players.SetStarter(1, False))
    runner.undo()
    assert dump(runner) == before


@pytest.mark.parametrize(
    ("then", "why"),
    [
        ("SELECT * FROM nowhere", "no such table"),
        ("DELETE FROM injury", "injury table"),
        ("DROP TABLE draw", "its draw table would have been lost"),
        ("ALTER TABLE player DROP COLUMN notes", "a column of its player table"),
        ("UPDATE player SET team_id = 99", "owner"),
    ],
)
def test_an_upgrade_that_fails_half_way_changes_nothing(old, next_format, then, why):
    before = old.read_bytes()
    next_format(lambda database: (add_a_motto(database), database.execute_sql(then)))
    with pytest.raises(Refusal, match=why):
        campaigns.open_campaign(old)
    assert old.read_bytes() == before


def test_no_backup_means_no_upgrade_and_a_viewer_needs_neither(old, next_format, home):
    before = old.read_bytes()
    home.write_text("a file where the folder should be")
    next_format(add_a_motto)
    with pytest.raises(Refusal, match="cannot be made"):
        campaigns.open_campaign(old)
    with closing((viewer := campaigns.open_campaign(old, to_view=True)).store):
        assert table(viewer)
    assert old.read_bytes() == before


def test_undo_steps_that_touch_a_reshaped_table_stay_in_the_backup_and_the_user_is_told(herons, reopen, next_format):
    herons.store.journal.clear()
    for command in (
        RenameCampaign("Out of reach"),
        players.SetStarter(1, False),
        RenameCampaign("Kept"),
        RenameCampaign("Undone and kept"),
        players.SetStarter(1, True),
    ):
        herons.run(command)
    herons.undo()
    herons.undo()
    herons.store.close()
    next_format(lambda database: None, reshaped=frozenset({"player"}))
    runner = reopen(herons.store.path)
    assert runner.store.opening_notice.splitlines()[1].startswith("3 steps of its undo history")
    runner.redo()
    assert (runner.store.campaign.name, runner.step_name(redo=True)) == ("Undone and kept", None)
    runner.undo()
    runner.undo()
    assert (runner.store.campaign.name, runner.step_name(redo=False)) == ("Out of reach", None)
