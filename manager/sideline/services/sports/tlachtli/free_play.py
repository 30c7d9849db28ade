"""Free play on the Tlachtli court."""

from dataclasses import dataclass, replace

from sideline.rules.challenges import Tally
from sideline.rules.chance import Ask, T
from sideline.rules.players import first_choice
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.tlachtli import actions
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Board, Piece, set_up
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.tlachtli.match import ACTIONS, Figures, Match, Step
from sideline.rules.wording import hexes
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.challenges import counters
from sideline.services.league.events import write_event
from sideline.services.league.sheets import sheet, sheets, sheets_for_a_game, teams
from sideline.services.league.traits import save_points
from sideline.services.sports.tlachtli import bundled_courts, courts

Sides = tuple[int | None, int | None]


@dataclass(frozen=True)
class Played:
    """What the board shows of an attack."""

    path: tuple[Hex, ...]  # from where the ball lay
    scored: bool


def position(store: Store) -> tuple[Court, Board]:
    """Returns the saved position, less anyone who has since left a side, or a fresh one if there is none."""
    if store.campaign.sport_key != "tlachtli":
        raise Refusal("Only a Tlachtli campaign has a court.")
    board = store.board.get(Board)
    team_ids = [team.id for team in sorted(teams(store), key=lambda team: not team.at_table)]
    if board is None or not courts.still_holds(store, board):
        sides = [*team_ids, None, None]
        board = _set_up(store, bundled_courts.COURTS[0], (sides[0], sides[1]))
    first, second = (team_id if team_id in team_ids else None for team_id in board.teams)
    squads = [_player_ids(store, team_id) for team_id in (first, second)]
    pieces = tuple(piece for piece in board.pieces if piece.player_id in squads[piece.side])
    return courts.court(store, board.court), replace(board, teams=(first, second), pieces=pieces)


def _player_ids(store: Store, team_id: int | None) -> set[int]:
    if not team_id:
        return set()
    return {player.id for player in store.players.of(team_id) if not player.released}


def _set_up(store: Store, key: str, sides: Sides) -> Board:
    lineups = []
    for team_id in sides:
        squad = sheets(store, team_id) if team_id else []
        lineups.append([pilot.player.id for pilot in first_choice(squad, store.campaign.house_rules.suits_a_side)])
    return set_up(key, courts.court(store, key), sides, lineups)


def arena_for(store: Store, player_id: int) -> Arena:
    """Returns the position as a match in which this pilot has a whole turn, so that the same rules serve both."""
    court, board = position(store)
    squads = sheets_for_a_game(store, [team_id for team_id in board.teams if team_id], ())
    squads[player_id] = sheet(store, player_id)
    figures = {}
    for pilot in (member.player for member in squads.values()):
        figures[pilot.id] = Figures(pilot.name, pilot.number, 1 if pilot.team_id == board.teams[1] else 0)
    first, second = (store.teams.get(team_id).name if team_id else "No team" for team_id in board.teams)
    drawn = courts.court_map(store, board.court)
    match = Match(store.campaign.today, drawn, (first, second), board, [[], []], figures, goals_to_win=0, rounds=0)
    match.is_placing = False
    match.order = [player_id]
    match.actions = ACTIONS
    match.damage = {piece.player_id: piece.damage for piece in board.pieces}
    # Free play has no games of its own: blocks are not counted, and a bennie goes by the Challenge screen's game.
    match.tally = Tally(bennies=dict(counters(store).tally.bennies))
    return Arena(match, court, squads, store.campaign.house_rules, is_free_play=True)


@dataclass(frozen=True)
class SetUpCourt(Command):
    court: str
    sides: Sides
    keep_score: bool = False

    command_key = "tlachtli.free_play.SetUpCourt"
    undo_name = "set-up"

    def run(self, action: Action) -> None:
        _, old = position(action.store)
        names = [action.store.teams.get(team_id).name for team_id in self.sides if team_id]
        board = _set_up(action.store, self.court, self.sides)
        if self.keep_score:
            # The same suits line up again, and shots that are gone stay gone.
            lineups = [[piece.player_id for piece in old.pieces if piece.side == side] for side in (0, 1)]
            board = set_up(self.court, courts.court(action.store, self.court), self.sides, lineups)
            fired = {piece.player_id: piece.fired for piece in old.pieces}
            pieces = tuple(replace(piece, fired=fired[piece.player_id]) for piece in board.pieces)
            board = replace(board, score=old.score, pieces=pieces)
        action.store.board.put(board)
        fresh = f"{courts.court(action.store, self.court).name}: {' against '.join(names) or 'no teams'}."
        action.log("court", "The suits line up again." if self.keep_score else fresh)


@dataclass(frozen=True)
class MoveSuit(Command):
    """Put a suit anywhere. One that is not on the court comes on."""

    player_id: int
    to: Hex | None = None  # None is a free hex in its starting zone

    command_key = "tlachtli.free_play.MoveSuit"
    undo_name = "move"

    def run(self, action: Action) -> None:
        court, board = position(action.store)
        pilot = sheet(action.store, self.player_id)
        player = pilot.player
        if piece := board.piece(player.id):
            to = court.check(self.to or piece.hex)
            if to == piece.hex:
                return
            moved = piece.moved_to(to).recovered()
            text = f"moves {hexes(court.distance(piece.hex, to))} to {to}"
        elif reason := pilot.why_unavailable():
            raise Refusal(reason)
        elif player.team_id not in board.teams:
            raise Refusal(f"{player.name} plays for neither side.")
        else:
            side = board.teams.index(player.team_id)
            moved = Piece(player.id, side, self.to or board.starting_hex(court, side))
            text = f"comes on at {moved.hex}"
        action.store.board.put(board.with_piece(court, moved))
        action.log("court", f"{player.name} {text}.", player)


