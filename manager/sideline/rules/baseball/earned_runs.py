"""Which runs are earned: a half-inning is replayed without its errors and passed balls (Official Rules, 9.16)."""

from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.baseball.plays import FREE_PASSES, HITS, HOME, Move, Play, RunMark

_GROUNDERS = ("ground_out", "fielders_choice", "sacrifice")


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
    if play.errors or play.kind in ("error", "interference", "passed_ball", "placed_runner"):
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
        # The front runner first. One who is placed on base in an extra inning counts as there by an error.
        starts = [] if first.play.kind == "placed_runner" else [move.start for move in first.play.moves]
        self.on_base = [_Runner(start) for start in starts if start]
        # By the base on which each really stands. Whoever should have been out is missing.
        self.really_at = {runner.base: runner for runner in self.on_base}
        self.scored: list[_Runner] = []
        self.is_hitter_out = False  # on a foul fly that was dropped

    def play(self, step: Step) -> None:
        play = step.play
        self._bring_up_hitter(play)
        moves = {self.really_at[move.start]: move for move in play.moves if move.start in self.really_at}
        for move, _ in step.runs:
            if move.start in self.really_at:
                self.really_at[move.start].run = (step.entry, move.start)
        are_forced = self._forced_runners()
        are_out = self._make_outs(play, moves)
        # A run can beat the third out only if that is a tag.
        if self.outs < 3 or play.kind in HITS or step.outs + play.outs == 3:
            self._advance(play, moves, are_forced)
        self.really_at = {
            move.end: runner for runner, move in moves.items() if runner not in are_out and move.end < HOME
        }

    def _bring_up_hitter(self, play: Play) -> None:
        if play.kind == "foul_error" and not self.is_hitter_out:
            self.outs += 1
            self.is_hitter_out = True
        elif play.hitter and self.is_hitter_out:
            self.is_hitter_out = False
        elif play.hitter and play.kind != "interference":  # which is no out, but never leads to an earned run
            self.really_at[0] = _Runner(0)
            self.on_base.append(self.really_at[0])

    def _forced_runners(self) -> list[_Runner]:
        forced = []
        for base, runner in enumerate(reversed(self.on_base)):
            if runner.base != base:
                break
            forced.append(runner)
        return forced

    def _make_outs(self, play: Play, moves: dict[_Runner, Move]) -> list[_Runner]:
        missed = _missed_outs(play)
        are_out = [runner for runner, move in moves.items() if move.out or move in missed]
        hitter = self.really_at.get(0)
        # An out on a runner who should not have been there would have been made on the hitter.
        if hitter and play.kind in _GROUNDERS and play.outs and not are_out:
            are_out = [hitter]
        self.outs += len(are_out)
        self.on_base = [runner for runner in self.on_base if runner not in are_out]
        return are_out

    def _advance(self, play: Play, moves: dict[_Runner, Move], are_forced: list[_Runner]) -> None:
        behind = 0
        for runner in reversed(self.on_base):
            move = moves.get(runner)
            base = runner.base + _usual_advance(play, runner.base, runner in are_forced)
            if move:
                base = _base_without_help(play, move, runner.base, base)
            runner.base = min(HOME, max(base, behind + 1))
            behind = runner.base
        self.scored += [runner for runner in self.on_base if runner.base == HOME]
        self.on_base = [runner for runner in self.on_base if runner.base < HOME]


def _missed_outs(play: Play) -> list[Move]:
    """Returns the runners who were safe, but would have been out with errorless play."""
    spared = [move for move in play.moves if move.was_spared]
    hitter = play.hitter
    if spared or not hitter or hitter.out:
        return spared
    if play.kind == "error":
        return [hitter]
    if play.kind == "strikeout" and (hitter.cause == "passed_ball" or hitter.on_error):
        return [hitter]
    if play.kind == "fielders_choice" and not play.outs:  # the throw that went astray was for the front runner
        return [move for move in play.moves if move.on_error][:1]
    return []


def _base_without_help(play: Play, move: Move, start: int, usual: int) -> int:
    """Returns the base that a runner would have reached from `start`, where an ordinary advance gives `usual`."""
    cause = play.cause_of(move)
    if cause == "passed_ball" or (play.kind in ("passed_ball", "interference") and not cause):
        return start
    if cause in ("steal", "wild_pitch", "balk", "indifference"):
        usual = max(usual, start + 1)
    elif play.kind in FREE_PASSES:
        return usual
    gained = move.end - move.start
    if move.on_error:
        return min(start + max(0, gained - 1), usual)
    if play.kind == "error":
        is_batted_in = move.start == 3 and play.batted_in != 0
        return start + min(gained, 1) if is_batted_in else min(start + gained, usual)
    # Those behind a runner who gained by an error moved up on it too.
    if any(other.start > move.start and (other.on_error or other.was_spared) for other in play.moves):
        return min(start + gained, usual)
    return move.end if start == move.start else usual


def _usual_advance(play: Play, base: int, is_forced: bool) -> int:
    """Returns the bases that a play usually gives. Any doubt is settled for the pitcher."""
    if play.kind == "single" and base == 2:
        return 2
    if play.kind in HITS:
        return HITS[play.kind]
    if play.kind in ("wild_pitch", "balk", "sacrifice"):
        return 1
    if is_forced and (play.kind in _GROUNDERS or play.kind in FREE_PASSES):
        return 1
    return 0
