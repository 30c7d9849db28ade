"""What a recap is of: a run of days, an evening or one game."""

from datetime import date, timedelta
from typing import NamedTuple

from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date, short_date
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in
from sideline.services.league.traits import SESSION_STARTS
from sideline.services.league.upcoming import teams_with_games
from sideline.services.sports.registry import plugin_for

USUAL_DAYS = 7
MOST_DAYS = 36_500


class Scope(NamedTuple):
    first: date
    last: date
    fixture_id: int | None = None  # if it is of one scheduled game
    row_id: int | None = None  # if it is of one friendly
    after_log_id: int = 0  # for an evening: the line of the log at which it began, on its first day
    is_last_day_uncounted: bool = False  # today has its news, but no result yet, so the heading ends yesterday

    @property
    def is_one_game(self) -> bool:
        return bool(self.fixture_id or self.row_id)

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last


def last_days(store: Store, days: int = USUAL_DAYS) -> Scope:
    """Returns the days up to today. In a league with a schedule, today counts as one only once it has a result."""
    check_range("The number of days", days, 1, MOST_DAYS)
    campaign = store.campaign
    today = campaign.today
    today_counts = bool(store.fixtures.played_on(today)) or not teams_with_games(store, campaign.season.number)
    if today_counts:
        days -= 1
    days = max(0, min(days, (today - campaign.seasons[0].start).days))
    return Scope(today - timedelta(days), today, is_last_day_uncounted=days > 0 and not today_counts)


def between(store: Store, first: date, last: date) -> Scope:
    today = store.campaign.today
    if first > last:
        raise Refusal(f"The first day, {long_date(first)}, is after the last.")
    if first > today:
        raise Refusal(f"Those days are still to come: today is {long_date(today)}.")
    return Scope(first, min(last, today))


def of_game(fixture: Fixture) -> Scope:
    if not fixture.is_played:
        raise Refusal("That game has not been played yet.")
    return Scope(fixture.day, fixture.day, fixture_id=fixture.id)


def of_friendly(row_id: int, day: date) -> Scope:
    return Scope(day, day, row_id=row_id)


def of_table_game(store: Store, row_id: int, day: date, fixture_id: int | None) -> Scope:
    """Returns a finished game that was played at the table, whether or not it was on the schedule."""
    if fixture_id is None:
        return of_friendly(row_id, day)
    fixture = store.fixtures.find(fixture_id)
    if not fixture or fixture.how not in ("played", "typed") or store.games.id_for(fixture) != row_id:
        raise Refusal("That game's result was reset, so it counts for nothing.")
    return of_game(fixture)


def games(store: Store, team_id: int | None, most: int) -> list[tuple[Scope, str]]:
    """Returns the latest games, each with its day and score, the newest first."""
    today = store.campaign.today
    found = []  # each after its place in time
    played = [game for game in store.directory.games() if game.home_score is not None]
    played = [game for game in played if team_id in (None, game.home_id, game.away_id)]
    for game in sorted(played, key=lambda game: (game.day, game.id))[-most:]:
        names = team_names_in(store, game.season)
        score = f"{names[game.away_id]} {game.away_score}, {names[game.home_id]} {game.home_score}"
        found.append(((game.day, 0, game.id), Scope(game.day, game.day, fixture_id=game.id), score))
    since = found[0][1].first if len(found) == most else date.min
    for friendly in plugin_for(store.campaign.sport).friendlies(store, since, today):
        if team_id in (None, *friendly.team_ids):
            sides = (f"{team} {score}" for team, score in zip(friendly.teams, friendly.scores, strict=True))
            score = friendly.verdict or f"{', '.join(sides)} (a friendly)"
            found.append(((friendly.day, 1, friendly.row_id), of_friendly(friendly.row_id, friendly.day), score))
    found.sort(key=lambda game: game[0], reverse=True)
    return [(scope, f"{short_date(scope.last)} {scope.last.year}: {score}") for _, scope, score in found]


def last_game(store: Store, team_id: int | None) -> Scope:
    """Returns a team's latest game. The league's is the latest of the teams that are managed at the table."""
    team_ids = [team_id] if team_id else [team.id for team in store.teams.all() if team.at_table]
    latest = [game for team_id in team_ids for game in games(store, team_id, 1)[:1]] or games(store, team_id, 1)[:1]
    if not latest:
        raise Refusal("No game has been played yet.")
    return max((scope for scope, _ in latest), key=lambda scope: (scope.last, scope.row_id or 0, scope.fixture_id or 0))


def this_evening(store: Store) -> Scope:
    """Returns all that has happened since the last play session started."""
    starts = store.log.newest(1, kinds=("trait",), words=f"{SESSION_STARTS}:")
    if not starts:
        raise Refusal("No play session has been started yet. An evening runs from “Start play session”.")
    today = store.campaign.today
    return Scope(min(starts[0].day, today), today, after_log_id=starts[0].id)
