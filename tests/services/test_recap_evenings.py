"""Evenings as they really go: a game left unfinished, a score typed late, teams that cannot be parted."""

from dataclasses import replace
from datetime import timedelta

import pytest

from helpers import DAY, start_a_game
from on_court import arena
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.standings import Record
from sideline.rules.tlachtli import narration
from sideline.rules.tlachtli.court import parse_hex
from sideline.rules.tlachtli.deeds import BallAttack, Deed, Rolled
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.tlachtli.match_card import Replay
from sideline.services.calendar.days import NextDay
from sideline.services.calendar.scores import AutoPlayGames, EnterScore, ResetGame
from sideline.services.calendar.seasons import StartPlayoffs
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.teams import EditTeam
from sideline.services.league.traits import StartPlaySession
from sideline.services.reports.recap import race, scopes
from sideline.services.reports.recap.desk import Desk
from sideline.services.reports.recap.latest import todays_news
from sideline.services.reports.recap.report import recap
from sideline.services.reports.schedule import results_around
from sideline.services.sports.baseball import scoring
from sideline.services.sports.news import Phrasebook
from sideline.services.sports.registry import plugin_for
from sideline.services.sports.tlachtli import kept_matches, match


def tonight(runner):
    return recap(runner.store, scopes.this_evening(runner.store))


def names(store, *team_ids):
    return [store.teams.get(team_id).name for team_id in team_ids]


@pytest.mark.parametrize(("sport", "when"), [("baseball", "the top of the 1st"), ("tlachtli", "round 1")])
def test_a_game_that_is_still_at_the_table_is_neither_missed_nor_next(new, sport, when):
    runner = new(sport, teams=2, games=4)
    runner.run_at_once(StartPlaySession())
    start_a_game(runner)
    fixture = runner.store.fixtures.all()[0]
    away, home = names(runner.store, fixture.away_id, fixture.home_id)
    (told,) = tonight(runner).items
    assert told.text == f"Still to be finished: {away} and {home} are level at 0–0 in {when}."


def test_an_unfinished_game_names_its_leader_and_only_today(new):
    runner = new(teams=2, games=4)
    store = runner.store
    runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))
    runner.run_at_once(StartPlaySession())
    start_a_game(runner)
    runner.run_at_once(scoring.EnterResult("home_run"))
    first, second = names(store, 1, 2)
    news = tonight(runner)
    assert news.headline == f"{first} lead {second}"
    assert news.items[0].text == f"Still to be finished: {first} lead {second} 1–0 in the top of the 1st."
    assert news.items[0].text in [item.text for item in todays_news(store, 1).items]
    assert not any("finished:" in item.text for item in recap(store, scopes.between(store, DAY, DAY)).items)


def test_an_evening_leads_with_its_unfinished_game_before_an_earlier_days(new):
    runner = new(teams=2, games=4)
    runner.run_at_once(StartPlaySession())
    runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))
    start_a_game(runner)
    news = tonight(runner)
    assert news.scores
    assert news.headline.endswith("are level")
    assert news.items[0].text.startswith("Still to be finished")
    assert "turning point" not in [item.section for item in news.items]  # it would seem to be that game's


def test_an_unfinished_game_does_not_come_between_another_and_its_turning_point(new):
    runner = new(teams=2, games=4)
    runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))
    start_a_game(runner)
    news = recap(runner.store, scopes.last_days(runner.store))
    assert news.scores
    assert news.items[-1].text.startswith("Still to be finished")


@pytest.mark.parametrize(
    ("goals", "told"),
    [
        ({(1, 0): 1}, "{0} has scored for {second}."),
        ({(0, 0): 1, (1, 0): 1, (1, 1): 2}, "{2} (two) and {1} have scored for {second}, and {0} for {first}."),
    ],
)
def test_an_unfinished_match_names_its_scorers(new, monkeypatch, goals, told):
    runner = new("tlachtli", teams=2, games=4)
    runner.run_at_once(StartPlaySession())
    start_a_game(runner)
    games = runner.store.games
    match = games.get(games.ids()[0], Match)
    scorers = [match.figures[match.squads[side][place]] for side, place in goals]
    for pilot, scored in zip(scorers, goals.values(), strict=True):
        pilot.goals = scored
    score = tuple(sum(pilot.goals for pilot in scorers if pilot.side == side) for side in (0, 1))
    match.board = replace(match.board, score=score)
    monkeypatch.setattr(type(games), "get", lambda *_: match)
    (news,) = tonight(runner).items
    pilots = [pilot.name for pilot in scorers]
    assert news.text.endswith("in round 1. " + told.format(*pilots, first=match.teams[0], second=match.teams[1]))
    assert {link.name for link in news.links} == {*pilots, *match.teams}


