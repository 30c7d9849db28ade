"""Traits: the 7-point rule, and spending and regaining points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.wording import count

TOTAL_POINTS = 7
FEWEST_TRAITS = 3
MOST_IN_ONE = 4
# A bennie's die is offered and kept as a trait's is, under a name that no trait can have: typed spaces become plain.
BENNIE = "★\N{NO-BREAK SPACE}Bennie"


@dataclass(frozen=True)
class Trait:
    name: str
    points: int
    spent: int = 0

    @property
    def left(self) -> int:
        return self.points - self.spent

    @property
    def circles(self) -> str:
        return "●" * self.left + "○" * self.spent


Traits = tuple[Trait, ...]


def with_bennie(traits: Traits) -> Traits:
    return (Trait(BENNIE, 1), *traits)


def without_bennie(traits: Traits) -> Traits:
    return tuple(trait for trait in traits if trait.name != BENNIE)


def offers_bennie(traits: Traits) -> bool:
    return any(trait.name == BENNIE and trait.left for trait in traits)


def what_can_be_spent(traits: Traits) -> str:
    if not offers_bennie(traits):
        return "a trait point"
    return "the bennie or a trait point" if any(trait.left for trait in without_bennie(traits)) else "the bennie"


def problems(traits: Sequence[Trait]) -> list[str]:
    """Returns a sentence for each way in which these traits break the rule. Empty when they are legal."""
    faults = []
    total = sum(trait.points for trait in traits)
    if total != TOTAL_POINTS:
        faults.append(f"Traits must add up to {TOTAL_POINTS} points, and these have {total}.")
    if len(traits) < FEWEST_TRAITS:
        faults.append(f"A character needs at least {FEWEST_TRAITS} traits, not {len(traits)}.")
    seen = set()
    for trait in traits:
        name = trait.name.strip()
        if not name:
            faults.append("A trait with points needs a name.")
        elif name.casefold() in seen:
            faults.append(f"{name} is there twice.")
        elif trait.points > MOST_IN_ONE:
            faults.append(f"A trait holds at most {MOST_IN_ONE} points, and {name} has {trait.points}.")
        elif trait.points < 1:
            faults.append(f"{name} needs at least 1 point.")
        seen.add(name.casefold())
    return list(dict.fromkeys(faults))


def parse_traits(traits: Iterable[Trait], before: Traits = ()) -> Traits:
    """Returns the traits tidied, or refuses illegal ones. One that the character had before keeps its spent points."""
    spent = {trait.name.casefold(): trait.spent for trait in before}
    tidy = [Trait(parse_line("A trait's name", trait.name), trait.points) for trait in traits]
    if faults := problems(tidy):
        raise Refusal(" ".join(faults))
    return tuple(replace(trait, spent=min(trait.points, spent.get(trait.name.casefold(), 0))) for trait in tidy)


def find(traits: Traits, name: str) -> Trait:
    for trait in traits:
        if trait.name.casefold() == name.casefold():
            return trait
    raise Refusal(f"This player has no trait called “{name}”.")


def with_left(traits: Traits, name: str, left: int) -> Traits:
    old = find(traits, name)
    if not 0 <= left <= old.points:
        raise Refusal(f"{old.name} has {count(old.points, 'point')}, so it cannot have {left} left.")
    return tuple(replace(trait, spent=trait.points - left) if trait is old else trait for trait in traits)


def why_not_spend(trait: Trait, points: int = 1) -> str | None:
    if not trait.left:
        return f"{trait.name} has no points left. They come back when a play session starts."
    if not 1 <= points <= trait.left:
        return f"{trait.name} has {count(trait.left, 'point')} left, so it cannot give {points}."
    return None


def spend(traits: Traits, name: str, points: int = 1) -> Traits:
    trait = find(traits, name)
    if reason := why_not_spend(trait, points):
        raise Refusal(reason)
    return with_left(traits, name, trait.left - points)


def why_not_give_back(trait: Trait, rules: HouseRules) -> str | None:
    if not rules.give_back:
        return "Giving a point back is switched off in House rules."
    if not trait.spent:
        return f"{trait.name} is full, and a trait never goes above its rating."
    return None


def give_back(traits: Traits, name: str, rules: HouseRules) -> Traits:
    trait = find(traits, name)
    if reason := why_not_give_back(trait, rules):
        raise Refusal(reason)
    return with_left(traits, name, trait.left + 1)


def refill(traits: Traits) -> Traits:
    return tuple(replace(trait, spent=0) for trait in traits)
