import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from shutil import copy

import pytest

from diamond import start
from helpers import DAY, id_of, injure, start_a_game
from on_court import arena
from sideline.rules.baseball.calls import Call
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.deeds import BallAttack, Block, Deed, EndRoll, Rolled
from sideline.rules.tlachtli.match import Step
from sideline.rules.tlachtli.match_card import Replay
from sideline.services import samples
from sideline.services.calendar.days import NextDay
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.calendar.scores import AutoPlayGames, EnterScore
from sideline.services.league import sheets
from sideline.services.league.notes import AddNote
from sideline.services.league.players import EditPlayer
from sideline.services.league.teams import EditTeam
from sideline.services.league.traits import StartPlaySession
from sideline.services.reports.honours import season_awards
from sideline.services.reports.links import spans
from sideline.services.reports.recap import box, chat, scopes
from sideline.services.reports.recap.items import NewsItem, Recap
from sideline.services.reports.recap.latest import todays_news
from sideline.services.reports.recap.report import game_report, recap
from sideline.services.reports.standings import standings
from sideline.services.reports.statistics import figures_in
from sideline.services.sports.baseball import scoring
from sideline.services.sports.news import Phrasebook, TraitCost, spelled
from sideline.services.sports.registry import plugin_for
from sideline.services.sports.tlachtli import kept_matches, match
from sideline.services.sports.trades import Trade

FORMATS = Path(__file__).parents[1] / "store" / "formats"
ROSA = "Rosa Pinwheel"
DELL = "Dell Oxbow"


@pytest.fixture
def sample(tmp_path, reopen):
    def make(sport):
        samples.create_sample(tmp_path / "sample.sideline", sport)
        return reopen(tmp_path / "sample.sideline")

    return make


def text_of(runner, scope=None, team_id=None, form="text"):
    return chat.message(recap(runner.store, scope or scopes.last_days(runner.store), team_id), form)


def section(items, name):
    return " ".join(item.text for item in items if item.section == name)


def played(store):
    return [fixture for fixture in store.fixtures.all() if fixture.is_played]


def turn(runner, *cards):
    for card in cards:
        runner.run_at_once(NextDay((1,), as_suggested=True, plays_own=True), (card,))


def test_each_baseball_game_is_told_as_its_box_score_has_it(sample):
    store = sample("baseball").store
    openings = set()
    for fixture in played(store)[-20:]:
        items = game_report(store, fixture)
        high, low = sorted((fixture.home_score, fixture.away_score), reverse=True)
        winner = store.teams.get(fixture.winner_id).name
        assert re.match(f"{winner} .* {high}–{low}", section(items, "lead"))
        openings.add(section(items, "lead").removeprefix(winner).split()[0])
        assert winner in section(items, "turning point")
        by_player = {stint.player_id: figures for stint, figures in figures_in(store, fixture).items()}
        lines = [item for item in items if item.section == "players"]
        assert len(lines) >= 2
        for line in lines:
            figures = by_player[line.links[0].id]
            if figures["pitching_games"]:
                assert ("scoreless" in line.text or "no runs" in line.text) == (figures["pitching_runs"] == 0)
                assert ("for the win" in line.text) == bool(figures["pitching_wins"])
            else:
                assert f"went {figures['hits']} for {figures['at_bats']}" in line.text
                assert ("home run" in line.text) == bool(figures["home_runs"])
    assert len(openings) >= 4


