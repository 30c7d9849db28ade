"""A page as a list of marks, so that the preview, the PDF and the printer all draw the same thing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF, QTextLayout

from sideline.rules.crest_drawing import TeamLook
from sideline.services.league.portraits import Face
from sideline_ui.paper.typography import BLACK, FINE, RULE, Style, shape
from sideline_ui.widgets.crest import draw_crest
from sideline_ui.widgets.drawing import draw_svg
from sideline_ui.widgets.portrait import draw_portrait

Align = Literal["left", "centre", "right"]
SHIFT = {"left": 0, "centre": 0.5, "right": 1}  # how much of a text's width lies to the left of its x
_PIXELS_PER_POINT = 3.5  # of a portrait: about 250 to the inch
Point = tuple[float, float]
# A pen, a brush, the function that draws, and its arguments. A plain tuple, as a job holds very many.
_Mark = tuple[QPen, QBrush | None, Callable[..., None], tuple[Any, ...]]


@cache
def _pen(colour: str, weight: float = 0.1) -> QPen:
    return QPen(QColor(colour), weight * FINE, c=Qt.PenCapStyle.FlatCap)


@cache
def _brush(fill: str | None) -> QBrush:
    return QBrush(QColor(fill)) if fill else QBrush()


def _draw_text(painter: QPainter, layout: QTextLayout, at: QPointF) -> None:
    layout.draw(painter, at)


@dataclass
class Page:
    """Lengths are in points."""

    width: float
    height: float
    letters: set[str] = field(default_factory=set)  # those outside ASCII, which a font might lack
    _marks: list[_Mark] = field(default_factory=list)

    def text(self, x: float, top: float, text: str, style: Style, align: Align = "left") -> None:
        if text:
            layout, width, ascent = shape(text, style.size, style.bold)
            at = QPointF((x - SHIFT[align] * width) * FINE, (top + style.size - ascent) * FINE)
            self._marks.append((_pen(style.colour), None, _draw_text, (layout, at)))
            if not text.isascii():
                self.letters.update(text)

    def line(self, x: float, y: float, to_x: float, to_y: float, colour: str = RULE, weight: float = 0.5) -> None:
        line = QLineF(x * FINE, y * FINE, to_x * FINE, to_y * FINE)
        self._marks.append((_pen(colour, weight), None, QPainter.drawLine, (line,)))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        fill: str | None = None,
        weight: float = 0.8,
    ) -> None:
        area = QRectF(x * FINE, y * FINE, width * FINE, height * FINE)
        pen = _pen(BLACK, weight)
        brush = _brush(fill)
        corner = radius * FINE
        if radius:
            self._marks.append((pen, brush, QPainter.drawRoundedRect, (area, corner, corner)))
        else:
            self._marks.append((pen, brush, QPainter.drawRect, (area,)))

    def circle(self, x: float, y: float, radius: float, fill: str | None = None, weight: float = 0.8) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill, weight)

    def polygon(
        self, points: Sequence[Point], fill: str | None = None, colour: str = BLACK, weight: float = 0.5
    ) -> None:
        corners = QPolygonF([QPointF(x * FINE, y * FINE) for x, y in points])
        self._marks.append((_pen(colour, weight), _brush(fill), QPainter.drawPolygon, (corners,)))

    def cut_line(self, points: Sequence[Point]) -> None:
        line = QPolygonF([QPointF(x * FINE, y * FINE) for x, y in points])
        self._marks.append(
            (QPen(QColor(BLACK), 0.6 * FINE, Qt.PenStyle.DashLine), None, QPainter.drawPolyline, (line,))
        )

    def drawing(self, x: float, y: float, side: float, svg: str) -> None:
        square = QRectF(x * FINE, y * FINE, side * FINE, side * FINE)
        self._marks.append((_pen(BLACK), None, draw_svg, (square, svg)))

    def crest(self, x: float, y: float, side: float, look: TeamLook) -> None:
        square = QRectF(x * FINE, y * FINE, side * FINE, side * FINE)
        self._marks.append((_pen(BLACK), None, draw_crest, (square, look)))

    def portrait(self, x: float, y: float, side: float, face: Face) -> None:
        square = QRectF(x * FINE, y * FINE, side * FINE, side * FINE)
        self._marks.append((_pen(BLACK), None, draw_portrait, (square, face, round(side * _PIXELS_PER_POINT))))

    def place(self, other: "Page", x: float, y: float, scale: float = 1) -> None:
        """Draws another page on this one."""

        def draw(painter: QPainter) -> None:
            painter.save()
            painter.translate(x * FINE, y * FINE)
            painter.scale(scale, scale)
            other._draw(painter)
            painter.restore()

        self.letters |= other.letters
        self._marks.append((_pen(BLACK), None, draw, ()))

    def paint(self, painter: QPainter, pixels_per_point: float) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels_per_point / FINE, pixels_per_point / FINE)
        self._draw(painter)
        painter.restore()

    def _draw(self, painter: QPainter) -> None:
        last_pen = last_brush = None
        for pen, brush, draw, arguments in self._marks:
            if pen is not last_pen:
                painter.setPen(pen)
                last_pen = pen
            if brush is not None and brush is not last_brush:
                painter.setBrush(brush)
                last_brush = brush
            draw(painter, *arguments)
