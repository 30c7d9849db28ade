"""The standings race, and bars of days lost."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import short_date, signed
from sideline_ui import theme

_MIDDLE, _ELIDE = Qt.AlignmentFlag.AlignVCenter, Qt.TextElideMode.ElideRight
_NAMES, _AXIS = 130, 32


class Race(QWidget):
    """Wins less losses, day by day. Each line ends in its team's name, where there is room."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The standings race")
        self.setMinimumHeight(120)
        self.lines: dict[int, list[tuple[int, int]]] = {}

    def show_games(self, fixtures: Sequence[Fixture], names: Mapping[int, str], own: int | None) -> None:
        played = sorted(
            (each for each in fixtures if each.is_played and each.series is None), key=lambda each: each.day
        )
        self._names, self._own, self._days, self.lines = names, own, [each.day for each in played], {}
        for fixture in played:
            for team_id in fixture.teams:
                line, (scored, allowed, _) = self.lines.setdefault(team_id, [(0, 0)]), fixture.seen_by(team_id)
                line.append(
                    ((fixture.day - played[0].day).days + 1, line[-1][1] + (scored > allowed) - (scored < allowed))
                )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.muted))
            if not self.lines:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "The race starts with the first result.")
                return
            points = [point for line in self.lines.values() for point in line]
            days, most = max(day for day, _ in points), max(1, *(abs(lead) for _, lead in points))
            area = QRectF(_AXIS, 8, self.width() - _AXIS - _NAMES, self.height() - 34)

            def at(day: int, lead: int) -> QPointF:
                return QPointF(
                    area.left() + area.width() * day / days, area.center().y() - area.height() / 2 * lead / most
                )

            for lead in (-most, 0, most):
                painter.setPen(QColor(colours.line))
                painter.drawLine(at(0, lead), at(days, lead))
                painter.setPen(QColor(colours.muted))
                painter.drawText(QRectF(0, at(0, lead).y() - 8, _AXIS, 16), _MIDDLE, signed(lead) if lead else "0")
            for day, side in (
                (self._days[0], Qt.AlignmentFlag.AlignLeft),
                (self._days[-1], Qt.AlignmentFlag.AlignRight),
            ):
                painter.drawText(QRectF(area.left(), area.bottom() + 8, area.width(), 16), side, short_date(day))
            named: list[float] = []
            for team_id, line in sorted(self.lines.items(), key=lambda each: (each[0] != self._own, -each[1][-1][1])):
                is_own, end = team_id == self._own, at(*line[-1]).y()
                hue = QColor.fromHslF((0.08 + 0.382 * team_id) % 1, 0.5, 0.66 if colours is theme.DARK else 0.42)
                ink = QColor(colours.good) if is_own else hue
                painter.setPen(QPen(ink, 3.5 if is_own else 1.3))
                painter.drawPolyline(QPolygonF([*(at(*point) for point in dict(line).items()), at(days, line[-1][1])]))
                free = (y for y in (end, end + 13, end - 13) if all(abs(y - other) >= 13 for other in named))
                if (y := next(free, None)) is not None:
                    named.append(y)
                    painter.setPen(QColor(colours.good if is_own else colours.muted))
                    name = painter.fontMetrics().elidedText(self._names[team_id], _ELIDE, _NAMES - 8)
                    painter.drawText(QRectF(area.right() + 6, y - 8, _NAMES, 16), _MIDDLE, name)


class Bars(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(66)
        self.bars: list[tuple[str, int]] = []

    def show_bars(self, bars: Sequence[tuple[str, int]]) -> None:
        self.bars = sorted((each for each in bars if each[1]), key=lambda each: -each[1])
        self.setAccessibleDescription(", ".join(f"{name} {days}" for name, days in self.bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.ink if self.bars else colours.muted))
            if not self.bars:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Nobody has missed a day.")
            for line, (name, days) in enumerate(self.bars[: self.height() // 22]):
                length = (self.width() - _NAMES - 36) * days / self.bars[0][1]
                painter.drawText(
                    QRectF(0, 22 * line, _NAMES, 22),
                    _MIDDLE,
                    painter.fontMetrics().elidedText(name, _ELIDE, _NAMES - 6),
                )
                painter.fillRect(QRectF(_NAMES, 22 * line + 5, length, 12), QColor(colours.serious_bar))
                painter.drawText(QRectF(_NAMES + length + 5, 22 * line, 36, 22), _MIDDLE, str(days))
