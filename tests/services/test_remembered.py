"""What the store keeps between actions must be what it would read afresh."""

from dataclasses import replace

from helpers import start_a_game
from sideline.services.calendar import days, schedule, scores
from sideline.services.league import archives, players, sheets, story_cards, teams, upcoming
from sideline.services.league.injuries import CheckEnd
from sideline.services.sports.baseball import clubs, plans, scoring


def reading(store):
    return (
        sheets.sheets(store, 1),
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
