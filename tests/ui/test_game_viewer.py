import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QWidget

from diamond import call, park, play
from event_files import auto_played
from helpers import start_a_game
from sideline.rules.baseball.newspaper import newspaper_box
from sideline.rules.baseball.scoresheet import scoresheets
from sideline.services.calendar import seasons
from sideline.services.calendar.schedule import MoveGame
from sideline.services.calendar.scores import AutoPlayGames, EnterScore, ResetGame
from sideline.services.sports.baseball import ballpark, scoring
from sideline_ui.sports.baseball.book.box_score_view import BoxScoreView
from sideline_ui.sports.baseball.book.pages import NewspaperPage
from sideline_ui.sports.baseball.book.play_list import PlayList
from sideline_ui.sports.baseball.book.scoresheet_pages import FilledScoresheet
from sideline_ui.sports.baseball.book.scoresheet_view import ScoresheetView
from sideline_ui.sports.baseball.book.viewer import EarlierGames
from sideline_ui.widgets.open_game import open_game

Key = Qt.Key


@pytest.fixture
def played(new):
    runner = new(teams=2, games=1)
    runner.run(AutoPlayGames())
    return runner


def test_a_game_opens_from_every_score(played, open_window):
    played.run(seasons.StartPlayoffs(2, 1))
    app = open_window(played)
    game, final = app.bridge.store.fixtures.all()

    def check(fixture):
        assert app.dialog.ref.fixture_id == fixture.id
        app.click("Close")

    app.choose(app.go("today").news.results, "25 Feb")
    check(game)
    log = app.go("log")
    app.select(log.table, "(auto-played)")
    app.choose(log.games, "25 Feb")
    check(game)
    season = app.go("season")
    season.calendar.month.setFocus()
    app.key(Key.Key_Return)
    check(game)
    app.click("Batting")
    app.select(season.statistics.table, " ")
    app.select(season.statistics.log.table, "25 Feb")
    app.key(Key.Key_Return)
    check(game)
    app.bridge.send(MoveGame(final.id, game.day))
    app.bridge.send(AutoPlayGames())
    app.click("Standings")
    app.choose(season.standings.tree.rounds[0][0].games, "25 Feb")
    check(final)


def test_the_viewer_prints_the_tab_on_show_and_follows_undo(played, open_window, tmp_path):
    app = open_window(played)
    open_game(app.window, app.bridge, 1)
    app.settle()
    viewer = app.dialog
    for tab, words in (("Box score", "(W)"), ("Scoresheet", "Scoresheet, home"), ("Play-by-play", "TOP 9")):
        app.click(tab)
        app.will_choose_file(tmp_path / f"{tab}.pdf")
        app.click("Save as PDF…")
        text = "".join(page.extract_text() for page in PdfReader(tmp_path / f"{tab}.pdf").pages)
        assert words.replace(" ", "") in "".join(text.split())
    app.bridge.send(ResetGame(1, False))
    assert "no longer kept" in viewer.notice.text()
    assert not viewer.printing.save.isEnabled()
    app.shortcut(Key.Key_Z)
    assert viewer.score.whole == viewer.game.score
    assert viewer.plays.isVisible()


def test_a_typed_score_opens_plainly(new, open_window):
    runner = new(teams=2, games=1)
    runner.run(EnterScore(1, 5, 3))
    app = open_window(runner)
    open_game(app.window, app.bridge, 1)
    app.settle()
    assert app.dialog.score.whole.endswith(" 5")
    assert [table.lines for table in app.dialog.tables] == [[], []]


def test_earlier_friendlies_are_chosen_from_a_list(new, open_window):
    runner = new(teams=2)
    scores = []
    for _ in range(2):
        start_a_game(runner)
        runner.run(scoring.AutoPlay("game"))
        scores.append(ballpark.last_game(runner.store).summary)
    app = open_window(runner)
    EarlierGames(app.window, app.bridge).open()
    app.settle()
    assert app.dialog.score.whole == scores[1]
    app.pick(app.dialog.which, scores[0])
    assert app.dialog.score.whole == scores[0]


