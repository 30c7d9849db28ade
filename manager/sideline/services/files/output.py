"""Writing an export, a PDF or a picture to the path that the user chose."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sideline.rules.refusal import Refusal
from sideline.store.atomic import atomic_write, why_failed

_SQLITE = b"SQLite format 3"
_STANDARD_OUTPUTS = (1, 2)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch file that takes the path's place once it is written. It never takes a campaign's.

    A stream stays in its place, and is given the scratch file's bytes.
    """
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(len(_SQLITE)) == _SQLITE:
                    raise Refusal(f"{path} is a campaign or another database, so it will not be overwritten.")
        elif path.is_dir():
            raise Refusal(f"{path} is not an ordinary file. Give the name of a file to write.")
        write = _write_through if is_stream(path) else atomic_write
        with write(path) as scratch:
            yield scratch
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {why_failed(error)}.") from error


def is_stream(path: Path) -> bool:
    """Says whether a path is a pipe, a device, or a file that the shell has opened for this program."""
    try:
        return path.exists() and (not path.is_file() or _descriptor_of(path) is not None)
    except OSError:
        return False  # and writing to it will say what is wrong


def _descriptor_of(path: Path) -> int | None:
    if path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve():
        return int(path.name)
    for descriptor in _STANDARD_OUTPUTS:
        with suppress(OSError):  # it may be closed
            status = os.fstat(descriptor)
            if status.st_ino and os.path.samestat(path.stat(), status):  # Windows numbers every pipe and device 0
                return descriptor
    return None


@contextmanager
def _write_through(path: Path) -> Iterator[Path]:
    from tempfile import TemporaryDirectory  # here, to keep start-up quick

    with TemporaryDirectory() as folder:
        scratch = Path(folder, "output")
        scratch.touch()
        yield scratch
        # Opening it again by name would lose the shell's place in the file.
        descriptor = _descriptor_of(path)
        stream = path.open("wb") if descriptor is None else os.fdopen(descriptor, "wb", closefd=False)
        with suppress(BrokenPipeError), stream:  # a reader such as `head` has had all that it wanted
            stream.write(scratch.read_bytes())
