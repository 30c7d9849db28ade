"""What the daily card heals, and whom."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from sideline.rules.cards import FULL_DECK, Card, Deck
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury
from sideline.rules.players import Sheet
from sideline.rules.wording import percent


@dataclass(frozen=True)
class Draw:
    """A card as it was turned. It keeps its worth, so that a later house rule never rewrites it."""

    team_id: int
    day: date
    card: Card
    heals: int
    player_id: int | None = None  # set where each hurt player has a card of their own
    used: int = 0
    id: int = 0

    @property
    def left(self) -> int:
        return self.heals - self.used


def heals(card: Card, rules: HouseRules) -> int:
    if card.rank % 2 or not (card.suit == "d" or rules.all_suits):
        return 0
    return rules.heals[card.rank // 2 - 1]


def next_deck(deck: Deck, rules: HouseRules) -> Deck:
    """The deck as it will be when tomorrow's card is turned."""
    return Deck() if rules.shuffle_daily or not deck.left else deck


def healing_cards(deck: Deck, rules: HouseRules) -> list[Card]:
    return [card for card in deck.left if heals(card, rules)]


def chance_to_heal(deck: Deck, rules: HouseRules) -> Fraction:
    return Fraction(len(healing_cards(deck, rules)), len(deck.left))


def describe_deck(deck: Deck, rules: HouseRules) -> str:
    """The odds of the next card from a deck that is ready to be drawn from."""
    left, healing = len(deck.left), len(healing_cards(deck, rules))
    return (
        f"{left} card{'' if left == 1 else 's'} left, {healing or 'none'} of them heal{'s' if healing < 2 else ''}: "
        f"{percent(chance_to_heal(deck, rules))}"
    )


def healed_by_a_deck(rules: HouseRules) -> int:
    """The most injuries that 52 cards can heal."""
    return sum(heals(card, rules) for card in FULL_DECK)


def candidates(draw: Draw, sheets: Iterable[Sheet]) -> list[Injury]:
    """The injuries that a card can heal, in the suggested order: starters first, then the oldest.

    The card is turned as the day starts, so it does nothing for injuries from later that day.
    """
    ranked = [
        (not sheet.player.starter, injury.day, injury.id, injury)
        for sheet in sheets
        if draw.player_id in (None, sheet.player.id)
        for injury in sheet.nagging
        if injury.day < draw.day
    ]
    return [entry[-1] for entry in sorted(ranked, key=lambda entry: entry[:-1])]


def healed_by_rest(sheet: Sheet, rules: HouseRules) -> Injury | None:
    """The injury, if any, that rest heals as the sheet's day starts."""
    since = sheet.player.resting_since
    if not (rules.rest_days and since and since < sheet.day) or (sheet.day - since).days % rules.rest_days:
        return None
    return min(sheet.nagging, key=lambda injury: (injury.day, injury.id), default=None)
