"""The court itself: its paving, its carved walls and the rose of the d6's directions."""

import math
from dataclasses import dataclass
from functools import lru_cache

from sideline.rules.tlachtli.art import svg
from sideline.rules.tlachtli.art.geometry import HEIGHT, RADIUS, Box, Point, border_of, centre_of, corners_of
from sideline.rules.tlachtli.art.kits import Kit
from sideline.rules.tlachtli.art.svg import mixed, path
from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex

LAYERS = ("walls", "paving", "trim")  # from the bottom up
NUMBER_SIZE = 9
NUMBER_WIDTH = 20
NUMBER_RISE = 10  # above a hex's centre
# Walls are built of blocks on a square grid, so that they run straight behind the hexes' zigzag.
Block = tuple[int, int]
_BLOCK_WIDTH = 0.75 * RADIUS
_BLOCK_HEIGHT = HEIGHT / 2
_COURSES = 8  # the floor's bed, the frieze, and the terraces behind it
_FRET = "m0.8 15v-5.2h3v-7.5h9.9v9.4h-6.4v-5.9h3.4v1.4h-2v3.1h3.6v-6.6h-7.1v7.5h-3v3.8z"
_ROSE_RADIUS = 31


@dataclass(frozen=True)
class Stone:
    """The colours of a court."""

    paving: str
    joint: str
    number: str
    wall: str
    carving: str
    frieze: str
    terrace: str
    shine: float  # how much white the lit edge of a slab takes


DAY = Stone("#eadcbb", "#bfa97a", "#65552f", "#6b5b45", "#f0d9a4", "#8f3a24", "#b3a17e", 0.4)
NIGHT = Stone("#41423c", "#23251f", "#c2bda6", "#191b1a", "#c9a55c", "#4f241a", "#3a3f38", 0.08)


@lru_cache(maxsize=4)
def _courses(court: Court) -> tuple[frozenset[Block], ...]:
    """Returns the blocks under the floor, and then each course of wall round them."""
    under = set()
    for spot in court.hexes:
        row = 2 * spot.row
        if spot.column % 2 == 0:  # these columns lie half a hex lower
            row += 1
        under |= {(2 * spot.column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0)}
    under |= {(x + 1, y) for x, y in under if (x + 2, y) in under}
    columns = range(min(x for x, _ in under) - 1, max(x for x, _ in under) + 2)
    rows = range(min(y for _, y in under) - 1, max(y for _, y in under) + 2)
    courses = [frozenset(under)]
    while len(courses) < _COURSES:
        around = {(x + across, y + down) for x, y in courses[-1] for across in (-1, 0, 1) for down in (-1, 0, 1)}
        courses.append(frozenset((x, y) for x, y in around - under if x in columns and y in rows))
        under |= around
    return tuple(courses)


def _box_of(block: Block) -> Box:
    return Box((block[0] - 0.5) * _BLOCK_WIDTH, block[1] * _BLOCK_HEIGHT, _BLOCK_WIDTH, _BLOCK_HEIGHT)


@lru_cache(maxsize=4)
def _walled(court: Court) -> Box:
    frieze = [_box_of(block) for block in _courses(court)[1]]
    left = min(box.left for box in frieze)
    top = min(box.top for box in frieze)
    right = max(box.left for box in frieze) + _BLOCK_WIDTH
    bottom = max(box.top for box in frieze) + _BLOCK_HEIGHT
    return Box(left, top, right - left, bottom - top)


def _rose_centre(court: Court) -> Point:
    """Returns a spot in the notch below a court that has wings, and beside any other."""
    walled = _walled(court)
    column = court.centre.column
    lowest = max(centre_of(spot).y for spot in court.hexes if abs(spot.column - column) <= 2)
    below = Point(centre_of(court.centre).x, lowest + HEIGHT + _ROSE_RADIUS + 7)
    if walled.grown(-_ROSE_RADIUS).holds(below):
        return below
    return Point(walled.left + walled.width + _ROSE_RADIUS + 5, walled.top + walled.height - _ROSE_RADIUS - 1)


@lru_cache(maxsize=4)
def bounds_of(court: Court) -> Box:
    walled = _walled(court)
    width = max(walled.width, _rose_centre(court).x + _ROSE_RADIUS - walled.left)
    return walled._replace(width=width).grown(1)


