"""Answering a pilot's questions by their standing orders, while their player is away."""

from dataclasses import dataclass
from typing import Any, TypeVar

from sideline.computer.tlachtli.obeying import is_good_enough
from sideline.computer.tlachtli.pilots import Simple
from sideline.rules.challenges import STAND, TraitAsk
from sideline.rules.chance import Ask
from sideline.rules.tlachtli import ball
from sideline.rules.tlachtli.arena import BlockAsk
from sideline.rules.tlachtli.attacks import RerollAsk
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.orders import Occasion, Standing

T = TypeVar("T")


@dataclass
class Deputy:
    computer: Simple  # rolls the dice, and decides whatever the orders do not
    player_id: int
    standing: Standing
    # Of the pilot's own action:
    is_for_goal: bool = False
    place_near: Hex | None = None

    def ask(self, ask: Ask[T]) -> T:
        answer: Any = self._as_ordered(ask)
        return self.computer.ask(ask) if answer is None else answer

    def _as_ordered(self, ask: Ask[Any]) -> object:
        if isinstance(ask, HexAsk) and self.place_near:
            return ball.nearest_to(self.computer.arena.court, self.place_near)(ask.legal)
        if isinstance(ask, BlockAsk) and self.standing.block_at is not None:
            return "block" if is_good_enough(ask.contest.odds.win, self.standing.block_at) else "no"
        if isinstance(ask, TraitAsk):
            return self._trait([offer.key for offer in ask.offers], "blocks")
        if isinstance(ask, RerollAsk):
            # One more roll and no more, or a long shot would empty the trait.
            return STAND if ask.used else self._trait([choice.key for choice in ask.choices], "dodges")
        return None

    def _trait(self, offered: list[str], in_anothers_turn: Occasion) -> str:
        occasions: set[Occasion] = {"anything"}
        if self.computer.arena.match.acting != self.player_id:
            occasions.add(in_anothers_turn)
        else:
            occasions |= {"attacks", "shots"} if self.is_for_goal else {"attacks"}
        wanted = [f"trait:{trait}" for trait, occasion in self.standing.traits if occasion in occasions]
        return next((key for key in wanted if key in offered), STAND)
