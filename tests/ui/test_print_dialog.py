import pytest
from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QProgressDialog

from sideline.rules.refusal import Refusal
from sideline_ui.paper import job, printer, typography
from sideline_ui.paper.page import Page


def numbered_pages():
    pages = [Page(595, 842) for _ in range(3)]
    for number, page in enumerate(pages, 1):
        page.text(50, 50, str(number), typography.PLAIN)
    return pages


def to_file(path, device_class=QPrinter, copies=1, collated=True, reverse=False, pages=None):
    device = device_class()
    device.setOutputFileName(str(path))
    device.setCopyCount(copies)
    device.setCollateCopies(collated)
    if reverse:
        device.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    if pages:
        device.setFromTo(*pages)
    printer.send(numbered_pages(), device)
    return "".join(page.extract_text().strip() for page in PdfReader(path).pages)


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ({}, "123"),
        ({"copies": 2}, "123123"),
        ({"copies": 2, "collated": False}, "112233"),
        ({"reverse": True}, "321"),
        ({"pages": (2, 9)}, "23"),
        ({"pages": (1, 2), "copies": 2, "reverse": True}, "2121"),
    ],
)
def test_a_file_has_the_copies_order_and_range_that_were_asked_for(qapp, tmp_path, options, order):
    assert to_file(tmp_path / "out.pdf", **options) == order


def test_a_printer_that_makes_its_own_copies_is_sent_one(qapp, tmp_path):
    class Copier(QPrinter):
        def supportsMultipleCopies(self):
            return True

    assert to_file(tmp_path / "out.pdf", Copier, copies=3) == "123"


def test_a_range_past_the_end_is_refused(qapp, tmp_path):
    with pytest.raises(Refusal, match="no page 4: this has 3 pages"):
        to_file(tmp_path / "out.pdf", pages=(4, 5))
    assert not list(tmp_path.glob("out*"))


@pytest.mark.parametrize("stops", [True, False])
def test_stop_at_the_last_moment_sends_nothing(new, open_window, tmp_path, monkeypatch, stops):
    app = open_window(new(teams=2, games=2))
    screen = app.go("print")
    path = tmp_path / "out.pdf"
    app.qtbot.waitUntil(lambda: not screen.parts.is_counting, timeout=20_000)
    monkeypatch.setattr("sideline_ui.widgets.background._SECONDS_BETWEEN_TURNS", 0)
    lay_out = job.Job.pages

    def pages(self, index):
        assert not path.exists()
        if stops and index == len(self.documents) - 1:
            app.window.findChild(QProgressDialog).cancel()
        return lay_out(self, index)

    monkeypatch.setattr(job.Job, "pages", pages)
    app.will_print_to(path)
    app.click("Print…")
    assert screen.notice.text() == ("Printing was cancelled." if stops else "")
    assert list(tmp_path.glob("out*")) == ([] if stops else [path])
