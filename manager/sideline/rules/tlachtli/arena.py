"""A match together with its pilots and their dice: what the acting suit may do. `actions` does it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from sideline.rules.challenges import Contest
from sideline.rules.chance import Chance, ChoiceAsk
from sideline.rules.harm import Checked, TraitPoints, Use, make_checks
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli import deeds, maneuvers, narration
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.tlachtli.credit import credit
from sideline.rules.tlachtli.deeds import Deed, Moment
from sideline.rules.tlachtli.maneuvers import Maneuver
from sideline.rules.tlachtli.match import ACTIONS, Match, Step
from sideline.rules.wording import hexes

Event = Step | Checked | Contest


@dataclass(frozen=True)
class BlockAsk(ChoiceAsk):
    contest: Contest
    target: Hex  # where the striker means the ball to go
    goal_odds: Fraction  # if it is let go


@dataclass
class Arena:
    match: Match
    court: Court
    sheets: dict[int, Sheet]  # both squads; kept up to date with the points spent and the injuries taken
    rules: HouseRules
    chances: list[Chance] = field(default_factory=list)  # who answers for each side
    controllers: dict[str, Chance] = field(default_factory=dict)  # or for each pilot's controller, at the table
    deputies: dict[int, Chance] = field(default_factory=dict)  # or for one pilot, whose orders came by post
    is_auto_played: bool = False  # the computer is flying the table's pilots too
    events: list[Event] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)  # the facts of each event that there has been
    is_free_play: bool = False  # there are no turns, and only a suit on guard blocks
    owed: list[Use] = field(default_factory=list)  # the END checks to make when the action is over
    _reach: dict[Hex, Hex] = field(default_factory=dict)  # the last that was worked out
    _reach_key: tuple[tuple[Piece, ...], int] | None = None  # the suits and the acting pilot that it is for

    def suit(self, player_id: int) -> Suit:
        if suit := self.sheets[player_id].player.suit:
            return suit
        raise Refusal(f"{self.sheets[player_id].player.name} has no suit.")

    def piece(self, player_id: int) -> Piece:
        if piece := self.match.board.piece(player_id):
            return piece
        raise Refusal("That suit is not on the court.")

    def frame_left(self, player_id: int) -> int:
        return max(0, self.suit(player_id).frame - self.match.damage.get(player_id, 0))

    def chance(self, player_id: int) -> Chance:
        if player_id in self.deputies:
            return self.deputies[player_id]
        if self.controllers:
            return self.controllers[self.match.controller_of(player_id)]
        return self.chances[self.match.side_of(player_id)]

    def is_automatic(self, player_id: int) -> bool:
        return self.is_auto_played or self.match.controller_of(player_id) != "table"

    @property
    def automatic(self) -> set[int]:
        """The pilots in the match for whom the computer decides."""
        return {player_id for squad in self.match.squads for player_id in squad if self.is_automatic(player_id)}

    def note(self, deed: Deed) -> None:
        """Counts and keeps what has just happened, and tells it."""
        self.keep(deed)
        self.events.append(narration.step_of(deed, self.match, is_free_play=self.is_free_play))

    def keep(self, deed: Deed) -> None:
        """Counts and keeps a block or an END check, which is told from its own event."""
        if deed.player_id:
            credit(self.match.figures[deed.player_id], deed)
        self.moments.append(Moment(deed, self.match.board, dict(self.match.damage)))

    def opponents(self) -> list[Piece]:
        """Returns the acting suit's opponents on the court."""
        match = self.match
        acting = match.acting
        return [piece for piece in match.board.pieces if match.are_opponents(acting, piece.player_id)]

    def reach(self) -> dict[Hex, Hex]:
        """Returns each hex that the acting suit could pass through or stop in, with the hex that it would come from."""
        key = (self.match.board.pieces, self.match.acting)
        if key != self._reach_key:
            self._reach = self.reach_of(self.match.acting)
            self._reach_key = key
        return self._reach

    def reach_of(self, player_id: int) -> dict[Hex, Hex]:
        match = self.match
        start = self.piece(player_id).hex
        barred = {piece.hex for piece in match.board.pieces if match.are_opponents(player_id, piece.player_id)}
        came_from = dict.fromkeys((start, *barred), start)  # so that the search never enters a barred hex
        edge = [start]
        for _ in range(self.suit(player_id).ma):
            next_edge = []
            for spot in edge:
                for beside in self.court.beside(spot):
                    if beside not in came_from:
                        came_from[beside] = spot
                        next_edge.append(beside)
            edge = next_edge
        for spot in barred:
            del came_from[spot]
        return came_from

    def moves(self) -> set[Hex]:
        return self.reach().keys() - {piece.hex for piece in self.match.board.pieces}

    def why_not_move(self, to: Hex) -> str | None:
        me = self.match.acting
        if to not in self.court.hexes:
            return "That is off the court."
        if self.match.board.piece_at(to):
            return f"There is already a suit in {to}."
        if to in self.reach():
            return None
        away = self.court.distance(self.piece(me).hex, to)
        ma = self.suit(me).ma
        if away > ma:
            return f"{to} is {hexes(away)} away, and MA is {ma}."
        return f"Opponents are in the way of {to}."

    def path(self, to: Hex) -> list[Hex]:
        """Returns the hexes from the acting suit's to a legal one, both included."""
        way = [to]
        came_from = self.reach()
        while came_from[way[-1]] != way[-1]:
            way.append(came_from[way[-1]])
        return way[::-1]

    def pilot(self, player_id: int) -> Sheet:
        """Returns the pilot's sheet, with only the trait points that whoever is deciding may spend."""
        sheet = self.sheets[player_id]
        points = self._trait_points(player_id).points(self.rules, allows_traits=self.rules.court_traits)
        if points is sheet.player.traits:
            return sheet
        return replace(sheet, player=replace(sheet.player, traits=points))

    def aims(self) -> list[Aim]:
        """Returns each of the acting suit's attacks."""
        sheet = self.sheets[self.match.acting]
        return [self._aim(sheet, attack) for attack in self.suit(sheet.player.id).attacks]

    def aim_with(self, name: str) -> Aim:
        me = self.match.acting
        for attack in self.suit(me).attacks:
            if attack.name == name:
                return self._aim(self.pilot(me), attack)
        raise Refusal(f"{self.match.figures[me].name} has no attack called “{name}”.")

    def _aim(self, sheet: Sheet, attack: Attack) -> Aim:
        return Aim(self.court, self.match.board, sheet, attack, self.rules, hindrance=self._why_down())

    def maneuver_on_ball(self, maneuver: Maneuver) -> Aim:
        return self._maneuver(maneuver, self.match.board.ball, maneuvers.on_the_ball)

    def maneuver_on_suit(self, maneuver: Maneuver, target: Piece) -> Contact:
        return self.contact(self._maneuver(maneuver, target.hex, maneuvers.on_a_suit), target)

    def _maneuver(self, maneuver: Maneuver, target: Hex, as_attack: Callable[[Maneuver, int], Attack]) -> Aim:
        me = self.match.acting
        board = self.match.board
        hindrance = self._why_no_maneuver()
        way: tuple[Hex, ...] = ()
        if maneuver == "ram" and not hindrance:
            way, hindrance = self._run_at(target)
        if way:
            board = board.with_piece(self.court, self.piece(me).moved_to(way[-1]))
        attack = as_attack(maneuver, max(0, len(way) - 1))
        return Aim(self.court, board, self.pilot(me), attack, self.rules, maneuver, way, hindrance)

    def _run_at(self, target: Hex) -> maneuvers.Run:
        match = self.match
        if match.actions < ACTIONS:
            return maneuvers.Run(why_not="A ram takes both actions of a turn.")
        start = self.piece(match.acting).hex
        barred = [piece.hex for piece in self.opponents()]
        return maneuvers.straight_run(self.court, match.board, start, target, self.suit(match.acting).ma, barred)

    def _why_down(self) -> str | None:
        """In a match a tripped suit is up as its turn begins. Free play has no turns, so it must get up."""
        if not self.is_free_play:
            return None
        piece = self.match.board.piece(self.match.acting)
        if piece and piece.tripped:
            return f"{self.sheets[piece.player_id].player.name} is down, and must spend an action to get up."
        return None

    def _why_no_maneuver(self) -> str | None:
        sheet = self.sheets[self.match.acting]
        if not self.rules.maneuvers:
            return maneuvers.SWITCHED_OFF
        if not self.match.board.piece(sheet.player.id):
            return f"{sheet.player.name} is not on the court."
        return sheet.why_unavailable() or self._why_down()

    def why_not_aim(self) -> str | None:
        if reason := self._why_no_maneuver():
            return reason
        return "The suit has taken aim already." if self.piece(self.match.acting).aiming else None

    def why_not_guard(self) -> str | None:
        return self._why_no_maneuver()

    def opponent_at(self, spot: Hex) -> Piece:
        for piece in self.opponents():
            if piece.hex == spot:
                return piece
        raise Refusal("Only an opponent on the court can be attacked.")

    def contact(self, aim: Aim, target: Piece) -> Contact:
        return Contact(aim, self.sheets[target.player_id], target)

    def contacts(self, aim: Aim) -> list[Contact]:
        """Returns this attack against each opponent, legal or not."""
        return [self.contact(aim, piece) for piece in self.opponents()]

    def legal_contacts(self, aim: Aim) -> list[Contact]:
        return [contact for contact in self.contacts(aim) if not contact.why_not()]

    def blockers(self) -> list[int]:
        """Returns the pilots who could block the acting suit, the best first."""
        if not self.rules.blocks:
            return []
        to_ball = self.court.distances(self.match.board.ball)
        alert = [piece for piece in self.opponents() if piece.braced or not self.is_free_play]
        near = [piece.player_id for piece in alert if to_ball[piece.hex] <= 1]
        able = [player_id for player_id in near if self.match.tally.can_start(self.sheets[player_id], self.rules)]
        return sorted(able, key=lambda player_id: -self.sheets[player_id].player.rank("Blocking"))

    def blocks_left(self, player_id: int) -> int:
        return self.match.tally.left(self.sheets[player_id].player, self.rules)

    def put(self, piece: Piece) -> None:
        self.match.board = self.match.board.with_piece(self.court, piece)

    def begin_turn(self) -> None:
        """Gives the suit whose turn has come its actions, less any that a trip has cost it, and ends its guard."""
        match = self.match
        match.actions = ACTIONS
        piece = match.board.piece(match.order[match.turn]) if match.turn < len(match.order) else None
        if piece and piece.tripped:
            match.actions -= maneuvers.TRIP_ACTIONS_LOST
        if piece and (piece.tripped or piece.guarding):
            self.put(piece.recovered())

    def make_end_checks(self) -> None:
        owed = [(use, self.chance(use.player_id)) for use in self.owed]
        self.owed = []
        self.match.tally.on_play = 0
        uses = (use for use, _ in owed)

        def note(checked: Checked) -> None:
            self.keep(Deed("END check", checked.player_id, end_roll=deeds.end_roll(next(uses), checked)))
            self.events.append(checked)

        make_checks(owed, self.sheets, self.rules, note)

    def _trait_points(self, player_id: int) -> TraitPoints:
        is_automatic = self.is_automatic(player_id)
        return TraitPoints(self.sheets, self.match.own_points, player_id, is_automatic, self.match.tally)

    def pay(self, player_id: int, spent: tuple[str, ...], attribute: str, doing: str) -> None:
        match = self.match
        cause = doing
        if not self.is_free_play:
            cause += f", round {match.round} against {match.teams[1 - match.side_of(player_id)]}"
        match.figures[player_id].trait_uses += self._trait_points(player_id).pay(spent, self.owed, attribute, cause)
