"""Pages as lists of marks, so that the preview, the PDF and the printer all draw the same thing.

Lengths are in points.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen, QTextLayout, QTextOption

MARGIN = 40
BLACK, GREY, RULE, WASH = "#000000", "#4a4a4a", "#b4b4b4", "#e8e8e8"
# Qt's font sizes are whole pixels, so everything is drawn this much larger and scaled down.
_FINE = 10
Align = Literal["left", "centre", "right"]


class Style(NamedTuple):
    size: float = 9.5
    bold: bool = False
    colour: str = BLACK

    @property
    def leading(self) -> float:
        return self.size * 1.28


@cache
def _font(size: float, bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = QFont(QGuiApplication.font().family())
    font.setPixelSize(round(size * _FINE))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature would make “Griffin” impossible to search for in the PDF.
    for feature in ("liga", "calt"):
        font.setFeature(QFont.Tag(feature), 0)
    return font, QFontMetricsF(font)


def width_of(text: str, style: Style) -> float:
    return _font(style.size, style.bold)[1].horizontalAdvance(text) / _FINE


def fitted(text: str, style: Style, width: float, smallest: float) -> Style:
    """The style, made smaller if that keeps the text on one line."""
    size = int(style.size * width / max(width_of(text, style), 1) * 2) / 2
    return style._replace(size=max(smallest, min(style.size, size)))


def wrap(text: str, style: Style, width: float) -> list[str]:
    lines = []
    for paragraph in text.replace("\t", "    ").split("\n"):
        if width_of(paragraph, style) <= width:
            lines.append(paragraph)
            continue
        layout, option = QTextLayout(paragraph, _font(style.size, style.bold)[0]), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        units = paragraph.encode("utf-16-le")  # Qt counts in these
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * _FINE)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
        layout.endLayout()
    return lines


@dataclass
class Page:
    width: float
    height: float
    _marks: list[Callable[[QPainter], None]] = field(default_factory=list)

    def text(self, x: float, top: float, text: str, style: Style, align: Align = "left") -> None:
        left = x - {"left": 0, "centre": 0.5, "right": 1}[align] * (width_of(text, style) if align != "left" else 0)

        def draw(painter: QPainter) -> None:
            painter.setFont(_font(style.size, style.bold)[0])
            painter.setPen(QColor(style.colour))
            painter.drawText(QPointF(left, top + style.size) * _FINE, text)

        if text:
            self._marks.append(draw)

    def line(self, x: float, y: float, to_x: float, to_y: float, colour: str = RULE, weight: float = 0.5) -> None:
        def draw(painter: QPainter) -> None:
            painter.setPen(QPen(QColor(colour), weight * _FINE, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QPointF(x, y) * _FINE, QPointF(to_x, to_y) * _FINE)

        self._marks.append(draw)

    def box(self, area: QRectF, radius: float = 0, fill: str | None = None, weight: float = 0.8) -> None:
        def draw(painter: QPainter) -> None:
            painter.setPen(QPen(QColor(BLACK), weight * _FINE))
            painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(area.topLeft() * _FINE, area.size() * _FINE), radius * _FINE, radius * _FINE)

        self._marks.append(draw)

    def paint(self, painter: QPainter, pixels_per_point: float) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels_per_point / _FINE, pixels_per_point / _FINE)
        for draw in self._marks:
            draw(painter)
        painter.restore()


class Cell(NamedTuple):
    text: str
    share: float  # of the row's width
    style: Style = Style()
    align: Align = "left"


@dataclass
class Flow:
    """A column that is filled from the top, and goes on to a new page when it is full."""

    pages: list[Page]
    left: float
    width: float
    top: float  # where it starts on the later pages
    y: float = MARGIN
    index: int = 0

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def room(self) -> float:
        return self.page.height - MARGIN - 14 - self.y

    def need(self, height: float) -> None:
        if height > self.room:
            self.index, self.y = self.index + 1, self.top
            if self.index == len(self.pages):
                self.pages.append(Page(self.pages[0].width, self.pages[0].height))

    def column(self, start: float, end: float) -> "Flow":
        """A part of this flow's width, from here down. Call `join` when the columns are done."""
        return Flow(
            self.pages, self.left + start * self.width, (end - start) * self.width, self.top, self.y, self.index
        )

    def join(self, *columns: "Flow") -> None:
        self.index, self.y = max((each.index, each.y) for each in (self, *columns))

    def row(self, cells: Sequence[Cell], *, pad: float = 0, ruled: bool = False) -> None:
        """Cells side by side. Each wraps, over the page if need be."""
        gaps = [0 if cell is cells[-1] else 5 for cell in cells]
        wrapped = [
            wrap(cell.text, cell.style, cell.share * self.width - gap) for cell, gap in zip(cells, gaps, strict=True)
        ]
        tallest = max((cell.style for cell in cells), key=lambda style: style.size)
        self.need(tallest.leading + 2 * pad)
        self.y += pad
        for number in range(max(map(len, wrapped))):
            self.need(tallest.leading)
            x = self.left
            for cell, lines, gap in zip(cells, wrapped, gaps, strict=True):
                width = cell.share * self.width
                at = x + {"left": 0, "centre": (width - gap) / 2, "right": width - gap}[cell.align]
                if number < len(lines):
                    self.page.text(at, self.y + tallest.size - cell.style.size, lines[number], cell.style, cell.align)
                x += width
            self.y += tallest.leading
        self.y += pad
        if ruled:
            self.page.line(self.left, self.y, self.right, self.y)

    def paragraph(self, text: str, style: Style, pad: float = 0) -> None:
        self.row([Cell(text, 1, style)], pad=pad)

    def heading(self, text: str, then: float = 18) -> None:
        """A heading, kept on one page with the first `then` points of what follows."""
        self.need(24 + then)
        self.y += 10
        self.paragraph(text.upper(), Style(8, bold=True))
        self.y += 2
        self.page.line(self.left, self.y, self.right, self.y, BLACK, 0.9)

    def pencil_lines(self, most: int, spacing: float = 16) -> None:
        """Ruled lines to write on. They never start a new page."""
        for _ in range(min(most, int(self.room // spacing))):
            self.y += spacing
            self.page.line(self.left, self.y, self.right, self.y)
