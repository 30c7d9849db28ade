"""Reads ahead, a little at a time, what is slow for a screen to read when it first opens."""

from collections.abc import Iterator

from sideline.services.engine.command import Store
from sideline.services.league.upcoming import games_of
from sideline.services.reports import marks, player_page, records, statistics
from sideline.services.reports.leaders import leaders

_GAMES_A_STEP = 100


def read_in_steps(store: Store) -> Iterator[None]:
    """Yields after each step. The campaign may change between two, since only the store's own caches are filled."""
    season = store.campaign.season.number
    for _ in _read(store, season):
        yield
        if store.campaign.season.number != season:  # Undo may even have taken that season away
            return


def _read(store: Store, season: int) -> Iterator[None]:
    for team in store.teams.all():
        store.players.of(team.id)
        yield
    store.players.all()  # those of no team
    yield
    player_page.league_ratings(store)
    yield
    games_of(store, season)
    yield
    for _ in range(0, len(marks.box_ids(store, season)), _GAMES_A_STEP):
        statistics.add_up_some(store, season, _GAMES_A_STEP)
        yield
    statistics.league_total(store, season)
    yield
    for table in store.campaign.sport.tables:  # a player's page marks what the player leads the league in
        for measure in table.columns:
            leaders(store, season).best(table, measure)
        yield
    for past in range(1, season):
        for playoffs in (False, True):
            statistics.fresh_summary(store, past, playoffs=playoffs)
        yield
    if records.is_over(store, 1):  # from then on, a player's page tells of records
        yield from _read_records(store, season)


def _read_records(store: Store, season: int) -> Iterator[None]:
    for _ in range(0, len(marks.box_ids(store, season)), _GAMES_A_STEP):
        marks.look_through_some(store, season, _GAMES_A_STEP)
        yield
    for kind in marks.season_kinds(store.campaign.sport):
        leaders(store, season).best(kind.table, kind.measure)
        yield
    marks.past(store)
    yield
    records.standing_records(store)
    yield
