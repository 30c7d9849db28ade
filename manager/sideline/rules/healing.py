"""What the daily card heals, and whom."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from sideline.rules.cards import FULL_DECK, Card, Deck
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury
from sideline.rules.players import Player, Sheet
from sideline.rules.wording import count, percent


@dataclass(frozen=True)
class Draw:
    """A card as it was turned. It keeps how much it heals, so that a later house rule never rewrites it."""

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
    """Returns the deck as it will be when tomorrow's card is turned."""
    return Deck() if rules.shuffle_daily or not deck.left else deck


def healing_cards(deck: Deck, rules: HouseRules) -> list[Card]:
    return [card for card in deck.left if heals(card, rules)]


def chance_to_heal(deck: Deck, rules: HouseRules) -> Fraction:
    return Fraction(len(healing_cards(deck, rules)), len(deck.left))


def describe_deck(deck: Deck, rules: HouseRules) -> str:
    """Describes the odds of the next card from a deck that is ready to be drawn from."""
    cards = count(len(deck.left), "card")
    healing = len(healing_cards(deck, rules))
    verb = "heals" if healing < 2 else "heal"
    return f"{cards} left, {healing or 'none'} of them {verb}: {percent(chance_to_heal(deck, rules))}"


def healed_by_a_deck(rules: HouseRules) -> int:
    """Returns the most injuries that 52 cards can heal."""
    return sum(heals(card, rules) for card in FULL_DECK)


def candidates(draw: Draw, sheets: Iterable[Sheet]) -> list[Injury]:
    """Returns the injuries that a card can heal, in the suggested order: starters first, then the oldest.

    The card is turned as the day starts, so it does nothing for injuries from later that day.
    """
    hurt = [
        (sheet.player, injury)
        for sheet in sheets
        if draw.player_id in (None, sheet.player.id)
        for injury in sheet.nagging
        if injury.day < draw.day
    ]

    def priority(entry: tuple[Player, Injury]) -> tuple[bool, date, int]:
        player, injury = entry
        return not player.starter, injury.day, injury.id

    return [injury for _, injury in sorted(hurt, key=priority)]


def healed_by_rest(sheet: Sheet, rules: HouseRules) -> Injury | None:
    """Returns the injury, if any, that rest heals as the sheet's day starts."""
    since = sheet.player.resting_since
    if not rules.rest_days or not since or since >= sheet.day:
        return None
    if (sheet.day - since).days % rules.rest_days:
        return None
    return min(sheet.nagging, key=lambda injury: (injury.day, injury.id), default=None)
