"""A goal's celebration: the sun rises in the ring, and feathers fly."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from sideline.rules.tlachtli.art.svg import GOLD, INK, IVORY, JADE
from sideline_ui.sports.tlachtli.court.floor import board_font
from sideline_ui.sports.tlachtli.court.raster import faded, pen

MILLISECONDS = 1300
_REACH = 190
_RAYS = 14
_FEATHERS = 30


class Cheer(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.colour = GOLD
        self.word_at = QPointF()
        self._progress = 0.0
        self._word = QPainterPath()
        self._word.addText(0, 0, board_font(46, bold=True), "GOAL!")
        self._word.translate(-self._word.boundingRect().center())
        self.hide()

    def show_progress(self, progress: float) -> None:
        self._progress = progress
        self.setVisible(progress < 1)
        self.setOpacity(min(1, 4 * (1 - progress)))
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(-_REACH - 20, -_REACH - 20, 2 * _REACH + 40, 2 * _REACH + 40)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        spread = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(self._progress)
        self._draw_rays(painter, 30 + (_REACH - 30) * spread)
        self._draw_feathers(painter, spread)
        size = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(min(1, 4 * self._progress))
        painter.translate(self.word_at)
        painter.scale(size, size)
        painter.strokePath(self._word, pen(IVORY, 11))
        painter.strokePath(self._word, pen(INK, 7))
        painter.fillPath(self._word, QColor(GOLD))

    def _draw_rays(self, painter: QPainter, reach: float) -> None:
        light = QRadialGradient(QPointF(), reach)
        light.setStops([(0.0, faded(GOLD, 1)), (0.5, faded("#ff9d1a", 0.7)), (1.0, faded("#ff7a1a", 0))])
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.rotate(25 * self._progress)
        for _ in range(_RAYS):
            painter.rotate(360 / _RAYS)
            painter.drawPolygon(QPolygonF([QPointF(23, 0), QPointF(reach, -reach / 8), QPointF(reach, reach / 8)]))
        painter.restore()

    def _draw_feathers(self, painter: QPainter, spread: float) -> None:
        painter.setPen(pen(INK, 0.6))
        for index in range(_FEATHERS):
            painter.save()
            painter.rotate(137.5 * index)  # the golden angle scatters them evenly
            painter.translate(25 + spread * (50 + index * 37 % 100), 0)
            painter.rotate((index % 5 - 2) * 90 * self._progress)
            painter.setBrush(QColor((self.colour, JADE, self.colour, IVORY)[index % 4]))
            painter.drawPolygon(QPolygonF([QPointF(-7, 0), QPointF(3, -3), QPointF(8, 0), QPointF(3, 3)]))
            painter.restore()
