"""One box of a scoresheet, drawn in the same way on paper and on the screen."""

from math import cos, sin, tau
from typing import NamedTuple

from sideline.rules.baseball.plays import HOME
from sideline.rules.baseball.scoresheet import Box
from sideline_ui.paper.page import Align, Page, Point
from sideline_ui.paper.typography import BLACK, GREY, RULE, WHITE, Style, fitted


class Inks(NamedTuple):
    ink: str = BLACK
    quiet: str = GREY
    grid: str = BLACK
    diamond: str = RULE
    run: str = "#d6d6d6"
    paper: str = WHITE


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height


def draw_frame(page: Page, area: Area, inks: Inks, fill: str | None = None) -> None:
    corners = [(area.left, area.top), (area.right, area.top), (area.right, area.bottom), (area.left, area.bottom)]
    page.polygon(corners, fill, inks.grid)


def draw_box(page: Page, area: Area, box: Box | None, inks: Inks) -> None:
    """Draws a turn at bat, or with None a diamond to fill in."""
    size = min(area.width, area.height)
    reach = size * 0.4
    x = area.left + area.width / 2
    y = area.top + area.height / 2
    bases = [(x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y), (x, y + reach)]
    draw_frame(page, area, inks)
    page.polygon(bases[:HOME], inks.run if box and box.reached == HOME else None, inks.diamond)
    if box is None:
        return
    for base in range(box.reached):
        page.line(*bases[base], *bases[base + 1], inks.ink, 1.3)
    if box.out_at:
        _cut_off(page, bases[box.out_at - 1], bases[box.out_at], inks)
    room = 1.6 * reach if box.reached else area.width - 4
    style = fitted(box.mark, Style(_half_points(size * 0.26), True, inks.ink), room, 4.5)
    page.text(x, y - style.size * 0.64, box.mark, style, "centre")
    signs = Style(_half_points(size * 0.17), colour=inks.ink)
    page.text(x, y - size * 0.31, box.signs, fitted(box.signs, signs, reach, 3), "centre")
    for dot in range(box.batted_in):
        centre = (x + (dot - (box.batted_in - 1) / 2) * size * 0.085, y + size * 0.19)
        page.polygon(_ring(centre, size * 0.028), inks.ink, inks.ink)
    _write_notes(page, area, box, inks)
    if box.out:
        radius = size * 0.125
        centre = (area.right - radius - 1.2, area.bottom - radius - 1.2)
        number = Style(_half_points(size * 0.19), colour=inks.ink)
        page.polygon(_ring(centre, radius), inks.paper, inks.ink)
        page.text(centre[0], centre[1] - number.size * 0.64, str(box.out), number, "centre")
    if box.is_new_hitter:
        page.line(area.left + 1, area.top, area.left + 1, area.bottom, inks.ink, 2)
    if box.is_new_pitcher:
        page.line(area.left, area.top, area.right, area.top, inks.ink, 2)


def _write_notes(page: Page, area: Area, box: Box, inks: Inks) -> None:
    """Writes how each base was gained or lost, in the corner beside the way to it."""
    plain = Style(_half_points(min(area.width, area.height) * 0.18), colour=inks.quiet)
    for base, note in box.notes:
        is_two_lines = " " in note and base != HOME
        for number, words in enumerate(note.split() if is_two_lines else [note]):
            style = fitted(words, plain, area.width * 0.42, 3.5)
            align: Align = "right" if base == 2 else "left"
            x = area.right - 1.2 if base == 2 else area.left + 2.2
            top = area.bottom - style.size * 1.3 if base == HOME else area.top + 0.5 + number * plain.size * 0.9
            page.text(x, top, words, style, align)


def _cut_off(page: Page, start: Point, end: Point, inks: Inks) -> None:
    """Draws half of the way to a base, and a bar across it."""
    across = (end[0] - start[0]) / 2
    down = (end[1] - start[1]) / 2
    x = start[0] + across
    y = start[1] + down
    page.line(*start, x, y, inks.ink, 1.3)
    page.line(x - down / 4, y + across / 4, x + down / 4, y - across / 4, inks.ink, 1.1)


def _ring(centre: Point, radius: float) -> list[Point]:
    x, y = centre
    return [(x + radius * cos(step * tau / 20), y + radius * sin(step * tau / 20)) for step in range(20)]


def _half_points(size: float) -> float:
    """Rounds a type size, since a font is made and kept for each."""
    return round(size * 2) / 2
