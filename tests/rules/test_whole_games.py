"""Whole games, with random legal choices and with the computer's."""

from collections import Counter
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import IS_LONG
from sideline.computer.baseball import autoplay, managers
from sideline.rules.baseball import lineups, scorebook, scorecard
from sideline.rules.baseball.ballpark import Accepted
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.plays import HOME, TITLES, Place, usual_play, written_play
from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.challenges import Contest
from sideline.rules.house_rules import HouseRules, rules_for_a_new_campaign
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.services.engine.answers import Unasked
from sideline.services.sports.baseball import assembly, simulation

RULES = st.builds(
    HouseRules,
    full_at_bats=st.booleans(),
    full_running=st.booleans(),
    innings=st.integers(1, 9),
    designated_hitter=st.booleans(),
    tie_keeps_out=st.booleans(),
)


def ballpark(luck, rules, change=lambda sheet: sheet, first_is_home=False):
    sheets = simulation.mirrored_squads(luck, BASEBALL, BASEBALL.ratings)
    lineup = lineups.suggest([each for each in sheets.values() if each.player.team_id == 1], rules.designated_hitter)
    sheets = {key: change(each) if each.player.team_id == 1 else each for key, each in sheets.items()}
    return simulation.set_up(sheets, lineup, rules, first_is_home=first_is_home)


def meddle(park, luck):
    """A substitution or a written play, at random. Most written plays are impossible, and must be refused."""
    game = park.game
    if luck.random() < 0.3:
        index = luck.randint(0, 1)
        side = game.sides[index]
        place, bench = luck.randrange(len(side.lineup)), lineups.bench(side, park.sheets)
        who = luck.choice(bench).player.id if bench else lineups.STAND_IN
        park.substitute(index, place, Spot(who, luck.choice(side.lineup).position))
        return
    kind = luck.choice(list(TITLES))
    moves = usual_play(kind, game.batting.hitter, game.bases).moves
    places = [Place(each.start, luck.randint(max(1, each.start), HOME), luck.random() < 0.2) for each in moves]
    game.play = written_play(kind, game.batting.hitter, game.bases, game.outs, places)


@given(st.integers(0, 10**6), RULES)
def test_random_legal_choices_never_break_the_book(seed, rules):
    luck = simulation.QuickLuck(seed)
    park = ballpark(luck, rules)
    game, dice = park.game, Unasked(luck)
    park.automatic = [True, False]  # one side spends its own points, and the other the table's
    park.chances = both = [managers.Random(park, side, dice, luck=luck) for side in (0, 1)]
    while not game.is_over:
        if luck.random() < 0.25:
            before = repr(game)
            try:
                meddle(park, luck)
            except Refusal:
                assert repr(game) == before
        autoplay.play_one(park, both, dice)
        runners = [each for each in game.bases if each]
        assert len(set(runners)) == len(runners)
        assert set(runners) <= {spot.player_id for spot in game.batting.lineup}
        assert scorebook.imbalance(game) == []
        assert game.is_over or (game.outs < 3 and not park.must_leave())
    plays = [each for each in park.events if isinstance(each, Accepted)]
    assert max(each.outs for each in plays) <= 3
    for each in (each for each in plays if each.outs < 3):
        ends = [move.end for move in each.play.moves if not move.out and move.end < HOME]
        assert len(set(ends)) == len(ends)
    contests = [each for each in park.events if isinstance(each, Contest)]
    assert max(Counter(each.hands[0].player_id for each in contests).values(), default=0) <= 2
    spent = Counter((hand.player_id, name) for each in contests for hand in each.hands for name in hand.spent)
    for (key, name), points in spent.items():
        trait = next(each for each in park.sheet(key).player.traits if each.name == name)
        assert points <= trait.points and trait.left >= 0
    assert game.sides[0].runs != game.sides[1].runs


def season(change, games=120 if IS_LONG else 50):
    luck = simulation.QuickLuck(3)
    played = (assembly.play_out(ballpark(luck, HouseRules(), change, index % 2 == 1), luck) for index in range(games))
    return [sorted(game.sides, key=lambda side: side.team_id) for game in played]


@pytest.mark.parametrize("skill", ["Hitting", "Power", "Pitching"])
def test_better_players_do_better(skill):
    def better(sheet):
        return replace(sheet, player=sheet.player.with_rank(skill, sheet.player.rank(skill) + 3))

    games = season(better)
    assert sum(first.runs for first, _ in games) > 1.2 * sum(second.runs for _, second in games)


def test_a_hurt_team_spends_fewer_traits_and_a_player_characters_are_left_alone():
    def uses(games, side):
        return sum(line.trait_uses for game in games for line in game[side].batting.values())

    hurt = season(
        lambda sheet: replace(sheet, injuries=(Injury(1, "nagging", sheet.day, "STR"),) * (sheet.player.id <= 4))
    )
    assert uses(hurt, 0) < uses(hurt, 1) / 2
    characters = season(lambda sheet: replace(sheet, player=replace(sheet.player, played_by="Someone")), 40)
    assert uses(characters, 0) == 0 < uses(characters, 1)


def test_simulated_games_look_like_real_ones():
    """The tolerances hold for 2,000 games, which tests/benchmarks checks. These fewer are held to them too."""
    found = simulation.simulate(800 if IS_LONG else 300, 1, "computer", rules_for_a_new_campaign(), BASEBALL.ratings)
    assert (found["average"], found["on_base"]) == pytest.approx((0.260, 0.327), rel=0.05)
    rates = [found[key] for key in ("runs", "doubles", "home_runs", "strikeouts", "walks")]
    assert rates == pytest.approx([4.57, 1.77, 1.07, 7.19, 3.22], rel=0.1)
    assert 1 <= found["challenges"] <= 5
    assert 0.3 <= found["trait_uses"] <= 0.75


@pytest.mark.parametrize("opponent", ["simple", "random"])
def test_the_computer_beats_its_yardsticks(opponent):
    found = simulation.simulate(150, 1, opponent, HouseRules(), BASEBALL.ratings)
    assert found["first_side_wins"] > 0.58 * 150


@given(st.integers(0, 10**6), RULES)
def test_replaying_a_games_entries_gives_its_box_score(seed, rules):
    luck = simulation.QuickLuck(seed)
    game = assembly.play_out(ballpark(luck, rules), luck, ("random", "computer"))
    card = msgspec.json.decode(msgspec.json.encode(scorecard.scorecard_of(game)), type=scorecard.Scorecard)
    again = scorecard.replay(card)
    assert again.is_over
    assert [replace(side, is_computer=True) for side in again.sides] == list(game.sides)
