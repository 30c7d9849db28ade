"""A sortable table of plain text and chips, which keeps its selection and remembers its columns."""

import json
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.wording import fold
from sideline_ui import theme
from sideline_ui.direction import left_to_right
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import chip_width, paint_chip, shortened, tip
from sideline_ui.widgets.crest import paint_crest

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_WIDEST_COLUMN = 4000
_TIP = Qt.ItemDataRole.ToolTipRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Column(NamedTuple):
    title: str
    letters: float  # its least width
    grows: float = 0  # its share of the width that is left
    tip: str = ""  # what its title stands for
    is_figure: bool = False  # set to the right, so that its digits line up
    starts_high: bool = False  # its cells' order puts the highest first


@dataclass(slots=True)
class Cell:
    text: str = ""
    look: str = ""  # bold, muted or hurt
    order: Any = None  # what it sorts by, if not its text
    tip: str = ""
    chips: Sequence[tuple[str, str]] = ()  # the text and tone of each, before the cell's own text
    marks: Sequence[tuple[str, str]] = ()  # chips that follow the text, where there is room
    group: int = 0  # a higher one stays below a lower, whichever way the column is sorted
    crest: TeamLook | None = None  # before the text

    @property
    def words(self) -> str:
        chip_texts = [text for text, _ in self.chips]
        mark_texts = [text for text, _ in self.marks]
        return " ".join([*chip_texts, self.text, *mark_texts]).strip()


class LazyCells(Generic[T]):
    """A row whose cells are made only when they are drawn or sorted by, for a table of thousands."""

    __slots__ = ("_cells", "_item", "_make")

    def __init__(self, make: Callable[[T, int], Cell], item: T) -> None:
        self._make = make
        self._item = item
        self._cells: dict[int, Cell] = {}

    def __getitem__(self, column: int) -> Cell:
        if column not in self._cells:
            self._cells[column] = self._make(self._item, column)
        return self._cells[column]


Row = tuple[int, list[Cell] | LazyCells[Any]]  # a key that identifies the row, and its cells


class _Sort(NamedTuple):
    column: int
    is_descending: bool


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.rows: Sequence[Row] = []
        self.sorted_by: _Sort | None = None

    def cell(self, index: Index) -> Cell:
        _, cells = self.rows[index.row()]
        return cells[index.column()]

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = 0) -> str | None:
        cell = self.cell(index)
        if role == _TIP:
            return tip(cell.tip or cell.words)
        return cell.words if role in _TEXT_ROLES else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | Qt.AlignmentFlag | None:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        if role == _TIP:
            return tip(column.tip)
        if role == Qt.ItemDataRole.TextAlignmentRole and column.is_figure:
            return _RIGHT
        if role not in _TEXT_ROLES:
            return None
        arrow = ""
        if self.sorted_by and self.sorted_by.column == section:
            arrow = "▾" if self.sorted_by.is_descending != column.starts_high else "▴"
        return left_to_right(arrow + column.title if column.is_figure else column.title + arrow)


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, model: _Model, parent: QTableView) -> None:
        super().__init__(parent)
        self._model = model
        self._table = parent

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = self._model.cell(index)
        colours = theme.colours()
        area = option.rect
        painter.save()
        painter.setClipRect(area)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.good_wash))
            if index.column() == 0 and self._table.hasFocus():
                painter.fillRect(area.left(), area.top(), 3, area.height(), QColor(colours.accent))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours.line))
        is_figure = self._model.columns[index.column()].is_figure
        inside = area.adjusted(0, 0, -2, 0) if is_figure else area.adjusted(6, 0, -2, 0)
        if cell.crest:
            paint_crest(painter, inside.left(), area.top() + area.height() / 2, 20, cell.crest)
            inside.setLeft(inside.left() + 25)
        text = cell.text
        for chip, tone in cell.chips:
            if chip_width(chip) > inside.width():
                text = chip
                break
            paint_chip(painter, inside.left(), area.top() + area.height() / 2, chip, tone)
            inside.setLeft(inside.left() + chip_width(chip) + 4)
        painter.setFont(theme.font(bold=cell.look in ("bold", "hurt")))
        inks = {"muted": colours.muted, "hurt": colours.nagging}
        painter.setPen(QColor(inks.get(cell.look, colours.ink)))
        # A mark may take up to half of the cell from the text.
        marks_width = min(sum(chip_width(mark) + 4 for mark, _ in cell.marks), inside.width() // 2)
        shown = shortened(painter, text, inside.width() - marks_width)
        painter.drawText(inside, _RIGHT if is_figure else _LEFT, shown)
        left = inside.left() + painter.fontMetrics().horizontalAdvance(shown) + 4 if cell.marks else 0
        for mark, tone in cell.marks:
            paint_chip(painter, left, area.top() + area.height() / 2, mark, tone)
            left += chip_width(mark) + 4
        painter.restore()


class Table(QTableView):
    chosen = Signal()  # the user selected another row
    opened = Signal()  # a double click, or Enter

    def __init__(self, name: str, *, sorts: bool = True) -> None:
        super().__init__()
        self.setObjectName("table")
        self.setAccessibleName(name)
        self._model = _Model(self)
        self._unsorted_rows: list[Row] = []
        self._empty_text = ""
        self._is_selecting = False  # true while the program, not the user, changes the selection
        self._widths: dict[int, int] = {}  # those that the user has dragged
        self._is_sharing = False  # true while the program, not the user, changes the widths
        self.setModel(self._model)
        self.setItemDelegate(_CellDelegate(self._model, self))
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
        header.setDefaultAlignment(_LEFT)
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
        model.rows = _sorted(rows, model.sorted_by) if model.sorted_by else rows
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
            self._sort(_Sort(column, is_descending=True))
        else:
            self._sort(None)

    def sort_up_by(self, column: int) -> None:
        self._sort(_Sort(column, is_descending=False))

    def _sort(self, sort: _Sort | None) -> None:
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
            self._model.sorted_by = _Sort(sorted_column, bool(order[1]))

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
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.key is not None:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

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

    def _share_width(self) -> None:
        """Gives each column its dragged width, or else its least width and its share of the spare room."""
        columns = self._model.columns
        letter = self.fontMetrics().horizontalAdvance("0")
        least = [self._widths.get(index) or int(column.letters * letter) + 10 for index, column in enumerate(columns)]
        spare = max(0, self.viewport().width() - sum(least))
        shares = sum(column.grows for index, column in enumerate(columns) if index not in self._widths) or 1
        self._is_sharing = True
        for index, column in enumerate(columns):
            share = int(spare * column.grows / shares)
            self.setColumnWidth(index, self._widths.get(index) or least[index] + share)
        self._is_sharing = False


def _sorted(rows: Sequence[Row], sort: _Sort) -> list[Row]:
    def order(row: Row) -> Any:
        _, cells = row
        cell = cells[sort.column]
        return fold(cell.words) if cell.order is None else cell.order

    def group(row: Row) -> int:
        _, cells = row
        return cells[sort.column].group

    return sorted(sorted(rows, key=order, reverse=sort.is_descending), key=group)
