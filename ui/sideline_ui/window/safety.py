"""The window's side of keeping a campaign safe: backups, restoring, copies, the check, and telling of trouble."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from sideline.rules.refusal import Refusal
from sideline.rules.wording import long_date
from sideline.services.files import backups, folders
from sideline.services.files.backups import Backup, Damaged
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, column, row
from sideline_ui.widgets.dialogs import Dialog, Report, ask_to_save, progress
from sideline_ui.widgets.table import Cell, Column, Table

if TYPE_CHECKING:
    from sideline_ui.window.main import MainWindow

_AFTER_THE_START, _LOOK_EVERY, _WHILE_BUSY = 500, 60_000, 100  # milliseconds
_COLUMNS = (Column("Made", 26), Column("Why", 16), Column("Campaign date", 17), Column("The last thing in it", 20, 1))


class BackupTimer(QObject):
    """Backs a campaign up once its window shows, and now and then in play."""

    def __init__(self, bridge: Bridge, tell: Callable[[Refusal], object]) -> None:
        super().__init__(bridge)
        self._bridge, self._backup_maker, self._tell = bridge, bridge.runner.backup_maker, tell
        self._has_begun = self._has_warned = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.look)
        self._timer.start(_AFTER_THE_START)
        bridge.about_to_run.connect(self._begin)

    def _begin(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._backup_maker.back_up("on opening", in_background=True)

    def look(self) -> None:
        if self._bridge.store.is_closed:
            return
        if not self._has_begun:
            self._begin()
        elif not self._backup_maker.is_busy and not self._bridge.is_working:
            trouble = self._backup_maker.take_error()
            if isinstance(trouble, Damaged) or (trouble and not self._has_warned):
                self._has_warned = True
                self._bridge.asked.emit(self._bridge.runner.open_roll)
                self._tell(trouble)
            elif not trouble:
                self._backup_maker.back_up_if_due("in play", in_background=True)
        self._timer.start(_WHILE_BUSY if self._backup_maker.is_busy or self._backup_maker.error else _LOOK_EVERY)


class RestoreDialog(Dialog):
    def __init__(self, window: "MainWindow", path: Path, *, after_trouble: bool = False) -> None:
        super().__init__(window, "Restore a backup")
        self._window, self._path, own = window, path, backups.backups_of(path)
        self._listed, rows = dict[int, Backup](), []
        for index, each in enumerate(own.all()):
            cells = [Cell(backups.when(each)), Cell(each.why, "muted"), Cell("Cannot be read", "muted"), Cell()]
            if contents := each.contents():
                self._listed[index] = each
                cells[2:] = [Cell(long_date(contents.today), "bold"), Cell(contents.last_entry, "muted")]
            rows.append((index, cells))
        self.table, self.notice = Table("Backups", sorts=False), Notice()
        self.table.fill(_COLUMNS, rows, "There is no backup yet. One is made whenever the campaign is opened.")
        usual = (each for each in self._listed.values() if each.why != "before a restore")
        best = backups.latest_sound(path) if after_trouble else next(usual, None)
        self.table.select(next((key for key, each in self._listed.items() if each == best), None))
        self.ok = button("Restore", self._restore, "primary")
        self.ok.setDefault(True)
        self.table.chosen.connect(self._allow)
        self.table.opened.connect(self.ok.click)
        how = f"The campaign as it is now joins this list, so you can come back to it.\nThey are kept in {own.folder}"
        title, foot = (
            Label(f"Backups of {path.stem}", "title", wraps=True),
            row(None, button("Cancel", self.reject), self.ok),
        )
        self.arrange(
            column(title, self.table, Label(how, "muted", wraps=True), self.notice, foot, spacing=10, grows=self.table)
        )
        self.resize(900, 480)
        self._allow()

    def _allow(self) -> None:
        allow(self.ok, None if self.table.key in self._listed else "Choose a backup that can be read.")

    def _restore(self) -> None:
        try:
            self._window.restore(self._path, self._listed[self.table.key or 0])
        except Refusal as refusal:
            self.notice.say(str(refusal))
        else:
            self.accept()


def tell(window: "MainWindow", title: str, text: str, path: Path | None = None) -> None:
    """With a campaign's path, it offers that campaign's backups, if there are any."""
    report = Report(window, title, text)
    if path and backups.backups_of(path).all():
        report.offer("Restore a backup…", lambda: RestoreDialog(window, path, after_trouble=True).open())
    report.open()


def save_a_copy(window: "MainWindow") -> None:
    bridge = window.workspace.bridge
    campaign = bridge.store.campaign
    suggested = Path.home() / f"{folders.file_stem(campaign.name)} {campaign.today}{folders.SUFFIX}"
    if path := ask_to_save(window, "Save a copy", suggested, "Sideline campaign", replaces=False):
        try:
            bridge.store.save_as(path)
        except Refusal as refusal:
            tell(window, "No copy was saved", str(refusal))
            return
        if bridge.store.is_gone:
            window.open_campaign(path)
            window.workspace.bridge.told.emit(f"Saved to {path}, which is now open. The original had gone.")
        else:
            bridge.told.emit(f"Saved a copy to {path}. You are still working in the original.")


def check(window: "MainWindow") -> None:
    from sideline.services.files import checking  # it brings both games' rules

    store = window.workspace.bridge.store
    with progress(window, "Checking the campaign…", 100) as on_progress:

        def tick(share: float) -> None:
            if not on_progress(int(100 * share)):
                raise Refusal("The check was stopped.")

        try:
            found = checking.problems(store, tick)
        except Refusal as refusal:
            window.workspace.bridge.told.emit(str(refusal))
            return
    if found:
        tell(window, "The check found faults", "\n".join(found), store.path)
    else:
        tell(window, "Nothing is wrong", checking.all_is_well(store))
