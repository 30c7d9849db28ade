import json
from datetime import timedelta

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt

from driver import LEFT, Key
from helpers import DAY
from made_up_games import add_game, bats, pitches
from sideline.rules.baseball.statistics import NEED_EVERY_PLAY
from sideline.services.calendar import seasons
from sideline.services.league.players import EditPlayer
from sideline_ui.cli.main import main

NAMES = {1: "Ada Lucky", 2: "Bo <b>Steady", 3: "Cy Slump", 4: "Di Bench", 5: "Eli Arm"}


@pytest.fixture
def league(new):
    runner = new(teams=2)
    for player_id, name in NAMES.items():
        runner.run(EditPlayer(player_id, "name", name))
    add_game(runner, [bats(1, 1, 1), bats(2, 4, 2), bats(3, 4, 1, 2), bats(4, 0, 0), pitches(5, 27)], NEED_EVERY_PLAY)
    add_game(runner, [bats(2, 4, 1), bats(3, 4, 0, 2), pitches(5, 19, earned_runs=2, wins=1), pitches(6, 8)])
    add_game(runner, [bats(3, 5, 5, 2)], series=0)
    return runner


def place_of(table, title):
    titles = [table.model().headerData(index, Qt.Orientation.Horizontal, 0) for index in range(len(table.lines[0]))]
    return [text.strip("▾▴") for text in titles].index(title)


def under(table, title):
    return [line[place_of(table, title)] for line in table.lines]


def click_heading(app, table, title):
    header = table.horizontalHeader()
    at = QPoint(header.sectionViewportPosition(place_of(table, title)) + 15, 8)
    app.qtbot.mouseClick(header.viewport(), LEFT, pos=at)


def test_the_batting_table_sorts_searches_and_filters(league, open_window):
    app = open_window(league)
    page = app.go("season").statistics
    app.click("Batting")
    click_heading(app, page.table, "AVG")
    assert under(page.table, "AVG") == [".375", ".125", "1.000", "–"]
    app.choose(page.table.sort_menu, "Sort by AVG")
    assert under(page.table, "AVG") == [".125", ".375", "1.000", "–"]
    meaning = page.table.model().headerData(place_of(page.table, "AVG"), Qt.Orientation.Horizontal, Qt.ToolTipRole)
    assert "hits per at-bat" in meaning
    app.click("Qualified only")
    assert page.tally.text() == "2 of 4 players"
    app.fill(page.search, "stead")
    assert under(page.table, "Player") == [NAMES[2]]
    app.fill(page.search, "")
    assert not page.totals.isVisible()
    app.pick("Which team", league.store.teams.get(2).name)
    assert (under(page.table, "Player"), under(page.totals, "H")) == ([NAMES[3]], ["1"])
    app.pick("Which games", "Playoffs")
    assert under(page.table, "H") == ["5"]
    app.pick("Which games", "Regular")
    app.pick("Which team", "All teams")
    app.click("Team totals")
    assert (sorted(under(page.table, "H")), under(page.totals, "H")) == (["1", "4"], ["5"])


def test_a_leader_opens_the_table_on_their_games_and_a_partial_figure_is_marked(league, open_window):
    app = open_window(league)
    page = app.go("season").statistics
    app.click("Leaders")
    (era,) = (card for card in page.boards.cards if card.board.measure.key == "era")
    assert era.rule.whole == "min. 1 IP per team game"
    app.click(era.rows[1])
    assert under(page.table, "ERA") == ["0.00", "2.84*"]
    assert (page.log.name.whole, under(page.log.table, "ERA")) == (NAMES[5], ["2.84*", "2.84", "–"])
    assert "1 of 2 games" in page.table.model().index(1, place_of(page.table, "ERA")).data(Qt.ToolTipRole)
    app.click("Close")
    assert not page.log.isVisible()


def test_names_and_totals_stay_in_view_as_a_narrow_table_scrolls(league, open_window):
    app = open_window(league)
    page = app.go("season").statistics
    app.click("Batting")
    app.pick("Which team", league.store.teams.get(1).name)
    page.table.setMaximumWidth(600)
    page.totals.setMaximumWidth(600)
    app.settle()
    page.table.setFocus()
    app.key(Key.Key_Down)
    app.key(Key.Key_End)
    assert page.table.names.isVisible() and page.totals.names.isVisible()
    assert page.table.columnViewportPosition(0) < 0 == page.table.names.columnViewportPosition(0)
    assert page.totals.columnViewportPosition(20) == page.table.columnViewportPosition(20)


def test_the_file_menu_exports_the_season_on_show(league, open_window, tmp_path):
    league.run(seasons.NextSeason(DAY + timedelta(365)))
    app = open_window(league)
    app.go("season")
    app.pick("Which season", "Season 1")
    app.menu("File", "Export", "Batting…")
    assert app.field("Season").value == 1
    app.pick("Games", "Playoffs")
    app.pick("Format", "JSON")
    app.will_choose_file(tmp_path / "out")
    app.click("Export…")
    assert [row["hits"] for row in json.loads((tmp_path / "out.json").read_text())] == [5]


def test_the_roster_says_a_season_as_a_fan_would(league, open_window):
    app = open_window(league)
    screen = app.go("roster")
    app.pick("Columns", "Statistics")
    app.select(screen.table, NAMES[5])
    (line,) = (line for line in screen.table.lines if NAMES[5] in line)
    assert line[-2:] == ["2", "1*-0*, 2.84* ERA, 15.1 IP, 0 SO"]
    assert screen.season_line.text().startswith(f"Pitching: {line[-1]} in 2 games")


def test_the_printed_statistics_have_the_boards_the_tables_and_the_marks(league, qapp, tmp_path, capsys):
    def printed(*flags):
        assert main(["print", str(league.store.path), "statistics", "-o", str(tmp_path / "out.pdf"), *flags]) == 0
        return " ".join(word for page in PdfReader(tmp_path / "out.pdf").pages for word in page.extract_text().split())

    text = printed()
    for words in ("min. 3.1 PA per team game", NAMES[2], ".375", "2.84*", "15.1", "never recorded"):
        assert words in text
    assert NAMES[2] not in printed("--playoffs")
    assert main(["print", str(league.store.path), "statistics", "-o", str(tmp_path / "x.pdf"), "--season", "0"]) == 1
    assert "no season 0" in capsys.readouterr().err
