"""Players to weigh up for a trade or a signing: their ratings and their season, with a tick for each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from sideline.rules import moves
from sideline.rules.players import Sheet, shirt_order
from sideline.rules.wording import fold
from sideline.services.engine.command import Store
from sideline.services.reports.season_so_far import SeasonSoFar
from sideline.services.reports.squad import skills_in_brief
from sideline_ui.widgets import player_cells
from sideline_ui.widgets.table import Cell, Column, LazyCells, Table

_NUMBER, _NAME, _POSITION, _FIRST_ATTRIBUTE = range(4)
_SKILLS_TIP = "The skills that the position needs most. “4 at 12” is 4 dice at 12, and “+15” is d10 + 15."


class PlayerTable(Table):
    def __init__(self, name: str, store: Store) -> None:
        super().__init__(name, names_select=True)
        self._store = store
        self._attributes = store.campaign.sport.ratings.attributes

    def show_sheets(self, sheets: Sequence[Sheet], empty: str) -> None:
        so_far = SeasonSoFar.of(self._store)
        columns = [
            Column("#", 2.6),
            Column("Name", 23, 2),
            Column("Pos", max(3, *map(len, self._store.campaign.sport.positions))),
            *(Column(name, 4.4, gives_way=1) for name in self._attributes),
            Column("Skills", 40, 2, tip=_SKILLS_TIP),
            Column("This season", 24, 3),
            Column("Status", 12),
        ]
        rows = [(sheet.player.id, LazyCells(partial(self._cell, so_far), sheet)) for sheet in sheets]
        self.fill(columns, rows, empty)

    def _name_cell(self, sheet: Sheet) -> Cell:
        return player_cells.name_cell(sheet.player)

    def _cell(self, so_far: SeasonSoFar, sheet: Sheet, column: int) -> Cell:
        player = sheet.player
        if column == _NUMBER:
            return Cell(player.number, "muted", order=shirt_order(player.number))
        if column == _NAME:
            return self._name_cell(sheet)
        if column == _POSITION:
            return Cell(player.position, "muted", order=fold(player.position))
        skills_column = _FIRST_ATTRIBUTE + len(self._attributes)
        if column < skills_column:
            return player_cells.attribute_cell(sheet, self._attributes[column - _FIRST_ATTRIBUTE])
        if column == skills_column:
            every_skill = "\n".join(f"{skill.name}: {sheet.roll(skill)}" for skill in sheet.ratings.skills)
            strength = moves.strength(self._store.campaign.sport, sheet)
            return Cell(skills_in_brief(self._store, sheet), order=-strength, tip=every_skill)
        if column == skills_column + 1:
            return player_cells.season_cell(so_far.lines(player))
        return player_cells.status_cell(sheet)


class TickedPlayers(PlayerTable):
    """A click or Space ticks a player, and unticks them again."""

    ticks_changed = Signal()

    def __init__(self, name: str, store: Store) -> None:
        super().__init__(name, store)
        self.ticked: list[int] = []
        self._sheets: Sequence[Sheet] = ()
        self._empty = ""
        self.clicked.connect(self._toggle)

    def show_sheets(self, sheets: Sequence[Sheet], empty: str) -> None:
        self._sheets = sheets
        self._empty = empty
        listed = {sheet.player.id for sheet in sheets}
        self.ticked = [player_id for player_id in self.ticked if player_id in listed]
        super().show_sheets(sheets, empty)

    @property
    def ticked_names(self) -> list[str]:
        names = {sheet.player.id: sheet.player.name for sheet in self._sheets}
        return [names[player_id] for player_id in self.ticked]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.keys:
            self.select(self.key or self.keys[0])
            self._toggle()
        else:
            super().keyPressEvent(event)

    def _name_cell(self, sheet: Sheet) -> Cell:
        cell = super()._name_cell(sheet)
        if sheet.player.id in self.ticked:
            cell.chips = [("✓ Goes", "good"), *cell.chips]
        return cell

    def _toggle(self) -> None:
        if self.key in self.ticked:
            self.ticked.remove(self.key)
        elif self.key:
            self.ticked.append(self.key)
        self.show_sheets(self._sheets, self._empty)
        self.ticks_changed.emit()
