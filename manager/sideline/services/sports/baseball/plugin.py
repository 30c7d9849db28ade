"""Baseball as the shared services see it."""

from collections.abc import Iterator
from datetime import date
from random import Random

from sideline.rules.baseball import lineups, scorebook
from sideline.rules.baseball.game import Game, Side
from sideline.rules.baseball.scorecard import scorecard_of
from sideline.rules.harm import Checked
from sideline.rules.players import Player
from sideline.rules.wording import long_date
from sideline.services.engine.command import Action, Store
from sideline.services.engine.runner import Runner
from sideline.services.sports.baseball import assembly, ballpark, kept_games, simulation
from sideline.services.sports.baseball.lineups import squad
from sideline.services.sports.event_files import EventFormat
from sideline.services.sports.protocol import AutoPlayed, Lineup, Matchup, SportPlugin

_PLAYERS_NEEDED = 16  # a lineup, some relievers and a small bench


class Baseball:
    simulate = staticmethod(simulation.simulate)

    def play_fixture(self, matchup: Matchup, luck: Random) -> AutoPlayed:
        sheets = matchup.sheets_by_id()
        tired = assembly.tired_starters(sheets, matchup.last_starts, matchup.rules)
        sides = []
        for team in matchup.squads:
            lineup = lineups.suggest(team.fit_players(_PLAYERS_NEEDED), matchup.rules.designated_hitter, tired)
            sides.append(Side(team.team_id, team.name, lineup, is_computer=True))
        away, home = sides
        park = assembly.new_game(matchup.day, away, home, sheets, matchup.ratings, matchup.rules)
        game = assembly.play_out(park, luck, rested=frozenset(tired))
        result = assembly.result_of(game)._replace(record=scorecard_of(game))
        return AutoPlayed(result, [event for event in park.events if isinstance(event, Checked)])

    def suggest_lineup(self, store: Store, team_id: int, day: date) -> Lineup:
        team = squad(store, team_id, day)
        spots = team.suggestion(store.campaign.house_rules.designated_hitter)
        return Lineup([(spot.position, team.sheets.get(spot.player_id)) for spot in spots], frozenset(team.tired))

    def players_in_game(self, store: Store) -> list[int]:
        game = ballpark.game_in_progress(store)
        return [player_id for side in game.sides for player_id in side.batting] if game else []

    def note_edit(self, action: Action, what: str, old: Player | None) -> None:
        if game := ballpark.game_in_progress(action.store):
            action.log("game", f"Changed in mid-game, in the {game.when}: {what}.", old)

    def check_games(self, store: Store) -> Iterator[str]:
        games = store.games.all(Game)
        for game in games:
            for fault in scorebook.imbalance(game):
                yield f"The box score of {long_date(game.day)} does not balance: {fault}."
        for game in games[:-1]:
            if not game.is_over:
                yield f"The game of {long_date(game.day)} was never finished."
        yield from kept_games.faults(store)

    def event_format(self) -> EventFormat:
        from sideline.services.sports.baseball.event_format import Retrosheet  # here, to keep start-up quick

        return Retrosheet()

    def finish_sample(self, runner: Runner) -> None:
        """The Diamond opens on today's game, so there is nothing to set up."""


PLUGIN: SportPlugin = Baseball()
