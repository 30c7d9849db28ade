"""Drawing a table's cells, and saying where their links were drawn."""

from typing import NamedTuple

from PySide6.QtCore import (
    QPoint,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from sideline.rules.direction import left_to_right
from sideline.services.reports.links import Link, spans
from sideline_ui import theme
from sideline_ui.widgets.basics import chip_width, paint_chip
from sideline_ui.widgets.crest import paint_crest
from sideline_ui.widgets.table_model import LEFT, RIGHT, Cell, Index, Model
from sideline_ui.widgets.thrown_dice import paint_line_of_dice

_OPEN = "Open ›"
_DIE = 19  # its side


class Pointed(NamedTuple):
    """The cell under the pointer, and the link there, if it is on one."""

    line: int
    column: int
    link: Link | None


class _Layout(NamedTuple):
    chips: list[tuple[int, str, str]]  # each one's left edge, text and tone
    room: QRect  # for the text
    shown: str  # the text, shortened to fit
    metrics: QFontMetrics


def _font(cell: Cell) -> QFont:
    return theme.font(bold=cell.look in ("bold", "hurt"))


def _on_two_lines(text: str, metrics: QFontMetrics, width: int) -> str:
    first = text
    while metrics.horizontalAdvance(first) > width and " " in first:
        first = first.rpartition(" ")[0]
    lines = (first, text.removeprefix(first).strip())
    return "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines if line)


class CellDelegate(QStyledItemDelegate):
    def __init__(self, model: Model, parent: QTableView, *, names_select: bool) -> None:
        super().__init__(parent)
        self._model = model
        self._table = parent
        self._names_select = names_select
        self.pointed: Pointed | None = None

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = self._model.cell(index)
        colours = theme.colours()
        area = option.rect
        middle = area.top() + area.height() / 2
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setClipRect(area)
        if is_selected:
            painter.fillRect(area, QColor(colours.good_wash))
            if index.column() == 0 and self._table.hasFocus():
                painter.fillRect(area.left(), area.top(), 3, area.height(), QColor(colours.accent))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours.line))
        if cell.crest:
            paint_crest(painter, self._inside(index, area).left(), middle, 20, cell.crest)
        layout = self._lay_out(index, area)
        for left, chip, tone in layout.chips:
            paint_chip(painter, left, middle, chip, tone)
        painter.setFont(_font(cell))
        inks = {"muted": colours.muted, "hurt": colours.nagging}
        painter.setPen(QColor(inks.get(cell.look, colours.ink)))
        if cell.look == "dice":
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            line = QRectF(layout.room.left(), middle - _DIE / 2, layout.room.width(), _DIE)
            paint_line_of_dice(painter, line, cell.text)
        else:
            painter.drawText(layout.room, RIGHT if self._is_figure(index) else LEFT, left_to_right(layout.shown))
        if self.pointed and (self.pointed.line, self.pointed.column) == (index.row(), index.column()):
            self._paint_pointed(painter, index, area, self.pointed.link)
        painter.restore()

    def _paint_pointed(self, painter: QPainter, index: Index, area: QRect, lit: Link | None) -> None:
        colours = theme.colours()
        for place, link in self.link_areas(index, area):
            if self._has_button(index):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QColor(colours.accent))
                painter.setBrush(QColor(colours.accent if lit else colours.card))
                painter.drawRoundedRect(place.adjusted(0, 2, 0, -3), 5, 5)
                painter.setFont(theme.font(0.88, bold=True))
                painter.setPen(QColor("#ffffff" if lit else colours.good))
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, _OPEN)
            elif link == lit:
                under = place.center().y() + painter.fontMetrics().height() // 2
                painter.fillRect(place.left(), under, place.width(), 1, QColor(colours.ink))

    def link_at(self, index: Index, area: QRect, point: QPoint) -> Link | None:
        links = self._model.cell(index).links
        if len(links) == 1 and links[0].kind == "game":
            return links[0]  # a score is short, so all of its cell counts
        return next((link for place, link in self.link_areas(index, area) if place.contains(point)), None)

    def link_areas(self, index: Index, area: QRect) -> list[tuple[QRect, Link]]:
        """Returns where each of a cell's links can be clicked."""
        cell = self._model.cell(index)
        if not cell.links:
            return []
        if self._has_button(index):
            width = chip_width(_OPEN) - 4
            return [(QRect(area.right() - width - 1, area.top(), width, area.height()), cell.links[0])]
        layout = self._lay_out(index, area)
        width_of = layout.metrics.horizontalAdvance
        left = layout.room.right() - width_of(layout.shown) if self._is_figure(index) else layout.room.left()
        areas = []
        for start, end, link in spans(cell.text, cell.links):
            if words := layout.shown[start:end]:
                areas.append(
                    (QRect(left + width_of(layout.shown[:start]), area.top(), width_of(words), area.height()), link)
                )
        return areas

    def _has_button(self, index: Index) -> bool:
        return self._names_select and all(link.kind != "game" for link in self._model.cell(index).links)

    def _is_figure(self, index: Index) -> bool:
        return self._model.columns[index.column()].is_figure

    def _inside(self, index: Index, area: QRect) -> QRect:
        return area.adjusted(0 if self._is_figure(index) else 6, 0, -2, 0)

    def _lay_out(self, index: Index, area: QRect) -> _Layout:
        cell = self._model.cell(index)
        room = self._inside(index, area)
        if cell.crest:
            room.setLeft(room.left() + 25)
        text = cell.text
        chips = []
        for chip, tone in cell.chips:
            if chip_width(chip) > room.width():
                text = chip
                break
            chips.append((room.left(), chip, tone))
            room.setLeft(room.left() + chip_width(chip) + 4)
        metrics = QFontMetrics(_font(cell))
        # A mark may take up to half of the cell from the text.
        marks_width = min(sum(chip_width(mark) + 4 for mark, _ in cell.marks), room.width() // 2)
        if self._model.columns[index.column()].wraps:
            shown = _on_two_lines(text, metrics, room.width())
        else:
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width() - marks_width)
        left = room.left() + metrics.horizontalAdvance(shown) + 4 if cell.marks else 0
        for mark, tone in cell.marks:
            chips.append((left, mark, tone))
            left += chip_width(mark) + 4
        return _Layout(chips, room, shown, metrics)
