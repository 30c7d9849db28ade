import pytest
from PySide6.QtGui import QKeySequence

from driver import LEFT, Key
from sideline.rules.tlachtli.court import parse_hex
from sideline.services.sports.tlachtli import courts
from sideline_ui.sports.tlachtli.court.scene import centre_of


@pytest.fixture
def app(jaguars, open_window):
    app = open_window(jaguars)
    app.choose(app.go("court").free.menu, "Draw a court")
    return app


def stroke(app, brush, *spots):
    canvas = app.dialog.canvas
    points = [canvas.to_pixels.map(centre_of(parse_hex(spot))).toPoint() for spot in spots]
    app.click(app.dialog.brushes[brush])
    app.qtbot.mousePress(canvas, LEFT, pos=points[0])
    for point in points[1:]:
        app.qtbot.mouseMove(canvas, point)
    app.qtbot.mouseRelease(canvas, LEFT, pos=points[-1])


def marks(app, *spots):
    return "".join(app.dialog.canvas.sketch.mark(parse_hex(spot)) for spot in spots)


def test_a_stroke_is_one_step_and_undo_never_reaches_the_campaign(app):
    campaign_step = app.runner.step_name(redo=False)
    stroke(app, " ", "0805", "0807", "0809")
    assert (marks(app, "0805", "0806", "0809"), app.dialog.pointer.text()) == ("   ", "Hex 0809")
    app.fill("Name", "The yard")
    for box in (app.dialog.canvas, app.dialog.across, app.dialog.name):
        box.setFocus()
        app.shortcut(Key.Key_Z)
    assert (marks(app, "0805", "0806", "0809"), app.dialog.name.text()) == ("...", "The yard")
    assert campaign_step and app.runner.step_name(redo=False) == campaign_step
    app.qtbot.keySequence(app.dialog, QKeySequence(QKeySequence.StandardKey.Redo))
    assert marks(app, "0805", "0806", "0809") == "   "


def test_a_mirrored_court_is_saved(app):
    stroke(app, "a", "0505")
    app.click("Left to right")
    app.click("Top to bottom")
    app.click("Save the court")
    court = courts.court(app.bridge.store, "own:1")
    assert court.zones[0] >= {parse_hex("0505"), parse_hex("0512")}
    assert court.zones[1] >= {parse_hex("2305"), parse_hex("2312")}


def test_nothing_drawn_is_lost_to_escape_another_start_or_a_smaller_size(app):
    editor = app.dialog
    stroke(app, " ", "2005")
    drawn = editor.canvas.sketch.rows
    app.key(Key.Key_Escape)
    assert app.dialog is editor and "not saved" in editor.notice.text()
    app.fill("Columns", "9")
    app.pick("Start from", "Short")
    app.click("Undo")
    app.click("Undo")
    assert (editor.canvas.sketch.rows, editor.name.text()) == (drawn, "Our temple court")
    app.key(Key.Key_Escape)
    assert app.dialog is editor
    app.key(Key.Key_Escape)
    assert app.dialog is None


def test_what_is_wrong_is_marked_on_the_drawing_and_said_beside_it(app):
    editor = app.dialog
    stroke(app, ".", "1001")
    assert (editor.canvas.faults, editor.state.text()[:18]) == ({parse_hex("1001")}, "✗ 1001 is cut off ")
    app.fill("Rows", "100")
    assert ("1 to 99" in editor.state.text(), editor.down.value(), editor.ok.isEnabled()) == (True, 100, False)
