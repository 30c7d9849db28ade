"""What every screen does alike."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from sideline.rules.refusal import Refusal
from sideline_ui.bridge import EVERYTHING, Bridge
from sideline_ui.widgets.fields import NotesBox, NumberBox, TextBox
from sideline_ui.widgets.table import Table


class BaseScreen(QWidget):
    """Holds no game state. It reads again when its tables change, or when it is next shown."""

    tables: ClassVar[frozenset[str]] = EVERYTHING
    keeps_selection: ClassVar[bool] = True  # False where the game, not the user, says which row is selected
    least_height: ClassVar[int] = 0  # in less, the whole screen scrolls, so that its tables keep their rows

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.store = bridge.store
        self._is_stale = True
        bridge.changed.connect(self._on_change)

    def arrange(self, layout: QLayout) -> None:
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)

    def refresh(self) -> None:
        raise NotImplementedError

    def prepare(self) -> Iterator[None]:
        """Does some of its first showing's work while it is hidden, and yields after each short step.

        It must choose nothing that would still stand when the screen is opened, such as a team.
        """
        yield

    def take_focus(self) -> None:
        """Puts the focus where it is most use. By default that is the screen itself, where no key does anything."""
        self.setFocus()

    @property
    def season_on_show(self) -> int | None:
        """The number of the season that the user has chosen, on the screens that offer a choice."""
        return None

    def show_player(self, player_id: int) -> None:
        """Selects this player, on the screens that show players."""

    def show_game(self, fixture_id: int) -> None:
        """Selects this game, on the screen that lists games."""

    def bookmark(self) -> Callable[[], None]:
        """Returns a function that brings back what is selected now. A screen with tabs adds its tab."""
        tables = [table for table in self.findChildren(Table) if table.isVisible()] if self.keeps_selection else []
        marks = [(table, table.key, table.verticalScrollBar().value()) for table in tables]

        def restore() -> None:
            for table, key, scroll in marks:
                if isValid(table) and key != table.key and key in table.keys:
                    table.select(key)
                    table.chosen.emit()
                    table.verticalScrollBar().setValue(scroll)

        return restore

    def unsaved_typing(self) -> list[str]:
        """Returns the name and the contents of each box whose entry was refused, and is still in it."""
        lines = []
        for box in self.findChildren(QWidget):
            if box.property("wrong") and isinstance(box, TextBox | NumberBox | NotesBox):
                text = box.toPlainText() if isinstance(box, NotesBox) else box.text()
                lines.append(f"{box.accessibleName()}: {text}")
        return lines

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._is_stale = False
            self._read_again()

    def _on_change(self, tables: frozenset[str]) -> None:
        if tables & self.tables:
            self.go_stale()

    def go_stale(self) -> None:
        """Reads again now if it is showing, or else when it is next shown."""
        if self.isVisible():
            self._is_stale = False
            self._read_again()
        else:
            self._is_stale = True

    def _read_again(self) -> None:
        try:
            self.refresh()
        except Refusal as refusal:
            self._is_stale = True
            self.bridge.failed.emit(refusal)


class UnfinishedGames(QWidget):
    """A sport's list of the games that wait at the table. It hides itself when it has none."""

    def refresh(self) -> None:
        raise NotImplementedError