def test_a_tlachtli_turning_point_is_the_goal_after_which_the_winners_always_led(sample):
    store = sample("tlachtli").store
    for fixture in played(store)[-10:]:
        kept = kept_matches.find(store, fixture)
        side = kept.match.board.teams.index(fixture.winner_id)
        goals = [step for step in kept.steps if step.is_goal]
        go_ahead = [step for step in goals if step.board.score[side] - step.board.score[1 - side] == 1]
        goal = [step for step in go_ahead if kept.match.side_of(step.player_id) == side][-1]
        told = section(game_report(store, fixture), "turning point")
        assert told.startswith(f"In round {goal.round}, {kept.match.figures[goal.player_id].name} ")
        for trait in (*goal.deed.ball.hit.traits, *goal.deed.ball.goal.traits):
            assert trait in told


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_run_of_days_agrees_with_the_standings_and_replays_one_game(sample, monkeypatch, sport):
    runner = sample(sport)
    store = runner.store
    plugin = plugin_for(store.campaign.sport)
    replayed = []
    tell_game = plugin.tell_game
    monkeypatch.setattr(plugin, "tell_game", lambda *arguments: replayed.append(1) or tell_game(*arguments))
    season = scopes.between(store, store.campaign.season.start, store.campaign.today)
    news = recap(store, season, 1)
    assert len(replayed) == 1
    own = next(row for row in standings(store, 2).rows if row.team_id == 1)
    tally = f"{spelled(max(own.wins, own.losses))} of {spelled(own.wins + own.losses)} games"
    if own.wins == own.losses:
        tally = f"won {spelled(own.wins)} and lost {spelled(own.losses)}"
    assert tally in news.items[0].text
    assert f"{own.wins}–{own.losses}" in section(news.items, "standings")
    assert (own.place, 1, own.team, f"{own.wins}–{own.losses}", True) in news.table
    assert news == recap(store, season, 1)
    for item in news.items:
        assert {span.link for span in spans(item.text, item.links)} <= set(item.links)
        assert all(link.name in item.text for link in item.links)
    whole = recap(store, scopes.last_days(store, 9999))
    assert "are the champions of season 1" in whole.items[0].text
    assert "most valuable player" in section(whole.items, "honours")
    assert max(chat.length(chat.message(whole, form)) for form in ("text", "markdown")) < 2000


def test_past_days_have_their_own_standings_and_no_next_game(sample):
    store = sample("baseball").store
    first = store.campaign.season.start
    news = recap(store, scopes.between(store, first, first))
    assert {row.record for row in news.table} == {"1–0", "0–1"}
    assert not section(news.items, "next")


def test_a_new_season_opens_with_the_off_seasons_news(sample):
    runner = sample("tlachtli")
    runner.run_at_once(FinishOffSeason())
    news = recap(runner.store, scopes.last_days(runner.store))
    assert news.headline == "Season 3 begins"
    (award, *_) = season_awards(runner.store, 2)
    assert award.name in section(news.items, "honours")


def test_a_turning_point_has_its_challenge_its_trait_and_the_injury(ballclubs):
    runner = start(ballclubs)
    runner.run_at_once(EditPlayer(id_of(runner, "Owl One"), "played_by", "Sam"))
    runner.run_at_once(scoring.EnterResult("triple"))
    runner.run(scoring.CallChallenge(Call("stretch", 0, "")))
    for answer in ("8", "1s", "1s", "trait:Calm", "2", "stand", "20 7"):
        runner.answer(answer)
    runner.run_at_once(scoring.EndGame())
    news = recap(runner.store, scopes.last_game(runner.store, None))
    told = section(news.items, "turning point")
    assert "Owl One hit a solo home run inside the park off Fox Ten." in told
    assert re.search("Owl One took on the arm of Fox Seven.* the challenge 2–1", told)
    assert "Calm" in told and "14 days on the sideline" in told
    assert "Owl One (Owls) went 1 for 1 with a home run" in section(news.items, "players")
    assert "until 10 Mar" in section(news.items, "infirmary")


