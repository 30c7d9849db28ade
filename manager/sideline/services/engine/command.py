"""What a command is, and what it has to work with."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from sideline.rules.campaign import Campaign
from sideline.rules.log import LogEntry, LogKind
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.answers import Answers
from sideline.store.backups import Why
from sideline.store.file import Store

__all__ = ["Action", "Command", "Store"]

# Starts a job on another core, and returns a function that gives its result. Meanwhile it calls the second, often.
ShareOut = Callable[[Callable[[], Any], Callable[[], None]], Callable[[], Any]]


@dataclass
class Action:
    """One run of one command, inside its transaction."""

    store: Store
    chance: Answers
    luck: Random
    on_progress: Callable[[float], bool] | None = None  # told the share of long work that is done; False stops it
    share_out: ShareOut | None = None
    said: list[str] = field(default_factory=list)  # the sentences that the user is told
    step_name: str = ""  # a more telling name for the undo step than the command's own
    result: object = None  # what a screen needs in order to show it: a new id, the ball's path
    logged: list[LogEntry] = field(default_factory=list)
    settled: list[Fixture] = field(default_factory=list)  # the scheduled games that it has given a result
    has_auto_played: bool = False  # with dice that are not among the answers

    @cached_property
    def campaign(self) -> Campaign:
        return self.store.campaign

    @property
    def today(self) -> date:
        return self.campaign.today

    def tick(self, share: float) -> None:
        """Reports the share of long work that is done, and refuses if the user has pressed Stop."""
        if self.on_progress and not self.on_progress(share):
            raise Refusal("Stopped, with nothing changed.")

    def save_campaign(self, campaign: Campaign) -> None:
        self.campaign = self.store.campaigns.put(campaign)

    def log(
        self,
        kind: LogKind,
        text: str,
        player: Player | None = None,
        *,
        team_id: int | None = None,
        fixture_id: int | None = None,
        dice: str = "",
        quietly: bool = False,
    ) -> None:
        """Writes a line in the log and, unless `quietly`, tells it to the user."""
        player_id = None
        if player:
            team_id = player.team_id
            player_id = player.id
        if player and player.number and self.store.players.has_namesake(player):
            text = text.replace(player.name, player.name_among_namesakes, 1)
        entry = LogEntry(self.today, kind, text, dice, team_id, player_id, fixture_id)
        self.logged.append(self.store.log.add(entry))
        if not quietly:
            self.said.append(text)


@dataclass(frozen=True)
class Command(ABC):
    """One thing that a user does: one transaction, and one undo step.

    It is run again from the top after each die, so it must change nothing but the store.
    """

    # A half-finished roll is saved under this key, so it never changes, wherever the class moves.
    command_key: ClassVar[str]
    undo_name: ClassVar[str]
    # Asks nothing and changes no number, so it can be done while a roll is open.
    is_aside: ClassVar[bool] = False
    backup: ClassVar[Why | None] = None  # made first, for a command that changes much
    screen: ClassVar[str] = "today"  # where to pick it up after a restart

    @abstractmethod
    def run(self, action: Action) -> None: ...
