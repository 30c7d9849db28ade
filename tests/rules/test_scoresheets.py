from collections import Counter

import pytest

from diamond import call, park, play
from event_files import auto_played, with_odd_plays
from helpers import Scripted
from sideline.rules.baseball import notation, scorebook
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.newspaper import newspaper_box
from sideline.rules.baseball.play_by_play import half_innings
from sideline.rules.baseball.plays import Misplay, Move, Play, usual_play
from sideline.rules.baseball.scoresheet import Occupant, scoresheets

WIN = ("1s", "0s", "no")


def marks(made):
    return [row.mark for half in half_innings(made.game) for row in half.rows]


@pytest.mark.parametrize(
    ("kind", "fielder", "bases", "mark"),
    [
        ("ground_out", "SS", (0, 0, 0), "6-3"),
        ("ground_out", "1B", (0, 0, 0), "3U"),
        ("ground_out", "", (0, 0, 0), "G"),
        ("fly_out", "CF", (0, 0, 0), "F8"),
        ("fly_out", "", (0, 0, 0), "F"),
        ("error", "SS", (0, 0, 0), "E6"),
        ("error", "", (0, 0, 0), "E"),
        ("sacrifice", "P", (7, 0, 0), "SH 1-3"),
        ("fielders_choice", "", (7, 0, 0), "FC"),
        ("wild_pitch", "", (7, 0, 0), "WP"),
        ("balk", "", (7, 0, 0), "BK"),
        ("foul_error", "C", (0, 0, 0), "E2"),
    ],
)
def test_the_marks_of_ordinary_plays(kind, fielder, bases, mark):
    made = usual_play(kind, 1, bases)
    made.fielder = fielder
    assert notation.mark(made, []) == mark


@pytest.mark.parametrize(
    ("scored", "mark"),
    [
        (Play("ground_out", [Move(7, 1, 2, 1, fielders="64"), Move(1, 0, 1, 2, fielders="43")]), "6-4-3"),
        (Play("ground_out", [Move(7, 1, 2, 1), Move(1, 0, 1, 2)], "SS"), "DP"),
        (Play("ground_out", [Move(7, 1, 2, 1, fielders="54"), Move(1, 0, 1)]), "FC 5-4"),
        (Play("fly_out", [Move(1, 0, 1, 1, fielders="6")], trajectory="line"), "L6"),
        (Play("fly_out", [Move(7, 3, 4), Move(1, 0, 1, 1, fielders="9")]), "SF9"),
        (Play("strikeout", [Move(1, 0, 1)], loose_ball="wild_pitch"), "K WP"),
        (Play("walk", [Move(1, 0, 1)], is_intentional=True), "IBB"),
        (Play("steal", [Move(7, 1, 2, 1, fielders="24", cause="caught_stealing")]), "CS 2-4"),
        (Play("other", [Move(7, 1, 2, on_error=True)], errors=1, misplays=(Misplay("P", "base", 1),)), "E1"),
    ],
)
def test_a_scorers_own_fielders_are_written_and_none_is_guessed(scored, mark):
    scored.is_scored = True
    assert notation.mark(scored, scored.scorers(0)) == mark


def test_challenges_at_the_table_become_a_double_play_and_a_caught_stealing():
    play(made := park(), "walk")
    made.enter("ground_out").fielder = "SS"
    call(made, "lead_runner", 1, "SS", "1s", "0s")
    call(made, "relay", 0, "2B", "1s", "0s")
    made.accept()
    play(made, "single")
    call(made, "steal", 1, "C", "1s", "2s")
    made.accept()
    assert marks(made) == ["BB", "6-4-3", "1B", "CS 2-6"]
    away, _ = scoresheets(made.game)
    boxes = [(box.reached, box.out, box.out_at, box.notes, box.signs) for box in away.boxes]
    assert boxes == [(1, 1, 2, ((2, "6-4"),), "☆"), (0, 2, 0, (), "☆"), (1, 3, 2, ((2, "CS 2-6"),), "☆")]


