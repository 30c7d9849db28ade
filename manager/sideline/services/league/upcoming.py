"""The games that a team has yet to play."""

from datetime import date

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store


def unplayed_by(store: Store, team_id: int) -> list[Fixture]:
    """Returns them in order of their days."""
    unplayed = store.remembered("unplayed", {"fixture"}, lambda: store.fixtures.due(date.max))
    return [fixture for fixture in unplayed if team_id in fixture.teams]
