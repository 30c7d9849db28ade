import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from diamond import lineup, start
from driver import LEFT, Key
from helpers import injure, table
from sideline.rules.baseball.game import Spot
from sideline.services.league import players
from sideline.services.sports.baseball import ballpark
from sideline.services.sports.baseball.lineups import StartGame, TeamLineup
from sideline_ui.window.display import TableDisplay


@pytest.fixture
def app(ballclubs, open_window):
    opened = open_window(start(ballclubs))
    opened.go("diamond")
    return opened


def press(app, keys):
    for key in keys:
        app.key(Key.Key_Return if key == "\n" else key)


def game(app):
    return ballpark.last_game(app.bridge.store)


def offered(app):
    calls = app.screens["diamond"].calls
    return [call.title.text() for call in (*calls.on_play.shown, *calls.before_pitch.shown)]


def test_a_whole_game_at_one_key_a_hitter(ballclubs, open_window):
    app = open_window(ballclubs)
    screen = app.go("diamond")
    app.click(screen.set_up.editors[0].computer)
    app.click("Play ball")
    press(app, "w4kgf" + "k" * 48 + "123")
    assert [row[-3:] for row in screen.line.rows[1:]] == [["2", "1", "0"], ["2", "3", "0"]]
    press(app, "1\n")
    assert screen.now.banner.text() == "Final: Foxes 2, Owls 3 (a friendly)."
    summary = screen.views.summary
    assert summary.headline.text() == "Owls beat Foxes 3–2 on a walk-off"
    assert [(line.mark.text(), line.text.whole) for line in summary.decisions.lines.shown] == [
        ("W", "9.0 IP, 1 H, 2 ER, 1 BB, 25 K"),
        ("L", "8.0 IP, 4 H, 3 ER, 0 BB, 24 K"),
    ]
    assert summary.stars.lines.shown[0].name.whole == "Owl Nine"
    assert summary.turning_point.text().startswith("Bottom of the 9th: Owl Nine triples.")
    assert screen.chart.labels == [("Foxes", "0%"), ("Owls", "100%")]
    press(app, "x")
    assert screen.views.box.box.teams[1].totals[:3] == ("28", "3", "4")
    press(app, "\n")
    assert screen.set_up.editors[1].lineup[-1].player_id == 12
    app.click("Earlier games…")
    assert app.dialog.box.box.line_score[0][0] == "Friendly · Final"


def test_a_sidelined_player_is_flagged_and_barred(ballclubs, open_window):
    injure(ballclubs, "Owl One", "AGY", 20, 3)
    app = open_window(ballclubs)
    set_up = app.go("diamond").set_up
    assert 1 not in [spot.player_id for spot in set_up.editors[1].lineup]
    app.pick("Home hitter 9", "Owl One")
    assert (set_up.go.isEnabled(), "sidelined until 3 March" in set_up.notice.whole) == (False, True)
    app.click(set_up.editors[1].usual)
    assert set_up.go.isEnabled()


def test_a_stretch_with_a_trait_survives_quitting_in_mid_roll(app, ballclubs, open_window):
    press(app, "1")
    assert offered(app)[:3] == ["Spectacular catch", "Stretch to second", "Steal second"]
    press(app, "t7")
    app.dice("3 9 21")
    assert "cannot be 21" in app.tray.detail.text()
    app.dice("3 9 17 / 2 8 11")
    app.quit()
    later = open_window(ballclubs)
    panel = later.screens["diamond"].contest
    assert later.tray.choices[0].hasFocus()
    assert panel.verdict.text() == "2–2, a tie: Owl One is out at second."
    assert (panel.offers.shown[1].win.text(), panel.offers.shown[1].hurt.text()) == ("Win 50%", "Hurt 50%")
    later.click(panel.offers.shown[1])
    later.dice("4")
    later.click(panel.stand)
    later.dice("20 3")
    assert "Bring someone in" in later.screens["diamond"].now.banner.text()
    press(later, "\n")
    later.click("Make the change")
    press(later, "1\n")
    assert (game(later).sides[0].batting[1].doubles, game(later).sides[0].batting[11].runs) == (1, 1)


def test_a_double_play_by_keys(app):
    press(app, "wgl6")
    app.dice("2s 1s")
    press(app, "1r")
    app.dice("2s 1s")
    press(app, "1\n")
    assert (game(app).outs, game(app).sides[0].batting[2].double_plays) == (2, 1)


