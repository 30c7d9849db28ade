"""A match together with its pilots and their dice: what the acting suit may do, and doing it."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial

from sideline.rules import challenges, traits
from sideline.rules.challenges import Contest
from sideline.rules.chance import Chance, Choice, ChoiceAsk
from sideline.rules.checks import OPPOSED, roll_check
from sideline.rules.harm import Checked, TraitPoints, Use, make_checks
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.suits import Suit
from sideline.rules.tlachtli import deeds, narration
from sideline.rules.tlachtli.attacks import Aim, Attempt, attempt_check, resolve
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.tlachtli.deeds import Damage, Deed, Moment, SuitAttack
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.wording import count, hexes, percent

Event = Step | Checked | Contest


@dataclass(frozen=True)
class BlockAsk(ChoiceAsk):
    contest: Contest
    target: Hex  # where the ball is going
    goal_odds: Fraction  # if it is let go


@dataclass
class Arena:
    match: Match
    court: Court
    sheets: dict[int, Sheet]  # both squads; kept up to date with the points spent and the injuries taken
    rules: HouseRules
    chances: list[Chance] = field(default_factory=list)  # who answers for each side
    controllers: dict[str, Chance] = field(default_factory=dict)  # or for each pilot's controller, at the table
    is_auto_played: bool = False  # the computer is flying the table's pilots too
    events: list[Event] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)  # the facts of those events, to keep an auto-played match by
    _owed: list[Use] = field(default_factory=list)  # the END checks to make when the action is over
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
        self._keep(deed)
        self.events.append(narration.step_of(deed, self.match))

    def _keep(self, deed: Deed) -> None:
        if deed.player_id:
            deeds.credit(self.match.figures[deed.player_id], deed)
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
            self._reach = self._find_reach()
            self._reach_key = key
        return self._reach

    def _find_reach(self) -> dict[Hex, Hex]:
        acting = self.match.acting
        start = self.piece(acting).hex
        barred = {piece.hex for piece in self.opponents()}
        came_from = dict.fromkeys((start, *barred), start)  # so that the search never enters a barred hex
        edge = [start]
        for _ in range(self.suit(acting).ma):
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
        sheet = self.sheets[self.match.acting]
        return [
            Aim(self.court, self.match.board, sheet, attack, self.rules)
            for attack in self.suit(sheet.player.id).attacks
        ]

    def contacts(self, aim: Aim) -> list[Contact]:
        """Returns this attack against each opponent, legal or not."""
        return [Contact(aim, self.sheets[piece.player_id], piece) for piece in self.opponents()]

    def legal_contacts(self, aim: Aim) -> list[Contact]:
        return [contact for contact in self.contacts(aim) if not contact.why_not()]

    def blockers(self) -> list[int]:
        """Returns the pilots who could block the acting suit, the best first."""
        if not self.rules.blocks:
            return []
        to_ball = self.court.distances(self.match.board.ball)
        near = [piece.player_id for piece in self.opponents() if to_ball[piece.hex] <= 1]
        able = [player_id for player_id in near if self.match.tally.can_start(self.sheets[player_id], self.rules)]
        return sorted(able, key=lambda player_id: -self.sheets[player_id].player.rank("Blocking"))

    def blocks_left(self, player_id: int) -> int:
        return self.match.tally.left(self.sheets[player_id].player, self.rules)

    def move(self, to: Hex) -> None:
        if reason := self.why_not_move(to):
            raise Refusal(reason)
        me = self.match.acting
        steps = len(self.path(to)) - 1
        self.put(replace(self.piece(me), hex=to))
        self.note(Deed("move", me, hexes=steps))

    def put(self, piece: Piece) -> None:
        self.match.board = self.match.board.with_piece(self.court, piece)

    def attack_ball(self, attack: str, target: Hex) -> bool:
        """Makes the attack, and returns whether it is a goal."""
        me = self.match.acting
        aim = self._aim(attack)
        outcome = resolve(self.chance(me), aim, target, partial(self._offer_blocks, aim, target))
        self.match.board = outcome.board
        for attempt in outcome.attempts:
            self._pay_for(me, attempt, f"{attack} at the ball")
        deed = Deed("ball", me, ball=deeds.ball_attack(aim, target, outcome))
        self.note(deed)
        return outcome.scored

    def attack_suit(self, attack: str, target_id: int) -> None:
        me = self.match.acting
        aim = self._aim(attack)
        contact = next((contact for contact in self.contacts(aim) if contact.piece.player_id == target_id), None)
        if contact is None:
            raise Refusal("Only an opponent on the court can be attacked.")
        if reason := contact.why_not():
            raise Refusal(reason)
        if aim.attack.shots is not None:
            self.put(replace(aim.piece, fired=(*aim.piece.fired, attack)))
        hit, dodge = self._roll_contact(contact)
        name = contact.target.player.name
        self._pay_for(me, hit, f"{attack} at {name}")
        self._pay_for(target_id, dodge, f"dodging {attack}")
        damage = self._deal_damage(contact) if hit.best.total > dodge.best.total else None
        deed = Deed("suit", me, target_id, suit=SuitAttack(attack, deeds.rolled(hit), deeds.rolled(dodge), damage))
        self.note(deed)

    def _deal_damage(self, contact: Contact) -> Damage:
        """Damages the target, and pushes it or knocks it out."""
        match = self.match
        target_id = contact.piece.player_id
        damage = Damage(contact.aim.attack.kills, self.frame_left(target_id), pushed_to=None)
        match.damage[target_id] = match.damage.get(target_id, 0) + damage.kills
        if damage.knocks_out:
            match.fired[target_id] = contact.piece.fired
            match.board = match.board.without(target_id)
            self._owed.append(Use(target_id, "", "END", f"knocked out by {match.figures[match.acting].name}"))
        elif to := contact.pushed_to:
            self.put(replace(contact.piece, hex=to))
            return damage._replace(pushed_to=to)
        return damage

    def make_end_checks(self) -> None:
        owed = [(use, self.chance(use.player_id)) for use in self._owed]
        self._owed = []
        self.match.tally.on_play = 0
        uses = (use for use, _ in owed)

        def note(checked: Checked) -> None:
            self._keep(Deed("END check", checked.player_id, end_roll=deeds.end_roll(next(uses), checked)))
            self.events.append(checked)

        make_checks(owed, self.sheets, self.rules, note)

    def _aim(self, name: str) -> Aim:
        me = self.match.acting
        for attack in self.suit(me).attacks:
            if attack.name == name:
                return Aim(self.court, self.match.board, self.pilot(me), attack, self.rules)
        raise Refusal(f"{self.match.figures[me].name} has no attack called “{name}”.")

    def _roll_contact(self, contact: Contact) -> tuple[Attempt, Attempt]:
        """Returns the attacker's rolls and the target's.

        The target rolls first. Then the attacker, and then a target who has been hit, may buy more rolls.
        """
        me = contact.aim.sheet
        target = self.pilot(contact.piece.player_id)
        first = roll_check(self.chance(target.player.id), contact.dodge(OPPOSED), self.rules)
        hit, _ = attempt_check(
            self.chance(me.player.id), me, contact.check(first.total + 1), me.player.traits, self.rules
        )
        again = contact.dodge(hit.best.total)
        dodge, _ = attempt_check(
            self.chance(target.player.id),
            target,
            again,
            target.player.traits,
            self.rules,
            first=replace(first, check=again),
        )
        return hit, dodge

    def _offer_blocks(self, aim: Aim, target: Hex, points: traits.Traits) -> tuple[bool, traits.Traits]:
        """Lets each blocker try in turn. Returns whether one stopped the ball, and the striker's points left."""
        match = self.match
        goal_odds = aim.goal_check.odds(self.rules) if aim.is_goal_attempt(target) else Fraction(0)
        for blocker_id in self.blockers():
            if not match.tally.can_start(self.sheets[blocker_id], self.rules):
                continue  # a team-mate has just spent the last that they shared
            ask = self._block_ask(blocker_id, target, goal_odds, points)
            if self.chance(blocker_id).ask(ask) == "no":
                continue
            match.tally.start_with(ask.contest.hands[0], self.sheets[blocker_id], self.rules)
            contest = challenges.play_out(ask.contest, (self.chance(blocker_id), self.chance(match.acting)))
            self.events.append(contest)
            for hand in contest.hands:
                self._pay(hand.player_id, hand.spent, hand.attribute, "a block")
            points = contest.hands[1].traits
            deed = Deed("block", blocker_id, match.acting, block=deeds.block(contest))
            self._keep(deed)
            if contest.is_won:
                return True, points
        return False, points

    def _block_ask(self, blocker_id: int, target: Hex, goal_odds: Fraction, points: traits.Traits) -> BlockAsk:
        me = self.match.acting
        blocker = self.pilot(blocker_id)
        blocking = challenges.hand_of(blocker, blocker.ratings.parse_skill("Blocking"))
        blocking = self.match.tally.as_challenger(blocking, blocker, self.rules)
        striker = self.sheets[me]
        striking = challenges.hand_of(striker, striker.ratings.parse_skill("Ball Control"))
        owed = tuple(use.trait for use in self._owed if use.player_id == me)
        striking = replace(striking, traits=points, owed=owed)
        contest = Contest("Block", (blocking, striking), "The ball stays put.", "The hit stands.")
        doing = f"for goal, with a {percent(goal_odds)} chance" if goal_odds else f"the ball to {target}"
        title = f"{striking.name} hits {doing}. Does {blocking.name} block?"
        left = count(self.blocks_left(blocker_id), "block")
        detail = f"{blocking.pool} against {striking.pool}: {percent(contest.odds.win)} to stop it. {left} left."
        block = f"Block with the {traits.BENNIE}" if blocking.is_by_bennie else "Block"
        choices = (Choice("no", "Let it go"), Choice("block", block))
        return BlockAsk(title, detail, choices, contest, target, goal_odds)

    def _pay_for(self, player_id: int, attempt: Attempt, doing: str) -> None:
        self._pay(player_id, attempt.traits, attempt.best.check.attribute, doing)

    def _trait_points(self, player_id: int) -> TraitPoints:
        is_automatic = self.is_automatic(player_id)
        return TraitPoints(self.sheets, self.match.own_points, player_id, is_automatic, self.match.tally)

    def _pay(self, player_id: int, spent: tuple[str, ...], attribute: str, doing: str) -> None:
        match = self.match
        cause = f"{doing}, round {match.round} against {match.teams[1 - match.side_of(player_id)]}"
        match.figures[player_id].trait_uses += self._trait_points(player_id).pay(spent, self._owed, attribute, cause)
