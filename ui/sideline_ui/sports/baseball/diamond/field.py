"""The field, with its fielders and runners."""

import math
from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import OUTFIELD, Game
from sideline.rules.baseball.names import short_names
from sideline.rules.baseball.plays import BASES, HOME, Move, Play
from sideline.rules.colours import ink_on, readable_on
from sideline.services.league.crests import Sides
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
# In units of the distance from home plate to the centre-field wall. Up is negative.
_BASES = ((0, 0), (0.25, -0.25), (0, -0.5), (-0.25, -0.25), (0, 0))
_FIELDERS = {
    "P": (0, -0.25),
    "C": (0, 0.095),
    "1B": (0.38, -0.36),
    "2B": (0.23, -0.56),
    "3B": (-0.38, -0.36),
    "SS": (-0.23, -0.56),
    "LF": (-0.42, -0.72),
    "CF": (0, -0.85),
    "RF": (0.42, -0.72),
}
_POLE = math.sqrt(0.5)
_CARRY = {"single": 0.74, "double": 0.92, "triple": 0.95, "home_run": 1.02}  # other balls stop at their fielder
_UNIT_FOR_NAMES = 170  # pixels. On a smaller field the fielders' names would cover each other
_BELOW_HOME = 30  # pixels, for the hitter's disc and the catcher
_LEGEND_WIDTH = 170
_CHALK = "#ffffff"
_TAG = "#e0263a35"
_POSITION = "#ffe3a3"


class _Turf(NamedTuple):
    grass: str
    dirt: str
    wall: str


_DAY = _Turf("#78ad72", "#d9b98a", "#2f5d3c")
_NIGHT = _Turf("#3f6b46", "#85694a", "#22402b")


def _diamond(centre: QPointF, reach: float) -> QPolygonF:
    return QPolygonF([centre + QPointF(*way) * reach for way in ((0, -1), (1, 0), (0, 1), (-1, 0))])


