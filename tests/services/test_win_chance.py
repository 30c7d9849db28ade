from itertools import product
from random import Random

import pytest

from diamond import park, play
from sideline.computer.baseball.run_value import runs_to_come
from sideline.rules.baseball import scorebook
from sideline.rules.baseball.scorecard import scorecard_of
from sideline.services.sports.baseball import assembly, win_chance


def chance(inning, half, lead, outs=0, bases=()):
    game = park(bases, outs).game
    game.inning = inning
    game.half = half
    game.sides[0].runs = 10
    game.sides[1].runs = 10 + lead
    return win_chance.home_chance(game)


@pytest.mark.parametrize("inning", [1, 5, 9, 14])
def test_an_inning_that_begins_level_is_even(inning):
    assert chance(inning, 0, 0) == pytest.approx(0.5)


def test_the_spread_of_runs_comes_to_the_computers_run_values():
    for outs, bases in product(range(3), range(8)):
        spread = win_chance.run_spread(outs, bases)
        assert sum(spread) == pytest.approx(1)
        assert sum(runs * share for runs, share in enumerate(spread)) == pytest.approx(runs_to_come(outs, bases))


def test_every_run_helps_and_every_out_hurts():
    for inning, half in product((1, 6, 9, 11), (0, 1)):
        by_lead = [chance(inning, half, lead, 1, (2,)) for lead in range(-6, 1)]
        assert by_lead == sorted(set(by_lead))
        by_outs = [chance(inning, half, 0, outs, (1,)) for outs in range(3)]
        assert by_outs == sorted(set(by_outs), reverse=half == 1)


def test_the_last_half_inning_by_hand():
    none, one, *_ = win_chance.run_spread(2, 0)
    assert chance(9, 1, -1, outs=2) == pytest.approx(one / 2 + (1 - none - one))


def test_an_open_play_counts():
    made = park()
    made.enter("home_run")
    assert win_chance.home_chance(made.game) == chance(1, 0, -1)


@pytest.mark.parametrize("seed", range(4))
def test_a_course_runs_from_even_to_the_result(seed):
    made = park()
    made.automatic = [True, True]
    game = assembly.play_out(made, Random(seed))
    course = win_chance.course(scorecard_of(game))
    assert (len(course), course[0]) == (len(game.entries) + 1, pytest.approx(0.5))
    assert course[-1] == (game.sides[1].runs > game.sides[0].runs)
    assert all(0 < each < 1 for each in course[:-1])


def test_the_turning_point_is_the_winners_best_play():
    made = park()
    play(made, "home_run", *["strikeout"] * 51, "walk", "home_run")
    assert win_chance.turning_point(scorecard_of(made.game)).entry == 53


def test_a_tie_ends_at_one_half():
    made = park()
    play(made, "walk")
    scorebook.call_the_game(made.game)
    assert win_chance.course(scorecard_of(made.game))[-1] == 0.5
