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
from sideline.rules.checks import chance_of
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury, chance_of_harm
from sideline.rules.players import Sheet
from sideline.rules.sports import Skill

USUAL_POOL = pools.Pool(3, 10)
USUAL_DIFFICULTY = 20


def chance_of_healing(deck: Deck, rules: HouseRules, days: int, cards_a_day: int = 1) -> Fraction:
    """Returns the exact chance that at least one healing card is turned in so many days."""
    draws_between_shuffles = [cards_a_day] * days if rules.shuffle_daily else [cards_a_day * days]
    chance_of_none = Fraction(1)
    for draws in draws_between_shuffles:
        deck = healing.next_deck(deck, rules)
        while draws and chance_of_none:
            left = len(deck.left)
            useless = left - len(healing.healing_cards(deck, rules))
            taken = min(draws, left)
            chance_of_none *= Fraction(comb(useless, taken), comb(left, taken))
            draws -= taken
            deck = Deck()
    return 1 - chance_of_none


def cards_a_day(squad: Iterable[Sheet], rules: HouseRules) -> int:
    if not rules.card_per_player:
        return 1
    hurt = [sheet for sheet in squad if sheet.nagging]
    return max(1, len(hurt))


class Cost(NamedTuple):
    """The odds of the player's best skill on a hurt attribute."""

    skill: str
    now: Fraction
    healed: Fraction


def cost_of(injury: Injury, sheet: Sheet, rules: HouseRules) -> Cost | None:
    """Returns what a nagging injury costs, or None where nothing is rolled on its attribute."""
    healed = replace(sheet, injuries=tuple(other for other in sheet.injuries if other is not injury))
    skills = [skill for skill in sheet.ratings.skills if skill.attribute == injury.attribute]
    if skills:
        best = max(skills, key=lambda skill: sheet.player.rank(skill.name))
        return Cost(best.name, _usual_odds(sheet, best, rules), _usual_odds(healed, best, rules))
    if injury.attribute == "END":
        return Cost(
            "Staying unhurt", 1 - chance_of_harm(sheet.current("END")), 1 - chance_of_harm(healed.current("END"))
        )
    return None


def _usual_odds(sheet: Sheet, skill: Skill, rules: HouseRules) -> Fraction:
    if skill.is_check:
        return chance_of(sum(part.value for part in sheet.parts(skill)), USUAL_DIFFICULTY, rules)
    return pools.odds(sheet.pool(skill), USUAL_POOL).win


def days_by_trait(history: Iterable[Injury], until: date) -> Counter[str]:
    """Returns the days on the sideline, by the trait that brought each injury."""
    days = Counter[str]()
    for injury in history:
        if injury.kind == "serious":
            end = min(injury.ends or until, until)
            days[injury.trait or "No trait"] += max(0, (end - injury.day).days)
    return days
