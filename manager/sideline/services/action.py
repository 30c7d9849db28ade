"""What a command is, and what it has to work with."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from random import Random
from typing import ClassVar

from sideline.rules.campaign import Campaign
from sideline.rules.chance import Chance
from sideline.rules.log import Entry, LogKind
from sideline.rules.players import Player
from sideline.store.file import Store

__all__ = ["COMMANDS", "Action", "Command", "Store"]


@dataclass
class Action:
    """One run of one command, inside its transaction."""

    store: Store
    chance: Chance
    luck: Random
    said: list[str] = field(default_factory=list)  # what the user is told
    result: object = None  # what a screen needs in order to show it: a new id, the ball's path

    @cached_property
    def campaign(self) -> Campaign:
        return self.store.campaign

    @property
    def today(self) -> date:
        return self.campaign.today

    def save_campaign(self, campaign: Campaign) -> None:
        self.campaign = self.store.campaigns.put(campaign)

    def log(
        self,
        kind: LogKind,
        text: str,
        player: Player | None = None,
        *,
        team_id: int | None = None,
        dice: str = "",
        quietly: bool = False,
    ) -> None:
        about = (player.team_id, player.id) if player else (team_id, None)
        self.store.log.add(Entry(self.today, kind, text, dice, *about))
        if not quietly:
            self.said.append(text)


@dataclass(frozen=True)
class Command(ABC):
    """One thing that a user does: one transaction, and one undo step.

    It is run again from the top after each die, so it must change nothing but the store.
    """

    undo_name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        COMMANDS[cls.__name__] = cls

    @abstractmethod
    def run(self, action: Action) -> None: ...


COMMANDS: dict[str, type[Command]] = {}
