"""Bringing a campaign of an older format up to today's. The work is done on a copy, so it is all or nothing."""

import sqlite3
from collections.abc import Callable

from peewee import SqliteDatabase
from playhouse.migrate import SqliteMigrator

from sideline.rules.refusal import Refusal
from sideline.store import tables

# The step under N turns format N into N + 1. A step names its own tables and columns: today's models will move on.
STEPS: dict[int, Callable[[SqliteMigrator], object]] = {}
# Row images and a half-finished command belong to the old format. The backup keeps them.
_DROPPED = ("step", "roll")


def upgraded(source: sqlite3.Connection, name: str) -> SqliteDatabase:
    """Returns an upgraded copy in memory. Foreign keys are off, or rebuilding a table would delete child rows."""
    database = SqliteDatabase(":memory:", pragmas={"foreign_keys": 0, "trusted_schema": 0})
    try:
        source.backup(database.connection())
        for table in _DROPPED:
            database.execute_sql(f"DELETE FROM {table}")
        before = _row_counts(database)
        last_ids = list(database.execute_sql("SELECT seq, name FROM sqlite_sequence"))
        for version in range(database.pragma("user_version"), tables.FORMAT_VERSION):
            STEPS[version](SqliteMigrator(database))
        if lost := [table for table, rows in _row_counts(database).items() if rows < before.get(table, 0)]:
            raise Refusal(f"rows of its {lost[0]} table would have been lost")
        if database.execute_sql("PRAGMA foreign_key_check").fetchone():
            raise Refusal("some of its rows would have lost their owner")
        # A rebuilt table forgets the ids of deleted rows, which the log still holds.
        database.connection().executemany("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last_ids)
        database.pragma("user_version", tables.FORMAT_VERSION)
    except Exception as error:
        database.close()
        raise Refusal(f"{name} could not be upgraded, and is as it was: {error}.") from error
    return database


def _row_counts(database: SqliteDatabase) -> dict[str, int]:
    known = {*database.get_tables()} - {"sqlite_sequence"}
    return {
        table: database.execute_sql(f'SELECT count(*) FROM "{table}"').fetchone()[0]
        for table in known
        if table.isidentifier()
    }