def hexes_in(court: Court, area: Box) -> list[Hex]:
    """Returns the hexes that show in an area."""
    reach = area.grown(RADIUS + 4)
    return sorted(spot for spot in court.hexes if reach.holds(centre_of(spot)))


def court_art(court: Court, kits: tuple[Kit, Kit], stone: Stone, area: Box) -> str:
    """Returns as much of the bare court as shows in an area."""
    return "".join(layer_art(layer, court, kits, stone, area) for layer in LAYERS)


def layer_art(layer: str, court: Court, kits: tuple[Kit, Kit], stone: Stone, area: Box) -> str:
    """Returns one of the `LAYERS`, for whoever draws the court a little at a time."""
    if layer == "walls":
        return _walls(court, stone, area)
    spots = hexes_in(court, area)
    if layer == "paving":
        return _paving(court, spots, kits, stone)
    border = [svg.line(edge) for edge in border_of(spots, court.hexes)]
    return "".join(
        (
            svg.placed(svg.strokes(border, mixed(stone.paving, "#000000", 0.2), 2.6), Point(0.7, 1.4)),
            svg.strokes(border, mixed(stone.wall, "#000000", 0.4), 2.2),
            svg.placed(_marker(stone), centre_of(court.centre)),
            svg.placed(rose_art(stone), _rose_centre(court)),
        )
    )


def _walls(court: Court, stone: Stone, area: Box) -> str:
    reach = area.grown(RADIUS)
    shown = []
    for course in _courses(court):
        shown.append([block for block in sorted(course) if reach.holds(Point(*_box_of(block)[:2]))])
    bed, frieze, *terraces = shown
    parts = []
    for step, terrace in enumerate(terraces):
        colour = mixed(stone.terrace, stone.wall, 0.55 - 0.11 * step)
        parts.append(_blocks(terrace, colour))
    parts += [svg.strokes(_mortar(terrace), stone.wall, 0.5) for terrace in terraces]
    parts += [svg.placed(_sun_mask(stone), centre) for centre in _panels(court) if reach.holds(centre)]
    parts.append(_blocks(bed, stone.wall))
    parts.append(_blocks(frieze, mixed(stone.wall, "#000000", 0.4), beyond=1))
    parts.append(_blocks(frieze, stone.frieze))
    corners = [f"M{box.left:.2f} {box.top:.2f}" for box in map(_box_of, frieze)]
    frets = "".join(f'<path d="{corner}{_FRET}"/>' for corner in corners)
    parts.append(f'<g transform="translate(0.6 0.7)" fill="{mixed(stone.frieze, "#000000", 0.5)}">{frets}</g>')
    parts.append(f'<g fill="{stone.carving}">{frets}</g>')
    return "".join(parts)


@lru_cache(maxsize=4)
def _panels(court: Court) -> list[Point]:
    """Returns where the terraces have room for a carved panel, three blocks square."""
    courses = _courses(court)
    terraces = frozenset().union(*courses[2:])
    rose = _rose_centre(court)
    centres = []
    for x, y in sorted(courses[4]):
        has_room = all((x + across, y + down) in terraces for across in (-2, 0, 2) for down in (-2, 0, 1))
        is_on_a_long_side = (x - 1, y) in courses[4] and (x + 1, y) in courses[4]
        centre = Point(x * _BLOCK_WIDTH, (y + 0.5) * _BLOCK_HEIGHT)
        if (x - 2 * court.centre.column) % 6 == 0 and has_room and is_on_a_long_side and math.dist(centre, rose) > 60:
            centres.append(centre)
    return centres


