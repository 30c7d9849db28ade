"""The numbered court: on one page, or on several at the size of miniatures."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex
from sideline_ui.paper.flow import Flow
from sideline_ui.paper.handout import Handout, new_flow
from sideline_ui.paper.page import Page, Point
from sideline_ui.paper.typography import BLACK, GREY, QUIET, SMALL, WASH, Style

MINIATURE_MM = 28  # from side to side, which holds a 25 mm base
_ROOT_3 = math.sqrt(3)
_GLUING = "Print at actual size. Cut along the hexes, and lay equal numbers on each other."
_KEY = "Side A starts on the shaded a hexes and scores in hoop A. Side B has b and B. The ball starts on the dot."


def _centre(spot: Hex) -> Point:
    """For a radius of 1."""
    return 1.5 * spot.column, _ROOT_3 * (spot.row + (0.5 if spot.column % 2 == 0 else 0))


@dataclass(frozen=True)
class CourtPage(Handout):
    court: Court

    @property
    def title(self) -> str:
        return self.court.name

    def pages(self, width: float, height: float) -> list[Page]:
        across, down = _extent(self.court.hexes)[2:]
        return super().pages(*((height, width) if across > down else (width, height)))

    def fill(self, flow: Flow) -> None:
        words = flow.column(0, 0.88)
        self.head(words, self.court.name)
        words.paragraph(_KEY, QUIET)
        _compass(flow.page, flow.right - 26, flow.y + 20)
        flow.y = max(words.y, flow.y + 50) + 4
        left, top, across, down = _extent(self.court.hexes)
        radius = min(flow.width / across, flow.room / down)
        origin = (flow.left + (flow.width - across * radius) / 2 - left * radius, flow.y - top * radius)
        _draw(flow.page, self.court, self.court.hexes, origin, radius)


class TiledCourt(CourtPage):
    """Each page holds whole hexes, and repeats a row and a column of its neighbours' for gluing."""

    def pages(self, width: float, height: float) -> list[Page]:
        radius, hexes = MINIATURE_MM / 25.4 * 72 / _ROOT_3, self.court.hexes
        size, tiles = min(
            ((each, self._tiles(each, radius)) for each in ((height, width), (width, height))),
            key=lambda each: len(each[1]),
        )
        flow = new_flow(*size)
        flow.y = flow.top
        for number, ((down, across), (first, own)) in enumerate(tiles.items()):
            if number:
                flow.need(flow.page.height)
            how = f"Row {down + 1}, piece {across + 1}. {_GLUING}"
            flow.page.text(flow.left, flow.y - 2, how, SMALL)
            origin = (flow.left - (1.5 * first.column - 1) * radius, flow.y + 14 - _ROOT_3 * (first.row - 0.5) * radius)
            _draw(flow.page, self.court, own & hexes, origin, radius)
            flow.y += 1
        flow.pages[0].text(flow.left, flow.top - 16, self.court.name, QUIET)
        self.sign(flow.pages)
        return flow.pages

    def _tiles(self, size: Point, radius: float) -> dict[tuple[int, int], tuple[Hex, set[Hex]]]:
        flow, hexes, found = new_flow(*size), self.court.hexes, {}
        columns = int((flow.width / radius - 0.5) / 1.5)
        rows = int((flow.bottom - flow.top - 14) / (_ROOT_3 * radius) - 0.5)
        lefts, tops = ([getattr(spot, way) for spot in hexes] for way in ("column", "row"))
        for down, top in enumerate(range(min(tops), max(max(tops), min(tops) + 1), rows - 1)):
            for across, left in enumerate(range(min(lefts), max(max(lefts), min(lefts) + 1), columns - 1)):
                area = {Hex(left + x, top + y) for x in range(columns) for y in range(rows)}
                if area & hexes:
                    found[down, across] = (Hex(left, top), area)
        return found


def _extent(hexes: Iterable[Hex]) -> tuple[float, float, float, float]:
    xs, ys = zip(*map(_centre, hexes), strict=True)
    return min(xs) - 1, min(ys) - _ROOT_3 / 2, max(xs) - min(xs) + 2, max(ys) - min(ys) + _ROOT_3


def _draw(page: Page, court: Court, hexes: Iterable[Hex], origin: Point, radius: float) -> None:
    walls, number = [], Style(round(min(9, radius * 0.36), 1), colour=GREY)
    for spot in sorted(hexes):
        x, y = (start + each * radius for start, each in zip(origin, _centre(spot), strict=True))
        # From the top left, clockwise, so that the side after each corner faces the direction of that number.
        corners = [
            (x + radius * math.cos(turn * math.pi / 3), y + radius * math.sin(turn * math.pi / 3))
            for turn in range(4, 11)
        ]
        zone = "".join(mark for mark, own in zip("ab", court.zones, strict=True) if spot in own)
        page.polygon(corners[:6], WASH if zone else None, GREY, 0.4)
        page.text(x, y - radius * 0.8, str(spot), number, "centre")
        page.text(x, y + radius * 0.68 - number.size, zone, number, "centre")
        if hoop := "".join(mark for mark, own in zip("AB", court.hoops, strict=True) if spot == own):
            page.circle(x, y + radius * 0.22, radius * 0.48, weight=radius * 0.1)
            page.text(x, y - radius * 0.06, hoop, Style(round(radius * 0.44, 1), bold=True), "centre")
        if spot == court.centre:
            page.circle(x, y + radius * 0.1, radius * 0.18, BLACK)
        walls += [(*corners[way - 1], *corners[way]) for way in DIRECTIONS if spot.step(way) not in court.hexes]
    for x, y, to_x, to_y in walls:
        page.line(x, y, to_x, to_y, BLACK, min(3, radius * 0.1))


def _compass(page: Page, x: float, y: float) -> None:
    for way in DIRECTIONS:
        across, down = math.sin((way - 1) * math.pi / 3), -math.cos((way - 1) * math.pi / 3)
        page.line(x, y, x + 14 * across, y + 14 * down, GREY)
        page.text(x + 21 * across, y + 21 * down - 5, str(way), Style(8, bold=True), "centre")
