"""The starters and the bench, in the manager's order, for a sport whose plan is no more than that."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date

from sideline.rules.depth_chart import DepthChart
from sideline.rules.players import Sheet
from sideline.rules.refusal import require
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.sheets import sheets


def is_arranged(store: Store, team_id: int) -> bool:
    return store.plans.get(team_id, DepthChart) is not None


def in_order(store: Store, team_id: int, day: date | None = None) -> list[Sheet]:
    """Returns a team's sheets, the first choices first."""
    chart = store.plans.get(team_id, DepthChart) or DepthChart()
    return chart.sort(sheets(store, team_id, day=day))


def mark_starters(store: Store, team_id: int, starters: Collection[int]) -> None:
    """Keeps the roster's starters, whom the daily card heals first, in step with the plan."""
    for player in store.players.of(team_id):
        starts = player.id in starters
        if starts != player.starter and not player.released:
            store.players.put(replace(player, starter=starts))


@dataclass(frozen=True)
class ArrangeSquad(Command):
    team_id: int
    players: tuple[int, ...]  # the first choices first
    starters: int  # how many of them start

    command_key = "depth_charts.ArrangeSquad"
    undo_name = "lineup change"

    def run(self, action: Action) -> None:
        store = action.store
        team = store.teams.get(self.team_id)
        require(not action.campaign.sport.has_own_plan, "This sport's plan is more than an order of players.")
        squad = sorted(sheet.player.id for sheet in sheets(store, team.id))
        require(sorted(self.players) == squad, f"The order must name each player of {team.name} once.")
        require(0 <= self.starters <= len(squad), f"{team.name} cannot have {self.starters} starters.")
        store.plans.put(team.id, DepthChart(self.players))
        mark_starters(store, team.id, self.players[: self.starters])
        action.said.append(f"The lineup of {team.name} is saved.")
