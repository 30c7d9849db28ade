"""The ticks that say what goes into tonight's pack, with each part's pages."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.pack import PackPart
from sideline.rules.wording import count
from sideline.services.league.pack import ChoosePack
from sideline_ui.bridge import Bridge
from sideline_ui.paper import job
from sideline_ui.paper.handout import Document
from sideline_ui.paper.pack import Pack
from sideline_ui.widgets.background import is_busy
from sideline_ui.widgets.basics import Label, Rows, column, row


class PartLine(QWidget):
    key: PackPart

    def __init__(self) -> None:
        super().__init__()
        self.tick = QCheckBox()
        self.pages = Label(look="muted")
        self.setLayout(row(self.tick, None, self.pages))


class PackParts(QWidget):
    changed = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._unsaved: tuple[PackPart, ...] | None = None  # a campaign that is only viewed can still be printed
        self._uncounted: list[tuple[PackPart, Document]] = []
        self._pages: dict[PackPart, int] = {}
        self._paper = ""
        self.lines = Rows(self._make_line, spacing=3)
        self.total = Label(look="bold")
        self.setLayout(column(self.lines, row(None, self.total), spacing=4))
        # A page is counted by laying it out, so a league's pack is counted a document at a time.
        self._counter = QTimer(self)
        self._counter.timeout.connect(self._count_one)

    def _make_line(self) -> PartLine:
        line = PartLine()
        line.tick.clicked.connect(self._save)
        return line

    @property
    def _ticked(self) -> tuple[PackPart, ...]:
        return tuple(line.key for line in self.lines.shown if line.tick.isChecked())

    @property
    def is_counting(self) -> bool:
        return bool(self._uncounted)

    def show_pack(self, pack: Pack, paper: str) -> list[Document]:
        """Shows the pack's parts, and returns the documents of those that are ticked."""
        chosen = self._bridge.store.campaign.pack_parts if self._unsaved is None else self._unsaved
        parts = pack.parts()
        for line, (key, part) in zip(self.lines.take(len(parts)), parts.items(), strict=True):
            line.key = key
            line.tick.setText(part.title)
            line.tick.setChecked(key in chosen)
        documents = [(key, document) for key, part in parts.items() for document in part.documents()]
        self._paper = paper
        self._pages = dict.fromkeys(parts, 0)
        self._uncounted = sorted(documents, key=lambda entry: entry[0] not in chosen)
        self._show_counts()
        self._counter.start()
        return [document for key, document in documents if key in chosen]

    def showEvent(self, event: object) -> None:
        self._counter.start()

    def _count_one(self) -> None:
        if is_busy():
            return
        if not self.is_counting or not self.isVisible():
            self._counter.stop()
            return
        key, document = self._uncounted.pop(0)
        self._pages[key] += len(job.job_of("", [document], self._paper).pages(0))
        self._show_counts()

    def _show_counts(self) -> None:
        for line in self.lines.shown:
            line.pages.setText(self._pages_of([line.key]))
            line.tick.setAccessibleDescription(line.pages.text())
        self.total.setText(f"In all: {self._pages_of(self._ticked)}")

    def _pages_of(self, parts: Sequence[PackPart]) -> str:
        if any(key in parts for key, _ in self._uncounted):
            return "…"
        pages = sum(self._pages[key] for key in parts)
        return count(pages, "page") if pages else "none"

    def _save(self) -> None:
        ticked = self._ticked

        def keep_for_now(reason: str) -> None:
            self._unsaved = ticked
            self._bridge.told.emit(f"This choice will be printed, but not remembered. {reason}")
            self.changed.emit()

        self._unsaved = None
        self._bridge.send(ChoosePack(ticked), on_refusal=keep_for_now)
