"""Where Sideline keeps things unless it is told otherwise. SIDELINE_HOME overrides them all."""

import os
from pathlib import Path

import appdirs

from sideline.exchange.file_names import file_stem as file_stem
from sideline.rules.refusal import Refusal

SUFFIX = ".sideline"


def campaigns() -> Path:
    return _folder(appdirs.user_data_dir("Sideline", False), ".local/share")


def backups() -> Path:
    return campaigns() / "Backups"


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


def _folder(found: str, usual: str) -> Path:
    if home := os.environ.get("SIDELINE_HOME"):
        return Path(home).absolute()
    folder = Path(found)
    # appdirs gives a relative path when an XDG variable is set but empty.
    return folder if folder.is_absolute() else Path.home() / usual / "Sideline"
