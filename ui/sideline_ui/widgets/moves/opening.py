"""Opens the dialogs for moves. Each is imported here, to keep start-up quick."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sideline.services.engine.command import Store
from sideline_ui.bridge import Bridge


def why_no_trade(store: Store) -> str | None:
    return None if len(store.teams.all()) > 1 else "There is no other team to trade with."


def open_trade(
    parent: QWidget, bridge: Bridge, team_id: int, player_ids: Sequence[int] = (), partner_id: int | None = None
) -> None:
    from sideline_ui.widgets.moves.trade import TradeDialog

    TradeDialog(parent.window(), bridge, team_id, player_ids, partner_id).open()


def open_free_agents(parent: QWidget, bridge: Bridge, team_id: int) -> None:
    from sideline_ui.widgets.moves.free_agents import FreeAgentsDialog

    FreeAgentsDialog(parent.window(), bridge, team_id).open()


def open_transactions(parent: QWidget, bridge: Bridge, team_id: int | None, player_id: int | None = None) -> None:
    from sideline_ui.widgets.moves.transactions import TransactionsDialog

    TransactionsDialog(parent.window(), bridge, team_id, player_id).open()
