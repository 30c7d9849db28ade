"""A game as the scorebook holds it."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from sideline.rules.baseball.plays import Play
from sideline.rules.challenges import Tally
from sideline.rules.refusal import check_range, require
from sideline.rules.wording import ordinal

AWAY = 0
HOME_SIDE = 1
FIELD = ("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF")  # in the order of their scorer's numbers
INFIELD = FIELD[:6]
OUTFIELD = FIELD[6:]
HITTERS = 9  # and so the place of a pitcher who does not bat
PINCH = ("PH", "PR")  # what a pinch hitter or runner is until they take a position
NOBODY = 0
Decision = Literal["win", "loss", "save"]
DECISIONS: tuple[Decision, ...] = ("win", "loss", "save")


def half_inning(inning: int, half: int) -> str:
    return f"{'bottom' if half else 'top'} of the {ordinal(inning)}"


class Spot(NamedTuple):
    player_id: int  # 0 is a hole, and a stand-in's is negative
    position: str


class Change(NamedTuple):
    """A player takes a place in a side's order, and a position."""

    side: int
    place: int
    player_id: int
    position: str


@dataclass(slots=True)
class BookEntry:
    """One thing that happened in a game: a play, a substitution, which may move several players, or an early end."""

    play: Play | None = None
    changes: tuple[Change, ...] = ()
    calls_the_game: bool = False


@dataclass(slots=True)
class Rulings:
    """The scorer's word over Sideline's. A decision is a pitcher's id, NOBODY, or None if not overruled."""

    earned_runs: dict[int, int] = field(default_factory=dict)  # by pitcher
    win: int | None = None
    loss: int | None = None
    save: int | None = None
    starts: dict[int, int] = field(default_factory=dict)  # who is credited with each, by side
    only_announced: list[int] = field(default_factory=list)  # pitchers who never threw, and so have no game

    def decision(self, decision: Decision) -> int | None:
        return {"win": self.win, "loss": self.loss, "save": self.save}[decision]


@dataclass(slots=True)
class Batting:
    place: int  # in the order, from 0
    positions: str
    appearances: int = 0
    at_bats: int = 0
    runs: int = 0
    hits: int = 0
    doubles: int = 0
    triples: int = 0
    home_runs: int = 0
    batted_in: int = 0
    walks: int = 0
    strikeouts: int = 0
    hit_by_pitch: int = 0
    sacrifices: int = 0
    sacrifice_flies: int = 0
    double_plays: int = 0
    steals: int = 0
    caught_stealing: int = 0
    errors: int = 0
    challenges_won: int = 0
    challenges_lost: int = 0
    trait_uses: int = 0
    intentional_walks: int = 0


@dataclass(slots=True)
class Pitching:
    outs: int = 0
    faced: int = 0
    hits: int = 0
    runs: int = 0
    walks: int = 0
    strikeouts: int = 0
    home_runs: int = 0
    intentional_walks: int = 0
    hit_batters: int = 0
    wild_pitches: int = 0
    balks: int = 0


@dataclass(slots=True)
class Turn:
    """One box of the scoresheet of a game whose plays were not all kept."""

    place: int
    inning: int
    mark: str
    reached: int = 0  # the last base on which the runner was safe
    out: int = 0  # which out of the inning, if any


@dataclass(slots=True)
class Side:
    team_id: int
    name: str
    opening: tuple[Spot, ...]  # the batting order; with a designated hitter, the pitcher is a tenth
    is_computer: bool = False
    lineup: list[Spot] = field(default_factory=list)
    field_at: dict[str, int] = field(default_factory=dict)  # who is at each position, or was until a pinch hitter
    up: int = 0
    line: list[int] = field(default_factory=list)  # runs in each inning that it has begun
    runs: int = 0
    errors: int = 0
    left_on_base: int = 0
    batting: dict[int, Batting] = field(default_factory=dict)  # everyone who has appeared
    pitching: dict[int, Pitching] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)  # only in a game that was begun in format 1
    placed_runners: int = 0  # those who began an extra inning on base

    @property
    def hitter(self) -> int:
        return self.lineup[self.up].player_id

    @property
    def hits(self) -> int:
        return sum(line.hits for line in self.batting.values())

    @property
    def starter(self) -> int:
        return next(spot.player_id for spot in self.opening if spot.position == "P")

    @property
    def pitchers_place(self) -> int:
        """The pitcher's place in the order, which a pinch hitter or runner may be holding."""
        if len(self.lineup) > HITTERS:
            return HITTERS
        return self.batting[self.field_at["P"]].place

    def position_at(self, place: int) -> str:
        """Returns the position of a place in the order. A pinch hitter's or runner's is the one that they left open."""
        position = self.lineup[place].position
        if position not in PINCH:
            return position
        filled = {spot.position for spot in self.lineup}
        vacant = [position for position in FIELD if position not in filled]
        left_here = [position for position in vacant if self.batting[self.field_at[position]].place == place]
        return (*left_here, *vacant, position)[0]


