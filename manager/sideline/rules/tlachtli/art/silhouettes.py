"""The powersuits' figures. Each is drawn in a square of 64, from the back to the front."""

from typing import Literal, NamedTuple

from sideline.rules.suits import Suit
from sideline.rules.tlachtli.art import svg
from sideline.rules.tlachtli.art.kits import Kit
from sideline.rules.tlachtli.art.svg import circle

Paint = Literal["main", "shade", "trim", "bone", "ink", "glow", "seam"]


class Part(NamedTuple):
    paint: Paint
    outline: str
    is_paired: bool = False  # drawn again in the mirror, as arms and legs are


def _pair(paint: Paint, outline: str) -> Part:
    return Part(paint, outline, is_paired=True)


# Every suit wears the ball game's hip yoke and loincloth.
_YOKE = (Part("bone", "M29 43H35L36 53 32 55 28 53Z"), Part("trim", "M23 39H41L42 44H22Z"))
_LEGS = (
    _pair("shade", "M31 42 23 41 19 50 27 52Z"),
    _pair("main", "M18 49 27 51 26 57 27 61H14L18 56Z"),
    _pair("trim", "M18 47 27 49 26 53 18 51Z"),
)
_CHEST = Part("main", "M21 25H43L41 35 38 40H26L23 35Z")
_OCELOT = (
    Part("main", "M39 44C50 50 56 45 54 38C52 30 60 26 63 31C64 35 58 34 59 38C62 51 49 56 38 49Z"),
    *_LEGS,
    _pair("shade", "M17 28 10 35 11 42 18 41 17 37 23 33Z"),
    _pair("bone", "M10 41 8 49 12 45 13 50 15 45 18 48 18 41Z"),
    _CHEST,
    *_YOKE,
    _pair("trim", "M12 32C11 23 21 21 26 26L22 34Z"),
    _pair("ink", circle(1.3, 17, 28) + circle(1.1, 21, 29.5) + circle(1.1, 28, 35)),
    _pair("main", "M19 14 17 1Q25 1 29 7Z"),
    _pair("bone", "M21 10 20 4.5 25 7Z"),
    Part("main", "M32 5C40 5 45 10 45 16L48 21 40 28H24L16 21 19 16C19 10 24 5 32 5Z"),
    Part("bone", "M32 16 39 20 39 27 35 31H29L25 27 25 20Z"),
    Part("ink", "M29.5 17.5H34.5L32 21ZM26.5 23H28L29.5 27 31 23H33L34.5 27 36 23H37.5V26L34.5 29H29.5L26.5 26Z"),
    _pair("glow", "M21.5 12 30 14.5 28.5 17.5 23 16.5Z"),
    _pair("ink", circle(1, 29.5, 9.5) + circle(1.1, 21.5, 21)),
)
_HUMMINGBIRD = (
    _pair("trim", "M27 34Q12 41 3 33L13 30Q2 29-1 21L11 22Q1 16 0 5L28 25Z"),
    _pair("main", "M28 32Q17 34 13 29Q9 25 11 21Q2 14 0 3Q17 9 29 23Z"),
    _pair("seam", "M11 21 23 26M13 29 24 29"),
    _pair("trim", "M30 42 19 57 27 54 32 44Z"),
    _pair("shade", "M31 41 26 41 25 50 30 51Z"),
    _pair("main", "M24.5 49 31 50 29 62Z"),
    _pair("shade", "M24 27 19 36 22 42 25 40 24 36 27 32Z"),
    Part("main", "M23 25H41L38 35 36 40H28L26 35Z"),
    Part("bone", "M26 25H38L32 36Z"),
    Part("trim", "M26 38H38L39 42 32 45 25 42Z"),
    Part("trim", "M26 15 20 7 27 9 26 2 32 7 35 3 36 12Z"),
    Part("bone", "M37 14 57 21 37 20Z"),
    Part("main", circle(8, 32, 17)),
    Part("glow", "M30 13.5 39.5 15 39 19 32 18.5Z"),
)
_ARMADILLO = (
    Part("main", "M3 45C-1 20 13 7 32 7S65 20 61 45Z"),
    Part("trim", "M8 45C5 24 16 13 32 13S59 24 56 45H51C53 27 45 18 32 18S11 27 13 45Z"),
    _pair("seam", "M3 34H13M5 24 15 28M12 14 19 22M23 8 26 18"),
    Part("shade", "M13 45C11 27 19 18 32 18S53 27 51 45Z"),
    _pair("main", "M16 47H29V56L30 61H12L15 56Z"),
    _pair("trim", "M15 50H29V54H15Z"),
    Part("bone", "M28 47H36L37 56 32 58 27 56Z"),
    Part("trim", "M18 43H46L47 48H17Z"),
    _pair("main", "M6 38Q12 34 18 38L19 47H5Z"),
    _pair("bone", "M5 47H19L17 53 14 49 12 54 10 49 7 53Z"),
    _pair("bone", "M25 26Q19 21 21 14Q28 17 29 24Z"),
    Part("bone", "M32 21Q41 21 42 29L35 43H29L22 29Q23 21 32 21Z"),
    Part("main", "M27 22Q32 20 37 22L34 33H30Z"),
    _pair("glow", "M23.5 28 29 30.5 29 34 25.5 32.5Z"),
    Part("ink", circle(2.2, 32, 41.5)),
)
_CAIMAN = (
    Part("trim", "M22 9 15 7 18 14 11 15 17 20 10 24 20 27Z"),
    Part("main", "M26 39Q14 47 10 36L4 38Q8 56 27 48Z"),
    Part("trim", "M6 26 8.5 30 13 30 11 34.5 13 39 8.5 39 6 43 3.5 39-1 39 1 34.5-1 30 3.5 30Z"),
    *_LEGS,
    Part("shade", "M41 27 50 32 50 39 42 38Z"),
    Part("main", "M19 24H43L42 40H23Z"),
    Part("bone", "M28 25H39L38 39H29Z"),
    Part("seam", "M28.5 31H38.5M29 35H38"),
    *_YOKE,
    Part("shade", "M15 30 16 40 23 41 24 31Z"),
    Part("trim", "M14 32Q13 23 24 24L26 32Z"),
    Part("main", "M45 34H56V36H61V40H56V42H45Z"),
    Part("ink", "M34 15 58 13 56 24 34 22Z"),
    Part("main", "M22 20 36 20 58 23Q59 27 54 28L28 28Z"),
    Part("bone", "M39 21 42 17.5 44 21.5 48 18.5 50 22 54 19.5 55 23Z"),
    Part("bone", "M37 15 39 19 42 15 45 18.5 48 14 51 18 54 13.5 57 17.5 59 13Z"),
    Part("main", "M19 15Q19 6 27 6Q31 1 37 5L40 8 54 7Q58 3 61 7L62 13 37 16 32 22 22 23Z"),
    Part("glow", "M28 8.5 36 8 37 12 30 12.5Z"),
    Part("trim", circle(3, 25, 18)),
)
_HERON = (
    _pair("shade", "M30 41 26 41 22 50 24 60H27L26 51Z"),
    _pair("trim", "M18 62 24 58H27L30 62Z"),
    _pair("trim", circle(2.6, 24, 50)),
    _pair("main", "M26 24Q14 23 12 33L9 49 15 44 16 48 21 41 26 38Z"),
    _pair("seam", "M15 44 18 32"),
    Part("bone", "M29 27Q35 20 28 15L28 9 34 10Q42 18 36 27Z"),
    Part("main", "M23 25H41L39 35 36 41H28L25 35Z"),
    Part("trim", "M25 39H39L38 43 32 47 26 43Z"),
    Part("trim", "M33 3Q43-1 51 4L41 5Q48 6 50 12L35 9Z"),
    Part("trim", "M26 4 5 11 27 11Z"),
    Part("main", "M24 6Q27 0 33 1Q39 3 37 9L33 13 25 11Z"),
    Part("glow", "M25 5.5 32 4.5 32 8 26 9Z"),
    Part("ink", "M44 27 63 19 64 22.5 46 31Z"),
    Part("bone", "M19 37 47 24 50 31 34 37 33 41 29 39 21 43Z"),
    Part("glow", circle(2.4, 40, 31)),
)
_WARRIOR = (
    _pair("trim", "M27 20Q15 22 10 14Q17 11 22 13Q15 9 16 2Q24 3 28 10Z"),
    Part("trim", "M27 12Q24 3 32-2Q40 3 37 12Z"),
    _pair("seam", "M22 13 26 16"),
    *_LEGS,
    _pair("shade", "M18 28 11 36 13 42 19 40 23 33Z"),
    _CHEST,
    *_YOKE,
    _pair("main", "M14 31Q14 22 25 24L23 33Z"),
    Part("trim", "M24 25H40Q39 34 32 34T24 25Z"),
    Part("main", "M23 13Q23 8 32 8T41 13V23L36 28H28L23 23Z"),
    Part("bone", "M26 16H38V23L35 27H29L26 23Z"),
    Part("glow", "M25 15H39V19.5H25Z"),
    Part("seam", "M30 23.5H34"),
    Part("ink", "M5 13 2 15 5 18 2 21 5 24 3 27 6 30H12L15 27 13 24 15 21 12 18 14 15 11 13Z"),
    Part("bone", "M5 10Q8 7 11 10L12 31 11 33 12 46H8L8 33 6 31Z"),
    Part("main", circle(3.6, 11, 39)),
    Part("trim", "M45 46 44 56 48 53 51 58 54 53 58 56 57 46Z"),
    Part("main", circle(10, 51, 39)),
    Part("bone", "M45 43V39H48V35H57V43H51V40H54V38H51V43Z"),
)
_FIGURES = {
    "ocelot": _OCELOT,
    "hummingbird": _HUMMINGBIRD,
    "armadillo": _ARMADILLO,
    "caiman": _CAIMAN,
    "heron": _HERON,
    "warrior": _WARRIOR,
}
SILHOUETTES = tuple(_FIGURES)
USUAL = "warrior"


