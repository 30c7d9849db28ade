"""The window in which one game is read and printed, and the plain one that serves any sport."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import listed, long_date
from sideline.services.reports.box_score import BoxLine, box_score
from sideline_ui.bridge import Bridge
from sideline_ui.paper import job
from sideline_ui.paper.box_score import BoxScorePage
from sideline_ui.paper.handout import Document
from sideline_ui.paper.print_buttons import PrintButtons
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import Elided, Label, Notice, allow, button, column, frame, order_tabs, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.table import Cell, Column, Table


class GameViewer(Dialog):
    """A sport's viewer gives `show_game` and `document`, and calls `hold` with its contents.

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
        self._news = Elided(look="muted")  # the dice tray's, which this window covers
        bridge.told.connect(self._news.setText)
        bridge.changed.connect(self.refresh)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(bridge.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(bridge.redo)

    def show_game(self) -> None:
        """Reads the game and shows it, or raises a Refusal that says why it cannot."""
        raise NotImplementedError

    def document(self) -> Document:
        """Returns what Print prints."""
        raise NotImplementedError

    def hold(self, contents: QLayout) -> None:
        self._contents = frame(contents)
        policy = self._contents.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._contents.setSizePolicy(policy)
        self._own_controls = frame(self.controls)
        head = row(self.score, self.occasion, grows=self.score)
        close = button("Close", self.accept)
        foot = row(self._own_controls, self._news, self.printing.send, self.printing.save, close, grows=self._news)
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
        for control in (self._own_controls, self.printing.send, self.printing.save):
            allow(control, why_not)

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    def _job(self) -> job.Job:
        document = self.document()
        paper = Settings().text("paper", "")
        return job.job_of(document.title, [document], paper if paper in job.PAPERS else None)


class PlainViewer(GameViewer):
    """Each player's figures, for a game whose plays were not kept."""

    def __init__(self, parent: QWidget, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__(parent, bridge)
        self._fixture = fixture
        self.table = Table("Figures")
        self.hurt = Label(wraps=True)
        self.hold(column(self.table, self.hurt, grows=self.table))

    def show_game(self) -> None:
        self._fixture = self.bridge.store.fixtures.get(self._fixture.id)
        if not self._fixture.is_played:
            raise Refusal("This game has no result now.")
        box = box_score(self.bridge.store, self._fixture)
        self.score.setText(box.score)
        self.occasion.setText(long_date(self._fixture.day))
        figure_columns = [Column(title, len(title) + 1.5) for title in box.titles]
        self.table.fill(
            (Column("Player", 15, 1), Column("Team", 12, 1), *figure_columns),
            [(line.player_id, _cells(line)) for line in box.lines],
            "Only the score of this game was kept.",
        )
        self.hurt.setText(f"Hurt: {listed(box.hurt) or 'nobody'}.")

    def document(self) -> Document:
        return BoxScorePage(self.bridge.store.campaign, self.bridge.store, self._fixture)


def _cells(line: BoxLine) -> list[Cell]:
    pairs = zip(line.texts, line.figures, strict=True)
    figures = [Cell(text, "" if value else "muted", order=-(value or 0)) for text, value in pairs]
    return [Cell(line.name), Cell(line.team, "muted"), *figures]
