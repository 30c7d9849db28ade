"""Ctrl+K: any player, team, game or screen, found as it is typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sideline.services.league import crests
from sideline.services.reports.finding import MOST_OF_A_KIND, Finder, Found, matching, searchable
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, button, column, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.double_click import ignore_second_click
from sideline_ui.widgets.fields import TextBox
from sideline_ui.widgets.links import ENTER
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (Column("Kind", 7), Column("Name", 30, 1), Column("Details", 28, 1))
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -10, Qt.Key.Key_PageDown: 10}
_HOW = "↑ ↓ choose · Enter goes there"


class FinderDialog(Dialog):
    def __init__(self, parent: QWidget, bridge: Bridge, screens: dict[str, str]) -> None:
        super().__init__(parent, "Go to")
        self._bridge = bridge
        self._screens = list(screens.items())
        self._finder = Finder(bridge.store)
        self._actions: list[Callable[[], object]] = []
        self.search = TextBox("Go to", "A player, a team, a screen, or a game by its teams, date or score")
        self.search.textChanged.connect(self._fill)
        self.table = Table("Found", sorts=False)
        self.table.horizontalHeader().hide()
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.clicked.connect(self._on_click)
        self.hint = Elided(look="muted")
        foot = row(self.hint, button("Close", self.reject), grows=self.hint)
        self.arrange(column(self.search, self.table, foot, grows=self.table))
        self.resize(780, 480)
        self.search.setFocus()
        self._fill()

    def _fill(self) -> None:
        typed = self.search.text()
        rows = []
        self._actions = []
        if searchable(typed) or not typed.strip():
            for place in matching(typed, [searchable(title) for _, title in self._screens]):
                key, title = self._screens[place]
                rows.append([Cell("Screen", "muted"), Cell(title, "bold"), Cell()])
                self._actions.append(partial(self._bridge.screen_wanted.emit, key, None))
        found = self._finder.find(typed)
        for item in found:
            rows.append(self._cells(item))
            self._actions.append(partial(self._bridge.link_followed.emit, item.link, ()))
        self.table.fill(_COLUMNS, list(enumerate(rows)), "Nothing matches. Try the first letters of a name.")
        self.table.select(0)
        self.table.scrollToTop()
        kinds = [item.link.kind for item in found]
        has_more = MOST_OF_A_KIND in (kinds.count("player"), kinds.count("game"))
        self.hint.setText(f"{_HOW} · there may be more, so type on" if has_more else _HOW)
        self._announce()

    def _cells(self, item: Found) -> list[Cell]:
        link = item.link
        look = crests.look_of(self._bridge.store, link.id) if link.kind == "team" else None
        return [Cell(link.kind.title(), "muted"), Cell(link.name, "bold", crest=look), Cell(item.detail, "muted")]

    def _announce(self) -> None:
        """The keyboard stays in the box, so that is where a screen reader must find the choice."""
        key = self.table.key
        self.search.setAccessibleDescription("Nothing matches" if key is None else " ".join(self.table.lines[key]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._go()
        elif event.key() in _STEPS and self.table.key is not None:
            self.table.select(max(0, min(self.table.key + _STEPS[event.key()], len(self._actions) - 1)))
            self._announce()
        else:
            super().keyPressEvent(event)

    def _on_click(self) -> None:
        self._go()
        ignore_second_click(self)

    def _go(self) -> None:
        if self.table.key is not None:
            self.accept()
            self._actions[self.table.key]()
