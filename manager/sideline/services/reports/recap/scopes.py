"""What a recap is of: a run of days, an evening or one game."""

from datetime import date, timedelta
from typing import NamedTuple

from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.league.traits import SESSION_STARTS

USUAL_DAYS = 7
MOST_DAYS = 36_500


class Scope(NamedTuple):
    first: date
    last: date
    fixture_id: int | None = None  # if it is of one scheduled game
    row_id: int | None = None  # if it is of one friendly
    after_log_id: int = 0  # for an evening: the line of the log at which it began, on its first day

    @property
    def is_one_game(self) -> bool:
        return bool(self.fixture_id or self.row_id)

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last


def last_days(store: Store, days: int = USUAL_DAYS) -> Scope:
    """Returns the days up to today. Today is not counted among them while all its games are still to be played."""
    check_range("The number of days", days, 1, MOST_DAYS)
    campaign = store.campaign
    today = campaign.today
    if store.fixtures.played_on(today) or not store.fixtures.due(today):
        days -= 1
    days = min(days, (today - campaign.seasons[0].start).days)
    return Scope(today - timedelta(max(0, days)), today)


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


def this_evening(store: Store) -> Scope:
    """Returns all that has happened since the last play session started."""
    starts = store.log.newest(1, kinds=("trait",), words=f"{SESSION_STARTS}:")
    if not starts:
        raise Refusal("No play session has been started yet. An evening runs from “Start play session”.")
    today = store.campaign.today
    return Scope(min(starts[0].day, today), today, after_log_id=starts[0].id)
