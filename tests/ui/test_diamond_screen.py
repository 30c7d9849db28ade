import pytest
from PySide6.QtWidgets import QApplication

from diamond import start
from driver import Key
from helpers import injure, table
from sideline.services.sports.baseball import ballpark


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
    app.click(set_up.editors[1].suggest)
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
    app.dice("1s 1s", "15")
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
    app.click("↶ Undo auto-play")
    assert screen.views.field.isVisible()


def test_the_challenge_screen(herons, open_window):
    app = open_window(herons)
    screen = app.go("challenge")
    app.pick("Challenger's player", "Dell")
    app.pick("Challenger's skill", "Base Running")
    app.fill("Defender's pool", "4@21")
    assert (screen.go.isEnabled(), screen.notice.text()) == (
        False,
        "An attribute runs from 1 to 20, so it cannot be 21.",
    )
    app.fill("Defender's pool", "4@8")
    assert screen.panel.odds.text() == "Dell Oxbow: win 16%, tie 28%, lose 56%"
    app.click(screen.go)
    app.click(screen.panel.offers.shown[0])
    assert screen.panel.odds.text() == "Dell Oxbow: win 29%, tie 29%, lose 42%"
    app.dice("3 9 17", "2 11 12 15", "15")
    assert (screen.panel.verdict.text(), table(herons)[1]["nagging"]) == ("2–1: Dell Oxbow wins.", ["END"])
    assert (screen.challenger.left.text(), "1 die fewer" in screen.counts.text()) == ("Challenges left: ●○", True)
    app.click("Next play")
    app.click("New game")
    assert screen.challenger.left.text() == "Challenges left: ●●"


def test_the_keys_still_score_after_a_click_on_undo(app):
    press(app, "k")
    app.click("↶ Undo strikeout")
    press(app, "w")
    assert game(app).play.kind == "walk"


def test_a_key_that_two_challenges_share_asks_which(app, qtbot):
    press(app, "3w\np")
    qtbot.keyClick(QApplication.activePopupWidget(), "3")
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
    app.dice("3 12 19")
    assert [text for text, _ in at_bat.waiting.strip.chips][-2:] == ["walk 10%", "hit 25%"]
    app.dice("20", "2s", "20", "1")
    faces = app.screens["diamond"].calls.at_bat.faces.shown
    assert [line.outcome.whole for line in faces] == ["hit 25%", "Home run 10%", "LF 40%"]
