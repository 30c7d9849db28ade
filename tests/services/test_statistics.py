import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from helpers import table
from made_up_games import add_game, bats, pitches
from sideline.rules.baseball.stat_tables import BATTING, PITCHING
from sideline.rules.baseball.statistics import NEED_EVERY_PLAY
from sideline.rules.refusal import Refusal
from sideline.services.calendar import scores
from sideline.services.files import exporting
from sideline.services.league.sheets import told_apart
from sideline.services.reports.leaders import leaders
from sideline.services.reports.player_history import career
from sideline.services.reports.season_so_far import SeasonSoFar
from sideline.services.reports.standings import race, standings

WHO = ["team", "name", "number", "retrosheet_id"]


@pytest.fixture
def league(new):
    return new(teams=2)


def board(runner, key):
    return next(board for board in leaders(runner.store, 1).boards() if board.measure.key == key)


def places(runner, key):
    return [(place.rank, set(place.player_ids), place.entry.text) for place in board(runner, key).places]


def test_only_those_who_qualify_lead_in_a_rate_and_they_sort_first(league):
    add_game(league, [bats(1, 3, 3), bats(2, 3, 1), bats(3, 4, 2), bats(4, 0, 0), pitches(5, 27)])
    add_game(league, [bats(1, 2, 2), bats(2, 3, 1), bats(3, 4, 1), pitches(5, 27)])
    add_game(league)  # a score alone gave nobody a chance to bat
    assert places(league, "average") == [("1", {3}, ".375"), ("2", {2}, ".333")]
    assert board(league, "average").rule == "min. 3.1 PA per team game"
    report = leaders(league.store, 1)
    average = BATTING.measure("average")
    rows = sorted(report.rows_of(BATTING), key=lambda row: report.order(BATTING, average, row))
    assert [row.player.id for row in rows] == [3, 2, 1, 4]
    assert report.shortfall(BATTING, average, rows[2]) == "Short of the 6 PA that qualify."


def test_short_games_ask_for_less(league):
    for _ in range(3):
        add_game(league, [bats(1, 1, 1), pitches(2, 8), pitches(3, 1)])
    assert places(league, "average") == [("1", {1}, "1.000")]
    assert [rank for rank, _, _ in places(league, "whip")] == ["T1", "T1"]
    assert board(league, "average").rule == "min. 1.03 PA per team game"


def test_ties_share_a_place_and_those_that_do_not_fit_share_a_row(league):
    home_runs = {1: 3, 2: 2, 3: 2, 4: 1, 5: 1, 6: 1, 7: 0}
    add_game(league, [bats(player_id, 4, count, home_runs=count) for player_id, count in home_runs.items()])
    shown = places(league, "home_runs")
    assert [(rank, text) for rank, _, text in shown] == [("1", "3"), ("T2", "2"), ("T2", "2"), ("T4", "1")]
    assert (shown[-1][1], board(league, "home_runs").places[-1].name) == ({4, 5, 6}, "3 tied")
    assert places(league, "steals") == []


def test_a_namesake_with_no_number_has_no_empty_brackets(league):
    store = league.store
    twins = [
        store.players.put(replace(store.players.get(player_id), name="Sam Lee", number=number))
        for player_id, number in ((1, "7"), (2, ""))
    ]
    add_game(league, [bats(1, 4, 1), bats(2, 4, 1)])
    assert told_apart(twins) == {1: "Sam Lee (7)", 2: "Sam Lee"}
    assert {row.name for row in leaders(store, 1).rows} == {"Sam Lee (7)", "Sam Lee"}


def test_a_traded_player_counts_whole(league):
    add_game(league, [bats(1, 4, 2, home_runs=2), bats(2, 4, 3, team_id=2, home_runs=3)])
    add_game(league, [bats(3, 4, 0), bats(1, 4, 2, team_id=2, home_runs=2)])
    assert places(league, "home_runs") == [("1", {1}, "4"), ("2", {2}, "3")]
    assert places(league, "average") == [("1", {1}, ".500")]
    history = career(league.store, 1)
    assert [(row.team_id, row.figures["hits"]) for row in history.rows] == [(None, 4), (1, 2), (2, 2)]
    assert (history.total["hits"], history.tables) == (4, (BATTING,))


def test_the_era_title_counts_only_the_games_whose_earned_runs_are_known(league):
    for _ in range(3):
        add_game(league, [pitches(1, 27)], NEED_EVERY_PLAY)
    assert board(league, "era").why_empty == "These games never recorded it."
    add_game(league, [pitches(1, 1), pitches(2, 26, earned_runs=2)])
    assert places(league, "era") == [("1", {2}, "2.08")]
    assert PITCHING.line(leaders(league.store, 1).total.figures) == "0*-0*, 2.00* ERA, 36.0 IP, 0 SO"


def test_a_paper_game_without_plate_appearances_still_qualifies_its_hitters(league):
    add_game(league, [(1, 1, {"at_bats": 3, "hits": 1})], ("appearances", "doubles", "steals"))
    assert (places(league, "average"), places(league, "ops")) == ([("1", {1}, ".333")], [])
    (row,) = table(league, "batting")
    assert (row["plate_appearances"], row["doubles"], row["slugging"], row["triples"]) == (None, None, None, 0)
    assert table(league, "stats")[0]["steals"] is None


