import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QEnterEvent, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from diamond import start
from driver import LEFT, Key
from helpers import HERONS, injure, table
from invented_games import game_text
from sideline.rules.traits import Trait
from sideline.services.league import players, settings, teams
from sideline_ui import theme
from system_limits import needs_print_dialog

MARKUP = "<b>Bold</b> & Co"


def drop(app, path):
    data = QMimeData()
    plain = Qt.KeyboardModifier.NoModifier
    data.setUrls([QUrl.fromLocalFile(str(path))])
    QApplication.sendEvent(app.window, QDragEnterEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, plain))
    QApplication.sendEvent(app.window, QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, plain))
    app.settle()


def rename_everything(runner, text):
    runner.run(settings.RenameCampaign(text))
    runner.run(teams.EditTeam(1, text, True))
    for field in ("name", "played_by", "notes"):
        runner.run(players.EditPlayer(1, field, text))
    runner.run(players.SetTraits(1, (Trait(text, 4), Trait("Shy", 2), Trait("Calm", 1))))
    injure(runner, text, "AGY")
    injure(runner, text, "AGY", 20, 3)


def test_the_samples_and_a_new_campaign_are_one_click_away(open_window):
    app = open_window(first_sport="baseball")
    assert app.sidebar.campaign.whole == "River League"
    app.click("Tlachtli sample")
    app.click("Baseball sample")
    assert (app.sidebar.campaign.whole, "court" in app.keys) == ("River League", False)
    app.click("New…")
    app.fill("Campaign name", "Ours / 2028", then=Key.Key_Return)
    assert app.screens["today"].import_roster.isVisible()
    app.quit()
    later = open_window()
    assert later.sidebar.campaign.whole == "Ours / 2028"
    later.menu("File", "Open recent", "River League")
    assert later.sidebar.campaign.whole == "River League"


def test_a_last_campaign_that_is_gone_is_said_so(herons, open_window):
    open_window(herons).quit()
    herons.store.close()
    herons.store.path.unlink()
    app = open_window()
    assert "There is no campaign file" in app.dialog.text.toPlainText()
    assert app.sidebar.campaign.whole == "Temple Circuit"


def test_dropped_files_are_imported_opened_or_refused(new, jaguars, open_window, tmp_path):
    app = open_window(empty := new())
    (roster := tmp_path / "r.csv").write_text(HERONS.replace(",9,0,1,", ",nine,0,1,"), encoding="utf-8")
    drop(app, roster)
    assert app.dialog.table.lines[0][::4] == ["3", "END: “nine” is not a whole number."]
    app.click("Cancel")
    roster.write_text(HERONS, encoding="utf-8")
    drop(app, roster)
    app.click("Import 3 players")
    assert len(table(empty)) == 3
    drop(app, jaguars.store.path)
    assert app.sidebar.team.whole == "Jaguars"


def test_an_export_from_the_menu(herons, open_window, tmp_path):
    app = open_window(herons)
    app.will_choose_file(tmp_path / "out")
    app.menu("File", "Export", "Roster as CSV")
    assert "Inés Hayloft" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


@needs_print_dialog
def test_one_players_sheet_goes_through_the_print_dialog(herons, open_window, tmp_path):
    app = open_window(herons)
    screen = app.go("roster")
    app.select(screen.table, "Dell")
    app.choose(screen.editor.more, "Print this sheet")

    def print_to_a_file(dialog):
        printers = dialog.findChild(QComboBox, "printers")
        printers.setCurrentIndex(printers.findText("PDF", Qt.MatchFlag.MatchContains))
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
        dialog.accept()

    app.will_answer(print_to_a_file)
    app.click("Print…")
    (page,) = PdfReader(tmp_path / "printed.pdf").pages
    assert "Oxbow" in page.extract_text()


def test_the_window_catches_up_with_the_command_line(herons, open_window):
    app = open_window(herons)
    injure(herons, "Rosa Pinwheel", "AGY")
    app.click("Start play session")
    assert app.sidebar.badge.text() == "1"


def test_the_theme_is_remembered(herons, open_window):
    app = open_window(herons)
    app.menu("View", "Dark")
    app.quit()
    later = open_window(herons)
    assert theme.colours() is theme.DARK
    later.menu("Help", "About")
    assert "clash bowley" in later.dialog.text.toPlainText()