def test_an_evening_has_the_score_that_was_typed_in_it_for_an_earlier_day(new):
    runner = new(teams=2, games=4)
    store = runner.store
    first, second, *_ = store.fixtures.all()
    runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))
    runner.run_at_once(ResetGame(first.id))
    runner.run_at_once(EnterScore(second.id, 19, 3))
    runner.run_at_once(StartPlaySession())
    runner.run_at_once(EnterScore(first.id, 7, 6))
    assert store.campaign.today == second.day == DAY + timedelta(1)
    news = tonight(runner)
    assert [(game.day, game.scores) for game in news.scores] == [(DAY, (6, 7))]
    assert news.items[0].text.startswith(f"On {DAY:%A}, ")
    runner.run_at_once(StartPlaySession())
    assert not tonight(runner).scores


def test_a_late_score_stays_in_its_evening_through_a_correction_and_a_new_name(new):
    runner = new(teams=2, games=4)
    store = runner.store
    first = store.fixtures.all()[0]
    runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))
    runner.run_at_once(ResetGame(first.id))
    runner.run_at_once(StartPlaySession())
    runner.run_at_once(EnterScore(first.id, 7, 6))
    (line,) = store.log.newest(1, kinds=("result",))
    runner.run_at_once(EnterScore(first.id, 8, 6))
    runner.run_at_once(EditTeam(first.home_id, "Newts", at_table=True))
    assert [(game.teams[1], game.scores) for game in tonight(runner).scores] == [("Newts", (6, 8))]
    assert [game.fixture.id for game in results_around(store, line)] == [first.id]
    runner.run_at_once(ResetGame(first.id))
    assert not tonight(runner).scores
    assert not results_around(store, line)


@pytest.mark.parametrize(("reached", "feat"), [("", "perfect game"), ("walk", "no-hitter"), ("single", "")])
def test_a_no_hitter_takes_the_headline(new, reached, feat):
    runner = new(teams=2, games=4)
    store = runner.store
    runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))
    runner.run_at_once(SetHouseRule("innings", 1))
    start_a_game(runner)
    for result in filter(None, ("home_run", *["strikeout"] * 3, reached, *["strikeout"] * 3)):
        runner.run_at_once(scoring.EnterResult(result))
    runner.run_at_once(scoring.AcceptPlay())
    game = recap(store, scopes.last_game(store, None))
    week = recap(store, scopes.last_days(store))
    if not feat:
        assert not any("no-hitter" in item.text for item in (*game.items, *week.items))
        return
    pitcher = game.items[1].links[0].name
    assert game.headline == week.headline == f"A {feat} for {pitcher}"
    assert game.items[1].text == f"{pitcher} threw a {feat}."
    assert (
        week.items[0].text == f"{pitcher} threw a {feat} against {store.teams.get(2).name} on {DAY + timedelta(1):%A}."
    )


def test_a_place_that_is_shared_is_told_as_shared(new):
    runner = new(teams=4, games=6)
    store = runner.store
    first, second = store.fixtures.due(DAY)
    for fixture in (first, second):
        runner.run_at_once(EnterScore(fixture.id, 2, 1))
    news = recap(store, scopes.last_days(store), first.away_id)
    (told,) = (item.text for item in news.items if item.section == "standings")
    assert told.endswith(f" and level with {store.teams.get(second.away_id).name}.")


@pytest.mark.parametrize(("other_wins", "verb"), [(0, "are"), (-1, "climbed to")])
def test_a_change_of_tie_break_alone_is_no_climb(new, other_wins, verb):
    store = new(teams=3, games=2).store
    table = [Record(1, wins=5), Record(2, wins=2, losses=3), Record(3, wins=2 + other_wins, losses=3 - other_wins)]
    desk = Desk(store, scopes.last_days(store), None)
    told = race._place(desk, table, table[1], [1, 3, 2], is_over=False)
    assert told.startswith(f"{desk.teams[2]} {verb} second at 2–3")


@pytest.mark.parametrize(("sport", "verb"), [("baseball", "tied"), ("tlachtli", "drew")])
def test_a_level_game_has_no_winner(new, sport, verb):
    runner = new(sport, teams=2, games=4)
    fixture = runner.store.fixtures.all()[0]
    runner.run_at_once(EnterScore(fixture.id, 2, 2, was_called_level=True))
    away, home = names(runner.store, fixture.away_id, fixture.home_id)
    news = recap(runner.store, scopes.last_game(runner.store, None))
    assert news.headline in (f"Nothing between {away} and {home}", f"{away} and {home} finish level")
    assert news.items[0].text == f"{away} and {home} {verb} 2–2."
    assert news.items[1].text.endswith(" share first place at 0–0–1.")


