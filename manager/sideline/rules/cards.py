"""Playing cards and a team's deck."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sideline.rules.chance import Ask, Chance, Choice, ChoiceAsk, Luck, pick, split_faces
from sideline.rules.refusal import Refusal

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"s": "♠", "h": "♥", "c": "♣", "d": "♦"}
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_SUIT_WORDS = {"s": ("spade", "♤"), "h": ("heart", "♡"), "c": ("club", "♧"), "d": ("diamond", "♢")}
_RANK_OF = {"t": 10} | {
    name: rank for rank in range(1, 14) for name in (str(rank), RANKS[rank - 1].lower(), _RANK_WORDS[rank - 1])
}
_SUIT_OF = {
    name: suit for suit, (word, mark) in _SUIT_WORDS.items() for name in (suit, SUITS[suit], word, word + "s", mark)
}
_CARD = re.compile(rf"({'|'.join(_RANK_OF)})\s*(?:of\s*)?({'|'.join(_SUIT_OF)})\ufe0f?")


class Card(NamedTuple):
    rank: int  # ace 1, jack 11, queen 12, king 13
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + SUITS[self.suit]

    @property
    def is_red(self) -> bool:
        return self.suit in "hd"


FULL_DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))


def parse_card(text: str) -> Card:
    match = _CARD.fullmatch(text.strip().lower())
    if not match:
        raise Refusal(f"“{text.strip()}” is not a card. Type its rank and suit, such as 8d, 10♦ or qh.")
    return Card(_RANK_OF[match[1]], _SUIT_OF[match[2]])


@dataclass(frozen=True)
class Deck:
    discards: frozenset[Card] = frozenset()

    @cached_property
    def left(self) -> tuple[Card, ...]:
        return tuple(card for card in FULL_DECK if card not in self.discards)


@dataclass(frozen=True)
class CardAsk(Ask[Card]):
    deck: Deck
    shown_as: str = ""

    takes_more = True

    @property
    def heading(self) -> str:
        return self.shown_as or self.title

    def entries(self, text: str) -> tuple[str, ...]:
        words = tuple(split_faces(text))
        return words if all(_CARD.fullmatch(word.lower()) for word in words) else (text,)

    @property
    def hint(self) -> str:
        return "Type your card: 8d"

    def parse(self, text: str) -> Card:
        return parse_card(text)

    def unasked(self, luck: Luck) -> Card:
        return pick(luck, self.deck.left)


def turn_card(chance: Chance, deck: Deck, title: str, detail: str, shown_as: str = "") -> tuple[Card, bool]:
    """Returns the next card, and whether the deck had to be shuffled for it."""
    ran_out = not deck.left
    if ran_out:
        deck = Deck()
    while (card := chance.ask(CardAsk(title, detail, deck, shown_as))) in deck.discards:
        choices = (Choice("reshuffle", f"Reshuffle and use {card}"), Choice("another", "Type another card"))
        question = ChoiceAsk(f"{card} is already in the discard pile", "Has the deck been shuffled?", choices)
        if chance.ask(question) == "reshuffle":
            return card, True
    return card, ran_out
