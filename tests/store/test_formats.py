"""A campaign that a release saved opens whole in every later one.

`formats/` holds a campaign of each sport in each format, beside its exports. They are never made again.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from peewee import TextField
from playhouse.migrate import migrate

from helpers import dump, table
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days
from sideline.services.files import backups, campaigns, checking
from sideline.services.league import players
from sideline.services.sports.baseball import scoring
from sideline.services.sports.tlachtli import match
from sideline.store import migrations, tables

KEPT = sorted(Path(__file__).with_name("formats").glob("*.sideline"))
HURT = {"baseball-1": "Dot Pepperpot", "tlachtli-1": "Chimal Sunspear"}


@pytest.fixture(params=KEPT, ids=lambda path: path.stem)
def old(request, tmp_path):
    shutil.copy(request.param.with_suffix(".json"), tmp_path)
    return Path(shutil.copy(request.param, tmp_path))


def schema(connection):
    return sorted(connection.execute("SELECT name, sql FROM sqlite_master WHERE sql NOTNULL"))


def test_each_format_has_its_campaigns_and_its_step():
    versions = range(1, tables.FORMAT_VERSION + 1)
    assert {path.stem for path in KEPT} == {
        f"{sport}-{each}" for sport in ("baseball", "tlachtli") for each in versions
    }
    assert list(migrations.STEPS) == list(versions)[:-1]


def test_the_tables_have_not_changed_without_a_new_format(new):
    newest = next(path for path in KEPT if path.stem.endswith(f"-{tables.FORMAT_VERSION}"))
    with closing(sqlite3.connect(f"{newest.as_uri()}?mode=ro", uri=True)) as kept:
        assert schema(new().store._database.connection()) == schema(kept)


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

    def add(step):
        monkeypatch.setitem(migrations.STEPS, tables.FORMAT_VERSION, step)
        monkeypatch.setattr(tables, "FORMAT_VERSION", tables.FORMAT_VERSION + 1)

    return add


def add_a_motto(migrator):
    """A column that is not null rebuilds its table, which with foreign keys on would delete every player."""
    migrate(migrator.add_column("team", "motto", TextField(default="")), migrator.drop_column("team", "motto"))


def test_an_upgrade_backs_up_first_and_loses_no_child_row(old, reopen, next_format):
    with closing((runner := reopen(old)).store):
        before = dump(runner)
    next_format(add_a_motto)
    runner = reopen(old)
    assert (dump(runner), checking.problems(runner.store)) == (before, [])
    assert runner.store._database.pragma("user_version") == tables.FORMAT_VERSION
    (backup,) = backups.backups_of(old).all()
    assert (backup.why, backup.path.read_bytes()[63]) == ("before an upgrade", tables.FORMAT_VERSION - 1)
    runner.run(players.SetStarter(1, False))
    runner.undo()
    assert dump(runner) == before


@pytest.mark.parametrize(
    ("then", "why"),
    [
        ("SELECT * FROM nowhere", "no such table"),
        ("DELETE FROM injury", "injury table"),
        ("UPDATE player SET team_id = 99", "owner"),
    ],
)
def test_an_upgrade_that_fails_half_way_changes_nothing(old, next_format, then, why):
    before = old.read_bytes()
    next_format(lambda migrator: (add_a_motto(migrator), migrator.database.execute_sql(then)))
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
