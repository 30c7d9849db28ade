"""The week ahead, the sport's own plan, and what needs a decision."""

from collections.abc import Iterator

from sideline.services.league import crests
from sideline_ui.bridge import Bridge
from sideline_ui.screens.club.decisions import DecisionsCard
from sideline_ui.screens.club.no_games import NoGamesCard
from sideline_ui.screens.club.squad import SquadCard
from sideline_ui.screens.club.week import WeekAhead
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Elided, Label, button, column, frame, row
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.screen import BaseScreen


class ClubScreen(BaseScreen):
    least_height = 560

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.empty = Label("There is no club yet. Add or import a team on the Roster screen.", "muted")
        self.visited = Elided(look="title")
        self.crest = Crest(22)
        self.visiting = Elided(look="muted")
        self.switch = button("Switch to this team", lambda: bridge.show_team(bridge.club_id), "small")
        self._visit = frame(row(self.crest, self.visited, self.visiting, self.switch, grows=self.visiting))
        bridge.visit_changed.connect(self.go_stale)
        self.week = WeekAhead(bridge)
        self.panel = find_plugin(self.store.campaign.sport.key).club_panel_class()(bridge)
        self.decisions = DecisionsCard(bridge)
        self.squad = SquadCard(bridge)
        self.decisions.change_wanted.connect(self.panel.offer_change)
        foot = row(self.decisions, self.squad, spacing=12)
        foot.setStretch(0, 2)
        foot.setStretch(1, 1)
        self._cards = frame(column(self.week, self.panel, foot, spacing=10, grows=self.panel))
        self.no_games = NoGamesCard(bridge)
        self.no_games.plan_wanted.connect(self._show_plan)
        self._instead = frame(column(self.no_games, None))
        self.arrange(column(self.empty, self._visit, self._instead, self._cards))

    def prepare(self) -> Iterator[None]:
        self.refresh()
        yield

    def take_focus(self) -> None:
        if self._cards.isHidden():
            self.setFocus()
        else:
            self.panel.setFocus()

    def _show_plan(self) -> None:
        self.refresh()
        self.take_focus()

    def _show_visit(self, team_id: int | None) -> None:
        own_id = self.bridge.team_id
        self._visit.setVisible(team_id != own_id)
        if team_id and own_id and team_id != own_id:
            self.crest.show_look(crests.look_of(self.store, team_id))
            self.visited.setText(self.store.teams.get(team_id).name)
            self.visiting.setText(
                f"You are visiting. The other screens still show {self.store.teams.get(own_id).name}."
            )

    def refresh(self) -> None:
        team_id = self.bridge.club_id
        self._show_visit(team_id)
        self.empty.setVisible(team_id is None)
        is_spared = self.panel.is_only_for_games and self.no_games.applies
        self._instead.setVisible(is_spared)
        self._cards.setVisible(team_id is not None and not is_spared)
        if team_id is not None and not is_spared:
            self.week.show_team(team_id)
            self.panel.show_team(team_id)
            self.decisions.show_team(team_id)
            self.squad.show_team(team_id)
