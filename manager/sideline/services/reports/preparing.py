"""Reads ahead, a little at a time, what is slow for a screen to read when it first opens."""

from collections.abc import Iterator

from sideline.services.engine.command import Store
from sideline.services.reports import marks, statistics

_GAMES_A_STEP = 100


def read_in_steps(store: Store) -> Iterator[None]:
    """Yields after each step. The campaign may change between two, since only the store's own caches are filled."""
    for team in store.teams.all():
        store.players.of(team.id)
        yield
    season = store.campaign.season.number
    store.fixtures.of(season)
    yield
    for _ in range(0, len(marks.box_ids(store, season)), _GAMES_A_STEP):
        statistics.add_up_some(store, season, _GAMES_A_STEP)
        yield
        marks.look_through_some(store, season, _GAMES_A_STEP)
        yield
