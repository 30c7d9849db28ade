"""Baseball's batting and pitching tables. The exported keys are public: see docs/files.md."""

from collections import Counter
from fractions import Fraction

from sideline.rules.stat_tables import (
    Board,
    Measure,
    Milestone,
    Phrase,
    Qualifier,
    StatTable,
    Value,
    counted,
    hundredths,
    ratio,
    thousandths,
)
from sideline.rules.statistics import Figures, GameLines

_FULL_GAME = 9  # innings
_ON_BASE = ("hits", "walks", "hit_by_pitch", "at_bats", "sacrifice_flies")
_SLUGGING = ("hits", "doubles", "triples", "home_runs", "at_bats")
_APPEARANCES = ("at_bats", "walks", "hit_by_pitch", "sacrifices", "sacrifice_flies")


def _average(figures: Figures) -> Fraction | None:
    return ratio(figures["hits"], figures["at_bats"])


def _on_base(figures: Figures) -> Fraction | None:
    free_passes = figures["walks"] + figures["hit_by_pitch"]
    return ratio(figures["hits"] + free_passes, figures["at_bats"] + free_passes + figures["sacrifice_flies"])


def _slugging(figures: Figures) -> Fraction | None:
    bases = figures["hits"] + figures["doubles"] + 2 * figures["triples"] + 3 * figures["home_runs"]
    return ratio(bases, figures["at_bats"])


def _on_base_plus_slugging(figures: Figures) -> Fraction | None:
    on_base = _on_base(figures)
    slugging = _slugging(figures)
    return None if on_base is None or slugging is None else on_base + slugging


def _earned_run_average(figures: Figures) -> Fraction | None:
    return ratio(3 * _FULL_GAME * figures["pitching_earned_runs"], figures["pitching_outs"])


def _whip(figures: Figures) -> Fraction | None:
    return ratio(3 * (figures["pitching_walks"] + figures["pitching_hits"]), figures["pitching_outs"])


def _innings_text(outs: Value) -> str:
    return f"{outs // 3}.{outs % 3}"


def _appearances(figures: Figures) -> int:
    """A game from paper may not give plate appearances, and then they are at least the sum of their kinds."""
    return max(figures["appearances"], sum(figures[key] for key in _APPEARANCES))


def _only_pitched(figures: Figures) -> bool:
    has_run = figures["runs"] or figures["steals"] or figures["caught_stealing"]
    return figures["pitching_games"] > 0 and not _appearances(figures) and not has_run


def game_length(lines: GameLines) -> Fraction:
    """Returns how much of nine innings a game lasted. Extra innings count for nothing."""
    outs = Counter[int]()
    for _, team_id, figures in lines:
        outs[team_id] += figures.get("pitching_outs", 0)
    innings = max(outs.values(), default=0) // 3
    return Fraction(min(innings or _FULL_GAME, _FULL_GAME), _FULL_GAME)


