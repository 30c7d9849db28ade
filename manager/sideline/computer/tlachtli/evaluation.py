"""How the computer evaluates a Tlachtli position: the ball's value in each hex, in goals, to one pilot."""

from dataclasses import dataclass
from typing import NamedTuple

from sideline.rules.checks import chance_of
from sideline.rules.suits import Attack
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import GOAL_DIFFICULTY, Aim
from sideline.rules.tlachtli.court import Hex

# The value of having the ball so many hexes from the hoop, whoever plays it next.
_VALUE_BY_DISTANCE = (0.4, 0.33, 0.26, 0.2, 0.15, 0.11, 0.08, 0.06, 0.045, 0.03, 0.02)
_NEXT_SUIT_WEIGHT = 0.8  # how far to trust that the next suit in reach will indeed be the one to play it
_VALUE_OF_THE_NEXT_PLAY = 0.02
_VALUE_OF_A_SECOND_ACTION = 0.08  # which a suit has for the ball if it is there already


def _distance_value(distance: int) -> float:
    if distance < len(_VALUE_BY_DISTANCE):
        return _VALUE_BY_DISTANCE[distance]
    return 0.02 - 0.003 * (distance - 10)


class AttackOdds(NamedTuple):
    attack: Attack
    hit: float  # the chance to hit the ball


@dataclass(frozen=True)
class PilotOdds:
    """One pilot's odds, as plain numbers."""

    ma: int
    close: tuple[AttackOdds, ...]
    guns: tuple[AttackOdds, ...]
    goal: tuple[float, ...]  # the best chance to score from each range
    kills: int  # of the longest close attack
    hit: float  # the chance that it hits the ball


def pilot_odds(arena: Arena, player_id: int) -> PilotOdds:
    sheet = arena.sheets[player_id]
    suit = arena.suit(player_id)
    rules = arena.rules
    aims = [Aim(arena.court, arena.match.board, sheet, attack, rules) for attack in suit.attacks]
    attacks = [AttackOdds(aim.attack, float(aim.check.odds(rules))) for aim in aims]
    close = tuple(odds for odds in attacks if odds.attack.is_close)
    guns = tuple(odds for odds in attacks if odds.attack.kind == "ranged")
    athletics = sum(part.value for part in sheet.parts(sheet.ratings.parse_skill("Athletics")))
    goal = []
    for distance, difficulty in enumerate(GOAL_DIFFICULTY):
        best_hit = max((odds.hit for odds in close if odds.attack.kills >= distance), default=0)
        goal.append(best_hit * float(chance_of(athletics, difficulty, rules)))
    kills, hit = max(((odds.attack.kills, odds.hit) for odds in close), default=(0, 0))
    return PilotOdds(suit.ma, close, guns, tuple(goal), kills, hit)


class _WaitingSuit(NamedTuple):
    player_id: int
    sign: int  # -1 for an opponent, and otherwise 1
    shares_hoop: bool
    distances: dict[Hex, int]
    odds: PilotOdds


class Evaluation:
    """The position as one pilot sees it, once the acting suit's turn is over."""

    def __init__(self, arena: Arena, player_id: int, odds: dict[int, PilotOdds]) -> None:
        match = arena.match
        court = arena.court
        side = match.side_of(player_id)
        self.to_my_hoop = court.distances(court.hoops[side])
        self.to_their_hoop = court.distances(court.hoops[1 - side])
        self._is_hoop_shared = court.hoops[0] == court.hoops[1]
        self._values: dict[Hex, float] = {}
        self._waiting: list[_WaitingSuit] = []  # in the order that they will act
        for other in (*match.order[match.turn + 1 :], *match.order[: match.turn + 1]):
            if piece := match.board.piece(other):
                sign = -1 if match.are_opponents(player_id, other) else 1
                distances = court.distances(piece.hex)
                self._waiting.append(_WaitingSuit(other, sign, piece.side == side, distances, odds[other]))

    def value(self, spot: Hex) -> float:
        """Returns the value of the ball in this hex, allowing for who would play it next."""
        if spot not in self._values:
            self._values[spot] = self._evaluate(spot)
        return self._values[spot]

    def value_if_played(self, pilot: PilotOdds, spot: Hex) -> float:
        """Returns the value of one action at the ball in this hex, by a pilot who aims for my hoop."""
        return self._action_value(pilot, self.to_my_hoop[spot], self.to_their_hoop[spot])

    def who_is_next(self, spot: Hex) -> int:
        """Returns the first pilot who could reach the ball in this hex, or 0."""
        suit = self._first_to_reach(spot)
        return suit.player_id if suit else 0

    def _first_to_reach(self, spot: Hex) -> _WaitingSuit | None:
        for suit in self._waiting:
            if suit.distances[spot] <= suit.odds.ma + 1:
                return suit
        return None

    def _evaluate(self, spot: Hex) -> float:
        mine = self.to_my_hoop[spot]
        theirs = self.to_their_hoop[spot]
        static = self._static_value(mine, theirs)
        suit = self._first_to_reach(spot)
        if suit is None:
            return static
        if suit.shares_hoop:
            played = self._action_value(suit.odds, mine, theirs)
        else:
            played = self._action_value(suit.odds, theirs, mine)
        if suit.distances[spot] <= 1:
            played += _VALUE_OF_A_SECOND_ACTION
        played += _VALUE_OF_THE_NEXT_PLAY
        return static + _NEXT_SUIT_WEIGHT * (suit.sign * played - static)

    def _static_value(self, to_hoop: int, to_other_hoop: int) -> float:
        """Returns the ball's value from its distances to the hoops alone."""
        if self._is_hoop_shared:
            return 0
        return _distance_value(to_hoop) - _distance_value(to_other_hoop)

    def _action_value(self, pilot: PilotOdds, to_hoop: int, to_other_hoop: int) -> float:
        """Returns the value to a pilot of the better of hitting the ball forward and trying for goal."""
        forward = min(to_hoop, pilot.kills)
        now = self._static_value(to_hoop, to_other_hoop)
        hit_forward = now + pilot.hit * (self._static_value(to_hoop - forward, to_other_hoop + forward) - now)
        if to_hoop >= len(pilot.goal):
            return hit_forward
        scores = pilot.goal[to_hoop]
        try_for_goal = scores + (1 - scores) * 0.3 * self._static_value(0, to_other_hoop + to_hoop)
        return max(hit_forward, try_for_goal)