def test_a_teams_totals_count_its_games_once_and_its_stand_ins_too(league):
    add_game(league, [bats(1, 4, 1), bats(-1, 4, 3), pitches(2, 20), pitches(3, 7)])
    (team,) = leaders(league.store, 1).teams
    assert [team.figures[key] for key in ("games", "pitching_games", "hits", "pitching_outs")] == [1, 1, 4, 27]


def test_the_exports_have_their_promised_keys_and_keep_the_playoffs_apart(league):
    add_game(league, [bats(1, 3, 1), pitches(2, 19, earned_runs=2, hits=5, wins=1)])
    add_game(league, [bats(1, 4, 4)], series=0)
    hitter, pitcher_at_bat = table(league, "batting")
    assert " ".join(hitter) == " ".join(WHO) + (
        " games plate_appearances at_bats runs hits doubles triples home_runs batted_in walks strikeouts hit_by_pitch"
        " sacrifices sacrifice_flies double_plays steals caught_stealing average on_base slugging"
    )
    assert (hitter["retrosheet_id"], hitter["average"], pitcher_at_bat["average"]) == (None, 0.333333, None)
    (pitcher,) = table(league, "pitching")
    assert " ".join(pitcher) == " ".join(WHO) + (
        " games starts wins losses saves outs faced hits runs earned_runs home_runs walks strikeouts era whip"
    )
    assert (pitcher["outs"], pitcher["era"], pitcher["whip"]) == (19, 2.842105, 0.789474)
    (in_playoffs,) = json.loads(exporting.export(league.store, "batting", "json", 1, playoffs=True))
    assert in_playoffs["hits"] == 4


@pytest.mark.parametrize(
    ("name", "season", "playoffs", "reason"),
    [
        ("pilots", None, False, "Only a Tlachtli campaign has pilots. This one has batting and pitching."),
        ("stats", None, True, "Only batting and pitching"),
        ("pitching", 2, False, "There is no season 2"),
    ],
)
def test_an_export_that_cannot_be_made_says_why(league, name, season, playoffs, reason):
    with pytest.raises(Refusal, match=reason):
        exporting.export(league.store, name, "csv", season, playoffs=playoffs)


def test_format_1_has_games_and_starts_but_no_decisions(tmp_path, reopen):
    runner = reopen(Path(shutil.copy(Path(__file__).parents[1] / "store/formats/baseball-1.sideline", tmp_path)))
    store = runner.store
    season = store.fixtures.get(store.boxes.all()[0].fixture_id).season
    rows = json.loads(exporting.export(store, "pitching", "json", season))
    games = [game for game in store.fixtures.of(season) if game.has_box_score and not game.is_playoff]
    assert sum(row["starts"] for row in rows) == 2 * len(games)
    assert {row[key] for row in rows for key in ("wins", "losses", "saves", "earned_runs", "era")} == {None}
    assert all(row["games"] > 0 and row["whip"] is not None for row in rows if row["outs"])


def test_a_pitcher_who_bats_is_a_pitcher_first(league):
    _, _, at_bat = bats(1, 2, 1)
    _, _, on_the_mound = pitches(1, 20, wins=1, earned_runs=1, strikeouts=4)
    add_game(league, [(1, 1, at_bat | on_the_mound)])
    add_game(league, [pitches(1, 3, saves=1)], series=0)
    assert [line.in_full for line in SeasonSoFar(league.store).lines(league.store.players.get(1))] == [
        "Pitching: 1-0, 1.35 ERA, 6.2 IP, 4 SO in 1 game",
        "Batting: .500 AVG, 0 HR, 0 RBI, 1.000 OPS in 1 game",
        "Pitching, playoffs: 0-0, 0.00 ERA, 1.0 IP, 0 SO, 1 SV in 1 game",
    ]


def test_a_tied_game_moves_nobody_in_the_standings_or_the_race(league):
    for score in ((2, 1), (3, 3), (5, 0)):
        add_game(league, score=score)
    shown = standings(league.store, 1)
    assert shown.titles[:4] == ["W", "L", "T", "Pct"]
    assert [shown.figures(row) for row in shown.rows] == [
        ["2", "0", "1", "1.000", "–", "10", "4", "+6", "2–0–1", "W2"],
        ["0", "2", "1", ".000", "2", "4", "10", "−6", "0–2–1", "L2"],
    ]
    assert race(league.store, 1).lines[0].points == ((0, 0), (1, 1), (2, 1), (3, 2))


def test_played_games_add_up_on_both_sides_of_the_ball(new):
    runner = new(teams=4, games=1)
    runner.run(scores.AutoPlayGames())
    figures = leaders(runner.store, 1).total.figures
    assert figures["pitching_wins"] == figures["pitching_losses"] == 2
    assert figures["games"] == figures["pitching_starts"] == 4
    assert (figures["hits"], figures["runs"]) == (figures["pitching_hits"], figures["pitching_runs"])


def test_plate_appearances_are_never_fewer_than_at_bats(league):
    add_game(league, [(1, 1, {"appearances": 4, "at_bats": 3, "walks": 1})])
    add_game(league, [(1, 1, {"at_bats": 5})], ("appearances", "walks"))
    (row,) = table(league, "batting")
    assert (row["plate_appearances"], row["at_bats"]) == (9, 8)
    assert BATTING.entry(BATTING.measure("plate_appearances"), leaders(league.store, 1).total.figures).text == "9*"
