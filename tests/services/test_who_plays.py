"""Control per pilot, the free-for-all, several matches at once, home courts and sudden death."""

from dataclasses import replace
from datetime import timedelta

import pytest

from helpers import DAY, everything
from sideline.rules.careers.steps import next_step
from sideline.rules.moves import strength
from sideline.rules.refusal import Refusal
from sideline.rules.suits import Attack
from sideline.rules.tlachtli.court import CourtMap, parse_court, parse_hex
from sideline.rules.tlachtli.referee import Act
from sideline.services.calendar import days
from sideline.services.calendar.off_season.commands import AS_SUGGESTED
from sideline.services.calendar.scores import AutoPlayGames, EnterScore
from sideline.services.calendar.seasons import NextSeason, StartPlayoffs
from sideline.services.files import checking
from sideline.services.league import results
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.sheets import sheets
from sideline.services.league.teams import RemoveTeam
from sideline.services.reports import honours, player_page, settling
from sideline.services.reports.statistics import totals
from sideline.services.sports.registry import plugin_for
from sideline.services.sports.tlachtli import (
    arena,
    courts,
    free_play,
    home_courts,
    kept_matches,
    match,
    match_setup,
    turns,
)
from sideline.services.sports.trades import Trade

TINY = CourtMap("Cellar", ("a.A.b", "a.o.b", "a.B.b"))


def pilots_of(runner, team_id, how_many=1):
    return tuple(player.id for player in runner.store.players.of(team_id)[:how_many])


def start(runner, *team_ids, manager="table"):
    sides = tuple(match.TeamPilots(team_id, pilots_of(runner, team_id), manager) for team_id in team_ids)
    runner.run(match.StartMatch("practice", sides))
    return arena.match_in_progress(runner.store).id


def next_day(runner):
    runner.run_at_once(days.NextDay((), as_suggested=True, plays_own=True))


def edit_player(runner, player_id, **changes):
    with runner.store.transaction():
        runner.store.players.put(replace(runner.store.players.get(player_id), **changes))
        runner.store.journal.record("edit")


@pytest.fixture
def league(new):
    runner = new("tlachtli", teams=4, games=1)
    runner.run(SetHouseRule("rounds", 5))
    return runner


def test_a_player_flies_beside_a_computer_team_mate_and_rolls_only_their_own_initiative(jaguars):
    sides = (match.TeamPilots(1, (1, 2), controllers=((2, "simple"),)), match.TeamPilots(2, (3,), "simple"))
    jaguars.run(match.StartMatch("temple", sides, asks_initiative=True))
    assert turns.table_suits(arena.load(jaguars.store)) == [1]
    assert "Izel" in jaguars.run(match.StartPlay()).ask.title
    jaguars.answer("1")
    assert not jaguars.open_roll
    while (acting := arena.match_in_progress(jaguars.store).acting) != 2:
        jaguars.run_at_once(match.TakeAction(Act("end")) if acting == 1 else match.ComputerActs())
    with pytest.raises(Refusal, match="computer's turn"):
        jaguars.run(match.TakeAction(Act("end")))
    jaguars.run(match.HandOverPilot(2, "table"))
    with pytest.raises(Refusal, match="table's turn"):
        jaguars.run(match.ComputerActs())
    jaguars.run(match.HandOver(0, "computer"))
    assert arena.load(jaguars.store).automatic == {1, 2, 3}


@pytest.mark.parametrize(("blocker", "is_asked"), [(1, True), (2, False)])
def test_the_table_is_asked_to_block_only_with_its_own_pilot(jaguars, blocker, is_asked):
    sides = (match.TeamPilots(1, (1, 2), controllers=((2, "simple"),)), match.TeamPilots(2, (3,)))
    jaguars.run(match.StartMatch("temple", sides, asks_initiative=True))
    jaguars.run_at_once(match.StartPlay(), ("1", "10"))
    if arena.match_in_progress(jaguars.store).acting == 2:
        jaguars.run(match.HandOverPilot(2, "table"))
        jaguars.run(match.TakeAction(Act("end")))
        jaguars.run(match.HandOverPilot(2, "simple"))
    for key, spot in ((3, "1408"), (blocker, "1409")):
        jaguars.run(match.GmMove(key, parse_hex(spot)))
    jaguars.run(match.TakeAction(Act("ball", parse_hex("1407"), "Kick")))
    jaguars.answer("9")
    assert bool(jaguars.open_roll and "block?" in jaguars.open_roll.ask.title) == is_asked


