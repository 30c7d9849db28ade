"""The numbered court: on one page, or on several at the size of miniatures."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex
from sideline_ui.paper.flow import Flow
from sideline_ui.paper.handout import Handout, new_flow
from sideline_ui.paper.page import Page, Point
from sideline_ui.paper.typography import BLACK, GREY, QUIET, SMALL, WASH, Style

MINIATURE_MM = 28  # from side to side, which holds a 25 mm base
_ROOT_3 = math.sqrt(3)
_GLUING = "Print at actual size. Cut along the hexes, and lay equal numbers on each other."
_ARROW = ((0, 24), (17, 6), (9, 6), (9, -16), (-9, -16), (-9, 6), (-17, 6))  # across and up, in points
_KEY = "Side A starts on the shaded a hexes and scores in hoop A. Side B has b and B. The ball starts on the dot."


class _Bounds(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class _Tile(NamedTuple):
    """One page's piece of the court."""

    row: int
    column: int
    corner: Hex  # its top left, which may be off the court
    hexes: set[Hex]


def radius_of(across_mm: float) -> float:
    """Returns the radius in points of a hex that measures so much from side to side."""
    return across_mm / 25.4 * 72 / _ROOT_3


def _centre(spot: Hex) -> Point:
    """Returns a hex's centre, for a radius of 1."""
    return 1.5 * spot.column, _ROOT_3 * (spot.row + (0.5 if spot.column % 2 == 0 else 0))


@dataclass(frozen=True)
class CourtPage(Handout):
    court: Court

    @property
    def title(self) -> str:
        return self.court.name

    def pages(self, width: float, height: float) -> list[Page]:
        bounds = _bounds(self.court.hexes)
        if bounds.width > bounds.height:
            return super().pages(height, width)
        return super().pages(width, height)

    def fill(self, flow: Flow) -> None:
        words = flow.column(0, 0.88)
        self.head(words, self.court.name)
        words.paragraph(_KEY, QUIET)
        _compass(flow.page, flow.right - 26, flow.y + 20)
        flow.y = max(words.y, flow.y + 50) + 4
        bounds = _bounds(self.court.hexes)
        radius = min(flow.width / bounds.width, flow.room / bounds.height)
        x = flow.left + (flow.width - bounds.width * radius) / 2 - bounds.left * radius
        y = flow.y - bounds.top * radius
        _draw(flow.page, self.court, self.court.hexes, (x, y), radius)


class TiledCourt(CourtPage):
    """Each page holds whole hexes, and repeats a row and a column of its neighbours' for gluing."""

    def pages(self, width: float, height: float) -> list[Page]:
        radius = radius_of(MINIATURE_MM)
        rose = _rose(self.court)
        landscape = new_flow(height, width)
        portrait = new_flow(width, height)
        flow = min(landscape, portrait, key=lambda flow: len(self._tiles(flow, radius)))
        flow.y = flow.top
        for number, tile in enumerate(self._tiles(flow, radius)):
            if number:
                flow.need(flow.page.height)
            words = f"Row {tile.row + 1}, piece {tile.column + 1}. {_GLUING}"
            if tile.hexes & rose.keys():
                words += " The arrows are the scatter d6."
            flow.page.text(flow.left, flow.y - 2, words, SMALL)
            x = flow.left - (1.5 * tile.corner.column - 1) * radius
            y = flow.y + 14 - _ROOT_3 * (tile.corner.row - 0.5) * radius
            _draw(flow.page, self.court, tile.hexes, (x, y), radius)
            for spot in tile.hexes & rose.keys():
                across, down = _centre(spot)
                _petal(flow.page, x + across * radius, y + down * radius, rose[spot])
            flow.y += 1  # a flow does not leave a page while it is at the top
        flow.pages[0].text(flow.left, flow.top - 16, self.court.name, QUIET)
        self.add_headers_and_footers(flow.pages)
        return flow.pages

    def _tiles(self, flow: Flow, radius: float) -> list[_Tile]:
        hexes = self.court.hexes
        across = int((flow.width / radius - 0.5) / 1.5)
        down = int((flow.bottom - flow.top - 14) / (_ROOT_3 * radius) - 0.5)
        lefts = _tile_starts([spot.column for spot in hexes], across)
        tops = _tile_starts([spot.row for spot in hexes], down)
        tiles: list[_Tile] = []
        for row, top in enumerate(tops):
            for column, left in enumerate(lefts):
                area = {Hex(left + x, top + y) for x in range(across) for y in range(down)}
                on_court = area & hexes
                is_only_overlap = any(on_court <= tile.hexes for tile in tiles)
                if on_court and not is_only_overlap:
                    tiles.append(_Tile(row, column, Hex(left, top), on_court))
        return tiles


