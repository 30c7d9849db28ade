"""The 2019 National League wild card game, entered through the scorebook's own commands."""

import csv
import io
import os
import re
from pathlib import Path

import pytest

from helpers import import_text
from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import FIELD, Spot
from sideline.rules.baseball.plays import HITS, Place, usual_play
from sideline.services.league import sheets
from sideline.services.sports.baseball import ballpark
from sideline.services.sports.baseball.lineups import StartGame, TeamLineup
from sideline.services.sports.baseball.scoring import AcceptPlay, EnterResult, OtherPlay, Substitute

DATA = Path(os.environ.get("SIDELINE_OUTSIDE_DATA", "")) / "data"
pytestmark = pytest.mark.skipif("SIDELINE_OUTSIDE_DATA" not in os.environ, reason="SIDELINE_OUTSIDE_DATA is not set")
TEAMS = ("MIL", "WAS")
BASE = {"B": 0, "1": 1, "2": 2, "3": 3, "H": 4}
KINDS = {
    "HR": "home_run",
    "HP": "hit_by_pitch",
    "S": "single",
    "D": "double",
    "T": "triple",
    "W": "walk",
    "K": "strikeout",
    "E": "error",
}
COLUMNS = {
    "AB": "at_bats",
    "R": "runs",
    "H": "hits",
    "2B": "doubles",
    "3B": "triples",
    "HR": "home_runs",
    "RBI": "batted_in",
    "BB": "walks",
    "SO": "strikeouts",
    "HBP": "hit_by_pitch",
    "SH": "sacrifices",
    "GIDP": "double_plays",
}


def command_for(event, game):
    """A Retrosheet event as a one-key result where that says it all, and otherwise as an other play."""
    what, _, advances = event.partition(".")
    basic, *modifiers = what.split("/")
    kind = next((kind for code, kind in KINDS.items() if basic.startswith(code)), None)
    is_grounder = any(each.startswith("G") for each in modifiers)
    kind = kind or ("sacrifice" if "SH" in modifiers else "ground_out" if is_grounder else "fly_out")
    usual = usual_play(kind, game.batting.hitter, game.bases)
    expected = {move.start: Place(move.start, move.end, move.out > 0) for move in usual.moves}
    places = {start: Place(start, start) if start else place for start, place in expected.items()}
    for start in map(int, re.findall(r"\((\d)\)", basic)):
        places[start] = Place(start, start + 1, True)
    for start, how, end in re.findall(r"([B123])([-X])([123H])", advances):
        places[BASE[start]] = Place(BASE[start], BASE[end], how == "X")
    if places == expected and kind in (*HITS, "walk", "strikeout", "ground_out", "fly_out"):
        return EnterResult(kind)
    batted_in = advances.count("-H") - advances.count("(NR)") if "(NR)" in advances else None
    return OtherPlay(kind, tuple(places.values()), len(re.findall(r"E\d", event)), batted_in)


def test_every_batting_line_matches_the_answer_key(new):
    records = list(csv.reader((DATA / "2019NLWC.EVE").read_text().splitlines()))
    people = {each[1]: (TEAMS[int(each[3])], each[2]) for each in records if each[0] in ("start", "sub")}
    csv.writer(roster := io.StringIO()).writerows([("Team", "Name"), *people.values()])
    import_text(runner := new(), roster.getvalue())
    ids = {key: sheets.find_player(runner.store, name).id for key, (_, name) in people.items()}
    starters = [each for each in records if each[0] == "start"]
    lineups = [
        tuple(Spot(ids[each[1]], FIELD[int(each[5]) - 1]) for each in starters if each[3] == side) for side in "01"
    ]
    runner.run(StartGame(TeamLineup(1, lineups[0]), TeamLineup(2, lineups[1]), has_dh=False))

    for kind, *fields in records:
        game = scorebook.as_it_stands(ballpark.last_game(runner.store))
        if kind == "sub":
            side, place, position = int(fields[2]), int(fields[3]) - 1, int(fields[4])
            at = FIELD[position - 1] if position <= 9 else game.sides[side].lineup[place].position
            runner.run(Substitute(side, place, Spot(ids[fields[0]], at)))
        elif kind == "play" and fields[5] != "NP":
            assert (game.inning, game.half, game.batting.hitter) == (int(fields[0]), int(fields[1]), ids[fields[2]])
            runner.run(command_for(fields[5], game))
    runner.run(AcceptPlay())

    game = ballpark.last_game(runner.store)
    assert (game.is_over, game.score, scorebook.imbalance(game)) == (True, "MIL 3, WAS 4", [])
    lines = game.sides[0].batting | game.sides[1].batting
    key = list(csv.DictReader((DATA / "2019NLWC-batting.csv").read_text().splitlines()))
    assert len(key) == len(lines) == 30
    for row in key:
        line = lines[ids[row["retroID"]]]
        assert {title: str(getattr(line, name)) for title, name in COLUMNS.items()} == {
            title: row[title] for title in COLUMNS
        }
