"""Start-up and clicks with 750 players, each beside a baseline from the same run. See docs/performance.md."""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sideline.services import campaigns, days, players
from sideline.services.injuries import CheckEnd

RUNS = 15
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


def make_league(path):
    campaigns.create(path, "baseball", teams=30, seed=1)
    runner = campaigns.open_campaign(path, seed=1)
    for _ in range(12):
        for _ in range(60):
            runner.run_at_once(CheckEnd(runner.luck.randint(1, 750), "AGY"))
        list(days.advance(runner, 10, as_suggested=True))
    runner.store.close()


def start(*words):
    began = time.perf_counter()
    kilobytes = subprocess.run([sys.executable, "-c", *words], capture_output=True, check=True).stdout
    return time.perf_counter() - began, int(kilobytes) / 1024


def measure_start(path):
    pairs = [(start(EMPTY + _LEAVE), start(SIDELINE, str(path), _LEAVE)) for _ in range(RUNS)]
    for index, (what, unit) in enumerate((("start", "s"), ("memory", "MB"))):
        empty, ours = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        print(f"{what:32}{ours:8.2f} {unit:3} {ours / empty:5.1f} × an empty window's {empty:.2f}")


def measure_clicks(path):
    from sideline_ui import app

    window = app.first_window(campaigns.open_campaign(path))
    space, scratch = window.workspace, sqlite3.connect(path.with_name("scratch"))
    scratch.execute("CREATE TABLE counts (count)")

    def timed(act):
        times = []
        for index in range(RUNS):
            began = time.perf_counter()
            act(index)
            for part in (window, *space.screens.values()):  # Qt leaves an opaque child out of its parent's repaint
                part.update()
            app.application().processEvents()
            times.append(time.perf_counter() - began)
        return statistics.median(times) * 1000

    def commit(index):
        with scratch:
            scratch.execute("INSERT INTO counts VALUES (?)", (index,))

    def report(what, act):
        baseline, ours = timed(commit), timed(act)
        print(f"{what:32}{ours:8.1f} ms  {ours / baseline:5.1f} × a commit and a repaint's {baseline:.1f}")

    space.bridge.runner.roll_for_me = True
    report("next day, on Today", lambda _: space.bridge.send(days.NextDay(as_suggested=True)))
    report("undo, on Today", lambda _: space.bridge.undo())
    space.show_screen("infirmary")
    report("END check, in the Infirmary", lambda index: space.bridge.send(CheckEnd(index + 1, "AGY")))
    space.show_screen("roster")
    roster = space.screens["roster"]
    report("edit, one team listed", lambda index: space.bridge.send(players.SetAttribute(1, "AGY", index + 1)))
    roster.view.show_value("league")
    report("edit, 750 players listed", lambda index: space.bridge.send(players.SetAttribute(1, "STR", index + 1)))
    report("search 750 players", lambda index: roster.search.setText("ae"[index % 2]))
    report("sort them", lambda _: roster.table.sort_by(1))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SIDELINE_HOME"] = folder
        make_league(league := Path(folder) / "league.sideline")
        measure_start(league)
        measure_clicks(league)
