"""Labels, buttons and layouts. Made here, so that a user's text is never read as markup."""

import html
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
    QWidgetAction,
)

from sideline.rules.direction import left_to_right
from sideline_ui import theme

W = TypeVar("W", bound=QWidget)
Part = QWidget | QLayout | None  # None stretches


def tip(text: str) -> str:
    """Returns a tooltip that shows the text as it is, never as markup."""
    return f"<p style='white-space:pre-wrap'>{html.escape(left_to_right(text))}</p>" if text else ""


def literal(text: str, most: int = 60) -> str:
    """Shortens and escapes a user's text for a button or a menu, which would eat an ampersand."""
    if len(text) > most:
        text = text[: most - 1] + "…"
    return left_to_right(text).replace("&", "&&")


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet selects on, and applies the style again."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def allow(control: QWidget | QAction, why_not: str | None, otherwise: str = "") -> None:
    """Disables the control if there is a reason, which becomes its tooltip. `otherwise` is its tooltip when enabled."""
    control.setEnabled(not why_not)
    control.setToolTip(tip(why_not or otherwise))


class Label(QLabel):
    def __init__(self, text: str = "", look: str = "", *, wraps: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setWordWrap(wraps)
        self.setText(text)
        if wraps:
            # One very long word must not widen the window.
            self.setMinimumWidth(1)

    def setText(self, text: str) -> None:
        self._text = text
        super().setText(left_to_right(text))

    def text(self) -> str:
        return self._text


class Notice(Label):
    """An error message beside the field that caused it. It takes no room while it is empty."""

    def __init__(self) -> None:
        super().__init__(look="error", wraps=True)
        self.hide()

    def say(self, text: str = "") -> None:
        self.setText(text)
        self.setVisible(bool(text))


class Elided(Label):
    """A label that ends in an ellipsis when it is too narrow, and then shows its whole text in a tooltip."""

    whole = ""

    def setText(self, text: str) -> None:
        self.whole = text
        self.setAccessibleName(text)
        self.setContentsMargins(1, 0, 0, 0)  # a bold J reaches left of its start
        self._fit()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        widest = max(self.fontMetrics().horizontalAdvance(line) for line in self.whole.split("\n"))
        return QSize(widest + 4, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(min(20, self.sizeHint().width()), super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        metrics = self.fontMetrics()
        room = self.width() - 1
        lines = self.whole.split("\n")
        shown = "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in lines)
        super().setText(shown)
        self.setToolTip(tip(self.whole) if shown != self.whole else "")


def shortened(painter: QPainter, text: str, width: int) -> str:
    """Returns a user's text ready for the painter to draw, ending in an ellipsis if it is too wide."""
    return left_to_right(painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width))


def chip_width(text: str) -> int:
    return QFontMetrics(theme.font(0.88, bold=True)).horizontalAdvance(text) + 16


def paint_chip(painter: QPainter, left: float, middle: float, text: str, tone: str) -> None:
    ink, wash = theme.colours().tone(tone)
    painter.setFont(theme.font(0.88, bold=True))
    height = painter.fontMetrics().height() + 5
    area = QRectF(left, middle - height / 2, chip_width(text), height)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wash)
    painter.drawRoundedRect(area, height / 2, height / 2)
    painter.setPen(ink)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, left_to_right(text))


class Chip(Label):
    def __init__(self, text: str = "", tone: str = "plain") -> None:
        super().__init__(text)
        self._tone = tone
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def say(self, text: str = "", tone: str = "plain") -> None:
        self._tone = tone
        self.setText(text)
        self.setVisible(bool(text))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(chip_width(self.text()), self.fontMetrics().height() + 6)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_chip(painter, 0, self.height() / 2, self.text(), self._tone)


def button(text: str, pressed: Callable[[], object] | None = None, look: str = "", why: str = "") -> QPushButton:
    widget = QPushButton(left_to_right(text))
    widget.setProperty("look", look)
    widget.setToolTip(tip(why))
    widget.setAutoDefault(False)
    if pressed:
        widget.clicked.connect(lambda: pressed())
    return widget


class RowButton(QPushButton):
    """A whole row of labels that can be pressed."""

    def hold(self, layout: QLayout, pad: int = 7) -> None:
        self.setProperty("look", "row")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._inside = layout
        layout.setContentsMargins(6, pad, 6, pad)
        self.setLayout(layout)

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSize()


