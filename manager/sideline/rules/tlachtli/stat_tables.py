"""Tlachtli's table of pilots. The exported keys are public: see docs/files.md."""

from fractions import Fraction

from sideline.rules.stat_tables import (
    Board,
    Measure,
    Milestone,
    Phrase,
    Qualifier,
    StatTable,
    counted,
    hundredths,
    ratio,
)
from sideline.rules.statistics import GAMES
from sideline.rules.wording import percent

_COLUMNS = (
    counted(GAMES, "G", "Games played"),
    counted("goals", "Goals", "Goals scored"),
    Measure(
        "goals_per_game",
        "Per G",
        "Goals per game",
        ("goals",),
        lambda figures: ratio(figures["goals"], figures[GAMES]),
        hundredths,
        letters=4,
    ),
    counted("attempts", "Tries", "Attempts at goal"),
    counted("strikes", "Strikes", "Close attacks on the ball"),
    counted("shots", "Gunfire", "Shots from a gun at the ball, which cannot score"),
    counted("ball_hits", "Hits", "Attacks that hit the ball"),
    Measure(
        "accuracy",
        "Hit %",
        "Accuracy: the share of strikes and gunfire that hit the ball",
        ("ball_hits", "strikes", "shots"),
        lambda figures: ratio(figures["ball_hits"], figures["strikes"] + figures["shots"]),
        lambda value: percent(Fraction(value)),
        letters=5,
    ),
    counted("blocks", "Blocks", "Blocks made"),
    counted("damage_dealt", "Kills", "Kills of damage dealt to suits"),
    counted("knockouts", "KOs", "Suits knocked out"),
    counted("trait_uses", "Traits", "Trait points spent"),
)
PILOTS = StatTable(
    key="pilots",
    title="Pilots",
    columns=_COLUMNS,
    sorted_by="goals",
    qualifier=Qualifier(Fraction(1, 2), "G", lambda figures: figures[GAMES]),
    boards=(
        Board("Goals", "goals"),
        Board("Goals per game", "goals_per_game"),
        Board("Accuracy", "accuracy"),
        Board("Blocks", "blocks"),
        Board("Kills dealt", "damage_dealt"),
        Board("Knockouts", "knockouts"),
    ),
    phrases=(
        Phrase("{} goals", ("goals",), if_one="{} goal"),
        Phrase("{} tries", ("attempts",), if_one="{} try"),
        Phrase("{} blocks", ("blocks",), shows_zero=False, if_one="{} block"),
        Phrase("{} KO", ("knockouts",), shows_zero=False),
    ),
    exported=tuple(measure.key for measure in _COLUMNS),
    career_keys=(GAMES, "goals", "goals_per_game", "attempts", "accuracy", "blocks", "knockouts"),
    game_keys=("goals", "attempts", "ball_hits", "blocks", "knockouts"),
    charted="goals_per_game",
    milestones=(
        Milestone("goals", "goal", (1, 10, 25, 50, *range(100, 1001, 100))),
        Milestone("blocks", "block", (10, 25, 50, *range(100, 1001, 100))),
        Milestone("knockouts", "knockout", (1, 10, 25, 50, 100)),
    ),
)
