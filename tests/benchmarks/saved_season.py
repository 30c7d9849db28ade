"""A saved season of 30 teams, beside the first release's: saved_season.py FOLDER [TURNS, for a part of it].

The players take turns of a few days, each in a process of its own, so that a busy moment of the machine's falls on all.
"""

import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import nullcontext
from datetime import date
from importlib import import_module
from pathlib import Path

from measuring import PROJECT, environment_for, first_release, report

TURNS = 50  # in a season. Today's has days off, so a turn is a share of it and not a number of days


def play(package, cores, how_many):
    """Plays a turn for each line that it reads, and then prints its times and its file's size."""
    from sideline.services.files import campaigns, folders

    days = import_module(f"sideline.services.{package}.days")
    schedule = import_module(f"sideline.services.{package}.schedule")
    campaigns.create(path := folders.free_path("League"), "baseball", teams=30, start=date(2028, 4, 1), seed=1)
    runner = campaigns.open_campaign(path, seed=1)
    runner.run(schedule.MakeSchedule(162))
    length = days.days_to_the_end(runner.store)
    season = days.advance(runner, length, as_suggested=True, plays="all")
    processor = -time.process_time()
    wall = 0
    with days.on_every_core(runner) if cores == "every core" else nullcontext():
        for turn in range(how_many):
            print("waiting", flush=True)
            input()
            began = time.perf_counter()
            for _ in range(length * turn // TURNS, length * (turn + 1) // TURNS):
                next(season)
            wall += time.perf_counter() - began
    while multiprocessing.active_children():  # a process's time is counted once it has ended
        time.sleep(0.01)
    workers = resource.getrusage(resource.RUSAGE_CHILDREN)
    processor += time.process_time()
    print(processor + workers.ru_utime + workers.ru_stime, wall, path.stat().st_size / 1e6, processor, flush=True)


def start(tree, package, cores, how_many, scratch):
    environment = environment_for(tree) | {"SIDELINE_HOME": tempfile.mkdtemp(dir=scratch)}
    command = [sys.executable, __file__, "play", package, cores, how_many]
    player = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    player.stdout.readline()
    return player


def take_turn(player):
    print(file=player.stdin, flush=True)
    return player.stdout.readline().strip()


def measure(how_many, scratch):
    players = [
        start(first_release(scratch), "season", "one core", how_many, scratch),
        start(PROJECT, "calendar", "one core", how_many, scratch),
        start(PROJECT, "calendar", "every core", how_many, scratch),
    ]
    lines = ["waiting"]
    while lines[0] == "waiting":
        lines = [take_turn(player) for player in players]
    for player in players:
        player.communicate()
    release, one, every = ([float(word) for word in line.split()] for line in lines)
    print(f"Against the first release, with {os.cpu_count()} cores and a load of {os.getloadavg()[0]:.1f}:")
    report("On one core, processor time", one[0], release[0], "s")
    report("On one core, wall time", one[1], release[1], "s")
    report("On every core, processor time", every[0], release[0], "s")
    report("    of which in the main process", every[3], release[0], "s")
    report("On every core, wall time", every[1], release[1], "s", 0.75)
    report("The file, with every play kept", every[2], release[2], "MB", 1.5)


if __name__ == "__main__":
    if sys.argv[1] == "play":
        play(sys.argv[2], sys.argv[3], int(sys.argv[4]))
    else:
        with tempfile.TemporaryDirectory() as folder:
            measure(sys.argv[2] if len(sys.argv) > 2 else str(TURNS), Path(folder))
