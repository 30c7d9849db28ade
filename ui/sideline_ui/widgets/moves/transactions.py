"""The list of transactions, by team and season."""

from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.wording import count, short_date
from sideline.services.league import sheets
from sideline.services.reports.links import Link, Names, to_team
from sideline.services.reports.transactions import TransactionRow, player_transactions, transactions
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, button, column, menu_button, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.exports import offer_exports
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (Column("Date", 12), Column("Kind", 11), Column("What happened", 40, 1))


def _names_in(item: TransactionRow) -> Names:
    links = []
    for move in item.moves:
        links.append(Link("player", move.player_id, move.name))
        links += to_team(move.from_id, move.from_team or "") + to_team(move.to_id, move.to_team or "")
    return Names(links)


class TransactionsDialog(Dialog):
    """With a player, it lists all of theirs. Otherwise it opens on a team's, in this season."""

    def __init__(self, parent: QWidget, bridge: Bridge, team_id: int | None, player_id: int | None = None) -> None:
        super().__init__(parent, "Transactions")
        self._bridge = bridge
        self._player_id = player_id
        store = bridge.store
        seasons = [(season.number, season.title) for season in store.campaign.seasons]
        self.team = Picker("Team", [(None, "Every team"), *sheets.team_names(store).items()])
        self.team.setMinimumWidth(220)
        self.team.show_value(team_id)
        self.season = Picker("Season", [(None, "Every season"), *reversed(seasons)], letters=15)
        self.season.show_value(store.campaign.season.number)
        self.tally = Label(look="muted")
        self.table = Table("Transactions")
        self.in_full = Label(wraps=True)
        self.table.chosen.connect(self._show_chosen)
        if player_id:
            top = row(Elided(store.players.get(player_id).name, "title"), self.tally, None)
        else:
            top = row(self.team, self.season, self.tally, None, menu_button("Export", self._offer_export))
        for picker in (self.team, self.season):
            picker.picked.connect(self._fill)
        close = button("Close", self.accept, "primary")
        close.setDefault(True)
        self.arrange(column(top, self.table, self.in_full, row(None, close), grows=self.table))
        self.resize(1280, 560)
        self._fill()

    def _fill(self) -> None:
        store = self._bridge.store
        if self._player_id:
            found = player_transactions(store, self._player_id)
        else:
            found = transactions(store, self.season.value, self.team.value)
        self._texts = {item.id: item.text for item in found}
        rows = [(item.id, self._cells(item)) for item in reversed(found)]
        self.table.fill(_COLUMNS, rows, "No transactions yet. Trades, signings and changes of list will be here.")
        self.tally.setText(count(len(found), "transaction"))
        self._show_chosen()

    def _cells(self, item: TransactionRow) -> list[Cell]:
        day = Cell(f"{short_date(item.day)} {item.day.year}", "muted", order=item.id)
        return [day, Cell(item.title, "bold"), Cell(self._texts[item.id], links=_names_in(item).within(item.text))]

    def _show_chosen(self) -> None:
        self.in_full.setText(self._texts.get(self.table.key or 0, ""))

    def _offer_export(self, menu: QMenu) -> None:
        offer_exports(menu, self, self._bridge, ("transactions",), self.season.value)
