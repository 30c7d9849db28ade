"""The play keys: their buttons, and hearing them wherever the focus has gone."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QMenuBar, QWidget

from sideline_ui.widgets.basics import Label, RowButton, row

_TYPED_IN = (QLineEdit, QAbstractSpinBox, QComboBox, QMenuBar)
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_NAMES: dict[int, str] = {Qt.Key.Key_Space: "Space", Qt.Key.Key_Return: "Enter", Qt.Key.Key_Enter: "Enter"}


def key_name(event: QKeyEvent) -> str:
    return _NAMES.get(event.key(), event.text().upper())


class KeyButton(RowButton):
    def __init__(self, name: str, key: str, pressed: Callable[[], object], *words: str) -> None:
        """`words` are what it says when it has room and when it has not, if that is not its name."""
        super().__init__()
        self._words = words or (name,)
        self._label = Label(self._words[0])
        inside = row(self._label, Label(key, "key"), spacing=4)
        self.hold(inside)
        inside.setContentsMargins(4, 5, 4, 5)
        inside.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setProperty("look", "")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: pressed())

    def shorten(self, is_narrow: bool) -> None:
        self._label.setText(self._words[-1] if is_narrow else self._words[0])


class KeyListener(QObject):
    """Gives a visible screen the first say on its window's keys, whichever widget has the focus.

    A box that is typed in keeps every key. A control that was reached with Tab keeps Space and Enter.
    """

    def __init__(self, screen: QWidget, press: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(screen)
        self._screen = screen
        self._press = press
        self._is_tabbing = False
        self._was_tabbed_to = False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def listen(self) -> None:
        """Call this when the screen is shown. The window itself gets the keys while nothing has the focus."""
        window = self._screen.window()
        for widget in (window, window.focusWidget() or window):
            widget.installEventFilter(self)

    def _follow_focus(self, _: QWidget | None, new: QWidget | None) -> None:
        # Not a filter on the whole application, which would send its every event through Python.
        if new and self._screen.isVisible() and new.window() is self._screen.window():
            new.installEventFilter(self)
            self._was_tabbed_to = self._is_tabbing

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._is_tabbing = False
            self._was_tabbed_to = False
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or not self._screen.isVisible():
            return False
        window = self._screen.window()
        if watched is not (window.focusWidget() or window):
            return False  # it has been offered already, and is on its way up
        self._is_tabbing = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if isinstance(watched, _TYPED_IN) or event.modifiers() & _COMMANDS:
            return False
        if event.key() in _NAMES and self._was_tabbed_to:
            return False
        return self._press(event)
