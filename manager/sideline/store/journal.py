"""Undo and redo, from images of each changed row before and after.

Triggers take the images, so they see cascades. The triggers are TEMP and the images are data: people share these
files, so a file never holds SQL that would be run later.

Of a row's two states, an image keeps whole only the one that is not in the campaign, and of the other just its id. So a
season of new rows is not stored twice. Undo and redo read the row that they replace, and keep that instead.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from peewee import SqliteDatabase

from sideline.rules.refusal import Refusal, require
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
_DOES_NOT_FIT = "That step no longer fits the campaign, so nothing was changed."
Cells = dict[str, int | str | None]


class Image(NamedTuple):
    """One change to one row. A state is None where the row did not exist."""

    table: str
    before: Cells | None
    after: Cells | None


class Outcome(NamedTuple):
    """What came of dice that Sideline rolled, as the log tells it if they are thrown away."""

    text: str
    dice: str


class Journal:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
        self._changed = set[str]()
        self._has_triggers = False

    def start(self) -> None:
        """Makes the triggers, which only a writer needs. It must come before a transaction, or a rollback undoes it."""
        if self._has_triggers:
            return
        self._run("CREATE TEMP TABLE IF NOT EXISTS image (name TEXT, before TEXT, after TEXT)")
        for name, model in _MODELS.items():
            old = _as_json_object("OLD", column_names(model))
            new = _as_json_object("NEW", column_names(model))
            new_id = _as_json_object("NEW", ["id"])
            for event, condition, before, after in (
                ("INSERT", "1", "'null'", new_id),
                ("UPDATE", f"{old} != {new}", old, new_id),
                ("DELETE", "1", old, "'null'"),
            ):
                self._run(
                    f"CREATE TEMP TRIGGER IF NOT EXISTS {name}_{event} AFTER {event} ON main.{name} WHEN {condition} "
                    f"BEGIN INSERT INTO image VALUES ('{name}', {before}, {after}); END"
                )
        self._has_triggers = True

    def record(self, name: str, *, join_last: bool = False, outcome: Outcome | None = None) -> frozenset[str]:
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
            "INSERT INTO step (batch, name, undone, size, images, outcome) VALUES (?, ?, 0, ?, ?, ?)",
            batch,
            name,
            len(images),
            images,
            msgspec.json.encode(outcome).decode(),
        )
        if not join_last:
            self._forget_oldest(batch)
        return frozenset(row[0] for row in rows)

    def undone_outcomes(self) -> list[Outcome]:
        """Returns the outcomes of the steps that wait for redo, the oldest first. A new step loses them."""
        rows = self._run("SELECT outcome FROM step WHERE undone = 1 AND outcome != 'null' ORDER BY id")
        try:
            return [msgspec.json.decode(text, type=Outcome) for (text,) in rows]
        except (msgspec.DecodeError, TypeError):
            return []  # damaged history must not stop every new action

    def set_next_outcome(self, outcome: Outcome | None) -> None:
        """Changes the outcome of the step that redo would take."""
        text = msgspec.json.encode(outcome).decode()
        self._run("UPDATE step SET outcome = ? WHERE batch = ?", text, self._batch(undone=True))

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

    def next_size(self, *, redo: bool) -> int:
        """Returns how many bytes of history the step has that undo or redo would take."""
        return int(self._run("SELECT total(size) FROM step WHERE batch = ?", self._batch(undone=redo))[0][0])

    def replay(self, *, redo: bool) -> frozenset[str]:
        """Undoes or redoes one step, and returns the tables that changed. Foreign keys must be off."""
        order = "ASC" if redo else "DESC"
        step_ids = self._run(f"SELECT id FROM step WHERE batch = ? ORDER BY id {order}", self._batch(undone=redo))
        touched: dict[str, set[object]] = defaultdict(set)
        for (step_id,) in step_ids:
            for table, before, after in self._replay_step(step_id, redo=redo):
                touched[table].add((before or after or {}).get("id"))
        self._check_links(touched)
        self._take_images()
        return frozenset(touched)

    def _replay_step(self, step_id: int, *, redo: bool) -> list[Image]:
        ((text,),) = self._run("SELECT images FROM step WHERE id = ?", step_id)
        images = []
        if redo:
            for table, before, after in _decode(text, undone=True):
                images.append(Image(table, self._swap(table, before, after), _id_only(after)))
        else:
            for table, before, after in reversed(_decode(text, undone=False)):
                images.append(Image(table, _id_only(before), self._swap(table, after, before)))
            images.reverse()
        text = msgspec.json.encode(images).decode()
        self._run("UPDATE step SET undone = ?, size = ?, images = ? WHERE id = ?", not redo, len(text), text, step_id)
        return images

    def faults(self) -> Iterator[str]:
        for text, undone in self._database.execute_sql("SELECT images, undone FROM step"):
            try:
                _decode(text, undone=bool(undone))
            except Refusal as refusal:
                yield str(refusal)

    def _swap(self, table: str, present: Cells | None, wanted: Cells | None) -> Cells | None:
        """Puts a row into its wanted state, and returns the whole of the state that this replaces."""
        # Only names from the models reach the SQL, since `_decode` lets no others through.
        replaced = None
        if present is not None:
            rows = self._run(f"SELECT {', '.join(_COLUMNS[table])} FROM {table} WHERE id = ?", present["id"])
            require(rows, _DOES_NOT_FIT)
            replaced = dict(zip(_COLUMNS[table], rows[0], strict=True))
        if wanted is not None:
            marks = ", ".join("?" * len(wanted))
            self._run(f"REPLACE INTO {table} ({', '.join(wanted)}) VALUES ({marks})", *wanted.values())
        elif present is not None:
            self._run(f"DELETE FROM {table} WHERE id = ?", present["id"])
        return replaced

    def _check_links(self, touched: dict[str, set[object]]) -> None:
        """Checks the foreign keys of the rows that a step touched. SQLite's own check would read whole tables."""
        for child, column, parent in _LINKS:
            for table, key in ((child, "id"), (parent, column)):
                if table in touched and self._run(
                    f"SELECT 1 FROM {child} AS child WHERE {key} IN (SELECT value FROM json_each(?)) "
                    f"AND {column} NOTNULL AND NOT EXISTS (SELECT 1 FROM {parent} WHERE id = child.{column}) LIMIT 1",
                    msgspec.json.encode(touched[table]).decode(),
                ):
                    raise Refusal(_DOES_NOT_FIT)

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


def _id_only(row: Cells | None) -> Cells | None:
    return None if row is None else {"id": row["id"]}


def _decode(text: str, *, undone: bool) -> list[Image]:
    try:
        images = msgspec.json.decode(text, type=list[Image])
        for table, before, after in images:
            columns = _COLUMNS[table]
            present, wanted = (before, after) if undone else (after, before)
            if (present is not None and "id" not in present) or (wanted is not None and wanted.keys() != columns):
                raise KeyError(table)
    except (msgspec.DecodeError, KeyError, TypeError) as error:
        raise damaged("its undo history", error) from error
    return images
