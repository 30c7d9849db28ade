"""A play: where each runner went, and what that comes to.

Bases are numbered 1 to 3. The hitter starts at 0, and 4 is home.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from sideline.rules.challenges import Contest
from sideline.rules.harm import Use
from sideline.rules.injuries import EndCheck
from sideline.rules.pools import Dice
from sideline.rules.refusal import Refusal

HOME = 4
BASES = ("the plate", "first", "second", "third", "home")
Kind = Literal[
    "single",
    "double",
    "triple",
    "home_run",
    "walk",
    "strikeout",
    "ground_out",
    "fly_out",
    "hit_by_pitch",
    "error",
    "sacrifice",
    "fielders_choice",
    "interference",
    "steal",
    "pick_off",
    "wild_pitch",
    "passed_ball",
    "balk",
    "other",
    "foul_error",  # a dropped foul fly, after which the hitter bats on
    "placed_runner",  # an extra inning begins with a runner on base
]
Trajectory = Literal["", "ground", "line", "fly", "pop"]
Sacrifice = Literal["", "bunt", "fly"]
LooseBall = Literal["", "wild_pitch", "passed_ball"]
Cause = Literal["", "steal", "caught_stealing", "pick_off", "wild_pitch", "passed_ball", "balk", "indifference"]
# A run that is unearned for the team may still be earned for a relief pitcher.
RunMark = Literal["", "earned", "unearned", "unearned_for_team"]
HITS: dict[Kind, int] = {"single": 1, "double": 2, "triple": 3, "home_run": 4}
RUNNING: frozenset[Kind] = frozenset(
    {"steal", "pick_off", "wild_pitch", "passed_ball", "balk", "other", "foul_error", "placed_runner"}
)
FREE_PASSES = ("walk", "hit_by_pitch", "interference")
_OUT_AT_ONCE = ("strikeout", "fly_out")
_OUTS = (*_OUT_AT_ONCE, "ground_out", "sacrifice")
# The kinds that the table can enter.
TITLES: dict[Kind, str] = {
    "single": "Single",
    "double": "Double",
    "triple": "Triple",
    "home_run": "Home run",
    "walk": "Walk",
    "strikeout": "Strikeout",
    "ground_out": "Ground out",
    "fly_out": "Fly out",
    "hit_by_pitch": "Hit by pitch",
    "error": "Reached on an error",
    "sacrifice": "Sacrifice bunt",
    "fielders_choice": "Fielder's choice",
    "interference": "Catcher's interference",
    "steal": "Steal",
    "pick_off": "Pick-off",
    "wild_pitch": "Wild pitch",
    "passed_ball": "Passed ball",
    "balk": "Balk",
    "other": "Runners move",
    "foul_error": "Dropped foul fly",
}


@dataclass(slots=True)
class Move:
    runner: int
    start: int
    end: int  # the base reached, or the one at which the runner was put out
    out: int = 0  # 1 for the play's first out, 2 for its second; 0 is safe
    on_error: bool = False  # the last base came from an error
    fielders: str = ""  # the scorer's numbers of those who made the out, in order: "63"; empty if unknown
    was_spared: bool = False  # the runner would have been out but for an error
    cause: Cause = ""  # why the runner moved, where the play's kind does not say
    mark: RunMark = ""  # the scorer's word on the run
    is_tagged: bool = False  # the out was no force: the runner had touched the base, or was hit by the ball


class Misplay(NamedTuple):
    """One error: who made it, and what it cost."""

    fielder: str  # a position; empty if unknown
    cost: Literal["out", "base", "foul"]  # an out that was not made, a base given away, or a dropped foul fly
    start: int | None = None  # the base of the runner who gained by it; None if that is not known
    is_throw: bool = False
    assists: str = ""  # the scorer's numbers of those who handled the ball before it


@dataclass(slots=True)
class AtBat:
    """A rolled at-bat. Its dice are kept, so that a trait die can change the result without a new roll."""

    pools: dict[str, Dice] = field(default_factory=dict)  # by skill
    faces: dict[str, int] = field(default_factory=dict)  # the d20s, by table
    is_full: bool = False  # they were read in the full tables, and not the plain ones
    bennie: str = ""  # the pool that a bennie added a die to


@dataclass(slots=True)
class Play:
    """One play. It stays open to challenges until it is accepted, and only then does the game move on."""

    kind: Kind
    moves: list[Move]  # the front runner first, and the hitter last
    fielder: str = ""  # a position; empty until someone needs to know
    at_bat: AtBat | None = None
    errors: int = 0
    blamed: list[int] = field(default_factory=list)  # the fielders who made them, where that is known
    batted_in: int | None = None  # the GM's own figure
    tried: list[tuple[str, int]] = field(default_factory=list)  # each challenge's kind, and its runner's start
    thrower: str = ""  # who has the ball after a force out
    is_written: bool = False  # the GM placed every runner, so the table's challenges do not apply
    contests: list[Contest] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    checks: list[EndCheck] = field(default_factory=list)  # one for each of `uses`, once the play is accepted
    trajectory: Trajectory = ""
    is_bunt: bool = False
    is_foul: bool = False  # the ball was caught in foul ground
    is_ground_rule: bool = False  # of a double
    is_intentional: bool = False  # of a walk
    loose_ball: LooseBall = ""  # on the same pitch as a strikeout, a walk or a steal
    misplays: tuple[Misplay, ...] = ()  # one for each of `errors`, where they are known
    sacrifice: Sacrifice | None = None  # as scored; None leaves it to the usual rule
    is_grounded_double_play: bool | None = None  # as scored; None leaves it to the usual rule
    is_scored: bool = False  # an official scorer gave each steal, run and length of hit, so none is inferred
    is_out_of_turn: bool = False  # the hitter was not the one due up, and the order goes on from this one
    charged_hitter: int = 0  # a replaced hitter who left with two strikes, and so owns the strikeout
    charged_pitcher: int = 0  # a replaced pitcher who left behind in the count, and so owns the walk
    charged_runners: tuple[tuple[int, int], ...] = ()  # a runner's base and pitcher, where the scorer overrules

    @property
    def hitter(self) -> Move | None:
        return self.moves[-1] if self.moves and self.moves[-1].start == 0 else None

    @property
    def outs(self) -> int:
        outs = 0
        for move in self.moves:  # a plain loop is quickest, and this is asked several times a play
            if move.out:
                outs += 1
        return outs

    def move_from(self, start: int) -> Move:
        return next(move for move in self.moves if move.start == start)

    def is_forced(self, move: Move) -> bool:
        """Whether the hitter's run to first leaves this runner no choice."""
        if self.kind in RUNNING:
            return False
        runners_behind = 0
        for other in self.moves:
            if other.start < move.start:
                runners_behind += 1
        return runners_behind == move.start

    def is_force_out(self, move: Move) -> bool:
        """Whether this runner was forced out, or this hitter was out before reaching first."""
        if not move.out or move.is_tagged or move.end != move.start + 1:
            return False
        if self.kind in FREE_PASSES or not self.is_forced(move):
            return False
        # An earlier out behind the runner takes the force off.
        return not any(other.start < move.start and 0 < other.out < move.out for other in self.moves)

    @property
    def outs_off_the_bat(self) -> int:
        """The outs, less those of runners who were thrown out when they chose to go on."""
        return sum([move.out > 0 and ("stretch", move.start) not in self.tried for move in self.moves])

    def cause_of(self, move: Move) -> Cause:
        """Returns why a runner moved. On a steal at the table that follows from who ran, and how it ended."""
        if move.cause or self.kind != "steal" or self.is_scored:
            return move.cause
        has_run = ("steal", move.start) in self.tried or (self.is_written and move.end > move.start)
        if has_run and move.out:
            return "caught_stealing"
        # Nobody is credited with a base on a double steal that costs an out.
        return "steal" if has_run and not self.outs else ""

    def is_free(self, base: int) -> bool:
        return base == HOME or all(move.out or move.end != base for move in self.moves)

    def put_out(self, move: Move, base: int) -> None:
        move.out = self.outs + 1
        move.end = base

    def call_safe(self, move: Move) -> None:
        for other in self.moves:
            if other.out > move.out > 0:
                other.out -= 1
        move.out = 0

    def scorers(self, outs_before: int) -> list[Move]:
        """Returns the runs that count, front runner first."""
        home = [move for move in self.moves if move.end == HOME and not move.out]
        if not home:
            return home
        third_out = next((move for move in self.moves if move.out == 3 - outs_before), None)
        if third_out is None:
            return home
        if self.is_force_out(third_out):
            return []
        return [move for move in home if move.start > third_out.start]


