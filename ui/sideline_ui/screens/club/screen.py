"""The week ahead, the sport's own plan, and what needs a decision."""

from sideline_ui.bridge import Bridge
from sideline_ui.screens.club.decisions import DecisionsCard
from sideline_ui.screens.club.squad import SquadCard
from sideline_ui.screens.club.week import WeekAhead
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Label, column, frame, row
from sideline_ui.widgets.screen import BaseScreen


class ClubScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.empty = Label("There is no club yet. Add or import a team on the Roster screen.", "muted")
        self.week = WeekAhead(bridge)
        self.panel = find_plugin(self.store.campaign.sport.key).club_panel_class()(bridge)
        self.decisions = DecisionsCard(bridge)
        self.squad = SquadCard(bridge)
        self.decisions.change_wanted.connect(self.panel.offer_change)
        foot = row(self.decisions, self.squad, spacing=12)
        foot.setStretch(0, 2)
        foot.setStretch(1, 1)
        self._cards = frame(column(self.week, self.panel, foot, spacing=10, grows=self.panel))
        self.arrange(column(self.empty, self._cards))

    def take_focus(self) -> None:
        self.panel.setFocus()

    def refresh(self) -> None:
        team_id = self.bridge.team_id
        self.empty.setVisible(team_id is None)
        self._cards.setVisible(team_id is not None)
        if team_id is not None:
            self.week.show_team(team_id)
            self.panel.show_team(team_id)
            self.decisions.show_team(team_id)
            self.squad.show_team(team_id)
