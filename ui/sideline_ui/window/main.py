"""The main window, which holds one campaign at a time."""

import zlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu, QWidget

from sideline.rules.refusal import Refusal
from sideline.services.engine.runner import Runner
from sideline.services.files import backups, campaigns, folders
from sideline.services.files.backups import Backup, Damaged
from sideline_ui import theme
from sideline_ui.bridge import EVERYTHING
from sideline_ui.settings import Settings
from sideline_ui.widgets import dialogs
from sideline_ui.widgets.basics import literal, offer, tip
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.window import files, menus, safety
from sideline_ui.window.workspace import Workspace

USUAL_SIZE = QSize(1366, 768)


class MainWindow(QMainWindow):
    def __init__(self, runner: Runner, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.setAcceptDrops(True)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize()))
        self._show_campaign(runner)

    @property
    def is_as_large_as_the_screen(self) -> bool:
        """Then its title bar would push the dice tray off the bottom."""
        return self.height() + 40 > self.screen().availableSize().height()

    def open_campaign(self, path: Path) -> None:
        finish_typing()
        old, display = self.workspace.bridge.store, self.workspace.findChild(QWidget, "display")
        if old.path == path.resolve() and old.lock and not old.is_closed:
            return
        try:
            self._show_campaign(campaigns.open_campaign(path, defer_check=True))
        except Refusal as refusal:
            safety.tell(self, "The campaign did not open", str(refusal), path)
            return
        old.close()
        if display:
            self.show_display(display.saveGeometry())
        self.settings.note_opened(path.resolve())
        self.say_if_read_only()

    def say_if_read_only(self) -> None:
        if why := self.workspace.bridge.store.why_read_only:
            safety.tell(self, "Open for viewing only", f"{why}\nYou can look, print, export and save a copy.")

    def restore(self, path: Path, backup: Backup) -> None:
        store = self.workspace.bridge.store
        if is_open := store.path == path.resolve():
            if store.is_gone:  # so that there is a file to keep
                store.save_as(path if path.parent.is_dir() else folders.free_path(path.stem))
            store.close()
        try:
            path = backups.restore(path, backup)
        except Refusal:
            if is_open:
                self.open_campaign(path)
            raise
        self.open_campaign(path)
        self.workspace.bridge.told.emit(f"Restored the backup of {backups.when(backup)}.")

    def tell_of(self, error: BaseException) -> None:
        from sideline.services.files import error_log  # rarely wanted

        refusal, path = error_log.explain(error), self.workspace.bridge.store.path
        if not self.findChild(dialogs.Report):  # one that comes with each repaint must not bury the window
            safety.tell(self, "Something went wrong", str(refusal), path if isinstance(refusal, Damaged) else None)

    def open_sample(self, sport: str) -> None:
        try:
            self.open_campaign(files.sample_path(sport))
        except Refusal as refusal:
            dialogs.Report(self, "Not opened", str(refusal)).open()

    def new_campaign(self) -> None:
        files.new_campaign(self, self.open_campaign)

    def ask_to_open(self) -> None:
        folder = (self.workspace.bridge.store.path or folders.campaigns()).parent
        if path := dialogs.ask_to_open(self, "Open a campaign", folder, f"Sideline campaigns (*{folders.SUFFIX})"):
            self.open_campaign(path)

    def ask_to_import(self) -> None:
        folder = Path(self.settings.text("roster_folder", str(Path.home())))
        kinds = "Rosters (*.csv *.CSV *.xlsx *.XLSX *.xlsm *.tsv *.txt *.json *.ros *.ROS)"
        if path := dialogs.ask_to_open(self, "Import a roster", folder, kinds):
            self.settings.keep("roster_folder", str(path.parent))
            files.import_roster(self, self.workspace.bridge, path)

    def offer_recent(self, menu: QMenu) -> None:
        others = [path for path in self.settings.recent if path != self.workspace.bridge.store.path]
        for path in others:
            offer(menu, literal(path.stem), partial(self.open_campaign, path)).setToolTip(tip(str(path)))
        offer(menu, "Open another…", self.ask_to_open)

    def show_display(self, place: QByteArray | None = None) -> None:
        from sideline_ui.window.display import TableDisplay  # it brings both games' screens

        display = self.workspace.findChild(TableDisplay) or TableDisplay(self.workspace.bridge, self.workspace)
        display.setObjectName("display")
        others = [each for each in QApplication.screens() if each is not self.screen()]
        if others and not display.isVisible():
            display.move(others[0].availableGeometry().topLeft())
        if place:
            display.restoreGeometry(place)
        # On a screen of its own it leaves the keys with the game. On this one it must come to the front to be seen.
        display.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, bool(others))
        display.show()
        display.raise_()

    def find_player(self) -> None:
        self.workspace.show_screen("roster")
        if search := self.workspace.findChild(QLineEdit, "find-player"):
            search.setFocus()
            search.selectAll()

    def use_theme(self, choice: str | None = None) -> None:
        if choice:
            self.settings.keep("theme", choice)
        if isinstance(app := QApplication.instance(), QApplication):
            theme.apply(app, self.settings.text("theme", "system"))
        self.workspace.bridge.changed.emit(EVERYTHING)
        self.workspace.bridge.asked.emit(self.workspace.bridge.runner.open_roll)

    def _show_campaign(self, runner: Runner) -> None:
        runner.roll_for_me = self.settings.text("roll_for_me") == "yes"
        shortcuts = (
            ("New…", self.new_campaign),
            ("Open…", self.ask_to_open),
            ("Baseball sample", partial(self.open_sample, "baseball")),
            ("Tlachtli sample", partial(self.open_sample, "tlachtli")),
        )
        try:
            self.workspace = Workspace(runner, shortcuts, self.offer_recent)
        except Refusal:
            runner.store.close()
            raise
        self.workspace.bridge.failed.connect(self.tell_of, Qt.ConnectionType.QueuedConnection)
        key = f"team/{(which := zlib.crc32(bytes(runner.store.path or Path())))}"
        if self.settings.text(key).isdecimal():
            self.workspace.bridge.show_team(int(self.settings.text(key)))
        self.workspace.bridge.team_shown.connect(lambda team_id: self.settings.keep(key, str(team_id)))
        self.workspace.bridge.import_wanted.connect(self.ask_to_import)
        self.workspace.bridge.paste_wanted.connect(lambda: files.import_roster(self, self.workspace.bridge, None))
        self.workspace.bridge.changed.connect(self._name_window)
        self.workspace.tray.for_me.toggled.connect(lambda on: self.settings.keep("roll_for_me", "yes" if on else "no"))
        self.watch = safety.BackupTimer(self.workspace.bridge, self.tell_of)
        self.setCentralWidget(self.workspace)
        self.workspace.show_first_screen(self.settings.text(f"screen/{which}"))
        self.workspace.screen_shown.connect(lambda screen: self.settings.keep(f"screen/{which}", screen))
        menus.build(self)
        self._name_window()

    def _name_window(self) -> None:
        store = self.workspace.bridge.store
        name, stem = store.campaign.name, store.path.stem if store.path else ""
        file = "" if stem == folders.file_stem(name) else f" ({stem})"  # so that a copy is told from its original
        # Qt would take [*] in a name for its own “modified” mark.
        self.setWindowTitle(f"{name}{file} – Sideline".replace("[*]", "[*][*]"))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.isVisible():
            self.workspace.bridge.notice_outside_changes()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(event.mimeData().urls()[0].toLocalFile())
        event.acceptProposedAction()
        is_campaign = path.suffix.lower() == folders.SUFFIX
        take = self.open_campaign if is_campaign else partial(files.import_roster, self, self.workspace.bridge)
        # Later, so that the program that the file came from is not kept waiting.
        QTimer.singleShot(0, self, partial(take, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        super().closeEvent(event)