def _tile_starts(numbers: list[int], per_tile: int) -> range:
    """Returns the row or column at which each tile starts. Neighbours overlap by one."""
    first = min(numbers)
    return range(first, max(max(numbers), first + 1), per_tile - 1)


def _bounds(hexes: Iterable[Hex]) -> _Bounds:
    """Returns the box around these hexes, for a radius of 1."""
    xs, ys = zip(*map(_centre, hexes), strict=True)
    return _Bounds(min(xs) - 1, min(ys) - _ROOT_3 / 2, max(xs) - min(xs) + 2, max(ys) - min(ys) + _ROOT_3)


def corners_of(x: float, y: float, radius: float) -> list[Point]:
    """Returns the corners clockwise from the top left and back to it, so that side n faces direction n."""
    angles = [turn * math.pi / 3 for turn in range(4, 11)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _draw(page: Page, court: Court, hexes: Iterable[Hex], origin: Point, radius: float) -> None:
    walls = []
    number_style = Style(round(min(9, radius * 0.36), 1), colour=GREY)
    for spot in sorted(hexes):
        across, down = _centre(spot)
        x = origin[0] + across * radius
        y = origin[1] + down * radius
        corners = corners_of(x, y, radius)
        zone_mark = "".join(mark for mark, zone in zip("ab", court.zones, strict=True) if spot in zone)
        hoop_mark = "".join(mark for mark, hoop in zip("AB", court.hoops, strict=True) if spot == hoop)
        page.polygon(corners[:6], WASH if zone_mark else None, GREY, 0.4)
        page.text(x, y - radius * 0.8, str(spot), number_style, "centre")
        page.text(x, y + radius * 0.68 - number_style.size, zone_mark, number_style, "centre")
        if hoop_mark:
            page.circle(x, y + radius * 0.22, radius * 0.48, weight=radius * 0.1)
            page.text(x, y - radius * 0.06, hoop_mark, Style(round(radius * 0.44, 1), bold=True), "centre")
        if spot == court.centre:
            page.circle(x, y + radius * 0.1, radius * 0.18, BLACK)
        for direction in DIRECTIONS:
            if spot.step(direction) not in court.hexes:
                walls.append((corners[direction - 1], corners[direction]))
    for start, end in walls:  # last, so that no hex is drawn over them
        page.line(*start, *end, BLACK, min(3, radius * 0.1))


def _rose(court: Court) -> dict[Hex, int]:
    """Returns the d6's face for the six hexes round the centre, or the nearest that are clear of walls and hoops.

    The rose is on the court because the margins are cut away.
    """
    clear = court.hexes - set(court.hoops)

    def unfitness(middle: Hex) -> tuple[int, float, Hex]:
        blocked = sum(middle.step(direction) not in clear for direction in DIRECTIONS)
        return blocked, math.dist(_centre(middle), _centre(court.centre)), middle

    middle = min(court.hexes, key=unfitness)
    return {middle.step(direction): direction for direction in DIRECTIONS}


def _petal(page: Page, x: float, y: float, direction: int) -> None:
    """Draws an arrow that points away from the rose's middle, with its face of the d6."""
    angle = (direction - 1) * math.pi / 3
    sine = math.sin(angle)
    cosine = math.cos(angle)
    y += 2  # clear of the hex's number
    page.polygon([(x + right * cosine + up * sine, y + right * sine - up * cosine) for right, up in _ARROW], WASH, GREY)
    page.text(x, y - 9, str(direction), Style(14, bold=True), "centre")


def _compass(page: Page, x: float, y: float) -> None:
    for direction in DIRECTIONS:
        angle = (direction - 1) * math.pi / 3
        across = math.sin(angle)
        down = -math.cos(angle)
        page.line(x, y, x + 14 * across, y + 14 * down, GREY)
        page.text(x + 21 * across, y + 21 * down - 5, str(direction), Style(8, bold=True), "centre")
