"""Runs commands: one transaction and one undo step each, with a pause wherever the table must roll."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

import msgspec

from sideline.rules.chance import Ask
from sideline.rules.pools import Dice
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.engine import catalogue
from sideline.services.engine.answers import BY_APP, Answers, Unanswered
from sideline.services.engine.command import Action, Command
from sideline.store.backup_maker import BackupMaker
from sideline.store.file import SavedRoll, Store


@dataclass(frozen=True)
class Done:
    """A command that has finished, and is saved."""

    tables: frozenset[str]  # those that changed
    said: tuple[str, ...]
    result: object = None


class Shown(NamedTuple):
    """A die, pool or card of an open roll."""

    asked: str
    dice: str
    successes: str  # of a pool


@dataclass(frozen=True)
class OpenRoll:
    """A command that waits for an answer. Nothing of it is in the campaign yet."""

    command: Command
    answers: tuple[str, ...]
    ask: Ask[Any]
    shown: tuple[Shown, ...]
    said: tuple[str, ...]  # what has come of them so far
    result: object = field(compare=False)  # and what a screen needs in order to show that

    @property
    def entries(self) -> list[int]:
        """The places in `answers` of those that the table gave."""
        return [index for index, text in enumerate(self.answers) if not text.startswith(BY_APP)]


class Runner:
    def __init__(self, store: Store, backup_maker: BackupMaker, seed: int | None = None) -> None:
        self.store = store
        self.backup_maker = backup_maker
        self.luck = Random(seed)
        self.roll_for_me = False
        self.on_progress: Callable[[float], bool] | None = None  # for a command that reports its progress
        self.open_roll: OpenRoll | None = None
        self._taken_back: list[tuple[str, ...]] = []
        self.find_open_roll()

    def run(self, command: Command) -> Done | OpenRoll:
        """Runs a command until it is done, or needs an answer from the table."""
        if self.open_roll and command.is_aside:
            done = self._finish(command, Answers(self.luck), keeps_roll=True)
            self.find_open_roll()
            return done
        self._check_free()
        dropped = self.open_roll
        outcome = self._resume(command, ())
        if dropped and isinstance(outcome, Done):
            return replace(outcome, said=(*outcome.said, f"Cancelled: {dropped.command.undo_name}."))
        return outcome

    def run_at_once(self, command: Command, typed: tuple[str, ...] = (), *, join_last: bool = False) -> Done:
        """Runs a command to its end, with the typed dice, then the app's own, and the suggested choices."""
        self._check_free()
        return self._finish(command, self._at_once(typed), join_last=join_last)

    def rehearse(self, command: Command) -> Done:
        """Returns what a command would say, and changes nothing."""
        with self.store.rehearsal() as store:
            action = Action(store, self._at_once(()), self.luck, self.on_progress)
            _run(command, action)
        return Done(frozenset(), tuple(action.said), action.result)

    def answer(self, text: str) -> Done | OpenRoll:
        roll = self._waiting()
        return self._resume(roll.command, roll.answers, typed=roll.ask.entries(text) or (text,))

    def roll(self) -> Done | OpenRoll:
        """Has the app roll the die, or draw the card, that is being asked for."""
        roll = self._waiting()
        return self._resume(roll.command, roll.answers, rolls=1)

    def cancel(self) -> Done:
        name = self._waiting().command.undo_name
        self._save_roll(None)
        return Done(frozenset(), (f"Cancelled: {name}.",))

    def step_name(self, *, redo: bool) -> str | None:
        """Returns the name of the step that undo or redo would take."""
        if roll := self.open_roll:
            if redo:
                return "entry" if self._taken_back else None
            return "entry" if roll.entries else roll.command.undo_name
        return self.store.journal.next_name(redo=redo)

    def undo(self) -> Done | OpenRoll:
        if not (roll := self.open_roll):
            return self._replay(redo=False)
        if not roll.entries:
            return self.cancel()
        last = roll.entries[-1]
        return self._revisit(roll, roll.answers[:last], [*self._taken_back, roll.answers[last:]])

    def redo(self) -> Done | OpenRoll:
        if (roll := self.open_roll) and self._taken_back:
            return self._revisit(roll, (*roll.answers, *self._taken_back[-1]), self._taken_back[:-1])
        self._check_free()
        return self._replay(redo=True)

    def find_open_roll(self) -> None:
        """Picks up the roll that was left half finished in the file, if it still fits the campaign."""
        self.open_roll = None
        saved = self.store.roll.get(SavedRoll)
        if not saved:
            return
        kind = catalogue.find(saved.command)
        # A command that needs a backup asks for no dice, and a file must not be able to start one.
        if not kind or kind.backup:
            return
        answers = Answers(self.luck, saved.answers)
        with suppress(Exception):  # whatever is wrong with a half-finished roll must not keep its campaign shut
            command = msgspec.convert(saved.arguments, kind)
            try:
                with self.store.rehearsal() as store:
                    _run(command, Action(store, answers, self.luck))
            except Unanswered as stop:
                self.open_roll = _open_roll(command, answers, stop)

    def _at_once(self, typed: tuple[str, ...]) -> Answers:
        return Answers(self.luck, typed=typed, rolls=math.inf, decides=True)

    def _waiting(self) -> OpenRoll:
        if self.open_roll is None:
            raise Refusal("No roll is waiting.")
        return self.open_roll

    def _check_free(self) -> None:
        # A roll with none of the table's dice in it holds nothing worth keeping, so a new command takes its place.
        if self.open_roll and self.open_roll.entries:
            raise Refusal("The dice tray is in the middle of a roll. Finish or cancel it first.")

    def _revisit(self, roll: OpenRoll, answers: tuple[str, ...], taken_back: list[tuple[str, ...]]) -> Done | OpenRoll:
        outcome = self._pause_or_finish(roll.command, Answers(self.luck, answers))
        self._taken_back = taken_back
        return outcome

    def _resume(
        self, command: Command, earlier: tuple[str, ...], *, typed: tuple[str, ...] = (), rolls: int = 0
    ) -> Done | OpenRoll:
        return self._pause_or_finish(
            command, Answers(self.luck, earlier, typed, math.inf if self.roll_for_me else rolls)
        )

    def _pause_or_finish(self, command: Command, answers: Answers) -> Done | OpenRoll:
        try:
            return self._finish(command, answers)
        except Unanswered as stop:
            roll = _open_roll(command, answers, stop)
        self._save_roll(roll)
        return roll

    def _finish(self, command: Command, answers: Answers, *, join_last: bool = False, keeps_roll: bool = False) -> Done:
        action = Action(self.store, answers, self.luck, self.on_progress)
        if command.backup:
            self.backup_maker.back_up(command.backup)
        with self.store.transaction():
            _run(command, action)
            answers.check_all_used()
            if not keeps_roll:
                self.store.roll.put(None)
            name = "advance" if join_last else action.step_name or command.undo_name
            tables = self.store.journal.record(name, join_last=join_last)
        self.open_roll = None
        self._taken_back = []
        return Done(tables, tuple(action.said), action.result)

    def _save_roll(self, roll: OpenRoll | None) -> None:
        saved = None
        if roll:
            saved = SavedRoll(roll.command.command_key, msgspec.to_builtins(roll.command), roll.answers)
        with self.store.transaction():
            self.store.roll.put(saved)
        self.open_roll = roll
        self._taken_back = []

    def _replay(self, *, redo: bool) -> Done:
        with self.store.transaction(foreign_keys=False):
            if not (name := self.store.journal.next_name(redo=redo)):
                raise Refusal(f"There is nothing to {'redo' if redo else 'undo'}.")
            tables = self.store.journal.replay(redo=redo)
            self.store.roll.put(None)
        self.open_roll = None
        return Done(tables, (f"{'Redone' if redo else 'Undone'}: {name}.",))


def _run(command: Command, action: Action) -> None:
    try:
        command.run(action)
    except Unanswered as stop:
        stop.said = tuple(action.said)
        stop.result = action.result
        raise


def _shown(ask: Ask[Any], text: str) -> Shown:
    dice = ask.parse(text)
    return Shown(ask.title, text, count(dice.successes, "success", "successes") if isinstance(dice, Dice) else "")


def _open_roll(command: Command, answers: Answers, stop: Unanswered) -> OpenRoll:
    shown = tuple(
        _shown(ask, text)
        for ask, text in answers.given
        if not ask.is_decision and not text.startswith((BY_APP, "trait:"))
    )
    return OpenRoll(command, answers.texts, stop.ask, shown, stop.said, stop.result)
