"""What a team's injuries cost it, and how it will stand on a day to come."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.campaign import Season
from sideline.rules.injuries import Injury, days_missed
from sideline.rules.players import Sheet
from sideline.rules.season import outlook
from sideline.services.engine.command import Store
from sideline.services.league import cards, sheets
from sideline.services.reports.injury_history import injury_records, team_when_hurt

_MOST_DAYS_AHEAD = 3660


class InjuryCost(NamedTuple):
    name: str
    is_starter: bool
    injury: Injury
    cost: outlook.Cost | None  # None where nothing is rolled on the hurt attribute

    @property
    def chance_lost(self) -> Fraction:
        return self.cost.healed - self.cost.now if self.cost else Fraction(0)


def injury_costs(store: Store, team_id: int | None) -> list[InjuryCost]:
    """Returns a team's nagging injuries, the costliest first."""
    rules = store.campaign.house_rules
    names = sheets.told_apart(store.players.of(team_id))
    rows = [
        InjuryCost(names[sheet.player.id], sheet.player.starter, injury, outlook.cost_of(injury, sheet, rules))
        for sheet in sheets.sheets(store, team_id)
        for injury in sheet.nagging
    ]
    return sorted(rows, key=lambda row: -row.chance_lost)


class Absence(NamedTuple):
    name: str  # a player's, or a trait's
    days: int


class DaysLost(NamedTuple):
    by_player: tuple[Absence, ...]  # the most first
    by_trait: tuple[Absence, ...]


def days_lost(store: Store, team_id: int | None, season: Season) -> DaysLost:
    """Returns the days that were spent on the sideline with injuries that happened on a team in a season."""
    campaign = store.campaign
    later_starts = [later.start for later in campaign.seasons if later.number > season.number]
    until = min([campaign.today, *later_starts])
    records = [
        record
        for record in injury_records(store, season.number, team_id)
        if team_id in (None, team_when_hurt(record.injury, record.player))
    ]
    injuries = [record.injury for record in records]
    injuries_by_player = defaultdict(list)
    for injury in injuries:
        injuries_by_player[injury.player_id].append(injury)
    # Namesakes are told apart by the team that they were hurt on, wherever they are now.
    names = sheets.told_apart(
        {record.player.id: replace(record.player, team_id=team_id) for record in records}.values()
    )
    by_player = [(names[player_id], days_missed(history, until)) for player_id, history in injuries_by_player.items()]
    return DaysLost(_most_first(by_player), _most_first(outlook.days_by_trait(injuries, until).items()))


def _most_first(days_by_name: Iterable[tuple[str, int]]) -> tuple[Absence, ...]:
    absences = [Absence(name, days) for name, days in days_by_name if days]
    return tuple(sorted(absences, key=lambda absence: -absence.days))


def next_game_day(store: Store, team_id: int | None) -> date | None:
    """Returns the day of a team's first game after today."""
    campaign = store.campaign
    fixtures = store.fixtures.of(campaign.season.number)
    days = [fixture.day for fixture in fixtures if team_id in fixture.teams and fixture.day > campaign.today]
    return min(days, default=None)


class Forecast(NamedTuple):
    days: int  # from today
    chance_of_healing: Fraction  # that a healing card comes by then
    squad_size: int
    sidelined: tuple[Sheet, ...]  # as they will stand then


def forecast(store: Store, team_id: int, day: date) -> Forecast:
    campaign = store.campaign
    days = max(0, min(_MOST_DAYS_AHEAD, (day - campaign.today).days))
    deck = cards.deck(store, store.teams.get(team_id))
    cards_a_day = outlook.cards_a_day(sheets.sheets(store, team_id), campaign.house_rules)
    squad = sheets.sheets(store, team_id, day=day)
    return Forecast(
        days=days,
        chance_of_healing=outlook.chance_of_healing(deck, campaign.house_rules, days, cards_a_day),
        squad_size=len(squad),
        sidelined=tuple(sheet for sheet in squad if sheet.serious),
    )
