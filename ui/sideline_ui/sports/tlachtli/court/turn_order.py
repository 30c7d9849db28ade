"""The turn order: a portrait for each pilot, on as many lines as they need."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from sideline.rules.colours import ink_on
from sideline.rules.wording import count
from sideline.services.sports.tlachtli.turn_order import Turn
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened, tip
from sideline_ui.widgets.portrait import draw_portrait

_NARROWEST = 6.3  # a place's width, in heights of its text
_WIDEST = 8.4
_MARKS = {"acted": "✓ ", "out": "✕ "}


class TurnButton(QAbstractButton):
    turn: Turn

    def __init__(self, parent: QWidget, scale: float) -> None:
        super().__init__(parent)
        self._scale = scale
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board

    def show_turn(self, turn: Turn) -> None:
        self.turn = turn
        words = turn.words if turn.goals is None else f"{turn.words} {count(turn.goals, 'goal')}."
        self.setAccessibleName(words)
        self.setToolTip(tip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        face = QRectF(area.left() + 3, area.top() + 3, area.height() - 6, area.height() - 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.turn.state == "acting" or self.hasFocus():
                painter.setPen(QPen(QColor(colours.ink if self.hasFocus() else colours.accent), 2))
                painter.setBrush(QColor(colours.good_wash if self.turn.state == "acting" else colours.card))
                painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
            self._paint_face(painter, face)
            self._paint_words(painter, area.adjusted(face.width() + 6, 2, -1, -2))

    def _paint_face(self, painter: QPainter, square: QRectF) -> None:
        pilot = self.turn.pilot
        painter.setOpacity(0.4 if self.turn.state in _MARKS else 1)
        draw_portrait(painter, square, pilot.face, round(square.width() * self.devicePixelRatioF()))
        painter.setPen(QPen(QColor(theme.colours().readable(pilot.colour)), 2 * self._scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(square.adjusted(1, 1, -1, -1))
        painter.setOpacity(1)
        if self.turn.goals is not None:
            radius = square.width() * 0.25
            disc = QRectF(square.bottomRight() - QPointF(1.6 * radius, 1.8 * radius), QSize(2, 2).toSizeF() * radius)
            painter.setPen(QColor(theme.colours().card))
            painter.setBrush(QColor(pilot.colour))
            painter.drawEllipse(disc)
            painter.setPen(QColor(ink_on(pilot.colour)))
            painter.setFont(theme.font(0.8 * self._scale, bold=True))
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(self.turn.goals))

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours()
        pilot = self.turn.pilot
        mark = _MARKS.get(self.turn.state, "")
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        upper = area.adjusted(0, 0, 0, -area.height() * 0.45)
        lower = area.adjusted(0, area.height() * 0.52, 0, 0)
        painter.setFont(theme.font(0.95 * self._scale, bold=not mark))
        painter.setPen(QColor(colours.faint if mark else colours.ink))
        painter.drawText(upper, left, shortened(painter, mark + pilot.short_name, int(area.width())))
        painter.setFont(theme.font(0.76 * self._scale))
        painter.setPen(QColor(colours.readable(pilot.colour)))
        painter.drawText(lower, left, pilot.sign)
        lower.adjust(painter.fontMetrics().horizontalAdvance(pilot.sign) + 2, 0, 0, 0)
        flown_by = "Out" if self.turn.state == "out" else pilot.flown_by or "Table"
        painter.setPen(QColor(colours.muted))
        painter.drawText(lower, left, shortened(painter, flown_by, int(lower.width())))


class TurnOrder(QWidget):
    """Give it the rows of `turn_order`. A `scale` above 1 is for a display that is read from across the table."""

    chosen = Signal(int)  # a pilot's id

    def __init__(self, scale: float = 1) -> None:
        super().__init__()
        self._scale = scale
        self._text_height = QFontMetrics(theme.font(scale)).height()
        self._buttons: list[TurnButton] = []
        self.shown: list[TurnButton] = []
        self.setAccessibleName("Turn order")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_turns(self, turns: Sequence[Turn]) -> None:
        while len(self._buttons) < len(turns):
            self._buttons.append(self._make_button())
        self.shown = self._buttons[: len(turns)]
        for place, turn in zip(self.shown, turns, strict=True):
            place.show_turn(turn)
        for place in self._buttons:
            place.setVisible(place in self.shown)
        self._arrange()

    def _make_button(self) -> TurnButton:
        place = TurnButton(self, self._scale)
        place.clicked.connect(lambda: self.chosen.emit(place.turn.pilot.player_id))
        return place

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if not self.shown:
            self.setFixedHeight(0)
            return
        most_across = max(1, int(self.width() / (_NARROWEST * self._text_height)))
        lines = math.ceil(len(self.shown) / most_across)
        across = math.ceil(len(self.shown) / lines)
        width = min(self.width() // across, int(_WIDEST * self._text_height))
        height = round(2.5 * self._text_height)
        left = (self.width() - across * width) // 2
        for index, place in enumerate(self.shown):
            line, column = divmod(index, across)
            place.setGeometry(QRect(left + column * width, line * height, width, height))
        self.setFixedHeight(lines * height)
