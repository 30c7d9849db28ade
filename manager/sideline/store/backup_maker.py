"""Backing up a campaign while it is open."""

import threading
from datetime import datetime, timedelta

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.store.backups import Backups, Why
from sideline.store.errors import Damaged
from sideline.store.file import Store
from sideline.store.identity import Identity

EVERY = timedelta(minutes=15)
_POLL_SECONDS = 0.02


class BackupMaker:
    """Makes one open campaign's backups. One that fails stops nothing, and leaves its reason in `error`."""

    def __init__(self, store: Store, backups: Backups | None) -> None:
        """A campaign that is only in memory has no `backups`."""
        self._store = store
        self.backups = backups
        self._rescued: Identity | None = None
        self._thread = threading.Thread()
        self.error: Refusal | None = None
        store.wait_for_readers = self.wait

    def back_up(self, why: Why, *, in_background: bool = False) -> None:
        self.wait()
        if not self.backups or self._store.why_read_only or self._store.look_at_file():
            return
        # On opening, the file's pages are checked even if it needs no new backup.
        if why != "on opening" and self.backups.is_up_to_date():
            return
        if in_background:
            self._thread = threading.Thread(target=self._make, args=(self.backups, why))
            self._thread.start()
        else:
            self._make(self.backups, why)

    def back_up_if_due(self, why: Why, *, in_background: bool = False) -> None:
        backups = self.backups.in_own_folder() if self.backups else []
        last_made = max((backup.made for backup in backups), default=None)
        if not last_made or not timedelta() <= datetime.now() - last_made < EVERY:
            self.back_up(why, in_background=in_background)

    def rescue(self) -> bool:
        """Backs up what is open, once, if its file has gone or been replaced. Says whether that backup exists."""
        store = self._store
        if not self.backups or not store.watch or store.why_read_only:
            return False
        if store.look_at_file() not in ("gone", "replaced"):
            return False
        if self._rescued != store.watch.identity:
            try:
                store.save_as(self.backups.new_path("when its file went"), as_new_campaign=False)
            except Refusal as refusal:
                self.error = Refusal(f"No backup could be made. {refusal}")
                return False
            self._rescued = store.watch.identity
        return True

    @property
    def is_busy(self) -> bool:
        return self._thread.is_alive()

    def wait(self) -> None:
        """Waits for a running backup. Every write does so first, because the backup may find the file damaged."""
        while self._thread.is_alive():
            self._thread.join(_POLL_SECONDS)
            pulse.beat()

    def take_error(self) -> Refusal | None:
        error = self.error
        self.error = None
        return error

    def _make(self, backups: Backups, why: Why) -> None:
        try:
            backups.make(why, self._store.watch.identity if self._store.watch else None)
        except Damaged as damage:
            self._store.why_read_only = "The file is damaged."
            self.error = damage
        except Refusal as refusal:
            self.error = Refusal(f"No backup could be made. {refusal}")
