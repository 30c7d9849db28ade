"""What the window remembers, its help, its second window, and its looks."""

import os
import shutil
import subprocess
import sys
from itertools import product

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QColor, QHelpEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QToolTip

from diamond import start
from driver import LEFT, Key
from helpers import start_a_game
from sideline.services.files import folders
from sideline.services.league import settings
from sideline_ui import theme
from sideline_ui.cli.main import main
from sideline_ui.widgets.basics import tip
from sideline_ui.widgets.fields import Picker
from sideline_ui.window.display import TableDisplay
from system_limits import needs_print_dialog


def test_a_pickers_tooltip_has_its_choice_and_keeps_its_own_words(qtbot):
    picker = Picker("Into the team", [(1, "Herons"), (2, "Foxes")])
    qtbot.addWidget(picker)
    picker.setToolTip(tip("For rows with no team"))
    picker.show()
    for value, name in ((1, "Herons"), (2, "Foxes")):
        picker.show_value(value)
        QApplication.sendEvent(picker, QHelpEvent(QEvent.Type.ToolTip, QPoint(5, 5), picker.mapToGlobal(QPoint(5, 5))))
        assert QToolTip.text() == tip(name) + tip("For rows with no team")
    QToolTip.hideText()


def test_the_last_screen_and_a_tables_columns_are_remembered(herons, open_window):
    app = open_window(herons)
    header = app.go("roster").table.horizontalHeader()
    edge = QPoint(header.sectionPosition(2) - 1, 8)
    app.qtbot.mouseClick(header.viewport(), LEFT, pos=edge - QPoint(40, 0))
    app.qtbot.mousePress(header.viewport(), LEFT, pos=edge)
    app.qtbot.mouseMove(header.viewport(), edge - QPoint(50, 0))
    app.qtbot.mouseRelease(header.viewport(), LEFT, pos=edge - QPoint(50, 0))
    width = header.sectionSize(1)
    assert width == edge.x() + 1 - header.sectionPosition(1) - 50
    app.quit()
    table = open_window(herons).screens["roster"].table
    assert (table.isVisible(), table.columnWidth(1), table.lines[0][1]) == (True, width, "Dell Oxbow")


def test_f1_searches_this_campaigns_rules_and_the_keys(herons, open_window):
    herons.run(settings.SetHouseRule("innings", 7))
    app = open_window(herons)
    app.key(Key.Key_F1)
    app.fill("Search", "inning", then=None)
    assert [(line.mark.text(), line.words.text()) for line in app.dialog.rules.shown] == [("★", "Innings: 7.")]
    assert [line.mark.text() for line in app.dialog.keys.shown] == ["A, H"]


def display_of(app):
    app.shortcut(Key.Key_T)
    return app.window.findChild(TableDisplay)


def test_the_display_follows_a_ballgame_and_its_undo(ballclubs, open_window):
    app = open_window(start(ballclubs))
    app.go("diamond")
    display = display_of(app)
    app.key("4")
    assert (display.score, display.when, "homers" in display.news) == ("1 : 0", "Friendly · Top 1 · 0 out", True)
    assert display.grab().toImage().pixelColor(280, 225).hslHue() in range(100, 130)  # the grass
    app.shortcut(Key.Key_Z)
    assert display.score == "0 : 0"


def test_the_display_shows_the_court_and_what_the_table_is_rolling(new, open_window):
    start_a_game(runner := new("tlachtli", teams=2))
    app = open_window(runner)
    display = display_of(app)
    assert display.when.startswith("Friendly · Round 1 of 20")
    app.go("infirmary")
    app.click("Make the END check")
    app.dice("20")
    assert (display.dice, display.waiting.endswith("For how long?")) == ("20", True)
    app.dice("3")
    assert (display.dice, display.waiting, "out for 7 days" in display.news) == ("20 3", "", True)


@needs_print_dialog
def test_tonights_pack_is_one_click_from_today(new, open_window):
    app = open_window(new(teams=2, games=2))
    seen = []
    app.will_answer(lambda dialog: seen.append(isinstance(dialog, QPrintDialog) and dialog.printer().docName()))
    app.click("Print pack…")
    assert seen[0].endswith("Tonight's pack")


def test_a_narrow_window_trades_its_sidebar_for_a_menu(herons, open_window):
    app = open_window(herons)
    app.window.resize(960, 620)
    app.settle()
    assert not app.sidebar.isVisible()
    app.choose(app.topbar.screens, "Log")
    assert app.screens["log"].isVisible()


def contrast(one, other):
    def light(colour):
        parts = (
            part / 12.92 if part <= 0.03928 else ((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()
        )
        return 0.05 + sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=False))

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_all_text_has_a_contrast_of_four_and_a_half(colours):
    inks = ("ink", "muted", "good", "nagging", "serious")
    pairs = [
        *product(inks, ("card", "ground", "field", "good_wash")),
        *product(("faint", "first_side", "second_side"), ("card", "ground", "field")),
        *product(("hex_number",), ("floor", "zone")),
        *(("nagging", "nagging_wash"), ("serious", "serious_wash"), ("ink", "serious_wash")),
        *product(("#ffffff",), ("accent", "sidebar", "serious_bar", theme.LIGHT.first_side, theme.LIGHT.second_side)),
    ]
    assert [pair for pair in pairs if contrast(*(getattr(colours, name, name) for name in pair)) < 4.5] == []


@pytest.mark.parametrize(
    ("name", "stem"), [("a/b:c?", "a-b-c-"), ("CON", "CON-"), ("lpt1", "lpt1-"), ("Why. ", "Why-")]
)
def test_a_file_name_suits_windows_too(name, stem):
    assert folders.file_stem(name) == stem


@pytest.mark.skipif(sys.platform != "linux", reason="other desktops are told in other ways")
def test_registering_gives_the_desktop_an_entry_an_icon_and_a_file_type(tmp_path, monkeypatch, herons):
    monkeypatch.setenv("XDG_DATA_HOME", str(share := tmp_path / "share"))
    assert main(["register"]) == 0
    entry = dict(line.split("=", 1) for line in (share / "applications/sideline.desktop").read_text().splitlines()[1:])
    assert os.access(entry["Exec"].removesuffix(" %f").strip('"'), os.X_OK)
    assert (share / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").exists()
    assert entry["MimeType"].rstrip(";") in (share / "mime/packages/sideline.xml").read_text()
    if shutil.which("gio") and shutil.which("update-mime-database"):
        assert "application/x-sideline" in subprocess.check_output(["gio", "info", herons.store.path], text=True)
