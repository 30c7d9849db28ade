"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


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
            os.fsync(written.fileno())
        if old_mode is not None:
            with suppress(OSError):  # some file systems have no permissions
                scratch.chmod(old_mode)
        scratch.replace(path)
        if os.name != "nt":
            _sync_folder(path.parent)
    finally:
        with suppress(OSError):
            scratch.unlink()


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
