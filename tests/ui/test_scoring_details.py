"""What a scorer notices: the words, the names and the windows around a game."""

import gc
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from diamond import park, play, start
from driver import Key
from helpers import DAY
from made_up_games import add_game, bats, pitches
from sideline.exchange.retrosheet.event_reading import play_of
from sideline.exchange.retrosheet.event_writing import event_of
from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.newspaper import newspaper_box
from sideline.rules.baseball.play_by_play import half_innings
from sideline.rules.baseball.plays import Place, written_play
from sideline.rules.log import LogEntry
from sideline.services.calendar.schedule import AddGame
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.sports.baseball import scoring
from sideline_ui.sports.baseball.book.play_list import PlayList
from sideline_ui.widgets.open_game import open_game
from sideline_ui.widgets.score.form import ScoreForm
from sideline_ui.window.display import TableDisplay


def rename(runner, player_id, name, number):
    store = runner.store
    store.players.put(replace(store.players.get(player_id), name=name, number=number))


def test_a_closed_game_no_longer_hears_the_news(new, open_window, qtbot):
    runner = new(teams=2, games=1)
    runner.run(AutoPlayGames())
    app = open_window(runner)
    open_game(app.window, app.bridge, 1)
    app.settle()
    viewer = app.dialog
    app.bridge.told.emit("While it is open.")
    assert viewer._news.whole == "While it is open."
    app.click("Close")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    with qtbot.captureExceptions() as errors:
        app.bridge.told.emit("After it has closed.")
    assert errors == []
    assert viewer._news.whole == "While it is open."


def test_a_game_without_plays_has_batting_and_pitching_apart(ballclubs, open_window):
    rename(ballclubs, 1, "Sam Lee", "7")
    rename(ballclubs, 2, "Sam Lee", "8")
    pitcher = pitches(10, 19, earned_runs=2, wins=1)
    add_game(ballclubs, [bats(1, 4, 2), bats(2, 3, 0), pitcher], unknown=("pitching_strikeouts",))
    app = open_window(ballclubs)
    open_game(app.window, app.bridge, 1)
    app.settle()
    batting, pitching = app.dialog.tables
    assert [line[0] for line in batting.lines] == ["Sam Lee (7)", "Sam Lee (8)"]
    (line,) = pitching.lines
    figures = dict(zip((column.title for column in pitching.model().columns), line, strict=True))
    assert [figures[title] for title in ("IP", "ER", "W", "L", "SV", "SO")] == ["6.1", "2", "1", "0", "0", "–"]


@pytest.mark.parametrize("way_out", ["Cancel", "the close box"])
def test_every_way_out_warns_before_it_loses_lines(new, open_window, way_out):
    runner = new(teams=2)
    runner.run(AddGame(DAY, 2, 1))
    app = open_window(runner)
    form = ScoreForm(app.window, app.bridge, app.bridge.store.fixtures.get(1))
    form.open()
    app.activate(form)
    app.click(form.type_lines)
    app.qtbot.keyClick(form.pane.tables[0].grid, "4")
    leave = form.close if way_out == "the close box" else form._cancel.click
    leave()
    assert form.isVisible()
    assert "not saved" in form.help.whole
    leave()
    assert not form.isVisible()


@pytest.mark.parametrize("namesake_id", [2, 14])
def test_the_log_tells_namesakes_apart_once(ballclubs, open_window, namesake_id):
    rename(ballclubs, 1, "Sam Lee", "7")
    rename(ballclubs, namesake_id, "Sam Lee", "8")
    app = open_window(start(ballclubs))
    app.go("diamond")
    for key in ("1", Key.Key_Return, "b"):
        app.key(key)
    app.dice("20 20 20", "1 20 20")
    app.key("2")  # a point of Calm
    app.dice("20")
    app.key("1")  # let it stand
    app.dice("1")
    entries = [entry for entry in app.bridge.store.log.newest(10) if "Sam Lee" in entry.text]
    assert {entry.kind for entry in entries} == {"game", "injury"}
    for entry in entries:
        assert entry.text.count("Sam Lee") == entry.text.count("Sam Lee (#7)") + entry.text.count("Sam Lee (#8)")


def test_the_display_keeps_the_other_sides_last_roll_after_the_final(ballclubs, open_window):
    start(ballclubs).run(scoring.EnterResult("home_run"))
    ballclubs.run(scoring.EndGame())
    app = open_window(ballclubs)
    store = app.bridge.store
    ours = app.bridge.team_id
    store.log.add(LogEntry(store.campaign.today, "game", "Ours.", "1 2 3", ours))
    store.log.add(LogEntry(store.campaign.today, "game", "Theirs.", "4 5 6", 3 - ours))
    store.log.add(LogEntry(store.campaign.today, "card", "Their card.", "8♦", 3 - ours))
    display = TableDisplay(app.bridge, app.window)
    assert (display.dice, display.news) == ("4 5 6", "Theirs.")


def test_three_fielders_on_one_out_are_not_taken_for_a_double_play(ballclubs, open_window):
    start(ballclubs)
    for command in (scoring.EnterResult("walk"), scoring.EnterResult("ground_out"), scoring.NameFielders("643")):
        ballclubs.run(command)
    assert open_window(ballclubs).go("diamond").calls.notes.text().startswith("That is one out.")


def test_a_sentence_has_the_whole_width_unless_a_score_is_beside_it(qtbot):
    made = park()
    play(made, "single", "home_run")
    plays = PlayList()
    qtbot.addWidget(plays)
    plays.resize(290, 300)
    plays.show()
    plays.show_game(made.game)
    with_score, plain = (plays.parts_of(row, 0)[0].area.right() for row in plays.rows[1:])
    assert with_score < plays.viewport().width() - 10 < plain


def test_a_called_game_shows_only_the_innings_that_were_played():
    made = park()
    play(made, "home_run", *["strikeout"] * 9)
    scorebook.call_the_game(made.game)
    box = newspaper_box(made.game)
    assert [row[1:-3] for row in box.line_score] == [("1", "2"), ("1", "0"), ("0", "X")]
    assert box.remark == "The game was called after the top of the 2nd."


def test_a_pitcher_who_bats_once_the_dh_is_lost_is_a_substitute_hitter():
    made = park()
    made.substitute(1, 8, Spot(21, "1B"))
    assert half_innings(made.game)[0].rows[0].text == "P21 moves to 1B. P22 bats in place of P14."
    assert [line.name for line in newspaper_box(made.game).teams[1].hitters if line.is_substitute] == ["P22"]


def test_a_home_run_that_the_third_out_cuts_short_can_be_read_back():
    game = park([1], outs=2).game
    written = written_play("home_run", 3, game.bases, 2, [Place(1, 3, is_out=True)])
    read = play_of(event_of(game, written, {}), 3, game.bases, 2)
    assert (read.kind, read.outs, read.scorers(2)) == ("home_run", 1, [])
