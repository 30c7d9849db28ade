"""Rosters in workbooks: xlsx and ods through calamine, and xls through xlrd."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from zipfile import ZipFile

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from sideline.exchange.cells import guard
from sideline.exchange.grid import Grid, Line, find_header, grid_of, letter, without_blanks
from sideline.exchange.workbook_survey import MOST_CELLS, Survey, error_fault, survey_ods, survey_xlsx, zero_padding
from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed

MOST_UNPACKED = 100_000_000
Rows = dict[int, list[str]]  # by index, from 0


def sheet_names(data: bytes, name: str) -> list[str]:
    with _refusing_damage(name):
        return _open(data, name).sheets


def read(data: bytes, name: str, campaign: Campaign, chosen: str | None) -> Grid:
    """Reads the chosen sheet, or else the visible one that looks most like a roster."""
    sheets, lines_of = _read_sheets(data, name, chosen)
    sheet = max(lines_of, key=lambda sheet: _likeness_to_roster(lines_of[sheet], campaign))
    if not lines_of[sheet]:
        raise Refusal(f"The sheet “{sheet}” of {name} is empty.")
    grid = grid_of(lines_of[sheet], campaign)
    others = [f"“{other}”" for other in sheets if other != sheet]
    if chosen is None and others:
        grid.notes.append(f"Read the sheet “{sheet}”, and not {listed(others[:8], 'or')}.")
    return grid


@lru_cache(maxsize=1)  # the preview reads the same file again at every choice
def _read_sheets(data: bytes, name: str, chosen: str | None) -> tuple[list[str], dict[str, list[Line]]]:
    """Returns every sheet's name, and the lines of those that may be the roster."""
    with _refusing_damage(name):
        book = _open(data, name)
        candidates = book.visible_sheets or book.sheets
        if chosen is not None:
            candidates = [_find_sheet(book.sheets, name, chosen)]
        if not candidates:
            raise Refusal(f"{name} has no sheet of cells.")
        return book.sheets, {sheet: book.lines(sheet) for sheet in candidates}


class _ZippedBook:
    """An xlsx or ods file."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._archive = ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in self._archive.infolist()) > MOST_UNPACKED:
            most = MOST_UNPACKED // 1_000_000
            raise Refusal(f"{name} is larger than {most} MB when unpacked, which is the limit for a roster.")
        self._ods_surveys = {}
        if "content.xml" in self._archive.namelist():  # calamine loads every sheet of an ods file as it opens it
            self._ods_surveys = survey_ods(self._archive)
            self._check_size(self._ods_surveys)
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        worksheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = [sheet.name for sheet in worksheets]
        self.visible_sheets = [sheet.name for sheet in worksheets if sheet.visible == SheetVisibleEnum.Visible]

    def lines(self, sheet_name: str) -> list[Line]:
        survey = self._ods_surveys.get(sheet_name) or survey_xlsx(self._archive, sheet_name)
        self._check_size({sheet_name: survey})
        sheet = self._book.get_sheet_by_name(sheet_name)
        survey.merged += sheet.merged_cell_ranges or []
        values = sheet.to_python(skip_empty_area=False)
        rows = {index: list(map(_text, row)) for index, row in enumerate(values) if row.count("") < len(row)}
        return _lines(rows, survey, self._name)

    def _check_size(self, surveys: dict[str, Survey]) -> None:
        if sum(survey.area for survey in surveys.values()) <= MOST_CELLS:
            return
        sheet, largest = max(surveys.items(), key=lambda pair: pair[1].area)
        raise Refusal(
            f"The sheet “{sheet}” of {self._name} reaches column {letter(largest.width - 1)} and row "
            f"{largest.height:,}, and the limit for a roster is {MOST_CELLS:,} cells. Delete any stray cell out there."
        )


class _XlsBook:
    """An Excel 97-2003 file. It cannot be surveyed, so xlrd reads it, which tells of errors and formats itself."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
        self.sheets = self._book.sheet_names()
        self.visible_sheets = [sheet.name for sheet in self._book.sheets() if not sheet.visibility]

    def lines(self, sheet_name: str) -> list[Line]:
        sheet = self._book.sheet_by_name(sheet_name)
        rows = {index: list(map(self._cell_text, sheet.row(index))) for index in range(sheet.nrows)}
        merged = [((top, left), (bottom - 1, right - 1)) for top, bottom, left, right in sheet.merged_cells]
        return _lines(rows, Survey(merged=merged), self._name)

    def _cell_text(self, cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return error_fault(xlrd.error_text_from_code[int(cell.value)])
        if cell.ctype == xlrd.XL_CELL_DATE:
            days = float(cell.value)
            moment = xlrd.xldate_as_datetime(days, self._book.datemode)
            return _text(moment.time() if days < 1 else moment)  # a time of day has no date
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return _text(bool(cell.value))
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            style = self._book.xf_list[cell.xf_index or 0]
            number_format = self._book.format_map[style.format_key].format_str
            return _text(cell.value).zfill(zero_padding(number_format))
        return _text(cell.value)


def _open(data: bytes, name: str) -> _ZippedBook | _XlsBook:
    if data.startswith(b"PK"):
        return _ZippedBook(data, name)
    return _XlsBook(data, name)


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # a damaged part raises whatever it trips on, and a Rust panic is no Exception
        raise Refusal(
            f"{name} is not an xlsx, xls or ods workbook, or is damaged or locked. "
            "Save it again as xlsx or CSV, with no password."
        ) from error


def _find_sheet(sheets: list[str], name: str, chosen: str) -> str:
    for sheet in sheets:
        if sheet.strip().casefold() == chosen.strip().casefold():
            return sheet
    names = listed(f"“{sheet}”" for sheet in sheets)
    raise Refusal(f"{name} has no sheet called “{chosen}”. It has {names}.")


def _likeness_to_roster(lines: list[Line], campaign: Campaign) -> tuple[int, bool]:
    header_score, _ = find_header(lines, campaign)
    return header_score, bool(lines)


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, int):
        return str(value)
    return guard(str(value))


def _lines(rows: Rows, survey: Survey, name: str) -> list[Line]:
    """Returns the rows that hold anything, completed with what the survey found."""
    for (row, column), digits in survey.padding.items():
        rows[row][column] = rows[row][column].zfill(digits)
    for (row, column), fault in survey.faults.items():
        _put(rows.setdefault(row, []), column, fault)
    lines = without_blanks(((index + 1, rows[index]) for index in sorted(rows)), name)
    _fill_merged({number - 1: cells for number, cells in lines}, survey)
    return lines


def _fill_merged(rows: Rows, survey: Survey) -> None:
    """Copies a cell that is merged down a column, as a team's name often is, to each of its rows."""
    last_row = max(rows, default=0)
    for (top, left), (bottom, _) in survey.merged:
        if left >= len(rows.get(top, [])):
            continue
        for row in range(top + 1, min(bottom, last_row) + 1):
            if row in rows:
                _put(rows[row], left, rows[top][left])


def _put(cells: list[str], column: int, text: str) -> None:
    cells += [""] * (column + 1 - len(cells))
    cells[column] = text
