"""Opening a campaign file. One that will not open is told apart from the others, and left as it is."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from peewee import SqliteDatabase

from sideline import pulse
from sideline.rules.campaign import Campaign
from sideline.rules.house_rules import OPTIONS, HouseRules
from sideline.rules.options import SHARED_TOPICS
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Sport
from sideline.rules.wording import count, listed
from sideline.store import connecting, copying, crashes, identity, tables
from sideline.store.backups import Backups
from sideline.store.errors import UNREADABLE, Damaged, reason
from sideline.store.file import Store
from sideline.store.lock import InUse, Lock
from sideline.store.watch import FileWatch

_SQLITE = b"SQLite format 3\0"
_HEADER = 100  # bytes
_READ_ONLY = "The file or its folder is read-only."


def in_memory(campaign: Campaign) -> Store:
    """Returns a new campaign in memory. It is filled before it is saved, so a half-made one never reaches the disk."""
    connecting.check_sqlite()
    database = connecting.to_memory()
    database.pragma("page_size", 2048)  # a box score fills just over half of the usual page, and wastes the rest
    with database.bind_ctx(tables.ALL):
        database.create_tables(tables.ALL)
    database.pragma("application_id", tables.APPLICATION_ID)
    database.pragma("user_version", tables.FORMAT_VERSION)
    database.execute(tables.IdentityRow.insert(uid=identity.new_uid(), revision=identity.FIRST_REVISION))
    store = Store(database, None)
    store.campaigns.add(campaign)
    return store


def open_file(path: Path, backups: Backups, *, why_read_only: str = "", checks: bool = True) -> Store:
    """Opens a campaign, for viewing if it cannot be written to. Without `checks`, its pages are not checked."""
    _check_header(path)
    path = path.resolve()
    lock = None
    notices = []
    with ExitStack() as if_refused, _refusing_damage(path):
        if not why_read_only:
            lock, why_read_only = _take_lock(path)
        if lock:
            if_refused.callback(lock.release)
        if lock and crashes.needs_rollback(path):
            try:
                notices.append(crashes.prepare_rollback(path, backups.path_after_a_crash()))
            except OSError as error:
                why_read_only = f"It needs repair after a crash, and no copy could be kept first: {error.strerror}."
                lock.release()
                lock = None
        status = path.stat()
        if not lock and crashes.needs_rollback(path):
            database = _snapshot(path)
        else:
            database = connecting.to_file(path, writes=bool(lock))
        if_refused.callback(database.close)
        is_old = _is_old(database)
        _check_contents(database, path.name, checks=checks)
        if is_old:
            if lock:
                notices.append(_upgrade_file(database, path, backups))
                status = path.stat()
            else:
                database = _upgraded_copy(database, path.name)
                if_refused.callback(database.close)
        store = _checked_store(database, path, lock, why_read_only)
        store.watch = FileWatch(path, status, None if database.database == ":memory:" else database.connection())
        store.was_upgraded = is_old
        store.opening_notice = " ".join(notices)
        if_refused.pop_all()
    return store


def open_snapshot(path: Path, *, checks: bool = True) -> Store:
    """Reads a campaign into memory as it is at one moment. The file is never changed, and no writer is held up."""
    _check_header(path)
    path = path.resolve()
    with ExitStack() as if_refused, _refusing_damage(path):
        database = _snapshot(path)
        if_refused.callback(database.close)
        is_old = _is_old(database)
        _check_contents(database, path.name, checks=checks)
        if is_old:
            database = _upgraded_copy(database, path.name)
            if_refused.callback(database.close)
        store = _checked_store(database, path, None, "It was opened only to be read.")
        store.was_upgraded = is_old
        if_refused.pop_all()
    return store


def needs_upgrade(path: Path) -> bool:
    """Says whether opening a campaign will upgrade it, which takes seconds if it is large."""
    try:
        return _check_header(path) < tables.FORMAT_VERSION
    except Refusal:
        return False  # opening it gives the reason


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    connecting.check_sqlite()
    try:
        yield
    except UNREADABLE as error:
        raise Damaged(f"{path.name} cannot be opened: {reason(error) or 'the file is damaged'}.") from error
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error


def _take_lock(path: Path) -> tuple[Lock | None, str]:
    """Returns the campaign's lock, or else the reason why it can only be viewed."""
    # By its mode too, because the system lets an administrator write to anything.
    if not os.access(path, os.W_OK) or not path.stat().st_mode & 0o222:
        return None, _READ_ONLY
    try:
        return Lock(path), ""
    except InUse as error:
        return None, str(error)
    except OSError:
        return None, _READ_ONLY


