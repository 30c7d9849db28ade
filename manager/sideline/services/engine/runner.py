"""Runs commands: one transaction and one undo step each, with a pause wherever the table must roll."""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import msgspec

from sideline import pulse
from sideline.rules.d20_tables import Roll
from sideline.rules.refusal import Refusal
from sideline.services.engine import catalogue, discards, rolls
from sideline.services.engine.answers import Answers, Unanswered
from sideline.services.engine.command import Action, Command, ShareOut
from sideline.services.engine.rolls import OpenRoll, Shown
from sideline.store.backup_maker import BackupMaker
from sideline.store.file import SavedRoll, Store
from sideline.store.journal import Outcome

__all__ = ["Done", "OpenRoll", "Runner", "Shown"]

Watcher = Callable[[Action], AbstractContextManager[None]]
_ROLL_IS_LOST = "A half-finished roll could not be picked up, so it must be rolled again."


@dataclass(frozen=True)
class Done:
    """A command that has finished, and is saved."""

    tables: frozenset[str]  # those that changed
    said: tuple[str, ...]
    result: object = None
    rolls: tuple[Roll, ...] = ()  # the table's, to be drawn


class _Step(NamedTuple):
    done: Done
    outcome: Outcome | None
    lost: list[Outcome]  # those of the undone steps that it has put out of Redo's reach


