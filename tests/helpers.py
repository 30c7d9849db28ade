"""Small teams of plainly fictional players, and dice that do as they are told."""

import json
import os
import sqlite3
import struct
import zlib
from contextlib import closing
from dataclasses import replace
from datetime import date

from sideline.rules.players import Player, Sheet
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import parse_hex
from sideline.rules.tlachtli.sport import SPORT as TLACHTLI
from sideline.rules.traits import Trait
from sideline.services.files import exporting
from sideline.services.files.importing import ImportRoster, Source
from sideline.services.league import sheets
from sideline.services.league.injuries import CheckEnd
from sideline.services.reports import game_day
from sideline.services.sports.baseball import lineups
from sideline.services.sports.tlachtli import match
from sideline.store import tables

IS_LONG = os.environ.get("SIDELINE_PROOF") == "long"
DAY = date(2028, 2, 25)
TRAITS = (Trait("Hot-Tempered", 3), Trait("Stubborn", 2), Trait("Adventurous", 1), Trait("Braggart", 1))
HERONS = """Team,Name,Number,Position,STR,COOR,AGY,END,Base Stealing,Base Running,Traits,Starter
Herons,Rosa Pinwheel,12,SS,10,12,13,12,2,2,Hot-Tempered 3; Stubborn 2; Adventurous 1; Braggart 1,yes
Herons,Dell Oxbow,00,C,13,10,8,9,0,1,Calm 4; Loyal 2; Proud 1,yes
Herons,Inés Hayloft,0,CF,9,11,14,10,3,3,Daring 3; Vain 2; Cheerful 2,no
"""
_ATTACKS = "Kick (fight, kills 3); Gun (ranged, kills 3, accuracy 2, range 8, shots 2); Rockets (missile, kills 2)"
_SUIT = f'Ocelot,6,-1,8,"{_ATTACKS}"'
JAGUARS = f"""Team,Name,Number,REF,END,Fighting,Athletics,Gunnery,Traits,Suit,MA,Maneuver,Frame,Attacks
Jaguars,Izel Twinhoop,7,8,12,6,6,5,Calm 4; Loyal 2; Proud 1,{_SUIT}
Jaguars,Atl Saltwind,4,8,12,6,6,5,Calm 4; Loyal 2; Proud 1,{_SUIT}
Eagles,Yaotl Starfall,2,8,12,6,6,5,Calm 4; Loyal 2; Proud 1,{_SUIT}
"""


def long_size(usual):
    """SIDELINE_PROOF_SHARE=0.25 makes the long proofs a quarter as long."""
    return round(usual * float(os.environ.get("SIDELINE_PROOF_SHARE", "1")))


class Scripted:
    """A chance that answers from a list, through the same parsing as the dice tray."""

    def __init__(self, *answers):
        self.left, self.asked = list(answers), []

    def ask(self, ask):
        self.asked.append(ask)
        return ask.parse(str(self.left.pop(0)))


def pilot(suit, injuries=(), **skills):
    """REF 8 and END 12. With the default skills and maneuver −1, a fight attack is +13 and Athletics +14."""
    player = Player(1, "Izel", attributes={"REF": 8, "END": 12}, traits=TRAITS, suit=suit, id=1)
    skills = {"Fighting": 6, "Melee": 6, "Gunnery": 5, "Athletics": 6} | skills
    return Sheet(replace(player, skills=skills), TLACHTLI.ratings, DAY, injuries)


def position(suit, ball):
    return Board("temple", (1, 2), parse_hex(ball), (Piece(1, 0, parse_hex(suit)),))


def import_text(runner, text, name="roster.csv", team=None, **reading):
    path = runner.store.path.with_name(name)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return runner.run(ImportRoster(Source(str(path), **reading), team))


def table(runner, name="roster"):
    return json.loads(exporting.export(runner.store, name, "json"))


def sheet_of(runner, name):
    return sheets.sheet(runner.store, sheets.find_player(runner.store, name).id)


def id_of(runner, name):
    return sheet_of(runner, name).player.id


def injure(runner, name, attribute, *dice):
    return runner.run_at_once(CheckEnd(id_of(runner, name), attribute), tuple(map(str, dice or (19,))))


def everything(runner):
    store = runner.store
    repositories = (
        store.campaigns,
        store.teams,
        store.pictures,
        store.players,
        store.injuries,
        store.draws,
        store.log,
        store.fixtures,
        store.boxes,
    )
    return [
        *(repository.all() for repository in repositories),
        store.board.get(Board),
        store.tally.get(dict),
        store.games.newest(dict, 99),
    ]


def dump(runner):
    """Every row that undo answers for, as SQLite holds it."""
    rows, names = runner.store._database.execute_sql, map(tables.table_name, tables.JOURNALLED)
    only = {"log": "WHERE kind != 'dice'"}  # a line about dice that were thrown away is in no step
    return {name: rows(f"SELECT * FROM {name} {only.get(name, '')} ORDER BY id").fetchall() for name in names}


def start_a_game(runner, manager="table", *, has_dh=True):
    """Between the first two teams, in either sport."""
    store = runner.store
    if store.campaign.sport_key == "tlachtli":
        pilots = {key: tuple(each.player.id for _, each in game_day.plan(store, key).lineup) for key in (1, 2)}
        return runner.run_at_once(
            match.StartMatch("temple", tuple(match.TeamPilots(*each, manager) for each in pilots.items()))
        )
    sides = (
        lineups.TeamLineup(key, lineups.squad(store, key).suggestion(has_dh), manager != "table") for key in (1, 2)
    )
    return runner.run_at_once(lineups.StartGame(*sides, has_dh))


def tamper(runner, sql):
    with closing(sqlite3.connect(runner.store.path)) as outside, outside:
        outside.execute(sql)


def tiny_png(width):
    """A black picture, one pixel high."""
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, 1, 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(bytes(width + 1)),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
