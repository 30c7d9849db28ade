"""What Tlachtli counts for each pilot."""

from typing import TYPE_CHECKING

from sideline.rules.statistics import Statistic

if TYPE_CHECKING:  # to keep start-up quick
    from sideline.rules.tlachtli.match import Figures

STATISTICS: tuple[Statistic["Figures"], ...] = (
    Statistic("goals", "Goals", lambda line: line.goals),
    Statistic("attempts", "Attempts", lambda line: line.attempts),
    Statistic("strikes", "Strikes", lambda line: line.strikes),
    Statistic("shots", "Gunfire", lambda line: line.shots),
    Statistic("ball_hits", "Ball hits", lambda line: line.ball_hits),
    Statistic("blocks", "Blocks", lambda line: line.blocks),
    Statistic("blocks_tried", "Blocks tried", lambda line: line.blocks_tried),
    Statistic("contact", "At suits", lambda line: line.contact),
    Statistic("damage_dealt", "Kills dealt", lambda line: line.damage_dealt),
    Statistic("knockouts", "Knockouts", lambda line: line.knockouts),
    Statistic("hexes", "Hexes", lambda line: line.hexes),
    Statistic("trait_uses", "Traits", lambda line: line.trait_uses),
)
# The columns of the `stats` export. They are public: see docs/files.md.
SEASON_COLUMNS = ("goals", "attempts", "strikes", "shots", "ball_hits", "blocks", "knockouts", "trait_uses")