def test_a_block_at_the_hoop_is_told_with_its_trait_and_its_injury(jaguars, monkeypatch):
    made = arena({1: "1505", 4: "1204"})
    made.match.board = replace(made.match.board, score=(1, 0))
    made.match.round = 9
    roll = Rolled(((9,),), 22, 10, ())
    goal = Deed("ball", 1, ball=BallAttack("Kick", True, True, roll, False, roll, None, (made.match.board.ball,)))
    deeds = [
        (2, goal),
        (9, Deed("block", 1, 4, block=Block((2, 1), (("Stubborn",), ()), ""))),
        (9, Deed("ball", 4, ball=goal.ball._replace(is_blocked=True, goal=None))),
        (9, Deed("END check", 1, end_roll=EndRoll("Stubborn", 12, (20, 1), "serious", "REF", 7))),
    ]
    steps = [
        Step("", made.match.board, number, {}, deed.player_id, is_goal=deed.is_goal, deed=deed)
        for number, deed in deeds
    ]
    monkeypatch.setattr(kept_matches, "find", lambda *_: Replay(made.match, steps))
    story = plugin_for(jaguars.store.campaign.sport).tell_game(jaguars.store, Fixture(1, DAY, 2, 1), Phrasebook(""))
    goal_told, block_told, price_told = story.turning_point.split(". ")
    scorer = jaguars.store.players.get(1).name
    assert re.fullmatch(f"In round 2, {scorer} .* Jaguars.* with the Kick", goal_told)
    assert all(words in block_told for words in (scorer, "P4", "round 9", "block"))
    assert "Stubborn" in price_told and "seven days on the sideline" in price_told


def test_several_traits_on_a_play_are_one_sentence():
    costs = [TraitCost("Calm", "AGY", "nagging", None), TraitCost("Vain", "AGY", "serious", None)]
    told = Phrasebook("").traits_used("Abe", [*costs, TraitCost("Shy", "AGY", "nagging", None)])
    assert "Calm, Vain and Shy" in told
    assert told.endswith("the rest of the season and two nagging injuries (AGY −2).")


def test_a_typed_score_has_no_plays_and_no_lines(new):
    runner = new(teams=2, games=4)
    fixture = runner.store.fixtures.all()[0]
    runner.run_at_once(EnterScore(fixture.id, 4, 3))
    scope = scopes.last_game(runner.store, None)
    assert {item.section for item in recap(runner.store, scope).items} == {"lead", "standings", "next"}
    assert box.box_message(runner.store, scope, "text").endswith("Only the score of this game was kept.")


def test_an_evening_leaves_out_what_came_before_it_on_the_same_day(new):
    runner = new(teams=2, games=4)
    store = runner.store
    first, second, *_ = store.players.of(1)
    with pytest.raises(Refusal, match="No play session"):
        scopes.this_evening(store)
    runner.run_at_once(EnterScore(store.fixtures.all()[0].id, 19, 3))
    injure(runner, first.name, "AGY", 19)
    runner.run_at_once(StartPlaySession())
    injure(runner, second.name, "AGY", 19)
    text = text_of(runner, scopes.this_evening(store))
    assert ("19–3" in text, first.name in text, second.name in text) == (False, False, True)
    turn(runner, "3s")
    runner.run_at_once(AutoPlayGames())
    runner.run_at_once(Trade(1, (first.id,), 2, (store.players.of(2)[0].id,)))
    news = recap(store, scopes.this_evening(store))
    assert [game.day for game in news.scores] == [DAY + timedelta(1)]
    assert re.search(f"(traded|sent) {first.name} .* for ", section(news.items, "moves"))


def test_one_team_with_no_schedule_hears_of_its_cards_and_injuries_and_never_its_notes(herons):
    assert "No games were played, and nobody was hurt." in text_of(herons)
    herons.run_at_once(EditPlayer(id_of(herons, ROSA), "notes", "SECRET"))
    herons.run_at_once(AddNote(id_of(herons, ROSA), DAY, "SECRET", is_gm_only=True))
    injure(herons, ROSA, "AGY", 19)
    injure(herons, DELL, "AGY", 20, 3)
    turn(herons, "3s", "2d")
    text = text_of(herons)
    assert text.startswith(f"{DELL} out until 3 Mar\n")
    assert "Herons turned 3♠ and 2♦." in text
    assert f"The 2♦ healed a nagging injury for {ROSA}." in text
    assert "SECRET" not in text
    turn(herons, "4s", "5s", "6s", "7s", "8s")
    assert text_of(herons, scopes.last_days(herons.store, 2)).startswith(f"{DELL} is back\n")
    (news,) = todays_news(herons.store, 1).items
    assert [link.name for link in news.links] == [DELL]


