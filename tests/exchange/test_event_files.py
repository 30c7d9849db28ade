"""Reading and writing event files, on small invented games."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from event_files import auto_played, differences, figures, ids_of, ids_read, read_one, with_odd_plays, written
from helpers import IS_LONG
from invented_games import game_text
from sideline.exchange.retrosheet import names, reading, writing
from sideline.rules.baseball import scorebook, scorecard
from sideline.rules.refusal import Refusal

RELIEVER = "sub,fox11,Eleven,1,0,1"


def box(script, **options):
    read = read_one(game_text(script, **options))
    assert scorebook.imbalance(read.game) == []
    return figures(read.game, ids_read(read))


def line_of(found, table, player):
    return {name: count for (kind, who, name), count in found.items() if (kind, who) == (table, player)}


# The visitors' half of a one-inning game, whose hitter is looked at, and all that the hitter is credited with.
HALVES = [
    ("S8 K K K", 1, {"at_bats": 1, "hits": 1}),
    ("DGR ~SB3 8/SF.3-H K K", 1, {"at_bats": 1, "hits": 1, "doubles": 1, "steals": 1, "runs": 1}),
    ("T9 8/SF.3-H K K", 2, {"sacrifice_flies": 1, "batted_in": 1}),
    ("W 13/SH.1-2 K K", 2, {"sacrifices": 1}),
    ("IW ~CS2(26) K K", 1, {"walks": 1, "intentional_walks": 1, "caught_stealing": 1}),
    ("HP ~PO1(13) K K", 1, {"hit_by_pitch": 1}),
    ("T9 W 64(1)3/GDP.3-H K", 3, {"at_bats": 1, "double_plays": 1}),
    ("T9 E6.3-H(NR)(UR) K K K", 2, {"at_bats": 1}),
    ("C/E2 K K K", 1, {}),
    ("E0.B-2(99E0) K K K", 1, {"at_bats": 1}),
    ("K+WP.B-1 HR.1-H K K K", 1, {"at_bats": 1, "strikeouts": 1, "runs": 1}),
    ("S7.BX2(74) K K", 1, {"at_bats": 1, "hits": 1}),
    ("W W.1-2 1(B)16(2)63(1)/LTP", 3, {"at_bats": 1}),
    ("~FLE2 HR/F7 K K K", 1, {"at_bats": 1, "hits": 1, "home_runs": 1, "runs": 1, "batted_in": 1}),
]


@pytest.mark.parametrize(("half", "place", "credits"), HALVES)
def test_an_event_credits_its_hitter_and_is_written_to_the_same_effect(half, place, credits):
    read = read_one(game_text(f"{half} | K K K" if "HR" in half or "-H" in half else f"{half} | HR"))
    found = figures(read.game, ids_read(read))
    assert line_of(found, "batting", f"owl{place}") == {"games": 1, "appearances": 1, **credits}
    again = read_one(written(read.game, ids_read(read), read.teams))
    assert differences(found, figures(again.game, ids_read(again))) == {}


def test_a_game_is_written_as_retrosheet_writes_it():
    read = read_one(game_text(f"S8 {RELIEVER} 64(1)3/GDP K | HR/F7"))
    lines = written(read.game, ids_read(read), read.teams, number=2).split("\r\n")
    assert lines[0] == "id,FOX202803012"
    assert {"info,wp,fox11", "info,lp,owl0", "info,usedh,true", 'start,owl0,"Owl 0",0,0,1'} <= set(lines)
    assert [line for line in lines if line.startswith(("play", "sub", "data,er,owl"))] == [
        "play,1,0,owl1,??,,S8",
        "play,1,0,owl2,??,,NP",
        'sub,fox11,"Eleven",1,0,1',
        "play,1,0,owl2,??,,64(1)3/G6/GDP",
        "play,1,0,owl3,??,,K",
        "play,1,1,fox1,??,,HR/F7",
        "data,er,owl0,1",
    ]


@pytest.mark.parametrize(
    ("event", "rewritten"), [("PO3(15);PO1(53)/DP", "PO3(15)/DP.1X1(53)"), ("PO3(15);SB2", "SB2;PO3(15)")]
)
def test_nothing_is_written_after_a_pick_off(event, rewritten):
    ending = "K" if "DP" in event else "K K"
    read = read_one(game_text(f"T9 W ~{event} {ending} | HR"))
    assert f",{rewritten}\r\n" in written(read.game, ids_read(read), read.teams)


def test_what_chadwick_cannot_read_is_written_another_way():
    game = read_one(game_text("W sub,owl11,Eleven,0,1,2 ~FLE2 K K K | HR")).game
    dropped_foul = game.entries[2].play
    dropped_foul.misplays = ()
    dropped_foul.blamed = []
    text = written(game, {player_id: f"p{player_id}" for player_id in game.names})
    assert [line.rpartition(",")[2] for line in text.splitlines() if line.startswith("sub")] == ["12", "2"]
    assert "FLE" not in text


def test_the_scorers_word_is_kept_unless_the_marks_are_left_out():
    text = game_text(f"K K {RELIEVER} K | HR.B-H(UR)", end=["info,wp,fox0", "data,er,owl0,0"])
    for with_marks, earned, winner in ((True, 0, "fox0"), (False, 1, "fox11")):
        read = read_one(text, with_marks=with_marks)
        found = figures(read.game, ids_read(read))
        assert found["pitching", "owl0", "earned_runs"] == earned
        assert found["pitching", winner, "wins"] == 1


@pytest.mark.parametrize(("mark", "total", "earned"), [("", 0, 0), ("(UR)", 0, 0), ("(UR)", 2, 1)])
def test_a_total_of_earned_runs_never_takes_back_a_mark(mark, total, earned):
    found = box(f"HR.B-H{mark} HR K K K | K K K", end=[f"data,er,fox0,{total}"])
    assert found["pitching", "fox0", "earned_runs"] == earned


def test_a_reliever_is_not_charged_with_the_hitter_who_replaces_an_inherited_runner():
    found = box(f"W {RELIEVER} 64(1)/FO HR.1-H K K | K K K")
    assert (found["pitching", "fox0", "runs"], found["pitching", "fox11", "runs"]) == (1, 1)


def test_a_called_game_can_be_tied():
    game = read_one(game_text("HR K K K | HR K K K | K", end=["data,er,fox0,1"])).game
    assert (game.score, game.was_called) == ("OWL 1, FOX 1", True)


@pytest.mark.parametrize(
    ("script", "line", "why"),
    [
        ("K ZZ K | HR", 28, "The play “ZZ” cannot be read."),
        ("K ~SB2", 28, "Nobody is on first."),
        ("K K | HR", 29, "This play is in the bottom of the 1st, but it is the top of the 1st, with 2 out."),
        ("W D7 K", 28, "cannot pass"),
        ("K K K | HR HR", 31, "The game is over already"),
        ("K ~K K", 29, "Owl 2 bats, but Owl 3 is due up."),
        ("K K", 28, "The game breaks off in the top of the 1st."),
        ("K play,1,0", 28, "A “play” line has 7 fields, and this has 3."),
        ("K K T9 63.3-H", 30, "No run can score on such a third out."),
    ],
)
def test_a_bad_line_is_named_by_file_line_and_game(script, line, why):
    with pytest.raises(Refusal, match=f"^2028OTT.EVN, line {line}, game FOX202803010: ") as refusal:
        read_one(game_text(script))
    assert why in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", ",,\r\n\r\n"])
def test_encodings_and_line_ends(encoding, line_end):
    data = game_text().replace("Owl 1", "Inés Hayloft").replace("\r\n", line_end).encode(encoding)
    [read] = reading.read_games(data, "f")
    assert (read.game.score, read.people[1].name, reading.count_games(data, "f")) == ("OWL 0, FOX 1", "Inés Hayloft", 1)


def test_new_ids_and_codes_are_in_retrosheets_style_and_never_taken():
    assert writing.new_player_id("Inés Ox", []) == "ox--i501"
    assert writing.new_player_id("Ida Ox", ["ox--i501"]) == "ox--i502"
    assert writing.new_team_code("Herons", ["HER", "HE1"]) == "HE2"
    assert writing.new_team_code("鷺", []) == "XXX"
    line = writing.roster_line("ox--i501", 'Inés "Ace" Ox, Jr', "HER", "C")
    assert names.read_roster(names.write_rows([line]).encode(), "f")[0].name == "Inés 'Ace' Ox Jr"


def assert_games_or_a_refusal(data):
    try:
        games = list(reading.read_games(data, "f.EVN"))
    except Refusal as refusal:
        assert str(refusal).startswith("f.EVN")
        return 0
    for read in games:
        assert scorebook.imbalance(read.game) == []
        assert scorecard.replay(scorecard.scorecard_of(read.game)).sides == read.game.sides
        assert figures(read.game, ids_read(read))
        assert written(read.game, ids_read(read), read.teams)
    return len(games)


@given(
    st.binary(max_size=200), st.sampled_from([b"", b"\xff\xfe", b"id,", game_text("K").encode() + b"play,1,0,owl2,,,"])
)
def test_any_bytes_give_games_or_a_clear_refusal(data, start):
    assert_games_or_a_refusal(start + data)


def damaged(text, luck):
    """Drops, repeats, swaps or mistypes a line, or gives it a field from another."""
    lines = text.splitlines()
    index = luck.randrange(len(lines))
    line = lines[index]
    at = luck.randrange(len(line))
    fields = line.split(",")
    other = luck.choice([other for other in lines if other.startswith(fields[0])]).split(",")
    field = luck.randrange(min(len(fields), len(other)))
    fields[field] = other[field]
    mistyped = line[:at] + luck.choice('0123456789BEHKSX-+.;,/()"é\0') + line[at + luck.randint(0, 1) :]
    lines[index : index + 1] = luck.choice([[], [line, luck.choice(lines)], [mistyped], [",".join(fields)]])
    return "\n".join(lines)


def test_a_damaged_game_is_read_soundly_or_clearly_refused():
    outcomes = set()
    for seed in range(60 if IS_LONG else 2):
        game = with_odd_plays(seed)
        text = written(game, ids_of(game))
        luck = Random(seed)
        outcomes |= {assert_games_or_a_refusal(damaged(text, luck).encode()) for _ in range(100 if IS_LONG else 30)}
    assert outcomes >= {0, 1}


@pytest.mark.parametrize("play", [auto_played, with_odd_plays])
def test_replaying_a_games_plays_gives_its_box_score(play):
    for seed in range(300 if IS_LONG else 5):
        game = play(seed)
        ids = ids_of(game)
        replayed = scorecard.replay(scorecard.scorecard_of(game))
        assert differences(figures(game, ids), figures(replayed, ids)) == {}
        assert scorebook.imbalance(replayed) == []
