"""A player's page, opened cold at the end of a twentieth season and of a first: player_page.py FOLDER [SPORT ...].

It uses the leagues that careers.py has left in the folder, and plays any that is missing.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from measuring import report

RUNS = 7


def open_page(path, player_id):
    """Prints the CPU time of a new window's first page, and of the next player's."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from sideline_ui import app

    application = app.application()
    window = app.first_window(path)
    window.resize(1366, 768)
    window.show()
    window.workspace.show_screen("today")
    for wanted in (None, player_id, player_id + 1):
        began = time.process_time()
        if wanted:
            window.workspace.bridge.screen_wanted.emit("player", wanted)
        for _ in range(4):
            application.processEvents()
        window.repaint()
        if wanted:
            print((time.process_time() - began) * 1000, flush=True)
    os._exit(0)


def longest_career(path):
    """Of those who played in the last season, the one with the most games."""
    from sideline.services.files import campaigns
    from sideline.services.reports.statistics import by_player, totals

    store = campaigns.open_campaign(path, to_view=True).store
    careers = by_player(totals(store, None))
    playing = by_player(totals(store, store.campaign.season.number))
    return max(playing, key=lambda player_id: careers[player_id]["games"])


def league(folder, sport, seasons):
    path = folder / f"careers-{sport}.sideline"
    if not path.exists():
        folder.mkdir(exist_ok=True)
        other = "--tlachtli" if sport == "baseball" else "--baseball"
        script = Path(__file__).with_name("careers.py")
        subprocess.run([sys.executable, script, folder, other, "0", f"--seasons={seasons}"], check=True)
    return path


def measure(path, player_id):
    words = [sys.executable, __file__, "--open", path, str(player_id)]
    return [float(line) for line in subprocess.run(words, capture_output=True, check=True).stdout.split()]


if __name__ == "__main__":
    if sys.argv[1] == "--open":
        open_page(Path(sys.argv[2]), int(sys.argv[3]))
    folder = Path(sys.argv[1])
    for sport in sys.argv[2:] or ("baseball", "tlachtli"):
        paths = (league(folder / "first season", sport, 1), league(folder, sport, 20))
        pages = [(path, longest_career(path)) for path in paths]
        runs = [[measure(*page) for page in pages] for _ in range(RUNS)]
        for index, (what, target) in enumerate((("the first page", 1.25), ("the next page", None))):
            first, twentieth = (statistics.median(run[side][index] for run in runs) for side in range(2))
            report(f"{sport.title()}: {what}, season 20 against 1", twentieth, first, "ms", target)
