"""No table, column or JSON field that the release stored is renamed, dropped or moved.

`stored.json` holds them as the release had them. An older release silently drops what it does not know, so an addition
needs a new format.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from helpers import start_a_game
from released.shapes import shape_of
from sideline.rules.baseball.game import Game
from sideline.rules.campaign import Campaign, Team
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.log import LogEntry
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Box, Fixture
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import CourtMap
from sideline.rules.tlachtli.match import Match, Step
from sideline.services.engine import catalogue
from sideline.services.league.challenges import Counters
from sideline.store import tables
from sideline.store.file import SavedRoll
from sideline.store.journal import Image

RELEASED = json.loads(Path(__file__).with_name("stored.json").read_text(encoding="utf-8"))
# The type that reads each row or document today. When one moves or is renamed, change it here.
READ_AS = {
    "campaign": Campaign,
    "team": Team,
    "player": Player,
    "injury": Injury,
    "draw": Draw,
    "log": LogEntry,
    "fixture": Fixture,
    "box": Box,
    "court": CourtMap,
    "board": Board,
    "baseball game": Game,
    "tlachtli match": Match,
    "frame": Step,
    "tally": Counters,
    "roll": SavedRoll,
    "undo step": list[Image],
}


def assert_kept(names, released):
    lost = sorted(set(released) - set(names))
    assert not lost, f"The release stored {lost}."
    if tables.FORMAT_VERSION == 1:
        added = sorted(set(names) - set(released))
        assert not added, f"Storing {added} needs a new format."


def connect(runner):
    return closing(sqlite3.connect(runner.store.path, isolation_level=None))


def test_the_tables_and_columns_are_kept(new):
    with connect(new()) as database:
        columns = database.execute(
            "SELECT tables.name || '.' || columns.name"
            " FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
            " WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"
        ).fetchall()
    released = [f"{table}.{column}" for table, names in RELEASED["tables"].items() for column in names]
    assert_kept([name for (name,) in columns], released)


def without_the_sports(paths):
    """The registry lists the sports, so their type does not. The campaigns in `rolls/` hold both keys."""
    return ["sport_key" if path.startswith("sport_key=") else path for path in paths]


@pytest.mark.parametrize("document", RELEASED["documents"])
def test_the_fields_are_kept(document):
    assert_kept(shape_of(READ_AS[document]), without_the_sports(RELEASED["documents"][document]))


def count_one_of_everything(records):
    """A box line leaves out a count of 0, and some plays never come up by themselves."""
    for record in records.values():
        for name, value in record.items():
            if value == 0 and name not in ("place", "side"):
                record[name] = 1


def keys_in_the_box(runner):
    with connect(runner) as database:
        (lines,) = database.execute("SELECT lines FROM box").fetchone()
    return {key for line in json.loads(lines) for key in line[2]}


def saved_game(runner):
    with connect(runner) as database:
        (value,) = database.execute("SELECT value FROM game").fetchone()
    return json.loads(value)


def save_game(runner, game):
    with connect(runner) as database:
        database.execute("UPDATE game SET value = ?", [json.dumps(game)])


def test_the_statistics_of_a_game_keep_their_keys(new):
    runner = new("baseball", teams=2, games=2)
    start_a_game(runner)
    game = saved_game(runner)
    for side in game["sides"]:
        count_one_of_everything(side["batting"])
        count_one_of_everything(side["pitching"])
    save_game(runner, game)
    runner.run_at_once(catalogue.find("baseball.scoring.AutoPlay")("game"))
    assert_kept(keys_in_the_box(runner), RELEASED["statistics"]["baseball"])


def test_the_statistics_of_a_match_keep_their_keys(new):
    runner = new("tlachtli", teams=2, games=2)
    start_a_game(runner)
    match = saved_game(runner)
    count_one_of_everything(match["figures"])
    save_game(runner, match)
    runner.run_at_once(catalogue.find("tlachtli.match.PlayToTheEnd")())
    assert_kept(keys_in_the_box(runner), RELEASED["statistics"]["tlachtli"])
