from datetime import timedelta

from PySide6.QtWidgets import QPushButton

from driver import LEFT
from helpers import DAY
from sideline.services.calendar.schedule import AddGame
from sideline.services.calendar.scores import EnterScore
from sideline.services.calendar.seasons import NextSeason
from sideline_ui.widgets.score.form import ScoreForm


def double_click(app, widget):
    """Clicks through the window, as the system does, so that the second click meets whatever is there by then."""
    window = widget.window()
    app.qtbot.mouseDClick(window.windowHandle(), LEFT, pos=widget.mapTo(window, widget.rect().center()))
    app.settle()


def test_a_double_click_plays_one_game_and_starts_one_day(new, open_window):
    runner = new(teams=2, games=1)
    runner.run(AddGame(DAY, 2, 1))
    app = open_window(runner)
    app.click("Roll for me")
    store = app.bridge.store
    settle = app.screens["today"].next_game.settle
    double_click(app, settle.auto)
    assert [game.is_played for game in store.fixtures.all()] == [True, False]
    app.click(settle.auto)
    double_click(app, app.topbar.next_day)
    assert store.campaign.today == DAY + timedelta(1)


def test_a_past_game_cannot_be_reset_and_its_button_says_why(new, open_window):
    runner = new(teams=2, games=1)
    runner.run(EnterScore(1, 2, 1))
    runner.run_at_once(NextSeason(DAY.replace(year=2029), games=1))
    app = open_window(runner)
    form = ScoreForm(app.window, app.bridge, runner.store.fixtures.get(1))
    (reset,) = [one for one in form.findChildren(QPushButton) if one.text() == "Reset to unplayed"]
    assert (reset.isEnabled(), "past season" in reset.toolTip()) == (False, True)


def test_the_diamond_drops_the_set_up_of_a_game_that_has_been_settled(new, open_window):
    runner = new(teams=3)
    for opponent in (2, 3):
        runner.run(AddGame(DAY, 1, opponent))
    app = open_window(runner)
    set_up = app.go("diamond").set_up
    assert set_up.editors[0].team.value == 2
    app.click(app.go("today").next_game.settle.auto)
    app.go("diamond")
    assert set_up.editors[0].team.value == 3
    assert set_up.notice.whole.startswith("This game counts")


def test_a_friendly_match_says_so_and_play_does_not_open_it(new, open_window):
    app = open_window(new("tlachtli", teams=3, games=2))
    app.click("Play")
    assert app.dialog.kind.text() == "This match counts in the standings."
    app.pick("Second team", app.bridge.store.teams.get(3).name)
    assert app.dialog.kind.text().startswith("A friendly")
    app.click("Go to the court")
    assert app.screens["court"].match.card.when.whole.startswith("Friendly")
    play = app.go("today").next_game.settle.play
    play.click()
    assert app.dialog.kind.text() == "This match counts in the standings."
