"""Where a campaign's backups are kept, and getting one back."""

import zlib
from pathlib import Path

from sideline.rules.wording import long_date
from sideline.services.files import folders
from sideline.store.backups import Backup, Backups
from sideline.store.errors import Damaged

__all__ = ["Backup", "Damaged", "backups_of", "restore", "when"]


def backups_of(path: Path) -> Backups:
    """Finds a campaign's backups by its path, which is all that is known of a missing or unreadable file."""
    path = path.resolve()
    return Backups(path, folders.backups() / f"{folders.file_stem(path.stem)} {zlib.crc32(bytes(path)):08x}")


def when(backup: Backup) -> str:
    return f"{long_date(backup.made)}, {backup.made:%H:%M:%S}"


def restore(path: Path, backup: Backup) -> Path:
    """Restores a backup, and returns the campaign's path: in the default folder, if its own has gone."""
    target = path if path.parent.is_dir() else folders.free_path(path.stem)
    Backups(target.resolve(), backups_of(path).folder).restore(backup)
    return target
