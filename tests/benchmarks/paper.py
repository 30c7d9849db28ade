"""750 character sheets beside 750 plain pages, and a large import beside a small one."""

import resource
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPdfWriter

from sideline.services import campaigns, exporting
from sideline.services.importing import ImportRoster, Source
from sideline_ui import app
from sideline_ui.paper import job, kit


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def plain_pages(path):
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        for number in range(750):
            for cell in range(100):
                painter.drawText(QRectF(cell % 5 * 1800, cell // 5 * 600, 1700, 500), 0, f"Cell {cell} of {number}")
            writer.newPage()


def importing(folder, form, teams):
    campaigns.create(
        source := Path(tempfile.mkdtemp(dir=folder)) / "a.sideline",
        "baseball",
        teams=30,
        players=25 * teams // 30,
        seed=1,
    ) if teams == 30 else campaigns.create(
        source := Path(tempfile.mkdtemp(dir=folder)) / "a.sideline", "baseball", teams=150, players=50, seed=1
    )
    exporting.export_file(
        campaigns.open_campaign(source).store, "roster", form, roster := source.with_suffix(f".{form}")
    )
    times = []
    for run in range(3):
        campaigns.create(path := source.with_name(f"{run}.sideline"), "baseball")
        runner = campaigns.open_campaign(path)
        times.append(timed(lambda runner=runner: runner.run(ImportRoster(Source(str(roster))))))
    return statistics.median(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        app.application()
        campaigns.create(folder / "a.sideline", "baseball", teams=30, seed=1)
        store = campaigns.open_campaign(folder / "a.sideline").store
        for _ in range(3):
            plain = timed(lambda: plain_pages(folder / "plain.pdf"))
            ours = timed(lambda: job.save_pdf(job.job_of(*kit.choose(kit.Wanted(store), "sheets")), folder / "a.pdf"))
            print(plain, ours, ours / plain, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
        for form in ("csv", "xlsx"):
            print(small := importing(folder, form, 30), large := importing(folder, form, 300), large / small)
