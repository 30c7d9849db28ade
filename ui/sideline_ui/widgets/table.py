"""A sortable table of plain text and chips, which keeps its selection and remembers its columns."""

import json
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from sideline.rules.wording import fold
from sideline_ui import theme
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import chip_width, paint_chip, tip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_TIP = Qt.ItemDataRole.ToolTipRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Column(NamedTuple):
    title: str
    letters: float  # its least width
    grows: float = 0  # its share of the width that is left


@dataclass(slots=True)
class Cell:
    text: str = ""
    look: str = ""  # bold, muted or hurt
    order: Any = None  # what it sorts by, if not its text
    tip: str = ""
    chips: Sequence[tuple[str, str]] = ()  # the text and tone of each, before the cell's own text

    @property
    def words(self) -> str:
        return " ".join((*(text for text, _ in self.chips), self.text)).strip()


class LazyCells(Generic[T]):
    """A row whose cells are made only when they are drawn or sorted by, for a table of thousands."""

    __slots__ = ("_item", "_made", "_make")

    def __init__(self, make: Callable[[T, int], Cell], item: T) -> None:
        self._make, self._item, self._made = make, item, dict[int, Cell]()

    def __getitem__(self, column: int) -> Cell:
        return self._made.get(column) or self._made.setdefault(column, self._make(self._item, column))


Row = tuple[int, list[Cell] | LazyCells[Any]]


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.rows: Sequence[Row] = []
        self.sorted_by: tuple[int, bool] | None = None

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = 0) -> str | None:
        cell = self.rows[index.row()][1][index.column()]
        if role == _TIP:
            return tip(cell.tip or cell.words)
        return cell.words if role in _TEXT_ROLES else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if role not in _TEXT_ROLES or orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        arrow = {(section, False): "▴", (section, True): "▾", None: ""}.get(self.sorted_by, "")
        return self.columns[section].title + arrow


class _Painter(QStyledItemDelegate):
    def __init__(self, model: _Model, parent: QTableView) -> None:
        super().__init__(parent)
        self._model, self._table = model, parent

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, colours, area = self._model.rows[index.row()][1][index.column()], theme.colours(), option.rect
        painter.save()
        painter.setClipRect(area)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.good_wash))
            if index.column() == 0 and self._table.hasFocus():
                painter.fillRect(area.left(), area.top(), 3, area.height(), QColor(colours.accent))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours.line))
        inside = area.adjusted(6, 0, -2, 0)
        text = cell.text
        for chip, tone in cell.chips:
            if chip_width(chip) > inside.width():
                text = chip
                break
            paint_chip(painter, inside.left(), area.top() + area.height() / 2, chip, tone)
            inside.setLeft(inside.left() + chip_width(chip) + 4)
        painter.setFont(theme.font(bold=cell.look in ("bold", "hurt")))
        painter.setPen(QColor({"muted": colours.muted, "hurt": colours.nagging}.get(cell.look, colours.ink)))
        painter.drawText(
            inside, _LEFT, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, inside.width())
        )
        painter.restore()


class Table(QTableView):
    chosen = Signal()  # the user selected another row
    opened = Signal()  # a double click, or Enter

    def __init__(self, name: str, *, sorts: bool = True) -> None:
        super().__init__()
        self.setObjectName("table")
        self.setAccessibleName(name)
        self._model, self._given, self._empty, self._is_filling = _Model(self), list[Row](), "", False
        self._widths: dict[int, int] = {}  # those that the user has dragged
        self._is_sharing = False
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self._model, self))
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
        picked = self.selectionModel().selectedRows()
        return self._model.rows[picked[0].row()][0] if picked else None

    @property
    def lines(self) -> list[list[str]]:
        return [[cells[at].words for at in range(len(self._model.columns))] for _, cells in self._model.rows]

    def select(self, key: int | None) -> None:
        self._is_filling = True
        if key in (keys := self.keys):
            self.selectRow(keys.index(key))
        else:
            self.clearSelection()
        self._is_filling = False

    def fill(self, columns: Sequence[Column], rows: Sequence[Row], empty: str = "") -> None:
        key, scroll, model = self.key, self.verticalScrollBar().value(), self._model
        self._given, self._empty = list(rows), empty
        model.beginResetModel()
        if columns != model.columns:
            model.columns = columns
            self._recall()
        model.rows = rows
        if model.sorted_by:
            by, backwards = model.sorted_by
            model.rows = sorted(rows, key=lambda each: _order(each[1][by]), reverse=backwards)
        model.endResetModel()
        self._share_width()
        self.select(key)
        self.verticalScrollBar().setValue(scroll)

    def show_every_row(self) -> None:
        """For a table that scrolls with its neighbours, not by itself."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + self.verticalHeader().length() + 2)

    def sort_by(self, column: int) -> None:
        """Up, then down, then back to the table's own order."""
        steps: dict[object, tuple[int, bool] | None] = {(column, False): (column, True), (column, True): None}
        self._model.sorted_by = steps.get(self._model.sorted_by, (column, False))
        self.fill(self._model.columns, self._given, self._empty)
        self._remember()

    @property
    def _setting(self) -> str:
        return (
            f"columns/{self.accessibleName()} {zlib.crc32(str([each.title for each in self._model.columns]).encode())}"
        )

    def _remember(self) -> None:
        Settings().keep(self._setting, json.dumps([self._model.sorted_by, list(self._widths.items())]))

    def _recall(self) -> None:
        self._model.sorted_by, self._widths = None, {}
        with suppress(ValueError, TypeError, IndexError):  # nothing is kept, or it was edited by hand
            order, widths = json.loads(Settings().text(self._setting))
            self._widths = {int(at): int(width) for at, width in widths}
            self._model.sorted_by = (range(len(self._model.columns))[order[0]], bool(order[1]))

    def _on_dragged(self, column: int, _: int, width: int) -> None:
        if not self._is_sharing and QApplication.mouseButtons():
            self._widths[column] = width
            self._remember()

    def _forget_widths(self) -> None:
        self._widths = {}
        self._remember()
        self._share_width()

    def sizeHint(self) -> QSize:
        """It takes the room that is left, and never squeezes a form beside it."""
        return self.minimumSizeHint()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._is_filling:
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
                painter.drawText(self.viewport().rect().adjusted(12, 0, -12, 0), flags, self._empty)

    def _share_width(self) -> None:
        columns, letter = self._model.columns, self.fontMetrics().horizontalAdvance("0")
        least = [self._widths.get(at) or int(each.letters * letter) + 10 for at, each in enumerate(columns)]
        spare, shares = (
            max(0, self.viewport().width() - sum(least)),
            sum(each.grows for at, each in enumerate(columns) if at not in self._widths) or 1,
        )
        self._is_sharing = True
        for index, each in enumerate(columns):
            self.setColumnWidth(index, self._widths.get(index) or least[index] + int(spare * each.grows / shares))
        self._is_sharing = False


def _order(cell: Cell) -> Any:
    return fold(cell.words) if cell.order is None else cell.order
