"""The court as one pilot sees it, and the options that they weigh."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from sideline.computer.tlachtli.expert.abilities import Abilities
from sideline.computer.tlachtli.expert.forecast import Flyer, Forecast, lanes_to, preference_for
from sideline.rules.tlachtli import ball, maneuvers
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.tlachtli.match import ACTIONS

_MOST_STRIKES_WEIGHED = 13
_MOST_FLIGHTS_WEIGHED = 3
VALUE_OF_A_SPARE_ACTION = 0.02


class Option(NamedTuple):
    gain: float  # in goals, by the end of the turn, over leaving the ball where it is
    act: Act
    why: Callable[[], str]  # called only for the one that is chosen


class PositionReader:
    """Sizes up the positions of one match. It keeps what would only be worked out again, so it changes no choice."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._abilities: dict[tuple[int, int, frozenset[str]], Abilities] = {}
        self._flyers: dict[tuple[Piece, int, bool], Flyer] = {}
        self._forecast: Forecast | None = None
        self._forecast_key: object = None

    def position(self, player_id: int) -> "Position":
        match = self._arena.match
        suits = {piece.player_id: self._flyer(piece, player_id) for piece in match.board.pieces}
        me = suits[player_id]
        waiting = [suits[other] for other in match.order[match.turn + 1 :] if other in suits]
        others = [(suit.piece, suit.abilities) for suit in suits.values() if suit is not me]
        key = (match.round, match.turn, me.abilities, others)
        # A blocker is still to act, so its own hex matters to it.
        if not self._forecast or key != self._forecast_key or player_id != match.acting:
            rivals = max(1, len(others)) if match.is_free_for_all else 1
            self._forecast = Forecast(self._arena.court, me, waiting, list(suits.values()), rivals)
            self._forecast_key = key
        return Position(self._arena, me, suits, self._forecast)

    def _flyer(self, piece: Piece, viewer_id: int) -> Flyer:
        arena = self._arena
        is_opponent = arena.match.are_opponents(viewer_id, piece.player_id)
        key = (piece, len(arena.sheets[piece.player_id].injuries), is_opponent)
        if key not in self._flyers:
            court = arena.court
            hoop = court.hoops[piece.side]
            self._flyers[key] = Flyer(
                piece,
                is_opponent,
                self._abilities_of(piece),
                ACTIONS - maneuvers.TRIP_ACTIONS_LOST if piece.tripped else ACTIONS,
                court.distances(piece.hex),
                court.distances(hoop),
                lanes_to(court, hoop),
            )
        return self._flyers[key]

    def _abilities_of(self, piece: Piece) -> Abilities:
        attacks = self._arena.suit(piece.player_id).attacks
        limited = (attack for attack in attacks if attack.shots is not None)
        spent = frozenset(attack.name for attack in limited if piece.fired.count(attack.name) >= (attack.shots or 0))
        key = (piece.player_id, len(self._arena.sheets[piece.player_id].injuries), spent)  # an injury changes them
        if key not in self._abilities:
            self._abilities[key] = Abilities(self._arena, piece.player_id, spent)
        return self._abilities[key]


class Position:
    def __init__(self, arena: Arena, me: Flyer, suits: dict[int, Flyer], forecast: Forecast) -> None:
        self.arena = arena
        self.court = arena.court
        self.me = me
        self.suits = suits
        self.forecast = forecast
        self.ball = arena.match.board.ball
        self.to_ball = self.court.distances(self.ball)
        self.hoop = self.court.hoops[me.piece.side]
        self.preference = preference_for(self.court, self.hoop)
        self.opponents = [suit for suit in suits.values() if suit.is_opponent]
        self.is_hoop_shared = any(self.court.hoops[suit.piece.side] == self.hoop for suit in self.opponents)
        self.now = forecast.value(self.ball)

    def name(self, suit: Flyer) -> str:
        return self.arena.match.figures[suit.player_id].name

    def value_with_an_action_left(self, spot: Hex) -> float:
        """Returns the value of the ball in this hex, if I can still play it or do something else."""
        me = self.me
        value = self.forecast.value(spot) + VALUE_OF_A_SPARE_ACTION
        if play := me.abilities.likely_play(me.away[spot], me.to_hoop[spot], 1):
            return max(value, self.forecast.value_after(me, play, spot))
        return value

    def strike_targets(self, kills: int) -> tuple[Hex, ...]:
        return _strike_targets(self.court, self.hoop, self.ball, kills, self.is_hoop_shared)

    def flight_targets(self, distance: int) -> tuple[Hex, ...]:
        return _flight_targets(self.court, self.hoop, self.ball, distance, self.is_hoop_shared)

    def free_hexes_beside(self, spot: Hex) -> list[Hex]:
        """Returns the hexes in or next to this one that the acting suit can move to."""
        if self.me.away[spot] > self.me.abilities.ma + 1:
            return []
        reach = self.arena.reach()
        taken = {suit.piece.hex for suit in self.suits.values()}
        return [beside for beside in (spot, *self.court.beside(spot)) if beside in reach and beside not in taken]


def _nearest_first(court: Court, hoop: Hex, spots: frozenset[Hex]) -> list[Hex]:
    to_hoop = court.distances(hoop)
    to_centre = court.distances(court.centre)
    preference = preference_for(court, hoop)
    return sorted(spots, key=lambda spot: (to_hoop[spot], to_centre[spot], preference[spot]))


@lru_cache(maxsize=8192)
def _strike_targets(court: Court, hoop: Hex, start: Hex, kills: int, may_go_back: bool) -> tuple[Hex, ...]:
    """Returns the hexes worth striking the ball to. It goes away from the hoop only if an opponent scores there too."""
    to_hoop = court.distances(hoop)
    spots = _nearest_first(court, hoop, ball.within(court, start, kills))
    forward = [spot for spot in spots if to_hoop[spot] <= to_hoop[start]]
    taps = [spot for spot in forward if spot in court.beside(start) and to_hoop[spot] < to_hoop[start]]
    back = spots[-_MOST_FLIGHTS_WEIGHED:] if may_go_back else []
    return tuple(dict.fromkeys((*forward[:_MOST_STRIKES_WEIGHED], *taps, *back)))


@lru_cache(maxsize=8192)
def _flight_targets(court: Court, hoop: Hex, start: Hex, distance: int, may_go_back: bool) -> tuple[Hex, ...]:
    """Returns the hexes worth choosing, of those at exactly this distance."""
    to_hoop = court.distances(hoop)
    spots = _nearest_first(court, hoop, ball.exactly(court, start, distance))
    limit = max(to_hoop[start], to_hoop[spots[0]])
    forward = [spot for spot in spots[:_MOST_FLIGHTS_WEIGHED] if to_hoop[spot] <= limit]
    return (*forward, *spots[-2:]) if may_go_back else tuple(forward)
