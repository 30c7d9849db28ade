"""Starting Qt: for the window, or for a picture of it."""

import signal
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from sideline.rules.refusal import Refusal
from sideline.rules.registry import find_sport
from sideline.services.engine.runner import Runner
from sideline.services.files import campaigns, folders
from sideline_resources import resource
from sideline_ui import theme
from sideline_ui.settings import Settings
from sideline_ui.widgets.background import long_work
from sideline_ui.window import files
from sideline_ui.window.main import MainWindow
from sideline_ui.window.preparing import Preparer

_FIRST_SAMPLE_SPORT = "tlachtli"  # its sample opens if none is chosen on first use, and when a campaign will not open
_WELCOME = "Welcome. This is a sample league, so try anything. New… makes your own, and F1 has the rules and keys."


class Application(QApplication):
    """macOS hands a double-clicked file over in an event, not as an argument, and may do so before any window opens."""

    file_handed_over = Signal(Path)

    def event(self, event: QEvent) -> bool:
        # It hands the command line's words over too, the program's own script among them.
        if isinstance(event, QFileOpenEvent) and Path(event.file()).suffix.lower() == folders.SUFFIX:
            self.file_handed_over.emit(Path(event.file()))
        return super().event(event)


@cache
def application() -> Application:
    app = Application(["sideline"])
    app.setApplicationName("Sideline")
    app.setDesktopFileName("sideline")
    app.setStyle("Fusion")
    # Only Qt's own icons. It would try thousands of the desktop's files for a search box's clear button.
    QIcon.setThemeSearchPaths([":/icons"])
    return app


def first_window(path: Path | None, runner: Runner | None = None) -> MainWindow:
    """Shows the window on this campaign, or on the last one. If that will not open, it shows a sample and says why."""
    settings = Settings()
    theme.apply(application(), settings.text("theme", "system"))
    is_first_use = False
    if not path and settings.recent:
        path = settings.recent[0]
    if not path:
        path, is_first_use = _first_campaign()
    error = None
    try:
        window = MainWindow(runner or open_first(path), settings)
    except Refusal as refusal:
        error = refusal
        window = MainWindow(_open_a_sample(), settings)
    else:
        settings.add_recent(path.resolve())
    if not window.restoreGeometry(settings.geometry) and window.is_as_large_as_the_screen:
        window.setWindowState(Qt.WindowState.WindowMaximized)
    application().file_handed_over.connect(window.open_campaign)
    window.show()
    if error:
        window.report_not_opened(path, f"{error}\nThe file has been left as it was. Here is the sample instead.")
    else:
        window.tell_how_it_opened()
    if is_first_use:
        window.workspace.bridge.told.emit(_WELCOME)
    return window


def open_first(path: Path) -> Runner:
    """Opens a campaign before there is a window. An upgrade shows its progress."""
    if not campaigns.needs_upgrade(path):
        return campaigns.open_campaign(path, defer_check=True)
    theme.apply(application(), Settings().text("theme", "system"))
    with long_work(None, "Upgrading the campaign…"):
        return campaigns.open_campaign(path, defer_check=True)


def _first_campaign() -> tuple[Path, bool]:
    """Asks which sport's sample to open, unless a campaign is handed over. Returns it, and whether it is a sample."""
    from sideline_ui.window.welcome import Welcome  # here, to keep start-up quick

    handed_over: list[Path] = []
    welcome = Welcome(_FIRST_SAMPLE_SPORT)

    def take(path: Path) -> None:
        handed_over.append(path)
        welcome.reject()

    application().file_handed_over.connect(take)
    try:
        welcome.exec()
        if not handed_over:
            sample = files.sample_path(welcome.sport_key)  # one can still come while this is being made
    finally:
        application().file_handed_over.disconnect(take)
        welcome.deleteLater()
    return (handed_over[-1], False) if handed_over else (sample, True)


def _open_a_sample() -> Runner:
    try:
        return campaigns.open_campaign(files.sample_path(_FIRST_SAMPLE_SPORT))
    except Refusal:
        # The sample itself is damaged. It is left as it is, and another is made beside it.
        path = folders.free_path(f"{find_sport(_FIRST_SAMPLE_SPORT).title} sample")
        files.make_sample(path, _FIRST_SAMPLE_SPORT)
        return campaigns.open_campaign(path)


def run(window: MainWindow) -> int:
    """Runs Qt's event loop until the window closes, and returns the exit status."""
    app = application()
    app.styleHints().colorSchemeChanged.connect(lambda: window.use_theme())
    QTimer.singleShot(0, lambda: app.setWindowIcon(QIcon(str(resource("icons", "sideline.svg")))))
    # An exception in a slot reaches only this hook.
    sys.excepthook = lambda _, error, __: window.report_error(error)
    # Qt's loop never lets Python see Ctrl+C, and every action is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Preparer(window)
    status = app.exec()
    window.settings.keep_geometry(window.saveGeometry())
    window.settings.save()
    window.workspace.bridge.store.close()
    return status


def save_picture(
    runner: Runner, screen: str, path: Path, size: tuple[int, int], theme_choice: str, player_id: int | None = None
) -> None:
    """Saves a PNG of the window on one screen, without showing it."""
    from sideline.services.files.output import replacing  # here, to keep start-up quick

    theme.apply(application(), theme_choice)
    # With no display, Qt warns that it has no window manager. That warning is silenced.
    old_handler = qInstallMessageHandler(lambda *_: None)
    window = MainWindow(runner, Settings())
    try:
        if screen not in (*window.workspace.keys, "player"):
            raise Refusal(f"A {runner.store.campaign.sport.title.lower()} campaign has no {screen} screen.")
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.resize(*size)
        window.show()
        window.workspace.topbar.saved.hide()  # it would say “Viewing only”
        window.workspace.screen_shown.disconnect()  # so that the next start does not open on this screen
        window.workspace.show_screen(screen, player_id)
        for _ in range(3):  # one layout pass can ask for another
            application().processEvents()
        if (window.width(), window.height()) != size:
            least = window.minimumSizeHint()
            raise Refusal(f"The window cannot be smaller than {least.width()}x{least.height()} on that screen.")
        with replacing(path) as scratch:
            if not window.grab().save(str(scratch), "PNG"):
                raise Refusal(f"{path} could not be written.")
    finally:
        qInstallMessageHandler(old_handler)
        window.close()
        delete(window)
