"""A team's crest: as a widget, as an icon, or painted anywhere."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from sideline.rules.crest_drawing import TeamLook, crest_svg

_ICON_SIDE = 48


@lru_cache(maxsize=256)
def _renderer(look: TeamLook) -> QSvgRenderer:
    return QSvgRenderer(crest_svg(look).encode())


def draw_crest(painter: QPainter, square: QRectF, look: TeamLook) -> None:
    """Draws it as lines and letters, for paper and anything else that is scaled."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    _renderer(look).render(painter, square)
    painter.restore()


@lru_cache(maxsize=512)
def _pixmap(look: TeamLook, side: int) -> QPixmap:
    # Drawn large and scaled down, which keeps a picture smooth and small letters centred.
    large = QPixmap(4 * side, 4 * side)
    large.fill(Qt.GlobalColor.transparent)
    with QPainter(large) as painter:
        draw_crest(painter, QRectF(large.rect()), look)
    return large.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation)


def paint_crest(painter: QPainter, left: float, middle: float, side: int, look: TeamLook) -> None:
    """Paints it on a screen, from a cached picture."""
    pixels = round(side * painter.deviceTransform().m11())
    pixmap = _pixmap(look, max(1, pixels))
    painter.drawPixmap(QRectF(round(left), round(middle - side / 2), side, side), pixmap, QRectF(pixmap.rect()))


def crest_icon(look: TeamLook) -> QIcon:
    return QIcon(_pixmap(look, _ICON_SIDE))


class Crest(QWidget):
    """It takes no room until it is given a team."""

    def __init__(self, side: int = 24) -> None:
        super().__init__()
        self.look: TeamLook | None = None
        self.setFixedSize(side, side)
        self.hide()

    def show_look(self, look: TeamLook | None) -> None:
        self.look = look
        self.setAccessibleName(f"The crest of {look.name}" if look else "")
        self.setVisible(look is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.look:
            with QPainter(self) as painter:
                paint_crest(painter, 0, self.height() / 2, self.width(), self.look)
