from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from diamond import start
from helpers import DAY, everything, import_text, sheet_of
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days, joining
from sideline.services.calendar.schedule import AddGame, MakeSchedule, MoveGame, RemoveGame
from sideline.services.calendar.scores import AutoPlayGames, EnterScore, ResetGame
from sideline.services.calendar.seasons import NextSeason, StartPlayoffs
from sideline.services.files import campaigns
from sideline.services.league import results
from sideline.services.league.injuries import SaveInjury
from sideline.services.league.settings import SetHouseRule
from sideline.services.reports import settling
from sideline.services.sports.baseball import ballpark, lineups, scoring
from sideline.services.sports.tlachtli import match

both_sports = pytest.mark.parametrize("sport", ["baseball", "tlachtli"])


def next_day(runner):
    runner.run_at_once(days.NextDay((), as_suggested=True, plays_own=True))


def score_games(runner, how_many):
    for _ in range(how_many):
        while not (due := runner.store.fixtures.due(runner.store.campaign.today)):
            next_day(runner)
        runner.run(EnterScore(due[0].id, 2, 1))


def most_on_a_day(runner):
    return max(Counter((game.day, team) for game in runner.store.fixtures.all() for team in game.teams).values())


def sit_down(runner, fixture):
    store = runner.store
    teams = (fixture.away_id, fixture.home_id)
    if store.campaign.sport_key == "baseball":
        away, home = (lineups.TeamLineup(team, lineups.squad(store, team).suggestion(True)) for team in teams)
        runner.run(lineups.StartGame(away, home, True, fixture.id))
    else:
        runner.run(SetHouseRule("rounds", 5))
        sides = tuple(match.TeamPilots(team, (store.players.of(team)[0].id,)) for team in teams)
        runner.run(match.StartMatch("temple", sides, fixture_id=fixture.id))


def finish(runner):
    is_baseball = runner.store.campaign.sport_key == "baseball"
    runner.run(scoring.AutoPlay("game") if is_baseball else match.PlayToTheEnd())


