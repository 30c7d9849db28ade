from pathlib import Path

import openpyxl
import pytest
from PySide6.QtWidgets import QApplication

from driver import Key
from helpers import everything, table


def preview(app, path):
    app.will_choose_file(path)
    app.menu("File", "Import a roster")
    return app.dialog


def test_the_preview_changes_nothing_and_the_import_is_one_undo_step(herons, open_window, tmp_path):
    app = open_window(herons)
    before = everything(herons)
    (path := tmp_path / "r.csv").write_text("Name;Speed\nRosa Pinwheel;15\nDell Oxbow;8\nAbe;fast\nVi Zephyr;9\n")
    dialog = preview(app, path)
    assert "Unknown columns, left out: Speed." in dialog.notes.text()
    dialog.columns.shown[1].meaning.showPopup()
    app.qtbot.keyClicks(dialog.columns.shown[1].meaning.view(), "agy")
    app.qtbot.keyClick(dialog.columns.shown[1].meaning.view(), Key.Key_Return)
    assert [line[3:] for line in dialog.table.lines] == [
        ["✗ wrong", "AGY: “fast” is not a whole number."],
        ["✎ changed", "AGY 13 → 15"],
        ["= unchanged", ""],
        ["+ new", "Generated STR, COOR, END, 9 skills and traits"],
    ]
    assert not dialog.ok.isEnabled()
    assert everything(herons) == before
    app.click("Skip the 1 wrong row")
    app.click("Import 3 players")
    assert [player["attributes"]["AGY"] for player in table(herons)] == [15, 8, 14, 9]
    app.click("Undo import")
    assert everything(herons) == before


def test_the_encoding_can_be_chosen(herons, open_window, tmp_path):
    (path := tmp_path / "r.csv").write_bytes("Name\nPetr Čech\n".encode("cp1250"))
    dialog = preview(app := open_window(herons), path)
    assert "choose another encoding" in dialog.notes.text()
    app.pick("Encoding", "Central European")
    assert dialog.table.lines[0][1] == "Petr Čech"


def test_a_workbooks_sheet_can_be_chosen(herons, open_window, tmp_path):
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "Abe"), (book.create_sheet("Reserves"), "Vi")):
        sheet.append(["Name"])
        sheet.append([name])
    book.save(path := tmp_path / "r.xlsx")
    preview(app := open_window(herons), path)
    app.pick("Sheet", "Reserves")
    app.click("Import 1 player")
    assert table(herons)[-1]["name"] == "Vi"


@pytest.mark.parametrize("name", ["roster.xls", "roster.ods"])
def test_other_workbooks_are_previewed_too(herons, open_window, name):
    dialog = preview(open_window(herons), Path(__file__).parents[1] / "exchange" / "workbooks" / name)
    assert [line[1] for line in dialog.table.lines] == ["Rosa Pinwheel", "José Peñasco", "Abe Inkwell"]


def test_pasting_on_the_roster_adds_names_to_the_team_on_show(herons, open_window):
    app = open_window(herons)
    app.go("roster")
    QApplication.clipboard().setText("Abe Inkwell\nVi Zephyr\n")
    app.shortcut(Key.Key_V)
    app.click("Import 2 players")
    assert [(player["team"], player["name"]) for player in table(herons)[3:]] == [
        ("Herons", "Abe Inkwell"),
        ("Herons", "Vi Zephyr"),
    ]


@pytest.mark.parametrize(
    ("screen", "choice", "title"),
    [
        ("roster", "Roster", "Team"),
        ("roster", "Empty roster template", "Team"),
        ("infirmary", "Injuries", "team"),
        ("season", "Schedule", "date"),
        ("log", "Log", "date"),
    ],
)
def test_each_screen_exports_its_table(herons, open_window, tmp_path, screen, choice, title):
    app = open_window(herons)
    export = app.go(screen).export
    app.will_choose_file(tmp_path / "out")
    app.choose(export, f"{choice} as Excel")
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["A1"].value == title
