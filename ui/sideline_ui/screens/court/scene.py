"""The court as graphics items. It draws what it is told, and knows no rule."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsPolygonItem,
    QGraphicsScene,
    QGraphicsSimpleTextItem,
)

from sideline.rules.players import Sheet
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex
from sideline_ui import theme

RADIUS = 20.0
HEIGHT = RADIUS * math.sqrt(3)
BALL_RADIUS = 7.5
_CORNERS = QPolygonF(
    [QPointF(RADIUS * math.cos(turn * math.pi / 3), RADIUS * math.sin(turn * math.pi / 3)) for turn in range(6)]
)
_WALL, _FLOOR, _MARKS, _SUITS, _AIM, _BALL = range(6)


def centre_of(spot: Hex) -> QPointF:
    return QPointF(spot.column * 1.5 * RADIUS, (spot.row + (0.5 if spot.column % 2 == 0 else 0)) * HEIGHT)


def hex_at(point: QPointF) -> Hex:
    column, row = round(point.x() / (1.5 * RADIUS)), round(point.y() / HEIGHT)
    near = (Hex(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
    return min(near, key=lambda spot: QLineF(point, centre_of(spot)).length())


def _disc(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), radius, radius)
    return path


def _pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QBrush(QColor(colour)), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _words(text: str, pixels: float, colour: str, parent: QGraphicsItem, at: QPointF, *, bold: bool = False) -> None:
    # Drawn large and scaled down, because a font's size is a whole number of pixels.
    font, item = theme.font(bold=bold), QGraphicsSimpleTextItem(text, parent)
    font.setPixelSize(20)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    item.setFont(font)
    item.setBrush(QColor(colour))
    item.setScale(pixels / 20)
    item.setPos(at - item.boundingRect().center() * item.scale())


class CourtScene(QGraphicsScene):
    def __init__(self, court: Court, parent: QObject) -> None:
        super().__init__(parent)
        self.court, self.colours = court, theme.colours()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._kept: list[QGraphicsItem] = []  # PySide may free an item that Python no longer holds
        self.floor: dict[Hex, QGraphicsPolygonItem] = {}
        self.suits: dict[int, QGraphicsPathItem] = {}
        self.lit: frozenset[Hex] = frozenset()
        self._draw_floor()
        self._draw_compass()
        self.setSceneRect(self.itemsBoundingRect().adjusted(-2, -2, 2, 2))
        colours = self.colours
        self.ball = self._add(_disc(BALL_RADIUS), _BALL, _pen("#ffffff", 1.8), "#1b1b1b")
        self.ring = self._add(_disc(17.5), _MARKS, _pen(colours.good, 2.5))
        self.aim = self._add(QPainterPath(), _AIM, _pen(colours.ink, 1.6, Qt.PenStyle.DotLine))
        outline = QPainterPath()
        outline.addPolygon(_CORNERS)
        outline.closeSubpath()
        self.cursor = self._add(outline, _MARKS, _pen(colours.ink, 1.8))
        self.cursor.hide()

    def _add(self, path: QPainterPath, level: int, pen: QPen, fill: str = "") -> QGraphicsPathItem:
        item = self.addPath(path, pen, QBrush(QColor(fill)) if fill else QBrush())
        item.setZValue(level)
        self._kept.append(item)
        return item

    def _draw_floor(self) -> None:
        court, colours, wall = self.court, self.colours, QPainterPath()
        for spot in court.hexes:
            item = self.floor[spot] = self.addPolygon(_CORNERS, _pen(colours.grid, 0.8), self._floor_colour(spot))
            item.setPos(centre_of(spot))
            item.setZValue(_FLOOR)
            _words(str(spot), 7, colours.hex_number, item, QPointF(0, -11))
            if any(spot.step(direction) not in court.hexes for direction in DIRECTIONS):
                wall.addPolygon(_CORNERS.translated(centre_of(spot)))
                wall.closeSubpath()
        self._add(wall, _WALL, _pen(colours.wall, 13))
        self._add(_disc(3), _MARKS, _pen(colours.grid, 1), colours.grid).setPos(centre_of(court.centre))
        for side, hoop in enumerate(court.hoops):
            is_inner = side == 1 and hoop == court.hoops[0]
            self._add(_disc(9 if is_inner else 13), _MARKS, _pen(colours.side(side), 4.5)).setPos(centre_of(hoop))

    def _draw_compass(self) -> None:
        """The d6's directions: below the middle of the court, in the notch of one that has wings."""
        column = self.court.centre.column
        lowest = max(centre_of(spot).y() for spot in self.court.hexes if abs(spot.column - column) <= 1)
        spokes = QPainterPath()
        ways = {way: (centre_of(Hex(1, 1).step(way)) - centre_of(Hex(1, 1))) / HEIGHT for way in DIRECTIONS}
        for unit in ways.values():
            spokes.moveTo(0, 0)
            spokes.lineTo(unit * 19)
        rose = self._add(spokes, _MARKS, _pen(self.colours.faint, 1))
        rose.setPos(centre_of(self.court.centre).x(), lowest + 72)
        for way, unit in ways.items():
            _words(str(way), 11, self.colours.muted, rose, unit * 29)

    def _floor_colour(self, spot: Hex) -> QColor:
        is_zone = any(spot in zone for zone in self.court.zones)
        return QColor(self.colours.lit if spot in self.lit else self.colours.zone if is_zone else self.colours.floor)

    def light(self, hexes: Iterable[Hex]) -> None:
        was, self.lit = self.lit, frozenset(hexes)
        for spot in was ^ self.lit:
            self.floor[spot].setBrush(self._floor_colour(spot))

    def show_position(self, board: Board, pilots: dict[int, Sheet], chosen: int | None) -> None:
        for item in self.suits.values():
            self.removeItem(item)
        self.suits = {
            piece.player_id: self._draw_suit(pilots[piece.player_id], piece.side, piece.hex) for piece in board.pieces
        }
        # Beside a suit that shares its hex, so that either can be picked up.
        self.ball.setPos(centre_of(board.ball) + (QPointF(11, 9) if board.piece_at(board.ball) else QPointF()))
        piece = board.piece(chosen or 0)
        self.ring.setVisible(piece is not None)
        if piece:
            self.ring.setPos(centre_of(piece.hex))

    def _draw_suit(self, pilot: Sheet, side: int, spot: Hex) -> QGraphicsPathItem:
        shape = _disc(13) if side == 0 else QPainterPath()
        if side:
            shape.addRoundedRect(QRectF(-11.5, -11.5, 23, 23), 4, 4)
        item = self.addPath(shape, _pen("#ffffff", 1.8), QColor(theme.LIGHT.side(side)))
        item.setZValue(_SUITS)
        item.setPos(centre_of(spot))
        text = pilot.player.number[:3] or "".join(word[0] for word in pilot.player.name.split()[:2])
        _words(text, 13 if len(text) < 3 else 9, "#ffffff", item, QPointF(), bold=True)
        if pilot.injuries:
            badge = QGraphicsPathItem(_disc(5.5), item)
            badge.setPos(-11, -11)
            badge.setPen(_pen("#ffffff", 1))
            badge.setBrush(QColor(self.colours.serious_bar if pilot.serious else self.colours.nagging_bar))
            _words("✚" if pilot.serious else "▲", 7, "#ffffff" if pilot.serious else "#4a2f00", badge, QPointF(0, -0.5))
        return item

    def show_aim(self, start: Hex | None, end: Hex | None) -> None:
        line = QPainterPath()
        if start and end:
            line.moveTo(centre_of(start))
            line.lineTo(centre_of(end))
        self.aim.setPath(line)
