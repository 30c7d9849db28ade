"""Importing games into a campaign, and exporting them."""

from datetime import date

import pytest

from diamond import start
from event_files import totals_by_name
from helpers import dump, import_text, injure
from invented_games import game_text, import_games, read_text
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days, schedule, scores, seasons
from sideline.services.files import checking
from sideline.services.files.games import exporting, importing
from sideline.services.league import results, sheets
from sideline.services.league.players import MoveToTeam
from sideline.services.league.teams import EditTeam
from sideline.services.reports import statistics
from sideline.services.sports.baseball import kept_games
from sideline_ui.cli.main import main

AWAY_WINS = "HR K K K | K K K"


def results_of(runner):
    assert checking.problems(runner.store) == []
    games = sorted(runner.store.fixtures.all(), key=lambda game: game.day)
    return [(game.season, str(game.day), game.away_score, game.home_score) for game in games]


def team_of(runner, name):
    return runner.store.teams.get(sheets.find_player(runner.store, name).team_id).name


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != exporting.RECEIPT}


@pytest.fixture
def played(new):
    runner = new(teams=4, games=3)
    list(days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"))
    return runner


def test_games_come_with_their_teams_and_players_and_one_undo_takes_all_back(new, tmp_path):
    (tmp_path / "team2028").write_text("OWL,N,Barn,Owls\nFOX,N,,Foxes\n")
    (tmp_path / "FOX2028.ros").write_text("fox1,Pinwheel,Rosa,B,L,FOX,OF\nfox99,Unused,Una,R,R,FOX,C\n")
    runner = new()
    before = dump(runner)
    assert import_games(runner, game_text(AWAY_WINS, day="2028/03/05"), game_text()) == (
        "Imported 2 new games, from 1 March 2028 to 5 March 2028.",
        "2 new teams: Foxes and Barn Owls.",
        "20 new players, with generated ratings and traits.",
        "Today moves on to 6 March 2028, with no cards turned.",
    )
    store = runner.store
    assert results_of(runner) == [(1, "2028-03-01", 0, 1), (1, "2028-03-05", 1, 0)]
    rosa = sheets.find_player(store, "Rosa Pinwheel")
    assert (rosa.retrosheet_id, rosa.bats, rosa.throws, rosa.position) == ("fox1", "B", "L", "OF")
    assert statistics.totals(store, 1)[rosa.id, rosa.team_id]["home_runs"] == 1
    game = kept_games.find(store, kept_games.GameRef(1))
    assert (game.score, game.names[rosa.id]) == ("Barn Owls 0, Foxes 1", "Rosa Pinwheel")
    assert (store.campaign.today, store.draws.all()) == (date(2028, 3, 6), [])
    after = dump(runner)
    runner.undo()
    assert dump(runner) == before
    runner.redo()
    assert dump(runner) == after


def test_a_game_that_is_there_is_skipped_though_its_team_is_renamed_or_its_score_corrected(new):
    import_games(runner := new(), game_text())
    runner.run(EditTeam(1, "Vixens", at_table=True))
    assert import_games(runner, game_text(), game_text()) == ("Nothing new: 1 game is in the campaign already.",)
    assert runner.step_name(redo=False) == "team edit"
    assert "another score, and keeps it, for FOX202803010" in import_games(runner, game_text(AWAY_WINS))[1]
    assert results_of(runner) == [(1, "2028-03-01", 0, 1)]
    with pytest.raises(Refusal, match=r"line 31, game FOX202803010: A different game has this id, at .*line 1"):
        import_games(runner, game_text(), game_text(AWAY_WINS))


@pytest.mark.parametrize("script", [AWAY_WINS, "K K K | HR"])
def test_the_halves_of_a_doubleheader_can_come_one_at_a_time(new, script):
    first = game_text(number=1)
    second = game_text(script, number=2).replace("fox0", "fox11")
    import_games(runner := new(), second)
    assert "Skipped: 1 game" in import_games(runner, first, second)[1]
    assert import_games(runner, first, second) == ("Nothing new: 2 games are in the campaign already.",)
    assert len(results_of(runner)) == 2


def test_a_player_for_two_teams_is_one_player_with_two_rows(new):
    def for_the_owls(day):
        return game_text(day=day).replace("owl1,", "swap,").replace("Owl 1", "Vi Zephyr")

    def for_the_foxes(day):
        return game_text(day=day).replace("fox1,", "swap,").replace("Fox 1", "Vi Zephyr")

    import_games(runner := new(), for_the_foxes("2028/03/05"), for_the_owls("2028/03/02"))
    vi = sheets.find_player(runner.store, "Vi Zephyr")
    rows = [
        figures["hits"] for stint, figures in statistics.totals(runner.store, 1).items() if stint.player_id == vi.id
    ]
    assert (sorted(rows), team_of(runner, "Vi Zephyr")) == ([0, 1], "FOX")
    import_games(runner, for_the_owls("2028/03/01"))
    assert team_of(runner, "Vi Zephyr") == "FOX"
    import_games(runner, for_the_owls("2028/03/06"))
    assert team_of(runner, "Vi Zephyr") == "OWL"
    runner.run(MoveToTeam(vi.id, vi.team_id))
    import_games(runner, for_the_owls("2028/03/07"))
    assert team_of(runner, "Vi Zephyr") == "FOX"


def test_a_name_matches_only_within_its_team_and_namesakes_get_a_number(new):
    import_text(runner := new(), "Team,Name,AGY\nOwl,OWL 1,19\nHerons,Fox 1,19\n")
    import_games(runner, game_text().replace("Fox 3", "Fox 2"))
    players = runner.store.players.all()
    assert [(player.retrosheet_id, player.base("AGY")) for player in players[:2]] == [("owl1", 19), ("", 19)]
    assert [player.number for player in players if player.name == "Fox 2"] == ["", "1"]
    assert (len(players), len(results_of(runner))) == (21, 1)


def test_a_scheduled_game_is_settled_and_those_that_are_passed_are_overdue(ballclubs, tmp_path):
    (tmp_path / "TEAM2028").write_text("OWL,N,,Owls\nFOX,N,,Foxes\n")
    ballclubs.run(schedule.MakeSchedule(3))
    _, second, _ = ballclubs.store.fixtures.all()
    said = import_games(ballclubs, game_text(day=f"{second.day:%Y/%m/%d}"))
    assert {"1 scheduled game gets its result.", "1 scheduled game is left overdue."} <= set(said)
    assert [game.how for game in ballclubs.store.fixtures.all()] == ["", "imported", ""]
    assert ballclubs.store.teams.get(ballclubs.store.fixtures.get(second.id).winner_id).name == "Foxes"
    said = import_games(ballclubs, game_text(day="2029/04/01"))
    assert {"Season 2 begins on 1 April 2029.", "Season 1 ends without its 2 unplayed games."} <= set(said)
    assert [season for season, *_ in results_of(ballclubs)] == [1, 2]


@pytest.mark.parametrize("year", [1950, 2040])
def test_each_year_is_a_season_and_a_blank_campaign_moves_to_them(new, year):
    dates = [f"{year}/09/01", f"{year + 1}/04/01", f"{year + 1}/12/30", f"{year + 2}/01/02"]
    import_games(runner := new(), *(game_text(day=day) for day in dates))
    campaign = runner.store.campaign
    assert [season for season, *_ in results_of(runner)] == [1, 2, 2, 2]
    assert [season.start for season in campaign.seasons] == [date(year, 9, 1), date(year + 1, 4, 1)]
    assert campaign.today == date(year + 2, 1, 3)

    import_games(runner, game_text(day=f"{year}/05/01", away="ELK"), game_text(day=f"{year + 1}/03/01"))
    assert [season for season, *_ in results_of(runner)] == [1, 1, 2, 2, 2, 2]
    assert len(results.table(runner.store, 1)) == 3
    with pytest.raises(Refusal, match=f"The games of {year - 1} need a season of their own"):
        import_games(runner, game_text(day=f"{year - 1}/05/01"))


def test_today_never_goes_back_once_something_has_happened(herons):
    injure(herons, "Rosa Pinwheel", "AGY")
    import_games(herons, game_text(day="2016/05/01"))
    assert (results_of(herons), herons.store.campaign.today) == ([(1, "2016-05-01", 0, 1)], date(2028, 2, 25))


@pytest.mark.parametrize(("count", "has_pitched"), [("00", 0), ("32", 1)])
def test_a_pitcher_who_was_only_announced_has_no_game_and_no_start(new, tmp_path, count, has_pitched):
    import_games(runner := new(), game_text(f"play,1,0,owl1,{count},,NP sub,fox11,Eleven,1,0,1 K K K | HR"))
    totals = totals_by_name(runner.store)
    assert (totals["fox", "Fox 0", "pitching_games"], totals["fox", "Fox 0", "pitching_starts"]) == (has_pitched,) * 2
    assert totals["fox", "Eleven", "pitching_starts"] == 1 - has_pitched
    exporting.export_games(runner.store, tmp_path / "out")
    import_games(other := new(), contents(tmp_path / "out")["2028FOX.EVN"].decode())
    assert totals_by_name(other.store) == totals


def test_a_tie_is_a_draw_in_the_standings(new):
    import_games(runner := new(), game_text("HR K K K | HR K K K | K", end=["data,er,fox0,1"]))
    assert results_of(runner) == [(1, "2028-03-01", 1, 1)]
    assert [record.draws for record in results.table(runner.store)] == [1, 1]


def test_stop_and_a_game_at_the_table_leave_the_campaign_as_it_was(ballclubs):
    before = dump(ballclubs)
    ballclubs.on_progress = lambda share: share < 0.5
    with pytest.raises(Refusal, match="Stopped"):
        import_games(ballclubs, game_text(), game_text(day="2028/03/02"))
    assert dump(ballclubs) == before
    with pytest.raises(Refusal, match="still being played"):
        import_games(start(ballclubs), game_text())


@pytest.mark.parametrize(
    ("name", "make", "why"),
    [
        ("big.EVN", lambda: b"com,\n" * (2**22 + 1), "big.EVN is over 20 MB"),
        ("many.EVN", lambda: b"id,x\n" * 10_001, "over 10,000 games"),
        ("2016.zip", lambda: b"PK\x03\x04", "Unpack it"),
        ("empty.EVN", lambda: b"", "empty.EVN holds no games"),
        ("FOX2028.ROS", lambda: b"fox1,Pinwheel,Rosa", "Choose the event files beside them"),
    ],
)
def test_files_that_are_refused_before_any_game_is_read(new, tmp_path, name, make, why):
    (tmp_path / name).write_bytes(make())
    with pytest.raises(Refusal, match=why):
        importing.read(new().store.campaign.sport, [tmp_path / name])


def test_a_tlachtli_campaign_has_no_event_files(jaguars, tmp_path):
    with pytest.raises(Refusal, match="this is a Tlachtli campaign"):
        read_text(jaguars.store, game_text())
    with pytest.raises(Refusal, match="this is a Tlachtli campaign"):
        exporting.export_games(jaguars.store, tmp_path)


def test_an_export_comes_back_unchanged_and_its_own_campaign_knows_it(played, new, tmp_path):
    played.run(MoveToTeam(2, 3))
    played.run(EditTeam(1, 'Åsa\'s "Nine", Ltd', at_table=True))
    exporting.export_games(played.store, tmp_path / "first")
    command = importing.ImportGames(importing.read(played.store.campaign.sport, [tmp_path / "first"]))
    (other := new()).run(command)
    assert totals_by_name(other.store) == totals_by_name(played.store)
    exporting.export_games(other.store, tmp_path / "second")
    assert contents(tmp_path / "second") == contents(tmp_path / "first")

    assert played.run(command).said == ("Nothing new: 6 games are in the campaign already.",)
    before = totals_by_name(played.store)
    for fixture in played.store.fixtures.all():
        played.run(scores.ResetGame(fixture.id))
    played.run(command)
    assert (totals_by_name(played.store), len(played.store.players.all())) == (before, 100)
    assert (len(results_of(played)), played.store.players.get(2).team_id) == (6, 3)


def test_an_export_lists_games_without_plays_and_keeps_the_playoffs_apart(played, tmp_path):
    played.run(scores.ResetGame(1))
    played.run(scores.EnterScore(1, 2, 1))
    played.run(seasons.StartPlayoffs(2, 1))
    list(days.advance(played, 2, as_suggested=True, plays="all"))
    played.run(seasons.NextSeason(date(2029, 4, 1)))
    for season, why in ((None, "Season 2 has no game whose plays were kept"), (0, "There is no season 0")):
        with pytest.raises(Refusal, match=why):
            exporting.export_games(played.store, tmp_path / "out", season)
    exported = exporting.export_games(played.store, tmp_path / "out", 1)
    title = results.title(played.store, played.store.fixtures.get(1))
    assert exported.headline.startswith("Wrote 6 games of season 1")
    assert exported.left_out == ["Left out 1 game whose plays were not kept:", f"{title}, 25 February 2028"]
    assert contents(tmp_path / "out")["2028POST.EVE"].count(b"version,2") == 1


def test_an_export_replaces_only_its_own_unchanged_files(played, new, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "notes.txt").write_text("mine")
    exporting.export_games(played.store, folder)
    first = contents(folder)
    played.run(EditTeam(1, "Zzyzx Zebras", at_table=True))
    exporting.export_games(played.store, folder)
    assert {"ZZY2028.ROS", "notes.txt"} <= contents(folder).keys()
    assert len(contents(folder)) == len(first)

    import_games(other := new(), game_text())
    (folder / "ZZY2028.ROS").write_text("edited")
    before = contents(folder)
    for runner, in_the_way in ((other, "TEAM2028"), (played, "ZZY2028.ROS")):
        with pytest.raises(Refusal, match=f"changed since: {in_the_way}. Move them"):
            exporting.export_games(runner.store, folder)
    assert contents(folder) == before
    with pytest.raises(Refusal, match="is a file"):
        exporting.export_games(played.store, folder / "notes.txt")


def test_the_command_line_imports_all_or_none(new, tmp_path, capsys):
    runner = new()
    (good := tmp_path / "good.EVN").write_text(game_text(), newline="")
    (bad := tmp_path / "bad.EVN").write_text(game_text("K ZZ", day="2028/03/02"), newline="")
    command = ["import-games", str(runner.store.path), str(good)]
    assert main([*command, str(bad)]) == 1
    assert capsys.readouterr().err == "bad.EVN, line 28, game FOX202803020: The play “ZZ” cannot be read.\n"
    assert main([*command, "--dry-run"]) == 0
    assert capsys.readouterr().out.startswith("1 new game, on 1 March 2028.")
    assert (results_of(runner), runner.store.teams.all()) == ([], [])
    assert main(command) == 0
    assert main(["export-games", str(runner.store.path), "-o", str(tmp_path / "out")]) == 0
    assert sorted(contents(tmp_path / "out")) == ["2028FOX.EVN", "FOX2028.ROS", "OWL2028.ROS", "TEAM2028"]
