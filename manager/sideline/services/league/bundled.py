"""The suits and lists that come with Sideline."""

from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

import msgspec

from sideline.rules.generation import Profile, Recipe
from sideline.rules.naming import Names
from sideline.rules.suits import Suit
from sideline_resources import resource

T = TypeVar("T")


@dataclass(frozen=True)
class Sample:
    name: str
    teams: tuple[str, ...]
    games: int  # for each team
    plays: tuple[tuple[str, str], ...]  # a skill, and what the player was doing with it
    past_games: int = 4  # for each team, in the short season that has been played
    past_best_of: int = 1
    characters: dict[str, str] = field(default_factory=dict)  # who plays the first team's starter at a position


def read(kind: type[T], *path: str) -> T:
    """Reads a JSON file that comes with Sideline."""
    return msgspec.json.decode(resource(*path).read_bytes(), type=kind)


@cache
def suits() -> tuple[Suit, ...]:
    return read(tuple[Suit, ...], "tlachtli", "suits.json")


@cache
def trait_names() -> tuple[str, ...]:
    return read(tuple[str, ...], "traits.json")


@cache
def recipe(sport: str) -> Recipe:
    return Recipe(read(tuple[Profile, ...], sport, "positions.json"), suits(), trait_names())


@cache
def names(sport: str) -> Names:
    return read(Names, sport, "names.json")


def sample(sport: str) -> Sample:
    return read(Sample, sport, "sample.json")
