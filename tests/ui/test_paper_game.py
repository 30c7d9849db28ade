"""Typing in a game from paper, and opening any match, with real keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from driver import LEFT, Key
from helpers import DAY
from sideline.rules.baseball.line_form import FORM
from sideline.rules.typed_lines import TypedRow
from sideline.services.calendar.schedule import AddGame
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.files import checking
from sideline.services.league import typed_games
from sideline.services.reports.typed_lines import Candidate
from sideline_ui.widgets.open_game import open_game
from sideline_ui.widgets.score.form import ScoreForm
from sideline_ui.widgets.score.line_editor import NAME, LineEditor

KEYS = {"\n": Key.Key_Return, "\t": Key.Key_Tab, "↓": Key.Key_PageDown, "⌂": Key.Key_Home, "←": Key.Key_Left}


def press(app, keys):
    for key in keys:
        app.qtbot.keyClick(QApplication.focusWidget(), KEYS.get(key, key))
    app.settle()


def league(new, sport="baseball"):
    runner = new(sport, teams=2)
    runner.run(AddGame(DAY, 2, 1))
    return runner


def open_form(app):
    ScoreForm(app.window, app.bridge, app.bridge.store.fixtures.get(1)).open()
    app.settle()
    app.activate(app.dialog)
    return app.dialog


def test_one_club_is_typed_by_keys_alone_and_then_mended(new, open_window):
    app = open_window(league(new))
    store = app.bridge.store
    form = open_form(app)
    press(app, "2\t1\t\n")
    batting, pitching = form.pane.tables[:2]
    planned = [row.player_id for row in batting.grid.editor.rows[:-1]]
    assert len(planned) == 9
    press(app, "412201  1\n4\n")
    assert "runs come to 1" in batting.verdict.text()
    app.shortcut(Key.Key_Return)
    assert "runs come to 1" in form.notice.text()
    assert (batting.grid.hasFocus(), batting.grid.editor.column.title) == (True, "R")

    starter = pitching.grid.editor.rows[0].player_id
    *_, bench, reliever = (player for player in store.players.of(1) if player.id not in (*planned, starter))
    press(app, "\n" * 9 + f"{bench.number}\n111\n\n")
    assert batting.verdict.text().startswith("✓")
    press(app, f"6.15111+11w\n{reliever.name[:9]}\n2.2s↓↓↓\n")
    assert app.dialog is None
    lines = {line.player_id: line.figures for line in store.boxes.of_game(1)}
    assert list(lines) == [*planned, bench.id, starter, reliever.id]
    assert (lines[planned[0]]["home_runs"], lines[bench.id]["runs"]) == (1, 1)
    assert (lines[starter]["pitching_outs"], lines[starter]["pitching_strikeouts"]) == (19, 11)
    assert (lines[reliever.id]["pitching_outs"], lines[reliever.id]["pitching_saves"]) == (8, 1)
    assert store.fixtures.get(1).starters == (starter,)

    form = open_form(app)
    press(app, "3\n")
    assert "Mend the lines" in form.notice.text()
    press(app, "2")
    app.shortcut(Key.Key_Return)
    assert (store.fixtures.get(1).away_score, store.boxes.of_game(1)[0].figures["runs"]) == (3, 2)
    assert checking.problems(store) == []


def test_escape_warns_before_it_loses_lines_and_a_click_moves_the_cursor(new, open_window):
    app = open_window(league(new, "tlachtli"))
    form = open_form(app)
    app.click(form.type_lines)
    grid = form.pane.tables[1].grid
    app.qtbot.mouseClick(grid.viewport(), LEFT, pos=grid.visualRect(grid.model().index(2, 1)).center())
    press(app, "2")
    assert grid.editor.rows[2].figures == {"goals": 2}
    app.key(Key.Key_Escape)
    assert "Esc again" in form.help.whole
    app.fill("Home score", "2", then=Key.Key_Return)
    assert [line.figures for line in app.bridge.store.boxes.of_game(1)] == [{}, {}, {"goals": 2}]


def test_a_tie_takes_a_tick(new, open_window):
    app = open_window(league(new))
    form = open_form(app)
    assert not form.called.isVisible()
    press(app, "\n")
    assert "called early" in form.notice.text()
    app.click(form.called)
    app.click("Save")
    assert app.bridge.store.fixtures.get(1).home_score == 0


def test_a_new_score_drops_kept_plays_only_with_a_tick(new, open_window):
    runner = league(new)
    runner.run(AutoPlayGames())
    app = open_window(runner)
    store = app.bridge.store
    form = open_form(app)
    press(app, "44\n")
    assert "correct the play itself" in form.notice.text()
    assert typed_games.has_kept_plays(store, store.fixtures.get(1))
    app.click("Drop the players' lines and the plays")
    app.click("Save")
    assert (store.fixtures.get(1).away_score, store.boxes.of_game(1)) == (44, [])


def test_an_auto_played_match_opens_with_its_play_by_play_and_replay(new, open_window):
    runner = league(new, "tlachtli")
    runner.run(AutoPlayGames())
    app = open_window(runner)
    open_game(app.window, app.bridge, 1)
    app.settle()
    viewer = app.dialog
    assert len(viewer.page.tables[0].lines) >= 6
    app.click("Play-by-play")
    app.select(viewer.plays, " moves ")
    move = viewer.plays.lines[viewer.plays.key][1]
    app.key(Key.Key_Return)
    assert viewer.stepper.card.isVisible()
    assert viewer.stepper.words.text() == move
    app.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert "no longer kept" in viewer.notice.text()


def editor():
    players = [Candidate(1, "Dell Oxbow", "12"), Candidate(2, "Rosa Pinwheel", "1"), Candidate(3, "Rory Quill", "7")]
    return LineEditor(FORM.sections[1], [TypedRow(1, 1, 1, {}), TypedRow(1, 1, 2, {})], players, set())


@pytest.mark.parametrize(
    ("keys", "figures"),
    [
        ("75", {"outs": 21, "hits": 5}),
        ("6.25", {"outs": 20, "hits": 5}),
        (".1", {"outs": 1}),
        ("+10.1+12", {"outs": 31, "hits": 12}),
        ("6.3", {"outs": 18}),
        ("6 1", {"outs": 18, "runs": 1}),
        ("65.", {"outs": 18, "hits": 5}),
        ("       27", {"faced": 27}),
        ("lwlx", {"wins": 1}),
    ],
)
def test_what_the_keys_type(keys, figures):
    table = editor()
    for key in keys:
        table.type(key)
    assert {key.removeprefix("pitching_"): value for key, value in table.rows[0].figures.items()} == figures


def test_backspace_takes_back_the_last_digit_and_a_question_mark_makes_a_column_unknown():
    table = editor()
    for key in "65":
        table.type(key)
    table.backspace()
    table.type("?")
    assert (table.rows[0].figures, table.not_kept) == ({"pitching_outs": 18}, {"pitching_hits"})
    table.type("4")
    assert not table.not_kept


def test_a_name_replaces_swaps_or_inserts_and_the_figures_stay_on_their_line():
    table = editor()

    def name(row_at, text, *, another=0):
        table.go_to(row_at, NAME)
        for key in text:
            table.type(key)
        table.choose_another(another)
        return table.accept_name()

    table.type("5")
    assert name(0, "pin")
    assert [(row.player_id, bool(row.figures)) for row in table.rows] == [(2, True), (1, False), (0, False)]
    assert not name(2, "1")
    assert not name(2, "zz")
    table.go_to(1, 0)
    table.insert()
    assert name(1, "ro")
    assert [row.player_id for row in table.rows] == [2, 3, 1, 0]
    table.go_to(0, NAME)
    table.delete()
    assert name(0, "ro", another=1)
    assert [row.player_id for row in table.rows] == [3, 1, 0]
