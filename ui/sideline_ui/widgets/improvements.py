"""Spending a player character's improvement points."""

from PySide6.QtWidgets import QWidget

from sideline.rules.wording import count
from sideline.services.league import careers
from sideline.services.reports.careers import career_status
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, column, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (Column("Improve", 14, 1), Column("From and to", 10), Column("Points", 6, is_figure=True))


class SpendPointsDialog(Dialog):
    """It stays open, so that several things can be bought. Each is an undo step."""

    def __init__(self, parent: QWidget, bridge: Bridge, player_id: int) -> None:
        super().__init__(parent, f"Improvement points of {bridge.store.players.get(player_id).name}")
        self._bridge = bridge
        self._player_id = player_id
        self.points = Label(look="bold")
        self.table = Table("Improvements", sorts=False)
        self.table.setMinimumHeight(340)
        self.notice = Notice()
        self.buy = button("Buy", self._buy, "primary")
        self.table.chosen.connect(self._show_chosen)
        self.table.opened.connect(self._buy)
        buttons = row(None, button("Close", self.accept), self.buy)
        self.arrange(column(self.points, self.table, self.notice, buttons, grows=self.table))
        self.setMinimumWidth(420)
        self._refresh()
        self.table.setFocus()

    def _refresh(self) -> None:
        status = career_status(self._bridge.store, self._player_id)
        self._improvements = status.improvements
        self.points.setText(f"{count(status.points, 'point')} to spend")
        rows = []
        for index, improvement in enumerate(status.improvements):
            texts = (improvement.name, f"{improvement.old} → {improvement.old + 1}", str(improvement.cost))
            look = "muted" if improvement.why_not else "bold"
            rows.append((index, [Cell(text, look, tip=improvement.why_not or "") for text in texts]))
        self.table.fill(_COLUMNS, rows)
        self._show_chosen()

    def _show_chosen(self) -> None:
        self.notice.say()
        index = self.table.key
        allow(self.buy, "Choose what to improve." if index is None else self._improvements[index].why_not)

    def _buy(self) -> None:
        if self.table.key is not None:
            command = careers.SpendPoints(self._player_id, self._improvements[self.table.key].name)
            self._bridge.send(command, lambda _: self._refresh(), self.notice.say)
