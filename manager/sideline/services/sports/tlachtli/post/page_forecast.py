"""The match as a suit would find it, if nothing changed before its turn. Nothing here is rolled or saved."""

from dataclasses import replace
from typing import NamedTuple

from sideline.rules.tlachtli import actions, referee
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.court import Hex


class Forecast(NamedTuple):
    arena: Arena
    supposing: str


def _copy_of(arena: Arena) -> Arena:
    return Arena(replace(arena.match), arena.court, arena.sheets, arena.rules)


def turns_of(arena: Arena, player_id: int) -> dict[Hex, Arena]:
    """Returns the suit's turn from where it stands, or before play from each hex that it can start in."""
    match = arena.match
    piece = arena.piece(player_id)
    if player_id == match.acting:
        return {piece.hex: _copy_of(arena)}
    spots = [piece.hex]
    if match.is_placing:
        zone = sorted(arena.court.zones[piece.side])
        spots = [spot for spot in zone if not referee.why_not_place(arena, player_id, spot)]
    turns = {}
    for spot in spots:
        turn = _copy_of(arena)
        turn.match = replace(match, is_placing=False, order=[player_id], turn=0)
        turn.put(replace(piece, hex=spot))
        turn.begin_turn()
        turns[spot] = turn
    return turns


def without_opponents(turn: Arena) -> Arena:
    alone = _copy_of(turn)
    opponents = turn.opponents()
    pieces = tuple(piece for piece in turn.match.board.pieces if piece not in opponents)
    alone.match.board = replace(turn.match.board, pieces=pieces)
    return alone


def after(turn: Arena, act: Act) -> Forecast | None:
    """Returns the match after the suit's first action, or None if that ends its turn."""
    later = _copy_of(turn)
    later.match.actions = actions.left_after(act, turn.match.actions)
    if not later.match.actions:
        return None
    piece = turn.piece(turn.match.acting)
    if act.kind == "move":
        later.put(piece.moved_to(act.hex))
        return Forecast(later, "")
    if act.kind == "aim":
        later.put(replace(piece, aiming=True))
        return Forecast(later, "")
    aim = _aim_of(turn, act)
    later.put(aim.piece_afterwards)
    to = act.ball_to
    if not to or not aim.attack.is_close or aim.is_goal_attempt(to):
        return Forecast(later, "Supposing that the first action misses.")
    later.match.board = replace(later.match.board, ball=to)
    return Forecast(later, "Supposing that the first action hits.")


def _aim_of(turn: Arena, act: Act) -> Aim:
    if act.kind in ("ram", "throw", "trip"):
        return turn.maneuver_on_ball(act.kind)
    return turn.aim_with(act.attack)
