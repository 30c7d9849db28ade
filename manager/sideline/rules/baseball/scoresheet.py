"""A side's scoresheet: a row for each place in the order, a column for each inning, and a box for each turn at bat."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline.rules.baseball import box_score, narration, notation, scorebook, scorecard
from sideline.rules.baseball.game import HITTERS, Game, Side, Turn
from sideline.rules.baseball.plays import HITS, HOME, Move, Play
from sideline.rules.wording import ordinal


@dataclass(frozen=True)
class Box:
    place: int
    inning: int
    mark: str
    lap: int = 0  # how often this place has come up in the inning already
    reached: int = 0  # the last base on which the runner was safe
    notes: tuple[tuple[int, str], ...] = ()  # a base, and how it was gained or lost
    out: int = 0  # which out of the inning, if any
    out_at: int = 0  # the base that the runner was cut down on the way to, if any
    batted_in: int = 0
    signs: str = ""  # for challenges and injuries
    is_new_hitter: bool = False
    is_new_pitcher: bool = False
    story: tuple[str, ...] = ()  # its plays, in words


class Column(NamedTuple):
    inning: int
    lap: int = 0
    runs: str = ""  # the inning's totals stand under its last column
    hits: str = ""

    @property
    def totals(self) -> str:
        return f"{self.runs}/{self.hits}" if self.runs else ""


class Occupant(NamedTuple):
    name: str
    positions: str
    inning: int = 0  # in which a substitute came in, if that is known

    @property
    def note(self) -> str:
        return f"{self.positions}, {ordinal(self.inning)}" if self.inning else self.positions

    @property
    def in_full(self) -> str:
        return f"{self.name} ({self.note})"


class Scoresheet(NamedTuple):
    team: str
    places: tuple[tuple[Occupant, ...], ...]  # who batted in each, the starter first
    columns: tuple[Column, ...]
    boxes: tuple[Box, ...]  # in the order in which they were begun
    due_up: tuple[int, int] | None = None  # the place and column of the next hitter, while this side bats

    def column_of(self, box: Box) -> int:
        return [(column.inning, column.lap) for column in self.columns].index((box.inning, box.lap))


class _Scorer:
    """Fills in one side's boxes, as a game is replayed."""

    def __init__(self, side: Side) -> None:
        self.boxes: list[Box] = []
        self.hits = Counter[int]()  # by inning
        self.came_in: dict[int, int] = {}  # each substitute's inning
        self._hitters = [spot.player_id for spot in side.opening]  # the last to bat in each place
        self._pitcher = 0  # the last that was faced
        self._on_base: dict[int, int] = {}  # by base, the index of the runner's box; 0 is the plate

    def note(self, game: Game, play: Play) -> None:
        """Notes a play, given the game as it stood before it."""
        runs = scorebook.runs_on(game, play)
        ends_inning = game.outs + play.outs == 3
        story = narration.describe(play, runs, game.names, ends_inning=ends_inning)
        if play.hitter or play.kind == "placed_runner":
            self._begin_box(game, play, runs)
        by_hitter = f"#{self.boxes[-1].place + 1}" if play.hitter else ""
        on_base = {}
        for move in play.moves:
            index = self._on_base[move.start]
            box = _moved(self.boxes[index], play, move, _last_safe_base(move, runs, ends_inning), by_hitter)
            signs = _signs(play, move)
            if move.out:
                box = replace(box, out=game.outs + move.out)
            if box != self.boxes[index] or signs or not box.story:
                self.boxes[index] = replace(box, signs=box.signs + signs, story=(*box.story, story))
            if not move.out:
                on_base[move.end] = index
        self._on_base = on_base

    def _begin_box(self, game: Game, play: Play, runs: list[Move]) -> None:
        move = play.moves[-1]
        place = game.batting.batting[move.runner].place
        pitcher = game.fielding.field_at["P"]
        mark = notation.mark(play, runs)
        box = Box(
            place,
            game.inning,
            "FC" if mark.startswith("FC") else mark,  # its fielders are in the box of the runner who was out
            lap=_lap(self.boxes, place, game.inning),
            reached=move.start,
            batted_in=scorebook.batted_in_on(play, runs),
            is_new_hitter=move.runner != self._hitters[place],
            is_new_pitcher=self._pitcher not in (0, pitcher),
        )
        self._hitters[place] = move.runner
        self._pitcher = pitcher
        self._on_base[move.start] = len(self.boxes)
        self.boxes.append(box)
        if play.kind in HITS:
            self.hits[game.inning] += 1


