"""Workbooks, in and out, and the limits on a file's size."""

import csv
import io
import shutil
import subprocess
import tracemalloc
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from helpers import import_text, injure, table
from sideline.exchange import grid
from sideline.rules.refusal import Refusal
from sideline.services.files import exporting
from sideline.services.league import players
from spreadsheets import ROWS, TITLES, as_workbook, read_back

WORKBOOKS = Path(__file__).parent / "workbooks"  # saved by LibreOffice
SOUND = as_workbook([TITLES, *ROWS])


@pytest.fixture
def empty(new):
    return new()


def test_a_workbook_as_people_make_them(empty):
    def change(sheet):
        sheet.title = "Squad"
        sheet["C3"].number_format = "00"
        sheet.merge_cells("A2:A3")
        sheet.parent.create_sheet("Read me", 0).append(["Fill in the next sheet"])

    rows = [["Team", "Name", "No", "Out until", "Starter"], ["Herons", "Rosa", 12.0, datetime(2028, 3, 4), True]]
    data = as_workbook([*rows, ["", "Dell", 0, "", False], ["Owls", "Abe", 0]], change)
    players_read = [
        [player[key] for key in ("team", "number", "out_until")] for player in read_back(empty, data, "a.xlsx")
    ]
    assert players_read == [["Herons", "12", "2028-03-04"], ["Herons", "00", None], ["Owls", "0", None]]
    assert read_back(empty, data, "a.xlsx", sheet="read me")[0]["name"] == "Fill in the next sheet"
    with pytest.raises(Refusal, match="It has “Read me” and “Squad”"):
        import_text(empty, data, "a.xlsx", sheet="Sheet9")


def repacked(data, change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return out.getvalue()


def with_rows(xml, rows):
    return xml.replace(b"</sheetData>", rows + b"</sheetData>")


def as_strict(data):
    """Converts a workbook to strict xlsx, which has other namespaces and spells its dates out."""
    changes = {
        b"schemas.openxmlformats.org/spreadsheetml/2006/main": b"purl.oclc.org/ooxml/spreadsheetml/main",
        b"schemas.openxmlformats.org/officeDocument/2006/relationships": b"purl.oclc.org/ooxml/officeDocument/relationships",  # noqa: E501
        b't="n"><v>46816</v>': b't="d"><v>2028-03-04T00:00:00</v>',
    }
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            xml = old.read(name)
            for before, after in changes.items():
                xml = xml.replace(before, after)
            new.writestr(name, xml)
    assert all(after in out.getvalue() for after in changes.values())
    return out.getvalue()


@pytest.mark.parametrize("form", ["xlsx", "strict", "xls", "ods"])
def test_each_kind_of_workbook_gives_what_the_spreadsheet_showed(empty, form):
    """The sheet has a title, a merged team, a formula, a 00 format and a hidden row. A hidden sheet comes first."""
    if form == "strict":
        data = as_strict((WORKBOOKS / "roster.xlsx").read_bytes())
    else:
        data = (WORKBOOKS / f"roster.{form}").read_bytes()
    roster = read_back(empty, data, "book")
    assert [
        [player[key] for key in ("team", "name", "number", "out_until", "notes", "starter")] for player in roster
    ] == [
        ["Herons", "Rosa Pinwheel", "12", "2028-03-04", "Two\nlines", True],
        ["Herons", "José Peñasco", "00", None, "", False],
        ["Owls", "Abe Inkwell", "0", None, "", True],
    ]
    assert [player["attributes"]["AGY"] for player in roster] == [13, 8, 9]
    assert read_back(empty, data, "book", sheet="Old")[0]["name"] == "Vi Zephyr"
    with pytest.raises(Refusal, match="Row 2, AGY: It holds the spreadsheet's error #DIV/0!"):
        import_text(empty, data, "book", sheet="Errors")
    with pytest.raises(Refusal, match="damaged or locked"):
        import_text(empty, data[:2000], "book")


def test_a_far_cell_is_refused_before_memory_is_claimed_for_it(empty):
    xlsx = as_workbook([["Name"], ["Abe"]], lambda sheet: sheet.cell(1_000_000, 90, "x"))
    for data in (xlsx, (WORKBOOKS / "far-cell.ods").read_bytes()):
        with pytest.raises(Refusal, match="reaches column CL and row 1,000,000"):
            import_text(empty, data, "book")


def test_rows_that_are_only_formatted_count_for_nothing(empty):
    blanks = b"".join(b'<row r="%d"><c r="Z%d" s="0"/></row>' % (row, row) for row in range(3, 1_048_577))
    data = repacked(as_workbook([["Name"], ["Abe"]]), lambda xml: with_rows(xml, blanks))
    assert [player["name"] for player in read_back(empty, data, "a.xlsx")] == ["Abe"]


def test_a_formula_gives_its_saved_value_and_one_with_none_is_named(empty):
    data = as_workbook([["Name", "AGY", "Notes"], ["Abe", "=6+7", "#REF!"]])
    with pytest.raises(Refusal, match=r"(?s)Row 2, AGY: Its formula has no saved value.*Row 2, Notes: .*#REF!"):
        import_text(empty, data, "a.xlsx")
    data = as_workbook([["Name", "AGY"], ["Abe", "=6+7"]])
    saved = repacked(data, lambda xml: xml.replace(b"<v />", b"<v>13</v>").replace(b"<v></v>", b"<v>13</v>"))
    assert read_back(empty, saved, "a.xlsx")[0]["attributes"]["AGY"] == 13


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"A" * (grid.MOST_BYTES + 1), "20 MB"),
        (lambda: b"Name\n" + b"A\n" * 9_000_000, "100,000 rows"),
        (lambda: b"Name\n" + b"," * 19_000_000, "far too long"),
        (lambda: repacked(SOUND, lambda xml: xml + b" " * 100_000_000), "100 MB when unpacked"),
        (
            lambda: repacked(
                as_workbook([TITLES, *ROWS]), lambda xml: with_rows(xml, b"<row><c><v>1</v></c></row>" * 110_000)
            ),
            "100,000 rows",
        ),
    ],
    ids=range(5),
)
def test_input_past_a_limit_is_refused_in_little_memory(empty, make, why):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=why):
            import_text(empty, data)
        assert tracemalloc.get_traced_memory()[1] < 90_000_000
    finally:
        tracemalloc.stop()


