"""Starting Qt: for the window, or for a picture of it."""

import signal
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from sideline.rules.refusal import Refusal
from sideline.services.engine.runner import Runner
from sideline.services.files import campaigns, folders
from sideline_resources import resource
from sideline_ui import theme
from sideline_ui.settings import Settings
from sideline_ui.window import files, safety
from sideline_ui.window.main import MainWindow

_WELCOME = "Welcome. This is a sample league, so try anything. New… makes your own, and F1 has the rules and keys."


@cache
def application() -> QApplication:
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else QApplication(["sideline"])
    app.setApplicationName("Sideline")
    app.setDesktopFileName("sideline")
    app.setStyle("Fusion")
    return app


def first_window(path: Path | None, runner: Runner | None = None) -> MainWindow:
    """The window on this campaign, or the last one. If that will not open, it says why over the sample."""
    settings, trouble = Settings(), None
    theme.apply(application(), settings.text("theme", "system"))
    is_first_use = not path and not settings.recent
    path = path or next(iter(settings.recent), None) or files.sample_path("tlachtli")
    try:
        window = MainWindow(runner or campaigns.open_campaign(path, defer_check=True), settings)
    except Refusal as refusal:
        window, trouble = MainWindow(_open_a_sample(), settings), refusal
    if not trouble:
        settings.note_opened(path.resolve())
    if not window.restoreGeometry(settings.geometry) and window.is_as_large_as_the_screen:
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.show()
    if trouble:
        why = f"{trouble}\nThe file has been left as it was. Here is the sample instead."
        safety.tell(window, "The campaign did not open", why, path)
    else:
        window.say_if_read_only()
    if is_first_use:
        window.workspace.bridge.told.emit(_WELCOME)
    return window


def _open_a_sample() -> Runner:
    try:
        return campaigns.open_campaign(files.sample_path("tlachtli"))
    except Refusal:
        # The sample itself is what is damaged. It is left as it is.
        campaigns.create_sample(path := folders.free_path("Tlachtli sample"), "tlachtli", card_to_use=True)
        return campaigns.open_campaign(path)


class _OpenedByFinder(QObject):
    """macOS hands a file over in an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_campaign(Path(event.file()))
        return False


def run(window: MainWindow) -> int:
    app = application()
    app.styleHints().colorSchemeChanged.connect(lambda: window.use_theme())
    QTimer.singleShot(0, lambda: app.setWindowIcon(QIcon(str(resource("icons", "sideline.svg")))))
    # An exception in a slot reaches nothing else.
    sys.excepthook = lambda _, error, __: window.tell_of(error)
    if sys.platform == "darwin":
        app.installEventFilter(_OpenedByFinder(window))
    # Qt's loop never lets Python see Ctrl+C, and every action is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    code = app.exec()
    window.settings.keep_geometry(window.saveGeometry())
    window.settings.save()
    window.workspace.bridge.store.close()
    return code


def save_picture(runner: Runner, screen: str, path: Path, size: tuple[int, int], look: str) -> None:
    from sideline.services.files.exporting import replacing

    theme.apply(application(), look)
    # With no screen Qt warns that it has no window manager, which is no news to anyone.
    handler = qInstallMessageHandler(lambda *_: None)
    window = MainWindow(runner, Settings())
    try:
        if screen not in window.workspace.keys:
            raise Refusal(f"A {runner.store.campaign.sport.title.lower()} campaign has no {screen} screen.")
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.resize(*size)
        window.show()
        window.workspace.topbar.saved.hide()  # it is only being viewed, but that is no part of the picture
        window.workspace.screen_shown.disconnect()  # a picture is not where the user left off
        window.workspace.show_screen(screen)
        for _ in range(3):  # a layout can ask for another
            application().processEvents()
        if (window.width(), window.height()) != size:
            least = window.minimumSizeHint()
            raise Refusal(f"The window cannot be smaller than {least.width()}x{least.height()} on that screen.")
        with replacing(path) as scratch:
            if not window.grab().save(str(scratch), "PNG"):
                raise Refusal(f"{path} could not be written.")
    finally:
        qInstallMessageHandler(handler)
        window.close()
        delete(window)
