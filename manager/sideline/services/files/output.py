"""Writing an export, a PDF or a picture to the path that the user chose."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sideline.rules.refusal import Refusal
from sideline.store.atomic import atomic_write

_SQLITE = b"SQLite format 3"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch file that takes the path's place once it is written. It never takes a campaign's."""
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(len(_SQLITE)) == _SQLITE:
                    raise Refusal(f"{path} is a campaign or another database, so it will not be overwritten.")
        elif path.exists():
            raise Refusal(f"{path} is not an ordinary file. Give the name of a file to write.")
        with atomic_write(path) as scratch:
            yield scratch
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from error
