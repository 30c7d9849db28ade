"""A frame of the board, with all its art and marks, beside a plain scene at the same zoom."""

import statistics
import time
from fractions import Fraction
from functools import partial

from measuring import report
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from sideline.rules.house_rules import HouseRules
from sideline.rules.tlachtli import ball
from sideline.rules.tlachtli.art.silhouettes import SILHOUETTES
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court
from sideline.services.sports.tlachtli import bundled_courts
from sideline_ui import app, theme
from sideline_ui.sports.tlachtli.court.scene import CORNERS, Token, Trail, centre_of
from sideline_ui.sports.tlachtli.court.view import BoardView

STEP = 1.03
SWEEP = [STEP] * 30 + [1 / STEP] * 30  # in to 2.4 times the size, and out again


def large_court():
    """Ten times the hexes of the default court."""
    rows = [list("aaa" + "." * 69 + "bbb") for _ in range(43)]
    rows[0][37], rows[21][37], rows[42][37] = "AoB"
    return CourtMap("Large", tuple(map("".join, rows)))


def shown(view):
    view.resize(800, 560)
    view.show()
    QTest.qWaitForWindowExposed(view)
    return view


def full_board(court):
    column, row = court.centre
    pieces = [Piece(index + 1, index % 2, Hex(column - 5 + 2 * index, row + index % 3 - 1)) for index in range(6)]
    tokens = {index + 1: Token("7", "Citlali", "nagging", 2, 8, SILHOUETTES[index]) for index in range(6)}
    view = BoardView()
    view.show_position(court, Board("", (1, 2), court.centre, tuple(pieces)), tokens, 1)
    heat = ball.landings(court, court.centre, 4, Fraction(2, 5), HouseRules(), ball.nearest_to(court, court.hoops[0]))
    view.court.light(ball.within(court, court.centre, 6), heat=heat)
    view.court.show_threats(ball.within(court, pieces[1].hex, 4))
    view.court.show_trails(Trail("move", court.route(court.hoops[0], piece.hex), piece.player_id) for piece in pieces)
    return shown(view)


def frame(view, change=lambda: None):
    """Returns the milliseconds of CPU that a change and its frame take."""
    began = time.process_time()
    change()
    view.viewport().repaint()
    return (time.process_time() - began) * 1000


def measure_court(court):
    scene = QGraphicsScene()
    kept = [scene.addPolygon(CORNERS.translated(centre_of(spot)), brush=QBrush(QColor("tan"))) for spot in court.hexes]
    plain = shown(QGraphicsView(scene))
    plain.setRenderHint(QPainter.RenderHint.Antialiasing)
    ours = full_board(court)
    plain.setHorizontalScrollBarPolicy(ours.horizontalScrollBarPolicy())
    plain.setVerticalScrollBarPolicy(ours.verticalScrollBarPolicy())
    ours.zoom(0)
    ours.rest()
    app.application().processEvents()
    print(f"{len(kept)} hexes")
    still = statistics.mean(frame(plain, partial(plain.setTransform, ours.transform())) for _ in range(41))
    report("A frame at rest, against a plain scene", statistics.mean(frame(ours) for _ in range(41)), still, "ms", 2)
    times = []
    baselines = []
    for factor in SWEEP * 2:
        times.append(frame(ours, partial(ours.zoom, factor)))
        baselines.append(frame(plain, partial(plain.setTransform, ours.transform())))
    report("While zooming, against a plain scene at rest", statistics.mean(times), still, "ms", 2)
    report(
        "While zooming, against a plain scene that zooms", statistics.mean(times), statistics.mean(baselines), "ms", 2
    )
    sharpening = []
    relighting = []
    for radius in range(1, 8):
        ours.zoom(1.1)
        sharpening.append(frame(ours, ours.rest))
        relighting.append(frame(ours, lambda radius=radius: ours.court.light(ball.within(court, court.centre, radius))))
    print(f"Once, when a zoom has ended: {statistics.median(sharpening):.0f} ms")
    print(f"Once, when other hexes are lit: {statistics.median(relighting):.0f} ms")
    plain.close()
    ours.close()


if __name__ == "__main__":
    theme.apply(app.application(), "light")
    for drawn in (bundled_courts.court_map("temple"), large_court()):
        measure_court(parse_court(drawn))
