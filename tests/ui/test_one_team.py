"""A GM with one team meets only what they need, and nothing moves under the pointer."""

import pytest
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu

from diamond import start
from driver import Key
from helpers import table
from sideline_ui import theme
from sideline_ui.widgets.table_painting import _on_two_lines


def words_in(widget):
    parts = (*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton))
    return " ".join(part.text() for part in parts if part.isVisible()).lower()


def test_from_typed_names_to_sheets(herons, open_window, tmp_path):
    app = open_window(herons)
    app.click("New…")
    app.qtbot.keyClicks(app.dialog.focusWidget(), "Egrets")
    app.settle()
    assert "games for each team" not in words_in(app.dialog)
    app.click("Type or paste them")
    app.click("Create")
    app.dialog.pasted.setPlainText("Abe Inkwell\nBea Inkwell")
    app.qtbot.waitUntil(lambda: "import 2 players" in words_in(app.dialog))
    assert not app.dialog.dates.isVisible()
    assert not app.dialog.columns.isVisible()
    app.click("Import 2 players")
    assert [player["name"] for player in table(app.runner)] == ["Abe Inkwell", "Bea Inkwell"]
    today = words_in(app.go("today"))
    assert "print sheets…" in today
    assert not any(word in today for word in ("the league", "managed at the table", "pack"))
    printing = app.go("print")
    assert printing.kinds.columnWidth(0) > printing.fontMetrics().horizontalAdvance("Standings and schedule")
    assert printing.table.lines == [["Abe Inkwell"], ["Bea Inkwell"]]
    app.will_choose_file(tmp_path / "sheets.pdf")
    app.click(printing.save)
    assert "Saved 2 pages" in app.tray.news.text()


def test_one_team_is_offered_no_choice_of_teams(herons, open_window):
    app = open_window(herons)
    assert not app.go("infirmary").league.isVisible()
    assert not app.go("log").team.isVisible()


def test_one_team_advances_by_days_and_not_by_games(herons, open_window):
    app = open_window(herons)
    menu = QMenu(app.window)
    app.topbar.offer_many_days(menu)
    ways = [action.text().removeprefix("Advance ") for action in menu.actions()]
    assert ways == ["3 days", "7 days", "30 days", "until someone is back", "to a date…"]


def test_the_next_season_of_one_team_has_no_draft(herons, open_window):
    app = open_window(herons)
    before = table(herons)
    screen = app.go("season")
    app.choose(screen.more, "Start the next season")
    assert not any(word in words_in(app.dialog) for word in ("draft", "games for each team"))
    app.click("Go to the off-season")
    assert screen.off_season.isVisible()
    app.choose(screen.more, "Start the next season")
    app.click("Start it")
    assert app.bridge.store.campaign.season.number == 2
    assert [player["name"] for player in table(app.runner)] == [player["name"] for player in before]


def test_the_seasons_buttons_fit_a_narrow_window(ballclubs, open_window):
    app = open_window(ballclubs)
    screen = app.go("season")
    app.choose(screen.more, "Start the next season")
    app.window.resize(960, 620)
    app.settle()
    for control in (*screen.tabs, screen.off_season_tab, screen.export, screen.more):
        assert control.width() >= control.sizeHint().width(), control.text()


def test_long_news_moves_no_screen(herons, open_window):
    app = open_window(herons)
    screen = app.go("roster")
    size = screen.size()
    app.bridge.told.emit("word " * 600)
    app.settle()
    app.settle()
    assert screen.size() == size
    news = app.tray.news
    assert QLabel.text(news).endswith("…")
    assert news.height() >= news.heightForWidth(news.width())
    app.click("Read it all…")
    assert app.dialog.text.toPlainText() == "word " * 600
    app.click("Close")
    app.bridge.told.emit("word " * 50)
    app.settle()
    assert (QLabel.text(news), app.tray.read_all.isVisible()) == ("word " * 50, False)


def test_the_club_of_one_team_has_no_bullpen_until_it_is_asked_for(herons, open_window):
    app = open_window(herons)
    club = app.go("club")
    assert "no games to plan for" in words_in(club)
    assert not any(word in words_in(club) for word in ("bullpen", "stand-in", "day off"))
    app.click("Set a lineup anyway")
    assert "bullpen" in words_in(club)
    app.quit()
    assert "bullpen" in words_in(open_window(herons).go("club"))


def test_an_opponent_brings_the_whole_club(herons, open_window):
    app = open_window(herons)
    club = app.go("club")
    app.click("Add an opponent…")
    app.qtbot.keyClicks(app.dialog.focusWidget(), "Egrets")
    app.click("Add team")
    assert "bullpen" in words_in(app.go("club"))
    assert not club.no_games.isVisible()


def test_the_tray_names_the_day_of_the_card_that_it_asks_for(herons, open_window):
    app = open_window(herons)
    app.shortcut(Key.Key_D)
    assert app.tray.title.text() == "Card for Herons, Saturday 26 February 2028"


@pytest.mark.parametrize(("key", "opener"), [("diamond", "Type the at-bat's dice"), ("challenge", "Challenge")])
def test_a_taller_tray_leaves_the_screen_where_it_is(ballclubs, open_window, key, opener):
    app = open_window(start(ballclubs))
    screen = app.go(key)
    size, resting = screen.size(), app.tray.height()
    app.click(
        next(each for each in screen.findChildren(QAbstractButton) if opener in (each.text(), each.accessibleName()))
    )
    app.bridge.refused.emit("A reason that takes several lines. " * 30)
    app.settle()
    assert app.tray.height() > resting
    assert screen.size() == size


def test_the_order_of_dates_is_asked_only_where_there_are_dates(herons, open_window):
    app = open_window(herons)
    QApplication.clipboard().setText("Name\tBorn\nAbe Inkwell\t1/2/2001")
    app.menu("File", "Paste players")
    QApplication.clipboard().clear()
    assert app.dialog.dates.isVisible()


def test_house_rules_has_a_key(herons, open_window):
    app = open_window(herons)
    app.shortcut(Key.Key_Comma)
    assert app.sidebar.buttons["house-rules"].isChecked()


def test_a_wrapped_cell_breaks_between_words_and_shortens_only_its_second_line(qapp):
    metrics = QFontMetrics(theme.font())
    width = metrics.horizontalAdvance("1–2 gains a rank;") + 2
    assert _on_two_lines("1–2 gains", metrics, width) == "1–2 gains"
    assert _on_two_lines("1–2 gains a rank; 20 loses", metrics, width) == "1–2 gains a rank;\n20 loses"
    assert _on_two_lines("1–2 gains a rank; 20 loses attributes for good", metrics, width).endswith("…")
