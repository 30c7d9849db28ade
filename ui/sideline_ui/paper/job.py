"""Laying documents out, and drawing them in a PDF or on a printer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.services.files.output import replacing
from sideline_ui.paper.handout import Document
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import warn_of_missing

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
CANCELLED = "Printing was cancelled."
_LETTER_REGIONS = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE")


def usual_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_REGIONS else "a4"


@dataclass(frozen=True)
class Job:
    title: str
    documents: Sequence[Document]
    paper: QPageSize

    def pages(self, index: int) -> list[Page]:
        size = self.paper.size(QPageSize.Unit.Point)
        return self.documents[index].pages(size.width(), size.height())


def job_of(title: str, documents: Sequence[Document], paper: str | None = None) -> Job:
    return Job(title, documents, QPageSize(PAPERS[paper or usual_paper()]))


class Printed(NamedTuple):
    pages: int
    warning: str


def _orientation(page: Page) -> QPageLayout.Orientation:
    return QPageLayout.Orientation.Landscape if page.width > page.height else QPageLayout.Orientation.Portrait


def lay_out(job: Job) -> Iterator[Page]:
    """Yields the job's pages, a document at a time."""
    for index in range(len(job.documents)):
        pulse.beat(index / len(job.documents))
        yield from job.pages(index)
    pulse.beat(1)


def paint(pages: Iterable[Page], device: QPagedPaintDevice) -> Printed:
    """Draws every page on a device whose origin is the paper's corner."""
    painter = QPainter()  # begun only when the first page's orientation is set
    done = 0
    letters: set[str] = set()
    orientation = None
    try:
        for page in pages:
            pulse.beat()
            if _orientation(page) != orientation:
                orientation = _orientation(page)
                device.setPageOrientation(orientation)
            is_ready = device.newPage() if done else painter.begin(device)
            if not is_ready:
                raise Refusal(f"Page {done + 1} could not be written. Check the printer, or the file's folder.")
            # Fitted, because the print dialog may have changed the paper.
            page.paint(painter, min(device.width() / page.width, device.height() / page.height))
            done += 1
            letters |= page.letters
    finally:
        if painter.isActive():
            painter.end()
    return Printed(done, warn_of_missing(letters))


@contextmanager
def replacing_pdf(path: Path) -> Iterator[Path]:
    """Yields a scratch file, which takes the path's place only if a whole PDF is written to it."""
    with replacing(path) as scratch:
        yield scratch
        # Qt says nothing when the disk fills.
        if b"%%EOF" not in scratch.read_bytes()[-16:]:
            raise Refusal(f"{path} could not be written to its end. Is the disk full?")


def save_pdf(job: Job, path: Path) -> Printed:
    """Saves the job. Each page is drawn as it is laid out, since a stopped job's scratch file is thrown away."""
    with pulse.stoppable(CANCELLED), replacing_pdf(path) as scratch:
        writer = QPdfWriter(str(scratch))
        writer.setTitle(job.title)
        writer.setCreator("Sideline")
        writer.setPageSize(job.paper)
        writer.setPageMargins(QMarginsF())
        return paint(lay_out(job), writer)
