"""The stone and all that is chalked on it, kept as one picture behind the suits."""

import copy
import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPolygonF

from sideline.rules.colours import readable_on
from sideline.rules.tlachtli.art import geometry, stone
from sideline.rules.tlachtli.art.geometry import Box
from sideline.rules.tlachtli.art.kits import Kit
from sideline.rules.tlachtli.art.rows import Trail
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.wording import percent
from sideline_ui import theme
from sideline_ui.sports.tlachtli.court.raster import Draw, Raster, density_of, drawing_of, faded, pen, write

CORNERS = QPolygonF([QPointF(*corner) for corner in geometry.CORNERS])
_READABLE = 0.6  # the density below which a hex's number would be a smudge
_SPARE = 0.15  # of the view, drawn beyond each edge so that a short pan draws nothing new
_FEW_HEXES = 600  # a court up to this size is read whole
_FEW_PIXELS = 1_200_000  # a court up to this size is drawn whole, and stays sharp as it is panned
_WHOLE_PIXELS = 1000  # across the picture of the whole court


class Chalk(NamedTuple):
    """The marks on the floor."""

    lit: frozenset[Hex] = frozenset()
    heat: Mapping[Hex, Fraction] = {}
    threats: frozenset[Hex] = frozenset()
    covered: frozenset[Hex] = frozenset()  # by a suit or a ring, round which a number would only peep
    trails: tuple[tuple[Trail, str], ...] = ()  # each with its colour


def centre_of(spot: Hex) -> QPointF:
    return QPointF(*geometry.centre_of(spot))


def outline_of(spots: Iterable[Hex]) -> QPainterPath:
    path = QPainterPath()
    for spot in spots:
        path.addPolygon(CORNERS.translated(centre_of(spot)))
        path.closeSubpath()
    return path


def board_font(size: float, *, bold: bool = False) -> QFont:
    """Returns a font that keeps its proportions at any zoom. `size` is in the scene's units."""
    font = theme.font(bold=bold)
    font.setPixelSize(round(size))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def _number_font() -> QFont:
    """Returns the font for hex numbers, narrowed if the system's digits are too wide for a hex."""
    font = board_font(stone.NUMBER_SIZE)
    font.setStretch(min(100, round(100 * stone.NUMBER_WIDTH / QFontMetricsF(font).horizontalAdvance("0000"))))
    return font


def arrow(points: list[QPointF], short_by: float) -> tuple[QPainterPath, QPolygonF]:
    """Returns a line that stops short of its last point, and its head."""
    last = QLineF(points[-2], points[-1])
    along = (last.p2() - last.p1()) / last.length()
    across = QPointF(-along.y(), along.x())
    tip = last.p2() - along * short_by
    neck = tip - along * 8
    line = QPainterPath()
    line.addPolygon(QPolygonF([*points[:-1], neck]))
    return line, QPolygonF([tip, neck + across * 4.5, neck - across * 4.5])


class _Design(NamedTuple):
    court: Court
    kits: tuple[Kit, Kit]
    look: stone.Stone
    box: Box


@lru_cache(maxsize=2 * len(stone.LAYERS))
def _carving(layer: str, design: _Design) -> Draw:
    return drawing_of(stone.layer_art(layer, *design), design.box)


@lru_cache(maxsize=4)
def _bare_stone(design: _Design, box: Box, density: float, ground: str) -> tuple[Raster, Iterator[None]]:
    """Returns a picture, and whatever steps are left of drawing it.

    Free play, a match and its replay each have a floor, and often show the same picture.
    """
    bare = Raster(QRectF(*box), density, ground)
    return bare, _carve_in_steps(bare, design)


def _carve_in_steps(bare: Raster, design: _Design) -> Iterator[None]:
    for layer in stone.LAYERS:
        carving = _carving(layer, design)
        yield
        bare.add(carving)
        yield


class _Picture:
    """The bare stone is slow to draw, so it is kept apart from its chalked copy."""

    def __init__(self, bare: Raster, *, has_numbers: bool) -> None:
        self.bare = bare
        self.has_numbers = has_numbers
        self.chalked = bare
        self.chalk: Chalk | None = None


