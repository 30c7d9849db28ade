"""A 1920x1080 display at 200% leaves 960x510 for the window."""

import pytest
from PySide6.QtWidgets import QPushButton, QScrollArea

from court_window import NEAR, on_court, start
from diamond import start as start_game
from diamond import two_teams
from driver import Key
from helpers import id_of, start_a_game
from sideline.services.calendar import days
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.league.players import EditPlayer
from sideline.services.league.story_cards import DealStoryCard
from sideline.services.sports.baseball import scoring
from sideline_ui.widgets.score.lines_pane import LinesPane
from sideline_ui.widgets.table import Table
from sideline_ui.widgets.thrown_dice import on_one_line
from sideline_ui.window.display import TableDisplay


def shrink(app):
    app.window.resize(960, 510)
    app.settle()


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_no_button_is_cut_and_the_clubs_tables_keep_their_rows(new, open_window, sport):
    app = open_window(new(sport, teams=2, players=12, games=2))
    shrink(app)
    for key in ("today", "roster", "infirmary", "club"):
        app.show_screen(key)
        app.settle()
        assert app.topbar.date.text() == app.topbar.date.whole
        for control in app.screens[key].findChildren(QPushButton):
            if control.isVisible() and control.text():
                assert control.width() >= control.sizeHint().width(), control.text()
    for table in app.screens["club"].findChildren(Table):
        assert table.viewport().height() >= 4 * table.rowHeight(0), table.accessibleName()


def titles_in_sight(table):
    """Returns the titles of a table's columns, which must need no scrolling."""
    assert table.horizontalScrollBar().maximum() == 0, table.accessibleName()
    return [column.title for index, column in enumerate(table.model().columns) if not table.isColumnHidden(index)]


def test_minor_columns_give_way_to_those_that_matter(new, open_window):
    runner = new(teams=2, games=2)
    runner.run_at_once(AutoPlayGames(runner.store.fixtures.next_for(1).id))
    app = open_window(runner)
    staff = app.go("club").panel.pitching.table
    assert "W–L" in titles_in_sight(staff)
    hitter_id = app.screens["club"].panel.batting._order[0].player_id
    season = app.go("season")
    app.click("Standings")
    shrink(app)
    assert {"Team", "W", "L", "GB"} <= set(titles_in_sight(season.standings.table))
    app.show_screen("club")
    app.settle()
    assert {"Pitcher", "ERA"} <= set(titles_in_sight(staff))
    app.show_screen("roster")
    app.settle()
    assert titles_in_sight(app.screens["roster"].table)[-2:] == ["END", "Status"]
    app.show_screen("player", hitter_id)
    app.settle()
    assert {"Team", "H", "HR", "AVG"} <= set(titles_in_sight(app.screens["player"].figures.career))


def test_a_paper_games_tables_stand_one_above_another_where_a_row_would_not_fit(new, qtbot):
    store = new(teams=2, games=2).store
    for most_width, is_in_a_row in ((1300, True), (900, False)):
        pane = LinesPane(store, store.fixtures.next_for(1), most_width)
        qtbot.addWidget(pane)
        pane.show()
        batting, pitching = (table.grid for table in pane.tables[:2])
        assert pane.minimumSizeHint().width() <= most_width
        assert (batting.y() == pitching.y()) == is_in_a_row


def test_an_at_bats_dice_stay_dice_however_narrow_the_log(qapp):
    dice = "Hitting 2s (3 5 19), Pitching 1s (4 17), Hit d20: 14"
    faces = ["3", "5", "19", "4", "17", "14"]
    assert [mark.text for mark in on_one_line(dice, 900, 19)][:2] == ["Hitting · 2 successes", "3"]
    assert [(mark.kind, mark.text) for mark in on_one_line(dice, 200, 19)] == [("die", face) for face in faces]
    assert [mark.text for mark in on_one_line(dice, 70, 19)] == ["3", "5", "…"]


