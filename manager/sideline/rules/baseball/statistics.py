"""What baseball counts for each player."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from sideline.rules.statistics import Statistic

if TYPE_CHECKING:  # to keep start-up quick
    from sideline.rules.baseball.game import Batting, Pitching


class Credit(NamedTuple):
    """What the official scorer gives a pitcher for one game."""

    starts: int = 0
    earned_runs: int = 0
    wins: int = 0
    losses: int = 0
    saves: int = 0


def _pitched(figures: Mapping[str, int], started: bool) -> int:
    return int(started or any(key.startswith("pitching_") for key in figures))


def _started(_: Mapping[str, int], started: bool) -> int:
    return int(started)


BATTING: tuple[Statistic["Batting"], ...] = (
    Statistic("appearances", "PA", lambda line: line.appearances),
    Statistic("at_bats", "AB", lambda line: line.at_bats),
    Statistic("runs", "R", lambda line: line.runs),
    Statistic("hits", "H", lambda line: line.hits),
    Statistic("doubles", "2B", lambda line: line.doubles),
    Statistic("triples", "3B", lambda line: line.triples),
    Statistic("home_runs", "HR", lambda line: line.home_runs),
    Statistic("batted_in", "RBI", lambda line: line.batted_in),
    Statistic("walks", "BB", lambda line: line.walks),
    Statistic("strikeouts", "SO", lambda line: line.strikeouts),
    Statistic("hit_by_pitch", "HBP", lambda line: line.hit_by_pitch),
    Statistic("sacrifices", "SH", lambda line: line.sacrifices),
    Statistic("sacrifice_flies", "SF", lambda line: line.sacrifice_flies),
    Statistic("double_plays", "GIDP", lambda line: line.double_plays),
    Statistic("steals", "SB", lambda line: line.steals),
    Statistic("caught_stealing", "CS", lambda line: line.caught_stealing),
    Statistic("errors", "E", lambda line: line.errors),
    Statistic("challenges_won", "Won", lambda line: line.challenges_won),
    Statistic("challenges_lost", "Lost", lambda line: line.challenges_lost),
    Statistic("trait_uses", "Traits", lambda line: line.trait_uses),
)
PITCHING: tuple[Statistic["Pitching"], ...] = (
    Statistic("pitching_outs", "Outs", lambda line: line.outs),
    Statistic("pitching_faced", "BF", lambda line: line.faced),
    Statistic("pitching_hits", "H", lambda line: line.hits),
    Statistic("pitching_runs", "R", lambda line: line.runs),
    Statistic("pitching_walks", "BB", lambda line: line.walks),
    Statistic("pitching_strikeouts", "SO", lambda line: line.strikeouts),
    Statistic("pitching_home_runs", "HR", lambda line: line.home_runs),
)
OFFICIAL: tuple[Statistic[Credit], ...] = (
    Statistic("pitching_games", "G", lambda credit: 1, since_format=2, worked_out=_pitched),
    Statistic("pitching_starts", "GS", lambda credit: credit.starts, since_format=2, worked_out=_started),
    Statistic("pitching_earned_runs", "ER", lambda credit: credit.earned_runs, since_format=2),
    Statistic("pitching_wins", "W", lambda credit: credit.wins, since_format=2),
    Statistic("pitching_losses", "L", lambda credit: credit.losses, since_format=2),
    Statistic("pitching_saves", "SV", lambda credit: credit.saves, since_format=2),
)
NEED_EVERY_PLAY = ("pitching_earned_runs", "pitching_wins", "pitching_losses", "pitching_saves")
# The columns of the `stats` export. They are public: see docs/files.md.
SEASON_COLUMNS = (
    "at_bats",
    "runs",
    "hits",
    "doubles",
    "triples",
    "home_runs",
    "batted_in",
    "walks",
    "strikeouts",
    "steals",
    "challenges_won",
    "pitching_outs",
    "pitching_strikeouts",
    "pitching_runs",
    "trait_uses",
)
