"""Drawing a court."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QRadioButton, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import drawing
from sideline.rules.tlachtli.court import MOST_ACROSS, CourtMap
from sideline.rules.tlachtli.drawing import Sketch
from sideline.services.sports.tlachtli import courts
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.canvas import Canvas
from sideline_ui.widgets.basics import Label, allow, button, caption, column, frame, restyle, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker, TextBox, mark_wrong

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
_MIRRORING = "Replaces the {} half with the image of the {}. One side's zone and hoop become the other side's."


class _Draft(NamedTuple):
    """What Undo goes back to."""

    start: str  # the key of the court that it was begun from
    name: str
    sketch: Sketch


class CourtEditor(Form):
    """It has an Undo of its own, which never reaches the campaign."""

    def __init__(self, parent: QWidget, bridge: Bridge, key: str) -> None:
        super().__init__(
            parent, "Draw a court", "Save the court", lambda: self.send(bridge, courts.SaveCourt(self._drawn))
        )
        self._maps = courts.maps(bridge.store)
        self._drafts = [self._fresh_draft(key)]  # the last is the one that is shown
        self._undone: list[_Draft] = []
        self._has_warned = False
        self.start = Picker("Start from", [(key, drawn.name) for key, drawn in self._maps.items()], 18)
        self.name = TextBox("Name", text=self._drafts[0].name)
        self.across, self.down = (NumberBox(name, 1, MOST_ACROSS) for name in ("Columns", "Rows"))
        self.canvas = Canvas()
        self.state = Label(wraps=True)
        self.remove = button(
            "Remove", lambda: self.send(bridge, courts.RemoveCourt(self._maps[self.start.value].id)), "small"
        )
        size = (self.across, Label("×"), self.down)
        self.add("", row(Label("Start from"), self.start, self.remove, Label("Name"), self.name, *size))
        self.add("", row(self._make_tools(), self.canvas, spacing=14, grows=self.canvas))
        self.start.show_value(key)
        self.start.picked.connect(self._start_again)
        self.canvas.changed.connect(self._check)
        self.canvas.stroke_ended.connect(lambda: self._draw(self.canvas.sketch))
        for box in (self.across, self.down):
            box.valueChanged.connect(self._take_size)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(self._redo)
        self.resize(1100, 680)
        self._show_draft()

    def _make_tools(self) -> QWidget:
        self.undo = button("Undo", self._undo, "small")
        self.redo = button("Redo", self._redo, "small")
        self.brushes = {mark: QRadioButton(title) for mark, title in BRUSHES.items()}
        for mark, choice in self.brushes.items():
            choice.toggled.connect(partial(self._take_brush, mark))
        self.brushes["."].setChecked(True)
        across = partial(self._mirror, drawing.mirrored_left_to_right)
        down = partial(self._mirror, drawing.mirrored_top_to_bottom)
        self.pointer = Label(look="muted")
        self.canvas.pointed.connect(lambda number: self.pointer.setText(f"Hex {number}"))
        tools = column(
            row(self.undo, self.redo),
            caption("Paint"),
            *self.brushes.values(),
            caption("Mirror"),
            button("Left to right", across, "small", _MIRRORING.format("right", "left")),
            button("Top to bottom", down, "small", _MIRRORING.format("bottom", "top")),
            self.state,
            None,
            self.pointer,
            spacing=4,
        )
        panel = frame(tools)
        panel.setFixedWidth(14 * self.fontMetrics().height())
        return panel

    def reject(self) -> None:
        """Esc, Cancel and the close box all come here."""
        if self._is_drawn_on and not self._has_warned:
            self._has_warned = True
            self.notice.say("This court is not saved. Press Cancel or Esc again to throw it away.")
        else:
            super().reject()

    @property
    def _is_drawn_on(self) -> bool:
        return any(draft.sketch.rows != drawing.sketch_of(self._maps[draft.start]).rows for draft in self._drafts)

    @property
    def _drawn(self) -> CourtMap:
        return drawing.map_to_save(self._maps[self.start.value], self.name.text(), self.canvas.sketch.rows)

    def _fresh_draft(self, key: str) -> _Draft:
        drawn = self._maps[key]
        return _Draft(key, drawing.suggested_name(drawn, self._maps.values()), drawing.sketch_of(drawn))

    def _take_brush(self, mark: str, is_on: bool) -> None:
        if is_on:
            self.canvas.brush = mark

    def _start_again(self) -> None:
        self._keep_name()
        self._add_step(self._fresh_draft(self.start.value))

    def _take_size(self) -> None:
        try:
            drawing.check_size(self.across.value(), self.down.value())
        except Refusal:
            self._check()
        else:
            self._draw(self.canvas.sketch._replace(across=self.across.value(), down=self.down.value()))

    def _mirror(self, mirrored: Callable[[Sketch], Sketch]) -> None:
        self._draw(mirrored(self.canvas.sketch))

    def _draw(self, sketch: Sketch) -> None:
        self._keep_name()
        self._add_step(self._drafts[-1]._replace(sketch=sketch))

    def _keep_name(self) -> None:
        """Typing a name is no step of its own: it goes to every draft that was begun from this court."""
        start = self._drafts[-1].start
        for drafts in (self._drafts, self._undone):
            drafts[:] = [draft._replace(name=self.name.text()) if draft.start == start else draft for draft in drafts]

    def _add_step(self, draft: _Draft) -> None:
        last = self._drafts[-1]
        if draft.start != last.start or draft.sketch.rows != last.sketch.rows:
            self._drafts.append(draft)
            self._undone.clear()
        self._show_draft()

    def _undo(self) -> None:
        if len(self._drafts) > 1:
            self._keep_name()
            self._undone.append(self._drafts.pop())
            self._show_draft()

    def _redo(self) -> None:
        if self._undone:
            self._keep_name()
            self._drafts.append(self._undone.pop())
            self._show_draft()

    def _show_draft(self) -> None:
        start, name, sketch = self._drafts[-1]
        self.start.show_value(start)
        self.name.setText(name)
        self.canvas.sketch = sketch
        for box, value in ((self.across, sketch.across), (self.down, sketch.down)):
            mark_wrong(box, False)
            box.show_value(value)
        allow(self.undo, None if len(self._drafts) > 1 else "There is nothing to undo.", "Ctrl+Z")
        allow(self.redo, None if self._undone else "There is nothing to redo.")
        if not self._maps[start].id:
            allow(self.remove, "The stock courts stay.")
        else:
            allow(self.remove, "Save or undo your drawing first." if self._is_drawn_on else None)
        self._has_warned = False
        self.notice.say()
        self._check()

    def _check(self) -> None:
        why_not = ""
        try:
            drawing.check_size(self.across.value(), self.down.value())
            self.state.setText(f"✓ Playable: {drawing.describe(self._drawn)}.")
        except Refusal as refusal:
            why_not = str(refusal)
            self.state.setText(f"✗ {why_not}")
        for box in (self.across, self.down):
            mark_wrong(box, not 1 <= box.value() <= MOST_ACROSS)
        self.canvas.faults = drawing.cut_off(self.canvas.sketch) if why_not else set()
        self.canvas.update()
        restyle(self.state, "look", "error" if why_not else "good")
        allow(self.ok, why_not)
