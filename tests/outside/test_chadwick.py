"""Chadwick's tools, which Retrosheet's users read event files with, agree with what Sideline writes."""

import csv
import subprocess
import sys
from collections import Counter

import pytest

from event_files import (
    TABLES_OWN,
    TEAMS,
    auto_played,
    differences,
    figures,
    ids_of,
    ids_read,
    read_one,
    totals_by_name,
    with_odd_plays,
    written,
)
from helpers import IS_LONG
from sideline.exchange.retrosheet import names, writing
from sideline.rules.baseball.game import FIELD
from sideline.services.calendar import days
from sideline.services.files.games import exporting, importing
from sideline.services.reports import statistics
from sideline.services.sports.baseball.event_export import player_codes

BATTING = {
    "B_G": "games",
    "B_PA": "appearances",
    "B_AB": "at_bats",
    "B_R": "runs",
    "B_H": "hits",
    "B_2B": "doubles",
    "B_3B": "triples",
    "B_HR": "home_runs",
    "B_RBI": "batted_in",
    "B_BB": "walks",
    "B_SO": "strikeouts",
    "B_GDP": "double_plays",
    "B_HP": "hit_by_pitch",
    "B_SH": "sacrifices",
    "B_SF": "sacrifice_flies",
    "B_SB": "steals",
    "B_CS": "caught_stealing",
    **{f"F_{position}_E": "errors" for position in FIELD},
}
PITCHING = {
    "P_G": "games",
    "P_GS": "starts",
    "P_W": "wins",
    "P_L": "losses",
    "P_SV": "saves",
    "P_OUT": "outs",
    "P_TBF": "faced",
    "P_R": "runs",
    "P_ER": "earned_runs",
    "P_H": "hits",
    "P_HR": "home_runs",
    "P_BB": "walks",
    "P_SO": "strikeouts",
    "P_HP": "hit_batters",
    "P_WP": "wild_pitches",
    "P_BK": "balks",
}
COLUMNS = {"batting": BATTING, "pitching": PITCHING}


def chadwick(folder, tool, *arguments):
    command = [sys.executable, "-m", "chadwickpy", tool, "-Q", "-y", "2028", *arguments]
    command += [path.name for path in folder.glob("*.EVN")]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="latin-1", check=True)
    assert done.stderr == ""
    return done.stdout


def chadwicks_figures(folder):
    found = Counter()
    for row in csv.DictReader(chadwick(folder, "cwdaily", "-n").splitlines()):
        for table, columns in COLUMNS.items():
            for column, name in columns.items():
                found[row["GAME_ID"], table, row["PLAYER_ID"], name] += int(row[column] or 0)
    return found


def write_folder(folder, texts, rosters):
    teams = [names.TeamLine(code, "N", "Fictional", code.title()) for code in TEAMS]
    files = {names.team_file_name(2028): names.write_rows(teams), names.event_file_name(teams[1], 2028): "".join(texts)}
    for code, roster in rosters.items():
        files[names.roster_file_name(code, 2028)] = names.write_rows(roster.values())
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())


@pytest.mark.parametrize(("play", "few", "many"), [(auto_played, 4, 300), (with_odd_plays, 8, 300)])
def test_written_games_give_chadwick_the_same_figures_and_read_back_unchanged(tmp_path, play, few, many):
    ours = Counter()
    texts = []
    rosters = {code: {} for code in TEAMS}
    for index in range(many if IS_LONG else few):
        game = play(index)
        ids = ids_of(game)
        text = written(game, ids)
        texts.append(text)
        read = read_one(text)
        box = figures(game, ids)
        assert differences(box, figures(read.game, ids_read(read))) == {}, text
        for (table, player, name), count in box.items():
            if name in COLUMNS.get(table, {}).values():
                ours[read.game_id, table, player, name] = count
        for person in read.people.values():
            rosters[person.team][person.retrosheet_id] = writing.roster_line(*person)
    write_folder(tmp_path, texts, rosters)

    assert differences(ours, chadwicks_figures(tmp_path)) == {}
    assert chadwick(tmp_path, "cwbox").count("Game of") == len(texts)


def test_an_auto_played_season_gives_chadwick_the_same_totals_and_imports_again_unchanged(new, tmp_path):
    runner = new(teams=30, games=162) if IS_LONG else new(teams=4, games=4)
    store = runner.store
    list(days.advance(runner, days.days_to_the_end(store), as_suggested=True, plays="all"))
    exporting.export_games(store, folder := tmp_path / "first")

    codes = player_codes(store.players.all())
    ours = Counter()
    for player_id, counts in statistics.by_player(statistics.totals(store, 1)).items():
        ours.update({(codes.get(player_id, "stand-in"), key): count for key, count in counts.items()})
    keys = {statistics.GAMES, *(statistic.key for statistic in store.campaign.sport.statistics)}
    known = set(codes.values())
    theirs = Counter()
    for (_, table, player, name), count in chadwicks_figures(folder).items():
        key = f"pitching_{name}" if table == "pitching" else name
        if key in keys:
            theirs[player if player in known else "stand-in", key] += count
    assert {key for _, key in differences(ours, theirs)} <= set(TABLES_OWN)
    assert chadwick(folder, "cwbox").count("Game of") == (2430 if IS_LONG else 8)

    (other := new()).run(importing.ImportGames(importing.read(store.campaign.sport, [folder])))
    assert differences(totals_by_name(store), totals_by_name(other.store)) == {}
    exporting.export_games(other.store, tmp_path / "second")
    for path in folder.glob("*2028*"):
        assert (tmp_path / "second" / path.name).read_bytes() == path.read_bytes(), path.name
