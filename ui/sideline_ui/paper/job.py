"""Sending documents to a PDF or a printer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from sideline.rules.refusal import Refusal
from sideline.services.files.output import replacing
from sideline_ui.paper.handout import Document
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import warn_of_missing

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_REGIONS = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE")
OnProgress = Callable[[int], bool]  # told how many documents are done; False cancels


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


def paint(job: Job, device: QPagedPaintDevice, on_progress: OnProgress) -> Printed:
    """Draws every page on a device whose origin is the paper's corner."""
    painter = QPainter()  # begun only when the first page's orientation is set
    pages = 0
    letters: set[str] = set()
    orientation = None
    try:
        for index in range(len(job.documents)):
            if not on_progress(index):
                raise Refusal("Printing was cancelled.")
            for page in job.pages(index):
                if _orientation(page) != orientation:
                    orientation = _orientation(page)
                    device.setPageOrientation(orientation)
                is_ready = device.newPage() if pages else painter.begin(device)
                if not is_ready:
                    raise Refusal(f"Page {pages + 1} could not be written. Check the printer, or the file's folder.")
                # Fitted, because the print dialog may have changed the paper.
                page.paint(painter, min(device.width() / page.width, device.height() / page.height))
                pages += 1
                letters |= page.letters
    finally:
        if painter.isActive():
            painter.end()
    return Printed(pages, warn_of_missing(letters))


def save_pdf(job: Job, path: Path, on_progress: OnProgress = lambda _: True) -> Printed:
    with replacing(path) as scratch:
        writer = QPdfWriter(str(scratch))
        writer.setTitle(job.title)
        writer.setCreator("Sideline")
        writer.setPageSize(job.paper)
        writer.setPageMargins(QMarginsF())
        printed = paint(job, writer, on_progress)
        # QPdfWriter says nothing when the disk fills.
        if b"%%EOF" not in scratch.read_bytes()[-16:]:
            raise Refusal(f"{path} could not be written to its end. Is the disk full?")
    return printed
