"""Names that lead somewhere: in a label, in a sentence and in a menu. A table's are in `table_links`."""

from collections.abc import Iterable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QLabel, QMainWindow, QMenu, QWidget

from sideline.rules.direction import left_to_right
from sideline.services.reports.links import Kind, Link, Names, Span
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, literal, offer, restyle, tip
from sideline_ui.widgets.double_click import ignore_second_click

_GOES_TO = {"player": "Open the page of {}", "team": "Open the club of {}", "game": "Open the game: {}"}
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def follow(source: QWidget, link: Link) -> None:
    """Goes where a link leads. If its widget is in a dialog, that steps aside."""
    window = source.window()
    dialogs = []
    while isinstance(window, QDialog) and (parent := window.parentWidget()):
        dialogs.append(window)
        window = parent.window()
    workspace = window.centralWidget() if isinstance(window, QMainWindow) else None
    if workspace and (bridge := workspace.findChild(Bridge)):
        bridge.link_followed.emit(link, dialogs)


def follow_click(source: QWidget, link: Link) -> None:
    follow(source, link)
    ignore_second_click(source)  # or a double click would press whatever has come under the pointer


def offer_links(menu: QMenu, source: QWidget, links: Iterable[Link]) -> None:
    """Ends a menu with an entry for each link."""
    menu.addSeparator()
    for link in links:
        offer(menu, _GOES_TO[link.kind].format(literal(link.name, 40)), partial(follow, source, link))


def pop_up_links(source: QWidget, links: Sequence[Link], at: QPoint) -> None:
    if links:
        menu = QMenu(source)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        offer_links(menu, source, links)
        menu.popup(at)


class LinkLabel(Elided):
    """One line that is a link, once `lead_to` has given it one. A click leaves the keyboard where it is."""

    link: Link | None = None
    is_tab_stop = True
    _hint = ""

    def lead_to(self, link: Link | None) -> None:
        self.link = link
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if link and self.is_tab_stop else Qt.FocusPolicy.NoFocus)
        self.setAccessibleDescription(_GOES_TO[link.kind].format(link.name) if link else "")
        self.setMouseTracking(link is not None)
        self._light(is_on=False)

    def show_link(self, link: Link) -> None:
        self.setText(link.name)
        self.lead_to(link)

    def show_name(self, kind: Kind, name: str, row_id: int | None, hint: str = "") -> None:
        """With no id, the name is plain text. A hint is its tooltip."""
        self._hint = hint
        self.setText(name)
        self.lead_to(Link(kind, row_id, name) if row_id else None)

    def _fit(self) -> None:
        super()._fit()
        if self._hint:
            self.setToolTip(tip(self._hint))

    def _is_on_words(self, event: QMouseEvent) -> bool:
        """A label is often wider than its words."""
        point = event.position().toPoint()
        return self.link is not None and self.rect().contains(point) and point.x() <= self.sizeHint().width()

    def _light(self, *, is_on: bool) -> None:
        if is_on != bool(self.property("is_lit")):
            restyle(self, "is_lit", is_on)
        if is_on:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._light(is_on=self._is_on_words(event))
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._light(is_on=False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton and self._is_on_words(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.link and event.button() == Qt.MouseButton.LeftButton and self._is_on_words(event):
            follow_click(self, self.link)
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.link and event.key() in (*ENTER, Qt.Key.Key_Space):
            follow(self, self.link)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.link:
            pop_up_links(self, [self.link], event.globalPos())
        else:
            event.ignore()


class Sentence(Label):
    """Wrapped text whose names are links. Tab goes from name to name."""

    is_tab_stop = True

    def __init__(self, look: str = "") -> None:
        super().__init__(look=look, wraps=True)
        self._spans: list[Span] = []
        self.linkActivated.connect(lambda place: follow_click(self, self._spans[int(place)].link))
        self.linkHovered.connect(self._draw)

    @property
    def links(self) -> list[Link]:
        return list(dict.fromkeys(span.link for span in self._spans))

    def say(self, text: str, names: Names, player_id: int | None = None) -> None:
        self._text = text
        self._spans = names.spans(text, player_id)
        takes_keys = self.is_tab_stop and bool(self._spans)
        flags = Qt.TextInteractionFlag.LinksAccessibleByMouse
        if takes_keys:
            flags |= Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        self.setTextInteractionFlags(flags)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if takes_keys else Qt.FocusPolicy.NoFocus)
        self._draw()

    def _draw(self, lit: str = "") -> None:
        if not self._spans:
            self.setTextFormat(Qt.TextFormat.PlainText)
            self.setText(self._text)
            return
        parts = []
        done = 0
        for place, (start, end, _) in enumerate(self._spans):
            style = f"color:{theme.colours().good}; text-decoration:{'underline' if str(place) == lit else 'none'}"
            parts.append(_markup(self._text[done:start]))
            parts.append(f"<a href='{place}' style='{style}'>{_markup(self._text[start:end])}</a>")
            done = end
        parts.append(_markup(self._text[done:]))
        self.setTextFormat(Qt.TextFormat.RichText)
        QLabel.setText(self, f"<span style='white-space:pre-wrap'>{''.join(parts)}</span>")

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up_links(self, self.links, event.globalPos())


def _markup(text: str) -> str:
    return escape(left_to_right(text))
