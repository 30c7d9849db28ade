"""The acting suit's options at the ball: strikes, shots and a ram."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial

from sideline.computer.tlachtli.expert import reasons
from sideline.computer.tlachtli.expert.abilities import Weapon
from sideline.computer.tlachtli.expert.position import Option, Position
from sideline.rules.house_rules import HouseRules
from sideline.rules.tlachtli import ball, maneuvers, sight
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex, direction_to

_COST_OF_A_LIMITED_SHOT = 0.06
_SHARE_OF_A_THREAT_THAT_FOLLOWS = 0.5  # the ball, wherever it scatters
_SHARE_OF_STRIKES_CONTESTED = 0.4  # blocks are few, so they are mostly kept for tries at goal


class BallOptions:
    """The options for one action. `if_missed` is the gain that is still to be had after it, if it is not the last."""

    def __init__(self, position: Position, if_missed: float | None = None) -> None:
        self._position = position
        self._is_last = if_missed is None
        self._if_missed = if_missed or 0.0
        self._value: Callable[[Hex], float] = position.forecast.value
        if not self._is_last:
            self._value = position.value_with_an_action_left

    @cached_property
    def _past_blocks(self) -> float:
        """The chance that a hit stands, if everyone who can block tries."""
        position = self._position
        chance = 1.0
        for blocker_id in position.arena.blockers():
            blocker = position.suits[blocker_id]
            chance *= 1 - blocker.abilities.chance_to_block(position.me.abilities, is_braced=blocker.piece.braced)
        return chance

    def strikes(self, stand: Hex, *, is_aiming: bool) -> Iterator[Option]:
        """Yields the close attacks that could be made from a hex beside the ball."""
        longest = 0
        for weapon in self._position.me.abilities.close:
            # A less accurate attack is of use only if it goes farther, or cannot be blocked.
            if weapon.attack.kills > longest or (weapon.maneuver == "throw" and self._past_blocks < 1):
                longest = max(longest, weapon.attack.kills)
                yield from self._strike(weapon, weapon.aimed_hit if is_aiming else weapon.hit, stand)

    def rams(self) -> Iterator[Option]:
        position = self._position
        ram = position.me.abilities.maneuvers.get("ram")
        if not ram or not could_ram(position, position.ball):
            return
        aim = position.arena.maneuver_on_ball("ram")
        if not aim.why_not():
            yield from self._strike(ram._replace(attack=aim.attack), ram.hit, aim.piece.hex)

    def _strike(self, weapon: Weapon, hit: float, stand: Hex) -> Iterator[Option]:
        position = self._position
        to_hoop = position.me.to_hoop
        through = position.me.abilities.through
        past_blocks = 1 if weapon.maneuver == "throw" else self._past_blocks
        targets = position.strike_targets(weapon.attack.kills)
        goal_range = to_hoop[stand if position.arena.rules.range_from_suit else position.ball]
        if to_hoop[position.ball] <= weapon.attack.kills and goal_range < len(through):
            targets = tuple(spot for spot in targets if spot != position.hoop)
            scores = through[goal_range]
            value = scores + (1 - scores) * self._value(position.hoop)
            stands = hit * (past_blocks if scores > 0.3 else _softened(past_blocks))
            why = partial(reasons.goal, position, weapon, hit * scores)
            yield Option(self._gain(stands, value, weapon), _act(weapon, position.hoop), why)
        if targets:
            spot = max(targets, key=self._value)
            why = partial(reasons.strike, position, weapon, spot, is_last=self._is_last)
            yield Option(self._gain(hit * _softened(past_blocks), self._value(spot), weapon), _act(weapon, spot), why)

    def shots(self, stand: Hex, *, is_aiming: bool) -> Iterator[Option]:
        position = self._position
        guns = [gun for gun in position.me.abilities.guns if position.to_ball[stand] <= gun.attack.range]
        if not guns or (position.arena.rules.line_of_sight and not sight.can_see(position.court, stand, position.ball)):
            return
        for gun in guns:
            if not self._is_last and gun.attack.shots == position.me.piece.fired.count(gun.attack.name) + 1:
                continue  # a last shot leaves no second try, so it is weighed as the action that ends a turn
            if self._overshoots(gun.attack.kills):
                continue
            hit = gun.aimed_hit if is_aiming else gun.hit
            gain = self._gain(hit, self._flight_value(gun.attack.kills), gun)
            yield Option(gain, _act(gun, position.ball), partial(reasons.shot, position, gun, hit))

    def _overshoots(self, kills: int) -> bool:
        """Returns whether both flights would leave the ball farther from my hoop than it is."""
        position = self._position
        if position.is_hoop_shared:
            return False
        to_hoop = position.me.to_hoop
        flights = (kills, ball.half_kills(kills, position.arena.rules))
        return all(to_hoop[position.flight_targets(flight)[0]] > to_hoop[position.ball] for flight in flights)

    def _flight_value(self, kills: int) -> float:
        """Returns the average value of the ball after a shot hits."""
        position = self._position
        rules = position.arena.rules
        far = max(map(self._value, position.flight_targets(kills)))
        near = max(map(self._value, position.flight_targets(ball.half_kills(kills, rules))))
        return 0.4 * far + 0.3 * near + 0.3 * self._scattered_value(kills)

    def _scattered_value(self, kills: int) -> float:
        """Returns a quick estimate: the hexes themselves, and a part of what the ball is threatened with now."""
        position = self._position
        forecast = position.forecast
        ends = _scatter_ends(position.court, position.ball, kills)
        at_rest = sum(map(forecast.at_rest, ends)) / len(ends)
        return at_rest + _SHARE_OF_A_THREAT_THAT_FOLLOWS * (
            self._value(position.ball) - forecast.at_rest(position.ball)
        )

    def _gain(self, chance: float, value: float, weapon: Weapon) -> float:
        gain = chance * (value - self._position.now) + (1 - chance) * self._if_missed
        return gain if weapon.attack.shots is None else gain - _COST_OF_A_LIMITED_SHOT


def could_ram(position: Position, target: Hex) -> bool:
    """Returns whether the target is in line and at a ram's distance, which is quicker than asking the rules."""
    me = position.me
    run = me.away[target] - 1
    return maneuvers.RAM_SHORTEST_RUN <= run <= me.abilities.ma and direction_to(me.piece.hex, target) is not None


@lru_cache(maxsize=4096)
def _scatter_ends(court: Court, start: Hex, kills: int) -> tuple[Hex, ...]:
    """Returns where a short scatter ends in each direction, if the ball rebounds."""
    return tuple(ball.scatter_end(court, start, way, kills, HouseRules()) for way in DIRECTIONS)


def _softened(past_blocks: float) -> float:
    return 1 - _SHARE_OF_STRIKES_CONTESTED * (1 - past_blocks)


def _act(weapon: Weapon, spot: Hex) -> Act:
    if weapon.maneuver:
        return Act(weapon.maneuver, to=spot)
    return Act("ball", spot, weapon.attack.name)
