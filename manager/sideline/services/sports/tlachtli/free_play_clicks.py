"""What pointing at the court means in free play, and which hexes are lit."""

from dataclasses import dataclass

from sideline.rules.players import Sheet
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.tlachtli.options import Option
from sideline.rules.wording import hexes
from sideline.services.engine.command import Command, Store
from sideline.services.engine.runner import OpenRoll
from sideline.services.league import sheets
from sideline.services.sports.tlachtli import clicks, free_play, picks
from sideline.services.sports.tlachtli.clicks import Answer, Click, Heat, Highlights, Preview, Refused, Select, Tip


@dataclass(frozen=True)
class Position:
    court: Court
    board: Board
    team_names: tuple[str, str]
    squads: tuple[list[Sheet], ...]  # for each side, with those on the court first
    pilots: dict[int, Sheet]  # both squads, in the roster's order


@dataclass(frozen=True)
class State:
    """The position, and what the table has picked so far."""

    position: Position
    roll: OpenRoll | None = None
    selected: int | None = None
    arena: Arena | None = None  # the selected pilot's, from `free_play.arena_for`
    option: Option | None = None  # the armed one of `options.options(arena)`
    picked: int | None = None  # from a `PickTarget`

    @property
    def armed(self) -> picks.Armed | None:
        return picks.armed(self.arena, self.option, self.picked) if self.arena else None


def load_position(store: Store) -> Position:
    court, board = free_play.position(store)
    names = sheets.team_names(store)
    first, second = (names.get(team_id or 0, "No team") for team_id in board.teams)
    squads = tuple(sheets.sheets(store, team_id) if team_id else [] for team_id in board.teams)
    pilots = {sheet.player.id: sheet for squad in squads for sheet in squad}
    squads = tuple(sorted(squad, key=lambda sheet: not board.piece(sheet.player.id)) for squad in squads)
    return Position(court, board, (first, second), squads, pilots)


def first_pilot(position: Position) -> int | None:
    """Returns the pilot to select when nobody is: one on the court, if there is any."""
    if position.board.pieces:
        return position.board.pieces[0].player_id
    return next(iter(position.pilots), None)


def action_being_rolled(roll: OpenRoll | None) -> free_play.FreeAction | None:
    if roll and isinstance(roll.command, free_play.FreeAction | free_play.AttackBall):
        return free_play.FreeAction(roll.command.player_id, roll.command.act)
    return None


def highlights(state: State) -> Highlights:
    if ask := clicks.hex_ask(state.roll):
        return Highlights(ask.legal)
    if armed := state.armed:
        return armed.highlights()
    return Highlights()


def click(state: State, spot: Hex) -> Click:
    is_on_court = spot in state.position.court.hexes
    if clicks.hex_ask(state.roll):
        return Answer(str(spot)) if is_on_court else None
    if piece := _selectable_piece(state, spot):
        return Select(piece.player_id)
    if (armed := state.armed) and is_on_court:
        choice, words = armed.meaning(spot, {})
        if isinstance(choice, Act):
            return free_play.FreeAction(armed.arena.match.acting, choice)
        return choice or Refused(words)
    if is_on_court:
        return Tip("Drag a suit or the ball to move it. To hit either, pick an attack first.")
    return None


def drop(player_id: int | None, spot: Hex) -> Command:
    """Returns what it means to drop a suit on this hex. A `player_id` of None is the ball."""
    if player_id is None:
        return free_play.MoveBall(spot)
    return free_play.MoveSuit(player_id, spot)


def swap(board: Board, player_id: int) -> Command:
    """Returns the command that takes a suit off, or brings it on if it is off."""
    if board.piece(player_id):
        return free_play.TakeOff(player_id)
    return free_play.MoveSuit(player_id)


def preview(state: State, spot: Hex | None, lit: Highlights) -> Preview:
    """Returns the words for a hex, and the line of the attack that is being rolled or pointed at."""
    line = _line(state, spot if spot in lit.hexes or spot in lit.suits else None)
    if spot is None or spot not in state.position.court.hexes:
        return Preview("", line)
    return Preview(_describe(state, spot, lit.heat), line)


def preview_drop(state: State, player_id: int | None, spot: Hex | None) -> Preview:
    """Returns how far a suit has been carried. A `player_id` of None is the ball."""
    position = state.position
    line = _line(state, None)
    if spot is None or spot not in position.court.hexes:
        return Preview("", line)
    piece = position.board.piece(player_id or 0)
    start = piece.hex if piece else position.board.ball
    words = f"To {spot}: {hexes(position.court.distance(start, spot))}"
    suit = position.pilots[piece.player_id].player.suit if piece else None
    if suit:
        words += f" (MA {suit.ma})"
    return Preview(words, line)


def _selectable_piece(state: State, spot: Hex) -> Piece | None:
    """Returns the suit in this hex, unless the armed attack can be aimed there."""
    if (armed := state.armed) and armed.meaning(spot, {}).choice:
        return None
    return state.position.board.piece_at(spot)


def _line(state: State, target: Hex | None) -> tuple[Hex, ...]:
    if not state.arena:
        return ()
    if clicks.hex_ask(state.roll):
        return (state.position.board.ball, target) if target else ()
    if rolling := action_being_rolled(state.roll):
        return picks.line_of(state.arena, rolling.act)
    armed = state.armed
    choice = armed.meaning(target, {}).choice if armed and target else None
    return picks.line_of(state.arena, choice) if isinstance(choice, Act) else ()


def _describe(state: State, spot: Hex, heat: Heat) -> str:
    position = state.position
    if ask := clicks.hex_ask(state.roll):
        return clicks.describe_landing(ask, spot)
    if action_being_rolled(state.roll):
        return ""
    if piece := _selectable_piece(state, spot):
        pilot = position.pilots[piece.player_id]
        return pilot.why_unavailable() or pilot.player.numbered_name
    if (armed := state.armed) and not armed.option.why_not:
        return armed.meaning(spot, heat).words
    scorers = [name for name, hoop in zip(position.team_names, position.court.hoops, strict=True) if hoop == spot]
    return f"{' and '.join(scorers)} score here" if scorers else ""
