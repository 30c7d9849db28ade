"""Connections to a campaign, and what they need of SQLite."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from peewee import SqliteDatabase

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.store import copying

OLDEST_SQLITE = (3, 31, 0)  # the first with `trusted_schema`
# The rollback journal, not WAL, so that a campaign at rest is one file.
_PRAGMAS = {
    "foreign_keys": 1,
    "synchronous": "EXTRA",  # a commit is the journal's deletion, and FULL does not sync that
    "fullfsync": 1,  # macOS's plain fsync leaves the data in the drive's cache
    "cache_spill": 0,  # nothing reaches the file before the commit, by when it may be another's
    "trusted_schema": 0,
    "temp_store": "MEMORY",
    "secure_delete": "FAST",
}


@cache
def check_sqlite() -> None:
    oldest = ".".join(map(str, OLDEST_SQLITE))
    needs = f"Sideline needs SQLite {oldest} or later, with its JSON functions."
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(f"{needs} This Python has SQLite {sqlite3.sqlite_version}.")
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json_object()")
    except sqlite3.OperationalError as error:
        raise Refusal(f"{needs} This Python's SQLite was built without them.") from error


class Database(SqliteDatabase):
    """It beats at each statement, so that any long use of a campaign keeps the window alive."""

    def execute_sql(self, sql: str, params: Any = None) -> Any:
        pulse.beat()
        return super().execute_sql(sql, params)  # type: ignore[no-untyped-call]


def to_file(path: Path, *, writes: bool) -> SqliteDatabase:
    # Never “rwc”, which would make a missing file.
    return Database(copying.address(path, "rw" if writes else "ro"), uri=True, pragmas=_PRAGMAS, timeout=15)


def to_memory() -> SqliteDatabase:
    return Database(":memory:", pragmas=_PRAGMAS, check_same_thread=False)  # so that it can be checked aside


def snapshot(source: sqlite3.Connection) -> SqliteDatabase:
    """Returns a copy in memory. It is of one moment, and holds up no writer."""
    database = to_memory()
    try:
        copying.copy_pages(source, database.connection())
    except BaseException:
        database.close()
        raise
    return database
