"""What a side wears: its colours, and a shape that tells it apart without them."""

from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.colours import contrast
from sideline.rules.tlachtli.art import svg
from sideline.rules.tlachtli.art.geometry import Point

SIGNS = ("●", "■", "◆", "▼", "★", "⬢", "✖", "♣")  # each shape, as text
_SHAPES = (
    svg.circle(27),
    "M-21-25H21Q25-25 25-21V21Q25 25 21 25H-21Q-25 25-25 21V-21Q-25-25-21-25Z",
    "M0-32 32 0 0 32-32 0Z",
    "M-30-25H30V-16L4 31H-4L-30-16Z",
    svg.star(5, 34, 20),
    svg.star(3, 30, 30),
    "M-14-29 0-19 14-29 29-14 19 0 29 14 14 29 0 19-14 29-29 14-19 0-29-14Z",
    "M-15-9A16 16 0 1 1 15-9A17 17 0 1 1 0 21A17 17 0 1 1-15-9Z",
)
_PILOT_COLOURS = ("#b04a19", "#2758a8", "#2f7d32", "#c2238f", "#e0a800", "#0e9aa7", "#33302e", "#7a45c9")
_LEAST_TRIM_CONTRAST = 1.8
_LEAST_EDGE_CONTRAST = 2.5


class Kit(NamedTuple):
    main: str
    trim: str = svg.GOLD
    shape: int = 0  # an index into SIGNS

    @property
    def sign(self) -> str:
        return SIGNS[self.shape]

    @property
    def edge(self) -> str:
        """The colour of the line round it: dark for a pale kit, which would melt into the paving."""
        return svg.IVORY if contrast(self.main, svg.IVORY) >= _LEAST_EDGE_CONTRAST else svg.INK

    @property
    def outline(self) -> str:
        """The shape as a path round the origin, about 54 across."""
        return _SHAPES[self.shape]


def kit_of(main: str, shape: int, trim: str = svg.GOLD) -> Kit:
    """Returns a kit whose trim shows on its main colour, in grey too."""
    choices = (trim, svg.GOLD, svg.IVORY, "#6b4a1f")
    return Kit(main, next(colour for colour in choices if contrast(main, colour) >= _LEAST_TRIM_CONTRAST), shape)


def side_kits(colours: Sequence[str], trims: Sequence[str] = (svg.GOLD, svg.GOLD)) -> tuple[Kit, Kit]:
    return kit_of(colours[0], 0, trims[0]), kit_of(colours[1], 1, trims[1])


def pilot_kit(index: int) -> Kit:
    """Returns one of the eight looks of a free-for-all."""
    index %= len(SIGNS)
    return kit_of(_PILOT_COLOURS[index], index)


def sign_art(kit: Kit, at: Point, size: float) -> str:
    return svg.placed(svg.path(kit.outline, kit.main, kit.edge, 8), at, size / 54)