def _is_out_before_first(move: Move) -> bool:
    return move.out > 0 and move.start == 0 and move.end <= 1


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
        self.setAccessibleName("The field")
        self.setMinimumHeight(110)
        self.sides = Sides()
        self._game: Game | None = None
        self._moves: list[Move] = []
        self._numbers: dict[int, str] = {}
        self._names: dict[int, str] = {}

    def show_game(self, game: Game, numbers: dict[int, str]) -> None:
        self._game = game
        self._numbers = numbers
        self._names = short_names(game.names)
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
        return min((self.height() - 20) / 1.12, self.height() - _BELOW_HOME - 3, self.width() / 1.53)

    def _at(self, spot: tuple[float, float]) -> QPointF:
        unit = self._unit
        home = min(self.height() / 2 + 0.45 * unit, self.height() - _BELOW_HOME)
        # A small field keeps clear of the runners' names, as far as there is room.
        middle = max(self.width() / 2, min(_LEGEND_WIDTH + 0.4 * unit, self.width() - 0.77 * unit))
        if unit >= _UNIT_FOR_NAMES:
            middle = self.width() / 2
        return QPointF(middle + spot[0] * unit, home + spot[1] * unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        if game := self._game:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_ground(painter)
            if game.play and game.play.fielder:
                self._paint_ball(painter, game.play)
            for position, spot in _FIELDERS.items():
                is_involved = game.play is not None and position in (game.play.fielder, game.play.thrower)
                fill = readable_on(_POSITION, self.sides.colours[1 - game.half]) if is_involved else _TAG
                name = self._names[game.fielding.field_at[position]]
                at = self._at(spot)
                if position == "C":  # or the hitter's disc would cover it
                    at.setY(max(at.y(), self._at(_BASES[0]).y() + 21))
                self._tag(painter, at, position, name, fill)
            for move in self._moves:
                self._paint_run(painter, move, self.sides.colours[game.half])
            self._paint_runners(painter, game)

    def _paint_runners(self, painter: QPainter, game: Game) -> None:
        """Paints numbered discs on the bases, and beside the plate the names that go with them."""
        runs = scorebook.runs_on(game, game.play) if game.play else []
        taken = Counter[int]()
        for line, move in enumerate(sorted(self._moves, key=lambda move: -move.start)):
            base = 0 if _is_out_before_first(move) else move.end % HOME
            on_field = self._at(_BASES[base]) + QPointF(26 * taken[base], 0)
            taken[base] += 1
            name = self._names[move.runner]
            where = _whereabouts(move, runs)
            in_legend = QPointF(14, self.height() - 14 - 26 * (len(self._moves) - 1 - line))
            fill = "#6b6f70" if move.out else self.sides.colours[game.half]
            for centre in (on_field, in_legend):
                painter.setPen(QPen(QColor(ink_on(fill)), 1.6))
                painter.setBrush(QColor(fill))
                painter.drawEllipse(centre, 12, 12)
                painter.setFont(theme.font(0.95, bold=True))
                text = "✕" if move.out else self._numbers.get(move.runner, "")[:3] or name[:2]
                painter.drawText(QRectF(centre.x() - 14, centre.y() - 12, 28, 24), _CENTRE, text)
            painter.setFont(theme.font(0.9))
            painter.setPen(QColor(theme.colours().ink))
            name = shortened(painter, name, 90)
            painter.drawText(QRectF(32, in_legend.y() - 12, 220, 24), _LEFT, f"{name}, {where}")

    def _fan(self, reach: float, margin: float = 0) -> QPainterPath:
        """Returns fair ground out to a distance, with a margin of foul ground."""
        home = self._at(_BASES[0])
        radius = reach * self._unit
        fan = QPainterPath(home + QPointF(0, margin * self._unit * 1.4))
        spread = 45 + math.degrees(margin / reach)
        fan.arcTo(QRectF(home.x() - radius, home.y() - radius, 2 * radius, 2 * radius), 90 - spread, 2 * spread)
        fan.closeSubpath()
        return fan

    def _paint_ground(self, painter: QPainter) -> None:
        unit = self._unit
        turf = _NIGHT if theme.colours() is theme.DARK else _DAY
        grass = QColor(turf.grass)
        dirt = QColor(turf.dirt)
        park = self._fan(1, 0.06)
        painter.fillPath(park, dirt)  # what shows of it is the warning track
        painter.fillPath(self._fan(0.965, 0.06), grass)
        for ring in range(9, 4, -1):
            mown = grass.darker(108) if ring % 2 else grass
            painter.fillPath(self._fan(0.015 + ring * 0.095), mown)
        infield = QPainterPath()
        infield.addEllipse(self._at(_FIELDERS["P"]), 0.37 * unit, 0.37 * unit)
        painter.fillPath(infield.intersected(self._fan(1, 0.025)), dirt)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(grass)
        painter.drawPolygon(_diamond(self._at(_FIELDERS["P"]), 0.21 * unit))
        painter.setBrush(dirt)
        for spot, radius in ((_FIELDERS["P"], 0.055), (_BASES[0], 0.055), *((base, 0.05) for base in _BASES[1:4])):
            painter.drawEllipse(self._at(spot), radius * unit, radius * unit)
        painter.setPen(QPen(QColor(_CHALK), 1.5))
        for pole in (-_POLE, _POLE):
            painter.drawLine(self._at(_BASES[0]), self._at((pole, -_POLE)))
        painter.strokePath(park, QPen(QColor(turf.wall), 4, j=Qt.PenJoinStyle.RoundJoin))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_CHALK))
        for base in _BASES[:4]:
            painter.drawPolygon(_diamond(self._at(base), 7))

    def _paint_ball(self, painter: QPainter, play: Play) -> None:
        """Paints the ball's way to its fielder: straight along the ground, and curved through the air."""
        across, up = _FIELDERS[play.fielder]
        reach = 1.0
        if play.kind in _CARRY and play.fielder in OUTFIELD:
            reach = _CARRY[play.kind] / math.hypot(across, up)
        landing = self._at((across * reach, up * reach))
        path = QPainterPath(self._at(_BASES[0]))
        bend = 0 if play.kind == "ground_out" else 0.2
        sideways = across * 0.3 if across else -bend
        path.quadTo(self._at((sideways, up * (0.5 + 2 * bend))), landing)
        painter.strokePath(path, QPen(QColor(_CHALK), 2, Qt.PenStyle.DotLine))
        painter.setPen(QColor(_TAG))
        painter.setBrush(QColor(_CHALK))
        painter.drawEllipse(landing, 4, 4)

    def _paint_run(self, painter: QPainter, move: Move, colour: str) -> None:
        if not _is_out_before_first(move):
            painter.setPen(QPen(QColor(colour), 3, Qt.PenStyle.DotLine if move.out else Qt.PenStyle.SolidLine))
            painter.drawPolyline(QPolygonF([self._at(base) for base in _BASES[move.start : move.end + 1]]))

    def _tag(self, painter: QPainter, at: QPointF, position: str, name: str, fill: str) -> None:
        painter.setFont(theme.font(0.9))
        metrics = painter.fontMetrics()
        indent = metrics.horizontalAdvance(position) + 12
        name = shortened(painter, name, int(max(44, self._unit * 0.44 - indent - 7)))
        area = QRectF(0, 0, indent + metrics.horizontalAdvance(name) + 7, 20)
        if self._unit < _UNIT_FOR_NAMES:
            name = ""
            area = QRectF(0, 0, indent + 2, 16)
        area.moveCenter(at)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
        painter.setPen(QColor(_POSITION))
        painter.drawText(area.adjusted(7, 0, 0, 0), _LEFT, position)
        painter.setPen(QColor(_CHALK))
        painter.drawText(area.adjusted(indent, 0, 0, 0), _LEFT, name)
