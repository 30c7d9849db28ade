"""Next day on a league of 30 teams, and the window's longest stall in that and in a long advance."""

import gc
import shutil
import statistics
import sys
import time
from itertools import pairwise
from pathlib import Path

from measuring import report
from PySide6.QtCore import QTimer
from window import Bench

from sideline.services.files import folders

DAYS = 25
LONGEST_STALL_MS = 200
CLOCKS = {"wall": time.perf_counter, "processor": time.thread_time}


def now():
    return [clock() * 1000 for clock in CLOCKS.values()]


def gaps(moments):
    return [[end - start for start, end in zip(*pair, strict=True)] for pair in pairwise(moments)]


def stalls_in(bench, work):
    """Returns the times between the turns of the event loop."""
    moments = [now()]
    timer = QTimer(interval=1)
    timer.timeout.connect(lambda: moments.append(now()))
    timer.start()
    bench.to_the_repaint(work)
    for _ in range(2):  # a screen leaves some of its layout and painting for the next turns
        bench.app.processEvents()
    timer.stop()
    return gaps([*moments, now()])


def total(times):
    return [sum(on_one_clock) for on_one_clock in zip(*times, strict=True)]


def report_stall(what, times):
    for index, clock in enumerate(CLOCKS):
        longest = max(each[index] for each in times)
        report(f"The longest stall in {what}, {clock} time", longest, LONGEST_STALL_MS, "ms", 1)


def measure_next_day(bench):
    def next_day():
        bench.bridge.next_day("play")
        while roll := bench.bridge.runner.open_roll:  # who heals
            bench.bridge.answered.emit(roll.ask.choices[0].key)

    days = []
    baselines = []
    for _ in range(DAYS):
        days.append(stalls_in(bench, next_day))
        bench.to_the_repaint(bench.commit)  # so that nothing of the day's is left to slow the baseline
        baselines.append(stalls_in(bench, bench.commit))
    for index, clock in enumerate(CLOCKS):
        ours, baseline = (
            statistics.quantiles([total(each)[index] for each in samples], n=20, method="inclusive")[-1]
            for samples in (days, baselines)
        )
        report(f"Next day, 95th percentile, {clock} time", ours, baseline, "ms", 3)
    report_stall("Next day", [stall for day in days for stall in day])


def measure_advance(bench):
    goal = bench.bridge.store.campaign.day_number + DAYS
    stalls = stalls_in(bench, lambda: bench.space.topbar._advance(DAYS, decides=True))
    assert bench.bridge.store.campaign.day_number == goal
    report_stall("an advance", stalls)


if __name__ == "__main__":
    for measure in (measure_next_day, measure_advance):
        bench = Bench(Path(shutil.copy(Path(sys.argv[1]) / "1.sideline", folders.free_path("League"))))
        for _ in range(3):  # the first screen's own work
            bench.to_the_repaint(bench.commit)
        gc.freeze()  # as main does
        measure(bench)
        bench.window.close()
