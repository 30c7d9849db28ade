"""Everyone there has ever been."""

from collections import Counter
from typing import NamedTuple

from sideline.rules.players import Player
from sideline.rules.wording import fold
from sideline.services.engine.command import Store
from sideline.services.league.sheets import team_names
from sideline.services.reports.statistics import totals


class RegisterRow(NamedTuple):
    player: Player
    team: str | None
    seasons: int  # those in which they played a game


def everyone(store: Store) -> list[RegisterRow]:
    """Returns the players team by team, and then those with no team."""
    names = team_names(store)
    seasons = Counter[int]()
    for season in store.campaign.seasons:
        seasons.update({stint.player_id for stint in totals(store, season.number)})
    rows = [
        RegisterRow(player, None if player.released else names.get(player.team_id or 0), seasons[player.id])
        for player in store.players.all()
    ]
    return sorted(rows, key=lambda row: (row.team is None, fold(row.team or "")))
