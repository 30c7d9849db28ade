"""Choosing the acting suit's action, by what its whole turn would gain."""

from collections.abc import Iterable, Iterator
from functools import partial

from sideline.computer.tlachtli.expert import on_suits, reasons
from sideline.computer.tlachtli.expert.getting_ready import Readiness
from sideline.computer.tlachtli.expert.on_the_ball import BallOptions
from sideline.computer.tlachtli.expert.position import Option, Position
from sideline.rules.tlachtli.acts import Act

_END_TURN = Option(0, Act("end"), lambda: "Nothing would improve the position, so end the turn.")
_GOOD_ENOUGH = 0.25  # a gain at the ball that nothing else is likely to beat


def best_option(position: Position) -> Option:
    turn = _Turn(position)
    return turn.first_action() if position.arena.match.actions > 1 else turn.last_action()


def _best(options: Iterable[Option]) -> Option:
    return max((_END_TURN, *options), key=lambda option: option.gain)


class _Turn:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._here = position.me.piece.hex
        self._is_aiming = position.me.piece.aiming
        self._readiness = Readiness(position)
        self._last_at_ball = BallOptions(position)
        self._targets = [] if position.arena.rules.contact == "none" else position.opponents

    def last_action(self) -> Option:
        at_ball = _best(self._from_here(self._last_at_ball, is_aiming=self._is_aiming))
        if at_ball.gain >= _GOOD_ENOUGH:
            return at_ball
        readiness = self._readiness
        return _best((at_ball, *self._on_suits(), *readiness.moves(), *readiness.guards(), *readiness.aims()))

    def first_action(self) -> Option:
        position = self._position
        last = _best(self._from_here(self._last_at_ball, is_aiming=self._is_aiming))
        first_at_ball = BallOptions(position, if_missed=last.gain)
        best = _best(
            (
                last,
                *self._from_here(first_at_ball, is_aiming=self._is_aiming),
                *self._runs_at_the_ball(),
                *self._aim_and_attack(),
            )
        )
        if best.gain >= _GOOD_ENOUGH:
            return best
        before_the_ball = [option._replace(gain=option.gain + last.gain) for option in self._on_suits()]
        best = _best((best, *before_the_ball, *self._runs_at_suits(), *self._move_and_shoot()))
        return self.last_action() if best is _END_TURN else best

    def _from_here(self, at_ball: BallOptions, *, is_aiming: bool) -> Iterator[Option]:
        if self._position.to_ball[self._here] <= 1:
            yield from at_ball.strikes(self._here, is_aiming=is_aiming)
        yield from at_ball.shots(self._here, is_aiming=is_aiming)

    def _on_suits(self) -> Iterator[Option]:
        for target in self._targets:
            yield from on_suits.attacks(self._position, target, self._here)

    def _runs_at_the_ball(self) -> Iterator[Option]:
        """Yields a move that a strike will follow, and a ram."""
        position = self._position
        if position.to_ball[self._here] <= 1 or not (spots := position.free_hexes_beside(position.ball)):
            return
        spot = min(spots, key=lambda spot: (position.me.to_hoop[spot], position.preference[spot]))
        nearer = self._readiness.gain_of_standing(spot)
        strike = _best(self._last_at_ball.strikes(spot, is_aiming=False))
        if strike.gain:
            yield Option(strike.gain + nearer, Act("move", spot), partial(reasons.move_to_strike, position, strike.act))
        for ram in self._last_at_ball.rams():
            yield ram._replace(gain=ram.gain + nearer)

    def _aim_and_attack(self) -> Iterator[Option]:
        if self._position.arena.rules.maneuvers and not self._is_aiming:
            aimed = _best(self._from_here(self._last_at_ball, is_aiming=True))
            if aimed.gain:
                yield Option(aimed.gain, Act("aim"), partial(reasons.aim_now, self._position, aimed.act))

    def _runs_at_suits(self) -> Iterator[Option]:
        """Yields each move that an attack on a suit will follow, and each ram."""
        position = self._position
        for target in self._targets:
            if target.away[self._here] > 1 and (spots := position.free_hexes_beside(target.piece.hex)):
                spot = min(spots, key=lambda spot: (position.to_ball[spot], position.preference[spot]))
                nearer = self._readiness.gain_of_standing(spot)
                attack = _best(on_suits.attacks(position, target, spot))
                if attack.gain:
                    why = partial(reasons.move_to_attack, position, target, attack.act)
                    yield Option(attack.gain + nearer, Act("move", spot), why)
                for ram in on_suits.rams(position, target):
                    yield ram._replace(gain=ram.gain + nearer)

    def _move_and_shoot(self) -> Iterator[Option]:
        for move in self._readiness.moves():
            shot = _best(self._last_at_ball.shots(move.act.hex, is_aiming=False))
            if shot.gain > 0:
                why = partial(reasons.move_to_shoot, self._position, move.act.hex, shot.act)
                yield Option(move.gain + shot.gain, move.act, why)
            else:
                yield move
