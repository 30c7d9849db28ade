"""The facts about Tlachtli that shared code needs."""

from sideline.rules.sports import Ratings, Skill, Sport
from sideline.rules.tlachtli import statistics

_CHECKS = ("Athletics", "Fighting", "Melee", "Gunnery", "Missiles", "Piloting")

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
    rates=(),
    leading_statistic="goals",
    score_statistic="goals",
)
