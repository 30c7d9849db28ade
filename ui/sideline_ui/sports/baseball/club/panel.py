"""The batting order beside the rotation and bullpen."""

from sideline.services.reports.week import season_figures
from sideline.services.sports.baseball.club_rows import next_game_squad
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.club.batting import BattingOrder
from sideline_ui.sports.baseball.club.pitching import PitchingStaff
from sideline_ui.widgets.basics import row
from sideline_ui.widgets.club_panel import ClubPanel


class BaseballPanel(ClubPanel):
    is_only_for_games = True

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.batting = BattingOrder(bridge)
        self.pitching = PitchingStaff(bridge)
        self.setFocusProxy(self.batting.table)
        layout = row(self.batting, self.pitching, spacing=12)
        layout.setStretch(0, 45)
        layout.setStretch(1, 55)
        self.setLayout(layout)

    def show_team(self, team_id: int) -> None:
        team = next_game_squad(self.store, team_id)
        figures = season_figures(self.store)
        self.batting.show_team(team, figures)
        self.pitching.show_team(team, figures)

    def offer_change(self, player_id: int) -> None:
        if self.batting.choose(player_id):
            self.batting.table.open_menu()
            return
        if player_id in self.pitching.table.keys:
            self.pitching.table.select(player_id)
        self.pitching.table.open_menu()
