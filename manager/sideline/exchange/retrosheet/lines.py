"""From a file's bytes to its numbered lines, each split into fields."""

import csv
import io
from collections.abc import Iterator

from sideline.rules.refusal import Refusal

FILE_LIMIT = 20 * 2**20
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
# Files that were joined into one keep each part's byte order mark and Ctrl+Z.
_PADDING = " \t\r\n\x1a\ufeff"

Line = tuple[int, list[str]]  # its number, and its fields


def text_of(data: bytes, file_name: str) -> str:
    if len(data) > FILE_LIMIT:
        raise Refusal(f"{file_name} is over {FILE_LIMIT // 2**20} MB, which is the most that an event file can be.")
    if data.startswith(_UTF_16_MARKS):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # The format is ASCII, so only names are at stake, and Retrosheet's own tools write Windows-1252.
        return data.removeprefix(b"\xef\xbb\xbf").decode("cp1252", errors="replace")


def lines_of(text: str) -> Iterator[Line]:
    """Yields each line that is not blank."""
    for number, padded in enumerate(io.StringIO(text, newline=None), 1):
        line = padded.strip(_PADDING)
        if line.strip(","):
            yield number, _fields_of(line)


def _fields_of(line: str) -> list[str]:
    if '"' not in line and " " not in line:
        return line.split(",")
    if len(line) > csv.field_size_limit():
        return line.split(",")
    # A line at a time, so that a quotation mark that is never closed cannot swallow the next line.
    return [field.strip() for field in next(csv.reader([line], skipinitialspace=True))]
