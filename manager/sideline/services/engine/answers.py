"""The one path for dice and cards, whether the table types them or the app rolls them."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sideline.rules.chance import Ask, Luck
from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed
from sideline.store.file import Rolled
from sideline.store.journal import Outcome

T = TypeVar("T")
BY_APP = "~"  # marks a saved answer that the table was never asked for


class Unanswered(Exception):
    """Stops a command at a question that only the table can answer."""

    def __init__(self, ask: Ask[Any]) -> None:
        self.ask = ask
        self.said: tuple[str, ...] = ()
        self.result: object = None
        self.outcome: Outcome | None = None  # of games that were auto-played, and told, before the question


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
    taken_back: list[Rolled] = field(default_factory=list)  # the app's dice that Undo took, and nothing has reused
    rolled: list[Rolled] = field(default_factory=list)  # the app's dice among the answers
    given: list[tuple[Ask[Any], str]] = field(default_factory=list)
    _used: int = 0

    def ask(self, ask: Ask[T]) -> T:
        if len(self.given) < len(self.earlier):
            answer = ask.parse(self.earlier[len(self.given)])
        elif self._is_typed(ask):
            answer = ask.parse(self.typed[self._used])
            self._used += 1
        elif self._app_may_answer(ask):
            self.rolls -= 1
            answer = ask.unasked(self.luck)
            self._note_rolled(ask, answer, is_apps_own=False)
        else:
            self.check_all_used()
            raise Unanswered(ask)
        self.given.append((ask, ask.spell(answer)))
        return answer

    def ask_the_app(self, ask: Ask[T], *, is_seen: bool = True) -> T:
        """Rolls one of the computer's dice. It is saved like any other, so that the next run has the same one."""
        if len(self.given) < len(self.earlier):
            answer = ask.parse(self.earlier[len(self.given)].removeprefix(BY_APP))
        else:
            answer = self._reuse_or_roll(ask)
            self._note_rolled(ask, answer, is_apps_own=True, is_seen=is_seen)
        self.given.append((ask, BY_APP + ask.spell(answer)))
        return answer

    def _reuse_or_roll(self, ask: Ask[T]) -> T:
        """Gives the computer the same die as before an Undo, so that correcting a typed die changes no other."""
        for rolled in self.taken_back:
            if rolled.is_apps_own and rolled.asked == ask.heading:
                with suppress(Refusal):  # the pool is no longer that size
                    answer = ask.parse(rolled.dice)
                    self.taken_back.remove(rolled)
                    return answer
        return ask.unasked(self.luck)

    def _note_rolled(self, ask: Ask[T], answer: T, *, is_apps_own: bool, is_seen: bool = True) -> None:
        if not ask.is_decision:
            self.rolled.append(Rolled(len(self.given), ask.heading, ask.spell(answer), is_apps_own, is_seen))

    def _is_typed(self, ask: Ask[T]) -> bool:
        """Says whether the next typed entry answers this question."""
        if self._used == len(self.typed):
            return False
        if ask.takes_more:
            return True
        # A line of several faces goes on to the dice that follow, but never makes a decision.
        return self._used == 0 and not (ask.is_decision and self.decides)

    def _app_may_answer(self, ask: Ask[T]) -> bool:
        if ask.is_decision:
            return self.decides
        return self.rolls > 0

    def check_all_used(self) -> None:
        used = self.typed[: self._used]
        spare = self.typed[self._used :]
        if spare and used:
            raise Refusal(f"Nothing follows {' '.join(used)} here, so {listed(spare)} cannot be used.")
        if spare:
            raise Refusal(f"Nothing calls for {listed(spare)} here.")

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(text for _, text in self.given)


@dataclass
class AppsOwn:
    """The chance for dice that the app rolls in the middle of a roll of the table's."""

    answers: Answers
    is_seen: bool = True  # by the table, so that the log must tell if they are thrown away

    def ask(self, ask: Ask[T]) -> T:
        return self.answers.ask_the_app(ask, is_seen=self.is_seen)
