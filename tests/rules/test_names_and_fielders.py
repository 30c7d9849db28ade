from dataclasses import replace

import pytest

from diamond import call, park
from sideline.rules.baseball import fielders, lineups
from sideline.rules.baseball.names import short_names, told_apart
from sideline.rules.baseball.plays import Place, written_play
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal


@pytest.mark.parametrize(
    ("first", "second", "marks"),
    [
        (("7", "C"), ("12", "C"), ["#7", "#12"]),
        (("7", "C"), ("7", "SS"), ["C", "SS"]),
        (("", ""), ("", ""), ["1", "2"]),
    ],
)
def test_namesakes_gain_a_number_a_position_or_a_turn(first, second, marks):
    both = [Player(key, "Sam Lee", number=n, position=at, id=key) for key, (n, at) in enumerate((first, second), 1)]
    assert [told_apart(player, both) for player in both] == [f"Sam Lee ({mark})" for mark in marks]


def test_a_name_is_as_short_as_tells_it_apart():
    names = ["Al Oak Jr.", "Bo Elm", "Cy Elm", "Di Ash", "Do Ash", "Sam Lee (#7)", "Sam Lee (#12)", "Ichi"]
    short = ["Oak", "B. Elm", "C. Elm", "Di Ash", "Do Ash", "Lee (#7)", "Lee (#12)", "Ichi"]
    assert list(short_names(dict(enumerate(names))).values()) == short


def test_a_starter_is_told_from_a_namesake_on_the_other_bench():
    sheets = park().sheets
    for key in (1, 24):
        sheets[key] = replace(sheets[key], player=replace(sheets[key].player, name="Sam Lee", number=str(key)))
    names = {}
    for key in (1, lineups.STAND_IN, lineups.STAND_IN):
        lineups.register(names, key, sheets)
    assert list(names.values()) == ["Sam Lee (#1)", "Stand-in", "Stand-in (2)"]


@pytest.mark.parametrize(
    ("kind", "places", "typed", "fielder", "outs", "written"),
    [
        ("ground_out", (), "6-3", "SS", ["63"], "6-3"),
        ("fly_out", (), "8", "CF", ["8"], "8"),
        ("single", (), "7", "LF", [], "7"),
        ("strikeout", (), "23", "", ["23"], "2-3"),
        ("ground_out", [Place(1, 2, True)], "6 4 3", "SS", ["64", "43"], "6-4-3"),
        ("ground_out", [Place(1, 2, True)], "63", "SS", ["6", "63"], "6-3"),
        ("fly_out", [Place(1, 1, True)], "3", "1B", ["3", "3"], "3"),
        ("fly_out", [Place(1, 2, True)], "96", "RF", ["9", "96"], "9-6"),
    ],
)
def test_typed_fielders_are_shared_among_the_outs(kind, places, typed, fielder, outs, written):
    game = park([1]).game
    play = written_play(kind, 1, game.bases, 0, places)
    fielders.name_fielders(game, play, typed)
    made = [move.fielders for move in sorted(play.moves, key=lambda move: move.out) if move.out]
    assert (play.fielder, made, fielders.as_written(play)) == (fielder, outs, written)


@pytest.mark.parametrize(
    ("kind", "typed", "reason"),
    [
        ("walk", "2", "Nobody fields"),
        ("ground_out", "60", "from 1"),
        ("ground_out", "", "from 1"),
        ("single", "84", "Nobody is out"),
        ("home_run", "4", "outfield"),
    ],
)
def test_impossible_fielders_are_refused(kind, typed, reason):
    made = park()
    with pytest.raises(Refusal, match=reason):
        fielders.name_fielders(made.game, made.enter(kind), typed)


def test_a_challenge_takes_back_the_typed_out_and_fixes_the_fielder():
    made = park()
    play = made.enter("ground_out")
    fielders.name_fielders(made.game, play, "53")
    call(made, "infield_hit", 0, "3B", "2s", "1s")
    assert (play.kind, fielders.as_written(play)) == ("single", "5")
    with pytest.raises(Refusal, match="start with 5"):
        fielders.name_fielders(made.game, play, "6")


def test_the_fielder_of_an_error_is_charged_with_it():
    made = park()
    fielders.name_fielders(made.game, made.enter("error"), "2")
    made.accept()
    assert made.game.sides[1].batting[13].errors == 1
