"""Choosing the acting suit's best action, by its exact odds and by who would play the ball next."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from sideline.computer.tlachtli.evaluation import Evaluation, PilotOdds
from sideline.rules.suits import Attack
from sideline.rules.tlachtli import ball
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.court import DIRECTIONS, Hex
from sideline.rules.tlachtli.referee import Act
from sideline.rules.wording import hexes, percent

# All in goals.
VALUE_OF_A_KNOCKOUT = 0.3
VALUE_OF_A_HEX = 0.006  # nearer to the ball
VALUE_OF_REACHING_THE_BALL = 0.03
LEAST_VALUE_OF_PLAYING_IT = 0.05


class Plan(NamedTuple):
    gain: float
    act: Act
    why: str


END_TURN = Plan(0, Act("end"), "Nothing would improve the position, so end the turn.")


class Planner:
    """Plans one action. `evaluation` and `odds` are the acting pilot's."""

    def __init__(self, arena: Arena, evaluation: Evaluation, odds: PilotOdds) -> None:
        self._arena = arena
        self._evaluation = evaluation
        self._odds = odds
        self._acting = arena.match.acting
        self._ball = arena.match.board.ball
        self._has_second_action = arena.match.actions > 1
        self._from_me = arena.court.distances(arena.piece(self._acting).hex)

    def best_plan(self) -> Plan:
        best = max((END_TURN, *self._strikes(), *self._shots(), *self._moves()), key=lambda plan: plan.gain)
        if best.gain >= VALUE_OF_A_KNOCKOUT / 2:
            return best
        return max((best, *self._attacks_on_suits()), key=lambda plan: plan.gain)

    def _aim(self, attack: Attack) -> Aim:
        arena = self._arena
        return Aim(arena.court, arena.match.board, arena.sheets[self._acting], attack, arena.rules)

    def _can_play_again(self, spot: Hex) -> bool:
        return self._has_second_action and self._from_me[spot] <= 1

    def _value_with_follow_up(self, spot: Hex) -> float:
        """Returns the ball's value in a hex, counting a second action at it if there is one."""
        value = self._evaluation.value(spot)
        if self._can_play_again(spot):
            return max(self._evaluation.value_if_played(self._odds, spot), value)
        return value

    def _strikes(self) -> Iterator[Plan]:
        if self._from_me[self._ball] > 1:
            return
        now = self._evaluation.value(self._ball)
        missed = self._value_with_follow_up(self._ball)
        longest = 0
        for attack, hit in sorted(self._odds.close, key=lambda odds: -odds.hit):
            aim = self._aim(attack)
            # A less accurate attack is of use only if it sends the ball farther.
            if attack.kills <= longest or aim.why_not():
                continue
            longest = attack.kills
            targets = ball.within(self._arena.court, self._ball, attack.kills)
            if self._evaluation.to_my_hoop[self._ball] <= attack.kills and not aim.why_no_goal():
                targets -= {aim.hoop}
                scores = float(aim.goal_odds)
                gain = scores + (hit - scores) * self._value_with_follow_up(aim.hoop) + (1 - hit) * missed - now
                why = f"Try for goal: {percent(aim.goal_odds)} now is better than working it closer."
                yield Plan(gain, Act("ball", aim.hoop, attack.name), why)
            if targets:
                spot = max(sorted(targets), key=self._value_with_follow_up)
                gain = hit * self._value_with_follow_up(spot) + (1 - hit) * missed - now
                yield Plan(gain, Act("ball", spot, attack.name), self._explain_strike(spot))

    def _explain_strike(self, spot: Hex) -> str:
        match = self._arena.match
        to_mine = self._evaluation.to_my_hoop
        to_theirs = self._evaluation.to_their_hoop
        if self._can_play_again(spot):
            return f"Tap it to {spot}, {hexes(to_mine[spot])} from the hoop, and play it again."
        receiver = self._evaluation.who_is_next(spot)
        if receiver and receiver != self._acting and not match.are_opponents(self._acting, receiver):
            return f"Send it to {spot}, where {match.figures[receiver].name} can play it before any opponent."
        if to_theirs[self._ball] <= 3 < to_mine[self._ball]:
            return f"Clear it to {spot}, {hexes(to_theirs[spot])} from their hoop."
        return f"Send it to {spot}: {hexes(to_mine[spot])} from the hoop, where the reply is weakest."

    def _shots(self) -> Iterator[Plan]:
        for attack, hit in self._odds.guns:
            if not 1 < self._from_me[self._ball] <= attack.range or self._aim(attack).why_not():
                continue
            gain = hit * (self._flight_value(attack.kills) - self._evaluation.value(self._ball))
            if self._has_second_action:
                gain *= 2 - hit  # a miss leaves another try
            why = f"Fire: {percent(Fraction(hit))} to hit, and most flights leave the ball in a better place."
            yield Plan(gain, Act("ball", self._ball, attack.name), why)

    def _flight_value(self, kills: int) -> float:
        """Returns the average value of the ball after a shot hits, taking a long scatter for a short one."""
        court = self._arena.court
        rules = self._arena.rules
        value = self._evaluation.value
        placed_far = max(map(value, ball.exactly(court, self._ball, kills)))
        placed_near = max(map(value, ball.exactly(court, self._ball, ball.half_kills(kills, rules))))
        scattered = sum(value(ball.scatter_end(court, self._ball, way, kills, rules)) for way in DIRECTIONS)
        return 0.4 * placed_far + 0.3 * placed_near + 0.05 * scattered

    def _moves(self) -> Iterator[Plan]:
        evaluation = self._evaluation
        distance_now = self._from_me[self._ball]
        if distance_now <= 1:
            return
        moves = self._arena.moves()
        if not moves:
            return
        to_ball = self._arena.court.distances(self._ball)
        # Beside the ball, on the side of the hoop, so that a tap can be followed up.
        spot = min(moves, key=lambda move: (max(1, to_ball[move]), evaluation.to_my_hoop[move], move))
        gain = VALUE_OF_A_HEX * (distance_now - max(1, to_ball[spot]))
        why = f"The ball is out of reach, so close to {hexes(to_ball[spot])} from it."
        if to_ball[spot] <= 1:
            gain += VALUE_OF_REACHING_THE_BALL
            why = "Close on the ball, to block there and to be first to it."
            if self._has_second_action and self._odds.close:
                played = evaluation.value_if_played(self._odds, self._ball)
                gain += max(LEAST_VALUE_OF_PLAYING_IT, played - evaluation.value(self._ball))
                why = "Go to the ball, and play it with the second action."
        yield Plan(gain, Act("move", spot), why)

    def _attacks_on_suits(self) -> Iterator[Plan]:
        arena = self._arena
        closest = min(self._from_me[piece.hex] for piece in arena.opponents())
        for attack in arena.suit(self._acting).attacks:
            if closest > attack.range or (attack.kind == "ranged" and arena.rules.contact != "guns"):
                continue
            for contact in arena.legal_contacts(self._aim(attack)):
                hit = float(contact.odds)
                frame = arena.frame_left(contact.piece.player_id)
                gain = hit * VALUE_OF_A_KNOCKOUT
                purpose = "knock out"
                if attack.kills < frame:
                    gain *= attack.kills / frame / 2
                    purpose = "wear down"
                target = contact.target.player.name
                why = f"There is little to gain at the ball, so {purpose} {target}: {percent(contact.odds)}."
                yield Plan(gain, Act("suit", contact.piece.hex, attack.name), why)
