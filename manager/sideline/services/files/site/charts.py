"""Lines to draw, as shares of a chart's width and height."""

from collections.abc import Sequence
from typing import NamedTuple


class Chart(NamedTuple):
    title: str
    points: str  # for a polyline in a square of 100
    level: float | None  # the height of a dashed line to compare with
    top: str  # the words at each edge
    bottom: str
    left: str
    right: str
    remark: str = ""


def height_of(value: float, low: float, high: float) -> float:
    if high == low:
        return 50
    return round(100 * (high - value) / (high - low), 1)


def polyline(points: Sequence[tuple[float, float]], low: float, high: float) -> str:
    """Each point is a time and a value. The first and last times go at the edges."""
    first, _ = points[0]
    last, _ = points[-1]
    span = last - first or 1
    return " ".join(f"{100 * (time - first) / span:.1f},{height_of(value, low, high)}" for time, value in points)
