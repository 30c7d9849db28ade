"""A square drawing that is given as SVG text: as a widget, or painted anywhere."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget


@lru_cache(maxsize=256)
def _renderer(svg: str) -> QSvgRenderer:
    return QSvgRenderer(svg.encode())


def draw_svg(painter: QPainter, square: QRectF, svg: str) -> None:
    _renderer(svg).render(painter, square)


class Drawing(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.svg = ""
        self.setFixedSize(side, side)

    def show_svg(self, svg: str, name: str) -> None:
        self.svg = svg
        self.setAccessibleName(name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.svg:
            with QPainter(self) as painter:
                draw_svg(painter, QRectF(self.rect()), self.svg)
