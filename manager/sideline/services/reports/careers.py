"""Where a player's career stands: age, stage, rating, Notice and improvement points."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from sideline.rules.campaign import Campaign
from sideline.rules.careers import ages, notice
from sideline.rules.careers.events import CareerEvent
from sideline.rules.careers.notice import Improvement, Threshold
from sideline.rules.players import RATING_TITLES, Part, Player
from sideline.rules.statistics import Figures
from sideline.services.engine.command import Store
from sideline.services.reports.statistics import appearances, by_player, totals


class CareerStatus(NamedTuple):
    """With careers off, only `born` and `age` mean anything."""

    is_on: bool
    born: date | None
    age: int | None
    stage: str  # "Prime", or empty with no birth date
    rating: str  # "Star"
    notice: int  # this season's, so far
    parts: tuple[Part, ...]  # they add up to `notice`
    next_threshold: Threshold | None  # None once Superstar is sure
    points: int  # unspent
    improvements: tuple[Improvement, ...]  # what they could buy


def age_of(campaign: Campaign, player: Player) -> int | None:
    return ages.age_on(player.born, campaign.today) if player.born else None


def stage_name(campaign: Campaign, player: Player) -> str:
    age = age_of(campaign, player)
    return "" if age is None else ages.STAGES[ages.stage_of(age, campaign.house_rules)]


def season_length(store: Store, season: int) -> int:
    """Returns the most games that a team has in a regular season."""
    regular = (fixture for fixture in store.fixtures.of(season) if not fixture.is_playoff)
    return max(Counter(team_id for fixture in regular for team_id in fixture.teams).values(), default=0)


def career_status(store: Store, player_id: int) -> CareerStatus:
    campaign = store.campaign
    rules = campaign.house_rules
    player = store.players.get(player_id)
    parts = _notice_of(store, player_id) if rules.careers else ()
    total = sum(part.value for part in parts)
    return CareerStatus(
        is_on=rules.careers,
        born=player.born,
        age=age_of(campaign, player),
        stage=stage_name(campaign, player),
        rating=RATING_TITLES[player.rating],
        notice=total,
        parts=parts,
        next_threshold=notice.next_threshold(player.rating, total, rules),
        points=player.points,
        improvements=tuple(notice.improvements(player, campaign.ratings, rules)),
    )


def _notice_of(store: Store, player_id: int) -> tuple[Part, ...]:
    campaign = store.campaign
    season = campaign.season.number
    games = appearances(store, player_id, season)
    regular = Figures.sum(game.figures for game in games if not game.fixture.is_playoff)
    playoffs = Figures.sum(game.figures for game in games if game.fixture.is_playoff)
    events = store.career_events.of_player(player_id)
    gifts = [event for event in events if event.kind == "notice" and event.season == season]
    length = season_length(store, season)
    return notice.notice_parts(campaign.sport, campaign.house_rules, regular, playoffs, length, gifts)


def season_notice(store: Store, season: int) -> dict[int, int]:
    """Returns the Notice of everyone who played in a season, or was given some, by id."""
    campaign = store.campaign
    regular = by_player(totals(store, season, "regular"))
    playoffs = by_player(totals(store, season, "playoffs"))
    length = season_length(store, season)
    gifts: dict[int, list[CareerEvent]] = defaultdict(list)
    for event in store.career_events.of_season(season, "notice"):
        gifts[event.player_id].append(event)
    found = {}
    for player_id in sorted({*regular, *playoffs, *gifts}):
        figures = (regular.get(player_id, Figures()), playoffs.get(player_id, Figures()))
        parts = notice.notice_parts(campaign.sport, campaign.house_rules, *figures, length, gifts[player_id])
        found[player_id] = sum(part.value for part in parts)
    return found
