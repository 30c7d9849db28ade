from datetime import timedelta

import pytest

from helpers import DAY, start_a_game, tamper
from sideline.rules.baseball import plan_edits
from sideline.rules.baseball.game import Spot
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Line
from sideline.services.calendar import days
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.engine.command import Action
from sideline.services.files import checking
from sideline.services.league import results
from sideline.services.league.players import MoveToTeam
from sideline.services.reports import game_day, week
from sideline.services.reports.probables import probable_starters
from sideline.services.sports import depth_chart
from sideline.services.sports.baseball import ballpark, bench, clubs, lineups, scoring
from sideline.services.sports.baseball.plans import SavePlan
from sideline.services.sports.tlachtli import match_setup


@pytest.fixture
def league(new):
    return new(teams=2, games=12)


def turn_round(runner):
    plan = clubs.club(runner.store, 1).plan
    order = plan.with_dh[::-1]
    runner.run(SavePlan(1, plan_edits.with_order(plan, order, True)))
    return [spot.player_id for spot in order]


def played(runner, fixture):
    return [line.player_id for line in runner.store.boxes.of_game(fixture.id) if line.team_id == 1]


def test_a_saved_plan_is_played_printed_reopened_and_undone(league, reopen):
    suggested = clubs.club(league.store, 1).plan
    order = turn_round(league)
    store = reopen(league.store.path).store
    assert [sheet.player.id for _, sheet in game_day.plan(store, 1).lineup[:9]] == order
    fixture = store.fixtures.next_for(1)
    league.run_at_once(AutoPlayGames(fixture.id))
    assert played(league, fixture)[:9] == order
    league.undo()
    league.undo()
    assert clubs.club(league.store, 1).plan == suggested


def test_resting_tonight_is_for_one_game(league):
    order = turn_round(league)
    league.run(lineups.squad(league.store, 1).rest_tonight(order[0]))
    first = league.store.fixtures.next_for(1)
    list(days.advance(league, 1, as_suggested=True, plays="all"))
    assert played(league, first)[0] != order[0]
    assert played(league, first)[1:9] == order[1:]
    assert game_day.plan(league.store, 1).lineup[0][1].player.id == order[0]


def test_the_probable_starters_are_those_who_start(league):
    turn_round(league)
    store = league.store
    coming = [day for day in week.week_ahead(store, 1) if day.games]
    assert len({day.starters for day in coming}) == 5
    assert coming[3].starters[0] in probable_starters(store, coming[3].games[0].fixture)
    list(days.advance(league, 7, as_suggested=True, plays="all"))
    for day in coming:
        starters = store.players.among(store.fixtures.get(day.games[0].fixture.id).starters)
        assert day.starters[0] in [player.name for player in starters]


def test_a_traded_regular_is_named_and_the_plan_can_be_mended(league):
    order = turn_round(league)
    league.run(MoveToTeam(order[2], 2))
    (note,) = game_day.plan(league.store, 1).notes
    assert note.text.startswith(f"{league.store.players.get(order[2]).name} has left the team. ")
    league.run(note.remedy.command)
    assert game_day.plan(league.store, 1).notes == ()


def test_a_friendly_tires_its_pitchers(ballclubs):
    start_a_game(ballclubs, "computer")
    ballclubs.run_at_once(scoring.AutoPlay("game"))
    side = ballpark.last_game(ballclubs.store).sides[0]
    team = lineups.squad(ballclubs.store, 1, DAY + timedelta(1))
    assert side.starter in team.tired
    assert {key: team.club.workload.faced_on(key, DAY) for key in side.pitching} == {
        key: line.faced for key, line in side.pitching.items()
    }


@pytest.mark.parametrize("is_traded", [False, True])
def test_an_unrested_reliever_rolls_a_die_fewer(new, is_traded):
    league = new(teams=4, games=6)
    store = league.store
    team_id = 2
    if is_traded:
        team_id = next(key for key in (1, 3, 4) if 2 not in store.fixtures.next_for(key).teams)
    fixture = store.fixtures.next_for(team_id)
    closer = clubs.club(store, team_id).plan.bullpen[0].player_id
    line = Line(closer, team_id, {"pitching_outs": 6, "pitching_hits": 3, "pitching_games": 1})
    with store.transaction():
        action = Action(store, None, None)
        results.record(action, fixture, results.GameResult({fixture.home_id: 1, fixture.away_id: 0}, (line,)), "typed")
    if is_traded:
        league.run(MoveToTeam(closer, 2))
    start_a_game(league)
    park = ballpark.load(store)
    assert bench.bench_for(store, park, 1, 9).unrested == {closer: "faced 9 batters today"}
    league.run(scoring.Substitute(1, 9, Spot(closer, "P")))
    ask = ballpark.load(store).at_bat_ask("Pitching")
    assert ask.pool.dice == store.players.get(closer).rank("Pitching")
    assert "faced 9 batters today: −1 die" in ask.detail


def test_check_finds_a_damaged_plan(league):
    turn_round(league)
    tamper(league, """UPDATE plan SET value = replace(value, '"SS"', '"C"')""")
    assert any("nine places" in problem for problem in checking.problems(league.store))


def test_the_order_of_pilots_is_followed_everywhere(new):
    league = new("tlachtli", teams=2, games=2)
    store = league.store
    order = tuple(sheet.player.id for sheet in reversed(depth_chart.in_order(store, 1)))
    with pytest.raises(Refusal, match="each player"):
        league.run(depth_chart.ArrangeSquad(1, order[1:]))
    league.run(depth_chart.ArrangeSquad(1, order))
    assert match_setup.side_choices(store, 1, 3).lineup == order[:3]
    plan = game_day.plan(store, 1)
    assert tuple(sheet.player.id for sheet in (*(sheet for _, sheet in plan.lineup), *plan.bench)) == order
    league.run_at_once(AutoPlayGames(plan.fixture.id))
    assert set(played(league, plan.fixture)) >= set(order[:3])


def test_a_start_out_of_turn_is_remembered_through_the_next_days_changes(league):
    first, second, third, *_ = clubs.club(league.store, 1).plan.rotation
    league.run(lineups.squad(league.store, 1).start_tonight(third))
    league.run_at_once(AutoPlayGames(league.store.fixtures.next_for(1).id))
    day = league.store.fixtures.next_for(1).day
    league.run(lineups.squad(league.store, 1, day).rest_tonight(second))
    assert lineups.squad(league.store, 1, day).card(True).starter == first