def test_a_free_for_all_and_a_friendly_are_news(new):
    runner = new("tlachtli", teams=2)
    store = runner.store
    pilots = [sheet.player for sheet in sheets.sheets(store, 2)[:3]]
    runner.run_at_once(match.StartFreeForAll("temple", tuple((pilot.id, "simple") for pilot in pilots)))
    runner.run_at_once(match.PlayToTheEnd())
    trial = scopes.last_game(store, None)
    assert "a free-for-all of three" in recap(store, trial).headline
    assert box.box_message(store, trial, "markdown").count(f"|{store.teams.get(2).name}|") == 1
    start_a_game(runner, "simple")
    runner.run_at_once(match.PlayToTheEnd())
    text = text_of(runner)
    assert "In a friendly" in text and "free-for-all" in text


def test_a_message_drops_its_lightest_items_whole():
    items = [NewsItem("results", weight, f"{'🦆' * 100} {weight}.") for weight in range(30)]
    news = Recap("Ducks", "Today", tuple(items), (), None)
    for form in ("text", "markdown"):
        text = chat.message(news, form)
        assert 1800 < len(text.encode("utf-16-le")) // 2 < 2000
        assert re.findall(r"🦆 (\d+)\.", text) == [str(weight) for weight in range(21, 30)]


def test_a_name_stays_text_and_calls_nobody(new):
    runner = new(teams=2, games=4)
    runner.run_at_once(AutoPlayGames())
    old_name = runner.store.teams.get(1).name
    runner.run_at_once(EditTeam(1, "1. *@everyone* <b>|```", True))
    scope = scopes.last_game(runner.store, 1)
    markdown = text_of(runner, scope, 1, "markdown")
    assert "1. \\*@\u200beveryone\\* \\<b\\>\\|\\`\\`\\`" in markdown
    assert old_name not in markdown
    assert not re.search(r"(?m)^(- )?1\. ", markdown)
    boxes = [box.box_message(runner.store, scope, form) for form in ("text", "markdown")]
    assert not any("@everyone" in text for text in (markdown, text_of(runner), *boxes))
    assert boxes[0].count("```") == 2


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_copied_box_score_is_aligned_and_adds_up(sample, sport):
    store = sample(sport).store
    fixture = played(store)[-1]
    text = box.box_message(store, scopes.of_game(fixture), "text")
    assert chat.length(text) < 2000
    grids = [grid.split("\n") for grid in text.split("```")[1].strip("\n").split("\n\n")]
    assert all(len({len(line) for line in grid}) == 1 for grid in grids)
    column = 1 if sport == "baseball" else 0
    scorers = [grid for grid in grids if grid[0][15:].split()[column] in ("R", "Goals")]
    totals = [sum(int(line[15:].split()[column]) for line in grid[1:] if "Totals" not in line) for grid in scorers]
    assert sorted(totals) == sorted((fixture.away_score, fixture.home_score))


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_every_game_from_format_1_has_a_recap(tmp_path, reopen, sport):
    runner = reopen(Path(copy(FORMATS / f"{sport}-1.sideline", tmp_path)))
    games = scopes.games(runner.store, None, 99)
    assert games
    for scope, _ in games:
        assert "%" not in text_of(runner, scope)  # no play was kept, so no chance of winning is known
        assert box.box_message(runner.store, scope, "text")
    assert chat.length(text_of(runner, scopes.last_days(runner.store, 9999))) < 2000


def test_days_that_make_no_sense_are_refused(new):
    store = new(teams=2, games=4).store
    with pytest.raises(Refusal, match="number of days"):
        scopes.last_days(store, 0)
    with pytest.raises(Refusal, match="after the last"):
        scopes.between(store, DAY, DAY - timedelta(1))
    with pytest.raises(Refusal, match="still to come"):
        scopes.between(store, DAY + timedelta(1), DAY + timedelta(2))
    with pytest.raises(Refusal, match="not been played"):
        scopes.of_game(store.fixtures.all()[0])
