"""What the window says as one season turns into the next."""

from sideline.services.calendar import days
from sideline.services.calendar.off_season import commands
from sideline.services.calendar.seasons import StartPlayoffs


def played_out(new):
    runner = new("baseball", teams=2, games=1)
    list(days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"))
    return runner


def test_the_off_season_exports_its_own_tables_and_one_click_says_how_it_ended(new, open_window):
    app = open_window(played_out(new))
    screen = app.go("season")
    app.click("Standings")
    app.click("Off-season")
    menu = screen.export.menu()
    menu.aboutToShow.emit()
    offered = {action.text().split(" as ")[0] for action in menu.actions() if " as " in action.text()}
    assert offered == {"Awards", "Transactions"}
    app.click("Do it all as suggested")
    assert app.tray.news.whole.startswith("The off-season is over, and season 2 has begun.")


def test_history_opens_on_the_last_season_though_nobody_won_it(new, open_window):
    runner = played_out(new)
    runner.run(commands.FinishOffSeason())
    app = open_window(runner)
    screen = app.go("history")
    app.click("Awards")
    assert screen.season_on_show == 1


def test_the_game_log_marks_a_playoff_with_one_letter(new, open_window):
    runner = played_out(new)
    runner.run(StartPlayoffs(2, 1))
    list(days.advance(runner, 4, as_suggested=True, plays="all"))
    app = open_window(runner)
    app.bridge.screen_wanted.emit("player", runner.store.boxes.all()[-1].lines[0].player_id)
    app.settle()
    figures = app.screens["player"].figures
    assert figures.games_hint.text().startswith("P is a playoff")
    assert not any("Playoff" in line[0] for line in figures.games.lines)
