"""Pointing at the court: dragging, clicking, zooming, and the same by keyboard."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsView

from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, Hex
from sideline.services.league.crests import Sides
from sideline_ui import theme
from sideline_ui.direction import left_to_right
from sideline_ui.sports.tlachtli.court.scene import BALL_RADIUS, HEIGHT, CourtScene, Token, centre_of, hex_at

BALL = 0  # what is carried is a player's id, or this
_LARGEST_SCALE = 4.0
_LINGERING_STEPS = 6
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOMS = {"+": 1.25, "=": 1.25, "-": 0.8, "0": 0.0}


class BoardView(QGraphicsView):
    sides_shown = Signal(object)  # Sides
    clicked = Signal(object)  # Hex
    hovered = Signal(object)  # Hex, or None
    dropped = Signal(int, object)  # what was carried, and the Hex

    court: CourtScene
    _board: Board

    def __init__(self, sides_of: Callable[[Board], Sides] = lambda _: Sides()) -> None:
        super().__init__()
        self._sides_of = sides_of
        self.setAccessibleName("The court")
        self.setAccessibleDescription("Arrows move the cursor. Enter chooses. Space picks up a suit, and B the ball.")
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.spot: Hex | None = None  # under the pointer or the keyboard's cursor
        self.bubble = ""
        self.carried: int | None = None
        self._zoom = 1.0
        self._bubble_area = QRect()
        self._home = QPointF()
        self._press: tuple[QPoint, int | None] | None = None
        self._has_moved = False
        self._by_keys = False
        self._zooming = QVariantAnimation(self)
        self._zooming.setDuration(140)
        self._zooming.valueChanged.connect(lambda zoom: self.zoom(zoom / self._zoom))
        self.flight = QVariantAnimation(self)
        self.flight.valueChanged.connect(self._on_flight)
        self.flight.finished.connect(lambda: self.court.ball.setPos(self._ball_rest))

    def show_position(self, court: Court, board: Board, tokens: dict[int, Token], chosen: int | None) -> None:
        old = self.scene()
        sides = self._sides_of(board)
        self.sides_shown.emit(sides)
        if not isinstance(old, CourtScene) or not old.is_drawn_for(court, sides):
            self.court = CourtScene(court, sides, self)
            self.spot = None
            self.setScene(self.court)
            if old:
                old.deleteLater()
            self.zoom(0)
        self.flight.stop()
        self._board = board
        self.carried = None
        self.court.show_position(board, tokens, chosen)
        self._ball_rest = self.court.ball.pos()
        piece = board.piece(chosen or 0)
        self._first_spot = piece.hex if piece else board.ball

    def fly(self, path: Sequence[Hex], *, lingers: bool) -> None:
        """Shows the ball's way to where it now lies. After a goal it `lingers` in the hoop first."""
        points = [centre_of(spot) for spot in path]
        if lingers:
            points += [points[-1]] * _LINGERING_STEPS
        if len(points) > 1:
            self.flight.setKeyValues([(index / (len(points) - 1), point) for index, point in enumerate(points)])
            self.flight.setDuration(min(1500, 150 + 90 * len(points)))
            self.flight.start()

    def _on_flight(self, point: QPointF) -> None:
        if self.flight.state() == QVariantAnimation.State.Running:
            self.court.ball.setPos(point)

    def say(self, text: str) -> None:
        """Shows words beside the hex that is being pointed at."""
        self.bubble = text
        old = self._bubble_area
        self._bubble_area = QRect()
        if text and self.spot:
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            area = self.fontMetrics().boundingRect(QRect(0, 0, 380, 0), flags, text).adjusted(-12, -7, 12, 7)
            at = self.point_of(self.spot)
            clear = int(HEIGHT * self.transform().m11() * 0.8)
            area.moveCenter(at)
            area.moveBottom(at.y() - clear)
            if area.top() < 0:
                # Beside it, because below are the ball and the suit that is aiming.
                area.moveTop(max(0, at.y() - area.height()))
                is_left = at.x() + clear + area.width() > self.viewport().width()
                area.moveLeft(at.x() - clear - area.width() if is_left else at.x() + clear)
            area.moveLeft(max(0, min(area.left(), self.viewport().width() - area.width())))
            self._bubble_area = area
        self.viewport().update(old.united(self._bubble_area).adjusted(-2, -2, 2, 2))

    def zoom(self, factor: float) -> None:
        """Zooms by a factor. 0 fits the whole court."""
        self._zoom = min(self._most_zoom, max(1, self._zoom * factor))
        scale = self._zoom * self._fitting_scale
        self.setTransform(QTransform.fromScale(scale, scale))
        self.say("")

    def zoom_smoothly(self, factor: float) -> None:
        aiming_at = self._zooming.endValue() if self._zooming.state() == QVariantAnimation.State.Running else self._zoom
        self._zooming.stop()
        self._zooming.setStartValue(float(self._zoom))
        self._zooming.setEndValue(float(min(self._most_zoom, max(1, aiming_at * factor))))
        self._zooming.start()

    @property
    def _fitting_scale(self) -> float:
        whole = self.sceneRect()
        port = self.viewport()
        return max(0.01, min((port.width() - 2) / whole.width(), (port.height() - 2) / whole.height()))

    @property
    def _most_zoom(self) -> float:
        return max(1, _LARGEST_SCALE / self._fitting_scale)

    def point_of(self, spot: Hex) -> QPoint:
        return self.mapFromScene(centre_of(spot))

    def _point_at(self, spot: Hex | None) -> None:
        if spot != self.spot:
            self.spot = spot
            self.court.cursor.setVisible(spot in self.court.court.hexes)
            if spot:
                self.court.cursor.setPos(centre_of(spot))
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
        what = self._under(self.mapToScene(at)) if is_left else None
        self._press = (at, what)
        self._has_moved = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._press:
            start, what = self._press
            if not self._has_moved and (at - start).manhattanLength() >= QApplication.startDragDistance():
                self._has_moved = True
                if what is not None:
                    self._pick_up(what)
            if self.carried is not None:
                self._item(self.carried).setPos(self.mapToScene(at))
            elif self._has_moved:
                self._pan(start - at)
                self._press = (at, None)
        self._by_keys = False
        self._point_at(hex_at(self.mapToScene(at)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = hex_at(self.mapToScene(event.position().toPoint()))
        was_pressed = self._press
        self._press = None
        if self.carried is not None:
            self._put_down(spot)
        elif was_pressed and not self._has_moved and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(spot)

    def _pan(self, by: QPoint) -> None:
        for bar, step in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() + step)
        self.say("")
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        at = event.position().toPoint()
        held = self.mapToScene(at)
        self.zoom(1.0015 ** event.angleDelta().y())
        self._pan(self.mapFromScene(held) - at)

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
            self._by_keys = False
            self._point_at(None)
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

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.step_to(self.spot or self._first_spot)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._put_down(None)

    def leaveEvent(self, event: QEvent) -> None:
        if self.carried is None:
            self._point_at(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.scene():
            self.zoom(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._bubble_area.isNull():
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QColor(theme.colours().edge))
                painter.setBrush(QColor(theme.colours().sidebar))
                painter.drawRoundedRect(self._bubble_area, 6, 6)
                painter.setPen(QColor("#ffffff"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self._bubble_area.adjusted(11, 0, -11, 0), flags, left_to_right(self.bubble))
