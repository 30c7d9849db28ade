"""Retrosheet's event files, read through the scorebook, against figures from other sources."""

import csv
import os
import zipfile
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from event_files import differences, figures, ids_read, read_one, written
from helpers import IS_LONG
from sideline.exchange.retrosheet import names, reading
from sideline.rules.baseball import scorecard
from sideline.services.files import checking
from sideline.services.files.games import importing
from sideline.services.league import results
from sideline.services.reports import statistics
from sideline.services.sports.baseball import kept_games

DATA = Path(os.environ.get("SIDELINE_OUTSIDE_DATA", "")) / "data"
pytestmark = pytest.mark.skipif("SIDELINE_OUTSIDE_DATA" not in os.environ, reason="SIDELINE_OUTSIDE_DATA is not set")
CLUBS = ("CHN",)  # unless the run is long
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


def files_of(clubs):
    """Yields the name and text of each event file, cut down to the clubs' games at home and away."""
    with zipfile.ZipFile(DATA / "2016/events.zip") as archive:
        for name in archive.namelist():
            games = f"\n{archive.read(name).decode()}".split("\nid,")[1:]
            if wanted := [game for game in games if any(f"team,{club}" in game for club in clubs)]:
                yield name, "".join(f"id,{game}\n" for game in wanted).encode()


def games_of(clubs):
    for name, data in files_of(clubs):
        yield from reading.read_games(data, name)


def answer_key():
    """By club, Retrosheet id, table and statistic."""
    teams = {row["teamID"]: row for row in rows_of("2016/Teams.csv") if IS_LONG or row["teamIDretro"] in CLUBS}
    key = Counter()
    for table, columns in COLUMNS.items():
        for row in rows_of(f"2016/{table.title()}.csv"):
            if row["teamID"] in teams:
                for column, name in columns.items():
                    key[teams[row["teamID"]]["teamIDretro"], row["retroID"], table, name] += int(row[column])
    return {row["teamIDretro"]: row for row in teams.values()}, key


def season_totals(store):
    """The reports' totals. The few statistics that only a box score shows come from replaying the kept games."""
    clubs = {team.id: team.retrosheet_id for team in store.teams.all()}
    ids = {player.id: player.retrosheet_id for player in store.players.all()}
    totals = Counter()
    for stint, counts in statistics.totals(store, 1).items():
        for key, count in counts.items():
            table = "pitching" if key.startswith("pitching_") else "batting"
            totals[clubs[stint.team_id], ids[stint.player_id], table, key.removeprefix("pitching_")] = count
    reported = {(table, name) for _, _, table, name in totals}
    for fixture in store.fixtures.all():
        for side in kept_games.find(store, kept_games.GameRef(fixture.id)).sides:
            for table, lines in (("batting", side.batting), ("pitching", side.pitching)):
                for name in COLUMNS[table].values():
                    if (table, name) not in reported:
                        for player_id, line in lines.items():
                            totals[clubs[side.team_id], ids[player_id], table, name] += getattr(line, name)
    return totals


def test_2016_imports_and_every_players_totals_equal_the_answer_key(new, tmp_path):
    clubs, key = answer_key()
    for name, data in files_of(clubs):
        (tmp_path / name).write_bytes(data)
    runner = new()
    store = runner.store
    runner.run(importing.ImportGames(importing.read(store.campaign.sport, [tmp_path])))

    totals = season_totals(store)
    compared = Counter(
        {
            (club, player, table, name): count
            for (club, player, table, name), count in totals.items()
            if club in clubs and name in COLUMNS[table].values()
        }
    )
    assert differences(compared, key) == {}
    records = {store.teams.get(record.team_id).retrosheet_id: record for record in results.table(store)}
    for club, row in clubs.items():
        errors = sum(count for (team, _, _, name), count in totals.items() if (team, name) == (club, "errors"))
        assert (records[club].wins, records[club].losses, errors) == (int(row["W"]), int(row["L"]), int(row["E"]))
    if IS_LONG:
        assert (len(clubs), len(store.fixtures.all()), len(store.players.all())) == (30, 2428, 1353)
        assert checking.problems(store) == []


def test_real_games_replay_and_go_out_and_in_again_unchanged():
    games = 0
    for read in islice(games_of([""]), None if IS_LONG else 30):
        games += 1
        ids = ids_read(read)
        assert scorecard.replay(scorecard.scorecard_of(read.game)).sides == read.game.sides
        text = written(read.game, ids, read.teams, read.number)
        again = read_one(text)
        assert again.game_id == read.game_id
        assert differences(figures(read.game, ids), figures(again.game, ids_read(again))) == {}, read.game_id
        assert written(again.game, ids_read(again), again.teams, again.number) == text
    assert games == (2428 if IS_LONG else 30)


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
