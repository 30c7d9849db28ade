"""Flat-topped hexes, and courts made of them."""

import re
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from sideline.rules.refusal import Refusal

DIRECTIONS = (1, 2, 3, 4, 5, 6)  # 1 is straight up, then clockwise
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


def parse_hex(text: str) -> Hex:
    if not (found := re.fullmatch(r"(\d{1,2})[ ,.]?(\d{2})", text.strip())):
        raise Refusal(f"“{text.strip()}” is not a hex number. Type its column and row, such as 1408.")
    return Hex(int(found[1]), int(found[2]))


@dataclass(frozen=True)
class Court:
    name: str
    hexes: frozenset[Hex]
    centre: Hex
    hoops: tuple[Hex, Hex]  # where each side scores; the same hex where they share a hoop
    zones: tuple[frozenset[Hex], frozenset[Hex]]  # where each side starts
    _distances: dict[Hex, dict[Hex, int]] = field(default_factory=dict, compare=False, repr=False)

    def check(self, spot: Hex) -> Hex:
        if spot not in self.hexes:
            raise Refusal("That is off the court.")
        return spot

    def distances(self, origin: Hex) -> dict[Hex, int]:
        """Steps from the origin to every hex, nearest first, counted over court hexes so that none crosses a wall."""
        if origin not in self._distances:
            found, edge = {origin: 0}, deque([origin])
            while edge:
                spot = edge.popleft()
                for direction in DIRECTIONS:
                    beside = spot.step(direction)
                    if beside in self.hexes and beside not in found:
                        found[beside] = found[spot] + 1
                        edge.append(beside)
            self._distances[origin] = found
        return self._distances[origin]

    def distance(self, origin: Hex, to: Hex) -> int:
        return self.distances(origin)[to]

    def route(self, origin: Hex, to: Hex) -> tuple[Hex, ...]:
        """The hexes of a shortest way, without the origin."""
        away, way = self.distances(to), [origin]
        while way[-1] != to:
            nearer = (way[-1].step(direction) for direction in DIRECTIONS)
            way.append(next(spot for spot in nearer if away.get(spot) == away[way[-1]] - 1))
        return tuple(way[1:])


def parse_court(name: str, rows: list[str]) -> Court:
    """A court from a map with a character for each hex.

    `.` is floor, `o` the centre, `a` and `b` the starting zones, `A` and `B` the hoops that those sides score in,
    `H` a shared hoop, and a space is outside.
    """
    marks: dict[str, set[Hex]] = {mark: set() for mark in ".oabABH"}
    for row, line in enumerate(rows, 1):
        for column, mark in enumerate(line, 1):
            if mark != " ":
                marks[mark].add(Hex(column, row))
    (centre,), (first,), (second,) = marks["o"], marks["A"] | marks["H"], marks["B"] | marks["H"]
    zones = (frozenset(marks["a"]), frozenset(marks["b"]))
    return Court(name, frozenset().union(*marks.values()), centre, (first, second), zones)
