"""Writing SVG that Qt and browsers draw alike. Nothing has an id, so drawings can share a page."""

import math
import unicodedata
from collections.abc import Iterable

from sideline.rules.tlachtli.art.geometry import Box, Point

INK = "#1c1714"
IVORY = "#fff8e7"
GOLD = "#f2bd3d"
JADE = "#3fe0bd"


def document(box: Box, inside: str) -> str:
    view = " ".join(f"{number:.2f}" for number in box)
    rounded = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}"><g {rounded}>{inside}</g></svg>'


def path(outline: str, fill: str = "none", stroke: str = "none", width: float = 1, opacity: float = 1) -> str:
    if not outline:
        return ""
    faded = f' opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"{faded}/>'


def strokes(outlines: Iterable[str], colour: str, width: float) -> str:
    """Returns many short lines. Qt draws them several times quicker apart than as one long path."""
    paths = "".join(f'<path d="{outline}"/>' for outline in outlines)
    return f'<g fill="none" stroke="{colour}" stroke-width="{width}">{paths}</g>'


def placed(inside: str, at: Point, scale: float = 1) -> str:
    return f'<g transform="translate({at.x:.2f} {at.y:.2f}) scale({scale:.4f})">{inside}</g>'


def text(words: str, at: Point, size: float, fill: str, *, bold: bool = True) -> str:
    """Returns one line, centred on a point."""
    allowed = (letter for letter in words if unicodedata.category(letter) not in ("Cc", "Cn", "Cs"))  # in XML
    escaped = "".join(letter if letter.isalnum() else f"&#{ord(letter)};" for letter in allowed)
    weight = "bold" if bold else "normal"
    font = f'font-family="Arial, Helvetica, sans-serif" font-weight="{weight}" font-size="20"'
    # Written large and scaled down, because Qt rounds a font's size.
    return placed(f'<text y="7.2" text-anchor="middle" {font} fill="{fill}">{escaped}</text>', at, size / 20)


def circle(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def rectangle(box: Box) -> str:
    return f"M{box.left:.2f} {box.top:.2f}h{box.width:.2f}v{box.height:.2f}h{-box.width:.2f}Z"


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{point.x:.2f} {point.y:.2f}" for point in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def on_circle(radius: float, turns: float) -> Point:
    """Returns a point of a circle, clockwise from its top."""
    return Point(radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau))


def star(points: int, outer: float, inner: float) -> str:
    return polygon(on_circle(inner if index % 2 else outer, index / (2 * points)) for index in range(2 * points))


def mixed(colour: str, other: str, share: float) -> str:
    """Returns a colour with a share of another stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()