def usual_silhouette(suit: Suit | None) -> str:
    """Returns the figure that a suit's name mentions, or else the one that its figures suggest."""
    if not suit:
        return USUAL
    for name in SILHOUETTES:
        if name in suit.name.casefold():
            return name
    if suit.ma >= 8:
        return "hummingbird"
    if suit.frame >= 13:
        return "armadillo"
    if any(attack.range >= 12 for attack in suit.attacks):
        return "heron"
    return USUAL


def silhouette_of(suit: Suit | None) -> str:
    return suit.silhouette if suit and suit.silhouette in _FIGURES else usual_silhouette(suit)


def figure_art(silhouette: str, kit: Kit) -> str:
    """Returns a figure round the origin. An edge lifts it off any ground."""
    fills = {
        "main": kit.main,
        "shade": svg.mixed(kit.main, svg.INK, 0.45),
        "trim": kit.trim,
        "bone": svg.IVORY,
        "ink": svg.INK,
        "glow": svg.JADE,
        "seam": "none",
    }
    edge = []
    body = []
    for part in _FIGURES.get(silhouette, _WARRIOR):
        stroke = "none" if part.paint == "ink" else svg.INK
        edge.append(_both(part, svg.path(part.outline, kit.edge, kit.edge, 3.2)))
        body.append(_both(part, svg.path(part.outline, fills[part.paint], stroke, 0.95)))
    return f'<g transform="translate(-32 -32)">{"".join(edge + body)}</g>'


def _both(part: Part, drawn: str) -> str:
    return f'{drawn}<g transform="matrix(-1 0 0 1 64 0)">{drawn}</g>' if part.is_paired else drawn
