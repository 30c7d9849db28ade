"""The two buttons that send a job to a printer or to a PDF."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.files import folders
from sideline_ui.bridge import Bridge
from sideline_ui.paper import job
from sideline_ui.paper.printer import send
from sideline_ui.settings import Settings
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import Notice, button
from sideline_ui.widgets.dialogs import ask_to_save

_LAYING_OUT = "Laying out the pages…"


def _file_name(chosen: job.Job) -> str:
    return folders.file_stem(chosen.title.replace(":", "").replace(" ·", ""))


def has_print_dialog(printer: QPrinter) -> bool:
    """With no printer installed, Windows and macOS show no dialog. Linux's offers to print to a file."""
    return sys.platform == "linux" or printer.outputFormat() == QPrinter.OutputFormat.NativeFormat


class Printing:
    """Prints a job, or saves it as a PDF, and says how that went."""

    def __init__(self, bridge: Bridge, make_job: Callable[[], job.Job], notice: Notice) -> None:
        self._bridge = bridge
        self._make_job = make_job
        self._notice = notice

    def save_as_pdf(self) -> None:
        self._ask_for_pdf("Save as PDF")

    def _ask_for_pdf(self, title: str) -> None:
        chosen = self._make_job()
        settings = Settings()
        folder = Path(settings.text("pdf_folder", str(Path.home())))
        if path := ask_to_save(self._notice.window(), title, folder / f"{_file_name(chosen)}.pdf", "PDF"):
            settings.keep("pdf_folder", str(path.parent))
            self._run_job(partial(self._save_pdf, chosen, path), "Saved", str(path))

    def _save_pdf(self, chosen: job.Job, path: Path) -> job.Printed:
        with long_work(self._notice.window(), _LAYING_OUT):
            return job.save_pdf(chosen, path)

    def print(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if not has_print_dialog(printer):
            self._ask_for_pdf("No printer is installed. Save as PDF instead")
            return
        chosen = self._make_job()
        printer.setPageSize(chosen.paper)
        printer.setDocName(_file_name(chosen))
        dialog = QPrintDialog(printer, self._notice.window())
        if dialog.exec():
            destination = printer.outputFileName() or printer.printerName()
            self._run_job(partial(self._send_to_printer, chosen, printer), "Sent", destination)
        dialog.deleteLater()

    def _send_to_printer(self, chosen: job.Job, printer: QPrinter) -> job.Printed:
        with long_work(self._notice.window(), _LAYING_OUT), pulse.stoppable(job.CANCELLED):
            pages = list(job.lay_out(chosen))
        with long_work(self._notice.window(), "Sending the pages…"):
            return send(pages, printer)

    def _run_job(self, work: Callable[[], job.Printed], verb: str, where: str) -> None:
        try:
            printed = work()
        except Refusal as refusal:
            self._notice.say(str(refusal))
        else:
            self._notice.say(printed.warning)
            self._bridge.told.emit(f"{verb} {count(printed.pages, 'page')} to {where}.")


class PrintButtons(Printing):
    """Both buttons must be given a parent: one without is never deleted, and nor is anything that the job holds."""

    def __init__(self, bridge: Bridge, make_job: Callable[[], job.Job], notice: Notice) -> None:
        super().__init__(bridge, make_job, notice)
        self.save = button("Save as PDF…", self.save_as_pdf, "primary")
        self.send = button("Print…", self.print)
