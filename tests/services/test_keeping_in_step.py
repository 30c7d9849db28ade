"""What must follow from a trade, a rename, a recovery or a house rule, so that no two screens disagree."""

from dataclasses import replace
from datetime import timedelta

import pytest

from helpers import start_a_game
from sideline.rules.baseball.game import Game, Spot
from sideline.rules.baseball.plan import Tonight
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.match import Match
from sideline.services.calendar import days
from sideline.services.calendar.scores import AutoPlayGames, EnterScore
from sideline.services.calendar.seasons import NextSeason, StartPlayoffs
from sideline.services.files import checking
from sideline.services.league import cover
from sideline.services.league.injuries import SaveInjury
from sideline.services.league.moves import ReleasePlayers
from sideline.services.league.players import EditPlayer
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.teams import EditTeam
from sideline.services.reports import game_day, week
from sideline.services.reports.season_so_far import season_total
from sideline.services.reports.statistics import player_total
from sideline.services.sports.baseball import ballpark, club_rows, clubs
from sideline.services.sports.baseball.plans import ChangeTonight, SavePlan
from sideline.services.sports.baseball.scoring import AutoPlay, Substitute
from sideline.services.sports.news import Phrasebook
from sideline.services.sports.registry import plugin_for
from sideline.services.sports.tlachtli import courts, home_courts
from sideline.services.sports.tlachtli.match import StartMatch, TeamPilots
from sideline.services.sports.trades import Trade


def playing(runner, team_id):
    return [sheet.player.id for _, sheet in game_day.plan(runner.store, team_id).lineup]


def starters(runner, team_id):
    return [player.id for player in runner.store.players.of(team_id) if player.starter]


def opposite_number(runner, player_id):
    position = runner.store.players.get(player_id).position
    return next(player.id for player in runner.store.players.of(2) if player.position == position)


def sideline(runner, player_id, length):
    today = runner.store.campaign.today
    runner.run(SaveInjury(Injury(player_id, "serious", today, back_on=today + timedelta(length))))


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_like_for_like_trade_puts_the_newcomer_in_the_same_place(new, sport):
    league = new(sport, teams=2, games=6)
    if sport == "baseball":
        league.run(SavePlan(1, clubs.club(league.store, 1).plan))
    before = playing(league, 1)
    old = before[1]
    newcomer = opposite_number(league, old)
    league.run(Trade(1, (old,), 2, (newcomer,)))
    after = playing(league, 1)
    assert set(after) == set(before) - {old} | {newcomer}
    assert sport != "baseball" or after[1] == newcomer
    assert newcomer in starters(league, 1)
    assert not game_day.plan(league.store, 1).notes


def test_a_pitcher_who_is_traded_back_is_never_in_the_plan_twice(new):
    league = new(teams=2, games=6)
    plan = clubs.club(league.store, 1).plan
    league.run(SavePlan(1, plan))
    closer = plan.bullpen[0].player_id
    newcomer = opposite_number(league, closer)
    league.run(Trade(1, (closer,), 2, (newcomer,)))
    assert clubs.club(league.store, 1).plan.bullpen[0] == (newcomer, "closer")
    league.run(Trade(1, plan.rotation[:1], 2, ()))
    league.run(Trade(1, plan.rotation[1:2], 2, plan.rotation[:1]))
    assert clubs.club(league.store, 1).plan.rotation == plan.rotation
    assert checking.problems(league.store) == []


def test_the_rosters_starters_are_the_pilots_who_start(new):
    league = new("tlachtli", teams=2, games=1)
    for places in (4, 2, 3):
        league.run(SetHouseRule("suits_a_side", places))
        assert sorted(starters(league, 2)) == sorted(playing(league, 2))
        assert len(starters(league, 2)) == places
    league.run(ReleasePlayers((starters(league, 1)[0],)))
    assert sorted(starters(league, 1)) == sorted(playing(league, 1))
    assert len(starters(league, 1)) == 3


@pytest.mark.parametrize("how", ["an advance", "a new season"])
@pytest.mark.parametrize("has_room", [True, False])
def test_a_fit_player_is_not_forgotten_on_the_injured_list(new, how, has_room):
    league = new(teams=1)
    store = league.store
    league.run(EditTeam(1, "Ours", at_table=True))
    if not has_room:
        league.run(SetHouseRule("active_limit", 25))
    sideline(league, 1, 14)
    league.run(cover.ReplaceInjured(1))
    stand_in = cover.cover_for(store, store.players.get(1))
    if how == "an advance":
        list(days.advance(league, 14, as_suggested=True))
    else:
        league.run(NextSeason(store.campaign.today + timedelta(200)))
    assert store.players.get(1).status == "active"
    assert store.players.get(stand_in.id).status == ("active" if has_room else "free_agent")


def test_an_advance_tells_only_of_the_tables_own_returns(new):
    league = new(teams=2)
    league.run(EditTeam(1, "Ours", at_table=True))
    league.run(EditTeam(2, "Theirs", at_table=False))
    ours, theirs = (league.store.players.of(team_id)[0] for team_id in (1, 2))
    for player in (ours, theirs):
        sideline(league, player.id, 1)
    (day,) = days.advance(league, 1, as_suggested=True)
    assert day.result == [f"Back on 26 Feb: {ours.name}."]


def test_a_playoff_day_that_may_get_a_game_is_no_day_off(new):
    league = new(teams=2, games=1)
    assert not any(day.is_undecided for day in week.week_ahead(league.store, 1))
    league.run(EnterScore(1, 2, 1))
    league.run(StartPlayoffs(2, 1))
    (final,) = league.store.fixtures.playoffs_of(1)
    coming = week.week_ahead(league.store, 1)
    assert [day.is_undecided for day in coming] == [day.day > final.day for day in coming]
    list(days.advance(league, 7, as_suggested=True, plays="all"))
    assert not any(day.is_undecided for team_id in (1, 2) for day in week.week_ahead(league.store, team_id))


