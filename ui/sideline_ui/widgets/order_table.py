"""A table whose rows the user puts in order, by dragging or by keys."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QMenu

from sideline_ui import theme
from sideline_ui.widgets.basics import live_menu
from sideline_ui.widgets.table import Column, Table

GRIP = Column("", 0.4)  # comes first, with empty cells
HOW_TO_MOVE = "Drag, or Alt+↑ ↓"
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class OrderTable(Table):
    """It only asks for a move: the rows change when it is filled again. Enter opens the chosen row's menu."""

    moved = Signal(int, int)  # a row's old place, and its new one

    def __init__(self, name: str, fill_menu: Callable[[QMenu], object]) -> None:
        super().__init__(name, sorts=False, names_select=True)
        self._dragged: int | None = None
        self._drop_at: int | None = None
        self.menu = live_menu(self, fill_menu)
        self.menu.aboutToShow.connect(lambda: self.offer_links(self.menu))
        self.opened.connect(self.open_menu)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setAccessibleDescription("Alt+Up and Alt+Down move the chosen row. Enter changes it.")
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)

    @property
    def place(self) -> int | None:
        """The chosen row's."""
        return None if self.key is None else self.keys.index(self.key)

    def open_menu(self) -> None:
        if self.place is not None:
            self.setFocus()
            under_the_name = self.visualRect(self.model().index(self.place, 2)).bottomLeft()
            self.menu.popup(self.viewport().mapToGlobal(under_the_name))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.open_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(event.key())
        if step and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            if self.place is not None and 0 <= self.place + step < len(self.keys):
                self.moved.emit(self.place, self.place + step)
        elif event.key() == Qt.Key.Key_Escape and self._dragged is not None:
            self._end_drag()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        pressed = self.rowAt(int(event.position().y()))
        if event.button() == Qt.MouseButton.LeftButton and pressed >= 0:
            self._dragged = pressed

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged is None:
            return
        height = int(event.position().y())
        place = self.rowAt(height)
        if place < 0:
            place = 0 if height < 0 else len(self.keys) - 1
        self._drop_at = None if place == self._dragged else place
        self.scrollTo(self.model().index(place, 0))
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        old_place = self._dragged
        new_place = self._drop_at
        self._end_drag()
        if old_place is not None and new_place is not None:
            self.moved.emit(old_place, new_place)

    def _end_drag(self) -> None:
        self._dragged = None
        self._drop_at = None
        self.viewport().unsetCursor()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.colours()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.faint))
            for place in range(len(self.keys)):
                middle = self.rowViewportPosition(place) + self.rowHeight(place) / 2
                for across in (7, 11):
                    for down in (-4, 0, 4):
                        painter.drawEllipse(QPointF(self.columnViewportPosition(0) + across, middle + down), 1, 1)
            if self._dragged is not None and self._drop_at is not None:
                edge = self.rowViewportPosition(self._drop_at)
                if self._drop_at > self._dragged:
                    edge += self.rowHeight(self._drop_at) - 2
                painter.fillRect(0, edge, self.viewport().width(), 3, QColor(colours.accent))