@dataclass(slots=True)
class Game:
    """A game's entries, and the position and box score that they have come to.

    It is changed in place, within one action: a season's worth of frozen copies would be too slow to simulate.
    """

    day: date
    sides: tuple[Side, Side]
    innings: int = 9
    inning: int = 1
    half: int = AWAY  # the side that is batting
    outs: int = 0
    bases: list[int] = field(default_factory=lambda: [0, 0, 0])
    charged: dict[int, int] = field(default_factory=dict)  # each runner's pitcher
    play: Play | None = None
    tally: Tally = field(default_factory=Tally)
    own_points: dict[int, list[str]] = field(default_factory=dict)  # what the computer has spent of its own set
    names: dict[int, str] = field(default_factory=dict)
    after_a_hitter: bool = True  # the last play was a plate appearance
    fixture_id: int | None = None  # the scheduled game that this is
    log_from: int = 0  # the id of its first entry in the log
    is_over: bool = False
    version: int = 1
    entries: list[BookEntry] = field(default_factory=list)
    has_every_play: bool = False  # False for a game that was begun in format 1, whose first entries are missing
    host_bats_first: bool = False  # the sides are always in batting order, so the first is then the one at home
    rulings: Rulings = field(default_factory=Rulings)
    fate: str = ""  # if its result was later reset or typed over. It is worked out as the game is read

    @property
    def was_called(self) -> bool:
        """Whether the game was ended before it had run its course."""
        return bool(self.entries) and self.entries[-1].calls_the_game

    @property
    def batting(self) -> Side:
        return self.sides[self.half]

    @property
    def fielding(self) -> Side:
        return self.sides[1 - self.half]

    @property
    def when(self) -> str:
        return half_inning(self.inning, self.half)

    @property
    def title(self) -> str:
        return f"{self.sides[AWAY].name} at {self.sides[HOME_SIDE].name}"

    @property
    def score(self) -> str:
        return ", ".join(f"{side.name} {side.runs}" for side in self.sides)

    @property
    def score_by_team(self) -> dict[int, int]:
        return {side.team_id: side.runs for side in self.sides}

    @property
    def is_friendly(self) -> bool:
        return self.fixture_id is None

    @property
    def summary(self) -> str:
        """The score, and whether it is a friendly's or no longer counts."""
        if self.fate:
            return f"{self.score} ({self.fate})"
        return f"{self.score} (a friendly)" if self.is_friendly else self.score

    @property
    def final(self) -> str:
        return f"Final: {self.summary}."

    def validate(self) -> None:
        """Refuses a game, read from a file, that no command could have made."""
        check_range("The half-inning", self.half, 0, 1)
        check_range("The number of outs", self.outs, 0, 3)
        check_range("The number of innings", self.innings, 1, 12)
        check_range("The inning", self.inning, 1, 999)
        require(len(self.bases) == 3 and set(self.bases) <= {0, *self.batting.batting}, "A runner is not in the game.")
        for side in self.sides:
            check_range("The place in the order", side.up, 0, 8)
            is_whole = len(side.lineup) in (HITTERS, HITTERS + 1) and set(FIELD) <= set(side.field_at)
            require(is_whole, f"The lineup of {side.name} has a hole.")
            playing = {*(spot.player_id for spot in side.lineup), *side.field_at.values(), *side.pitching}
            is_in_the_book = playing <= set(side.batting) <= set(self.names)
            require(is_in_the_book, f"A player of {side.name} is not in the box score.")
            for line in side.batting.values():
                check_range("A player's place in the order", line.place, 0, HITTERS)

    def side_for(self, team_id: int) -> Side:
        return next(side for side in self.sides if side.team_id == team_id)

    def side_of(self, player_id: int) -> int:
        return AWAY if player_id in self.sides[AWAY].batting else HOME_SIDE
