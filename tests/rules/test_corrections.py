"""Correcting a play, and carrying the later ones over. The Owls bat P1 to P9, and the Foxes P13 to P21."""

from copy import deepcopy
from dataclasses import replace

import pytest

from diamond import call, park, play
from sideline.rules.baseball import official, scorebook
from sideline.rules.baseball.corrections import correct
from sideline.rules.baseball.drafts import Draft, with_result
from sideline.rules.baseball.edits import Edit, Substitution
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.plays import Place, written_play
from sideline.rules.refusal import Refusal

SIDE_OUT = ("strikeout",) * 3


def played(*kinds, **rules):
    made = park(**rules)
    play(made, *kinds)
    return made


def write(made, kind, *places):
    game = made.game
    game.play = written_play(kind, game.batting.hitter, game.bases, game.outs, [Place(*place) for place in places])
    made.accept()


def becomes(index, kind, *places, **details):
    return Edit(index, "replace", Draft(kind, tuple(Place(*place) for place in places), **details))


def fix(made, *edits):
    before = deepcopy(made.game)
    corrected = correct(made.game, edits, made.sheets)
    assert made.game == before
    assert not scorebook.imbalance(corrected.game)
    return corrected


def states(corrected):
    return [line.state for line in corrected.lines[:-1]]


def one_inning_game(*kinds):
    made = park()
    made.game.innings = 1
    play(made, *kinds)
    assert made.game.is_over
    return made


def test_a_single_becomes_a_double_and_the_runner_scores_on_the_next_single():
    corrected = fix(played("single", "strikeout", "single"), becomes(0, "double"))
    assert (corrected.game.bases, corrected.game.score) == ([3, 0, 0], "Owls 1, Foxes 0")
    assert states(corrected) == ["corrected", "adjusted", "adjusted"]
    assert corrected.game.sides[0].batting[3].batted_in == 1


def test_a_runner_who_has_gone_is_dropped_and_a_new_one_goes_as_usual():
    assert fix(played("single", "home_run"), becomes(0, "fly_out")).game.score == "Owls 1, Foxes 0"
    assert fix(played("fly_out", "double"), becomes(0, "walk")).game.bases == [0, 2, 1]


def test_a_double_play_without_its_runner_is_one_out():
    made = played("single")
    write(made, "ground_out", (1, 2, True))
    game = fix(made, becomes(0, "fly_out")).game
    assert (game.outs, game.sides[0].batting[2].double_plays) == (2, 0)


def test_a_runner_who_held_still_holds_and_the_one_behind_waits():
    made = played("triple", "strikeout")
    write(made, "single", (3, 3))
    assert fix(made, becomes(1, "double", (3, 3))).game.bases == [3, 2, 1]


def test_a_hit_becomes_an_error_with_the_runners_where_they_went():
    made = played("double", "single")
    draft = with_result(fix(made).lines[1].shown, "error", (0, 1, 0))
    corrected = fix(made, Edit(1, "replace", replace(draft, fielders="6")))
    owls, foxes = corrected.game.sides
    assert (owls.runs, owls.hits, owls.batting[2].batted_in, foxes.errors, foxes.batting[17].errors) == (1, 1, 0, 1, 1)
    assert corrected.notes == ["P22: 0 earned runs, not 1."]


def test_fielders_are_shared_among_the_outs():
    made = played("single")
    write(made, "ground_out", (1, 2, True))
    corrected = fix(made, Edit(1, "replace", replace(fix(made).lines[1].shown, fielders="6-4-3")))
    double_play = corrected.game.entries[1].play
    assert (double_play.fielder, [move.fielders for move in double_play.moves]) == ("SS", ["64", "43"])


@pytest.mark.parametrize(
    ("later", "first", "reason"),
    [
        (("steal", (1, 2)), "fly_out", "“P1 steals second.” P1 is no longer on base."),
        (("steal", (1, 2)), "double", "P1 is now on second, and not on first."),
        (("fielders_choice", (1, 2, True)), "strikeout", "P1 is no longer on base."),
        (("ground_out", (1, 2, True)), "double", "P1 is now on second, and is not forced to run."),
        (("wild_pitch",), "home_run", "There is now no runner to move."),
        (("sacrifice",), "home_run", "no runner for the sacrifice"),
    ],
)
def test_it_stops_at_a_play_that_no_longer_makes_sense(later, first, reason):
    made = played("single")
    write(made, *later)
    play(made, "walk")
    corrected = fix(made, becomes(0, first))
    assert states(corrected) == ["corrected", "stopped", "not_reached"]
    assert corrected.stop.reason.startswith("Stopped in the top of the 1st, at “")
    assert reason in corrected.stop.reason


def test_four_outs_stop_it():
    made = played("walk", "walk", "strikeout")
    write(made, "ground_out", (1, 2, True))
    assert "That now makes 4 outs" in fix(made, becomes(0, "strikeout")).stop.reason


def test_an_inning_that_is_too_long_or_too_short_is_balanced_by_a_second_edit():
    made = played("single", *SIDE_OUT, "walk")
    assert "The side is now out before it" in fix(made, becomes(0, "fly_out")).stop.reason
    assert "The top of the 1st now has only 2 outs" in fix(made, becomes(2, "single")).stop.reason
    corrected = fix(made, becomes(0, "fly_out"), becomes(2, "single"))
    assert (corrected.stop, corrected.game.bases) == (None, [13, 0, 0])