def _sun_mask(stone: Stone) -> str:
    """Returns the sun god's face in low relief, with its headband, ear spools and fangs."""
    cut = mixed(stone.wall, "#000000", 0.25)
    face = mixed(stone.terrace, stone.carving, 0.25)
    raised = (
        "M-14-12-18-19-10-16-8-21-3-16 0-21 3-16 8-21 10-16 18-19 14-12Z",
        "M-13-12H13V9Q13 18 0 18T-13 9Z",
        "M-15-13H15V-8H-15Z",
        svg.circle(4.5, -16.5, 2) + svg.circle(4.5, 16.5, 2),
    )
    sunk = "M-10-4H-3V1H-10ZM3-4H10V1H3ZM-8 8H8V14H-8Z" + svg.circle(1.5, -16.5, 2) + svg.circle(1.5, 16.5, 2)
    return (
        path("M-25-24H25V23H-25Z", mixed(stone.terrace, stone.wall, 0.6), cut, 1)
        + "".join(path(outline, face, cut, 0.9) for outline in raised)
        + path(sunk, cut)
        + path("M-6 8-4.5 12.5-3 8ZM6 8 4.5 12.5 3 8ZM-2 8H2V10.5H-2Z", face)
        + path("M-1.5-3-3 5H3L1.5-3", stroke=cut, width=0.8)
    )


def _blocks(blocks: list[Block], colour: str, beyond: float = 0.4) -> str:
    """Returns each run of blocks down a column as one rectangle. They overlap, so that no seam shows."""
    runs: list[Box] = []
    for index, (x, y) in enumerate(blocks):
        if index and blocks[index - 1] == (x, y - 1):
            runs[-1] = runs[-1]._replace(height=runs[-1].height + _BLOCK_HEIGHT)
        else:
            runs.append(_box_of((x, y)))
    return "".join(path(svg.rectangle(run.grown(beyond)), colour) for run in runs)


def _mortar(blocks: list[Block]) -> list[str]:
    lines = []
    for x, y in blocks:
        box = _box_of((x, y))
        lines.append(f"M{box.left:.2f} {box.top:.2f}h{_BLOCK_WIDTH}")
        if (x + y) % 2:
            lines.append(f"M{box.left:.2f} {box.top:.2f}v{_BLOCK_HEIGHT:.2f}")
    return lines


def _paving(court: Court, spots: list[Hex], kits: tuple[Kit, Kit], stone: Stone) -> str:
    slabs = []
    for spot in spots:
        grain = (spot.column * 7919 + spot.row * 104729) ** 2 // 13 % 47  # uneven, but the same every time
        colour = mixed(stone.paving, stone.joint, grain % 4 * 0.06)
        for zone, kit in zip(court.zones, kits, strict=True):
            if spot in zone:
                colour = mixed(colour, kit.main, 0.14)
        corners = corners_of(spot)
        slabs.append(path(svg.polygon(corners), colour, stone.joint, 0.9))
        x, y = centre_of(spot)
        shine = f"M{x - 18.3:.1f} {y:.1f}l9.1-15.9h18.4"
        slabs.append(path(shine, stroke=mixed(colour, "#ffffff", stone.shine), width=0.9))
        if grain < 4:
            crack = ("l3-5-2-3 4-4", "l-2-4 3-3-1-4m1 4 4 0")[grain % 2]
            slabs.append(path(f"M{x + grain * 4 - 7:.1f} {y + 17:.1f}{crack}", stroke=stone.joint, width=0.6))
    return "".join(slabs)


def _marker(stone: Stone) -> str:
    """Returns the carved disc on the ball's spot."""
    carved = svg.circle(9) + svg.star(4, 9, 3.5)
    return svg.placed(path(carved, stroke=mixed(stone.joint, stone.number, 0.4), width=1), Point(0, 4))


def rose_art(stone: Stone) -> str:
    """Returns a sun stone that numbers the directions in which a ball scatters."""
    parts = [
        path(svg.circle(_ROSE_RADIUS), stone.frieze, stone.wall, 1.5),
        path(svg.circle(_ROSE_RADIUS - 3), stone.paving, stone.carving, 1),
        path(svg.star(6, 14, 5.5), stone.number),
        path(svg.circle(2.5), stone.paving),
    ]
    parts += [svg.text(str(way), svg.on_circle(20.5, (way - 1) / 6), 11, stone.number) for way in DIRECTIONS]
    return "".join(parts)


def numbers_art(court: Court, stone: Stone) -> str:
    parts = []
    for spot in sorted(court.hexes):
        x, y = centre_of(spot)
        parts.append(svg.text(str(spot), Point(x, y - NUMBER_RISE), NUMBER_SIZE, stone.number, bold=False))
    return "".join(parts)
