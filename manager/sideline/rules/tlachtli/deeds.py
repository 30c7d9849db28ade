"""What happens in a match, as bare facts. Its words, its figures and its replay all follow from them."""

from typing import Literal, NamedTuple

from sideline.rules.challenge_text import describe_dice
from sideline.rules.challenges import Contest
from sideline.rules.harm import Checked, Use
from sideline.rules.tlachtli.attacks import Aim, Attempt, Outcome
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Hex


class Rolled(NamedTuple):
    """A check, with every roll of it that trait points bought."""

    faces: tuple[tuple[int, ...], ...]
    total: int  # of the best roll
    difficulty: int
    traits: tuple[str, ...]

    @property
    def succeeds(self) -> bool:
        return self.total >= self.difficulty


def rolled(attempt: Attempt) -> Rolled:
    best = attempt.best
    return Rolled(tuple(roll.faces for roll in attempt.rolls), best.total, best.check.difficulty, attempt.traits)


class FlightRoll(NamedTuple):
    face: int
    direction: int | None
    met_wall: bool


class BallAttack(NamedTuple):
    attack: str
    is_close: bool
    is_for_goal: bool
    hit: Rolled
    is_blocked: bool
    goal: Rolled | None
    flight: FlightRoll | None
    way: tuple[Hex, ...]  # the ball's, from where it lay
    is_contested: bool = False  # a block was tried, so the hit has been told already

    @property
    def scored(self) -> bool:
        return self.goal is not None and self.goal.succeeds


def ball_attack(aim: Aim, target: Hex, outcome: Outcome) -> BallAttack:
    flight = outcome.flight
    return BallAttack(
        aim.attack.name,
        aim.attack.is_close,
        aim.is_goal_attempt(target),
        rolled(outcome.hit),
        outcome.is_blocked,
        rolled(outcome.goal) if outcome.goal else None,
        FlightRoll(flight.face, flight.direction, flight.met_wall) if flight else None,
        (aim.board.ball, *outcome.path),
        outcome.is_contested,
    )


class Hit(NamedTuple):
    """A hit on the ball that somebody is about to block. It is counted later, with its `BallAttack`."""

    attack: str
    roll: Rolled


class Damage(NamedTuple):
    kills: int
    frame_before: int
    pushed_to: Hex | None

    @property
    def knocks_out(self) -> bool:
        return self.kills >= self.frame_before


class SuitAttack(NamedTuple):
    attack: str
    hit: Rolled
    dodge: Rolled
    damage: Damage | None  # None is a miss. A throw or a trip has no kills, and a throw's hex is `pushed_to`
    recoil: Damage | None = None  # what a rammer took
    is_parried: bool = False  # whether the defence was a parry, however it came out


class Block(NamedTuple):
    """Each pair is the blocker's, then the striker's."""

    successes: tuple[int, int]
    traits: tuple[tuple[str, ...], tuple[str, ...]]
    dice: str  # as the dice tray takes them

    @property
    def is_won(self) -> bool:
        return self.successes[0] > self.successes[1]


def block(contest: Contest) -> Block:
    blocker, striker = contest.hands
    return Block((blocker.successes, striker.successes), (blocker.helped_by, striker.helped_by), describe_dice(contest))


class EndRoll(NamedTuple):
    trait: str  # whose use it pays for; none after a knockout
    end: int
    dice: tuple[int, ...]
    result: Literal["unhurt", "nagging", "serious"]
    attribute: str  # that a nagging injury lowers
    days: int | None  # of a serious injury; None is the rest of the season


def end_roll(use: Use, checked: Checked) -> EndRoll:
    check = checked.check
    return EndRoll(use.trait, check.end, check.dice, check.result, use.attribute, check.days)


class InitiativeRoll(NamedTuple):
    player_id: int
    face: int
    total: int


Kind = Literal[
    "round", "move", "ball", "suit", "block", "END check", "leave", "walkover", "GM move", "end",
    "shoot-out", "hit",
    "ram", "throw", "trip", "aim", "guard",
]  # fmt: skip


class Deed(NamedTuple):
    """One thing that happened. Of the last seven fields, it has only what its kind needs.

    A ram, throw or trip has a `ball` or a `suit`, and a ram has its run in `hexes`.
    """

    kind: Kind
    player_id: int = 0
    other_id: int = 0  # who was attacked, was blocked, or came on as the substitute
    hexes: int = 0
    initiative: tuple[InitiativeRoll, ...] = ()
    ball: BallAttack | None = None
    suit: SuitAttack | None = None
    block: Block | None = None
    end_roll: EndRoll | None = None
    hit: Hit | None = None

    @property
    def is_goal(self) -> bool:
        return self.kind in ("walkover", "shoot-out") or (self.ball is not None and self.ball.scored)


class Moment(NamedTuple):
    """A deed, and the position just after it."""

    deed: Deed
    board: Board
    damage: dict[int, int]
