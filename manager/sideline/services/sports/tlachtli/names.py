"""A match keeps its own copy of its names, which must follow a rename."""

from sideline.rules.tlachtli.match import Match
from sideline.services.engine.command import Store
from sideline.services.league.archives import players_in, team_names_in
from sideline.services.sports.tlachtli import arena


def rename(store: Store, match: Match, season: int | None) -> None:
    """Gives a match the names of a season, or with no season today's."""
    if not match.is_free_for_all:
        teams = team_names_in(store, season)
        first, second = match.board.teams
        match.teams = (teams.get(first or 0, match.teams[0]), teams.get(second or 0, match.teams[1]))
    for player in players_in(store, season, match.figures).values():
        match.figures[player.id].name = player.name


def follow_names(store: Store) -> None:
    for match in arena.unfinished(store):
        rename(store, match, None)
        for player in store.players.among(match.figures):
            is_on_the_team = player.team_id == match.board.teams[match.side_of(player.id)]
            if is_on_the_team or match.is_free_for_all:  # a new team's shirt is not worn here
                match.figures[player.id].number = player.number
        arena.put(store, match)
