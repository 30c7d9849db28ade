"""The starters and the bench in the manager's order, for a sport whose plan is no more than that."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from sideline.rules.depth_chart import DepthChart
from sideline.rules.house_rules import HouseRules
from sideline.rules.log import LogEntry
from sideline.rules.players import Sheet, first_choice
from sideline.rules.refusal import Refusal, require
from sideline.rules.season.fixtures import Fixture
from sideline.rules.statistics import Figures
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.sheets import sheets
from sideline.services.league.starters import mark_starters
from sideline.services.sports.news import Friendly, GameStory, Phrasebook, SoFar
from sideline.services.sports.protocol import Lineup, Note, Squad
from sideline.services.sports.registry import plugin_for


def in_order(store: Store, team_id: int, day: date | None = None) -> list[Sheet]:
    """Returns a team's sheets, the first choices first."""
    chart = store.plans.get(team_id, DepthChart) or DepthChart()
    return chart.sort(sheets(store, team_id, day=day))


class DepthChartSport(ABC):
    """Gives a plug-in its squads and lineups, and a recap that goes by scores and figures alone."""

    @abstractmethod
    def starting_places(self, rules: HouseRules) -> int: ...

    def squad_for(self, store: Store, team_id: int) -> Squad:
        is_arranged = store.plans.get(team_id, DepthChart) is not None
        return Squad(team_id, store.teams.get(team_id).name, in_order(store, team_id), is_arranged)

    def suggest_lineup(self, store: Store, team_id: int, day: date) -> Lineup:
        places = self.starting_places(store.campaign.house_rules)
        squad = in_order(store, team_id, day)
        chosen = first_choice(squad, places)
        newcomers = [sheet.player.name for sheet in chosen if sheet not in squad[:places]]
        notes = []
        for sheet in squad[:places]:
            if reason := sheet.why_unavailable():
                instead = f"{newcomers.pop(0)} starts instead." if newcomers else "Nobody is left to step in."
                notes.append(Note("serious" if sheet.serious else "plain", f"{reason} {instead}", sheet.player.id))
        if len(squad) < places:
            notes.append(Note("nagging", f"The team has {count(len(squad), 'player')} for {count(places, 'place')}."))
        labels = {sheet.player.id: "" for sheet in squad}
        return Lineup([(sheet.player.position, sheet) for sheet in chosen], tuple(notes), labels=labels)

    def hand_over_place(self, store: Store, team_id: int, old_id: int, new_id: int) -> None:
        if chart := store.plans.get(team_id, DepthChart):
            others = (player_id for player_id in chart.players if player_id != new_id)  # who may have been traded back
            order = (new_id if player_id == old_id else player_id for player_id in others)
            store.plans.put(team_id, DepthChart((*order, old_id)))

    def follow_names(self, store: Store) -> None:
        return None

    def friendlies(self, store: Store, first: date, last: date) -> Iterable[Friendly]:
        return ()

    def injury_lines(self, store: Store, friendly: Friendly) -> list[LogEntry]:
        return []

    def tell_game(self, store: Store, which: Fixture | Friendly, words: Phrasebook) -> GameStory:
        return GameStory()

    def game_so_far(self, store: Store, row_id: int) -> SoFar | None:
        return None

    def tell_figures(self, figures: Figures) -> str | None:
        return None


def starting_places(store: Store) -> int:
    campaign = store.campaign
    plugin = plugin_for(campaign.sport)
    if not isinstance(plugin, DepthChartSport):
        raise Refusal(f"A {campaign.sport.title} plan is more than an order of players.")
    return plugin.starting_places(campaign.house_rules)


@dataclass(frozen=True)
class ArrangeSquad(Command):
    team_id: int
    players: tuple[int, ...]  # the first choices first

    command_key = "depth_chart.ArrangeSquad"
    undo_name = "lineup change"

    def run(self, action: Action) -> None:
        store = action.store
        places = starting_places(store)
        team = store.teams.get(self.team_id)
        squad = sorted(sheet.player.id for sheet in sheets(store, team.id))
        require(sorted(self.players) == squad, f"The order must name each player of {team.name} once.")
        store.plans.put(team.id, DepthChart(self.players))
        mark_starters(store, team.id, self.players[:places])
        action.said.append(f"The lineup of {team.name} is saved.")
