"""Noticing that an open campaign's file has been moved, deleted or replaced, as a sync tool may do."""

import os
import sqlite3
from pathlib import Path
from typing import Literal

from sideline.store import identity
from sideline.store.errors import UNREADABLE
from sideline.store.identity import Identity, file_key

# After any but “overwritten”, the campaign that is open can still be read, and copied.
Change = Literal["gone", "replaced", "overwritten", "outdated"]
_WORDS: dict[Change, str] = {
    "gone": "has been moved or deleted",
    "replaced": "has been replaced by another file",
    "overwritten": "has been overwritten by another program",
    "outdated": "has changed since it was opened",
}


class FileWatch:
    def __init__(self, path: Path, status: os.stat_result, connection: sqlite3.Connection | None) -> None:
        """`status` is from before the file was opened. There is no `connection` if what is open is a snapshot."""
        self._path = path
        self._connection = connection
        self._key = file_key(status)
        self._seen = status
        self.identity = identity.read(connection) if connection else None
        self.change: Change | None = None
        self._found_a_crash = False  # a viewer cannot roll back, so it must open the file afresh

    def describe(self) -> str:
        if self._found_a_crash:
            return f"{self._path.name} was being saved by a program that crashed."
        return f"{self._path.name} {_WORDS[self.change]}." if self.change else ""

    def look(self, *, trusts_times: bool) -> None:
        """Brings `change` up to date. With `trusts_times`, a file with the same size and times is not read."""
        if self.change in ("overwritten", "outdated"):
            return
        status = self._status_if_in_place()
        if not status:
            return
        is_untouched = _contents_mark(status) == _contents_mark(self._seen)
        if not self._connection:
            self.change = None if is_untouched else "outdated"
            return
        if trusts_times and is_untouched and status.st_ctime_ns == self._seen.st_ctime_ns:
            return
        if not self._follow(self._connection):
            self.change = "overwritten"
            self._connection.execute("PRAGMA writable_schema = RESET")  # forgets where the old file's tables were
        self._seen = status

    def mark(self) -> tuple[int, int] | None:
        """Returns a value that is different once the file has been written to, moved or replaced."""
        status = self._status_if_in_place()
        return _contents_mark(status) if status else None

    def write_revision(self) -> Identity | None:
        """Gives the open transaction a revision of its own, and returns the identity that its commit will leave."""
        if not self._connection or not self.identity:
            return None
        revised = (identity.read(self._connection) or self.identity).next(self._key)
        self._connection.execute("UPDATE identity SET revision = ?", (revised.revision,))
        return revised

    def _status_if_in_place(self) -> os.stat_result | None:
        try:
            status = self._path.stat()
        except OSError:
            self.change = "gone"
            return None
        if file_key(status) != self._key:
            self.change = "replaced"
            return None
        self.change = None
        return status

    def _follow(self, connection: sqlite3.Connection) -> bool:
        """Catches up with what a Sideline has saved in this very file. Returns False if it holds anything else."""
        # SQLite keeps its cached pages while the file's change counter is the same, and another file's can be.
        connection.execute("PRAGMA shrink_memory")
        try:
            now = identity.read(connection)
        except UNREADABLE as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_BUSY", "SQLITE_IOERR")):
                raise
            self._found_a_crash = name == "SQLITE_READONLY_ROLLBACK"
            return False
        before = self.identity
        if now == before:
            return True
        if not now or not before or now.uid != before.uid:
            return False
        if now.saved_in != self._key or now.number <= before.number:
            return False
        self.identity = now
        return True


def _contents_mark(status: os.stat_result) -> tuple[int, int]:
    return status.st_size, status.st_mtime_ns
