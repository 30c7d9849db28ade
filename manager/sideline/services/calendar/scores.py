"""Settling a scheduled game away from the table: auto-playing it, typing its score, or resetting it."""

from dataclasses import dataclass, replace

from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.fixtures import Fixture
from sideline.rules.sports import Sport
from sideline.rules.typed_lines import TypedLines
from sideline.rules.wording import count, long_date
from sideline.services.calendar import auto_games
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import fixtures, results, typed_games
from sideline.services.league.injuries import SaveInjury


@dataclass(frozen=True)
class AutoPlayGames(Command):
    fixture_id: int | None = None  # None is every game that is due

    command_key = "season.schedule.AutoPlayGames"
    undo_name = "auto-play"

    def run(self, action: Action) -> None:
        store = action.store
        chosen = [fixtures.unplayed(store, self.fixture_id)] if self.fixture_id else store.fixtures.due(action.today)
        left = []
        for done, fixture in enumerate(chosen):
            action.tick(done / len(chosen))
            reason = auto_games.why_not(store, fixture)
            if not reason:
                auto_games.play(action, fixture)
            elif self.fixture_id:
                raise Refusal(reason)
            else:
                left.append(f"{results.title(store, fixture)} is still due. {reason}")
        action.said = action.said or [f"Auto-played {count(len(chosen) - len(left), 'game')}."]
        action.said += left


def _drop_injuries(store: Store, fixture: Fixture) -> None:
    for injury in store.injuries.from_game(fixture.id):
        store.injuries.remove(injury.id)


def why_not_reset(store: Store, fixture: Fixture) -> str:
    if not fixture.is_played or fixture.season != store.campaign.season.number:
        return "Only a result of this season can be reset: a past season's game could never be played again."
    return results.why_winner_stands(store, fixture)


def why_not_level(sport: Sport, fixture: Fixture) -> str:
    if not fixture.is_playoff:
        return ""
    if sport.allows_draws:
        return "A playoff game cannot be drawn. Play sudden death, and then enter its score."
    return "A playoff game cannot end level. Play it out, and then enter its score."


@dataclass(frozen=True)
class EnterScore(Command):
    """A result from paper, or a correction. A game loses its lines or its kept plays only if the command says so."""

    fixture_id: int
    home: int
    away: int
    injuries: tuple[Injury, ...] = ()
    drops_injuries: bool = False  # those that the game had already
    lines: TypedLines | None = None  # in place of any that it had; None leaves those as they are
    drops_lines: bool = False  # and its plays with them
    drops_plays: bool = False  # which would not come to the new lines
    was_called_level: bool = False  # in a sport that has no draws

    command_key = "season.schedule.EnterScore"
    undo_name = "score"

    def run(self, action: Action) -> None:
        store = action.store
        fixture = store.fixtures.get(self.fixture_id)
        check_range("A score", self.home, 0, 999)
        check_range("A score", self.away, 0, 999)
        if reason := fixture.why_not_due(action.today):
            raise Refusal(reason)
        is_new_score = (self.home, self.away) != (fixture.home_score, fixture.away_score)
        if is_new_score and self.home == self.away:
            self._check_can_end_level(action.campaign.sport, fixture)
        results.check_not_at_the_table(store, fixture)
        if not fixture.is_played and (reason := results.why_winner_stands(store, fixture)):
            raise Refusal(reason)
        if self.drops_injuries:
            _drop_injuries(store, fixture)
        loses_plays = self.drops_plays and typed_games.has_kept_plays(store, fixture)
        if is_new_score or loses_plays or self.drops_lines or self.lines is not None:
            self._save_result(action, fixture, is_new_score=is_new_score)
        for injury in self.injuries:
            cause = results.title(store, fixture)
            SaveInjury(replace(injury, day=fixture.day, cause=cause, fixture_id=fixture.id)).run(action)

    def _check_can_end_level(self, sport: Sport, fixture: Fixture) -> None:
        if reason := why_not_level(sport, fixture):
            raise Refusal(reason)
        if not sport.allows_draws and not self.was_called_level:
            raise Refusal(f"A {sport.title.lower()} game cannot end level, unless it was called early.")

    def _save_result(self, action: Action, fixture: Fixture, *, is_new_score: bool) -> None:
        store = action.store
        result = self._result(store, fixture)
        game = f"{results.title(store, fixture)} of {long_date(fixture.day)}"
        if not fixture.is_played:
            results.record(action, fixture, result, "typed")
        else:
            if is_new_score:
                old_score = f"{fixture.away_score}–{fixture.home_score}"
                action.log("result", f"{game} is corrected from {old_score} to {self.away}–{self.home}.")
            else:
                action.log("result", f"{'Typed' if result.lines else 'Dropped'} the lines of {game}.")
            results.correct(action, replace(fixture, how="typed"), result)
        season = action.campaign.season
        if is_new_score and season.seeds and fixture.series is None and fixture.season == season.number:
            action.said.append("The playoffs have begun, so their seeding stays as it was.")

    def _result(self, store: Store, fixture: Fixture) -> results.GameResult:
        if typed_games.has_kept_plays(store, fixture) and not (self.drops_plays or self.drops_lines):
            advice = typed_games.form_of(store.campaign.sport).how_to_keep_plays
            reason = "This game's plays are kept, and would no longer add up. Choose to drop them."
            raise Refusal(f"{reason} {advice}".strip())
        if self.lines is not None:
            result = typed_games.result_of(store, fixture, self.lines, self.home, self.away)
            if not result.lines and not self.drops_lines and store.boxes.of_game(fixture.id):
                raise Refusal("No figure is left in this game's lines. Type some, or choose to drop the lines.")
            return result
        saved = typed_games.saved_lines(store, fixture)
        if self.drops_lines or not saved.rows:
            scores = {fixture.home_id: self.home, fixture.away_id: self.away}
            return results.GameResult(scores, starters=fixture.starters)
        try:
            return typed_games.result_of(store, fixture, saved, self.home, self.away)
        except Refusal as refusal:
            raise Refusal(f"{refusal} Mend the lines, or choose to drop them.") from refusal


@dataclass(frozen=True)
class ResetGame(Command):
    fixture_id: int
    drops_injuries: bool = False

    command_key = "season.schedule.ResetGame"
    undo_name = "reset"

    def run(self, action: Action) -> None:
        store = action.store
        fixture = store.fixtures.get(self.fixture_id)
        if reason := why_not_reset(store, fixture):
            raise Refusal(reason)
        if self.drops_injuries:
            _drop_injuries(store, fixture)
        store.boxes.remove_of(fixture.id)
        store.fixtures.put(replace(fixture, home_score=None, away_score=None, how="", starters=()))
        action.log("result", f"Reset {results.title(store, fixture)} of {long_date(fixture.day)}: it is due again.")
        if fixture.series is not None:
            results.schedule_the_playoffs(action)
