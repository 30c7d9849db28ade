"""What pointing at the court means in a match, and which hexes are lit."""

from dataclasses import dataclass

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import Option
from sideline.rules.tlachtli.referee import Act
from sideline.rules.wording import hexes
from sideline.services.engine.command import Command
from sideline.services.engine.runner import OpenRoll
from sideline.services.sports.tlachtli import clicks, match, picks, turns
from sideline.services.sports.tlachtli.clicks import (
    Answer,
    Click,
    Heat,
    Highlights,
    Preview,
    Refused,
    Select,
    Tip,
)


@dataclass(frozen=True)
class State:
    """The match, and what the table has picked so far."""

    arena: Arena
    roll: OpenRoll | None = None
    placing: int = 0  # the suit that a click places, before play
    hinted: Act | None = None
    is_gm: bool = False
    option: Option | None = None  # the armed one of `options.options`; with none, a click moves
    picked: int | None = None  # from a `PickTarget`

    @property
    def armed(self) -> picks.Armed | None:
        return picks.armed(self.arena, self.option, self.picked)


def highlights(state: State) -> Highlights:
    arena = state.arena
    if ask := clicks.hex_ask(state.roll):
        return Highlights(ask.legal)
    is_half_rolled = state.roll is not None and bool(state.roll.answers)
    if turns.is_computers_turn(arena) or state.is_gm or is_half_rolled:
        return Highlights()
    if arena.match.is_placing:
        return Highlights(arena.court.zones[arena.match.side_of(state.placing)])
    if armed := state.armed:
        return armed.highlights()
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
        return match.PlaceSuit(state.placing, spot, match_id=state.arena.match.id)
    choice, words = _meaning(state, spot, heat)
    if isinstance(choice, Act):
        return match.TakeAction(choice, match_id=state.arena.match.id)
    return choice or Refused(words)


def drop(state: State, player_id: int | None, spot: Hex) -> Command | Refused:
    """Returns what it means to drop a suit on this hex. A `player_id` of None is the ball."""
    arena = state.arena
    if state.is_gm:
        return match.GmMove(player_id, spot, match_id=state.arena.match.id)
    if player_id is not None:
        if arena.match.is_placing and player_id in turns.table_suits(arena):
            return match.PlaceSuit(player_id, spot, match_id=state.arena.match.id)
        if player_id == arena.match.acting:
            return match.TakeAction(Act("move", spot), match_id=state.arena.match.id)
    return Refused("Only the acting suit can move. Switch GM on to move anything.")


def preview(state: State, spot: Hex | None, heat: Heat) -> Preview:
    """Returns the words for a hex, and the line of the action that is being rolled, pointed at or hinted."""
    pointed_at, words = _hover(state, spot, heat)
    act = action_being_rolled(state.roll) or pointed_at or state.hinted
    if act and state.arena.match.acting:
        return Preview(words, picks.line_of(state.arena, act))
    if intended := clicks.intended_hex(state.roll):
        return Preview(words, (state.arena.match.board.ball, intended))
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
    if piece and (not state.armed or state.roll):
        return None, _describe_suit(arena, piece.player_id)
    if not arena.match.acting or state.roll or turns.is_computers_turn(arena) or state.is_gm:
        return None, ""
    choice, words = _meaning(state, spot, heat)
    if heat and not choice and not piece and spot not in heat:
        return None, ""  # so that the heat map can be read
    return choice if isinstance(choice, Act) else None, words


def _describe_suit(arena: Arena, player_id: int) -> str:
    name = arena.sheets[player_id].player.numbered_name
    suit = arena.suit(player_id)
    facts = f"{suit.name}, MA {suit.ma}, frame {arena.frame_left(player_id)}"
    return " · ".join((name, facts, *arena.piece(player_id).states))


def _meaning(state: State, spot: Hex, heat: Heat) -> picks.Meaning:
    if armed := state.armed:
        return armed.meaning(spot, heat)
    if reason := state.arena.why_not_move(spot):
        return picks.Meaning(None, reason)
    return picks.Meaning(Act("move", spot), f"Move {hexes(len(state.arena.path(spot)) - 1)} to {spot}")
