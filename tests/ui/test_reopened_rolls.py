"""Ctrl+Z just after a roll, by the real keys."""

from diamond import start
from driver import Key
from helpers import table
from sideline.rules.tlachtli.court import parse_hex
from sideline.services.sports.baseball import ballpark
from sideline.services.sports.tlachtli import arena, match


def test_a_corrected_end_die_goes_to_the_tray_and_not_to_the_diamond(ballclubs, open_window):
    app = open_window(start(ballclubs))
    screen = app.go("diamond")
    for key in "1t7":
        app.key(key)
    app.dice("3 9 17 / 2 8 11")
    app.click(screen.contest.offers.shown[1])
    app.dice("4")
    app.click(screen.contest.stand)
    app.dice("4")
    assert app.topbar.undo.text() == "Undo last die"
    app.shortcut(Key.Key_Z)
    app.dice("14")
    hitting = ballpark.last_game(app.bridge.store).sides[0]
    assert (hitting.hits, hitting.batting[1].doubles, hitting.runs) == (1, 1, 0)
    assert [injury["dice"] for injury in table(app.runner, "injuries")] == ["14"]


def test_a_die_of_a_match_is_reopened_and_thrown_away(jaguars, open_window):
    jaguars.run(
        match.StartMatch("temple", (match.TeamPilots(1, (1,)), match.TeamPilots(2, (3,))), asks_initiative=True)
    )
    jaguars.run(match.GmMove(None, parse_hex("1404")))
    app = open_window(jaguars)
    pane = app.go("court").pane
    app.click(pane.box.go)
    app.dice("9", "")
    assert not arena.match_in_progress(app.bridge.store).is_placing
    app.shortcut(Key.Key_Z)
    assert (app.runner.open_roll.answers, app.tray.entry.hasFocus()) == (("9",), True)
    app.key(Key.Key_Escape)
    assert arena.match_in_progress(app.bridge.store).is_placing
    assert "thrown away" in pane.since.plays.shown[0].text()


def test_a_card_is_corrected(herons, open_window):
    app = open_window(herons)
    app.click("Next day")
    app.dice("8d")
    app.click("Undo last card")
    assert app.topbar.day.text() == "Day 1"
    app.go("log")
    app.tray.take_focus()
    app.dice("9d")
    assert [str(draw.card) for draw in app.bridge.store.draws.all()] == ["9♦"]
    assert app.screens["today"].isVisible()
