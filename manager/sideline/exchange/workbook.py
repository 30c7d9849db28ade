"""Excel workbooks, in and out. Imported only when one is met, because openpyxl is slow to load."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from sideline.exchange.cells import guard
from sideline.exchange.grid import (
    HEADER_WITHIN,
    MOST_ROWS,
    Fault,
    Grid,
    Line,
    filled,
    find_header,
    grid_of,
    letter,
    too_many_rows,
)
from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed

MOST_UNPACKED = 100_000_000
_LAST_ROW = 1_048_576
_VALUE, _ROW_END = re.compile(rb"</(?:\w+:)?(?:v|is)>"), re.compile(rb"</(?:\w+:)?row>")
_FORMULA, _MERGED = re.compile(rb"<(?:\w+:)?f[ >]"), re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_NO_VALUE = Fault("Its formula has no saved value. Open the workbook in a spreadsheet, and save it again.")


def sheet_names(data: bytes, name: str) -> list[str]:
    with _reading(name):
        _survey(data, name)
        return [sheet.title for sheet in load_workbook(io.BytesIO(data), read_only=True).worksheets]


def read(data: bytes, name: str, campaign: Campaign, chosen: str | None) -> Grid:
    with _reading(name):
        parts = _survey(data, name)
        sheets: list[Any] = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        sheet = _choose(sheets, name, campaign, chosen)
        has_formulas, merged = parts[sheet._worksheet_path]
        written = load_workbook(io.BytesIO(data), read_only=True)[sheet.title] if has_formulas else None
        lines = filled(_lines(sheet, written), name)
        _fill_merged(lines, merged)
    if not lines:
        raise Refusal(f"The sheet “{sheet.title}” of {name} is empty.")
    grid = grid_of(lines, campaign)
    if chosen is None and (others := [f"“{each.title}”" for each in sheets if each is not sheet]):
        grid.notes.append(f"Read the sheet “{sheet.title}”, and not {listed(others[:8], 'or')}.")
    return grid


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which hold no player
            yield
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own: a damaged part raises whatever it trips on
        raise Refusal(f"{name} is not an xlsx workbook, or is damaged. Save it again, as xlsx or CSV.") from error


def _survey(data: bytes, name: str) -> dict[str, tuple[bool, list[str]]]:
    """Check the limits without parsing. For each part: whether it has formulas, and its merged ranges."""
    found = {}
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            most = MOST_UNPACKED // 1_000_000
            raise Refusal(f"{name} is larger than {most} MB when unpacked, which is the limit for a roster.")
        for part in archive.namelist():
            rows, has_formulas, merged, tail = 0, False, set[bytes](), b""
            with archive.open(part) as stream:
                while "sheet" in part and (chunk := stream.read(1 << 20)):
                    *whole, tail = _ROW_END.split(text := tail[-4096:] + chunk)
                    rows += sum(1 for row in whole if _VALUE.search(row))
                    has_formulas = has_formulas or bool(_FORMULA.search(text))
                    merged.update(_MERGED.findall(text))
            if rows > MOST_ROWS + HEADER_WITHIN:
                raise too_many_rows(name)
            found[part] = (has_formulas, [each.decode() for each in merged])
    return found


def _choose(sheets: list[Any], name: str, campaign: Campaign, chosen: str | None) -> Any:
    if chosen is not None:
        if not (named := [each for each in sheets if each.title.strip().casefold() == chosen.strip().casefold()]):
            there = listed(f"“{each.title}”" for each in sheets)
            raise Refusal(f"{name} has no sheet called “{chosen}”. It has {there}.")
        return named[0]

    def promise(sheet: Any) -> tuple[bool, int, bool]:
        first = filled(islice(_lines(sheet), 4 * HEADER_WITHIN), name)
        return sheet.sheet_state == "visible", find_header(first, campaign)[0], bool(first)

    return max(sheets, key=promise)


def _lines(sheet: Any, written: Any = None) -> Iterator[Line]:
    """`written` is the same sheet with its formulas, which tells an empty cell from one that was never worked out."""
    for each in filter(None, (sheet, written)):
        each.reset_dimensions()  # some programs state a size that leaves rows out
    formulas = written.iter_rows() if written else None
    for number, row in enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1):
        texts = ["" if cell.value is None else _text(cell) for cell in row]
        for index, cell in enumerate(next(formulas) if formulas else ()):
            if cell.data_type == "f" and row[index].value is None and row[index].data_type != "str":
                texts[index] = _NO_VALUE
        yield number, texts


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "e":
        return Fault(f"It holds the spreadsheet's error {value}.")
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        # The shirt number 00 is kept as 0, with a format of two digits.
        return str(int(value)).zfill(len(cell.number_format) if re.fullmatch("0+", cell.number_format or "") else 0)
    return guard(unescape(str(value)))


def _fill_merged(lines: list[Line], merged: list[str]) -> None:
    """A cell that is merged down a column, as a team's name often is, belongs to each of its rows."""
    rows = dict(lines)
    for area in merged:
        left, top, _, bottom = (each or 0 for each in range_boundaries(area))
        for text in rows.get(top, [])[left - 1 : left]:
            for cells in filter(None, map(rows.get, range(top + 1, min(bottom, top + MOST_ROWS) + 1))):
                cells += [""] * (left - len(cells))
                cells[left - 1] = text


def as_xlsx(name: str, titles: Sequence[str], rows: Sequence[Mapping[str, object]]) -> bytes:
    book, out = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet(name)
    sheet.freeze_panes = "A2"
    for index, title in enumerate(titles):
        column = sheet.column_dimensions[letter(index)]
        column.width = 3 + min(50, max(len(title), *(len(str(row.get(title) or "")) for row in rows[:200]), 4))
        if title.lower() == "number":
            column.number_format = "@"  # so that a 00 that is typed in later stays 00

    def cell_of(value: object, font: Font | None = None) -> object:
        if isinstance(value, date):
            cell = WriteOnlyCell(sheet, datetime(value.year, value.month, value.day))
            cell.number_format = "yyyy-mm-dd"
        elif isinstance(value, str) and value:
            cell = WriteOnlyCell(sheet, _escape(value))
            # Or openpyxl would take =1+1 for a formula, and so would the spreadsheet once the cell was edited.
            cell.data_type, cell.number_format = "s", "@" if len(value) < 256 else "General"
        else:
            return None if value == "" else value
        if font:
            cell.font = font
        return cell

    sheet.append([cell_of(title, Font(bold=True)) for title in titles])
    for row in rows:
        sheet.append([cell_of(row.get(title)) for title in titles])
    book.save(out)
    return out.getvalue()


def _escape(text: str) -> str:
    """What XML cannot hold, and whatever already looks like Excel's escape for that."""
    unsafe = "_(?=x[0-9A-Fa-f]{4}_)|[\0-\x08\x0b-\x1f\ufffe\uffff]"
    return re.sub(unsafe, lambda found: f"_x{ord(found[0]):04X}_", text)
