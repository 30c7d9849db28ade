"""Forms, reports and the choice of a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QFormLayout,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from sideline.rules.direction import left_to_right
from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Command
from sideline.services.engine.runner import Done, OpenRoll
from sideline_ui.bridge import Bridge, Then
from sideline_ui.widgets.background import is_at_work
from sideline_ui.widgets.basics import Elided, Notice, button, column, field_label, frame, order_tabs, row, scrolled
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import NumberBox, mark_wrong

_WINDOW_FRAME = QMargins(8, 40, 8, 8)  # room on the screen for a dialog's title bar and edges
_SIDE = 18  # the margin to the left and right of a dialog's contents
_GAP = 12  # above its buttons


class Dialog(QDialog):
    """It grows with its contents as far as the screen allows. Then they scroll, and the buttons stay in sight."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(left_to_right(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def arrange(self, layout: QVBoxLayout) -> None:
        """Fills the dialog with a column, whose last part must be the row of buttons."""
        buttons = layout.children()[-1]
        assert isinstance(buttons, QLayout)
        layout.removeItem(buttons)
        buttons.setParent(None)
        self._body = frame(layout)
        self._area = scrolled(self._body)
        layout.setContentsMargins(_SIDE, 16, _SIDE, 0)
        buttons.setContentsMargins(_SIDE, 0, _SIDE, 16)
        self.setLayout(column(self._area, buttons, spacing=_GAP, grows=self._area))
        self._foot = buttons
        self._body.installEventFilter(self)

    def scroll_to(self, widget: QWidget) -> None:
        """Brings a widget into sight, once the layout has caught up with what was just added."""

        def scroll() -> None:
            for _ in range(3):  # one layout pass can ask for another
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._area.ensureWidgetVisible(widget)

        QTimer.singleShot(0, self, scroll)

    def reject(self) -> None:
        if not is_at_work(self):  # closing deletes it, and its work would have nowhere to report
            super().reject()

    def sizeHint(self) -> QSize:
        width = max(self._body.sizeHint().width(), self.minimumWidth())
        return self._size_needed(width).boundedTo(self._room().size())

    def showEvent(self, event: QShowEvent) -> None:
        self.resize(self._fitting_size())  # first, so that Qt centres it at its full size
        super().showEvent(event)
        if not event.spontaneous():
            self._place(self.size())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():  # the contents have changed
            self._grow()
        return False

    def _room(self) -> QRect:
        return self.screen().availableGeometry().marginsRemoved(_WINDOW_FRAME)

    def _size_needed(self, least_width: int) -> QSize:
        """Returns the size at which nothing would have to scroll."""
        least = self._body.minimumSizeHint()
        width = max(least_width, least.width())
        body_height = max(least.height(), self._body.heightForWidth(width))
        buttons_height = self._foot.sizeHint().height() + _GAP
        return QSize(width, body_height + buttons_height)

    def _fitting_size(self) -> QSize:
        return self._size_needed(self.width()).expandedTo(self.size()).boundedTo(self._room().size())

    def _grow(self) -> None:
        size = self._fitting_size()
        if size.width() > self.width() or size.height() > self.height():
            self._place(size)

    def _place(self, size: QSize) -> None:
        """Takes this size, and moves if that is needed to stay on the screen."""
        room = self._room()
        left = max(room.left(), min(self.geometry().left(), room.right() + 1 - size.width()))
        top = max(room.top(), min(self.geometry().top(), room.bottom() + 1 - size.height()))
        self.setGeometry(left, top, size.width(), size.height())


class Form(Dialog):
    """Fields and one action. It stays open, with what was typed, when the action is refused."""

    def __init__(self, parent: QWidget, title: str, verb: str, submit: Callable[[], object]) -> None:
        super().__init__(parent, title)
        self.fields = QFormLayout()
        self.notice = Notice()
        self._submit = submit
        self.fields.setSpacing(8)
        self.ok = button(verb, self._try_to_submit, "primary")
        self.ok.setDefault(True)
        self._cancel = button("Cancel", self.reject)
        ignore_double_clicks(self.ok, self._cancel)
        self.arrange(column(self.fields, self.notice, None, row(None, self._cancel, self.ok), spacing=12))
        self.setMinimumWidth(420)

    def add(self, label: str, field: QWidget | QLayout) -> None:
        if label:
            self.fields.addRow(field_label(label), field)
        else:
            self.fields.addRow(field)

    def send(self, bridge: Bridge, command: Command, then: Then | None = None) -> None:
        def close(outcome: Done | OpenRoll) -> None:
            self.accept()
            if then:
                then(outcome)

        bridge.send(command, close, self._refuse)

    def open(self) -> None:
        for box in self.findChildren(QLineEdit):
            box.textEdited.connect(self._forget_refusal)
        super().open()
        self.ok.setFocus()
        self.focusNextPrevChild(True)  # Ok comes last, so this is the first field
        first = self.focusWidget()
        if isinstance(first, NumberBox | QLineEdit):
            first.selectAll()  # so that what is typed replaces it

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    def _try_to_submit(self) -> None:
        self.ok.setFocus()  # a number box takes its value as it is left
        try:
            self._submit()
        except Refusal as refusal:
            self._refuse(str(refusal))

    def _refuse(self, reason: str) -> None:
        self.notice.say(reason)
        if reason:
            self.scroll_to(self.notice)
        for box in self.findChildren(NumberBox):
            low, high = box.limits
            mark_wrong(box, box.isEnabled() and not low <= box.value() <= high)

    def _forget_refusal(self) -> None:
        if self.ok.isEnabled():
            self._refuse("")


class Report(Dialog):
    """Some lines to read, and to copy from."""

    def __init__(self, parent: QWidget, title: str, text: str) -> None:
        super().__init__(parent, title)
        self.text = QPlainTextEdit(left_to_right(text))
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(title)
        close = button("Close", self.accept, "primary")
        close.setDefault(True)
        self._buttons = row(None, close)
        self.arrange(column(Elided(title, "title"), self.text, self._buttons, spacing=12))
        close.setFocus()
        lines = sum(1 + len(line) // 80 for line in text.split("\n"))
        self.resize(620, 150 + min(22, lines) * self.fontMetrics().lineSpacing())

    def offer(self, text: str, pressed: Callable[[], object]) -> None:
        """Adds a button that closes the report and does something about it."""
        action = button(text, self.accept)
        action.clicked.connect(lambda: pressed())
        self._buttons.insertWidget(1, action)


def ask_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(folder), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen_file(dialog)


def ask_to_save(parent: QWidget, title: str, suggested: Path, kind: str, *, replaces: bool = True) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested.parent), f"{kind} (*{suggested.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
    # So that the dialog's own question about overwriting is asked of the name that will be written.
    dialog.setDefaultSuffix(suggested.suffix.removeprefix("."))
    dialog.selectFile(suggested.name)
    return _chosen_file(dialog)


def _chosen_file(dialog: QFileDialog) -> Path | None:
    dialog.resize(820, 480)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
