"""A wide table of statistics, which keeps its names and its totals in view."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from sideline.rules.stat_tables import Entry, StatTable
from sideline.rules.statistics import Figures
from sideline_ui.widgets.basics import live_menu, offer
from sideline_ui.widgets.table import Cell, Column, Table

_NEVER = Qt.ScrollBarPolicy.ScrollBarAlwaysOff


def figure_columns(table: StatTable, largest: Sequence[Figures]) -> list[Column]:
    """Returns a table's columns, each wide enough for these figures."""
    columns = []
    for measure in table.columns:
        lengths = [len(table.entry(measure, figures).text) for figures in largest]
        letters = max(measure.letters - 0.5, len(measure.title) + 0.6, *lengths)
        starts_high = not measure.lowest_is_best
        columns.append(Column(measure.title, letters, 0.25, measure.meaning, is_figure=True, starts_high=starts_high))
    return columns


def entry_cell(entry: Entry, look: str = "") -> Cell:
    is_nothing = entry.value is None or entry.text == "0"
    if is_nothing and not look:
        look = "muted"
    return Cell(entry.text, look, tip=entry.note)


def figure_cells(table: StatTable, figures: Figures, look: str = "") -> Iterable[Cell]:
    return (entry_cell(table.entry(measure, figures), look) for measure in table.columns)


class WideTable(Table):
    """Its first column stays put while the others scroll sideways: a second view of it lies on top."""

    def __init__(self, name: str, *, sorts: bool = True) -> None:
        super().__init__(name, sorts=sorts)
        self.names = QTableView(self)
        self.names.setObjectName("table")
        self.names.setAccessibleName(f"{name}: names")
        self.names.setModel(self.model())
        self.names.setSelectionModel(self.selectionModel())
        self.names.setItemDelegate(self.itemDelegate())
        self.names.setSelectionBehavior(self.selectionBehavior())
        self.names.setSelectionMode(self.selectionMode())
        self.names.setVerticalScrollMode(self.verticalScrollMode())
        self.names.setShowGrid(False)
        self.names.setAutoScroll(False)
        self.names.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.names.setHorizontalScrollBarPolicy(_NEVER)
        self.names.setVerticalScrollBarPolicy(_NEVER)
        self.names.verticalHeader().hide()
        self.names.verticalHeader().setDefaultSectionSize(self.verticalHeader().defaultSectionSize())
        header = self.names.horizontalHeader()
        header.setDefaultAlignment(self.horizontalHeader().defaultAlignment())
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionsClickable(sorts)
        header.sectionClicked.connect(self.sort_by)
        self.names.hide()
        self.links.watch(self.names)
        self.names.doubleClicked.connect(self.opened)
        self.names.verticalScrollBar().valueChanged.connect(self.verticalScrollBar().setValue)
        self.verticalScrollBar().valueChanged.connect(self.names.verticalScrollBar().setValue)
        self.horizontalScrollBar().valueChanged.connect(self._place_names)
        self.horizontalScrollBar().rangeChanged.connect(self._place_names)
        self.sort_menu = live_menu(self, self._offer_sorting) if sorts else None

    def _share_width(self) -> None:
        super()._share_width()
        self._place_names()

    def _place_names(self) -> None:
        scroll = self.verticalScrollBar().value()
        self.names.horizontalHeader().setVisible(not self.horizontalHeader().isHidden())
        self.names.setColumnWidth(0, self.columnWidth(0))
        self.names.setGeometry(0, 0, self.columnWidth(0), self.viewport().geometry().bottom() + 1)
        self.names.setVisible(self.horizontalScrollBar().value() > 0)
        self.names.verticalScrollBar().setValue(scroll)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The menu key gives the keyboard a way to sort."""
        if self.sort_menu:
            self.sort_menu.popup(event.globalPos())
        else:
            super().contextMenuEvent(event)

    def _offer_sorting(self, menu: QMenu) -> None:
        self.offer_links(menu)
        menu.addSeparator()
        for index, column in enumerate(self._model.columns):
            offer(menu, f"Sort by {column.title}", partial(self.sort_by, index))


class TotalsRow(WideTable):
    """One row under a table, whose columns it follows."""

    def __init__(self, above: Table) -> None:
        super().__init__("Totals", sorts=False)
        self._above = above
        self.horizontalHeader().hide()
        self.setHorizontalScrollBarPolicy(_NEVER)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.names.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(self.verticalHeader().defaultSectionSize())
        # With a scroll bar in both or in neither, they have the same width to scroll over.
        for table in (above, self):
            table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setStyleSheet("QScrollBar::handle { background: transparent; }")
        above.horizontalHeader().sectionResized.connect(self._share_width)
        above.horizontalScrollBar().valueChanged.connect(self.horizontalScrollBar().setValue)

    def _share_width(self) -> None:
        self._is_sharing = True
        for index in range(self.model().columnCount()):
            self.setColumnWidth(index, self._above.columnWidth(index))
        self._is_sharing = False
        self.updateGeometries()
        self.horizontalScrollBar().setValue(self._above.horizontalScrollBar().value())
        self._place_names()
