"""Lucide's line icons, in any colour. The few in use are kept as files, since its library is slow to load."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from sideline_resources import resource

SPACED_SIZE = QSize(24, 16)


@cache
def icon_pixmap(name: str, colour: str, side: int = 54) -> QPixmap:
    svg = resource("icons", "lucide", f"{name}.svg").read_text(encoding="utf-8")
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.replace("currentColor", colour).encode()).render(painter)
    return pixmap


def icon(name: str, colour: str, disabled_colour: str = "") -> QIcon:
    made = QIcon(icon_pixmap(name, colour))
    if disabled_colour:
        made.addPixmap(icon_pixmap(name, disabled_colour), QIcon.Mode.Disabled)
    return made


def spaced_icon(name: str, colour: str, disabled_colour: str) -> QIcon:
    """Returns an icon of SPACED_SIZE, with room at its sides. Qt leaves none before a button's words."""
    made = QIcon(_spaced_pixmap(name, colour))
    made.addPixmap(_spaced_pixmap(name, disabled_colour), QIcon.Mode.Disabled)
    return made


@cache
def _spaced_pixmap(name: str, colour: str) -> QPixmap:
    drawing = icon_pixmap(name, colour, 64)
    pixmap = QPixmap(SPACED_SIZE * 4)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.drawPixmap((pixmap.width() - drawing.width()) // 2, 0, drawing)
    return pixmap
