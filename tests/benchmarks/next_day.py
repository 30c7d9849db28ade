"""Next day on a league of 30 teams, and the window's longest stall in that and in a long advance."""

import gc
import shutil
import statistics
import sys
import time
from functools import partial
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


def report_stall(what, times):
    for index, clock in enumerate(CLOCKS):
        longest = max(each[index] for each in times)
        report(f"The longest stall in {what}, {clock} time", longest, LONGEST_STALL_MS, "ms", 1)


def next_day(bench):
    bench.bridge.next_day("play")
    while roll := bench.bridge.runner.open_roll:  # who heals
        bench.bridge.answered.emit(roll.ask.choices[0].key)


def measure_next_day(bench, what):
    rows = []
    for _ in range(DAYS):
        ours = bench.to_the_repaint(lambda: next_day(bench))
        began = time.thread_time()
        bench.finish_painting()
        news = (time.thread_time() - began) * 1000
        rows.append((*ours, *bench.to_the_repaint(bench.commit), news))
    ours, our_clock, baseline, its_clock, news = (
        statistics.quantiles(each, n=20, method="inclusive")[-1] for each in zip(*rows, strict=True)
    )
    report(f"Next day, {what}, 95th percentile", ours, baseline, "ms", 3)
    report("    by the clock", our_clock, its_clock, "ms", 3)
    report("    the news, which follows the repaint", news, baseline, "ms")


def measure_days(bench):
    stalls = [stall for _ in range(DAYS) for stall in stalls_in(bench, lambda: next_day(bench))]
    report_stall("Next day", stalls)


def measure_advance(bench):
    goal = bench.bridge.store.campaign.day_number + DAYS
    stalls = stalls_in(bench, lambda: bench.space.topbar._advance(DAYS, decides=True))
    assert bench.bridge.store.campaign.day_number == goal
    report_stall("an advance", stalls)


def bench_on(stem):
    bench = Bench(Path(shutil.copy(Path(sys.argv[1]) / f"{stem}.sideline", folders.free_path("League"))))
    for _ in range(3):  # the first screen's own work
        bench.to_the_repaint(bench.commit)
    gc.freeze()  # as main does
    return bench


if __name__ == "__main__":
    for stem, measure in (
        ("whole", partial(measure_next_day, what="with no games")),
        ("1", partial(measure_next_day, what="with up to 15 games")),
        ("1", measure_days),
        ("1", measure_advance),
    ):
        bench = bench_on(stem)
        measure(bench)
        bench.window.close()