def test_a_game_in_progress_follows_a_rename(new):
    league = new(teams=2, games=2)
    start_a_game(league)
    player_id = playing(league, 1)[0]
    league.run(EditPlayer(player_id, "name", "Spelt Right"))
    league.run(EditTeam(1, "Toucans", at_table=True))
    (game,) = league.store.games.all(Game)
    assert (game.names[player_id], game.sides[0].name) == ("Spelt Right", "Toucans")
    assert checking.problems(league.store) == []


def test_a_match_in_progress_follows_a_rename(new):
    league = new("tlachtli", teams=2, games=2)
    start_a_game(league)
    player_id = playing(league, 1)[0]
    (before,) = league.store.games.all(Match)
    league.run(EditPlayer(player_id, "name", "Spelt Right"))
    league.run(EditPlayer(player_id, "number", "77"))
    league.run(EditTeam(1, "Toucans", at_table=True))
    (match,) = league.store.games.all(Match)
    assert match.figures[player_id] == replace(before.figures[player_id], name="Spelt Right", number="77")
    assert match.teams == ("Toucans", before.teams[1])


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_the_news_of_this_seasons_game_uses_a_players_new_name(new, sport):
    league = new(sport, teams=2, games=2)
    store = league.store
    league.run_at_once(AutoPlayGames(1))
    player_id = store.boxes.of_game(1)[0].player_id
    league.run(EditPlayer(player_id, "name", "Spelt Right"))
    story = plugin_for(store.campaign.sport).tell_game(store, store.fixtures.get(1), Phrasebook(""))
    assert dict(story.names)[player_id] == "Spelt Right"


def test_a_game_under_way_keeps_its_lineup_whatever_becomes_of_the_plan(new):
    league = new(teams=2, games=2)
    store = league.store
    start_a_game(league)
    began = playing(league, 1)
    (today, *_) = week.week_ahead(store, 1)
    plan = clubs.club(store, 1).plan
    league.run(SavePlan(1, replace(plan, with_dh=plan.with_dh[::-1], rotation=plan.rotation[::-1])))
    assert playing(league, 1) == began
    assert week.week_ahead(store, 1)[0].starters == today.starters
    assert [note.remedy for note in game_day.plan(store, 1).notes] == [None]
    with pytest.raises(Refusal, match="have begun their game"):
        league.run(ChangeTonight(1, Tonight(store.campaign.today, starter=plan.rotation[2])))


def test_paper_has_the_court_and_the_pilots_of_a_match_under_way(new):
    league = new("tlachtli", teams=2, games=2)
    store = league.store
    last = {team_id: store.players.of(team_id)[-1].id for team_id in (1, 2)}
    league.run(StartMatch("practice", tuple(TeamPilots(team_id, (last[team_id],)) for team_id in last)))
    league.run(SetHouseRule("suits_a_side", 2))
    assert {team_id: playing(league, team_id) for team_id in last} == {1: [last[1]], 2: [last[2]]}
    first, second = store.fixtures.all()
    assert home_courts.court_of(store, first) == courts.court_map(store, "practice")
    assert home_courts.court_of(store, second) == courts.court_map(store, "temple")


def test_more_suits_a_side_and_then_fewer_leaves_the_same_starters(new):
    league = new("tlachtli", teams=2, games=1)
    league.run(SetHouseRule("suits_a_side", 2))
    before = [starters(league, team_id) for team_id in (1, 2)]
    for places in (5, 2):
        league.run(SetHouseRule("suits_a_side", places))
    assert [starters(league, team_id) for team_id in (1, 2)] == before


def test_a_chosen_starter_takes_nobodys_turn_in_a_game_that_is_left_overnight(new):
    league = new(teams=2, games=6)
    store = league.store
    first, second, *_ = (store.players.get(key) for key in clubs.club(store, 1).plan.rotation)
    league.run(ChangeTonight(1, Tonight(store.campaign.today, starter=second.id)))
    start_a_game(league)
    began = playing(league, 1)
    league.run_at_once(AutoPlay("inning"))
    league.run_at_once(Substitute(0, 9, Spot(clubs.club(store, 1).plan.bullpen[0].player_id, "P")))
    league.run_at_once(days.NextDay(as_suggested=True))
    assert playing(league, 1) == began != [spot.player_id for spot in store.games.all(Game)[0].sides[0].lineup]
    assert " is pitching now. " in game_day.plan(store, 1).notes[0].text
    expected = [day.starters for day in week.week_ahead(store, 1)]
    assert expected[0] == (second.name, first.name)
    rows = club_rows.pitcher_rows(store, club_rows.next_game_squad(store, 1), {})
    assert [row.sheet.player.name for row in rows if "Starts" in row] == [first.name, second.name]
    league.run_at_once(AutoPlay("game"))
    assert [day.starters for day in week.week_ahead(store, 1)] == [(first.name,), *expected[1:]]
    assert ballpark.is_todays(store, ballpark.last_game(store))


def test_the_diamonds_line_for_a_hitter_leaves_out_the_playoffs(new):
    league = new(teams=2, games=2)
    list(days.advance(league, 5, as_suggested=True, plays="all"))
    hitter = playing(league, 1)[0]
    at_bats = season_total(league.store, hitter)["at_bats"]
    league.run(StartPlayoffs(2, 1))
    list(days.advance(league, 7, as_suggested=True, plays="all"))
    assert player_total(league.store, hitter, playoffs=True)["at_bats"]
    assert season_total(league.store, hitter)["at_bats"] == at_bats > 0
