"""What the ball in each hex is worth to one pilot, once the suits that are still to act have played it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sideline.computer.tlachtli.expert.abilities import FAR, Abilities, Play, value_at
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.court import Court, Hex

# A goal against costs less than a goal for is worth, so the computer attacks, and never sits on the ball.
COST_OF_A_GOAL_AGAINST = 0.5
_FEAR_OF_THEIR_HOOP = 0.4  # how much a ball near it counts against, when no try at goal is in sight
_MOST_SUITS_AHEAD = 4
_LOOKS_INTO_NEXT_ROUND = 2  # when no more suits than this are still to act
_TRUST = 0.8  # that a suit will play the ball as expected


@lru_cache(maxsize=8)
def preference_for(court: Court, hoop: Hex) -> dict[Hex, int]:
    """Ranks the hexes for a side, to settle ties. The other side's order is the reverse, so neither gains by it."""
    return {spot: rank for rank, spot in enumerate(sorted(court.hexes, reverse=hoop < court.centre))}


@lru_cache(maxsize=8)
def lanes_to(court: Court, hoop: Hex) -> dict[Hex, tuple[Hex, ...]]:
    """Returns, for each hex, itself and the next hexes of a shortest way to the hoop."""
    to_hoop = court.distances(hoop)
    to_centre = court.distances(court.centre)
    preference = preference_for(court, hoop)
    lanes: dict[Hex, tuple[Hex, ...]] = {hoop: (hoop,)}
    for spot, away in to_hoop.items():
        if away:
            nearer = (beside for beside in court.beside(spot) if to_hoop[beside] < away)
            step = min(nearer, key=lambda beside: (to_centre[beside], preference[beside]))
            lanes[spot] = (spot, *lanes[step][:FAR])
    return lanes


class Flyer(NamedTuple):
    """A suit on the court, as one pilot sees it."""

    piece: Piece
    is_opponent: bool
    abilities: Abilities
    actions: int  # in its next turn
    away: dict[Hex, int]  # from it to each hex
    to_hoop: dict[Hex, int]  # from each hex to the hoop that it scores in
    lanes: dict[Hex, tuple[Hex, ...]]

    @property
    def player_id(self) -> int:
        return self.piece.player_id

    @property
    def close_reach(self) -> int:
        """How far away it can make a close attack in its next turn."""
        return self.abilities.ma * (self.actions - 1) + 1

    def likely_play(self, spot: Hex) -> Play | None:
        return self.abilities.likely_play(self.away[spot], self.to_hoop[spot], self.actions)


class Forecast:
    """Values are in goals. `waiting` is those still to act in this round, in order."""

    def __init__(
        self, court: Court, me: Flyer, waiting: Sequence[Flyer], everyone: Sequence[Flyer], rivals: int
    ) -> None:
        self.court = court
        self.me = me
        self.waiting = waiting[:_MOST_SUITS_AHEAD]
        self.everyone = everyone
        self.rivals = rivals
        self.goal_against = -COST_OF_A_GOAL_AGAINST / rivals
        their_side = next((suit.piece.side for suit in everyone if suit.is_opponent), me.piece.side)
        self.to_their_hoop = court.distances(court.hoops[their_side])
        self.at_rest = _values_at_rest(court, court.hoops[me.piece.side], court.hoops[their_side], rivals).__getitem__
        self._values: list[dict[Hex, float]] = [{} for _ in range(len(self.waiting) + 1)]
        self._openers: list[tuple[float, Flyer]] = []  # with each one's chance to act first in the next round
        if len(waiting) <= _LOOKS_INTO_NEXT_ROUND:
            total = sum(suit.abilities.quickness for suit in everyone)
            self._openers = [(suit.abilities.quickness / total, suit) for suit in everyone]

    def changed(self, other: Flyer) -> "Forecast":
        """Returns the forecast if one suit were elsewhere, or had fewer actions in its next turn."""
        waiting = [other if suit.player_id == other.player_id else suit for suit in self.waiting]
        everyone = self.everyone
        if other.actions == 0 or not self.is_waiting(other):
            everyone = [other if suit.player_id == other.player_id else suit for suit in everyone]
        return Forecast(self.court, self.me, waiting, everyone, self.rivals)

    def value(self, spot: Hex, turn: int = 0) -> float:
        """Returns the value of the ball in this hex, when so many of the waiting suits have had their turns."""
        values = self._values[turn]
        value = values.get(spot)
        if value is None:
            value = self._between_rounds(spot) if turn == len(self.waiting) else self._in_turn(spot, turn)
            values[spot] = value
        return value

    def value_after(self, suit: Flyer, play: Play, spot: Hex, turn: int = 0) -> float:
        """Returns the value once a suit has made this play, with the waiting suits to follow from this turn on."""
        total = play.stays * self.value(spot, turn)
        if play.goal:
            total += play.goal * (self.goal_against if suit.is_opponent else 1)
        lane = suit.lanes[spot]
        for chance, gained in play.advances:
            total += chance * self.value(lane[gained], turn)
        return total

    def is_waiting(self, suit: Flyer) -> bool:
        return any(other.player_id == suit.player_id for other in self.waiting)

    def first_to_play(self, spot: Hex) -> Flyer | None:
        """Returns the next suit of this round that is likely to move the ball from this hex."""
        for suit in self.waiting:
            if (play := suit.likely_play(spot)) and play.stays < 0.7:
                return suit
        return None

    def likely_end(self, spot: Hex) -> Hex:
        """Returns where the ball is likely to lie at the end of the round."""
        for suit in self.waiting:
            if (play := suit.likely_play(spot)) and play.advances and play.stays < 0.5:
                _, gained = max(play.advances)
                lane = suit.lanes[spot]
                spot = lane[gained]
        return spot

    def _in_turn(self, spot: Hex, turn: int) -> float:
        suit = self.waiting[turn]
        left = self.value(spot, turn + 1)
        play = suit.abilities.likely_play(suit.away[spot], suit.to_hoop[spot], suit.actions)
        if play is None:
            return left
        change = self.value_after(suit, play, spot, turn + 1) - left
        # Nobody makes a play that helps the other side.
        return left + _TRUST * change if (change < 0) == suit.is_opponent else left

    def _between_rounds(self, spot: Hex) -> float:
        resting = self.at_rest(spot)
        total = resting
        for opens, suit in self._openers:
            # I will have followed the ball, wherever I am now.
            away = 2 if suit is self.me else suit.away[spot]
            if play := suit.abilities.likely_play(away, suit.to_hoop[spot], suit.actions):
                if play.goal:
                    total += opens * play.goal * ((self.goal_against if suit.is_opponent else 1) - resting)
                lane = suit.lanes[spot]
                for chance, gained in play.advances:
                    total += opens * chance * (self.at_rest(lane[gained]) - resting)
        return total


@lru_cache(maxsize=8)
def _values_at_rest(court: Court, hoop: Hex, their_hoop: Hex, rivals: int) -> dict[Hex, float]:
    """Returns the value of the ball in each hex, from its distances to the hoops alone."""
    to_theirs = court.distances(their_hoop)
    return {
        spot: (value_at(away) - _FEAR_OF_THEIR_HOOP * max(0, value_at(to_theirs[spot]))) / rivals
        for spot, away in court.distances(hoop).items()
    }
