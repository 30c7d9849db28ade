"""Print: choose pages, look at them, and send them to a printer or a PDF."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from sideline import pulse
from sideline.rules.wording import count
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.paper import job, kit
from sideline_ui.paper.pack import Pack
from sideline_ui.paper.pack_parts import PackParts
from sideline_ui.paper.page import Page
from sideline_ui.paper.print_buttons import PrintButtons
from sideline_ui.paper.sheet import CharacterSheet
from sideline_ui.paper.typography import warn_of_missing
from sideline_ui.settings import Settings
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import Label, Notice, allow, card, column, row, scrolled
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, Table

_GAP = 12
_LARGEST_SCALE = 1.35
_MOST_SHOWN = 40
_SCOPES = (("team", "This team"), ("league", "The whole league"))


def _list_titles(table: Table, titles: list[str]) -> None:
    """Fills a one-column table, whose keys are the rows' numbers."""
    table.fill((Column("", 8, 1),), [(index, [Cell(title)]) for index, title in enumerate(titles)])


def _tally(document_count: int, page_count: int) -> str:
    """Says how much will be printed, and how long the document in the preview is."""
    pages = count(page_count, "page")
    if page_count > _MOST_SHOWN:
        pages += f", {_MOST_SHOWN} shown"
    if document_count > 1:
        return f"Prints all {document_count} items. This one has {pages}."
    return f"Prints {pages}." if document_count else ""


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.pages: list[Page] = []
        self._empty = ""

    def show_pages(self, pages: list[Page], empty: str = "") -> None:
        self.pages = pages
        self._empty = empty
        self._fit_height()
        self.update()

    def _scale(self, page: Page) -> float:
        return min(_LARGEST_SCALE, (self.width() - 8) / page.width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def _fit_height(self) -> None:
        self.setMinimumHeight(int(sum(page.height * self._scale(page) + _GAP for page in self.pages)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.colours().edge if self.pages else theme.colours().muted))
            painter.setBrush(QColor("#ffffff"))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "" if self.pages else self._empty)
            top = 0.0
            for page in self.pages:
                scale = self._scale(page)
                left = int((self.width() - page.width * scale) / 2)
                area = QRectF(left, top, page.width * scale, page.height * scale)
                if area.intersects(event.rect()):
                    painter.drawRect(area)
                    painter.translate(area.topLeft())
                    page.paint(painter, scale)
                    painter.translate(-area.topLeft())
                top = int(area.bottom() + _GAP)


class PrintScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._settings = Settings()
        self._kinds = kit.kinds(self.store.campaign.sport)
        self.kinds = Table("What to print", sorts=False)
        self.table = Table("Pages", sorts=False)
        self.preview = Preview()
        for table in (self.kinds, self.table):
            table.horizontalHeader().hide()
        _list_titles(self.kinds, [kind.title for kind in self._kinds.values()])
        self._choose_for_tonight()
        self.kinds.chosen.connect(lambda: self._with_progress(self._start_again))
        self.table.chosen.connect(lambda: self._with_progress(self._show_chosen))
        self.parts = PackParts(bridge)
        self.parts.changed.connect(self.refresh)
        self.scope = Picker("Whose", _SCOPES)
        self.one = QCheckBox("Only the chosen one")
        self.scope.picked.connect(lambda: self._with_progress(self.refresh))
        self.one.toggled.connect(self._show_chosen)
        self.paper = Picker("Paper", [("a4", "A4"), ("letter", "Letter")], 6)
        self.paper.show_value(self._settings.text("paper", job.usual_paper()))
        self.paper.picked.connect(lambda paper: self._settings.keep("paper", paper))
        self.paper.picked.connect(self.refresh)
        self.tally = Label(look="muted", wraps=True)
        self.notice = Notice()
        self._printing = PrintButtons(bridge, self._job, self.notice)
        self.save = self._printing.save
        self.send = self._printing.send
        bridge.pack_wanted.connect(self._print_the_pack)
        self._lay_out()

    def _lay_out(self) -> None:
        whose = row(self.scope, self.paper, grows=self.scope)
        parts = (whose, self.parts, self.table, self.one)
        what = card("What to print", self.kinds, grows=self.kinds)
        which = card("Which", *parts, grows=self.table)
        what.setFixedWidth(205)
        which.setFixedWidth(300)
        self._area = scrolled(self.preview)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName("Preview")
        # Always there, or its coming and going would change the page's width for ever.
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        actions = row(self.tally, self.send, self.save, grows=self.tally)
        pages = column(actions, self.notice, self._area, grows=self._area)
        self.arrange(row(what, which, pages, spacing=12, grows=pages))

    @property
    def _kind(self) -> kit.Kind:
        return list(self._kinds.values())[self.kinds.key or 0]

    def take_focus(self) -> None:
        self.kinds.setFocus()

    def show_player(self, player_id: int) -> None:
        self.bridge.show_team(self.store.players.get(player_id).team_id)
        self.kinds.select(list(self._kinds).index("sheets"))
        self.refresh()
        player_ids = [document.sheet.player.id for document in self._listed if isinstance(document, CharacterSheet)]
        self.table.select(player_ids.index(player_id))
        self.one.setChecked(True)
        self._show_chosen()

    def _choose_for_tonight(self) -> None:
        """A team on its own has no game to print a pack for."""
        is_league = len(self.store.teams.all()) > 1
        self.kinds.select(list(self._kinds).index("pack" if is_league else "sheets"))

    def _print_the_pack(self) -> None:
        self._choose_for_tonight()
        self.scope.show_value("team")
        self._start_again()
        self._printing.print()

    def _with_progress(self, show: Callable[[], None]) -> None:
        with long_work(self, "Laying out the preview…"):
            show()

    def _start_again(self) -> None:
        self.table.select(None)
        self.refresh()
        self.one.setChecked(False)
        self.table.scrollToTop()

    def refresh(self) -> None:
        kind = self._kind
        is_for_teams = kind.scope == "teams"
        team_id = None if is_for_teams and self.scope.value == "league" else self.bridge.team_id
        wanted = kit.Wanted(self.store, team_id)
        is_pack = kind is self._kinds["pack"]
        self.parts.setVisible(is_pack)
        if is_pack:
            self._listed = self.parts.show_pack(Pack(self.store, wanted.teams), self.paper.value)
        else:
            self._listed = list(kind.documents(wanted))
        _list_titles(self.table, [document.title for document in self._listed])
        if self._listed and self.table.key is None:
            self.table.select(0)
        allow(self.scope, None if is_for_teams else "Choose one from the list.")
        self.one.setVisible(is_for_teams and len(self._listed) > 1)
        for control in (self.save, self.send):
            allow(control, None if self._listed else kind.why_none)
        self._show_chosen()

    def _job(self, *, only_chosen: bool = False) -> job.Job:
        is_one = only_chosen or self.one.isChecked() or self._kind.scope == "one"
        chosen = self.table.key or 0
        documents = self._listed[chosen : chosen + 1] if is_one else self._listed
        team_id = self.bridge.team_id if self.scope.value == "team" else None
        whose = self.store.teams.get(team_id).name if team_id else self.store.campaign.name
        title = documents[0].title if len(documents) == 1 else f"{whose}: {self._kind.title}"
        return job.job_of(title, documents, self.paper.value)

    def _show_chosen(self) -> None:
        try:
            with pulse.stoppable("The preview was stopped."):
                pages = self._job(only_chosen=True).pages(0) if self._listed else []
        except pulse.Stopped as stopped:
            self.preview.show_pages([], str(stopped))
            self.tally.setText("")
            self.notice.say()
            return
        self.preview.show_pages(pages[:_MOST_SHOWN], self._kind.why_none)
        self._area.verticalScrollBar().setValue(0)
        self.tally.setText(_tally(len(self._job().documents), len(pages)))
        self.notice.say(warn_of_missing(letter for page in pages for letter in page.letters))
