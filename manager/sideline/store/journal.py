"""Undo and redo, from images of each changed row before and after.

Triggers take the images, so they see cascades. The triggers are TEMP and the images are data: people share these
files, so a file never holds SQL that would be run later.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from peewee import SqliteDatabase

from sideline.rules.refusal import Refusal
from sideline.store.errors import damaged
from sideline.store.tables import JOURNALLED, column_names, table_name

MOST_STEPS = 1000
MOST_BYTES = 32_000_000
_MODELS = {table_name(model): model for model in JOURNALLED}
_COLUMNS = {name: set(column_names(model)) for name, model in _MODELS.items()}
_LINKS = [
    (name, field.column_name, table_name(parent))
    for name, model in _MODELS.items()
    for field, parent in model._meta.refs.items()
]
Cells = dict[str, int | str | None]


class Image(NamedTuple):
    table: str
    before: Cells | None
    after: Cells | None


class Journal:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
        self._changed = set[str]()
        database.execute_sql("CREATE TEMP TABLE image (name TEXT, before TEXT, after TEXT)")
        for name, model in _MODELS.items():
            old = _as_json_object("OLD", column_names(model))
            new = _as_json_object("NEW", column_names(model))
            for event, before, after in (("INSERT", "'null'", new), ("UPDATE", old, new), ("DELETE", old, "'null'")):
                database.execute_sql(
                    f"CREATE TEMP TRIGGER {name}_{event} AFTER {event} ON main.{name} WHEN {before} != {after} "
                    f"BEGIN INSERT INTO image VALUES ('{name}', {before}, {after}); END"
                )

    def record(self, name: str, *, join_last: bool = False) -> frozenset[str]:
        """Keeps the open transaction's changes as a step, and returns the tables that it changed."""
        rows = self._take_images()
        if not rows:
            return frozenset()
        images = "[" + ",".join(f'["{table}",{before},{after}]' for table, before, after in rows) + "]"
        self._run("DELETE FROM step WHERE undone = 1")
        batch = self._batch(undone=False) or 0
        if not join_last:
            batch += 1
        self._run(
            "INSERT INTO step (batch, name, undone, size, images) VALUES (?, ?, 0, ?, ?)",
            batch,
            name,
            len(images),
            images,
        )
        if not join_last:
            self._forget_oldest(batch)
        return frozenset(row[0] for row in rows)

    def leave_out(self) -> None:
        """Keeps the open transaction's changes so far out of every step, so that undo and redo pass them by."""
        self._take_images()

    def take_changed(self) -> frozenset[str]:
        """Returns the tables that have changed since this was last called."""
        changed = frozenset(self._changed)
        self._changed.clear()
        return changed

    def clear(self) -> None:
        self._run("DELETE FROM step")

    def next_name(self, *, redo: bool) -> str | None:
        """Returns the name of the step that undo or redo would take."""
        rows = self._run("SELECT name FROM step WHERE batch = ? ORDER BY id DESC LIMIT 1", self._batch(undone=redo))
        return str(rows[0][0])[:40] if rows else None

    def replay(self, *, redo: bool) -> frozenset[str]:
        """Undoes or redoes one step, and returns the tables that changed. Foreign keys must be off."""
        batch = self._batch(undone=redo)
        steps = self._run("SELECT images FROM step WHERE batch = ? ORDER BY id", batch)
        images = [image for (text,) in steps for image in _decode(text)]
        if redo:
            for image in images:
                self._write(image.table, image.before, image.after)
        else:
            for image in reversed(images):
                self._write(image.table, image.after, image.before)
        self._check_links(images)
        self._run("UPDATE step SET undone = ? WHERE batch = ?", int(not redo), batch)
        self._take_images()
        return frozenset(image.table for image in images)

    def faults(self) -> Iterator[str]:
        for (text,) in self._database.execute_sql("SELECT images FROM step"):
            try:
                _decode(text)
            except Refusal as refusal:
                yield str(refusal)

    def _write(self, table: str, old: Cells | None, new: Cells | None) -> None:
        # Only names from the models reach the SQL, since `_decode` lets no others through.
        if new is not None:
            self._run(f"REPLACE INTO {table} ({', '.join(new)}) VALUES ({', '.join('?' * len(new))})", *new.values())
        elif old is not None:
            self._run(f"DELETE FROM {table} WHERE id = ?", old["id"])

    def _check_links(self, images: list[Image]) -> None:
        """Checks the foreign keys of the rows that a step touched. SQLite's own check would read whole tables."""
        touched = defaultdict(set)
        for table, before, after in images:
            touched[table].add((before or after or {}).get("id"))
        for child, column, parent in _LINKS:
            for table, key in ((child, "id"), (parent, column)):
                if table in touched and self._run(
                    f"SELECT 1 FROM {child} AS child WHERE {key} IN (SELECT value FROM json_each(?)) "
                    f"AND {column} NOTNULL AND NOT EXISTS (SELECT 1 FROM {parent} WHERE id = child.{column}) LIMIT 1",
                    msgspec.json.encode(touched[table]).decode(),
                ):
                    raise Refusal("That step no longer fits the campaign, so nothing was changed.")

    def _take_images(self) -> list[Any]:
        rows = self._run("SELECT name, before, after FROM temp.image ORDER BY rowid")
        self._run("DELETE FROM temp.image")
        self._changed.update(row[0] for row in rows)
        return rows

    def _batch(self, *, undone: bool) -> int | None:
        ((batch,),) = self._run(f"SELECT {'min' if undone else 'max'}(batch) FROM step WHERE undone = ?", int(undone))
        return batch if isinstance(batch, int) else None

    def _forget_oldest(self, newest: int) -> None:
        """Drops the oldest steps until the history is within its limits. The newest stays whatever its size."""
        self._run("DELETE FROM step WHERE batch <= ?", newest - MOST_STEPS)
        while self._run("SELECT total(size) FROM step")[0][0] > MOST_BYTES:
            ((oldest,),) = self._run("SELECT min(batch) FROM step")
            if oldest >= newest:
                break
            self._run("DELETE FROM step WHERE batch = ?", oldest)

    def _run(self, sql: str, *parameters: object) -> list[Any]:
        # Plain SQL: every action comes here, and peewee takes longer to write it than SQLite to run it.
        return list(self._database.execute_sql(sql, parameters).fetchall())


def _as_json_object(row: str, columns: list[str]) -> str:
    """Returns the SQL for a trigger's OLD or NEW row as a JSON object."""
    pairs = ", ".join(f"'{column}', {row}.{column}" for column in columns)
    return f"json_object({pairs})"


def _decode(text: str) -> list[Image]:
    try:
        images = msgspec.json.decode(text, type=list[Image])
        for table, *rows in images:
            if any(row is not None and row.keys() != _COLUMNS[table] for row in rows):
                raise KeyError(table)
    except (msgspec.DecodeError, KeyError, TypeError) as error:
        raise damaged("its undo history", error) from error
    return images
