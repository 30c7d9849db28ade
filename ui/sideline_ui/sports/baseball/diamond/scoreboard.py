"""The top of the Diamond: the inning and its outs, the line score, and the chance of winning."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball.box_score import line_score
from sideline.rules.baseball.game import AWAY, HOME_SIDE, Game
from sideline.rules.wording import ordinal
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.crests import Sides
from sideline.services.sports.baseball import win_chance
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened, tip
from sideline_ui.widgets.crest import paint_crest

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_USUAL_PLAYS_IN_AN_INNING = 9


class _Drawn(QWidget):
    """A widget that the table display can draw too."""

    sides = Sides()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)


class Inning(_Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self.outs: int | None = None
        self._note = ""
        self.setFixedWidth(92)

    def show_game(self, game: Game) -> None:
        self.words = "Final" if game.is_over else f"{'▼' if game.half else '▲'} {ordinal(game.inning)}"
        self.outs = None if game.is_over else game.outs + (game.play.outs if game.play else 0)
        self._note = "Friendly" if game.is_friendly else ""
        self.setAccessibleName("Final" if game.is_over else f"The {game.when}, {self.outs} out")
        self.setToolTip(tip(self.accessibleName()))
        self.update()

    def draw(self, painter: QPainter) -> None:
        colours = theme.colours()
        middle = max(self.height() / 2, 34)  # the note needs that much above it
        painter.setFont(theme.font(1.6, bold=True))
        painter.setPen(QColor(colours.ink))
        painter.drawText(QRectF(0, middle - 22, self.width(), 30), _LEFT, self.words)
        painter.setPen(QColor(colours.muted))
        painter.setFont(theme.font(0.86))
        painter.drawText(QRectF(0, middle - 37, self.width(), 16), _LEFT, self._note)
        if self.outs is None:
            return
        painter.setFont(theme.font())
        painter.drawText(QRectF(0, middle + 9, self.width(), 20), _LEFT, f"{self.outs} out")
        for out in range(3):
            is_made = out < self.outs
            painter.setPen(QColor(colours.serious_bar if is_made else colours.faint))
            painter.setBrush(QColor(colours.serious_bar if is_made else colours.card))
            painter.drawEllipse(QPointF(47 + 14 * out, middle + 19), 5, 5)


class LineScore(_Drawn):
    _WIDEST_COLUMN = 24
    _NARROWEST_COLUMN = 17
    _NAMES_WIDTH = 90

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.flatten(False)

    def flatten(self, is_flat: bool) -> None:
        self.setFixedHeight(3 * (self.fontMetrics().height() + (6 if is_flat else 12)))

    def show_game(self, game: Game) -> None:
        self.rows = line_score(game)
        self.setAccessibleName(f"{self.rows[0][0]}. {game.score}")
        self.setToolTip(tip(f"{game.title}\nR is runs, H hits and E errors."))
        self.update()

    def draw(self, painter: QPainter) -> None:
        colours = theme.colours()
        height = self.height() / 3
        totals = [self._WIDEST_COLUMN] * 3  # which often have two digits
        room = self.width() - self._NAMES_WIDTH - sum(totals)
        fits = max(1, room // self._NARROWEST_COLUMN) + len(totals)
        for line, (name, *cells) in enumerate(self.rows):
            cells = cells[-fits:]  # a very long game loses its first innings
            runs_column = len(cells) - len(totals)
            width = max(self._NARROWEST_COLUMN, min(self._WIDEST_COLUMN, room // runs_column))
            widths = [width] * runs_column + totals
            top = line * height
            left = self.width() - sum(widths)
            if line:
                painter.fillRect(QRectF(0, top, self.width(), 1), QColor(colours.line))
                total = QRectF(left + runs_column * width, top + 1, totals[0], height - 1)
                painter.fillRect(total, QColor(colours.ground))
                self._paint_team(painter, QRectF(0, top, left - 4, height), name, line - 1)
            for index, text in enumerate(cells):
                is_quiet = not line or (text == "0" and index < runs_column)
                painter.setPen(QColor(colours.muted if is_quiet else colours.ink))
                painter.setFont(theme.font(1.1 if line else 0.86, bold=not line or index == runs_column))
                area = QRectF(left + sum(widths[:index]), top, widths[index], height)
                painter.drawText(area, _CENTRE, text)

    def _paint_team(self, painter: QPainter, area: QRectF, name: str, side: int) -> None:
        """The bar has the colour that the side wears on the field, and in the chart."""
        colours = theme.colours()
        middle = area.center().y()
        painter.fillRect(QRectF(0, middle - 10, 3, 20), QColor(colours.readable(self.sides.colours[side])))
        if self.sides.looks:
            paint_crest(painter, 5, middle, 20, self.sides.looks[side])
        area = area.adjusted(29, 0, 0, 0)
        painter.setPen(QColor(colours.ink))
        painter.setFont(theme.font(1.1, bold=True))
        if painter.fontMetrics().horizontalAdvance(name) > area.width():
            name = name.rpartition(" ")[2]  # the nickname says more than the start of the town
        painter.drawText(area, _LEFT, shortened(painter, name, int(area.width())))


class WinChart(_Drawn):
    """The away side's chance is above the line and the home side's below, as in the line score."""

    _LABEL = 16

    def __init__(self) -> None:
        super().__init__()
        self.course: list[float] = []
        self.labels: list[tuple[str, str]] = []  # each side's name and chance
        self._steps = 1
        self._is_over = False

    def show_game(self, game: Game) -> None:
        self.course = win_chance.course_so_far(game)
        self.labels = [
            (side.name, win_chance.as_percent(self.course[-1], index)) for index, side in enumerate(game.sides)
        ]
        self._is_over = game.is_over
        innings_left = 0 if game.is_over else max(0, game.innings - game.inning) + (2 - game.half) / 2
        self._steps = max(1, len(self.course) - 1 + round(innings_left * _USUAL_PLAYS_IN_AN_INNING))
        chances = ", ".join(f"{name} {chance}" for name, chance in self.labels)
        self.setAccessibleName(f"Chance of winning: {chances}")
        self.setToolTip(tip(f"{self.accessibleName()}.\n{win_chance.EXPLANATION}"))
        self.update()

    def draw(self, painter: QPainter) -> None:
        if not self.course:
            return
        colours = theme.colours()
        plot = QRectF(0, self._LABEL, self.width(), self.height() - 2 * self._LABEL)
        painter.fillRect(plot, QColor(colours.ground))
        inside = plot.adjusted(3, 3, -3, -3)
        middle = inside.center().y()
        points = [
            QPointF(inside.left() + inside.width() * step / self._steps, inside.top() + inside.height() * chance)
            for step, chance in enumerate(self.course)
        ]
        under = QPainterPath()
        under.addPolygon(QPolygonF([QPointF(inside.left(), middle), *points, QPointF(points[-1].x(), middle)]))
        for side, top in ((AWAY, plot.top()), (HOME_SIDE, middle)):
            wash = QColor(colours.readable(self.sides.colours[side]))
            wash.setAlpha(130)
            painter.save()
            painter.setClipRect(QRectF(0, top, self.width(), plot.height() / 2))
            painter.fillPath(under, wash)
            painter.restore()
        painter.fillRect(QRectF(0, middle, self.width(), 1), QColor(colours.edge))
        painter.setPen(QPen(QColor(colours.ink), 1.2))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(QColor(colours.ink))
        painter.drawEllipse(points[-1], 2, 2)
        for (name, chance), top in zip(self.labels, (0, plot.bottom()), strict=True):
            area = QRectF(0, top, self.width(), self._LABEL)
            figure = chance if self._is_over else f"{chance} to win"
            painter.setFont(theme.font(0.88, bold=True))
            painter.setPen(QColor(colours.ink))
            painter.drawText(area, _RIGHT, figure)
            room = self.width() - painter.fontMetrics().horizontalAdvance(figure) - 6
            painter.setFont(theme.font(0.88))
            painter.setPen(QColor(colours.muted))
            painter.drawText(area, _LEFT, shortened(painter, name, room))


def sides_of(store: Store, game: Game) -> Sides:
    team_ids = [side.team_id for side in game.sides]
    names = [side.name for side in game.sides]
    return crests.sides(store, team_ids, AWAY if game.host_bats_first else HOME_SIDE, names)
