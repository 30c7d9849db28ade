"""Where hexes lie in a drawing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from sideline.rules.tlachtli.court import Hex

RADIUS = 20.0  # from a hex's centre to a corner
HEIGHT = RADIUS * math.sqrt(3)


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, by: Point) -> "Box":
        return Box(self.left + by.x, self.top + by.y, self.width, self.height)

    def holds(self, point: Point) -> bool:
        return 0 <= point.x - self.left <= self.width and 0 <= point.y - self.top <= self.height

    def overlap(self, other: "Box") -> float:
        """Returns the area that two boxes share."""
        across = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        down = min(self.top + self.height, other.top + other.height) - max(self.top, other.top)
        return max(0, across) * max(0, down)


# Clockwise from the top left, so that the edge in direction 1 runs from the first to the second, and so on.
CORNERS = tuple(
    Point(RADIUS * math.cos(turn * math.pi / 3), RADIUS * math.sin(turn * math.pi / 3)) for turn in range(4, 10)
)


def centre_of(spot: Hex) -> Point:
    drop = 0.5 if spot.column % 2 == 0 else 0
    return Point(spot.column * 1.5 * RADIUS, (spot.row + drop) * HEIGHT)


def corners_of(spot: Hex) -> list[Point]:
    centre = centre_of(spot)
    return [Point(centre.x + corner.x, centre.y + corner.y) for corner in CORNERS]


def hex_at(point: Point) -> Hex:
    column = round(point.x / (1.5 * RADIUS))
    row = round(point.y / HEIGHT)
    near = (Hex(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
    return min(near, key=lambda spot: math.dist(point, centre_of(spot)))


def border_of(spots: Iterable[Hex], region: frozenset[Hex]) -> list[tuple[Point, Point]]:
    """Returns the edges of these hexes that face out of a region."""
    edges = []
    for spot in spots:
        for index in range(6):
            if spot.step(index + 1) not in region:
                corners = corners_of(spot)
                edges.append((corners[index], corners[(index + 1) % 6]))
    return edges
