"""Every player's figures in a season or a career."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sideline.rules.players import Player
from sideline.rules.statistics import Rate
from sideline.services.engine.command import Store
from sideline.services.league import archives
from sideline.services.reports.statistics import GAMES, Part, by_player, totals


class Leader(NamedTuple):
    """A player with one team, or the combined row of one who played for several."""

    player: Player  # with that season's name and number
    name: str  # with the number, where two on a team share it
    team_id: int | None  # None in a combined row
    team: str
    figures: Mapping[str, int]  # by key; any that the player lacks reads as 0
    combined: Mapping[str, int] | None = None  # the figures of the combined row that this one stands under

    @property
    def ranked_by(self) -> Mapping[str, int]:
        """The figures that count for a title."""
        return self.combined or self.figures


class Leaders(NamedTuple):
    rows: tuple[Leader, ...]
    most_games: int  # that anyone in the league has played

    def rank(self, rate: Rate, figures: Mapping[str, int]) -> tuple[bool, float]:
        """Returns a sort key that puts the best rate first, and those who do not qualify after those who do."""
        return not rate.qualifies(figures, self.most_games), -rate.value(figures)


def leaders(store: Store, season: int | None, team_id: int | None = None, part: Part = "regular") -> Leaders:
    """Returns everyone who has played, with the most of the sport's leading statistic first.

    With no season it covers careers. With no team it covers the league, and a player who has had several teams has a
    combined row, followed by a row for each.
    """
    by_stint = totals(store, season, part)
    combined = by_player(by_stint)
    team_names = archives.team_names_in(store, season)
    players = archives.players_in(store, season, combined)  # which leaves out the stand-ins
    stints = [stint for stint in by_stint if stint.player_id in players and team_id in (None, stint.team_id)]
    namesakes = Counter((stint.team_id, players[stint.player_id].name) for stint in stints)
    rows_by_player = defaultdict(list)
    for stint in stints:
        player = players[stint.player_id]
        has_namesake = namesakes[stint.team_id, player.name] > 1
        name = f"{player.name} ({player.number})" if has_namesake else player.name
        figures = MappingProxyType(by_stint[stint])
        rows_by_player[player.id].append(Leader(player, name, stint.team_id, team_names[stint.team_id], figures))
    rows = []
    for player_id, team_rows in rows_by_player.items():
        rows += _with_combined_row(team_rows, MappingProxyType(combined[player_id]))
    leading = store.campaign.sport.leading_statistic
    rows.sort(key=lambda row: -row.ranked_by[leading])
    most_games = max((combined[player_id][GAMES] for player_id in players), default=0)
    return Leaders(tuple(rows), most_games)


def _with_combined_row(team_rows: list[Leader], figures: Mapping[str, int]) -> list[Leader]:
    if len(team_rows) == 1:
        return team_rows
    combined_row = team_rows[0]._replace(team_id=None, team=f"{len(team_rows)} teams", figures=figures)
    return [combined_row, *(row._replace(combined=figures) for row in team_rows)]
