"""Lines typed in from a game on paper: proved, stored with what is unknown, and mended."""

from dataclasses import replace
from datetime import timedelta

import msgspec
import pytest

from helpers import DAY, dump, tamper
from sideline.rules.refusal import Refusal
from sideline.rules.typed_lines import TypedLines, TypedRow
from sideline.services.calendar import days, seasons
from sideline.services.calendar.schedule import AddGame
from sideline.services.calendar.scores import AutoPlayGames, EnterScore
from sideline.services.files import checking
from sideline.services.league import results, typed_games
from sideline.services.reports import statistics, typed_lines
from sideline.services.sports.baseball.lineups import squad

AWAY = 1
HOME = 2
# The away side wins 3–1. A line is its team, its table, the player's place in the squad, and its figures.
GAME = {
    "slugger": (AWAY, 0, 1, "AB 4 R 2 H 2 RBI 3 BB 1 SO 1 HR 1"),
    "leadoff": (AWAY, 0, 2, "AB 3 R 1 H 1 SF 1"),
    "winner": (AWAY, 1, 0, "IP 19 H 2 R 1 ER 1 SO 2 W 1"),
    "closer": (AWAY, 1, 10, "IP 8 SV 1"),
    "host": (HOME, 0, 1, "AB 4 R 1 H 2 SO 2"),
    "loser": (HOME, 1, 0, "IP 27 H 3 R 3 ER 2 BB 1 SO 1 HR 1 L 1"),
}


@pytest.fixture
def league(new):
    runner = new(teams=2)
    runner.run(AddGame(DAY, HOME, AWAY))
    return runner


def player(runner, who):
    team_id, _, place, _ = GAME[who]
    return runner.store.players.of(team_id)[place].id


def lines(runner, only=GAME, not_kept=(), **changes):
    sections = typed_games.form_of(runner.store.campaign.sport).sections
    rows = []
    for who in only:
        team_id, section, _, text = GAME[who]
        keys = {column.title: column.key for column in sections[section].columns}
        words = f"{text} {changes.get(who, '')}".split()
        figures = {keys[title]: int(value) for title, value in zip(words[::2], words[1::2], strict=True)}
        rows.append(TypedRow(team_id, section, player(runner, who), figures))
    return TypedLines(tuple(rows), not_kept)


def figures(runner, who):
    return next(line.figures for line in runner.store.boxes.of_game(1) if line.player_id == player(runner, who))


def unknown(runner):
    return set(runner.store.boxes.of_fixture(1).unknown)


def test_lines_are_stored_with_what_follows_from_them_and_the_starters_rest(league):
    before = dump(league)
    league.run(EnterScore(1, 1, 3, lines=lines(league)))
    assert figures(league, "slugger")["appearances"] == 5
    assert figures(league, "leadoff") == {"appearances": 4, "at_bats": 3, "runs": 1, "hits": 1, "sacrifice_flies": 1}
    assert figures(league, "closer") == {"pitching_outs": 8, "pitching_saves": 1, "pitching_games": 1}
    assert figures(league, "winner")["pitching_starts"] == 1
    assert unknown(league) == {"pitching_faced", "challenges_won", "challenges_lost", "trait_uses"}
    assert set(league.store.fixtures.get(1).starters) == {player(league, "winner"), player(league, "loser")}
    assert player(league, "winner") in squad(league.store, AWAY, DAY + timedelta(1)).tired
    assert checking.problems(league.store) == []
    league.undo()
    assert dump(league) == before


def test_one_pitcher_of_a_side_has_the_batters_that_the_others_did_not_face(league):
    league.run(EnterScore(1, 1, 3, lines=lines(league, winner="BF 4")))
    assert [figures(league, who).get("pitching_faced", 0) for who in ("winner", "closer", "loser")] == [4, 0, 9]
    assert "pitching_faced" not in unknown(league)


def test_one_side_is_enough_and_what_was_not_typed_is_unknown(league):
    league.run(EnterScore(1, 1, 3, lines=lines(league, ["host"])))
    assert [line.team_id for line in league.store.boxes.of_game(1)] == [HOME]
    assert {"walks", "home_runs", "appearances", "pitching_outs", "pitching_games"} <= unknown(league)
    assert not {"at_bats", "hits", "runs", "strikeouts"} & unknown(league)
    assert league.store.fixtures.get(1).starters == ()
    assert checking.problems(league.store) == []


