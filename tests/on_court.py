"""A match in a chosen position, for the tests of maneuvers."""

from dataclasses import replace

from helpers import DAY, TRAITS, Scripted, pilot
from sideline.rules.house_rules import HouseRules
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import parse_hex
from sideline.rules.tlachtli.match import Figures, Match
from sideline.services.sports.tlachtli import bundled_courts

ATTACKS = (Attack("Kick", "fight", 3), Attack("Gun", "ranged", 3, 2, 8), Attack("Rocket", "missile", 2, 0, 8, 1))
SUIT = Suit("Test", 6, -1, 5, ATTACKS)
SKILLS = {"Piloting": 4, "Blocking": 1, "Ball Control": 1}
COURT = bundled_courts.court("temple")


def arena(spots, ball="2008", *, states=None, skills=None, has_traits=False, **rules):
    """Pilots up to 3 play the rest, in the order given. A kick is +13, a ram or dodge +11, and Athletics +14."""
    sheets = {}
    pieces = []
    figures = {}
    for key, spot in sorted(spots.items()):
        side = int(key > 3)
        sheet = pilot(SUIT, **SKILLS | (skills or {}).get(key, {}))
        player = replace(sheet.player, id=key, name=f"P{key}", team_id=side + 1, traits=TRAITS if has_traits else ())
        sheets[key] = replace(sheet, player=player)
        pieces.append(Piece(key, side, parse_hex(spot), **dict.fromkeys((states or {}).get(key, ()), True)))
        figures[key] = Figures(player.name, "", side)
    board = Board("temple", (1, 2), parse_hex(ball), tuple(pieces))
    squads = [[key for key in spots if (key > 3) == side] for side in (0, 1)]
    match = Match(DAY, bundled_courts.court_map("temple"), ("Ours", "Theirs"), board, squads, figures, 3, 20)
    match.is_placing, match.round, match.order, match.actions = False, 1, list(spots), 2
    return Arena(match, COURT, sheets, HouseRules(**{"maneuvers": True, "line_of_sight": True} | rules))


def play(made, act, *answers):
    """Takes the action with these dice, and returns what was asked. A new round keeps the order."""
    chance = Scripted(*answers)
    made.chances = [chance, chance]
    referee.act(made, act, [Scripted(*range(9, 0, -1))] * 2)
    assert not chance.left
    return chance.asked