def test_player_characters_go_to_the_table_and_their_team_mates_to_the_computer(jaguars):
    def suggested():
        return match_setup.suggested_controllers(jaguars.store, match_setup.entrants(jaguars.store, 1))

    assert suggested() == {1: "table", 2: "table", 3: "expert"}
    edit_player(jaguars, 2, played_by="Sam")
    assert suggested() == {1: "expert", 2: "table", 3: "expert"}


def test_one_team_holds_a_trial_whose_title_goes_away_with_undo(new):
    runner = new("tlachtli", teams=1)
    store = runner.store
    runner.run(SetHouseRule("goals_to_win", 1))
    assert match_setup.why_no_match(store) is None
    runner.run(match.StartFreeForAll("short", tuple((key, "simple") for key in pilots_of(runner, 1, 3))))
    trial = arena.match_in_progress(store)
    assert len(set(parse_court(trial.court).hoops)) == 1
    assert [trial.colour_index(key) for key in trial.figures] == [0, 1, 2]
    runner.run(match.PlayToTheEnd())
    winner = arena.matches(store)[0].champion_id
    assert [line.title for line in player_page.honour_lines(store, winner)] == ["Iyac"]
    assert honours.perhaps_honoured(store) == {winner}
    assert not totals(store, 1, "regular")
    assert not honours.season_awards(store, 1)
    assert checking.problems(store) == []
    runner.undo()
    assert player_page.honour_lines(store, winner) == []


def test_eight_pilots_of_any_teams_fit_a_small_court_and_a_trade_stops_nobody(league):
    league.run(courts.SaveCourt(TINY))
    entrants = [key for team_id in (1, 2, 3, 4) for key in pilots_of(league, team_id, 2)]
    league.run(match.StartFreeForAll("own:1", tuple((key, "table") for key in entrants)))
    position = arena.load(league.store)
    assert all(piece.hex in position.court.zones[piece.side] for piece in position.match.board.pieces)
    with pytest.raises(Refusal, match="middle of a game"):
        league.run(RemoveTeam(2))
    league.run(Trade(1, (entrants[0],), 2, ()))
    assert turns.next_step(arena.load(league.store)) == match.StartPlay(match_id=1)


@pytest.mark.parametrize(("pilots", "why"), [((1,), "not 1"), ((1, 1), "twice"), ((1,) * 9, "not 9")])
def test_a_trial_refuses_the_wrong_pilots(jaguars, pilots, why):
    with pytest.raises(Refusal, match=why):
        jaguars.run(match.StartFreeForAll("temple", tuple((key, "table") for key in pilots)))


def test_each_command_reaches_its_own_match_and_undo_takes_each_back(league):
    first_game, second_game = league.store.fixtures.all()
    first = start(league, *first_game.teams)
    before = everything(league)
    second = start(league, *second_game.teams)
    league.run(match.StartPlay(match_id=first))
    assert [each.is_placing for each in arena.unfinished(league.store)] == [False, True]
    league.run(match.PlayToTheEnd(match_id=first))
    assert arena.matches(league.store)[0].id == first
    assert arena.replay(league.store)[-1].text == arena.matches(league.store)[0].result
    assert list(results.at_the_table(league.store)) == [second]
    with pytest.raises(Refusal, match="is over"):
        league.run(match.CallOff(match_id=first))
    league.run(match.Resume(match_id=second))
    league.run(match.PlayToTheEnd())
    assert all(kept_matches.find(league.store, game) for game in league.store.fixtures.all())
    assert checking.problems(league.store) == []
    for _ in range(5):
        league.undo()
    assert everything(league) == before


def test_a_half_finished_roll_stays_with_its_match(jaguars, reopen):
    sides = (match.TeamPilots(1, (1,)), match.TeamPilots(2, (3,)))
    for _ in range(2):
        jaguars.run(match.StartMatch("temple", sides, asks_initiative=True))
    jaguars.run(match.StartPlay(match_id=1))
    jaguars.answer("5")
    path = jaguars.store.path
    jaguars.store.close()
    again = reopen(path)
    again.answer("4")
    assert [each.is_placing for each in arena.unfinished(again.store)] == [False, True]


