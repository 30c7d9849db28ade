"""What a suit's opponents could attack on their next turn."""

from typing import NamedTuple

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.sight import can_see


class Threats(NamedTuple):
    struck: frozenset[Hex]  # in reach of a close attack or a maneuver
    shot: frozenset[Hex]  # in range and sight of a gun, or of a missile


def threats_to(arena: Arena, player_id: int, only: int | None = None) -> Threats:
    """Returns the hexes that this pilot's opponents, or `only` one, could attack with a move and then an attack.

    A tripped suit has only the attack.
    """
    struck: set[Hex] = set()
    shot: set[Hex] = set()
    for piece in arena.match.board.pieces:
        if arena.match.are_opponents(player_id, piece.player_id) and only in (None, piece.player_id):
            stands = [piece.hex] if piece.tripped else _stands(arena, piece)
            if arena.rules.maneuvers or any(attack.is_close for attack in arena.suit(piece.player_id).attacks):
                struck.update(stands, *map(arena.court.beside, stands))
            _add_shots(arena, stands, _longest_range(arena, piece), shot)
    return Threats(frozenset(struck), frozenset(shot))


def _stands(arena: Arena, piece: Piece) -> list[Hex]:
    """Returns the suit's hex and each that it could move to."""
    taken = {other.hex for other in arena.match.board.pieces if other != piece}
    return [spot for spot in arena.reach_of(piece.player_id) if spot not in taken]


def _longest_range(arena: Arena, piece: Piece) -> int:
    ranges = [0]
    for attack in arena.suit(piece.player_id).attacks:
        has_a_shot = attack.shots is None or piece.fired.count(attack.name) < attack.shots
        has_a_target = attack.kind == "ranged" or (attack.kind == "missile" and arena.rules.contact != "none")
        if has_a_shot and has_a_target:
            ranges.append(attack.range)
    return max(ranges)


def _add_shots(arena: Arena, stands: list[Hex], longest: int, shot: set[Hex]) -> None:
    if not longest:
        return
    for stand in stands:
        for spot, away in arena.court.distances(stand).items():
            if away > longest:
                break
            if spot not in shot and (not arena.rules.line_of_sight or can_see(arena.court, stand, spot)):
                shot.add(spot)
