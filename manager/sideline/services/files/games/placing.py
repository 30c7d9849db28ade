"""Which season each imported game belongs to, and what becomes of the campaign's calendar."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from sideline.rules.dates import check_date
from sideline.rules.refusal import Refusal
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store

_WINTER = timedelta(days=60)  # so long without a game, over a new year, parts two seasons


@dataclass
class _Season:
    number: int
    start: date
    days: set[date] = field(default_factory=set)  # of its games, played or not
    has_imports: bool = False

    def is_near(self, day: date) -> bool:
        return any(other.year == day.year or abs(other - day) <= _WINTER for other in self.days)


@dataclass(frozen=True)
class Placing:
    seasons: dict[date, int]  # by the day of a game
    starts: list[date]  # of every season, the new ones too
    today_at_first: date
    today: date  # at the end
    notes: list[str]


def place(store: Store, days: Sequence[date]) -> Placing:
    """Finds the season of each of these days, which are in order, or refuses a day that no season can take."""
    campaign = store.campaign
    seasons = [_Season(season.number, season.start) for season in campaign.seasons]
    for fixture in store.fixtures.all():
        season = seasons[fixture.season - 1]
        season.days.add(fixture.day)
        season.has_imports = season.has_imports or fixture.how == "imported"
    is_blank = _is_blank(store)
    today_at_first = days[0] if is_blank else campaign.today
    today = today_at_first
    if is_blank and seasons[0].start.year != today.year:
        seasons[0].start = today
    placed = {}
    notes: list[str] = []
    for day in days:
        season = _season_for(day, seasons, today, notes)
        season.start = min(season.start, day)
        season.days.add(day)
        season.has_imports = True
        placed[day] = season.number
        today = max(today, check_date(day + timedelta(days=1)))
    return Placing(placed, [season.start for season in seasons], today_at_first, today, notes)


def _is_blank(store: Store) -> bool:
    """Says whether nothing has happened in the campaign yet, so that its calendar can move to the games."""
    happenings: Iterable[Sequence[object]] = (
        store.campaign.seasons[1:],
        store.fixtures.all(),
        store.games.ids(),
        store.injuries.all(),
        store.draws.all(),
    )
    return not any(happenings)


def _season_for(day: date, seasons: list[_Season], today: date, notes: list[str]) -> _Season:
    """Returns the season for a day's games, and adds it if it is a new one."""
    begun = [season for season in seasons if season.start <= day]
    season = begun[-1] if begun else seasons[0]
    following = seasons[season.number] if season.number < len(seasons) else None
    if not season.days or season.is_near(day):
        return season
    if following and (following.is_near(day) or following.start.year == day.year):
        return following
    if not following and day > max(season.days) and day > today:
        seasons.append(_Season(season.number + 1, day))
        notes.append(f"Season {season.number + 1} begins on {long_date(day)}.")
        return seasons[-1]
    if season.has_imports:
        raise Refusal(
            f"The games of {day.year} need a season of their own, and a new season can only begin after today, "
            f"{long_date(today)}. Import them into a new campaign, the oldest year first."
        )
    notes.append(f"The games of {day.year} count in season {season.number}, with those of {max(season.days).year}.")
    return season
