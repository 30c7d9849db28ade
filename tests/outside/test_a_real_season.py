"""Retrosheet's event files, read through the scorebook, against figures from other sources."""

import csv
import os
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from event_files import differences, figures, ids_read, read_one, written
from helpers import IS_LONG
from sideline.exchange.retrosheet import names, reading
from sideline.rules.baseball import scorebook, scorecard

DATA = Path(os.environ.get("SIDELINE_OUTSIDE_DATA", "")) / "data"
pytestmark = pytest.mark.skipif("SIDELINE_OUTSIDE_DATA" not in os.environ, reason="SIDELINE_OUTSIDE_DATA is not set")
CLUBS = ("CHN", "NYA")  # unless the run is long
BATTING = {
    "G": "games",
    "AB": "at_bats",
    "R": "runs",
    "H": "hits",
    "X2B": "doubles",
    "X3B": "triples",
    "HR": "home_runs",
    "RBI": "batted_in",
    "SB": "steals",
    "CS": "caught_stealing",
    "BB": "walks",
    "SO": "strikeouts",
    "IBB": "intentional_walks",
    "HBP": "hit_by_pitch",
    "SH": "sacrifices",
    "SF": "sacrifice_flies",
    "GIDP": "double_plays",
}
PITCHING = {
    "W": "wins",
    "L": "losses",
    "G": "games",
    "GS": "starts",
    "SV": "saves",
    "IPouts": "outs",
    "H": "hits",
    "ER": "earned_runs",
    "HR": "home_runs",
    "BB": "walks",
    "SO": "strikeouts",
    "IBB": "intentional_walks",
    "WP": "wild_pitches",
    "HBP": "hit_batters",
    "BK": "balks",
    "BFP": "faced",
    "R": "runs",
}
COLUMNS = {"batting": BATTING, "pitching": PITCHING}


def rows_of(name):
    return list(csv.DictReader((DATA / name).read_text().splitlines()))


def games_of(clubs):
    """The clubs' games, at home and away."""
    with zipfile.ZipFile(DATA / "2016/events.zip") as archive:
        for name in archive.namelist():
            data = archive.read(name)
            wanted = set()
            for text in f"\n{data.decode()}".split("\nid,")[1:]:
                if any(f"team,{club}" in text for club in clubs):
                    wanted.add(text.split()[0])
            yield from reading.read_games(data, name, is_wanted=wanted.__contains__)


def test_every_players_totals_for_2016_equal_the_answer_key():
    teams = {row["teamID"]: row for row in rows_of("2016/Teams.csv") if IS_LONG or row["teamIDretro"] in CLUBS}
    clubs = {row["teamIDretro"] for row in teams.values()}
    key = Counter()
    for row in teams.values():
        key[row["teamIDretro"], "games"] = int(row["G"])
        key[row["teamIDretro"], "errors"] = int(row["E"])
    for table, columns in COLUMNS.items():
        for row in rows_of(f"2016/{table.title()}.csv"):
            if row["teamID"] in teams:
                for column, name in columns.items():
                    key[teams[row["teamID"]]["teamIDretro"], table, row["retroID"], name] += int(row[column])

    totals = Counter()
    for read in games_of(clubs):
        assert scorebook.imbalance(read.game) == []
        team_of = {person.retrosheet_id: person.team for person in read.people.values()}
        for (table, player, name), count in figures(read.game, ids_read(read)).items():
            if name in COLUMNS.get(table, {}).values() and team_of[player] in clubs:
                totals[team_of[player], table, player, name] += count
        for club, side in zip(read.teams, read.game.sides, strict=True):
            if club in clubs:
                totals[club, "games"] += 1
                totals[club, "errors"] += side.errors
    assert len(clubs) == (30 if IS_LONG else 2)
    assert differences(totals, key) == {}


def test_real_games_replay_and_go_out_and_in_again_unchanged():
    games = 0
    for read in games_of([""] if IS_LONG else CLUBS[:1]):
        games += 1
        ids = ids_read(read)
        assert scorecard.replay(scorecard.scorecard_of(read.game)).sides == read.game.sides
        text = written(read.game, ids, read.teams, read.number)
        again = read_one(text)
        assert again.game_id == read.game_id
        assert differences(figures(read.game, ids), figures(again.game, ids_read(again))) == {}, read.game_id
        assert written(again.game, ids_read(again), again.teams, again.number) == text
    assert games == (2428 if IS_LONG else 162)


def test_the_2019_wild_card_game():
    [read] = reading.read_games((DATA / "2019NLWC.EVE").read_bytes(), "2019NLWC.EVE")
    assert read.game.score == "MIL 3, WAS 4"
    box = figures(read.game, ids_read(read))
    rows = rows_of("2019NLWC-batting.csv")
    assert len(rows) == len(read.people) == 30
    for row in rows:
        columns = {"2B": "doubles", "3B": "triples"} | BATTING
        for column in set(row) & set(columns):
            assert box["batting", row["retroID"], columns[column]] == int(row[column])
    roster = {line.retrosheet_id for line in names.read_roster((DATA / "WAS2019.ROS").read_bytes(), "WAS2019.ROS")}
    assert len(roster) == 50
    assert {person.retrosheet_id for person in read.people.values() if person.team == "WAS"} <= roster
