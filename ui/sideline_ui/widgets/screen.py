"""What every screen does alike."""

from typing import ClassVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from sideline.rules.refusal import Refusal
from sideline_ui.bridge import EVERYTHING, Bridge
from sideline_ui.widgets.fields import NotesBox, NumberBox, TextBox


class BaseScreen(QWidget):
    """Holds no game state. It reads again when its tables change, or when it is next shown."""

    tables: ClassVar[frozenset[str]] = EVERYTHING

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

    def take_focus(self) -> None:
        """Puts the focus where it is most use. By default that is the screen itself, where no key does anything."""
        self.setFocus()

    @property
    def season_on_show(self) -> int | None:
        """The number of the season that the user has chosen, on the screens that offer a choice."""
        return None

    def show_player(self, player_id: int) -> None:
        """Selects this player, on the screens that show players."""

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
        if not tables & self.tables:
            return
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
