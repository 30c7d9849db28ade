"""How a sport says what earns Notice in it, and what age takes first."""

from collections.abc import Callable
from typing import NamedTuple

from sideline.rules.house_rules import HouseRules


class Feat(NamedTuple):
    statistic: str  # its key
    one: str  # "home run"
    many: str = ""  # where that is not `one` with an s
    per: int = 1  # how many earn its worth, for one that comes often


class CareerFacts(NamedTuple):
    """Growth touches the skills of a player's `PositionGroup`, and decline their attributes and `first_to_go`."""

    feats: tuple[Feat, ...] = ()
    worth: Callable[[HouseRules], tuple[int, ...]] = lambda _: ()  # the Notice for each feat
    first_to_go: tuple[str, ...] = ("AGY", "END")
