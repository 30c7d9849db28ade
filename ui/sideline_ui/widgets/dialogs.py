"""Forms, reports and progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QLayout, QPlainTextEdit, QProgressDialog, QWidget

from sideline.rules.refusal import Refusal
from sideline.services.action import Command
from sideline.services.runner import Done, OpenRoll
from sideline_ui.bridge import Bridge, Then
from sideline_ui.widgets.basics import Label, Notice, button, column, field_label, row


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def arrange(self, layout: QLayout) -> None:
        layout.setContentsMargins(18, 16, 18, 16)
        self.setLayout(layout)


class Form(Dialog):
    """Fields and one action. It stays open, with what was typed, when the action is refused."""

    def __init__(self, parent: QWidget, title: str, verb: str, submit: Callable[[], object]) -> None:
        super().__init__(parent, title)
        self.fields, self.notice, self._submit = QFormLayout(), Notice(), submit
        self.fields.setSpacing(8)
        self.ok = button(verb, self._try, "primary")
        self.ok.setDefault(True)
        self._cancel = button("Cancel", self.reject)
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

        bridge.send(command, close, self.notice.say)

    def open(self) -> None:
        # The buttons were made first, but belong after the fields.
        stops = [each for each in self.findChildren(QWidget) if each not in (self.ok, self._cancel)]
        stops = [each for each in stops if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.window() is self]
        if stops:
            QWidget.setTabOrder(stops[-1], self.ok)
            QWidget.setTabOrder(self.ok, self._cancel)
            stops[0].setFocus()
        super().open()

    def _try(self) -> None:
        self.ok.setFocus()  # a number box takes its value as it is left
        try:
            self._submit()
        except Refusal as refusal:
            self.notice.say(str(refusal))


class Report(Dialog):
    """Some lines to read, and to copy from."""

    def __init__(self, parent: QWidget, title: str, text: str) -> None:
        super().__init__(parent, title)
        self.text = QPlainTextEdit(text)
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(title)
        close = button("Close", self.accept, "primary")
        close.setDefault(True)
        self.arrange(column(Label(title, "title"), self.text, row(None, close), spacing=12))
        close.setFocus()
        lines = sum(1 + len(line) // 80 for line in text.split("\n"))
        self.resize(620, 150 + min(22, lines) * self.fontMetrics().lineSpacing())


@contextmanager
def progress(parent: QWidget, doing: str, total: int) -> Iterator[Callable[[int], bool]]:
    """For long work. Tell the function how much is done; it answers False once the user has cancelled."""
    dialog = QProgressDialog(doing, "Stop", 0, total + 1, parent)
    dialog.setWindowTitle("Sideline")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setMinimumDuration(400)
    dialog.setValue(0)

    def go_on(done: int) -> bool:
        dialog.setValue(done)
        return not dialog.wasCanceled()

    try:
        yield go_on
    finally:
        dialog.reset()
        dialog.deleteLater()


def ask_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(folder), f"{kinds};;All files (*)")
    return Path(chosen) if chosen else None


def ask_to_save(parent: QWidget, title: str, suggested: Path, kind: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested.parent), f"{kind} (*{suggested.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # So that the dialog's own question about overwriting is asked of the name that will be written.
    dialog.setDefaultSuffix(suggested.suffix.removeprefix("."))
    dialog.selectFile(suggested.name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
