"""What calamine does not tell of a sheet.

It gives an error or a formula with no saved value as an empty cell, gives the shirt number 00 as 0, knows no merged
cells in ods, and claims memory for a sheet before it says how large that is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import PurePosixPath
from typing import cast
from xml.etree.ElementTree import Element, XMLPullParser, fromstring
from zipfile import ZipFile

from sideline.exchange.grid import Fault, column_index

MOST_CELLS = 5_000_000  # calamine takes 32 bytes for every cell up to the farthest value, empty or not
Place = tuple[int, int]  # a row and a column, from 0
_NO_VALUE = Fault("Its formula has no saved value. Open the workbook in a spreadsheet, and save it again.")
_CHUNK = 1 << 16
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_CALC_VALUE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Survey:
    height: int = 0
    width: int = 0
    faults: dict[Place, Fault] = field(default_factory=dict)
    padding: dict[Place, int] = field(default_factory=dict)  # the digits of a number that is shown with leading zeros
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # top left and bottom right

    @property
    def area(self) -> int:
        return self.height * self.width

    def extend_to(self, row: int, column: int) -> None:
        self.height = max(self.height, row + 1)
        self.width = max(self.width, column + 1)


def error_fault(error: str) -> Fault:
    return Fault(f"It holds the spreadsheet's error {error}.")


def zero_padding(number_format: str) -> int:
    """Returns 2 for the format `00`, and 0 for a format that adds no zeros."""
    return len(number_format) if re.fullmatch("00+", number_format) else 0


def survey_xlsx(archive: ZipFile, sheet_name: str) -> Survey:
    xml = archive.read(_xlsx_part(archive, sheet_name))
    # A cell with no content has no closing tag, so this leaves out the rows at the end that are only formatted.
    end = xml.find(b"row>", xml.rfind(b"c>")) + len(b"row>")
    padding_of_style = _xlsx_paddings(archive)
    survey = Survey()
    row = -1
    for element in _elements(xml[:end]):
        if _local_name(element) != "row":
            continue
        row = int(element.get("r", row + 2)) - 1
        column = -1
        for cell in element:
            reference = cell.get("r")
            column = column_index(reference.rstrip("0123456789")) if reference else column + 1
            if len(cell):
                _survey_xlsx_cell(survey, (row, column), cell, padding_of_style.get(cell.get("s", "0"), 0))
        element.clear()
    return survey


def _survey_xlsx_cell(survey: Survey, place: Place, cell: Element, padding: int) -> None:
    survey.extend_to(*place)
    kind = cell.get("t", "n")
    contents = {_local_name(child): child.text for child in cell}
    value = contents.get("v")
    if kind == "e":
        survey.faults[place] = error_fault(value or "#N/A")
    elif "f" in contents and not value and kind not in ("str", "inlineStr"):
        survey.faults[place] = _NO_VALUE
    elif kind == "n" and value and padding:
        survey.padding[place] = padding


def _xlsx_part(archive: ZipFile, sheet_name: str) -> str:
    """Returns the path of a sheet's XML in the archive."""
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    sheets = {sheet.get("name"): sheet for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("*/{*}sheet")}
    (link_id,) = (value for key, value in sheets[sheet_name].items() if key.endswith("}id"))
    return str(PurePosixPath("/xl", targets[link_id])).removeprefix("/")


def _xlsx_paddings(archive: ZipFile) -> dict[str, int]:
    """Returns the zero padding of each cell style, by the style's number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    root = fromstring(archive.read("xl/styles.xml"))
    formats = {entry.get("numFmtId"): entry.get("formatCode", "") for entry in root.iterfind("{*}numFmts/*")}
    styles = enumerate(root.iterfind("{*}cellXfs/*"))
    return {str(number): zero_padding(formats.get(style.get("numFmtId"), "")) for number, style in styles}


def survey_ods(archive: ZipFile) -> dict[str, Survey]:
    """Returns a survey of every sheet, by name."""
    surveys = {}
    survey = Survey()
    top = 0
    for element in _elements(archive.read("content.xml")):
        if element.tag == f"{_TABLE}table-row":
            rows = range(top, top + int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            left = 0
            for cell in element:
                columns = range(left, left + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
                _survey_ods_cell(survey, rows, columns, cell)
                left = columns.stop
            top = rows.stop
            element.clear()
        elif element.tag == f"{_TABLE}table":
            surveys[element.get(f"{_TABLE}name", "")] = survey
            survey = Survey()
            top = 0
    return surveys


def _survey_ods_cell(survey: Survey, rows: range, columns: range, cell: Element) -> None:
    """Surveys one element, which stands for a block of equal cells."""
    kind = cell.get(_VALUE_TYPE)
    if kind is None and f"{_TABLE}formula" not in cell.attrib:
        return
    survey.extend_to(rows[-1], columns[-1])
    if survey.area > MOST_CELLS:  # it will be refused
        return
    paragraph = cell.find("{*}p")
    shown = "" if paragraph is None else "".join(paragraph.itertext())
    rows_spanned = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
    for row, column in product(rows, columns):
        if cell.get(_CALC_VALUE_TYPE) == "error":
            survey.faults[row, column] = error_fault(shown)
        elif kind is None and paragraph is None:
            survey.faults[row, column] = _NO_VALUE
        elif kind == "float" and shown.isdecimal() and shown.startswith("0"):
            survey.padding[row, column] = len(shown)
        if rows_spanned > 1:
            survey.merged.append(((row, column), (row + rows_spanned - 1, column)))


def _elements(xml: bytes) -> Iterator[Element]:
    """Yields each element as it ends. The XML may be cut short."""
    parser: XMLPullParser[Element] = XMLPullParser()
    for start in range(0, len(xml), _CHUNK):
        parser.feed(xml[start : start + _CHUNK])
        for _, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
            yield element


def _local_name(element: Element) -> str:
    """Returns the tag without its namespace, which differs in strict xlsx."""
    return element.tag.rpartition("}")[2]
