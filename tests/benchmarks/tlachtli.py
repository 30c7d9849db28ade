"""A frame of the board beside a plain scene, and 200 simulated matches."""

import statistics
import time
from fractions import Fraction

from measuring import report
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from sideline.computer.tlachtli import pilots
from sideline.rules.house_rules import HouseRules
from sideline.rules.tlachtli import ball
from sideline.rules.tlachtli.court import CourtMap
from sideline.rules.tlachtli.sport import SPORT as TLACHTLI
from sideline.services.sports.mirrored_teams import QuickLuck, mirrored_squads
from sideline.services.sports.tlachtli import assembly, bundled_courts, simulation
from sideline_ui import app, theme
from sideline_ui.sports.tlachtli.court.scene import CORNERS, centre_of, token_of
from sideline_ui.sports.tlachtli.court.view import BoardView


def large_court():
    """Ten times the hexes of the default court."""
    rows = [list("aaa" + "." * 69 + "bbb") for _ in range(43)]
    rows[0][37], rows[21][37], rows[42][37] = "AoB"
    return CourtMap("Large", tuple(map("".join, rows)))


def frame_time(view, before=lambda index: None):
    view.resize(800, 560)
    view.show()
    QTest.qWaitForWindowExposed(view)
    times = []
    for index in range(41):
        began = time.perf_counter()
        before(index)
        view.viewport().update()
        app.application().processEvents()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def measure_court(drawn):
    luck = QuickLuck(1)
    arena = simulation.set_up(mirrored_squads(luck, TLACHTLI, TLACHTLI.ratings), drawn, HouseRules())
    court, scene = arena.court, QGraphicsScene()
    kept = [scene.addPolygon(CORNERS.translated(centre_of(spot)), brush=QBrush(QColor("tan"))) for spot in court.hexes]
    plain, ours = QGraphicsView(scene), BoardView()
    plain.setRenderHint(QPainter.RenderHint.Antialiasing)
    ours.show_position(court, arena.match.board, {key: token_of(each) for key, each in arena.sheets.items()}, 1)
    heat = ball.landings(court, court.centre, 4, Fraction(2, 5), HouseRules(), ball.nearest_to(court, court.hoops[0]))
    ours.court.light(ball.within(court, court.centre, 6), heat=heat)
    still, zooming = frame_time(ours), frame_time(ours, lambda index: ours.zoom(1.01 if index % 2 else 1 / 1.01))
    plain.setTransform(ours.transform())
    ours.hide()
    baseline = frame_time(plain)
    plain.hide()
    both, slowest = assembly.seat(arena, luck, ("computer", "computer")), 0
    while not arena.match.is_over:
        began = time.perf_counter()
        pilots.take_a_step(arena, both, both)
        slowest = max(slowest, time.perf_counter() - began)
    print(f"{len(kept)} hexes: the computer's slowest action takes {slowest * 1000:.0f} ms")
    for what, ms in (("with its overlay", still), ("while zooming", zooming)):
        report(f"A frame {what}, against a plain scene", ms, baseline, "ms", 2)


if __name__ == "__main__":
    theme.apply(app.application(), "light")
    for drawn in (bundled_courts.court_map("temple"), large_court()):
        measure_court(drawn)
    for opponent in ("computer", "simple", "random", "brawler"):
        began = time.perf_counter()
        found = simulation.simulate(200, 1, opponent, HouseRules(), TLACHTLI.ratings)
        print(f"{opponent}: {time.perf_counter() - began:.1f} s, {found}")
