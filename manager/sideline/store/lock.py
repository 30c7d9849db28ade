"""One writer to a campaign at a time.

The lock is SQLite's own, on an empty file beside the campaign. The system lets go of it when its holder dies, so the
file that a crash leaves behind means nothing.
"""

import os
import sqlite3
import stat
import sys
from contextlib import suppress
from pathlib import Path

from sideline.rules.refusal import Refusal


class InUse(Refusal):
    pass


class Lock:
    def __init__(self, campaign: Path) -> None:
        """Takes the lock, or raises InUse. It raises OSError where the folder cannot be written to."""
        self._path = campaign.with_name(f".{campaign.name[:200]}.lock")
        self._held: sqlite3.Connection | None = None
        while not self._take():
            self._close()

    def _take(self) -> bool:
        """Tries for the lock. Returns False if the last holder removed the file just as it was being locked."""
        with suppress(FileExistsError):
            self._path.touch(exist_ok=False)  # never opened again by hand: closing it would drop this process's lock
            _hide(self._path)
        try:
            before = self._path.stat()
            self._held = sqlite3.connect(self._path, timeout=0.2, isolation_level=None)
            self._held.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            return before.st_ino == self._path.stat().st_ino
        except FileNotFoundError:
            return False
        except sqlite3.Error as error:
            self._close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(
                    "It is open in another Sideline window or command. Close that, and then open it again."
                ) from error
            if error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                self._path.unlink()
                return False
            raise OSError(str(error)) from error

    def release(self) -> None:
        if self._held:
            if os.name == "nt":  # Windows removes no file that is open, so there nobody else's can be removed
                self._close()
            with suppress(OSError):
                self._path.unlink()
            self._close()

    def _close(self) -> None:
        if self._held:
            self._held.close()
        self._held = None


def _hide(path: Path) -> None:
    """A leading dot hides a file everywhere but on Windows."""
    if sys.platform == "win32":
        import ctypes  # here, to keep start-up quick

        ctypes.windll.kernel32.SetFileAttributesW(str(path), stat.FILE_ATTRIBUTE_HIDDEN)
