"""What a correction is made of, and the book that it comes to."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sideline.rules.baseball.drafts import Draft
from sideline.rules.baseball.game import BookEntry, Game, Spot

WayOn = Literal[
    "remove",
    "follow_the_order",  # from this play on, its team's results go to whoever is due up
    "keep_the_hitter",  # who then bats out of turn, and the order goes on from there
    "drop_the_rest",  # this entry, and all after it
    "call_the_game",  # at the end of the book
]
How = Literal["replace", "insert", WayOn]  # what is inserted goes before the entry
State = Literal["kept", "adjusted", "corrected", "added", "removed", "stopped", "not_reached", "end"]


class Substitution(NamedTuple):
    side: int
    place: int  # in the order, from 0
    spot: Spot


@dataclass(frozen=True)
class Edit:
    """One change to the book. Its index is into the uncorrected entries, so no edit moves another."""

    index: int
    how: How
    play: Draft | None = None
    substitution: Substitution | None = None


class Position(NamedTuple):
    """How the game stood before an entry."""

    when: str
    half: int
    outs: int
    bases: tuple[int, ...]
    score: str
    up: int
    lineups: tuple[tuple[Spot, ...], ...]  # each side's, with a pinch hitter at the position that they left open
    field_at: dict[str, int]
    appeared: frozenset[int]
    is_over: bool

    @property
    def hitter(self) -> int:
        return self.lineups[self.half][self.up].player_id


class Line(NamedTuple):
    """One line of the corrected book."""

    entry: int  # its index in the uncorrected entries; for an added line, that of the entry after it
    state: State
    inning: str
    text: str
    was: str = ""  # its text before the correction
    position: Position | None = None  # None where the correction did not get that far
    shown: Draft | Substitution | None = None  # the entry as it goes without its own edit; None if it cannot
    is_misplaced: bool = False  # the corrected game is in another half-inning by then, or over
    inserted: int | None = None  # for an added line, the place of its edit among the edits


class Stop(NamedTuple):
    """The first entry that no longer makes sense, and the ways past it besides correcting it or an earlier one."""

    entry: int
    reason: str
    ways_on: tuple[WayOn, ...]


@dataclass
class Corrected:
    game: Game  # as far as the stop, if there is one
    lines: list[Line] = field(default_factory=list)  # the last stands for the end of the book
    stop: Stop | None = None
    notes: list[str] = field(default_factory=list)  # what else the correction changes, or leaves


def entries_of(game: Game) -> list[BookEntry]:
    """Returns all that can be corrected: the book's entries, and last the open play."""
    return [*game.entries, BookEntry(game.play)] if game.play else game.entries


def position_of(game: Game) -> Position:
    lineups = tuple(
        tuple(Spot(spot.player_id, side.position_at(place)) for place, spot in enumerate(side.lineup))
        for side in game.sides
    )
    bases = tuple(game.bases)
    field_at = dict(game.fielding.field_at)
    appeared = frozenset(game.names)
    up = game.batting.up
    return Position(game.when, game.half, game.outs, bases, game.score, up, lineups, field_at, appeared, game.is_over)
