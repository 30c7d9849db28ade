"""What a sport tells the recap about its games, and the choice of words that both share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from sideline.rules.injuries import Result
from sideline.rules.season.fixtures import Line
from sideline.rules.statistics import GAMES, Figures
from sideline.rules.wording import listed, ordinal

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class GameStory(NamedTuple):
    """What a game's plays add to its score. It is empty if they were not kept."""

    ending: str = ""  # to follow the score: "in 11 innings"
    deficit: int = 0  # the most that the winners were behind by
    turning_point: str = ""  # whole sentences
    names: tuple[tuple[int, str], ...] = ()  # each player's id, and what the game called them
    feat: str = ""  # a rare one by the winners, as a clause: "Abe Inkwell threw a no-hitter"
    feat_headline: str = ""


class SoFar(NamedTuple):
    """How an unfinished game stands."""

    scores: dict[int, int]  # by team
    when: str  # "the top of the 4th", or "round 3"
    scorers: str = ""  # whole sentences
    names: tuple[tuple[int, str], ...] = ()  # as in `GameStory`


class Friendly(NamedTuple):
    """A finished game at the table that is not on the schedule."""

    row_id: int
    day: date
    team_ids: tuple[int, ...]  # the visitors first. A free-for-all has those of all its players
    teams: tuple[str, str]
    scores: tuple[int, int]
    lines: tuple[Line, ...]
    unknown: tuple[str, ...]  # the keys of the statistics that the lines lack
    log_from: int
    last_line: str  # what the log said as it ended
    verdict: str = ""  # its result as a clause, if it was not between two teams: "Abe Inkwell won a free-for-all"


class TraitCost(NamedTuple):
    """A trait that was used, and how its END check came out."""

    trait: str
    attribute: str
    result: Result
    days: int | None


class Phrasebook:
    """Chooses among ways to say a thing. One seed always gives the same choices, and none comes twice too soon."""

    def __init__(self, seed: str) -> None:
        self._luck = Random(seed)
        self._used = Counter[str]()

    def pick(self, *patterns: str, **parts: object) -> str:
        """Returns one of the patterns, filled in. A user's text goes in `parts`, never in a pattern."""
        fewest = min(self._used[pattern] for pattern in patterns)
        chosen = self._luck.choice([pattern for pattern in patterns if self._used[pattern] == fewest])
        self._used[chosen] += 1
        return chosen.format(**parts)

    def traits_used(self, name: str, costs: Sequence[TraitCost]) -> str:
        """Tells of the traits that a player used on one play, and what their END checks cost."""
        parts = {"name": name, "traits": listed(cost.trait for cost in costs), "price": _price(costs)}
        if not parts["price"]:
            return self.pick(
                "{name} drew on {traits}, and came through unhurt.",
                "{name} used {traits} on the play, and got away with it.",
                **parts,
            )
        return self.pick(
            "{name} drew on {traits}, and paid for it with {price}.", "Using {traits} cost {name} {price}.", **parts
        )


def spelled(number: int) -> str:
    """Returns a number as a newspaper prints it: in words below ten."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def spelled_ordinal(number: int) -> str:
    return _ORDINALS[number] if number < len(_ORDINALS) else ordinal(number)


def some(number: int, one: str, many: str = "") -> str:
    """Returns "a goal", or "two goals"."""
    if number == 1:
        return f"{'an' if one[0] in 'aeiou' else 'a'} {one}"
    return f"{spelled(number)} {many or one + 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{spelled(number)} times")


def sentence(words: str) -> str:
    """Ends a sentence, which may end with a name such as "Jr." already."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def has_all(figures: Figures, *keys: str) -> bool:
    """Says whether every one of these games recorded these statistics."""
    return figures.recorded(keys)[GAMES] == figures[GAMES]


def deficit_overcome(leads: Iterable[int]) -> int:
    """Returns the most that a side was behind by, given its lead after each score."""
    return max([0, *(-lead for lead in leads)])


def points_lost(attributes: Iterable[str]) -> str:
    """Returns "AGY −2, STR −1", given the attribute of each nagging injury."""
    return ", ".join(f"{attribute} −{lost}" for attribute, lost in Counter(attributes).items())


def _price(costs: Sequence[TraitCost]) -> str:
    prices = []
    days = [cost.days for cost in costs if cost.result == "serious"]
    if None in days:
        prices.append("the rest of the season")
    elif days:
        prices.append(f"{spelled(max(filter(None, days)))} days on the sideline")
    if nagging := [cost.attribute for cost in costs if cost.result == "nagging"]:
        prices.append(f"{some(len(nagging), 'nagging injury', 'nagging injuries')} ({points_lost(nagging)})")
    return listed(prices)
