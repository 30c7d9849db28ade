"""The facts about baseball that shared code needs."""

from typing import TYPE_CHECKING

from sideline.rules.baseball import stat_tables, statistics
from sideline.rules.feats import CareerFacts, Feat
from sideline.rules.sports import PositionGroup, Ratings, Skill, Sport

if TYPE_CHECKING:
    from sideline.rules.history import HistoryFacts
    from sideline.rules.typed_lines import LineForm


def _history() -> "HistoryFacts":
    from sideline.rules.baseball.history import FACTS  # here, to keep start-up quick

    return FACTS


def _line_form() -> "LineForm":
    from sideline.rules.baseball.line_form import FORM  # here, to keep start-up quick

    return FORM


SPORT = Sport(
    key="baseball",
    title="Baseball",
    ratings=Ratings(
        ("STR", "COOR", "AGY", "END"),
        (
            Skill("Hitting", "COOR"),
            Skill("Power", "STR"),
            Skill("Base Stealing", "AGY"),
            Skill("Base Running", "END"),
            Skill("Advancing", "AGY"),
            Skill("Fielding", "AGY"),
            Skill("Arm", "END"),
            Skill("Arm Accuracy", "COOR"),
            Skill("Pitching", "COOR"),
        ),
    ),
    positions={
        "P": "Pitcher",
        "C": "Catcher",
        "1B": "First base",
        "2B": "Second base",
        "3B": "Third base",
        "SS": "Shortstop",
        "LF": "Left field",
        "CF": "Centre field",
        "RF": "Right field",
        "IF": "Infield",
        "OF": "Outfield",
        "DH": "Designated hitter",
        "PH": "Pinch hitter",
        "PR": "Pinch runner",
        "SP": "Starting pitcher",
        "RP": "Relief pitcher",
    },
    lineup=(
        ("P", "SP"),
        ("C",),
        ("1B", "IF"),
        ("2B", "IF"),
        ("3B", "IF"),
        ("SS", "IF"),
        ("LF", "OF"),
        ("CF", "OF"),
        ("RF", "OF"),
        ("DH",),
    ),
    squad=(
        *("SP", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH"),
        *("SP", "SP", "SP", "SP", "C", "IF", "OF"),
        *("RP", "RP", "RP", "RP", "RP", "RP", "RP", "IF"),
    ),
    player_fields=("bats", "throws"),
    highest_number=60,
    rule_topics=("Baseball",),
    challenge_skills=("Base Running", "Arm"),
    allows_draws=False,
    days_between_games=1,
    plays_series=True,
    usual_season_length=40,
    statistics=(*statistics.BATTING, *statistics.PITCHING, *statistics.OFFICIAL),
    season_columns=statistics.SEASON_COLUMNS,
    tables=(stat_tables.BATTING, stat_tables.PITCHING),
    score_statistic="runs",
    position_groups=(
        PositionGroup(("DH", "1B", "PH", "PR"), ("Hitting", "Power", "Base Running")),
        PositionGroup(("1B", "2B", "3B", "SS", "IF"), ("Hitting", "Power", "Fielding")),
        PositionGroup(("LF", "CF", "RF", "OF"), ("Hitting", "Power", "Fielding")),
        PositionGroup(("C",), ("Hitting", "Power", "Arm")),
        PositionGroup(("P", "SP", "RP"), ("Pitching", "Fielding")),
    ),
    careers=CareerFacts(
        feats=(
            Feat("hits", "hit"),
            Feat("home_runs", "home run"),
            Feat("steals", "steal"),
            Feat("challenges_won", "challenge won", "challenges won"),
            Feat("pitching_wins", "win"),
            Feat("pitching_saves", "save"),
            Feat("pitching_strikeouts", "strikeout"),
        ),
        worth=lambda rules: rules.baseball_feats,
        first_to_go=("AGY", "END"),
    ),
    load_line_form=_line_form,
    load_history=_history,
    game_length=stat_tables.game_length,
)
