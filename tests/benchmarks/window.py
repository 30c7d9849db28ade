"""The start and the clicks, in a first season and a tenth, each beside a baseline from the same run."""

import shutil
import sqlite3
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from measuring import report, timed

from sideline.rules.wording import fold
from sideline.services.files import folders
from sideline.services.league import players
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.teams import GeneratePlayers
from sideline.services.sports.baseball import lineups, scoring

STARTS, CLICKS = 15, 120
_LEAVE = """
QApplication.processEvents(); window.repaint()
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True); os._exit(0)
"""
EMPTY = """
import os, peewee
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1366, 768); window.show()
"""
SIDELINE = """
import gc, os, sys
gc.disable()  # as main does before these imports
from sideline_ui.cli.main import main
from sideline_ui import app
from PySide6.QtWidgets import QApplication
app.run = lambda window: exec(sys.argv[2], globals(), {"window": window})
main(sys.argv[1:2])
"""


def start(*words):
    began = time.perf_counter()
    kilobytes = subprocess.run([sys.executable, "-c", *words], capture_output=True, check=True).stdout
    return time.perf_counter() - began, int(kilobytes) / 1024


def measure_start(paths):
    runs = [[start(EMPTY + _LEAVE), *(start(SIDELINE, path, _LEAVE) for path in paths)] for _ in range(STARTS)]
    for index, (what, unit, target) in enumerate((("Start", "s", 2), ("Memory", "MB", 2.5))):
        empty, first, tenth = (statistics.median(run[side][index] for run in runs) for side in range(3))
        report(f"{what}, against an empty window", first, empty, unit, target)
        report("    with ten seasons, against one", tenth, first, unit, 1.25)


class Bench:
    """A window on one league."""

    def __init__(self, path):
        from sideline_ui import app

        self.app, self.window = app.application(), app.first_window(path)
        self.space, self.bridge = self.window.workspace, self.window.workspace.bridge
        self.bridge.runner.roll_for_me = True
        self.bridge.runner.luck.seed(1)
        self.scratch = sqlite3.connect(path.with_suffix(".scratch"))
        self.scratch.execute("CREATE TABLE counts (count)")
        self.window.backup_timer.poll()  # the backup on opening
        self.bridge.runner.backup_maker.wait()

    def to_the_repaint(self, act):
        def work():
            act()
            # Qt leaves an opaque child out of its parent's repaint.
            for part in (self.window, *self.space.screens.values()):
                part.update()
            self.app.processEvents()

        return timed(work) * 1000

    def commit(self):
        with self.scratch:
            self.scratch.execute("INSERT INTO counts VALUES (1)")

    def clicks(self):
        """Each measure's name, its work and its baseline. What lies between the yields is not timed."""
        space, send, store = self.space, self.bridge.send, self.bridge.store
        for index in range(CLICKS):
            space.show_screen("roster")
            yield "An edit", lambda index=index: send(players.SetAttribute(1, "AGY", 1 + index % 20)), self.commit
            yield "An undo", self.bridge.undo, self.commit
        for screen in ("infirmary", "today"):
            space.show_screen(screen)
            for index in range(CLICKS // 2):
                yield "A roll", lambda index=index: send(CheckEnd(1 + index % 25, "AGY")), self.commit
                yield "An undo", self.bridge.undo, self.commit
        for index in range(CLICKS // 4):
            for screen in space.keys:
                send(players.SetAttribute(1, "AGY", 1 + index % 20))  # so that every screen must read again
                self.app.processEvents()
                what = "A change of screen" if index else "A screen's first opening"
                yield what, lambda screen=screen: space.show_screen(screen), self.commit
        space.show_screen("diamond")
        send(
            lineups.StartGame(
                *(lineups.TeamLineup(key, lineups.squad(store, key).suggestion(True)) for key in (1, 2)), True
            )
        )
        for _ in range(CLICKS // 2):
            yield "A roll", lambda: send(scoring.RollAtBat()), self.commit
        space.show_screen("log")
        for team in store.teams.all():
            for many in (200, 25):
                self.bridge.runner.run(GeneratePlayers(team.id, many))
        space.show_screen("roster")
        roster, plain = (
            space.screens["roster"],
            [(each.name, each.number, each.position) for each in store.players.all()],
        )
        roster.view.show_value("league")
        roster.refresh()
        assert len(roster.table.keys) == len(plain) == 7500
        for index in range(CLICKS):
            yield (
                "Sorting 7,500 players",
                lambda index=index: roster.table.sort_by(1 + index // 3 % 4),
                lambda: sorted(plain, key=lambda each: fold(each[0])),
            )
        for word in ["a", "ab", "abe", "ink", "e", ""] * (CLICKS // 6):
            yield (
                "Searching them",
                lambda word=word: roster.search.setText(word),
                lambda word=word: [each for each in plain if word in fold(" ".join(each))],
            )


def measure_clicks(paths):
    """The two windows take turns, so that a busy moment of the machine's falls on both."""
    benches, times = [Bench(path) for path in paths], defaultdict(lambda: ([], [], []))
    benches[1].window.move(benches[0].window.frameGeometry().right() + 10, 0)  # so that neither hides the other
    for both in zip(*(bench.clicks() for bench in benches), strict=True):
        for side, (bench, (what, act, baseline)) in enumerate(zip(benches, both, strict=True)):
            bench.app.processEvents()
            times[what][side].append(bench.to_the_repaint(act))
            if not side:
                times[what][2].append(bench.to_the_repaint(baseline))
    for what, samples in times.items():
        first, tenth, baseline = (statistics.quantiles(each, n=20, method="inclusive")[-1] for each in samples)
        has_target = "first opening" not in what
        report(f"{what}, 95th percentile", first, baseline, "ms", 3 if has_target else None)
        report("    with ten seasons, against one", tenth, first, "ms", 1.25 if has_target else None)


if __name__ == "__main__":
    leagues = [
        Path(shutil.copy(Path(sys.argv[1]) / f"{number}.sideline", folders.free_path("League"))) for number in (1, 10)
    ]
    measure_start(leagues)
    measure_clicks(leagues)
