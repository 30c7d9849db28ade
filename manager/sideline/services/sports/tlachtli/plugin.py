"""Tlachtli as the shared services see it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from random import Random

from sideline.rules.challenges import Contest
from sideline.rules.generation import generate
from sideline.rules.harm import Checked
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Player, Sheet, first_choice
from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import CourtMap, Hex
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.tlachtli.match_card import card_of
from sideline.rules.wording import long_date
from sideline.services.engine.command import Action, Store
from sideline.services.engine.runner import Runner
from sideline.services.league import bundled, results
from sideline.services.league.sheets import sheets_for_a_game
from sideline.services.sports.accounts import Account
from sideline.services.sports.depth_chart import DepthChartSport
from sideline.services.sports.protocol import AutoPlayed, Lineup, Matchup, Note, SportPlugin, Squad
from sideline.services.sports.tlachtli import (
    arena,
    assembly,
    bundled_courts,
    edits,
    free_play,
    home_courts,
    kept_matches,
    names,
    news,
    simulation,
)

# A position from which the first side can try for goal.
_SAMPLE_SUITS = ((Hex(15, 5), Hex(11, 7), Hex(19, 10)), (Hex(12, 4), Hex(18, 5), Hex(10, 10)))
_SAMPLE_BALL = Hex(14, 4)


class Tlachtli(DepthChartSport):
    simulate = staticmethod(simulation.simulate)
    follow_names = staticmethod(names.follow_names)
    friendlies = staticmethod(news.friendlies)
    injury_lines = staticmethod(news.injury_lines)
    tell_game = staticmethod(news.tell_game)
    game_so_far = staticmethod(news.game_so_far)
    tell_figures = staticmethod(news.tell_figures)

    def squad_for(self, store: Store, team_id: int) -> Squad:
        """Its `club` is the court of its home matches."""
        return super().squad_for(store, team_id)._replace(club=home_courts.venue(store, team_id).court)

    def suggest_lineup(self, store: Store, team_id: int, day: date) -> Lineup:
        """A match that is under way has its own pilots, whatever the plan says."""
        planned = super().suggest_lineup(store, team_id, day)
        row_id = results.begun_by(store, team_id) if day == store.campaign.today else None
        match = arena.get(store, row_id) if row_id else None
        if not match:
            return planned
        squad = sheets_for_a_game(store, [team_id], match.figures)
        pilots = [squad[player_id] for player_id in match.squads[match.board.teams.index(team_id)]]
        note = Note("plain", "The match has begun. A change to the plan counts from the next one.")
        return planned._replace(places=[(sheet.player.position, sheet) for sheet in pilots], notes=(note,))

    def play_fixture(self, matchup: Matchup, luck: Random) -> AutoPlayed:
        everyone = matchup.sheets_by_id()
        needed = matchup.rules.suits_a_side
        sides = []
        for squad in matchup.squads:
            chosen = first_choice(squad.fit_players(needed), needed)
            if not chosen:
                stand_in = _stand_in(matchup, squad.team_id, luck)
                everyone[stand_in.player.id] = stand_in
                chosen = [stand_in]
            sides.append(assembly.MatchSide(squad.team_id, squad.name, [sheet.player.id for sheet in chosen]))
        _, home = matchup.squads
        court = home.club if isinstance(home.club, CourtMap) else bundled_courts.court_map(bundled_courts.COURTS[0])
        played = assembly.new_match(matchup.day, court, sides, everyone, matchup.rules)
        played.match.needs_winner = matchup.is_playoff
        match = assembly.play_out(played, luck)
        result = assembly.result_of(match)._replace(record=card_of(match, played.moments))
        contests = tuple(event for event in played.events if isinstance(event, Contest))
        return AutoPlayed(result, [event for event in played.events if isinstance(event, Checked)], contests)

    def starting_places(self, rules: HouseRules) -> int:
        return rules.suits_a_side

    def players_in_game(self, store: Store) -> list[int]:
        return list({player_id for match in arena.unfinished(store) for player_id in match.figures})

    def note_edit(self, action: Action, what: str, old: Player | None) -> None:
        edits.note_edit(action, what, old)

    def check_games(self, store: Store) -> Iterator[str]:
        waiting = arena.unfinished(store)
        waiting_ids = {match.id for match in waiting}
        for row_id, match in zip(store.games.ids(), store.games.all(Match), strict=True):
            if not match.is_over and row_id not in waiting_ids:
                yield f"The game of {long_date(match.day)} was never finished."
            store.games.frames(row_id, Step)  # reading these is their check
        if sum(not match.is_set_aside for match in waiting) > 1:
            yield "Two matches are on the court at once."
        scheduled = [match.fixture_id for match in waiting if match.fixture_id]
        if len(scheduled) > len(set(scheduled)):
            yield "A scheduled game is being played twice."
        store.board.get(Board)
        for team in store.teams.all():
            self.squad_for(store, team.id)
        yield from kept_matches.faults(store)

    def account_of(self, store: Store, fixture: Fixture, *, with_every_play: bool) -> Account | None:
        from sideline.services.sports.tlachtli import account  # here, to keep start-up quick

        return account.account_of(store, fixture, with_every_play=with_every_play)

    def finish_sample(self, runner: Runner) -> None:
        _, board = free_play.position(runner.store)
        for side, spots in enumerate(_SAMPLE_SUITS):
            pieces = [piece for piece in board.pieces if piece.side == side]
            for piece, spot in zip(pieces, spots, strict=False):
                runner.run_at_once(free_play.MoveSuit(piece.player_id, spot))
        runner.run_at_once(free_play.MoveBall(_SAMPLE_BALL))


def _stand_in(matchup: Matchup, team_id: int, luck: Random) -> Sheet:
    """Makes up a pilot with no traits, for a team that has nobody fit."""
    player = generate(luck, Player(team_id, "Stand-in", id=-team_id), matchup.ratings, bundled.recipe("tlachtli"))
    return Sheet(replace(player, traits=()), matchup.ratings, matchup.day)


PLUGIN: SportPlugin = Tlachtli()
