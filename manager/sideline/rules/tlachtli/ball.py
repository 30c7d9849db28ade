"""Where the ball goes once it is hit."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from sideline.rules.chance import Ask, Chance, DieAsk, Luck
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex, opposite, parse_hex
from sideline.rules.wording import hexes


@dataclass(frozen=True)
class HexAsk(Ask[Hex]):
    """A choice among the lit hexes."""

    legal: frozenset[Hex]
    distance: int

    is_decision: ClassVar[bool] = True

    @property
    def hint(self) -> str:
        return "Type your hex"

    def why_not(self, spot: Hex) -> str | None:
        if spot in self.legal:
            return None
        return f"The ball must go exactly {hexes(self.distance)}, and {spot} is not one of the lit hexes."

    def parse(self, text: str) -> Hex:
        spot = parse_hex(text)
        if reason := self.why_not(spot):
            raise Refusal(reason)
        return spot

    def unasked(self, luck: Luck) -> Hex:
        return min(self.legal)


@dataclass(frozen=True)
class Flight:
    face: int
    path: tuple[Hex, ...]  # each hex that the ball enters
    direction: int | None = None
    met_wall: bool = False


def within(court: Court, ball: Hex, kills: int) -> frozenset[Hex]:
    """Returns where a close attack can send the ball."""
    return frozenset(spot for spot, away in _out_to(court, ball, kills) if away)


def exactly(court: Court, ball: Hex, distance: int) -> frozenset[Hex]:
    """Returns the hexes at this distance, or the farthest ones where the court is too small."""
    near = _out_to(court, ball, distance)
    _, farthest = near[-1]
    return frozenset(spot for spot, away in near if away == farthest)


def _out_to(court: Court, ball: Hex, distance: int) -> list[tuple[Hex, int]]:
    """Returns each hex within this distance and how far it is, nearest first."""
    near = []
    for spot, away in court.distances(ball).items():
        if away > distance:
            break
        near.append((spot, away))
    return near


def half_kills(kills: int, rules: HouseRules) -> int:
    return kills // 2 if rules.half_kills_down else (kills + 1) // 2


def scatter(court: Court, ball: Hex, direction: int, distance: int, rules: HouseRules) -> tuple[tuple[Hex, ...], bool]:
    """Returns the hexes that the ball enters in a straight line, and whether it met a wall."""
    path = []
    met_wall = False
    for _ in range(distance):
        if ball.step(direction) not in court.hexes:
            met_wall = True
            direction = opposite(direction)
            if rules.stop_at_wall or ball.step(direction) not in court.hexes:
                break
        ball = ball.step(direction)
        path.append(ball)
    return tuple(path), met_wall


def scatter_end(court: Court, ball: Hex, direction: int, distance: int, rules: HouseRules) -> Hex:
    path, _ = scatter(court, ball, direction, distance, rules)
    return path[-1] if path else ball


def fly(chance: Chance, court: Court, ball: Hex, kills: int, rules: HouseRules) -> Flight:
    """Rolls the flight of a ball that a ranged attack has hit."""
    half = half_kills(kills, rules)
    table = (
        f"1–4: you place it exactly {hexes(kills)} away. 5–7: exactly {half}. "
        f"8–9: it scatters {kills}. 10: it scatters {2 * kills}."
    )
    face = chance.ask(DieAsk("A hit. Roll the flight", table, 10))
    if face >= 8:
        distance = 2 * kills if face == 10 else kills
        way = DieAsk(
            f"Flight {face}: roll the direction", f"It scatters {hexes(distance)}. 1 is up, then clockwise.", 6
        )
        direction = chance.ask(way)
        path, met_wall = scatter(court, ball, direction, distance, rules)
        return Flight(face, path, direction, met_wall)
    legal = exactly(court, ball, kills if face <= 4 else half)
    target = min(legal)
    if len(legal) > 1:
        distance = court.distance(ball, target)
        detail = f"Click one of the {len(legal)} lit hexes, exactly {distance} away, or type its number."
        target = chance.ask(HexAsk(f"Flight {face}: choose where it lands", detail, legal, distance))
    return Flight(face, court.route(ball, target))


def landings(
    court: Court, ball: Hex, kills: int, hit: Fraction, rules: HouseRules, choose: Callable[[frozenset[Hex]], Hex]
) -> dict[Hex, Fraction]:
    """Returns the exact chance that a shot leaves the ball in each hex, misses included.

    `choose` picks the hex wherever the firer would.
    """
    ways: dict[Hex, int] = defaultdict(int)  # out of the 60 ways that the flight's d10 and the direction's d6 can fall
    ways[choose(exactly(court, ball, kills))] += 24
    ways[choose(exactly(court, ball, half_kills(kills, rules)))] += 18
    for direction in DIRECTIONS:
        ways[scatter_end(court, ball, direction, kills, rules)] += 2
        ways[scatter_end(court, ball, direction, 2 * kills, rules)] += 1
    chances = {spot: hit * Fraction(sixtieths, 60) for spot, sixtieths in ways.items()}
    chances[ball] = chances.get(ball, Fraction(0)) + 1 - hit
    return {spot: chance for spot, chance in chances.items() if chance}


def nearest_to(court: Court, aimed: Hex) -> Callable[[frozenset[Hex]], Hex]:
    """Returns a function that picks the hex nearest to `aimed`."""
    away = court.distances(aimed)
    return lambda legal: min(legal, key=lambda spot: (away[spot], spot))
