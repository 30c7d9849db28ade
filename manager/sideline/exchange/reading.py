"""Where a roster comes from, and which reader it needs."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sideline import pulse
from sideline.exchange import delimited, encodings, json_roster
from sideline.exchange.grid import MOST_BYTES, MOST_ROWS, Grid, too_many_rows
from sideline.rules.campaign import Campaign
from sideline.rules.dates import DateOrder
from sideline.rules.refusal import Refusal

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods, and xls
_REFUSED_STARTS = {
    b"SQLite format 3": "is a campaign or another database, not a roster",
    b"%PDF": "is a PDF. Import the spreadsheet that it was made from",
    b"{\\rtf": "is a formatted document. Save it as plain text, or paste its rows",
}


class Mend(NamedTuple):
    """What the user has typed over a cell. It holds only while the cell says what it said then."""

    row: int
    column: int
    was: str
    text: str


@dataclass(frozen=True)
class Source:
    """A file or pasted rows, and the user's choices of how to read them. None leaves a choice to Sideline."""

    path: str = ""
    pasted: str = ""
    sheet: str | None = None
    encoding: str | None = None
    titles: tuple[str, ...] | None = None  # what to read each column as; an empty one is left out
    dates: DateOrder | None = None
    mends: tuple[Mend, ...] = ()

    @property
    def name(self) -> str:
        if not self.path:
            return "The pasted text"
        # A file's name may hold bytes that are not text.
        return Path(self.path).name.encode(errors="replace").decode()


def sheet_names(source: Source) -> list[str]:
    """Returns a workbook's sheets, and nothing for any other source."""
    if not source.path:
        return []
    data = _read(source)
    if not data.startswith(_WORKBOOK_STARTS):
        return []
    from sideline.exchange import workbook  # here, to keep start-up quick

    return pulse.aside(lambda: workbook.sheet_names(data, source.name))


def read_grid(source: Source, campaign: Campaign) -> Grid:
    if source.path:
        grid = pulse.aside(lambda: _from_file(source, campaign))
    else:
        _check_size(source, len(source.pasted))
        grid = _from_text(source.pasted, source, campaign)
    if len(grid.rows) > MOST_ROWS:
        raise too_many_rows(source.name)
    return grid


def _from_file(source: Source, campaign: Campaign) -> Grid:
    data = _read(source)
    if data.startswith(_WORKBOOK_STARTS):
        from sideline.exchange import workbook  # here, to keep start-up quick

        return workbook.read(data, source.name, campaign, source.sheet)
    if source.sheet is not None:
        raise Refusal(f"{source.name} is not a workbook, so it has no sheet to choose.")
    if not data:
        raise Refusal(f"{source.name} is empty.")
    text, note = encodings.decode(data, source.name, source.encoding)
    grid = _from_text(text, source, campaign)
    if note:
        grid.notes.append(note)
    return grid


def _from_text(text: str, source: Source, campaign: Campaign) -> Grid:
    if not text or text.isspace():
        raise Refusal(f"{source.name} is empty.")
    if source.path.lower().endswith(".json") or json_roster.looks_like_json(text):
        return json_roster.read(text, source.name, campaign.sport)
    if text[:200].lstrip().lower().startswith(("<?xml", "<!doctype", "<html", "<table")):
        raise Refusal(f"{source.name} is a web page or XML. Open it in a spreadsheet, and save it as xlsx or CSV.")
    is_list = not source.path or source.path.lower().endswith(".txt")
    return delimited.read(text, source.name, campaign, is_list=is_list)


def _check_size(source: Source, size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"{source.name} is larger than {MOST_BYTES // 1_000_000} MB, which is the limit for a roster.")


def _read(source: Source) -> bytes:
    try:
        _check_size(source, Path(source.path).stat().st_size)
        with Path(source.path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise Refusal(f"{source.path} cannot be read: {error.strerror}.") from error
    _check_size(source, len(data))
    for start, reason in _REFUSED_STARTS.items():
        if data.startswith(start):
            raise Refusal(f"{source.name} {reason}.")
    return data