def scoresheets(played: Game) -> tuple[Scoresheet, Scoresheet]:
    """Returns both sides' sheets, in the line score's order, with the open play as it stands."""
    game = scorebook.as_it_stands(played) if played.play else played
    scorers = [_Scorer(side) for side in game.sides]
    if game.has_every_play:
        for before, entry in scorecard.walk_through(scorecard.scorecard_of(game)):
            if entry.play:
                scorers[before.half].note(before, entry.play)
            for change in entry.changes:
                scorers[change.side].came_in.setdefault(change.player_id, before.inning)
    else:
        for scorer, side in zip(scorers, game.sides, strict=True):
            for turn in side.turns:
                lap = _lap(scorer.boxes, turn.place, turn.inning)
                scorer.boxes.append(Box(turn.place, turn.inning, turn.mark, lap, turn.reached, out=turn.out))
                if turn.mark in ("1B", "2B", "3B", "HR"):
                    scorer.hits[turn.inning] += 1
    first, second = (_sheet(game, side, scorer) for side, scorer in zip(game.sides, scorers, strict=True))
    return first, second


def _sheet(game: Game, side: Side, scorer: _Scorer) -> Scoresheet:
    starters = {spot.player_id for spot in side.opening}
    places: list[list[Occupant]] = [[] for _ in range(HITTERS)]
    for player_id, line in box_score.hitters(side):
        inning = 0 if player_id in starters else scorer.came_in.get(player_id, 0)
        places[line.place].append(Occupant(game.names[player_id], line.positions, inning))
    last_laps = {box.inning: box.lap for box in scorer.boxes}
    is_batting = side is game.batting and not game.is_over
    if is_batting:
        last_laps[game.inning] = _lap(scorer.boxes, side.up, game.inning)
    columns = []
    due_up = None
    for inning in range(1, max(game.innings, len(side.line)) + 1):
        columns += [Column(inning, lap) for lap in range(last_laps.get(inning, 0) + 1)]
        if inning <= len(side.line):
            columns[-1] = columns[-1]._replace(runs=str(side.line[inning - 1]), hits=str(scorer.hits[inning]))
        if is_batting and inning == game.inning:
            due_up = (side.up, len(columns) - 1)
    return Scoresheet(side.name, tuple(map(tuple, places)), tuple(columns), tuple(scorer.boxes), due_up)


def _lap(boxes: list[Box], place: int, inning: int) -> int:
    """Returns which of an inning's columns the next box goes in. A new one begins when a place comes up again."""
    in_inning = [box for box in boxes if box.inning == inning]
    if not in_inning:
        return 0
    lap = in_inning[-1].lap
    is_taken = any(box.place == place and box.lap == lap for box in in_inning)
    return lap + 1 if is_taken else lap


def _last_safe_base(move: Move, runs: list[Move], ends_inning: bool) -> int:
    if move in runs:
        return HOME
    if ends_inning and move.start > 0 and not move.out:
        return move.start  # a runner who is stranded by the third out gains nothing on it
    if move.out or move.end == HOME:
        return max(move.start, move.end - 1)
    return move.end


def _moved(box: Box, play: Play, move: Move, reached: int, by_hitter: str) -> Box:
    """Returns a runner's box with the bases that a play gained or lost."""
    is_hitter = move.start == 0
    earned = HITS.get(play.kind, 1) if is_hitter else move.start  # as far as the box's own mark explains
    notes = list(box.notes)
    out_at = reached + 1 if move.out and reached > 0 else 0
    ways = {base: notation.how_gained(play, move, base) for base in range(earned + 1, reached + 1)}
    for base, way in ways.items():
        if ways.get(base + 1) != way:  # two bases that were gained in one way are noted once
            notes.append((base, way or ("T" if is_hitter else by_hitter)))
    if out_at:
        notes.append((out_at, notation.how_out(play, move)))
    if play.kind == "placed_runner":
        return replace(box, reached=reached)
    return replace(box, reached=reached, notes=tuple(notes), out_at=out_at)


def _signs(play: Play, move: Move) -> str:
    """Returns a runner's marks for a play's challenges and injuries. The fielders' are in the box score."""
    signs = [
        notation.challenge_mark(contest, move.runner)
        for contest in play.contests
        if any(hand.player_id == move.runner for hand in contest.hands)
    ]
    checked = zip(play.uses, play.checks, strict=False)
    signs += [notation.injury_mark(check) for use, check in checked if use.player_id == move.runner]
    return "".join(signs)


def mark_turns(side: Side, play: Play, runs: list[Move], inning: int, outs_after: int) -> None:
    """Notes an accepted play in a game that was begun in format 1, whose boxes cannot be had from a replay."""
    if play.hitter:
        side.turns.append(Turn(side.batting[play.hitter.runner].place, inning, notation.mark(play, runs)))
    for move in play.moves:
        # By place in the order, so that a pinch runner carries on in the hitter's box.
        place = side.batting[move.runner].place
        turn = next((turn for turn in reversed(side.turns) if turn.place == place), None)
        if turn:
            turn.reached = _last_safe_base(move, runs, outs_after == 3)
            turn.out = outs_after - play.outs + move.out if move.out else 0
