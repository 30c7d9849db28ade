"""Zooming and panning over a court, with a small map of the whole of it while zoomed in."""

from collections.abc import Iterator

from PySide6.QtCore import QMarginsF, QPoint, QPointF, QRectF, QSize, QSizeF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsView

from sideline.rules.colours import readable_on
from sideline.rules.tlachtli.court import Hex
from sideline_ui.sports.tlachtli.court.floor import centre_of, outline_of
from sideline_ui.sports.tlachtli.court.raster import Raster, density_of, pen
from sideline_ui.sports.tlachtli.court.scene import CourtScene

_LARGEST_SCALE = 4.0
_REST = 120  # milliseconds without a zoom or a pan, after which the picture is made sharp
_LEGIBLE = QSizeF(1000, 700)  # the most of a court that is shown at first
_EDGE = QMarginsF(1, 1, 1, 1)
_MAP = QSizeF(132, 96)
_ELBOW_ROOM = 110  # pixels that show round a hex that is kept in view
_MAP_FROM = 1.15  # the zoom at which the map appears

Anchor = tuple[QPointF, QPoint]  # a point of the court, and where in the view it stays


class Camera(QGraphicsView):
    court: CourtScene

    def __init__(self) -> None:
        super().__init__()
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.follows_ball = False
        self._zoom = 1.0
        self._ball_rest = QPointF()
        self._kept: Hex | None = None
        self._anchor: Anchor | None = None
        self._map: Raster | None = None
        self._is_map_left = False
        self._is_on_map = False  # the button went down on the map, and is still held
        self._zooming = QVariantAnimation(self)
        self._zooming.setDuration(140)
        self._zooming.valueChanged.connect(self._on_zooming)
        self._resting = QTimer(self, singleShot=True, interval=_REST)
        self._resting.timeout.connect(self.rest)

    def sizeHint(self) -> QSize:
        """The court is fitted to whatever room there is, so it need never make a dialog scroll."""
        return self.minimumSizeHint()

    def show_court(self, court: CourtScene) -> None:
        """Shows the whole of a new court, or of a very large one enough for its suits to be legible."""
        old = self.scene()
        is_same = isinstance(old, CourtScene) and old.court == court.court
        middle = self._middle[0] if is_same else centre_of(court.court.centre)
        self.court = court
        self._map = None
        self.setScene(court)
        if old:
            old.deleteLater()
        if not is_same:
            whole = court.sceneRect()
            self._zoom = max(1, whole.width() / _LEGIBLE.width(), whole.height() / _LEGIBLE.height())
        self._frame(middle)

    def prepare(self) -> Iterator[None]:
        """Draws the stone, and then all that stands on it, before they are first seen."""
        in_view = self.viewportTransform().inverted()[0].mapRect(QRectF(self.viewport().rect()))
        yield from self.court.floor.prepare(in_view, self.transform().m11(), self.devicePixelRatioF())
        self.grab()
        yield

    def follow_ball(self, follows: bool) -> None:
        """Keeps the ball in the middle from now on. From the whole court, where it could not, it zooms in."""
        self.follows_ball = follows
        if follows and self.scene():
            if self._zoom < _MAP_FROM:
                self.zoom(1.5 / self._zoom)
            self._centre_on(self._ball_rest)

    def keep_in_view(self, spot: Hex | None) -> None:
        """Brings the suit that has to be played into view. Following the ball then stops short of losing it."""
        is_new = spot != self._kept
        self._kept = spot
        if self.follows_ball:
            self._centre_on(self._ball_rest)
        elif is_new:
            self._show_kept()

    def _centre_on(self, point: QPointF) -> None:
        self.centerOn(point)
        self._show_kept()

    def _show_kept(self) -> None:
        if self._kept:
            self.ensureVisible(QRectF(centre_of(self._kept), QSizeF(1, 1)), _ELBOW_ROOM, _ELBOW_ROOM)

    def zoom(self, factor: float, anchor: Anchor | None = None) -> None:
        """Zooms by a factor, keeping the ball in place unless there is another anchor. 0 fits the whole court."""
        held, at = anchor or self._usual_anchor
        self._zoom = self._allowed(self._zoom * factor)
        self._keep_moving()
        self._apply_zoom()
        self.pan(self.mapFromScene(held) - at)

    def zoom_smoothly(self, factor: float) -> None:
        is_under_way = self._zooming.state() == QVariantAnimation.State.Running
        aiming_at = self._zooming.endValue() if is_under_way else self._zoom
        self._zooming.stop()
        self._anchor = self._usual_anchor
        self._zooming.setStartValue(float(self._zoom))
        self._zooming.setEndValue(float(self._allowed(aiming_at * factor)))
        self._zooming.start()

    def rest(self) -> None:
        self.court.is_moving = False
        across = self.horizontalScrollBar()
        if across.value() in (across.minimum(), across.maximum()) and not self._is_on_map:
            self._is_map_left = across.value() > across.minimum()  # no pan could uncover the corner at this end
        self.viewport().update()

    def pan(self, by: QPoint) -> None:
        for bar, step in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() + step)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        if self.scene() and self.isVisible():
            self._keep_moving()

    def _keep_moving(self) -> None:
        self.court.is_moving = True
        self._resting.start()

    def _on_zooming(self, zoom: float) -> None:
        if self._zooming.state() == QVariantAnimation.State.Running:
            self.zoom(zoom / self._zoom, self._anchor)

    def _allowed(self, zoom: float) -> float:
        return max(1, min(zoom, _LARGEST_SCALE / self._fitting_scale))

    def _apply_zoom(self) -> None:
        scale = self._zoom * self._fitting_scale
        self.setTransform(QTransform.fromScale(scale, scale))

    def _frame(self, middle: QPointF) -> None:
        # The margins beside a fitted court stay within reach, or a zoom could not hold its anchor in place.
        reach = QRectF(QPointF(), QSizeF(self.viewport().size()).shrunkBy(_EDGE) / self._fitting_scale)
        reach.moveCenter(self.court.sceneRect().center())
        self.setSceneRect(reach)
        self._apply_zoom()
        if self.follows_ball:
            self._centre_on(self._ball_rest)
        else:
            self.centerOn(middle)
        self.rest()

    @property
    def _middle(self) -> Anchor:
        at = self.viewport().rect().center()
        return self.mapToScene(at), at

    @property
    def _usual_anchor(self) -> Anchor:
        at = self.mapFromScene(self._ball_rest)
        return (self._ball_rest, at) if self.viewport().rect().contains(at) else self._middle

    @property
    def _fitting_scale(self) -> float:
        whole = self.court.sceneRect()
        port = self.viewport()
        return max(0.01, min((port.width() - 2) / whole.width(), (port.height() - 2) / whole.height()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        at = event.position().toPoint()
        # The same anchor for a whole turn of the wheel, or rounding would make it creep.
        if not self._anchor or (self.mapFromScene(self._anchor[0]) - at).manhattanLength() > 2:
            self._anchor = (self.mapToScene(at), at)
        self._zooming.stop()
        self.zoom(1.0015 ** event.angleDelta().y(), self._anchor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.scene():
            old_middle = QPoint(event.oldSize().width(), event.oldSize().height()) / 2
            middle = self.mapToScene(old_middle) if event.oldSize().isValid() else self._ball_rest
            super().resizeEvent(event)
            self._frame(middle)

    @property
    def map_area(self) -> QRectF:
        """Where the small map is. It is empty while the whole court shows."""
        if not self.scene() or self._zoom < _MAP_FROM:
            return QRectF()
        area = QRectF(QPointF(), self.court.sceneRect().size().scaled(_MAP, Qt.AspectRatioMode.KeepAspectRatio))
        port = self.viewport()
        area.moveTo(
            10 if self._is_map_left else int(port.width() - area.width()) - 10, int(port.height() - area.height()) - 10
        )
        return area

    def look_at_map(self, at: QPoint) -> None:
        """Brings to the middle of the view the part of the court that is at this point of the map."""
        area = self.map_area
        if not area.isEmpty():
            whole = self.court.sceneRect()
            self.centerOn(whole.topLeft() + (QPointF(at) - area.topLeft()) * whole.width() / area.width())

    def keep_map_from(self, at: QPoint) -> None:
        """Moves the map to the other corner, so that it hides no hex that is wanted."""
        if not self.map_area.isEmpty() and self.map_area.adjusted(-30, -30, 30, 30).contains(at):
            self._is_map_left = at.x() > self.viewport().width() / 2
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area = self.map_area
        if not area.isEmpty():
            with QPainter(self.viewport()) as painter:
                self._draw_map(painter, area)

    def _draw_map(self, painter: QPainter, area: QRectF) -> None:
        court = self.court
        whole = court.sceneRect()
        scale = area.width() / whole.width()
        painter.translate(area.topLeft())
        painter.scale(scale, scale)
        painter.translate(-whole.topLeft())
        if not self._map or not self._map.is_sharp_for(painter):
            self._map = Raster(
                whole.adjusted(-4 / scale, -4 / scale, 4 / scale, 4 / scale),
                density_of(painter),
                court.floor.stone.wall,
            )
            self._map.add(self._draw_plan)
        self._map.draw(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        dot = QRectF(-3 / scale, -3 / scale, 6 / scale, 6 / scale)
        for player_id, suit in court.suits.items():
            kit = court.tokens[player_id].kit or court.kits[0]
            painter.setBrush(QColor(readable_on(court.floor.stone.paving, kit.main)))
            if kit.shape % 2:
                painter.drawRect(dot.translated(suit.pos()))
            else:
                painter.drawEllipse(dot.translated(suit.pos()))
        painter.setPen(pen("#ff9d1a", 1.5 / scale))
        painter.setBrush(QColor("black"))
        painter.drawEllipse(dot.translated(court.ball.pos()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        painter.setPen(QPen(QColor(court.colours.good), 2 / scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self.mapToScene(self.viewport().rect()).boundingRect().intersected(whole))

    def _draw_plan(self, painter: QPainter) -> None:
        court = self.court
        paving = court.floor.stone.paving
        painter.fillPath(outline_of(court.court.hexes), QColor(paving))
        pixel = court.sceneRect().width() / self.map_area.width()
        for spot, owners in court.ring_owners.items():
            painter.setPen(
                pen(readable_on(paving, owners[0].main) if len(owners) == 1 else court.colours.ink, 1.5 * pixel)
            )
            painter.drawEllipse(centre_of(spot), 3.5 * pixel, 3.5 * pixel)
