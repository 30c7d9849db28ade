"""One table of typed lines, with its totals and what they prove."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter, QPen, QWheelEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableWidget, QTableWidgetItem

from sideline.rules.direction import left_to_right
from sideline.rules.typed_lines import Column, Mismatch
from sideline_ui import theme
from sideline_ui.widgets.basics import shortened, tip
from sideline_ui.widgets.score.line_editor import NAME, LineEditor, Row

Key = Qt.Key
_LOOK = Qt.ItemDataRole.UserRole
_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Up: (-1, 0),
    Key.Key_Down: (1, 0),
    Key.Key_Left: (0, -1),
    Key.Key_Right: (0, 1),
}
_ENTER = (Key.Key_Return, Key.Key_Enter)
_NAME_LETTERS = 21  # the least width of the players' column


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, grid: "LineGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours = theme.colours()
        look = index.data(_LOOK) or ""
        area = self._grid.visualRect(index)
        cursor = self._grid.currentIndex()
        is_cursor_row = self._grid.hasFocus() and index.row() == cursor.row()
        painter.save()
        if look == "wrong":
            painter.fillRect(area, QColor(colours.serious_wash))
        elif is_cursor_row:
            painter.fillRect(area, QColor(colours.good_wash))
        elif look == "total":
            painter.fillRect(area, QColor(colours.ground))
        painter.setPen(QColor(colours.line))
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        painter.drawLine(area.topRight(), area.bottomRight())
        if is_cursor_row and index.column() == cursor.column():
            painter.setPen(QPen(QColor(colours.ink), 2))
            painter.drawRect(area.adjusted(1, 1, -1, -1))
        font = theme.font(bold=look in ("total", "wrong"))
        font.setUnderline(look == "wrong")
        painter.setFont(font)
        painter.setPen(QColor({"wrong": colours.serious, "faint": colours.faint}.get(look, colours.ink)))
        text = index.data() or ""
        if index.column():
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
        else:
            area.adjust(6, 0, -2, 0)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, shortened(painter, text, area.width()))
        painter.restore()


class LineGrid(QTableWidget):
    """Draws an editor, and hands it the keys. It is as tall as its rows, so that only the dialog scrolls."""

    edited = Signal()  # by any key or click
    left = Signal(bool)  # for the next table, or with False for the one before

    def __init__(self, title: str, editor: LineEditor) -> None:
        columns = editor.section.columns
        super().__init__(0, len(columns) + 1)
        self.editor = editor
        self.setObjectName("table")
        self.setAccessibleName(title)
        self.setItemDelegate(_CellDelegate(self))
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)
        self._make_headings(title, columns)

    def _make_headings(self, title: str, columns: Sequence[Column]) -> None:
        header = self.horizontalHeader()
        header.setStyleSheet("QHeaderView::section { padding: 3px 0; }")
        header.setMinimumSectionSize(1)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        heading = QTableWidgetItem(left_to_right(title))
        heading.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        heading.setToolTip(tip(title))
        self.setHorizontalHeaderItem(0, heading)
        digit = self.fontMetrics().horizontalAdvance("0")
        width = _NAME_LETTERS * digit
        for place, column in enumerate(columns, 1):
            heading = QTableWidgetItem(column.title)
            heading.setToolTip(tip(column.meaning.capitalize()))
            self.setHorizontalHeaderItem(place, heading)
            longest_total = column.text(10 ** (column.digits + 1) - 1)
            needed = max(self.fontMetrics().horizontalAdvance(text) for text in (column.title, longest_total))
            self.setColumnWidth(place, needed + digit + 2)
            width += self.columnWidth(place)
        self.setMinimumWidth(width)

    def show_lines(self, totals: Sequence[int | None], mismatches: Sequence[Mismatch]) -> None:
        """Draws the rows, and under them each column's total. None is unknown."""
        editor = self.editor
        columns = editor.section.columns
        wrong = {(mismatch.player_id, key) for mismatch in mismatches for key in mismatch.keys or ("",)}
        self.setRowCount(len(editor.rows) + 1)
        for at, row in enumerate(editor.rows):
            name = self._name(row)
            look = "" if row.player_id else "faint"
            is_wrong = (row.player_id, "") in wrong and not row.is_empty
            self._show(at, NAME, name, "wrong" if is_wrong else look, name)
            for place, column in enumerate(columns):
                text = self._figure(row, column)
                look = "faint" if text in ("0", "?") else ""
                is_wrong = (row.player_id, column.key) in wrong and not row.is_empty
                self._show(at, place, text, "wrong" if is_wrong else look, f"{name}, {column.meaning}: {text}")
        last = len(editor.rows)
        self._show(last, NAME, "Total", "total", "Total")
        for place, (column, total) in enumerate(zip(columns, totals, strict=True)):
            text = "?" if total is None else column.text(total)
            look = "wrong" if (None, column.key) in wrong else "total"
            self._show(last, place, text, look, f"Total {column.meaning}: {'unknown' if total is None else text}")
        self.setCurrentCell(editor.row_at, editor.column_at + 1)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + self.verticalHeader().length())
        self.viewport().update()

    def _name(self, row: Row) -> str:
        editor = self.editor
        if row is editor.row and editor.name_typed:
            matches = editor.matches()
            return f"{editor.name_typed} ▸ {matches[0].name if matches else 'nobody'}"
        if player := editor.players.get(row.player_id):
            return f"{player.number} {player.name}".strip()
        return "Type a name or number"

    def _figure(self, row: Row, column: Column) -> str:
        value = row.figures.get(column.key)
        if column.key in self.editor.not_kept and not row.is_empty:
            return "?"
        if column.letter:
            return column.letter if value else ""
        return "" if value is None else column.text(value)

    def _show(self, row_at: int, column_at: int, text: str, look: str, spoken: str) -> None:
        item = self.item(row_at, column_at + 1)
        if item is None:
            item = QTableWidgetItem()
            self.setItem(row_at, column_at + 1, item)
        item.setText(text)
        item.setData(_LOOK, look)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        if column_at == NAME:
            item.setToolTip(tip(text))

    def event(self, event: QEvent) -> bool:
        # Tab is taken here, or it would leave the table before `keyPressEvent` saw it.
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in (Key.Key_Tab, Key.Key_Backtab):
            self._tab(is_forward=event.key() == Key.Key_Tab)
            self.edited.emit()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        is_for_the_dialog = event.key() in _ENTER and has_control
        if is_for_the_dialog or not (self._name_key(event.key()) or self._key(event)):
            event.ignore()
        else:
            self.edited.emit()

    def _name_key(self, key: int) -> bool:
        """Takes the keys that mean something else while a name is being typed."""
        editor = self.editor
        if not editor.name_typed:
            return False
        if key in (Key.Key_Up, Key.Key_Down):
            editor.choose_another(1 if key == Key.Key_Down else -1)
        elif key in (*_ENTER, Key.Key_Right):
            editor.accept_name()
        elif key in (Key.Key_Escape, Key.Key_Delete):
            editor.step(0, 0)
        else:
            return False
        return True

    def _key(self, event: QKeyEvent) -> bool:
        editor = self.editor
        key = event.key()
        if key in _ARROWS:
            editor.step(*_ARROWS[key])
        elif key == Key.Key_PageDown or (key in _ENTER and editor.is_on_last_row):
            self.left.emit(True)
        elif key == Key.Key_PageUp:
            self.left.emit(False)
        elif key in _ENTER:
            editor.go_to_row(editor.row_at + 1)
        elif key == Key.Key_Home:
            editor.go_to(editor.row_at, NAME)
        elif key == Key.Key_End:
            editor.go_to(editor.row_at, len(editor.section.columns))
        elif key == Key.Key_Backspace:
            editor.backspace()
        elif key == Key.Key_Delete:
            editor.delete()
        elif key == Key.Key_Insert or (key == Key.Key_I and event.modifiers() == Qt.KeyboardModifier.ControlModifier):
            editor.insert()
        elif event.text() and event.text().isprintable():
            self._type(event.text())
        else:
            return False
        return True

    def _type(self, text: str) -> None:
        for character in text:
            self.editor.type(character)

    def _tab(self, *, is_forward: bool) -> None:
        editor = self.editor
        last_column = len(editor.section.columns) - 1
        if editor.name_typed:
            editor.accept_name()
        elif is_forward and editor.is_on_last_row:
            self.left.emit(True)
        elif is_forward and editor.column_at == last_column:
            editor.go_to_row(editor.row_at + 1)
        elif is_forward or editor.column_at != NAME:
            editor.step(0, 1 if is_forward else -1)
        elif editor.row_at:
            editor.go_to(editor.row_at - 1, last_column)
        else:
            self.left.emit(False)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._type(event.commitString())
        self.edited.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            self.editor.accept_name()
            self.editor.go_to(index.row(), index.column() - 1)
            self.edited.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # a drag would move Qt's cursor away from the editor's

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.edited.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.editor.accept_name()
        self.edited.emit()
