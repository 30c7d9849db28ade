"""The sheet of hexes on which a court is drawn."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from sideline.rules.tlachtli import drawing
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.drawing import Sketch
from sideline_ui import theme
from sideline_ui.sports.tlachtli.court.scene import CORNERS, HEIGHT, RADIUS, centre_of, hex_at
from sideline_ui.sports.tlachtli.court.view import ARROWS

_SIGNS = {"a": "●", "b": "■", "A": "●", "B": "■", "H": "●■"}
_RULER = 20  # pixels, for the numbers of the columns and the rows
_READABLE = 0.75  # the scale below which a hex's own number would be a smudge
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Canvas(QWidget):
    changed = Signal()
    stroke_ended = Signal()
    pointed = Signal(str)  # the number of the hex under the pointer or the cursor

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The court's map")
        self.setAccessibleDescription("Arrows move the cursor, and Space paints. Shift with an arrow does both.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        room = self.screen().availableSize().height() - 190  # the rest of the editor takes this much
        self.setMinimumSize(560, min(520, room))
        self.setMouseTracking(True)
        self.sketch = Sketch({}, 1, 1)
        self.faults: set[Hex] = set()
        self.brush = "."
        self._stroke: QPointF | None = None  # where it has got to
        self._cursor = Hex(1, 1)

    @property
    def to_pixels(self) -> QTransform:
        width = (self.sketch.across * 1.5 + 0.7) * RADIUS
        height = (self.sketch.down + 0.6) * HEIGHT
        scale = min((self.width() - _RULER) / width, (self.height() - _RULER) / height, 2)
        return QTransform.fromTranslate(_RULER, _RULER).scale(scale, scale).translate(-0.4 * RADIUS, -0.45 * HEIGHT)

    def _point_at(self, spot: Hex) -> None:
        if self.sketch.holds(spot) and spot != self._cursor:
            self._cursor = spot
            self.pointed.emit(str(spot))
            self.update()

    def _paint_hexes(self, *spots: Hex) -> None:
        before = self.sketch
        for spot in spots:
            if self.sketch.holds(spot) and self.sketch.mark(spot) != self.brush:
                self.sketch = drawing.painted(self.sketch, spot, self.brush)
            self._point_at(spot)
        if self.sketch is not before:
            self.changed.emit()

    def _hex_under(self, point: QPointF) -> Hex:
        return hex_at(self.to_pixels.inverted()[0].map(point))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._stroke = event.position()
            self._paint_hexes(self._hex_under(self._stroke))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke is None:
            self._point_at(self._hex_under(event.position()))
            return
        # A quick drag reports only a few points, so the hexes between them are painted too.
        way = QLineF(self._stroke, event.position())
        self._stroke = event.position()
        steps = int(way.length() / 2) + 1
        self._paint_hexes(*dict.fromkeys(self._hex_under(way.pointAt(step / steps)) for step in range(1, steps + 1)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._stroke = None
            self.stroke_ended.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROWS.get(event.key())
        if not step and event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
            return
        if step:
            right, down = step
            column = min(self.sketch.across, self._cursor.column + right)
            line = min(self.sketch.down, self._cursor.row + down)
            self._point_at(Hex(column, line))
        if not step or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._paint_hexes(self._cursor)
            self.stroke_ended.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_rulers(painter)
            painter.setTransform(self.to_pixels)
            _use_pixels(painter, 10)
            is_numbered = self.to_pixels.m11() >= _READABLE
            for spot in self.sketch.spots:
                self._paint_hex(painter, spot, is_numbered=is_numbered)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(colours.serious), 3, Qt.PenStyle.DotLine))
            for spot in self.faults:
                painter.drawPolygon(CORNERS.translated(centre_of(spot)))
            if (self.hasFocus() or self.underMouse()) and self.sketch.holds(self._cursor):
                painter.setPen(QPen(QColor(colours.ink), 2))
                painter.drawPolygon(CORNERS.translated(centre_of(self._cursor)))

    def _paint_rulers(self, painter: QPainter) -> None:
        to_pixels = self.to_pixels
        every = 1 if to_pixels.m11() >= 0.55 else 5
        _use_pixels(painter, 11)
        painter.setPen(QColor(theme.colours().muted))
        for column in range(every, self.sketch.across + 1, every):
            middle = to_pixels.map(centre_of(Hex(column, 1))).x()
            painter.drawText(QRectF(middle - _RULER, 0, 2 * _RULER, _RULER), _CENTRE, f"{column:02}")
        for line in range(every, self.sketch.down + 1, every):
            middle = to_pixels.map(centre_of(Hex(1, line))).y()
            painter.drawText(QRectF(0, middle - _RULER, _RULER, 2 * _RULER), _CENTRE, f"{line:02}")

    def _paint_hex(self, painter: QPainter, spot: Hex, *, is_numbered: bool) -> None:
        colours = theme.colours()
        mark = self.sketch.mark(spot)
        at = centre_of(spot)
        painter.setPen(QColor(colours.line if mark == " " else colours.grid))
        painter.setBrush(QColor({" ": colours.card, "a": colours.zone, "b": colours.zone}.get(mark, colours.floor)))
        painter.drawPolygon(CORNERS.translated(at))
        if is_numbered and mark in ".ab":
            painter.setPen(QColor(colours.hex_number))
            painter.drawText(QRectF(at.x() - 20, at.y() - 15, 40, 14), _CENTRE, str(spot))
        if mark not in " .":
            _paint_mark(painter, at, mark)


def _use_pixels(painter: QPainter, pixels: int) -> None:
    font = theme.font()
    font.setPixelSize(pixels)
    painter.setFont(font)


def _paint_mark(painter: QPainter, at: QPointF, mark: str) -> None:
    colours = theme.colours()
    side = 1 if mark in "bB" else 0
    ink = QColor(colours.ink if mark in "oH" else colours.side(side))
    painter.setPen(QPen(ink, 4))
    painter.setBrush(ink if mark == "o" else Qt.BrushStyle.NoBrush)
    if mark in "ab":
        at = at + QPointF(0, 6)  # under the hex's number
    else:
        radius = 6 if mark == "o" else 13
        painter.drawEllipse(at, radius, radius)
    painter.drawText(QRectF(at.x() - 20, at.y() - 20, 40, 40), _CENTRE, _SIGNS.get(mark, ""))
