"""One campaign's dated backups. Each is an ordinary campaign file, named for when and why it was made."""

import os
import re
import sqlite3
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.store import backup_folders, copying, crashes, identity
from sideline.store.errors import reason
from sideline.store.lock import InUse, Lock

AFTER_A_CRASH = "After a crash"
RECENT = 8
DAILY = 7
WEEKLY = 12
RESTORE_KEPT_FOR = timedelta(weeks=12)
Why = Literal[
    "on opening",
    "in play",
    "before an import",
    "before an advance",
    "before an upgrade",
    "before a restore",
    "when its file went",
]
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.\d{6}) (.+)\.sideline")
_A_DAY = 86_400


class Contents(NamedTuple):
    today: date
    last_entry: str


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    why: str
    other_place: Path | None = None  # where the campaign was then, if not where it is now
    uid: str = ""  # of the campaign that it is listed for

    def contents(self) -> Contents | None:
        """Returns its day and last log entry, or None if it cannot be read, as when it is of a damaged file."""
        with suppress(OSError, sqlite3.Error, ValueError, TypeError), crashes.reading(self.path) as file:
            (today,) = file.execute("SELECT today FROM campaign").fetchone()
            last = file.execute("SELECT text FROM log ORDER BY id DESC LIMIT 1").fetchone()
            return Contents(date.fromisoformat(today), str(last[0]) if last else "")
        return None


def backups_to_keep(backups: Sequence[Backup]) -> set[Backup]:
    """Returns the newest, and the first of each of the last days and weeks of play, from before its mistakes."""
    # These are kept apart, so that looking through backups displaces none.
    replaced = {backup for backup in backups if backup.why in ("before a restore", "when its file went")}
    oldest_first = sorted(set(backups) - replaced, key=lambda backup: backup.made)
    if not oldest_first:
        return replaced

    def first_of_each(period: Callable[[datetime], Hashable], most: int) -> list[Backup]:
        firsts = {period(backup.made): backup for backup in reversed(oldest_first)}
        return list(firsts.values())[:most]

    newest = oldest_first[-1]
    return {
        *oldest_first[-RECENT:],
        *first_of_each(datetime.date, DAILY),
        *first_of_each(lambda made: made.isocalendar()[:2], WEEKLY),
        *(backup for backup in replaced if newest.made - backup.made < RESTORE_KEPT_FOR),
        *(backup for backup in oldest_first if backup.why == "before an upgrade"),
    }


