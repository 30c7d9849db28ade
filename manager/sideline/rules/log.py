"""The readable record of a campaign."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

LogKind = Literal[
    "card",
    "healing",
    "injury",
    "trait",
    "challenge",
    "game",
    "result",
    "court",
    "roster",
    "campaign",
    "dice",
    "honour",
    "record",
]
KINDS: dict[LogKind, str] = {
    "card": "Card",
    "healing": "Healing",
    "injury": "Injury",
    "trait": "Trait",
    "challenge": "Challenge",
    "game": "Game",
    "result": "Result",
    "court": "Court",
    "roster": "Roster",
    "campaign": "Campaign",
    "dice": "Dice",
    "honour": "Honour",
    "record": "Record",
}


@dataclass(frozen=True)
class LogEntry:
    day: date
    kind: LogKind
    text: str
    dice: str = ""
    team_id: int | None = None
    player_id: int | None = None
    fixture_id: int | None = None  # the scheduled game that it settles
    id: int = 0