def test_the_playoffs_lead_from_their_draw_on(new):
    runner = new(teams=2, games=1)
    store = runner.store
    (game,) = store.fixtures.all()
    runner.run_at_once(EnterScore(game.id, 2, 1))
    assert "playoffs" not in {item.section for item in recap(store, scopes.last_days(store)).items}
    runner.run_at_once(StartPlayoffs(2, 5))
    top, second = names(store, game.home_id, game.away_id)
    news = recap(store, scopes.last_days(store))
    assert news.headline == "The playoffs are set"
    assert f"The playoffs open with {top} v {second}." in [item.text for item in news.items]
    assert news.items[-1].text.endswith(", in game one of the final.")
    for _ in range(2):
        game = store.fixtures.next_for(1)
        while store.campaign.today < game.day:
            runner.run_at_once(NextDay((), as_suggested=True))
        runner.run_at_once(EnterScore(game.id, 2, 1))
    news = recap(store, scopes.last_days(store))
    assert news.headline == f"{top} and {second} are level at 1–1 in the final"
    assert news.items[-1].text.endswith(", in game three of the final.")


ROLL = Rolled(((9,),), 22, 10, ())
KICK = Deed("ball", 1, ball=BallAttack("Kick", True, True, ROLL, False, ROLL, None, ()))


def test_a_trait_that_was_spent_twice_is_named_once():
    roll = ROLL._replace(traits=("Daring", "Calm", "Daring"))
    told = narration.tell_ball_attack(KICK.ball._replace(hit=roll, way=(parse_hex("1403"),)))
    assert "22 against 10 with Daring ×2 and Calm" in told


@pytest.mark.parametrize(
    ("goals", "ending", "told"),
    [
        (
            [(2, KICK, (1, 0)), (7, KICK._replace(player_id=4), (1, 1))],
            "",
            "In round 7, P4 levelled the match with the Kick.",
        ),
        (
            [(40, Deed("shoot-out", 4), (0, 1))],
            "in a shoot-out",
            "Still level after 40 rounds, it went to a shoot-out, which P4 won.",
        ),
        ([], "", ""),
    ],
)
def test_a_draw_and_a_shoot_out_are_told_as_such(jaguars, monkeypatch, goals, ending, told):
    match = arena({1: "1505", 4: "1204"}).match
    steps = []
    for number, deed, score in goals:
        match.board = replace(match.board, score=score)
        match.round = number
        steps.append(Step("", match.board, number, {}, deed.player_id, is_goal=True, deed=deed))
    monkeypatch.setattr(kept_matches, "find", lambda *_: Replay(match, steps))
    story = plugin_for(jaguars.store.campaign.sport).tell_game(jaguars.store, Fixture(1, DAY, 2, 1), Phrasebook(""))
    assert (story.ending, story.deficit, story.turning_point) == (ending, 0, told)


def test_a_week_is_headed_with_seven_dates_before_todays_game_and_after_it(new):
    runner = new(teams=2, games=12)
    store = runner.store
    while (store.campaign.today - DAY).days < 8:
        if store.fixtures.next_for(1).day == store.campaign.today:
            runner.run(AutoPlayGames())
        runner.run_at_once(NextDay())
    assert recap(store, scopes.last_days(store)).dateline.endswith("26 February to 3 March 2028")
    runner.run(AutoPlayGames())
    assert recap(store, scopes.last_days(store)).dateline.endswith("27 February to 4 March 2028")


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_friendly_belongs_to_the_evening_that_finished_it(new, sport):
    runner = new(sport, teams=2)
    runner.run_at_once(StartPlaySession())
    start_a_game(runner, "simple")
    assert not any("friendly" in item.text for item in tonight(runner).items)
    runner.run_at_once(StartPlaySession())
    runner.run_at_once(match.PlayToTheEnd() if sport == "tlachtli" else scoring.AutoPlay("game"))
    assert any("friendly" in item.text for item in tonight(runner).items)
    runner.run_at_once(StartPlaySession())
    assert not any("friendly" in item.text for item in tonight(runner).items)


@pytest.mark.parametrize(("sport", "seed"), [("baseball", 0), ("tlachtli", 1)])  # in which somebody is hurt
def test_a_friendly_of_several_days_tells_an_injury_from_the_middle_one(new, sport, seed):
    runner = new(sport, teams=2)
    store = runner.store
    runner.luck.seed(seed)
    start_a_game(runner, "expert")
    runner.run_at_once(NextDay())
    while not store.injuries.all():
        runner.run_at_once(match.ComputerActs() if sport == "tlachtli" else scoring.AutoPlay("half_inning"))
    runner.run_at_once(NextDay())
    runner.run_at_once(match.PlayToTheEnd() if sport == "tlachtli" else scoring.AutoPlay("game"))
    from_the_game = store.injuries.all()
    runner.run_at_once(CheckEnd(next(each.id for each in store.players.of(1) if not each.starter), "AGY"), ("19",))
    told = recap(store, scopes.last_game(store, 1)).items
    named = {link.id for item in told if item.section == "infirmary" for link in item.links if link.kind == "player"}
    assert named == {injury.player_id for injury in from_the_game}
