"""What a trade, a reset or a corrected score does to games that are over, in both sports."""

from dataclasses import replace

import pytest

from helpers import DAY, start_a_game, table
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days, schedule, seasons
from sideline.services.calendar.scores import AutoPlayGames, EnterScore, ResetGame
from sideline.services.files import exporting
from sideline.services.league import results
from sideline.services.league.moves import ReleasePlayers, SignPlayers
from sideline.services.league.players import EditPlayer, MoveToTeam
from sideline.services.league.teams import EditTeam
from sideline.services.reports import choices, typed_lines
from sideline.services.reports.leaders import leaders
from sideline.services.sports.baseball import ballpark, scoring
from sideline.services.sports.tlachtli import arena, match


@pytest.fixture(params=["baseball", "tlachtli"])
def league(request, new):
    return new(request.param, teams=2, games=2)


def last_game(runner):
    return ballpark.last_game(runner.store) or arena.matches(runner.store)[0]


def play_to_the_end(runner):
    is_baseball = runner.store.campaign.sport_key == "baseball"
    runner.run_at_once(scoring.AutoPlay("game") if is_baseball else match.PlayToTheEnd())


def next_season(runner):
    runner.run_at_once(seasons.NextSeason(DAY.replace(year=runner.store.campaign.today.year + 1), games=2))


def trade_into_a_taken_number(runner):
    """Plays a game, and trades one of its players to the other team, where their 60 is taken."""
    store = runner.store
    runner.run(AutoPlayGames())
    player_id = next(line.player_id for line in store.boxes.of_game(1) if line.team_id == 1)
    runner.run(EditPlayer(player_id, "number", "60"))
    runner.run(EditPlayer(store.players.of(2)[0].id, "number", "60"))
    runner.run(MoveToTeam(player_id, 2))
    assert store.players.get(player_id).number != "60"
    return store.players.get(player_id)


@pytest.mark.parametrize("goes_away_first", [False, True])
def test_a_shirt_given_after_the_last_game_is_not_that_seasons(league, goes_away_first):
    store = league.store
    league.run(AutoPlayGames())
    player_id = next(line.player_id for line in store.boxes.of_game(1) if line.team_id == 1)
    league.run(EditPlayer(player_id, "number", "60"))
    if goes_away_first:
        league.run(MoveToTeam(player_id, 2))
    league.run(ReleasePlayers((player_id,)))
    mate = next(player for player in store.players.of(1) if player.id != player_id)
    league.run(EditPlayer(mate.id, "number", "60"))
    league.run(SignPlayers(1, (player_id,)))
    assert store.players.get(player_id).number != "60"

    def numbers():
        return [row.player.number for row in leaders(store, 1).rows if row.player.id == player_id]

    assert numbers() == ["60"]
    next_season(league)
    assert numbers() == ["60"]


def test_a_row_keeps_the_number_that_was_worn_for_its_team(league):
    player = trade_into_a_taken_number(league)

    def old_number(season):
        (row,) = [row for row in leaders(league.store, season, 1).rows if row.player.id == player.id]
        return row.player.number

    assert [row["number"] for row in table(league, "stats") if row["name"] == player.name] == ["60"]
    assert old_number(None) == "60"
    next_season(league)
    exported = exporting.export(league.store, "stats", "csv", 1)
    league.run(MoveToTeam(player.id, 1))
    league.run(EditPlayer(player.id, "number", "77"))
    assert (old_number(1), exporting.export(league.store, "stats", "csv", 1)) == ("60", exported)


def test_a_past_game_is_corrected_with_its_own_names_and_sides(league):
    store = league.store
    player = trade_into_a_taken_number(league)
    fixture = store.fixtures.get(1)
    title = results.title(store, fixture)
    team = store.teams.get(1).name
    next_season(league)
    league.run(EditTeam(1, "Renamed Newts", True))
    league.run(EditPlayer(player.id, "name", "Nova Newname"))
    assert dict(choices.players_in(store, fixture))[player.id] == f"{player.name} · 60 · {team}"
    (listed,) = [one for one in typed_lines.candidates(store, fixture, 1) if one.player_id == player.id]
    assert (listed.name, listed.number, listed.is_on_the_side) == (player.name, "60", True)
    hurt = Injury(player.id, "nagging", DAY, "END")
    done = league.run(EnterScore(1, 36, 39, (hurt,), drops_lines=True))
    was = f"{fixture.away_score}–{fixture.home_score}"
    assert done.said[0] == f"{title} of 25 February 2028 is corrected from {was} to 39–36."
    assert [injury.team_id for injury in store.injuries.from_game(1)][-1] == 1


def test_a_table_game_says_when_it_was_corrected_or_reset(league):
    start_a_game(league, "simple")
    play_to_the_end(league)
    game = last_game(league)
    assert game.summary == game.score
    first, second = game.score_by_team
    scores = {first: 36, second: 39}
    fixture = league.store.fixtures.get(game.fixture_id)
    league.run(EnterScore(fixture.id, scores[fixture.home_id], scores[fixture.away_id], drops_lines=True))
    assert last_game(league).summary == f"{game.score} (corrected to 36–39)"
    league.undo()
    assert last_game(league).summary == game.score
    for command in (ResetGame(fixture.id), AutoPlayGames()):
        league.run(command)
        assert last_game(league).summary == f"{game.score} (reset: counts for nothing)"


def test_a_past_playoff_score_can_change_but_not_its_winner(league):
    store = league.store
    league.run(EnterScore(1, 2, 1))
    list(days.advance(league, days.days_to_the_end(store), as_suggested=True, plays="all"))
    league.run(seasons.StartPlayoffs(2, 3))
    while store.fixtures.any_unplayed():
        for fixture in store.fixtures.due(store.campaign.today):
            league.run(EnterScore(fixture.id, *((2, 1) if fixture.home_id == 1 else (1, 2))))
        league.run_at_once(days.NextDay(as_suggested=True))
    first = next(fixture for fixture in store.fixtures.all() if fixture.is_playoff)
    for reason in ("Later playoff games", "past season"):
        score = store.fixtures.get(first.id)
        league.run(EnterScore(first.id, score.home_score + 1, score.away_score + 1))
        assert store.fixtures.get(first.id).home_score == score.home_score + 1
        for command in (EnterScore(first.id, score.away_score, score.home_score), ResetGame(first.id)):
            with pytest.raises(Refusal, match=reason):
                league.run(command)
        assert reason in typed_lines.score_options(store, first).why_not_reset
        next_season(league)
    assert sum("are the champions" in entry["text"] for entry in table(league, "log")) == 1


def test_a_game_whose_schedule_format_1_remade_counts_as_the_one_that_is_due(league):
    store = league.store
    start_a_game(league, "simple")
    with store.transaction():
        old = store.fixtures.get(1)
        store.fixtures.remove(1)
        remade = store.fixtures.add(replace(old, id=0))
        store.journal.leave_out()
    assert last_game(league).fixture_id == remade.id
    with pytest.raises(Refusal, match="at the table"):
        league.run(schedule.RemoveGame(remade.id))
    play_to_the_end(league)
    assert (store.fixtures.get(remade.id).how, last_game(league).fate) == ("played", "")


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_auto_playing_all_that_is_due_passes_over_the_teams_at_the_table(new, sport):
    runner = new(sport, teams=4)
    runner.run(schedule.AddGame(DAY, 1, 2))
    runner.run(schedule.AddGame(DAY, 3, 4))
    start_a_game(runner)
    done = runner.run(AutoPlayGames())
    assert [fixture.how for fixture in runner.store.fixtures.all()] == ["", "auto-played"]
    assert "is still due" in done.said[-1]
