"""A season's injuries as bars along the calendar, a row for each player."""

from collections import defaultdict
from datetime import date, timedelta

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from sideline.rules.injuries import Injury
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline.services.league.sheets import told_apart
from sideline_ui import theme
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Chip, caption, card, row, scrolled, tip

_ROW, _AXIS, _NAMES = 22, 22, 150
_LOOK_BACK, _LOOK_AHEAD = timedelta(days=365), timedelta(days=10)


class Timeline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Injuries this season")
        self.rows: list[tuple[str, list[Injury]]] = []
        self._first = self._today = self._last = date.min

    def in_card(self) -> QFrame:
        key = row(caption("Injuries this season"), None, Chip("▲ nagging", "nagging"), Chip("✚ sidelined", "serious"))
        return card("", key, area := scrolled(self), grows=area)

    def show_team(self, store: Store, team_id: int | None) -> None:
        campaign, names = store.campaign, told_apart(each for each in store.players.of(team_id) if not each.released)
        today = self._today = campaign.today
        self._first = max(campaign.season.start, today - _LOOK_BACK)
        hurt: dict[int, list[Injury]] = defaultdict(list)
        for injury in store.injuries.not_over_before(self._first, team_id):
            if injury.player_id in names:
                hurt[injury.player_id].append(injury)
        ends = (min(each.ends, today + _LOOK_BACK) for own in hurt.values() for each in own if each.ends)
        self._last = max((today, *ends)) + _LOOK_AHEAD
        # Whoever is out longest comes first.
        order = sorted(hurt, key=lambda player_id: max(map(self._end, hurt[player_id])), reverse=True)
        self.rows = [(names[player_id], sorted(hurt[player_id], key=lambda each: each.kind)) for player_id in order]
        self.setMinimumHeight(len(self.rows) * _ROW + _AXIS)
        self.update()

    def _end(self, injury: Injury) -> date:
        return injury.ends or (self._today if injury.kind == "nagging" else self._last)

    def _x(self, day: date) -> float:
        share = (day - self._first) / (self._last - self._first)
        return _NAMES + min(1, max(0, share)) * (self.width() - _NAMES - 4)

    def _bar(self, line: int, injury: Injury) -> QRectF:
        left = self._x(injury.day)
        return QRectF(left, _AXIS + line * _ROW + 4, max(15, self._x(self._end(injury)) - left), _ROW - 8)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            line, lines = (event.y() - _AXIS) // _ROW, []
            if 0 <= line < len(self.rows):
                name, own = self.rows[line]
                under = (each for each in own if self._bar(line, each).adjusted(-3, -4, 3, 4).contains(event.pos()))
                lines = [
                    name,
                    *(f"{each.title}: {status.since(each)}. {status.ending(each, self._today)}." for each in under),
                ]
            QToolTip.showText(event.globalPos(), tip("\n".join(lines)), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.muted))
            if not self.rows:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Nobody has been hurt yet.")
                return
            self._paint_dates(painter)
            for line in range(max(0, (event.rect().top() - _AXIS) // _ROW), len(self.rows)):
                if _AXIS + line * _ROW <= event.rect().bottom():
                    self._paint_row(painter, line)
            painter.setPen(QPen(QColor(colours.ink), 2))
            x = self._x(self._today)
            painter.drawLine(QPointF(x, _AXIS - 3), QPointF(x, _AXIS + len(self.rows) * _ROW))

    def _paint_dates(self, painter: QPainter) -> None:
        taken: list[QRectF] = []
        for day in (self._today, *(self._first + (self._last - self._first) * step / 4 for step in range(5))):
            text = "Today" if day == self._today else short_date(day)
            width = painter.fontMetrics().horizontalAdvance(text) + 2
            area = QRectF(min(max(_NAMES, self._x(day) - width / 2), self.width() - width), 0, width, _AXIS - 4)
            if not any(each.adjusted(-8, 0, 8, 0).intersects(area) for each in taken):
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
                taken.append(area)

    def _paint_row(self, painter: QPainter, line: int) -> None:
        (name, own), colours, top = self.rows[line], theme.colours(), _AXIS + line * _ROW
        painter.setFont(theme.font())
        painter.setPen(QColor(colours.ink))
        name = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAMES - 8)
        painter.drawText(QRectF(0, top, _NAMES, _ROW), Qt.AlignmentFlag.AlignVCenter, name)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.ground))
        painter.drawRoundedRect(QRectF(_NAMES, top + 4, self.width() - _NAMES - 4, _ROW - 8), 4, 4)
        painter.setFont(theme.font(0.75))
        for injury in own:
            bar, is_serious = self._bar(line, injury), injury.kind == "serious"
            painter.setPen(QColor(colours.card))
            painter.setBrush(QColor(colours.serious_bar if is_serious else colours.nagging_bar))
            painter.drawRoundedRect(bar, 4, 4)
            if bar.width() > 13:
                painter.setPen(QColor("#ffffff" if is_serious else "#5c3a00"))
                painter.drawText(bar.adjusted(3, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, "✚" if is_serious else "▲")
