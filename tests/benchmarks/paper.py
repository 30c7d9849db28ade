"""750 character sheets beside 750 plain pages, and a large import beside a small one."""

import statistics

from measuring import peak_mebibytes, report, timed
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPdfWriter

from sideline.services.calendar import days
from sideline.services.files import campaigns, exporting, folders
from sideline.services.files.importing import ImportRoster, Source
from sideline_ui import app
from sideline_ui.paper import job, kit

RUNS = 3


def league(**options):
    campaigns.create(path := folders.free_path("League"), "baseball", seed=1, **options)
    return campaigns.open_campaign(path, seed=1)


def plain_pages(path):
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        for number in range(750):
            for cell in range(100):
                painter.drawText(QRectF(cell % 5 * 1800, cell // 5 * 600, 1700, 500), 0, f"Cell {cell} of {number}")
            writer.newPage()


def measure_sheets():
    runner, path = league(teams=30, games=20), folders.campaigns() / "out.pdf"
    list(days.advance(runner, 20, as_suggested=True, plays="all"))

    def sheets():
        job.save_pdf(job.job_of(*kit.choose(kit.Wanted(runner.store), "sheets")), path)

    pairs = [(timed(sheets), timed(lambda: plain_pages(path))) for _ in range(RUNS)]
    report("750 sheets, against 750 plain pages", *map(statistics.median, zip(*pairs, strict=True)), "s", 2)
    print(f"Peak memory: {peak_mebibytes():.0f} MiB, of the 250 allowed")


def importing(path):
    runner = league()
    return timed(lambda: runner.run(ImportRoster(Source(str(path)))))


def measure_imports():
    stores = [league(teams=teams, players=50).store for teams in (150, 15)]
    for form in exporting.FORMATS:
        paths = [store.path.with_suffix(f".{form}") for store in stores]
        for store, path in zip(stores, paths, strict=True):
            exporting.export_file(store, "roster", form, path)
        pairs = [list(map(importing, paths)) for _ in range(RUNS)]
        report(
            f"Importing 7,500 players as {form}, against 750",
            *map(statistics.median, zip(*pairs, strict=True)),
            "s",
            11,
        )


if __name__ == "__main__":
    app.application()
    measure_sheets()
    measure_imports()
