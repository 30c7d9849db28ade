"""One campaign's dated backups. Each is an ordinary campaign file, named for when and why it was made."""

import os
import re
import sqlite3
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from sideline.rules.refusal import Refusal
from sideline.store import copying
from sideline.store.errors import reason
from sideline.store.lock import InUse, Lock

RECENT = 8
DAILY = 7
WEEKLY = 12
RESTORE_KEPT_FOR = timedelta(weeks=12)
Why = Literal["on opening", "in play", "before an import", "before an advance", "before an upgrade", "before a restore"]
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

    def contents(self) -> Contents | None:
        """Returns its day and last log entry, or None if it cannot be read, as when it is of a damaged file."""
        with suppress(sqlite3.Error, ValueError, TypeError), closing(copying.connect(self.path)) as file:
            (today,) = file.execute("SELECT today FROM campaign").fetchone()
            last = file.execute("SELECT text FROM log ORDER BY id DESC LIMIT 1").fetchone()
            return Contents(date.fromisoformat(today), str(last[0]) if last else "")
        return None


def backups_to_keep(backups: Sequence[Backup]) -> set[Backup]:
    """Returns the newest, and the first of each of the last days and weeks of play, from before its mistakes."""
    # These are kept apart, so that looking through backups displaces none.
    replaced = {backup for backup in backups if backup.why == "before a restore"}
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
    folder: Path

    def all(self) -> list[Backup]:
        """Returns the backups, the newest first."""
        found = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                with suppress(ValueError):
                    if named := _NAME.fullmatch(path.name):
                        found.append(Backup(path, datetime.fromisoformat(named[1].replace(".", ":", 2)), named[2]))
        return sorted(found, key=lambda backup: backup.made, reverse=True)

    def is_up_to_date(self) -> bool:
        """Says whether some backup has the campaign as it is. Each is stamped with the time of its last change."""
        with suppress(OSError):
            return self.campaign.stat().st_mtime_ns in (backup.path.stat().st_mtime_ns for backup in self.all())
        return False

    def make(self, why: Why) -> None:
        """Makes a backup, from any thread, and drops the spare ones. A damaged campaign never displaces a backup."""
        path = self._new_path(why)
        try:
            with closing(copying.connect(self.campaign)) as source:
                changed = self.campaign.stat().st_mtime_ns
                if self.is_up_to_date() and why != "before an upgrade":
                    copying.check_pages(source, self.campaign.name)
                    return
                copying.write_copy(source, path, checked_as=self.campaign.name)
                os.utime(path, ns=(changed, changed))
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"{self.campaign.name} cannot be read: {reason(error) or error}.") from error
        every = self.all()
        with suppress(OSError):
            for spare in set(every) - backups_to_keep(every):
                if spare.path != path:  # the clock may have been put back
                    spare.path.unlink()
            for unfinished in self.folder.glob(".*.part"):
                if unfinished.stat().st_mtime < time.time() - _A_DAY:
                    unfinished.unlink()

    def restore(self, backup: Backup) -> None:
        """Replaces the closed campaign. Its old file is kept among the backups, byte for byte, whatever its state."""
        import shutil  # here, to keep start-up quick

        try:
            lock = Lock(self.campaign)
        except InUse as error:
            raise Refusal(f"{self.campaign.name} cannot be replaced. {error}") from error
        except OSError as error:
            raise Refusal(f"The folder {self.campaign.parent} is missing or read-only.") from error
        try:
            with closing(copying.connect(backup.path)) as source:
                copying.check_pages(source, "That backup")
                kept = self._new_path("before a restore")
                for ending in ("", "-journal"):
                    with suppress(FileNotFoundError):
                        shutil.copyfile(f"{self.campaign}{ending}", f"{kept}{ending}")
                copying.write_copy(source, self.campaign, replaces=True)
                shutil.copystat(backup.path, self.campaign)  # with its stamp, so that it is not backed up again
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"Nothing was restored: {getattr(error, 'strerror', None) or reason(error)}.") from error
        finally:
            lock.release()

    def _new_path(self, why: Why) -> Path:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"The folder {self.folder} cannot be made: {error.strerror}.") from error
        return self.folder / f"{datetime.now().strftime(_STAMP)} {why}.sideline"
