"""A match together with its pilots and their dice: what the acting suit may do, and doing it."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial

from sideline.rules import challenges, traits
from sideline.rules.challenges import Contest
from sideline.rules.chance import Chance, Choice, ChoiceAsk
from sideline.rules.harm import Checked, TraitPoints, Use, make_checks
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import narration
from sideline.rules.tlachtli.attacks import Aim, Attempt, attempt_check, resolve
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.checks import OPPOSED, roll_check
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.tlachtli.suits import Suit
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
    automatic: list[bool] = field(default_factory=lambda: [False, False])  # whether the computer is deciding for it
    events: list[Event] = field(default_factory=list)
    _owed: list[Use] = field(default_factory=list)
    _reach: tuple[object, dict[Hex, Hex]] = field(default_factory=lambda: (None, {}))  # the last that was worked out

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
        return self.chances[self.match.side_of(player_id)]

    def note(
        self, text: str, player_id: int = 0, dice: str = "", flight: tuple[Hex, ...] = (), *, is_goal: bool = False
    ) -> None:
        match = self.match
        self.events.append(Step(text, match.board, match.round, dict(match.damage), player_id, dice, flight, is_goal))

    def reach(self) -> dict[Hex, Hex]:
        """Each hex that the acting suit could pass through or stop in, with the hex that it would come from."""
        board, me = self.match.board, self.match.acting
        if self._reach[0] != (key := (board.pieces, me)):
            start = self.piece(me).hex
            barred = {each.hex for each in board.pieces if self.match.are_opponents(me, each.player_id)}
            came_from, edge = dict.fromkeys((start, *barred), start), [start]
            for _ in range(self.suit(me).ma):
                next_edge = []
                for spot in edge:
                    for beside in self.court.beside(spot):
                        if beside not in came_from:
                            came_from[beside] = spot
                            next_edge.append(beside)
                edge = next_edge
            for spot in barred:
                del came_from[spot]
            self._reach = (key, came_from)
        return self._reach[1]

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
        away, ma = self.court.distance(self.piece(me).hex, to), self.suit(me).ma
        return f"{to} is {hexes(away)} away, and MA is {ma}." if away > ma else f"Opponents are in the way of {to}."

    def path(self, to: Hex) -> list[Hex]:
        """From the acting suit's hex to a legal one."""
        way, came_from = [to], self.reach()
        while came_from[way[-1]] != way[-1]:
            way.append(came_from[way[-1]])
        return way[::-1]

    def pilot(self, player_id: int) -> Sheet:
        """The sheet, with the points that whoever is deciding may spend."""
        sheet, points = (
            self.sheets[player_id],
            self._trait_points(player_id).points(self.rules) * self.rules.court_traits,
        )
        return sheet if points is sheet.player.traits else replace(sheet, player=replace(sheet.player, traits=points))

    def aims(self) -> list[Aim]:
        sheet = self.sheets[self.match.acting]
        return [
            Aim(self.court, self.match.board, sheet, attack, self.rules)
            for attack in self.suit(sheet.player.id).attacks
        ]

    def contacts(self, aim: Aim) -> list[Contact]:
        """Returns this attack against each opponent, legal or not."""
        match = self.match
        opponents = (piece for piece in match.board.pieces if match.are_opponents(match.acting, piece.player_id))
        return [Contact(aim, self.sheets[piece.player_id], piece) for piece in opponents]

    def legal_contacts(self, aim: Aim) -> list[Contact]:
        return [contact for contact in self.contacts(aim) if not contact.why_not()]

    def blockers(self) -> list[int]:
        """Who could block the acting suit, the best first."""
        match, away = self.match, self.court.distances(self.match.board.ball)
        near = (each.player_id for each in match.board.pieces if away[each.hex] <= 1 and self.rules.blocks)
        able = [
            key
            for key in near
            if match.are_opponents(match.acting, key) and match.tally.left(self.sheets[key].player, self.rules)
        ]
        return sorted(able, key=lambda key: -self.sheets[key].player.rank("Blocking"))

    def move(self, to: Hex) -> None:
        if reason := self.why_not_move(to):
            raise Refusal(reason)
        me, steps = self.match.acting, len(self.path(to)) - 1
        self.put(replace(self.piece(me), hex=to))
        self.match.figures[me].hexes += steps
        self.note(f"{self.match.figures[me].name} moves {hexes(steps)} to {to}.", me)

    def put(self, piece: Piece) -> None:
        self.match.board = self.match.board.with_piece(self.court, piece)

    def attack_ball(self, attack: str, target: Hex) -> bool:
        """Returns whether it is a goal."""
        me, aim = self.match.acting, self._aim(attack)
        figures, is_attempt = self.match.figures[me], aim.is_goal_attempt(target)
        outcome = resolve(self.chance(me), aim, target, partial(self._blocks, aim, target))
        self.match.board = outcome.board
        for attempt in filter(None, (outcome.hit, outcome.goal)):
            self._pay_for(me, attempt, f"{attack} at the ball")
        figures.strikes += aim.attack.is_close
        figures.shots += not aim.attack.is_close
        figures.ball_hits += outcome.hit.best.succeeds
        figures.attempts += is_attempt
        figures.goals += outcome.scored
        text = f"{figures.name}, {attack}: {narration.tell(outcome)}" + (
            f" {self.match.score}." if outcome.scored else ""
        )
        self.note(text, me, narration.dice_of(outcome), (aim.board.ball, *outcome.path), is_goal=outcome.scored)
        return outcome.scored

    def attack_suit(self, attack: str, target_id: int) -> None:
        match, me, aim = self.match, self.match.acting, self._aim(attack)
        contact = next((each for each in self.contacts(aim) if each.piece.player_id == target_id), None)
        if contact is None:
            raise Refusal("Only an opponent on the court can be attacked.")
        if reason := contact.why_not():
            raise Refusal(reason)
        if aim.attack.shots is not None:
            self.put(replace(aim.piece, fired=(*aim.piece.fired, attack)))
        hit, dodge = self._oppose(contact)
        figures, name, kills = match.figures[me], contact.target.player.name, aim.attack.kills
        self._pay_for(me, hit, f"{attack} at {name}")
        self._pay_for(target_id, dodge, f"dodging {attack}")
        figures.contact += 1
        news = "a miss."
        if hit.best.total > dodge.best.total:
            figures.damage_dealt += min(kills, self.frame_left(target_id))
            match.damage[target_id] = match.damage.get(target_id, 0) + kills
            news = f"a hit for {count(kills, 'kill')}, leaving frame {self.frame_left(target_id)}."
            if not self.frame_left(target_id):
                match.fired[target_id] = contact.piece.fired
                match.board, news = match.board.without(target_id), f"{name} is knocked out until the next goal."
                figures.knockouts += 1
                self._owed.append(Use(target_id, "", "END", f"knocked out by {figures.name}"))
            elif to := contact.pushed_to:
                self.put(replace(contact.piece, hex=to))
                news += f" Pushed to {to}."
        dice = " against ".join(
            ", ".join(" ".join(map(str, roll.faces)) for roll in each.rolls) for each in (hit, dodge)
        )
        self.note(f"{figures.name}, {attack} at {name}: {hit.best.total} against {dodge.best.total}, {news}", me, dice)

    def make_end_checks(self) -> None:
        owed, self._owed, self.match.tally.on_play = self._owed, [], 0
        make_checks(
            [(use, self.chance(use.player_id)) for use in owed],
            self.sheets,
            self.rules,
            lambda each: self.events.append(each),
        )

    def _aim(self, attack: str) -> Aim:
        me = self.match.acting
        if not (found := next((each for each in self.suit(me).attacks if each.name == attack), None)):
            raise Refusal(f"{self.match.figures[me].name} has no attack called “{attack}”.")
        return Aim(self.court, self.match.board, self.pilot(me), found, self.rules)

    def _oppose(self, contact: Contact) -> tuple[Attempt, Attempt]:
        """The target rolls first. Then the attacker, and then a target who has been hit, may buy more rolls."""
        me, target = contact.aim.sheet, self.pilot(contact.piece.player_id)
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

    def _blocks(self, aim: Aim, target: Hex, points: traits.Traits) -> tuple[bool, traits.Traits]:
        match, me = self.match, self.match.acting
        striker = self.sheets[me]
        goal = aim.goal_check.odds(self.rules) if aim.is_goal_attempt(target) else Fraction(0)
        doing = f"for goal, with a {percent(goal)} chance" if goal else f"the ball to {target}"
        for key in self.blockers():
            blocker = self.pilot(key)
            if not match.tally.left(blocker.player, self.rules):
                continue  # a team-mate has just spent the last that they shared
            first = challenges.after_earlier_ones(
                challenges.hand_of(blocker, blocker.ratings.parse_skill("Blocking")), match.tally.on_play
            )
            second = challenges.hand_of(striker, striker.ratings.parse_skill("Ball Control"))
            owed = tuple(use.trait for use in self._owed if use.player_id == me)
            contest = Contest(
                "Block", (first, replace(second, traits=points, owed=owed)), "The ball stays put.", "The hit stands."
            )
            left = count(match.tally.left(blocker.player, self.rules), "block")
            odds = percent(contest.odds.win)
            detail = f"{first.pool} against {second.pool}: {odds} to stop it. {left} left."
            choices = (Choice("no", "Let it go"), Choice("block", "Block"))
            if (
                self.chance(key).ask(
                    BlockAsk(
                        f"{second.name} hits {doing}. Does {first.name} block?", detail, choices, contest, target, goal
                    )
                )
                == "no"
            ):
                continue
            match.tally.start(blocker.player, self.rules)
            contest = challenges.play_out(contest, (self.chance(key), self.chance(me)))
            self.events.append(contest)
            for hand in contest.hands:
                self._pay(hand.player_id, hand.spent, hand.attribute, "a block")
            points = contest.hands[1].traits
            match.figures[key].blocks_tried += 1
            match.figures[key].blocks += contest.is_won
            if contest.is_won:
                return True, points
        return False, points

    def _pay_for(self, player_id: int, attempt: Attempt, doing: str) -> None:
        self._pay(player_id, attempt.traits, attempt.best.check.attribute, doing)

    def _trait_points(self, player_id: int) -> TraitPoints:
        return TraitPoints(self.sheets, self.match.own_points, player_id, self.automatic[self.match.side_of(player_id)])

    def _pay(self, player_id: int, spent: tuple[str, ...], attribute: str, doing: str) -> None:
        match = self.match
        cause = f"{doing}, round {match.round} against {match.teams[1 - match.side_of(player_id)]}"
        match.figures[player_id].trait_uses += self._trait_points(player_id).pay(spent, self._owed, attribute, cause)
