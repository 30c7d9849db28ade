"""Where Sideline keeps things unless it is told otherwise. SIDELINE_HOME overrides them all."""

import os
import sys
from pathlib import Path

import appdirs

from sideline.exchange.file_names import file_stem as file_stem
from sideline.rules.refusal import Refusal

SUFFIX = ".sideline"
_BACKUPS = "Backups"
# What Python from the Microsoft Store writes to AppData\Local lands here, and is deleted along with that Python.
_STORE_PYTHONS_COPY = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def campaigns() -> Path:
    return _homes()[0]


def backups() -> Path:
    return campaigns() / _BACKUPS


def earlier_backups() -> list[Path]:
    """Returns the folders that the first release kept backups in, if this one uses another. They are only read."""
    return [home / _BACKUPS for home in _homes()[1:]]


def earlier_campaigns() -> list[Path]:
    """Returns the campaigns in the first release's default folder, if this one uses another."""
    return [path for home in _homes()[1:] for path in sorted(home.glob(f"*{SUFFIX}"))]


def is_backup(path: Path) -> bool:
    return any(folder.resolve() in path.parents for folder in (backups(), *earlier_backups()))


def is_deleted_with_python(path: Path) -> bool:
    return any(folder.match(_STORE_PYTHONS_COPY) for folder in path.parents)


def log_file() -> Path:
    return campaigns() / "errors.log"


def settings_file() -> Path:
    return _folder(appdirs.user_config_dir("Sideline", False), ".config") / "settings.ini"


def free_path(name: str) -> Path:
    """Returns a path for a new campaign in the default folder, which is made if need be."""
    try:
        campaigns().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"The folder {campaigns()} cannot be made: {error.strerror}.") from error
    stem = file_stem(name)
    path = campaigns() / f"{stem}{SUFFIX}"
    copies = 1
    while path.exists():
        copies += 1
        path = path.with_name(f"{stem} {copies}{SUFFIX}")
    return path


def _homes() -> list[Path]:
    """Returns the default folder, and after it those that were the default in the first release."""
    data_folder = _folder(appdirs.user_data_dir("Sideline", False), ".local/share")
    documents = _windows_documents()
    if not documents or os.environ.get("SIDELINE_HOME"):
        return [data_folder]
    private_copies = sorted(data_folder.parent.glob(f"{_STORE_PYTHONS_COPY}/Sideline"))
    # Under the Store's Python, the data folder resolves to one of those copies.
    earlier = dict.fromkeys(folder.resolve() for folder in (data_folder, *private_copies))
    return [documents / "Sideline", *earlier]


def _windows_documents() -> Path | None:
    """Asks Windows where Documents is, since OneDrive or the user may have moved it."""
    if sys.platform == "win32":
        import ctypes  # here, to keep start-up quick

        documents_id = 5  # CSIDL_PERSONAL
        found = ctypes.create_unicode_buffer(260)
        ctypes.windll.shell32.SHGetFolderPathW(None, documents_id, None, 0, found)
        return Path(found.value or Path.home() / "Documents")
    return None


def _folder(found: str, usual: str) -> Path:
    if home := os.environ.get("SIDELINE_HOME"):
        return Path(home).absolute()
    folder = Path(found)
    # appdirs gives a relative path when an XDG variable is set but empty.
    return folder if folder.is_absolute() else Path.home() / usual / "Sideline"
