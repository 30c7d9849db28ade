"""When a campaign is backed up, and getting a backup back."""

import threading
import zlib
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path

from sideline.rules.refusal import Refusal
from sideline.rules.wording import long_date
from sideline.services.files import folders
from sideline.store.backups import Backup, Backups, Why
from sideline.store.errors import Damaged
from sideline.store.file import Store

__all__ = ["Backup", "BackupMaker", "Damaged", "backups_of", "latest_sound", "restore", "tell_of_latest", "when"]
EVERY = timedelta(minutes=15)


def backups_of(path: Path) -> Backups:
    """By its path, which is all that is known of a file that is missing or unreadable."""
    path = path.resolve()
    return Backups(path, folders.backups() / f"{folders.file_stem(path.stem)} {zlib.crc32(bytes(path)):08x}")


def when(backup: Backup) -> str:
    return f"{long_date(backup.made)}, {backup.made:%H:%M:%S}"


def latest_sound(path: Path) -> Backup | None:
    """The newest that passes the check, since a fault may have been backed up before it was met."""
    from sideline.services.files import campaigns, checking  # they bring both games' rules

    for backup in backups_of(path).all():
        if backup.why == "before a restore":
            continue
        with suppress(Refusal), closing(campaigns.open_to_check(backup.path)) as store:
            if not checking.problems(store):
                return backup
    return None


def tell_of_latest(path: Path) -> str:
    if not (latest := latest_sound(path)) or not (contents := latest.contents()):
        renamed = f"Backups go by a campaign's name and place. If it has had another, look in {folders.backups()}"
        return renamed if folders.backups().is_dir() and not backups_of(path).all() and path.is_file() else ""
    return (
        f"Its latest sound backup was made on {when(latest)}, at {long_date(contents.today)} in the campaign: "
        f"{latest.path}\n"
        "To restore it, start Sideline and choose the campaign under File ▸ Open recent, or File ▸ Open."
    )


def restore(path: Path, backup: Backup) -> Path:
    """Returns where the campaign now is: in the default folder, if its own has gone."""
    target = path if path.parent.is_dir() else folders.free_path(path.stem)
    Backups(target.resolve(), backups_of(path).folder).restore(backup)
    return target


class BackupMaker:
    """Makes one open campaign's backups. One that fails stops nothing, and leaves its reason in `error`."""

    def __init__(self, store: Store) -> None:
        self._store, self._thread = store, threading.Thread()
        self._backups = backups_of(store.path) if store.path else None
        self.error: Refusal | None = None
        store.settle = self.wait

    def back_up(self, why: Why, *, in_background: bool = False) -> None:
        self.wait()
        if (
            self._backups
            and not self._store.why_read_only
            and (why == "on opening" or not self._backups.is_up_to_date())
        ):
            self._thread = threading.Thread(target=self._make, args=(self._backups, why))
            (self._thread.start if in_background else self._thread.run)()

    def back_up_if_due(self, why: Why, *, in_background: bool = False) -> None:
        newest = self._backups.all()[:1] if self._backups else []
        if not newest or not timedelta() <= datetime.now() - newest[0].made < EVERY:
            self.back_up(why, in_background=in_background)

    @property
    def is_busy(self) -> bool:
        return self._thread.is_alive()

    def wait(self) -> None:
        """Before any write, because the backup may be about to find that the file is damaged."""
        if self._thread.is_alive():
            self._thread.join()

    def take_error(self) -> Refusal | None:
        error, self.error = self.error, None
        return error

    def _make(self, backups: Backups, why: Why) -> None:
        try:
            backups.make(why)
        except Damaged as damage:
            self._store.why_read_only, self.error = "The file is damaged.", damage
        except Refusal as refusal:
            self.error = Refusal(f"No backup could be made. {refusal}")
