"""Counting what happens in a match in its pilots' figures."""

from sideline.rules.tlachtli.deeds import BallAttack, Deed, Kind, SuitAttack
from sideline.rules.tlachtli.match import Figures


def credit(figures: Figures, deed: Deed) -> None:
    """Counts a deed in its pilot's figures."""
    figures.hexes += deed.hexes
    if deed.ball:
        _credit_ball_attack(figures, deed.ball)
    if deed.suit:
        _credit_suit_attack(figures, deed.suit)
    if deed.block:
        figures.blocks_tried += 1
        if deed.block.is_won:
            figures.blocks += 1
    if deed.is_goal:
        figures.goals += 1
    _credit_maneuver(figures, deed.kind)


def _credit_maneuver(figures: Figures, kind: Kind) -> None:
    if kind == "ram":
        figures.rams += 1
    elif kind == "throw":
        figures.throws += 1
    elif kind == "trip":
        figures.trips += 1
    elif kind == "aim":
        figures.aims += 1
    elif kind == "guard":
        figures.guards += 1


def _credit_ball_attack(figures: Figures, attack: BallAttack) -> None:
    if attack.is_close:
        figures.strikes += 1
    else:
        figures.shots += 1
    if attack.hit.succeeds:
        figures.ball_hits += 1
    if attack.is_for_goal:
        figures.attempts += 1


def _credit_suit_attack(figures: Figures, attack: SuitAttack) -> None:
    figures.contact += 1
    if damage := attack.damage:
        figures.damage_dealt += min(damage.kills, damage.frame_before)
        if damage.knocks_out:
            figures.knockouts += 1
