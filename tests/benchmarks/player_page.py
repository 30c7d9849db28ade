"""A player's page, opened cold at the end of a twentieth season and of a first: player_page.py FOLDER [SPORT ...].

It uses the leagues that careers.py has left in the folder, and plays any that is missing.
"""

import gc
import os
import statistics
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

from measuring import report

RUNS = 15
GAMES = {"baseball": 22, "tlachtli": 6}  # as in careers.py


def open_page(path, player_id):
    """Prints the CPU time of the first page and of the next. The backup on opening has a thread of its own."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from sideline_ui import app

    application = app.application()
    window = app.first_window(path)
    window.showNormal()
    window.setFixedSize(1366, 768)  # or it would fit itself to the small screen that stands in for a real one
    window.workspace.show_screen("today")
    gc.freeze()  # as main does, once the window is up
    for wanted in (None, player_id, player_id + 1):
        began = time.thread_time()
        if wanted:
            window.workspace.bridge.screen_wanted.emit("player", wanted)
        for _ in range(4):
            application.processEvents()
        window.repaint()
        if wanted:
            print((time.thread_time() - began) * 1000, flush=True)
    os._exit(0)


def longest_career(path):
    """Of those who played in the last season, the one with the most games."""
    from sideline.services.files import campaigns
    from sideline.services.reports.statistics import by_player, totals

    store = campaigns.open_campaign(path, to_view=True).store
    careers = by_player(totals(store, None))
    playing = by_player(totals(store, store.campaign.season.number))
    return max(playing, key=lambda player_id: careers[player_id]["games"])


def league(path, sport, seasons):
    from careers import TEAMS, League

    from sideline.services.calendar.joining import AddTeam
    from sideline.services.calendar.off_season.commands import FinishOffSeason
    from sideline.services.calendar.schedule import MakeSchedule
    from sideline.services.files import campaigns

    if not path.exists():
        with campaigns.making(path, sport, "Twenty Years", date(2028, 4, 1), 1) as runner:
            for _ in range(TEAMS):
                runner.run_at_once(AddTeam(None, len(runner.store.campaign.sport.squad), at_table=False))
            runner.run_at_once(MakeSchedule(GAMES[sport]))
            for number in range(seasons):
                if number:
                    runner.run_at_once(FinishOffSeason())
                League(runner).play_season()
    return path


def measure(path, player_id):
    words = [sys.executable, __file__, "--open", path, str(player_id)]
    return [float(line) for line in subprocess.run(words, capture_output=True, check=True).stdout.split()]


if __name__ == "__main__":
    if sys.argv[1] == "--open":
        open_page(Path(sys.argv[2]), int(sys.argv[3]))
    folder = Path(sys.argv[1])
    for sport in sys.argv[2:] or GAMES:
        paths = (
            league(folder / f"first-{sport}.sideline", sport, 1),
            league(folder / f"careers-{sport}.sideline", sport, 20),
        )
        pages = [(path, longest_career(path)) for path in paths]
        runs = [[measure(*page) for page in pages] for _ in range(RUNS)]
        for index, what in enumerate(("the first page", "the next page")):
            first, twentieth = (statistics.median(run[side][index] for run in runs) for side in range(2))
            report(f"{sport.title()}: {what}, season 20 against 1", twentieth, first, "ms", 1.25)
