import pytest

from diamond import call, park, play
from helpers import Scripted
from sideline.rules.baseball import lineups, scorebook
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.plays import Place, written_play
from sideline.rules.refusal import Refusal
from sideline.services.sports.baseball import assembly

WIN = ("1s", "0s", "no")
TIE = ("1s", "1s")
LOSE = ("1s", "2s")
BEAT = ("1s", "0s")  # a fielder wins, so nobody is asked about a 20


def state(made):
    made.accept()
    game = made.game
    return game.bases, sum(line.outs for line in game.sides[1].pitching.values()), game.sides[0].runs


def legal(made):
    return [(legal.kind, legal.start) for legal in made.legal_calls()]


@pytest.mark.parametrize(
    ("kind", "bases", "after"),
    [
        ("single", (1, 2, 3), ([1, 6, 0], 0, 2)),
        ("double", (1, 2), ([0, 1, 6], 0, 1)),
        ("triple", (1,), ([0, 0, 1], 0, 1)),
        ("home_run", (1, 2, 3), ([0, 0, 0], 0, 4)),
        ("walk", (1, 3), ([1, 6, 8], 0, 0)),
        ("walk", (1, 2, 3), ([1, 6, 7], 0, 1)),
        ("ground_out", (1, 3), ([0, 6, 8], 1, 0)),
        ("ground_out", (1, 2, 3), ([0, 6, 7], 1, 1)),
        ("fly_out", (3,), ([0, 0, 8], 1, 0)),
    ],
)
def test_how_runners_move_unchallenged(kind, bases, after):
    (made := park(bases)).enter(kind)
    assert state(made) == after


@pytest.mark.parametrize(
    ("kind", "bases", "outs", "calls"),
    [
        (None, (1, 2), 0, [("steal", 2), *[("pick_off", 2)] * 2, *[("pick_off", 1)] * 2]),
        ("walk", (1,), 0, []),
        ("strikeout", (1,), 0, []),
        ("home_run", (), 0, [("catch", 0)]),
        ("single", (1,), 0, [("catch", 0), ("stretch", 1)]),
        ("fly_out", (2, 3), 1, [("stretch", 3)]),
        ("fly_out", (3,), 2, []),
        ("ground_out", (2,), 0, [("infield_hit", 0)]),
        ("ground_out", (1, 2), 0, [("lead_runner", 2), ("lead_runner", 1), ("infield_hit", 0)]),
    ],
)
def test_exactly_the_legal_challenges_are_offered(kind, bases, outs, calls):
    made = park(bases, outs)
    if kind:
        made.enter(kind)
    assert legal(made) == calls


def test_a_stretched_single_is_a_double_and_a_failed_stretch_is_still_a_hit():
    for answers, after, doubles in ((WIN, ([0, 1, 0], 0, 0), 1), (TIE, ([0, 0, 0], 1, 0), 0)):
        (made := park()).enter("single").fielder = "LF"
        call(made, "stretch", 0, "LF", *answers)
        assert state(made) == after
        line = made.game.sides[0].batting[1]
        assert (line.hits, line.doubles, made.game.tally.left(made.sheet(1).player, made.rules)) == (1, doubles, 1)


def test_stretches_go_from_the_front_back_and_each_rolls_a_die_fewer():
    (made := park((1,))).enter("single").fielder = "RF"
    call(made, "stretch", 1, "RF", *WIN)
    assert legal(made) == [("stretch", 0)]
    assert [hand.pool.dice for hand in call(made, "stretch", 0, "RF", *WIN).hands] == [2, 3]
    assert (legal(made), state(made)) == ([], ([0, 1, 6], 0, 0))


def test_a_catch_takes_away_a_home_run_and_the_runner_may_tag_up_for_a_sacrifice_fly():
    (made := park((3,))).enter("home_run").fielder = "CF"
    call(made, "catch", 0, "CF", *BEAT)
    call(made, "stretch", 3, "CF", *WIN)
    assert state(made) == ([0, 0, 0], 1, 1)
    line = made.game.sides[0].batting[1]
    assert (line.at_bats, line.hits, line.sacrifice_flies, line.batted_in) == (0, 0, 1, 1)


def test_a_catch_is_rolled_against_the_at_bats_own_successes():
    (made := park()).roll_at_bat(Scripted("2s", "2s", 20, "0s", 1, 1))
    assert (made.game.play.kind, call(made, "catch", 0, "LF", "2s").score) == ("single", "2–2")


