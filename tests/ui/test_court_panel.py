import pytest

from court_window import ATL, IN_LINE, IZEL, NEAR, YAOTL, lay_out, on_court, option, press, start
from driver import Key
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.services.league.settings import SetHouseRule
from sideline.services.sports.tlachtli import arena, match
from sideline.services.sports.tlachtli.since import since_your_turn
from sideline.services.sports.tlachtli.turn_order import badges, turn_order
from sideline_ui.sports.tlachtli.court.turn_order import TurnOrder


def drop_the_roll(app):
    act = app.runner.open_roll.command.act
    app.click(app.tray.cancel)
    press(app, "\x1b\x1b")
    return act


@pytest.mark.parametrize("set_up", [start, lay_out])
@pytest.mark.parametrize(
    ("spots", "ways"),
    [
        (
            NEAR,
            [
                (Act("trip", at("1305")), "Trip", ["1305"], "ps", "p1305\n"),
                (Act("trip", to=at("1504")), "Trip", ["1404", "1504"], None, "p1404 1504\n"),
                (Act("throw", at("1305"), to=at("1307")), "Throw", ["1305", "1307"], "tn\n1307\n", "t1305 1307\n"),
                (Act("throw", to=at("1604")), "Throw", ["1404", "1604"], "t\n1604\n", None),
            ],
        ),
        (
            IN_LINE,
            [
                (Act("ram", at("1413")), "Ram", ["1413"], "rn\n", "r1413\n"),
                (Act("ram", to=at("1404")), "Ram", ["1406", "1404"], "r\n1404\n", None),
            ],
        ),
    ],
)
def test_each_maneuver_by_mouse_by_keys_and_by_typed_hexes(jaguars, open_window, set_up, spots, ways):
    set_up(jaguars, spots)
    app, pane = on_court(open_window, jaguars)
    for act, name, clicks, *keys in ways:
        app.click(option(pane, name))
        for spot in clicks:
            app.click_hex(spot)
        assert drop_the_roll(app) == act
        for pressed in filter(None, keys):
            press(app, pressed)
            assert drop_the_roll(app) == act, pressed


def test_the_card_gives_the_odds_and_a_goal_is_one_click(jaguars, open_window):
    jaguars.run(SetHouseRule("blocks", False))
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    odds = {row.name.whole: (row.ball.text(), row.suit.text()) for row in pane.panel.options.shown}
    assert (odds["Kick"][0], odds["Throw"][0], odds["Ram"]) == ("90%", "70%", ("no run", "no run"))
    assert pane.box.words.text() == "Kick hits at 15 (90%), then Athletics at 20 (50%)."
    app.click("Try for goal · 45%")
    assert drop_the_roll(app) == Act("ball", at("1403"), "Kick")
    app.click("Aim +2")
    assert (pane.panel.head.states.text(), pane.panel.head.actions_left.text()) == ("Aiming", "Actions ●○")
    app.choose(pane.panel.head.threshold, "Offer no trait below 25%")
    assert (jaguars.store.players.get(IZEL).trait_threshold, pane.panel.head.threshold.text()) == (25, "Offer from 25%")
    press(app, "u")
    assert [place.turn.state for place in pane.order.shown] == ["acted", "acting"]
    app.click_hex("1405")
    assert "parries" in pane.suit_card.head.suit.whole


