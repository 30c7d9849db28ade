"""Making a double click on a button count as one click."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget


def ignore_double_clicks(*buttons: QAbstractButton) -> None:
    """Drops the second half of a double click on these buttons, whatever the first half puts under the pointer.

    Call it after their actions are connected, so that the wait starts when a slow action has ended.
    """
    for button in buttons:
        button.clicked.connect(lambda _=False, button=button: _SecondClickFilter(button))


def ignore_second_click(clicked: QWidget) -> None:
    """Drops the second half of a double click whose first half has just been acted on."""
    _SecondClickFilter(clicked)


class _SecondClickFilter(QObject):
    """Watches a button and every window, for as long as a second click could come."""

    def __init__(self, button: QWidget) -> None:
        super().__init__(QApplication.instance())
        button.installEventFilter(self)
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)
        QTimer.singleShot(QApplication.doubleClickInterval(), self, self.deleteLater)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick
