import pytest

from driver import Key
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import parse_hex
from sideline.services.sports.tlachtli import free_play


@pytest.fixture
def app(jaguars, open_window):
    jaguars.run(free_play.MoveSuit(1, parse_hex("1409")))
    opened = open_window(jaguars)
    opened.go("court")
    return opened


def board(app):
    return free_play.position(app.bridge.store)[1]


def attack(app, index):
    app.click(app.screens["court"].free.panel.options.shown[index])
    return app.screens["court"].free.view.court.lit


def test_a_damaged_suit_is_repaired_from_the_menu(app):
    app.bridge.send(free_play.MoveSuit(3, parse_hex("1410")))
    app.bridge.send(free_play.FreeAction(1, Act("suit", parse_hex("1410"), "Kick")))
    app.dice("2", "9")
    app.bridge.answered.emit("stand")  # the target spends no trait
    assert board(app).piece(3).damage == 3
    app.choose(app.screens["court"].free.menu, "Repair the suit of Yaotl Starfall")
    assert board(app).piece(3).damage == 0


def test_a_strike_lights_its_hexes_and_explains_the_rest(app):
    assert len(attack(app, 0)) == 36
    assert app.hover_hex("1406") == "To 1406: needs 15 · 90%"
    assert app.hover_hex("1404") == "1404 is 4 hexes from the ball, and Kick has 3 kills."
    app.click_hex("1404")
    assert (app.runner.open_roll, "Kick has 3 kills" in app.tray.news.whole) == (None, True)
    app.click_hex("1406")
    app.dice("2")
    assert str(board(app).ball) == "1406"


def test_a_shot_offers_the_18_hexes_and_takes_only_one_of_them(app):
    attack(app, 1)
    app.click("Fire at the ball · 50%")
    app.dice("6", "3")
    assert len(app.screens["court"].free.view.court.lit) == 18
    app.click_hex("1406")
    assert "exactly 3 hexes" in app.tray.detail.text()
    app.click_hex("1405")
    assert str(board(app).ball) == "1405"


def test_a_scattered_ball_rebounds_and_its_picture_ends_where_it_lies(app, qtbot):
    app.drag("1408", "1405")
    attack(app, 1)
    app.click_hex("1405")
    app.dice("6 0 1")
    view = app.screens["court"].free.view
    assert "meets the wall and ends in 1407" in app.screens["court"].free.plays.shown[0].text()
    qtbot.waitUntil(lambda: view.flight.state() == view.flight.State.Stopped)
    assert view.mapFromScene(view.court.ball.pos()) == view.point_of(parse_hex("1407"))


def test_missiles_say_why_not(app):
    assert not attack(app, 2)
    free = app.screens["court"].free
    assert free.box.words.text() == "Yaotl Starfall is 11 hexes away, and the range is 1."
    missiles = free.panel.options.shown[2]
    assert (missiles.ball.text(), missiles.suit.text()) == ("never", "too far")
    assert "Missiles cannot target the ball." in missiles.toolTip()


def test_a_suit_dropped_on_another_or_off_the_court_goes_back(app):
    before = board(app)
    view = app.screens["court"].free.view
    for target, why in ((str(before.piece(2).hex), "already a suit"), ("1401", "off the court")):
        app.drag("1409", target)
        assert why in app.tray.news.whole
        assert board(app) == before
        assert view.mapFromScene(view.court.suits[1].pos()) == view.point_of(parse_hex("1409"))


def test_a_goal_by_keyboard_alone_with_a_trait_to_save_it(app):
    app.screens["court"].free.view.setFocus()
    for key in (Key.Key_B, *[Key.Key_Up] * 4, Key.Key_Space, *[Key.Key_Down] * 5, Key.Key_Space, *[Key.Key_Up] * 4):
        app.key(key)
    for key in (Key.Key_Space, Key.Key_A, Key.Key_G):
        app.key(key)
    app.dice("5", "5")
    app.key(Key.Key_2)
    app.dice("6", "13")
    assert board(app).score == (1, 0)
    assert app.screens["court"].free.panel.head.injury.text() == "▲ REF −1"
    assert app.screens["court"].free.view.hasFocus()


def test_a_half_rolled_shot_is_back_on_the_board_after_a_restart(app, jaguars, open_window):
    attack(app, 1)
    app.click_hex("1408")
    app.dice("6 6")
    app.quit()
    later = open_window(jaguars)
    assert len(later.screens["court"].free.view.court.lit) == 12
    later.dice("1406")
    assert str(board(later).ball) == "1406"


def test_substitutes_the_score_and_another_court(app):
    screen = app.screens["court"].free
    app.click("Take off")
    assert board(app).piece(1) is None
    app.click("Bring on")
    app.choose(screen.menu, "Set the score")
    app.fill("● Jaguars", "2", then=Key.Key_Return)
    app.choose(screen.menu, "Line up again")
    assert (board(app).score, len(board(app).pieces)) == ((2, 0), 3)
    app.choose(screen.menu, "Another court")
    app.pick("Court", "Short")
    app.click(app.dialog.ok)
    assert (screen.view.court.court.name, board(app).score) == ("Short court", (0, 0))
