"""Settling a scheduled game away from the table: auto-playing it, typing its score, or resetting it."""

from dataclasses import dataclass, replace

from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, long_date
from sideline.services.calendar import auto_games
from sideline.services.engine.command import Action, Command
from sideline.services.league import fixtures, results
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
        for fixture in chosen:
            reason = fixtures.why_not_today(store, fixture)
            if not reason:
                auto_games.play(action, fixture)
            elif self.fixture_id:
                raise Refusal(reason)
            else:
                left.append(f"{results.title(store, fixture)} is still due. {reason}")
        action.said = action.said or [f"Auto-played {count(len(chosen) - len(left), 'game')}."]
        action.said += left


def _undo_result(action: Action, fixture: Fixture, *, drops_injuries: bool) -> None:
    store = action.store
    results.check_no_later_playoff_game(store, fixture)
    if drops_injuries:
        for injury in store.injuries.from_game(fixture.id):
            store.injuries.remove(injury.id)


@dataclass(frozen=True)
class EnterScore(Command):
    """A result from paper, or a correction. A new score drops the statistics, which would no longer add up."""

    fixture_id: int
    home: int
    away: int
    injuries: tuple[Injury, ...] = ()
    drops_injuries: bool = False  # those that the game had already

    command_key = "season.schedule.EnterScore"
    undo_name = "score"

    def run(self, action: Action) -> None:
        fixture = action.store.fixtures.get(self.fixture_id)
        scores = {
            fixture.home_id: check_range("A score", self.home, 0, 999),
            fixture.away_id: check_range("A score", self.away, 0, 999),
        }
        if reason := fixture.why_not_due(action.today):
            raise Refusal(reason)
        is_new_score = (self.home, self.away) != (fixture.home_score, fixture.away_score)
        if is_new_score and self.home == self.away and not action.campaign.sport.allows_draws:
            raise Refusal(f"A {action.campaign.sport.title.lower()} game cannot end level.")
        _check_can_change(action, fixture)
        _undo_result(action, fixture, drops_injuries=self.drops_injuries)
        if is_new_score:
            results.record(action, fixture, results.GameResult(scores), "typed")
            season = action.campaign.season
            if season.seeds and fixture.series is None and fixture.season == season.number:
                action.said.append("The playoffs have begun, so their seeding stays as it was.")
        for injury in self.injuries:
            cause = results.title(action.store, fixture)
            SaveInjury(replace(injury, day=fixture.day, cause=cause, fixture_id=fixture.id)).run(action)


def _check_can_change(action: Action, fixture: Fixture) -> None:
    results.check_playoffs_are_open(action.store, fixture)
    results.check_not_at_the_table(action.store, fixture)


@dataclass(frozen=True)
class ResetGame(Command):
    fixture_id: int
    drops_injuries: bool = False

    command_key = "season.schedule.ResetGame"
    undo_name = "reset"

    def run(self, action: Action) -> None:
        store = action.store
        fixture = store.fixtures.get(self.fixture_id)
        if not fixture.is_played or fixture.season != action.campaign.season.number:
            raise Refusal("Only a result of this season can be reset.")
        _undo_result(action, fixture, drops_injuries=self.drops_injuries)
        store.boxes.remove_of(fixture.id)
        store.fixtures.put(replace(fixture, home_score=None, away_score=None, how="", starters=()))
        action.log("result", f"Reset {results.title(store, fixture)} of {long_date(fixture.day)}: it is due again.")
        if fixture.series is not None:
            results.schedule_the_playoffs(action)
