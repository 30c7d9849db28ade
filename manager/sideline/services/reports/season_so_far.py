"""Players' seasons so far, each in a line or two."""

from collections import defaultdict
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.stat_tables import PARTIAL, PARTIAL_MARK
from sideline.rules.statistics import Figures
from sideline.rules.wording import count
from sideline.services.engine.command import Store
from sideline.services.reports.statistics import Part, by_player, player_total, tables_for, totals

_MOST_SINGLE_LOOKUPS = 12


def season_total(store: Store, player_id: int) -> Figures:
    """Returns a player's figures in this regular season. A stand-in has none."""
    if player_id <= 0:
        return Figures()
    return store.remembered(
        ("season total", store.campaign.season.number, player_id),
        {"fixture", "box"},
        lambda: player_total(store, player_id, playoffs=False),
    )


class SeasonLine(NamedTuple):
    title: str  # "Pitching", or "Pitching, playoffs"
    games: int
    text: str  # "12-7, 3.41 ERA, 65.2 IP"
    order: tuple[int, Fraction]  # sorts by table, and then by who has played most

    @property
    def in_full(self) -> str:
        note = f" ({PARTIAL_MARK})" if PARTIAL in self.text else ""
        return f"{self.title}: {self.text} in {count(self.games, 'game')}{note}"


class SeasonSoFar:
    """Players' lines and injuries in the current season. A few are looked up singly, and many all at once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._season = store.campaign.season
        self._sport = store.campaign.sport
        self._looked_up: dict[int, dict[bool, Figures]] = {}  # by player, and by whether it is the playoffs
        self._totals: dict[Part, dict[int, Figures]] = {}

    @classmethod
    def of(cls, store: Store) -> "SeasonSoFar":
        """Returns one that is kept until a game or an injury changes, for a screen that reads after each edit."""
        return store.remembered("season so far", {"campaign", "fixture", "box", "injury"}, lambda: cls(store))

    def lines(self, player: Player, *, is_alone: bool = False) -> list[SeasonLine]:
        """Returns a line for each table that lists the player, the main one first, and then those of the playoffs.

        A player who is wanted alone never sets off the adding up of the whole league.
        """
        is_one_of_few = is_alone or len(self._looked_up) < _MOST_SINGLE_LOOKUPS
        if is_one_of_few and not self._totals and player.id not in self._looked_up:
            self._looked_up[player.id] = {
                playoffs: player_total(self._store, player.id, playoffs=playoffs) for playoffs in (False, True)
            }
        lines = []
        for is_playoffs in (False, True):
            figures = self._figures(player.id, is_playoffs=is_playoffs)
            for table in tables_for(self._sport, figures):
                title = table.title if len(self._sport.tables) > 1 else "Season"
                if is_playoffs:
                    title = f"{title}, playoffs"
                order = (self._sport.tables.index(table), -table.workload(figures))
                lines.append(SeasonLine(title, figures[table.games], table.line(figures), order))
        return lines

    def injuries(self, player: Player) -> list[Injury]:
        return self._injuries_by_player.get(player.id, [])

    def _figures(self, player_id: int, *, is_playoffs: bool) -> Figures:
        if player_id in self._looked_up:
            return self._looked_up[player_id][is_playoffs]
        part: Part = "playoffs" if is_playoffs else "regular"
        if part not in self._totals:
            self._totals[part] = by_player(totals(self._store, self._season.number, part))
        return self._totals[part].get(player_id) or Figures()

    @cached_property
    def _injuries_by_player(self) -> dict[int, list[Injury]]:
        by_player = defaultdict(list)
        for injury in self._store.injuries.since(self._season.start):
            by_player[injury.player_id].append(injury)
        return by_player