@dataclass(frozen=True)
class Backups:
    campaign: Path
    by_path: Path  # the folder for that path, without a uid
    uid: str  # empty in format 1
    earlier_roots: tuple[Path, ...] = ()  # where the first release kept such folders, if not beside `by_path`

    @property
    def folder(self) -> Path:
        """Where new backups go. No other folder is ever thinned."""
        return backup_folders.with_uid(self.by_path, self.uid)

    def all(self) -> list[Backup]:
        """Returns the backups, the newest first, and after them those from the campaign's other places."""
        backups = []
        for folder in backup_folders.folders_of(self.by_path, self.uid):
            for root in (folder.path.parent, *self.earlier_roots):
                backups += self._in(root / folder.path.name, folder.other_place)
        return sorted(backups, key=lambda backup: (not backup.other_place, backup.made), reverse=True)

    def in_own_folder(self) -> list[Backup]:
        return self._in(self.folder, None)

    def is_up_to_date(self) -> bool:
        """Says whether some backup has the campaign as it is. Each is stamped with the time of its last change."""
        with suppress(OSError):
            stamps = (backup.path.stat().st_mtime_ns for backup in self.in_own_folder())
            return self.campaign.stat().st_mtime_ns in stamps
        return False

    def note_seen(self) -> None:
        """Notes that this campaign is the one at its path. A folder that cannot be made is told by the first backup."""
        with suppress(OSError):
            backup_folders.write_note(self.folder, self.campaign)

    def make(self, why: Why, expected: identity.Identity | None = None) -> None:
        """Makes a backup, from any thread, and drops the spare ones. A damaged campaign never displaces a backup.

        None is made of a file that is not the `expected` one.
        """
        path = self.new_path(why)
        try:
            with closing(copying.connect(self.campaign)) as source:
                source.execute("BEGIN")  # so that what is compared is what is copied
                if expected and identity.read(source) != expected:
                    return
                changed = self.campaign.stat().st_mtime_ns
                if self.is_up_to_date() and why != "before an upgrade":
                    copying.check_pages(source, self.campaign.name)
                    return
                copying.write_copy(source, path, checked_as=self.campaign.name)
                if self.campaign.stat().st_mtime_ns != changed:  # by a program that heeds no lock
                    path.unlink()
                    raise Refusal(f"Another program was changing {self.campaign.name}.")
                os.utime(path, ns=(changed, changed))
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"{self.campaign.name} cannot be read: {reason(error) or error}.") from error
        self._thin(path)

    def prepare_upgrade(self) -> str:
        """Backs the campaign up, and returns the uid that it is to have after its upgrade."""
        self.make("before an upgrade")
        if self.uid:
            return self.uid
        upgraded = replace(self, uid=identity.new_uid())
        try:
            backup_folders.write_note(upgraded.folder, self.campaign, upgrades_here=True, awaits_upgrade=True)
        except OSError as error:
            raise Refusal(f"The folder {upgraded.folder} cannot be made: {error.strerror}.") from error
        return upgraded.uid

    def restore(self, backup: Backup) -> None:
        """Replaces the closed campaign. Its old file is kept among the backups, byte for byte, whatever its state."""
        try:
            lock = Lock(self.campaign)
        except InUse as error:
            raise Refusal(f"{self.campaign.name} cannot be replaced. {error}") from error
        except OSError as error:
            raise Refusal(f"The folder {self.campaign.parent} is missing or read-only.") from error
        try:
            with pulse.stoppable():
                pulse.aside(lambda: self._put_back(backup))
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"Nothing was restored: {getattr(error, 'strerror', None) or reason(error)}.") from error
        finally:
            lock.release()

    def _put_back(self, backup: Backup) -> None:
        import shutil  # here, to keep start-up quick

        with crashes.reading(backup.path) as source:
            copying.check_pages(source, "That backup")
            pulse.beat()
            in_backup = identity.read(source)
            restored = replace(self, uid=in_backup.uid if in_backup else backup.uid)
            kept = restored.new_path("before a restore")
            for ending in ("", "-journal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{self.campaign}{ending}", f"{kept}{ending}")
            if restored.uid:
                backup_folders.write_note(restored.folder, self.campaign, awaits_upgrade=not in_backup)
            copying.write_copy(source, self.campaign, replaces=True)
            shutil.copystat(backup.path, self.campaign)  # with its stamp, so that it is not backed up again

    def new_path(self, why: Why) -> Path:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"The folder {self.folder} cannot be made: {error.strerror}.") from error
        return self.folder / f"{datetime.now().strftime(_STAMP)} {why}.sideline"

    def path_after_a_crash(self) -> Path:
        """Returns where to keep a file that may hold half an action. It is not listed among the backups."""
        return self.folder / AFTER_A_CRASH / f"{datetime.now().strftime(_STAMP)}.sideline"

    def _in(self, folder: Path, other_place: Path | None) -> list[Backup]:
        backups = []
        with suppress(OSError):
            for path in folder.iterdir():
                with suppress(ValueError):
                    if named := _NAME.fullmatch(path.name):
                        made = datetime.fromisoformat(named[1].replace(".", ":", 2))
                        backups.append(Backup(path, made, named[2], other_place, self.uid))
        return backups

    def _thin(self, newest: Path) -> None:
        every = self.in_own_folder()
        with suppress(OSError):
            for spare in set(every) - backups_to_keep(every):
                if spare.path != newest:  # the clock may have been put back
                    spare.path.unlink()
                    crashes.journal_of(spare.path).unlink(missing_ok=True)
            for unfinished in self.folder.glob(".*.part"):
                if unfinished.stat().st_mtime < time.time() - _A_DAY:
                    unfinished.unlink()
