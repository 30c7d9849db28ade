from driver import Key
from helpers import table


def test_a_season_from_a_new_campaign_to_the_next(herons, open_window):
    app = open_window(herons)
    app.click("New…")
    for field, text in (("Our teams", "Herons"), ("Generated opponents", "1"), ("Games for each team", "4")):
        app.fill(field, text)
    app.click("Generate them")
    app.click("Create")
    app.click("Roll for me")
    app.click("Enter score…")
    app.key("3")
    app.click("Add an injury")
    app.pick("Who was hurt", " ")
    app.click("Save")
    assert (len(table(app.runner, "injuries")), table(app.runner, "schedule")[0]["away_score"]) == (1, 3)

    app.choose(app.topbar.next_day, "Advance to the next game")
    app.click("Play")
    assert app.screens["diamond"].set_up.notice.whole.startswith("This game counts")
    app.click("Play ball")
    app.choose(app.screens["diamond"].auto, "The rest of the game")
    app.choose(app.topbar.next_day, "Auto-play to the season's end")
    if app.dialog:
        app.click("Close")

    assert app.screens["today"].next_game.state.text().startswith("You finished")
    screen = app.go("season")
    screen.calendar.show_day(app.bridge.store.fixtures.all()[-1].day)
    app.click("Box score…")
    assert sum(len(team.hitters) for team in app.dialog.box.box.teams) >= 18
    app.click("Close")
    app.click("Standings")
    assert [int(row[1]) + int(row[2]) for row in screen.standings.table.lines] == [4, 4]
    app.click("Batting")
    app.click("Careers")
    app.select(screen.statistics.table, "Herons")
    assert screen.statistics.log.table.lines[-1][0] == "Career"
    app.click("Outlook")
    assert "healing card" in screen.outlook.healing.text()
    app.click("Standings")
    app.click("Start the playoffs…")
    app.click("Cancel")
    app.go("today")
    app.click("Playoffs…")
    app.pick("Each series", "Best of 1")
    app.click("Start them")
    assert screen.standings.isVisible()
    assert not screen.standings.start.isVisible()
    app.choose(app.topbar.next_day, "Auto-play the playoffs")
    if app.dialog:
        app.click("Close")
    assert len(app.bridge.store.draws.all()) < 2 * 10
    assert "are the champions" in app.go("season").standings.state.text()
    app.choose(screen.more, "Start the next season")
    app.click("Do it all as suggested")
    assert len(table(app.runner, "schedule")) == 4
    app.go("season")
    app.pick("Which season", "Season 1")
    assert "are the champions" in screen.standings.state.text()


def test_games_are_added_moved_and_removed_on_the_calendar(ballclubs, open_window):
    app = open_window(ballclubs)
    app.go("season")
    app.click("Add…")
    app.click("Add")
    app.click("Move…")
    app.fill("Move to", "26 Feb", then=Key.Key_Return)
    assert table(ballclubs, "schedule")[0]["date"] == "2028-02-26"
    app.screens["season"].calendar.month.setFocus()
    app.key(Key.Key_Right)
    app.click("Remove")
    assert table(ballclubs, "schedule") == []


def test_an_advance_that_is_cancelled_keeps_its_finished_days(new, open_window):
    app, told = open_window(runner := new(teams=2, games=6)), []
    app.bridge.advance(
        6, lambda gone: gone < 2, lambda done: told.append(done.said[0]), told.append, plays="all", as_suggested=True
    )
    assert (told, app.topbar.day.text()) == (["Stopped, as you asked, after 2 days."], "Day 3 of 6")
    assert [each["home_score"] is not None for each in table(runner, "schedule")] == [True] * 2 + [False] * 4
