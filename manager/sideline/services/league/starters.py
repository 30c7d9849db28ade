"""Keeping the roster's starters, whom the daily card heals first, in step with a saved plan."""

from collections.abc import Collection
from dataclasses import replace

from sideline.services.engine.command import Store


def mark_starters(store: Store, team_id: int, starters: Collection[int]) -> None:
    for player in store.players.of(team_id):
        starts = player.id in starters
        if starts != player.starter and not player.released:
            store.players.put(replace(player, starter=starts))
