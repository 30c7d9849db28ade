"""Earned runs, decisions, called games and the substitution rules."""

from dataclasses import replace

import pytest

from diamond import call, park, play
from sideline.rules.baseball import official, scorebook, scorecard
from sideline.rules.baseball.calls import note_errors
from sideline.rules.baseball.game import NOBODY, Change, Spot
from sideline.rules.baseball.plays import Place, written_play
from sideline.rules.refusal import Refusal

K = "strikeout"
# Each side's starter and reliever.
AWAY_STARTER, AWAY_RELIEVER, HOME_STARTER, HOME_RELIEVER = 10, 12, 22, 24


def scoring(made):
    return official.score_game(made.game).final


def relieve(made, side, pitcher):
    made.substitute(side, 9, Spot(pitcher, "P"))


@pytest.mark.parametrize(
    ("kinds", "runs", "earned"),
    [
        (["walk", "home_run"], 2, 2),
        (["error", "home_run"], 2, 1),
        ([K, K, "error", "home_run", "home_run"], 3, 0),
        (["interference", K, K, "home_run"], 2, 1),
        (["triple", "passed_ball", K, K, K], 1, 0),
        (["triple", "passed_ball", K, "single", K, K], 1, 1),
        (["triple", "wild_pitch", K, K, K], 1, 1),
        ([K, K, "triple", "error"], 1, 0),
    ],
)
def test_earned_runs_are_those_of_the_inning_without_its_errors(kinds, runs, earned):
    play(made := park(), *kinds)
    assert (made.game.sides[0].runs, scoring(made).earned_runs[HOME_STARTER]) == (runs, earned)


def test_a_reliever_has_no_benefit_of_an_earlier_error():
    play(made := park(), K, K, "error")
    relieve(made, 1, HOME_RELIEVER)
    play(made, "home_run")
    marks = [(run.pitcher, run.mark) for run in scoring(made).runs]
    assert marks == [(HOME_STARTER, "unearned"), (HOME_RELIEVER, "unearned_for_team")]


def test_a_throw_for_the_lead_runner_that_is_lost_with_a_20_should_have_been_an_out():
    play(made := park(), K, K, "walk")
    made.enter("ground_out").fielder = "SS"
    call(made, "lead_runner", 1, "SS", "20 15 15", "1s")
    made.accept()
    play(made, "home_run")
    assert (made.game.sides[0].runs, scoring(made).earned_runs[HOME_STARTER]) == (3, 0)


def test_a_written_plays_error_gave_the_bases_beyond_the_usual():
    game = (made := park()).game
    game.play = written_play("triple", 1, game.bases, 0, [Place(0, 4)])
    game.play.errors = 1
    note_errors(game.play, game.bases)
    made.accept()
    play(made, K, K, K)
    assert (game.sides[0].runs, game.sides[0].batting[1].batted_in, scoring(made).earned_runs[HOME_STARTER]) == (
        1,
        0,
        0,
    )


@pytest.mark.parametrize(
    ("innings", "lead", "starters_innings", "win", "save"),
    [
        (9, 1, 4, AWAY_RELIEVER, NOBODY),
        (9, 9, 5, AWAY_STARTER, AWAY_RELIEVER),
        (9, 3, 8, AWAY_STARTER, AWAY_RELIEVER),
        (9, 4, 8, AWAY_STARTER, NOBODY),
        (7, 1, 4, AWAY_STARTER, AWAY_RELIEVER),
    ],
)
def test_the_win_the_loss_and_the_save(innings, lead, starters_innings, win, save):
    (made := park()).game.innings = innings
    play(made, *["home_run"] * lead, *[K] * 6 * starters_innings)
    relieve(made, 0, AWAY_RELIEVER)
    play(made, *[K] * 6 * (innings - starters_innings))
    scored = scoring(made)
    assert (made.game.is_over, scored.win, scored.loss, scored.save) == (True, win, HOME_STARTER, save)


def test_an_overruled_figure_in_a_game_in_progress_still_takes_later_runs():
    play(made := park(), "home_run")
    official.overrule_earned_runs(made.game, HOME_STARTER, 0)
    play(made, "home_run")
    assert [scored.earned_runs[HOME_STARTER] for scored in official.score_game(made.game)] == [2, 1]
    official.overrule_earned_runs(made.game, HOME_STARTER, None)
    assert scoring(made).earned_runs[HOME_STARTER] == 2


@pytest.mark.parametrize(("kinds", "lines"), [([K] * 6, [[0], [0]]), ([K] * 6 + ["walk"], [[0, 0], [0]])])
def test_a_called_game_balances_and_replays(kinds, lines):
    play(made := park(), *kinds)
    scorebook.call_the_game(made.game)
    assert ([side.line for side in made.game.sides], scorebook.imbalance(made.game)) == (lines, [])
    assert scorecard.replay(scorecard.scorecard_of(made.game)) == made.game
    assert (scoring(made).win, scoring(made).loss) == (NOBODY, NOBODY)


@pytest.mark.parametrize(
    ("place", "spot", "changed"),
    [
        (8, Spot(21, "1B"), {1: (22, "P"), 8: (21, "1B")}),
        (8, Spot(21, "P"), {8: (21, "P")}),
        (0, Spot(13, "P"), {0: (13, "P"), 8: (22, "C")}),
        (9, Spot(13, "P"), {0: (13, "P"), 8: (21, "C")}),
        (9, Spot(22, "LF"), {5: (18, "P"), 8: (22, "LF")}),
        (9, Spot(22, "DH"), {8: (22, "P")}),
    ],
    ids=["DH fields", "DH pitches", "catcher swaps", "catcher relieves", "pitcher fields", "pitcher bats"],
)
def test_changes_that_end_the_designated_hitter(place, spot, changed):
    side = (made := park()).game.sides[1]
    made.substitute(1, place, spot)
    assert {index: now for index, now in enumerate(side.lineup) if now != side.opening[index]} == changed
    assert (len(side.lineup), side.field_at) == (9, {position: player for player, position in side.lineup})
    made.game.validate()


def test_a_fielder_cannot_become_the_designated_hitter():
    with pytest.raises(Refusal, match="cannot become"):
        park().substitute(1, 0, Spot(13, "DH"))


def test_a_pinch_hitter_takes_the_field_with_the_side_but_pitches_only_if_told_to():
    made = park()
    made.sheets[12] = replace(made.sheets[12], player=replace(made.sheets[12].player, position="OF"))
    made.substitute(0, 8, Spot(9, "1B"))  # so the pitcher bats second
    side = made.game.sides[0]
    for hitter in (11, 12):
        made.substitute(0, side.up, Spot(hitter, side.position_at(side.up)))
        play(made, K)
    assert side.lineup[:2] == [(11, "PH"), (12, "PH")]
    play(made, K)
    assert (side.batting[11].positions, made.must_leave()) == ("PH-C", [(0, 1, "Owls have nobody to pitch.")])
    made.substitute(0, 1, Spot(12, "P"))
    assert (made.must_leave(), list(side.pitching)) == ([], [AWAY_STARTER, 12])


def test_a_pitcher_who_is_also_the_designated_hitter_runs_on_after_being_relieved():
    game = (made := park()).game
    scorebook.write_changes(game, (Change(0, 9, 9, "P"),))
    play(made, *["walk"] * 9)
    scorebook.write_changes(game, (Change(0, 9, AWAY_RELIEVER, "P"),))
    assert (game.bases[0], game.sides[0].batting[9].place, game.sides[0].field_at["DH"]) == (9, 8, 9)
