"""A season's teams, and what they and the players were called in it.

A past season reads its archive. The current season, and one whose archive is missing, read today's rows.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from sideline.rules.campaign import Archive, Shirt
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Fixture
from sideline.services.league.sheets import team_names
from sideline.services.league.upcoming import teams_with_games
from sideline.store.file import Store


def _archive(store: Store, season: int | None) -> Archive | None:
    # The current season can have one too, left by a step from format 1 that was undone.
    if season is None or season >= store.campaign.season.number:
        return None
    return store.archives.of(season)


def season_teams(store: Store, season: int) -> dict[int, str]:
    """Returns the names of the teams that take part in a season. Until the current one has games, that is all."""
    if archive := _archive(store, season):
        return dict(archive.teams)
    scheduled = _scheduled_teams(store, season)
    if not scheduled and season == store.campaign.season.number:
        return team_names(store)
    return scheduled


def _scheduled_teams(store: Store, season: int) -> dict[int, str]:
    team_ids = teams_with_games(store, season) | set(store.campaign.seasons[season - 1].seeds)
    return {team_id: name for team_id, name in team_names(store).items() if team_id in team_ids}


def team_names_in(store: Store, season: int | None) -> dict[int, str]:
    """Returns what every team was called in a season, or with no season what it is called today."""
    if season is not None and season < store.campaign.season.number:
        names = store.remembered(
            ("team names in", season),
            {"team", "archive"},
            lambda: team_names(store) | store.archives.team_names(season),
        )
        return dict(names)
    return team_names(store)


def player_names_in(store: Store, season: int | None) -> dict[int, str]:
    """Returns what everyone was called in a season, with those who have since been removed."""
    names = {player.id: player.name for player in store.players.all()}
    if archive := _archive(store, season):
        names |= {player_id: shirt.name for player_id, shirt in archive.players.items()}
    return names


def players_in(store: Store, season: int | None, player_ids: Iterable[int]) -> dict[int, Player]:
    """Returns these players by id, with the names and numbers that they had in a season."""
    players = {player.id: player for player in store.players.among(player_ids)}
    if archive := _archive(store, season):
        for player in players.values():
            shirt = archive.players.get(player.id)
            if shirt and shirt != (player.name, player.number):
                players[player.id] = replace(player, name=shirt.name, number=shirt.number)
    return players


def in_shirt_of(store: Store, player: Player, team_id: int | None, season: int | None) -> Player:
    """Returns one of `players_in` with the number that they last wore for a team, or with no team for any.

    A shirt that was given after the season's last game, as in its off-season, was never worn in it.
    """
    if not player.spells:
        return player
    day = date.max
    if season is not None and any(spell.season == season for spell in player.spells):
        day = store.fixtures.last_played_day(season) or day
        if team_id is None and (spell := player.spell_on(season, day)):
            team_id = spell.team_id
    number = player.number_for(team_id, season, day)
    return player if number == player.number else replace(player, number=number)


def players_on_the_day(store: Store, fixture: Fixture) -> list[Player]:
    """Returns everyone with the name, team and number that they had for a game. For an unplayed one it is today's."""
    if not fixture.is_played:
        return store.players.all()
    played_for = {line.player_id: line.team_id for line in store.boxes.of_game(fixture.id)}
    archive = _archive(store, fixture.season)
    players = []
    for player in players_in(store, fixture.season, (player.id for player in store.players.all())).values():
        spell = player.spell_on(fixture.season, fixture.day)
        if player.id in played_for:
            team_id: int | None = played_for[player.id]
        elif archive and player.id not in archive.players:
            team_id = None  # signed since
        else:
            team_id = spell.team_id if spell else player.team_id
        # The day of a release is not kept, so anyone who may have been there is counted in.
        is_released = player.released and player.id not in played_for and not spell and not archive
        number = player.number_for(team_id, fixture.season, fixture.day)
        players.append(replace(player, team_id=team_id, number=number, released=is_released))
    return players


def archive_the_season(store: Store) -> None:
    """Keeps the current season's teams and names, as it ends."""
    season = store.campaign.season.number
    if left_over := store.archives.of(season):
        store.archives.remove(left_over.id)
    teams = _scheduled_teams(store, season)
    others = {team_id: name for team_id, name in team_names(store).items() if team_id not in teams}
    shirts = {player.id: Shirt(player.name, player.number) for player in store.players.all()}
    store.archives.add(Archive(season, teams, others, shirts))


def add_latecomers(store: Store, season: int, player_ids: Iterable[int], team_id: int | None = None) -> None:
    """Keeps the names of players and a team that came after a season had ended, and are now written into it."""
    archive = _archive(store, season)
    if not archive:
        return
    latecomers = store.players.among(set(player_ids) - archive.players.keys())
    shirts = {player.id: Shirt(player.name, player.number) for player in latecomers}
    teams = {}
    if team_id and team_id not in archive.teams | archive.other_teams:
        teams[team_id] = store.teams.get(team_id).name
    if shirts or teams:
        store.archives.put(replace(archive, players=archive.players | shirts, other_teams=archive.other_teams | teams))
