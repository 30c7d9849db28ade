"""A crest as SVG text, which the window, paper and web pages all draw."""

import base64
import unicodedata
from typing import NamedTuple

from sideline.rules.colours import ink_on
from sideline.rules.crests import CrestDesign, Pattern, Shape, initials_of
from sideline.rules.pictures import size_of

# Everything is drawn in a square of 64. The middle is left to the initials, so no pattern can hide them.
_OUTLINES: dict[Shape, str] = {
    "shield": "M32 3 58 8V34C58 48 46 57 32 61 18 57 6 48 6 34V8Z",
    "roundel": "M32 3A29 29 0 0 1 32 61 29 29 0 0 1 32 3Z",
    "banner": "M6 3H58V50L32 61 6 50Z",
    "hexagon": "M32 3 59 16V48L32 61 5 48V16Z",
    "square": "M15 4H49Q60 4 60 15V49Q60 60 49 60H15Q4 60 4 49V15Q4 4 15 4Z",
}
_MARKS: dict[Pattern, str] = {
    "star": "M32 7.5l1.6 4.3 4.6.2-3.6 2.8 1.2 4.5-3.8-2.6-3.8 2.6 1.2-4.5-3.6-2.8 4.6-.2z",
    "chevron": "M20 45 32 50 44 45V49.5L32 54.5 20 49.5Z",
    "bars": "M19 14H45V18H19ZM19 46H45V50H19Z",
    "stripes": "M23 11h4v8h-4zM30 9h4v10h-4zM37 11h4v8h-4zM23 45h4v8h-4zM30 45h4v10h-4zM37 45h4v8h-4z",
    "dots": "".join(f"M{x} 12a3 3 0 0 1 0 6 3 3 0 0 1 0-6z" for x in (23, 32, 41)),
    "diamonds": "M32 9l6 5-6 5-6-5zM32 45l6 5-6 5-6-5z",
    "plain": "",
}
_EDGE = "#1d2b30"  # so that a pale trim shows on white
_LARGEST_LETTERS = 29
_ROOM_FOR_LETTERS = 44


class TeamLook(NamedTuple):
    """All that it takes to draw a team."""

    name: str
    design: CrestDesign
    picture: bytes = b""  # a PNG, which takes the place of the drawn crest

    @property
    def colour(self) -> str:
        return self.design.main


def crest_svg(look: TeamLook) -> str:
    """Returns a square drawing that refers to nothing outside itself, and has no ids to collide in a page."""
    inside = _picture(look.picture) if look.picture else _drawn(look)
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} viewBox="0 0 64 64">{inside}</svg>'


def _picture(png: bytes) -> str:
    # Qt stretches a picture to fill its box, so the box is given the picture's proportions.
    width, height = size_of(png)
    scale = 64 / max(width, height)
    box = f'width="{width * scale:.2f}" height="{height * scale:.2f}"'
    corner = f'x="{32 - width * scale / 2:.2f}" y="{32 - height * scale / 2:.2f}"'
    return f'<image {corner} {box} xlink:href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'


def _drawn(look: TeamLook) -> str:
    design = look.design
    outline = f'd="{_OUTLINES[design.shape]}" stroke-linejoin="round"'
    parts = [
        f'<path {outline} fill="none" stroke="{_EDGE}" stroke-opacity="0.6" stroke-width="5.5"/>',
        f'<path {outline} fill="{design.main}" stroke="{design.trim}" stroke-width="3.5"/>',
    ]
    if marks := _MARKS[design.pattern]:
        parts.append(f'<path d="{marks}" fill="{design.trim}"/>')
    parts.append(_letters(design.initials or initials_of(look.name), ink_on(design.main)))
    return "".join(parts)


def _letters(initials: str, ink: str) -> str:
    initials = "".join(letter for letter in initials if unicodedata.category(letter) != "Cn")  # XML forbids some
    width = sum(map(_width_of, initials)) or 1
    size = min(_LARGEST_LETTERS, int(_ROOM_FOR_LETTERS / width))
    baseline = 32 + 0.36 * size
    if set(initials) & set("JQgjpqy"):  # their tails would run into the pattern
        size = min(size, 24)
        baseline = 32 + 0.28 * size
    text = "".join(f"&#{ord(letter)};" for letter in initials)
    font = f'font-family="Arial, Helvetica, sans-serif" font-weight="bold" font-size="{size}"'
    return f'<text x="32" y="{baseline:.1f}" text-anchor="middle" {font} fill="{ink}">{text}</text>'


def _width_of(letter: str) -> float:
    """Returns roughly how wide a bold letter is, in ems. The font is not known here."""
    if letter in "MWmw@%" or not letter.isascii():
        return 1.05
    if letter in "IJijl.' ":
        return 0.5
    return 0.78
