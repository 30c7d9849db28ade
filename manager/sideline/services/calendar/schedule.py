"""Making and changing the schedule."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from sideline.rules.campaign import Campaign, Division
from sideline.rules.dates import check_date
from sideline.rules.refusal import Refusal
from sideline.rules.season.divisions import check_divisions, fit_divisions
from sideline.rules.season.fixtures import Fixture, has_doubleheader
from sideline.rules.season.schedule import LONGEST_SEASON, MOST_GAMES, Games, days_needed, round_robin, season_of_series
from sideline.rules.season.series import SHORTEST_SEASON
from sideline.rules.wording import count, long_date
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import fixtures, results
from sideline.services.league.settings import SetHouseRule


def _check_not_past(action: Action, day: date) -> date:
    if check_date(day) < action.today:
        raise Refusal(f"A game cannot be put before today, {long_date(action.today)}.")
    return day


def _check_room(action: Action, fixture: Fixture) -> Fixture:
    if team_id := has_doubleheader(action.store.fixtures.of(fixture.season), fixture):
        name = action.store.teams.get(team_id).name
        raise Refusal(f"{name} have a doubleheader on {long_date(fixture.day)} already.")
    return fixture


def _changeable(action: Action, fixture_id: int) -> Fixture:
    fixture = fixtures.unplayed(action.store, fixture_id)
    results.check_not_at_the_table(action.store, fixture)
    return fixture


def _games_by_team(games: Iterable[Fixture]) -> Counter[int]:
    return Counter(team_id for fixture in games for team_id in fixture.teams)


def _team_order(store: Store) -> list[int]:
    order = [team.id for team in store.teams.all()]
    turn = (store.campaign.season.number - 1) % max(1, len(order))  # so that each season opens differently
    return order[turn:] + order[:turn]


def _is_in_series(campaign: Campaign, games: int) -> bool:
    return campaign.sport.plays_series and campaign.house_rules.series and games >= SHORTEST_SEASON


def current_divisions(store: Store) -> tuple[Division, ...]:
    """Returns this season's divisions as a new schedule would have them, with the teams that have come and gone."""
    return fit_divisions(store.campaign.season.divisions, [team.id for team in store.teams.all()])


@dataclass(frozen=True)
class MakeSchedule(Command):
    """A balanced season, in place of the games that have not been played. A game at the table stays."""

    games: int  # for each team in the whole season, with those that it has played
    first: date | None = None
    last: date | None = None
    divisions: tuple[Division, ...] | None = None  # None keeps the season's own
    in_series: bool | None = None  # changes the house rule, unless it is None

    command_key = "season.schedule.MakeSchedule"
    undo_name = "schedule"

    def run(self, action: Action) -> None:
        store = action.store
        if action.campaign.season.seeds:
            raise Refusal("The playoffs have begun. Start the next season first.")
        self._save_options(action)
        season = action.campaign.season
        first = _check_not_past(action, self.first or action.today)
        days = LONGEST_SEASON
        if self.last:
            days = min(days, max(0, (self.last - first).days + 1))
        playing = list(results.at_the_table(store).values())
        kept = []
        for fixture in store.fixtures.of(season.number):
            if fixture.is_played or fixture in playing:
                kept.append(fixture)
            else:
                store.fixtures.remove(fixture.id)
        for team_id, played in _games_by_team(kept).most_common(1):
            if played > self.games:
                name = store.teams.get(team_id).name
                raise Refusal(f"{name} have played {count(played, 'game')}, so the season cannot have {self.games}.")
        games = self._games(action, first, days, kept)
        added = [store.fixtures.add(Fixture(season.number, day, home, away)) for day, home, away in games]
        self._report(action, kept, added)
        for fixture in playing:
            action.said.append(f"{results.title(store, fixture)} is being played at the table, and still counts.")

    def _save_options(self, action: Action) -> None:
        if self.in_series is not None and action.campaign.sport.plays_series:
            SetHouseRule("series", self.in_series).run(action)
        campaign = action.campaign
        if self.divisions is None:
            divisions = current_divisions(action.store)
        else:
            divisions = check_divisions(self.divisions, (team.id for team in action.store.teams.all()))
        if divisions != campaign.season.divisions:
            season = replace(campaign.season, divisions=divisions)
            action.save_campaign(campaign.with_season(season))

    def _games(self, action: Action, first: date, days: int, kept: list[Fixture]) -> Games:
        campaign = action.campaign
        order = _team_order(action.store)
        divisions = [division.team_ids for division in campaign.season.divisions]
        if _is_in_series(campaign, self.games):
            games = season_of_series(order, self.games, first, days, kept, divisions)
            if games is not None:
                return games
            action.log("campaign", f"Series would not fit into {count(days, 'day')}, so the opponent changes each day.")
        return round_robin(order, self.games, first, days, campaign.sport.days_between_games, kept, divisions)

    def _report(self, action: Action, kept: list[Fixture], added: list[Fixture]) -> None:
        if not added:
            text = f"The season is cut to {count(self.games, 'game')} for each team, with none left to schedule."
        elif kept:
            more = count(len(added), "more game")
            text = f"Scheduled {more}, to make {self.games} for each team, to {long_date(added[-1].day)}."
        else:
            text = f"Scheduled {count(len(added), 'game')}, {self.games} for each team, to {long_date(added[-1].day)}."
        totals = _games_by_team([*kept, *added])
        for team in action.store.teams.all():
            if totals[team.id] < self.games:
                text += f" {team.name} get only {totals[team.id]}, because the others have no more games to play."
        action.log("campaign", text)


def games_each(store: Store) -> int:
    """Returns how many games each team has in this season's schedule, or 0 if it has none."""
    regular = (fixture for fixture in store.fixtures.of(store.campaign.season.number) if fixture.series is None)
    return max(_games_by_team(regular).values(), default=0)


def make_room(action: Action) -> None:
    """Schedules a season again for a team that has just joined, unless it has begun.

    It starts on the same day, and ends no later unless the games cannot fit.
    """
    store = action.store
    old = store.fixtures.of(action.campaign.season.number)
    if not old or any(fixture.is_played for fixture in old) or results.at_the_table(store):
        return
    team_ids = _team_order(store)
    games = games_each(store)
    if games * len(team_ids) % 2:  # one team would be left over
        games += 1
    games = min(MOST_GAMES, games)
    first = max(action.today, old[0].day)
    divisions = [division.team_ids for division in current_divisions(store)]
    needed = days_needed(team_ids, games, divisions, in_series=_is_in_series(action.campaign, games))
    last = max(old[-1].day, first + timedelta(needed - 1))
    MakeSchedule(games, first, last).run(action)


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
            replace(_changeable(action, self.fixture_id), day=_check_not_past(action, self.day))
        )
        _check_room(action, fixture)
        action.log("campaign", f"Moved {results.title(action.store, fixture)} to {long_date(self.day)}.")


@dataclass(frozen=True)
class RemoveGame(Command):
    fixture_id: int

    command_key = "season.schedule.RemoveGame"
    undo_name = "game removal"

    def run(self, action: Action) -> None:
        fixture = _changeable(action, self.fixture_id)
        if fixture.series is not None:
            raise Refusal("A playoff game can be moved, but its series needs it.")
        action.store.fixtures.remove(fixture.id)
        action.log("campaign", f"Removed {results.title(action.store, fixture)} on {long_date(fixture.day)}.")
