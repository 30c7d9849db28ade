"""Starting Qt: for the window, or for a picture of it."""

import signal
import sys
import traceback
from functools import cache
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from sideline.rules.refusal import Refusal
from sideline.services import campaigns, folders
from sideline.services.runner import Runner
from sideline_resources import resource
from sideline_ui import theme
from sideline_ui.settings import Settings
from sideline_ui.widgets.dialogs import Report
from sideline_ui.window import files
from sideline_ui.window.main import MainWindow


@cache
def application() -> QApplication:
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else QApplication(["sideline"])
    app.setApplicationName("Sideline")
    app.setStyle("Fusion")
    return app


def first_window(runner: Runner | None) -> MainWindow:
    """The window on this campaign, or the last one, or a sample. It says so if the last one would not open."""
    settings, trouble = Settings(), ""
    theme.apply(application(), settings.text("theme", "system"))
    try:
        runner = runner or campaigns.open_campaign(next(iter(settings.recent), None) or files.sample_path("tlachtli"))
    except Refusal as refusal:
        runner, trouble = _open_a_sample(), str(refusal)
    if runner.store.path:
        settings.note_opened(runner.store.path)
    window = MainWindow(runner, settings)
    if not window.restoreGeometry(settings.geometry) and window.is_as_large_as_the_screen:
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.show()
    if trouble:
        Report(window, "Your last campaign did not open", f"{trouble}\nHere is the sample instead.").open()
    return window


def _open_a_sample() -> Runner:
    try:
        return campaigns.open_campaign(files.sample_path("tlachtli"))
    except Refusal:
        # The sample itself is what is damaged. It is left as it is.
        campaigns.create_sample(path := folders.free_path("Tlachtli sample"), "tlachtli", card_to_use=True)
        return campaigns.open_campaign(path)


def run(window: MainWindow) -> int:
    app = application()
    app.styleHints().colorSchemeChanged.connect(lambda: window.use_theme())
    QTimer.singleShot(0, lambda: app.setWindowIcon(QIcon(str(resource("icons", "sideline.svg")))))

    def tell(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # An exception in a slot reaches nothing else.
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        if not window.findChild(Report):
            text = str(error) if isinstance(error, Refusal) else f"Everything before this is saved.\n\n{details}"
            Report(window, "Something went wrong", text).open()

    sys.excepthook = tell
    # Qt's loop never lets Python see Ctrl+C, and every action is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    code = app.exec()
    window.settings.keep_geometry(window.saveGeometry())
    window.workspace.bridge.store.close()
    return code


def save_picture(runner: Runner, screen: str, path: Path, size: tuple[int, int], look: str) -> None:
    from sideline.services.exporting import replacing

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
