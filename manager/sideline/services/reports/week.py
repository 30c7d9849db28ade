"""A team's next seven days, and its players' figures this season."""

from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.standings import bracket
from sideline.rules.statistics import Figures
from sideline.services.engine.command import Store
from sideline.services.league import crests, sheets
from sideline.services.league.upcoming import unplayed_by
from sideline.services.reports import outlook, statistics
from sideline.services.sports.registry import plugin_for

_DAYS = 7


class WeekGame(NamedTuple):
    fixture: Fixture
    opponent: str
    look: TeamLook  # the opponent's
    is_home: bool
    result: str  # "Won 5–3"; empty until it is played


class WeekDay(NamedTuple):
    day: date
    games: tuple[WeekGame, ...]
    starters: tuple[str, ...]  # the probable ones
    back: tuple[str, ...]  # from the sideline, on this day
    chance_of_a_cure: Fraction | None  # by this day; only on the last, and if an injury nags
    is_undecided: bool = False  # a playoff game may yet fall on it


def week_ahead(store: Store, team_id: int) -> list[WeekDay]:
    campaign = store.campaign
    today = campaign.today
    squad = sheets.sheets(store, team_id)
    played = [fixture for fixture in store.fixtures.played_on(today) if team_id in fixture.teams]
    fixtures = [*played, *unplayed_by(store, team_id)]
    week = []
    last_known = max((fixture.day for fixture in fixtures), default=today)
    is_in_playoffs = _is_still_in_the_playoffs(store, team_id)
    for ahead in range(_DAYS):
        day = today + timedelta(ahead)
        games = tuple(_game(store, fixture, team_id) for fixture in fixtures if max(today, fixture.day) == day)
        starters = plugin_for(campaign.sport).suggest_lineup(store, team_id, day).starters if games else ()
        back = tuple(sheet.player.name for sheet in squad if sheet.out_until == day)
        cure = None
        if ahead == _DAYS - 1 and any(sheet.nagging for sheet in squad):
            cure = outlook.forecast(store, team_id, day).chance_of_healing
        is_undecided = is_in_playoffs and day > max(today, last_known)
        week.append(WeekDay(day, games, starters, back, cure, is_undecided))
    return week


def _is_still_in_the_playoffs(store: Store, team_id: int) -> bool:
    season = store.campaign.season
    if team_id not in season.seeds:
        return False
    every_series = bracket(season, store.fixtures.playoffs_of(season.number))
    is_out = any(team_id in series.teams and series.winner not in (None, team_id) for series in every_series)
    return not is_out and not every_series[-1].winner


def _game(store: Store, fixture: Fixture, team_id: int) -> WeekGame:
    scored, allowed, opponent_id = fixture.seen_by(team_id)
    result = ""
    if fixture.is_played:
        verb = "Won" if scored > allowed else "Lost"
        result = f"{'Drew' if scored == allowed else verb} {scored}–{allowed}"
    opponent = store.teams.get(opponent_id).name
    return WeekGame(fixture, opponent, crests.look_of(store, opponent_id), fixture.home_id == team_id, result)


def season_figures(store: Store) -> dict[int, Figures]:
    """Returns each player's figures in this regular season."""
    season = store.campaign.season.number
    return store.remembered(
        ("season figures", season),
        {"fixture", "box"},
        lambda: statistics.by_player(statistics.totals(store, season, "regular")),
    )
