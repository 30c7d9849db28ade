"""Making and changing the schedule, and settling its games."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from sideline.rules.dates import check_date
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.fixtures import Fixture, has_doubleheader
from sideline.rules.season.schedule import LONGEST_SEASON, MOST_GAMES, round_robin
from sideline.rules.wording import count, long_date
from sideline.services.calendar import auto_games
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import results
from sideline.services.league.injuries import SaveInjury


def _check_not_past(action: Action, day: date) -> date:
    if check_date(day) < action.today:
        raise Refusal(f"A game cannot be put before today, {long_date(action.today)}.")
    return day


def _check_room(action: Action, fixture: Fixture) -> Fixture:
    if team_id := has_doubleheader(action.store.fixtures.of(fixture.season), fixture):
        name = action.store.teams.get(team_id).name
        raise Refusal(f"{name} have a doubleheader on {long_date(fixture.day)} already.")
    return fixture


def _unplayed(action: Action, fixture_id: int) -> Fixture:
    fixture = action.store.fixtures.get(fixture_id)
    if fixture.is_played:
        raise Refusal(f"{results.title(action.store, fixture)} has a result already. Reset it first.")
    return fixture


@dataclass(frozen=True)
class MakeSchedule(Command):
    """A round robin, in place of the games that have not been played."""

    games: int
    first: date | None = None
    last: date | None = None

    command_key = "season.schedule.MakeSchedule"
    undo_name = "schedule"

    def run(self, action: Action) -> None:
        store = action.store
        season = action.campaign.season
        if season.seeds:
            raise Refusal("The playoffs have begun. Start the next season first.")
        first = _check_not_past(action, self.first or action.today)
        days = LONGEST_SEASON
        if self.last:
            days = min(days, max(0, (self.last - first).days + 1))
        order = [team.id for team in store.teams.all()]
        turn = (season.number - 1) % max(1, len(order))  # so that each season opens differently
        games = round_robin(
            order[turn:] + order[:turn], self.games, first, days, action.campaign.sport.days_between_games
        )
        for fixture in store.fixtures.of(season.number):
            if not fixture.is_played:
                store.fixtures.remove(fixture.id)
        for day, home, away in games:
            store.fixtures.add(Fixture(season.number, day, home, away))
        action.log(
            "campaign",
            f"Scheduled {count(len(games), 'game')}, {self.games} for each team, to {long_date(games[-1][0])}.",
        )


def games_each(store: Store) -> int:
    """Returns how many games each team has in this season's schedule, or 0 if it has none."""
    regular = (fixture for fixture in store.fixtures.of(store.campaign.season.number) if fixture.series is None)
    return max(Counter(team_id for fixture in regular for team_id in fixture.teams).values(), default=0)


def make_room(action: Action) -> None:
    """Schedules a season again for a team that has just joined, unless it has begun."""
    store = action.store
    if not any(fixture.is_played for fixture in store.fixtures.of(action.campaign.season.number)):
        games = games_each(store)
        if games * len(store.teams.all()) % 2:  # one team would be left over
            games += 1
        MakeSchedule(min(MOST_GAMES, games)).run(action)


@dataclass(frozen=True)
class AddGame(Command):
    day: date
    home_id: int
    away_id: int

    command_key = "season.schedule.AddGame"
    undo_name = "new game"

    def run(self, action: Action) -> None:
        if self.home_id == self.away_id:
            raise Refusal("A team cannot be on both sides.")
        fixture = Fixture(action.campaign.season.number, _check_not_past(action, self.day), self.home_id, self.away_id)
        action.log("campaign", f"Added {results.title(action.store, fixture)} on {long_date(self.day)}.")
        action.store.fixtures.add(_check_room(action, fixture))


@dataclass(frozen=True)
class MoveGame(Command):
    fixture_id: int
    day: date

    command_key = "season.schedule.MoveGame"
    undo_name = "game move"

    def run(self, action: Action) -> None:
        fixture = action.store.fixtures.put(
            replace(_unplayed(action, self.fixture_id), day=_check_not_past(action, self.day))
        )
        _check_room(action, fixture)
        action.log("campaign", f"Moved {results.title(action.store, fixture)} to {long_date(self.day)}.")


@dataclass(frozen=True)
class RemoveGame(Command):
    fixture_id: int

    command_key = "season.schedule.RemoveGame"
    undo_name = "game removal"

    def run(self, action: Action) -> None:
        fixture = _unplayed(action, self.fixture_id)
        if fixture.series is not None:
            raise Refusal("A playoff game can be moved, but its series needs it.")
        action.store.fixtures.remove(fixture.id)
        action.log("campaign", f"Removed {results.title(action.store, fixture)} on {long_date(fixture.day)}.")


@dataclass(frozen=True)
class AutoPlayGames(Command):
    fixture_id: int | None = None  # None is every game that is due

    command_key = "season.schedule.AutoPlayGames"
    undo_name = "auto-play"

    def run(self, action: Action) -> None:
        chosen = [_unplayed(action, self.fixture_id)] if self.fixture_id else action.store.fixtures.due(action.today)
        for fixture in chosen:
            if reason := fixture.why_not_due(action.today):
                raise Refusal(reason)
            auto_games.play(action, fixture)
        action.said = action.said or [f"Auto-played {count(len(chosen), 'game')}."]


def _undo_result(action: Action, fixture: Fixture, *, drops_injuries: bool) -> None:
    store = action.store
    if fixture.series is not None:
        for other in store.fixtures.of(fixture.season):
            is_later = other.series is not None and other.id > fixture.id
            if is_later and other.is_played and set(other.teams) & set(fixture.teams):
                raise Refusal("Later playoff games depend on this one. Reset those first.")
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
        if self.home == self.away and not action.campaign.sport.allows_draws:
            raise Refusal(f"A {action.campaign.sport.title.lower()} game cannot end level.")
        _check_can_change(action, fixture)
        _undo_result(action, fixture, drops_injuries=self.drops_injuries)
        if (self.home, self.away) != (fixture.home_score, fixture.away_score):
            results.record(action, fixture, results.GameResult(scores), "typed")
            season = action.campaign.season
            if season.seeds and fixture.series is None and fixture.season == season.number:
                action.said.append("The playoffs have begun, so their seeding stays as it was.")
        for injury in self.injuries:
            cause = results.title(action.store, fixture)
            SaveInjury(replace(injury, day=fixture.day, cause=cause, fixture_id=fixture.id)).run(action)


def _check_can_change(action: Action, fixture: Fixture) -> None:
    if fixture.series is not None and fixture.season != action.campaign.season.number:
        raise Refusal("The playoffs of a past season are closed.")
    if results.is_at_the_table(action.store, fixture):
        raise Refusal("These teams are in a game at the table. Finish it or call it off first.")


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
