"""Every player's figures in a season or a career."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sideline.rules.players import Player
from sideline.rules.statistics import Rate
from sideline.services.engine.command import Store
from sideline.services.league import sheets
from sideline.services.reports.statistics import GAMES, totals


class Leader(NamedTuple):
    player: Player
    name: str  # with the number, where two on a team share it
    team_id: int
    team: str
    figures: Mapping[str, int]  # by key; any that the player lacks reads as 0


class Leaders(NamedTuple):
    rows: tuple[Leader, ...]
    most_games: int  # that anyone in the league has played

    def rank(self, rate: Rate, figures: Mapping[str, int]) -> tuple[bool, float]:
        """Returns a sort key that puts the best rate first, and those who do not qualify after those who do."""
        return not rate.qualifies(figures, self.most_games), -rate.value(figures)


def leaders(store: Store, season: int | None, team_id: int | None = None) -> Leaders:
    """Returns everyone who has played, with the most of the sport's leading statistic first.

    With no season it covers careers, and with no team the whole league.
    """
    by_player = totals(store, season)
    team_names = sheets.team_names(store)
    players = [player for player in store.players.of(team_id) if player.id in by_player]
    names = sheets.told_apart(players)
    rows = []
    for player in players:
        figures = MappingProxyType(by_player[player.id].copy())  # a copy, since the next game adds to the totals
        rows.append(Leader(player, names[player.id], player.team_id, team_names[player.team_id], figures))
    leading = store.campaign.sport.leading_statistic
    rows.sort(key=lambda row: -row.figures[leading])
    # A stand-in's id is negative, and many teams' stand-ins share it.
    most_games = max((figures[GAMES] for player_id, figures in by_player.items() if player_id > 0), default=0)
    return Leaders(tuple(rows), most_games)
