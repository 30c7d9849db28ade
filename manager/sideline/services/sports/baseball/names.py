"""A game keeps its own copy of its names, which must follow a rename."""

from sideline.rules.baseball.game import Game
from sideline.rules.baseball.names import told_apart
from sideline.services.engine.command import Store
from sideline.services.league.archives import players_in, team_names_in
from sideline.services.sports.baseball import ballpark


def rename(store: Store, game: Game, season: int | None) -> None:
    """Gives a game the names of a season, or with no season today's."""
    teams = team_names_in(store, season)
    for side in game.sides:
        side.name = teams.get(side.team_id, side.name)
    players = players_in(store, season, game.names).values()
    for player in players:
        if not game.names[player.id].startswith(f"{player.name} ("):  # or it has told a namesake apart already
            namesakes = [other for other in players if other.name == player.name]
            game.names[player.id] = told_apart(player, namesakes)


def follow_names(store: Store) -> None:
    if game := ballpark.game_in_progress(store):
        rename(store, game, None)
        store.games.put_last(game)
