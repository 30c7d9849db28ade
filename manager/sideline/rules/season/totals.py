"""A past season's figures, added up once so that its box scores need not be read again."""

from dataclasses import dataclass
from datetime import date

Counts = tuple[tuple[str, ...], dict[str, int]]  # what some games never recorded, and their sums
Stamp = tuple[int, int]  # how many box scores there are, and the sum of their ids


@dataclass(frozen=True)
class Total:
    """One player with one team, in a regular season or its playoffs."""

    season: int
    playoffs: bool
    player_id: int  # negative for a stand-in
    team_id: int
    first_day: date
    counts: tuple[Counts, ...]
    steps: dict[str, tuple[tuple[int, int], ...]]  # for each statistic with milestones: a fixture, and how many in it
    led: tuple[str, ...] = ()  # "table.measure", for each in which the player led the league
    id: int = 0


@dataclass(frozen=True)
class Summary:
    """It says that a regular season or its playoffs has totals, and from which box scores they were made."""

    season: int
    playoffs: bool
    stamp: Stamp
    team_games: tuple[tuple[int, tuple[str, ...], int], ...]  # a team, what its games never recorded, and how many
    lengths: tuple[tuple[int, int, int], ...]  # a share of a full game, as its top and bottom, and how many games
    id: int = 0