def test_a_trait_die_on_the_at_bat_reads_the_same_d20_in_a_better_row():
    (made := park(has_traits=True)).roll_at_bat(Scripted("1s", "1s", 15))
    assert made.game.play.kind == "walk"
    made.boost_at_bat("Hitting", "Stubborn", Scripted(3, "0s", 1, 1))
    assert (made.game.play.kind, [use[:3] for use in made.game.play.uses]) == ("single", [(1, "Stubborn", "COOR")])


@pytest.mark.parametrize(
    ("answers", "rules", "after"),
    [
        (BEAT, {}, ([1, 0, 0], 1, 0)),
        (LOSE, {}, ([1, 6, 0], 0, 0)),
        (TIE, {}, ([1, 6, 0], 0, 0)),
        (TIE, {"tie_keeps_out": True}, ([0, 6, 0], 1, 0)),
        (("11 12 20", "1s"), {}, ([0, 1, 6], 0, 0)),
    ],
)
def test_going_for_the_lead_runner(answers, rules, after):
    (made := park((1,), **rules)).enter("ground_out").fielder = "SS"
    call(made, "lead_runner", 1, "SS", *answers)
    assert state(made) == after
    assert made.game.sides[0].hits == 0


def test_a_triple_play_round_the_horn():
    (made := park((1, 2))).enter("ground_out").fielder = "3B"
    call(made, "lead_runner", 2, "3B", *BEAT)
    assert legal(made) == [("relay", 1), ("relay", 0)]
    assert call(made, "relay", 1, "SS", *BEAT).hands[0].pool.dice == 2
    assert call(made, "relay", 0, "2B", *BEAT).hands[0].pool.dice == 1
    assert (state(made), made.game.half) == (([0, 0, 0], 3, 0), 1)


def test_a_lost_relay_is_a_force_out_only_and_ends_the_throws():
    (made := park((1, 2))).enter("ground_out").fielder = "SS"
    call(made, "lead_runner", 2, "SS", *BEAT)
    call(made, "relay", 1, "3B", *TIE)
    assert (legal(made), state(made)) == ([], ([1, 6, 0], 1, 0))


def test_an_infield_hit_is_safe_at_first_only_unless_there_is_an_error():
    for fielder, after, errors in (("11 12 13", ([1, 0, 0], 0, 0), 0), ("11 12 20", ([0, 1, 0], 0, 0), 1)):
        (made := park()).enter("ground_out").fielder = "2B"
        call(made, "infield_hit", 0, "2B", "1s", fielder)
        assert (legal(made), state(made)) == ([], after)
        assert (made.game.sides[0].hits, made.game.sides[0].batting[1].doubles, made.game.sides[1].errors) == (
            1,
            0,
            errors,
        )


def test_a_double_steal_is_two_challenges_on_one_play():
    made = park((1, 2))
    call(made, "steal", 2, "C", *WIN)
    assert call(made, "steal", 1, "C", *WIN).hands[0].pool.dice == 2
    assert (state(made), made.game.batting.hitter) == (([0, 6, 7], 0, 0), 1)


def test_a_pick_off_and_a_third_challenge():
    made = park((1,))
    for _ in range(2):
        call(made, "pick_off", 1, "P", *TIE)
        made.accept()
    assert Call("pick_off", 1, "P") not in made.legal_calls()
    with pytest.raises(Refusal, match="P22 has started 2 challenges"):
        call(made, "pick_off", 1, "P")
    made.game.play = None
    call(made, "pick_off", 1, "C", *BEAT)
    assert state(made) == ([0, 0, 0], 1, 0)


def test_no_run_on_a_forced_third_out_but_one_ahead_of_a_tag_counts():
    (made := park((1, 2, 3), 2)).enter("ground_out")
    assert state(made)[2] == 0
    (made := park((1, 2, 3), 1)).enter("ground_out").fielder = "SS"
    call(made, "lead_runner", 1, "SS", *BEAT)
    call(made, "relay", 0, "2B", *BEAT)
    assert state(made)[2] == 0
    (made := park((2,), 2)).enter("single").fielder = "LF"
    call(made, "stretch", 0, "LF", *TIE)
    assert state(made)[2] == 1


def test_end_checks_wait_for_the_play_and_come_once_for_each_trait():
    (made := park(has_traits=True)).enter("single").fielder = "LF"
    call(made, "stretch", 0, "LF", "1s", "2s", "trait:Stubborn", 1, "trait:Stubborn", 1, "stand")
    assert not made.sheet(1).injuries
    made.chances = [Scripted(11)] * 2
    made.accept()
    (injury,) = made.sheet(1).injuries
    assert (injury.attribute, injury.cause) == ("END", "stretch to second, top of the 1st against Foxes")


