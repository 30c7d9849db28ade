"""What is already in the way of orders that have been read, while there is time to change them."""

from collections.abc import Mapping

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.orders import Order, Standing, possible_starts
from sideline.rules.traits import BENNIE
from sideline.rules.wording import hexes, listed
from sideline.services.sports.tlachtli.post import report


def of_actions(arena: Arena, player_id: int, start: Order | None, first: Order) -> str:
    if reason := report.why_no_turn(arena.match, player_id):
        return reason
    here = start.hex if start and start.hex else arena.piece(player_id).hex
    ma = arena.suit(player_id).ma
    if first.kind == "move" and first.hex and (away := arena.court.distance(here, first.hex)) > ma:
        return f"{first.hex} is {hexes(away)} away and MA is {ma}, so “go towards {first.hex}” may be meant."
    return ""


def of_starts(arena: Arena, starts: Mapping[int, Hex]) -> dict[int, str]:
    """Returns a warning for each suit that will not get the starting hex that it has asked for."""
    here = {piece.player_id: piece.hex for piece in arena.match.board.pieces}
    wanted = {player_id: spot for player_id, spot in starts.items() if player_id in here}
    placed = here | possible_starts(here, wanted)
    holders = {spot: report.pilot_name(arena.match, player_id) for player_id, spot in placed.items()}
    return {
        player_id: f"{holders[spot]} will start in {spot}, so this suit stays in {here[player_id]}."
        for player_id, spot in wanted.items()
        if placed[player_id] != spot
    }


def of_standing(arena: Arena, player_id: int, standing: Standing) -> str:
    wanted = dict.fromkeys(trait for trait, _ in standing.traits if trait != BENNIE)
    if wanted and not arena.rules.court_traits:
        return "House rules allow no traits in matches."
    left = {trait.name for trait in arena.sheets[player_id].player.traits if trait.left}
    spent = [trait for trait in wanted if trait not in left]
    return f"No point is left in {listed(spent)}." if spent else ""
