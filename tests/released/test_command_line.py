"""A program that was written against the release's command line keeps working.

`command_line.json` holds what the release did. Later releases may add keys and columns, but drop none.
"""

import csv
import io
import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from released.shapes import assert_holds
from sideline_ui.cli.main import main

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "command_line.json").read_text(encoding="utf-8"))
FIRST_BYTES = {".pdf": b"%PDF", ".png": b"\x89PNG", ".xlsx": b"PK", ".csv": b"\xef\xbb\xbf", ".json": b"["}


def status_of(line):
    try:
        return main(shlex.split(line))
    except SystemExit as stop:
        return stop.code


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def keys_in(value, prefix=""):
    """Returns every key at any depth, as `suit.attacks.name`, but for the names of a player's own traits."""
    keys = set()
    if isinstance(value, list):
        for item in value:
            keys |= keys_in(item, prefix)
    elif isinstance(value, dict) and prefix != "trait_points_left.":
        for key, item in value.items():
            keys.add(prefix + key)
            keys |= keys_in(item, f"{prefix}{key}.")
    return keys


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """A folder with a small league of each sport, two empty campaigns, and some rosters."""
    folder = tmp_path_factory.mktemp("prepared")
    for roster in (HERE / "rosters").iterdir():
        shutil.copy(roster, folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIDELINE_HOME", str(tmp_path_factory.mktemp("home")))
        patch.chdir(folder)
        for line in RELEASED["preparation"]:
            assert status_of(line) == 0, line
    return folder


@pytest.fixture(autouse=True)
def folder(prepared, tmp_path, monkeypatch):
    copy = shutil.copytree(prepared, tmp_path / "work")
    monkeypatch.chdir(copy)
    return copy


@pytest.fixture
def output_of(capsys):
    def run(line):
        assert status_of(line) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("line", RELEASED["done"])
def test_a_command_is_still_accepted(line, folder, qapp):
    before = files_in(folder)
    assert status_of(line) == 0
    after = files_in(folder)
    written = sorted(name for name in after if after[name] != before.get(name))
    assert written == RELEASED["done"][line]
    for name in written:
        assert after[name].startswith(FIRST_BYTES.get(Path(name).suffix, b"SQLite"))


@pytest.mark.parametrize("line", RELEASED["refused"])
def test_a_refusal_exits_1_says_why_and_changes_nothing(line, folder, capsys):
    before = files_in(folder)
    assert status_of(line) == 1
    assert capsys.readouterr().err.strip()
    assert files_in(folder) == before


@pytest.mark.parametrize("line", RELEASED["wrong usage"])
def test_wrong_usage_exits_2(line, folder):
    before = files_in(folder)
    assert status_of(line) == 2
    assert files_in(folder) == before


@pytest.mark.parametrize("line", RELEASED["odds"])
def test_the_odds_are_the_same(line, output_of):
    assert json.loads(output_of(line)).items() >= RELEASED["odds"][line].items()


@pytest.mark.parametrize("line", RELEASED["json keys"])
def test_no_json_key_is_gone(line, output_of):
    assert keys_in(json.loads(output_of(line))) >= set(RELEASED["json keys"][line])


@pytest.mark.parametrize("line", RELEASED["csv columns"])
def test_no_csv_column_is_gone(line, output_of):
    header = next(csv.reader(io.StringIO(output_of(line))))
    assert set(header) >= set(RELEASED["csv columns"][line])


@pytest.mark.parametrize("line", RELEASED["rosters"])
def test_a_rosters_columns_are_read_as_they_were(line, output_of):
    output_of(line)
    campaign = line.split()[1]
    players = json.loads(output_of(f"export {campaign} roster --format json"))
    assert_holds(players, RELEASED["rosters"][line], "roster")


def test_backups_go_to_sideline_home(home):
    assert status_of("advance baseball.sideline --days 7 --play") == 0
    assert list(home.rglob("*.sideline"))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would change the real desktop")
def test_register_is_still_accepted(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    assert status_of("register") == 0
