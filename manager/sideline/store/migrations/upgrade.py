"""Runs the steps from a campaign's format to today's. The work is done on a copy, so it is all or nothing."""

import sqlite3
from collections.abc import Collection
from typing import NamedTuple

import msgspec
from peewee import SqliteDatabase

from sideline.rules.refusal import Refusal
from sideline.store import connecting, copying, tables
from sideline.store.journal import Image
from sideline.store.migrations import format_2
from sideline.store.migrations.step import Step

STEPS: dict[int, Step] = {1: format_2.STEP}  # the step under N turns format N into N + 1


class Upgraded(NamedTuple):
    database: SqliteDatabase  # in memory
    steps_dropped: int  # of the undo history


class _Contents(NamedTuple):
    rows: int
    columns: frozenset[str]


def upgraded(source: sqlite3.Connection, name: str) -> Upgraded:
    # Foreign keys are off, or rebuilding a table would delete its rows' children.
    database: SqliteDatabase = connecting.Database(":memory:", pragmas={"foreign_keys": 0, "trusted_schema": 0})
    steps_dropped = 0
    try:
        copying.copy_pages(source, database.connection())
        last_ids = list(database.execute_sql("SELECT seq, name FROM sqlite_sequence"))
        for version in range(database.pragma("user_version"), tables.FORMAT_VERSION):
            step = STEPS[version]
            before = _contents(database)
            step.apply(database)
            _check_nothing_is_lost(before, _contents(database), step.reshaped)
            steps_dropped += _upgrade_undo_history(database, step)
        if database.execute_sql("PRAGMA foreign_key_check").fetchone():
            raise Refusal("some of its rows would have lost their owner")
        # A rebuilt table forgets the ids of deleted rows, which the log and the undo history still hold.
        for last_id, table in last_ids:
            database.execute_sql("DELETE FROM sqlite_sequence WHERE name = ? AND seq < ?", (table, last_id))
            database.execute_sql(
                "INSERT INTO sqlite_sequence SELECT ?, ? WHERE ? NOT IN (SELECT name FROM sqlite_sequence)",
                (table, last_id, table),
            )
        database.pragma("user_version", tables.FORMAT_VERSION)
    except Exception as error:
        database.close()
        raise Refusal(f"{name} could not be upgraded, and is as it was: {error}.") from error
    return Upgraded(database, steps_dropped)


def _contents(database: SqliteDatabase) -> dict[str, _Contents]:
    contents = {}
    for table in database.get_tables():
        if table.isidentifier() and table != "sqlite_sequence":
            (rows,) = database.execute_sql(f'SELECT count(*) FROM "{table}"').fetchone()
            contents[table] = _Contents(rows, frozenset(column.name for column in database.get_columns(table)))
    return contents


def _check_nothing_is_lost(
    before: dict[str, _Contents], after: dict[str, _Contents], reshaped: Collection[str]
) -> None:
    for table, old in before.items():
        if table not in after:
            raise Refusal(f"its {table} table would have been lost")
        if after[table].rows < old.rows:
            raise Refusal(f"rows of its {table} table would have been lost")
        if table not in reshaped and not old.columns <= after[table].columns:
            raise Refusal(f"a column of its {table} table would have been lost")


def _upgrade_undo_history(database: SqliteDatabase, step: Step) -> int:
    """Gives the history's rows their new columns, drops the steps that cannot be kept, and returns how many."""
    unusable = set()
    for (step_id,) in database.execute_sql("SELECT id FROM step").fetchall():
        batch, text = database.execute_sql("SELECT batch, images FROM step WHERE id = ?", (step_id,)).fetchone()
        try:
            images = msgspec.json.decode(text, type=list[Image])
        except (msgspec.DecodeError, TypeError):
            unusable.add(batch)  # damaged history must not keep the campaign shut
            continue
        touched = {image.table for image in images}
        if touched & step.reshaped:
            unusable.add(batch)
        elif touched & step.added_columns.keys():
            for image in images:
                for row in (image.before, image.after):
                    if row is not None and row.keys() != {"id"}:
                        row.update(step.added_columns.get(image.table, {}))
            text = msgspec.json.encode(images).decode()
            database.execute_sql("UPDATE step SET images = ?, size = ? WHERE id = ?", (text, len(text), step_id))
    steps_before = _count_steps(database)
    # Steps are taken in order, so those beyond an unusable one could never be reached.
    for batch in unusable:
        database.execute_sql(
            "DELETE FROM step WHERE undone = (SELECT undone FROM step WHERE batch = :batch) "
            "AND CASE WHEN undone THEN batch >= :batch ELSE batch <= :batch END",
            {"batch": batch},
        )
    return steps_before - _count_steps(database)


def _count_steps(database: SqliteDatabase) -> int:
    return int(database.execute_sql("SELECT count(DISTINCT batch) FROM step").fetchone()[0])
