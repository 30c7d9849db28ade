"""A match to read orders for."""

import on_court
from sideline.services.sports.tlachtli.post import reader

IZEL, ATL, YAOTL, INES = 1, 2, 4, 5
PILOTS = (("Izel Twinhoop", "7"), ("Atl Saltwind", "9"), ("Yaotl Starfall", "4"), ("Inés Hayloft", "7"))


def position(pilots=PILOTS, teams=("Tula Jaguars", "Eagles"), **rules):
    """Round 3 of match 12. Both teams have a number 7."""
    spots = {IZEL: "1405", ATL: "1208", YAOTL: "1305", INES: "1409"}
    made = on_court.arena(spots, "1404", has_traits=True, **rules)
    made.match.id, made.match.round, made.match.teams = 12, 3, teams
    for figures, (name, number) in zip(made.match.figures.values(), pilots, strict=True):
        figures.name, figures.number = name, number
    return made


def orders_in(text, made=None):
    return {suit.player_id: suit.orders for suit in reader.read(made or position(), text).orders}


def refusals(text, made=None):
    return [line.meaning for line in reader.read(made or position(), text).lines if line.kind == "refused"]
