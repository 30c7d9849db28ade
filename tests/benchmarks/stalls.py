"""The window's longest stall in each long job: stalls.py FOLDER [GROUP ...].

A stall is the time between two turns of the event loop. It is given three ways: the window thread's processor time,
that with its waits for the disk and for other threads, and the wall time, which has its waits for a free core too.
"""

import gc
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import Mock

from measuring import environment_for, first_release
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressDialog

from sideline.services.files import campaigns, exporting, folders
from sideline.services.league.settings import RenameCampaign
from sideline_ui import app
from sideline_ui.sports.baseball import event_files
from sideline_ui.widgets import dialogs, exports
from sideline_ui.widgets.fields import NumberBox, TextBox
from sideline_ui.widgets.fixtures import make_schedule
from sideline_ui.window import files, safety
from sideline_ui.window.advancing import Advancer
from sideline_ui.window.import_dialog import ImportDialog
from sideline_ui.window.preparing import Preparer
from sideline_ui.window.sharing.league_site import SiteForm

TARGET = 0.2
OLD_SEASON = """
import sys
from pathlib import Path
from sideline.services.files import campaigns
from sideline.services.season import days
campaigns.create(Path(sys.argv[1]), "baseball", teams=30, games=162, seed=1)
runner = campaigns.open_campaign(Path(sys.argv[1]), seed=1)
list(days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"))
"""


class Clocks(NamedTuple):
    processor: float
    with_waits: float
    wall: float


def clocks():
    queued = int(Path("/proc/thread-self/schedstat").read_text().split()[1]) / 1e9
    return Clocks(time.thread_time(), time.perf_counter() - queued, time.perf_counter())


class Turns(QTimer):
    """Notes the clocks at each turn of the event loop."""

    def __init__(self):
        super().__init__(interval=10, timerType=Qt.TimerType.PreciseTimer)
        self.readings = []
        self.has_seen_progress = False
        self.timeout.connect(self.note)
        self.start()

    def note(self):
        self.readings.append(clocks())
        self.has_seen_progress |= isinstance(app.application().activeModalWidget(), QProgressDialog)

    def longest(self):
        return Clocks(*(max(map(float.__sub__, each[1:], each)) for each in zip(*self.readings, strict=True)))


