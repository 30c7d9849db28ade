"""Tables as CSV and JSON."""

import csv
import io
from collections.abc import Mapping, Sequence

import msgspec

from sideline.exchange.cells import guard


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
