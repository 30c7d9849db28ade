"""The official scorer's work: earned runs, and the win, the loss and the save (Official Baseball Rules, section 9)."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline.rules.baseball import scorebook, scorecard
from sideline.rules.baseball.earned_runs import Step, judge_runs
from sideline.rules.baseball.game import AWAY, HOME_SIDE, NOBODY, Decision, Game
from sideline.rules.baseball.plays import Move, Play, RunMark
from sideline.rules.refusal import Refusal, check_range

_WHO_CAN_HAVE: dict[Decision, str] = {
    "win": "The win goes to a pitcher of the team that is ahead.",
    "loss": "The loss goes to a pitcher of the team that is behind.",
    "save": "The save goes to a reliever of the team that is ahead, and not to the one who has the win.",
}
_STARTERS_INNINGS = 5  # of nine, for a win
_SAVE_LEAD = 3  # the most runs that one inning's work can protect for a save
_LONG_SAVE_OUTS = 9


class Run(NamedTuple):
    entry: int  # the index of its play in the game's entries
    runner: int
    pitcher: int  # who is charged with it
    mark: RunMark  # never empty

    @property
    def is_earned(self) -> bool:
        """Whether it is earned against its pitcher."""
        return self.mark != "unearned"


@dataclass(frozen=True)
class Scoring:
    """A decision is a pitcher's id or NOBODY. In a game in progress, it is as if the game ended now."""

    runs: tuple[Run, ...]  # in the order in which they scored
    earned_runs: dict[int, int]  # for every pitcher
    starters: tuple[int, int]  # away, then home
    win: int
    loss: int
    save: int

    def decision(self, decision: Decision) -> int:
        return {"win": self.win, "loss": self.loss, "save": self.save}[decision]


class Scored(NamedTuple):
    own: Scoring  # as Sideline scores the game
    final: Scoring  # with the scorer's marks and rulings


class _Entrance(NamedTuple):
    """How things stood when a pitcher came in."""

    pitcher: int
    lead: int
    runners: int


class Story:
    """What the scoring needs to know of a game, noted play by play from before its first pitch."""

    def __init__(self, game: Game) -> None:
        self.runs: list[Run] = []
        self.marked_runs: list[Run] = []  # the same, with the scorer's marks
        self.last_in = [_Entrance(side.starter, 0, 0) for side in game.sides]
        # The pitchers of record, when the lead was last taken.
        self.ahead = NOBODY
        self.behind = NOBODY
        self._steps: list[Step] = []  # of this half-inning

    def write(self, game: Game, play: Play) -> list[Move]:
        """Does as `scorebook.write`, and takes note of the play."""
        index = len(game.entries)
        half = game.half
        outs = game.outs
        fielding = game.fielding
        pitcher = fielding.field_at["P"]
        lead = fielding.runs - game.batting.runs
        if pitcher != self.last_in[1 - half].pitcher:
            self.last_in[1 - half] = _Entrance(pitcher, lead, len([runner for runner in game.bases if runner]))
        charged = game.charged  # kept, since the game takes a new one when the side is out
        scorers = scorebook.write(game, play)
        runs = [(move, charged[move.runner]) for move in scorers] if scorers else []
        if 0 <= lead < len(runs):
            self.ahead = self.last_in[half].pitcher
            _, self.behind = runs[lead]
        self._steps.append(Step(index, play, pitcher, outs, runs))
        if game.half != half:
            self.judge_half_inning()
        return scorers

    def judge_half_inning(self) -> None:
        marks = iter(judge_runs(self._steps))
        for step in self._steps:
            for move, pitcher in step.runs:
                run = Run(step.entry, move.runner, pitcher, next(marks))
                self.runs.append(run)
                self.marked_runs.append(run._replace(mark=move.mark) if move.mark else run)
        self._steps = []


def _replay(played: Game) -> Story:
    game = scorecard.before_the_first_pitch(scorecard.scorecard_of(played))
    story = Story(game)
    for entry in played.entries:
        if entry.play:
            story.write(game, entry.play)
        else:
            scorecard.write_entry(game, entry)
    return story


def score_game(game: Game, story: Story | None = None) -> Scored:
    """Scores a game, finished or not, from its accepted plays. Without its `story`, it is replayed.

    A ruling that no longer fits the game, as after a correction, is passed over.
    """
    if not game.has_every_play:
        raise Refusal("This game was begun before Sideline kept every play, so it has no earned runs or decisions.")
    story = story or _replay(game)
    story.judge_half_inning()
    win = _winner(game, story)
    loss = NOBODY if leader(game) is None else story.behind
    own = _scoring(game, story.runs, win, loss, _saver(game, story, win))

    rulings = game.rulings
    runs = story.marked_runs
    for pitcher, earned in rulings.earned_runs.items():
        runs = _with_earned_runs(runs, pitcher, earned)
    if rulings.win in could_win(game):
        win = rulings.win
    if rulings.loss in could_lose(game):
        loss = rulings.loss
    save = _saver(game, story, win)
    if rulings.save == NOBODY or rulings.save in could_save(game, win):
        save = rulings.save
    final = _scoring(game, runs, win, loss, save)
    return Scored(own, replace(final, starters=(_credited_starter(game, AWAY), _credited_starter(game, HOME_SIDE))))


def _credited_starter(game: Game, side: int) -> int:
    ruled = game.rulings.starts.get(side)
    return ruled if ruled in game.sides[side].pitching else game.sides[side].starter


