"""A match as it stands."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from sideline.rules.challenges import Tally
from sideline.rules.refusal import require
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.tlachtli.orders import Post
from sideline.rules.wording import count

ACTIONS = 2
EXTRA_ROUNDS = 10
SUDDEN_DEATH_ROUNDS = 20  # in place of those, in a match that needs a winner. Then comes a shoot-out
IYAC = "Iyac"  # the title of a free-for-all's champion
CONTROLLERS = {"table", "expert", "computer", "simple"}


@dataclass(slots=True)
class Figures:
    name: str
    number: str
    side: int
    goals: int = 0
    attempts: int = 0  # at goal
    strikes: int = 0
    shots: int = 0
    ball_hits: int = 0
    blocks_tried: int = 0
    blocks: int = 0
    contact: int = 0  # attacks on suits
    damage_dealt: int = 0
    knockouts: int = 0
    hexes: int = 0
    trait_uses: int = 0
    rams: int = 0  # a ram, throw or trip is also counted in `strikes` or `contact`
    throws: int = 0
    trips: int = 0
    aims: int = 0
    guards: int = 0


class Worn(NamedTuple):
    """What a replay draws of a suit."""

    silhouette: str
    frame: int


class TeamScore(NamedTuple):
    name: str  # a pilot's, in a free-for-all
    goals: int


@dataclass(slots=True)
class Match:
    """Changed in place within one action, like a baseball game."""

    day: date
    court: CourtMap  # its own copy, so that editing a court never rewrites a match
    teams: tuple[str, str]
    board: Board
    squads: list[list[int]]  # who is playing for each side, on the court or knocked out
    figures: dict[int, Figures]  # everyone who has played
    goals_to_win: int
    rounds: int
    managers: list[str] = field(default_factory=lambda: ["table", "table"])  # or a level of the computer
    is_free_for_all: bool = False
    asks_initiative: bool = False
    is_placing: bool = True
    round: int = 0
    order: list[int] = field(default_factory=list)
    turn: int = 0
    actions: int = 0
    damage: dict[int, int] = field(default_factory=dict)
    placed: dict[int, Hex] = field(default_factory=dict)  # where each suit last started
    fired: dict[int, tuple[str, ...]] = field(default_factory=dict)  # the spent shots of suits that are knocked out
    tally: Tally = field(default_factory=Tally)
    own_points: dict[int, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # its goals and injuries, for the report
    worn: dict[int, Worn] = field(default_factory=dict)  # each pilot's suit, once it is over
    fixture_id: int | None = None  # the scheduled game that this is
    log_from: int = 0  # the id of its first entry in the log
    is_over: bool = False
    version: int = 1
    controllers: dict[int, str] = field(default_factory=dict)  # for each pilot whom the side's manager does not fly
    needs_winner: bool = False
    entered_teams: tuple[int, ...] = ()  # its pilots', in a free-for-all whose sides are only starting zones
    is_set_aside: bool = False  # unfinished, and not the one on the court
    post: Post | None = None
    id: int = 0  # of its row, filled in as it is read
    fate: str = ""  # if its result was later reset or typed over. It is worked out as the game is read

    @property
    def acting(self) -> int:
        """The pilot whose turn it is: 0 while suits are being placed, and once the match is over."""
        return 0 if self.is_placing or self.is_over else self.order[self.turn]

    def validate(self) -> None:
        """Refuses a match, read from a file, that no command could have made."""
        self.board.validate()
        occupied = {self.board.ball, *(piece.hex for piece in self.board.pieces)}
        require(occupied <= parse_court(self.court).hexes, "The ball or a suit is off the court.")
        require(len(self.squads) == len(self.managers) == 2, "A match has two sides.")
        require(set(self.managers) <= CONTROLLERS, "A side has no manager.")
        require(set(self.controllers.values()) <= CONTROLLERS, "A pilot has nobody to fly them.")
        playing = {*self.order, *self.squads[0], *self.squads[1], *(piece.player_id for piece in self.board.pieces)}
        sides = {figures.side for figures in self.figures.values()}
        require(playing <= set(self.figures) and sides <= {0, 1}, "A pilot is on neither side.")
        require(self.is_placing or self.is_over or 0 <= self.turn < len(self.order), "It is nobody's turn.")
        require(not self.post or self.post.pilots <= set(self.figures), "An order names a pilot on neither side.")

    def side_of(self, player_id: int) -> int:
        return self.figures[player_id].side

    def controller_of(self, player_id: int) -> str:
        """Returns who flies this pilot: "table", or a level of the computer."""
        return self.controllers.get(player_id) or self.managers[self.side_of(player_id)]

    def colour_index(self, player_id: int) -> int:
        """Returns the pilot's side, or in a free-for-all a number of their own from 0 to 7."""
        return list(self.figures).index(player_id) if self.is_free_for_all else self.side_of(player_id)

    def are_opponents(self, first: int, second: int) -> bool:
        return first != second and (self.is_free_for_all or self.side_of(first) != self.side_of(second))

    @property
    def standing(self) -> list[TeamScore]:
        """Each team's goals, or each pilot's in a free-for-all, with the most first."""
        if self.is_free_for_all:
            scores = [TeamScore(pilot.name, pilot.goals) for pilot in self.figures.values()]
        else:
            scores = [TeamScore(team, goals) for team, goals in zip(self.teams, self.board.score, strict=True)]
        return sorted(scores, key=lambda score: -score.goals)

    @property
    def has_leader(self) -> bool:
        first, second, *_ = self.standing
        return first.goals > second.goals

    @property
    def last_round(self) -> int:
        return self.rounds + (SUDDEN_DEATH_ROUNDS if self.needs_winner else EXTRA_ROUNDS)

    @property
    def champion_id(self) -> int | None:
        """The winner of a free-for-all."""
        if not (self.is_free_for_all and self.is_over and self.has_leader):
            return None
        return max(self.figures, key=lambda player_id: self.figures[player_id].goals)

    @property
    def title(self) -> str:
        if self.is_free_for_all:
            return f"Free-for-all of {len(self.figures)}"
        return " v ".join(self.teams)

    @property
    def score(self) -> str:
        scores = self.standing
        if self.is_free_for_all:
            scores = [score for score in scores if score.goals]
        return ", ".join(f"{name} {goals}" for name, goals in scores) or "no goals"

    @property
    def score_by_team(self) -> dict[int, int]:
        """With the most first."""
        scores = [(team_id or 0, goals) for team_id, goals in zip(self.board.teams, self.board.score, strict=True)]
        return dict(sorted(scores, key=lambda score: -score[1]))

    @property
    def is_friendly(self) -> bool:
        return self.fixture_id is None and not self.is_free_for_all

    @property
    def summary(self) -> str:
        """The score, and whether it is a friendly's or no longer counts."""
        if self.fate:
            return f"{self.score} ({self.fate})"
        return f"{self.score} (a friendly)" if self.is_friendly else self.score

    @property
    def result(self) -> str:
        winner, runner_up, *_ = self.standing
        if not self.has_leader:
            text = f"A draw: {self.score}."
        elif self.is_free_for_all:
            text = f"{winner.name} is champion, with {count(winner.goals, 'goal')}."
        else:
            text = f"{winner.name} win {winner.goals}–{runner_up.goals}."
        if self.fate:
            return f"{text.removesuffix('.')} ({self.fate})."
        return f"{text} It was a friendly." if self.is_friendly else text

    @property
    def when(self) -> str:
        if self.round > self.rounds and self.needs_winner:
            text = f"Sudden death, round {self.round - self.rounds} of {SUDDEN_DEATH_ROUNDS} · the next goal wins"
        elif self.round > self.rounds:
            text = f"Extra round {self.round - self.rounds} of {EXTRA_ROUNDS} · the next goal wins"
        else:
            text = f"Round {max(1, self.round)} of {self.rounds} · first to {self.goals_to_win}"
        return f"Friendly · {text}" if self.is_friendly else text


class Step(NamedTuple):
    """Something that happened, and the board just after it. A replay is a list of these."""

    text: str
    board: Board
    round: int
    damage: dict[int, int]
    player_id: int = 0
    dice: str = ""
    flight: tuple[Hex, ...] = ()  # the ball's way, from where it lay
    is_goal: bool = False
    deed: Deed | None = None  # the facts that `text` tells. Format 1 kept none
