"""Following the links in a table's cells, by mouse and by keyboard."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QTableView, QWidget

from sideline.services.reports.links import Link
from sideline_ui.widgets.links import ENTER, follow, follow_click
from sideline_ui.widgets.table_model import Model
from sideline_ui.widgets.table_painting import CellDelegate, Pointed


class TableLinks(QObject):
    """A press on a link goes no further, so it never selects or drags. Any other press is the table's own."""

    def __init__(self, table: QTableView, model: Model, delegate: CellDelegate) -> None:
        super().__init__(table)
        self._model = model
        self._delegate = delegate
        self._pressed: Link | None = None
        table.installEventFilter(self)
        model.modelReset.connect(self._forget_pointer)
        self.watch(table)

    def watch(self, view: QTableView) -> None:
        """Makes the links work in a view that shows this table's rows."""
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def of_row(self, line: int) -> list[Link]:
        if not 0 <= line < len(self._model.rows):
            return []
        _, cells = self._model.rows[line]
        links = (link for column in range(len(self._model.columns)) for link in cells[column].links)
        return list(dict.fromkeys(links))

    def at(self, view: QTableView, point: QPoint) -> Link | None:
        index = view.indexAt(point)
        return self._delegate.link_at(index, view.visualRect(index), point) if index.isValid() else None

    def follow_chosen(self, table: QTableView) -> bool:
        """Follows the chosen row's first link, and says whether it had one."""
        index = table.currentIndex()
        links = self.of_row(index.row()) if table.selectionModel().isSelected(index) else []
        if links:
            follow(table, links[0])
        return bool(links)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QTableView):
            if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
                return False
            has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return event.key() in ENTER and has_control and self.follow_chosen(watched)
        if event.type() == QEvent.Type.Leave and isinstance(watched, QWidget):
            self._point_at(watched, None)
        elif isinstance(event, QMouseEvent) and isinstance(view := watched.parent(), QTableView):
            return self._on_mouse(view, event)
        return False

    def _on_mouse(self, view: QTableView, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        link = None if event.modifiers() else self.at(view, point)  # Ctrl and Shift add to the selection
        if event.type() == QEvent.Type.MouseMove:
            if not event.buttons():
                index = view.indexAt(point)
                has_links = index.isValid() and self._model.cell(index).links
                self._point_at(view.viewport(), Pointed(index.row(), index.column(), link) if has_links else None)
            return self._pressed is not None
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() != QEvent.Type.MouseButtonRelease:
            self._pressed = link
            return link is not None
        pressed = self._pressed
        self._pressed = None
        if pressed and pressed == link:
            self._point_at(view.viewport(), None)
            follow_click(view, pressed)
        return pressed is not None

    def _point_at(self, viewport: QWidget, pointed: Pointed | None) -> None:
        if pointed == self._delegate.pointed:
            return
        self._delegate.pointed = pointed
        if pointed and pointed.link:
            viewport.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            viewport.unsetCursor()
        viewport.update()

    def _forget_pointer(self) -> None:
        if self._delegate.pointed and isinstance(table := self.parent(), QTableView):
            self._point_at(table.viewport(), None)
