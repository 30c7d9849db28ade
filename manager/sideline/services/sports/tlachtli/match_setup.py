"""What is offered when a new match is set up."""

from dataclasses import dataclass

from sideline.rules.players import Sheet, first_choice
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import results, sheets
from sideline.services.sports.depth_chart import in_order
from sideline.services.sports.tlachtli.match import Manager


@dataclass(frozen=True)
class SideChoices:
    manager: Manager
    squad: tuple[Sheet, ...]  # fit starters first, and those who cannot play last
    lineup: tuple[int, ...]  # the suggested pilots


def why_no_match(store: Store) -> str | None:
    if len(store.teams.all()) < 2:
        return "A match needs two teams. Add another on the Roster screen."
    return None


def suggested_teams(store: Store, team_id: int, fixture: Fixture | None = None) -> tuple[int, int]:
    """Returns the fixture's teams, or those of this team's game that is due, or else this team and any other."""
    if due := fixture or results.due_for(store, team_id):
        first, second = due.teams
        return first, second
    return team_id, next(other for other in sheets.team_names(store) if other != team_id)


def side_choices(store: Store, team_id: int, suits: int) -> SideChoices:
    manager: Manager = "table" if store.teams.get(team_id).at_table else "expert"
    squad = sorted(in_order(store, team_id), key=lambda sheet: bool(sheet.why_unavailable()))
    lineup = tuple(sheet.player.id for sheet in first_choice(squad, suits))
    return SideChoices(manager, tuple(squad), lineup)
