"""The box in which the open play's fielders are typed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball import fielders
from sideline.rules.baseball.plays import Play
from sideline.services.sports.baseball import scoring
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, row, tip
from sideline_ui.widgets.fields import TextBox, mark_wrong

KEY = "-"


class FieldersBox(QWidget):
    left = Signal()  # the keys are the plays' again

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._written = ""
        self.box = TextBox("Fielders", "Optional")
        self.box.setMinimumWidth(36)
        self.box.setMaximumWidth(74)
        self.box.setStyleSheet("padding: 2px 4px")
        self.notice = Notice()
        self.setToolTip(tip(f"Press {KEY}, type the fielders' numbers, such as 63 or 8, and press Enter."))
        self.setLayout(row(Label("Fielders", "muted"), Label(KEY, "key"), self.box, spacing=4))

    def show_play(self, play: Play | None) -> None:
        self._written = fielders.as_written(play) if play else ""
        self.setVisible(play is not None and fielders.can_be_named(play))
        self._start_again()

    def begin(self) -> None:
        self.box.setFocus()
        self.box.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.box.text().strip() not in ("", self._written):
            self._bridge.send(scoring.NameFielders(self.box.text()), lambda _: self.left.emit(), self._refuse)
        elif is_enter or event.key() == Qt.Key.Key_Escape:
            self._start_again()
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _start_again(self) -> None:
        self.box.setText(self._written)
        self._refuse("")

    def _refuse(self, reason: str) -> None:
        self.notice.say(reason)
        mark_wrong(self.box, bool(reason))
        if reason:
            self.box.selectAll()
