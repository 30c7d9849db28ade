"""Baseball as the shared services see it."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

from sideline.rules.baseball import official, rotation, scorebook
from sideline.rules.baseball.game import Game, Side
from sideline.rules.baseball.lineup_card import starting_lineup
from sideline.rules.baseball.plan import Club
from sideline.rules.baseball.scorecard import scorecard_of
from sideline.rules.challenges import Contest
from sideline.rules.harm import Checked
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.engine.command import Action, Store
from sideline.services.engine.runner import Runner
from sideline.services.sports.accounts import Account
from sideline.services.sports.baseball import assembly, ballpark, clubs, kept_games, names, news, plans, simulation
from sideline.services.sports.baseball.lineups import lineup_for
from sideline.services.sports.event_files import EventFormat
from sideline.services.sports.protocol import AutoPlayed, Matchup, SportPlugin, Squad

_PLAYERS_NEEDED = 16  # a lineup, some relievers and a small bench


class Baseball:
    simulate = staticmethod(simulation.simulate)
    suggest_lineup = staticmethod(lineup_for)
    hand_over_place = staticmethod(plans.hand_over_place)
    follow_names = staticmethod(names.follow_names)
    friendlies = staticmethod(news.friendlies)
    injury_lines = staticmethod(news.injury_lines)
    tell_game = staticmethod(news.tell_game)
    game_so_far = staticmethod(news.game_so_far)
    tell_figures = staticmethod(news.tell_figures)

    def squad_for(self, store: Store, team_id: int) -> Squad:
        club = clubs.club(store, team_id)
        is_arranged = club.is_saved or (not club.is_computer and club.tonight.day == club.day)
        return Squad(team_id, store.teams.get(team_id).name, list(club.sheets.values()), is_arranged, club)

    def play_fixture(self, matchup: Matchup, luck: Random) -> AutoPlayed:
        sheets = matchup.sheets_by_id()
        rules = matchup.rules
        sides = []
        bullpens = []
        for team in matchup.squads:
            club = _sparing_the_hurt(team)
            side = Side(
                team.team_id, team.name, starting_lineup(club, rules, rules.designated_hitter), is_computer=True
            )
            sides.append(side)
            bullpens.append(rotation.bullpen_behind(club, side.starter, rules))
        park = assembly.new_game(matchup.day, sides[0], sides[1], sheets, matchup.ratings, rules)
        park.bullpens = (bullpens[0], bullpens[1])
        park.story = official.Story(park.game)
        game = assembly.play_out(park, luck)
        result = assembly.result_of(game, park.story)._replace(record=scorecard_of(game))
        contests = tuple(event for event in park.events if isinstance(event, Contest))
        return AutoPlayed(result, [event for event in park.events if isinstance(event, Checked)], contests)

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
        for team in store.teams.all():
            clubs.arrangement(store, team.id)  # reading it is its check

    def event_format(self) -> EventFormat:
        from sideline.services.sports.baseball.event_format import Retrosheet  # here, to keep start-up quick

        return Retrosheet()

    def account_of(self, store: Store, fixture: Fixture, *, with_every_play: bool) -> Account | None:
        from sideline.services.sports.baseball import account  # here, to keep start-up quick

        return account.account_of(store, fixture, with_every_play=with_every_play)

    def finish_sample(self, runner: Runner) -> None:
        """The Diamond opens on today's game, so there is nothing to set up."""


def _sparing_the_hurt(team: Squad) -> Club:
    """Returns a team's club. Unless a user has arranged it, the badly hurt sit out."""
    club = cast(Club, team.club)
    fit = {sheet.player.id for sheet in team.fit_players(_PLAYERS_NEEDED)}
    hurt = [player_id for player_id in club.sheets if player_id not in fit]
    if not hurt:
        return club
    return replace(club, tonight=replace(club.changes, resting=(*club.changes.resting, *hurt)))


PLUGIN: SportPlugin = Baseball()
