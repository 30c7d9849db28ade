"""What a player needs for the next decision is on the screen, and nothing covers it."""

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF

from court_window import IN_LINE, IZEL, NEAR, YAOTL, lay_out, on_court, option, press, start
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.match import Step
from sideline.services.sports.tlachtli import free_play
from sideline.services.sports.tlachtli.option_rows import hint_prompt
from sideline.services.sports.tlachtli.since import Happening, trails_to_draw
from sideline_ui.sports.tlachtli.game_view import TlachtliView
from sideline_ui.window.display import TableDisplay


def display_of(app):
    return TlachtliView(app.screens["court"].bridge, QRectF(0, 0, 800, 500), app.window)


def test_the_intended_hex_stays_marked_while_the_block_is_rolled(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    press(app, "a1604\n")
    app.dice("5")
    press(app, "2")
    display = display_of(app)
    display.refresh()
    assert (pane.view.court.intended, display.scene.intended) == (at("1604"), at("1604"))
    app.click(app.tray.cancel)
    assert pane.view.court.intended is None


@pytest.mark.parametrize("keys", ["", "f"])
def test_the_suit_to_play_is_brought_into_a_zoomed_view(jaguars, open_window, keys):
    start(jaguars, {IZEL: "0202", YAOTL: "2615", None: "0204"})
    app, pane = on_court(open_window, jaguars)
    view = pane.view
    press(app, keys)
    view.zoom(2.5)
    assert not view.viewport().rect().contains(view.point_of(at("2615")))
    press(app, "e")
    assert view.viewport().rect().contains(view.point_of(at("2615")))


def test_a_suits_card_hides_no_hex_and_a_button_takes_the_keyboard_from_the_hex_box(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    app.click_hex("1305")
    card = QRect(pane.suit_card.mapTo(pane, QPoint()), pane.suit_card.size())
    assert (pane.rect().contains(card), card.intersects(pane.card.geometry())) == (True, False)
    press(app, "9\n")
    app.click(option(pane, "Kick"))
    assert pane.view.hasFocus()


@pytest.mark.parametrize("set_up", [start, lay_out])
def test_a_shot_lands_nearest_the_hoop_in_one_click(jaguars, open_window, set_up):
    set_up(jaguars, IN_LINE)
    app, pane = on_court(open_window, jaguars)
    app.click(pane.panel.options.shown[1])
    press(app, "g")
    app.dice("6", "3")
    app.click("Nearest your hoop · 1403")
    assert jaguars.store.log.newest(1)[0].text.endswith("the ball goes to 1403.")


def test_two_typed_hexes_give_their_odds_before_enter(jaguars, open_window):
    lay_out(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    press(app, "1305 1307")
    assert pane.card.words.text() == "Yaotl Starfall to 1307"
    press(app, "\x1bt1305 1307")
    assert pane.card.words.text().endswith("% to set it down in 1307")
    press(app, "\x1b1305 1310")
    assert pane.card.words.text() == "1310 is 5 hexes from Yaotl Starfall, and a throw goes up to 2."
    press(app, "x")
    assert pane.card.words.text() == ""


def test_a_hint_to_move_names_the_hex():
    assert hint_prompt([], Act("move", at("1510")), "Close on the ball.").words == "To 1510. Close on the ball."


def test_the_display_shows_free_plays_damage_and_cheers_its_goals(jaguars, open_window):
    lay_out(jaguars, NEAR)
    jaguars.run_at_once(free_play.FreeAction(IZEL, Act("suit", at("1305"), "Kick")), ("2", "9"))
    app, pane = on_court(open_window, jaguars)
    display = display_of(app)
    display.refresh()
    assert display.scene.tokens[YAOTL] == pane.view.court.tokens[YAOTL]
    press(app, "g")
    app.dice("9", "9")
    assert display.scene.cheering.state() == display.scene.cheering.State.Running


def test_a_tray_that_grows_leaves_the_board_where_it_is(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    board, resting = pane.view.size(), app.tray.height()
    press(app, "a1604\n")
    app.dice("5")
    assert app.tray.height() > resting
    assert pane.view.size() == board
    assert app.tray.rect().contains(app.tray.choices[0].geometry())


def test_a_suits_card_keeps_off_the_green_box_when_the_log_is_short(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    pane.since.setFixedHeight(90)
    app.click_hex("1305")
    assert pane.suit_card.isVisible()
    assert pane.suit_card.geometry() == pane.since.geometry()


def test_the_display_headlines_who_won_the_initiative(jaguars, open_window):
    start(jaguars, {})
    app, _ = on_court(open_window, jaguars)
    assert TableDisplay(app.bridge, app.window).news == "Izel Twinhoop wins the initiative."


def test_a_goal_wipes_the_trails_once_play_goes_on():
    def happening(trail, *, is_goal=False):
        return Happening(None, "", (), Step("", None, 1, {}, is_goal=is_goal), (trail,))

    to_the_goal = [happening("run"), happening("kick", is_goal=True)]
    assert trails_to_draw(to_the_goal) == ["run", "kick"]
    assert trails_to_draw([*to_the_goal, happening("restart")]) == ["restart"]
