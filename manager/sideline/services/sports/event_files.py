"""Files of whole games, as the shared services see them. A sport that has such files reads and writes them itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from sideline.rules.campaign import Team
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.sports import Sport
from sideline.services.engine.command import Store
from sideline.services.league.results import GameResult
from sideline.services.sports.registry import plugin_for

Tick = Callable[[float], object]  # told the share of the work that is done; it stops the work by raising a Refusal


class FiledPlayer(NamedTuple):
    name: str
    position: str
    bats: str
    throws: str


class FiledGame(NamedTuple):
    """A game that has been read. Teams and players go by the codes that the files give them."""

    game_id: str
    day: date
    number: int  # 0 for a day's only game, and 1 or 2 in a doubleheader
    away: str
    home: str
    scores: dict[str, int]  # by team
    starters: tuple[str, ...]  # the players who then need rest
    squads: dict[str, tuple[str, ...]]  # who played, by team
    packed: bytes  # its plays, which only its sport can unpack


@dataclass(frozen=True)
class FiledGames:
    games: tuple[FiledGame, ...]  # oldest first
    team_names: dict[str, str]  # by code; a team that the files do not name is called by its code
    players: dict[str, FiledPlayer]  # by code
    notes: tuple[str, ...] = ()  # for the user


class Written(NamedTuple):
    files: dict[str, bytes]  # by name
    games: list[Fixture]
    without_plays: list[Fixture]  # the results that had to be left out


class EventFormat(ABC):
    @abstractmethod
    def read(self, paths: Sequence[Path], tick: Tick) -> FiledGames:
        """Reads files, and the event files in folders. It needs no store, so any thread can do it."""

    @abstractmethod
    def result_of(self, game: FiledGame, teams: Mapping[str, Team], players: Mapping[str, Player]) -> GameResult:
        """Returns what a game comes to, given the campaign's team or player for each code."""

    @abstractmethod
    def player_codes(self, players: Sequence[Player]) -> dict[int, str]:
        """Returns the code under which each of a campaign's players is written."""

    @abstractmethod
    def write(self, store: Store, season: int, tick: Tick) -> Written:
        """Returns the files of a season's games."""


@runtime_checkable
class HasEventFiles(Protocol):
    """A sport's plug-in may have this too."""

    def event_format(self) -> EventFormat: ...


def format_for(sport: Sport) -> EventFormat:
    plugin = plugin_for(sport)
    if not isinstance(plugin, HasEventFiles):
        raise Refusal(f"Event files hold baseball games, and this is a {sport.title} campaign.")
    return plugin.event_format()
