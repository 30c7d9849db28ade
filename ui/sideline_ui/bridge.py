"""The one object between the widgets and the services."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.season.card_row import TypedCard
from sideline.rules.wording import count
from sideline.services.calendar import days
from sideline.services.calendar.due_games import OwnGames
from sideline.services.engine.command import Command
from sideline.services.engine.runner import Done, OpenRoll, Runner
from sideline.services.league import sheets

EVERYTHING = frozenset(
    {
        "campaign",
        "team",
        "player",
        "injury",
        "draw",
        "log",
        "board",
        "game",
        "tally",
        "court",
        "design",
        "fixture",
        "box",
        "plan",
        "story",
    }
)
Then = Callable[[Done | OpenRoll], object]
OnRefusal = Callable[[str], object]
# Opens a progress dialog of so many steps, whose function takes the steps done and returns False after Stop.
ShowProgress = Callable[[int], AbstractContextManager[Callable[[int], bool]]]
_PROGRESS_STEPS = 100
_POLL_SECONDS = 0.005
_LONG_STEP_BYTES = 100_000  # of undo history


@dataclass(frozen=True)
class Request:
    command: Command
    then: Then | None = None  # called unless it is refused
    on_refusal: OnRefusal | None = None  # shows the reason beside its cause; otherwise the dice tray does


class Bridge(QObject):
    # From widgets.
    requested = Signal(object)  # Request
    answered = Signal(str)  # for the open roll; empty has the app roll it
    cancelled = Signal()
    screen_wanted = Signal(str, object)  # a screen, and a player's id or None
    link_followed = Signal(object, object)  # a Link, and the dialogs that it was in
    game_wanted = Signal(object)  # a Fixture, to be set up at the table
    import_wanted = Signal()
    advance_wanted = Signal(int)  # by so many days
    pack_wanted = Signal()
    playoffs_wanted = Signal()
    next_season_wanted = Signal()
    paste_wanted = Signal()
    told = Signal(str)  # news for the dice tray that does not come from a command
    refusal_withdrawn = Signal()  # the dice tray's last refusal is about something that has been put away
    # To widgets.
    about_to_run = Signal()
    changed = Signal(object)  # the names of the tables
    asked = Signal(object)  # OpenRoll, or None when there is no longer one
    finished = Signal(object)  # Done
    refused = Signal(str)
    failed = Signal(object)  # a Refusal that no action caused: a screen has met a damaged row
    team_shown = Signal(int)
    visit_changed = Signal()
    file_changed = Signal()  # the store's `file_change` is no longer what it was

    def __init__(self, runner: Runner, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.runner = runner
        self.store = runner.store
        self._chosen_team: int | None = None
        self._visited_team: int | None = None
        self.ticked: tuple[int, ...] = ()  # the injuries that are ticked on Today, but not yet healed
        self.is_working = False
        # The workspace gives its own. With the first, the window has a turn only where a command ticks, so it can be
        # started in the middle of one. With the second, it has one at any statement.
        self.show_progress: ShowProgress = lambda _: nullcontext(lambda _: True)
        self.long_work: Callable[[str], AbstractContextManager[None]] = lambda _: nullcontext()
        self._outside_changes_seen = self.store.outside_changes
        self._file_change_seen = self.store.file_change
        self.requested.connect(self._run)
        self.answered.connect(self._answer)
        self.cancelled.connect(self._cancel)

    @property
    def team_id(self) -> int | None:
        """The team that the screens show: the chosen one, or else the first at the table, or else the first."""
        teams = sheets.teams(self.store)
        if any(team.id == self._chosen_team for team in teams):
            return self._chosen_team
        for team in teams:
            if team.at_table:
                return team.id
        return teams[0].id if teams else None

    def show_team(self, team_id: int | None) -> None:
        """Shows a team. None, which is a free agent's team, leaves the one that is on show."""
        if team_id is None:
            return
        is_new = team_id != self.team_id
        self._chosen_team = team_id
        self.visit(None)
        if is_new:
            self.changed.emit(frozenset({"team"}))
            self.team_shown.emit(team_id)

    @property
    def club_id(self) -> int | None:
        """The team that the Club screen shows: the one that a link led to, or else the team on show."""
        if self._visited_team and self.store.teams.find(self._visited_team):
            return self._visited_team
        return self.team_id

    def visit(self, team_id: int | None) -> None:
        """Shows a team on the Club screen alone. None ends the visit."""
        if team_id != self._visited_team:
            self._visited_team = team_id
            self.visit_changed.emit()

    def send(self, command: Command, then: Then | None = None, on_refusal: OnRefusal | None = None) -> None:
        self.requested.emit(Request(command, then, on_refusal))

    @contextmanager
    def reporting_progress(self, on_progress: Callable[[float], bool]) -> Iterator[None]:
        """Within this block, a long command calls `on_progress` with the share done, and stops if it returns False."""
        self.runner.on_progress = on_progress
        try:
            yield
        finally:
            self.runner.on_progress = None

    @contextmanager
    def _progress_if_reported(self) -> Iterator[None]:
        """Shows the progress of a command that reports any, unless its sender is showing it."""
        shown: list[Callable[[int], bool]] = []
        with ExitStack() as stack:

            def on_progress(share: float) -> bool:
                if not shown:
                    shown.append(stack.enter_context(self.show_progress(_PROGRESS_STEPS)))
                return shown[0](round(share * _PROGRESS_STEPS))

            if not self.runner.on_progress and not pulse.is_heard():
                stack.enter_context(self.reporting_progress(on_progress))
            yield

    def _wait_for_backup(self) -> None:
        """Keeps the window alive while a backup is made, which a command would wait for in any case."""
        goes_on = self.runner.on_progress or pulse.goes_on
        while self.runner.backup_maker.is_busy:
            if not goes_on(0):
                raise Refusal("Stopped, with nothing changed.")
            time.sleep(_POLL_SECONDS)

    def next_day(self, own_games: OwnGames = "ask") -> None:
        """Starts the next day, asking for the cards of the teams at the table and of the team on show."""
        at_table = (team.id for team in self.store.teams.all() if team.at_table)
        asked = (*at_table, self.team_id or 0)
        self.send(
            days.NextDay(asked, ticked=self.ticked, plays_own=own_games == "play", puts_off_own=own_games == "wait")
        )

    def undo(self) -> None:
        with self._replaying(redo=False):
            self._attempt(lambda: self.runner.undo(by_die=True))

    def redo(self) -> None:
        with self._replaying(redo=True):
            self._attempt(lambda: self.runner.redo(by_die=True))

    def _replaying(self, *, redo: bool) -> AbstractContextManager[None]:
        if self.store.journal.next_size(redo=redo) < _LONG_STEP_BYTES:
            return nullcontext()
        return self.long_work("Redoing…" if redo else "Undoing…")

    def advance(
        self,
        how_many: int,
        on_progress: Callable[[int], bool],
        then: Then,
        on_refusal: OnRefusal,
        *,
        plays: days.Plays = "others",
        as_suggested: bool = False,
        to_the_last_game: bool = False,
        rows: Mapping[int, Sequence[TypedCard]] | None = None,
        deck_news: Callable[[], list[str]] = list,
    ) -> None:
        """Advances several days, as `days.advance` does. `deck_news` is asked afterwards, and told first."""

        days_done = 0

        def within_a_day(_: float) -> bool:
            on_progress(days_done)
            return True  # Stop waits for the day's end

        def work() -> Done:
            nonlocal days_done
            news = []
            is_stopped = False
            if how_many >= days.LONG_ADVANCE:
                self.runner.backup_maker.back_up("before an advance", in_background=True)
                self._wait_for_backup()
            try:
                with days.on_every_core(self.runner):
                    for day in days.advance(self.runner, how_many, as_suggested=as_suggested, plays=plays, rows=rows):
                        days_done += 1
                        if isinstance(day.result, list):
                            news += day.result
                        if to_the_last_game and not self.store.fixtures.any_unplayed():
                            break
                        if not on_progress(days_done):
                            is_stopped = days_done < how_many
                            break
            except Exception:
                # The days that had finished are saved, and must show.
                self.changed.emit(EVERYTHING)
                self.asked.emit(self.runner.open_roll)
                raise
            if is_stopped:
                summary = f"Stopped, as you asked, after {count(days_done, 'day')}"
            elif days_done < how_many and not (as_suggested and plays == "all"):
                summary = f"Stopped after {days_done} of {how_many} days"
            else:
                summary = f"Advanced {count(days_done, 'day')}"
            reason = None if is_stopped else days.why_stop(self.store)
            headline = f"{summary}: {reason}" if reason else f"{summary}."
            return Done(EVERYTHING, (headline, *deck_news(), *news))

        with self.reporting_progress(within_a_day):
            self._attempt(work, then, on_refusal)

    def notice_file_change(self) -> None:
        """Signals when the file has been moved, deleted or replaced, and when it is back."""
        change = self.store.look_at_file(trusts_times=True)
        if change != self._file_change_seen:
            self._file_change_seen = change
            self.file_changed.emit()

    def notice_outside_changes(self) -> None:
        """Catches up with what another program has written to the file, as happens while this window only views it."""
        self.notice_file_change()
        if self.store.file_change:
            return
        outside_changes = self.store.outside_changes
        if outside_changes != self._outside_changes_seen:
            self._outside_changes_seen = outside_changes
            self.runner.find_open_roll()
            self.changed.emit(EVERYTHING)
            self.asked.emit(self.runner.open_roll)

    def _run(self, request: Request) -> None:
        self._attempt(lambda: self.runner.run(request.command), request.then, request.on_refusal)

    def _answer(self, text: str) -> None:
        if text.strip():
            self._attempt(lambda: self.runner.answer(text))
        else:
            self._attempt(self.runner.roll)

    def _cancel(self) -> None:
        self._attempt(self.runner.cancel)

    def _attempt(
        self, work: Callable[[], Done | OpenRoll], then: Then | None = None, on_refusal: OnRefusal | None = None
    ) -> None:
        """Runs `work`, and signals its outcome or its refusal to the widgets."""
        if self.is_working:  # a timer can fire while long work shows its progress
            return
        self.about_to_run.emit()
        try:
            self.notice_outside_changes()
            self.is_working = True
            try:
                with self._progress_if_reported():
                    self._wait_for_backup()
                    outcome = work()
            finally:
                self.is_working = False
        except Refusal as refusal:
            self.notice_file_change()
            if on_refusal:
                on_refusal(str(refusal))
            else:
                self.refused.emit(str(refusal))
            return
        if then:
            then(outcome)
        other_changes = self.runner.take_other_changes()
        if isinstance(outcome, Done):
            self.changed.emit(outcome.tables | other_changes)
            self.asked.emit(self.runner.open_roll)
            self.finished.emit(outcome)
        else:
            if other_changes:
                self.changed.emit(other_changes)
            self.asked.emit(outcome)
