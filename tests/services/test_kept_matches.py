"""Every scheduled match is kept, and replays as it was played."""

from dataclasses import replace

import msgspec
import pytest

from helpers import DAY, start_a_game, tamper
from sideline.rules.house_rules import HouseRules
from sideline.rules.tlachtli import match_card
from sideline.rules.tlachtli.match import Step
from sideline.rules.tlachtli.match_card import MatchCard
from sideline.rules.tlachtli.sport import SPORT
from sideline.services.calendar.schedule import AddGame
from sideline.services.calendar.scores import AutoPlayGames, EnterScore
from sideline.services.files import checking
from sideline.services.sports.mirrored_teams import QuickLuck, mirrored_squads
from sideline.services.sports.tlachtli import assembly, bundled_courts, kept_matches, match, simulation
from sideline.store.packing import pack


def as_drawn(step):
    """A replay does not show how many shots a suit has left, or whether a guard has blocked yet."""
    pieces = tuple(replace(piece, fired=(), braced=False) for piece in step.board.pieces)
    return step._replace(board=replace(step.board, pieces=pieces))


def test_a_card_replays_every_step_and_every_figure_of_its_match():
    kinds = set()
    for seed in range(12):
        luck = QuickLuck(seed)
        rules = HouseRules(suits_a_side=1 + seed % 3)
        arena = simulation.set_up(
            mirrored_squads(luck, SPORT, SPORT.ratings), bundled_courts.court_map("temple"), rules
        )
        arena.match.fixture_id = 1
        played = assembly.play_out(arena, luck, ("brawler" if seed % 2 else "computer", "computer"))
        card = msgspec.json.decode(msgspec.json.encode(match_card.card_of(played, arena.moments)), type=MatchCard)
        card.validate()
        again, steps = match_card.replay(card, 1)
        assert (again.figures, again.result, again.round) == (played.figures, played.result, played.round)
        assert again.worn == played.worn != {}
        for step, event in zip(steps, arena.events, strict=True):
            if isinstance(event, Step):
                assert step == as_drawn(event)
        kinds |= {entry.deed.kind for entry in card.entries}
    assert kinds >= {"round", "move", "ball", "suit", "block", "END check", "walkover", "end"}


@pytest.fixture
def league(new):
    runner = new("tlachtli", teams=2)
    runner.run(AddGame(DAY, 2, 1))
    runner.run(AddGame(DAY, 2, 1))
    return runner


def kept(runner, fixture_id=1):
    return kept_matches.find(runner.store, runner.store.fixtures.get(fixture_id))


def test_an_auto_played_match_is_kept_until_its_result_goes(league):
    league.run(AutoPlayGames(1))
    fixture = league.store.fixtures.get(1)
    played, steps = kept(league)
    assert played.board.score == (fixture.away_score, fixture.home_score)
    assert sum(step.is_goal for step in steps) == sum(played.board.score)
    assert checking.problems(league.store) == []
    league.run(EnterScore(1, 9, 0, drops_lines=True))
    assert kept(league) is None
    league.undo()
    assert kept(league) == (played, steps)


def test_a_match_from_the_table_is_found_behind_later_ones(league):
    for _ in range(2):
        start_a_game(league, "computer")
        league.run_at_once(match.PlayToTheEnd())
    for fixture_id in (1, 2):
        played, steps = kept(league, fixture_id)
        assert (played.fixture_id, steps[-1].board) == (fixture_id, played.board)
    assert checking.problems(league.store) == []


def test_the_check_proves_a_kept_match_against_its_lines(league):
    league.run(AutoPlayGames(1))
    card = league.store.records.of_game(1, MatchCard)
    without_moves = tuple(entry for entry in card.entries if entry.deed.kind != "move")
    for changed, why in (
        (replace(card, entries=without_moves), "do not come to its pilots' figures"),
        (replace(card, pilots=card.pilots[1:]), "not in the match"),
        (replace(card, entries=()), "no end"),
    ):
        tamper(league, f"UPDATE record SET packed = '{pack(msgspec.json.encode(changed))}'")
        (problem,) = checking.problems(league.store)
        assert why in problem
