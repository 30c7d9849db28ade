from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from diamond import start
from helpers import DAY, everything, injure, sheet_of, table, tamper
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.rules.season.standings import bracket
from sideline.services.calendar import days, schedule, scores, seasons
from sideline.services.calendar.joining import AddTeam
from sideline.services.files import exporting
from sideline.services.league import players, results, sheets
from sideline.services.league.injuries import SaveInjury
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.teams import RemoveTeam
from sideline.services.reports import statistics
from sideline.services.sports.baseball import scoring
from sideline.services.sports.tlachtli import match


def go(runner, how_many, plays="all"):
    return len(list(days.advance(runner, how_many, as_suggested=True, plays=plays)))


def records(runner):
    return [(each["team"], each["wins"], each["losses"]) for each in table(runner, "standings")]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_small_season_with_trades_corrections_and_undos_still_adds_up(new, sport, seed):
    runner, luck = new(sport, teams=3, games=4), Random(seed)
    store = runner.store
    runner.run(SetHouseRule("rounds", 5))
    while not all(each.is_played for each in store.fixtures.all()):
        played, player = [each for each in store.fixtures.all() if each.is_played], luck.choice(store.players.all())
        roll = luck.random()
        with suppress(Refusal):
            if roll < 0.15:
                runner.run(players.MoveToTeam(player.id, luck.randint(1, 3)))
            elif roll < 0.3:
                injure(runner, player.name, "AGY", 20, luck.randint(1, 20))
            elif roll < 0.4 and played:
                runner.run(scores.EnterScore(luck.choice(played).id, luck.randint(0, 3), luck.randint(0, 3)))
            elif roll < 0.45 and played:
                runner.run(scores.ResetGame(luck.choice(played).id))
            elif roll < 0.55:
                runner.undo()
            else:
                out, had = {each.player.id for each in sheets.sheets(store) if each.serious}, store.boxes.all()
                go(runner, 1)
                assert not out & {line.player_id for box in store.boxes.all() if box not in had for line in box.lines}
    ranked = results.table(store)
    assert sum(each.wins for each in ranked) == sum(each.losses for each in ranked)
    assert {each.wins + each.losses + each.draws for each in ranked} == {4}
    for box in store.boxes.all():
        fixture, scored = store.fixtures.get(box.fixture_id), Counter()
        for line in box.lines:
            scored[line.team_id] += line.figures.get("runs", 0) + line.figures.get("goals", 0)
        assert [scored[team_id] for team_id in fixture.teams] == [fixture.home_score, fixture.away_score]


def test_a_game_at_the_table_counts_once_and_a_second_is_a_friendly(ballclubs):
    ballclubs.run(SetHouseRule("starter_rest", 0))
    ballclubs.run(schedule.AddGame(DAY, 2, 1))
    start(ballclubs)
    for command in (scores.AutoPlayGames(1), scores.EnterScore(1, 1, 0)):
        with pytest.raises(Refusal, match="at the table"):
            ballclubs.run(command)
    ballclubs.run(scoring.AutoPlay("game"))
    first = records(ballclubs), table(ballclubs, "stats")
    ballclubs.run(schedule.AddGame(DAY + timedelta(3), 2, 1))
    for injury in ballclubs.store.injuries.all():
        ballclubs.store.injuries.remove(injury.id)
    start(ballclubs).run(scoring.AutoPlay("game"))
    assert (records(ballclubs), table(ballclubs, "stats")) == first
    assert sum(wins for _, wins, _ in first[0]) == 1


def test_a_match_at_the_table_is_the_scheduled_one(jaguars):
    jaguars.run(schedule.AddGame(DAY, 2, 1))
    jaguars.run(match.StartMatch("temple", (match.TeamPilots(1, (1, 2)), match.TeamPilots(2, (3,)))))
    jaguars.run(match.PlayToTheEnd())
    assert jaguars.store.fixtures.get(1).how == "played"
    assert len(table(jaguars, "stats")) == 3


@pytest.mark.parametrize("drops", [False, True])
def test_a_typed_result_is_corrected_weeks_later_and_the_user_chooses_about_its_injuries(ballclubs, drops):
    ballclubs.run(schedule.AddGame(DAY, 2, 1))
    ballclubs.run(scores.EnterScore(1, 5, 3, (Injury(1, "serious", DAY),)))
    go(ballclubs, 20)
    ballclubs.run(scores.EnterScore(1, 2, 3, drops_injuries=drops))
    assert records(ballclubs) == [("Owls", 1, 0), ("Foxes", 0, 1)]
    assert sheet_of(ballclubs, "Owl One").out_until == (None if drops else "season")
    ballclubs.run(scores.ResetGame(1))
    assert [wins for _, wins, _ in records(ballclubs)] == [0, 0]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (schedule.AddGame(DAY, 1, 1), "both sides"),
        (schedule.AddGame(DAY - timedelta(1), 1, 2), "before today"),
        (scores.EnterScore(1, -1, 2), "cannot be -1"),
        (scores.EnterScore(1, 2, 2), "cannot end level"),
        (scores.AutoPlayGames(2), "not due until"),
        (schedule.MakeSchedule(9, DAY, DAY + timedelta(4)), "need 9 days"),
        (seasons.StartPlayoffs(2, 1), "2 games to go"),
    ],
)
def test_an_impossible_request_is_refused(ballclubs, command, why):
    ballclubs.run(schedule.MakeSchedule(2))
    before = everything(ballclubs)
    with pytest.raises(Refusal, match=why):
        ballclubs.run(command)
    assert everything(ballclubs) == before


