import struct
import zlib
from datetime import timedelta

import pytest
from PySide6.QtGui import QColor, QImage

from diamond import start
from driver import Key
from helpers import import_text, table, tiny_png
from sideline.rules.crests import CrestDesign
from sideline.rules.refusal import Refusal
from sideline.services.calendar.seasons import NextSeason
from sideline.services.league import settings
from sideline.services.league.teams import EditTeam, RemoveTeam
from sideline_ui.widgets.crest_editor import CrestEditor
from sideline_ui.widgets.pictures import read_picture
from sideline_ui.window.welcome import Welcome


def photograph(path, width=900, height=600):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("#ff00ff"))
    image.setText("Place", "Our kitchen")
    image.save(str(path))
    return path


def shows(widget, colour):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    return bytes.fromhex(colour[1:]) * 2 in bytes(image.constBits())


def preview(app, path, text):
    path.write_text(text, encoding="utf-8")
    app.will_choose_file(path)
    app.menu("File", "Import a roster")
    return app.dialog


@pytest.mark.parametrize(("key", "sport"), [(Key.Key_Return, "baseball"), (Key.Key_Escape, "tlachtli")])
def test_first_use_asks_which_sport(qtbot, key, sport):
    welcome = Welcome("tlachtli")
    qtbot.addWidget(welcome)
    welcome.show()
    welcome.activateWindow()
    qtbot.waitUntil(welcome.choices["baseball"].hasFocus)
    qtbot.keyClick(welcome.focusWidget(), key)
    assert (welcome.isVisible(), welcome.sport_key) == (False, sport)


@pytest.mark.parametrize(("choice", "is_filled"), [("Generate them", True), ("Leave it empty for now", False)])
def test_new_starts_on_the_open_sport_and_asks_about_my_players(jaguars, open_window, choice, is_filled):
    app = open_window(jaguars)
    app.click("New…")
    app.fill("Our teams", "Ocelots")
    app.click(choice)
    app.click("Create")
    assert (app.bridge.store.campaign.sport_key, app.sidebar.team.whole) == ("tlachtli", "Ocelots")
    assert bool(table(app.runner)) == is_filled


def test_my_named_club_gets_my_players_and_no_strangers(herons, open_window, tmp_path):
    (roster := tmp_path / "r.csv").write_text("Name\nAbe Inkwell\n")
    app = open_window(herons)
    app.click("New…")
    app.fill("Our teams", "Egrets")
    app.will_choose_file(roster)
    app.click("Create")
    app.click("Import 1 player")
    assert [(player["team"], player["name"]) for player in table(app.runner)] == [("Egrets", "Abe Inkwell")]


def test_wrong_cells_are_mended_in_the_preview(new, open_window, tmp_path):
    app = open_window(empty := new())
    text = "Name,No,AGY,B,T\nAbe,4,9,L,R\nVi,5,fast,R,R\nDell,4,8,X,L\n"
    dialog = preview(app, tmp_path / "r.csv", text)
    app.fill("AGY in row 3", "99", then=None)
    app.qtbot.waitUntil(lambda: "99" in dialog.detail.text())
    app.fill("AGY in row 3", "12", then=Key.Key_Return)
    assert app.field("Bats in row 4").hasFocus()
    app.fill("Bats in row 4", "L", then=Key.Key_Return)
    assert dialog.detail.text().startswith("Row 4. ▲ Abe wears 4 too.")
    assert dialog.shared_numbers.text() == "▲ 2 rows share a number"
    app.fill("Number in row 4", "6", then=Key.Key_Return)
    assert not dialog.shared_numbers.isVisible()
    app.key(Key.Key_Return)
    found = [
        (player["number"], player["attributes"]["AGY"], player["bats"], player["throws"]) for player in table(empty)
    ]
    assert found == [("4", 9, "L", "R"), ("5", 12, "R", "R"), ("6", 8, "L", "L")]
    assert (tmp_path / "r.csv").read_text() == text


def test_a_stray_cell_can_be_emptied(new, open_window, tmp_path):
    app = open_window(new())
    dialog = preview(app, tmp_path / "r.csv", "Name,AGY\nAbe,9,10\nVi,9\n")
    app.fill("Column C in row 2", "", then=Key.Key_Return)
    assert (dialog.ok.text(), dialog.ok.isEnabled()) == ("Import 2 players", True)


def test_a_number_is_shared_with_the_squad_but_not_by_two_who_swap(new):
    runner = new()
    import_text(runner, "Name,No\nAbe,1\nVi,2\n")
    swapped = import_text(runner, "Name,No\nAbe,2\nVi,1\n")
    assert [outcome.warning for outcome in swapped.result] == ["", ""]
    assert import_text(runner, "Name,No\nDell,2\n").result[0].warning == "Abe wears 2 too."