@pytest.mark.parametrize(("screen", "opener"), [("roster", "Make a character…"), ("court", "Play a match…")])
def test_the_widest_forms_need_no_scrolling_sideways(jaguars, open_window, screen, opener):
    app = open_window(jaguars)
    app.go(screen)
    app.click(opener)
    assert app.dialog.minimumWidth() <= 944
    assert app.dialog.findChild(QScrollArea).widget().minimumSizeHint().width() <= 934


def test_the_whole_board_is_in_sight(jaguars, open_window):
    start(jaguars, NEAR)
    app, pane = on_court(open_window, jaguars)
    shrink(app)
    assert pane.card.visibleRegion().boundingRect() == pane.card.rect()


def test_the_batting_order_keeps_the_hitter_in_sight_and_a_correction_fits(new, open_window):
    runner = start_game(two_teams(new()))
    for _ in range(7):
        runner.run(scoring.EnterResult("home_run"))
    app = open_window(runner)
    order = app.go("diamond").dugout.order
    shrink(app)
    app.settle()
    assert order.viewport().height() >= 4 * order.rowHeight(0)
    assert order.key == 7
    assert order.viewport().rect().contains(order.visualRect(order.currentIndex()))
    app.key(Key.Key_E)
    needed = app.dialog.findChild(QScrollArea).widget().minimumSizeHint()
    assert needed.width() <= 934
    assert needed.height() <= 430


def test_the_calendar_keeps_its_results(new, open_window):
    runner = new(teams=2, games=2)
    first = runner.store.fixtures.next_for(1)
    runner.run_at_once(AutoPlayGames(first.id))
    app = open_window(runner)
    month = app.go("season").calendar.month
    _, result = month.notes_in_sight(first.day)
    shrink(app)
    word, score = result.text.split()
    assert [note.text for note in month.notes_in_sight(first.day)] == [f"{word[0]} {score}"]


def test_the_table_display_shows_no_other_teams_card_during_a_game(new, open_window):
    runner = new(teams=4)
    runner.run_at_once(days.NextDay())
    start_a_game(runner)
    app = open_window(runner)
    display = TableDisplay(app.bridge, app.window.workspace)
    assert display.news.startswith(runner.store.teams.get(app.bridge.team_id).name)


def test_the_advance_form_says_at_once_that_a_game_is_unfinished(new, open_window):
    runner = new(teams=2, games=2)
    start_a_game(runner)
    app = open_window(runner)
    app.choose(app.topbar.next_day, "Advance to a date")
    app.click("Auto-play my games")
    assert app.dialog.stop.text() == "A game is still being played. Finish it, or call it off."


def test_a_story_card_does_not_widen_the_rosters_sheet(herons, open_window):
    herons.run(EditPlayer(id_of(herons, "Rosa Pinwheel"), "played_by", "Sam"))
    herons.run(DealStoryCard(card="6s"))
    app = open_window(herons)
    roster = app.go("roster")
    shrink(app)
    assert "6♠" in roster.editor.skills["Base Stealing"][1].text()
    assert not any(area.horizontalScrollBar().maximum() for area in roster.findChildren(QScrollArea))


def test_the_field_has_room_and_the_scoresheet_follows_the_hitter(new, open_window):
    runner = start_game(two_teams(new()))
    for _ in range(7):
        runner.run(scoring.EnterResult("home_run"))
    app = open_window(runner)
    diamond = app.go("diamond")
    shrink(app)
    app.settle()
    assert diamond.views.field.height() >= 160
    app.click("Sheet")
    grid = diamond.views.sheet.grid
    assert 7 in grid.places_shown and len(grid.places_shown) >= 4
    assert grid.visibleRegion().boundingRect() == grid.rect()
    for control in diamond.findChildren(QPushButton):
        assert not control.isVisible() or control.width() >= control.minimumSizeHint().width(), control.text()
    app.click(diamond.keys["Space"])
    assert not diamond.hitter.portrait.isVisible()
    app.window.resize(1366, 768)
    app.settle()
    assert len(grid.places_shown) == 9 and diamond.hitter.portrait.isVisible()
