"""What the steps' pages have in common."""

from collections.abc import Sequence
from typing import ClassVar

from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from sideline.rules.players import Player
from sideline.services.engine.command import Command
from sideline.services.reports.off_season import Who
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.off_season.people import CREST, PeopleTable, team_cell
from sideline_ui.widgets.basics import Label, Part, Rows, caption, card, column, literal, row, scrolled
from sideline_ui.widgets.table import Cell, Column


class StepPage(QWidget):
    """Shows what a step will do, or what it did. `options` goes in the side panel, above the button that takes it."""

    advice: ClassVar[str]
    verb = ""  # on that button
    has_result = False  # taking the step shows something new, so its page stays

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.store = bridge.store
        self.options = QFrame()

    def arrange(self, main: QWidget, *options: Part, grows: Part = None) -> None:
        self.setLayout(column(main))
        self.options.setLayout(column(*options, grows=grows))

    def refresh(self, *, is_done: bool) -> None:
        raise NotImplementedError

    def command(self) -> Command:
        raise NotImplementedError


class ListStep(StepPage):
    """A step that lists the table's own players, and the rest of the league on request."""

    def __init__(self, bridge: Bridge, name: str) -> None:
        super().__init__(bridge)
        self._is_done = False
        self.table = PeopleTable(name, bridge)
        self.summary = Label(look="bold")
        self.whole_league = QCheckBox("Show the whole league")
        self.whole_league.clicked.connect(self.read_again)
        self.listing = card("", row(self.summary, None, self.whole_league), self.table, grows=self.table)

    def refresh(self, *, is_done: bool) -> None:
        self._is_done = is_done
        self.read_again()

    def read_again(self) -> None:
        self.show_rows(is_done=self._is_done)

    def show_rows(self, *, is_done: bool) -> None:
        raise NotImplementedError

    def is_listed(self, is_own: bool) -> bool:
        return is_own or self.whole_league.isChecked()

    def team_column(self) -> Column:
        """Among the table's own players, a crest says enough, and leaves room for the rest."""
        return Column("Team", 12, 2) if self.whole_league.isChecked() else CREST

    def team_of(self, who: Who) -> Cell:
        cell = team_cell(self.store, who.team_id, who.team)
        return cell if self.whole_league.isChecked() else Cell(tip=cell.text, order=cell.text, crest=cell.crest)


class CharacterTicks(QWidget):
    """The table's word on each player character. Nobody is ticked at first."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._player_ids: list[int] = []
        self._title = caption(title)
        self.boxes = Rows(QCheckBox, spacing=6)
        listing = scrolled(self.boxes)
        self.setLayout(column(self._title, listing, grows=listing))

    @property
    def ticked(self) -> tuple[int, ...]:
        pairs = zip(self._player_ids, self.boxes.shown, strict=True)
        return tuple(player_id for player_id, box in pairs if box.isChecked())

    def tick(self, player_ids: Sequence[int]) -> None:
        for player_id, box in zip(self._player_ids, self.boxes.shown, strict=True):
            box.setChecked(player_id in player_ids)

    def offer(self, players: Sequence[Player]) -> None:
        ticked = self.ticked
        self._player_ids = [player.id for player in players]
        self._title.setVisible(bool(players))
        for box, player in zip(self.boxes.take(len(players)), players, strict=True):
            box.setText(literal(player.name, 28))
            box.setChecked(player.id in ticked)