def test_a_typed_hex_is_refused_beside_its_box_and_kept(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    for text, why in (
        ("1413", "1413 is 8 hexes away, and MA is 6."),
        ("9999", "9999 is off the court."),
        ("1x", "“1x” is not a hex number. Type its column and row, such as 1408."),
        ("1010 1011", "Neither a suit nor the ball is in 1010."),
    ):
        press(app, text + "\n")
        assert (pane.card.words.text(), pane.hex_box.text(), pane.hex_box.hasFocus()) == (why, text, True)
    assert app.screens["court"].unsaved_typing() == []
    press(app, "1409")
    assert pane.card.words.text() == "Move 4 hexes to 1409"
    press(app, "\n")
    app.click("GM")
    press(app, "1305 1010\n")
    app.fill(pane.hex_box, "ball 1212", then=Key.Key_Return)
    board = arena.load(jaguars.store).match.board
    assert [str(spot) for spot in (board.piece(IZEL).hex, board.piece(YAOTL).hex, board.ball)] == [
        "1409",
        "1010",
        "1212",
    ]


def test_typing_a_starting_hex_does_not_start_play(jaguars, open_window):
    jaguars.run(match.StartMatch("temple", (match.TeamPilots(1, (IZEL, ATL)), match.TeamPilots(2, (YAOTL,)))))
    app, _ = on_court(open_window, jaguars)
    press(app, "0202\n0214\n")
    now = arena.load(jaguars.store).match
    assert ([str(piece.hex) for piece in now.board.pieces[:2]], now.is_placing) == (["0202", "0214"], True)


def test_nothing_of_a_hint_or_a_pick_meets_the_next_button(jaguars, open_window):
    start(jaguars, IN_LINE)
    app, pane = on_court(open_window, jaguars)
    gun = pane.panel.options.shown[1]
    for leave_something in (
        lambda: app.click("Hint"),
        lambda: press(app, "r\n"),
        lambda: press(app, "1413\n"),
        lambda: app.click_hex("0202"),
    ):
        leave_something()
        app.click(gun)
        assert (pane.view.bubble, pane.card.error, pane.hex_box.text()) == ("", "", "")
        assert app.tray.news.property("look") != "error"
        app.click("Fire at the ball · 50%")
        assert drop_the_roll(app) == Act("ball", at("1406"), gun.name.whole)
    app.click(gun)
    press(app, "g")
    app.dice("6", "3")
    assert pane.view.bubble == ""
    app.fill(pane.hex_box, "1405", then=Key.Key_Return)
    assert "exactly 3 hexes" in pane.card.words.text()
    press(app, "1409\n")
    assert arena.load(jaguars.store).match.board.ball == at("1409")


def test_a_suits_card_threats_and_the_hex_that_a_block_is_about(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    app.click_hex("1305")
    assert (pane.suit_card.head.name.whole, len(pane.suit_card.attacks.shown)) == ("2 · Yaotl Starfall", 3)
    press(app, "\x1bxf")
    assert (pane.suit_card.isVisible(), at("1312") in pane.view.court.threats) == (False, True)
    assert at("1313") not in pane.view.court.threats
    press(app, "a1604\n")
    app.dice("5")
    assert pane.view.court.intended == at("1604")
    app.window.settings.save()
    app.quit()
    _, pane = on_court(open_window, jaguars)
    assert (pane.threats.isChecked(), pane.view.follows_ball, pane.view.court.intended) == (True, True, at("1604"))


def test_since_your_last_turn_lists_draws_and_replays_only_those_actions(jaguars, open_window):
    start(jaguars, IN_LINE, (IZEL, ATL), ("9", "2", "5"))
    for spot in ("1409", "1408", "1213", "1013"):
        jaguars.run(match.TakeAction(Act("move", at(spot))))
    app, pane = on_court(open_window, jaguars)
    lines = [line.words.text() for line in pane.since.lines.shown]
    assert lines == ["Yaotl moves 2 hexes to 1213.", "Yaotl moves 2 hexes to 1013."]
    assert pane.since.lines.shown[0].words.links[0].id == YAOTL
    assert [str(trail.hexes[-1]) for trail in pane.view.court.trails] == ["1213", "1013"]
    app.click("▶ Replay")
    seen = []
    while pane.since.is_replaying:
        seen.append(pane.view.mapFromScene(pane.view.court.suits[YAOTL].pos()))
        pane.since.timer.timeout.emit()
    assert seen == [pane.view.point_of(at(spot)) for spot in ("1413", "1213", "1013")]
    press(app, "y")
    app.click_hex(str(min(arena.load(jaguars.store).moves())))
    assert (pane.since.is_replaying, arena.load(jaguars.store).match.actions) == (False, 2)


def test_a_turn_that_was_ended_with_no_action_still_counts_as_a_turn(jaguars):
    start(jaguars, IN_LINE, (IZEL, ATL), ("9", "2", "5"))
    for act in (Act("end"), Act("move", at("1213")), Act("end")):
        jaguars.run(match.TakeAction(act))
    now = arena.load(jaguars.store).match
    since = since_your_turn(now, arena.replay(jaguars.store), badges(jaguars.store, now))
    assert since.happenings[-1].text == "Yaotl moves 2 hexes to 1213."
    assert not any(happening.pilot and happening.pilot.player_id == IZEL for happening in since.happenings)


def test_the_roll_that_ended_your_turn_stays_in_view(jaguars):
    start(jaguars, NEAR)
    jaguars.run(match.TakeAction(Act("move", at("1504"))))
    jaguars.run_at_once(match.TakeAction(Act("trip", to=at("1304"))), ("1",))
    steps = arena.replay(jaguars.store)
    now = arena.load(jaguars.store).match
    assert (now.acting, steps[-1].player_id) == (YAOTL, IZEL)
    now.controllers[YAOTL] = "expert"
    since = since_your_turn(now, steps, badges(jaguars.store, now))
    assert [happening.step for happening in since.happenings] == steps[-1:]


def test_the_turn_order_takes_more_lines_and_clips_nobody(jaguars, qtbot):
    start(jaguars, {})
    turns = turn_order(jaguars.store, arena.load(jaguars.store).match)
    order = TurnOrder()
    qtbot.addWidget(order)
    order.resize(60 * order.fontMetrics().height(), 40)
    for pairs, lines in ((4, 1), (7, 2)):
        order.show_turns(turns * pairs)
        assert len({place.y() for place in order.shown}) == lines
        assert all(order.rect().contains(place.geometry()) for place in order.shown)
