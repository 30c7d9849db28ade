"""Free play on the Tlachtli court."""

from dataclasses import dataclass, replace

from sideline.rules.players import Sheet, first_choice
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.tlachtli import deeds, narration
from sideline.rules.tlachtli.attacks import Aim, resolve
from sideline.rules.tlachtli.board import Board, Piece, set_up
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.traits import BENNIE, with_bennie, without_bennie
from sideline.rules.wording import hexes
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.challenges import counters
from sideline.services.league.injuries import make_end_check
from sideline.services.league.sheets import sheet, sheets, teams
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


def aims(store: Store, pilot: Sheet) -> list[Aim]:
    """Returns each of a pilot's attacks on the ball, as things stand."""
    court, board = position(store)
    attacks = pilot.player.suit.attacks if pilot.player.suit else ()
    return [Aim(court, board, pilot, attack, store.campaign.house_rules) for attack in attacks]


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
            moved = replace(piece, hex=to)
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
class AttackBall(Command):
    player_id: int
    attack: str
    target: Hex

    command_key = "tlachtli.free_play.AttackBall"
    undo_name = "attack"
    screen = "court"

    def run(self, action: Action) -> None:
        pilot = sheet(action.store, self.player_id)
        player = pilot.player
        state = counters(action.store)  # free play has no games of its own, and goes by the Challenge screen's
        if state.tally.has_bennie(pilot):
            pilot = replace(pilot, player=replace(player, traits=with_bennie(player.traits)))
        aim = next((aim for aim in aims(action.store, pilot) if aim.attack.name == self.attack), None)
        if aim is None:
            raise Refusal(f"{player.name} has no attack called “{self.attack}”.")
        outcome = resolve(action.chance, aim, self.target)
        action.store.board.put(outcome.board)
        action.store.players.put(replace(player, traits=without_bennie(outcome.traits)))
        if any(BENNIE in attempt.traits for attempt in outcome.attempts):
            state.tally.spend_bennie(pilot)
            action.store.tally.put(state)
        score = " {} : {}.".format(*outcome.board.score) if outcome.scored else ""
        attack = deeds.ball_attack(aim, self.target, outcome)
        action.log(
            "court",
            f"{player.name}, {self.attack}: {narration.tell_ball_attack(attack)}{score}",
            player,
            dice=narration.dice_of(attack),
        )
        for trait, attribute in outcome.traits_used.items():
            make_end_check(action, pilot, attribute, trait=trait, cause=f"{self.attack} at the ball")
        action.result = Played(attack.way, outcome.scored)
