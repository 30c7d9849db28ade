from datetime import timedelta

import pytest

from helpers import DAY
from sideline.rules.campaign import Division
from sideline.rules.house_rules import HouseRules
from sideline.services.calendar import days, season_state, seasons
from sideline.services.calendar.schedule import MakeSchedule
from sideline.services.calendar.scores import EnterScore
from sideline.services.reports.standings import standings

HALVES = (Division("East", (1, 2)), Division("West", (3, 4)))


def first_two(runner):
    return [fixture.teams for fixture in runner.store.fixtures.of(1) if 1 in fixture.teams][:2]


def lower_id_wins_every_game(runner):
    while runner.store.fixtures.any_unplayed():
        for game in runner.store.fixtures.due(runner.store.campaign.today):
            runner.run(EnterScore(game.id, game.away_id, game.home_id))
        runner.run_at_once(days.NextDay(()))


def test_baseball_has_series_unless_the_table_or_an_upgrade_says_otherwise(new):
    runner = new(teams=4, games=12, players=0)
    assert len(set(first_two(runner))) == 1
    runner.run(MakeSchedule(12, in_series=False))
    assert len(set(first_two(runner))) == 2
    assert runner.store.campaign.house_rules.series is HouseRules().series is False
    assert len(set(first_two(new("tlachtli", teams=4, games=12, players=0)))) == 2


def test_series_that_do_not_fit_become_single_games_and_say_so(new):
    runner = new(teams=6, players=0)
    said = runner.run(MakeSchedule(8, DAY, DAY + timedelta(7))).said
    assert "Series would not fit into 8 days" in said[0]
    assert len(runner.store.fixtures.all()) == 24


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_standings_and_playoffs_go_by_division_and_a_past_season_keeps_its_own(new, sport):
    runner = new(sport, teams=4, players=0)
    store = runner.store
    runner.run(MakeSchedule(5, divisions=HALVES))
    lower_id_wins_every_game(runner)
    table = standings(store, 1)
    places = [(name, [(row.place, row.team_id) for row in rows]) for name, rows in table.divisions]
    assert places == [("East", [(1, 1), (2, 2)]), ("West", [(1, 3), (2, 4)])]
    assert [rows[0].games_behind for _, rows in table.divisions] == [0, 0]
    assert "1st in West" in season_state.state(store, 3)
    runner.run(seasons.StartPlayoffs(2, 1))
    assert store.campaign.season.seeds == (1, 3)
    runner.run(seasons.NextSeason(DAY + timedelta(365), games=2))
    assert store.campaign.season.divisions == HALVES
    runner.run(MakeSchedule(2, divisions=(Division("Hill", (1, 3)), Division("Dale", (2, 4)))))
    assert standings(store, 1) == table
