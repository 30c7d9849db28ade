"""Baseball's awards, records and hall of fame."""

from sideline.rules.baseball.stat_tables import BATTING, PITCHING
from sideline.rules.history import MOST_VALUABLE, PLAYOFF_STAR, ROOKIE, AwardKind, HistoryFacts, Merit, RecordKind
from sideline.rules.statistics import Figures

# Roughly the runs that each adds. An extra base comes on top of its hit, and a hit on top of its at-bat.
_BATTING_RUNS = {
    "at_bats": -0.22,
    "hits": 0.66,
    "doubles": 0.3,
    "triples": 0.6,
    "home_runs": 0.85,
    "walks": 0.32,
    "hit_by_pitch": 0.32,
    "steals": 0.2,
    "caught_stealing": -0.4,
    "runs": 0.05,
    "batted_in": 0.1,
}
# Against a pitcher who allows five runs a game.
_PITCHING_RUNS = {"pitching_outs": 5 / 27, "pitching_runs": -1, "pitching_strikeouts": 0.03, "pitching_saves": 0.2}


def _runs(weights: dict[str, float], figures: Figures) -> float:
    return sum(weight * figures[key] for key, weight in weights.items())


_AT_THE_PLATE = Merit(
    BATTING,
    ("at_bats", "hits"),
    lambda figures: _runs(_BATTING_RUNS, figures),
    (("hits", "hit", "hits"), ("home_runs", "HR", "HR"), ("batted_in", "RBI", "RBI"), ("runs", "run", "runs")),
)
_ON_THE_MOUND = Merit(
    PITCHING,
    ("pitching_outs", "pitching_runs"),
    lambda figures: _runs(_PITCHING_RUNS, figures),
    (("outs", "IP", "IP"), ("runs", "run", "runs"), ("strikeouts", "SO", "SO"), ("saves", "save", "saves")),
)
FACTS = HistoryFacts(
    merits=(_AT_THE_PLATE, _ON_THE_MOUND),
    awards=(
        AwardKind(MOST_VALUABLE),
        AwardKind("Best hitter", _AT_THE_PLATE),
        AwardKind("Best pitcher", _ON_THE_MOUND),
        AwardKind(ROOKIE, among="rookies"),
        AwardKind(PLAYOFF_STAR, among="champions"),
    ),
    records=(
        RecordKind("Batting average", BATTING, "average", ("season",)),
        RecordKind("On-base plus slugging", BATTING, "ops", ("season",)),
        RecordKind("Hits", BATTING, "hits"),
        RecordKind("Home runs", BATTING, "home_runs"),
        RecordKind("Runs batted in", BATTING, "batted_in"),
        RecordKind("Runs scored", BATTING, "runs"),
        RecordKind("Stolen bases", BATTING, "steals"),
        RecordKind("Challenges won", BATTING, "challenges_won", ("season", "career")),
        RecordKind("Earned run average", PITCHING, "era", ("season",)),
        RecordKind("Strikeouts", PITCHING, "strikeouts"),
        RecordKind("Wins", PITCHING, "wins", ("season", "career")),
        RecordKind("Saves", PITCHING, "saves", ("season", "career")),
        RecordKind("Innings pitched", PITCHING, "outs", ("season", "career")),
    ),
    score_words="runs",
    merit_words="the runs that they made or saved",
)