def test_a_game_from_format_1_keeps_its_boxes_and_invents_nothing(tmp_path, reopen, qapp):
    runner = reopen(Path(shutil.copy(Path(__file__).parents[1] / "store/formats/baseball-1.sideline", tmp_path)))
    while runner.open_roll:
        runner.undo()
    kept = [turn.mark for turn in ballpark.last_game(runner.store).sides[0].turns]
    runner.run(scoring.AutoPlay("game"))
    game = ballpark.last_game(runner.store)
    away, _ = scoresheets(game)
    assert kept
    assert [box.mark for box in away.boxes[: len(kept)]] == kept
    assert len([box for box in away.boxes if box.reached == 4]) == game.sides[0].runs
    assert {(line.note, line.figures[3]) for team in newspaper_box(game).teams for line in team.pitchers} == {("", "–")}
    plays = PlayList(is_live=False)
    plays.correct_requested.connect(print)
    plays.show_game(game)
    assert "The Log has" in plays.rows[1].text
    assert not any(map(plays.can_correct, plays.rows))
    assert len(FilledScoresheet(runner.store.campaign, game).pages(612, 792)) == 2


class Table(QWidget):
    """Stands for the Diamond, which takes the keys that its panes leave."""

    def __init__(self):
        super().__init__()
        self.keys = []

    def keyPressEvent(self, event):
        self.keys.append(event.text())


@pytest.mark.parametrize("view_class", [BoxScoreView, PlayList])
def test_the_views_leave_the_play_keys_alone(qtbot, view_class):
    qtbot.addWidget(table := Table())
    view = view_class()
    view.setParent(table)
    view.show_game(auto_played(1))
    qtbot.keyClicks(view, "1kg s")
    assert "".join(table.keys) == "1kg s"


def test_a_play_is_chosen_by_its_link_by_enter_and_from_the_menu(qtbot):
    play(made := park(), "walk", "strikeout", "single")
    made.enter("double")
    qtbot.addWidget(plays := PlayList())
    plays.resize(330, 400)
    plays.show_game(made.game)
    plays.show()
    assert [row.mark for row in plays.rows[1:]] == ["2B", "1B", "K", "BB"]
    assert not plays.can_correct(plays.rows[2])
    wanted = []
    plays.correct_requested.connect(wanted.append)
    for number, x in ((1, 300), (2, 100), (2, 300)):  # the open play, a sentence, and a link
        at = QPoint(x, plays.visualItemRect(plays.item(number)).center().y())
        qtbot.mouseClick(plays.viewport(), Qt.MouseButton.LeftButton, pos=at)
    qtbot.keyClick(plays, Key.Key_Down)
    qtbot.keyClick(plays, Key.Key_Return)
    QApplication.sendEvent(plays.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    menu = QApplication.activePopupWidget()
    qtbot.keyClick(menu, Key.Key_Down)
    qtbot.keyClick(menu, Key.Key_Return)
    assert wanted == [2, 1, 2]


def test_the_live_scoresheet_follows_the_hitter_into_extra_innings(qtbot):
    play(made := park(), *["strikeout"] * (6 * 12 + 4))
    qtbot.addWidget(view := ScoresheetView())
    view.resize(450, 430)
    view.show()
    view.show_game(made.game)
    qtbot.wait(1)
    area = view.grid.area_of(0, 12)
    assert view.grid.sheet.team == "Foxes"
    assert area.right <= view.grid.width()
    assert view.grid.words_at(QPoint(int(area.left) + 5, int(area.top) + 5)) == "P13 strikes out."


def test_a_name_stays_text_in_the_box_score(qtbot):
    game = auto_played(1)
    game.names[game.sides[0].opening[0].player_id] = "<b>Bo</b> &amp;"
    qtbot.addWidget(view := BoxScoreView())
    view.show_game(game)
    assert "<b>Bo</b> &amp;" in view.toPlainText()


@pytest.mark.parametrize("size", [(595, 842), (612, 792)])
def test_an_ordinary_game_takes_a_page_a_team_and_its_box_score_one(played, qapp, size):
    game = auto_played(2)
    assert len(FilledScoresheet(played.store.campaign, game).pages(*size)) == 2
    assert len(NewspaperPage(played.store.campaign, game).pages(*size)) == 1


def test_a_challenges_dice_are_drawn_as_dice(qtbot):
    (made := park()).enter("single").fielder = "LF"
    call(made, "stretch", 0, "LF", "3 5 17", "4 12 13")
    made.accept()
    qtbot.addWidget(plays := PlayList(is_live=False))
    plays.show()
    plays.show_game(made.game)
    _, words, dice = plays.parts_of(plays.rows[1], 0)
    assert "17" not in words.text
    assert (dice.kind, dice.text) == ("dice", "3 5 17 against 4 12 13")
    assert words.area.bottom() < dice.area.top() < dice.area.bottom() < plays.sizeHintForRow(1)