def test_the_home_side_does_not_bat_when_it_leads_after_the_top_of_the_last():
    play(made := park(), *["strikeout"] * 3, "home_run", *["strikeout"] * 48)
    assert (made.game.is_over, [len(side.line) for side in made.game.sides]) == (True, [9, 8])


@pytest.mark.parametrize(("kind", "runs"), [("triple", 1), ("home_run", 4)])
def test_a_walk_off_in_extra_innings_ends_on_the_winning_run_unless_it_is_a_homer(kind, runs):
    play(made := park(), *["strikeout"] * 57, *["walk"] * 3, kind)
    game = made.game
    assert (game.is_over, game.inning, game.sides[1].runs, scorebook.imbalance(game)) == (True, 10, runs, [])


def test_a_pitcher_tires_after_a_number_of_batters_set_by_end():
    made = park()
    dice = []
    for _ in range(31):
        dice.append(made.at_bat_ask("Pitching").pool.dice)
        play(made, "walk")
    assert dice == [3] * 22 + [2] * 4 + [1] * 5


def test_a_pinch_runners_run_is_charged_to_the_pitcher_who_put_the_runner_on():
    play(made := park(), "walk")
    made.substitute(0, 0, Spot(11, "C"))
    made.substitute(1, 9, Spot(24, "P"))
    play(made, "home_run")
    assert ([line.runs for line in made.game.sides[1].pitching.values()], made.game.sides[0].batting[11].runs) == (
        [1, 1],
        1,
    )
    with pytest.raises(Refusal, match="cannot come in again"):
        made.substitute(0, 0, Spot(1, "C"))


def test_a_stand_in_plays_only_when_the_bench_is_empty():
    made = park()
    stand_in = lineups.STAND_IN
    with pytest.raises(Refusal, match="bench is empty"):
        made.substitute(0, 0, Spot(stand_in, "C"))
    for place, who in enumerate((11, 12, stand_in, stand_in)):
        made.substitute(0, place, Spot(who, made.game.sides[0].lineup[place].position))
    play(made, *["single"] * 4)
    assert (len(made.game.sides[0].batting), scorebook.imbalance(made.game)) == (14, [])


@pytest.mark.parametrize(
    ("kind", "outs", "places", "why"),
    [
        ("ground_out", 2, [Place(1, 2, True)], "4 outs"),
        ("sacrifice", 2, [], "fewer than two out"),
        ("single", 0, [Place(1, 1)], "both be on first"),
        ("double", 0, [Place(1, 1)], "cannot pass"),
        ("double", 0, [Place(0, 2, True)], "reaches second safely"),
        ("wild_pitch", 0, [Place(2, 3)], "Nobody runs from second"),
        ("wild_pitch", 0, [Place(1, 5)], "beyond home"),
    ],
)
def test_an_impossible_play_is_refused(kind, outs, places, why):
    with pytest.raises(Refusal, match=why):
        written_play(kind, 1, [6, 0, 0], outs, places)


@pytest.mark.parametrize("is_full", [True, False])
def test_every_table_fills_a_d20_and_a_better_margin_is_never_worse(is_full):
    tables = assembly.at_bat_tables(is_full)
    rows = [*tables.result.values(), *tables.distance.values(), *tables.fielder.values()]
    assert {sum(row.values()) for row in rows} == {20}
    order = ("strikeout", "ground_out", "fly_out", "hit_by_pitch", "walk", "single", "double", "triple", "home_run")
    for table in (tables.results, tables.distances):
        for face in range(20):
            worth = [order.index(table[key].faces[face]) for key in sorted(table)]
            assert worth == sorted(worth)


def test_a_winning_hit_is_as_long_as_the_winning_run_had_to_come_and_nobody_stretches():
    play(made := park(), *["strikeout"] * 51, "double")
    made.enter("triple")
    assert legal(made) == [("catch", 0)]
    made.accept()
    assert [(line.doubles, line.triples) for line in made.game.sides[1].batting.values() if line.hits] == [(1, 0)] * 2


def test_only_an_outfielder_robs_a_home_run_and_an_error_has_a_name():
    (made := park()).enter("home_run")
    assert [option.fielder for option in made.with_each_fielder(Call("catch", 0, ""))] == ["LF", "CF", "RF"]
    made.game.play.fielder = "LF"
    call(made, "catch", 0, "LF", "11 12 20", "1s")
    made.accept()
    assert made.game.sides[1].batting[18].errors == 1
