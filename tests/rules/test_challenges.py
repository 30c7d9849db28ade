from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d20

from helpers import TRAITS, Scripted
from sideline.rules import challenges, pools
from sideline.rules.challenges import Contest, Hand, Tally
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Player
from sideline.rules.pools import Pool
from sideline.rules.refusal import Refusal

RUNNER = Hand("Rosa", Pool(3, 9), player_id=1, attribute="END", end=9, traits=TRAITS)
FIELDER = Hand("Ned", Pool(4, 8), player_id=2, attribute="END", end=8, can_err=True)
POOLS = st.builds(Pool, st.integers(1, 12), st.integers(1, 20))


def play_out(*answers, hands=(RUNNER, FIELDER)):
    chance = Scripted(*answers)
    contest = challenges.play_out(Contest("Stretch", hands), (chance, chance))
    assert not chance.left
    return contest, chance.asked


@pytest.mark.parametrize(("dice", "win"), [(3, 0.286497), (4, 0.417972), (2, 0.160380)])
def test_the_worked_odds_against_4_dice_at_8(dice, win):
    assert round(float(pools.odds(Pool(dice, 9), Pool(4, 8)).win), 6) == win
    assert round(float(pools.odds(Pool(3, 9), Pool(4, 8)).tie), 6) == 0.292167


@given(POOLS, POOLS, st.integers(-4, 4))
def test_the_odds_agree_with_icepool_exactly(first, second, lead):
    margin = first.dice @ (d20 <= first.target) - second.dice @ (d20 <= second.target) + lead
    assert pools.odds(first, second, lead) == tuple(margin.probability(sign, 0) for sign in (">", "==", "<"))


def test_two_all_would_be_out_and_a_stubborn_4_makes_it_three_to_two():
    contest, asked = play_out("3 9 17", "2 8 11 15", "trait:Stubborn", 4)
    tie = asked[2]
    assert (tie.contest.score, tie.contest.is_won) == ("2–2", False)
    assert {(offer.win, offer.harm) for offer in tie.offers} == {(Fraction(9, 20), Fraction(11, 20))}
    assert (contest.score, contest.is_won, contest.hands[0].traits[1].left) == ("3–2", True, 1)


def test_whoever_is_behind_may_add_dice_until_they_stop():
    hands = (RUNNER, replace(FIELDER, traits=TRAITS))
    contest, asked = play_out("2s", "2s", "trait:Stubborn", 1, "trait:Braggart", 8, "stand", hands=hands)
    assert (contest.score, contest.is_won) == ("3–3", False)
    assert [offer.harm == 0 for offer in asked[-1].offers] == [False, True, False, False]


def test_an_offer_says_how_many_points_winning_takes():
    _, asked = play_out("0s", "1s", "stand")
    assert (asked[-1].offers[0].points, asked[-1].offers[0].win) == (2, Fraction(81, 400))


def test_a_point_can_be_spent_before_the_roll():
    contest, asked = play_out("trait:Braggart", "1 2 3 4", "1s")
    assert round(float(asked[0].contest.offers(0)[0].win), 6) == 0.417972
    assert (contest.score, contest.hands[0].spent) == ("4–1", ("Braggart",))


@pytest.mark.parametrize(
    ("answers", "has_error"),
    [
        (["9 10 11 20"], True),
        (["9 10 11 19"], False),
        (["1 10 11 20"], False),
        (["0s", "yes"], True),
        (["0s", "no"], False),
    ],
)
def test_an_error_takes_a_loss_with_no_successes_and_a_20(answers, has_error):
    assert play_out("2s", *answers)[0].has_error == has_error


@pytest.mark.parametrize(
    ("typed", "why"),
    [("3 9 21", "cannot be 21"), ("1 2 3 4", "that is 4 faces"), ("1 2", "2 faces"), ("4s", "cannot give 4")],
)
def test_bad_dice_are_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        play_out(typed)


@pytest.mark.parametrize(
    ("typed", "why"), [("101@9", "1 to 100"), ("3@21", "1 to 20"), ("0@9", "1 to 100"), ("3", "not a pool")]
)
def test_bad_pools_are_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        pools.parse_pool(typed)


def test_each_further_challenge_on_a_play_rolls_a_die_fewer_but_never_none():
    assert [challenges.after_earlier_ones(RUNNER, earlier).pool.dice for earlier in range(5)] == [3, 2, 1, 1, 1]


def test_two_challenges_each_or_two_shared_by_those_who_are_not_player_characters():
    rosa = Player(1, "Rosa", id=1)
    dell = Player(1, "Dell", id=2)
    hero = Player(1, "Hero", played_by="Someone", id=3)
    for rules, left in ((HouseRules(), [0, 2, 2]), (HouseRules(shared_challenges=True), [0, 0, 2])):
        tally = Tally()
        tally.start(rosa, rules)
        tally.start(rosa, rules)
        assert [tally.left(player, rules) for player in (rosa, dell, hero)] == left
        with pytest.raises(Refusal, match="none left"):
            tally.start(rosa, rules)
