"""A played game as its sport tells it, in rows that the league site draws without knowing the sport."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.sports.registry import plugin_for

Heading = tuple[str, str]  # a column's title, and what it means


class AccountLine(NamedTuple):
    player_id: int
    name: str
    note: str  # such as a position
    figures: Sequence[str]
    is_substitute: bool = False


class AccountTable(NamedTuple):
    title: str
    columns: Sequence[Heading]
    lines: Sequence[AccountLine]
    totals: Sequence[str] = ()


class SideAccount(NamedTuple):
    team_id: int
    tables: Sequence[AccountTable] = ()
    notes: Sequence[tuple[Heading, str]] = ()  # what the tables have no column for
    line_score: Sequence[str] = ()


class Moment(NamedTuple):
    text: str
    when: str = ""  # "Top 7"
    score: str = ""  # after it, if it changed the score
    team_id: int | None = None  # who scored
    details: Sequence[str] = ()  # such as its dice


class Chapter(NamedTuple):
    title: str  # an inning, or a round
    moments: Sequence[Moment]


class Account(NamedTuple):
    players: Mapping[int, str]  # everyone whom its sentences may name, as they were called in the game
    sides: Sequence[SideAccount]
    line_score: Sequence[Heading] = ()
    scoring_title: str = ""
    scoring: Sequence[Moment] = ()
    chapters: Sequence[Chapter] = ()  # every play
    chances: Sequence[float] = ()  # of the second side's winning, as the game went
    comparisons: Sequence[tuple[str, tuple[int, int]]] = ()  # a title, and each side's total
    hurt: Sequence[str] = ()
    remark: str = ""
    picture: str = ""  # as SVG text
    caption: str = ""


@runtime_checkable
class TellsGames(Protocol):
    """A plug-in that has more to say of a game than its box score."""

    def account_of(self, store: Store, fixture: Fixture, *, with_every_play: bool) -> Account | None:
        """Returns None if only the game's score or its lines were kept."""


def account_of(store: Store, fixture: Fixture, *, with_every_play: bool) -> Account | None:
    plugin = plugin_for(store.campaign.sport)
    if not isinstance(plugin, TellsGames):
        return None
    return plugin.account_of(store, fixture, with_every_play=with_every_play)
