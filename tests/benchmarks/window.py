"""The start, the first openings and the clicks, each beside a baseline from the same run.

window.py LEAGUES [start] [openings] [clicks]
"""

import json
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import openings
from measuring import report

from sideline.rules.wording import fold
from sideline.services import samples
from sideline.services.calendar import days, seasons
from sideline.services.files import campaigns, folders
from sideline.services.league import players
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.teams import GeneratePlayers
from sideline.services.sports.baseball import lineups, scoring
from sideline_ui import app

STARTS, OPENINGS, CLICKS = 15, 5, 120
_LEAVE = """
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True); os._exit(0)
"""
EMPTY = """
import os, peewee
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1366, 768); window.show()
QApplication.processEvents(); window.repaint()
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
PICTURE = """
import contextlib, os, sys
from sideline_ui.cli.main import main
with contextlib.redirect_stdout(None):
    assert main(["picture", sys.argv[1], "today", "-o", sys.argv[1] + ".png"]) == 0
"""
# It has started when Today is filled and painted, and its button in the sidebar has answered a click.
_STARTED = """
QApplication.processEvents(); window.repaint()
today, shown = window.workspace.screens["today"], []
window.workspace.screen_shown.connect(shown.append)
window.workspace.sidebar.buttons["today"].click()
assert today.isVisible() and today.league.keys and shown == ["today"]
"""
_WITH_NEWS = """
today.news.read(); today.news.repaint()
assert today.news.lines.shown
"""


def start(*words):
    """Returns a process's processor time and its peak memory."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    kilobytes = subprocess.run([sys.executable, "-c", *words], stdout=subprocess.PIPE, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, int(kilobytes) / 1024


def measure_start(leagues):
    starts = {name: (SIDELINE, path, _STARTED + _LEAVE) for name, path in leagues.items()}
    starts["one season, to its news"] = (SIDELINE, leagues["one season"], _STARTED + _WITH_NEWS + _LEAVE)
    starts["picture today, at a season's end"] = (PICTURE + _LEAVE, leagues["a season's end"])
    starts["empty"] = (EMPTY + _LEAVE,)
    runs = [{name: start(*words) for name, words in starts.items()} for _ in range(STARTS)]
    seconds = {name: statistics.median(run[name][0] for run in runs) for name in starts}
    megabytes = {name: statistics.median(run[name][1] for run in runs) for name in starts}
    empty = seconds.pop("empty")
    for name, ours in seconds.items():
        report(f"Start: {name}", ours, empty, "s", 2 if name in leagues else None)
    for name in ("one season", "ten seasons"):
        report(f"Memory: {name}", megabytes[name], megabytes["empty"], "MB", 2.5)


def open_every_screen(path, when):
    script = Path(__file__).with_name("openings.py")
    return json.loads(subprocess.run([sys.executable, script, path, when], stdout=subprocess.PIPE, check=True).stdout)


def measure_openings(leagues):
    for name in ("one season", "ten seasons", "Tlachtli"):
        for when in ("idle", "at once"):
            runs = [open_every_screen(leagues[name], when) for _ in range(OPENINGS)]
            baseline = statistics.median(run["baseline"] for run in runs)
            for key in runs[0]["screens"]:
                opening = statistics.median(run["screens"][key] for run in runs)
                report(f"First opening, {name}, {when}: {key}", opening, baseline, "ms", 6)
            if when == "idle":
                report(
                    "    the longest idle step", statistics.median(max(run["steps"]) for run in runs), baseline, "ms"
                )
                report("    all idle steps", statistics.median(sum(run["steps"]) for run in runs), baseline, "ms")