def test_b_and_t_are_left_alone_where_they_mean_something_else(new):
    runner = new()
    import_text(runner, "Name,Bats,B,T\nAbe,L,R,7\n")
    runner.run(settings.AddAttribute("B"))
    import_text(runner, "Name,B\nAbe,7\n")
    (abe,) = table(runner)
    assert (abe["bats"], abe["throws"], abe["attributes"]["B"]) == ("L", "", 7)


def test_the_team_form_changes_the_look_in_one_undo_step(herons, open_window, tmp_path):
    app = open_window(herons)
    before = app.sidebar.crest.look
    app.choose(app.sidebar.switcher, "Name, colours and crest")
    editor = app.dialog.findChild(CrestEditor)
    app.fill("Main colour", "pink")
    assert "“pink” is not a colour" in editor.notice.text()
    app.pick("Colours", "Green and lemon")
    app.click(app.field("Shape: banner"))
    (bad := tmp_path / "bad.png").write_text("Name\n")
    app.will_choose_file(bad)
    app.click("Use a picture…")
    assert editor.notice.text() == "bad.png is not a PNG, JPEG, GIF, WebP or BMP picture."
    app.will_choose_file(photograph(tmp_path / "good.png"))
    app.click("Use a picture…")
    app.click("Save")
    assert app.sidebar.crest.look.design == CrestDesign("#2f7d32", "#f3e37c", "banner", "star")
    assert shows(app.sidebar.crest, "#ff00ff")
    app.click("Undo team edit")
    assert app.sidebar.crest.look == before


@pytest.mark.parametrize(
    ("name", "size", "kept"),
    [("a.png", (900, 600), (320, 213)), ("a.jpg", (40, 90), (40, 90)), ("a.webp", (3000, 2), (320, 1))],
)
def test_a_picture_is_scaled_down_and_loses_its_notes(qapp, tmp_path, name, size, kept):
    image = QImage.fromData(read_picture(photograph(tmp_path / name, *size)))
    assert (image.size().toTuple(), image.textKeys()) == (kept, [])


@pytest.mark.qt_log_ignore(".*libpng.*", ".*JPEG.*", extend=True)
def test_a_bad_picture_is_refused_with_the_reason(qapp, tmp_path):
    header = b"IHDR" + struct.pack(">IIBBBBB", 8000, 7000, 8, 0, 0, 0, 0)
    huge = tiny_png(1)[:12] + header + struct.pack(">I", zlib.crc32(header)) + tiny_png(1)[33:]
    for data, reason in (
        (b"", "is not a PNG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "is not a PNG"),
        (photograph(tmp_path / "a.png").read_bytes()[:900], "damaged or cut short"),
        (photograph(tmp_path / "a.jpg").read_bytes()[:2000], "damaged or cut short"),
        (huge, "is 8,000 by 7,000 pixels, and the limit for a picture is 50 megapixels"),
        (bytes(20_000_001), "larger than 20 MB"),
    ):
        (path := tmp_path / "bad.png").write_bytes(data)
        with pytest.raises(Refusal, match=reason):
            read_picture(path)


def test_a_teams_colour_is_on_the_diamond(ballclubs, open_window):
    for team in ballclubs.store.teams.all():
        main = "#7a1f3d" if team.id == 1 else "#00845a"
        ballclubs.run(EditTeam(team.id, team.name, team.at_table, CrestDesign(main, "#ffffff", "square", "plain")))
    start(ballclubs)
    screen = open_window(ballclubs).go("diamond")
    assert shows(screen.line, "#7a1f3d") and shows(screen.line, "#00845a")
    assert shows(screen.views.field, screen.line.sides.colours[0])


def test_the_sidebar_fits_a_laptop_with_room_for_another_screen(herons, open_window):
    app = open_window(herons)
    app.window.resize(1366, 700)
    app.settle()
    last_screen = app.sidebar.buttons["house-rules"]
    assert app.sidebar.files[-1].visibleRegion().boundingRect() == app.sidebar.files[-1].rect()
    assert app.sidebar.files[0].y() - last_screen.geometry().bottom() > last_screen.height()


def test_a_removed_team_is_still_drawn_in_its_past_season(new, open_window):
    runner = new(teams=3, players=0, games=2)
    runner.run(NextSeason(runner.store.campaign.today + timedelta(30)))
    runner.run(RemoveTeam(2))
    app = open_window(runner)
    screen = app.go("season")
    app.pick("Which season", "Season 1")
    app.click("Standings")
    assert len(screen.standings.table.lines) == 3
    assert shows(screen.standings.table, "#b8480f")
