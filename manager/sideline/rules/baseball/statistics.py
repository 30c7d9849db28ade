"""What baseball counts for each player."""

from typing import TYPE_CHECKING

from sideline.rules.statistics import Rate, Statistic

if TYPE_CHECKING:  # to keep start-up quick
    from sideline.rules.baseball.game import Batting, Pitching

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
    Statistic("challenges_won", "Won", lambda line: line.challenges_won, season_title="Chall"),
    Statistic("challenges_lost", "Lost", lambda line: line.challenges_lost),
    Statistic("trait_uses", "Traits", lambda line: line.trait_uses),
)
PITCHING: tuple[Statistic["Pitching"], ...] = (
    Statistic("pitching_outs", "Outs", lambda line: line.outs),
    Statistic("pitching_faced", "BF", lambda line: line.faced),
    Statistic("pitching_hits", "H", lambda line: line.hits),
    Statistic("pitching_runs", "R", lambda line: line.runs, season_title="RA"),
    Statistic("pitching_walks", "BB", lambda line: line.walks),
    Statistic("pitching_strikeouts", "SO", lambda line: line.strikeouts, season_title="K"),
    Statistic("pitching_home_runs", "HR", lambda line: line.home_runs),
)
BATTING_AVERAGE = Rate("AVG", successes="hits", tries="at_bats", tries_per_game=2)
# The hitters' columns in a box score, and what the notes under them list.
BOX_SCORE_COLUMNS = (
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
    "challenges_lost",
)
BOX_SCORE_NOTES = ("hit_by_pitch", "sacrifices", "sacrifice_flies", "double_plays", "caught_stealing", "errors")
# The columns of a season's table. They are public: see docs/files.md.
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
