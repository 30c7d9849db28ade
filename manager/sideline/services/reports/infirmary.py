"""The injuries of a team or the league: as a list, along the calendar, and as who is fit on a day."""

from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from sideline.rules.injuries import Injury
from sideline.rules.players import OutUntil
from sideline.services.engine.command import Store
from sideline.services.league import sheets
from sideline.services.reports.injury_history import record_today

_FURTHEST_FROM_TODAY = timedelta(days=365)
_MARGIN = timedelta(days=10)  # after the last return


class InjuryRow(NamedTuple):
    injury: Injury
    player_name: str
    team_name: str
    is_active: bool


def injury_rows(store: Store, team_id: int | None, *, with_history: bool = False) -> list[InjuryRow]:
    """Returns today's injuries, newest first. The history adds released players', then those that are over."""
    today = store.campaign.today
    if with_history:
        injuries = store.injuries.of(team_id)
    else:
        injuries = [injury for injury in store.injuries.not_over_before(today, team_id) if injury.is_active(today)]
    players = {player.id: player for player in store.players.of(team_id) if with_history or not player.released}
    if with_history:
        former_ids = {injury.player_id for injury in injuries} - players.keys()
        players |= {player.id: player for player in store.players.among(former_ids)}
    names = sheets.told_apart(players.values())
    team_names = sheets.team_names(store)
    rows = []
    for injury in injuries:
        if injury.player_id not in players:
            continue
        record = record_today(injury, players[injury.player_id], today)
        if team_id in (None, record.team_id):
            team_name = team_names.get(record.team_id or 0, "No team")
            rows.append(InjuryRow(injury, names[injury.player_id], team_name, record.is_active))
    return sorted(rows, key=lambda row: (row.is_active, row.injury.day, row.injury.id), reverse=True)


class Sidelined(NamedTuple):
    player_id: int
    name: str
    until: OutUntil


class Fitness(NamedTuple):
    players: int
    sidelined: tuple[Sidelined, ...]

    @property
    def fit(self) -> int:
        return self.players - len(self.sidelined)


def fitness(store: Store, team_id: int | None, day: date) -> Fitness:
    squad = sheets.sheets(store, team_id, day=day)
    names = sheets.told_apart(sheet.player for sheet in squad)
    sidelined = [
        Sidelined(sheet.player.id, names[sheet.player.id], sheet.out_until) for sheet in squad if sheet.serious
    ]
    return Fitness(len(squad), tuple(sidelined))


class TimelineRow(NamedTuple):
    name: str
    injuries: tuple[Injury, ...]  # the nagging ones first


class Timeline(NamedTuple):
    first: date
    today: date
    last: date
    rows: tuple[TimelineRow, ...]

    def end_of(self, injury: Injury) -> date:
        """Returns an injury's end. With none in sight, a nagging one runs to today and a serious one to the edge."""
        if injury.ends:
            return injury.ends
        return self.today if injury.kind == "nagging" else self.last


def timeline(store: Store, team_id: int | None) -> Timeline:
    """Returns this season's injuries, player by player. Whoever is out longest comes first."""
    campaign = store.campaign
    today = campaign.today
    first = max(campaign.season.start, today - _FURTHEST_FROM_TODAY)
    if team_id is None:
        since_first = store.injuries.not_over_before(first, None)
    else:
        since_first = store.injuries.of_team_from(first, team_id)
    hurt_players = store.players.among({injury.player_id for injury in since_first})
    players = {player.id: player for player in hurt_players if not player.released}
    squad = {player.id: player for player in store.players.of(team_id) if not player.released}
    names = sheets.told_apart((players | squad).values())
    by_player: dict[int, list[Injury]] = defaultdict(list)
    last_return = today
    for injury in since_first:
        player = players.get(injury.player_id)
        if player and team_id in (None, record_today(injury, player, today).team_id):
            by_player[player.id].append(injury)
            last_return = max(last_return, injury.ends or today)
    last = min(last_return, today + _FURTHEST_FROM_TODAY) + _MARGIN
    span = Timeline(first, today, last, rows=())

    rows = []
    for player_id, injuries in by_player.items():
        injuries.sort(key=lambda injury: injury.kind)
        rows.append(TimelineRow(names[player_id], tuple(injuries)))
    rows.sort(key=lambda row: max(span.end_of(injury) for injury in row.injuries), reverse=True)
    return span._replace(rows=tuple(rows))
