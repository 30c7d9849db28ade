"""Orders that are sent by post, and how they went, as bare facts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.maneuvers import Maneuver

Kind = Literal[
    "start", "move", "ball", "goal", "suit", "aim", "guard", "wait",
    "fetch", "towards", "shoot", "fire", "pass", "attack", "defend", "computer",
]  # fmt: skip
Occasion = Literal["shots", "attacks", "blocks", "dodges", "anything"]
OCCASIONS: tuple[Occasion, ...] = ("shots", "attacks", "blocks", "dodges", "anything")
NEVER = 101  # as the least chance at which to block


class Order(NamedTuple):
    """One thing for a suit to do. The kinds from "fetch" on are aims, which are worked out as its turn comes."""

    kind: Kind
    hex: Hex | None = None  # where the suit, the ball or a thrown suit is to go
    attack: str = ""  # for "ball", "goal" and "suit", unless it is a maneuver
    maneuver: Maneuver | None = None
    target_id: int = 0  # who is attacked, or passed to
    percent: int = 0  # the least chance at which to shoot
    or_near: bool = False  # if it cannot be done as written, the suit comes as near to it as it can


class TraitOrder(NamedTuple):
    trait: str
    occasion: Occasion


class Standing(NamedTuple):
    """A pilot's answers to what comes up in anybody's turn. They hold until they are changed."""

    block_at: int | None = None  # the least chance, in percent; None leaves it to the computer
    traits: tuple[TraitOrder, ...] = ()


class SuitOrders(NamedTuple):
    player_id: int
    orders: tuple[Order, ...] = ()
    standing: Standing | None = None  # if it changes


def possible_starts(here: Mapping[int, Hex], wanted: Mapping[int, Hex]) -> dict[int, Hex]:
    """Returns the wanted hexes that suits get if all move at once. The first to ask for a hex has it."""
    moving = dict(wanted)
    while True:
        taken = {spot for key, spot in here.items() if moving.get(key, spot) == spot}
        for key, spot in moving.items():
            if spot in taken and spot != here[key]:
                del moving[key]
                break
            taken.add(spot)
        else:
            return moving


How = Literal["done", "came near", "fell back", "passed over", "not reached", "no orders"]


class Outcome(NamedTuple):
    """How one order went. With no order, the suit had none, or a line for it was "passed over" as unreadable."""

    player_id: int
    order: Order | None
    how: How
    why: str = ""  # if it was not done as written
    first_step: int = 0  # in the match's replay, counting from 0
    steps: int = 0  # how many it led to, blocks and END checks included


@dataclass(slots=True)
class Post:
    """What a match keeps once a round of it has been played by post."""

    standing: dict[int, Standing] = field(default_factory=dict)
    round: int = 0  # the last that was played by post, which the rest is about
    first_step: int = 0
    steps: int = 0
    outcomes: tuple[Outcome, ...] = ()  # in the order that they happened

    @property
    def pilots(self) -> set[int]:
        """Everyone whom it names."""
        targets = {outcome.order.target_id for outcome in self.outcomes if outcome.order and outcome.order.target_id}
        return {*self.standing, *(outcome.player_id for outcome in self.outcomes), *targets}