def test_a_game_in_progress_can_go_on_from_the_stop():
    made = played("single", *SIDE_OUT, "walk")
    assert "drop_the_rest" in fix(made, becomes(0, "fly_out")).stop.ways_on
    game = fix(made, becomes(0, "fly_out"), Edit(3, "drop_the_rest")).game
    assert (game.when, game.bases, game.sides[0].hitter) == ("bottom of the 1st", [0, 0, 0], 4)


def test_after_a_forgotten_hitter_the_results_follow_the_order_or_keep_their_hitters():
    made = played("single", "double", "home_run")
    forgotten = Edit(1, "insert", Draft("strikeout"))
    assert "P3 is now due up, and not P2." in fix(made, forgotten).stop.reason
    owls = fix(made, forgotten, Edit(1, "follow_the_order")).game.sides[0]
    assert (owls.batting[3].doubles, owls.batting[4].home_runs, owls.runs, owls.hitter) == (1, 1, 3, 5)
    owls = fix(made, Edit(1, "remove"), Edit(2, "keep_the_hitter")).game.sides[0]
    assert (owls.batting[2].appearances, owls.batting[3].home_runs, owls.runs, owls.hitter) == (0, 1, 2, 4)


def test_a_finished_game_is_neither_shortened_nor_left_unfinished_unasked():
    made = one_inning_game("home_run", *SIDE_OUT, "single", "triple", *SIDE_OUT[:2], "single")
    early = becomes(5, "home_run")
    stop = fix(made, early).stop
    assert "The game is now over before it: Owls 1, Foxes 2." in stop.reason
    assert fix(made, early, Edit(stop.entry, "drop_the_rest")).game.is_over

    level = becomes(8, "fly_out")
    assert "left unfinished, with 0 outs in the top of the 2nd" in fix(made, level).stop.reason
    assert fix(made, level, Edit(9, "call_the_game")).game.was_called
    extra = [Edit(9, "insert", Draft(kind)) for kind in (*SIDE_OUT, "home_run")]
    game = fix(made, level, *extra).game
    assert (game.is_over, game.sides[1].line) == (True, [1, 1])
    assert "left unfinished" in fix(made, Edit(8, "drop_the_rest")).stop.reason


def test_a_forgotten_reliever_takes_the_later_runs_and_a_late_one_is_not_needed_twice():
    made = played("single", "home_run")
    made.substitute(1, 9, Spot(24, "P"))
    corrected = fix(made, Edit(1, "insert", substitution=Substitution(1, 9, Spot(24, "P"))))
    assert {pitcher: line.runs for pitcher, line in corrected.game.sides[1].pitching.items()} == {22: 1, 24: 1}
    assert len(corrected.game.entries) == 3
    assert 24 not in fix(made, Edit(2, "remove")).game.names


def test_a_pinch_hitters_plays_go_to_whoever_has_the_place():
    made = park()
    made.substitute(0, 0, Spot(11, "PH"))
    play(made, "double", *SIDE_OUT)
    for edit, hitter in (
        (Edit(0, "replace", substitution=Substitution(0, 0, Spot(12, "C"))), 12),
        (Edit(0, "remove"), 1),
    ):
        owls = fix(made, edit).game.sides[0]
        assert (owls.batting[hitter].doubles, owls.lineup[0], 11 in owls.batting) == (1, (hitter, "C"), False)
    forgotten = Edit(0, "insert", substitution=Substitution(0, 0, Spot(11, "C")))
    assert fix(played("double", *SIDE_OUT, "walk"), forgotten).game.sides[0].field_at["C"] == 11


def test_a_challenge_stays_with_a_corrected_play_and_comes_back_with_a_removed_one():
    made = played("single")
    call(made, "steal", 1, "C", "3s", "2s")
    made.accept()
    kept = fix(made, becomes(1, "wild_pitch")).game
    assert (kept.tally.started, kept.sides[0].batting[1].challenges_won) == ({1: 1}, 1)
    removed = fix(made, Edit(1, "remove"))
    assert (removed.game.tally.started, removed.game.sides[0].batting[1].challenges_won) == ({1: 0}, 0)
    assert removed.notes == ["P1 gets 1 challenge back."]


def test_the_open_play_is_carried_over_and_stays_open():
    made = played("single")
    made.enter("single")
    made.game.play.fielder = "LF"
    call(made, "catch", 0, "LF", "2s", "3s")
    assert fix(made).game == made.game
    game = fix(made, becomes(0, "double")).game
    assert [(move.start, move.end) for move in game.play.moves] == [(2, 4), (0, 1)]
    assert (game.play.contests, game.tally, len(game.entries)) == (made.game.play.contests, made.game.tally, 1)
    with pytest.raises(Refusal, match="no such play"):
        fix(made, Edit(2, "insert", Draft("walk")))


def test_a_ruling_is_withdrawn_only_when_what_it_overruled_changes():
    made = one_inning_game("single", "home_run", *SIDE_OUT, *SIDE_OUT)
    official.overrule_earned_runs(made.game, 22, 0)
    assert fix(made, becomes(0, "double")).game.rulings.earned_runs == {22: 0}
    corrected = fix(made, becomes(0, "error"))
    assert corrected.notes == ["P22: 1 earned run, not 0.", "The ruling on P22's earned runs is withdrawn."]
