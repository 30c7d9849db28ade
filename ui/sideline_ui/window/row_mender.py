"""One row of a roster as boxes, in which its cells are mended before the import."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sideline.services.files.importing import Mend, Outcome, letter
from sideline_ui.widgets.basics import Elided, column, frame, row, scrolled
from sideline_ui.widgets.fields import TextBox, mark_wrong

_NARROWEST_BOX = 56
_WIDEST_BOX = 260


class _CellBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = Elided(look="caption")
        self.box = TextBox("")
        self.setLayout(column(self.title, self.box, None, spacing=2))

    def show_text(self, text: str) -> None:
        self.box.setText(text)
        self.box.setCursorPosition(0)
        needed = max(self.fontMetrics().horizontalAdvance(text) + 32, self.title.sizeHint().width())
        self.setFixedWidth(min(_WIDEST_BOX, max(_NARROWEST_BOX, needed)))


class RowMender(QWidget):
    mended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._mends: dict[tuple[int, int], Mend] = {}  # by row and column
        self._outcome: Outcome | None = None
        self._cells: list[_CellBox] = []
        self._line = row(None, spacing=6)
        self._area = scrolled(frame(self._line))
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setFixedHeight(2 * self.fontMetrics().height() + 30)
        self.setLayout(row(self._area))
        self.hide()

    @property
    def mends(self) -> tuple[Mend, ...]:
        return tuple(self._mends.values())

    def show_row(self, outcome: Outcome | None, titles: Sequence[str]) -> None:
        """Shows a box for each column that has a title, and for any wrong cell beyond them."""
        old = self._outcome
        self._outcome = outcome
        self.setVisible(outcome is not None)
        if not outcome:
            return
        is_same_row = old is not None and (old.row, old.cells) == (outcome.row, outcome.cells)
        while len(self._cells) < max(len(titles), len(outcome.cells)):
            self._add_cell()
            is_same_row = False
        for index, cell in enumerate(self._cells):
            is_wrong = index in outcome.wrong_columns
            title = titles[index] if index < len(titles) else ""
            was_shown = is_same_row and not cell.isHidden()
            cell.setVisible(bool(title) or is_wrong or cell.box.hasFocus())
            title = title or f"Column {letter(index)}"
            cell.title.setText(f"✗ {title}" if is_wrong else title)
            cell.box.setAccessibleName(f"{title} in row {outcome.row}")
            mark_wrong(cell.box, is_wrong)
            if not was_shown:  # or the cursor would move under the user's fingers
                cell.show_text(self._text_of(outcome, index))
        if not is_same_row:
            QTimer.singleShot(0, self, lambda: self._area.ensureWidgetVisible(self._first_to_mend()))

    def take_focus(self) -> None:
        box = self._first_to_mend()
        box.setFocus()
        box.selectAll()

    def _first_to_mend(self) -> TextBox:
        boxes = [cell.box for cell in self._cells if not cell.isHidden()]
        return next((box for box in boxes if box.property("wrong")), boxes[0])

    def _add_cell(self) -> None:
        index = len(self._cells)
        cell = _CellBox()
        cell.box.textEdited.connect(lambda text: self._mend(index, text))
        self._cells.append(cell)
        self._line.insertWidget(index, cell)

    def _text_of(self, outcome: Outcome, index: int) -> str:
        mend = self._mends.get((outcome.row, index))
        if mend and mend.was == outcome.cell(index):
            return mend.text
        return outcome.shown_cell(index)

    def _mend(self, index: int, text: str) -> None:
        if outcome := self._outcome:
            self._mends[outcome.row, index] = Mend(outcome.row, index, outcome.cell(index), text)
            self.mended.emit()
