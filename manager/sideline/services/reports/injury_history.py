"""Injuries as the record has them: whose they were, and on which team."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.services.engine.command import Store
from sideline.services.league import archives


class InjuryRecord(NamedTuple):
    injury: Injury
    player: Player
    team_id: int | None  # the team that it is listed under
    is_active: bool


def team_when_hurt(injury: Injury, player: Player) -> int | None:
    return player.team_id if injury.team_id is None else injury.team_id


def record_today(injury: Injury, player: Player, today: date) -> InjuryRecord:
    """An injury that is active follows its player. One that is over stays with the team that it happened on."""
    if injury.is_active(today):
        return InjuryRecord(injury, player, player.team_id, is_active=True)
    return InjuryRecord(injury, player, team_when_hurt(injury, player), is_active=False)


def injury_records(store: Store, season: int | None, team_id: int | None = None) -> list[InjuryRecord]:
    """Returns the injuries that happened in a season, or in any. A past season's are as they stood when it ended.

    With a team, it returns those that happened on it, and those of its present players.
    """
    campaign = store.campaign
    injuries = store.injuries.of(team_id)
    if season:
        injuries = [injury for injury in injuries if campaign.season_on(injury.day).number == season]
    players = archives.players_in(store, season, {injury.player_id for injury in injuries})
    if season is None or season == campaign.season.number:
        return [record_today(injury, players[injury.player_id], campaign.today) for injury in injuries]
    next_start = campaign.seasons[season].start
    return [_record_before(injury, players[injury.player_id], next_start) for injury in injuries]


def _record_before(injury: Injury, player: Player, day: date) -> InjuryRecord:
    if injury.healed_on and injury.healed_on >= day:
        injury = replace(injury, healed_on=None, cure="")
    return InjuryRecord(injury, player, team_when_hurt(injury, player), injury.is_active(day))