def test_a_users_text_is_never_markup(jaguars, open_window):
    rename_everything(jaguars, MARKUP)
    app = open_window(jaguars)
    for key in app.keys:
        app.go(key)
    shown = [label for label in app.window.findChildren(QLabel) if MARKUP in label.text()]
    assert len(shown) > 5
    for label in shown:
        if label.textFormat() != Qt.TextFormat.PlainText:  # a sentence with links, which must read as it was written
            drawn = QTextDocument()
            drawn.setHtml(label.property("text"))
            assert drawn.toPlainText() == label.text()
    assert not [widget for widget in app.window.findChildren(QWidget) if "<b>" in widget.toolTip()]
    app.sidebar.switcher.menu().aboutToShow.emit()
    assert "<b>Bold</b> && Co" in [action.text() for action in app.sidebar.switcher.menu().actions()]


def test_the_longest_names_do_not_widen_the_window(jaguars, open_window):
    rename_everything(jaguars, "W" * 200)
    app = open_window(jaguars)
    for key in app.keys:
        app.go(key)
        least = app.screens[key].minimumSizeHint()
        assert least.width() <= 1070 and least.height() <= 500, key
        assert app.window.minimumSizeHint().width() <= 960


def test_a_ballgame_with_the_longest_names_fits_too(ballclubs, open_window):
    ballclubs.run(players.EditPlayer(1, "name", "W" * 200))
    ballclubs.run(teams.EditTeam(1, "W" * 200, True))
    app = open_window(start(ballclubs))
    screen = app.go("diamond")
    for key in "1t7":
        app.key(key)
        least = screen.minimumSizeHint()
        assert least.width() <= 1070 and least.height() <= 500
        assert not any(area.horizontalScrollBar().isVisible() for area in screen.findChildren(QScrollArea))


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
@pytest.mark.parametrize("teams", [0, 2])
def test_every_control_has_a_name_and_says_why_it_is_off(new, open_window, teams, sport):
    app = open_window(new(sport, teams=teams))
    for key in app.keys:
        app.go(key)
        for widget in app.window.findChildren(QWidget):
            is_control = isinstance(widget, QAbstractButton | QComboBox | QAbstractSpinBox | QLineEdit)
            is_part = isinstance(widget.parent(), QAbstractSpinBox | QLineEdit)
            if is_control and not is_part and widget.isVisible():
                assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), (key, widget)
                assert widget.isEnabled() or widget.toolTip(), (key, widget)


def test_a_dropped_event_file_is_imported_and_its_home_team_is_ours(new, open_window, tmp_path):
    app = open_window(new())
    (path := tmp_path / "2028FOX.EVN").write_text(game_text(away="ANT"))
    drop(app, path)
    app.click("Import 1 game")
    assert [team.name for team in app.bridge.store.teams.all() if team.at_table] == ["FOX"]


def test_the_bar_does_not_say_all_saved_beside_a_refused_entry(herons, open_window):
    app = open_window(herons)
    app.go("roster")
    saved = app.window.workspace.topbar.saved
    app.fill("Name", " ", then=Qt.Key.Key_Return)
    assert saved.text() == "1 not saved"
    app.fill("Name", "Vi Zephyr", then=Qt.Key.Key_Return)
    assert saved.text() == "All saved"


def test_an_export_takes_the_format_of_the_name_that_is_typed(herons, open_window, tmp_path):
    app = open_window(herons)
    export = app.go("log").export
    app.will_choose_file(tmp_path / "log.csv")
    app.choose(export, "Log as Excel")
    assert (tmp_path / "log.csv").read_text("utf-8-sig").startswith("date,")


def test_undo_stays_under_the_pointer_when_redo_gains_a_name(herons, open_window):
    herons.run(players.EditPlayer(1, "notes", "One"))
    herons.run(players.EditPlayer(1, "notes", "Two"))
    app = open_window(herons)
    bar = app.topbar
    right_edge = bar.undo.geometry().right()
    QApplication.sendEvent(bar.undo, QEnterEvent(QPointF(), QPointF(), QPointF()))
    app.click(bar.undo)
    app.settle()
    assert (bar.undo.geometry().right(), bar.redo.text()) == (right_edge, "")
    QApplication.sendEvent(bar.undo, QEvent(QEvent.Type.Leave))
    assert bar.redo.text() == "Redo player edit"
