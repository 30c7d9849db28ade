"""The computer's pitching changes, pinch hitters, steals and days off."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from diamond import lineup, park, play
from helpers import DAY, Scripted
from sideline.computer.baseball import bench, club_manager, pitching_changes
from sideline.computer.baseball.managers import Computer
from sideline.rules.baseball.game import Pitching, Spot
from sideline.rules.baseball.plan import Bullpen, Club, Plan, Tonight
from sideline.rules.baseball.workload import Outing, Workload

STARTER = 22
CLOSER, SET_UP, MIDDLE, OTHER_MIDDLE, LONG, NEXT_STARTER = range(31, 37)
ROLES = {CLOSER: "closer", SET_UP: "set_up", MIDDLE: "middle", OTHER_MIDDLE: "middle", LONG: "long"}


def sign(sheets, key, team_id, position, **skills):
    model = sheets[1]
    player = replace(model.player, id=key, team_id=team_id, name=f"P{key}", position=position)
    sheets[key] = replace(model, player=replace(player, skills=player.skills | skills))


def in_the_field(inning, lead, line=None, **bullpen):
    """The home side's starter has tired, unless another line is given."""
    made = park()
    for key in (*ROLES, NEXT_STARTER):
        sign(made.sheets, key, 2, "RP" if key in ROLES else "SP")
    made.bullpens = (Bullpen(), Bullpen(ROLES, held_back=frozenset([NEXT_STARTER]), **bullpen))
    made.game.inning = inning
    made.game.batting.runs = 6
    made.game.fielding.runs = 6 + lead
    made.game.fielding.pitching[STARTER] = line or Pitching(faced=23, hits=6, runs=2)
    return made


def comes_in(made):
    sheet = pitching_changes.change(made)
    return sheet.player.id if sheet else None


@pytest.mark.parametrize(
    ("inning", "lead", "reliever"),
    [(9, 1, CLOSER), (9, 4, MIDDLE), (9, 0, SET_UP), (8, 2, SET_UP), (6, 1, MIDDLE), (4, 0, LONG), (8, -6, LONG)],
)
def test_the_inning_and_the_score_choose_the_role(inning, lead, reliever):
    assert comes_in(in_the_field(inning, lead)) == reliever


def test_the_work_goes_to_whoever_is_rested_and_has_had_least():
    assert comes_in(in_the_field(9, 1, tired={CLOSER: "pitched 2 days running"})) == SET_UP
    workload = Workload(outings={MIDDLE: (Outing(DAY - timedelta(3), 4),)})
    assert comes_in(in_the_field(6, 1, workload=workload)) == OTHER_MIDDLE


def test_with_nobody_rested_a_starter_stays_until_spent_and_the_rotation_is_kept():
    tired = dict.fromkeys(ROLES, "faced 9 batters yesterday")
    assert comes_in(in_the_field(6, 1, tired=tired)) is None
    assert comes_in(in_the_field(6, 1, Pitching(faced=32, hits=9, runs=4), tired=tired)) == MIDDLE


@pytest.mark.parametrize(
    "line", [Pitching(faced=15, hits=6, runs=3), Pitching(faced=23, hits=3), Pitching(faced=27, runs=1)]
)
def test_a_fresh_starter_a_shutout_and_a_no_hitter_are_left_alone(line):
    assert comes_in(in_the_field(7, 1, line)) is None


def test_a_set_up_reliever_finishes_the_eighth_and_hands_over_to_the_closer():
    made = in_the_field(8, 2)
    made.substitute(1, 9, Spot(SET_UP, "P"))
    play(made, "strikeout", "single", "strikeout")
    assert comes_in(made) is None
    play(made, *["strikeout"] * 4)
    assert comes_in(made) == CLOSER


@pytest.mark.parametrize(
    ("inning", "behind", "position", "bats"),
    [(8, 1, "C", True), (8, 1, "OF", False), (5, 1, "C", False), (8, -1, "C", False), (8, 6, "C", False)],
)
def test_a_better_bat_who_can_play_there_pinch_hits_late_in_a_close_game(inning, behind, position, bats):
    made = in_the_field(inning, behind)
    sign(made.sheets, 40, 1, position, Hitting=5)
    assert bench.pinch_hitter(made) == (Spot(40, "C") if bats else None)


def test_a_fast_runner_goes_on_about_a_pitch_in_four_and_a_slow_one_never():
    def tries(rank):
        made = park([1])
        made.sheets[6] = replace(made.sheets[6], player=made.sheets[6].player.with_rank("Base Stealing", rank))
        steals = [call for call in made.open_calls() if call.kind == "steal"]
        manager = Computer(made, 0, Scripted())
        for _ in range(100):
            made.game.day += timedelta(1)
            yield manager.choose(steals) is not None

    assert 20 <= sum(tries(9)) <= 28
    assert sum(tries(1)) == 0


def days_off(bench_hitting=0, **catchers):
    """Counts each regular's days off in 120 days running. The catcher is player 1."""
    sheets = {key: sheet for key, sheet in park().sheets.items() if key <= 9}
    for key, position in enumerate(("C", "IF", "OF", "IF"), 41):
        sign(sheets, key, 1, position, Hitting=bench_hitting)
    sheets[1] = replace(sheets[1], player=replace(sheets[1].player, **catchers))
    order = lineup(1)[:9]
    counted = Counter()
    workload = Workload()
    for day in (DAY + timedelta(number) for number in range(120)):
        club = Club(day, sheets, Plan(order, order, {"C": 41}, (), ()), Tonight(day), workload)
        resting = club_manager.tonight(club, True).resting
        counted.update(resting)
        played = {key: (*workload.outings.get(key, ()), Outing(day)) for key in range(1, 10) if key not in resting}
        workload = Workload((*workload.games, day), {**workload.outings, **played})
    return counted


def test_every_regular_has_days_off_and_the_catcher_most():
    counted = days_off()
    assert counted.pop(1) == 30
    assert set(counted.values()) <= {5, 6}
    assert len(counted) == 8


def test_a_poor_hitter_loses_the_job_but_a_player_character_never_sits():
    assert days_off(6)[1] > 60
    assert days_off(6, played_by="Someone")[1] == 0
