"""Hit batters, sacrifice flies and errors in rolled at-bats, and the three rulings on base running."""

from dataclasses import replace

import pytest

from diamond import call, park
from helpers import Scripted
from sideline.exchange.retrosheet.event_writing import event_of
from sideline.rules.baseball import at_bat, narration, notation, official, scorebook, table_options
from sideline.rules.baseball.calls import Call
from sideline.rules.pools import Pool

GROUND, FLY, HIT = "7", "12", "20"  # on the row for a margin of 0


def full(bases=(), outs=0, **more):
    return park(bases, outs, full_at_bats=True, full_running=True, **more)


def roll(made, *answers):
    chance = Scripted(*answers)
    made.roll_at_bat(chance)
    assert not chance.left
    return made.game.play


def accept(made):
    """Returns the open play in words, in a scorer's shorthand and as an event."""
    game = made.game
    play = game.play
    told = narration.describe_next(game, play), notation.mark(play, scorebook.runs_on(game, play))
    event = event_of(game, play, {})
    made.accept()
    return (*told, event)


def test_a_pitcher_who_is_well_ahead_may_hit_the_batter():
    made = full([1])
    roll(made, "0s", "2s", "16")
    assert accept(made) == ("P1 is hit by a pitch. P6 to second.", "HBP", "HP.1-2")
    assert (made.game.batting.batting[1].at_bats, made.game.fielding.pitching[22].hit_batters) == (0, 1)


def test_a_deep_fly_scores_the_runner_from_third_and_spends_no_challenge():
    made = full([2, 3], 1)
    roll(made, "1s", "1s", FLY, "16")
    assert [(one.kind, one.start) for one in made.open_calls()] == [("stretch", 2)]
    assert accept(made) == ("P2 flies out to centre. P8 scores.", "SF8", "8/F8/SF.3-H")
    line = made.game.batting.batting[2]
    assert (line.at_bats, line.sacrifice_flies, line.batted_in, made.game.tally.started) == (0, 1, 1, {})


@pytest.mark.parametrize(("outs", "fielder"), [(2, "16"), (0, "7")])
def test_no_run_on_the_third_out_or_on_a_short_fly(outs, fielder):
    made = full([3], outs)
    assert roll(made, "1s", "1s", FLY, fielder).move_from(3).end == 3


def test_a_twenty_on_a_grounder_is_an_error_and_its_run_is_unearned():
    made = full()
    roll(made, "1s", "1s", GROUND, "20", "15")
    assert [one.ask.band_of(one.face).outcome for one in table_options.at_bat_rolls(made)[2:]] == [
        "ground out",
        "error",
        "SS",
    ]
    assert accept(made) == ("P1 reaches on an error to short.", "E6", "E6")
    roll(made, "1s", "1s", HIT, "3s", "20", "1")
    made.accept()
    fielding = made.game.fielding
    assert (fielding.batting[fielding.field_at["SS"]].errors, made.game.batting.runs) == (1, 2)
    assert official.score_game(made.game).final.earned_runs[22] == 1


def test_a_trait_die_that_turns_a_result_into_a_grounder_reads_the_error_too():
    made = full(has_traits=True)
    play = roll(made, "1s", "1s", "9", "20")
    assert at_bat.with_a_success(play.at_bat, made.tables, "Pitching") == "reached on an error"
    made.boost_at_bat("Pitching", made.sheet(22).player.traits[0].name, Scripted("1", "1"))
    assert (made.game.play.kind, made.game.play.fielder) == ("error", "P")


def test_an_at_bat_from_the_other_tables_keeps_its_result_when_the_setting_changes():
    plain = park(has_traits=True)
    roll(plain, "1s", "1s", GROUND, "20")
    changed = replace(full(has_traits=True), game=plain.game)
    assert (changed.game.play.fielder, len(table_options.at_bat_rolls(changed)), changed.at_bat_pools()) == (
        "SS",
        2,
        [],
    )


@pytest.mark.parametrize(
    ("bases", "outs", "starts"),
    [([3], 0, [3]), ([2], 1, [2]), ([1, 3], 0, [3]), ([2, 3], 0, [3]), ([1, 2], 0, []), ([3], 2, [])],
)
def test_who_may_run_on_a_ground_out(bases, outs, starts):
    for made, expected in ((full(bases, outs), starts), (park(bases, outs), [])):
        made.enter("ground_out")
        assert [one.start for one in made.open_calls() if one.kind == "stretch"] == expected


def test_a_run_on_a_ground_out_is_batted_in_and_frees_the_base_behind():
    made = full([2, 3])
    made.enter("ground_out").fielder = "2B"
    call(made, "stretch", 3, "2B", "2s", "1s")
    assert made.open_calls() == [Call("stretch", 2, "2B")]
    assert accept(made) == ("P1 grounds out to second. P8 scores.", "4-3", "43/G4.3-H")
    assert made.game.batting.batting[1].batted_in == 1


def test_a_runner_who_is_thrown_out_is_not_the_hitters_double_play():
    made = full([3])
    made.enter("ground_out").fielder = "SS"
    call(made, "stretch", 3, "SS", "1s", "1s")
    assert made.open_calls() == []
    assert accept(made) == ("P1 grounds out to short. P8 is out at home.", "6-3-2", "63/G6/DP.3XH(99)")
    assert (made.game.outs, made.game.batting.batting[1].double_plays) == (2, 0)


def test_the_catcher_has_two_more_dice_against_a_steal_of_home_only():
    def catchers_pool(made, base):
        return made.contest(Call("steal", base, "C")).hands[1].pool

    assert catchers_pool(full([3]), 3) == Pool(5, 10)
    assert catchers_pool(full([2]), 2) == catchers_pool(park([3]), 3) == Pool(3, 10)


@pytest.mark.parametrize(
    ("made", "throw", "bases", "steals"),
    [
        (full([1]), "11 12 13", [0, 6, 0], 1),
        (full([1]), "11 12 20", [0, 6, 0], 0),
        (full([1]), "1 12 13", [6, 0, 0], 0),
        (full([1, 2]), "11 12 13", [6, 7, 0], 0),
        (park([1]), "11 12 13", [6, 0, 0], 0),
    ],
)
def test_a_pick_off_with_no_successes_gives_up_one_free_base(made, throw, bases, steals):
    call(made, "pick_off", 1, "P", throw, "1s")
    told = accept(made)
    assert (made.game.bases, made.game.batting.batting[6].steals) == (bases, steals)
    assert (told == ("P6 steals second.", "SB", "SB2")) == bool(steals)