def usual_play(kind: Kind, hitter: int, bases: Sequence[int]) -> Play:
    """Returns the play as it goes unchallenged."""
    moves = [Move(bases[base - 1], base, base) for base in (3, 2, 1) if bases[base - 1]] if any(bases) else []
    play = Play(kind, moves)
    if kind in RUNNING:
        if kind in ("wild_pitch", "passed_ball", "balk"):
            for move in moves:
                move.end += 1
        elif kind == "foul_error":
            play.errors = 1
        return play
    length = HITS.get(kind, 0)
    moves.append(Move(hitter, 0, length or 1, 1 if kind in _OUTS else 0))
    for move in moves[:-1]:
        if length:
            move.end = HOME if move.start == 2 else min(HOME, move.start + length)
        elif kind in ("sacrifice", "error") or (kind not in _OUT_AT_ONCE and play.is_forced(move)):
            move.end += 1
    if kind in ("error", "interference"):
        play.errors = 1
    return play


class Place(NamedTuple):
    """Where the GM says that the runner from one base ended."""

    start: int
    end: int
    is_out: bool = False


def possible_places(start: int) -> list[Place]:
    """Returns every way in which the runner from a base can end a play, the safe ones first."""
    ends = range(max(1, start), HOME + 1)
    return [Place(start, end, is_out) for is_out in (False, True) for end in ends]