@dataclass(frozen=True)
class TakeOff(Command):
    player_id: int

    command_key = "tlachtli.free_play.TakeOff"
    undo_name = "substitution"

    def run(self, action: Action) -> None:
        _, board = position(action.store)
        player = action.store.players.get(self.player_id)
        if not board.piece(player.id):
            raise Refusal(f"{player.name} is not on the court.")
        action.store.board.put(board.without(player.id))
        action.log("court", f"{player.name} leaves the court.", player)


@dataclass(frozen=True)
class MoveBall(Command):
    to: Hex

    command_key = "tlachtli.free_play.MoveBall"
    undo_name = "ball move"

    def run(self, action: Action) -> None:
        court, board = position(action.store)
        if court.check(self.to) != board.ball:
            action.store.board.put(replace(board, ball=self.to))
            action.log("court", f"The ball is placed in {self.to}.")


@dataclass(frozen=True)
class SetScore(Command):
    score: tuple[int, int]

    command_key = "tlachtli.free_play.SetScore"
    undo_name = "score"

    def run(self, action: Action) -> None:
        _, board = position(action.store)
        first, second = (check_range("A score", goals, 0, 999) for goals in self.score)
        if self.score != board.score:
            action.store.board.put(replace(board, score=self.score))
            action.log("court", f"The GM sets the score to {first} : {second}.")


@dataclass(frozen=True)
class Repair(Command):
    """Restores a suit's frame. One that was knocked out is whole when it is brought on again."""

    player_id: int

    command_key = "tlachtli.free_play.Repair"
    undo_name = "repair"

    def run(self, action: Action) -> None:
        court, board = position(action.store)
        player = action.store.players.get(self.player_id)
        piece = board.piece(player.id)
        if not piece or not piece.damage:
            raise Refusal(f"The suit of {player.name} has no damage to repair.")
        action.store.board.put(board.with_piece(court, replace(piece, damage=0)))
        action.log("court", f"The suit of {player.name} is repaired.", player)


@dataclass(frozen=True)
class GetUp(Command):
    """The action that a trip costs."""

    player_id: int

    command_key = "tlachtli.free_play.GetUp"
    undo_name = "getting up"

    def run(self, action: Action) -> None:
        court, board = position(action.store)
        player = action.store.players.get(self.player_id)
        piece = board.piece(player.id)
        if not piece or not piece.tripped:
            raise Refusal(f"{player.name} is not down.")
        action.store.board.put(board.with_piece(court, piece.recovered()))
        action.log("court", f"{player.name} spends an action to get up.", player)


class _Table:
    """Asks the table's questions, once the log has what led to each."""

    def __init__(self, action: Action, arena: Arena) -> None:
        self._action = action
        self._arena = arena

    def ask(self, ask: Ask[T]) -> T:
        self.write_events()
        return self._action.chance.ask(ask)

    def write_events(self) -> None:
        action = self._action
        arena = self._arena
        for event in arena.events:
            if not isinstance(event, Step):
                write_event(action, event, arena.sheets, "court", None)
                continue
            action.log("court", event.text, arena.sheets[event.player_id].player, dice=event.dice)
            if event.flight:
                action.result = Played(event.flight, event.is_goal)
        arena.events = []


@dataclass(frozen=True)
class FreeAction(Command):
    """Any attack or maneuver, by any suit on the court."""

    player_id: int
    act: Act

    command_key = "tlachtli.free_play.FreeAction"
    undo_name = "attack"
    screen = "court"

    def run(self, action: Action) -> None:
        if self.act.kind in ("move", "end"):
            raise Refusal("Free play has no turns. Drag a suit to move it.")
        if self.act.kind not in ("ball", "suit"):
            action.step_name = self.act.kind
        arena = arena_for(action.store, self.player_id)
        table = _Table(action, arena)
        arena.chances = [table, table]
        piece = arena.match.board.piece(self.player_id)
        if piece and not piece.tripped:
            arena.put(piece.recovered())  # a guard lasts until the suit next acts
        actions.take(arena, self.act)
        table.write_events()
        _save(action, arena)


def _save(action: Action, arena: Arena) -> None:
    match = arena.match
    pieces = tuple(replace(piece, damage=match.damage[piece.player_id]) for piece in match.board.pieces)
    action.store.board.put(replace(match.board, pieces=pieces))
    save_points(action, arena.sheets.values())
    state = counters(action.store)
    if state.tally.bennies != match.tally.bennies:
        state.tally.bennies = match.tally.bennies
        action.store.tally.put(state)


@dataclass(frozen=True)
class AttackBall(Command):
    """An attack on the ball, as the first release saved it in a half-finished roll."""

    player_id: int
    attack: str
    target: Hex

    command_key = "tlachtli.free_play.AttackBall"
    undo_name = "attack"
    screen = "court"

    @property
    def act(self) -> Act:
        return Act("ball", self.target, self.attack)

    def run(self, action: Action) -> None:
        FreeAction(self.player_id, self.act).run(action)
