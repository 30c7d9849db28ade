"""A table's columns, cells and rows, and their order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtWidgets import (
    QTableView,
)

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.direction import left_to_right
from sideline.rules.wording import fold
from sideline.services.reports.links import Link
from sideline_ui.widgets.basics import tip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_TIP = Qt.ItemDataRole.ToolTipRole
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Column(NamedTuple):
    title: str
    letters: float  # its least width
    grows: float = 0  # its share of the width that is left
    tip: str = ""  # what its title stands for
    is_figure: bool = False  # set to the right, so that its digits line up
    starts_high: bool = False  # its cells' order puts the highest first
    wraps: bool = False  # a long text takes a second line, so its rows must be tall
    gives_way: int = 0  # a table that would scroll sideways leaves these out: the highest first, equals together


@dataclass(slots=True)
class Cell:
    text: str = ""
    look: str = ""  # bold, muted, hurt, or dice for a roll
    order: Any = None  # what it sorts by, if not its text
    tip: str = ""
    chips: Sequence[tuple[str, str]] = ()  # the text and tone of each, before the cell's own text
    marks: Sequence[tuple[str, str]] = ()  # chips that follow the text, where there is room
    group: int = 0  # a higher one stays below a lower, whichever way the column is sorted
    crest: TeamLook | None = None  # before the text
    links: Sequence[Link] = ()  # each on its name in the text; one alone that is not named there takes it all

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


class Sort(NamedTuple):
    column: int
    is_descending: bool


class Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.rows: Sequence[Row] = []
        self.sorted_by: Sort | None = None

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
            return RIGHT
        if role not in _TEXT_ROLES:
            return None
        arrow = ""
        if self.sorted_by and self.sorted_by.column == section:
            arrow = "▾" if self.sorted_by.is_descending != column.starts_high else "▴"
        return left_to_right(arrow + column.title if column.is_figure else column.title + arrow)


def sorted_rows(rows: Sequence[Row], sort: Sort) -> list[Row]:
    def order(row: Row) -> Any:
        _, cells = row
        cell = cells[sort.column]
        return fold(cell.words) if cell.order is None else cell.order

    def group(row: Row) -> int:
        _, cells = row
        return cells[sort.column].group

    return sorted(sorted(rows, key=order, reverse=sort.is_descending), key=group)