def test_a_game_with_hits_but_no_at_bats_counts_in_the_hits_and_not_in_the_average(league):
    league.run(AddGame(DAY, HOME, AWAY))
    league.run(EnterScore(1, 1, 3, lines=lines(league, ["host"])))
    league.run(EnterScore(2, 1, 3, lines=lines(league, ["host"], not_kept=("at_bats",))))
    season = statistics.totals(league.store, 1)[player(league, "host"), HOME]
    for_the_average = season.recorded(("hits", "at_bats"))
    assert (season["hits"], for_the_average["hits"], for_the_average["at_bats"]) == (4, 2, 4)
    assert checking.problems(league.store) == []


def test_a_column_that_was_not_kept_stays_unknown_when_the_lines_are_reopened(league):
    league.run(EnterScore(1, 1, 3, lines=lines(league, not_kept=("doubles",))))
    assert "doubles" in unknown(league)
    assert "triples" not in unknown(league)
    box = league.store.boxes.of_fixture(1)
    league.run(EnterScore(1, 1, 3, lines=typed_lines.opening_lines(league.store, league.store.fixtures.get(1))))
    assert replace(league.store.boxes.of_fixture(1), id=box.id) == replace(
        box, lines=league.store.boxes.of_fixture(1).lines
    )
    assert sorted(league.store.boxes.of_game(1)) == sorted(box.lines)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"leadoff": "R 0"}, "batters' runs come to 2, but .* scored 3"),
        ({"loser": "R 4"}, "pitchers' runs come to 4, but .* scored 3"),
        ({"slugger": "2B 1 3B 1"}, "has 2B 1, 3B 1 and HR 1, but H 2"),
        ({"leadoff": "AB 0"}, "has H 1, but AB 0"),
        ({"leadoff": "RBI 1"}, "batted in come to 4"),
        ({"closer": "ER 1"}, "has ER 1, but R 0"),
        ({"closer": "H 1"}, "pitchers' hits come to 3, but the batters of .* have 2"),
        ({"loser": "BB 2"}, "walks come to 2"),
        ({"loser": "BF 12"}, "A pitcher has no BF"),
        ({"loser": "BF 12", "winner": "BF 4"}, "batters faced come to 12"),
        ({"winner": "W 0"}, "won: press W"),
        ({"closer": "W 1 SV 0"}, "Only one pitcher gets the W"),
        ({"loser": "W 1"}, "lost, so no pitcher here gets the W"),
        ({"winner": "SV 1", "closer": "SV 0"}, "cannot have the save"),
        ({"loser": "IP 18"}, "innings come to 6.0, but those of .* to 9.0"),
        ({"host": "AB 1000"}, "AB runs from 0 to 999"),
    ],
)
def test_a_mismatch_is_named_and_nothing_is_saved(league, changes, why):
    with pytest.raises(Refusal, match=why):
        league.run(EnterScore(1, 1, 3, lines=lines(league, **changes)))
    assert not league.store.fixtures.get(1).is_played


@pytest.mark.parametrize(
    ("row", "why"),
    [
        (TypedRow(HOME, 0, 0, {"hits": 1}), "no player"),
        (TypedRow(HOME, 0, 999, {"hits": 1}), "no longer in the campaign"),
        (TypedRow(9, 0, 1, {"hits": 1}), "did not play"),
        (TypedRow(HOME, 2, 1, {"hits": 1}), "does not have"),
        (TypedRow(HOME, 1, 1, {"hits": 1}), "cannot be typed"),
        (TypedRow(HOME, 0, 2, {"hits": 0}), "on both sides"),
        (TypedRow(AWAY, 0, 2, {"hits": 0}), "listed twice"),
    ],
)
def test_a_line_that_belongs_to_nobody_is_refused(league, row, why):
    with pytest.raises(Refusal, match=why):
        league.run(EnterScore(1, 1, 3, lines=TypedLines((*lines(league).rows, row))))


