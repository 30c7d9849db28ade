"""Getting the screens ready in short steps while the user is doing nothing, so that each opens at once."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

from sideline.rules.refusal import Refusal
from sideline_ui.widgets.background import is_busy
from sideline_ui.window.main import MainWindow
from sideline_ui.window.workspace import Workspace

_PAUSE_MS = 300  # after the last key or movement of the mouse, either of which means that a click may be coming
_GAP_MS = 5  # between two steps, in which anything that the user has done is heard first
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.Wheel)
# The portraits' library is too slow to import in one step, so what it uses comes first.
_PORTRAITS = ("attrs", "referencing", "jsonschema", "dicebear", "sideline.services.league.face_drawing")


class Preparer(QObject):
    """Nothing waits for it: a screen that is opened sooner does the rest of its own work."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._begin()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._on_time)
        self._timer.start(_PAUSE_MS)
        window.windowHandle().installEventFilter(self)

    def _begin(self) -> None:
        self._workspace = self._window.workspace
        self._steps = _steps(self._workspace)
        self.is_done = False

    def take_a_step(self) -> None:
        try:
            next(self._steps)
        except (StopIteration, Refusal):  # a damaged row is reported by the screen that shows it
            self.is_done = True

    def _on_time(self) -> None:
        if self._workspace is not self._window.workspace:  # another campaign has been opened
            self._begin()
        bridge = self._workspace.bridge
        if self.is_done or bridge.store.is_closed:
            return
        has_dialog_or_menu = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if has_dialog_or_menu or is_busy() or bridge.store.file_change:
            self._timer.start(_PAUSE_MS)
            return
        self.take_a_step()
        self._timer.start(_GAP_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._timer.start(_PAUSE_MS)
        return False


def _steps(workspace: Workspace) -> Iterator[None]:
    """Yields after each step."""
    store = workspace.bridge.store
    for name in _modules(store.campaign.sport.key):
        import_module(name)
        yield
    from sideline.services.reports.preparing import read_in_steps  # here, to keep start-up quick

    yield from read_in_steps(store)
    for key in (*workspace.keys, "player"):
        screen = workspace.screen_for(key)
        yield
        workspace.fit_while_hidden(screen)
        yield from screen.prepare()


def _modules(sport_key: str) -> Iterator[str]:
    """Yields what the screens import, from the lowest layer up, so that no one import brings many others."""
    yield from _PORTRAITS
    for package in (
        f"sideline.rules.{sport_key}",
        "sideline.services.league",
        f"sideline.services.sports.{sport_key}",
        "sideline.services.calendar",
        "sideline.services.reports",
        "sideline_ui.widgets",
        "sideline_ui.paper",
        f"sideline_ui.sports.{sport_key}",
        "sideline_ui.screens",
    ):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            yield module.name
