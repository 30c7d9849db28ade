from fractions import Fraction

import pytest
from icepool import d10

from helpers import Scripted
from sideline.rules.checks import Check, chance_of, roll_check
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Part
from sideline.rules.refusal import Refusal
from sideline.rules.wording import percent

CHECK = Check("Kick", "REF", (Part("REF", 14),), 20)


@pytest.mark.parametrize(("bonus", "hundredths"), [(14, (90, 50, 10, 5)), (16, (92, 70, 20, 7))])
def test_the_odds_against_15_20_25_and_30(bonus, hundredths):
    odds = [chance_of(bonus, difficulty, HouseRules()) for difficulty in (15, 20, 25, 30)]
    assert odds == [Fraction(share, 100) for share in hundredths]


def test_the_odds_agree_with_icepool_for_every_number_needed():
    die = d10.map({1: 1 - d10, 10: 10 + d10.explode(depth=6)})
    for needed in range(-12, 50):
        assert chance_of(0, needed, HouseRules()) == die.probability(">=", needed)
        assert chance_of(0, needed, HouseRules(plain_d10=True)) == d10.probability(">=", needed)


@pytest.mark.parametrize(
    ("faces", "total"), [((6,), 20), ((10, 10, 1), 35), (("0", 3), 27), ((1, 4), 11), ((1, 10), 5), ((1, 1), 14)]
)
def test_a_10_adds_as_often_as_it_comes_and_a_first_1_subtracts_once(faces, total):
    chance = Scripted(*faces)
    roll = roll_check(chance, CHECK, HouseRules())
    assert (roll.total, roll.succeeds, chance.left) == (total, total >= 20, [])


@pytest.mark.parametrize("face", [1, 10])
def test_a_plain_d10_is_rolled_once(face):
    assert roll_check(Scripted(face), CHECK, HouseRules(plain_d10=True)).total == 14 + face


@pytest.mark.parametrize("typed", ["11", "-1", "x", "2.5", "", "9" * 5000])
def test_what_is_not_a_face_is_refused(typed):
    with pytest.raises(Refusal, match="d10"):
        roll_check(Scripted(typed), CHECK, HouseRules())


def test_a_percentage_never_calls_the_possible_impossible():
    assert [percent(Fraction(share, 1000)) for share in (0, 1, 455, 999, 1000)] == ["0%", "<1%", "46%", ">99%", "100%"]
