"""Which folders hold a campaign's backups.

A campaign has a folder for each path that it has been opened at, named for the path and for its uid. So two copies
never share one, and neither do two campaigns that have had the same path. Format 1 has no uid: its folder is named for
the path alone.
"""

import os
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from sideline.store import copying, identity, tables
from sideline.store.atomic import atomic_write
from sideline.store.errors import UNREADABLE

_NOTE = "campaign.json"
_UID = "[0-9a-f]" * 32  # a glob


class Note(msgspec.Struct):
    """What a folder says about its campaign."""

    path: bytes = b""  # not every path is text
    last_seen: int = 0  # in nanoseconds
    was_format_1: bool = False  # here, so the folder without a uid is its own too
    awaits_upgrade: bool = False  # the format-1 file at the path is this campaign


class Folder(NamedTuple):
    path: Path
    other_place: Path | None = None  # where the campaign was then, if not where it is now


def with_uid(by_path: Path, uid: str) -> Path:
    return by_path.with_name(f"{by_path.name} {uid}") if uid else by_path


def uid_of(folder: Path) -> str:
    return folder.name[-32:] if folder.match(f"* {_UID}") else ""


def uid_in(campaign: Path) -> str | None:
    """Returns a file's uid, which is empty in format 1, or None if it is missing or cannot be read."""
    if not os.path.isfile(campaign):  # noqa: PTH113 (Path.is_file raises where a name is too long)
        return None
    with suppress(*UNREADABLE), closing(copying.connect_without_journal(campaign)) as connection:
        if found := identity.read(connection):
            return found.uid
        header = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
        if header == (tables.APPLICATION_ID, 1):
            return ""
    return None


def uid_at(campaign: Path, by_path: Path) -> str:
    """Returns the uid of the campaign at a path. For a file that cannot say, it is the one last seen there."""
    uid = uid_in(campaign)
    if uid:
        return uid
    # A name from `file_stem` has no character that is special in a glob.
    notes = {uid_of(folder): read_note(folder) for folder in _matching(by_path.parent, f"{by_path.name} {_UID}")}
    if not notes:
        return ""
    last_uid = max(notes, key=lambda key: notes[key].last_seen)
    is_format_1 = uid == ""
    if is_format_1 and not notes[last_uid].awaits_upgrade:
        return ""
    return last_uid


def folders_of(by_path: Path, uid: str) -> list[Folder]:
    """Returns a campaign's folders: at this path, and at those that it has left. A copy still in use keeps its own."""
    if not uid:
        return [Folder(by_path)]
    folders = []
    for folder in _matching(by_path.parent, f"* {uid}"):
        note = read_note(folder)
        other_place = None
        if folder != with_uid(by_path, uid):
            other_place = Path(os.fsdecode(note.path) or folder.name)
            if uid_in(other_place) == uid:
                continue
        folders.append(Folder(folder, other_place))
        if note.was_format_1:
            folders.append(Folder(folder.with_name(folder.name.removesuffix(f" {uid}")), other_place))
    return folders


def read_note(folder: Path) -> Note:
    try:
        return msgspec.json.decode((folder / _NOTE).read_bytes(), type=Note)
    except (OSError, msgspec.DecodeError):
        return Note()


def write_note(folder: Path, campaign: Path, *, upgrades_here: bool = False, awaits_upgrade: bool = False) -> None:
    """Notes that the folder's campaign is the one at a path now. Raises OSError."""
    was_format_1 = upgrades_here or read_note(folder).was_format_1
    note = Note(bytes(campaign), time.time_ns(), was_format_1, awaits_upgrade)
    folder.mkdir(parents=True, exist_ok=True)
    with atomic_write(folder / _NOTE) as scratch:
        scratch.write_bytes(msgspec.json.encode(note))


def _matching(root: Path, pattern: str) -> list[Path]:
    try:
        return sorted(root.glob(pattern))
    except OSError:
        return []
