"""A click on a player's or a team's name, on the Court, Diamond and History screens."""

from PySide6.QtCore import QPoint

from diamond import start
from driver import LEFT
from sideline.rules.tlachtli.court import parse_hex
from sideline.services.calendar.days import NextDay
from sideline.services.calendar.seasons import StartPlayoffs
from sideline.services.league.hall_of_fame import Induct
from sideline.services.league.settings import SetHouseRule
from sideline.services.sports.tlachtli import match
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.table import Table


def follow(app, widget, at, words):
    """Clicks, sees that the page is of whoever the words name, and comes back. Returns whose kind of page it was."""
    start = next(screen for screen in app.screens.values() if screen.isVisible())
    app.qtbot.mouseClick(widget, LEFT, pos=at)
    app.settle()
    store = app.bridge.store
    kind = next(key for key, screen in app.screens.items() if screen.isVisible())
    if kind == "player":
        name = store.players.get(app.screens["player"].player_id).name.split()[-1]
    else:
        name = store.teams.get(app.bridge.club_id).name
    assert kind in ("player", "club") and name.casefold() in words.casefold()
    app.click(app.topbar.back)
    assert start.isVisible()
    return kind


def follow_label(app, label):
    assert label.isVisible()
    return follow(app, label, QPoint(6, label.height() // 2), label.whole)


def follow_cell(app, table, line, column):
    index = table.model().index(line, column)
    area, _ = table.itemDelegate().link_areas(index, table.visualRect(index))[0]
    return follow(app, table.viewport(), area.center(), table.lines[line][column])


def linked(within, kind):
    labels = within.findChildren(LinkLabel)
    return [label for label in labels if label.isVisible() and label.link and label.link.kind == kind]


def test_on_the_court(jaguars, open_window):
    jaguars.run(SetHouseRule("goals_to_win", 1))
    pilots = (match.TeamPilots(1, (1,)), match.TeamPilots(2, (3,)))
    jaguars.run(match.StartMatch("temple", pilots, asks_initiative=True))
    jaguars.run_at_once(match.StartPlay(), ("9", "2"))
    for key, spot in ((1, "1405"), (None, "1404")):
        jaguars.run(match.GmMove(key, parse_hex(spot)))
    app = open_window(jaguars)
    court = app.go("court")
    assert [follow_label(app, side) for side in court.pane.card.sides] == ["club", "club"]
    assert follow_label(app, linked(court, "player")[0]) == "player"
    court.pane.card.view.setFocus()
    app.key("a")
    app.key("g")
    app.dice("9", "9")
    assert follow_label(app, court.replay.card.sides[1]) == "club"
    assert follow_cell(app, court.replay.summary.goals, 0, 1) == "player"
    app.click("Full report…")
    page = app.dialog.page
    assert follow_label(app, page.banner.teams[0]) == "club"
    assert follow_cell(app, page.tables[1], 1, 0) == "player"


def test_on_the_diamond(ballclubs, open_window):
    app = open_window(start(ballclubs))
    diamond = app.go("diamond")
    assert [follow_label(app, label) for label in linked(diamond, "player")] == ["player", "player"]
    assert [follow_label(app, label) for label in linked(diamond, "team")] == ["club"]
    order = next(table for table in diamond.findChildren(Table) if table.isVisible() and len(table.lines) == 9)
    assert follow_cell(app, order, 3, 1) == "player"


def test_in_the_history(new, open_window):
    runner = new(teams=2, games=2)
    for command in (None, StartPlayoffs(2, 1)):
        if command:
            runner.run_at_once(command)
        while runner.store.fixtures.any_unplayed():
            runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))
    runner.run(Induct(5))
    app = open_window(runner)
    history = app.go("history")
    assert follow_cell(app, history.seasons, 0, 1) == "club"
    tabs = {
        "Champions": ("player", "team"),
        "Awards": ("player",),
        "Records": ("player", "team"),
        "Hall of fame": ("player",),
        "Clubs": ("player", "team"),
    }
    for tab, kinds in tabs.items():
        app.click(tab)
        for kind in kinds:
            assert follow_label(app, linked(history, kind)[-1]) == ("club" if kind == "team" else "player")
        assert history.tabs[tab].isChecked()
    assert follow_cell(app, history.clubs.clubs, 1, 0) == "club"