@pytest.fixture
def awkward(herons):
    herons.run(players.EditPlayer(1, "name", "=1+1"))
    herons.run(players.EditPlayer(3, "notes", "_x0041_ \uffff"))
    injure(herons, "=1+1", "AGY")
    return herons


@pytest.mark.parametrize("name", exporting.TABLES)
def test_every_table_is_a_workbook_with_no_formula(awkward, name):
    sheet = openpyxl.load_workbook(io.BytesIO(exporting.export(awkward.store, name, "xlsx"))).active
    text = next(csv.reader(io.StringIO(exporting.export(awkward.store, name, "csv").decode())))
    assert [cell.value for cell in sheet[1]] == text
    assert sheet.max_row == len(table(awkward, name)) + 1
    assert "f" not in {cell.data_type for row in sheet for cell in row}


def test_a_workbook_keeps_text_that_looks_like_its_own_escapes(awkward, new):
    assert read_back(new(), exporting.export(awkward.store, "roster", "xlsx"), "a.xlsx") == table(awkward)


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_the_template_has_every_column_of_an_export_and_no_row(new, sport):
    store = new(sport, teams=1).store
    template, roster = (exporting.export(store, name, "csv").splitlines() for name in ("template", "roster"))
    assert template == roster[:1]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_real_spreadsheet_shows_what_was_typed_and_saves_it_back(awkward, new, tmp_path):
    def convert(name, to):
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", to, "--outdir", tmp_path / "out", tmp_path / name]
        subprocess.run(command, check=True, capture_output=True)

    awkward.run(players.EditPlayer(3, "notes", "Иван 山田"))
    exporting.export_file(awkward.store, "roster", "xlsx", tmp_path / "roster.xlsx")
    convert("roster.xlsx", "csv:Text - txt - csv (StarCalc):44,34,76")
    shown = list(csv.DictReader(io.StringIO((tmp_path / "out/roster.csv").read_text(encoding="utf-8"))))
    assert [(row["Name"], row["Number"]) for row in shown] == [
        ("=1+1", "12"),
        ("Dell Oxbow", "00"),
        ("Inés Hayloft", "0"),
    ]
    convert("roster.xlsx", "xlsx")
    assert read_back(new(), (tmp_path / "out/roster.xlsx").read_bytes(), "a.xlsx") == table(awkward)


def test_a_time_of_day_in_an_old_workbook_is_not_a_date(empty):
    assert read_back(empty, (WORKBOOKS / "time.xls").read_bytes(), "a.xls")[0]["notes"] == "12:30:00"
