"""The facts about Tlachtli that shared code needs."""

from typing import TYPE_CHECKING

from sideline.rules.feats import CareerFacts, Feat
from sideline.rules.sports import PositionGroup, Ratings, Skill, Sport
from sideline.rules.tlachtli import stat_tables, statistics

if TYPE_CHECKING:
    from sideline.rules.history import HistoryFacts
    from sideline.rules.typed_lines import LineForm

_CHECKS = ("Athletics", "Fighting", "Melee", "Gunnery", "Missiles", "Piloting")


def _history() -> "HistoryFacts":
    from sideline.rules.tlachtli.history import FACTS  # here, to keep start-up quick

    return FACTS


def _line_form() -> "LineForm":
    from sideline.rules.tlachtli.line_form import FORM  # here, to keep start-up quick

    return FORM


SPORT = Sport(
    key="tlachtli",
    title="Tlachtli",
    ratings=Ratings(
        ("REF", "COOR", "AGY", "END"),
        (
            *(Skill(name, "REF", is_check=True) for name in _CHECKS),
            Skill("Blocking", "AGY"),
            Skill("Ball Control", "COOR"),
        ),
    ),
    positions={"Striker": "Striker", "Guard": "Guard", "Gunner": "Gunner"},
    lineup=((), (), ()),
    squad=("Striker", "Guard", "Gunner") * 2,
    player_fields=("suit",),
    highest_number=12,
    rule_topics=("Checks", "The ball", "Goals", "The match"),
    challenge_skills=("Blocking", "Ball Control"),
    allows_draws=True,
    days_between_games=4,
    usual_season_length=12,
    statistics=statistics.STATISTICS,
    season_columns=statistics.SEASON_COLUMNS,
    tables=(stat_tables.PILOTS,),
    score_statistic="goals",
    sets_games_aside=True,
    position_groups=(
        PositionGroup(("Striker",), ("Athletics", "Fighting", "Ball Control")),
        PositionGroup(("Guard",), ("Melee", "Blocking")),
        PositionGroup(("Gunner",), ("Gunnery", "Athletics")),
    ),
    careers=CareerFacts(
        feats=(
            Feat("goals", "goal"),
            Feat("ball_hits", "hit on the ball", "hits on the ball", per=4),
            Feat("blocks", "block"),
            Feat("knockouts", "knockout"),
        ),
        worth=lambda rules: rules.tlachtli_feats,
        first_to_go=("AGY", "END"),
    ),
    load_line_form=_line_form,
    load_history=_history,
)
