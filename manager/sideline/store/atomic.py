"""Writing a file whole or not at all."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sideline import pulse

_IS_WINDOWS = os.name == "nt"  # where a file that any program has open cannot be replaced or deleted
_PAUSES = (0.01, 0.05, 0.1, 0.3)  # seconds


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yields a scratch file, which takes the path's place once it is written and on the disk. Raises OSError.

    A symbolic link is written through, and a file that is replaced keeps its permissions.
    """
    path = Path(os.path.realpath(path))
    old_mode = _permissions(path)
    scratch = path.with_name(f".sideline-{os.urandom(6).hex()}.part")
    try:
        scratch.touch(0o666 if old_mode is None else old_mode | 0o600)
        yield scratch
        with scratch.open("rb+") as written:
            pulse.aside(lambda: os.fsync(written.fileno()))
        if old_mode is not None and not _IS_WINDOWS:  # there, a read-only scratch file could not be cleared away
            with suppress(OSError):  # some file systems have no permissions
                scratch.chmod(old_mode)
        put_in_place(scratch, path)
        if not _IS_WINDOWS:
            _sync_folder(path.parent)
    finally:
        with suppress(OSError):
            scratch.unlink()


def put_in_place(scratch: Path, path: Path) -> None:
    """Renames a file over another. On Windows it waits for a virus scanner or sync tool to let go of them."""
    pauses = _PAUSES if _IS_WINDOWS else ()
    for pause in pauses:
        try:
            scratch.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    scratch.replace(path)


def why_failed(error: OSError) -> str:
    """Returns why a file could not be used. Windows says only “Access is denied” of one that is open in Excel."""
    target = error.filename2 or error.filename
    # Path.is_file can raise.
    if _IS_WINDOWS and isinstance(error, PermissionError) and target and os.path.isfile(target):  # noqa: PTH113
        name = Path(target).name
        if not os.access(target, os.W_OK):
            return f"{name} is read-only"
        return f"{name} seems to be open in another program. Close it there, and try again"
    return error.strerror or str(error)


def _permissions(path: Path) -> int | None:
    try:
        return path.stat().st_mode & 0o777
    except FileNotFoundError:
        return None


def _sync_folder(folder: Path) -> None:
    # Some file systems cannot sync a folder, and the file is in its place all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
