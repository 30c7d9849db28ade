"""A season's injuries as bars along the calendar, a row for each player."""

from collections import Counter
from datetime import date

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from sideline.rules.injuries import Injury
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline.services.reports import infirmary
from sideline.services.reports.links import Link
from sideline_ui import theme
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Chip, caption, card, row, scrolled, shortened, tip
from sideline_ui.widgets.links import follow_click

_ROW_HEIGHT = 22
_AXIS_HEIGHT = 22
_WIDTH_FOR_FULL_NAMES = 480


class Timeline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Injuries this season")
        self._timeline = infirmary.Timeline(date.min, date.min, date.min, ())
        self._lit: Link | None = None  # the name under the pointer
        self._surnames: dict[str, str] = {}
        self.setMouseTracking(True)

    @property
    def rows(self) -> tuple[infirmary.TimelineRow, ...]:
        return self._timeline.rows

    @property
    def _names_width(self) -> int:
        return 150 if self.width() >= _WIDTH_FOR_FULL_NAMES else 92

    def _label(self, name: str) -> str:
        """In a narrow card a surname is enough, and the bars get the room. The tooltip has the whole name."""
        return name if self.width() >= _WIDTH_FOR_FULL_NAMES else self._surnames[name]

    def in_card(self) -> QFrame:
        key = row(caption("Injuries this season"), None, Chip("▲ nagging", "nagging"), Chip("✚ sidelined", "serious"))
        area = scrolled(self)
        return card("", key, area, grows=area)

    def show_team(self, store: Store, team_id: int | None) -> None:
        self._timeline = infirmary.timeline(store, team_id)
        surnames = {name: name.rpartition(" ")[2] for name, _ in self.rows}
        counts = Counter(surnames.values())
        self._surnames = {name: surname if counts[surname] == 1 else name for name, surname in surnames.items()}
        self.setMinimumHeight(len(self.rows) * _ROW_HEIGHT + _AXIS_HEIGHT)
        self.update()

    def _x(self, day: date) -> float:
        share = (day - self._timeline.first) / (self._timeline.last - self._timeline.first)
        return self._names_width + min(1, max(0, share)) * (self.width() - self._names_width - 4)

    def _bar(self, line: int, injury: Injury) -> QRectF:
        left = self._x(injury.day)
        right = self._x(self._timeline.end_of(injury))
        return QRectF(left, _AXIS_HEIGHT + line * _ROW_HEIGHT + 4, max(15, right - left), _ROW_HEIGHT - 8)

    def _tooltip_at(self, point: QPoint) -> str:
        line = (point.y() - _AXIS_HEIGHT) // _ROW_HEIGHT
        if not 0 <= line < len(self.rows):
            return ""
        name, injuries = self.rows[line]
        lines = [name]
        for injury in injuries:
            if self._bar(line, injury).adjusted(-3, -4, 3, 4).contains(point):
                lines.append(f"{injury.title}: {status.since(injury)}. {status.ending(injury, self._timeline.today)}.")
        return "\n".join(lines)

    def _link_at(self, point: QPoint) -> Link | None:
        line = (point.y() - _AXIS_HEIGHT) // _ROW_HEIGHT
        if not 0 <= line < len(self.rows):
            return None
        name, injuries = self.rows[line]
        is_on_name = point.x() < min(self._names_width, self.fontMetrics().horizontalAdvance(self._label(name)))
        return Link("player", injuries[0].player_id, name) if is_on_name else None

    def _light(self, link: Link | None) -> None:
        if link != self._lit:
            self._lit = link
            self.setCursor(Qt.CursorShape.PointingHandCursor if link else Qt.CursorShape.ArrowCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._light(self._link_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._light(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        link = self._link_at(event.position().toPoint())
        if link and event.button() == Qt.MouseButton.LeftButton:
            follow_click(self, link)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self._tooltip_at(event.pos())), self)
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
            first_visible = max(0, (event.rect().top() - _AXIS_HEIGHT) // _ROW_HEIGHT)
            for line in range(first_visible, len(self.rows)):
                if _AXIS_HEIGHT + line * _ROW_HEIGHT <= event.rect().bottom():
                    self._paint_row(painter, line)
            painter.setPen(QPen(QColor(colours.ink), 2))
            x = self._x(self._timeline.today)
            painter.drawLine(QPointF(x, _AXIS_HEIGHT - 3), QPointF(x, _AXIS_HEIGHT + len(self.rows) * _ROW_HEIGHT))

    def _paint_dates(self, painter: QPainter) -> None:
        """Writes today and five evenly spaced dates along the axis, leaving out any that would overlap."""
        first = self._timeline.first
        span = self._timeline.last - first
        marks = [first + span * step / 4 for step in range(5)]
        taken: list[QRectF] = []
        for day in (self._timeline.today, *marks):
            text = "Today" if day == self._timeline.today else short_date(day)
            width = painter.fontMetrics().horizontalAdvance(text) + 2
            left = min(max(self._names_width, self._x(day) - width / 2), self.width() - width)
            area = QRectF(left, 0, width, _AXIS_HEIGHT - 4)
            if not any(other.adjusted(-8, 0, 8, 0).intersects(area) for other in taken):
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
                taken.append(area)

    def _paint_row(self, painter: QPainter, line: int) -> None:
        name, injuries = self.rows[line]
        colours = theme.colours()
        top = _AXIS_HEIGHT + line * _ROW_HEIGHT
        font = QFont(theme.font())
        font.setUnderline(self._lit is not None and self._lit.id == injuries[0].player_id)
        painter.setFont(font)
        painter.setPen(QColor(colours.ink))
        name = shortened(painter, self._label(name), self._names_width - 8)
        painter.drawText(QRectF(0, top, self._names_width, _ROW_HEIGHT), Qt.AlignmentFlag.AlignVCenter, name)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.ground))
        painter.drawRoundedRect(
            QRectF(self._names_width, top + 4, self.width() - self._names_width - 4, _ROW_HEIGHT - 8), 4, 4
        )
        painter.setFont(theme.font(0.75))
        for injury in injuries:
            bar = self._bar(line, injury)
            is_serious = injury.kind == "serious"
            painter.setPen(QColor(colours.card))
            painter.setBrush(QColor(colours.serious_bar if is_serious else colours.nagging_bar))
            painter.drawRoundedRect(bar, 4, 4)
            if bar.width() > 13:
                painter.setPen(QColor("#ffffff" if is_serious else "#5c3a00"))
                painter.drawText(bar.adjusted(3, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, "✚" if is_serious else "▲")
