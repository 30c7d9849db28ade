"""A sortable table of plain text and chips, which keeps its selection and remembers its columns."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from math import ceil

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QMetaMethod,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QMenu,
    QTableView,
)

from sideline.rules.direction import left_to_right
from sideline_ui import theme
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import give_viewport
from sideline_ui.widgets.links import ENTER, offer_links, pop_up_links
from sideline_ui.widgets.table_links import TableLinks
from sideline_ui.widgets.table_model import LEFT, Cell, Column, Index, LazyCells, Model, Row, Sort, sorted_rows
from sideline_ui.widgets.table_painting import CellDelegate

__all__ = ["Cell", "Column", "Index", "LazyCells", "Row", "Table"]

_WIDEST_COLUMN = 4000
_SQUEEZED_LETTERS = 18


class Table(QTableView):
    chosen = Signal()  # the user selected another row
    opened = Signal()  # a double click, or Enter

    def __init__(self, name: str, *, sorts: bool = True, names_select: bool = False) -> None:
        """`names_select` is for rows that are chosen to be worked on: a name's link is then a button beside it."""
        super().__init__()
        give_viewport(self)
        self.setObjectName("table")
        self.setAccessibleName(name)
        self._model = Model(self)
        self._unsorted_rows: list[Row] = []
        self._empty_text = ""
        self._is_selecting = False  # true while the program, not the user, changes the selection
        self._widths: dict[int, int] = {}  # those that the user has dragged
        self._is_sharing = False  # true while the program, not the user, changes the widths
        self.setModel(self._model)
        delegate = CellDelegate(self._model, self, names_select=names_select)
        self.setItemDelegate(delegate)
        self.links = TableLinks(self, self._model, delegate)
        self.setShowGrid(False)
        self.setMinimumHeight(30)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerItem)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 14)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(10)
        header.sectionResized.connect(self._on_dragged)
        header.sectionHandleDoubleClicked.connect(self._forget_widths)
        header.setSectionsClickable(sorts)
        header.sectionClicked.connect(self.sort_by)
        self.doubleClicked.connect(self.opened)

    @property
    def keys(self) -> list[int]:
        return [key for key, _ in self._model.rows]

    @property
    def key(self) -> int | None:
        """The selected row's key. Of several, it is the one that the cursor is on, or else the first."""
        if self.selectionModel().isSelected(self.currentIndex()):
            key, _ = self._model.rows[self.currentIndex().row()]
            return key
        return next(iter(self.selected_keys), None)

    @property
    def selected_keys(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        lines = {line for span in spans for line in range(span.top(), span.bottom() + 1)}
        return [self._model.rows[line][0] for line in sorted(lines)]

    def allow_many(self) -> None:
        """Lets several rows be selected, with Shift, Ctrl and Ctrl+A."""
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)

    @property
    def lines(self) -> list[list[str]]:
        columns = range(len(self._model.columns))
        return [[cells[column].words for column in columns] for _, cells in self._model.rows]

    def select(self, key: int | None) -> None:
        self._is_selecting = True
        keys = self.keys
        if key in keys:
            self._select_line(keys.index(key))
        else:
            self.clearSelection()
        self._is_selecting = False

    def _select_line(self, line: int) -> None:
        # Not `selectRow`, which would add to the selection while Ctrl is held, as it is for Undo.
        flags = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
        column = max(0, self.columnAt(0))  # one that is in sight, so that the table does not scroll sideways
        self.selectionModel().setCurrentIndex(self._model.index(line, column), flags)

    def _add_to_selection(self, keys: set[int]) -> None:
        selection = QItemSelection()
        last_column = len(self._model.columns) - 1
        for is_wanted, run in groupby(enumerate(self.keys), lambda line_and_key: line_and_key[1] in keys):
            if is_wanted:
                lines = [line for line, _ in run]
                selection.select(self._model.index(lines[0], 0), self._model.index(lines[-1], last_column))
        self._is_selecting = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self._is_selecting = False

    def fill(self, columns: Sequence[Column], rows: Sequence[Row], empty: str = "") -> None:
        """Replaces the rows, keeping the selection, order and scroll position. `empty` shows if there are none."""
        key = self.key
        others = set(self.selected_keys) - {key}
        scroll = self.verticalScrollBar().value()
        model = self._model
        self._unsorted_rows = list(rows)
        self._empty_text = left_to_right(empty)
        model.beginResetModel()
        if columns != model.columns:
            model.columns = columns
            self._load_layout()
        model.rows = sorted_rows(rows, model.sorted_by) if model.sorted_by else rows
        model.endResetModel()
        self._share_width()
        self.select(key)
        if others:
            self._add_to_selection(others)
        self.verticalScrollBar().setValue(scroll)

    def show_every_row(self) -> None:
        """Makes the table as tall as its rows, so that it scrolls with its neighbours and not by itself."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + self.verticalHeader().length() + 2)

    def sort_by(self, column: int) -> None:
        """Sorts up on the first click, down on the second, and in the table's own order on the third."""
        before = self._model.sorted_by
        if before is None or before.column != column:
            self.sort_up_by(column)
        elif not before.is_descending:
            self._sort(Sort(column, is_descending=True))
        else:
            self._sort(None)

    def sort_up_by(self, column: int) -> None:
        self._sort(Sort(column, is_descending=False))

    def _sort(self, sort: Sort | None) -> None:
        self._model.sorted_by = sort
        self.fill(self._model.columns, self._unsorted_rows, self._empty_text)
        self._save_layout()

    @property
    def _settings_key(self) -> str:
        """Returns the key of this table's saved order and widths. Each set of columns has its own."""
        titles = [column.title for column in self._model.columns]
        checksum = zlib.crc32(str(titles).encode())
        return f"columns/{self.accessibleName()} {checksum}"

    def _save_layout(self) -> None:
        Settings().keep(self._settings_key, json.dumps([self._model.sorted_by, list(self._widths.items())]))

    def _load_layout(self) -> None:
        self._model.sorted_by = None
        self._widths = {}
        # Nothing is kept, or it was edited by hand.
        with suppress(ValueError, TypeError, LookupError, OverflowError):
            order, widths = json.loads(Settings().text(self._settings_key))
            self._widths = {int(column): min(max(0, int(width)), _WIDEST_COLUMN) for column, width in widths}
            columns = range(len(self._model.columns))
            sorted_column = columns[order[0]]  # raises if the table was not sorted, or has no such column
            self._model.sorted_by = Sort(sorted_column, bool(order[1]))

    def _on_dragged(self, column: int, _: int, width: int) -> None:
        if not self._is_sharing and QApplication.mouseButtons():
            self._widths[column] = width
            self._save_layout()

    def _forget_widths(self) -> None:
        self._widths = {}
        self._save_layout()
        self._share_width()

    def sizeHint(self) -> QSize:
        """Asks for the least, so that the table takes the room that is left and never squeezes a form beside it."""
        return self.minimumSizeHint()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._is_selecting:
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER or self.key is None:
            super().keyPressEvent(event)
        elif self.isSignalConnected(QMetaMethod.fromSignal(self.opened)):
            self.opened.emit()
        else:
            self.links.follow_chosen(self)

    def offer_links(self, menu: QMenu) -> None:
        """Ends a menu with the chosen row's links."""
        offer_links(menu, self, self.links.of_row(self.currentIndex().row()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        line = self.currentIndex().row() if is_by_key else self.rowAt(event.pos().y())
        pop_up_links(self, self.links.of_row(line), event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(12, 0, -12, 0), flags, self._empty_text)

    def _squeezed(self, widths: list[int]) -> list[int]:
        """Narrows the wide columns of text in a table that would otherwise scroll sideways."""
        narrowest = _SQUEEZED_LETTERS * theme.letter_width(self)
        slack = [
            max(0, widths[index] - narrowest) if column.grows and index not in self._widths else 0
            for index, column in enumerate(self._model.columns)
        ]
        too_wide = sum(widths) - self.viewport().width()
        if too_wide <= 0 or not any(slack):
            return widths
        share = min(1, too_wide / sum(slack))
        return [width - ceil(room * share) for width, room in zip(widths, slack, strict=True)]

    def _leave_out(self, widths: list[int]) -> set[int]:
        """Returns the minor columns that there is no room for. One that was dragged or sorted by is kept."""
        columns = self._model.columns
        kept = set(self._widths)
        if self._model.sorted_by:
            kept.add(self._model.sorted_by.column)
        minor = [index for index, column in enumerate(columns) if column.gives_way and index not in kept]
        too_wide = sum(widths) - self.viewport().width()
        left_out: set[int] = set()
        for rank in sorted({columns[index].gives_way for index in minor}, reverse=True):
            if too_wide > sum(widths[index] for index in left_out):
                left_out.update(index for index in minor if columns[index].gives_way == rank)
        return left_out

    def _share_width(self) -> None:
        """Gives each column its dragged width, or else its least width and its share of the spare room."""
        columns = self._model.columns
        letter = theme.letter_width(self)
        least = [self._widths.get(index) or int(column.letters * letter) + 10 for index, column in enumerate(columns)]
        left_out = self._leave_out(least)
        least = self._squeezed([0 if index in left_out else width for index, width in enumerate(least)])
        shown = [index for index in range(len(columns)) if index not in left_out]
        spare = max(0, self.viewport().width() - sum(least))
        shares = sum(columns[index].grows for index in shown if index not in self._widths) or 1
        self._is_sharing = True
        for index, column in enumerate(columns):
            self.setColumnHidden(index, index in left_out)
            if index not in left_out:
                share = int(spare * column.grows / shares)
                self.setColumnWidth(index, self._widths.get(index) or least[index] + share)
        self._is_sharing = False