class Bench:
    """A window on one league."""

    def __init__(self, path):
        self.app, self.window = app.application(), openings.window_on(path)
        self.space, self.bridge = self.window.workspace, self.window.workspace.bridge
        self.bridge.runner.roll_for_me = True
        self.bridge.runner.luck.seed(1)
        self.refusals = []
        self.bridge.refused.connect(self.refusals.append)
        self.commit = openings.committer(path)
        openings.settle(self.window)
        openings.prepare(self.window)

    def to_the_repaint(self, act):
        """Returns the processor's time and the clock's, which has the waits for the disk too."""
        began = time.perf_counter()
        return openings.to_the_repaint(self.window, act), (time.perf_counter() - began) * 1000

    def finish_painting(self):
        """Today reads its news after it is painted, which must not count for whatever is timed next."""
        for _ in range(3):
            self.app.processEvents()

    def edit(self):
        """It always changes something, or the undo after it would take back the league's last days."""
        self.bridge.send(players.SetAttribute(1, "AGY", 1 + self.bridge.store.players.get(1).base("AGY") % 20))

    def put_the_dice_away(self):
        """Undo reopens a roll, and nothing else can be done while one is open."""
        if self.bridge.runner.open_roll:
            self.bridge.cancelled.emit()

    def clicks(self):
        """Each measure's name, its work and its baseline. What lies between the yields is not timed."""
        space, send, store = self.space, self.bridge.send, self.bridge.store
        for _ in range(CLICKS):
            space.show_screen("roster")
            yield "An edit", self.edit, self.commit
            yield "An undo", self.bridge.undo, self.commit
        for screen in ("infirmary", "today"):
            space.show_screen(screen)
            for index in range(CLICKS // 2):
                yield "A roll", lambda index=index: send(CheckEnd(1 + index % 25, "AGY")), self.commit
                yield "An undo", self.bridge.undo, self.commit
                self.put_the_dice_away()
        for _ in range(CLICKS // 10):
            for screen in space.keys:
                self.edit()  # so that every screen must read again
                self.app.processEvents()
                yield "A change of screen", lambda screen=screen: space.show_screen(screen), self.commit
        space.show_screen("diamond")
        send(
            lineups.StartGame(
                *(lineups.TeamLineup(key, lineups.squad(store, key).suggestion(True)) for key in (1, 2)), True
            )
        )
        for _ in range(CLICKS // 2):
            yield "A roll", lambda: send(scoring.RollAtBat()), self.commit
            self.put_the_dice_away()
        space.show_screen("log")
        for team in store.teams.all():
            for many in (200, 25):
                self.bridge.runner.run(GeneratePlayers(team.id, many))
        space.show_screen("roster")
        roster, plain = (
            space.screens["roster"],
            [(each.name, each.number, each.position) for each in store.players.signed()],
        )
        roster.view.show_value("league")
        roster.refresh()
        assert len(roster.table.keys) == len(plain) >= 7500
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


def measure_clicks(leagues):
    """The two windows take turns, so that a busy moment of the machine's falls on both."""
    benches, times = [Bench(path) for path in leagues.values()], defaultdict(list)
    benches[1].window.move(benches[0].window.frameGeometry().right() + 10, 0)  # so that neither hides the other
    for both in zip(*(bench.clicks() for bench in benches), strict=True):
        for name, bench, (what, act, baseline) in zip(leagues, benches, both, strict=True):
            bench.finish_painting()
            ours = bench.to_the_repaint(act)
            bench.finish_painting()
            assert not bench.refusals, bench.refusals  # a refusal is quick, and would flatter the figures
            times[what, name].append((*ours, *bench.to_the_repaint(baseline)))
    for (what, name), rows in times.items():
        ours, our_clock, baseline, its_clock = (
            statistics.quantiles(each, n=20, method="inclusive")[-1] for each in zip(*rows, strict=True)
        )
        report(f"{what}, 95th percentile: {name}", ours, baseline, "ms", 3)
        report("    by the clock", our_clock, its_clock, "ms", 3)


def crown_a_champion(path):
    runner = campaigns.open_campaign(path, seed=1)
    with closing(runner.store):
        runner.run_at_once(seasons.StartPlayoffs(2, 1))
        list(days.advance(runner, 6, as_suggested=True, plays="all"))


def copy_leagues(folder):
    stems = {"one season": "1", "ten seasons": "10", "a season's end": "whole", "a champion": "whole"}
    leagues = {
        name: Path(shutil.copy(folder / f"{stem}.sideline", folders.free_path("League")))
        for name, stem in stems.items()
    }
    crown_a_champion(leagues["a champion"])
    leagues["Tlachtli"] = folders.free_path("Tlachtli")
    samples.create_sample(leagues["Tlachtli"], "tlachtli", card_to_use=True)
    return leagues


if __name__ == "__main__":
    copies = copy_leagues(Path(sys.argv[1]))
    parts = sys.argv[2:] or ("start", "openings", "clicks")
    if "start" in parts:
        measure_start(copies)
    if "openings" in parts:
        measure_openings(copies)
    if "clicks" in parts:
        measure_clicks({name: copies[name] for name in ("one season", "ten seasons")})