def test_waiting_matches_outlast_the_day_and_hold_up_the_next_season(league):
    games = league.store.fixtures.all()
    for game in games:
        start(league, *game.teams)
    friendly = start(league, *games[0].teams)
    assert arena.match_in_progress(league.store).is_friendly
    next_day(league)
    assert {game.day for game in results.at_the_table(league.store).values()} == {DAY + timedelta(1)}
    league.run(match.CallOff(match_id=friendly))
    with pytest.raises(Refusal, match="still being played"):
        league.run(NextSeason(DAY + timedelta(400)))
    assert checking.problems(league.store) == []


@pytest.mark.parametrize("is_trial", [False, True])
def test_a_friendly_that_is_set_aside_holds_up_no_league_game(league, is_trial):
    store = league.store
    game = store.fixtures.all()[0]
    if is_trial:
        league.run(
            match.StartFreeForAll("practice", tuple((key, "table") for key in pilots_of(league, game.home_id, 3)))
        )
    else:
        start(league, game.home_id, store.fixtures.all()[1].home_id)
    assert "can be set aside" in settling.options(store, game).why_not_auto_play
    assert "set it aside" in days.why_stop(store, plays="all")
    league.run(match.SetAside())
    assert settling.options(store, game).why_not_auto_play == ""
    assert len(list(days.advance(league, 3, as_suggested=True, plays="all"))) == 3
    assert [(each.day, each.is_played) for each in store.fixtures.all()] == [(DAY, True)] * 2
    (waiting,) = arena.unfinished(store)
    assert set(plugin_for(store.campaign.sport).players_in_game(store)) == set(waiting.figures)
    league.run(match.PlayToTheEnd(match_id=waiting.id))
    assert checking.problems(store) == []


def test_a_league_match_that_is_set_aside_still_stops_an_advance(league):
    game = league.store.fixtures.all()[0]
    start(league, *game.teams)
    league.run(match.SetAside())
    assert f"Finish {results.title(league.store, game)}, or call it off." in days.why_stop(league.store, plays="all")


def test_the_playoffs_cannot_start_once_the_off_season_has(league):
    league.run(AutoPlayGames())
    league.run(AS_SUGGESTED[next_step(league.store.campaign)])
    with pytest.raises(Refusal, match="off-season has begun"):
        league.run(StartPlayoffs(2, 1))


def test_a_second_match_does_not_refill_a_pilot_and_an_edit_reaches_both(jaguars):
    jaguars.run(SetHouseRule("refill_every_game", True))
    start(jaguars, 1, 2)
    first, *others = jaguars.store.players.get(1).traits
    edit_player(jaguars, 1, traits=(replace(first, spent=1), *others))
    start(jaguars, 1, 2)
    assert jaguars.store.players.get(1).traits[0].spent == 1
    assert "Izel" in match_setup.note_on_busy_pilots(jaguars.store, [1, 2])
    jaguars.run(SetHouseRule("blocks", False))
    assert [len(each.notes) for each in arena.unfinished(jaguars.store)] == [1, 1]


def test_auto_play_uses_the_home_court_while_it_is_there_and_large_enough(league):
    store = league.store
    game = store.fixtures.all()[0]
    league.run(courts.SaveCourt(TINY))
    league.run(home_courts.SetHomeCourt(game.home_id, "own:1"))
    league.run(courts.SaveCourt(replace(TINY, name="Vault", id=1)))
    league.run(AutoPlayGames(game.id))
    assert kept_matches.find(store, store.fixtures.get(game.id)).match.court.name == "Vault"
    league.run(SetHouseRule("suits_a_side", 4))
    assert match_setup.suggested_court(store, game.home_id) == (
        "temple",
        "Vault has room for 3 suits a side, and the league plays 4. Home matches are on Temple court for now.",
    )
    with pytest.raises(Refusal, match="room for 3"):
        league.run(home_courts.SetHomeCourt(game.away_id, "own:1"))
    assert "on Temple court" in league.run(courts.RemoveCourt(1)).said[-1]
    assert store.teams.get(game.home_id).home_court == ""


