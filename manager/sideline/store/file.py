"""Opening, making and writing to a campaign file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from peewee import DatabaseError, SqliteDatabase

from sideline.rules.campaign import Campaign, Team
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.log import Entry
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Box, Fixture
from sideline.rules.tlachtli.court import CourtMap
from sideline.rules.wording import fold
from sideline.store import tables
from sideline.store.documents import Games, Slot
from sideline.store.journal import Journal
from sideline.store.shelves import Boxes, Draws, Fixtures, Injuries, Log, Players, Shelf

# The rollback journal, not WAL, so that a campaign at rest is one file.
_PRAGMAS = {"foreign_keys": 1, "synchronous": "FULL", "trusted_schema": 0, "temp_store": "MEMORY"}


@dataclass(frozen=True)
class SavedRoll:
    """A command that is waiting for dice, with the answers so far."""

    command: str
    arguments: dict[str, object]
    answers: tuple[str, ...]


class Store:
    def __init__(self, database: SqliteDatabase, path: Path | None) -> None:
        self.path = path
        self._database = database
        database.register_function(fold, "fold", 1)
        self.campaigns = Shelf(database, tables.CampaignRow, Campaign)
        self.teams = Shelf(database, tables.TeamRow, Team)
        self.players = Players(database, tables.PlayerRow, Player)
        self.injuries = Injuries(database, tables.InjuryRow, Injury)
        self.draws = Draws(database, tables.DrawRow, Draw)
        self.log = Log(database, tables.LogRow, Entry)
        self.fixtures = Fixtures(database, tables.FixtureRow, Fixture)
        self.boxes = Boxes(database, tables.BoxRow, Box)
        self.courts = Shelf(database, tables.CourtRow, CourtMap)
        self.board = Slot(database, tables.BoardRow)
        self.roll = Slot(database, tables.RollRow)
        self.tally = Slot(database, tables.TallyRow)
        self.games = Games(database)
        self.journal = Journal(database)

    @property
    def campaign(self) -> Campaign:
        return self.campaigns.get(1)

    @property
    def outside_changes(self) -> int:
        """A number that moves when another program writes to the file."""
        return int(self._database.pragma("data_version"))

    @contextmanager
    def transaction(self, *, foreign_keys: bool = True) -> Iterator[None]:
        """All of it reaches the disk, or none."""
        try:
            self._database.pragma("foreign_keys", int(foreign_keys))
            self._database.execute_sql("BEGIN IMMEDIATE")
            try:
                yield
                self._database.execute_sql("COMMIT")
            finally:
                # SQLite has already rolled back after some errors, a full disk among them.
                if self._database.connection().in_transaction:
                    self._database.execute_sql("ROLLBACK")
        except (DatabaseError, sqlite3.Error) as error:
            raise Refusal(f"The campaign could not be saved, so nothing was changed: {_reason(error)}.") from error

    def save_as(self, path: Path) -> None:
        """Write a copy to a new file. Never overwrites."""
        try:
            copy = path.open("xb")
        except FileExistsError:
            raise Refusal(f"{path} already exists, and Sideline never overwrites a campaign.") from None
        except OSError as error:
            raise Refusal(f"{path} cannot be made: {error.strerror}.") from error
        try:
            with copy:
                copy.write(self._database.connection().serialize())
                copy.flush()
                os.fsync(copy.fileno())
        except OSError as error:
            path.unlink()
            raise Refusal(f"{path} cannot be written: {error.strerror}.") from error

    def close(self) -> None:
        self._database.close()


def in_memory(campaign: Campaign) -> Store:
    """A new campaign. It is filled before it is saved, so a half-made one never reaches the disk."""
    database = SqliteDatabase(":memory:", pragmas=_PRAGMAS)
    with database.bind_ctx(tables.ALL):
        database.create_tables(tables.ALL)
    database.pragma("application_id", tables.APPLICATION_ID)
    database.pragma("user_version", tables.FORMAT_VERSION)
    store = Store(database, None)
    store.campaigns.add(campaign)
    return store


def open_file(path: Path) -> Store:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where a name is too long)
        raise Refusal(f"There is no campaign file at {path}.")
    # mode=rw, because connecting would otherwise make a missing file.
    database = SqliteDatabase(f"{path.resolve().as_uri()}?mode=rw", uri=True, pragmas=_PRAGMAS)
    try:
        if database.pragma("application_id") != tables.APPLICATION_ID:
            raise Refusal(f"{path.name} is not a Sideline campaign.")
        if database.pragma("user_version") > tables.FORMAT_VERSION:
            raise Refusal(f"{path.name} was saved by a newer Sideline. Update Sideline to open it.")
        if (state := database.pragma("quick_check")) != "ok":
            raise Refusal(f"{path.name} is damaged: {state.splitlines()[-1]}.")
        store = Store(database, path.resolve())
        store.campaigns.get(1)
    except Refusal:
        database.close()
        raise
    except (DatabaseError, sqlite3.Error) as error:
        database.close()
        raise Refusal(f"{path.name} cannot be opened: {_reason(error)}.") from error
    return store


def _reason(error: Exception) -> str:
    known = {
        "locked": "another program is using the file",
        "readonly": "the file or its folder is read-only",
        "disk is full": "the disk is full",
        "not a database": "it is not a Sideline campaign",
        "malformed": "the file is damaged",
        "no such": "the file is damaged",
        "unable to open": "the file or its folder is out of reach",
    }
    return next((reason for words, reason in known.items() if words in str(error)), str(error))
