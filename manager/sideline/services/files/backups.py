"""Where a campaign's backups are kept, and getting one back."""

import zlib
from pathlib import Path

from sideline.rules.wording import long_date
from sideline.services.files import folders
from sideline.store import backup_folders
from sideline.store.backups import Backup, Backups
from sideline.store.errors import Damaged

__all__ = ["Backup", "Backups", "Damaged", "backups_of", "restore", "when"]


def backups_of(path: Path, uid: str = "") -> Backups:
    """Finds the backups of the campaign at a path, or of the one last seen there if the file cannot be read."""
    path = path.resolve()
    by_path = folders.backups() / f"{folders.file_stem(path.stem)} {zlib.crc32(bytes(path)):08x}"
    return Backups(path, by_path, uid or backup_folders.uid_at(path, by_path), tuple(folders.earlier_backups()))


def when(backup: Backup) -> str:
    return f"{long_date(backup.made)}, {backup.made:%H:%M:%S}"


def restore(path: Path, backup: Backup) -> Path:
    """Restores a backup, and returns the campaign's path: in the default folder, if its own has gone."""
    target = path if path.parent.is_dir() else folders.free_path(path.stem)
    backups_of(target).restore(backup)
    return target
