import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QAbstractButton, QApplication

from driver import Key
from helpers import start_a_game
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.reports.recap import box, chat, scopes
from sideline.services.reports.recap.report import recap


def with_a_game(new, sport="baseball"):
    runner = new(sport, teams=2, games=4)
    runner.run_at_once(AutoPlayGames())
    return runner


def test_the_preview_follows_the_choices_and_is_what_is_copied(new, open_window):
    runner = with_a_game(new)
    store = runner.store
    app = open_window(runner)
    app.choose(app.topbar.share, "Recap…")
    dialog = app.dialog
    week = chat.message(recap(store, scopes.last_days(store)), "text")
    assert (dialog.text.toPlainText(), dialog.length.whole) == (week, f"{len(week):,} of 2,000 characters")
    app.pick("Recap of", "This evening")
    assert "No play session" in dialog.notice.text() and not dialog.copy.isEnabled()
    app.pick("Recap of", "Between dates")
    app.fill("First day", "1 March 2028")
    assert "is after the last" in dialog.notice.text()
    app.pick("Recap of", "Any game")
    app.pick("Whose", store.teams.get(2).name)
    app.click("Markdown")
    app.click("Copy")
    assert QApplication.clipboard().text() == chat.message(recap(store, scopes.last_game(store, 2), 2), "markdown")
    assert app.dialog is None
    app.choose(app.topbar.share, "Recap…")
    assert (app.dialog.span.value, app.dialog.forms["markdown"].isChecked()) == ("game", True)


def test_the_picture_is_in_the_teams_colour_and_is_copied_or_saved(new, open_window, tmp_path):
    runner = with_a_game(new, "tlachtli")
    app = open_window(runner)
    app.choose(app.topbar.share, "Recap…")
    app.click("Picture")
    app.click("Copy")
    copied = QApplication.clipboard().image()
    assert copied.pixelColor(2, 2) == QColor(runner.store.teams.get(1).design.main)
    app.choose(app.topbar.share, "Recap…")
    app.will_choose_file(tmp_path / "week.png")
    app.click("Save as PNG…")
    assert QImage(str(tmp_path / "week.png")).convertedTo(copied.format()) == copied


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_todays_news_leads_to_the_game_whose_viewer_copies_it(new, open_window, sport):
    runner = with_a_game(new, sport)
    scope = scopes.last_game(runner.store, None)
    app = open_window(runner)
    lead = next(line for line in app.screens["today"].news.lines.shown if "game" in [link.kind for link in line.links])
    assert lead.links[-1].id == scope.fixture_id
    app.choose(app.screens["today"].news.results, "25 Feb")
    app.choose(app.dialog.copy, "Box score as text")
    assert QApplication.clipboard().text() == box.box_message(runner.store, scope, "text")
    app.choose(app.dialog.copy, "Recap as Markdown")
    assert QApplication.clipboard().text() == chat.message(recap(runner.store, scope), "markdown")
    app.key(Key.Key_Escape)
    app.click(app.topbar.undo)
    assert [line.text() for line in app.screens["today"].news.lines.shown] == ["Nothing new since yesterday."]


def test_a_game_is_copied_from_the_diamond_as_it_ends(new, open_window):
    runner = new(teams=2, games=4)
    start_a_game(runner)
    app = open_window(runner)
    diamond = app.go("diamond")
    assert not diamond.now.copy.isVisible()
    app.choose(diamond.auto, "The rest of the game")
    app.choose(diamond.now.copy, "Box score as text")
    scope = scopes.last_game(runner.store, None)
    assert QApplication.clipboard().text() == box.box_message(runner.store, scope, "text")


def test_today_has_room_for_six_teams_beside_the_news_and_still_shrinks(new, open_window):
    app = open_window(new(teams=6, players=9))
    today = app.go("today")
    window = today.window()
    for width, is_under_the_news in ((1366, False), (1024, True), (1366, False)):
        window.resize(width, 748)
        QApplication.processEvents()
        QApplication.processEvents()
        assert window.width() == width
        assert today.league.isVisible()
        assert today.news.parentWidget().isAncestorOf(today.league) == is_under_the_news
    assert today.league.verticalScrollBar().maximum() == 0


def test_the_top_bar_fits_with_the_longest_names_in_undo_and_redo(herons, open_window, monkeypatch):
    app = open_window(herons)
    monkeypatch.setattr(app.runner, "step_name", lambda redo: "removal from the hall of fame")
    app.bridge.asked.emit(None)
    for width in (1366, 1258, 960):
        app.window.resize(width, 700)
        app.settle()
        assert app.window.width() == width
        assert app.topbar.date.text() == "Friday 25 February 2028"
        buttons = [button for button in app.topbar.findChildren(QAbstractButton) if button.isVisible()]
        assert all(button.width() >= button.sizeHint().width() for button in buttons)
        assert "hall of fame" in app.topbar.undo.toolTip()
