"""Corrections in a campaign: of the game in progress, and of finished games however they were played."""

import shutil
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from any_edit import any_correction
from diamond import start, two_teams
from helpers import IS_LONG, dump, start_a_game
from sideline.rules.baseball import official, play_by_play, scorebook, scorecard, scoresheet
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.drafts import Draft
from sideline.rules.baseball.edits import Edit
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days, scores, seasons
from sideline.services.files import checking
from sideline.services.league.settings import SetHouseRule
from sideline.services.reports.standings import standings
from sideline.services.sports.baseball import ballpark, kept_games, rulings, scoring
from sideline.services.sports.baseball.corrections import CorrectPlays, open_book
from sideline.services.sports.baseball.kept_games import GameRef

FIRST = GameRef(fixture_id=1)
AT_THE_TABLE = GameRef(row_id=1)


def enter(runner, *kinds):
    for kind in kinds:
        runner.run(scoring.EnterResult(kind))


def becomes(ref, index, kind):
    return CorrectPlays(ref, (Edit(index, "replace", Draft(kind)),))


def a_game(runner, how):
    if how == "auto-played":
        runner.run(scores.AutoPlayGames(1))
        return FIRST
    start_a_game(runner)
    for span in ["game"] if how == "played" else ["inning"] * 5:
        runner.run_at_once(scoring.AutoPlay(span))
    if how == "in progress":
        enter(runner, "single")
    return AT_THE_TABLE


@pytest.mark.parametrize("seed", range(12 if IS_LONG else 1))
@pytest.mark.parametrize("how", ["in progress", "auto-played", "played"] if IS_LONG else ["in progress", "auto-played"])
def test_any_correction_balances_passes_the_check_and_is_undone_exactly(new, how, seed):
    runner = new(teams=2, games=2)
    runner.luck.seed(seed)
    runner.run(SetHouseRule("designated_hitter", seed % 2 == 0))
    ref = a_game(runner, how)
    before = dump(runner)
    book = open_book(runner.store, ref)
    lines = [line for line in book.corrected(()).lines if isinstance(line.shown, Draft)]
    assert book.corrected(tuple(Edit(line.entry, "replace", line.shown) for line in lines)).game == book.game

    luck = Random(seed)
    outcomes = Counter()
    for _ in range(60 if IS_LONG else 6):
        correction = any_correction(book, luck, patience=6)
        command = CorrectPlays(ref, correction.edits)
        if correction.corrected.stop:
            outcomes["stopped"] += 1
            with pytest.raises(Refusal, match=r"Stopped in the|left unfinished"):
                runner.run(command)
        elif runner.run(command).tables:
            outcomes["saved"] += 1
            game = kept_games.find(runner.store, ref)
            assert game == correction.corrected.game
            assert game.is_over or not book.game.is_over
            assert (scorebook.imbalance(game), checking.problems(runner.store)) == ([], [])
            assert scorecard.replay(scorecard.scorecard_of(game)).score == game.score
            assert play_by_play.half_innings(game) and scoresheet.scoresheets(game)
            assert open_book(runner.store, ref).corrected(()).game == game
            if not game.is_over:
                runner.rehearse(scoring.AutoPlay("inning"))
            runner.undo()
        assert dump(runner) == before
    assert outcomes["saved"] >= 2


def one_inning(runner):
    """The visitors win 1 to 0, and the home team strands a runner."""
    runner.run(SetHouseRule("innings", 1))
    start_a_game(runner)
    enter(runner, "home_run", *["strikeout"] * 3, "single", "strikeout", "strikeout", "strikeout")
    runner.run(scoring.AcceptPlay())


def test_days_later_a_correction_changes_the_winner_and_the_standings(new):
    runner = new(teams=2, games=2)
    one_inning(runner)
    list(days.advance(runner, 3, as_suggested=True, plays="all"))
    old = runner.store.fixtures.get(1)
    wins = {row.team_id: row.wins for row in standings(runner.store, 1).rows}
    last = len(kept_games.find(runner.store, FIRST).entries) - 1
    (said,) = runner.run(becomes(FIRST, last, "home_run")).said
    assert "Bot 1st, now: " in said and "(it was 1–0)" in said
    fixture = runner.store.fixtures.get(1)
    assert ({fixture.away_score, fixture.home_score}, fixture.day, fixture.how) == ({1, 2}, old.day, "played")
    now = {row.team_id: row.wins for row in standings(runner.store, 1).rows}
    assert now == {fixture.winner_id: wins[fixture.winner_id] + 1, old.winner_id: wins[old.winner_id] - 1}
    assert (runner.step_name(redo=False), checking.problems(runner.store)) == ("correction", [])


