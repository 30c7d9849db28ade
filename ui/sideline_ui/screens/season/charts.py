"""The standings race, and bars of days lost."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.wording import short_date, signed
from sideline.services.reports.outlook import Absence
from sideline.services.reports.standings import Race, RaceLine
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened
from sideline_ui.widgets.crest import paint_crest

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_NAME_WIDTH = 130
_RACE_NAME_WIDTH = 170
_TIE_WIDTH = 28
_LONGEST_TIE = 3.5  # in lines of text: a name any further off would seem to be another line's
_AXIS_WIDTH = 32
_BAR_HEIGHT = 22
_DAYS_WIDTH = 36


class RaceChart(QWidget):
    """Wins less losses, day by day. Each line is tied to its team's name, where there is room."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The standings race")
        self.setMinimumHeight(120)
        self._race: Race | None = None
        self._team_id: int | None = None
        self._looks: Mapping[int, TeamLook] = {}

    def show_race(self, race: Race | None, team_id: int | None, looks: Mapping[int, TeamLook]) -> None:
        """Shows the race, with this team's line picked out."""
        self._race = race
        self._team_id = team_id
        self._looks = looks
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.colours().muted))
            if not self._race:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "The race starts with the first result.")
                return
            area = QRectF(
                _AXIS_WIDTH, 8, self.width() - _AXIS_WIDTH - _TIE_WIDTH - _RACE_NAME_WIDTH, self.height() - 34
            )
            self._paint_axes(painter, area, self._race)
            self._paint_lines(painter, area, self._race)
            self._paint_names(painter, area, self._race)

    def _paint_axes(self, painter: QPainter, area: QRectF, race: Race) -> None:
        colours = theme.colours()
        for lead in (-race.widest_lead, 0, race.widest_lead):
            start = _point(area, race, 0, lead)
            painter.setPen(QColor(colours.line))
            painter.drawLine(start, _point(area, race, race.days, lead))
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRectF(0, start.y() - 8, _AXIS_WIDTH, 16), _MIDDLE, _lead_text(lead))
        dates = QRectF(area.left(), area.bottom() + 8, area.width(), 16)
        painter.drawText(dates, Qt.AlignmentFlag.AlignLeft, short_date(race.first_day))
        painter.drawText(dates, Qt.AlignmentFlag.AlignRight, short_date(race.last_day))

    def _paint_lines(self, painter: QPainter, area: QRectF, race: Race) -> None:
        # The chosen team comes last, so that it lies on top.
        for line in sorted(race.lines, key=lambda line: line.team_id == self._team_id):
            painter.setPen(QPen(self._colour(line), 3.5 if line.team_id == self._team_id else 1.3))
            points = [_point(area, race, day, lead) for day, lead in line.points]
            painter.drawPolyline(QPolygonF([*points, _point(area, race, race.days, line.lead)]))

    def _paint_names(self, painter: QPainter, area: QRectF, race: Race) -> None:
        """Writes each name in its line's colour, with a dotted tie to the line's end."""
        height = painter.fontMetrics().height()
        left = area.right() + _TIE_WIDTH
        for line, middle in self._place_names(area, race, height):
            end = _point(area, race, race.days, line.lead)
            colour = self._colour(line)
            painter.setPen(QPen(colour, 1, Qt.PenStyle.DotLine))
            painter.drawLine(end, QPointF(left - 3, middle))
            painter.setPen(colour)
            painter.setBrush(colour)
            painter.drawEllipse(end, 2, 2)
            paint_crest(painter, left, middle, height, self._looks[line.team_id])
            indent = height + 3
            name = shortened(painter, f"{_lead_text(line.lead)} {line.team}", _RACE_NAME_WIDTH - indent)
            painter.drawText(QRectF(left + indent, middle - height / 2, _RACE_NAME_WIDTH, height), _MIDDLE, name)

    def _place_names(self, area: QRectF, race: Race, height: int) -> list[tuple[RaceLine, float]]:
        """Returns the lines whose names fit near their ends, each with its name's height on the chart."""
        placed: list[tuple[RaceLine, float]] = []
        # The chosen team, and then the leaders, have the first claim on room for a name.
        for candidate in sorted(race.lines, key=lambda line: (line.team_id != self._team_id, -line.lead)):
            lines = sorted([*(line for line, _ in placed), candidate], key=lambda line: -line.lead)
            if len(lines) * height > self.height():
                break
            ends = [_point(area, race, race.days, line.lead).y() for line in lines]
            middles = spread(ends, height, height / 2, self.height() - height / 2)
            longest_tie = max(abs(middle - end) for middle, end in zip(middles, ends, strict=True))
            if longest_tie <= _LONGEST_TIE * height:
                placed = list(zip(lines, middles, strict=True))
        return placed

    def _colour(self, line: RaceLine) -> QColor:
        return QColor(theme.colours().readable(self._looks[line.team_id].colour))


def _lead_text(lead: int) -> str:
    return signed(lead) if lead else "0"


def _point(area: QRectF, race: Race, day: int, lead: int) -> QPointF:
    x = area.left() + area.width() * day / race.days
    y = area.center().y() - area.height() / 2 * lead / race.widest_lead
    return QPointF(x, y)


def spread(wanted: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """Moves heights apart until there is a gap between each. They keep their order, so no two ties cross."""
    heights = []
    highest = top
    for height in wanted:
        heights.append(max(height, highest))
        highest = heights[-1] + gap
    lowest = bottom
    for index in reversed(range(len(heights))):
        heights[index] = min(heights[index], lowest)
        lowest = heights[index] - gap
    return heights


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
