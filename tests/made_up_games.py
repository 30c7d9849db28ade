"""Games whose lines are given, for tests of statistics."""

from datetime import timedelta

from sideline.rules.season.fixtures import Box, Fixture, Line


def add_game(runner, lines=(), unknown=(), score=(1, 0), series=None):
    """Stores a game with the first team at home. Each line is a player's id, their team's and their figures."""
    store = runner.store
    season = store.campaign.season
    day = season.start + timedelta(len(store.fixtures.of(season.number)))
    with store.transaction():
        fixture = store.fixtures.add(Fixture(season.number, day, 1, 2, *score, how="typed", series=series))
        if lines:
            store.boxes.add(Box(fixture.id, tuple(Line(*line) for line in lines), unknown))
        store.journal.record("game")


def bats(player_id, at_bats, hits, team_id=1, **more):
    return player_id, team_id, {"appearances": at_bats, "at_bats": at_bats, "hits": hits, **more}


def pitches(player_id, outs, team_id=1, **more):
    figures = {"games": 1, "outs": outs, **more}
    return player_id, team_id, {f"pitching_{key}": value for key, value in figures.items()}
