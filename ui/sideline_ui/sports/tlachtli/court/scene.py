"""The court as graphics items. It draws what it is told, and knows no rule."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene, QGraphicsSimpleTextItem

from sideline.rules.colours import ink_on
from sideline.rules.players import Sheet
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex
from sideline.rules.wording import percent
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.crests import Sides
from sideline_ui import theme

RADIUS = 20.0
HEIGHT = RADIUS * math.sqrt(3)
BALL_RADIUS = 7.5
CORNERS = QPolygonF(
    [QPointF(RADIUS * math.cos(turn * math.pi / 3), RADIUS * math.sin(turn * math.pi / 3)) for turn in range(6)]
)
_LIT, _MARKS, _SUITS, _AIM, _BALL = range(5)  # the layers, from the floor up
_READABLE = 0.6  # the scale below which a hex's number would be a smudge


class Token(NamedTuple):
    """What a suit's counter shows."""

    number: str
    name: str
    injury: str = ""  # nagging or serious
    damage: int = 0


def token_of(sheet: Sheet, damage: int = 0) -> Token:
    injury = ""
    if sheet.serious:
        injury = "serious"
    elif sheet.injuries:
        injury = "nagging"
    return Token(sheet.player.number, sheet.player.name, injury, damage)


def sides_of(store: Store, board: Board) -> Sides:
    return crests.sides(store, board.teams, home=1)  # the visitors are the first side


def centre_of(spot: Hex) -> QPointF:
    return QPointF(spot.column * 1.5 * RADIUS, (spot.row + (0.5 if spot.column % 2 == 0 else 0)) * HEIGHT)


