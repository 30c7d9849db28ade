"""Reading a published site as plain files, and a league whose every text is awkward."""

import posixpath
import re
from html import unescape

from helpers import injure, tiny_png
from sideline.services.calendar import days, seasons
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.league.awards import GiveAward
from sideline.services.league.hall_of_fame import Induct
from sideline.services.league.moves import ReleasePlayers
from sideline.services.league.notes import AddNote
from sideline.services.league.players import EditPlayer
from sideline.services.league.portraits import SetPortrait
from sideline.services.league.teams import EditTeam
from sideline.services.sports.trades import Trade

MARKUP = "<img src=x onerror=alert(1)>\"'&amp;{{7*7}}"
WIDE = "W" * 80
TEAMS = (f"{MARKUP} ../../up", WIDE, "نسور الصحراء")
ROSTER_NOTE = "ROSTERNOTE"
GM_NOTE = "GMNOTE"
JOURNAL_NOTE = "JOURNALNOTE"


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pages_of(folder):
    return {address: data.decode() for address, data in files_of(folder).items() if address.endswith(".html")}


def links_in(address, page):
    found = re.findall(r'<\w+ [^<>]*?(?:href|src)="((?!#|data:)[^"]*)"', page)
    return {posixpath.normpath(posixpath.join(posixpath.dirname(address), link)) for link in found}


def crawl(folder):
    """Returns all that the front page leads to, and fails at a broken link."""
    reached = set()
    to_visit = ["index.html"]
    while to_visit:
        address = to_visit.pop()
        if address not in reached:
            reached.add(address)
            assert not address.startswith(".."), address
            data = (folder / address).read_bytes()
            if address.endswith(".html"):
                to_visit += links_in(address, data.decode())
    return reached


def words_of(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", re.sub(r"</t[dh]>", " ", page))).split())


def play(runner, how_many=None):
    how_many = how_many or days.days_to_the_end(runner.store)
    for _ in days.advance(runner, how_many, as_suggested=True, plays="all"):
        pass


def make_awkward(runner):
    """Takes three teams through a season, its playoffs and into the next. Players 1 to 3 have the notes and names."""
    store = runner.store
    run = runner.run_at_once
    for team_id, name in enumerate(TEAMS, 1):
        run(EditTeam(team_id, name, team_id == 1, picture=tiny_png(3) if team_id == 2 else None))
    for player in store.players.all():
        name = (f"{MARKUP} {player.id}", f"{WIDE[:76]}{player.id}", f"שרה לוי {player.id}")[(player.id - 1) % 3]
        run(EditPlayer(player.id, "name", name))
    for player_id in (1, 2, 3):
        run(EditPlayer(player_id, "notes", f"{ROSTER_NOTE} {player_id}"))
        run(AddNote(player_id, store.campaign.today, f"{GM_NOTE} {player_id}", is_gm_only=True))
        run(AddNote(player_id, store.campaign.today, f"{JOURNAL_NOTE} {MARKUP}\n{WIDE * 3}"))
    run(EditPlayer(1, "played_by", f"{MARKUP}{WIDE}"[:80]))
    run(EditPlayer(1, "number", "<b>&"))
    run(SetPortrait(1, 1, tiny_png(2)))
    play(runner)
    run(seasons.StartPlayoffs(2, 1))
    while store.fixtures.any_unplayed():
        play(runner, 1)
    run(GiveAward(1, MARKUP, 1, MARKUP))
    run(ReleasePlayers((2,), retires=True))
    run(Induct(2))
    run(FinishOffSeason(None, 4))
    play(runner, 2)
    run(Trade(1, (1,), 2, (next(player.id for player in store.players.of(2) if not player.released),)))
    if not store.players.get(3).released:
        run(ReleasePlayers((3,)))
    injure(runner, store.players.get(1).name, "END", 20, 20)
