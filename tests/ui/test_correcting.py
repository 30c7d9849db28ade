"""Correcting plays and overruling the scoring, by mouse and keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt

from diamond import start, two_teams
from helpers import dump
from sideline.rules.baseball import official
from sideline.rules.baseball.calls import Call
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.sports.baseball import ballpark, kept_games, scoring
from sideline.services.sports.baseball.kept_games import GameRef

Key = Qt.Key


@pytest.fixture
def after(new, open_window):
    """Opens the Diamond after some plays, of which the last is still open."""

    def open_after(*kinds):
        runner = start(two_teams(new()))
        for kind in kinds:
            runner.run(scoring.EnterResult(kind))
        app = open_window(runner)
        app.go("diamond")
        return app

    return open_after


def game_of(app):
    return ballpark.last_game(app.bridge.store)


def test_a_single_three_batters_back_becomes_a_double_and_one_undo_takes_it_back(after):
    app = after("single", "strikeout", "single", "walk")
    before = dump(app.runner)
    for key in (Key.Key_E, Key.Key_PageUp, Key.Key_PageUp, Key.Key_PageUp, Key.Key_2):
        app.key(key)
    assert app.dialog.changes.text().startswith("The score becomes Owls 1, Foxes 0 (it was 0–0). 3 later plays are")
    assert dump(app.runner) == before
    app.key(Key.Key_Return)
    assert (app.dialog, game_of(app).score, game_of(app).play.kind) == (None, "Owls 1, Foxes 0", "walk")
    app.shortcut(Key.Key_Z)
    assert dump(app.runner) == before


def test_from_the_play_by_play_a_hit_becomes_an_error_and_bad_fielders_are_kept(after):
    app = after("single", "strikeout")
    plays = app.field("Play by play")
    link = plays.visualItemRect(plays.item(plays.count() - 1)).topRight() + QPoint(-10, 10)
    app.qtbot.mouseClick(plays.viewport(), Qt.MouseButton.LeftButton, pos=link)
    dialog = app.dialog
    app.key(Key.Key_K)
    app.key(Key.Key_1)
    assert not dialog.save.isEnabled()
    app.key(Key.Key_E)
    app.fill("Fielders", "6x", then=Key.Key_Return)
    assert ("from 1 (pitcher)" in dialog.notice.text(), dialog.play.fielders.text()) == (True, "6x")
    app.fill("Fielders", "6", then=Key.Key_Return)
    owls, foxes = game_of(app).sides
    assert (owls.hits, foxes.batting[foxes.field_at["SS"]].errors) == (0, 1)


def test_a_stop_says_why_and_the_game_can_go_on_from_there(after):
    app = after("single", "strikeout", "strikeout", "fly_out", "walk")
    app.key(Key.Key_E)
    dialog = app.dialog
    app.select(dialog.lines, "Owl One singles")
    app.key(Key.Key_G)
    assert "“Owl Four flies out.” The side is now out before it." in dialog.notice.text()
    assert not dialog.save.isEnabled()
    app.click("&Drop it and all after it")
    assert "2 plays are removed" in dialog.changes.text()
    app.click("Save the correction")
    game = game_of(app)
    assert (game.when, game.play, game.sides[0].up) == ("bottom of the 1st", None, 3)


def test_a_forgotten_hitter_and_a_forgotten_reliever_are_one_correction(after):
    app = after("single", "home_run", "walk")
    app.key(Key.Key_E)
    dialog = app.dialog
    app.select(dialog.lines, "homers")
    app.click("&Add a play")
    app.key(Key.Key_K)
    app.click("Follow the &order")
    app.select(dialog.lines, "homers")
    app.click("Add a &substitution")
    assert dialog.words.text() == "Fox Twelve replaces Fox Ten at P."
    app.select(dialog.lines, "singles")
    app.click("&Remove")
    app.click("Put &back")
    app.click("Save the correction")
    owls, foxes = game_of(app).sides
    assert (owls.batting[2].strikeouts, owls.batting[3].home_runs, foxes.pitching[24].home_runs) == (1, 1, 1)


def test_a_corrected_play_still_fits_once_an_earlier_one_is_corrected_too(after):
    app = after("single", "single")
    for key in (Key.Key_E, Key.Key_2, Key.Key_PageUp, Key.Key_3, Key.Key_Return):
        app.key(key)
    assert [(move.start, move.end) for move in game_of(app).play.moves] == [(3, 4), (0, 2)]


def test_a_half_finished_roll_comes_first(after):
    app = after("single")
    app.bridge.send(scoring.CallChallenge(Call("steal", 1, "C"), is_new_play=True))
    app.dice("1s")
    app.choose(app.screens["diamond"].more, "Correct a play")
    assert "middle of a roll" in app.dialog.text.toPlainText()


def test_a_ruling_is_made_and_taken_back_in_a_finished_game(new, open_window):
    runner = new(teams=2, games=1)
    runner.run(AutoPlayGames())
    app = open_window(runner)
    store = app.bridge.store
    lines = store.boxes.of_game(1)
    game = kept_games.find(store, GameRef(1))
    own = official.score_game(game).own
    app.choose(app.go("today").news.results, "25 Feb")
    app.click("Scorer's rulings…")
    picker = app.field(f"Earned runs, {game.names[own.loss]}")
    app.pick(picker, "0 of")
    assert own.earned_runs[own.loss] > 0
    assert official.score_game(kept_games.find(store, GameRef(1))).final.earned_runs[own.loss] == 0
    app.pick(picker, "As Sideline scores it")
    assert store.boxes.of_game(1) == lines


def test_escape_warns_before_it_throws_a_correction_away(after):
    app = after("single", "strikeout")
    before = dump(app.runner)
    for key in (Key.Key_E, Key.Key_Escape):
        app.key(key)
    assert app.dialog is None
    for key in (Key.Key_E, Key.Key_PageUp, Key.Key_2, Key.Key_Escape, Key.Key_3, Key.Key_Escape):
        app.key(key)
    assert app.dialog.hint.whole.startswith("This correction is not saved.")
    app.key(Key.Key_Escape)
    assert (app.dialog, dump(app.runner)) == (None, before)
