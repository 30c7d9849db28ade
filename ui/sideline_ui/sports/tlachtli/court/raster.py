"""Drawings kept as pixels. They are stretched while the view moves, and made again at the exact size when it rests."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from sideline.rules.tlachtli.art import svg
from sideline.rules.tlachtli.art.geometry import Box

Draw = Callable[[QPainter], None]


def pen(colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QBrush(QColor(colour)), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def drawing_of(art: str, box: Box) -> Draw:
    from PySide6.QtSvg import QSvgRenderer  # here, to keep start-up quick

    renderer = QSvgRenderer(svg.document(box, art).encode())
    return lambda painter: renderer.render(painter, QRectF(*box))


def density_of(painter: QPainter) -> float:
    """Returns the device's own pixels to one unit of the scene."""
    return painter.worldTransform().m11() * painter.device().devicePixelRatioF()


class Raster:
    """An area of the scene at one density. With a `ground` it is opaque, which is quicker to draw."""

    def __init__(self, area: QRectF, density: float, ground: str | None = None) -> None:
        self.density = density
        self._pixels = QTransform.fromScale(density, density).mapRect(area).toAlignedRect()
        self.area = QTransform.fromScale(1 / density, 1 / density).mapRect(QRectF(self._pixels))
        kind = QImage.Format.Format_RGB32 if ground else QImage.Format.Format_ARGB32_Premultiplied
        self.image = QImage(self._pixels.size(), kind)
        self.image.fill(QColor(ground or "transparent"))

    def add(self, draw: Draw) -> None:
        with QPainter(self.image) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
            painter.translate(-self._pixels.topLeft())
            painter.scale(self.density, self.density)
            draw(painter)

    def is_sharp_for(self, painter: QPainter) -> bool:
        return math.isclose(self.density, density_of(painter), rel_tol=1e-6)

    def draw(self, painter: QPainter) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        is_sharp = self.is_sharp_for(painter)
        # Smoothing a picture that fills the view would cost more than the rest of the frame.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not is_sharp and self.image.hasAlphaChannel())
        if is_sharp:
            ratio = painter.device().devicePixelRatioF()
            corner = (painter.worldTransform().map(self.area.topLeft()) * ratio).toPoint()
            painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
            painter.drawImage(corner, self.image)
        else:
            painter.drawImage(self.area, self.image)
        painter.restore()


class Sprite(QGraphicsItem):
    """A small drawing that moves about."""

    def __init__(self, box: Box, draw: Draw, is_moving: Callable[[], bool]) -> None:
        super().__init__()
        self._area = QRectF(*box)
        self._draw = draw
        self._is_moving = is_moving
        self._raster: Raster | None = None

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if not self._raster or not (self._is_moving() or self._raster.is_sharp_for(painter)):
            self._raster = Raster(self._area, density_of(painter))
            self._raster.add(self._draw)
        self._raster.draw(painter)


def write(painter: QPainter, text: str, at: QPointF) -> None:
    """Writes one line, centred on a point."""
    painter.drawText(QRectF(at.x() - 400, at.y() - 100, 800, 200), Qt.AlignmentFlag.AlignCenter, text)
