"""An open campaign: its tables, and its transactions."""

import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, cast

from peewee import SqliteDatabase

from sideline import pulse
from sideline.rules import validation
from sideline.rules.campaign import Archive, Campaign, Team
from sideline.rules.careers.events import CareerEvent, validate_event
from sideline.rules.healing import Draw
from sideline.rules.honours import Award, Induction, SeasonBests, validate_award, validate_bests, validate_induction
from sideline.rules.injuries import Injury
from sideline.rules.log import LogEntry
from sideline.rules.moves import Move
from sideline.rules.pictures import Picture, validate_picture
from sideline.rules.player_extras import (
    Note,
    PortraitChoice,
    TraitUsage,
    validate_note,
    validate_portrait,
    validate_usage,
)
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Box, Fixture
from sideline.rules.season.totals import Summary, Total
from sideline.rules.story_cards import StoryCard, validate_story_card
from sideline.rules.suits import SuitDesign, validate_design
from sideline.rules.tlachtli.court import CourtMap, parse_court
from sideline.rules.wording import fold
from sideline.store import connecting, copying, identity, tables
from sideline.store.careers import CareerEvents
from sideline.store.directory import Directory
from sideline.store.documents import Games, Slot
from sideline.store.errors import SQLITE_ERRORS, reason
from sideline.store.honours import Awards, Bests, Inductions
from sideline.store.journal import Journal, Outcome
from sideline.store.lock import Lock
from sideline.store.moves import Moves
from sideline.store.plans import Plans
from sideline.store.player_extras import Notes, Portraits, Usages
from sideline.store.records import Records
from sideline.store.repositories import Archives, Boxes, Draws, Fixtures, Injuries, Log, Players
from sideline.store.repository import Repository
from sideline.store.story_cards import StoryCards
from sideline.store.totals import Summaries, Totals
from sideline.store.watch import Change, FileWatch

T = TypeVar("T")
_MOST_CACHED = 200


class Rolled(NamedTuple):
    """A die, pool or card that the app rolled."""

    place: int  # among its command's answers
    asked: str
    dice: str
    is_apps_own: bool  # the table was never asked for it
    is_seen: bool


@dataclass(frozen=True)
class SavedRoll:
    """A command that is waiting for dice, with the answers so far, or one that has only just ended."""

    command: str
    arguments: dict[str, object]
    answers: tuple[str, ...]
    state: Literal["open", "finished", "cancelled", "undone"] = "open"
    rolled: tuple[Rolled, ...] = ()  # among the answers, and among those taken back
    taken_back: tuple[tuple[str, ...], ...] = ()  # the answers that each Undo took, for Redo
    is_reopened: bool = False  # with all that was taken back, it is the step that Redo would take
    last_entry: str = ""  # of a finished roll: what the Undo button calls it
    steps_back: int = 0  # of an undone roll: how many Redos would bring its step back
    log_id: int | None = None  # the line which says that its dice are thrown away
    outcome: Outcome | None = None  # of a roll that has finished, even if Undo has reopened it since
    lists_rolled: bool = False  # format 1 did not keep which dice the app rolled


