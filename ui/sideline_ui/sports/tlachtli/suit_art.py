"""A suit in its team's colours."""

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.suits import Suit
from sideline.rules.tlachtli.art.kits import SIGNS, Kit, kit_of
from sideline.rules.tlachtli.art.pieces import suit_svg
from sideline.rules.tlachtli.art.silhouettes import silhouette_of

_NO_TEAM = "#6b7478"


def team_kit(look: TeamLook | None, shape: int = 0) -> Kit:
    if not look:
        return kit_of(_NO_TEAM, 0)
    return kit_of(look.colour, shape % len(SIGNS), look.design.trim)


def suit_picture(suit: Suit, look: TeamLook | None) -> str:
    return suit_svg(silhouette_of(suit), team_kit(look))