def test_a_runners_box_says_how_each_base_was_gained_and_a_pinch_runner_carries_it_on():
    play(made := park(), "walk")
    call(made, "steal", 1, "C", *WIN)
    made.accept()
    made.substitute(0, 0, Spot(11, "PR"))
    play(made, "wild_pitch", "single")
    away, _ = scoresheets(made.game)
    assert away.boxes[0].notes == ((2, "SB"), (3, "WP"), (4, "#2"))
    assert away.boxes[1].batted_in == 1
    assert away.places[0] == (Occupant("P1", "C"), Occupant("P11", "PR", 1))
    assert half_innings(made.game)[0].rows[2].text == "P11 runs for P1."
    team = newspaper_box(made.game).teams[0]
    assert [(line.name, line.is_substitute, line.figures[1]) for line in team.hitters[:2]] == [
        ("P1", False, "0"),
        ("P11", True, "1"),
    ]
    assert dict(team.notes) == {"SB": "P1", "LOB": "0", "Challenges": "P1 won 1 of 1"}


def test_a_trait_and_its_injury_are_told_everywhere():
    (made := park(has_traits=True)).enter("single").fielder = "LF"
    trait = made.sheet(1).player.traits[0].name
    call(made, "stretch", 0, "LF", "3 15 17", "4 12 13", f"trait:{trait}", "2", "stand")
    made.chances = [Scripted("15")] * 2
    made.accept()
    (row,) = half_innings(made.game)[0].rows
    assert (row.entry, row.mark) == (0, "2B")
    assert tuple(detail.in_words for detail in row.details) == (
        f"★ Stretch to second: P1 ({trait}) beats P18, 2–1. Dice: 3 15 17 2 against 4 12 13.",
        f"▲ END check for P1 ({trait}): 15 against 10, END −1.",
    )
    assert scoresheets(made.game)[0].boxes[0].signs == "★▲"
    notes = dict(newspaper_box(made.game).teams[0].notes)
    assert (notes["Traits"], notes["Injuries"]) == (f"P1 ({trait})", "▲\xa0P1 (END −1)")


def test_batting_around_opens_another_column():
    play(made := park(), *["home_run"] * 9)
    assert scoresheets(made.game)[0].due_up == (0, 1)
    play(made, *["strikeout"] * 3)
    away, home = scoresheets(made.game)
    assert [(column.inning, column.totals) for column in away.columns[:3]] == [(1, ""), (1, "9/9"), (2, "")]
    assert [away.column_of(box) for box in away.boxes] == [0] * 9 + [1] * 3
    assert (away.due_up, home.due_up) == (None, (0, 0))


@pytest.mark.parametrize("make", [auto_played, with_odd_plays])
@pytest.mark.parametrize("seed", range(12))
def test_the_sheet_the_plays_and_the_box_score_agree(make, seed):
    game = make(seed)
    box = newspaper_box(game)
    for side, sheet, team, opponent in zip(game.sides, scoresheets(game), box.teams, game.sides[::-1], strict=True):
        assert len({(each.place, sheet.column_of(each)) for each in sheet.boxes}) == len(sheet.boxes)
        assert len(sheet.boxes) == sum(line.appearances for line in side.batting.values())
        runs = Counter(each.inning for each in sheet.boxes if each.reached == 4)
        assert [runs[inning] for inning in range(1, len(side.line) + 1)] == side.line
        outs = {(each.inning, each.out) for each in sheet.boxes if each.out}
        assert len(outs) == sum(line.outs for line in opponent.pitching.values())
        assert sum(int(column.hits or 0) for column in sheet.columns) == side.hits
        assert sum(each.batted_in for each in sheet.boxes) == int(team.totals[3])
        columns = zip(*(line.figures for line in team.hitters), strict=True)
        assert tuple(str(sum(map(int, column))) for column in columns) == team.totals
    assert {"W", "L"} <= {line.note for team in box.teams for line in team.pitchers}
    halves = half_innings(game)
    assert [row.entry for half in halves for row in half.rows] == list(range(len(game.entries)))
    assert halves[-1].score == f"{game.sides[0].runs}–{game.sides[1].runs}"


def test_a_called_game_says_so():
    play(made := park(), "home_run", *["strikeout"] * 6)
    scorebook.call_the_game(made.game)
    assert newspaper_box(made.game).remark == "The game was called after the bottom of the 1st."
    halves = half_innings(made.game)
    assert (len(halves), halves[-1].rows[-1].text) == (2, "The game is called.")
