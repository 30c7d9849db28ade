"""Giving the campaign the teams and players that imported games need."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import count
from random import Random
from typing import NamedTuple

from sideline.rules.campaign import Team
from sideline.rules.generation import generate
from sideline.rules.players import Player
from sideline.services.engine.command import Action, Store
from sideline.services.league import bundled, teams
from sideline.services.league.players import MoveToTeam
from sideline.services.league.transactions import note_newcomers
from sideline.services.reports.statistics import appearances
from sideline.services.sports.event_files import FiledGame, FiledGames, FiledPlayer, Tick


class LastGame(NamedTuple):
    day: date
    team: str


def last_games(games: Sequence[FiledGame]) -> dict[str, LastGame]:
    """Returns when and for whom each player last played, the busiest player first. The games are oldest first."""
    last: dict[str, LastGame] = {}
    played = Counter[str]()
    for game in games:
        for team, squad in game.squads.items():
            played.update(squad)
            last |= dict.fromkeys(squad, LastGame(game.day, team))
    return {code: last[code] for code, _ in played.most_common()}


def new_team_names(store: Store, filed: FiledGames, codes: Sequence[str]) -> dict[str, str]:
    """Returns the names for new teams. Where another team has the name, the code is added to it."""
    taken = {team.name.casefold() for team in store.teams.all()}
    names = {}
    for code in codes:
        name = filed.team_names[code]
        while name.casefold() in taken:
            name += f" ({code})"
        taken.add(name.casefold())
        names[code] = name
    return names


def add_teams(
    action: Action, matched: Mapping[str, Team], new_names: Mapping[str, str], games: Sequence[FiledGame]
) -> dict[str, Team]:
    """Returns the team for each code. Each keeps its code, so that it is known again under any name."""
    store = action.store
    found = dict(matched)
    own_code = None
    if new_names and not any(team.at_table for team in store.teams.all()):
        # A club's event file holds its home games.
        own_code = max(new_names, key=lambda code: sum(game.home == code for game in games))
    for code, name in new_names.items():
        found[code] = teams.add_team(action, name, at_table=code == own_code)
    return {code: store.teams.put(replace(team, retrosheet_id=code)) for code, team in found.items()}


def add_players(
    action: Action,
    filed: FiledGames,
    last: Mapping[str, LastGame],
    matched: Mapping[str, Player],
    teams_by_code: Mapping[str, Team],
    tick: Tick,
) -> dict[str, Player]:
    """Returns the player for each code. Each is on the team that they last played for."""
    store = action.store
    for code in last.keys() & matched.keys():
        if not matched[code].retrosheet_id:
            store.players.put(replace(matched[code], retrosheet_id=code))
    for index, (code, game) in enumerate(last.items()):
        tick(index / len(last) / 2)
        team = teams_by_code[game.team]
        if code in matched and _has_moved(store, matched[code], team, game.day):
            MoveToTeam(matched[code].id, team.id).run(action)
    squads = defaultdict(list)
    for player in store.players.all():
        if not player.released:
            squads[player.team_id].append(player)
    players = dict(matched)
    for index, (code, game) in enumerate(last.items()):
        tick((1 + index / len(last)) / 2)
        if code not in matched:
            team_id = teams_by_code[game.team].id
            players[code] = store.players.add(_new_player(action, code, filed.players[code], team_id, squads[team_id]))
            squads[team_id].append(players[code])
    new_ids = {player.id for code, player in players.items() if code not in matched}
    for team in teams_by_code.values():
        note_newcomers(action, team.id, new_ids)
    return players


def _has_moved(store: Store, player: Player, team: Team, day: date) -> bool:
    """Says whether a game for this team is the latest news of a player. A move that the user made is left alone."""
    if player.released or player.team_id == team.id:
        return False
    earlier = appearances(store, player.id, None)
    return bool(earlier) and earlier[-1].fixture.day < day and earlier[-1].team_id == player.team_id


def _new_player(action: Action, code: str, person: FiledPlayer, team_id: int, squad: list[Player]) -> Player:
    campaign = action.campaign
    number = ""
    if any(mate.name.casefold() == person.name.casefold() for mate in squad):  # only a number can tell them apart
        worn = {mate.number for mate in squad}
        number = next(shirt for shirt in map(str, count(1)) if shirt not in worn)
    starts = campaign.sport.has_lineup_room(person.position, (mate.position for mate in squad if mate.starter))
    player = Player(
        team_id,
        person.name,
        number,
        person.position,
        bats=person.bats,
        throws=person.throws,
        starter=starts,
        retrosheet_id=code,
    )
    return generate(Random(person.name.casefold()), player, campaign.ratings, bundled.recipe(campaign.sport_key))
