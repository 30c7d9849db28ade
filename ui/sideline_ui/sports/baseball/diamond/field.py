"""The field, with its fielders and runners, and the line score."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.box_score import line_score
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.plays import BASES, HOME, Move
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
# In units of the distance from home plate to the centre-field wall. Up is negative.
_BASES = ((0, 0), (0.25, -0.25), (0, -0.5), (-0.25, -0.25), (0, 0))
_FIELDERS = {
    "P": (0, -0.25),
    "C": (0, 0.12),
    "1B": (0.47, -0.38),
    "2B": (0.25, -0.6),
    "3B": (-0.47, -0.38),
    "SS": (-0.25, -0.6),
    "LF": (-0.46, -0.76),
    "CF": (0, -0.89),
    "RF": (0.46, -0.76),
}


def surname(name: str) -> str:
    words = [word for word in name.split() if word.rstrip(".,").lower() not in ("jr", "sr", "ii", "iii")]
    return (words or [name])[-1].rstrip(",")


def _whereabouts(move: Move, runs: list[Move]) -> str:
    if move.out:
        return "out"
    if move in runs:
        return "scores"
    if move.end == HOME:
        return "does not count"
    return BASES[move.end] if move.end else "at bat"


class Field(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The field")
        self.setMinimumHeight(150)
        self._game: Game | None = None
        self._moves: list[Move] = []
        self._numbers: dict[int, str] = {}

    def show_game(self, game: Game, numbers: dict[int, str]) -> None:
        self._game = game
        self._numbers = numbers
        if game.play:
            self._moves = game.play.moves
        else:
            self._moves = [Move(runner, base, base) for base, runner in enumerate(game.bases, 1) if runner]
            if not game.is_over:
                self._moves.append(Move(game.batting.hitter, 0, 0))
        safe = (f"{game.names[move.runner]} at {BASES[move.end]}" for move in self._moves if not move.out)
        self.setAccessibleDescription(", ".join(safe))
        self.update()

    @property
    def _unit(self) -> float:
        return min((self.height() - 18) / 1.14, self.width() / 1.6)

    def _at(self, spot: tuple[float, float]) -> QPointF:
        return QPointF(self.width() / 2 + spot[0] * self._unit, 4 + (1 + spot[1]) * self._unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        if game := self._game:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_ground(painter)
            for position, spot in _FIELDERS.items():
                is_involved = game.play is not None and position in (game.play.fielder, game.play.thrower)
                fill = theme.LIGHT.second_side if is_involved else "#d0263a35"
                name = surname(game.names[game.fielding.field_at[position]])
                self._tag(painter, self._at(spot), f"{position} {name}", fill)
            for move in self._moves:
                self._paint_run(painter, move)
            self._paint_runners(painter, game)

    def _paint_runners(self, painter: QPainter, game: Game) -> None:
        """Paints numbered discs on the bases, and beside the plate the names that go with them."""
        runs = scorebook.runs_on(game, game.play) if game.play else []
        taken = Counter[int]()
        for line, move in enumerate(sorted(self._moves, key=lambda move: -move.start)):
            on_field = self._at(_BASES[move.end]) + QPointF(-26 * taken[move.end % HOME], 0)
            taken[move.end % HOME] += 1
            name = surname(game.names[move.runner])
            where = _whereabouts(move, runs)
            in_legend = QPointF(14, self.height() - 14 - 26 * (len(self._moves) - 1 - line))
            for centre in (on_field, in_legend):
                painter.setPen(QPen(QColor("#ffffff"), 1.6))
                painter.setBrush(QColor("#6b6f70" if move.out else theme.LIGHT.first_side))
                painter.drawEllipse(centre, 12, 12)
                painter.setFont(theme.font(0.95, bold=True))
                text = "✕" if move.out else self._numbers.get(move.runner, "")[:3] or name[:2]
                painter.drawText(QRectF(centre.x() - 14, centre.y() - 12, 28, 24), _CENTRE, text)
            painter.setFont(theme.font())
            painter.setPen(QColor(theme.colours().ink))
            name = shortened(painter, name, 110)
            painter.drawText(QRectF(32, in_legend.y() - 12, 220, 24), _LEFT, f"{name}, {where}")

    def _paint_ground(self, painter: QPainter) -> None:
        home = self._at(_BASES[0])
        unit = self._unit
        is_dark = theme.colours() is theme.DARK
        painter.setPen(Qt.PenStyle.NoPen)
        grass, dirt = ("#3f6543", "#7d6746") if is_dark else ("#80ad7a", "#d9b98a")
        for reach, colour in ((1, grass), (0.62, dirt)):
            fan = QPainterPath(home + QPointF(0, 12))
            radius = reach * unit
            fan.arcTo(QRectF(home.x() - radius, home.y() - radius, 2 * radius, 2 * radius), 42, 96)
            painter.fillPath(fan, QColor(colour))
        painter.setPen(QPen(QColor("#ffffff"), 1.6))
        painter.setBrush(QColor(grass).lighter(107))
        painter.drawPolygon(QPolygonF([self._at(base) for base in _BASES[:4]]))
        painter.setBrush(QColor("#ffffff"))
        for base in _BASES[:4]:
            painter.drawPolygon(
                QPolygonF([self._at(base) + QPointF(*way) for way in ((0, -7), (7, 0), (0, 7), (-7, 0))])
            )

    def _paint_run(self, painter: QPainter, move: Move) -> None:
        is_hitter_out_at_first = move.out and move.start == 0 and move.end <= 1
        if not is_hitter_out_at_first:
            painter.setPen(QPen(QColor(theme.LIGHT.first_side), 3, Qt.PenStyle.DotLine))
            painter.drawPolyline(QPolygonF([self._at(base) for base in _BASES[move.start : move.end + 1]]))

    def _tag(self, painter: QPainter, at: QPointF, text: str, fill: str) -> None:
        painter.setFont(theme.font(0.9))
        text = shortened(painter, text, int(max(60, self._unit * 0.42)))
        area = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, 20)
        area.moveCenter(at)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(area, 10, 10)
        painter.setPen(QColor("#ffffff"))
        painter.drawText(area, _CENTRE, text)


class LineScore(QWidget):
    _COLUMN_WIDTH = 30
    _NAMES_WIDTH = 150

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.setFixedHeight(3 * (self.fontMetrics().height() + 9))

    def show_game(self, game: Game) -> None:
        self.rows = line_score(game)
        self.setAccessibleName(f"{self.rows[0][0]}. {game.score}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        colours = theme.colours()
        height = self.height() / 3
        fits = (self.width() - self._NAMES_WIDTH) // self._COLUMN_WIDTH
        for line, (name, *cells) in enumerate(self.rows):
            cells = cells[-fits:]  # a very long game loses its first innings
            left = self.width() - len(cells) * self._COLUMN_WIDTH
            painter.setPen(QColor(colours.ink if line else colours.muted))
            painter.setFont(theme.font(1.15, bold=line > 0))
            painter.drawText(
                QRectF(0, line * height, left, height),
                _LEFT,
                shortened(painter, name, left - 4),
            )
            for index, text in enumerate(cells):
                painter.setFont(theme.font(1.15, bold=line > 0 and index == len(cells) - 3))
                painter.drawText(
                    QRectF(left + index * self._COLUMN_WIDTH, line * height, self._COLUMN_WIDTH, height), _CENTRE, text
                )
