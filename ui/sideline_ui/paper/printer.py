"""Sending pages to a printer, or to a file, as the print dialog asked."""

from pathlib import Path

from PySide6.QtPrintSupport import QPrinter

from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline_ui.paper import job
from sideline_ui.paper.page import Page


def send(pages: list[Page], printer: QPrinter) -> job.Printed:
    """Prints pages that are all laid out already, because Qt cannot take back a job that has begun."""
    wanted = _with_copies(_in_range(pages, printer), printer)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:  # Qt leaves the order to the program
        wanted.reverse()
    printer.setFullPage(True)
    if printer.outputFormat() == QPrinter.OutputFormat.NativeFormat:
        return job.paint(wanted, printer)
    with job.replacing_pdf(Path(printer.outputFileName())) as scratch:
        printer.setOutputFileName(str(scratch))
        return job.paint(wanted, printer)


def _in_range(pages: list[Page], printer: QPrinter) -> list[Page]:
    ranges = printer.pageRanges()
    if ranges.isEmpty():
        return pages
    wanted = [page for number, page in enumerate(pages, 1) if ranges.contains(number)]
    if not wanted:
        raise Refusal(f"There is no page {ranges.firstPage()}: this has {count(len(pages), 'page')}.")
    return wanted


def _with_copies(pages: list[Page], printer: QPrinter) -> list[Page]:
    """Repeats the pages for a file. A real printer makes its own copies."""
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        return pages * copies
    return [page for page in pages for _ in range(copies)]
