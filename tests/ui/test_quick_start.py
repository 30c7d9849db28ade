import subprocess
import sys
from datetime import timedelta

from PySide6.QtCore import QPoint

from sideline.services.calendar import schedule, scores, seasons
from sideline.services.reports import preparing, statistics, today
from sideline_ui.window import preparing as window_preparing
from sideline_ui.window.preparing import Preparer

START = """
import os, sys
from sideline_ui import app
from sideline_ui.cli.main import main
app.run = lambda window: (print(*sys.modules, flush=True), os._exit(0))
main(sys.argv[1:])
"""
NOT_AT_THE_START = (
    "dicebear",
    "jinja2",
    "openpyxl",
    "sideline.computer",
    "sideline.rules.baseball.game",
    "sideline.rules.challenges",
    "sideline.rules.generation",
    "sideline.services.calendar.seasons",
    "sideline.services.league.awards",
    "sideline.services.league.teams",
    "sideline.services.reports.recap",
    "sideline.services.reports.statistics",
    "sideline_ui.paper",
    "sideline_ui.screens.roster",
)


def play_games(runner, how_many):
    for _ in range(how_many):
        runner.run(schedule.AddGame(runner.store.campaign.today, 1, 2))
    runner.run(scores.AutoPlayGames())


def test_a_start_at_a_seasons_end_leaves_the_slow_modules_out(ballclubs):
    play_games(ballclubs, 1)
    words = [sys.executable, "-c", START, ballclubs.store.path]
    loaded = set(subprocess.run(words, capture_output=True, text=True, check=True).stdout.split())
    assert "sideline_ui.screens.today.screen" in loaded
    assert not loaded.intersection(NOT_AT_THE_START)


def test_today_words_a_seasons_end_without_reading_the_schedule(ballclubs, monkeypatch):
    play_games(ballclubs, 1)
    monkeypatch.setattr(ballclubs.store.fixtures, "of", None)
    sentence, step = today.next_step(ballclubs.store, 1)
    assert sentence.startswith("You finished") and step == "playoffs"
    monkeypatch.undo()
    ballclubs.run(schedule.AddGame(ballclubs.store.campaign.today + timedelta(1), 1, 2))
    assert today.next_step(ballclubs.store, 1)[1] == "see the season"


def test_totals_are_right_whatever_happens_between_two_steps(ballclubs, reopen, monkeypatch):
    monkeypatch.setattr(preparing, "_GAMES_A_STEP", 1)
    play_games(ballclubs, 1)
    play_games(ballclubs, 1)
    for number, _ in enumerate(preparing.read_in_steps(ballclubs.store)):
        (ballclubs.redo if number % 2 else ballclubs.undo)()
    afresh = reopen(ballclubs.store.path).store
    assert statistics.totals(ballclubs.store, 1) == statistics.totals(afresh, 1) != {}


def test_reading_ahead_ends_when_its_season_is_undone(ballclubs):
    play_games(ballclubs, 1)
    ballclubs.run(seasons.NextSeason(ballclubs.store.campaign.today + timedelta(200)))
    steps = preparing.read_in_steps(ballclubs.store)
    next(steps)
    ballclubs.undo()
    assert list(steps) == []


def test_screens_made_while_idle_show_the_team_that_is_chosen_later(ballclubs, open_window):
    app = open_window(ballclubs)
    preparer = Preparer(app.window)
    while not preparer.is_done:
        preparer.take_a_step()
    assert set(app.screens) == {*app.keys, "player"}
    assert [key for key, screen in app.screens.items() if screen.isVisible()] == ["today"]
    app.bridge.show_team(2)
    home = app.go("diamond").set_up.editors[1]
    assert home.team.value == 2 and len(home.lines.shown) == len(home.lineup)
    assert set(app.go("roster").table.keys) == {player.id for player in app.bridge.store.players.of(2)}
    assert all(line.isVisible() for line in app.go("house-rules").options.values())
    order = str(app.go("club").panel.batting.table.lines)
    assert sum(player.name in order for player in app.bridge.store.players.of(2)) >= 9


def test_a_page_opened_while_it_is_being_prepared_is_all_of_its_own_player(ballclubs, open_window):
    app = open_window(ballclubs)
    page = app.window.workspace.screen_for("player")
    steps = page.prepare()
    next(steps)
    other = app.bridge.store.players.of(2)[0]
    app.window.workspace.show_screen("player", other.id)
    opened = page.grab().toImage()
    list(steps)
    assert page.player_id == other.id and page.grab().toImage() == opened


def test_no_step_is_taken_under_a_dialog_and_another_campaign_is_prepared_too(new, jaguars, open_window, monkeypatch):
    prepared = []
    monkeypatch.setattr(window_preparing, "_PAUSE_MS", 1)
    monkeypatch.setattr(window_preparing, "_steps", lambda space: (prepared.append(space) for _ in range(1)))
    app = open_window(jaguars)
    app.window.new_campaign()
    Preparer(app.window)
    app.qtbot.wait(30)
    assert prepared == []
    app.dialog.reject()
    app.qtbot.waitUntil(lambda: prepared == [app.window.workspace])
    app.window.open_campaign(new().store.path)
    app.qtbot.mouseMove(app.window.windowHandle(), QPoint(300, 300))
    app.qtbot.waitUntil(lambda: prepared[1:] == [app.window.workspace])
