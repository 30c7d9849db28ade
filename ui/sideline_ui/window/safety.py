"""The window's side of keeping a campaign safe: backups, restoring, copies, the check, and reporting errors."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.wording import long_date
from sideline.services.files import backups, folders
from sideline.services.files.backups import Backup, Backups, Damaged
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.background import Stopped, is_busy, long_work
from sideline_ui.widgets.basics import Label, Notice, allow, button, column, row
from sideline_ui.widgets.dialogs import Dialog, Report, ask_to_save
from sideline_ui.widgets.table import Cell, Column, Table

Restore = Callable[[Path, Backup], object]  # replaces the campaign at a path with a backup, or raises a Refusal

_FIRST_POLL_MS = 500
_IDLE_POLL_MS = 60_000
_BUSY_POLL_MS = 100
_FILE_POLL_MS = 1000
_COLUMNS = (Column("Made", 26), Column("Why", 17), Column("Campaign date", 17), Column("The last thing in it", 20, 1))


class BackupTimer(QObject):
    """Backs a campaign up once its window shows, and now and then in play."""

    def __init__(self, bridge: Bridge, on_error: Callable[[Refusal], object]) -> None:
        super().__init__(bridge)
        self._bridge = bridge
        self._backup_maker = bridge.runner.backup_maker
        self._on_error = on_error
        self._has_begun = False
        self._has_warned = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.poll)
        self._timer.start(_FIRST_POLL_MS)
        bridge.about_to_run.connect(self._back_up_on_opening)

    def poll(self) -> None:
        """Starts a backup if one is due, or reports why the last one failed."""
        if self._bridge.store.is_closed:
            return
        if not self._has_begun:
            self._back_up_on_opening()
        elif not self._backup_maker.is_busy and not is_busy():
            error = self._backup_maker.take_error()
            if not error:
                self._backup_maker.back_up_if_due("in play", in_background=True)
            elif isinstance(error, Damaged) or not self._has_warned:
                self._has_warned = True
                self._bridge.asked.emit(self._bridge.runner.open_roll)
                self._on_error(error)
        is_pending = self._backup_maker.is_busy or self._backup_maker.error
        self._timer.start(_BUSY_POLL_MS if is_pending else _IDLE_POLL_MS)

    def _back_up_on_opening(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._backup_maker.back_up("on opening", in_background=True)


class FileTimer(QTimer):
    """Looks at the campaign's file while the window is idle. A window that only views it follows its changes."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._bridge = bridge
        self.timeout.connect(self.poll)
        self.start(_FILE_POLL_MS)

    def poll(self) -> None:
        store = self._bridge.store
        if store.is_closed or is_busy():
            return
        if store.why_read_only and not QApplication.activeModalWidget():
            self._bridge.notice_outside_changes()
        else:
            self._bridge.notice_file_change()


def file_change_report(parent: QWidget, bridge: Bridge) -> Report:
    """Returns a report of what another program has done to the file, after backing up what is open if it can."""
    store = bridge.store
    lines = [store.describe_file_change()]
    if not store.why_read_only:
        lines.append("Nothing more is saved until you open a campaign again.")
    if store.file_change == "overwritten":
        lines.append("What was open can no longer be read. Reopen shows what is in the file now.")
    elif bridge.runner.backup_maker.rescue():
        lines.append("What is open here has been added to its backups, and you can also save it as a copy.")
    else:
        lines.append("You can save what is open here as a copy.")
    return Report(parent, "The campaign's file has changed", "\n".join(lines))


