"""Flat-topped hexes, and courts made of them."""

import re
from collections import deque
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from sideline.rules.refusal import Refusal

DIRECTIONS = (1, 2, 3, 4, 5, 6)  # 1 is straight up, then clockwise
MOST_ACROSS = 99  # a hex number has two digits each way, which also keeps a court under 10,000 hexes
SMALLEST_ZONE = 3
_MOST_REMEMBERED = 1_000_000
# Columns count from 1, and the even ones sit half a hex lower.
_STEPS = (
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
)


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    def step(self, direction: int) -> "Hex":
        across, down = _STEPS[self.column % 2][direction - 1]
        return Hex(self.column + across, self.row + down)


def opposite(direction: int) -> int:
    return (direction + 2) % 6 + 1


def direction_to(origin: Hex, target: Hex) -> int | None:
    """Returns the direction in which one row of hexes leads from the origin to the target, if one does."""
    across = target.column - origin.column
    half_rows = 2 * (target.row - origin.row) - target.column % 2 + origin.column % 2
    if half_rows == 0 or abs(across) not in (0, abs(half_rows)):
        return None
    if across == 0:
        return 1 if half_rows < 0 else 4
    if across > 0:
        return 2 if half_rows < 0 else 3
    return 6 if half_rows < 0 else 5


def parse_hex(text: str) -> Hex:
    digits = re.fullmatch(r"(\d{1,2})[ ,.]?(\d{2})", text.strip())
    if not digits:
        raise Refusal(f"“{text.strip()}” is not a hex number. Type its column and row, such as 1408.")
    return Hex(int(digits[1]), int(digits[2]))


@dataclass(frozen=True)
class Court:
    name: str
    hexes: frozenset[Hex]
    centre: Hex
    hoops: tuple[Hex, Hex]  # where each side scores; the same hex where they share a hoop
    zones: tuple[frozenset[Hex], frozenset[Hex]]  # where each side starts
    _distances: dict[Hex, dict[Hex, int]] = field(default_factory=dict, compare=False, repr=False)
    _beside: dict[Hex, tuple[Hex, ...]] = field(default_factory=dict, compare=False, repr=False)

    def beside(self, spot: Hex) -> tuple[Hex, ...]:
        if spot not in self._beside:
            neighbours = (spot.step(direction) for direction in DIRECTIONS)
            self._beside[spot] = tuple(neighbour for neighbour in neighbours if neighbour in self.hexes)
        return self._beside[spot]

    def check(self, spot: Hex) -> Hex:
        if spot not in self.hexes:
            raise Refusal("That is off the court.")
        return spot

    def distances(self, origin: Hex) -> dict[Hex, int]:
        """Returns the steps from the origin to every hex, nearest first. No way crosses a wall."""
        if origin not in self._distances:
            if len(self._distances) * len(self.hexes) > _MOST_REMEMBERED:
                self._distances.clear()
            steps = {origin: 0}
            edge = deque([origin])
            while edge:
                spot = edge.popleft()
                for beside in self.beside(spot):
                    if beside not in steps:
                        steps[beside] = steps[spot] + 1
                        edge.append(beside)
            self._distances[origin] = steps
        return self._distances[origin]

    def distance(self, origin: Hex, to: Hex) -> int:
        return self.distances(origin)[to]

    def route(self, origin: Hex, to: Hex) -> tuple[Hex, ...]:
        """Returns the hexes of a shortest way, without the origin."""
        away = self.distances(to)
        way = []
        here = origin
        while here != to:
            steps_left = away[here] - 1
            here = next(spot for spot in self.beside(here) if away[spot] == steps_left)
            way.append(here)
        return tuple(way)


@dataclass(frozen=True)
class CourtMap:
    """A court as it is drawn and saved, with a character for each hex.

    `.` is floor, `o` the ball's spot, `a` and `b` the starting zones, `A` and `B` the hoops that those sides score in,
    `H` a shared hoop, and a space is outside.
    """

    name: str
    map: tuple[str, ...]
    id: int = 0


@lru_cache(maxsize=8)
def parse_court(drawn: CourtMap) -> Court:
    """Returns the court that a map shows. Refuses one that cannot be played on."""
    if max(len(drawn.map), *map(len, drawn.map), 0) > MOST_ACROSS:
        raise Refusal(f"A court is at most {MOST_ACROSS} hexes each way, and so under 10,000 hexes.")
    marks: dict[str, set[Hex]] = {mark: set() for mark in " .oabABH"}
    for row, line in enumerate(drawn.map, 1):
        for column, mark in enumerate(line, 1):
            if mark not in marks:
                raise Refusal(f"“{mark}” means nothing on a court's map.")
            marks[mark].add(Hex(column, row))
    del marks[" "]
    centre = _only(marks["o"], "spot for the ball")
    hoops = (
        _only(marks["A"] | marks["H"], "hoop for the first side"),
        _only(marks["B"] | marks["H"], "hoop for the second side"),
    )
    zones = (frozenset(marks["a"]), frozenset(marks["b"]))
    for side, zone in zip(("first", "second"), zones, strict=True):
        if len(zone) < SMALLEST_ZONE:
            raise Refusal(f"The {side} side's starting zone needs {SMALLEST_ZONE} hexes, and has {len(zone)}.")
    court = Court(drawn.name, frozenset().union(*marks.values()), centre, hoops, zones)
    if cut_off := court.hexes - set(court.distances(centre)):
        raise Refusal(f"{min(cut_off)} is cut off from the ball's spot. Every hex must be joined to the rest.")
    return court


def _only(spots: set[Hex], what: str) -> Hex:
    if len(spots) != 1:
        raise Refusal(f"A court needs exactly one {what}, and this has {len(spots) or 'none'}.")
    return min(spots)
