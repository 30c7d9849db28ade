"""A match played back, reported, and shown on the table display."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPainter

from driver import LEFT, Key
from sideline.rules.tlachtli.court import parse_hex
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.sports.tlachtli import arena, kept_matches, match, match_story
from sideline_ui.paper import job
from sideline_ui.sports.tlachtli.court.stepper import Stepper
from sideline_ui.sports.tlachtli.match_report import FilledMatchReport
from sideline_ui.widgets.open_game import open_game
from sideline_ui.window.display import TableDisplay


@pytest.fixture
def viewer_app(new, open_window):
    runner = new("tlachtli", teams=2, games=2)
    runner.run(AutoPlayGames())
    app = open_window(runner)
    open_game(app.window, app.bridge, 1)
    app.settle()
    return app


def story_of(app):
    store = app.bridge.store
    return match_story.story_of(store, *kept_matches.find(store, store.fixtures.get(1)))


def play_on_to(stepper, at):
    while stepper.slider.value() < at:
        assert stepper.is_playing
        stepper.timer.timeout.emit()


def test_it_plays_by_itself_and_stops_at_a_key_or_the_end(viewer_app):
    app = viewer_app
    stepper = app.dialog.stepper
    app.click("Replay")
    app.pick("Speed", "Fastest")
    app.click("Play")
    app.qtbot.waitUntil(lambda: stepper.slider.value() >= 2)
    app.key(Key.Key_Space)
    assert (stepper.is_playing, stepper.play_button.text()) == (False, "Play")
    app.key(Key.Key_Space)
    assert stepper.is_playing
    app.key(Key.Key_End)
    assert not stepper.is_playing
    app.key(Key.Key_Left)
    app.key(Key.Key_Space)
    assert (stepper.is_playing, stepper.words.text()) == (False, story_of(app).headline)
    app.key(Key.Key_Space)
    assert (stepper.is_playing, stepper.slider.value()) == (True, 0)
    app.click("Box score")
    assert not stepper.is_playing


def test_a_goal_is_watched_from_its_build_up_with_its_dice_score_and_cheer(viewer_app):
    app = viewer_app
    stepper = app.dialog.stepper
    story = story_of(app)
    first, second, *_ = story.goals
    app.click("Replay")
    app.key(Key.Key_PageDown)
    assert (stepper.slider.value(), stepper.card.score.text().strip()) == (first.at - 3, "0 : 0")
    play_on_to(stepper, first.at)
    assert (stepper.card.score.text().strip(), stepper.dice.dice) == (first.score, story.steps[first.at].dice)
    app.qtbot.waitUntil(stepper.card.view.court.cheer.isVisible)
    app.click("Goal »")
    assert stepper.slider.value() == second.build_up
    app.click("« Goal")
    assert stepper.slider.value() == first.build_up
    app.qtbot.mouseClick(stepper.slider, LEFT, pos=stepper.slider.point_of(second.at).toPoint())
    assert (abs(stepper.slider.value() - second.at) <= 1, stepper.is_playing) == (True, False)
    app.click("Box score")
    app.select(app.dialog.page.summary.goals, second.score)
    app.key(Key.Key_Return)
    assert (stepper.isVisible(), stepper.is_playing, stepper.slider.value()) == (True, True, second.build_up)


def test_the_report_gives_the_goals_in_order_and_the_maneuvers_on_screen_and_paper(viewer_app, tmp_path):
    viewer = viewer_app.dialog
    story = story_of(viewer_app)
    scores = [line[2] for line in viewer.page.summary.goals.lines]
    assert [sum(map(int, score.split(" : "))) for score in scores] == list(range(1, sum(story.match.board.score) + 1))
    assert [crest.look.name for crest in viewer.page.banner.crests] == list(story.match.teams)
    place = story.tables[1].columns.index("Throws")
    throws = sum(int(line[place + 1]) for line in viewer.page.tables[1].lines)
    assert throws == sum(pilot.throws for pilot in story.match.figures.values())
    job.save_pdf(job.job_of("Report", [viewer.document()]), tmp_path / "report.pdf")
    (page,) = PdfReader(tmp_path / "report.pdf").pages
    for words in (*scores, *(goal.scorer for goal in story.goals), "Throws", story.headline):
        assert words in " ".join(page.extract_text().split())


def test_the_steps_that_the_release_saved_are_played_with_their_dice(tmp_path, reopen, open_window):
    path = shutil.copy(Path(__file__).parents[1] / "store/formats/tlachtli-1.sideline", tmp_path)
    app = open_window(reopen(Path(path)))
    (story,) = match_story.newest(app.bridge.store, 1, None)
    stepper = Stepper(app.bridge)
    app.qtbot.addWidget(stepper)
    stepper.show_story(story, at=0)
    app.qtbot.mouseClick(stepper.play_button, LEFT)
    play_on_to(stepper, 3)
    assert stepper.words.text().startswith("Chimal Sunspear, Rifle: 23 against 20")
    assert stepper.dice.dice.endswith(", 1")


@pytest.fixture
def duel(jaguars, open_window):
    """Izel acts first, beside the ball and a hex from the hoop."""
    pilots = (match.TeamPilots(1, (1,)), match.TeamPilots(2, (3,)))
    jaguars.run(match.StartMatch("temple", pilots, asks_initiative=True))
    jaguars.run_at_once(match.StartPlay(), ("9", "2"))
    for key, spot in ((1, "1405"), (None, "1404")):
        jaguars.run(match.GmMove(key, parse_hex(spot)))
    app = open_window(jaguars)
    app.shortcut(Key.Key_T)
    return app


def words_on(display, monkeypatch):
    """Returns each text that it paints, with its size."""
    painted = {}
    draw_text = QPainter.drawText

    def note(painter, *arguments):
        painted[arguments[-1].replace("\xa0", " ")] = painter.font().pixelSize()
        draw_text(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", note)
    display.grab()
    return painted


def test_the_display_has_names_and_the_turn_order_and_cheers_a_goal(duel):
    view = duel.window.findChild(TableDisplay)._view
    turns = [(place.turn.pilot.player_id, place.turn.state) for place in view.turns.shown]
    assert (turns, set(view.scene.names)) == ([(1, "acting"), (3, "waiting")], {1, 3})
    duel.go("court").pane.card.view.setFocus()
    duel.key("a")
    duel.key("g")
    duel.dice("9", "9")
    assert arena.matches(duel.bridge.store)[0].board.score == (1, 0)
    duel.qtbot.waitUntil(view.scene.cheer.isVisible)


@pytest.mark.parametrize(
    ("dice", "news", "faces"),
    [
        ("5 against 2", "Izel, Kick at Yaotl: 18 against 15, a hit.", "5 2"),
        ("3 against 9 4", "Steal: Rosa against Bo, 1–2: Out.", "3 9 4"),
        ("Pitching 1s (7), Hit d20: 14", "Rosa singles.", "7 14"),
    ],
)
def test_the_display_headlines_the_outcome_and_draws_each_face_as_a_die(duel, monkeypatch, dice, news, faces):
    display = duel.window.findChild(TableDisplay)
    display.dice = dice
    display.news = news
    painted = words_on(display, monkeypatch)
    assert painted[news] >= 28
    assert set(faces.split()) <= set(painted)
    assert [text for text in painted if "against" in text and text != news] == []


def test_a_free_for_all_is_told_by_pilot_and_never_by_side(jaguars, open_window, tmp_path):
    jaguars.run(match.StartFreeForAll("short", ((1, "table"), (2, "table"), (3, "table"))))
    app = open_window(jaguars)
    court = app.go("court")
    app.choose(court.pane.menu, "Auto-play")
    (story,) = match_story.newest(app.bridge.store, 1, team_id=1)
    first = story.goals[0]
    stepper = court.replay.stepper
    app.key(Key.Key_PageDown)
    assert stepper.card.when.whole.endswith("no goals")
    play_on_to(stepper, first.at)
    assert stepper.card.when.whole.endswith(f"{first.scorer} 1")
    assert len({token.kit.sign for token in story.tokens.values()}) == 3
    app.click("Full report…")
    page = app.dialog.page
    assert (page.banner.score.text(), page.summary.comparisons.shown) == ("Free-for-all", [])
    assert story.match.standing[0].name in page.tables[0].lines[0][0]
    job.save_pdf(job.job_of("Report", [FilledMatchReport(app.bridge.store.campaign, story)]), tmp_path / "trial.pdf")
    text = " ".join(PdfReader(tmp_path / "trial.pdf").pages[0].extract_text().split())
    assert ("1 goal" in text, "the field" in text, "Total" in text) == (True, False, False)


def test_a_block_at_the_table_keeps_its_dice_for_the_replay(duel):
    duel.bridge.send(match.GmMove(3, parse_hex("1304")))
    duel.go("court").pane.card.view.setFocus()
    duel.key("a")
    duel.key("g")
    duel.dice("9")
    duel.key("2")
    duel.dice("1s 0s")
    duel.key("1")
    assert "1s against 0s" in [step.dice for step in arena.replay(duel.bridge.store)]
