from datetime import date, timedelta
from fractions import Fraction

import pytest

from helpers import DAY, Scripted
from sideline.rules import injuries
from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury
from sideline.rules.players import Player, Sheet


def check(*dice, end=12, **rules):
    chance = Scripted(*dice)
    made = injuries.end_check(chance, "Rosa", end, HouseRules(**rules))
    assert not chance.left
    return made


def sheet(*hurts, agility=13):
    player = Player(1, "Rosa", attributes={"AGY": agility, "END": 9}, skills={"Base Running": 2, "Base Stealing": 0})
    return Sheet(player, BASEBALL.ratings, DAY, hurts)


def test_end_12_on_every_face():
    assert [check(face).result for face in range(1, 20)] == ["unhurt"] * 12 + ["nagging"] * 7
    assert check(20, 1).result == "serious"
    assert injuries.odds(12) == {"unhurt": Fraction(60, 100), "nagging": Fraction(35, 100), "serious": Fraction(5, 100)}


def test_a_20_is_serious_even_at_end_20():
    assert check(20, 1, end=20).result == "serious"
    assert injuries.describe_check(20) == "1–19 unhurt (95%), 20 serious (5%)"


def test_the_sideline_table():
    days = [check(20, face).days for face in range(1, 21)]
    assert days == [7] * 5 + [14] * 5 + [30] * 3 + [60] * 3 + [90] * 3 + [None]


@pytest.mark.parametrize(
    ("rule", "dice", "days"), [("120", (19,), 120), ("season", (19,), None), ("again", (19, 19, 6), 14)]
)
def test_the_rulings_for_a_19(rule, dice, days):
    assert check(20, *dice, sideline_19=rule).days == days


def test_seven_days_from_25_february_2028_is_available_on_3_march():
    injury = check(20, 3).injury(1, "AGY", DAY)
    assert injury.back_on == date(2028, 3, 3)
    assert injury.is_active(date(2028, 3, 2))
    assert not injury.is_active(date(2028, 3, 3))


def test_nagging_injuries_add_up_but_never_below_1():
    nag = check(15).injury(1, "AGY", DAY, trait="Stubborn", cause="Base Stealing")
    assert sheet(nag, nag).current("AGY") == 11
    assert sheet(nag, nag, nag, agility=2).current("AGY") == 1
    assert sheet(nag).explain("AGY") == "AGY 12: base 13\n−1 since 25 Feb (Stubborn, Base Stealing)"
    assert sheet(nag).roll(BASEBALL.ratings.parse_skill("Base Stealing")) == "1 die at 12"


def test_base_running_plus_2_at_end_9_is_three_dice_at_9():
    assert sheet().roll(BASEBALL.ratings.parse_skill("Base Running")) == "3 dice at 9"


def test_two_serious_injuries_run_side_by_side():
    week, fortnight = (Injury(1, "serious", DAY, back_on=DAY + timedelta(days)) for days in (7, 14))
    assert sheet(week, fortnight).out_until == date(2028, 3, 10)
    assert sheet(week, Injury(1, "serious", DAY)).out_until == "season"
    assert injuries.days_missed([week, fortnight], DAY + timedelta(30)) == 14
    assert injuries.days_missed([week, fortnight], DAY + timedelta(3)) == 3


@pytest.mark.parametrize(
    ("rule", "last_rows"),
    [
        ("90", [("17–19", "90 days"), ("20", "season")]),
        ("120", [("17–18", "90 days"), ("19", "120 days"), ("20", "season")]),
        ("season", [("17–18", "90 days"), ("19–20", "season")]),
    ],
)
def test_the_sideline_table_has_one_row_for_each_outcome(rule, last_rows):
    assert injuries.sideline_rows(HouseRules(sideline_19=rule))[4:] == last_rows
