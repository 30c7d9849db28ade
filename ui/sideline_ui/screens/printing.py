"""Print: choose sheets, look at them, and send them to a printer or a PDF."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPrintSupport import QAbstractPrintDialog, QPrintDialog, QPrinter
from PySide6.QtWidgets import QRadioButton, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services import folders
from sideline.services.sheets import told_apart
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.paper import job
from sideline_ui.paper.page import Page
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import Label, Notice, allow, button, card, row, scrolled
from sideline_ui.widgets.dialogs import ask_to_save, progress
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, Table

_GAP, _WIDEST = 12, 800


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.pages: list[Page] = []

    def show_pages(self, pages: list[Page]) -> None:
        self.pages = pages
        self.resizeEvent(None)
        self.update()

    def _scale(self) -> float:
        return min(_WIDEST, self.width() - 8) / self.pages[0].width

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.setMinimumHeight(int(sum(page.height * self._scale() + _GAP for page in self.pages)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.pages:
                painter.setPen(QColor(theme.colours().muted))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, "No sheets yet. Add players on the Roster screen."
                )
                return
            scale = self._scale()
            painter.translate(int((self.width() - self.pages[0].width * scale) / 2), 0)
            for page in self.pages:
                painter.setPen(QColor(theme.colours().edge))
                painter.setBrush(QColor("#ffffff"))
                painter.drawRect(QRectF(0, 0, page.width * scale, page.height * scale))
                page.paint(painter, scale)
                painter.translate(0, page.height * scale + _GAP)


class PrintScreen(BaseScreen):
    tables = frozenset({"campaign", "team", "player", "injury"})

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._settings = Settings()
        self.one, self.team, self.league = (
            QRadioButton(text) for text in ("One player", "This team", "The whole league")
        )
        self.team.setChecked(True)
        for choice in (self.one, self.team, self.league):
            choice.clicked.connect(self.refresh)
        self.table, self.preview = Table("Sheets", sorts=False), Preview()
        self.table.horizontalHeader().hide()
        self.table.chosen.connect(self._show_chosen)
        self.paper = Picker("Paper", [("a4", "A4"), ("letter", "Letter")], 6)
        self.paper.show_value(self._settings.text("paper", job.usual_paper()))
        self.paper.picked.connect(lambda paper: self._settings.keep("paper", paper))
        self.paper.picked.connect(self.refresh)
        self.tally, self.notice = Label(look="muted"), Notice()
        self.save, self.send = button("Save as PDF…", self._save, "primary"), button("Print…", self._print)
        parts = (self.one, self.team, self.league, self.table, row(self.tally, None, self.paper), self.notice)
        choices = card("Character sheets", *parts, row(self.send, self.save), grows=self.table)
        choices.setFixedWidth(300)
        area = scrolled(self.preview)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        area.setAccessibleName("Preview")
        # Always there, or its coming and going would change the page's width for ever.
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.arrange(row(choices, area, spacing=12, grows=area))

    def show_player(self, player_id: int) -> None:
        self.bridge.show_team(self.store.players.get(player_id).team_id)
        self.one.click()
        self.table.select(player_id)
        self._show_chosen()

    def refresh(self) -> None:
        is_league = self.league.isChecked()
        self._listed = job.SheetsJob(
            self.store, team_id=None if is_league else self.bridge.team_id, paper=self.paper.value
        )
        rows, names = [], told_apart(each.sheet.player for each in self._listed.sheets)
        for each in self._listed.sheets:
            player = each.sheet.player
            rows.append(
                (player.id, [Cell(names[player.id]), Cell(each.team if is_league else player.position, "muted")])
            )
        self.table.fill((Column("", 10, 3), Column("", 6, 2 * is_league)), rows)
        if rows and self.table.key is None:
            self.table.select(rows[0][0])
        self.tally.setText(count(min(1, len(rows)) if self.one.isChecked() else len(rows), "sheet"))
        for control in (self.save, self.send):
            allow(control, None if rows else "There are no players to print.")
        self._show_chosen()

    def _show_chosen(self) -> None:
        key = self.table.key
        self.preview.show_pages(self._listed.pages(self.table.keys.index(key)) if key else [])

    def _chosen(self) -> job.SheetsJob:
        if self.one.isChecked() and self.table.key:
            return job.SheetsJob(self.store, player_id=self.table.key, paper=self.paper.value)
        return self._listed

    def _save(self) -> None:
        chosen = self._chosen()
        first = chosen.sheets[0]
        name = (
            first.sheet.player.name
            if self.one.isChecked()
            else first.team
            if self.team.isChecked()
            else first.campaign.name
        )
        folder = Path(self._settings.text("pdf_folder", str(Path.home())))
        if path := ask_to_save(self.window(), "Save as PDF", folder / f"{folders.file_stem(name)}.pdf", "PDF"):
            self._settings.keep("pdf_folder", str(path.parent))
            self._work(chosen, lambda go_on: f"Saved {count(job.save_pdf(chosen, path, go_on), 'page')} to {path}.")

    def _print(self) -> None:
        printer, chosen = QPrinter(QPrinter.PrinterMode.HighResolution), self._chosen()
        printer.setPageSize(chosen.paper)
        printer.setDocName(chosen.title)
        dialog = QPrintDialog(printer, self.window())
        dialog.setOption(QAbstractPrintDialog.PrintDialogOption.PrintPageRange, False)
        if dialog.exec():
            printer.setFullPage(True)

            def send(go_on: job.GoOn) -> str:
                # Aborted, or the pages before a cancel would still come out.
                pages = job.paint(chosen, printer, lambda done: go_on(done) or (printer.abort() and False))
                return f"Sent {count(pages, 'page')} to {printer.outputFileName() or printer.printerName()}."

            self._work(chosen, send)
        dialog.deleteLater()

    def _work(self, chosen: job.SheetsJob, work: Callable[[job.GoOn], str]) -> None:
        self.notice.say()
        try:
            with progress(self.window(), "Laying out the sheets…", len(chosen.sheets)) as go_on:
                self.bridge.told.emit(work(go_on))
        except Refusal as refusal:
            self.notice.say(str(refusal))