def test_a_correction_can_end_the_game_in_progress(new):
    runner = new(teams=2, games=2)
    runner.run(SetHouseRule("innings", 1))
    start_a_game(runner)
    enter(runner, *["strikeout"] * 3, "triple")
    runner.run(scoring.AcceptPlay())
    assert "That ends the game." in runner.run(becomes(AT_THE_TABLE, 3, "home_run")).said[-1]
    assert (runner.store.fixtures.get(1).winner_id, checking.problems(runner.store)) == (2, [])


def test_a_half_finished_roll_is_left_alone_and_an_injury_outlives_its_play(new):
    runner = start(two_teams(new()))
    enter(runner, "single")
    runner.run(scoring.CallChallenge(Call("steal", 1, "C"), is_new_play=True))
    roll = runner.answer("0s")
    with pytest.raises(Refusal, match="middle of a roll"):
        runner.run(becomes(AT_THE_TABLE, 0, "double"))
    assert runner.open_roll == roll
    runner.cancel()

    runner.run(scoring.CallChallenge(Call("steal", 1, "C"), is_new_play=True))
    for answer in ("1s", "1s", "trait:Calm", "20", "stand", "19"):
        runner.answer(answer)
    (injury,) = runner.store.injuries.all()
    (said,) = runner.run(CorrectPlays(AT_THE_TABLE, (Edit(1, "remove"),))).said
    assert "Owl One's nagging injury stays" in said and "stay spent" in said
    assert runner.store.injuries.all() == [injury]
    assert ballpark.game_in_progress(runner.store).sides[0].batting[1].trait_uses == 0


def test_the_winner_of_a_playoff_game_changes_only_while_nothing_depends_on_it(new):
    runner = new(teams=2, games=2)
    store = runner.store
    runner.run(SetHouseRule("innings", 1))
    list(days.advance(runner, 5, as_suggested=True, plays="all"))
    runner.run(seasons.StartPlayoffs(2, 1))
    while not store.fixtures.due(store.campaign.today):
        list(days.advance(runner, 1, as_suggested=True, plays="all"))
    one_inning(runner)
    walk_off = becomes(AT_THE_TABLE, 7, "home_run")
    assert f"{store.teams.get(2).name} are the champions" in runner.run(walk_off).said[0]
    runner.undo()
    runner.run(seasons.NextSeason(store.campaign.today + timedelta(300), games=2))
    with pytest.raises(Refusal, match="playoffs of a past season are closed"):
        runner.run(walk_off)
    runner.run(becomes(AT_THE_TABLE, 4, "double"))
    assert (kept_games.find(store, AT_THE_TABLE).entries[4].play.kind, checking.problems(store)) == ("double", [])


def test_a_game_from_format_1_says_why(tmp_path, reopen):
    runner = reopen(Path(shutil.copy(Path(__file__).parents[1] / "store/formats/baseball-1.sideline", tmp_path)))
    with pytest.raises(Refusal, match="begun before Sideline kept every play"):
        open_book(runner.store, kept_games.at_the_table(runner.store)[0])


def test_a_game_without_its_plays_says_why(new):
    runner = new(teams=2, games=2)
    runner.run(scores.EnterScore(1, 5, 4))
    with pytest.raises(Refusal, match="Only the result of that game was kept"):
        runner.run(becomes(FIRST, 0, "double"))


def test_the_start_can_be_overruled_and_given_back(new):
    runner = new(teams=2, games=2)
    runner.run(scores.AutoPlayGames(1))
    lines = runner.store.boxes.of_game(1)
    fixture = runner.store.fixtures.get(1)
    game = kept_games.find(runner.store, FIRST)
    side = max((0, 1), key=lambda side: len(game.sides[side].pitching))
    starter, reliever, *_ = game.sides[side].pitching
    runner.run(rulings.OverruleStart(FIRST, side, reliever))
    starts = {line.player_id: line.figures.get("pitching_starts", 0) for line in runner.store.boxes.of_game(1)}
    assert (starts[starter], starts[reliever], runner.store.fixtures.get(1)) == (0, 1, fixture)
    assert official.score_game(kept_games.find(runner.store, FIRST)).own.starters[side] == starter
    with pytest.raises(Refusal, match="someone who pitched for"):
        runner.run(rulings.OverruleStart(FIRST, 1 - side, reliever))
    runner.run(rulings.OverruleStart(FIRST, side, None))
    assert runner.store.boxes.of_game(1) == lines
