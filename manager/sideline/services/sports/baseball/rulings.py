"""Overruling Sideline's official scoring, in the game in progress or in any finished one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from sideline.rules.baseball import official
from sideline.rules.baseball.game import DECISIONS, NOBODY, Decision, Game
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, long_date
from sideline.services.engine.command import Action, Command, Store
from sideline.services.sports.baseball import kept_games
from sideline.services.sports.baseball.kept_games import GameRef


@dataclass(frozen=True)
class OverruleEarnedRuns(Command):
    game: GameRef
    pitcher_id: int
    earned_runs: int | None  # None leaves them to Sideline again

    command_key = "baseball.rulings.OverruleEarnedRuns"
    undo_name = "scorer's ruling"

    def run(self, action: Action) -> None:
        game = _game_to_rule_on(action.store, self.game)
        if not any(self.pitcher_id in side.pitching for side in game.sides):
            raise Refusal("That player did not pitch in this game.")
        official.overrule_earned_runs(game, self.pitcher_id, self.earned_runs)
        kept_games.save(action, self.game, game)
        earned = count(official.score_game(game).final.earned_runs[self.pitcher_id], "earned run")
        ruling = f"{game.names[self.pitcher_id]} is charged with {earned}"
        _log(action, game, ruling, is_overruled=self.earned_runs is not None)


@dataclass(frozen=True)
class OverruleDecision(Command):
    game: GameRef
    decision: Decision
    pitcher_id: int | None  # NOBODY is no save, and None leaves the decision to Sideline again

    command_key = "baseball.rulings.OverruleDecision"
    undo_name = "scorer's ruling"

    def run(self, action: Action) -> None:
        game = _game_to_rule_on(action.store, self.game)
        official.overrule_decision(game, self.decision, self.pitcher_id)
        kept_games.save(action, self.game, game)
        pitcher = official.score_game(game).final.decision(self.decision)
        name = "nobody" if pitcher == NOBODY else game.names[pitcher]
        _log(action, game, f"{name} has the {self.decision}", is_overruled=self.pitcher_id is not None)


@dataclass(frozen=True)
class OverruleStart(Command):
    """It changes only the statistics. Rest is still owed by whoever was in the opening lineup."""

    game: GameRef
    side: int
    pitcher_id: int | None  # None leaves the start to Sideline again

    command_key = "baseball.rulings.OverruleStart"
    undo_name = "scorer's ruling"

    def run(self, action: Action) -> None:
        game = _game_to_rule_on(action.store, self.game)
        official.overrule_start(game, self.side, self.pitcher_id)
        kept_games.save(action, self.game, game)
        name = game.names[official.score_game(game).final.starters[self.side]]
        _log(action, game, f"{name} has the start", is_overruled=self.pitcher_id is not None)


@dataclass(frozen=True)
class Question:
    """One thing on which the scorer may overrule Sideline."""

    title: str
    own: str  # Sideline's answer
    ruling: int | None  # the scorer's, if there is one
    choices: tuple[tuple[int, str], ...]
    command: Callable[[int | None], Command]
    why_not: str | None = None


def questions(store: Store, ref: GameRef) -> list[Question]:
    """Returns the decisions, then each side's start and its pitchers' earned runs."""
    game = _game_to_rule_on(store, ref)
    scored = official.score_game(game)
    return [*_decisions(ref, game, scored), *_pitching(ref, game, scored)]


def _decisions(ref: GameRef, game: Game, scored: official.Scored) -> Iterator[Question]:
    names = game.names | {NOBODY: "Nobody"}
    why_not = "The score is level." if official.leader(game) is None else None
    for decision in DECISIONS:
        candidates = official.candidates(game, decision)
        ruling = game.rulings.decision(decision)
        # With the win overruled, Sideline's save follows from the scorer's winner.
        own = scored.own.decision(decision) if ruling in candidates else scored.final.decision(decision)
        yield Question(
            decision.capitalize(),
            names[own],
            ruling if ruling in candidates else None,
            tuple((pitcher, names[pitcher]) for pitcher in candidates),
            partial(OverruleDecision, ref, decision),
            why_not,
        )


def _pitching(ref: GameRef, game: Game, scored: official.Scored) -> Iterator[Question]:
    for index, side in enumerate(game.sides):
        yield Question(
            f"Start for {side.name}",
            game.names[side.starter],
            game.rulings.starts.get(index),
            tuple((pitcher, game.names[pitcher]) for pitcher in side.pitching),
            partial(OverruleStart, ref, index),
            None if len(side.pitching) > 1 else "Nobody else pitched.",
        )
        for pitcher, line in side.pitching.items():
            own = scored.own.earned_runs[pitcher]
            final = scored.final.earned_runs[pitcher]
            runs = count(line.runs, "run")
            yield Question(
                f"Earned runs, {game.names[pitcher]}",
                f"{own} of {runs}" if line.runs else "No runs",
                final if final != own or pitcher in game.rulings.earned_runs else None,
                tuple((earned, f"{earned} of {runs}") for earned in range(line.runs + 1)),
                partial(OverruleEarnedRuns, ref, pitcher),
                None if line.runs else "No run is charged to this pitcher.",
            )


def _game_to_rule_on(store: Store, ref: GameRef) -> Game:
    game = kept_games.find(store, ref)
    if game is None or not game.has_every_play:
        raise Refusal("The plays of that game were not kept, so it has no scoring to overrule.")
    return game


def _log(action: Action, game: Game, ruling: str, *, is_overruled: bool) -> None:
    by_whom = "by the scorer's ruling" if is_overruled else "as Sideline scores it"
    action.log("result", f"{game.title}, {long_date(game.day)}: {ruling}, {by_whom}.")
