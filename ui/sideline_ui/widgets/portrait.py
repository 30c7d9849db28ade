"""A player's face in a circle: as a widget, or painted anywhere."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from sideline.rules.refusal import Refusal
from sideline.services.league.portraits import Face, another, portrait_file
from sideline_ui import theme
from sideline_ui.widgets.basics import live_menu, offer, row, tip
from sideline_ui.widgets.pictures import ask_for_picture

_PRINTED_SIDE = 400  # pixels


def _square(face: Face, side: int) -> QImage:
    square = QImage(side, side, QImage.Format.Format_RGB32)
    square.fill(Qt.GlobalColor.white)
    data, suffix = portrait_file(face)
    with QPainter(square) as painter:
        if suffix == "svg":
            QSvgRenderer(data).render(painter)
        elif not (picture := QImage.fromData(data)).isNull():
            filling = Qt.AspectRatioMode.KeepAspectRatioByExpanding
            picture = picture.scaled(side, side, filling, Qt.TransformationMode.SmoothTransformation)
            # In an upright photograph, the face is above the middle.
            painter.drawImage((side - picture.width()) // 2, (side - picture.height()) // 4, picture)
    return square


@lru_cache(maxsize=64)
def _circle(face: Face, side: int) -> QImage:
    circle = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    circle.fill(Qt.GlobalColor.transparent)
    brush = QBrush(_square(face, side))
    with QPainter(circle) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawEllipse(circle.rect())
    return circle


def draw_portrait(painter: QPainter, square: QRectF, face: Face, pixels: int = _PRINTED_SIDE) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(square, _circle(face, pixels))
    painter.restore()


class Portrait(QWidget):
    """It takes no room until it is given a face."""

    _is_style_loaded = False

    def __init__(self, side: int = 44) -> None:
        super().__init__()
        self.face: Face | None = None
        self.setFixedSize(side, side)
        self.hide()

    def show_face(self, face: Face | None, name: str = "") -> None:
        self.face = face
        self.setAccessibleName(f"Portrait of {name}" if name else "Portrait")
        self.setVisible(face is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.face:
            return
        with QPainter(self) as painter:
            if Portrait._is_style_loaded:
                draw_portrait(painter, QRectF(self.rect()), self.face, round(self.width() * self.devicePixelRatioF()))
                return
            # The first screen is shown without waiting for the drawing library.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.colours().line))
            painter.drawEllipse(self.rect())
        QTimer.singleShot(0, self, self._show_the_face)

    def _show_the_face(self) -> None:
        Portrait._is_style_loaded = True
        self.update()


class PortraitButton(QPushButton):
    """A portrait that opens a menu, for changing it."""

    def __init__(self, side: int, fill: Callable[[QMenu], object]) -> None:
        super().__init__()
        self.picture = Portrait(side)
        self.setProperty("look", "portrait")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip("Change the portrait"))
        self.setMenu(live_menu(self, fill))
        self.setFixedSize(side + 6, side + 6)
        self.setLayout(row(None, self.picture, None, spacing=0))

    def show_face(self, face: Face, name: str) -> None:
        self.picture.show_face(face, name)
        self.setAccessibleName(f"Change the portrait of {name}")


def offer_faces(
    menu: QMenu, parent: QWidget, face: Face, chosen: Callable[[Face], object], refused: Callable[[str], object]
) -> None:
    """Adds "Another" and "Use my picture…" to a menu."""

    def use_picture() -> None:
        try:
            png = ask_for_picture(parent, "Choose a portrait")
        except Refusal as refusal:
            refused(str(refusal))
            return
        if png:
            chosen(Face(face.seed, png))

    offer(menu, "Back to a drawn face" if face.picture else "Another", lambda: chosen(another(face)))
    offer(menu, "Use my picture…", use_picture)