def idle(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Bench:
    """A window on a copy of a league."""

    def __init__(self, league):
        league_copy = self.copy_of(league)
        self.scratch = Path(tempfile.mkdtemp(dir=league_copy.parent))
        self.window = app.first_window(league_copy)
        assert self.bridge.store.path == league_copy, f"{league} did not open, and must be played again."
        gc.freeze()  # as a start does
        self.preparer = Preparer(self.window)
        self.bridge.runner.roll_for_me = True
        self.bridge.runner.luck.seed(1)
        self.settle()
        self.baseline = self.watch(self.repaint).longest().with_waits

    @property
    def bridge(self):
        return self.window.workspace.bridge

    def copy_of(self, league):
        return Path(shutil.copy(league, folders.free_path("League")))

    def settle(self):
        self.window.backup_timer.poll()
        self.bridge.runner.backup_maker.wait()
        idle(1500)

    def repaint(self):
        for part in (self.window, *self.window.workspace.screens.values()):
            part.update()

    def show(self, screen):
        self.window.workspace.show_screen(screen)
        idle(100)
        return self.window.workspace.screens[screen]

    def dialog(self, kind=QDialog):
        return [each for each in self.window.findChildren(kind) if each.isVisible()][-1]

    def will_choose(self, name):
        """Answers the next file dialog, whose own speed is the system's."""
        dialogs.QFileDialog = Mock()
        dialogs._chosen_file = lambda _: self.scratch / name
        return self.scratch / name

    def watch(self, job):
        turns = Turns()
        turns.note()
        job()
        for _ in range(3):  # for the repaint, and whatever was put off until after it
            idle(50)
        turns.stop()
        return turns

    def measure(self, what, job):
        turns = self.watch(job)
        longest = turns.longest()
        print(
            f"{what:42}{longest.processor:6.2f} s, with waits {longest.with_waits:5.2f}, wall {longest.wall:5.2f}"
            f"  against a repaint's {self.baseline:.2f}  of {turns.readings[-1].wall - turns.readings[0].wall:5.1f} s"
            f"  {'with' if turns.has_seen_progress else 'no  '} progress"
            f"  at most {TARGET}: {'met' if round(longest.with_waits, 2) <= TARGET else 'MISSED'}",
            flush=True,
        )

    def close_report(self, title):
        report = self.dialog(dialogs.Report)
        assert report.windowTitle() == title, report.text.toPlainText()
        report.accept()


def empty_league():
    campaigns.create(path := folders.free_path("Empty"), "baseball")
    return path


def choose_kind(screen, key):
    screen.kinds.select(list(screen._kinds).index(key))
    screen.kinds.chosen.emit()


def printing(leagues):
    bench = Bench(leagues / "whole.sideline")
    screen = bench.show("print")
    screen.scope.show_value("league")
    for key, what in (("sheets", "750 sheets"), ("statistics", "the statistics"), ("yearbook", "the yearbook")):
        bench.measure(f"Previewing {what}", partial(choose_kind, screen, key))
        pdf = bench.will_choose(f"{key}.pdf")
        bench.measure("    as a PDF", screen.save.click)
        assert pdf.exists()


def rosters(leagues):
    path = leagues / "7,500 players"
    if not path.with_suffix(".xlsx").exists():
        campaigns.create(large := folders.free_path("Large"), "baseball", teams=150, players=50, seed=1)
        with closing(campaigns.open_to_check(large)) as store:
            for form in ("csv", "xlsx"):
                exporting.export_file(store, "roster", form, path.with_suffix(f".{form}"))
    bench = Bench(empty_league())
    for form in ("xlsx", "csv"):
        roster = path.with_suffix(f".{form}")
        bench.measure(
            f"Previewing 7,500 players, as {form}", partial(files.import_roster, bench.window, bench.bridge, roster)
        )
        if form == "xlsx":
            bench.dialog(ImportDialog).reject()
    bench.measure("Importing them", bench.dialog(ImportDialog).ok.click)
    assert len(bench.bridge.store.players.all()) == 7500
    bench.measure("Undoing that", bench.bridge.undo)
    bench.measure("Redoing it", bench.bridge.redo)


def events(leagues):
    bench = Bench(leagues / "whole.sideline")
    folder = bench.scratch / "games"
    event_files.export_games(bench.window, bench.bridge)
    bench.dialog().findChild(TextBox).setText(str(folder))
    bench.measure("Exporting a season's event files", bench.dialog().ok.click)
    bench.window.open_campaign(empty_league())
    bench.settle()
    paths = sorted(folder.glob("*.EV?"))
    bench.measure("Reading them", partial(event_files.import_files, bench.window, bench.bridge, paths))
    bench.measure("Importing them", bench.dialog().ok.click)
    assert len(bench.bridge.store.fixtures.all()) >= 2430
    bench.measure("Undoing that", bench.bridge.undo)


def tables(leagues):
    bench = Bench(leagues / "whole.sideline")
    for table in ("roster", "stats", "log", "schedule", "records"):
        path = bench.will_choose(f"{table}.xlsx")
        export = partial(exports._export, bench.window, bench.bridge, table, "xlsx", None, playoffs=False)
        bench.measure(f"Exporting {table}, as xlsx", export)
        assert path.exists()


def publishing(leagues):
    bench = Bench(leagues / "whole.sideline")
    form = SiteForm(bench.window, bench.bridge)
    form.open()
    form.folder.setText(str(bench.scratch / "site"))
    bench.measure("Publishing a season", form.ok.click)
    assert form.open_site.isEnabled()


def advancing(leagues):
    bench = Bench(leagues / "1.sideline")
    screen = bench.show("season")
    bench.measure("The season's outlook", partial(screen._show_tab, "Outlook"))
    bench.show("today")
    bench.measure("Advancing 14 days", partial(Advancer(bench.window, bench.bridge).start, 14, decides=True))
    bench.measure("Undoing that", bench.bridge.undo)


def new_league(leagues):
    bench = Bench(empty_league())
    bench.window.new_campaign()
    bench.dialog().findChildren(NumberBox)[0].setValue(30)
    bench.measure("Making a league of 30 teams", bench.dialog().ok.click)
    bench.settle()
    make_schedule(bench.window, bench.bridge)
    bench.dialog().games.setValue(162)
    bench.measure("Making its schedule", bench.dialog().ok.click)
    assert len(bench.bridge.store.fixtures.all()) == 2430


def off_season(leagues):
    bench = Bench(leagues / "whole.sideline")
    screen = bench.show("season")
    bench.measure("Opening the off-season", screen._show_off_season)
    while bench.bridge.store.campaign.season.number == 1:
        bench.measure(f"    {screen.off_season.go_on.text()}", screen.off_season.go_on.click)
    bench.window.open_campaign(bench.copy_of(leagues / "whole.sideline"))
    bench.settle()
    screen = bench.show("season")
    screen._show_off_season()
    bench.measure("The whole off-season at once", screen.off_season.do_all.click)
    bench.measure("Undoing that", bench.bridge.undo)


def checking(leagues):
    bench = Bench(leagues / "whole.sideline")
    bench.measure("Checking a season", bench.window.check_campaign)
    bench.close_report("Nothing is wrong")


def checking_ten(leagues):
    bench = Bench(leagues / "10.sideline")

    def stop_among_the_replays():  # the rest of them are no different
        for dialog in bench.window.findChildren(QProgressDialog):
            if dialog.value() > 0.21 * dialog.maximum():
                dialog.cancel()

    stopper = QTimer(interval=500)
    stopper.timeout.connect(stop_among_the_replays)
    stopper.start()
    bench.measure("Checking ten seasons, and stopping", bench.window.check_campaign)
    assert bench.window.workspace.tray.news.whole == "The check was stopped."


def tenth_season(leagues):
    bench = Bench(leagues / "10.sideline")
    screen = bench.show("print")
    bench.measure("Previewing a tenth season's yearbook", partial(choose_kind, screen, "yearbook"))
    bench.will_choose("log.csv")
    export = partial(exports._export, bench.window, bench.bridge, "log", "csv", None, playoffs=False)
    bench.measure("Exporting ten seasons' log, as csv", export)
    screen = bench.show("season")
    bench.measure("Opening the tenth off-season", screen._show_off_season)
    bench.measure("    taking it all at once", screen.off_season.do_all.click)
    assert bench.bridge.store.campaign.season.number == 11


def keeping(leagues):
    bench = Bench(empty_league())
    bench.measure("Opening ten seasons", partial(bench.window.open_campaign, bench.copy_of(leagues / "10.sideline")))

    def act_during_the_backup():
        bench.window.backup_timer.poll()
        bench.bridge.send(RenameCampaign("Renamed"))

    assert bench.bridge.store.campaign.season.number == 10
    bench.measure("An action during their backup", act_during_the_backup)
    bench.measure("Undoing the last advance", lambda: (bench.bridge.undo(), bench.bridge.undo()))
    copy = bench.will_choose("copy.sideline")
    bench.measure("Saving a copy", bench.window.save_a_copy)
    copy.unlink()
    roster = bench.scratch / "one.csv"
    roster.write_text("Name,Team\nSample Player,Sample Team\n")
    files.import_roster(bench.window, bench.bridge, roster)
    bench.measure("The backup before an import", bench.dialog(ImportDialog).ok.click)
    bench.measure("The list of backups", bench.window.ask_to_restore)
    bench.measure("Restoring one", bench.dialog(safety.RestoreDialog).ok.click)
    bench.settle()


def upgrading(leagues):
    old = leagues / "format 1.sideline"
    if not old.exists():
        with tempfile.TemporaryDirectory() as scratch:
            environment = environment_for(first_release(Path(scratch)))
            subprocess.run([sys.executable, "-c", OLD_SEASON, f"{scratch}/old.sideline"], env=environment, check=True)
            shutil.copy(f"{scratch}/old.sideline", old)
    bench = Bench(empty_league())
    bench.measure("Upgrading the release's season", partial(bench.window.open_campaign, bench.copy_of(old)))
    assert bench.bridge.store.was_upgraded


GROUPS = {
    group.__name__: group
    for group in (
        printing,
        rosters,
        events,
        tables,
        publishing,
        advancing,
        new_league,
        off_season,
        checking,
        checking_ten,
        tenth_season,
        keeping,
        upgrading,
    )
}

if __name__ == "__main__":
    names = sys.argv[2:] or GROUPS
    if len(names) == 1:
        GROUPS[sys.argv[2]](Path(sys.argv[1]))
    else:
        for name in names:  # each in a process of its own, which starts as a user's would
            subprocess.run([sys.executable, __file__, sys.argv[1], name], check=True)
