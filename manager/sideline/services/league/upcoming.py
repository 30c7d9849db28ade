"""A season's games, and those that a team has yet to play. They are kept until the schedule changes."""

from datetime import date

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store


def games_of(store: Store, season: int) -> list[Fixture]:
    """Returns them in order of their days."""
    return list(store.remembered(("games of", season), {"fixture"}, lambda: store.fixtures.of(season)))


def teams_with_games(store: Store, season: int) -> frozenset[int]:
    return store.remembered(
        ("teams with games", season), {"fixture"}, lambda: frozenset(store.fixtures.team_ids(season))
    )


def unplayed_by(store: Store, team_id: int) -> list[Fixture]:
    """Returns them in order of their days."""
    unplayed = store.remembered("unplayed", {"fixture"}, lambda: store.fixtures.due(date.max))
    return [fixture for fixture in unplayed if team_id in fixture.teams]
