"""Cards from a real deck, typed ahead for the days of an advance."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.cards import FULL_DECK, Card, Deck, parse_card
from sideline.rules.refusal import Refusal

BLANK = "-"
SHUFFLE = "/"
_BLANKS = (BLANK, "–", "_", "?")
# A card written out, such as "8 of diamonds", is one word here.
_WORD = re.compile(r"/|[^\s,;/]+(?:\s+of\s+[^\s,;/]+)?", re.IGNORECASE)


class TypedCard(NamedTuple):
    card: Card | None  # None leaves it for Sideline to draw
    is_after_shuffle: bool = False

    def __str__(self) -> str:
        card = str(self.card or BLANK)
        return f"{SHUFFLE} {card}" if self.is_after_shuffle else card


class Fault(NamedTuple):
    label: str  # short enough to stand under the card
    reason: str
    shuffle_mends: bool = False


class Slot(NamedTuple):
    """One word of the row, and what it comes to."""

    text: str
    start: int  # where the word is in the row
    typed: TypedCard
    fault: Fault | None


def read_row(text: str, deck: Deck, most: int | None, *, shuffles_daily: bool) -> list[Slot]:
    """Follows the deck through a typed row of at most so many cards, and finds every fault in it."""
    slots: list[Slot] = []
    turned = set(deck.discards)
    left = len(deck.left)  # blanks use up the deck too
    is_after_shuffle = False
    for word in _WORD.finditer(text):
        if word[0] == SHUFFLE:
            is_after_shuffle = True
            continue
        if is_after_shuffle or shuffles_daily or not left:
            turned = set()
            left = len(FULL_DECK)
        card, fault = _read_card(word[0], turned)
        if most is not None and len(slots) >= most:
            fault = Fault("Too many", f"There is no day for “{word[0]}”. Take it out, or advance further.")
        slots.append(Slot(word[0], word.start(), TypedCard(card, is_after_shuffle), fault))
        if card:
            turned.add(card)
        left -= 1
        is_after_shuffle = False
    return slots


def _read_card(word: str, turned: set[Card]) -> tuple[Card | None, Fault | None]:
    if word in _BLANKS:
        return None, None
    try:
        card = parse_card(word)
    except Refusal as refusal:
        return None, Fault("Not a card", str(refusal))
    if card in turned:
        return card, Fault("Already turned", f"{card} has been turned since the last shuffle.", shuffle_mends=True)
    return card, None


def without_cards_to_come(deck: Deck, later: Sequence[TypedCard]) -> Deck:
    """Returns the deck to draw a blank from: it lacks the cards that are typed for later, up to the next shuffle."""
    to_come = set()
    for typed in later[: len(deck.left) - 1]:
        if typed.is_after_shuffle:
            break
        if typed.card:
            to_come.add(typed.card)
    return Deck(deck.discards | to_come)
