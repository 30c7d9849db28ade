"""The size of the squad, and what can be done to it."""

from PySide6.QtWidgets import QWidget

from sideline.services.reports.squad import list_counts
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, card, row
from sideline_ui.widgets.moves import opening


class SquadCard(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.counts = Label(wraps=True)
        self.notice = Notice()
        self.print_lineup = button("Print lineup", self._print_lineup, "primary", "The lineup card for the next game")
        self._team_id = 0
        self.trade = button("Trade…", lambda: opening.open_trade(self, bridge, self._team_id))
        free_agents = button("Free agents…", lambda: opening.open_free_agents(self, bridge, self._team_id))
        transactions = button("Transactions", lambda: opening.open_transactions(self, bridge, self._team_id))
        moves = row(self.trade, free_agents, transactions, None)
        top = row(self.counts, self.print_lineup, grows=self.counts)
        self.setLayout(row(card("Squad", top, moves, self.notice, None)))

    def show_team(self, team_id: int) -> None:
        self._team_id = team_id
        self.counts.setText(list_counts(self._bridge.store, team_id))
        allow(self.trade, opening.why_no_trade(self._bridge.store))

    def _print_lineup(self) -> None:
        from sideline_ui.paper import job, kit, print_buttons  # here, to keep start-up quick

        def make_job() -> job.Job:
            return job.job_of(*kit.choose(kit.Wanted(self._bridge.store, self._team_id), "lineup"))

        print_buttons.Printing(self._bridge, make_job, self.notice).print()
