from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import Scripted, pilot, position
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli import ball
from sideline.rules.tlachtli.attacks import Aim, resolve
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court, parse_hex
from sideline.services.sports.tlachtli import bundled_courts

TEMPLE = bundled_courts.court("temple")
RULES = HouseRules()
HOOP = parse_hex("1403")
CENTRE = parse_hex("1408")
KICK = Attack("Kick", "fight", 3)
GUN = Attack("Gun", "ranged", 3, 2, 8)


def aim(attack, suit, at, **rules):
    return Aim(TEMPLE, position(suit, at), pilot(Suit("Test", 6, -1, 8, (attack,))), attack, HouseRules(**rules))


def play(aimed, target, *answers):
    chance = Scripted(*answers)
    outcome = resolve(chance, aimed, parse_hex(target))
    assert not chance.left
    return outcome


def test_direction_1_is_up_and_the_rest_follow_clockwise():
    assert [str(CENTRE.step(way)) for way in range(1, 7)] == ["1407", "1508", "1509", "1409", "1309", "1308"]
    assert [str(Hex(15, 8).step(way)) for way in range(1, 7)] == ["1507", "1607", "1608", "1509", "1408", "1407"]


def test_distance_goes_round_a_wall():
    court = parse_court(CourtMap("U", ("a b", "a b", "a b", "oH.")))
    assert court.distance(Hex(1, 1), Hex(3, 1)) == 8


@pytest.mark.parametrize("key", bundled_courts.COURTS)
def test_every_stock_court_is_whole_and_fair(key):
    court = bundled_courts.court(key)
    assert set(court.distances(court.centre)) == court.hexes
    assert court.distance(court.centre, court.hoops[0]) == court.distance(court.centre, court.hoops[1]) > 3
    assert len(court.zones[0]) == len(court.zones[1])


def test_a_goal_from_one_hex_at_13_and_14_is_45_percent():
    aimed = aim(KICK, "1405", "1404")
    assert (aimed.check.bonus, aimed.goal_check.bonus, aimed.goal_odds) == (13, 14, Fraction(45, 100))


@pytest.mark.parametrize(("at", "difficulty"), [("1403", 15), ("1404", 20), ("1405", 25), ("1406", 30)])
def test_the_hoop_gets_harder_with_range(at, difficulty):
    assert aim(KICK, at, at).goal_check.difficulty == difficulty


def test_range_can_be_measured_from_the_suit():
    assert aim(KICK, "1405", "1404", range_from_suit=True).goal_check.difficulty == 25


def test_no_goal_attempt_with_2_kills_from_3_or_with_6_kills_from_4():
    assert "3 hexes from the hoop" in aim(Attack("Kick", "fight", 2), "1406", "1406").why_no_goal()
    long = aim(Attack("Club", "strike", 6), "1407", "1407")
    assert "more than 3" in long.why_no_goal()
    outcome = play(long, "1403", 5)
    assert (outcome.board.ball, outcome.scored) == (HOOP, False)


def test_a_goal_counts_and_a_failed_check_leaves_the_ball_in_the_hoops_hex():
    scored = play(aim(KICK, "1405", "1404"), "1403", 2, 6)
    assert (scored.board.score, scored.board.ball) == ((1, 0), CENTRE)
    failed = play(aim(KICK, "1405", "1404"), "1403", 2, 5, "stand")
    assert (failed.board.score, failed.board.ball) == ((0, 0), HOOP)


def test_a_miss_leaves_the_ball():
    assert play(aim(KICK, "1408", "1408", court_traits=False), "1406", 1, 5).board.ball == CENTRE


def test_a_strike_goes_up_to_its_kills_from_the_balls_hex_or_the_next():
    assert len(aim(KICK, "1409", "1408").targets()) == 6 + 12 + 18
    with pytest.raises(Refusal, match="4 hexes from the ball, and Kick has 3 kills"):
        play(aim(KICK, "1409", "1408"), "1404")
    assert "must be in its hex or next to it" in aim(KICK, "1410", "1408").why_not()


def test_missiles_cannot_target_the_ball_and_guns_need_range():
    assert aim(Attack("Rockets", "missile", 2, 0, 8), "1409", "1408").why_not() == "Missiles cannot target the ball."
    assert aim(GUN, "0308", "1408").why_not() == "The ball is 11 hexes away, and the range is 8."


@pytest.mark.parametrize(
    ("flight", "rules", "distance"), [(3, RULES, 3), (6, RULES, 2), (6, HouseRules(half_kills_down=True), 1)]
)
def test_a_3_kill_gun_offers_exactly_the_ring_that_the_flight_gives(flight, rules, distance):
    target = Hex(14, 8 - distance)
    chance = Scripted(flight, target)
    assert ball.fly(chance, TEMPLE, CENTRE, 3, rules).path[-1] == target
    assert len(chance.asked[-1].legal) == 6 * distance
    assert {TEMPLE.distance(CENTRE, spot) for spot in chance.asked[-1].legal} == {distance}


def test_flight_10_goes_2_up_and_4_back():
    flight = ball.fly(Scripted(10, 1), TEMPLE, parse_hex("1405"), 3, RULES)
    assert [str(spot) for spot in flight.path] == ["1404", "1403", "1404", "1405", "1406", "1407"]
    assert ball.fly(Scripted(10, 1), TEMPLE, parse_hex("1405"), 3, HouseRules(stop_at_wall=True)).path[-1] == HOOP


def test_gunfire_into_the_hoop_does_not_score():
    outcome = play(aim(GUN, "1408", "1406"), "1406", 6, 8, 1)
    assert (outcome.board.ball, outcome.board.score) == (HOOP, (0, 0))


def test_a_ball_blocked_both_ways_stays_and_a_small_court_offers_its_farthest_hexes():
    strip = parse_court(CourtMap("Strip", tuple("aoHaabbb")))
    assert ball.scatter(strip, Hex(1, 2), 2, 4, RULES) == ((), True)
    assert ball.exactly(strip, Hex(1, 2), 9) == {Hex(1, 8)}


@given(st.sampled_from(sorted(TEMPLE.hexes)), st.integers(1, 6), st.integers(1, 40))
def test_a_scattered_ball_stays_on_the_court_and_spends_every_hex(start, direction, distance):
    path, _ = ball.scatter(TEMPLE, start, direction, distance, RULES)
    assert set(path) <= TEMPLE.hexes
    assert len(path) in (0, distance)


def test_a_trait_buys_another_roll_and_owes_one_end_check_however_many_points():
    outcome = play(aim(KICK, "1405", "1404"), "1403", 2, 5, "trait:Stubborn", 2, "trait:Stubborn", 9)
    assert outcome.scored
    assert {name for attempt in outcome.attempts for name in attempt.traits} == {"Stubborn"}
    assert [trait.left for trait in outcome.traits] == [3, 0, 1, 1]
