"""Tables as CSV and JSON, and files written whole or not at all."""

import csv
import io
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from sideline.exchange.cells import guard
from sideline.rules.refusal import Refusal


def as_csv(titles: Sequence[str], rows: Sequence[Mapping[str, object]]) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, titles)
    writer.writeheader()
    writer.writerows(
        {title: guard(cell) if isinstance(cell, str) else cell for title, cell in row.items()} for row in rows
    )
    return out.getvalue()


def as_json(rows: Sequence[object]) -> str:
    return msgspec.json.format(msgspec.json.encode(rows), indent=2).decode() + "\n"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that takes the path's place once it is written. It never takes a campaign's."""
    scratch = path.parent / f".sideline-{os.getpid()}.part"
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(15) == b"SQLite format 3":
                    raise Refusal(f"{path} is a campaign or another database, so it will not be overwritten.")
        elif path.exists():
            raise Refusal(f"{path} is not an ordinary file. Give the name of a file to write.")
        scratch.touch()
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()
