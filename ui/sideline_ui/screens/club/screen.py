"""The week ahead, the sport's own plan, and what needs a decision."""

from sideline_ui.bridge import Bridge
from sideline_ui.screens.club.decisions import DecisionsCard
from sideline_ui.screens.club.squad import SquadCard
from sideline_ui.widgets.basics import Label, column, frame, row
from sideline_ui.widgets.screen import BaseScreen


class ClubScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.empty = Label("There is no club yet. Add or import a team on the Roster screen.", "muted")
        self.decisions = DecisionsCard(bridge)
        self.squad = SquadCard(bridge)
        foot = row(self.decisions, self.squad, spacing=12)
        foot.setStretch(0, 2)
        foot.setStretch(1, 1)
        self._cards = frame(column(foot, spacing=12))
        self.arrange(column(self.empty, self._cards))

    def refresh(self) -> None:
        team_id = self.bridge.team_id
        self.empty.setVisible(team_id is None)
        self._cards.setVisible(team_id is not None)
        if team_id is not None:
            self.decisions.show_team(team_id)
            self.squad.show_team(team_id)