BATTING = StatTable(
    key="batting",
    title="Batting",
    columns=(
        counted("games", "G", "Games played"),
        Measure("plate_appearances", "PA", "Plate appearances", ("appearances",), at_least=_appearances),
        counted("at_bats", "AB", "At-bats"),
        counted("runs", "R", "Runs scored"),
        counted("hits", "H", "Hits"),
        counted("doubles", "2B", "Doubles"),
        counted("triples", "3B", "Triples"),
        counted("home_runs", "HR", "Home runs"),
        counted("batted_in", "RBI", "Runs batted in"),
        counted("walks", "BB", "Walks"),
        counted("strikeouts", "SO", "Strikeouts"),
        counted("steals", "SB", "Stolen bases"),
        counted("caught_stealing", "CS", "Caught stealing"),
        Measure(
            "average", "AVG", "Batting average: hits per at-bat", ("hits", "at_bats"), _average, thousandths, letters=5
        ),
        Measure(
            "on_base",
            "OBP",
            "On-base percentage: (H + BB + HBP) / (AB + BB + HBP + SF)",
            _ON_BASE,
            _on_base,
            thousandths,
            letters=5,
        ),
        Measure("slugging", "SLG", "Slugging: total bases per at-bat", _SLUGGING, _slugging, thousandths, letters=5),
        Measure(
            "ops",
            "OPS",
            "On-base plus slugging",
            (*_ON_BASE, *_SLUGGING),
            _on_base_plus_slugging,
            thousandths,
            letters=5,
        ),
        counted("hit_by_pitch", "HBP", "Hit by pitch", is_minor=True),
        counted("sacrifices", "SH", "Sacrifice bunts", is_minor=True),
        counted("sacrifice_flies", "SF", "Sacrifice flies", is_minor=True),
        counted("double_plays", "GDP", "Grounded into a double play", is_minor=True),
        counted("challenges_won", "CW", "Challenges won"),
    ),
    sorted_by="hits",
    qualifier=Qualifier(Fraction(31, 10), "PA", _appearances),
    boards=(
        Board("Batting average", "average"),
        Board("Home runs", "home_runs"),
        Board("Runs batted in", "batted_in"),
        Board("On-base plus slugging", "ops"),
        Board("Stolen bases", "steals"),
        Board("Challenges won", "challenges_won"),
    ),
    phrases=(
        Phrase("{} AVG", ("average",)),
        Phrase("{} HR", ("home_runs",)),
        Phrase("{} RBI", ("batted_in",)),
        Phrase("{} OPS", ("ops",)),
        Phrase("{} SB", ("steals",), shows_zero=False),
    ),
    exported=(
        *("games", "plate_appearances", "at_bats", "runs", "hits", "doubles", "triples", "home_runs", "batted_in"),
        *("walks", "strikeouts", "hit_by_pitch", "sacrifices", "sacrifice_flies", "double_plays", "steals"),
        *("caught_stealing", "average", "on_base", "slugging"),
    ),
    is_idle=_only_pitched,
    career_keys=(
        "games",
        "at_bats",
        "runs",
        "hits",
        "home_runs",
        "batted_in",
        "steals",
        "average",
        "on_base",
        "slugging",
    ),
    game_keys=("at_bats", "runs", "hits", "home_runs", "batted_in", "walks", "challenges_won"),
    minor_keys=("challenges_won", "steals", "on_base", "slugging", "walks", "runs", "games", "batted_in"),
    milestones=(
        Milestone("hits", "hit", (1, 100, 250, *range(500, 5001, 500))),
        Milestone("home_runs", "home run", (1, 25, 50, *range(100, 1001, 100))),
        Milestone("steals", "stolen base", (25, 50, *range(100, 1001, 100))),
    ),
)
PITCHING = StatTable(
    key="pitching",
    title="Pitching",
    columns=(
        counted("wins", "W", "Wins", "pitching_wins"),
        counted("losses", "L", "Losses", "pitching_losses"),
        Measure(
            "era",
            "ERA",
            "Earned run average: earned runs per nine innings",
            ("pitching_earned_runs", "pitching_outs"),
            _earned_run_average,
            hundredths,
            lowest_is_best=True,
            letters=5,
        ),
        counted("games", "G", "Games pitched", "pitching_games"),
        counted("starts", "GS", "Games started", "pitching_starts"),
        counted("saves", "SV", "Saves", "pitching_saves"),
        Measure(
            "outs",
            "IP",
            "Innings pitched: 6.1 is six innings and one out",
            ("pitching_outs",),
            write=_innings_text,
            letters=5,
        ),
        counted("hits", "H", "Hits allowed", "pitching_hits"),
        counted("runs", "R", "Runs allowed", "pitching_runs"),
        counted("earned_runs", "ER", "Earned runs", "pitching_earned_runs"),
        counted("home_runs", "HR", "Home runs allowed", "pitching_home_runs"),
        counted("walks", "BB", "Walks", "pitching_walks"),
        counted("strikeouts", "SO", "Strikeouts", "pitching_strikeouts"),
        counted("faced", "BF", "Batters faced", "pitching_faced"),
        Measure(
            "whip",
            "WHIP",
            "Walks and hits per inning pitched",
            ("pitching_walks", "pitching_hits", "pitching_outs"),
            _whip,
            hundredths,
            lowest_is_best=True,
            letters=5,
        ),
    ),
    sorted_by="outs",
    qualifier=Qualifier(Fraction(1), "IP", lambda figures: Fraction(figures["pitching_outs"], 3)),
    boards=(
        Board("Earned run average", "era"),
        Board("Wins", "wins"),
        Board("Strikeouts", "strikeouts"),
        Board("WHIP", "whip"),
        Board("Saves", "saves"),
        Board("Innings pitched", "outs"),
    ),
    phrases=(
        Phrase("{}-{}", ("wins", "losses")),
        Phrase("{} ERA", ("era",)),
        Phrase("{} IP", ("outs",)),
        Phrase("{} SO", ("strikeouts",)),
        Phrase("{} SV", ("saves",), shows_zero=False),
    ),
    exported=(
        *("games", "starts", "wins", "losses", "saves", "outs", "faced", "hits", "runs", "earned_runs", "home_runs"),
        *("walks", "strikeouts", "era", "whip"),
    ),
    games="pitching_games",
    career_keys=("wins", "losses", "era", "games", "starts", "saves", "outs", "walks", "strikeouts", "whip"),
    game_keys=("outs", "hits", "earned_runs", "walks", "strikeouts", "wins", "saves"),
    minor_keys=("starts", "whip", "walks", "saves", "games", "hits"),
    milestones=(
        Milestone("pitching_wins", "win", (1, 25, *range(50, 501, 50))),
        Milestone("pitching_saves", "save", (1, 25, *range(50, 501, 50))),
        Milestone("pitching_strikeouts", "strikeout", (100, 250, *range(500, 5001, 500))),
    ),
)