def overrule_earned_runs(game: Game, pitcher: int, earned: int | None) -> None:
    """Sets a pitcher's earned runs, or with None leaves them to Sideline again.

    In a game in progress it marks the runs so far instead, so that any later ones are still counted.
    """
    runs = [run for run in score_game(game).own.runs if run.pitcher == pitcher]
    ruled = runs
    if earned is not None:
        check_range(f"The number of earned runs against {game.names[pitcher]}", earned, 0, len(runs))
        ruled = _with_earned_runs(runs, pitcher, earned)
    game.rulings.earned_runs.pop(pitcher, None)
    if earned is not None and game.is_over:
        game.rulings.earned_runs[pitcher] = earned
        return
    for run in ruled:
        play = game.entries[run.entry].play
        if not play:
            continue
        for move in play.moves:
            if move.runner == run.runner:
                move.mark = "" if earned is None else run.mark


def overrule_decision(game: Game, decision: Decision, pitcher: int | None) -> None:
    """Gives a decision to a pitcher, or with None leaves it to Sideline again. A save can go to NOBODY."""
    if pitcher is not None and pitcher not in candidates(game, decision):
        if leader(game) is None:
            raise Refusal(f"The score is level, so nobody has the {decision}.")
        raise Refusal(_WHO_CAN_HAVE[decision])
    if decision == "win":
        game.rulings.win = pitcher
    elif decision == "loss":
        game.rulings.loss = pitcher
    else:
        game.rulings.save = pitcher


def overrule_start(game: Game, side: int, pitcher: int | None) -> None:
    """Credits a pitcher with a side's start, or with None leaves it to whoever was in the opening lineup."""
    check_range("The side", side, AWAY, HOME_SIDE)
    if pitcher is None:
        game.rulings.starts.pop(side, None)
    elif pitcher in game.sides[side].pitching:
        game.rulings.starts[side] = pitcher
    else:
        raise Refusal(f"The start goes to someone who pitched for {game.sides[side].name}.")


def candidates(game: Game, decision: Decision) -> list[int]:
    """Returns those to whom the scorer may give a decision."""
    if decision == "win":
        return could_win(game)
    if decision == "loss":
        return could_lose(game)
    return [NOBODY, *could_save(game, score_game(game).final.win)]


def leader(game: Game) -> int | None:
    """Returns the side that has won or is ahead, or None if they are level."""
    away, home = game.sides
    if away.runs == home.runs:
        return None
    return AWAY if away.runs > home.runs else HOME_SIDE


def could_win(game: Game) -> list[int]:
    """Returns the pitchers to whom the scorer may give the win."""
    side = leader(game)
    return [] if side is None else list(game.sides[side].pitching)


def could_lose(game: Game) -> list[int]:
    side = leader(game)
    return [] if side is None else list(game.sides[1 - side].pitching)


def could_save(game: Game, win: int) -> list[int]:
    relievers = could_win(game)[1:]
    return [pitcher for pitcher in relievers if pitcher != win]


def _scoring(game: Game, runs: list[Run], win: int, loss: int, save: int) -> Scoring:
    earned = Counter(run.pitcher for run in runs if run.is_earned)
    by_pitcher = {pitcher: earned[pitcher] for side in game.sides for pitcher in side.pitching}
    away, home = game.sides
    return Scoring(tuple(runs), by_pitcher, (away.starter, home.starter), win, loss, save)


def _with_earned_runs(runs: list[Run], pitcher: int, earned: int) -> list[Run]:
    """Returns the runs with a pitcher's latest ones marked again, as far as is needed to make so many earned."""
    runs = list(runs)
    missing = earned - len([run for run in runs if run.pitcher == pitcher and run.is_earned])
    for index, run in reversed(list(enumerate(runs))):
        if run.pitcher != pitcher:
            continue
        if missing > 0 and not run.is_earned:
            runs[index] = run._replace(mark="earned")
            missing -= 1
        elif missing < 0 and run.is_earned:
            runs[index] = run._replace(mark="unearned")
            missing += 1
    return runs


def _winner(game: Game, story: Story) -> int:
    """Rule 9.17."""
    index = leader(game)
    if index is None:
        return NOBODY
    side = game.sides[index]
    relievers = [pitcher for pitcher in side.pitching if pitcher != side.starter]
    if story.ahead != side.starter or not relievers:
        return story.ahead
    if side.pitching[side.starter].outs >= 3 * _innings_for_a_win(game, index):
        return side.starter
    # The most effective reliever, and of equals the first.
    return max(relievers, key=lambda pitcher: side.pitching[pitcher].outs - 2 * side.pitching[pitcher].runs)


def _innings_for_a_win(game: Game, side: int) -> int:
    """Returns the innings that a starter must pitch: five of nine, and fewer in a short or a called game."""
    needed = min(_STARTERS_INNINGS, round(game.innings * _STARTERS_INNINGS / 9))
    if game.was_called:
        innings_in_the_field = len(game.sides[1 - side].line)
        return min(needed, innings_in_the_field - 1)
    return needed


def _saver(game: Game, story: Story, win: int) -> int:
    """Rule 9.19."""
    index = leader(game)
    if index is None:
        return NOBODY
    pitcher, lead, runners = story.last_in[index]
    outs = game.sides[index].pitching[pitcher].outs
    if pitcher not in could_save(game, win) or lead <= 0 or outs == 0:
        return NOBODY
    faced_the_tying_run = lead <= runners + 2  # on base, at bat or on deck
    if faced_the_tying_run or (lead <= _SAVE_LEAD and outs >= 3) or outs >= _LONG_SAVE_OUTS:
        return pitcher
    return NOBODY