def test_a_league_match_is_not_offered_on_the_court_of_free_play(league):
    league.run(free_play.SetUpCourt("practice", (1, 2)))
    assert match_setup.suggested_court(league.store, 1) == ("practice", "")
    assert match_setup.suggested_court(league.store, 1, is_scheduled=True) == ("temple", "")


@pytest.fixture
def final(new):
    """The first game of a best-of-three final is due. No suit can strike, so nobody can score."""
    runner = new("tlachtli", teams=2, games=1)
    runner.run(SetHouseRule("rounds", 5))
    runner.run(SetHouseRule("suits_a_side", 1))
    runner.run(EnterScore(1, 2, 1))
    runner.run(StartPlayoffs(2, 3))
    for player in runner.store.players.all():
        edit_player(runner, player.id, suit=replace(player.suit, attacks=(Attack("Gun", "ranged", 1, 0, 1),)))
    while not runner.store.fixtures.due(runner.store.campaign.today):
        next_day(runner)
    return runner


def test_playoff_games_keep_the_leagues_days_apart_and_cannot_be_typed_as_draws(final):
    with pytest.raises(Refusal, match="sudden death"):
        final.run(EnterScore(2, 1, 1))
    final.run(EnterScore(2, 1, 0))
    assert [(game.day - DAY).days for game in final.store.fixtures.all()] == [0, 4, 8]


def test_a_goalless_sudden_death_ends_in_a_shoot_out_that_is_rolled_until_it_is_won(final):
    game = final.store.fixtures.get(2)
    (home,), (away,) = (pilots_of(final, team_id) for team_id in game.teams)
    model = final.store.players.get(home)
    edit_player(final, away, attributes=model.attributes, skills=model.skills)
    start(final, *game.teams)
    final.run(match.StartPlay())
    while not final.open_roll:
        last_words = arena.match_in_progress(final.store).when
        final.run(match.TakeAction(Act("end")))
    assert last_words == "Sudden death, round 20 of 20 · the next goal wins"
    for face in ("5", "5", "2", "7"):
        final.answer(face)
    assert final.store.fixtures.get(2).winner_id == game.away_id
    assert "shoot-out" in arena.replay(final.store)[-2].text
    assert checking.problems(final.store) == []


def test_an_auto_played_playoff_game_always_has_a_winner(final):
    final.run(SetHouseRule("maneuvers", False))
    final.run(AutoPlayGames(2))
    assert "shoot-out" in kept_matches.find(final.store, final.store.fixtures.get(2)).steps[-2].text
    assert final.store.fixtures.get(2).winner_id
    assert checking.problems(final.store) == []


def test_a_playoff_match_begun_in_format_1_can_be_drawn_and_is_replayed(final):
    final.run(SetHouseRule("maneuvers", False))
    start(final, *final.store.fixtures.get(2).teams, manager="computer")
    with final.store.transaction():
        final.store.games.put_last(replace(arena.match_in_progress(final.store), needs_winner=False))
        final.store.journal.record("edit")
    final.run(match.PlayToTheEnd())
    _, drawn, replay = final.store.fixtures.all()
    assert (drawn.home_score, drawn.away_score, replay.series) == (0, 0, drawn.series)
    assert checking.problems(final.store) == []


def test_a_trials_honour_bears_the_day_that_it_was_won(new):
    runner = new("tlachtli", teams=1)
    store = runner.store
    runner.run(SetHouseRule("goals_to_win", 1))
    runner.run(match.StartFreeForAll("short", tuple((key, "simple") for key in pilots_of(runner, 1, 2))))
    next_day(runner)
    runner.run(match.PlayToTheEnd())
    assert store.games.days_won_by(arena.matches(store)[0].champion_id) == [DAY + timedelta(1)]
    assert arena.matches(store)[0].day == DAY + timedelta(1)
    assert checking.problems(store) == []


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_generated_teams_starters_are_the_best_at_their_positions(new, sport):
    store = new(sport, teams=4).store
    rules = store.campaign.sport
    for team in store.teams.all():
        squad = sheets(store, team.id)
        starters = [sheet for sheet in squad if sheet.player.starter]
        assert len({sheet.player.position for sheet in starters}) == len(starters) == len(rules.lineup)
        for starter in starters:
            rivals = [sheet for sheet in squad if sheet.player.position == starter.player.position]
            assert strength(rules, starter) == max(strength(rules, sheet) for sheet in rivals)
