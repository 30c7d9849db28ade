import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QImage, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication

from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import Hex
from sideline.services.sports.tlachtli import bundled_courts
from sideline_ui.sports.tlachtli.court.scene import Token, Trail, centre_of, hex_at
from sideline_ui.sports.tlachtli.court.view import BoardView

TEMPLE = bundled_courts.court("temple")
BALL = Hex(20, 5)
RING = TEMPLE.hoops[0]


def show(view, ball=BALL):
    board = Board("temple", (1, 2), ball, (Piece(1, 0, Hex(8, 8), aiming=True),))
    view.show_position(TEMPLE, board, {1: Token("7", "Coatl Reed", "nagging", 2, 8)}, 1)


@pytest.fixture
def view(qtbot):
    made = BoardView()
    qtbot.addWidget(made)
    made.resize(840, 520)
    show(made)
    made.show()
    qtbot.waitExposed(made)
    return made


def looks(view, spot):
    return (
        view.viewport()
        .grab(QRect(view.point_of(spot) - QPoint(12, 12), view.point_of(spot) + QPoint(12, 12)))
        .toImage()
    )


def test_zooming_by_key_keeps_the_ball_in_place(view, qtbot):
    before = view.point_of(BALL)
    scale = view.transform().m11()
    qtbot.keyClicks(view, "+++")
    qtbot.waitUntil(lambda: view.transform().m11() == pytest.approx(scale * 1.25**3))
    assert (view.point_of(BALL) - before).manhattanLength() <= 2


@pytest.mark.parametrize("spot", [Hex(1, 1), Hex(9, 11), Hex(27, 16)])
def test_the_wheel_keeps_the_pointers_hex_in_place(view, spot):
    at = QPointF(view.point_of(spot))
    for _ in range(8):
        rest = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(view.viewport(), QWheelEvent(at, at, QPoint(), QPoint(0, 120), *rest))
    assert view.transform().m11() > 3
    assert hex_at(view.mapToScene(at.toPoint())) == spot


def test_the_view_follows_the_ball_only_when_asked(view):
    middle = view.viewport().rect().center()
    view.follow_ball(True)
    show(view, Hex(12, 9))
    assert (view.point_of(Hex(12, 9)) - middle).manhattanLength() <= 3
    view.follow_ball(False)
    show(view, Hex(16, 7))
    assert (view.point_of(Hex(12, 9)) - middle).manhattanLength() <= 3


def test_a_click_or_a_drag_on_the_small_map_looks_there_and_plays_nothing(view, qtbot):
    assert view.map_area.isEmpty()
    view.zoom(3)
    clicks = []
    view.clicked.connect(clicks.append)
    area = view.map_area
    whole = view.court.sceneRect()

    def on_map(spot):
        return (area.topLeft() + (centre_of(spot) - whole.topLeft()) * area.width() / whole.width()).toPoint()

    qtbot.mouseMove(view.viewport(), on_map(Hex(8, 8)))
    qtbot.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=on_map(Hex(8, 8)))
    assert hex_at(view.mapToScene(view.viewport().rect().center())) == Hex(8, 8)
    qtbot.mouseMove(view.viewport(), on_map(Hex(18, 10)))
    qtbot.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=on_map(Hex(18, 10)))
    assert hex_at(view.mapToScene(view.viewport().rect().center())) == Hex(18, 10)
    assert (clicks, view.map_area) == ([], area)


def test_the_small_map_leaves_a_corner_of_the_court_that_it_would_hide(view, qtbot):
    view.zoom(2)
    qtbot.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.map_area.bottomRight().toPoint() - QPoint(2, 2)
    )
    assert view.viewport().rect().contains(view.point_of(Hex(27, 16)))
    assert not view.map_area.contains(view.point_of(Hex(27, 16)))


def test_the_small_map_makes_way_for_the_keyboards_cursor(view):
    view.zoom(2)
    at = view.map_area.center().toPoint()
    view.step_to(hex_at(view.mapToScene(at)))
    assert not view.map_area.contains(at)


def test_a_zoom_ends_as_sharp_as_a_fresh_drawing(view, qtbot):
    view.grab()
    view.zoom(2)
    stretched = looks(view, BALL)
    qtbot.waitUntil(lambda: not view.court.is_moving)
    assert looks(view, BALL) != stretched


def test_a_dense_screen_gets_every_pixel(view):
    def drawn(size, ratio):
        image = QImage(size * ratio, size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            view.court.render(painter, QRect(0, 0, size, size), QRect(200, 200, 100, 100))
        image.setDevicePixelRatio(1)
        return image

    assert drawn(100, 2) == drawn(200, 1)


def test_each_mark_is_drawn_and_wiped(view):
    spot = Hex(12, 10)
    court = view.court
    bare = looks(view, spot)
    for mark, marked, nothing in (
        (court.light, [spot], ()),
        (court.show_threats, [spot], ()),
        (court.show_trails, [Trail("move", (Hex(12, 8), spot, Hex(12, 12)), 1), Trail("ball", (spot, spot))], ()),
        (court.show_trails, [Trail("fire", (Hex(10, 10), Hex(14, 10)), 1)], ()),
        (court.show_intent, spot, None),
    ):
        mark(marked)
        assert looks(view, spot) != bare
        mark(nothing)
        assert looks(view, spot) == bare


def test_a_goal_is_cheered_at_its_ring_and_a_click_goes_through_it(view, qtbot):
    view.fly([Hex(14, 4), RING], lingers=True)
    qtbot.waitUntil(view.court.cheer.isVisible)
    assert view.court.cheer.pos() == centre_of(RING)
    with qtbot.waitSignal(view.clicked) as clicked:
        qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.point_of(Hex(14, 5)))
    assert clicked.args == [Hex(14, 5)]
    view.court.cheering.setCurrentTime(view.court.cheering.duration())
    assert not view.court.cheer.isVisible()


def test_pointing_says_what_is_there(view):
    said = []
    view.said.connect(said.append)
    view.step_to(Hex(8, 8))
    view.step_to(RING)
    assert said == ["0808 · 7 Coatl Reed, frame 6 of 8, a nagging injury, aiming", "1403 · the hoop for goals by ●"]


def test_the_words_about_a_hex_lie_off_the_board_and_never_resize_it(jaguars, open_window):
    app = open_window(jaguars)
    app.go("court")
    card = app.screens["court"].pane.card
    before = card.view.geometry()
    card.view.say("A long reason. " * 20)
    app.settle()
    assert card.words.text().startswith("A long reason.")
    assert card.view.geometry() == before
    assert not card.words.geometry().intersects(before)
