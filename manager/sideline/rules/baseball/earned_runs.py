"""Which runs are earned: a half-inning is replayed without its errors and passed balls (Official Rules, 9.16)."""

from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.baseball.plays import HITS, HOME, Move, Play, RunMark


class Step(NamedTuple):
    """A play, with what the scoring needs to know of the moment at which it was made."""

    entry: int  # its index in the game's entries
    play: Play
    pitcher: int
    outs: int  # before it
    runs: list[tuple[Move, int]]  # each with the pitcher who is charged


def judge_runs(steps: Sequence[Step]) -> list[RunMark]:
    """Returns a mark for each run of a half-inning, in the order in which they scored."""
    runs = [(step, move, pitcher) for step in steps for move, pitcher in step.runs]
    if not runs or not any(_has_misplay(step.play) for step in steps):
        return ["earned"] * len(runs)
    for_team = _earned_from(steps)
    # A reliever has no benefit of the chances that were missed before they came in: 9.16(i).
    for_pitcher = {}
    for index, step in enumerate(steps):
        if step.pitcher not in for_pitcher:
            for_pitcher[step.pitcher] = _earned_from(steps[index:])
    marks: list[RunMark] = []
    for step, move, pitcher in runs:
        run = (step.entry, move.start)
        if run in for_team:
            marks.append("earned")
        elif run in for_pitcher.get(pitcher, ()):
            marks.append("unearned_for_team")
        else:
            marks.append("unearned")
    return marks


def _has_misplay(play: Play) -> bool:
    if play.errors or play.kind in ("error", "interference", "passed_ball"):
        return True
    return any(move.was_spared or move.on_error or move.cause == "passed_ball" for move in play.moves)


class _Runner:
    """A runner as they would have fared with errorless play."""

    def __init__(self, base: int) -> None:
        self.base = base
        self.run: tuple[int, int] | None = None  # the entry on which they really scored, and from which base


def _earned_from(steps: Sequence[Step]) -> set[tuple[int, int]]:
    """Returns the runs that would have scored with errorless play from the first of these steps on."""
    inning = _CleanInning(steps[0])
    for step in steps:
        inning.play(step)
        if inning.outs >= 3:
            break
    return {runner.run for runner in inning.scored if runner.run}


class _CleanInning:
    """A half-inning as it would have gone with errorless play."""

    def __init__(self, first: Step) -> None:
        self.outs = first.outs
        self.on_base = [_Runner(move.start) for move in first.play.moves if move.start]  # the front runner first
        # By the base on which each really stands. Whoever should have been out is missing.
        self.really_at = {runner.base: runner for runner in self.on_base}
        self.scored: list[_Runner] = []

    def play(self, step: Step) -> None:
        play = step.play
        if play.hitter:
            self.really_at[0] = _Runner(0)
            self.on_base.append(self.really_at[0])
        moves = {self.really_at[move.start]: move for move in play.moves if move.start in self.really_at}
        for move, _ in step.runs:
            if move.start in self.really_at:
                self.really_at[move.start].run = (step.entry, move.start)
        are_forced = self._forced_runners()
        self._make_outs(play, moves)
        ends_the_inning = step.outs + play.outs == 3
        if self.outs < 3 or ends_the_inning or play.kind in HITS:
            self._advance(play, moves, are_forced)
        self.really_at = {
            move.end: runner
            for runner, move in moves.items()
            if not move.out and not _is_out_anyway(play, move)
            if runner in self.on_base or runner in self.scored
        }
        self.really_at.pop(HOME, None)

    def _forced_runners(self) -> list[_Runner]:
        forced = []
        for base, runner in enumerate(reversed(self.on_base)):
            if runner.base != base:
                break
            forced.append(runner)
        return forced

    def _make_outs(self, play: Play, moves: dict[_Runner, Move]) -> None:
        are_out = [runner for runner, move in moves.items() if move.out or _is_out_anyway(play, move)]
        # The out that was made on a runner who should not have been there would have been made on the hitter.
        if not are_out and play.outs and play.kind in ("ground_out", "fielders_choice", "sacrifice"):
            are_out = [self.really_at[0]]
        self.outs += len(are_out)
        self.on_base = [runner for runner in self.on_base if runner not in are_out]
        if play.kind == "interference":  # no out, but the hitter's run can never be earned
            self.on_base.remove(self.really_at[0])

    def _advance(self, play: Play, moves: dict[_Runner, Move], are_forced: list[_Runner]) -> None:
        behind = 0
        for runner in reversed(self.on_base):
            move = moves.get(runner)
            if move and move.start == runner.base:
                base = _base_without_help(play, move)
            else:
                base = runner.base + _likely_advance(play, runner.base, runner in are_forced)
            runner.base = min(HOME, max(base, behind + 1))
            behind = runner.base
        self.scored += [runner for runner in self.on_base if runner.base == HOME]
        self.on_base = [runner for runner in self.on_base if runner.base < HOME]


def _is_out_anyway(play: Play, move: Move) -> bool:
    """Whether a runner who was safe would have been out with errorless play."""
    if move.was_spared:
        return True
    if move.start > 0:
        return False
    if play.kind == "error":
        return not any(other.was_spared for other in play.moves)
    return play.kind == "strikeout" and (move.cause == "passed_ball" or (move.on_error and move.end == 1))


def _base_without_help(play: Play, move: Move) -> int:
    """Returns the base that a runner would have reached, who began the play where they should have."""
    if play.kind == "interference" or move.cause == "passed_ball":
        return move.start
    if play.kind == "passed_ball" and not move.cause:
        return move.start
    if play.kind == "error":
        return min(move.end, move.start + 1)
    if move.on_error:
        return max(move.start, move.end - 1)
    return move.end


def _likely_advance(play: Play, base: int, is_forced: bool) -> int:
    """Returns the bases that a runner would have gained from one on which they did not really stand."""
    if play.kind in HITS:
        return HITS[play.kind]
    if play.kind in ("wild_pitch", "balk", "sacrifice"):
        return 1
    if play.kind in ("ground_out", "fielders_choice") and is_forced:
        return 1
    return 0
