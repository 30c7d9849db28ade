"""What goes wrong with a campaign file, in the user's words."""

import re
import sqlite3

from peewee import DatabaseError

from sideline.rules.refusal import Refusal

SQLITE_ERRORS = (DatabaseError, sqlite3.Error)
UNREADABLE = (*SQLITE_ERRORS, UnicodeDecodeError)  # SQLite's message can quote the bytes of a damaged schema
_REASONS = {
    "SQLITE_READONLY_DBMOVED": "its file has been moved or deleted. Use File ▸ Save a copy",
    "SQLITE_BUSY": "another program is using the file",
    "SQLITE_READONLY": "the file or its folder is read-only",
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk failed, is full, or was unplugged",
    "SQLITE_NOTADB": "the file is damaged",
    "SQLITE_CORRUPT": "the file is damaged",
    "SQLITE_CANTOPEN": "the file or its folder is out of reach",
}


class Damaged(Refusal):
    """The campaign file cannot be used as it is, so a backup should be offered."""


def damaged(what: str, error: Exception) -> Damaged:
    """Returns the refusal for a stored value that cannot be read."""
    why = ""
    if isinstance(error, Refusal):
        why = str(error)
    elif place := re.search(r"at `\$\.(\w+)", str(error)):  # the rest of a decoder's message is no use to the user
        why = f"Its {place[1].replace('_', ' ')} makes no sense."
    return Damaged(f"The campaign file is damaged: {what} cannot be used. {why}".strip())


def reason(error: BaseException) -> str | None:
    """Returns a SQLite error in the user's words, or None unless the file or the disk is to blame."""
    name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
    if isinstance(error, SQLITE_ERRORS) and "decode to UTF-8" in str(error):
        name = "SQLITE_CORRUPT"
    return next((words for start, words in _REASONS.items() if name.startswith(start)), None)