@pytest.mark.parametrize(("played", "total"), [(8, 6), (7, 6), (8, 9), (8, 5), (3, 3)])
def test_a_remade_schedule_counts_the_games_played_and_stays_balanced(new, played, total):
    runner = new(teams=4, games=6, players=0)
    score_games(runner, played)
    runner.run(MakeSchedule(total, in_series=False))
    games = runner.store.fixtures.all()
    assert Counter(team for game in games for team in game.teams) == dict.fromkeys((1, 2, 3, 4), total)
    meetings = Counter(frozenset(game.teams) for game in games).values()
    assert (len(meetings), most_on_a_day(runner)) == (6, 1)
    assert max(meetings) - min(meetings) <= 1
    assert set(Counter(game.home_id for game in games).values()) <= {total // 2, (total + 1) // 2}


def test_a_total_that_cannot_be_met_is_refused_or_told(new):
    runner = new(teams=2, games=4, players=0)
    score_games(runner, 3)
    with pytest.raises(Refusal, match="have played 3 games"):
        runner.run(MakeSchedule(2))
    assert "none left to schedule" in runner.run(MakeSchedule(3)).said[0]
    runner.run(joining.AddTeam("Newts"))
    assert "Newts get only 2" in runner.run(MakeSchedule(4)).said[0]


@both_sports
def test_a_first_team_keeps_the_schedules_dates(new, sport):
    runner = new(sport, teams=3, own=(), players=0)
    april = date(2028, 4, 1)
    runner.run(MakeSchedule(6, april, april + timedelta(12)))
    last = runner.store.fixtures.last_day(1)
    runner.run(joining.AddTeam("Ours"))
    games = runner.store.fixtures.of(1)
    assert (len(games), games[0].day) == (12, april)
    assert games[-1].day <= last


def test_an_overdue_game_waits_for_a_day_with_room(new):
    runner = new(teams=2, games=1)
    score_games(runner, 1)
    next_day(runner)
    runner.run(ResetGame(1))
    for _ in range(2):
        runner.run(AddGame(DAY + timedelta(1), 1, 2))
    with pytest.raises(Refusal, match="doubleheader today"):
        runner.run(AutoPlayGames(1))
    with pytest.raises(Refusal, match="doubleheader today"):
        sit_down(runner, runner.store.fixtures.get(1))
    assert "is still due" in runner.run(AutoPlayGames()).said[-1]
    next_day(runner)
    assert (runner.store.fixtures.get(1).day, most_on_a_day(runner)) == (DAY + timedelta(2), 2)


def test_a_playoff_game_is_never_a_third(new):
    runner = new(teams=2, games=1, players=0)
    score_games(runner, 1)
    runner.run(StartPlayoffs(2, 3))
    for _ in range(2):
        runner.run(AddGame(DAY + timedelta(2), 1, 2))
    score_games(runner, 1)
    assert (runner.store.fixtures.all()[-1].day, most_on_a_day(runner)) == (DAY + timedelta(3), 2)


@both_sports
def test_a_game_at_the_table_counts_whatever_is_done_meanwhile(new, sport):
    runner = new(sport, teams=2, games=2)
    store = runner.store
    fixture = store.fixtures.get(1)
    sit_down(runner, fixture)
    before = everything(runner)
    for command in (RemoveGame(1), MoveGame(1, DAY + timedelta(9)), EnterScore(1, 1, 0), AutoPlayGames(1)):
        with pytest.raises(Refusal, match="at the table"):
            runner.run(command)
    assert everything(runner) == before
    runner.run(MakeSchedule(2, DAY + timedelta(1)))
    runner.run(AddGame(DAY + timedelta(1), 1, 2))
    next_day(runner)
    finish(runner)
    assert (store.fixtures.get(1).how, len(store.fixtures.all()), most_on_a_day(runner)) == ("played", 3, 2)


@both_sports
def test_a_semi_final_keeps_its_winner_while_the_final_is_at_the_table(new, sport):
    runner = new(sport, teams=4, games=1)
    score_games(runner, 2)
    runner.run(StartPlayoffs(4, 1))
    score_games(runner, 2)
    *_, semi_final, final = runner.store.fixtures.all()
    while runner.store.campaign.today < final.day:
        next_day(runner)
    sit_down(runner, final)
    for command in (EnterScore(semi_final.id, 1, 2), ResetGame(semi_final.id)):
        with pytest.raises(Refusal, match="at the table"):
            runner.run(command)
    runner.run(EnterScore(semi_final.id, 5, 1))
    finish(runner)
    assert runner.store.fixtures.get(final.id).how == "played"


@both_sports
def test_only_the_chosen_half_of_a_doubleheader_is_at_the_table(new, sport):
    runner = new(sport, teams=2, games=1)
    runner.run(AddGame(DAY, 2, 1))
    first, second = runner.store.fixtures.all()
    sit_down(runner, second)
    assert list(results.at_the_table(runner.store).values()) == [second]
    options = settling.options(runner.store, first)
    assert "Another game" in options.why_not_auto_play
    assert ("Another game" in options.why_not_play) == (sport == "baseball")
    runner.run(EnterScore(first.id, 1, 0))
    finish(runner)
    with pytest.raises(Refusal, match="no longer due"):
        sit_down(runner, first)


def test_a_game_whose_fixture_an_older_release_removed_says_that_it_is_a_friendly(ballclubs):
    ballclubs.run(AddGame(DAY, 2, 1))
    start(ballclubs).store.fixtures.remove(1)
    finish(ballclubs)
    assert ballpark.last_game(ballclubs.store).final.endswith("(a friendly).")


def test_an_injury_added_or_edited_into_a_past_season_ends_with_it(ballclubs):
    ballclubs.run(AddGame(DAY, 2, 1))
    ballclubs.run(EnterScore(1, 5, 3))
    ballclubs.run(NextSeason(DAY + timedelta(30)))
    ballclubs.run(EnterScore(1, 5, 3, (Injury(1, "serious", DAY),)))
    ballclubs.run(SaveInjury(Injury(1, "nagging", DAY + timedelta(30), "AGY")))
    ballclubs.run(SaveInjury(replace(ballclubs.store.injuries.get(2), day=DAY)))
    assert not sheet_of(ballclubs, "Owl One").injuries
    assert [injury.healed_on for injury in ballclubs.store.injuries.all()] == [DAY + timedelta(1)] * 2


def test_nothing_is_written_that_would_be_called_damaged(tmp_path, ballclubs):
    path = tmp_path / "late.sideline"
    with pytest.raises(Refusal, match="past the year 9000"):
        campaigns.create(path, "baseball", start=date(9000, 12, 20), teams=2, players=0, games=20)
    assert not path.exists()
    ballclubs.run(AddGame(DAY, 2, 1))
    with pytest.raises(Refusal, match="cannot be 9001"):
        ballclubs.store.fixtures.put(replace(ballclubs.store.fixtures.get(1), day=date(9001, 1, 1)))


def test_neither_an_import_nor_a_new_team_passes_the_cap(new):
    runner = new()
    rows = [f"Team {number},Player {number}" for number in range(201)]
    with pytest.raises(Refusal, match="at most 200 teams"):
        import_text(runner, "\n".join(["Team,Name", *rows]))
    assert runner.store.teams.all() == []
    import_text(runner, "\n".join(["Team,Name", *rows[:200]]))
    with pytest.raises(Refusal, match="at most 200 teams"):
        runner.run(joining.AddTeam("One more"))