class RestoreDialog(Dialog):
    """Lists a campaign's backups. With `after_error`, it suggests the latest one that passes the check."""

    def __init__(self, parent: QWidget, its_backups: Backups, restore: Restore, *, after_error: bool = False) -> None:
        super().__init__(parent, "Restore a backup")
        self._backups = its_backups
        self._path = its_backups.campaign
        self._restore = restore
        self._readable: dict[int, Backup] = {}  # by the key of its row
        self.table = Table("Backups", sorts=False)
        self.notice = Notice()
        self._fill_table()
        self.table.select(self._suggested_key(parent, after_error))
        self.ok = button("Restore", self._restore_chosen, "primary")
        self.ok.setDefault(True)
        self.table.chosen.connect(self._refresh_ok)
        self.table.opened.connect(self.ok.click)

        folder = its_backups.folder
        hint = f"The campaign as it is now joins this list, so you can come back to it.\nThey are kept in {folder}"
        layout = column(
            Label(f"Backups of {self._path.stem}", "title", wraps=True),
            self.table,
            Label(hint, "muted", wraps=True),
            self.notice,
            row(None, button("Cancel", self.reject), self.ok),
            spacing=10,
            grows=self.table,
        )
        self.arrange(layout)
        self.resize(900, 480)
        self._refresh_ok()

    def _fill_table(self) -> None:
        rows = []
        for key, backup in enumerate(self._backups.all()):
            cells = [Cell(backups.when(backup)), Cell(backup.why, "muted")]
            if contents := backup.contents():
                self._readable[key] = backup
                last_entry = contents.last_entry
                if backup.other_place:
                    last_entry = f"From {backup.other_place.name}, in {backup.other_place.parent}: {last_entry}"
                cells += [Cell(long_date(contents.today), "bold"), Cell(last_entry, "muted")]
            else:
                cells += [Cell("Cannot be read", "muted"), Cell()]
            rows.append((key, cells))
        self.table.fill(_COLUMNS, rows, "There is no backup yet. One is made whenever the campaign is opened.")

    def _suggested_key(self, parent: QWidget, after_error: bool) -> int | None:
        if after_error:
            from sideline.services.files import recovery  # here, to keep start-up quick

            try:
                with long_work(parent, "Looking for a sound backup…"):
                    latest = recovery.latest_sound(self._path)
            except Stopped as stopped:
                self.notice.say(str(stopped))
                return None
            keys = [key for key, backup in self._readable.items() if backup == latest]
        else:
            keys = [key for key, backup in self._readable.items() if backup.why != "before a restore"]
        return keys[0] if keys else None

    def _refresh_ok(self) -> None:
        allow(self.ok, None if self.table.key in self._readable else "Choose a backup that can be read.")

    def _restore_chosen(self) -> None:
        try:
            self._restore(self._path, self._readable[self.table.key or 0])
        except Refusal as refusal:
            self.notice.say(str(refusal))
        else:
            self.accept()


def report_with_backups(parent: QWidget, title: str, text: str, path: Path | None, restore: Restore) -> None:
    """Opens a report, which offers to restore the campaign at `path` if that has any backups."""
    report = Report(parent, title, text)
    if path and backups.backups_of(path).all():
        report.offer(
            "Restore a backup…",
            lambda: RestoreDialog(parent, backups.backups_of(path), restore, after_error=True).open(),
        )
    report.open()


def save_a_copy(parent: QWidget, bridge: Bridge) -> Path | None:
    """Asks where to save a copy of the campaign, and saves it. Returns its path, or None if none was saved."""
    if bridge.store.look_at_file() == "overwritten":
        Report(parent, "No copy was saved", bridge.store.describe_file_change()).open()
        return None
    campaign = bridge.store.campaign
    suggested = Path.home() / f"{folders.file_stem(campaign.name)} {campaign.today}{folders.SUFFIX}"
    path = ask_to_save(parent, "Save a copy", suggested, "Sideline campaign", replaces=False)
    if not path:
        return None
    try:
        with long_work(parent, "Saving a copy…"), pulse.stoppable("You stopped it."):
            bridge.store.save_as(path)
    except Refusal as refusal:
        Report(parent, "No copy was saved", str(refusal)).open()
        return None
    return path


def check(parent: QWidget, bridge: Bridge, restore: Restore) -> None:
    """Checks the open campaign, and reports what it finds."""
    from sideline.services.files import checking  # here, to keep start-up quick

    store = bridge.store
    try:
        with long_work(parent, "Checking the campaign…"):
            problems = checking.problems(store)
    except Refusal as refusal:
        bridge.told.emit(str(refusal))
        return
    if problems:
        report_with_backups(parent, "The check found faults", "\n".join(problems), store.path, restore)
    else:
        Report(parent, "Nothing is wrong", checking.all_is_well(store)).open()
