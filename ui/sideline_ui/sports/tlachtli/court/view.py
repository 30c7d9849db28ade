"""Pointing at the court: dragging, clicking, and the same by keyboard."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QGraphicsItem

from sideline.rules.tlachtli.art.pieces import BALL_RADIUS
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, Hex
from sideline.services.league.crests import Sides
from sideline_ui.sports.tlachtli.court.camera import Camera
from sideline_ui.sports.tlachtli.court.scene import CourtScene, Token, centre_of, hex_at

BALL = 0  # what is carried is a player's id, or this
_LINGERING_STEPS = 6
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOMS = {"+": 1.25, "=": 1.25, "-": 0.8, "0": 0.0}


class BoardView(Camera):
    sides_shown = Signal(object)  # Sides
    clicked = Signal(object)  # Hex
    hovered = Signal(object)  # Hex, or None
    dropped = Signal(int, object)  # what was carried, and the Hex
    said = Signal(str)  # words about the hex that is pointed at, to be shown off the board

    _board: Board

    def __init__(self, sides_of: Callable[[Board], Sides] = lambda _: Sides()) -> None:
        super().__init__()
        self._sides_of = sides_of
        self.setAccessibleName("The court")
        self.setAccessibleDescription("Arrows move the cursor. Enter chooses. Space picks up a suit, and B the ball.")
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.spot: Hex | None = None  # under the pointer or the keyboard's cursor
        self.bubble = ""
        self.carried: int | None = None
        self._goal: Hex | None = None  # the ring that the ball is flying to
        self._home = QPointF()
        self._press: tuple[QPoint, int | None] | None = None
        self._has_moved = False
        self._by_keys = False
        self.flight = QVariantAnimation(self)
        self.flight.valueChanged.connect(self._on_flight)
        self.flight.finished.connect(lambda: self._show_ball_at(self._ball_rest))

    def show_position(self, court: Court, board: Board, tokens: dict[int, Token], chosen: int | None) -> None:
        old = self.scene()
        sides = self._sides_of(board)
        self.sides_shown.emit(sides)
        if not isinstance(old, CourtScene) or not old.is_drawn_for(court, sides):
            self.spot = None
            self.show_court(CourtScene(court, sides, self))
        self.flight.stop()
        self._board = board
        self.carried = None
        self.court.show_position(board, tokens, chosen)
        self._ball_rest = self.court.ball.pos()
        self._show_ball_at(self._ball_rest)
        piece = board.piece(chosen or 0)
        self._first_spot = piece.hex if piece else board.ball

    def fly(self, path: Sequence[Hex], *, lingers: bool) -> None:
        """Shows the ball's way to where it now lies. After a goal it `lingers` in the hoop first, and is cheered."""
        points = [centre_of(spot) for spot in path]
        self._goal = path[-1] if lingers else None
        if lingers and len(path) == 1:  # it lay in the hoop's hex, so there is no flight to wait for
            self.court.celebrate(path[0])
        elif lingers:
            points += [points[-1]] * _LINGERING_STEPS
        if len(points) > 1:
            self.flight.setKeyValues([(index / (len(points) - 1), point) for index, point in enumerate(points)])
            self.flight.setDuration(min(1500, 150 + 90 * len(points)))
            self.flight.start()

    def _on_flight(self, point: QPointF) -> None:
        if self.flight.state() == QVariantAnimation.State.Running:
            self._show_ball_at(point)
            if self._goal and QLineF(point, centre_of(self._goal)).length() < 1:
                self.court.celebrate(self._goal)
                self._goal = None

    def _show_ball_at(self, point: QPointF) -> None:
        self.court.ball.setPos(point)
        if self.follows_ball and self.flight.state() == QVariantAnimation.State.Running:
            self.centerOn(point)
        elif self.follows_ball:
            self._centre_on(point)

    def say(self, text: str) -> None:
        """Gives the words about the hex that is pointed at. With none, it says what is there."""
        self.bubble = text
        self.said.emit(text or self._what_is_there)

    @property
    def _what_is_there(self) -> str:
        if self.spot is None or self.spot not in self.court.court.hexes:
            return ""
        things = [str(self.spot)]
        if piece := self._board.piece_at(self.spot):
            things.append(self.court.tokens[piece.player_id].described)
        if self.spot == self._board.ball:
            things.append("the ball")
        if self.spot in self.court.ring_owners:
            signs = " and ".join(kit.sign for kit in self.court.ring_owners[self.spot])
            things.append(f"the hoop for goals by {signs or 'anyone'}")
        return " · ".join(things)

    def point_of(self, spot: Hex) -> QPoint:
        return self.mapFromScene(centre_of(spot))

    def _point_at(self, spot: Hex | None) -> None:
        if spot != self.spot:
            self.spot = spot
            self.court.cursor.setVisible(spot in self.court.court.hexes)
            if spot:
                self.court.cursor.setPos(centre_of(spot))
                if self._by_keys or self.carried is not None:  # neither has any use for the map
                    self.keep_map_from(self.point_of(spot))
            self.say("")
            self.hovered.emit(spot)

    def _item(self, carried: int) -> QGraphicsItem:
        return self.court.ball if carried == BALL else self.court.suits[carried]

    def _under(self, point: QPointF) -> int | None:
        if QLineF(point, self._ball_rest).length() <= BALL_RADIUS + 2:
            return BALL
        spot = hex_at(point)
        if piece := self._board.piece_at(spot):
            return piece.player_id
        return BALL if spot == self._board.ball else None

    def _pick_up(self, what: int) -> None:
        self.flight.stop()
        self.court.ball.setPos(self._ball_rest)
        self.carried = what
        self._home = self._item(what).pos()
        self.hovered.emit(self.spot)

    def _put_down(self, spot: Hex | None) -> None:
        """Drops what is carried. Its picture goes back first, because only the saved position moves a piece."""
        what = self.carried
        if what is not None:
            self._item(what).setPos(self._home)
            self.carried = None
            if spot:
                self.dropped.emit(what, spot)
            self.hovered.emit(self.spot)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._put_down(None)
        at = event.position().toPoint()
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._by_keys = False
        self._is_on_map = is_left and self.map_area.contains(at)
        if self._is_on_map:
            self.look_at_map(at)
            return
        what = self._under(self.mapToScene(at)) if is_left else None
        self._press = (at, what)
        self._has_moved = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._is_on_map:
            self.look_at_map(at)
            return
        if not self._press and self.carried is None and self.map_area.contains(at):
            self._point_at(None)
            self.said.emit("Click or drag on the map to look there.")
            return
        if self._press:
            start, what = self._press
            if not self._has_moved and (at - start).manhattanLength() >= QApplication.startDragDistance():
                self._has_moved = True
                if what is not None:
                    self._pick_up(what)
            if self.carried is not None:
                self._item(self.carried).setPos(self.mapToScene(at))
            elif self._has_moved:
                self.pan(start - at)
                self._press = (at, None)
        self._by_keys = False
        self._point_at(hex_at(self.mapToScene(at)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = hex_at(self.mapToScene(event.position().toPoint()))
        was_pressed = self._press
        self._press = None
        if self._is_on_map:
            self._is_on_map = False
            self.rest()
        elif self.carried is not None:
            self._put_down(spot)
        elif was_pressed and not self._has_moved and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        spot = self.spot if self.spot in self.court.court.hexes else None
        if key in ARROWS:
            across, down = ARROWS[key]
            self.step_to(Hex(spot.column + across, spot.row + down) if spot else self._first_spot)
        elif event.text() in _ZOOMS:
            self.zoom_smoothly(_ZOOMS[event.text()])
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_B, Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.carried is not None:
            self._put_down(spot)
        elif key == Qt.Key.Key_Escape and self.carried is not None:
            self._put_down(None)
        elif key == Qt.Key.Key_Escape and self._by_keys:
            self.hide_cursor()
            event.ignore()
        elif key == Qt.Key.Key_B:
            self.step_to(self._board.ball)
            self._pick_up(BALL)
        elif key == Qt.Key.Key_Space and spot and (what := self._under(centre_of(spot))) is not None:
            self._pick_up(what)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and spot and self._by_keys:
            self.clicked.emit(spot)
        else:
            event.ignore()

    def step_to(self, spot: Hex) -> None:
        if spot in self.court.court.hexes:
            self.ensureVisible(QRectF(centre_of(spot), QSizeF()), 30, 30)
            self._by_keys = True  # Enter is for the keyboard's cursor, not for wherever the mouse was left
            self._point_at(spot)
            if self.carried is not None:
                self._item(self.carried).setPos(centre_of(spot))

    def hide_cursor(self) -> None:
        self._by_keys = False
        self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.step_to(self.spot or self._first_spot)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._put_down(None)

    def leaveEvent(self, event: QEvent) -> None:
        if self.carried is None:
            self._point_at(None)