class Floor:
    def __init__(self, court: Court, kits: tuple[Kit, Kit]) -> None:
        self._court = court
        self._kits = kits
        self._colours = theme.colours()
        self.stone = stone.NIGHT if self._colours == theme.DARK else stone.DAY
        self.bounds = QRectF(*stone.bounds_of(court))
        self.chalk = Chalk()
        self._carved = QRectF()
        self._near: _Picture | None = None  # what is in view
        self._whole: _Picture | None = None  # stands in while a zoom or a pan uncovers more than that

    def draw(self, painter: QPainter, *, is_moving: bool) -> None:
        device = painter.device()
        in_view = painter.worldTransform().inverted()[0].mapRect(QRectF(0, 0, device.width(), device.height()))
        needed = in_view.intersected(self.bounds)
        if needed.isEmpty():
            return
        picture = self._near
        covers = picture is not None and picture.bare.area.adjusted(-0.1, -0.1, 0.1, 0.1).contains(needed)
        if is_moving and not covers:
            picture = self._whole_court()
        elif not picture or not covers or not (is_moving or picture.bare.is_sharp_for(painter)):
            area = self._area_to_carve(needed, painter.worldTransform().m11())
            picture = self._carve(area, density_of(painter))
            self._near = picture
            if area == self.bounds:
                self._whole = picture
        if picture.chalk != self.chalk:
            picture.chalk = self.chalk
            picture.chalked = copy.copy(picture.bare)
            picture.chalked.image = picture.bare.image.copy()
            picture.chalked.add(partial(self._draw_chalk, picture))
        picture.chalked.draw(painter)

    def prepare(self, in_view: QRectF, scale: float, pixel_ratio: float) -> Iterator[None]:
        """Carves the stone that `draw` will want, and yields after each short step."""
        area = self._area_to_carve(in_view.intersected(self.bounds), scale)
        _, steps = self._stone_in(area, scale * pixel_ratio)
        for _ in steps:  # `yield from` would close them if the preparing were given up
            yield

    def _area_to_carve(self, needed: QRectF, scale: float) -> QRectF:
        if self.bounds.width() * self.bounds.height() * scale**2 <= _FEW_PIXELS:
            return self.bounds
        spare = _SPARE * max(needed.width(), needed.height())
        return needed.adjusted(-spare, -spare, spare, spare).intersected(self.bounds)

    def _whole_court(self) -> _Picture:
        if not self._whole:
            density = _WHOLE_PIXELS / max(self.bounds.width(), self.bounds.height())
            self._whole = self._carve(self.bounds, density)
        return self._whole

    def _carve(self, area: QRectF, density: float) -> _Picture:
        bare, steps = self._stone_in(area, density)
        for _ in steps:
            pass
        return _Picture(bare, has_numbers=density >= _READABLE)

    def _stone_in(self, area: QRectF, density: float) -> tuple[Raster, Iterator[None]]:
        """Writing and reading the SVG takes longer than drawing it, so it is kept while it covers what is wanted."""
        if not self._carved.contains(area):
            self._carved = self.bounds if len(self._court.hexes) <= _FEW_HEXES else area
        design = _Design(self._court, self._kits, self.stone, _box_of(self._carved))
        return _bare_stone(design, _box_of(area), density, self._colours.card)

    def _draw_chalk(self, picture: _Picture, painter: QPainter) -> None:
        chalk = self.chalk
        colours = self._colours
        _wash(painter, chalk.lit, faded(colours.lit, 0.45), colours.good)
        self._draw_threats(painter)
        painter.setPen(Qt.PenStyle.NoPen)
        for spot, chance in chalk.heat.items():
            painter.setBrush(faded(colours.nagging_bar, min(0.95, 0.25 + 1.4 * math.sqrt(chance))))
            painter.drawPolygon(CORNERS.translated(centre_of(spot)))
        for trail, colour in chalk.trails:
            self._draw_trail(painter, trail, colour)
        if picture.has_numbers:
            painter.setFont(_number_font())
            for spot in set(stone.hexes_in(self._court, _box_of(picture.bare.area))) - chalk.covered:
                ink = colours.ink if spot in chalk.lit else self.stone.number
                painter.setPen(QColor(self._ink_on_heat(spot) if spot in chalk.heat else ink))
                write(painter, str(spot), centre_of(spot) - QPointF(0, stone.NUMBER_RISE))
        painter.setFont(board_font(11, bold=True))
        for spot, chance in chalk.heat.items():
            painter.setPen(QColor(self._ink_on_heat(spot)))
            write(painter, percent(chance), centre_of(spot) + QPointF(0, 3))

    def _ink_on_heat(self, spot: Hex) -> str:
        return self._colours.ink if self.chalk.heat[spot] < 0.05 else "#1b1b1b"

    def _draw_threats(self, painter: QPainter) -> None:
        """Hatches the hexes, below their numbers, so that they show on lit ones and without colour."""
        colour = self._colours.serious
        _wash(painter, self.chalk.threats, faded(self._colours.serious_bar, 0.1), colour)
        painter.setPen(pen(faded(colour, 0.5), 1.2))
        strokes = (QLineF(-14, 5, -6, -3), QLineF(-10, 12, 5, -3), QLineF(-1, 14, 15, -2))
        for spot in self.chalk.threats:
            painter.drawLines([stroke.translated(centre_of(spot)) for stroke in strokes])

    def _draw_trail(self, painter: QPainter, trail: Trail, colour: str) -> None:
        hexes = (trail.hexes[0], trail.hexes[-1]) if trail.kind == "fire" else trail.hexes
        points = [centre_of(spot) for index, spot in enumerate(hexes) if not index or spot != hexes[index - 1]]
        if len(points) < 2:
            return
        ink = QColor(readable_on(self.stone.paving, colour))
        line, head = arrow(points, 17 if trail.kind != "ball" else 11)
        styles = {"move": Qt.PenStyle.SolidLine, "ball": Qt.PenStyle.DotLine, "fire": Qt.PenStyle.DashLine}
        painter.setOpacity(0.75)
        painter.strokePath(line, pen(ink, 1.6 if trail.kind == "fire" else 3, styles[trail.kind]))
        painter.setPen(pen(ink, 1))
        painter.setBrush(ink)
        painter.drawPolygon(head)
        painter.drawEllipse(points[0], 3, 3)
        painter.setOpacity(1)


def _wash(painter: QPainter, region: frozenset[Hex], fill: QColor, edge: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    for spot in region:
        painter.drawPolygon(CORNERS.translated(centre_of(spot)))
    painter.setPen(pen(edge, 1.3))
    painter.drawLines([QLineF(*start, *end) for start, end in geometry.border_of(region, region)])


def _box_of(area: QRectF) -> Box:
    return Box(area.left(), area.top(), area.width(), area.height())
