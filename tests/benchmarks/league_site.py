"""Publishing 30 teams' season, beside auto-playing it, and then ten such seasons beside the one.

The ten are the league that the season benchmark leaves. Each publishing is a process of its own.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import date
from pathlib import Path

from measuring import report

from sideline.services.calendar import days
from sideline.services.files import campaigns, folders


def auto_play(path):
    campaigns.create(path, "baseball", teams=30, games=162, start=date(2028, 4, 1), seed=1)
    runner = campaigns.open_campaign(path, seed=1)
    with closing(runner.store):
        began = time.process_time()
        for _ in days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"):
            pass
        return time.process_time() - began


def publish(path):
    """Returns the processor time that it took for each game, and in all."""
    with tempfile.TemporaryDirectory() as folder:
        words = [sys.executable, "-m", "sideline_ui", "publish", path, "-o", folder]
        with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        games = len(list(Path(folder).glob("games/*")))
        size = sum(file.stat().st_size for file in Path(folder).rglob("*.*")) / 1e6
    seconds = usage.ru_utime + usage.ru_stime
    print(f"{games:,} games: {seconds:.1f} s, {size:.0f} MB, in {usage.ru_maxrss / 1024:.0f} MiB (target 300)")
    return seconds / games, seconds


if __name__ == "__main__":
    playing = auto_play(league := folders.free_path("League"))
    each_game, publishing = publish(league)
    report("Publishing a season, against auto-playing it", publishing, playing, "s", 1)
    each_of_ten_seasons, _ = publish(Path(sys.argv[1]) / "10.sideline")
    report("Ten times the games, against one season's", each_of_ten_seasons * 10_000, each_game * 1000, "ms", 11)
