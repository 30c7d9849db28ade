from fractions import Fraction

from sideline.rules.sports import Ratings, Skill, Sport
from sideline.rules.stat_tables import Board, Phrase, Qualifier, StatTable, counted
from sideline.rules.statistics import Statistic

BOWLING = StatTable(
    key="bowling",
    title="Bowling",
    columns=(counted("games", "G", "Games played"), counted("pins", "Pins", "Pins knocked down")),
    sorted_by="pins",
    qualifier=Qualifier(Fraction(1, 2), "G", lambda figures: figures["games"]),
    boards=(Board("Pins", "pins"),),
    phrases=(Phrase("{} pins", ("pins",)),),
    exported=("games", "pins"),
)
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
    tables=(BOWLING,),
    score_statistic="pins",
)
