"""Saving a club's plan, and tonight's changes to it."""

from dataclasses import dataclass, replace

from sideline.rules.baseball import plan_edits
from sideline.rules.baseball.plan import Plan, Tonight
from sideline.rules.baseball.suggestion import suggest_plan
from sideline.rules.baseball.workload import DAYS_KEPT
from sideline.rules.campaign import Team
from sideline.rules.refusal import Refusal, require
from sideline.rules.wording import short_date
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import results
from sideline.services.league.sheets import sheets
from sideline.services.league.starters import mark_starters
from sideline.services.sports.baseball.clubs import arrangement, club


def _team(action: Action, team_id: int) -> Team:
    require(action.campaign.sport_key == "baseball", "Only a baseball club has a batting order and a rotation.")
    return action.store.teams.get(team_id)


def _save(action: Action, team: Team, plan: Plan) -> None:
    store = action.store
    store.plans.put(team.id, replace(arrangement(store, team.id), plan=plan))
    order = plan.order(action.campaign.house_rules.designated_hitter)
    mark_starters(store, team.id, {*(spot.player_id for spot in order), *plan.rotation[:1]})


def hand_over_place(store: Store, team_id: int, old_id: int, new_id: int) -> None:
    team = club(store, team_id)
    if team.is_saved:
        plan = plan_edits.with_successor(team.plan, old_id, new_id)
        store.plans.put(team_id, replace(arrangement(store, team_id), plan=plan))


@dataclass(frozen=True)
class SavePlan(Command):
    team_id: int
    plan: Plan
    replaces_tonights_order: bool = False

    command_key = "baseball.plans.SavePlan"
    undo_name = "plan change"

    def run(self, action: Action) -> None:
        store = action.store
        team = _team(action, self.team_id)
        _save(action, team, self.plan)
        saved = arrangement(store, team.id)
        if self.replaces_tonights_order and saved.tonight:
            store.plans.put(team.id, replace(saved, tonight=replace(saved.tonight, order=())))
        action.said.append(f"The plan of {team.name} is saved.")


@dataclass(frozen=True)
class SuggestPlan(Command):
    team_id: int

    command_key = "baseball.plans.SuggestPlan"
    undo_name = "suggested plan"

    def run(self, action: Action) -> None:
        team = _team(action, self.team_id)
        # The roster's starters only repeat the old plan, which would then be suggested again.
        squad = [
            replace(sheet, player=replace(sheet.player, starter=bool(sheet.player.played_by)))
            for sheet in sheets(action.store, team.id)
        ]
        _save(action, team, suggest_plan(squad, action.campaign.house_rules))
        action.said.append(f"{team.name} have a new batting order, rotation and bullpen.")


@dataclass(frozen=True)
class ChangeTonight(Command):
    """Replaces a team's changes for one day."""

    team_id: int
    tonight: Tonight

    command_key = "baseball.plans.ChangeTonight"
    undo_name = "change for tonight"

    def run(self, action: Action) -> None:
        store = action.store
        team = _team(action, self.team_id)
        require(self.tonight.day >= action.today, "That day is over.")
        if self.tonight.day == action.today and results.begun_by(store, team.id):
            raise Refusal(f"{team.name} have begun their game, so change the lineup with Substitute, on the Diamond.")
        saved = arrangement(store, team.id)
        earlier = saved.earlier_choices
        if saved.tonight and saved.tonight.day < self.tonight.day:
            earlier = saved.chosen_starts
        store.plans.put(team.id, replace(saved, tonight=self.tonight, earlier_choices=earlier[-DAYS_KEPT:]))
        action.said.append(f"The lineup of {team.name} for {short_date(self.tonight.day)} is saved.")