def hex_at(point: QPointF) -> Hex:
    column = round(point.x() / (1.5 * RADIUS))
    row = round(point.y() / HEIGHT)
    near = (Hex(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
    return min(near, key=lambda spot: QLineF(point, centre_of(spot)).length())


def _disc(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), radius, radius)
    return path


def _outline(spots: Iterable[Hex]) -> QPainterPath:
    path = QPainterPath()
    for spot in spots:
        path.addPolygon(CORNERS.translated(centre_of(spot)))
        path.closeSubpath()
    return path


def _pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QBrush(QColor(colour)), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _add_text(text: str, pixels: float, colour: str, parent: QGraphicsItem, at: QPointF, *, bold: bool = False) -> None:
    # Drawn large and scaled down, because a font's size is a whole number of pixels.
    font = theme.font(bold=bold)
    item = QGraphicsSimpleTextItem(text, parent)
    font.setPixelSize(20)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    item.setFont(font)
    item.setBrush(QColor(colour))
    item.setScale(pixels / 20)
    item.setPos(at - item.boundingRect().center() * item.scale())


class CourtScene(QGraphicsScene):
    """The floor never changes, so it is a scene of its own, drawn as this one's background and cached by the view."""

    def __init__(self, court: Court, sides: Sides, parent: QObject) -> None:
        super().__init__(parent)
        self.court = court
        self._worn = sides.colours
        self.colours = theme.colours()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._kept: list[QGraphicsItem] = []  # PySide may free an item that Python no longer holds
        self.suits: dict[int, QGraphicsPathItem] = {}
        self.lit: frozenset[Hex] = frozenset()
        self.heat: Mapping[Hex, Fraction] = {}
        self._heat_items: list[QGraphicsPathItem] = []
        self._floor = QGraphicsScene(self)
        self._numbers: QGraphicsItem | None = None  # made when they are first large enough to read
        self._draw_floor()
        self._draw_compass()
        self.setSceneRect(self._floor.itemsBoundingRect().united(self.itemsBoundingRect()).adjusted(-2, -2, 2, 2))
        colours = self.colours
        wash = QColor(colours.lit)
        wash.setAlpha(120)
        self._lit = self._add(QPainterPath(), _LIT, QPen(Qt.PenStyle.NoPen), wash)
        self._targets = self._add(QPainterPath(), _MARKS, _pen(colours.serious_bar, 2.5))
        self.ball = self._add(_disc(BALL_RADIUS), _BALL, _pen("#ffffff", 1.8), "#1b1b1b")
        self.ring = self._add(_disc(17.5), _MARKS, _pen(colours.good, 2.5))
        self.aim = self._add(QPainterPath(), _AIM, _pen(colours.ink, 1.8, Qt.PenStyle.DotLine))
        self.cursor = self._add(_outline([Hex(0, 0)]).translated(-centre_of(Hex(0, 0))), _MARKS, _pen(colours.ink, 1.8))
        self.cursor.hide()

    def is_drawn_for(self, court: Court, sides: Sides) -> bool:
        return self.court == court and self._worn == sides.colours and self.colours == theme.colours()

    def drawBackground(self, painter: QPainter, area: QRectF | QRect) -> None:
        painter.fillRect(area, QColor(self.colours.card))
        is_readable = painter.transform().m11() >= _READABLE
        if is_readable and not self._numbers:
            self._numbers = self._floor.addRect(QRectF(), QPen(Qt.PenStyle.NoPen))
            for spot in self.court.hexes:
                _add_text(str(spot), 7, self.colours.hex_number, self._numbers, centre_of(spot) + QPointF(0, -11))
        if self._numbers:
            self._numbers.setVisible(is_readable)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self._floor.render(painter, QRectF(area), QRectF(area))

    def _add(self, path: QPainterPath, level: int, pen: QPen, fill: str | QColor | None = None) -> QGraphicsPathItem:
        item = self.addPath(path, pen, QBrush(QColor(fill)) if fill else QBrush())
        item.setZValue(level)
        self._kept.append(item)
        return item

    def _draw_floor(self) -> None:
        court = self.court
        colours = self.colours
        edge = _pen(colours.wall, 13)
        grid = _pen(colours.grid, 0.8)
        for spot in court.hexes:
            if len(court.beside(spot)) < len(DIRECTIONS):
                self._kept.append(self._floor.addPolygon(CORNERS.translated(centre_of(spot)), edge))
        for spot in court.hexes:
            fill = QColor(colours.zone if any(spot in zone for zone in court.zones) else colours.floor)
            self._kept.append(self._floor.addPolygon(CORNERS.translated(centre_of(spot)), grid, fill))
        self._add(_disc(3), _MARKS, _pen(colours.grid, 1), colours.grid).setPos(centre_of(court.centre))
        for side, hoop in enumerate(court.hoops):
            is_inner = side == 1 and hoop == court.hoops[0]
            pen = _pen(colours.readable(self._worn[side]), 4.5)
            self._add(_disc(11 if is_inner else 16), _MARKS, pen).setPos(centre_of(hoop))

    def _draw_compass(self) -> None:
        """Draws the d6's directions below the middle of the court, in the notch of one that has wings."""
        column = self.court.centre.column
        lowest = max(centre_of(spot).y() for spot in self.court.hexes if abs(spot.column - column) <= 2)
        spokes = QPainterPath()
        ways = {way: (centre_of(Hex(1, 1).step(way)) - centre_of(Hex(1, 1))) / HEIGHT for way in DIRECTIONS}
        for unit in ways.values():
            spokes.moveTo(0, 0)
            spokes.lineTo(unit * 19)
        rose = self._add(spokes, _MARKS, _pen(self.colours.faint, 1))
        rose.setPos(centre_of(self.court.centre).x(), lowest + 72)
        for way, unit in ways.items():
            _add_text(str(way), 11, self.colours.muted, rose, unit * 29)

    def light(
        self, hexes: Iterable[Hex], targets: Iterable[Hex] = (), heat: Mapping[Hex, Fraction] | None = None
    ) -> None:
        """Marks where a click would be legal, the suits that could be attacked, and where a shot may leave the ball."""
        lit = frozenset(hexes)
        if lit != self.lit:
            self.lit = lit
            self._lit.setPath(_outline(lit))
        self._targets.setPath(_outline(targets))
        if (heat or {}) == self.heat:
            return
        for item in self._heat_items:
            self.removeItem(item)
        self.heat = heat or {}
        self._heat_items = []
        for spot, chance in self.heat.items():
            fill = QColor(self.colours.nagging_bar)
            fill.setAlphaF(min(0.95, 0.25 + 1.4 * math.sqrt(chance)))
            item = self.addPath(_outline([spot]), QPen(Qt.PenStyle.NoPen), fill)
            self._heat_items.append(item)
            item.setZValue(_LIT)
            _add_text(
                percent(chance),
                9,
                self.colours.ink if chance < 0.05 else "#1b1b1b",
                item,
                centre_of(spot) + QPointF(0, 12),
                bold=True,
            )

    def show_position(self, board: Board, tokens: Mapping[int, Token], chosen: int | None) -> None:
        for item in self.suits.values():
            self.removeItem(item)
        self.suits = {
            piece.player_id: self._draw_suit(tokens[piece.player_id], piece.side, piece.hex) for piece in board.pieces
        }
        # Beside a suit that shares its hex, so that either can be picked up.
        self.ball.setPos(centre_of(board.ball) + (QPointF(11, 9) if board.piece_at(board.ball) else QPointF()))
        piece = board.piece(chosen or 0)
        self.ring.setVisible(piece is not None)
        if piece:
            self.ring.setPos(centre_of(piece.hex))

    def _draw_suit(self, token: Token, side: int, spot: Hex) -> QGraphicsPathItem:
        if side == 0:
            shape = _disc(13)
        else:
            shape = QPainterPath()
            shape.addRoundedRect(QRectF(-11.5, -11.5, 23, 23), 4, 4)
        ink = ink_on(self._worn[side])
        item = self.addPath(shape, _pen(ink, 1.8), QColor(self._worn[side]))
        item.setZValue(_SUITS)
        item.setPos(centre_of(spot))
        text = token.number[:3] or "".join(word[0] for word in token.name.split()[:2])
        _add_text(text, 13 if len(text) < 3 else 9, ink, item, QPointF(), bold=True)
        if token.injury == "serious":
            self._badge(item, -11, "✚", self.colours.serious_bar, "#ffffff")
        elif token.injury:
            self._badge(item, -11, "▲", self.colours.nagging_bar, "#4a2f00")
        if token.damage:
            self._badge(item, 11, f"−{token.damage}", "#2b2b2b", "#ffffff", 7.5)
        return item

    @staticmethod
    def _badge(suit: QGraphicsItem, x: float, text: str, fill: str, ink: str, radius: float = 5.5) -> None:
        badge = QGraphicsPathItem(_disc(radius), suit)
        badge.setPos(x, -11)
        badge.setPen(_pen("#ffffff", 1))
        badge.setBrush(QColor(fill))
        _add_text(text, 7.5, ink, badge, QPointF(0, -0.4), bold=True)

    def show_aim(self, way: Sequence[Hex]) -> None:
        line = QPainterPath()
        line.addPolygon(QPolygonF([centre_of(spot) for spot in way]))
        self.aim.setPath(line)
