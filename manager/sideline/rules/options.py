"""How a house rule is declared, and how one that is typed is read."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from sideline.rules.refusal import Refusal, check_range

Setting = bool | int | str | tuple[int, ...]
Topic = Literal[
    "Players",
    "Challenges",
    "Traits",
    "Injuries",
    "The daily card",
    "The story card",
    "Checks",
    "The ball",
    "Goals",
    "The match",
    "Baseball",
    "Careers",
]
SHARED_TOPICS: tuple[Topic, ...] = (
    "Players",
    "Challenges",
    "Traits",
    "Injuries",
    "The daily card",
    "The story card",
    "Careers",
)


class Limits(NamedTuple):
    """What each number of a typed setting can be."""

    low: int
    high: int
    rises: bool = False  # none is below the one before it


@dataclass(frozen=True)
class Option:
    key: str
    default: Setting
    topic: Topic
    name: str
    why: str
    choices: tuple[tuple[Setting, str], ...]  # empty where the value is typed
    core: bool  # the game's own optional rule, not a ruling of ours
    limits: Limits | None = None

    def label(self, value: Setting) -> str:
        if isinstance(value, tuple):
            return " ".join(map(str, value))
        return dict(self.choices)[value]

    def parse(self, text: str) -> tuple[int, ...]:
        """Reads the numbers of a setting that is typed."""
        if not self.limits:
            return parse_heals(text)
        if not re.fullmatch(r"(\d{1,4}([\s,;]+|$))*", text.strip()):
            raise Refusal(f"Type whole numbers, such as {self.label(self.default)}.")
        return self.check(tuple(int(number) for number in re.findall(r"\d+", text)))

    def check(self, numbers: tuple[int, ...]) -> tuple[int, ...]:
        if not self.limits:
            return _check_heals(numbers)
        assert isinstance(self.default, tuple)
        if len(numbers) != len(self.default):
            raise Refusal(f"Type {len(self.default)} numbers, not {len(numbers)}.")
        for number in numbers:
            check_range("Each number", number, self.limits.low, self.limits.high)
        if self.limits.rises and list(numbers) != sorted(numbers):
            raise Refusal("No number can be lower than the one before it.")
        return numbers


def option(default: Setting, topic: Topic, name: str, why: str, choices: dict[Any, str], *, core: bool = False) -> Any:
    declared = {"topic": topic, "name": name, "why": why, "choices": tuple(choices.items()), "core": core}
    return field(default=default, metadata=declared)


def new_ruling(topic: Topic, name: str, why: str, choices: dict[Any, str], on: int = True) -> Any:
    """Declares a ruling that is on in a new campaign, and off in an upgraded one, which has no value for it."""
    declared = option(on, topic, name, why, choices).metadata
    return field(default=type(on)(0), metadata={**declared, "default": on})


def typed_numbers(default: tuple[int, ...], topic: Topic, name: str, why: str, limits: Limits) -> Any:
    """Declares a row of numbers that is typed."""
    return field(default=default, metadata={**option(default, topic, name, why, {}).metadata, "limits": limits})


def choices_from(low: int, high: int) -> dict[int, str]:
    return {number: str(number) for number in range(low, high + 1)}


def parse_heals(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(\d{1,3}([\s,;]+|$))*", text.strip()):
        raise Refusal("Type six whole numbers, such as 1 2 3 4 5 6.")
    return _check_heals(tuple(int(amount) for amount in re.findall(r"\d+", text)))


def _check_heals(amounts: tuple[int, ...]) -> tuple[int, ...]:
    if len(amounts) != 6:
        raise Refusal(f"There are six even diamonds, so type six numbers, not {len(amounts)}.")
    for amount in amounts:
        check_range("What an even diamond heals", amount, 1, 99)
    if any(higher < lower for lower, higher in pairwise(amounts)):
        raise Refusal("A higher card cannot heal less than a lower one.")
    return amounts
