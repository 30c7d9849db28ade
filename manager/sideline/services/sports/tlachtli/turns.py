"""Whose turn it is in a match, who comes next, and what moves the match on."""

from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena
from sideline.services.engine.command import Command
from sideline.services.sports.tlachtli.match import ComputerActs, ReplaceUnfit, StartPlay


def is_computers_turn(arena: Arena) -> bool:
    if arena.match.is_placing:
        return not table_suits(arena)
    return arena.is_automatic(arena.match.acting)


def table_suits(arena: Arena) -> list[int]:
    """Returns the suits on the court that the table runs, the first side's first."""
    pieces = sorted(arena.match.board.pieces, key=lambda piece: piece.side)
    return [piece.player_id for piece in pieces if not arena.is_automatic(piece.player_id)]


def suit_to_place(arena: Arena, selected: int) -> int:
    """Returns the selected suit if the table runs it, or else the table's first, or 0 if it has none."""
    suits = table_suits(arena)
    if selected in suits:
        return selected
    return suits[0] if suits else 0


def next_to_place(arena: Arena, placed: int) -> int:
    suits = table_suits(arena)
    return suits[(suits.index(placed) + 1) % len(suits)]


def next_step(arena: Arena) -> Command:
    """Returns the command that moves the match on when the table has no action to choose."""
    if referee.must_leave(arena):
        return ReplaceUnfit(match_id=arena.match.id)
    if is_computers_turn(arena):
        return ComputerActs(match_id=arena.match.id)
    return StartPlay(match_id=arena.match.id)
