"""A row of days, each with its card drawn small, and under it what the card heals or what is wrong with it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sideline.rules.cards import RANKS, SUITS, Card
from sideline.services.reports.card_rows import DayCard
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened

_WIDTH = 74
_HEIGHT = 104
_CENTRE = Qt.AlignmentFlag.AlignCenter
_UNDER = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class CardStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.days: Sequence[DayCard] = ()
        has_room = self.screen().availableGeometry().width() >= 15 * _WIDTH
        self.days_in_a_row = 14 if has_room else 7

    def show_days(self, days: Sequence[DayCard]) -> None:
        self.days = days
        lines = 1 + max(0, len(days) - 1) // self.days_in_a_row
        self.setFixedHeight(lines * _HEIGHT)
        self.setMinimumWidth(min(len(days), self.days_in_a_row) * _WIDTH)
        self.setAccessibleName("; ".join(f"{day.when} {day.card or ''} {day.effect}" for day in days))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, day in enumerate(self.days):
                line, place = divmod(index, self.days_in_a_row)
                _paint_day(painter, QRectF(place * _WIDTH, line * _HEIGHT, _WIDTH, _HEIGHT), day)


def _paint_day(painter: QPainter, area: QRectF, day: DayCard) -> None:
    colours = theme.colours()
    is_wrong = bool(day.slot and day.slot.fault)
    is_marked = is_wrong or day.heals
    ink = colours.muted
    if is_marked:
        ink = colours.serious if is_wrong else colours.good
    face = QRectF(area.center().x() - 19.5, area.top() + 17.5, 39, 52)
    outline = Qt.PenStyle.SolidLine if day.card or is_wrong else Qt.PenStyle.DashLine
    painter.setPen(QPen(QColor(ink), 2 if is_marked else 1, outline))
    painter.setBrush(QColor("#ffffff") if day.card else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(face, 5, 5)
    _use_font(painter, 11, is_bold=is_marked)
    painter.drawText(area.adjusted(0, 73, 0, 0), _UNDER, day.effect)
    if day.card:
        _paint_face(painter, face, day.card)
    elif day.slot and is_wrong:
        painter.drawText(face, _CENTRE, shortened(painter, day.slot.text, int(face.width()) - 4))
    painter.setPen(QColor(colours.muted))
    _use_font(painter, 11, is_bold=False)
    painter.drawText(QRectF(area.left(), area.top(), _WIDTH, 15), _CENTRE, day.when)
    if day.slot and day.slot.typed.is_after_shuffle:
        _use_font(painter, 16, is_bold=True)
        painter.drawText(QRectF(area.left() - 10, face.top(), 20, face.height()), _CENTRE, "/")


def _paint_face(painter: QPainter, face: QRectF, card: Card) -> None:
    painter.setPen(QColor("#c22e24" if card.is_red else "#1d2b30"))
    _use_font(painter, 18, is_bold=True)
    painter.drawText(face, _CENTRE, f"{RANKS[card.rank - 1]}\n{SUITS[card.suit]}")


def _use_font(painter: QPainter, pixels: int, *, is_bold: bool) -> None:
    font = theme.font(bold=is_bold)
    font.setPixelSize(pixels)
    painter.setFont(font)
