from sideline.rules.sports import Ratings, Skill, Sport
from sideline.rules.statistics import Statistic

SPORT = Sport(
    key="skittles",
    title="Skittles",
    ratings=Ratings(("COOR", "END"), (Skill("Bowling", "COOR"), Skill("Nerve", "END"))),
    positions={"Bowler": "Bowler"},
    lineup=((), ()),
    squad=("Bowler",) * 3,
    player_fields=(),
    highest_number=9,
    rule_topics=(),
    challenge_skills=("Bowling", "Nerve"),
    allows_draws=True,
    days_between_games=2,
    usual_season_length=6,
    statistics=(Statistic("pins", "Pins", int),),
    season_columns=("pins",),
    rates=(),
    leading_statistic="pins",
    score_statistic="pins",
)
