"""Drawing a court."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QRadioButton, QToolTip, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import drawing
from sideline.rules.tlachtli.court import MOST_ACROSS, CourtMap, Hex
from sideline.services.sports.tlachtli import courts
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.scene import CORNERS, HEIGHT, RADIUS, centre_of, hex_at
from sideline_ui.sports.tlachtli.court.view import ARROWS
from sideline_ui.widgets.basics import Label, allow, button, column, frame, restyle, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker, TextBox

BRUSHES = {
    ".": "Floor",
    " ": "Outside",
    "a": "● Starting zone",
    "b": "■ Starting zone",
    "A": "● Scores here",
    "B": "■ Scores here",
    "H": "A shared hoop",
    "o": "The ball's spot",
}

_SIGNS = {"a": "●", "b": "■", "A": "●", "B": "■", "H": "●■"}


class Canvas(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The court's map")
        self.setAccessibleDescription("Arrows move the cursor, and Space paints.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(640, 400)
        self.setMouseTracking(True)
        self._stroke = QPointF()
        self.marks: dict[Hex, str] = {}
        self.brush = "."
        self.across = 1
        self.down = 1
        self._cursor = Hex(1, 1)

    @property
    def rows(self) -> tuple[str, ...]:
        return drawing.rows_of(self.marks, self.across, self.down)

    @property
    def to_pixels(self) -> QTransform:
        scale = min(self.width() / ((self.across * 1.5 + 1) * RADIUS), self.height() / ((self.down + 0.8) * HEIGHT))
        return QTransform.fromScale(scale, scale).translate(-0.3 * RADIUS, -0.4 * HEIGHT)

    def paint_hex(self, spot: Hex) -> None:
        is_on_canvas = 1 <= spot.column <= self.across and 1 <= spot.row <= self.down
        if is_on_canvas and self.marks.get(spot, " ") != self.brush:
            self.marks = drawing.painted(self.marks, spot, self.brush)
            self._cursor = spot
            self.changed.emit()

    def _hex_under(self, point: QPointF) -> Hex:
        return hex_at(self.to_pixels.inverted()[0].map(point))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._stroke = event.position()
        self.paint_hex(self._hex_under(self._stroke))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            QToolTip.showText(event.globalPosition().toPoint(), str(self._hex_under(event.position())), self)
            return
        # A quick drag reports only a few points, so the hexes between them are painted too.
        way = QLineF(self._stroke, event.position())
        self._stroke = event.position()
        steps = int(way.length() / 2) + 1
        for spot in dict.fromkeys(self._hex_under(way.pointAt(step / steps)) for step in range(1, steps + 1)):
            self.paint_hex(spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(event.key()):
            right, down = step
            column = min(self.across, max(1, self._cursor.column + right))
            line = min(self.down, max(1, self._cursor.row + down))
            self._cursor = Hex(column, line)
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self.paint_hex(self._cursor)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.to_pixels)
            for line, marks in enumerate(self.rows, 1):
                for across, mark in enumerate(marks, 1):
                    at = centre_of(Hex(across, line))
                    painter.setPen(QColor(colours.line if mark == " " else colours.grid))
                    painter.setBrush(
                        QColor({" ": colours.card, "a": colours.zone, "b": colours.zone}.get(mark, colours.floor))
                    )
                    painter.drawPolygon(CORNERS.translated(at))
                    if mark not in " .":
                        self._paint_mark(painter, at, mark)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colours.ink), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawPolygon(CORNERS.translated(centre_of(self._cursor)))

    @staticmethod
    def _paint_mark(painter: QPainter, at: QPointF, mark: str) -> None:
        colours = theme.colours()
        side = 1 if mark in "bB" else 0
        ink = QColor(colours.ink if mark in "oH" else colours.side(side))
        painter.setPen(QPen(ink, 4))
        painter.setBrush(ink if mark == "o" else Qt.BrushStyle.NoBrush)
        if mark not in "ab":
            radius = 6 if mark == "o" else 13
            painter.drawEllipse(at, radius, radius)
        painter.drawText(QRectF(at.x() - 20, at.y() - 20, 40, 40), Qt.AlignmentFlag.AlignCenter, _SIGNS.get(mark, ""))


class CourtEditor(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, key: str) -> None:
        super().__init__(
            parent, "Draw a court", "Save the court", lambda: self.send(bridge, courts.SaveCourt(self._drawn))
        )
        self._maps = courts.maps(bridge.store)
        self.start = Picker("Start from", [(key, drawn.name) for key, drawn in self._maps.items()], 18)
        self.name = TextBox("Name")
        self.across, self.down = (NumberBox(name, 1, MOST_ACROSS) for name in ("Columns", "Rows"))
        self.canvas = Canvas()
        self.state = Label(wraps=True)
        self.remove = button(
            "Remove", lambda: self.send(bridge, courts.RemoveCourt(self._maps[self.start.value].id)), "small"
        )
        self.brushes = {mark: QRadioButton(title) for mark, title in BRUSHES.items()}
        for mark, choice in self.brushes.items():
            choice.toggled.connect(partial(self._take_brush, mark))
        self.brushes["."].setChecked(True)
        self.add(
            "",
            row(
                Label("Start from"),
                self.start,
                self.remove,
                Label("Name"),
                self.name,
                self.across,
                Label("×"),
                self.down,
            ),
        )
        self.add("", row(frame(column(*self.brushes.values(), None)), self.canvas, spacing=14, grows=self.canvas))
        self.add("", self.state)
        self.start.show_value(key)
        self.start.picked.connect(self._load)
        self.canvas.changed.connect(self._check)
        for box in (self.across, self.down):
            box.valueChanged.connect(self._check)
        self.resize(960, 560)
        self._load()

    @property
    def _drawn(self) -> CourtMap:
        return drawing.map_to_save(self._maps[self.start.value], self.name.text(), self.canvas.rows)

    def _take_brush(self, mark: str, is_on: bool) -> None:
        if is_on:
            self.canvas.brush = mark

    def _load(self) -> None:
        drawn = self._maps[self.start.value]
        self.name.setText(drawing.suggested_name(drawn))
        self.canvas.marks = drawing.marks_of(drawn)
        self.across.show_value(max(map(len, drawn.map)))
        self.down.show_value(len(drawn.map))
        allow(self.remove, None if drawn.id else "The stock courts stay.")
        self._check()

    def _check(self) -> None:
        across = self.across.value()
        down = self.down.value()
        self.canvas.across = min(MOST_ACROSS, max(1, across))
        self.canvas.down = min(MOST_ACROSS, max(1, down))
        self.canvas.update()
        why_not = ""
        try:
            drawing.check_size(across, down)
            self.state.setText(f"✓ Playable: {drawing.describe(self._drawn)}.")
        except Refusal as refusal:
            why_not = str(refusal)
            self.state.setText(f"✗ {why_not}")
        restyle(self.state, "look", "error" if why_not else "good")
        allow(self.ok, why_not)
