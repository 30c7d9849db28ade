"""A real season's import beside an auto-played season, and the size of that season's file.

Without SIDELINE_OUTSIDE_DATA, the auto-played season's own export is imported.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from datetime import date
from pathlib import Path
from typing import NamedTuple

from measuring import report

from sideline.services.files import campaigns

RELEASED_MEGABYTES = 19  # the same season's file in the first release, which kept no plays


class Cost(NamedTuple):
    seconds: float  # of the processor
    mebibytes: float


def sideline(*words):
    """Runs a command in a process of its own."""
    process = subprocess.Popen([sys.executable, "-m", "sideline_ui", *map(str, words)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"sideline {words[0]} failed.")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(folder):
    played = folder / "played.sideline"
    campaigns.create(played, "baseball", teams=30, games=162, start=date(2028, 4, 1), seed=1)
    playing = sideline("advance", played, "--to-end", "--play", "--seed", 1)
    megabytes = played.stat().st_size / 1e6
    report("An auto-played season's file, against the release's", megabytes, RELEASED_MEGABYTES, "MB", 1.5)
    exporting = sideline("export-games", played, "-o", folder / "own")
    report("Exporting it, against playing it", exporting.seconds, playing.seconds, "s")

    events = folder / "own"
    what = "its export"
    if outside := os.environ.get("SIDELINE_OUTSIDE_DATA"):
        events = folder / "real"
        what = "2016"
        with zipfile.ZipFile(Path(outside) / "data/2016/events.zip") as archive:
            archive.extractall(events)
    imported = folder / "imported.sideline"
    campaigns.create(imported, "baseball")
    importing = sideline("import-games", imported, events)
    report(f"Importing {what}, against playing a season", importing.seconds, playing.seconds, "s", 1)
    report("The import's peak memory, against its limit", importing.mebibytes, 300, "MiB", 1)
    print(f"The imported season's file has {imported.stat().st_size / 1e6:.0f} MB")
    undoing = sideline("undo", imported)
    print(f"Undoing the import takes {undoing.seconds:.1f} s and {undoing.mebibytes:.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
