"""A seed gives the season that it gave in the release, so code that is only reshaped plays every game as before."""

import hashlib
import json
from pathlib import Path

import pytest

from sideline_ui.cli.main import main

DIGESTS = json.loads(Path(__file__).with_name("seeded_seasons.json").read_text())
TABLES = ("roster", "injuries", "schedule", "standings", "stats", "log")


def digests_of_a_season(sport, folder, capsys):
    def run(*words):
        assert main(list(words)) == 0
        return hashlib.sha256(capsys.readouterr().out.encode()).hexdigest()[:16]

    path = str(folder / "league.sideline")
    games = {"baseball": "40", "tlachtli": "10"}[sport]
    run("new", path, "--sport", sport, "--teams", "4", "--games", games, "--start", "2028-04-01", "--seed", "1")
    found = {"advance": run("advance", path, "--to-end", "--play", "--seed", "1")}
    for table in TABLES:
        found[table] = run("export", path, table, "--format", "json")
    for opponent in ("computer", "simple", "random"):
        found[opponent] = run("simulate", "--sport", sport, "--games", "6", "--opponent", opponent, "--seed", "1")
    return found


@pytest.mark.parametrize("sport", DIGESTS)
def test_a_seeded_season_exports_as_it_did(sport, tmp_path, capsys):
    assert digests_of_a_season(sport, tmp_path, capsys) == DIGESTS[sport]
