"""Kills a process, and looks at the file that it leaves: python kills.py actions|upgrades HOW_MANY

It is a program of its own because it forks, which is not safe in a process that has started Qt.
"""

import json
import os
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from datetime import date
from functools import partial
from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from kill_scripts import SCRIPTS

from helpers import IS_LONG, dump
from past_reports import past_reports
from sideline.services.files import backups, campaigns, checking, exporting

TESTS = Path(__file__).parent.parent
FORMAT_1 = [*sorted(TESTS.glob("store/formats/*-1.sideline")), *sorted(TESTS.glob("released/rolls/*.sideline"))]
# Worked out after the upgrade, and only for speed: without them the reports read the box scores.
KEPT_TOTALS = ("total", "summary", "best")
# Python's audit events. Each finished file is renamed into place, and then its scratch name is removed.
STEPS = ("os.rename", "os.remove", "sqlite3.connect") if IS_LONG else ("os.rename", "os.remove")


class Run(NamedTuple):
    confirmed: int  # actions
    was_killed: bool
    seconds: float


def fresh(start, live):
    shutil.rmtree(os.environ["SIDELINE_HOME"], ignore_errors=True)
    return shutil.copy(start, live)


def run_until_killed(actions, seconds=None):
    """Runs `actions`, which yields after each one, in a process that is killed after so many seconds."""
    reading, writing = os.pipe()
    began = time.perf_counter()
    child = os.fork()
    if not child:
        try:
            for _ in actions():
                os.write(writing, b".")
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(writing)
    if seconds is not None:
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
    status = os.waitpid(child, 0)[1]
    assert os.WIFSIGNALED(status) or status == 0
    with os.fdopen(reading, "rb") as confirmed:
        return Run(len(confirmed.read()), os.WIFSIGNALED(status), time.perf_counter() - began)


def open_every_backup(tally):
    for backup in Path(os.environ["SIDELINE_HOME"]).glob("Backups/*/*.sideline"):
        with closing(campaigns.open_campaign(backup).store):
            tally["backups_opened"] += 1


def prepare(folder, sport):
    folder.mkdir()
    campaigns.create(folder / "start.sideline", sport, teams=2, games=12, start=date(2028, 4, 1), seed=1)
    for seed, name in enumerate("ab", 2):
        campaigns.create(path := folder / f"{name}.sideline", sport, teams=3, players=40, seed=seed)
        with closing(campaigns.open_campaign(path).store) as store:
            exporting.export_file(store, "roster", "csv", folder / f"{name}.csv")


class Script:
    """One whole run gives the exact data after each action, and another how long it takes."""

    def __init__(self, script, folder):
        self.script = script
        self.start = folder / "start.sideline"
        self.live = folder / "live.sideline"
        runner = campaigns.open_to_change(fresh(self.start, self.live), seed=1)
        with closing(runner.store):
            self.states = [dump(runner), *(dump(runner) for _ in script(runner))]
        self.seconds = self.run().seconds

    def run(self, seconds=None):
        fresh(self.start, self.live)
        return run_until_killed(lambda: self.script(campaigns.open_to_change(self.live, seed=1)), seconds)

    def check(self, run, tally):
        tally.update(left_a_journal=Path(f"{self.live}-journal").exists())
        runner = campaigns.open_to_change(self.live)
        with closing(runner.store):
            assert checking.problems(runner.store) == [], self.script
            # The action that was under way is there whole, or not at all.
            assert dump(runner) in self.states[run.confirmed : run.confirmed + 2], (self.script, run)
        open_every_backup(tally)


def die_at_step(number):
    """Has this process killed just before one of the `STEPS`, counted from 1. With 0, it lives."""
    steps = count(1)

    def hear(event, _):
        if event in STEPS and next(steps) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hear)


class Upgrade:
    """Opens a campaign of format 1. Whenever that is killed, opening it again must come to the same."""

    def __init__(self, start, folder):
        self.start = start
        self.live = folder / start.name
        self.whole = self.contents(fresh(start, self.live))
        self.seconds = self.run().seconds

    @staticmethod
    def contents(path):
        runner = campaigns.open_campaign(path)
        with closing(runner.store):
            assert checking.problems(runner.store) == [], path
            rows = {table: rows for table, rows in dump(runner).items() if table not in KEPT_TOTALS}
            return rows, runner.open_roll, runner.step_name(redo=False), past_reports(runner.store)

    def run(self, seconds=None, *, step=0):
        fresh(self.start, self.live)
        return run_until_killed(partial(self.open, step), seconds)

    def open(self, step):
        die_at_step(step)
        yield campaigns.open_to_change(self.live)

    def check(self, run, tally):
        is_as_it_was = self.live.read_bytes() == self.start.read_bytes()
        tally["as_it_was" if is_as_it_was else "upgraded"] += 1
        assert self.contents(self.live) == self.whole, (self.start, run)
        kept = [backup for backup in backups.backups_of(self.live).all() if backup.why == "before an upgrade"]
        assert kept, (self.start, run)
        assert kept[0].path.read_bytes()[100:] == self.start.read_bytes()[100:]  # all but SQLite's header
        open_every_backup(tally)


def kill_at_random(cases, how_many, tally):
    luck = Random(1)
    for _, case in zip(range(how_many), cycle(cases)):
        run = case.run(luck.uniform(0, case.seconds))
        while not run.was_killed:
            run = case.run(luck.uniform(0, run.seconds))
        tally["kills"] += 1
        case.check(run, tally)


def kill_at_each_step(upgrade, tally):
    """A random moment would seldom fall between the backup and the new file."""
    for step in count(1):
        run = upgrade.run(step=step)
        if not run.was_killed:
            return
        tally["kills_at_a_step"] += 1
        upgrade.check(run, tally)


def main(what, how_many, root):
    os.environ["SIDELINE_HOME"] = str(root / "home")
    tally = Counter()
    cases = []
    if what == "actions":
        for sport, scripts in SCRIPTS.items():
            prepare(root / sport, sport)
            cases += [Script(script, root / sport) for script in scripts]
    else:
        for start in FORMAT_1 if IS_LONG else FORMAT_1[:1]:
            cases.append(Upgrade(start, root))
            kill_at_each_step(cases[-1], tally)
    kill_at_random(cases, how_many, tally)
    print(json.dumps(tally))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(sys.argv[1], int(sys.argv[2]), Path(name))
