"""An open campaign: its tables, and its transactions."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from peewee import SqliteDatabase

from sideline.rules.campaign import Campaign, Team
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.log import LogEntry
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Box, Fixture
from sideline.rules.tlachtli.court import CourtMap
from sideline.rules.wording import fold
from sideline.store import copying, tables
from sideline.store.documents import Games, Slot
from sideline.store.errors import SQLITE_ERRORS, reason
from sideline.store.journal import Journal
from sideline.store.lock import Lock
from sideline.store.repositories import Boxes, Draws, Fixtures, Injuries, Log, Players, Repository

T = TypeVar("T")
_MOST_ANSWERS = 200


@dataclass(frozen=True)
class SavedRoll:
    """A command that is waiting for dice, with the answers so far."""

    command: str
    arguments: dict[str, object]
    answers: tuple[str, ...]


class Store:
    def __init__(
        self, database: SqliteDatabase, path: Path | None, lock: Lock | None = None, why_read_only: str = ""
    ) -> None:
        self.path, self.lock, self.why_read_only = path, lock, why_read_only
        self.wait_for_readers: Callable[[], None] = lambda: None  # such as a running backup
        self._answers: dict[Hashable, tuple[set[str], Any]] = {}
        self._seen = 0
        self._database = database
        database.register_function(fold, "fold", 1)
        self.campaigns = Repository(database, tables.CampaignRow, Campaign)
        self.teams = Repository(database, tables.TeamRow, Team)
        self.players = Players(database, tables.PlayerRow, Player)
        self.injuries = Injuries(database, tables.InjuryRow, Injury)
        self.draws = Draws(database, tables.DrawRow, Draw)
        self.log = Log(database, tables.LogRow, LogEntry)
        self.fixtures = Fixtures(database, tables.FixtureRow, Fixture)
        self.boxes = Boxes(database, tables.BoxRow, Box)
        self.courts = Repository(database, tables.CourtRow, CourtMap)
        self.board = Slot(database, tables.BoardRow)
        self.roll = Slot(database, tables.RollRow)
        self.tally = Slot(database, tables.TallyRow)
        self.games = Games(database)
        self.journal = Journal(database)
        self.repositories: tuple[Repository[Any], ...] = tuple(
            each for each in vars(self).values() if isinstance(each, Repository)
        )

    @property
    def campaign(self) -> Campaign:
        return self.campaigns.get(1)

    @property
    def outside_changes(self) -> int:
        """A number that moves when another program writes to the file."""
        return int(self._database.connection().execute("PRAGMA data_version").fetchone()[0])

    @contextmanager
    def transaction(self, *, foreign_keys: bool = True, keeps: bool = True) -> Iterator[None]:
        """All of it reaches the disk, or none. Without `keeps` it is a rehearsal, and none does."""
        self.wait_for_readers()
        if self.why_read_only and keeps:
            raise Refusal(f"This campaign is open for viewing only, so nothing was changed. {self.why_read_only}")
        connection = self._database.connection()
        if connection.in_transaction:  # a timer can fire while a long action shows its progress
            raise Refusal("Sideline is still busy with the last action.")
        try:
            connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.execute("COMMIT" if keeps else "ROLLBACK")
            finally:
                self._forget(self.journal.take_changed())
                # SQLite has already rolled back after some errors, a full disk among them.
                if connection.in_transaction:
                    connection.execute("ROLLBACK")
        except SQLITE_ERRORS as error:
            if why := reason(error):
                raise Refusal(f"The campaign could not be saved, so nothing was changed: {why}.") from error
            raise

    def remembered(self, key: Hashable, read_from: set[str], work: Callable[[], T]) -> T:
        """A slow query's answer, kept until one of the tables that it reads changes. The caller must not alter it."""
        if self._database.connection().in_transaction:
            return work()
        if self._seen != (now := self.outside_changes) or len(self._answers) > _MOST_ANSWERS:
            self._seen, self._answers = now, {}
        if key not in self._answers:
            self._answers[key] = (read_from, work())
        answer: T = self._answers[key][1]
        return answer

    def _forget(self, changed: frozenset[str]) -> None:
        self._answers = {key: each for key, each in self._answers.items() if not each[0] & changed}

    def faults(self) -> list[str]:
        """What SQLite's own checks find."""
        if self.is_gone:
            return [f"{self.path} has been moved or deleted. Use File ▸ Save a copy to keep what is open."]
        try:
            found = [line for (line,) in self._database.execute_sql("PRAGMA integrity_check(20)") if line != "ok"]
            orphans = [] if found else self._database.execute_sql("PRAGMA foreign_key_check").fetchall()
        except SQLITE_ERRORS as error:
            return [f"SQLite cannot check the campaign: {reason(error) or error}."]
        return [
            *(f"SQLite finds the file damaged: {line.splitlines()[-1]}." for line in found),
            *(
                f"Row {row} of the {table} table belongs to a {owner} that is missing."
                for table, row, owner, _ in orphans
            ),
        ]

    def save_as(self, path: Path) -> None:
        """Write a copy to a new file. Never overwrites."""
        copying.write_copy(self._database.connection(), path)

    @property
    def is_gone(self) -> bool:
        """Its file has been moved or deleted since it was opened. It can still be read, and copied."""
        return self.path is not None and not self.path.exists()

    @property
    def is_closed(self) -> bool:
        return bool(self._database.is_closed())

    def close(self) -> None:
        self.wait_for_readers()
        self._database.close()
        if self.lock:
            self.lock.release()
