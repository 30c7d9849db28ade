"""Where a player's career stands: age, stage, rating, Notice and improvement points."""

from datetime import date
from typing import NamedTuple

from sideline.rules.campaign import Campaign
from sideline.rules.careers import ages, notice
from sideline.rules.careers.notice import Improvement, Threshold
from sideline.rules.players import RATING_TITLES, Part, Player
from sideline.rules.statistics import Figures
from sideline.services.engine.command import Store
from sideline.services.league.season_notice import season_length
from sideline.services.reports.statistics import appearances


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
