"""What goes wrong with a campaign file, in the user's words."""

import re
import sqlite3

from peewee import DatabaseError

from sideline.rules.refusal import Refusal

SQLITE_ERRORS = (DatabaseError, sqlite3.Error)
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
    """A backup is the cure."""


def damaged(what: str, error: Exception) -> Damaged:
    # Only a rule's refusal is in the user's words. Of a decoder's, only the place is any use.
    place = re.search(r"at `\$\.(\w+)", str(error))
    why = (
        str(error)
        if isinstance(error, Refusal)
        else f"Its {place[1].replace('_', ' ')} makes no sense."
        if place
        else ""
    )
    return Damaged(f"The campaign file is damaged: {what} cannot be used. {why}".strip())


def reason(error: BaseException) -> str | None:
    """None unless the file or the disk is to blame."""
    name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
    if isinstance(error, SQLITE_ERRORS) and "decode to UTF-8" in str(error):
        name = "SQLITE_CORRUPT"
    return next((words for start, words in _REASONS.items() if name.startswith(start)), None)
