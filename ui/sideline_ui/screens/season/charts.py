"""The standings race, and bars of days lost."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sideline.rules.wording import short_date, signed
from sideline.services.reports.outlook import Absence
from sideline.services.reports.standings import Race
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_NAME_WIDTH = 130
_NAME_HEIGHT = 13
_AXIS_WIDTH = 32
_BAR_HEIGHT = 22
_DAYS_WIDTH = 36


class RaceChart(QWidget):
    """Wins less losses, day by day. Each line ends in its team's name, where there is room."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The standings race")
        self.setMinimumHeight(120)
        self._race: Race | None = None
        self._team_id: int | None = None

    def show_race(self, race: Race | None, team_id: int | None) -> None:
        """Shows the race, with this team's line picked out."""
        self._race = race
        self._team_id = team_id
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.colours().muted))
            if not self._race:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "The race starts with the first result.")
                return
            area = QRectF(_AXIS_WIDTH, 8, self.width() - _AXIS_WIDTH - _NAME_WIDTH, self.height() - 34)
            self._paint_axes(painter, area, self._race)
            self._paint_lines(painter, area, self._race)

    def _paint_axes(self, painter: QPainter, area: QRectF, race: Race) -> None:
        colours = theme.colours()
        for lead in (-race.widest_lead, 0, race.widest_lead):
            start = _point(area, race, 0, lead)
            painter.setPen(QColor(colours.line))
            painter.drawLine(start, _point(area, race, race.days, lead))
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRectF(0, start.y() - 8, _AXIS_WIDTH, 16), _MIDDLE, signed(lead) if lead else "0")
        dates = QRectF(area.left(), area.bottom() + 8, area.width(), 16)
        painter.drawText(dates, Qt.AlignmentFlag.AlignLeft, short_date(race.first_day))
        painter.drawText(dates, Qt.AlignmentFlag.AlignRight, short_date(race.last_day))

    def _paint_lines(self, painter: QPainter, area: QRectF, race: Race) -> None:
        colours = theme.colours()
        name_heights: list[float] = []
        # The chosen team, and then the leaders, have the first claim on room for a name.
        for line in sorted(race.lines, key=lambda line: (line.team_id != self._team_id, -line.lead)):
            is_chosen = line.team_id == self._team_id
            painter.setPen(QPen(QColor(colours.good), 3.5) if is_chosen else QPen(_team_colour(line.team_id), 1.3))
            points = [_point(area, race, day, lead) for day, lead in line.points]
            end = _point(area, race, race.days, line.lead)
            painter.drawPolyline(QPolygonF([*points, end]))
            y = _room_for_name(end.y(), name_heights)
            if y is not None:
                name_heights.append(y)
                painter.setPen(QColor(colours.good if is_chosen else colours.muted))
                name = shortened(painter, line.team, _NAME_WIDTH - 8)
                painter.drawText(QRectF(area.right() + 6, y - 8, _NAME_WIDTH, 16), _MIDDLE, name)


def _point(area: QRectF, race: Race, day: int, lead: int) -> QPointF:
    x = area.left() + area.width() * day / race.days
    y = area.center().y() - area.height() / 2 * lead / race.widest_lead
    return QPointF(x, y)


def _team_colour(team_id: int) -> QColor:
    hue = (0.08 + 0.382 * team_id) % 1  # steps of the golden angle keep neighbours apart
    return QColor.fromHslF(hue, 0.5, 0.66 if theme.colours() is theme.DARK else 0.42)


def _room_for_name(wanted: float, taken: Sequence[float]) -> float | None:
    """Returns a height at or next to the wanted one that is clear of the other names, if there is one."""
    for y in (wanted, wanted + _NAME_HEIGHT, wanted - _NAME_HEIGHT):
        if all(abs(y - other) >= _NAME_HEIGHT for other in taken):
            return y
    return None


class Bars(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(66)
        self.bars: Sequence[Absence] = ()

    def show_bars(self, bars: Sequence[Absence]) -> None:
        """Shows as many as fit. The longest must be first."""
        self.bars = bars
        self.setAccessibleDescription(", ".join(f"{name} {days}" for name, days in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.ink if self.bars else colours.muted))
            if not self.bars:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Nobody has missed a day.")
            for index, bar in enumerate(self.bars[: self.height() // _BAR_HEIGHT]):
                top = _BAR_HEIGHT * index
                length = (self.width() - _NAME_WIDTH - _DAYS_WIDTH) * bar.days / self.bars[0].days
                name = shortened(painter, bar.name, _NAME_WIDTH - 6)
                painter.drawText(QRectF(0, top, _NAME_WIDTH, _BAR_HEIGHT), _MIDDLE, name)
                painter.fillRect(QRectF(_NAME_WIDTH, top + 5, length, 12), QColor(colours.serious_bar))
                painter.drawText(
                    QRectF(_NAME_WIDTH + length + 5, top, _DAYS_WIDTH, _BAR_HEIGHT), _MIDDLE, str(bar.days)
                )
