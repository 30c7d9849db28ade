"""From an empty home folder to a sample on screen, beside a second start on the same sample."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import report, timed

STARTS = 7
START = """
import gc, os, sys
gc.disable()  # as main does before these imports
from PySide6.QtWidgets import QApplication
from sideline_ui import app
from sideline_ui.cli.main import main

def choose(welcome):
    welcome.show()
    QApplication.processEvents()
    welcome.choices[sys.argv[1]].click()

def leave(window):
    QApplication.processEvents()
    window.repaint()
    assert window.workspace.bridge.store.campaign.sport.key == sys.argv[1]
    os._exit(0)

if not sys.argv[2:]:
    from sideline_ui.window.welcome import Welcome
    Welcome.exec = choose
app.run = leave
main(sys.argv[2:])
"""


def start(home, *words):
    """Returns the wall time and the processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"SIDELINE_HOME": home}
    wall = timed(lambda: subprocess.run([sys.executable, "-c", START, *words], env=environment, check=True))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    for sport in ("baseball", "tlachtli"):
        firsts = []
        usuals = []
        for _ in range(STARTS):
            with tempfile.TemporaryDirectory() as home:
                firsts.append(start(home, sport))
                usuals.append(start(home, sport, next(Path(home).rglob("* sample.sideline"))))
        for index, clock in enumerate(("wall", "processor")):
            first, usual = (statistics.median(run[index] for run in runs) for runs in (firsts, usuals))
            report(f"First use of {sport}, against a start, {clock} time", first, usual, "s", 2)