def live_menu(parent: QWidget, fill: Callable[[QMenu], object], title: str = "") -> QMenu:
    """Returns a menu that is filled afresh each time it opens."""
    menu = QMenu(title, parent)
    menu.setToolTipsVisible(True)

    def refill() -> None:
        menu.clear()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def menu_button(text: str, fill: Callable[[QMenu], object], look: str = "") -> QPushButton:
    widget = button(text, look=look)
    widget.setProperty("menu", True)
    widget.setMenu(live_menu(widget, fill))
    return widget


def offer(menu: QMenu, text: str, chosen: Callable[[], object], why_not: str | None = None) -> QAction:
    """Adds an action to a menu, disabled if there is a reason why not."""
    action = menu.addAction(left_to_right(text))
    action.triggered.connect(lambda: chosen())
    allow(action, why_not)
    return action


def note(menu: QMenu, text: str) -> None:
    """Adds a line to a menu that is only to be read."""
    holder = QWidgetAction(menu)
    label = Label(text, "bold")
    label.setContentsMargins(12, 6, 12, 6)
    holder.setDefaultWidget(label)
    holder.setEnabled(False)
    label.setEnabled(True)
    menu.addAction(holder)


def order_tabs(root: QWidget) -> None:
    """Makes Tab follow the layout, whatever the order in which the controls were made."""
    for before, after in pairwise(_tab_stops(root)):
        QWidget.setTabOrder(before, after)


def _tab_stops(part: Part) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for index in range(part.count()):
            if item := part.itemAt(index):
                yield from _tab_stops(item.widget() or item.layout())
    elif part and part.isVisible():
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        inside = part.widget() if isinstance(part, QScrollArea) else part.layout()
        yield from _tab_stops(inside)


def _fill(layout: QBoxLayout, parts: Sequence[Part], spacing: int, grows: Part) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        stretch = 1 if part is grows else 0
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)


def row(*parts: Part, spacing: int = 8, grows: Part = None) -> QHBoxLayout:
    """Lays the parts side by side. None is empty space that stretches, and `grows` takes the spare room."""
    layout = QHBoxLayout()
    _fill(layout, parts, spacing, grows)
    return layout


def column(*parts: Part, spacing: int = 8, grows: Part = None) -> QVBoxLayout:
    """Like `row`, from top to bottom."""
    layout = QVBoxLayout()
    _fill(layout, parts, spacing, grows)
    return layout


def frame(layout: QLayout, name: str = "", margins: tuple[int, int] = (0, 0)) -> QFrame:
    widget = QFrame()
    widget.setObjectName(name)
    horizontal, vertical = margins
    layout.setContentsMargins(horizontal, vertical, horizontal, vertical)
    widget.setLayout(layout)
    return widget


def caption(text: str) -> Label:
    return Label(text.upper(), "caption")


def field_label(text: str) -> Label:
    """Returns a label as tall as the box beside it, so that their words line up."""
    label = Label(text)
    label.setMinimumHeight(label.fontMetrics().height() + 14)
    return label


def card(title: str, *parts: Part, grows: Part = None) -> QFrame:
    if title:
        parts = (caption(title), *parts)
    return frame(column(*parts, grows=grows), "card", (14, 12))


def give_viewport(area: QAbstractScrollArea) -> None:
    """Replaces the viewport that Qt made. To learn the class of that one, PySide would load every widget class."""
    area.setViewport(QWidget())


def scrolled(inside: QWidget) -> QScrollArea:
    area = QScrollArea()
    give_viewport(area)
    inside.setObjectName("scrolled")
    area.setWidgetResizable(True)
    area.setMinimumHeight(24)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(inside)
    area.viewport().setObjectName("scrolled")
    return area


class Rows(QWidget, Generic[W]):
    """A column of similar rows. They are reused, so that a refresh never takes the focus from under the user."""

    def __init__(self, make: Callable[[], W], spacing: int = 0) -> None:
        super().__init__()
        self._make = make
        self._rows: list[W] = []
        self.shown: list[W] = []
        self._layout = column(None, spacing=spacing)
        self.setLayout(self._layout)

    def take(self, how_many: int) -> list[W]:
        """Shows this many rows, making more if needed, and returns them to be filled."""
        while len(self._rows) < how_many:
            widget = self._make()
            self._layout.insertWidget(len(self._rows), widget)
            self._rows.append(widget)
        for index, widget in enumerate(self._rows):
            widget.setVisible(index < how_many)
        self.shown = self._rows[:how_many]
        return self.shown
