"""Tlachtli's awards, records and hall of fame."""

from sideline.rules.history import MOST_VALUABLE, PLAYOFF_STAR, ROOKIE, AwardKind, HistoryFacts, Merit, RecordKind
from sideline.rules.statistics import Figures
from sideline.rules.tlachtli.match import IYAC
from sideline.rules.tlachtli.stat_tables import PILOTS


def _defence(figures: Figures) -> float:
    return 0.4 * figures["blocks"] + 0.5 * figures["knockouts"] + 0.02 * figures["damage_dealt"]


def _all_round(figures: Figures) -> float:
    return figures["goals"] + 0.03 * figures["ball_hits"] + _defence(figures)


_PHRASES = (
    ("goals", "goal", "goals"),
    ("ball_hits", "hit on the ball", "hits on the ball"),
    ("blocks", "block", "blocks"),
    ("knockouts", "KO", "KOs"),
)
FACTS = HistoryFacts(
    merits=(Merit(PILOTS, ("goals",), _all_round, _PHRASES),),
    awards=(
        AwardKind(MOST_VALUABLE),
        AwardKind("Best defender", Merit(PILOTS, ("blocks",), _defence, _PHRASES)),
        AwardKind(ROOKIE, among="rookies"),
        AwardKind(PLAYOFF_STAR, among="champions"),
    ),
    records=(
        RecordKind("Goals", PILOTS, "goals"),
        RecordKind("Goals per game", PILOTS, "goals_per_game", ("season",)),
        RecordKind("Accuracy", PILOTS, "accuracy", ("season",)),
        RecordKind("Hits on the ball", PILOTS, "ball_hits"),
        RecordKind("Blocks", PILOTS, "blocks"),
        RecordKind("Kills dealt", PILOTS, "damage_dealt"),
        RecordKind("Knockouts", PILOTS, "knockouts"),
    ),
    score_words="goals",
    merit_words="their goals, blocks, knockouts and hits together",
    trial_title=IYAC,
)