class Store:
    def __init__(
        self, database: SqliteDatabase, path: Path | None, lock: Lock | None = None, why_read_only: str = ""
    ) -> None:
        self.path = path
        self.lock = lock
        self.watch: FileWatch | None = None
        self.opening_notice = ""  # for the user, if opening the campaign upgraded or repaired its file
        self.was_upgraded = False  # as it was opened
        self.why_read_only = why_read_only
        self.wait_for_readers: Callable[[], None] = lambda: None  # such as a running backup
        self._cache: dict[Hashable, tuple[set[str], Any]] = {}
        self._cached_at = 0  # `outside_changes` when the cache was last emptied
        self._database = database
        database.register_function(fold, "fold", 1)
        self.campaigns = Repository(database, tables.CampaignRow, Campaign, validation.validate_campaign)
        self.archives = Archives(database, tables.ArchiveRow, Archive)
        self.directory = Directory(database)
        self.teams = Repository(database, tables.TeamRow, Team, validation.validate_team)
        self.pictures = Repository(database, tables.PictureRow, Picture, validate_picture)
        self.players = Players(database, tables.PlayerRow, Player, validation.validate_player)
        self.portraits = Portraits(database, tables.PortraitRow, PortraitChoice, validate_portrait)
        self.notes = Notes(database, tables.NoteRow, Note, validate_note)
        self.usages = Usages(database, tables.UsageRow, TraitUsage, validate_usage)
        self.story_cards = StoryCards(database, tables.StoryRow, StoryCard, validate_story_card)
        self.totals = Totals(database, tables.TotalRow, Total)
        self.summaries = Summaries(database, tables.SummaryRow, Summary)
        self.awards = Awards(database, tables.AwardRow, Award, validate_award)
        self.inductions = Inductions(database, tables.InductionRow, Induction, validate_induction)
        self.bests = Bests(database, tables.BestRow, SeasonBests, validate_bests)
        self.moves = Moves(database, tables.MoveRow, Move, validation.validate_move)
        self.career_events = CareerEvents(database, tables.CareerRow, CareerEvent, validate_event)
        self.injuries = Injuries(database, tables.InjuryRow, Injury, validation.validate_injury)
        self.draws = Draws(database, tables.DrawRow, Draw, validation.validate_draw)
        self.log = Log(database, tables.LogRow, LogEntry)
        self.fixtures = Fixtures(database, tables.FixtureRow, Fixture, validation.validate_fixture)
        self.boxes = Boxes(database, tables.BoxRow, Box)
        self.courts = Repository(database, tables.CourtRow, CourtMap, parse_court)
        self.designs = Repository(database, tables.DesignRow, SuitDesign, validate_design)
        self.board = Slot(database, tables.BoardRow)
        self.roll = Slot(database, tables.RollRow)
        self.tally = Slot(database, tables.TallyRow)
        self.plans = Plans(database)
        self.games = Games(database)
        self.records = Records(database)
        self.journal = Journal(database)

    @property
    def repositories(self) -> list[Repository[Any]]:
        return [part for part in vars(self).values() if isinstance(part, Repository)]

    @property
    def campaign(self) -> Campaign:
        return self.campaigns.get(1)

    @property
    def outside_changes(self) -> int:
        """A number that moves when another program writes to the file."""
        return int(self._database.connection().execute("PRAGMA data_version").fetchone()[0])

    @property
    def uid(self) -> str:
        found = identity.read(self._database.connection())
        return found.uid if found else ""

    @property
    def file_change(self) -> Change | None:
        """What another program had done to the file when it was last looked at. Nothing is saved while it stands."""
        return self.watch.change if self.watch else None

    def describe_file_change(self) -> str:
        return self.watch.describe() if self.watch else ""

    def look_at_file(self, *, trusts_times: bool = False) -> Change | None:
        """Brings `file_change` up to date, and returns it."""
        if self.watch and not self.is_closed and not self._database.connection().in_transaction:
            with suppress(sqlite3.Error):  # a file that is busy now is looked at again before any write
                self.watch.look(trusts_times=trusts_times)
        if self.file_change == "overwritten":
            self._cache.clear()
        return self.file_change

    @contextmanager
    def transaction(self, *, foreign_keys: bool = True, commit: bool = True) -> Iterator[None]:
        """Saves all that is done within it, or nothing. Without `commit` it is a rehearsal, and saves nothing."""
        with pulse.stoppable():
            self.wait_for_readers()
        if self.why_read_only and commit:
            raise Refusal(f"This campaign is open for viewing only, so nothing was changed. {self.why_read_only}")
        connection = self._database.connection()
        if connection.in_transaction:  # a timer can fire while a long action shows its progress
            raise Refusal("Sideline is still busy with the last action.")
        watch = self.watch if commit else None
        try:
            if watch:
                watch.look(trusts_times=False)
                self._refuse_if_file_changed()
            self.journal.start()
            # Setting it, even to the same value, makes SQLite compile every statement and trigger again.
            if self._database.pragma("foreign_keys") != foreign_keys:
                connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
            connection.execute("BEGIN IMMEDIATE")
            try:
                if watch:
                    with self._committing(watch):
                        yield
                else:
                    yield
                    connection.execute("COMMIT" if commit else "ROLLBACK")
            finally:
                self._forget(self.journal.take_changed())
                # SQLite has already rolled back after some errors, a full disk among them.
                if connection.in_transaction:
                    connection.execute("ROLLBACK")
        except SQLITE_ERRORS as error:
            self.look_at_file()
            self._refuse_if_file_changed()
            if why := reason(error):
                raise Refusal(f"The campaign could not be saved, so nothing was changed: {why}.") from error
            raise

    @contextmanager
    def _committing(self, watch: FileWatch) -> Iterator[None]:
        """Commits the block's work as a new revision, unless the file was changed while the block ran."""
        connection = self._database.connection()
        changes_before = connection.total_changes
        mark = watch.mark()
        yield
        revised = watch.write_revision() if connection.total_changes != changes_before else None
        if not mark or watch.mark() != mark:
            raise Refusal("Another program changed the campaign's file during that action, so nothing was changed.")
        connection.execute("COMMIT")
        if revised:
            watch.identity = revised

    def _refuse_if_file_changed(self) -> None:
        if self.file_change:
            raise Refusal(f"Nothing was changed. {self._file_change_advice()}")

    def _file_change_advice(self) -> str:
        if self.file_change == "overwritten":
            return f"{self.describe_file_change()} Open it again."
        return f"{self.describe_file_change()} Use File ▸ Save a copy to keep what is open, or open it again."

    @contextmanager
    def snapshot(self) -> Iterator["Store"]:
        """Yields the campaign as it is at one moment, in memory, for long reading that must hold up no writer."""
        if self._database.database == ":memory:":
            yield self
            return
        self._refuse_if_overwritten()
        try:
            database = connecting.snapshot(self._database.connection())
        except SQLITE_ERRORS as error:
            raise Refusal(f"The campaign could not be read: {reason(error) or error}.") from error
        with closing(database):
            yield Store(database, self.path, why_read_only="It is a snapshot.")

    @contextmanager
    def rehearsal(self) -> Iterator["Store"]:
        """Yields a store whose changes are thrown away. A viewer's is a snapshot, so that it takes no write lock."""
        if self.look_at_file() or self.why_read_only:
            with self.snapshot() as copy, copy.transaction(commit=False):
                yield copy
        else:
            with self.transaction(commit=False):
                yield self

    def _refuse_if_overwritten(self) -> None:
        if self.look_at_file() == "overwritten":
            raise Refusal(self._file_change_advice())

    def remembered(self, key: Hashable, read_from: set[str], work: Callable[[], T]) -> T:
        """Caches a slow query's answer until a table that it reads changes. The caller must not alter the answer."""
        if self._database.connection().in_transaction:
            return work()
        outside_changes = self.outside_changes
        if outside_changes != self._cached_at:
            self._cached_at = outside_changes
            self._cache.clear()
        if key in self._cache:
            _, answer = self._cache.pop(key)
        else:
            answer = work()
        self._cache[key] = (read_from, answer)  # at the end, so that the one that has waited longest is the first
        if len(self._cache) > _MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        return cast(T, answer)

    def _forget(self, changed: frozenset[str]) -> None:
        self._cache = {key: (read, answer) for key, (read, answer) in self._cache.items() if not read & changed}

    def faults(self) -> list[str]:
        """Returns a sentence for each fault that SQLite's own checks find. A window must ask it of a snapshot."""
        connection = self._database.connection()

        def check(pragma: str) -> Any:
            return pulse.aside(lambda: connection.execute(f"PRAGMA {pragma}").fetchall())

        try:
            found = [line for (line,) in check("integrity_check(20)") if line != "ok"]
            orphans = [] if found else check("foreign_key_check")
        except SQLITE_ERRORS as error:
            return [f"SQLite cannot check the campaign: {reason(error) or error}."]
        return [
            *(f"SQLite finds the file damaged: {line.splitlines()[-1]}." for line in found),
            *(
                f"Row {row} of the {table} table belongs to a {owner} that is missing."
                for table, row, owner, _ in orphans
            ),
        ]

    def file_faults(self) -> list[str]:
        """Returns a sentence if the file is no longer the campaign that is open."""
        return [self._file_change_advice()] if self.look_at_file() else []

    def save_as(self, path: Path, *, as_new_campaign: bool = True) -> None:
        """Writes a copy to a new file. It never overwrites one."""
        self._refuse_if_overwritten()
        copying.write_copy(self._database.connection(), path, uid=identity.new_uid() if as_new_campaign else "")

    def give_up_lock(self) -> None:
        """Lets the file that has taken this one's place be opened. This campaign can then only be viewed."""
        self.wait_for_readers()
        self.why_read_only = "Open it again to change it."
        if self.lock:
            self.lock.release()
        self.lock = None

    @property
    def is_closed(self) -> bool:
        return bool(self._database.is_closed())

    def close(self) -> None:
        self.wait_for_readers()
        self._database.close()
        self._cache.clear()  # now, or a garbage collection would hold the window up over it
        if self.lock:
            self.lock.release()