def written_play(kind: Kind, hitter: int, bases: Sequence[int], outs: int, places: Sequence[Place]) -> Play:
    """Returns the play that the GM describes, or refuses an impossible one. Unplaced runners go as usual."""
    if kind not in TITLES:
        raise Refusal("That is not a play that the table can enter.")
    play = usual_play(kind, hitter, bases)
    placed = {place.start: place for place in places}
    if strays := set(placed) - {move.start for move in play.moves}:
        start = min(strays)
        raise Refusal(f"Nobody runs from {BASES[start] if 0 <= start < HOME else start} on this play.")
    are_out = []
    for move in play.moves:
        _, move.end, is_out = placed.get(move.start, Place(move.start, move.end, move.out > 0))
        if not max(1, move.start) <= move.end <= HOME:
            raise Refusal(f"A runner from {BASES[move.start]} cannot end the play behind that base, or beyond home.")
        if is_out:
            are_out.append(move)
        move.out = 0
    # A catch or a third strike comes before any tag. Otherwise the ball goes to the lead runner first.
    for move in sorted(are_out, key=lambda move: not (move.start == 0 and kind in _OUT_AT_ONCE)):
        play.put_out(move, move.end)
    _check_written(play, outs)
    if kind in HITS and any(play.is_force_out(move) for move in play.moves):
        play.kind = "fielders_choice"  # Official Baseball Rules, 9.05(b)(1)
    play.is_written = True
    return play


def _check_written(play: Play, outs: int) -> None:
    if outs + play.outs > 3:
        raise Refusal(f"That makes {outs + play.outs} outs in the inning, and there are only three.")
    moves_a_runner_up = any(0 < move.start < move.end and not move.out for move in play.moves)
    if play.kind == "sacrifice" and (outs == 2 or not moves_a_runner_up):
        raise Refusal("A sacrifice moves a runner up, with fewer than two out. Otherwise it is a ground out.")
    if hitter := play.hitter:
        earned = HITS.get(play.kind, 1 if play.kind in FREE_PASSES else 0)
        last_safe_base = hitter.end - 1 if hitter.out else hitter.end
        if last_safe_base < earned:
            raise Refusal(f"On a {TITLES[play.kind].lower()} the hitter reaches {BASES[earned]} safely.")
        if play.kind == "fly_out" and not (hitter.out and hitter.end == 1):
            raise Refusal("On a fly out the hitter is out. For a dropped ball, choose “Reached on an error”.")
    if play.kind == "foul_error" and any(move.out or move.end != move.start for move in play.moves):
        raise Refusal("A dropped foul fly is a dead ball, so the runners stay.")
    check_runners_order(play, outs)


def check_runners_order(play: Play, outs: int) -> None:
    """Refuses a play on which one runner passes another, or two end on one base."""
    for ahead, behind in pairwise(move for move in play.moves if not move.out):
        if behind.end > ahead.end:
            raise Refusal(f"The runner from {BASES[behind.start]} cannot pass the one from {BASES[ahead.start]}.")
        if behind.end == ahead.end != HOME and outs + play.outs < 3:
            raise Refusal(f"Two runners cannot both be on {BASES[ahead.end]}.")
