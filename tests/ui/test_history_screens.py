from datetime import timedelta

from helpers import DAY
from sideline.services.calendar import days, seasons
from sideline.services.calendar.joining import AddTeam
from sideline.services.league.players import MoveToTeam
from sideline.services.league.teams import EditTeam
from sideline.services.reports.leaders import leaders
from sideline_ui.screens.season.charts import spread


def played(new):
    runner = new(teams=2, games=1)
    list(days.advance(runner, 2, as_suggested=True, plays="all"))
    return runner


def test_a_past_season_keeps_its_names_and_says_that_it_had_no_playoffs(new, open_window):
    runner = played(new)
    names = {team.name for team in runner.store.teams.all()}
    runner.run(seasons.NextSeason(DAY + timedelta(365), games=2))
    runner.run(EditTeam(1, "Zebras", at_table=True))
    runner.run(AddTeam("Latecomers"))
    app = open_window(runner)
    screen = app.go("season")
    app.click("Standings")
    assert "Latecomers" in screen.standings.left_out.text()
    assert "Zebras" in [line[0] for line in screen.standings.table.lines]
    app.pick("Which season", "Season 1")
    assert {line[0] for line in screen.standings.table.lines} == names
    assert screen.standings.state.text() == "This season had no playoffs."
    assert not screen.standings.left_out.isVisible()
    app.click("Batting")
    assert {line[1] for line in screen.statistics.table.lines} == names
    app.pick("Which games", "Playoffs")
    assert not screen.statistics.table.lines


def test_a_free_agent_is_found_and_signed_from_the_roster(new, open_window):
    runner = played(new)
    star = leaders(runner.store, 1).rows[0].player
    mayflies = runner.run(AddTeam("Mayflies")).result
    runner.run(MoveToTeam(star.id, mayflies))
    app = open_window(runner)
    screen = app.go("roster")
    app.bridge.show_team(mayflies)
    app.choose(screen.team, "Remove this team")
    app.pick("Show", "Free agents")
    assert [(line[1], line[-1]) for line in screen.table.lines] == [(star.name, "Free agent")]
    app.choose(screen.editor.more, "Sign for", runner.store.teams.get(2).name)
    assert app.bridge.store.players.get(star.id).team_id == 2


def test_the_races_names_keep_their_order_and_stay_apart_on_the_chart():
    assert spread([5, 5, 50, 100, 100, 100], gap=10, top=5, bottom=100) == [5, 15, 50, 80, 90, 100]
