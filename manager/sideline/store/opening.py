"""Opening a campaign file. One that will not open is told apart from the others, and left as it is."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from peewee import SqliteDatabase

from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.store import copying, tables
from sideline.store.errors import SQLITE_ERRORS, Damaged, reason
from sideline.store.file import Store
from sideline.store.lock import InUse, Lock

# The rollback journal, not WAL, so that a campaign at rest is one file.
_PRAGMAS = {
    "foreign_keys": 1,
    "synchronous": "FULL",
    "trusted_schema": 0,
    "temp_store": "MEMORY",
    "secure_delete": "FAST",
}
_SQLITE = b"SQLite format 3\0"
_HEADER = 100  # bytes
_READ_ONLY = "The file or its folder is read-only."


def in_memory(campaign: Campaign) -> Store:
    """Returns a new campaign in memory. It is filled before it is saved, so a half-made one never reaches the disk."""
    database = SqliteDatabase(":memory:", pragmas=_PRAGMAS)
    with database.bind_ctx(tables.ALL):
        database.create_tables(tables.ALL)
    database.pragma("application_id", tables.APPLICATION_ID)
    database.pragma("user_version", tables.FORMAT_VERSION)
    database.execute(tables.IdentityRow.insert(uid=os.urandom(16).hex()))
    store = Store(database, None)
    store.campaigns.add(campaign)
    return store


def open_file(
    path: Path, before_upgrade: Callable[[], object], *, why_read_only: str = "", checks: bool = True
) -> Store:
    """Opens a campaign, for viewing if it cannot be written to. Without `checks`, its pages are not checked."""
    _check_header(path)
    path = path.resolve()
    lock = None
    with ExitStack() as if_refused:
        # By its mode too, because the system lets an administrator write to anything.
        can_write = os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)
        if not can_write and not why_read_only:
            why_read_only = _READ_ONLY
        if not why_read_only:
            try:
                lock = Lock(path)
                if_refused.callback(lock.release)
            except InUse as error:
                why_read_only = str(error)
            except OSError:
                why_read_only = _READ_ONLY
        try:
            # Never “rwc”, which would make a missing file. A viewer writes only to roll back what a crash left.
            database = SqliteDatabase(
                copying.address(path, "rw" if can_write else "ro"), uri=True, pragmas=_PRAGMAS, timeout=15
            )
            if_refused.callback(database.close)
            is_old = database.pragma("user_version") < tables.FORMAT_VERSION
            if checks or is_old:
                copying.check_pages(database.connection(), path.name)
            notice = ""
            if is_old:
                _check_for_programs(database, path.name)
                database, notice = _upgrade(database, path, before_upgrade if lock else None)
                if_refused.callback(database.close)
            _check_tables(database, path.name)
            store = Store(database, path, lock, why_read_only)
            store.upgrade_notice = notice
            campaigns = store.campaigns.all()
            if not campaigns or campaigns[0].id != 1:
                raise Damaged(f"{path.name} is damaged: its calendar and settings are missing.")
        except SQLITE_ERRORS as error:
            raise Damaged(f"{path.name} cannot be opened: {reason(error) or 'the file is damaged'}.") from error
        if_refused.pop_all()
    return store


def _check_header(path: Path) -> None:
    """Reads the header by hand, because SQLite may write to a file merely in opening it, and it may not be ours."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where a name is too long)
        raise Damaged(f"There is no campaign file at {path}.")
    try:
        with path.open("rb") as file:
            head = file.read(_HEADER)
        size = path.stat().st_size
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error

    def number(start: int, length: int = 4) -> int:
        return int.from_bytes(head[start : start + length], signed=length == 4)

    # The offsets are those of SQLite's file format.
    is_ours = number(68) == tables.APPLICATION_ID
    version = number(60)
    whole_size = number(16, 2) * number(28)
    is_mid_write = os.path.lexists(f"{path}-journal")
    if not size:
        raise Damaged(f"{path.name} is empty, so it is not a Sideline campaign.")
    if size < _HEADER and _SQLITE.startswith(head[:16]):
        raise Damaged(f"{path.name} is damaged: it is cut short, at {size} bytes.")
    if not is_ours:
        raise Damaged(f"{path.name} is not a Sideline campaign.")
    if not head.startswith(_SQLITE) or version < 1:
        raise Damaged(f"{path.name} is damaged: its first bytes are wrong.")
    if version > tables.FORMAT_VERSION:
        raise Damaged(f"{path.name} was saved by a newer Sideline. Update Sideline to open it.")
    if size < whole_size and not is_mid_write and path.stat().st_size == size:
        raise Damaged(f"{path.name} is damaged: it is cut short, at {size:,} of {whole_size:,} bytes.")


def _check_for_programs(database: SqliteDatabase, name: str) -> None:
    found = list(database.execute_sql("SELECT type, name FROM sqlite_master"))
    # People share these files, and a trigger or a view is a program.
    if any(kind not in ("table", "index") for kind, _ in found):
        raise Damaged(f"{name} is damaged: another program has added triggers or views to it.")


def _check_tables(database: SqliteDatabase, name: str) -> None:
    _check_for_programs(database, name)
    for model in tables.ALL:
        table = tables.table_name(model)
        columns = {row[1] for row in database.execute_sql(f'PRAGMA table_info("{table}")')}
        if not columns >= set(tables.column_names(model)):
            raise Damaged(f"{name} is damaged: its {table} table is missing or incomplete.")


def _upgrade(old: SqliteDatabase, path: Path, back_up: Callable[[], object] | None) -> tuple[SqliteDatabase, str]:
    """Backs the file up and upgrades it, and returns it with what the user is to be told.

    With no `back_up`, it returns an upgraded copy in memory, and leaves the file as it is.
    """
    from sideline.store.migrations.upgrade import upgraded  # here, to keep start-up quick

    new, steps_dropped = upgraded(old.connection(), path.name)
    old.close()
    if not back_up:
        return new, ""
    try:
        _check_tables(new, path.name)
        back_up()
        copying.write_copy(new.connection(), path, replaces=True)
    finally:
        new.close()
    old.connect()
    notice = (
        f"{path.name} has been upgraded for this version of Sideline, and older versions cannot open it now. "
        "The backup “before an upgrade” has it as it was."
    )
    if steps_dropped:
        notice += f" {count(steps_dropped, 'step')} of its undo history could not be upgraded, and stay in that backup."
    return old, notice
