"""What a manager can expect: healing before the next game, and what each injury costs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from fractions import Fraction
from math import comb
from typing import NamedTuple

from sideline.rules import healing, pools
from sideline.rules.cards import Deck
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury, chance_of_harm
from sideline.rules.players import Sheet
from sideline.rules.sports import Skill
from sideline.rules.tlachtli.checks import chance_of

USUAL_POOL, USUAL_DIFFICULTY = pools.Pool(3, 10), 20


def chance_of_healing(deck: Deck, rules: HouseRules, days: int, cards_a_day: int = 1) -> Fraction:
    """The exact chance that at least one healing card is turned in so many days."""
    none = Fraction(1)
    for draws in [cards_a_day] * days if rules.shuffle_daily else [cards_a_day * days]:
        deck = healing.next_deck(deck, rules)
        while draws and none:
            left, good = len(deck.left), len(healing.healing_cards(deck, rules))
            taken = min(draws, left)
            none *= Fraction(comb(left - good, taken), comb(left, taken))
            draws, deck = draws - taken, Deck()
    return 1 - none


def cards_a_day(squad: Iterable[Sheet], rules: HouseRules) -> int:
    return max(1, sum(bool(each.nagging) for each in squad)) if rules.card_per_player else 1


class Cost(NamedTuple):
    """The odds of the player's best skill on a hurt attribute."""

    skill: str
    now: Fraction
    healed: Fraction


def cost_of(injury: Injury, sheet: Sheet, rules: HouseRules) -> Cost | None:
    def odds(own: Sheet, skill: Skill) -> Fraction:
        if skill.is_check:
            return chance_of(sum(part.value for part in own.parts(skill)), USUAL_DIFFICULTY, rules)
        return pools.odds(own.pool(skill), USUAL_POOL).win

    skills = [skill for skill in sheet.ratings.skills if skill.attribute == injury.attribute]
    healed = replace(sheet, injuries=tuple(each for each in sheet.injuries if each is not injury))
    if not skills and injury.attribute == "END":
        return Cost("Staying unhurt", *(1 - chance_of_harm(each.current("END")) for each in (sheet, healed)))
    if not (best := max(skills, key=lambda skill: sheet.player.rank(skill.name), default=None)):
        return None
    return Cost(best.name, odds(sheet, best), odds(healed, best))


def days_by_trait(history: Iterable[Injury], until: date) -> Counter[str]:
    """Days on the sideline, by the trait that brought each injury."""
    days = Counter[str]()
    for injury in history:
        if injury.kind == "serious":
            days[injury.trait or "No trait"] += max(0, (min(injury.ends or until, until) - injury.day).days)
    return days