class Runner:
    def __init__(self, store: Store, backup_maker: BackupMaker, watcher: Watcher, seed: int | None = None) -> None:
        self.store = store
        self.backup_maker = backup_maker
        self.luck = Random(seed)
        self.roll_for_me = False
        self.on_progress: Callable[[float], bool] | None = None  # for a command that reports its progress
        self.share_out: ShareOut | None = None  # set while a long advance uses other cores
        self.open_roll: OpenRoll | None = None
        self._watcher = watcher  # wraps each command, and may add to its step
        self._saved: SavedRoll | None = None  # as the file has it
        self._kinds: dict[str, type[Command]] = {}  # the commands saved so far, since the catalogue is slow
        self._other_changes: set[str] = set()
        self.find_open_roll()
        if self._saved and self._saved.state == "open" and not self.open_roll:
            store.opening_notice = f"{store.opening_notice} {_ROLL_IS_LOST}".strip()

    def run(self, command: Command) -> Done | OpenRoll:
        """Runs a command until it is done, or needs an answer from the table."""
        if self.open_roll and command.is_aside:
            return self._run_aside(command)
        self._check_free()
        dropped = self.open_roll
        answers = Answers(self.luck, rolls=math.inf if self.roll_for_me else 0)
        outcome = self._pause_or_finish(command, answers, discards.of_roll(self._saved))
        if dropped and isinstance(outcome, Done):
            return replace(outcome, said=(*outcome.said, f"Cancelled: {dropped.command.undo_name}."))
        return outcome

    def run_at_once(self, command: Command, typed: tuple[str, ...] = (), *, join_last: bool = False) -> Done:
        """Runs a command to its end, with the typed dice, then the app's own, and the suggested choices."""
        self._check_free()
        return self._finish(command, self._at_once(typed), discards.of_roll(self._saved), join_last=join_last)

    def rehearse(self, command: Command) -> Done:
        """Returns what a command would say, and changes nothing."""
        with pulse.stoppable(), self.store.rehearsal() as store:
            action = Action(store, self._at_once(()), self.luck, self.on_progress or pulse.goes_on)
            _run(command, action)
        return Done(frozenset(), tuple(action.said), action.result)

    def answer(self, text: str) -> Done | OpenRoll:
        return self._resume(typed=self._waiting().ask.entries(text) or (text,))

    def roll(self) -> Done | OpenRoll:
        """Has the app roll the die, or draw the card, that is being asked for."""
        return self._resume(how_many=1)

    def cancel(self) -> Done:
        """Drops the open roll. Redo can bring it back if Undo has been at work on it."""
        said = [f"Cancelled: {self._waiting().command.undo_name}."]
        saved = self._saved_roll()
        cancelled = replace(saved, state="cancelled")
        with self.store.transaction():
            line = discards.log(self.store, discards.of_roll(saved))
            if line:
                said.append(line.text)
                cancelled = replace(cancelled, log_id=line.id)
            self.store.roll.put(cancelled if saved.taken_back else None)
        self.find_open_roll()
        return Done(frozenset({"log"} if line else ()), tuple(said))

    def step_name(self, *, redo: bool) -> str | None:
        """Returns the name of what the window's Undo or Redo would take."""
        roll = self.open_roll
        if roll and redo:
            return "entry" if self._saved_roll().taken_back else None
        if roll:
            return roll.last_entry or roll.command.undo_name
        if redo and self._is_roll("cancelled"):
            return "roll"
        if not redo and self._can_reopen():
            return self._saved_roll().last_entry
        return self.store.journal.next_name(redo=redo)

    def undo(self, *, by_die: bool = False) -> Done | OpenRoll:
        """Takes back an open roll's last entry, or else a step. `by_die` reopens a roll that has just finished."""
        if self.open_roll and self.open_roll.entries:
            return self._revisit(rolls.take_back(self._saved_roll()))
        if self.open_roll:
            return self.cancel()
        if by_die and self._can_reopen():
            done = self._replay(redo=False, then_saved=rolls.reopen(self._saved_roll()))
            self._other_changes |= done.tables
            return self.open_roll or done
        return self._replay(redo=False, then_saved=rolls.after_undo(self._saved))

    def redo(self, *, by_die: bool = False) -> Done | OpenRoll:
        """Brings back an open roll's next entry, or else a step. `by_die` brings back a roll that Undo cancelled."""
        saved = self._saved
        if saved and by_die and saved.state == "cancelled":
            return self._revisit(replace(saved, state="open", log_id=None))
        if saved and self.open_roll and saved.taken_back:
            # The last entry brings back the step itself, so that the steps after it can still be redone.
            if len(saved.taken_back) > 1 or not saved.is_reopened:
                return self._revisit(rolls.bring_back(saved))
        else:
            self._check_free()
        return self._replay(redo=True, then_saved=rolls.after_redo(saved))

    def take_other_changes(self) -> frozenset[str]:
        """Returns the tables that have changed with no `Done` to name them, as when a roll is reopened."""
        tables = frozenset(self._other_changes)
        self._other_changes.clear()
        return tables

    def find_open_roll(self) -> None:
        """Picks up the roll that was left half finished in the file, if it still fits the campaign."""
        self.open_roll = None
        self._saved = self.store.roll.get(SavedRoll)
        if not self._saved or self._saved.state != "open":
            return
        answers = Answers(self.luck, self._saved.answers)
        with suppress(Exception):  # whatever is wrong with a half-finished roll must not keep its campaign shut
            command = self._command_of(self._saved)
            try:
                with self.store.rehearsal() as store:
                    _run(command, Action(store, answers, self.luck))
            except Unanswered as stop:
                self.open_roll = rolls.open_roll(command, answers, stop)
                if not self._saved.lists_rolled:
                    self._saved = rolls.with_any_die_rolled(self._saved, answers)

    def _command_of(self, saved: SavedRoll) -> Command:
        kind = self._kinds.get(saved.command) or catalogue.find(saved.command)
        # A command that needs a backup asks for no dice, and a file must not be able to start one.
        if not kind or kind.backup:
            raise Refusal("That roll no longer fits the campaign.")
        return msgspec.convert(saved.arguments, kind)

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

    def _saved_roll(self) -> SavedRoll:
        if self._saved is None:
            raise Refusal("No roll is waiting.")
        return self._saved

    def _is_roll(self, state: str) -> bool:
        return self._saved is not None and self._saved.state == state

    def _can_reopen(self) -> bool:
        return self._is_roll("finished") and bool(rolls.table_entries(self._saved_roll().answers))

    def _resume(self, *, typed: tuple[str, ...] = (), how_many: int = 0) -> Done | OpenRoll:
        roll = self._waiting()
        answers = Answers(self.luck, roll.answers, typed, math.inf if self.roll_for_me else how_many)
        for rolled in self._saved_roll().rolled:
            if rolled.place < len(roll.answers):
                answers.rolled.append(rolled)
            else:
                answers.taken_back.append(rolled)
        return self._pause_or_finish(roll.command, answers)

    def _revisit(self, saved: SavedRoll) -> Done | OpenRoll:
        """Moves the roll back or forward to these answers, with no die rolled and none thrown away."""
        command = self._command_of(saved)
        answers = Answers(self.luck, saved.answers, rolled=list(saved.rolled))
        try:
            return self._finish(command, answers, (), can_reopen=True)
        except Unanswered as stop:
            roll = rolls.open_roll(command, answers, stop)
        with self.store.transaction():
            self._withdraw_line()
            self.store.roll.put(saved)
        self._saved = saved
        self.open_roll = roll
        return roll

    def _pause_or_finish(
        self, command: Command, answers: Answers, displaced: Sequence[Outcome] = ()
    ) -> Done | OpenRoll:
        try:
            return self._finish(command, answers, displaced, can_reopen=True)
        except Unanswered as stop:
            roll = rolls.open_roll(command, answers, stop)
            saved = replace(self._as_saved(command, answers), outcome=stop.outcome)
        with self.store.transaction():
            self._throw_away((*displaced, *discards.of_dice(answers.taken_back)))
            self.store.roll.put(saved)
        self._saved = saved
        self.open_roll = roll
        return roll

    def _finish(
        self,
        command: Command,
        answers: Answers,
        displaced: Sequence[Outcome],
        *,
        join_last: bool = False,
        can_reopen: bool = False,
    ) -> Done:
        if command.backup:
            self.backup_maker.back_up(command.backup, in_background=True)  # the transaction waits for it
        with self.store.transaction(), pulse.stoppable():
            done, outcome, lost = self._take_step(command, answers, join_last=join_last)
            if not done.tables and not self._is_roll("open"):
                return done  # the last roll is still the last thing that happened
            self._throw_away((*displaced, *discards.of_dice(answers.taken_back), *lost))
            saved = None
            if done.tables and can_reopen and answers.given:
                last_entry = rolls.name_last_entry(answers)
                saved = replace(
                    self._as_saved(command, answers), state="finished", last_entry=last_entry, outcome=outcome
                )
            self.store.roll.put(saved)
        self._saved = saved
        self.open_roll = None
        return done

    def _run_aside(self, command: Command) -> Done:
        with self.store.transaction():
            done, _, lost = self._take_step(command, Answers(self.luck))
            self._throw_away(lost)
            if done.tables:  # a new step leaves nothing for Redo
                self.store.roll.put(replace(self._saved_roll(), is_reopened=False))
        self.find_open_roll()
        return done

    def _take_step(self, command: Command, answers: Answers, *, join_last: bool = False) -> _Step:
        action = Action(self.store, answers, self.luck, self.on_progress or pulse.goes_on, self.share_out)
        with self._watcher(action):
            _run(command, action)
        answers.check_all_used()
        name = "advance" if join_last else action.step_name or command.undo_name
        outcome = discards.outcome_of(action, name)
        undone = self.store.journal.undone_outcomes()
        tables = self.store.journal.record(name, join_last=join_last, outcome=outcome)
        done = Done(tables, tuple(action.said), action.result, rolls.rolls_to_draw(answers))
        return _Step(done, outcome, undone if tables else [])

    def _as_saved(self, command: Command, answers: Answers) -> SavedRoll:
        self._kinds[command.command_key] = type(command)
        arguments = msgspec.to_builtins(command)
        return SavedRoll(command.command_key, arguments, answers.texts, rolled=tuple(answers.rolled), lists_rolled=True)

    def _throw_away(self, lost: Sequence[Outcome]) -> None:
        if discards.log(self.store, lost):
            self._other_changes.add("log")

    def _withdraw_line(self) -> None:
        """Takes a cancelled roll's line out of the log, because Redo has brought its dice back."""
        if self._saved and self._saved.log_id:
            self.store.log.remove(self._saved.log_id)
            self.store.journal.leave_out()
            self._other_changes.add("log")

    def _replay(self, *, redo: bool, then_saved: SavedRoll | None = None) -> Done:
        """Undoes or redoes a step. `then_saved` is what becomes of the last roll, unless it is dropped."""
        with self.store.transaction(foreign_keys=False), pulse.stoppable():
            if not (name := self.store.journal.next_name(redo=redo)):
                raise Refusal(f"There is nothing to {'redo' if redo else 'undo'}.")
            if then_saved and then_saved.state == "finished":
                self.store.journal.set_next_outcome(then_saved.outcome)
            tables = self.store.journal.replay(redo=redo)
            if not then_saved:
                self._throw_away(discards.of_roll(self._saved))
            elif then_saved.state == "finished":
                self._withdraw_line()
            elif then_saved.state == "open":
                self.store.journal.set_next_outcome(None)  # the reopened roll answers for its dice, and may keep them
            self.store.roll.put(then_saved)
        self.find_open_roll()
        return Done(tables, (f"{'Redone' if redo else 'Undone'}: {name}.",))


def _run(command: Command, action: Action) -> None:
    try:
        command.run(action)
    except Unanswered as stop:
        stop.said = tuple(action.said)
        stop.result = action.result
        if action.has_auto_played:
            stop.outcome = discards.outcome_of(action, command.undo_name)
        raise
