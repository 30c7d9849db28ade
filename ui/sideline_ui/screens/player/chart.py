"""A rate through a season, beside the league's, with the days of each injury shaded."""

from datetime import date

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sideline.rules.stat_tables import Value
from sideline.rules.wording import short_date
from sideline.services.reports.player_page import Course
from sideline_ui import theme
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import tip

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LINE = 15  # the height of a label
_MARGIN = 46  # for the figures on each side


class CourseChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.course: Course | None = None
        self._colour = ""
        self.setMinimumHeight(84)

    def show_course(self, course: Course, colour: str) -> None:
        """It takes a course of two days or more."""
        self.course = course
        self._colour = colour
        _, last = course.points[-1]
        league = "" if course.league is None else f", against the league's {course.measure.write(course.league)}"
        self.setAccessibleName(f"{course.title}: {course.measure.write(last)}{league}")
        hurts = [f"{status.injury_tag(injury)[0]}: {status.since(injury)}" for injury in course.injuries]
        self.setToolTip(tip("\n".join([self.accessibleName(), *hurts])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.course:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                _Plot(painter, self.course, QRectF(self.rect())).draw(self._colour)


class _Plot:
    def __init__(self, painter: QPainter, course: Course, room: QRectF) -> None:
        self._painter = painter
        self._course = course
        self._area = room.adjusted(_MARGIN, 0, -_MARGIN, -_LINE)
        self._first = course.points[0][0]
        self._last = course.points[-1][0]
        # The first games swing wildly, so they may run off the scale.
        values = [value for _, value in course.points[len(course.points) // 10 :]]
        if course.league is not None:
            values.append(course.league)
        spare = float(max(values) - min(values)) * 0.2 or 1
        self._low = float(min(values)) - spare
        self._high = float(max(values)) + spare

    def _x(self, day: date) -> float:
        share = (day - self._first).days / (self._last - self._first).days
        return self._area.left() + self._area.width() * min(1, max(0, share))

    def _y(self, value: Value) -> float:
        return self._area.bottom() - self._area.height() * (float(value) - self._low) / (self._high - self._low)

    def draw(self, team_colour: str) -> None:
        painter = self._painter
        colours = theme.colours()
        area = self._area
        write = self._course.measure.write
        painter.setFont(theme.font(0.86))
        self._shade_injuries()
        painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), QColor(colours.edge))
        painter.setPen(QColor(colours.muted))
        foot = QRectF(area.left(), area.bottom() + 1, area.width(), _LINE)
        painter.drawText(foot, _LEFT, short_date(self._first))
        painter.drawText(foot, _RIGHT, short_date(self._last))
        if self._course.league is not None:
            level = self._y(self._course.league)
            label = QRectF(0, max(0, level - _LINE), _MARGIN - 4, 2 * _LINE)
            painter.drawText(label, _RIGHT, f"league\n{write(self._course.league)}")
            painter.setPen(QPen(QColor(colours.faint), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(area.left(), level), QPointF(area.right(), level))
        points = [QPointF(self._x(day), self._y(value)) for day, value in self._course.points]
        ink = QColor(colours.readable(team_colour))
        painter.setPen(QPen(ink, 2.2, j=Qt.PenJoinStyle.RoundJoin))
        painter.setClipRect(area.adjusted(-3, 0, 3, 0))
        painter.drawPolyline(QPolygonF(points))
        painter.setClipping(False)
        painter.setBrush(ink)
        painter.drawEllipse(points[-1], 3, 3)
        painter.setPen(QColor(colours.ink))
        painter.setFont(theme.font(bold=True))
        label = QRectF(area.right() + 7, points[-1].y() - _LINE, _MARGIN, 2 * _LINE)
        painter.drawText(label, _LEFT, write(self._course.points[-1][1]))

    def _shade_injuries(self) -> None:
        painter = self._painter
        bands = []
        for injury in self._course.injuries:
            text, tone = status.injury_tag(injury)
            ink, wash = theme.colours().tone(tone)
            left = self._x(injury.day)
            band = QRectF(left, 0, self._x(injury.ends or self._last) - left, self._area.height())
            painter.fillRect(band, wash)
            bands.append((band, text, ink))
        free_from = 0.0
        for band, text, ink in bands:
            if painter.fontMetrics().horizontalAdvance(text) + 6 > band.width():
                text = text[0]  # its sign alone
            if band.left() >= free_from:
                painter.setPen(ink)
                painter.drawText(QPointF(band.left() + 2, band.bottom() - 4), text)
                free_from = band.left() + painter.fontMetrics().horizontalAdvance(text) + 4