def test_an_at_bat_is_rolled_by_one_key_or_typed(app):
    press(app, "d")
    app.dice("2s 1s", "15")
    assert app.screens["diamond"].calls.words.text() == "Owl One walks."
    app.choose(app.screens["diamond"].calls.boost, "Calm")
    app.dice("3", "0s", "1 1")
    assert app.screens["diamond"].calls.words.text() == "Owl One singles to left."
    press(app, " ")
    app.dice("5")
    assert game(app).play.at_bat is not None
    assert game(app).batting.up == 1


def test_other_play_explains_an_impossible_one_and_then_takes_it(app):
    press(app, "wo")
    app.pick("What happened", "error")
    app.pick("From first", "Stays")
    app.click("Enter the play")
    assert app.dialog.notice.text() == "Two runners cannot both be on first."
    app.pick("From first", "Scores")
    app.click("Enter the play")
    press(app, "\n")
    assert (game(app).sides[0].runs, game(app).sides[1].errors, game(app).sides[0].batting[2].batted_in) == (1, 1, 0)


def test_a_pitching_change_a_free_challenge_and_auto_play(app):
    screen = app.screens["diamond"]
    press(app, "s\n")
    assert screen.dugout.pitcher.name.whole == "Fox Twelve"
    press(app, "q\n")
    app.dice("2s 1s")
    press(app, "1")
    app.choose(screen.auto, "The rest of the game")
    assert (game(app).is_over, screen.views.summary.isVisible()) == (True, True)
    assert screen.dugout.pitcher.tiring.text().startswith("faced ")
    app.click("Undo auto-play")
    assert screen.views.field.isVisible()


def test_the_challenge_screen(herons, open_window):
    app = open_window(herons)
    screen = app.go("challenge")
    app.pick("Challenger's player", "Dell")
    app.select(screen.challenger.skills, "Base Running")
    app.fill("Defender's pool", "4@21")
    assert (screen.go.isEnabled(), screen.notice.text()) == (
        False,
        "An attribute runs from 1 to 20, so it cannot be 21.",
    )
    app.fill("Defender's pool", "4@8")
    assert screen.panel.odds.text() == "Dell Oxbow: win 16%, tie 28%, lose 56%"
    assert ["Base Running", "2 dice at 9", "16%"] in screen.challenger.skills.lines
    app.click(screen.go)
    app.click(screen.panel.offers.shown[0])
    assert screen.panel.odds.text() == "Dell Oxbow: win 29%, tie 29%, lose 42%"
    app.dice("3 9 17", "2 11 12 15")
    assert screen.checks.shown[0].strip.roll.face is None
    app.dice("15")
    assert screen.checks.shown[0].outcome.text() == "15: ▲ nagging"
    assert (screen.panel.verdict.text(), table(herons)[1]["nagging"]) == ("2–1: Dell Oxbow wins.", ["END"])
    assert (screen.challenger.left.text(), "1 die fewer" in screen.counts.text()) == ("Challenges left: ●○", True)
    app.click("Next play")
    app.click("New game")
    assert screen.challenger.left.text() == "Challenges left: ●●"


def test_the_keys_still_score_after_a_click_on_undo(app):
    press(app, "k")
    app.click("Undo strikeout")
    press(app, "w")
    assert game(app).play.kind == "walk"


def test_every_challenge_has_keys_of_its_own(app, qtbot):
    press(app, "3w\n")
    calls = app.go("diamond").calls.before_pitch.shown
    keys = {call.title.text(): call.key.text() for call in calls}
    assert len(set(keys.values())) == len(calls)
    assert (keys["Pick-off at first"], keys["Pitch-out at third"]) == ("P2", "U1")
    press(app, "p")
    qtbot.keyClick(QApplication.activePopupWidget(), "2")
    app.settle()
    assert app.runner.open_roll.ask.contest.title == "Pick-off at first"


def test_a_defenders_offer_shows_their_own_chance_before_and_after(app):
    press(app, "w\nb")
    app.dice("1s")
    assert app.screens["diamond"].contest.offers.shown[0].win.text() == "Win 88%→94%"


def test_a_die_typed_too_early_for_an_end_check_is_not_a_single(app):
    press(app, "wwn")
    app.click(app.screens["diamond"].contest.offers.shown[0])
    app.dice("1s", "0s")
    while app.runner.open_roll:
        app.click(app.tray.choices[0])
    press(app, "15")
    assert ("END check is due" in app.tray.news.whole, game(app).play.kind) == (True, "steal")
    press(app, "\n")
    assert app.tray.title.whole.startswith("END check")


