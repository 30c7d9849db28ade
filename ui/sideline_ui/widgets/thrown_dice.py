"""The dice of a past roll, drawn as dice, so that a face is never taken for a total."""

import math
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sideline.rules.dice_text import throws_in
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened, tip

_SMALLEST = 14  # a die's side, in pixels
_GAP = 0.14  # between dice, in sides


class Mark(NamedTuple):
    kind: Literal["die", "words"]
    text: str
    area: QRectF


def _font(side: float, kind: str) -> QFont:
    font = theme.font(bold=kind == "die")
    font.setPixelSize(round(side * 0.55 if kind == "die" else max(11, side * 0.42)))
    return font


def _width_of(kind: str, text: str, side: int) -> float:
    width = QFontMetricsF(_font(side, kind)).horizontalAdvance(text) + side * 0.2
    return max(side, width) if kind == "die" else width


def _laid_out(dice: str, width: float, side: int) -> list[Mark]:
    """Puts the dice in rows that wrap. A label has a line to itself, above its dice."""
    marks = []
    left = 0.0
    top = 0.0
    line = side * (1 + _GAP)

    def place(kind: Literal["die", "words"], text: str) -> None:
        nonlocal left, top
        needed = _width_of(kind, text, side)
        if left and left + needed > width:
            left = 0
            top += line
        marks.append(Mark(kind, text, QRectF(left, top, needed, side)))
        left += needed + side * _GAP

    for throw in throws_in(dice):
        if throw.is_opposing:
            place("words", " v")
        elif left:
            left += side * 0.4
        if throw.label:
            top += line if left else 0
            left = 0
            height = QFontMetricsF(_font(side, "words")).height() + 2
            marks.append(Mark("words", throw.label, QRectF(0, top, width, height)))
            top += height
        for face in throw.faces:
            place("die", face)
    return marks


def _in_a_row(dice: str, side: int, *, with_labels: bool) -> list[Mark]:
    marks = []
    left = 0.0
    for throw in throws_in(dice):
        parts: list[tuple[Literal["die", "words"], str]] = [("words", "v")] if throw.is_opposing else []
        if throw.label and (with_labels or not throw.faces):
            parts.append(("words", throw.label))
        parts += [("die", face) for face in throw.faces]
        for kind, text in parts:
            needed = _width_of(kind, text, side)
            marks.append(Mark(kind, text, QRectF(left, 0, needed, side)))
            left += needed + side * _GAP
        left += side * 0.4
    return marks


def on_one_line(dice: str, width: float, side: int) -> list[Mark]:
    """Leaves out the labels if there is no room for them, and then the last dice."""
    for with_labels in (True, False):
        marks = _in_a_row(dice, side, with_labels=with_labels)
        if all(mark.area.right() <= width for mark in marks):
            return marks
    marks = [mark for mark in marks if mark.area.right() <= width - side]
    left = marks[-1].area.right() + side * _GAP if marks else 0
    return [*marks, Mark("words", "…", QRectF(left, 0, side, side))]


def paint_line_of_dice(painter: QPainter, area: QRectF, dice: str) -> None:
    side = int(area.height())
    _paint_marks(painter, area, on_one_line(dice, area.width(), side), side)


def height_of_dice(dice: str, width: float, side: int) -> int:
    """Returns the height in which `paint_dice` draws them at this size."""
    return math.ceil(max((mark.area.bottom() for mark in _laid_out(dice, width, side)), default=0))


def paint_dice(painter: QPainter, area: QRectF, dice: str, largest: int) -> None:
    """Draws them as large as fits."""
    for side in range(largest, _SMALLEST - 1, -2):
        marks = _laid_out(dice, area.width(), side)
        if all(mark.area.bottom() <= area.height() for mark in marks):
            break
    _paint_marks(painter, area, marks, side)


def _paint_marks(painter: QPainter, area: QRectF, marks: list[Mark], side: int) -> None:
    colours = theme.colours()
    painter.save()
    painter.translate(area.topLeft())
    for kind, text, box in marks:
        painter.setFont(_font(side, kind))
        if kind == "die":
            painter.setPen(QPen(QColor(colours.muted), max(1, side / 26)))
            painter.setBrush(QColor(colours.ground))
            painter.drawRoundedRect(box, side / 5, side / 5)
            painter.setPen(QColor(colours.ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        else:
            painter.setPen(QColor(colours.muted))
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shortened(painter, text, int(box.width()) + 1))
    painter.restore()


class ThrownDice(QWidget):
    dice = ""

    def show_dice(self, dice: str) -> None:
        self.dice = dice
        self.setAccessibleName(f"Dice: {dice}" if dice else "No dice")
        self.setToolTip(tip(dice))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_dice(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self.dice, 32)


class LineOfDice(ThrownDice):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(26)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_line_of_dice(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self.dice)
