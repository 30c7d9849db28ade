"""The size of the squad, and what can be done to it."""

from PySide6.QtWidgets import QWidget

from sideline.rules.wording import count
from sideline.services.league import sheets
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, button, card, row


class SquadCard(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.counts = Label(wraps=True)
        self.notice = Notice()
        self.print_lineup = button("Print lineup", self._print_lineup, "primary", "The lineup card for the next game")
        self.setLayout(row(card("Squad", self.counts, row(self.print_lineup, None), self.notice, None)))

    def show_team(self, team_id: int) -> None:
        squad = sheets.sheets(self._bridge.store, team_id)
        able = sum(not sheet.why_unavailable() for sheet in squad)
        self.counts.setText(f"{count(len(squad), 'player')} · {able} can play")

    def _print_lineup(self) -> None:
        from sideline_ui.paper import job, kit, print_buttons  # here, to keep start-up quick

        def make_job() -> job.Job:
            return job.job_of(*kit.choose(kit.Wanted(self._bridge.store, self._bridge.team_id), "lineup"))

        printing = print_buttons.PrintButtons(self._bridge, make_job, self.notice)
        printing.send.setParent(self)  # which keeps the print dialog over this window
        printing.print()
        printing.send.deleteLater()
