"""What a force out does to a hit, a run and a pitcher's charge."""

import pytest

from diamond import park, play
from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.plays import Place, written_play

STARTER = 22
RELIEVER = 24


def write(made, kind, *places):
    game = made.game
    scorebook.write(game, written_play(kind, game.batting.hitter, game.bases, game.outs, places))


@pytest.mark.parametrize(
    ("kind", "out_at", "starters_runs"),
    [("ground_out", 2, 1), ("fielders_choice", 2, 1), ("single", 2, 1), ("single", 3, 0)],
)
def test_the_hitter_who_replaces_an_inherited_runner_on_a_force_is_the_starters(kind, out_at, starters_runs):
    play(made := park(), "walk")
    made.substitute(1, 9, Spot(RELIEVER, "P"))
    write(made, kind, Place(1, out_at, is_out=True), Place(0, 1))
    play(made, "home_run")
    pitching = made.game.fielding.pitching
    assert (pitching[STARTER].runs, pitching[RELIEVER].runs) == (starters_runs, 2 - starters_runs)


@pytest.mark.parametrize(
    ("places", "runs"),
    [
        ([Place(2, 3), Place(1, 2, is_out=True), Place(0, 1)], 0),
        ([Place(2, 3), Place(1, 2), Place(0, 1, is_out=True)], 0),
        ([Place(2, 4), Place(1, 3, is_out=True), Place(0, 1)], 2),  # a tag, beyond the base of the force
    ],
)
def test_no_run_counts_when_a_dropped_third_strike_ends_in_a_force(places, runs):
    write(made := park(bases=(1, 2, 3), outs=2), "strikeout", Place(3, 4), *places)
    assert (made.game.sides[0].runs, made.game.half) == (runs, 1)


@pytest.mark.parametrize(("out_at", "hits"), [(2, 0), (3, 1)])
def test_a_single_on_which_a_runner_is_forced_is_no_hit(out_at, hits):
    write(made := park(bases=(1,)), "single", Place(1, out_at, is_out=True))
    hitter = made.game.batting.batting[1]
    assert (hitter.at_bats, hitter.hits, made.game.fielding.pitching[STARTER].hits) == (1, hits, hits)


@pytest.mark.parametrize(("bases", "batted_in"), [((1, 2, 3), 1), ((2, 3), 0)])
def test_a_walk_bats_in_only_the_run_that_it_forces(bases, batted_in):
    write(made := park(bases=bases), "walk", Place(3, 4), Place(2, 4))
    assert (made.game.sides[0].runs, made.game.batting.batting[1].batted_in) == (2, batted_in)
