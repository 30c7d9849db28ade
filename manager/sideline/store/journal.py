"""Undo and redo, from images of each changed row before and after.

Triggers take the images, so they see cascades. The triggers are TEMP and the images are data: people share these
files, so a file never holds SQL that would be run later.
"""

from typing import Any, NamedTuple

import msgspec
from peewee import SqliteDatabase, fn

from sideline.rules.refusal import Refusal
from sideline.store.shelves import damaged
from sideline.store.tables import JOURNALLED, StepRow, column_names, table_name

MOST_STEPS = 1000
MOST_BYTES = 32_000_000
_MODELS = {table_name(model): model for model in JOURNALLED}
Cells = dict[str, int | str | None]


class Image(NamedTuple):
    table: str
    before: Cells | None
    after: Cells | None


class Journal:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
        database.execute_sql("CREATE TEMP TABLE image (name TEXT, before TEXT, after TEXT)")
        for name, model in _MODELS.items():
            old, new = (
                f"""json_object({", ".join(f"'{column}', {row}.{column}" for column in column_names(model))})"""
                for row in ("OLD", "NEW")
            )
            for event, before, after in (("INSERT", "'null'", new), ("UPDATE", old, new), ("DELETE", old, "'null'")):
                database.execute_sql(
                    f"CREATE TEMP TRIGGER {name}_{event} AFTER {event} ON main.{name} WHEN {before} != {after} "
                    f"BEGIN INSERT INTO image VALUES ('{name}', {before}, {after}); END"
                )

    def record(self, name: str, *, join_last: bool = False) -> frozenset[str]:
        """Keep the open transaction's changes as a step, and return the tables that it changed."""
        rows = self._take_images()
        if not rows:
            return frozenset()
        images = "[" + ",".join(f'["{table}",{before},{after}]' for table, before, after in rows) + "]"
        self._run(StepRow.delete().where(StepRow.undone == 1))
        batch = (self._batch(undone=False) or 0) + (0 if join_last else 1)
        self._run(StepRow.insert(batch=batch, name=name, undone=0, size=len(images), images=images))
        if not join_last:
            self._forget_oldest()
        return frozenset(row[0] for row in rows)

    def clear(self) -> None:
        self._run(StepRow.delete())

    def next_name(self, *, redo: bool) -> str | None:
        """The name of the step that undo or redo would take."""
        query = StepRow.select(StepRow.name).where(StepRow.batch == self._batch(undone=redo))
        rows = self._run(query.order_by(StepRow.id.desc()).limit(1))
        return str(rows[0][0]) if rows else None

    def replay(self, *, redo: bool) -> frozenset[str]:
        """Undo or redo one step, and return the tables that changed. Foreign keys must be off."""
        batch = self._batch(undone=redo)
        steps = self._run(StepRow.select(StepRow.images).where(StepRow.batch == batch).order_by(StepRow.id))
        try:
            images = [image for (text,) in steps for image in msgspec.json.decode(text, type=list[Image])]
            for table, before, after in images if redo else reversed(images):
                self._write(table, *((before, after) if redo else (after, before)))
        except (msgspec.DecodeError, KeyError, TypeError) as error:
            raise damaged("its undo history", error) from error
        changed = frozenset(image.table for image in images)
        if self._database.execute_sql("PRAGMA foreign_key_check").fetchall():
            raise Refusal("That step no longer fits the campaign, so nothing was changed.")
        self._run(StepRow.update(undone=int(not redo)).where(StepRow.batch == batch))
        self._take_images()
        return changed

    def _write(self, table: str, old: Cells | None, new: Cells | None) -> None:
        model = _MODELS[table]
        if new is not None:
            self._run(
                model.insert({model._meta.columns[name]: cell for name, cell in new.items()}).on_conflict_replace()
            )
        elif old is not None:
            self._run(model.delete().where(model.id == old["id"]))

    def _take_images(self) -> list[Any]:
        rows = list(self._database.execute_sql("SELECT name, before, after FROM temp.image ORDER BY rowid"))
        self._database.execute_sql("DELETE FROM temp.image")
        return rows

    def _batch(self, *, undone: bool) -> int | None:
        order = StepRow.batch if undone else StepRow.batch.desc()
        rows = self._run(StepRow.select(StepRow.batch).where(StepRow.undone == int(undone)).order_by(order).limit(1))
        return int(rows[0][0]) if rows else None

    def _forget_oldest(self) -> None:
        query = StepRow.select(StepRow.batch, fn.SUM(StepRow.size)).group_by(StepRow.batch)
        total = 0
        for newer, (batch, size) in enumerate(self._run(query.order_by(StepRow.batch.desc()))):
            total += size
            # The newest step stays whatever its size.
            if newer and (newer >= MOST_STEPS or total > MOST_BYTES):
                self._run(StepRow.delete().where(StepRow.batch <= batch))
                return

    def _run(self, query: Any) -> list[Any]:
        return list(self._database.execute(query).fetchall())
