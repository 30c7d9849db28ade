"""What pointing at the court means in a match, and which hexes are lit."""

from dataclasses import dataclass

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.referee import Act
from sideline.rules.wording import hexes
from sideline.services.engine.command import Command
from sideline.services.engine.runner import OpenRoll
from sideline.services.sports.tlachtli import clicks, match, turns
from sideline.services.sports.tlachtli.clicks import Answer, Click, Heat, Highlights, Preview, Refused, Select, Tip


@dataclass(frozen=True)
class State:
    """The match, and what the table has picked so far."""

    arena: Arena
    roll: OpenRoll | None = None
    aim: Aim | None = None  # the armed attack; with none, a click moves
    placing: int = 0  # the suit that a click places, before play
    hinted: Act | None = None
    is_gm: bool = False


def highlights(state: State) -> Highlights:
    arena = state.arena
    if ask := clicks.hex_ask(state.roll):
        return Highlights(ask.legal)
    is_half_rolled = state.roll is not None and bool(state.roll.answers)
    if turns.is_computers_turn(arena) or state.is_gm or is_half_rolled:
        return Highlights()
    if arena.match.is_placing:
        return Highlights(arena.court.zones[arena.match.side_of(state.placing)])
    if aim := state.aim:
        suits = tuple(contact.piece.hex for contact in arena.legal_contacts(aim))
        return Highlights(aim.targets(), suits, clicks.heat_map(aim))
    return Highlights(frozenset(arena.moves()))


def click(state: State, spot: Hex, heat: Heat) -> Click:
    """Returns what a click on this hex means. `heat` is that of the highlights, which is slow to work out again."""
    arena = state.arena
    if spot not in arena.court.hexes:
        return None
    if clicks.hex_ask(state.roll):
        return Answer(str(spot))
    if state.is_gm:
        return Tip("Drag a suit or the ball. Switch GM off to play on.")
    if turns.is_computers_turn(arena):
        return Refused("It is the computer's turn.")
    if arena.match.is_placing:
        piece = arena.match.board.piece_at(spot)
        if piece and piece.player_id in turns.table_suits(arena):
            return Select(piece.player_id)
        return match.PlaceSuit(state.placing, spot)
    act, words = _action_at(state, spot, heat)
    return match.TakeAction(act) if act else Refused(words)


def drop(state: State, player_id: int | None, spot: Hex) -> Command | Refused:
    """Returns what it means to drop a suit on this hex. A `player_id` of None is the ball."""
    arena = state.arena
    if state.is_gm:
        return match.GmMove(player_id, spot)
    if player_id is not None:
        if arena.match.is_placing and player_id in turns.table_suits(arena):
            return match.PlaceSuit(player_id, spot)
        if player_id == arena.match.acting:
            return match.TakeAction(Act("move", spot))
    return Refused("Only the acting suit can move. Switch GM on to move anything.")


def preview(state: State, spot: Hex | None, heat: Heat) -> Preview:
    """Returns the words for a hex, and the line of the action that is being rolled, pointed at or hinted."""
    pointed_at, words = _hover(state, spot, heat)
    act = action_being_rolled(state.roll) or pointed_at or state.hinted
    if act and state.arena.match.acting:
        return Preview(words, _line_of(state.arena, act))
    return Preview(words, ())


def action_being_rolled(roll: OpenRoll | None) -> Act | None:
    if roll and isinstance(roll.command, match.TakeAction):
        return roll.command.act
    return None


def _hover(state: State, spot: Hex | None, heat: Heat) -> tuple[Act | None, str]:
    arena = state.arena
    if spot is None or spot not in arena.court.hexes:
        return None, ""
    if ask := clicks.hex_ask(state.roll):
        return None, clicks.describe_landing(ask, spot)
    piece = arena.match.board.piece_at(spot)
    if piece and (not state.aim or state.roll):
        return None, _describe_suit(arena, piece.player_id)
    if not arena.match.acting or state.roll or turns.is_computers_turn(arena) or state.is_gm:
        return None, ""
    act, words = _action_at(state, spot, heat)
    if heat and not act and not piece and spot not in heat:
        return None, ""  # so that the heat map can be read
    return act, words


def _describe_suit(arena: Arena, player_id: int) -> str:
    name = arena.sheets[player_id].player.numbered_name
    suit = arena.suit(player_id)
    return f"{name} · {suit.name}, MA {suit.ma}, frame {arena.frame_left(player_id)}"


def _action_at(state: State, spot: Hex, heat: Heat) -> tuple[Act | None, str]:
    """Returns the acting suit's action at this hex with its odds, or else None with the reason."""
    arena = state.arena
    aim = state.aim
    if not aim:
        if reason := arena.why_not_move(spot):
            return None, reason
        return Act("move", spot), f"Move {hexes(len(arena.path(spot)) - 1)} to {spot}"
    if spot in aim.targets():
        return Act("ball", spot, aim.attack.name), clicks.describe_target(aim, spot, heat)
    for contact in arena.contacts(aim):
        if contact.piece.hex == spot:
            if reason := contact.why_not():
                return None, reason
            return Act("suit", spot, aim.attack.name), contact.describe(arena.frame_left(contact.piece.player_id))
    return None, clicks.describe_target(aim, spot, heat)


def _line_of(arena: Arena, act: Act) -> tuple[Hex, ...]:
    if act.kind in ("move", "end"):
        return tuple(arena.path(act.hex)) if act.hex in arena.reach() else ()
    ball = arena.match.board.ball
    if act.kind == "ball" and act.hex != ball:
        return ball, act.hex
    return arena.piece(arena.match.acting).hex, act.hex
