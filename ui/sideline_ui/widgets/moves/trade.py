"""A trade of any number of players, both ways."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sideline.rules.wording import listed
from sideline.services.league import sheets
from sideline.services.reports import choices, roster
from sideline.services.sports.trades import Trade
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, Notice, button, column, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.moves.player_table import TickedPlayers


class _Side:
    """One team, and the players that it gives."""

    def __init__(self, bridge: Bridge, name: str, team_id: int | None) -> None:
        self._store = bridge.store
        self.team = Picker(name, sheets.team_names(bridge.store).items())
        self.team.setMinimumWidth(220)
        self.team.show_value(team_id)
        self.players = TickedPlayers(f"{name}'s players", bridge.store)
        self.gives = Elided(look="bold")
        self.layout = column(row(self.team, self.gives, grows=self.gives), self.players, grows=self.players)
        self.team.picked.connect(self.show_team)
        self.players.ticks_changed.connect(self._show_ticks)

    def show_team(self) -> None:
        self.players.show_sheets(roster.listed(self._store, "team", self.team.value), "This team has no players.")
        self._show_ticks()

    def _show_ticks(self) -> None:
        self.gives.setText(f"send {listed(self.players.ticked_names) or 'nobody'}")


class TradeDialog(Dialog):
    def __init__(
        self, parent: QWidget, bridge: Bridge, team_id: int, player_ids: Sequence[int], partner_id: int | None
    ) -> None:
        super().__init__(parent, "Trade")
        self._bridge = bridge
        self.first = _Side(bridge, "First team", team_id)
        self.second = _Side(bridge, "Second team", partner_id or choices.first_opponent(bridge.store, team_id))
        self.first.players.ticked = list(player_ids)
        self.notice = Notice()
        for side in (self.first, self.second):
            side.show_team()
            side.team.picked.connect(lambda _: self.notice.say())
            side.players.ticks_changed.connect(self.notice.say)
        self.ok = button("Make the trade", self._trade, "primary")
        self.ok.setDefault(True)
        cancel = button("Cancel", self.reject)
        ignore_double_clicks(self.ok, cancel)
        hint = Label("Click a player, or press Space, to put them in the trade. Injuries go along.", "muted")
        layout = column(
            self.first.layout, self.second.layout, self.notice, row(hint, None, cancel, self.ok), spacing=12
        )
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.arrange(layout)
        self.resize(1280, 720)
        self.first.players.setFocus()

    def _trade(self) -> None:
        first = self.first
        second = self.second
        trade = Trade(first.team.value, tuple(first.players.ticked), second.team.value, tuple(second.players.ticked))
        self._bridge.send(trade, lambda _: self.accept(), self.notice.say)
