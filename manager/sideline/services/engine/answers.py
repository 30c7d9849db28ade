"""The one path for dice and cards, whether the table types them or the app rolls them."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from sideline.rules.chance import Ask, Luck
from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed

T = TypeVar("T")
BY_APP = "~"  # marks a saved answer that the table was never asked for


class Unanswered(Exception):
    def __init__(self, ask: Ask[Any]) -> None:
        self.ask = ask
        self.said: tuple[str, ...] = ()
        self.result: object = None


@dataclass
class Unasked:
    """Rolls every die, and takes every suggestion."""

    luck: Luck

    def ask(self, ask: Ask[T]) -> T:
        return ask.unasked(self.luck)


@dataclass
class Answers:
    """Replays the answers so far, then uses what was just typed, then rolls if it may, and then stops to ask."""

    luck: Luck
    earlier: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()
    rolls: float = 0  # how many dice or cards the app may answer
    decides: bool = False  # whether it may also take a suggested choice
    given: list[tuple[Ask[Any], str]] = field(default_factory=list)
    _used: int = 0

    def ask(self, ask: Ask[T]) -> T:
        if len(self.given) < len(self.earlier):
            answer = ask.parse(self.earlier[len(self.given)])
        # A line of several faces goes on to the dice that follow, but never makes a decision.
        elif self._used < len(self.typed) and (ask.takes_more or not (self._used or self._skips(ask))):
            answer = ask.parse(self.typed[self._used])
            self._used += 1
        elif self.decides if ask.is_decision else self.rolls > 0:
            self.rolls -= 1
            answer = ask.unasked(self.luck)
        else:
            self.check_all_used()
            raise Unanswered(ask)
        self.given.append((ask, ask.spell(answer)))
        return answer

    def ask_the_app(self, ask: Ask[T]) -> T:
        """For the computer's dice. They are saved like any others, so that a replay shows the same ones."""
        if len(self.given) < len(self.earlier):
            answer = ask.parse(self.earlier[len(self.given)].removeprefix(BY_APP))
        else:
            answer = ask.unasked(self.luck)
        self.given.append((ask, BY_APP + ask.spell(answer)))
        return answer

    def _skips(self, ask: Ask[T]) -> bool:
        return ask.is_decision and self.decides

    def check_all_used(self) -> None:
        if spare := self.typed[self._used :]:
            if not self._used:
                raise Refusal(f"Nothing calls for {listed(spare)} here.")
            raise Refusal(
                f"Nothing follows {' '.join(self.typed[: self._used])} here, so {listed(spare)} cannot be used."
            )

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(text for _, text in self.given)


@dataclass
class AppsOwn:
    """The chance for dice that the app rolls in the middle of a roll of the table's."""

    answers: Answers

    def ask(self, ask: Ask[T]) -> T:
        return self.answers.ask_the_app(ask)