def test_a_typed_at_bat_shows_each_pool_as_it_comes(app):
    press(app, "d")
    app.dice("1s")
    at_bat = app.screens["diamond"].now.at_bat
    assert [line.dice.accessibleName() for line in at_bat.pools.shown] == ["✓ – –", "? ? ?"]
    # The pitcher has 0 to 3 successes in 1, 3, 3 and 1 ways of 8, whose rows have 5, 5, 5 and 4 hits in 20.
    assert app.screens["diamond"].now.odds.text().endswith("hit\xa024%")
    app.dice("3 12 19")
    assert [text for text, _ in at_bat.waiting.strip.chips][-2:] == ["walk 10%", "hit 25%"]
    app.dice("20", "2s", "20", "1")
    faces = app.screens["diamond"].calls.at_bat.faces.shown
    assert [line.outcome.whole for line in faces] == ["hit 25%", "Home run 15%", "LF 40%"]


def test_the_cards_follow_the_game(app):
    screen = app.screens["diamond"]
    press(app, "2w4kk11111")
    order = screen.dugout.order
    assert order.lines[:3] == [
        ["1", "O. One", "C", "2–2, 2B", "●●"],
        ["2▸", "O. Two", "1B", "0–0, BB", "●●"],
        ["3", "O. Three", "2B", "1–1, HR", "●●"],
    ]
    assert (screen.inning.words, screen.inning.outs) == ("▲ 1st", 2)
    assert (screen.hitter.name.whole, screen.hitter.today.whole) == ("Next up: Owl Two", "Today BB")
    pitcher = screen.dugout.pitcher
    assert (pitcher.line.whole, pitcher.tiring.text()) == ("0.2 IP, 7 H, 6 ER, 1 BB, 2 K", "tires in 12 batters")
    assert screen.chart.course[-1] < 0.1
    app.click(screen.dugout.teams[1])
    assert (order.lines[0][1], pitcher.name.whole) == ("F. One", "Owl Ten")


def test_fielders_are_typed_and_a_slip_is_kept_beside_its_reason(app):
    fielders = app.screens["diamond"].calls.fielders
    press(app, "g-60\n")
    assert (fielders.box.text(), "from 1 (pitcher)" in fielders.notice.text()) == ("60", True)
    press(app, "31\nf-")
    app.key(Key.Key_Escape)
    press(app, "k")
    first, second = (entry.play for entry in game(app).entries)
    assert (first.fielder, first.hitter.fielders, second.fielder, game(app).play.kind) == ("1B", "31", "", "strikeout")


@pytest.mark.parametrize(("plays", "key", "title"), [("3w", "b", "second"), ("3w", "m", "home"), ("2", "n", "third")])
def test_each_steal_has_its_own_key(app, plays, key, title):
    press(app, plays + key)
    assert app.runner.open_roll.ask.contest.title == f"Steal {title}"


def test_the_keys_score_wherever_the_focus_has_gone(app, qtbot):
    screen = app.screens["diamond"]

    def scores():
        before = len(game(app).entries)
        press(app, "w\n")
        return len(game(app).entries) > before and game(app).play is None

    for widget in (screen.views.field, screen.dugout.order.viewport(), screen.plays.viewport()):
        qtbot.mouseClick(widget, LEFT)
        assert scores()
    press(app, "x")
    for widget in (screen.views.box, screen.plays, screen.more, app.sidebar.buttons["log"], app.tray.for_me):
        widget.setFocus(Qt.FocusReason.MouseFocusReason)
        assert scores()
    QApplication.focusWidget().clearFocus()
    assert scores()
    press(app, "d")
    app.dice("1s 1s", "15")
    screen.calls.boost.menu().popup(screen.mapToGlobal(screen.rect().center()))
    qtbot.keyClick(screen.calls.boost.menu(), Key.Key_Escape)
    assert scores()
    app.shortcut(Key.Key_T)
    display = app.window.findChild(TableDisplay)
    app.activate(display)
    qtbot.keyClick(display, "k")
    assert game(app).play.kind == "strikeout"


def test_a_die_goes_to_the_tray_wherever_the_focus_has_gone(app):
    press(app, "d")
    app.screens["diamond"].plays.setFocus()
    press(app, "2s\n")
    assert app.runner.open_roll.answers == ("2s",)


def test_a_button_that_is_reached_with_tab_keeps_the_space_bar(app):
    screen = app.screens["diamond"]
    screen.dugout.teams[0].setFocus()
    app.key(Key.Key_Tab)
    press(app, " ")
    assert (screen.dugout.side, game(app).play) == (1, None)


