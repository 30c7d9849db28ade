"""What a finished match keeps of its suits, so that a later change never redraws it."""

from sideline.rules.suits import Suit
from sideline.rules.tlachtli.art.silhouettes import silhouette_of
from sideline.rules.tlachtli.match import Worn


def worn_of(suit: Suit | None) -> Worn:
    return Worn(silhouette_of(suit), suit.frame if suit else 0)
