"""A month as a grid of days, each with a few lines of notes."""

from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.wording import WEEKDAYS
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened
from sideline_ui.widgets.crest import paint_crest

_WEEKS = 6
_HEAD_HEIGHT = 20
_WIDTH_FOR_TODAY = 80  # a narrower box has no room for the word beside a crest
_LINE_HEIGHT = 15
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}


class Note(NamedTuple):
    text: str
    tone: str = ""
    crest: TeamLook | None = None  # drawn in the corner of the day
    brief: str = ""  # a result, as a box with room for only one note shows it


class Month(QWidget):
    picked = Signal(object)
    opened = Signal()  # a double click on the chosen day, or Enter

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The calendar")
        self.today = date.today()
        self.day = self.today  # the chosen one
        self.notes: dict[date, list[Note]] = {}

    @property
    def _first_monday(self) -> date:
        first = self.day.replace(day=1)
        return first - timedelta(first.weekday())

    @property
    def _days(self) -> list[date]:
        return [self._first_monday + timedelta(index) for index in range(7 * _WEEKS)]

    def area_of(self, day: date) -> QRectF:
        week, weekday = divmod((day - self._first_monday).days, 7)
        width = self.width() / 7
        height = (self.height() - _HEAD_HEIGHT) / _WEEKS
        return QRectF(weekday * width, _HEAD_HEIGHT + week * height, width, height).adjusted(2, 2, -2, -2)

    def notes_in_sight(self, day: date) -> list[Note]:
        """With room for one line, a result comes before the opponent, whom the crest shows."""
        notes = self.notes.get(day, [])
        room = max(0, int(self.area_of(day).height() // _LINE_HEIGHT) - 1)
        briefs = [Note(note.brief, note.tone) for note in notes if note.brief]
        if room == 1 and briefs:
            return briefs[:1]
        return notes[:room]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for day in self._days:
            if self.area_of(day).contains(event.position()):
                self.picked.emit(day)
                return

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.area_of(self.day).contains(event.position()):
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self.picked.emit(self.day + timedelta(step))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        days = self._days
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(0.9))
            painter.setPen(QColor(theme.colours().muted))
            for day in days[:7]:
                area = self.area_of(day)
                head = QRectF(area.left() + 5, 0, area.width(), _HEAD_HEIGHT)
                painter.drawText(head, Qt.AlignmentFlag.AlignVCenter, WEEKDAYS[day.weekday()][:3])
            for day in days:
                self._paint_box(painter, day)
                self._paint_notes(painter, day)

    def _paint_box(self, painter: QPainter, day: date) -> None:
        colours = theme.colours()
        painter.setPen(QPen(QColor(colours.accent), 2) if day == self.day else QPen(QColor(colours.line), 1))
        if day == self.today:
            painter.setBrush(QColor(colours.good_wash))
        elif day.month == self.day.month:
            painter.setBrush(QColor(colours.card))
        else:
            painter.setBrush(QColor(colours.ground))
        painter.drawRoundedRect(self.area_of(day), 5, 5)

    def _paint_notes(self, painter: QPainter, day: date) -> None:
        colours = theme.colours()
        area = self.area_of(day)
        number = f"{day.day} Today" if day == self.today and area.width() >= _WIDTH_FOR_TODAY else str(day.day)
        notes = self.notes.get(day, [])
        if crest := next((note.crest for note in notes if note.crest), None):
            paint_crest(painter, area.right() - 19, area.top() + 11, 16, crest)
        for index, note in enumerate([Note(number, "plain"), *self.notes_in_sight(day)]):
            painter.setFont(theme.font(0.9, bold=note.tone in ("good", "serious")))
            painter.setPen(colours.tone(note.tone)[0] if note.tone else QColor(colours.ink))
            text = shortened(painter, note.text, int(area.width()) - 8)
            top = area.top() + 3 + _LINE_HEIGHT * index
            painter.drawText(QRectF(area.left() + 5, top, area.width(), _LINE_HEIGHT), text)
