"""Whole copies of a campaign, through SQLite's backup API. A copy takes its name only once it is complete."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.store.atomic import atomic_write, why_failed
from sideline.store.errors import Damaged, reason

_PAGES_IN_A_BEAT = 1000


def address(path: Path, mode: str) -> str:
    # SQLite takes no host, so a Windows share goes in the path.
    return re.sub("^file://(?!/)", "file:////", f"{path.resolve().as_uri()}?mode={mode}")


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(address(path, "ro"), uri=True, timeout=30)


def connect_without_journal(path: Path) -> sqlite3.Connection:
    """Connects to the file exactly as it lies, with no lock and no rollback."""
    return sqlite3.connect(f"{address(path, 'ro')}&immutable=1", uri=True)


def copy_pages(source: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    """The copy is of one moment: SQLite starts again if another program writes between two beats."""
    pages = _PAGES_IN_A_BEAT if pulse.is_heard() else -1
    source.backup(copy, pages=pages, progress=lambda *_: pulse.beat())


def check_pages(connection: sqlite3.Connection, name: str) -> None:
    try:
        (state,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if reason(error) not in (None, "the file is damaged"):
            raise
        state = ""
    if state != "ok":
        raise Damaged(f"{name} is damaged: some of its pages cannot be read.")
    if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
        raise Damaged(f"{name} is damaged: a row of its {orphan[0]} table belongs to a {orphan[2]} that is missing.")


def write_copy(
    source: sqlite3.Connection, path: Path, *, replaces: bool = False, checked_as: str = "", uid: str = ""
) -> None:
    """Copies a campaign to a path, giving it the `uid` if there is one.

    With `checked_as`, a damaged one is refused under that name.
    """
    if not replaces and os.path.lexists(path):
        raise Refusal(f"{path} already exists, and Sideline never overwrites a campaign.")
    try:
        with atomic_write(path) as scratch:
            with closing(sqlite3.connect(scratch)) as copy:
                copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                copy_pages(source, copy)
                if uid:
                    copy.execute("UPDATE identity SET uid = ?", (uid,))
                    copy.commit()
                if checked_as:
                    check_pages(copy, checked_as)
            # SQLite would roll a dead campaign's journal into the new one.
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"{path} cannot be made: {why_failed(error)}.") from error
    except sqlite3.Error as error:
        raise Refusal(f"{path} cannot be made: {reason(error) or error}.") from error
