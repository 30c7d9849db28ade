"""Printers, second screens and menus, where the systems differ."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QFileInfo, QStandardPaths
from PySide6.QtGui import QFont
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QWidget

from sideline_ui import theme
from sideline_ui.cli import desktop
from sideline_ui.cli.main import main
from sideline_ui.paper import print_buttons
from sideline_ui.window.display import TableDisplay


class NoPrinter(QPrinter):
    """What Qt makes when none is installed."""

    def __init__(self, mode):
        super().__init__(mode)
        self.setOutputFormat(QPrinter.OutputFormat.PdfFormat)


def test_print_with_no_printer_offers_the_pdf_over_the_window(ballclubs, open_window, tmp_path, monkeypatch):
    monkeypatch.setattr(print_buttons, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(print_buttons, "QPrinter", NoPrinter)
    app = open_window(ballclubs)
    club = app.go("club")
    app.will_choose_file(tmp_path / "lineup.pdf")
    app.click(club.squad.print_lineup)
    assert app.bridge.store.teams.all()[0].name in PdfReader(tmp_path / "lineup.pdf").pages[0].extract_text()


@pytest.mark.parametrize(("platform", "fills_it"), [("wayland", True), ("xcb", False), ("windows", False)])
def test_on_wayland_the_display_fills_the_screen_that_it_is_placed_on(
    herons, open_window, monkeypatch, platform, fills_it
):
    app = open_window(herons)
    display = TableDisplay(app.bridge, app.window.workspace)
    monkeypatch.setattr(QApplication, "platformName", lambda: platform)
    display.place_on(app.window.screen())
    assert display.isFullScreen() == fills_it


@pytest.mark.skipif(sys.platform != "win32", reason="makes a Windows shortcut")
def test_registering_on_windows_gives_a_file_type_and_a_menu_entry(tmp_path, monkeypatch):
    values = {}
    monkeypatch.setattr(desktop, "_window_program", lambda: Path(sys.executable))
    monkeypatch.setattr("winreg.SetValue", lambda _, key, __, value: values.update({key: value}))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    for _ in range(2):
        assert main(["register"]) == 0
    assert values[r"Software\Classes\Sideline.Campaign\shell\open\command"] == f'"{sys.executable}" "%1"'
    assert Path(QFileInfo(str(tmp_path / "Sideline.lnk")).symLinkTarget()) == Path(sys.executable)


@pytest.mark.skipif(sys.platform == "darwin", reason="there the app registers itself")
def test_registering_from_the_stores_python_says_why_it_cannot(monkeypatch, capsys):
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_3.13")
    assert main(["register"]) == 1
    assert "Microsoft Store" in capsys.readouterr().err


def test_a_font_with_narrow_digits_does_not_squeeze_the_columns(qapp):
    widget = QWidget()
    font = QFont(qapp.font())
    font.setPixelSize(12)
    font.setStretch(70)
    widget.setFont(font)
    assert widget.fontMetrics().horizontalAdvance("0") < theme.letter_width(widget) == 7
