"""A table as an Excel workbook."""

import io
import re
from collections.abc import Mapping, Sequence
from contextlib import closing
from datetime import date, datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

from sideline import pulse
from sideline.exchange.grid import letter

_TEXT_FORMAT = "@"


class _MemoryWriter(ExcelWriter):
    """Writes a workbook with no temporary file. When openpyxl's own cannot be written, it prints tracebacks."""

    _archive: ZipFile

    @staticmethod
    def start(sheet: Any) -> None:
        sheet._writer = WorksheetWriter(sheet, io.BytesIO())
        sheet._writer.write_top()

    def write_worksheet(self, sheet: Any) -> None:
        sheet._rels = sheet._writer._rels
        self._archive.writestr(sheet.path.removeprefix("/"), sheet._writer.read())
        self.manifest.append(sheet)


def as_xlsx(name: str, titles: Sequence[str], rows: Sequence[Mapping[str, object]]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(name)
    sheet.freeze_panes = "A2"
    for index, title in enumerate(titles):
        column = sheet.column_dimensions[letter(index)]
        column.width = _column_width(title, rows)
        if title.lower() == "number":
            column.number_format = _TEXT_FORMAT  # so that a 00 that is typed in later stays 00

    def cell_of(value: object, font: Font | None = None) -> object:
        if value == "":
            return None
        if isinstance(value, date):
            cell = WriteOnlyCell(sheet, datetime(value.year, value.month, value.day))
            cell.number_format = "yyyy-mm-dd"
        elif isinstance(value, str):
            cell = WriteOnlyCell(sheet, _escape(value))
            cell.data_type = "s"  # or openpyxl would take =1+1 for a formula
            cell.number_format = _TEXT_FORMAT if len(value) < 256 else "General"  # so would Excel, after an edit
        else:
            return value
        if font:
            cell.font = font
        return cell

    _MemoryWriter.start(sheet)
    sheet.append([cell_of(title, Font(bold=True)) for title in titles])
    with closing(sheet):  # after Stop too, or openpyxl would print tracebacks
        for done, row in enumerate(rows):
            pulse.beat(done / len(rows))
            sheet.append([cell_of(row.get(title)) for title in titles])
    out = io.BytesIO()
    _MemoryWriter(book, ZipFile(out, "w", ZIP_DEFLATED)).save()
    return out.getvalue()


def _column_width(title: str, rows: Sequence[Mapping[str, object]]) -> int:
    lengths = [len(str(row.get(title) or "")) for row in rows[:200]]
    longest = max(4, len(title), *lengths)
    return 3 + min(50, longest)


def _escape(text: str) -> str:
    """Escapes, in Excel's way, what XML cannot hold and whatever already looks like such an escape."""
    unsafe = "_(?=x[0-9A-Fa-f]{4}_)|[\0-\x08\x0b-\x1f\ufffe\uffff]"
    return re.sub(unsafe, lambda match: f"_x{ord(match[0]):04X}_", text)
