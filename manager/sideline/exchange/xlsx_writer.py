"""A table as an Excel workbook."""

import io
import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font

from sideline.exchange.grid import letter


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
