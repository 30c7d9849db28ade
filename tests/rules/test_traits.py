import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import TRAITS
from sideline.rules import traits
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal
from sideline.rules.traits import Trait


def split(*points):
    return [Trait(f"Trait {index}", rating) for index, rating in enumerate(points)]


@pytest.mark.parametrize(
    ("points", "problems"),
    [
        ((4, 2, 1), []),
        ((1,) * 7, []),
        ((4, 3), ["A character needs at least 3 traits, not 2."]),
        ((5, 1, 1), ["A trait holds at most 4 points, and Trait 0 has 5."]),
        ((3, 2, 1), ["Traits must add up to 7 points, and these have 6."]),
        ((4, 3, 0), ["Trait 2 needs at least 1 point."]),
    ],
)
def test_the_seven_point_rule(points, problems):
    assert traits.problems(split(*points)) == problems


@given(st.lists(st.integers(1, 6), max_size=8))
def test_traits_are_legal_exactly_when_all_three_limits_hold(points):
    assert (not traits.problems(split(*points))) == (sum(points) == 7 and len(points) >= 3 and max(points) <= 4)


def test_one_trait_cannot_be_written_twice_to_get_round_the_limit():
    assert traits.problems([Trait("Calm", 3), Trait("calm", 3), Trait("Shy", 1)]) == ["calm is there twice."]


def test_a_stubborn_point_leaves_one_and_a_refill_brings_it_back():
    spent = traits.spend(TRAITS, "Stubborn")
    assert [trait.left for trait in spent] == [3, 1, 1, 1]
    assert traits.refill(spent) == TRAITS


def test_an_empty_trait_cannot_be_spent():
    with pytest.raises(Refusal, match="Braggart has no points left"):
        traits.spend(traits.spend(TRAITS, "Braggart"), "Braggart")


def test_a_point_given_back_never_goes_above_the_rating_and_can_be_switched_off():
    spent = traits.spend(TRAITS, "Stubborn")
    assert traits.give_back(spent, "Stubborn", HouseRules()) == TRAITS
    with pytest.raises(Refusal, match="is full"):
        traits.give_back(TRAITS, "Stubborn", HouseRules())
    with pytest.raises(Refusal, match="switched off"):
        traits.give_back(spent, "Stubborn", HouseRules(give_back=False))


def test_editing_traits_does_not_refill_them():
    before = traits.spend(TRAITS, "Hot-Tempered", 3)
    after = traits.parse_traits([Trait("Hot-Tempered", 2), Trait("Calm", 4), Trait("Shy", 1)], before)
    assert [trait.left for trait in after] == [0, 4, 1]
