"""The window in which one game is read and printed, and the plain one that serves any sport."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import listed, long_date
from sideline.services.reports.box_score import BoxLine, box_score
from sideline.services.reports.links import Link, to_team
from sideline.services.reports.recap.scopes import Scope, of_game
from sideline_ui.bridge import Bridge
from sideline_ui.paper import job
from sideline_ui.paper.box_score import BoxScorePage
from sideline_ui.paper.handout import Document
from sideline_ui.paper.print_buttons import PrintButtons
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import Elided, Label, Notice, allow, button, column, frame, order_tabs, row
from sideline_ui.widgets.copy_game import copy_game_button
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.table import Cell, Column, Table


class GameViewer(Dialog):
    """A sport's viewer gives `show_game`, `document` and `scope`, and calls `hold` with its contents.

    It reads the game again after every change, and takes Undo and Redo, since it covers the window's own.
    """

    def __init__(self, parent: QWidget, bridge: Bridge) -> None:
        super().__init__(parent, "The game")
        self.bridge = bridge
        self.score = Elided(look="title")
        self.occasion = Label(look="muted")
        self.notice = Notice()
        self.controls = row(spacing=6)  # at the foot, for a sport's own buttons
        self.printing = PrintButtons(bridge, self._job, self.notice)
        self.copy = copy_game_button(bridge, self.scope)
        self._news = Elided(look="muted")  # the dice tray's, which this window covers
        bridge.told.connect(self._tell)
        bridge.changed.connect(self.refresh)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(bridge.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(bridge.redo)

    def show_game(self) -> None:
        """Reads the game and shows it, or raises a Refusal that says why it cannot."""
        raise NotImplementedError

    def document(self) -> Document:
        """Returns what Print prints."""
        raise NotImplementedError

    def scope(self) -> Scope:
        """Returns the game that Copy copies, or raises a Refusal that says why it cannot."""
        raise NotImplementedError

    def hold(self, contents: QLayout) -> None:
        self._contents = frame(contents)
        policy = self._contents.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._contents.setSizePolicy(policy)
        self._own_controls = frame(self.controls)
        head = row(self.score, self.occasion, grows=self.score)
        close = button("Close", self.accept)
        outputs = (self.copy, self.printing.send, self.printing.save)
        foot = row(self._own_controls, self._news, *outputs, close, grows=self._news)
        self.arrange(column(head, self.notice, self._contents, foot, grows=self._contents))
        self.resize(1000, 700)
        self.refresh()

    def refresh(self) -> None:
        why_not = ""
        try:
            self.show_game()
        except Refusal as refusal:
            why_not = str(refusal)
            self.score.setText("The game")
        self.notice.say(why_not)
        self._contents.setVisible(not why_not)
        for control in (self._own_controls, self.copy, self.printing.send, self.printing.save):
            allow(control, why_not)

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    def _tell(self, text: str) -> None:
        # Connected straight to the label's own setText, the signal would outlive the window.
        self._news.setText(text)

    def _job(self) -> job.Job:
        document = self.document()
        paper = Settings().text("paper", "")
        return job.job_of(document.title, [document], paper if paper in job.PAPERS else None)


class PlainViewer(GameViewer):
    """Each player's figures, for a game whose plays were not kept."""

    def __init__(self, parent: QWidget, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__(parent, bridge)
        self._fixture = fixture
        self.tables = [Table(table.title) for table in bridge.store.campaign.sport.tables]
        self.hurt = Label(wraps=True)
        self._column = column(*self.tables, self.hurt)
        self.hold(self._column)

    def show_game(self) -> None:
        self._fixture = self.bridge.store.fixtures.get(self._fixture.id)
        if not self._fixture.is_played:
            raise Refusal("This game has no result now.")
        box = box_score(self.bridge.store, self._fixture)
        self.score.setText(box.score)
        self.occasion.setText(long_date(self._fixture.day))
        for view, table in zip(self.tables, box.tables, strict=True):
            figures = [
                Column(measure.title, len(measure.title) + 1.5, tip=measure.meaning, is_figure=True, starts_high=True)
                for measure in table.measures
            ]
            view.fill(
                (Column(table.title, 15, 1), Column("Team", 12, 1), *figures),
                [(line.player_id, _cells(line)) for line in table.lines],
                f"{table.title}: no lines were kept." if box.has_lines else "Only the score of this game was kept.",
            )
            view.setVisible(box.has_lines or view is self.tables[0])
            self._column.setStretchFactor(view, len(table.lines) + 3)  # its headings need room too
        self.hurt.setText(f"Hurt: {listed(box.hurt) or 'nobody'}.")

    def document(self) -> Document:
        return BoxScorePage(self.bridge.store.campaign, self.bridge.store, self._fixture)

    def scope(self) -> Scope:
        return of_game(self._fixture)


def _cells(line: BoxLine) -> list[Cell]:
    figures = [
        Cell(entry.text, "" if entry.value else "muted", order=-float(entry.value or 0)) for entry in line.entries
    ]
    name = Cell(line.name, links=[Link("player", line.player_id, line.name)])
    return [name, Cell(line.team, "muted", links=to_team(line.team_id, line.team)), *figures]
