"""The maneuvers' numbers, and the run that a ram needs."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sideline.rules.suits import Attack
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, Hex, direction_to
from sideline.rules.wording import hexes

Maneuver = Literal["ram", "throw", "trip"]  # those that have a target
MANEUVERS: tuple[Maneuver, ...] = ("ram", "throw", "trip")
SWITCHED_OFF = "House rules allow attacks only."

RAM_SKILL = "Piloting"
RAM_ACCURACY = 0
RAM_SHORTEST_RUN = 2
RAM_HEXES_A_KILL = 2
RAM_PUSH = 2
RAM_RECOIL = 1  # the kills that the rammer takes from hitting a suit
RAM_BALL_EXTRA = 1  # the hexes that the ball goes beyond the kills
THROW_ACCURACY = -2
THROW_SUIT_HEXES = 2
THROW_BALL_HEXES = 2
TRIP_ACCURACY = -1
TRIP_BALL_HEXES = 1
TRIP_ACTIONS_LOST = 1
AIM_BONUS = 2
GUARD_BONUS = 2
GUARD_BLOCK_DICE = 1


def on_the_ball(maneuver: Maneuver, run: int = 0) -> Attack:
    """Returns the close attack that a maneuver amounts to. Its kills are how far it sends the ball."""
    if maneuver == "ram":
        return Attack("Ram", "fight", run // RAM_HEXES_A_KILL + RAM_BALL_EXTRA, RAM_ACCURACY)
    if maneuver == "throw":
        return Attack("Throw", "fight", THROW_BALL_HEXES, THROW_ACCURACY)
    return Attack("Trip", "fight", TRIP_BALL_HEXES, TRIP_ACCURACY)


def on_a_suit(maneuver: Maneuver, run: int = 0) -> Attack:
    """Returns the close attack that a maneuver amounts to. Only a ram does damage."""
    if maneuver == "ram":
        return Attack("Ram", "fight", run // RAM_HEXES_A_KILL, RAM_ACCURACY)
    if maneuver == "throw":
        return Attack("Throw", "fight", 0, THROW_ACCURACY)
    return Attack("Trip", "fight", 0, TRIP_ACCURACY)


class Run(NamedTuple):
    way: tuple[Hex, ...] = ()  # from where the suit stands to the hex before its target
    why_not: str | None = None


def straight_run(court: Court, board: Board, start: Hex, target: Hex, ma: int, opponents: Collection[Hex]) -> Run:
    """Returns the run along one row of hexes to the hex before the target. As in a move, only opponents bar the way."""
    direction = direction_to(start, target)
    if start != target and direction is None:
        return Run(why_not=f"A ram runs along one row of hexes, and {target} is not in line with {start}.")
    way = [start]
    while direction and way[-1].step(direction) != target:
        way.append(way[-1].step(direction))
    length = len(way) - 1
    if length < RAM_SHORTEST_RUN:
        return Run(why_not=f"{target} is too near: a ram needs a run of {hexes(RAM_SHORTEST_RUN)} before the hit.")
    if length > ma:
        return Run(why_not=f"The run to {target} is {hexes(length)}, and MA is {ma}.")
    if not court.hexes.issuperset(way):
        return Run(why_not=f"A wall is in the way of the run to {target}.")
    if any(spot in opponents for spot in way):
        return Run(why_not=f"An opponent is in the way of the run to {target}.")
    if board.piece_at(way[-1]):
        return Run(why_not=f"The run would end in {way[-1]}, and there is already a suit there.")
    return Run(tuple(way))
