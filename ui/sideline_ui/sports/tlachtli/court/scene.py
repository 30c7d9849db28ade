"""The court as graphics items. It draws what it is told, and knows no rule."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from sideline.rules.colours import ink_on
from sideline.rules.direction import left_to_right
from sideline.rules.tlachtli.art import geometry, names, picture, pieces, stone
from sideline.rules.tlachtli.art.geometry import HEIGHT, RADIUS, Box, Point
from sideline.rules.tlachtli.art.kits import Kit
from sideline.rules.tlachtli.art.rows import Token, Trail, token_of
from sideline.rules.tlachtli.art.svg import GOLD
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, Hex
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.crests import Sides
from sideline.services.sports.tlachtli.match_story import kits_of
from sideline_ui import theme
from sideline_ui.sports.tlachtli.court import cheer
from sideline_ui.sports.tlachtli.court.floor import CORNERS, Floor, arrow, board_font, centre_of, outline_of
from sideline_ui.sports.tlachtli.court.raster import Sprite, drawing_of, pen, write

__all__ = [
    "CORNERS",
    "HEIGHT",
    "RADIUS",
    "CourtScene",
    "Token",
    "Trail",
    "centre_of",
    "hex_at",
    "kits_of",
    "sides_of",
    "token_of",
]

_HALO, _RINGS, _MARKS, _SUITS, _TARGETS, _NAMES, _AIM, _CHEER, _BALL = range(9)  # the layers, from the floor up


def sides_of(store: Store, board: Board) -> Sides:
    return crests.sides(store, board.teams, home=1)  # the visitors are the first side


def hex_at(point: QPointF) -> Hex:
    return geometry.hex_at(Point(point.x(), point.y()))


class CourtScene(QGraphicsScene):
    def __init__(self, court: Court, sides: Sides, parent: QObject) -> None:
        super().__init__(parent)
        self.court = court
        self.kits = kits_of(sides)
        self.colours = theme.colours()
        self.floor = Floor(court, self.kits)
        self.is_moving = False
        self.name_scale = 1.0  # larger on the table display
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setSceneRect(self.floor.bounds)
        self.tokens: dict[int, Token] = {}  # of the suits on the board, each with its kit
        self.chosen: int | None = None
        self.intended: Hex | None = None
        self.suits: dict[int, Sprite] = {}
        self.names: dict[int, Sprite] = {}
        self.ring_owners: dict[Hex, tuple[Kit, ...]] = {}
        self._rings: list[Sprite] = []
        self.ball = self._add_art(pieces.ball_art(), pieces.BALL_BOX, _BALL)
        self.halo = self._add_art(pieces.halo_art(), pieces.HALO_BOX, _HALO)
        self._intent = self._add_art(pieces.intent_art(), pieces.RING_BOX, _AIM)
        self._intent.hide()
        self._intent_way = self._add_line(pen(self.colours.serious, 2.4, Qt.PenStyle.DashLine), _AIM)
        self._targets_edge = self._add_line(pen(self.colours.card, 6.5), _TARGETS)  # so that they show on a red suit
        self._targets = self._add_line(pen(self.colours.serious, 3.4), _TARGETS)
        self.aim = self._add_line(pen(self.colours.ink, 2, Qt.PenStyle.DotLine), _AIM)
        self.cursor = self._add_line(pen(self.colours.ink, 2), _MARKS)
        self.cursor.setPath(outline_of([Hex(0, 0)]).translated(-centre_of(Hex(0, 0))))
        self.cursor.hide()
        self.cheer = cheer.Cheer()
        self._put(self.cheer, _CHEER)
        self.cheering = QVariantAnimation(self)
        self.cheering.setKeyValues([(0.0, 0.0), (1.0, 1.0)])
        self.cheering.setDuration(cheer.MILLISECONDS)
        self.cheering.valueChanged.connect(self.cheer.show_progress)

    @property
    def lit(self) -> frozenset[Hex]:
        return self.floor.chalk.lit

    @property
    def heat(self) -> Mapping[Hex, Fraction]:
        return self.floor.chalk.heat

    @property
    def threats(self) -> frozenset[Hex]:
        return self.floor.chalk.threats

    @property
    def trails(self) -> list[Trail]:
        return [trail for trail, _ in self.floor.chalk.trails]

    def is_drawn_for(self, court: Court, sides: Sides) -> bool:
        return self.court == court and self.kits == kits_of(sides) and self.colours == theme.colours()

    def drawBackground(self, painter: QPainter, area: QRectF | QRect) -> None:
        painter.fillRect(area, QColor(self.colours.card))
        self.floor.draw(painter, is_moving=self.is_moving)

    def _put(self, item: QGraphicsItem, level: float) -> None:
        item.setZValue(level)
        self.addItem(item)

    def _add_art(self, art: str, box: Box, level: float) -> Sprite:
        sprite = Sprite(box, drawing_of(art, box), lambda: self.is_moving)
        self._put(sprite, level)
        return sprite

    def _add_line(self, stroke: QPen, level: int) -> QGraphicsPathItem:
        item = QGraphicsPathItem()
        item.setPen(stroke)
        self._put(item, level)
        return item

    def _chalk(self, **marks: object) -> None:
        chalk = self.floor.chalk._replace(**marks)  # type: ignore[arg-type]
        if chalk != self.floor.chalk:
            self.floor.chalk = chalk
            self.update()

    def light(
        self, hexes: Iterable[Hex], targets: Iterable[Hex] = (), heat: Mapping[Hex, Fraction] | None = None
    ) -> None:
        """Marks where a click would be legal, the suits that could be attacked, and where a shot may leave the ball."""
        self._chalk(lit=frozenset(hexes), heat=heat or {})
        self._targets.setPath(_brackets(targets))
        self._targets_edge.setPath(self._targets.path())

    def show_threats(self, hexes: Iterable[Hex]) -> None:
        self._chalk(threats=frozenset(hexes))

    def show_trails(self, trails: Iterable[Trail]) -> None:
        """Draws each in its pilot's colour, so call this after `show_position`."""
        coloured = []
        for trail in trails:
            token = self.tokens.get(trail.player_id)
            kit = token.kit if token and trail.kind != "ball" else None
            if trail.hexes:
                coloured.append((trail, kit.main if kit else self.colours.ink))
        self._chalk(trails=tuple(coloured))

    def show_intent(self, spot: Hex | None) -> None:
        """Marks where an opponent means to send the ball."""
        self.intended = spot
        self._intent.setVisible(spot is not None)
        way = QPainterPath()
        if spot:
            self._intent.setPos(centre_of(spot))
            if spot != self._board.ball:
                way, _ = arrow([centre_of(self._board.ball), centre_of(spot)], 6)
        self._intent_way.setPath(way)

    def show_aim(self, way: Sequence[Hex]) -> None:
        line = QPainterPath()
        line.addPolygon(QPolygonF([centre_of(spot) for spot in way]))
        self.aim.setPath(line)

    def celebrate(self, ring: Hex) -> None:
        at = centre_of(ring)
        owners = self.ring_owners.get(ring, ())
        self.cheer.colour = owners[0].main if len(owners) == 1 else GOLD
        # The word goes towards the middle, where there is room for it.
        middle = self.sceneRect().center()
        across = max(-70, min(70, middle.x() - at.x()))
        self.cheer.word_at = QPointF(across, 62 if at.y() <= middle.y() else -62)
        self.cheer.setPos(at)
        self.cheering.stop()
        self.cheering.start()

    def show_position(self, board: Board, tokens: Mapping[int, Token], chosen: int | None) -> None:
        self.chosen = chosen
        self._board = board
        self._given = tokens
        self._show_rings(picture.ring_owners(self.court, self.kits, board.pieces, tokens))
        self._chalk(covered=frozenset((*self.court.hoops, *(piece.hex for piece in board.pieces))))
        self._show_suits(board, picture.dressed_tokens(board, tokens, self.kits))
        self._show_names(board)
        self.ball.setPos(*picture.ball_point(board))
        piece = board.piece(chosen or 0)
        self.halo.setVisible(piece is not None)
        if piece:
            self.halo.setPos(centre_of(piece.hex))

    def as_svg(self, heading: str) -> str:
        return picture.board_svg(
            self.court, self._board, self._given, self.kits, self.floor.stone, self.chosen, heading
        )

    def _show_rings(self, owners: dict[Hex, tuple[Kit, ...]]) -> None:
        if owners == self.ring_owners:
            return
        for ring in self._rings:
            self.removeItem(ring)
        self.ring_owners = owners
        self._rings = []
        for spot, kits in owners.items():
            ring = self._add_art(pieces.ring_art(kits), pieces.RING_BOX, _RINGS)
            ring.setPos(centre_of(spot))
            self._rings.append(ring)

    def _show_suits(self, board: Board, tokens: dict[int, Token]) -> None:
        for player_id, old in self.tokens.items():
            if tokens.get(player_id) != old:
                self.removeItem(self.suits.pop(player_id))
        self.tokens = tokens
        for piece in board.pieces:
            if piece.player_id not in self.suits:
                art = pieces.token_art(tokens[piece.player_id], self.kits[piece.side])
                self.suits[piece.player_id] = self._add_art(art, pieces.TOKEN_BOX, _SUITS)
            suit = self.suits[piece.player_id]
            suit.setPos(centre_of(piece.hex))
            suit.setScale(picture.suit_scale(board, piece.hex))
            suit.setZValue(_SUITS + 1 / (2 + suit.y()))  # so that no head hides the number of the suit above

    def _show_names(self, board: Board) -> None:
        for old in self.names.values():
            self.removeItem(old)
        self.names = {}
        short = {player_id: left_to_right(name) for player_id, name in names.short_names(self.tokens).items()}
        metrics = QFontMetricsF(board_font(picture.NAME_SIZE, bold=True))

        def size_of(player_id: int) -> tuple[float, float]:
            width = metrics.horizontalAdvance(short[player_id]) + 7
            return width * self.name_scale, picture.NAME_HEIGHT * self.name_scale

        boxes = names.place_names(self.court, board, stone.bounds_of(self.court), size_of, self.chosen)
        for piece in board.pieces:
            if box := boxes.get(piece.player_id):
                kit = self.tokens[piece.player_id].kit or self.kits[piece.side]
                draw = partial(_draw_name, short[piece.player_id], QRectF(*box), kit)
                self.names[piece.player_id] = Sprite(box.grown(1), draw, lambda: self.is_moving)
                self._put(self.names[piece.player_id], _NAMES)


def _brackets(spots: Iterable[Hex]) -> QPainterPath:
    """Returns the corners of a frame round each hex, which leave its suit in view."""
    path = QPainterPath()
    for spot in spots:
        for across, down in itertools.product((-1, 1), repeat=2):
            corner = centre_of(spot) + QPointF(23 * across, 23 * down)
            path.addPolygon(QPolygonF([corner - QPointF(9 * across, 0), corner, corner - QPointF(0, 9 * down)]))
    return path


def _draw_name(name: str, area: QRectF, kit: Kit, painter: QPainter) -> None:
    painter.setPen(pen(kit.edge, 0.8))
    painter.setBrush(QColor(kit.main))
    painter.drawRoundedRect(area, 3.5, 3.5)
    painter.setFont(board_font(round(picture.NAME_SIZE * area.height() / picture.NAME_HEIGHT), bold=True))
    painter.setPen(QColor(ink_on(kit.main)))
    write(painter, name, area.center())
