"""Kills a process at random moments, and looks at the file that it leaves: python kills.py HOW_MANY

Each script is seeded, so one whole run gives the exact data after each of its actions. It is a program of its own
because it forks, which is not safe in a process that has started Qt.
"""

import json
import os
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

from helpers import dump, start_a_game
from sideline.services.calendar import days
from sideline.services.files import campaigns, checking, exporting
from sideline.services.files.importing import ImportRoster, Source
from sideline.services.sports.baseball import scoring
from sideline.services.sports.tlachtli import match


def imports(runner, folder):
    for name in ("a", "b"):
        yield runner.run_at_once(ImportRoster(Source(str(folder / f"{name}.csv"))))
        yield runner.undo()
        yield runner.redo()


def a_game(runner, _):
    yield start_a_game(runner, "computer")
    for index in range(30):
        yield runner.run_at_once(
            match.ComputerActs() if runner.store.campaign.sport_key == "tlachtli" else scoring.AutoPlay("at_bat")
        )
        if index % 10 == 9:
            yield runner.undo()


def a_long_advance(runner, _):
    yield from days.advance(runner, 8, as_suggested=True, plays="all")
    yield runner.undo()


def prepare(folder, sport):
    folder.mkdir()
    campaigns.create(folder / "start.sideline", sport, teams=2, games=12, start=date(2028, 4, 1), seed=1)
    for seed, name in enumerate("ab", 2):
        campaigns.create(path := folder / f"{name}.sideline", sport, teams=3, players=40, seed=seed)
        with closing(campaigns.open_campaign(path).store) as store:
            exporting.export_file(store, "roster", "csv", folder / f"{name}.csv")


def fresh(folder):
    shutil.rmtree(os.environ["SIDELINE_HOME"], ignore_errors=True)
    return shutil.copy(folder / "start.sideline", folder / "live.sideline")


def run_until_killed(script, folder, seconds):
    """How many actions were confirmed, whether the script was cut short, and how long it ran."""
    path, (reading, writing), began = fresh(folder), os.pipe(), time.perf_counter()
    if not (child := os.fork()):
        try:
            for _ in script(campaigns.open_to_change(path, seed=1), folder):
                os.write(writing, b".")
        finally:
            os._exit(0)
    os.close(writing)
    if seconds is not None:
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
    was_killed = os.WIFSIGNALED(os.waitpid(child, 0)[1])
    with os.fdopen(reading, "rb") as confirmed:
        return len(confirmed.read()), was_killed, time.perf_counter() - began


def states_of(script, folder):
    runner = campaigns.open_to_change(fresh(folder), seed=1)
    with closing(runner.store):
        return [dump(runner), *(dump(runner) for _ in script(runner, folder))]


def main(how_many, root):
    luck, cases, tally = Random(1), [], Counter()
    os.environ["SIDELINE_HOME"] = str(root / "home")
    for sport in ("baseball", "tlachtli"):
        prepare(folder := root / sport, sport)
        for script in (imports, a_game, a_long_advance):
            cases.append((script, folder, states_of(script, folder), run_until_killed(script, folder, None)[2]))
    while tally["kills"] < how_many:
        script, folder, states, lasts = cases[tally["kills"] % len(cases)]
        confirmed, was_killed, _ = run_until_killed(script, folder, luck.uniform(0, lasts))
        if not was_killed:
            continue
        tally.update(kills=1, left_a_journal=(folder / "live.sideline-journal").exists())
        runner = campaigns.open_to_change(folder / "live.sideline")
        with closing(runner.store):
            assert checking.problems(runner.store) == [], script
            # The action that was under way is there whole, or not at all.
            assert dump(runner) in states[confirmed : confirmed + 2], (script, confirmed)
        for backup in Path(os.environ["SIDELINE_HOME"]).glob("Backups/*/*.sideline"):
            with closing(campaigns.open_campaign(backup).store):
                tally["backups_opened"] += 1
    print(json.dumps(tally))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(int(sys.argv[1]), Path(name))
