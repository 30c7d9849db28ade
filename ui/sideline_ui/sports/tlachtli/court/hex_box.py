"""The box where a hex number is typed in place of a click."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from sideline_ui.widgets.basics import restyle, tip
from sideline_ui.widgets.fields import TextBox

_HELP = (
    "Type a hex number and press Enter, in place of a click: 1408.\n"
    "To say what goes there, put it first: 1304 1408, or ball 1408."
)


class HexBox(TextBox):
    refused = Signal(str)  # the reason, or nothing once it no longer holds
    given_up = Signal()

    def __init__(self) -> None:
        super().__init__("Hex number", "Type a hex")
        restyle(self, "look", "small")
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0000 0000") + 24)
        self.setToolTip(tip(_HELP))
        self.textEdited.connect(lambda: self.refuse(""))

    def start_with(self, text: str) -> None:
        self.wipe()
        self.setFocus()
        self.insert(text)

    def refuse(self, reason: str) -> None:
        """What was typed stays, ready to be typed over."""
        restyle(self, "is_refused", bool(reason))  # not `mark_wrong`, which would count it as unsaved work
        self.refused.emit(reason)
        if reason:
            self.selectAll()

    def wipe(self) -> None:
        self.clear()
        self.refuse("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.wipe()
            self.given_up.emit()
            return
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # or the same Enter would go on to start play