def test_namesakes_are_told_apart(ballclubs, open_window):
    for player_id, number in ((1, "7"), (2, "12")):
        ballclubs.run(players.EditPlayer(player_id, "number", number))
        ballclubs.run(players.EditPlayer(player_id, "name", "Sam Lee"))
    app = open_window(start(ballclubs))
    screen = app.go("diamond")
    press(app, "1t7")
    assert [line[1] for line in screen.dugout.order.lines[:2]] == ["Lee (#7)", "Lee (#12)"]
    assert screen.hitter.name.whole == "Next up: Sam Lee (#12)"
    assert screen.contest.hands[0].name.whole == "Sam Lee (#7)"


def positions(app, side):
    return {spot.position: (place, spot.player_id) for place, spot in enumerate(game(app).sides[side].lineup)}


def test_the_catcher_pitches_and_a_dh_takes_the_field(app):
    press(app, "s")
    app.pick("Coming in", "Fox One, from C")
    assert "no designated hitter" in app.dialog.words.text()
    app.click("Make the change")
    assert (positions(app, 1)["P"], positions(app, 1)["C"]) == ((0, 13), (8, 21))
    press(app, "ws")
    app.pick("Team", "Owls")
    app.pick("Change", "Pinch runner")
    app.click("Make the change")
    assert game(app).bases[0] == 11
    press(app, "kkks")
    app.pick("Change", "DH takes")
    app.pick("Position", "1B")
    app.click("Make the change")
    assert (positions(app, 0)["1B"], positions(app, 0)["P"]) == ((8, 9), (1, 10))


def test_a_swap_and_a_double_switch(ballclubs, open_window):
    sides = (TeamLineup(team, (*lineup(team)[:8], Spot(12 * team - 2, "P"))) for team in (1, 2))
    ballclubs.run(StartGame(*sides, False))
    app = open_window(ballclubs)
    app.go("diamond")
    press(app, "s")
    app.pick("Change", "Swap")
    app.pick("Player", "Fox Two")
    app.pick("Position", "LF")
    app.click("Make the change")
    assert (positions(app, 1)["LF"], positions(app, 1)["1B"]) == ((1, 14), (5, 18))
    press(app, "s")
    app.pick("Change", "Double switch")
    app.pick("Player", "Fox Two")
    app.pick("New pitcher", "Fox Twelve")
    app.pick("Coming in", "Fox Twelve")
    assert app.dialog.notice.text() == "A double switch brings in two different players."
    app.pick("Coming in", "Fox Eleven")
    app.click("Make the change")
    assert (positions(app, 1)["P"], positions(app, 1)["LF"]) == ((1, 24), (8, 23))
    assert app.topbar.undo.text() == "Undo double switch"


def test_a_game_is_ended_level_with_its_injury_in_the_summary(app):
    screen = app.screens["diamond"]
    press(app, "1t7")
    app.click(screen.contest.offers.shown[0])
    app.dice("3s", "0s")
    app.click(screen.contest.stand)
    press(app, "\n")
    assert [text for text, _ in screen.now.checks.shown[0].strip.chips] == ["unhurt 50%", "▲ nagging 45%", "✚ out 5%"]
    assert (screen.now.words.text(), screen.now.challenge.dice.accessibleName()) == (
        "Owl One doubles to left.",
        "✓ ✓ ✓ – v – – –",
    )
    app.dice("20", "6")
    assert [view.outcome.text() for view in screen.now.checks.shown] == ["20: ✚ out", "6: 14 days"]
    app.choose(screen.more, "End the game here: it counts as a tie")
    summary = screen.views.summary
    assert summary.headline.text() == "Owls and Foxes tie 0–0, called in the top of the 1st"
    assert ([line.name.whole for line in summary.injuries.lines.shown], summary.decisions.isVisible()) == (
        ["Owl One"],
        False,
    )


def test_the_infirmary_draws_the_odds_and_then_the_die(ballclubs, open_window):
    app = open_window(ballclubs)
    check = app.go("infirmary").check
    assert (check.odds.isVisible(), check.odds.outcome.text()) == (True, "against END 10")
    app.click(check.go)
    app.dice("4")
    assert (check.odds.isVisible(), check.checks.shown[0].outcome.text()) == (False, "4: unhurt")
    app.pick("Player", "Two")
    assert (check.odds.isVisible(), check.checks.isVisible()) == (True, False)
