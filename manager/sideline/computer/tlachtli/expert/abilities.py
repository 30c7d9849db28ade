"""What one pilot can do with the ball, as plain numbers, and what they are likely to do with a turn."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from sideline.rules import pools
from sideline.rules.checks import chance_of, chance_to_beat
from sideline.rules.players import Part
from sideline.rules.suits import Attack
from sideline.rules.tlachtli import ball, maneuvers
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import CLOSE_DIFFICULTY, GOAL_DIFFICULTY, RANGED_DIFFICULTY, attack_parts
from sideline.rules.tlachtli.contact import dodge_parts
from sideline.rules.tlachtli.maneuvers import Maneuver

# The value in goals of a ball that lies so many hexes from the hoop, before it is known who will play it.
_VALUE_BY_DISTANCE = (0.5, 0.43, 0.35, 0.28, 0.22, 0.17, 0.13, 0.1, 0.07, 0.045, 0.02)
_COST_OF_AFAR_HEX = 0.02  # so that a ball in a corner is worth fetching
FAR = 13  # from here on, a play is the same however far off the hoop is

Way = Literal["strike", "two strikes", "shot", "two shots", "strike and shot"]


def value_at(distance: int) -> float:
    if distance < len(_VALUE_BY_DISTANCE):
        return _VALUE_BY_DISTANCE[distance]
    return _VALUE_BY_DISTANCE[-1] - _COST_OF_AFAR_HEX * (distance + 1 - len(_VALUE_BY_DISTANCE))


class Weapon(NamedTuple):
    attack: Attack
    bonus: int
    hit: float  # the chance to hit the ball
    aimed_hit: float  # the same, after taking aim
    maneuver: Maneuver | None


class Play(NamedTuple):
    """How a turn at the ball may end. The chances add up to 1."""

    goal: float
    stays: float
    advances: tuple[tuple[float, int], ...]  # a chance, and the hexes gained towards the hoop
    value: float  # to the pilot


class Abilities:
    """One pilot's. `spent` names the attacks that have no shots left."""

    def __init__(self, arena: Arena, player_id: int, spent: frozenset[str]) -> None:
        sheet = arena.sheets[player_id]
        suit = arena.suit(player_id)
        self._rules = arena.rules
        self.likely_play = cache(self._likely_play)
        self._possible_ways = cache(self._find_ways)
        self._best_play = cache(self._choose_play)
        self._play = cache(self._work_out)
        self.ma = suit.ma
        # Each point of initiative makes a suit about a third more likely to open a round.
        self.quickness: float = 1.35 ** (sheet.current("REF") + suit.maneuver)
        self.dodge = _total(dodge_parts(sheet))
        self.parry = _total(dodge_parts(sheet, is_guarding=True))
        self.blocking = sheet.pool(sheet.ratings.parse_skill("Blocking"))
        self.ball_control = sheet.pool(sheet.ratings.parse_skill("Ball Control"))
        self.weapons = [
            self._weapon(attack, attack_parts(sheet, attack)) for attack in suit.attacks if attack.name not in spent
        ]
        self.maneuvers: dict[Maneuver, Weapon] = {}
        if arena.rules.maneuvers:
            for maneuver in maneuvers.MANEUVERS:
                attack = maneuvers.on_the_ball(maneuver)
                parts = attack_parts(sheet, attack, maneuvers.RAM_SKILL if maneuver == "ram" else "")
                self.maneuvers[maneuver] = self._weapon(attack, parts, maneuver)
        close_attacks = [weapon for weapon in self.weapons if weapon.attack.is_close]
        close_maneuvers = [weapon for maneuver, weapon in self.maneuvers.items() if maneuver != "ram"]
        self._usual_strikes = close_attacks or close_maneuvers
        self.close = sorted(close_attacks + close_maneuvers, key=lambda weapon: (-weapon.hit, -weapon.attack.kills))
        self.guns = [weapon for weapon in self.weapons if weapon.attack.kind == "ranged"]
        self.range = max((gun.attack.range for gun in self.guns), default=0)
        athletics = _total(sheet.parts(sheet.ratings.parse_skill("Athletics")))
        self.through = [self._chance(athletics, difficulty) for difficulty in GOAL_DIFFICULTY]  # the hoop, by range

    def _chance(self, bonus: int, difficulty: int) -> float:
        return float(chance_of(bonus, difficulty, self._rules))

    def _weapon(self, attack: Attack, parts: Sequence[Part], maneuver: Maneuver | None = None) -> Weapon:
        bonus = _total(parts)
        difficulty = CLOSE_DIFFICULTY if attack.is_close else RANGED_DIFFICULTY
        aimed_hit = self._chance(bonus + maneuvers.AIM_BONUS, difficulty)
        return Weapon(attack, bonus, self._chance(bonus, difficulty), aimed_hit, maneuver)

    def chance_to_hit(self, bonus: int, *, is_guarding: bool) -> float:
        """Returns the chance that an attack with this bonus hits this pilot's suit."""
        return float(chance_to_beat(bonus - (self.parry if is_guarding else self.dodge), self._rules.plain_d10))

    def chance_to_block(self, striker: "Abilities", *, is_braced: bool) -> float:
        blocking = self.blocking.changed(maneuvers.GUARD_BLOCK_DICE) if is_braced else self.blocking
        return float(pools.odds(blocking, striker.ball_control, 0).win)

    def _likely_play(self, away: int, to_hoop: int, actions: int) -> Play | None:
        """Returns the best drive at the hoop, with the ball so far away, or None if it is out of reach."""
        ways = self._possible_ways(away, actions)
        return self._best_play(ways, min(to_hoop, FAR)) if ways else None

    def _choose_play(self, ways: tuple[Way, ...], to_hoop: int) -> Play:
        return _best([self._play(way, to_hoop) for way in ways], to_hoop)

    def _find_ways(self, away: int, actions: int) -> tuple[Way, ...]:
        if not actions:
            return ()
        ways: list[Way] = []
        run = self.ma * (actions - 1)
        if self.close and away <= run + 1:
            ways.append("strike")
        if self.guns and away <= run + self.range:
            ways.append("shot")
        if actions > 1 and self.guns and away <= self.range:
            ways.append("two shots")
        if actions > 1 and self.close and away <= 1:
            ways += ["two strikes", "strike and shot"]
        return tuple(ways)

    def _work_out(self, way: Way, to_hoop: int) -> Play:
        if way == "strike":
            return _best([self._strike(weapon, to_hoop) for weapon in self._usual_strikes], to_hoop)
        if way == "shot":
            return _best([self._shot(gun, to_hoop) for gun in self.guns], to_hoop)
        if way == "two shots":
            return self._followed(self._play("shot", to_hoop), to_hoop, lambda gained: "shot")
        strike = self._play("strike", to_hoop)
        if way == "strike and shot":
            gun: Way | None = "shot" if self.guns else None
            return self._followed(strike, to_hoop, lambda gained: gun if gained else "strike")
        tap = _best([self._strike(weapon, to_hoop, most=1) for weapon in self._usual_strikes], to_hoop)
        return self._followed(tap, to_hoop, lambda gained: "strike")

    def _strike(self, weapon: Weapon, to_hoop: int, most: int = 99) -> Play:
        gained = min(weapon.attack.kills, most, to_hoop)
        scores = 0.0
        if gained == to_hoop and to_hoop < len(self.through):
            scores = weapon.hit * self.through[to_hoop]
        return _play_of(scores, {gained: weapon.hit - scores}, to_hoop)

    def _shot(self, gun: Weapon, to_hoop: int) -> Play:
        gains: dict[int, float] = defaultdict(float)
        kills = gun.attack.kills
        for chance, flight in ((0.4, kills), (0.3, ball.half_kills(kills, self._rules))):
            # The flight is exact, so a long one overshoots. A scatter gains nothing on average.
            gains[max(0, to_hoop - abs(to_hoop - flight))] += gun.hit * chance
        return _play_of(0, gains, to_hoop)

    def _followed(self, first: Play, to_hoop: int, way_after: Callable[[int], Way | None]) -> Play:
        """Returns the play with a second action, which depends on the hexes that the first gained."""
        goal = first.goal
        gains: dict[int, float] = defaultdict(float)
        for chance, gained in ((first.stays, 0), *first.advances):
            way = way_after(gained)
            second = self._play(way, to_hoop - gained) if way else _play_of(0, {}, to_hoop - gained)
            goal += chance * second.goal
            for second_chance, more in ((second.stays, 0), *second.advances):
                gains[gained + more] += chance * second_chance
        return _play_of(goal, _in_two_groups(gains), to_hoop)


def _total(parts: Sequence[Part]) -> int:
    return sum(part.value for part in parts)


def _best(plays: list[Play], to_hoop: int) -> Play:
    return max(plays, key=lambda play: play.value) if plays else _play_of(0, {}, to_hoop)


def _play_of(goal: float, gains: dict[int, float], to_hoop: int) -> Play:
    advances = tuple((chance, gained) for gained, chance in gains.items() if gained and chance)
    stays = 1 - goal - sum(chance for chance, _ in advances)
    value = goal + stays * value_at(to_hoop) + sum(chance * value_at(to_hoop - gained) for chance, gained in advances)
    return Play(goal, stays, advances, value)


def _in_two_groups(gains: dict[int, float]) -> dict[int, float]:
    """Merges the gains into a short one and a long one, which keeps a forecast quick."""
    lengths = sorted(gained for gained, chance in gains.items() if gained and chance)
    middle = len(lengths) // 2
    merged = {}
    for group in (lengths[:middle], lengths[middle:]):
        if chance := sum(gains[gained] for gained in group):
            merged[round(sum(gains[gained] * gained for gained in group) / chance)] = chance
    return merged
