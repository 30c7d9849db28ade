import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import LEFT, Key
from sideline.rules.injuries import Injury
from sideline.services.calendar import schedule, scores
from sideline.services.league.injuries import SaveInjury
from sideline.services.league.moves import RemovePlayers
from sideline.services.reports.links import Link, Names
from sideline_ui.widgets.links import Sentence

ALT = Qt.KeyboardModifier.AltModifier


@pytest.fixture
def app(ballclubs, open_window):
    """Two teams, who have played one game."""
    first, second = ballclubs.store.teams.all()
    ballclubs.run(schedule.AddGame(ballclubs.store.campaign.today, first.id, second.id))
    ballclubs.run(scores.AutoPlayGames())
    return open_window(ballclubs)


def showing(app):
    return next(key for key, screen in app.screens.items() if screen.isVisible())


def click_link(app, table, line, column):
    index = table.model().index(line, column)
    area, link = table.itemDelegate().link_areas(index, table.visualRect(index))[0]
    app.qtbot.mouseClick(table.viewport(), LEFT, pos=area.center())
    app.settle()
    return link


def open_page(app, player):
    app.bridge.screen_wanted.emit("player", player.id)
    app.settle()


def go_to(app, typed):
    app.shortcut(Key.Key_K)
    app.fill("Go to", typed, then=Key.Key_Return)


def test_on_the_roster_a_name_selects_and_its_button_opens_the_page(app):
    table = app.go("roster").table
    name = table.visualRect(table.model().index(3, 1))
    app.qtbot.mouseClick(table.viewport(), LEFT, pos=QPoint(name.left() + 12, name.center().y()))
    assert (showing(app), table.key) == ("roster", table.keys[3])
    click_link(app, table, 5, 1)
    assert (showing(app), app.screens["player"].player_id) == ("player", table.keys[5])
    app.key(Key.Key_Left, ALT)
    assert (showing(app), table.key) == ("roster", table.keys[3])
    app.shortcut(Key.Key_Return)
    assert (showing(app), app.screens["player"].player_id) == ("player", table.keys[3])


def test_a_rows_menu_has_its_links(app):
    app.go("season")
    app.click("Standings")
    table = app.screens["season"].standings.table
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), table.mapToGlobal(QPoint()))
    QApplication.sendEvent(table, event)
    app.choose(QApplication.activePopupWidget(), "Open the club of")
    assert showing(app) == "club"


def test_another_teams_club_is_only_visited(app):
    own = app.bridge.team_id
    league = app.go("today").league
    link = click_link(app, league, 1 - league.keys.index(own), 0)
    club = app.screens["club"]
    assert (app.bridge.team_id, app.bridge.club_id, club.visited.whole) == (own, link.id, link.name)
    assert {app.bridge.store.players.get(key).team_id for key in club.panel.pitching.table.keys if key > 0} == {link.id}
    app.go("club")
    assert (app.bridge.club_id, club.switch.isVisible()) == (own, False)
    app.click(app.topbar.back)
    app.click("Switch to this team")
    assert (app.bridge.team_id, club.switch.isVisible()) == (link.id, False)


def test_back_returns_to_the_same_team_tab_and_row(app):
    own = app.bridge.team_id
    season = app.go("season")
    app.click("Batting")
    table = season.statistics.table
    app.select(table, table.lines[2][0])
    chosen = table.key
    click_link(app, table, 0, 0)
    app.bridge.show_team(next(team.id for team in app.bridge.store.teams.all() if team.id != own))
    app.go("season")
    app.click("Pitching")
    for _ in range(2):
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.BackButton, pos=QPoint(600, 400))
    assert [tab.text() for tab in season.tabs if tab.isChecked()] == ["Batting"]
    assert (showing(app), app.bridge.team_id, table.key) == ("season", own, chosen)
    app.key(Key.Key_Right, ALT)
    assert showing(app) == "player"


def test_back_skips_a_removed_player(ballclubs, open_window):
    app = open_window(ballclubs)
    first, second = app.bridge.store.players.all()[:2]
    assert not app.topbar.back.isEnabled()
    open_page(app, first)
    open_page(app, second)
    app.go("log")
    app.bridge.send(RemovePlayers((second.id,)))
    app.click(app.topbar.back)
    assert (showing(app), app.screens["player"].player_id) == ("player", first.id)


def test_a_viewer_steps_aside_and_comes_again_with_back(app):
    click_link(app, app.go("season").calendar.table, 0, 2)
    viewer = app.dialog
    hitter = viewer.box.box.teams[0].hitters[0]
    cursor = viewer.box.document().find(hitter.name)
    cursor.setPosition(cursor.selectionStart() + 1)
    app.qtbot.mouseClick(viewer.box.viewport(), LEFT, pos=viewer.box.cursorRect(cursor).center())
    app.settle()
    assert (app.dialog, app.screens["player"].player_id) == (None, hitter.player_id)
    app.click(app.topbar.back)
    assert (showing(app), app.dialog) == ("season", viewer)


def test_go_to_works_by_keyboard_and_leaves_a_roll_as_it_was(app):
    player = app.bridge.store.players.all()[7]
    app.shortcut(Key.Key_D)
    roll = app.runner.open_roll
    app.qtbot.keyClicks(app.tray.entry, "8")
    go_to(app, player.name.upper())
    assert app.screens["player"].player_id == player.id
    go_to(app, "house ru")
    go_to(app, "zzz")
    assert app.dialog.table.keys == []
    app.key(Key.Key_Escape)
    assert (showing(app), app.runner.open_roll, app.tray.entry.text()) == ("house-rules", roll, "8")
    app.key(Key.Key_D)
    assert app.tray.entry.text() == "8d"


def test_a_sentence_keeps_a_users_text_as_text(qtbot):
    sentence = Sentence()
    qtbot.addWidget(sentence)
    name = "<b>Bo</b> &amp; <a href='9'>Co"
    text = f"<i>{name} is  hurt."
    sentence.say(text, Names([Link("player", 4, name)]))
    drawn = QTextDocument()
    drawn.setHtml(sentence.property("text"))
    assert (drawn.toPlainText(), sentence.links) == (text, [Link("player", 4, name)])


def test_a_hurt_players_name_leads_to_their_page_from_the_list_and_the_timeline(app):
    store = app.bridge.store
    player = store.players.of(app.bridge.team_id)[4]
    app.bridge.send(SaveInjury(Injury(player.id, "nagging", store.campaign.today, "STR")))
    today = app.go("today")
    line = next(line for line in today.injuries.shown if line.name.link.id == player.id)
    place = next(place for place, row in enumerate(today.timeline.rows) if row.injuries[0].player_id == player.id)
    bar = today.timeline._bar(place, today.timeline.rows[place].injuries[0])
    for widget, height in ((line.name, 5), (today.timeline, int(bar.center().y()))):
        app.qtbot.mouseClick(widget, LEFT, pos=QPoint(5, height))
        assert (showing(app), app.screens["player"].player_id) == ("player", player.id)
        app.click(app.topbar.back)
