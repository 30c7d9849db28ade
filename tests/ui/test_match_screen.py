import xml.etree.ElementTree as ET

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from driver import LEFT, Key
from helpers import everything, injure, table
from sideline.rules.tlachtli.court import Hex, parse_hex
from sideline.services.league.settings import SetHouseRule
from sideline.services.sports.tlachtli import arena, match
from sideline_ui.sports.tlachtli.court.scene import centre_of
from sideline_ui.widgets.table import Table


def now(app):
    return arena.matches(app.bridge.store)[0]


def pane(app):
    return app.screens["court"].pane


@pytest.fixture
def app(jaguars, open_window):
    """Hot-seat. Izel acts first, beside the ball and a hex from the hoop, with Yaotl there to block."""
    jaguars.run(
        match.StartMatch("temple", (match.TeamPilots(1, (1,)), match.TeamPilots(2, (3,))), asks_initiative=True)
    )
    jaguars.run_at_once(match.StartPlay(), ("9", "2"))
    for key, spot in ((1, "1405"), (3, "1304"), (None, "1404")):
        jaguars.run(match.GmMove(key, parse_hex(spot)))
    opened = open_window(jaguars)
    opened.go("court")
    return opened


def test_a_match_from_choosing_teams_to_its_replay(jaguars, open_window, qtbot, tmp_path):
    app = open_window(jaguars)
    app.go("court")
    app.click("Play a match…")
    app.click("Go to the court")
    app.choose(pane(app).menu, "The computer's pace", "Step by step")
    app.click_hex("1408")
    assert "not in the starting zone" in app.tray.news.whole
    app.click_hex("0202")
    app.click_hex("0214")
    assert [str(piece.hex) for piece in now(app).board.pieces[:2]] == ["0202", "0214"]
    app.click(pane(app).box.go)
    assert pane(app).view.hasFocus()
    while now(app).round < 3:
        is_ours = now(app).side_of(now(app).acting) == 0
        app.click(pane(app).end if is_ours else pane(app).box.go)
    assert now(app).figures[3].hexes > 0
    app.choose(pane(app).menu, "Auto-play")
    replay = pane(app)
    assert replay.result.text() == replay.stepper.words.text() == now(app).result
    rounds = [int(note.split()[1].rstrip(":")) for note in now(app).notes]
    assert rounds == sorted(rounds)
    app.key(Key.Key_Home)
    assert replay.stepper.words.text().startswith("Round 1. Initiative")
    app.click(replay.stepper.on)
    app.choose(replay.card.share, "Copy every move")
    assert QApplication.clipboard().text().count("\n") > 5
    for kind in ("PNG", "SVG"):
        app.will_choose_file(tmp_path / "board")
        app.choose(replay.card.share, f"Save the board as {kind}")
    assert QImage(str(tmp_path / "board.png")).width() == 1600
    assert "Jaguars" in "".join(ET.parse(tmp_path / "board.svg").getroot().itertext())
    app.click("Full report…")
    assert "Yaotl Starfall" in str([table.lines for table in app.dialog.findChildren(Table)])


def test_a_blocked_attempt_and_then_a_goal_with_a_trait_across_a_restart(app, jaguars, open_window):
    app.key("a")
    assert app.hover_hex("1403") == "Goal from 1 hex: 15, then 20 · 45% (25% if they block)"
    app.click_hex("1403")
    app.dice("5")
    app.key("2")
    app.dice("1s 0s")
    app.key("1")
    assert (str(now(app).board.ball), now(app).actions) == ("1404", 1)
    for key in "ag":
        app.key(key)
    app.dice("5")
    app.key("1")
    app.dice("2")
    app.quit()
    later = open_window(jaguars)
    later.key("2")
    later.dice("9", "15")
    assert pane(later).cheer.text() == "Goal! Jaguars 1, Eagles 0."
    assert [note[:13] for note in now(later).notes] == ["Round 1: Izel"] * 2
    assert (now(later).board.score, now(later).is_placing) == ((1, 0), True)
    assert table(jaguars, "injuries")[0]["cause"] == "Kick at the ball, round 1 against Eagles"


def test_a_move_shows_its_path_and_a_shot_its_heat_map(app):
    assert app.hover_hex("1409") == "Move 4 hexes to 1409"
    assert app.hover_hex("1413") == "1413 is 8 hexes away, and MA is 6."
    app.click(pane(app).panel.options.shown[1])
    heat = pane(app).view.court.heat
    assert (sum(heat.values()), heat[parse_hex("1404")] >= 0.5) == (1, True)
    assert "only the ball" in app.hover_hex("1304")


def test_hitting_a_suit_and_the_gms_own_hand(app):
    app.drag("1304", "1406")
    assert "Switch GM on" in app.tray.news.whole
    app.click("GM")
    app.drag("1304", "1406")
    app.click("GM")
    assert pane(app).since.plays.shown[0].text() == "The GM moves Yaotl Starfall to 1406."
    app.click(pane(app).panel.options.shown[0])
    app.click(pane(app).box.targets.shown[0])
    app.dice("2 9")
    app.key("1")
    assert (now(app).damage, str(now(app).board.piece(3).hex)) == ({3: 3}, "1407")


def test_a_hint_arms_the_computers_choice_and_enter_takes_it(app):
    app.key("h")
    assert pane(app).box.words.text().endswith(match.hint(arena.load(app.bridge.store)).why)
    app.key(Key.Key_Return)
    assert app.runner.open_roll.command.act == match.hint(arena.load(app.bridge.store)).act


def test_the_computer_plays_at_its_pace_and_waits_after_an_undo(app, qtbot):
    app.bridge.send(SetHouseRule("blocks", False))
    app.choose(pane(app).menu, "Who runs Jaguars", "The computer, hard")
    before = everything(app.runner)
    app.choose(pane(app).menu, "The computer's pace", "Quick")
    qtbot.waitUntil(lambda: app.runner.step_name(redo=False) == "computer's action")
    while app.runner.step_name(redo=False) != "hand-over":
        app.bridge.undo()
    assert (everything(app.runner), pane(app).box.go.isVisible()) == (before, True)


def test_a_pilot_who_is_hurt_on_another_screen_must_be_replaced(app, jaguars):
    injure(jaguars, "Izel Twinhoop", "AGY", 20, 3)
    app.bridge.notice_outside_changes()
    app.click("Bring on a substitute")
    assert now(app).squads[0] == [2]


def test_a_court_is_drawn_refused_while_unplayable_and_then_played_on(jaguars, open_window, qtbot):
    app = open_window(jaguars)
    app.choose(app.go("court").free.menu, "Draw a court")
    editor = app.dialog

    def paint(brush, spot):
        app.click(editor.brushes[brush])
        qtbot.mouseClick(editor.canvas, LEFT, pos=editor.canvas.to_pixels.map(centre_of(spot)).toPoint())

    paint(" ", Hex(14, 8))
    assert (editor.ok.isEnabled(), "spot for the ball" in editor.state.text()) == (False, True)
    paint("o", Hex(12, 8))
    app.click("Save the court")
    app.click("Play a match…")
    app.pick("Court", "Our temple court")
    app.click("Go to the court")
    assert (now(app).board.ball, Hex(14, 8) in pane(app).view.court.court.hexes) == (Hex(12, 8), False)
