"""A round by post, with real clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from court_window import IZEL, YAOTL
from driver import Key
from sideline.services.sports.tlachtli import arena, match
from sideline.services.sports.tlachtli.post import page, wording
from sideline.services.sports.tlachtli.post.play import PlayRound
from sideline_ui.sports.tlachtli.court.new_match import NewMatchForm
from sideline_ui.sports.tlachtli.post_drafts import SavedPages
from sideline_ui.widgets.background import Stopped

CTRL = Qt.KeyboardModifier.ControlModifier


def start(runner, manager="table"):
    runner.run(match.StartMatch("temple", (match.TeamPilots(1, (IZEL,)), match.TeamPilots(2, (YAOTL,), manager))))


def by_post(app):
    app.go("court")
    app.choose(app.topbar.share, "Play by post…")
    return app.dialog


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.key("V", CTRL)


@pytest.fixture
def app(open_window, jaguars):
    start(jaguars)
    return open_window(jaguars)


def test_no_line_of_chat_is_hidden(app):
    post = by_post(app)
    paste(app, "Captain — Today at 7:42 PM\nevening\n[19:43] Red: usual for me\nsee you at 19:30")
    assert "Taken as chat: “evening” “usual for me” “see you at 19:30”" in post.reading.toPlainText()


def test_a_line_that_replaces_an_order_is_marked_in_the_box_the_reading_and_the_summary(app):
    post = by_post(app)
    paste(app, "7: guard\n7: aim")
    assert [mark.cursor.selectedText() for mark in post.box.extraSelections()] == ["7: aim"]
    assert "⚠" in post.reading.toPlainText()
    assert "It replaces “guard” on line 1." in post.reading.toPlainText()
    assert post.summary.text() == "Orders for 1 of 2 suits. Check line 2, which replaces an earlier order."


def test_a_round_is_paste_play_save(app, tmp_path):
    post = by_post(app)
    (tmp_path / "sent").mkdir()
    app.will_choose_file(tmp_path / "sent" / "first.html")
    app.click(post.save)
    assert "Izel Twinhoop" in (tmp_path / "sent" / "first.html").read_text(encoding="utf-8")
    paste(app, "Captain — Today at 7:42 PM\n7: go to the ball <b>")
    assert "“b” is not an order" in post.reading.toPlainText()
    assert "7: go to the ball <b>" in post.reading.toPlainText()
    paste(app, "7: go to the ball")
    assert post.summary.text() == "Orders for 1 of 2 suits. 1 line changes nothing."
    assert post.missing.text() == "With no orders, the computer will play Yaotl Starfall (2)."
    QApplication.clipboard().setText("2: guard")
    app.click(post.paste)
    app.click(post.play)
    assert arena.load(app.runner.store).match.round == 2
    assert post.report.isVisible()
    assert "Yaotl Starfall stands guard" in post.report.toPlainText()
    assert (post.box.toPlainText(), post.play.text()) == ("", "Play with no orders")
    app.click(post.copy)
    assert QApplication.clipboard().text().startswith("Round 1 is played: Jaguars 0, Eagles 0.")
    app.will_answer(QFileDialog.accept)
    app.key(Key.Key_Return, CTRL)
    assert (tmp_path / "sent" / "Jaguars v Eagles - round 2.html").exists()
    assert arena.load(app.runner.store).match.round == 2


def test_talk_that_names_a_pilot_is_not_folded_away_with_the_rest(app):
    post = by_post(app)
    paste(app, "evening all\nhello\nlet Izel do her thing")
    assert "“let Izel do her thing”" in post.reading.toPlainText()
    assert "It names Izel Twinhoop, but gives no order." in post.reading.toPlainText()


def test_pasted_text_survives_closing_undo_and_a_restart(app, open_window, reopen):
    post = by_post(app)
    paste(app, "7: guard")
    app.key(Key.Key_Escape)
    post = by_post(app)
    app.click(post.play)
    app.click(post.report_tab)
    paste(app, "7: aim")
    app.click(post.undo)
    assert post.box.toPlainText() == "7: guard\n"
    app.key(Key.Key_Escape)
    path = app.runner.store.path
    app.quit()
    app = open_window(reopen(path))
    post = by_post(app)
    assert post.box.toPlainText() == "7: guard\n"
    app.key(Key.Key_Return, CTRL)
    assert post.box.toPlainText() == "7: aim\n"


def test_a_paste_that_is_too_long_is_refused_and_loses_nothing(app):
    post = by_post(app)
    paste(app, "7: guard")
    paste(app, "x" * 20_000)
    assert post.notice.text().startswith("Nothing was pasted. That comes to 20,009 characters")
    assert post.box.toPlainText() == "7: guard\n"


def test_the_computer_leaves_a_posted_board_alone(open_window, jaguars):
    start(jaguars, "simple")
    app = open_window(jaguars)
    post = by_post(app)
    for _ in range(20):
        app.click(post.play)
        if arena.load(jaguars.store).match.acting == YAOTL:
            break
    app.key(Key.Key_Escape)
    assert app.go("court").pane.box.go.text().startswith("The computer's next action")


def test_a_first_page_holds_the_computer_and_is_stale_once_the_board_changes(open_window, jaguars, tmp_path, qtbot):
    start(jaguars, "simple")
    jaguars.run(match.StartPlay())
    if arena.load(jaguars.store).match.acting == IZEL:
        jaguars.run(match.TakeAction(match.Act("end")))
    app = open_window(jaguars)
    post = by_post(app)
    app.will_choose_file(tmp_path / "first.html")
    app.click(post.save)
    assert not post.stale.isVisible()
    posted = arena.load(jaguars.store).match.board
    app.key(Key.Key_Escape)
    go = app.go("court").pane.box.go
    qtbot.waitUntil(lambda: go.text().startswith("The computer's next action"))
    assert arena.load(jaguars.store).match.board == posted
    app.click(go)
    post = by_post(app)
    assert post.stale.isVisible()
    app.will_choose_file(tmp_path / "second.html")
    app.click(post.save)
    assert not post.stale.isVisible()


def test_stopping_a_page_saves_nothing_and_holds_nothing(app, tmp_path, monkeypatch):
    def stopped(_facts, _tick):
        raise Stopped("Stopped, with nothing changed.")

    monkeypatch.setattr(page, "drawn", stopped)
    post = by_post(app)
    app.will_choose_file(tmp_path / "first.html")
    app.click(post.save)
    assert not (tmp_path / "first.html").exists()
    assert not SavedPages(app.runner.store.uid).shows(arena.load(app.runner.store).match)


def test_each_unfinished_match_keeps_its_own_orders(open_window, jaguars):
    start(jaguars)
    start(jaguars)
    app = open_window(jaguars)
    post = by_post(app)
    app.click(post.play)
    paste(app, "7: guard")
    app.pick(post.matches, "Match 1: Jaguars v Eagles, round 1")
    assert post.box.toPlainText() == ""
    app.click(post.play)
    assert [(each.id, each.round) for each in arena.unfinished(jaguars.store)] == [(1, 2), (2, 2)]
    assert post.undo.isVisible()
    app.pick(post.matches, "Match 2: Jaguars v Eagles, round 2")
    assert (post.box.toPlainText(), post.undo.isVisible()) == ("7: guard\n", False)


def test_with_no_match_it_starts_one_and_goes_on_to_its_first_round(open_window, jaguars):
    app = open_window(jaguars)
    form = by_post(app)
    assert isinstance(form, NewMatchForm)
    app.click(form.ok)
    assert app.dialog.box_title.text() == "ORDERS FOR ROUND 1"


def test_a_paste_after_the_last_round_leaves_its_report_in_view(app):
    while not arena.matches(app.runner.store)[0].is_over:
        last = arena.matches(app.runner.store)[0]
        app.runner.run(PlayRound(wording.round_number(last), "", match_id=last.id))
    post = by_post(app)
    post.box.setFocus()
    paste(app, "7: guard")
    assert post.report.isVisible()
