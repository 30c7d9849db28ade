"""The main window, which holds one campaign at a time."""

import zlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu, QWidget

from sideline.rules.direction import left_to_right
from sideline.rules.refusal import Refusal
from sideline.rules.registry import all_sports
from sideline.services.engine.runner import Runner
from sideline.services.files import backups, campaigns, folders
from sideline.services.files.backups import Backup, Damaged
from sideline_ui import theme
from sideline_ui.bridge import EVERYTHING
from sideline_ui.settings import Settings
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets import dialogs
from sideline_ui.widgets.background import is_busy, long_work
from sideline_ui.widgets.basics import literal, offer, tip
from sideline_ui.widgets.fields import MARK_CHANGED, finish_typing
from sideline_ui.window import files, menus, safety
from sideline_ui.window.sidebar import Shortcuts
from sideline_ui.window.workspace import Workspace

USUAL_SIZE = QSize(1366, 768)
_TITLE_BAR_HEIGHT = 40
_RETRY_MS = 200
_DELETED_WITH_PYTHON = "Uninstalling Python would delete this campaign. Use File ▸ Save a copy, and play in the copy."


class MainWindow(QMainWindow):
    def __init__(self, runner: Runner, settings: Settings) -> None:
        super().__init__()
        theme.style(self)
        self.settings = settings
        self._quits_unsaved = False
        self.setAcceptDrops(True)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize()))
        self._show_campaign(runner)

    @property
    def is_as_large_as_the_screen(self) -> bool:
        """Whether its title bar would push the dice tray off the bottom of the screen."""
        return self.height() + _TITLE_BAR_HEIGHT > self.screen().availableSize().height()

    @property
    def theme_choice(self) -> str:
        return self.settings.text("theme", "system")

    def open_campaign(self, path: Path) -> None:
        if is_busy():  # the system can hand a file over at any moment
            QTimer.singleShot(_RETRY_MS, self, partial(self.open_campaign, path))
            return
        finish_typing()
        old_store = self.workspace.bridge.store
        unsaved = self._unsaved_typing()
        old_display = self.workspace.findChild(QWidget, "display")
        if not old_store.is_closed:
            self.workspace.bridge.runner.backup_maker.rescue()
            if old_store.path == path.resolve() and old_store.lock:
                if not old_store.look_at_file():
                    return
                old_store.give_up_lock()
        try:
            with long_work(self, "Opening the campaign…"):
                old_store.wait_for_readers()  # now, while the window can wait alive
                runner = campaigns.open_campaign(path, defer_check=True)
            self._show_campaign(runner)
        except Refusal as refusal:
            self.report_not_opened(path, str(refusal))
            return
        old_store.close()
        if old_display:
            self.show_display(old_display.saveGeometry())
        self.settings.add_recent(path.resolve())
        self.tell_how_it_opened()
        if unsaved:
            self._unsaved_report(unsaved).open()

    def _unsaved_typing(self) -> list[str]:
        return [line for screen in self.workspace.screens.values() for line in screen.unsaved_typing()]

    def _unsaved_report(self, unsaved: list[str]) -> dialogs.Report:
        text = "\n".join(("You typed this, and it was not saved. Copy what you want to keep.", "", *unsaved))
        return dialogs.Report(self, "Not saved", text)

    def report_not_opened(self, path: Path, reason: str) -> None:
        safety.report_with_backups(self, "The campaign did not open", reason, path, self.restore)

    def tell_how_it_opened(self) -> None:
        """Tells the user if the campaign can only be viewed, or has just been upgraded."""
        store = self.workspace.bridge.store
        if store.opening_notice:
            self.workspace.bridge.told.emit(store.opening_notice)
        if store.path and folders.is_deleted_with_python(store.path):
            self.workspace.bridge.told.emit(f"{store.opening_notice}\n{_DELETED_WITH_PYTHON}".strip())
        if reason := store.why_read_only:
            text = f"{reason}\nYou can look, print, export and save a copy."
            dialogs.Report(self, "Open for viewing only", text).open()

    def report_error(self, error: BaseException) -> None:
        from sideline.services.files import error_log  # here, to keep start-up quick

        refusal = error_log.explain(error)
        if self.findChild(dialogs.Report):  # an error that comes with each repaint must not bury the window
            return
        damaged_path = self.workspace.bridge.store.path if isinstance(refusal, Damaged) else None
        safety.report_with_backups(self, "Something went wrong", str(refusal), damaged_path, self.restore)

    def ask_to_restore(self) -> None:
        if its_backups := self.workspace.bridge.runner.backup_maker.backups:
            safety.RestoreDialog(self, its_backups, self.restore).open()

    def report_file_change(self) -> None:
        """Tells the user that the file has gone or been replaced, and offers the ways on."""
        store = self.workspace.bridge.store
        # A sync tool may take the file away first, and bring it or another back a moment later.
        for earlier in self.findChildren(dialogs.Report, "file-change"):
            earlier.accept()
        if store.is_closed or not store.path or not store.file_change:
            return
        report = safety.file_change_report(self, self.workspace.bridge)
        report.setObjectName("file-change")
        if store.file_change == "overwritten":
            self.workspace.setEnabled(False)  # its screens would mix what they show with what they read next
            report.offer("Restore a backup…", self.ask_to_restore)
        else:
            report.offer("Save a copy…", self.save_a_copy)
        if store.file_change == "gone":
            report.offer("Open…", self.ask_to_open)
        else:
            report.offer("Reopen", partial(self.open_campaign, store.path))
        report.open()

    def restore(self, path: Path, backup: Backup) -> None:
        """Replaces the campaign at `path` with a backup, and opens it."""
        store = self.workspace.bridge.store
        was_open = store.path == path.resolve()
        try:
            with long_work(self, "Restoring the backup…"):
                if was_open:
                    self.workspace.bridge.runner.backup_maker.rescue()
                    store.close()
                    self.workspace.setUpdatesEnabled(False)  # painting it could read the file that is being replaced
                restored_path = backups.restore(path, backup)
        except Refusal:
            if was_open:
                self.open_campaign(path)
            raise
        finally:
            self.workspace.setUpdatesEnabled(True)
        self.open_campaign(restored_path)
        self.workspace.bridge.told.emit(f"Restored the backup of {backups.when(backup)}.")

    def save_a_copy(self) -> None:
        path = safety.save_a_copy(self, self.workspace.bridge)
        if not path:
            return
        if change := self.workspace.bridge.store.describe_file_change():
            self.open_campaign(path)
            news = f"Saved to {path}, which is now open. {change}"
        else:
            news = f"Saved a copy to {path}. You are still working in the original."
        self.workspace.bridge.told.emit(news)

    def check_campaign(self) -> None:
        safety.check(self, self.workspace.bridge, self.restore)

    def open_sample(self, sport_key: str) -> None:
        try:
            self.open_campaign(files.sample_path(sport_key))
        except Refusal as refusal:
            dialogs.Report(self, "Not opened", str(refusal)).open()

    def new_campaign(self) -> None:
        from sideline_ui.window.new_campaign import NewCampaignForm  # here, to keep start-up quick

        sport_key = self.workspace.bridge.store.campaign.sport_key
        NewCampaignForm(self, sport_key, self.open_campaign, self.ask_to_import, self._ask_to_paste).open()

    def ask_to_open(self) -> None:
        folder = (self.workspace.bridge.store.path or folders.campaigns()).parent
        if path := dialogs.ask_to_open(self, "Open a campaign", folder, f"Sideline campaigns (*{folders.SUFFIX})"):
            self.open_campaign(path)

    def ask_to_import(self) -> None:
        folder = Path(self.settings.text("roster_folder", str(Path.home())))
        kinds = "Rosters (*.csv *.CSV *.xlsx *.XLSX *.xlsm *.xls *.XLS *.ods *.ODS *.tsv *.txt *.json *.ros *.ROS)"
        if path := dialogs.ask_to_open(self, "Import a roster", folder, kinds):
            self.settings.keep("roster_folder", str(path.parent))
            files.import_roster(self, self.workspace.bridge, path)

    def _ask_to_paste(self) -> None:
        files.import_roster(self, self.workspace.bridge, None)

    def offer_recent(self, menu: QMenu) -> None:
        known = dict.fromkeys((*self.settings.recent, *folders.earlier_campaigns()))
        others = [path for path in known if path != self.workspace.bridge.store.path]
        for path in others:
            offer(menu, literal(path.stem), partial(self.open_campaign, path)).setToolTip(tip(str(path)))
        offer(menu, "Open another…", self.ask_to_open)

    def show_display(self, geometry: QByteArray | None = None) -> None:
        from sideline_ui.window.display import TableDisplay  # here, to keep start-up quick

        display = self.workspace.findChild(TableDisplay) or TableDisplay(self.workspace.bridge, self.workspace)
        display.setObjectName("display")
        other_screens = [screen for screen in QApplication.screens() if screen is not self.screen()]
        if other_screens and not display.isVisible():
            display.place_on(other_screens[0])
        if geometry:
            display.restoreGeometry(geometry)
        # On another screen it leaves the keyboard focus here. On this screen it must come to the front to be seen.
        display.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, bool(other_screens))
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
        app = QApplication.instance()
        if isinstance(app, QApplication):
            theme.apply(app, self.theme_choice)
        theme.style(self)
        self.workspace.bridge.changed.emit(EVERYTHING)
        self.workspace.bridge.asked.emit(self.workspace.bridge.runner.open_roll)

    def _show_campaign(self, runner: Runner) -> None:
        runner.roll_for_me = self.settings.text("roll_for_me") == "yes"
        shortcuts: Shortcuts = (
            ("New…", self.new_campaign),
            ("Open…", self.ask_to_open),
            *((f"{sport.title} sample", partial(self.open_sample, sport.key)) for sport in all_sports()),
        )
        try:
            self.workspace = Workspace(runner, shortcuts, self.offer_recent)
        except Refusal:
            runner.store.close()
            raise
        bridge = self.workspace.bridge
        bridge.failed.connect(self.report_error, Qt.ConnectionType.QueuedConnection)
        bridge.file_changed.connect(self.report_file_change, Qt.ConnectionType.QueuedConnection)
        self.file_timer = safety.FileTimer(bridge)
        campaign_hash = zlib.crc32(bytes(runner.store.path or Path()))
        self._remember_team(f"team/{campaign_hash}")
        bridge.import_wanted.connect(self.ask_to_import)
        bridge.paste_wanted.connect(self._ask_to_paste)
        bridge.changed.connect(self._refresh_title)
        self.workspace.tray.for_me.toggled.connect(lambda on: self.settings.keep("roll_for_me", "yes" if on else "no"))
        self.backup_timer = safety.BackupTimer(bridge, self.report_error)
        self.setCentralWidget(self.workspace)
        self._remember_screen(f"screen/{campaign_hash}")
        menus.build(self.menuBar(), self.workspace, self)
        self._refresh_title()

    def _remember_team(self, setting: str) -> None:
        """Shows the team that was shown last time, and saves each later choice."""
        last_team = self.settings.text(setting)
        if last_team.isdecimal():
            self.workspace.bridge.show_team(int(last_team))
        self.workspace.bridge.team_shown.connect(lambda team_id: self.settings.keep(setting, str(team_id)))

    def _remember_screen(self, setting: str) -> None:
        """Shows the screen that was shown last time, and saves each later choice."""
        self.workspace.show_first_screen(self.settings.text(setting))
        self.workspace.screen_shown.connect(lambda screen: self.settings.keep(setting, screen))

    def _refresh_title(self) -> None:
        store = self.workspace.bridge.store
        title = store.campaign.name
        stem = store.path.stem if store.path else ""
        if stem != folders.file_stem(title):
            title += f" ({stem})"  # so that a copy can be told from its original
        # Qt would take [*] in a name for its own “modified” mark.
        self.setWindowTitle(left_to_right(f"{title} – Sideline").replace("[*]", "[*][*]"))

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self.isVisible()
            and not is_busy()
        ):
            self.workspace.bridge.notice_outside_changes()
        super().changeEvent(event)

    def customEvent(self, event: QEvent) -> None:
        if event.type() == MARK_CHANGED:
            self.workspace.topbar.show_unsaved(self._unsaved_typing())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(event.mimeData().urls()[0].toLocalFile())
        event.acceptProposedAction()
        bridge = self.workspace.bridge
        if path.suffix.lower() == folders.SUFFIX:
            open_file = partial(self.open_campaign, path)
        elif import_file := find_plugin(bridge.store.campaign.sport.key).importer_for(path):
            open_file = partial(import_file, self, bridge, [path])
        else:
            open_file = partial(files.import_roster, self, bridge, path)
        # Later, so that the program that the file came from is not kept waiting.
        QTimer.singleShot(0, self, open_file)

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        unsaved = self._unsaved_typing()
        if unsaved and not self._quits_unsaved:
            event.ignore()
            report = self._unsaved_report(unsaved)
            report.offer("Quit without it", self.quit_unsaved)
            report.open()
            return
        super().closeEvent(event)

    def quit_unsaved(self) -> None:
        """Closes the window, even if something that was typed has not been saved."""
        self._quits_unsaved = True
        self.close()
