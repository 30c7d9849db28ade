"""The acting suit's options that pay off later: a better hex, a guard and taking aim."""

from collections.abc import Iterator
from functools import cached_property, partial

from sideline.computer.tlachtli.expert import reasons
from sideline.computer.tlachtli.expert.forecast import Flyer
from sideline.computer.tlachtli.expert.on_suits import VALUE_OF_A_KNOCKOUT, value_of_wear
from sideline.computer.tlachtli.expert.position import Option, Position
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import Hex

_STRANDED_BEYOND = 6  # hexes from both hoops
# In goals.
COST_OF_A_BLOCK = 0.06  # what it must be expected to save, since a pilot has only a few
_VALUE_OF_A_HEX = 0.002  # nearer to where the ball will be
_VALUE_OF_A_HEX_OUT_OF_REACH = 0.012
_VALUE_OF_A_HIT_NEXT_TURN = 0.05
_CHANCE_OF_A_TEMPTING_ATTACK = 0.5  # one that would knock the suit out, or needs no move
_CHANCE_OF_ANOTHER_ATTACK = 0.15


class Readiness:
    def __init__(self, position: Position) -> None:
        self._position = position
        ball = position.ball
        # A stranded ball must be fetched: if everyone waits for someone else to shoot it back, the match stalls.
        self._is_stranded = min(position.me.to_hoop[ball], position.forecast.to_their_hoop[ball]) > _STRANDED_BEYOND
        self._likely_end = ball if self._is_stranded else position.forecast.likely_end(ball)
        self._to_likely_end = position.court.distances(self._likely_end)

    def gain_of_standing(self, spot: Hex) -> float:
        """Returns the gain from being in this hex next round, instead of where the suit is."""
        return self._value_of_standing(spot) - self._value_of_standing(self._position.me.piece.hex)

    def _value_of_standing(self, spot: Hex) -> float:
        me = self._position.me
        away = max(1, self._to_likely_end[spot])
        out_of_reach = max(0, away - me.abilities.ma)
        if not self._is_stranded:
            # Only a close attack scores, so even a gunner needs to be in reach of the hoop.
            out_of_reach += max(0, me.to_hoop[spot] - me.abilities.ma - 1)
        return -(_VALUE_OF_A_HEX * away + _VALUE_OF_A_HEX_OUT_OF_REACH * out_of_reach)

    def moves(self) -> Iterator[Option]:
        """Yields the moves that end a turn."""
        position = self._position
        is_beside_ball = position.to_ball[position.me.piece.hex] <= 1
        blocking = self._gain_of_blocking(is_braced=False)
        if blocking and not is_beside_ball and (spots := position.free_hexes_beside(position.ball)):
            spot = min(spots, key=self._rank)
            why = partial(reasons.move_to_block, position, self._striker)
            yield Option(self.gain_of_standing(spot) + blocking, Act("move", spot), why)
        if self._to_likely_end[position.me.piece.hex] > 1 and (moves := position.arena.moves()):
            nearest = min(map(self._to_likely_end.__getitem__, moves))
            spot = min((move for move in moves if self._to_likely_end[move] <= nearest + 2), key=self._rank)
            gain = self.gain_of_standing(spot) - (blocking if is_beside_ball and position.to_ball[spot] > 1 else 0)
            yield Option(gain, Act("move", spot), partial(reasons.move_ahead, position, spot, self._likely_end))

    def _rank(self, spot: Hex) -> tuple[float, int, int]:
        """On the side of the hoop, so that a tap can be followed up."""
        return -self._value_of_standing(spot), self._position.me.to_hoop[spot], self._position.preference[spot]

    @cached_property
    def _striker(self) -> Flyer | None:
        """The opponent who will strike the ball next, if I have a block for them."""
        position = self._position
        arena = position.arena
        suit = position.forecast.first_to_play(position.ball)
        if not suit or not suit.is_opponent or not arena.rules.blocks or not arena.blocks_left(position.me.player_id):
            return None
        return suit if suit.away[position.ball] <= suit.close_reach else None

    @cached_property
    def _saved_by_a_block(self) -> float:
        position = self._position
        if not self._striker:
            return 0
        stopped = self._striker._replace(actions=1 if self._striker.away[position.ball] <= 1 else 0)
        return position.forecast.changed(stopped).value(position.ball) - position.now

    def _gain_of_blocking(self, *, is_braced: bool) -> float:
        if not self._striker:
            return 0
        wins = self._position.me.abilities.chance_to_block(self._striker.abilities, is_braced=is_braced)
        return max(0, wins * self._saved_by_a_block - COST_OF_A_BLOCK / 2)

    def guards(self) -> Iterator[Option]:
        position = self._position
        me = position.me
        if not position.arena.rules.maneuvers:
            return
        if position.to_ball[me.piece.hex] <= 1:
            gain = self._gain_of_blocking(is_braced=True) - self._gain_of_blocking(is_braced=False)
            yield Option(gain, Act("guard"), partial(reasons.guard_the_ball, position, self._striker))
        if position.arena.rules.contact != "none":
            yield from map(self._guard_against, filter(self._can_attack_me, position.opponents))

    def _can_attack_me(self, suit: Flyer) -> bool:
        return bool(suit.abilities.close) and suit.away[self._position.me.piece.hex] <= suit.close_reach

    def _guard_against(self, suit: Flyer) -> Option:
        position = self._position
        me = position.me
        weapon = max(suit.abilities.close, key=lambda weapon: (not weapon.maneuver, weapon.attack.kills))
        open_to = me.abilities.chance_to_hit(weapon.bonus, is_guarding=False)
        guarded = me.abilities.chance_to_hit(weapon.bonus, is_guarding=True)
        knocks_out = weapon.attack.kills >= position.arena.frame_left(me.player_id)
        at_stake = VALUE_OF_A_KNOCKOUT if knocks_out else value_of_wear(position, me, weapon.attack.kills)
        is_tempted = knocks_out or suit.away[me.piece.hex] == 1
        attacks = _CHANCE_OF_A_TEMPTING_ATTACK if is_tempted else _CHANCE_OF_ANOTHER_ATTACK
        why = partial(reasons.guard_the_suit, position, suit, open_to, guarded, knocks_out=knocks_out)
        return Option(attacks * (open_to - guarded) * at_stake, Act("guard"), why)

    def aims(self) -> Iterator[Option]:
        """Yields taking aim for the next turn, if the ball is likely to be in range then."""
        me = self._position.me
        if not self._position.arena.rules.maneuvers or me.piece.aiming:
            return
        for weapon in (*me.abilities.guns, *me.abilities.close):
            if me.away[self._likely_end] <= weapon.attack.range and weapon.aimed_hit >= 0.5 and not weapon.maneuver:
                gain = (weapon.aimed_hit - weapon.hit) * _VALUE_OF_A_HIT_NEXT_TURN
                yield Option(gain, Act("aim"), partial(reasons.aim_for_next_turn, weapon))
