"""The `-journal` that a crash can leave beside a campaign.

It holds pages as they were before the unfinished action. SQLite writes them back into whatever file has the campaign's
name, so a good copy that has been put there since would be damaged.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sideline.store import copying, identity
from sideline.store.atomic import atomic_write
from sideline.store.errors import UNREADABLE, Damaged

# The offsets are those of SQLite's file format.
_FIRST_PAGE = b"\0\0\0\1SQLite format 3\0"  # a journal's record is the page's number, and then the page
_CHANGE_COUNTER = slice(24, 28)
_FORMAT = slice(60, 64)
_HEADER = 100  # bytes


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def needs_rollback(path: Path) -> bool:
    """Says whether there is a journal that SQLite would roll back. That of a writer at work is not one."""
    if not os.path.lexists(journal_of(path)):
        return False
    try:
        with closing(copying.connect(path)) as connection:
            connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorname == "SQLITE_READONLY_ROLLBACK"
    return False


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Yields a connection to a campaign as its last finished action left it. Neither it nor its journal is changed."""
    if not needs_rollback(path):
        with closing(copying.connect(path)) as connection:
            yield connection
    elif _is_another_files_journal(path):
        with closing(copying.connect_without_journal(path)) as connection:
            yield connection
    else:
        import shutil  # here, to keep start-up quick
        import tempfile  # here, to keep start-up quick

        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "campaign")
            shutil.copyfile(journal_of(path), journal_of(copy))
            shutil.copyfile(path, copy)
            with closing(sqlite3.connect(copy)) as connection:
                yield connection


def prepare_rollback(path: Path, kept: Path) -> str:
    """Copies a campaign to `kept`, removes a journal that is not its own, and returns what to tell the user."""
    import shutil  # here, to keep start-up quick

    kept.parent.mkdir(parents=True, exist_ok=True)
    # The journal's copy has a name that SQLite ignores, so that the kept file opens as it was found.
    for source, target in ((path, kept), (journal_of(path), kept.with_suffix(".journal"))):
        with atomic_write(target) as scratch:
            shutil.copyfile(source, scratch)
    if _is_another_files_journal(path):
        journal_of(path).unlink()
        return f"A crash had left another file's journal beside {path.name}. It was not used, and is in {kept.parent}."
    return (
        f"A crash had cut an action short, and it has been taken back. {path.name} as it was found is kept as {kept}."
    )


def _is_another_files_journal(path: Path) -> bool:
    """Says whether the file is intact by itself, and cannot be the one that the journal was written for."""
    journal = journal_of(path).read_bytes()
    try:
        with closing(copying.connect_without_journal(path)) as connection:
            copying.check_pages(connection, path.name)
            now = identity.read(connection)
    except (*UNREADABLE, Damaged):
        return False
    before = identity.find_in(journal)
    if before and now != before:
        if not now or now.uid != before.uid or now.number != before.number + 1:
            return True
        if now.saved_in not in (before.saved_in, identity.file_key(path.stat())):
            return True
    return _headers_disagree(path, journal)


def _headers_disagree(path: Path, journal: bytes) -> bool:
    """Compares the headers, which is all that format 1 offers. An action adds one to the change counter."""
    record = journal.find(_FIRST_PAGE)
    if record < 0:
        return False
    before = journal[record + 4 : record + 4 + _HEADER]
    with path.open("rb") as file:
        now = file.read(_HEADER)
    changes = int.from_bytes(now[_CHANGE_COUNTER]) - int.from_bytes(before[_CHANGE_COUNTER])
    return changes not in (0, 1) or now[_FORMAT] != before[_FORMAT]
