"""Overruling Sideline's official scoring, in the game in progress or in any finished one."""

from dataclasses import dataclass

from sideline.rules.baseball import official
from sideline.rules.baseball.game import NOBODY, Game
from sideline.rules.baseball.official import Decision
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
        scoring = official.score_game(game).final
        pitcher = {"win": scoring.win, "loss": scoring.loss, "save": scoring.save}[self.decision]
        name = "nobody" if pitcher == NOBODY else game.names[pitcher]
        _log(action, game, f"{name} has the {self.decision}", is_overruled=self.pitcher_id is not None)


def _game_to_rule_on(store: Store, ref: GameRef) -> Game:
    game = kept_games.find(store, ref)
    if game is None or not game.has_every_play:
        raise Refusal("The plays of that game were not kept, so it has no scoring to overrule.")
    return game


def _log(action: Action, game: Game, ruling: str, *, is_overruled: bool) -> None:
    by_whom = "by the scorer's ruling" if is_overruled else "as Sideline scores it"
    action.log("result", f"{game.title}, {long_date(game.day)}: {ruling}, {by_whom}.")