def test_a_new_score_keeps_lines_that_still_agree_and_drops_others_only_when_told(league):
    league.run(EnterScore(1, 1, 3, lines=lines(league, ["host"])))
    league.run(EnterScore(1, 1, 7))
    assert figures(league, "host")["hits"] == 2
    with pytest.raises(Refusal, match=r"runs come to 1, but .* scored 2\. Mend the lines, or choose to drop"):
        league.run(EnterScore(1, 2, 7))
    with pytest.raises(Refusal, match="No figure is left"):
        league.run(EnterScore(1, 2, 7, lines=TypedLines()))
    league.run(EnterScore(1, 2, 7, lines=lines(league, ["host"], host="R 2")))
    assert figures(league, "host")["runs"] == 2
    league.run(EnterScore(1, 3, 7, drops_lines=True))
    assert league.store.boxes.of_game(1) == []
    assert checking.problems(league.store) == []


def test_kept_plays_go_only_when_told(league):
    store = league.store
    league.run(AutoPlayGames())
    fixture = store.fixtures.get(1)
    saved = typed_games.saved_lines(store, fixture)
    with pytest.raises(Refusal, match="correct the play itself"):
        league.run(EnterScore(1, 40, 0))
    with pytest.raises(Refusal, match="plays are kept"):
        league.run(EnterScore(1, fixture.home_score, fixture.away_score, lines=saved))
    league.run(EnterScore(1, fixture.home_score, fixture.away_score))
    assert typed_games.has_kept_plays(store, store.fixtures.get(1))
    league.run(EnterScore(1, fixture.home_score, fixture.away_score, drops_plays=True))
    assert typed_games.saved_lines(store, store.fixtures.get(1)) == saved
    assert not typed_games.has_kept_plays(store, store.fixtures.get(1))
    assert checking.problems(store) == []


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_the_lines_of_any_game_that_was_played_pass_the_proof_and_come_back_the_same(new, sport):
    runner = new(sport, teams=4, games=6 if sport == "baseball" else 2)
    store = runner.store
    list(days.advance(runner, 8, as_suggested=True, plays="all"))
    played = [fixture for fixture in store.fixtures.all() if fixture.is_played]
    assert len(played) >= 4
    for fixture in played:
        saved = typed_games.saved_lines(store, fixture)
        result = typed_games.result_of(store, fixture, saved, fixture.home_score, fixture.away_score)
        assert sorted(result.lines) == sorted(store.boxes.of_game(fixture.id))
        assert (result.starters, result.unknown) == (fixture.starters, ())


def test_the_check_finds_typed_lines_that_have_been_altered(league):
    league.run(EnterScore(1, 1, 3, lines=lines(league, ["host"])))
    tamper(league, """UPDATE box SET lines = replace(lines, '"runs":1', '"runs":2')""")
    (problem,) = checking.problems(league.store)
    assert "runs come to 2" in problem


def test_a_tie_is_entered_on_purpose_and_never_in_the_playoffs(league):
    with pytest.raises(Refusal, match="unless it was called early"):
        league.run(EnterScore(1, 1, 1))
    with pytest.raises(Refusal, match="a tie, so no pitcher here gets the W"):
        league.run(EnterScore(1, 1, 1, lines=lines(league, ["winner"]), was_called_level=True))
    league.run(EnterScore(1, 1, 1, was_called_level=True))
    assert [record.draws for record in results.table(league.store)] == [1, 1]
    assert checking.problems(league.store) == []
    league.run(seasons.StartPlayoffs(2, 1))
    list(days.advance(league, 1, as_suggested=True, plays="others"))
    with pytest.raises(Refusal, match="playoff game cannot end level"):
        league.run(EnterScore(2, 1, 1, was_called_level=True))


def test_the_command_can_be_saved_and_read_back(league):
    command = EnterScore(1, 1, 3, lines=lines(league))
    assert msgspec.json.decode(msgspec.json.encode(command), type=EnterScore) == command


def test_a_player_is_found_by_number_or_by_any_word_of_the_name():
    everyone = [
        typed_lines.Candidate(1, "Dell Oxbow", "12"),
        typed_lines.Candidate(2, "Inés Hayloft", "1"),
        typed_lines.Candidate(3, "Ox Tradewind", "1", is_on_the_side=False),
    ]
    found = {
        text: [each.player_id for each in typed_lines.matching(everyone, text)]
        for text in ("1", "ox", "INES", "tr", "z")
    }
    assert found == {"1": [2, 1], "ox": [1], "INES": [2], "tr": [3], "z": []}