def test_an_advance_plays_the_others_and_stops_at_my_game(new):
    runner = new(teams=3)
    runner.run(schedule.AddGame(DAY, 2, 3))
    runner.run(schedule.AddGame(DAY + timedelta(2), 1, 2))
    assert (go(runner, 9, "none"), go(runner, 9, "others")) == (0, 2)
    assert [each.is_played for each in runner.store.fixtures.all()] == [True, False]
    with pytest.raises(Refusal, match="has results"):
        runner.run(RemoveTeam(2))


def test_a_doubleheader_is_two_games_two_starters_and_one_card(new):
    runner = new(teams=2)
    for _ in range(2):
        runner.run(schedule.AddGame(DAY, 1, 2))
    with pytest.raises(Refusal, match="doubleheader"):
        runner.run(schedule.AddGame(DAY, 2, 1))
    go(runner, 1)
    assert len({key for each in runner.store.fixtures.all() for key in each.starters}) == 4
    assert len(runner.store.draws.all()) == 2


def test_a_team_with_nobody_fit_still_fields_a_side(new):
    for sport in ("baseball", "tlachtli"):
        runner = new(sport, teams=2, players=0, games=1)
        go(runner, 1)
        assert runner.store.fixtures.get(1).is_played


def test_playoffs_crown_a_champion_and_the_next_season_keeps_the_last(new):
    runner = new(teams=4, games=3)
    store = runner.store
    go(runner, days.days_to_the_end(store))
    last_year = results.table(store)
    runner.run(seasons.StartPlayoffs(4, 3))
    go(runner, 9)
    assert (bracket(store.campaign.season, store.fixtures.all())[-1].winner is not None, results.table(store)) == (
        True,
        last_year,
    )
    with pytest.raises(Refusal, match="Later playoff games"):
        runner.run(scores.ResetGame(7))
    names = [each.name for each in store.players.all()[:3]]
    for name, dice in zip(names, ((19,), (20, 20), (20, 18)), strict=True):
        injure(runner, name, "AGY", *dice)
    runner.run(seasons.NextSeason(store.campaign.today + timedelta(40)))
    assert [bool(sheet_of(runner, name).injuries) for name in names] == [False, False, True]
    assert (store.campaign.day_number, results.table(store, 1), table(runner, "schedule")) == (1, last_year, [])


def test_a_game_that_is_put_off_never_makes_a_third_in_a_day(new):
    runner = new(teams=2)
    today = runner.store.campaign.today
    for later in (0, 1, 1):
        runner.run(schedule.AddGame(today + timedelta(later), 1, 2))
    runner.run(days.NextDay(()))
    runner.answer("wait")
    assert [(each.day - today).days for each in runner.store.fixtures.all()] == [2, 1, 1]


def test_remembered_figures_follow_results_resets_and_undo(new):
    runner = new(teams=2, games=4)
    store = runner.store

    def games():
        return sum(each.wins for each in results.table(store)), max(
            (each["games"] for each in statistics.totals(store, 1).values()), default=0
        )

    assert games() == (0, 0)
    list(days.advance(runner, 2, as_suggested=True, plays="all"))
    assert games() == (2, 2)
    runner.run(scores.ResetGame(1))
    assert games() == (1, 1)
    runner.undo()
    assert games() == (2, 2)


def test_a_seeded_team_cannot_be_removed_even_with_no_results(new):
    runner = new(teams=2, games=1, players=0)
    runner.run(scores.EnterScore(1, 2, 1))
    runner.run(AddTeam("Latecomers"))
    tamper(runner, "UPDATE campaign SET seasons = json_set(seasons, '$[0].seeds', json('[1, 3]'))")  # as format 1 could
    with pytest.raises(Refusal, match="place in the playoffs"):
        runner.run(RemoveTeam(3))


def test_an_injury_written_into_a_past_season_keeps_a_newcomers_name_and_team(new):
    runner = new(teams=2, games=1, players=0)
    runner.run(scores.EnterScore(1, 2, 1))
    runner.run(seasons.NextSeason(DAY + timedelta(365), games=1))
    runner.run_at_once(AddTeam("Latecomers", 1))
    (player,) = runner.store.players.of(3)
    runner.run(SaveInjury(Injury(player.id, "nagging", DAY, "AGY")))
    before = exporting.export(runner.store, "injuries", "json", 1)
    assert b"Latecomers" in before
    runner.run(players.EditPlayer(player.id, "name", "Someone Else"))
    runner.run(RemoveTeam(3))
    assert exporting.export(runner.store, "injuries", "json", 1) == before
