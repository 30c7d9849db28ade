"""What the store keeps between actions must be what it would read afresh."""

from dataclasses import replace

from helpers import start_a_game
from sideline.services.calendar import days, schedule, scores
from sideline.services.league import archives, players, sheets, story_cards, teams, upcoming
from sideline.services.league.injuries import CheckEnd
from sideline.services.reports import statistics
from sideline.services.reports.season_so_far import season_total
from sideline.services.sports.baseball import clubs, plans, scoring


def reading(store):
    return (
        sheets.sheets(store, 1),
        sheets.sheet(store, 1),
        season_total(store, 1)["games"],
        clubs.club(store, 1),
        upcoming.games_of(store, 1),
        archives.season_teams(store, 1),
    )


def test_squads_clubs_and_games_follow_every_table_that_they_are_read_from(ballclubs):
    store = ballclubs.store
    run = ballclubs.run_at_once
    plan = clubs.club(store, 1).plan

    def play_a_friendly():
        start_a_game(ballclubs, "computer")
        reading(store)
        run(scoring.AutoPlay("game"))

    changes = (
        lambda: run(players.SetAttribute(1, "AGY", 3)),
        lambda: run(CheckEnd(1, "AGY"), ("19",)),
        lambda: run(players.EditPlayer(1, "played_by", "Someone")),
        lambda: run(story_cards.DealStoryCard(1, card="7s")),
        lambda: run(teams.EditTeam(1, "Renamed", not store.teams.get(1).at_table)),
        lambda: run(plans.SavePlan(1, replace(plan, rotation=plan.rotation[::-1]))),
        lambda: run(schedule.AddGame(store.campaign.today, 1, 2)),
        lambda: run(scores.AutoPlayGames()),
        lambda: run(days.NextDay(as_suggested=True)),
        play_a_friendly,
        ballclubs.undo,
    )
    for change in changes:
        before = reading(store)
        change()
        with store.rehearsal() as uncached:
            afresh = reading(uncached)
        assert reading(store) == afresh != before


def test_a_players_total_is_the_same_from_the_leagues_totals_or_from_a_search(new, monkeypatch):
    runner = new(teams=2, games=4)
    store = runner.store
    list(days.advance(runner, 4, as_suggested=True, plays="all"))
    keys = ("games", *store.campaign.sport.statistics)

    def everyones():
        found = (statistics.player_total(store, player.id, playoffs=False) for player in store.players.all())
        return [[figures[key] for key in keys] for figures in found]

    from_totals = everyones()
    monkeypatch.setattr(statistics, "_FEW_GAMES", -1)
    assert everyones() == from_totals
    assert max(games for games, *_ in from_totals) == 4