def _snapshot(path: Path) -> SqliteDatabase:
    with crashes.reading(path) as source:
        source.execute("PRAGMA user_version")  # the backup API would wait for a busy file for ever
        return connecting.snapshot(source)


def _is_old(database: SqliteDatabase) -> bool:
    return bool(database.pragma("user_version") < tables.FORMAT_VERSION)


def _check_contents(database: SqliteDatabase, name: str, *, checks: bool) -> None:
    """A campaign that needs an upgrade is checked first, even without `checks`."""
    if _is_old(database):
        copying.check_pages(database.connection(), name)
        _check_for_programs(database, name)
    elif checks:
        copying.check_pages(database.connection(), name)


def _checked_store(database: SqliteDatabase, path: Path, lock: Lock | None, why_read_only: str) -> Store:
    _check_tables(database, path.name)
    store = Store(database, path, lock, why_read_only)
    campaigns = store.campaigns.all()
    if not campaigns or campaigns[0].id != 1:
        raise Damaged(f"{path.name} is damaged: its calendar and settings are missing.")
    if not store.uid:
        raise Damaged(f"{path.name} is damaged: its identity is missing.")
    return store


def _check_header(path: Path) -> int:
    """Returns the format. SQLite is not asked: it may write to a file merely in opening it, and it may not be ours."""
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
    return version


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


def _upgraded_copy(old: SqliteDatabase, name: str) -> SqliteDatabase:
    """Returns an upgraded copy in memory, and closes the file, which is left as it is."""
    from sideline.store.migrations.upgrade import upgraded  # here, to keep start-up quick

    new = upgraded(old.connection(), name).database
    old.close()
    return new


def _upgrade_file(database: SqliteDatabase, path: Path, backups: Backups) -> str:
    """Backs the file up and upgrades it, and returns what the user is to be told."""
    from sideline.store.migrations.upgrade import upgraded  # here, to keep start-up quick

    with pulse.stoppable(f"Stopped. {path.name} is as it was."):
        new, steps_dropped = upgraded(database.connection(), path.name)
    database.close()
    try:
        _check_tables(new, path.name)
        sport = Store(new, None).campaign.sport
        uid = pulse.aside(backups.prepare_upgrade)
        copying.write_copy(new.connection(), path, replaces=True, uid=uid)
    finally:
        new.close()
    database.connect()
    notice = (
        f"{path.name} has been upgraded for this version of Sideline, and older versions cannot open it now. "
        "The backup “before an upgrade” has it as it was."
    )
    notice += "\n"  # the window cuts a long line short, so what is lost begins a new one
    if steps_dropped:
        notice += f"{count(steps_dropped, 'step')} of its undo history could not be upgraded, and stay in that backup. "
    return f"{notice}It plays as it did. To try what is new, see {listed(_new_rulings(sport))} in the House rules."


def _new_rulings(sport: Sport) -> list[str]:
    """Names this sport's house rules that a new campaign plays, and an upgraded one does not."""
    topics = (*SHARED_TOPICS, *sport.rule_topics)
    options = [option for option in OPTIONS.values() if option.topic in topics]
    return [f"“{option.name}”" for option in options if option.default != getattr(HouseRules, option.key)]
