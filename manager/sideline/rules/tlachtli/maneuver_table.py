"""The maneuvers in words, for the rules reference. The numbers are the ones that the rules use."""

from typing import NamedTuple

from sideline.rules.tlachtli import maneuvers
from sideline.rules.wording import count, hexes, signed


class ManeuverRow(NamedTuple):
    name: str
    costs: str
    on_a_suit: str
    on_the_ball: str


def _rolled_with(name: str, skill: str, accuracy: int) -> str:
    return f"{name} ({skill} {signed(accuracy)})" if accuracy else f"{name} ({skill})"


MANEUVER_TABLE = (
    ManeuverRow(
        _rolled_with("Ram", maneuvers.RAM_SKILL, maneuvers.RAM_ACCURACY),
        f"Both actions: a straight run of {maneuvers.RAM_SHORTEST_RUN} or more hexes, then the hit",
        f"1 kill for every {hexes(maneuvers.RAM_HEXES_A_KILL)} run, and a push of {hexes(maneuvers.RAM_PUSH)}."
        f" The rammer takes {maneuvers.RAM_RECOIL}",
        f"Up to that many kills, plus {maneuvers.RAM_BALL_EXTRA}",
    ),
    ManeuverRow(
        _rolled_with("Throw", "Fighting", maneuvers.THROW_ACCURACY),
        "One action",
        f"Set down up to {hexes(maneuvers.THROW_SUIT_HEXES)} away, unhurt",
        f"Up to {hexes(maneuvers.THROW_BALL_HEXES)}, with no block",
    ),
    ManeuverRow(
        _rolled_with("Trip", "Fighting", maneuvers.TRIP_ACCURACY),
        "One action",
        f"It loses {count(maneuvers.TRIP_ACTIONS_LOST, 'action')} of its next turn",
        hexes(maneuvers.TRIP_BALL_HEXES),
    ),
    ManeuverRow(
        "Aim", "One action", f"{signed(maneuvers.AIM_BONUS)} on the next attack, if the suit has not moved", "The same"
    ),
    ManeuverRow(
        "Guard",
        "The turn's last action",
        f"Until its next turn it parries at {signed(maneuvers.GUARD_BONUS)}, with Melee if that beats Piloting",
        f"Its next block has {count(maneuvers.GUARD_BLOCK_DICE, 'more die', 'more dice')}",
    ),
)
