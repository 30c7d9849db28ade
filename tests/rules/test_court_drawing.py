import random
from itertools import combinations

import pytest

from sideline.rules.tlachtli import drawing
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court
from sideline.services.sports.tlachtli import bundled_courts

MIRRORS = [drawing.mirrored_left_to_right, drawing.mirrored_top_to_bottom]


def sketch(*rows):
    return drawing.sketch_of(CourtMap("Test", rows))


@pytest.mark.parametrize("mirror", MIRRORS)
@pytest.mark.parametrize("key", ["temple", "short"])
def test_a_symmetrical_court_is_its_own_image(key, mirror):
    stock = drawing.sketch_of(bundled_courts.court_map(key))
    assert mirror(stock).rows == stock.rows


def test_the_left_half_gives_the_other_side_its_zone_and_hoop():
    assert drawing.mirrored_left_to_right(sketch("aa..   ", "Ba.o   ")).rows == ("aa...bb", "Ba.o.bA")


def test_an_even_width_gains_a_column_to_fold_along():
    assert drawing.mirrored_left_to_right(sketch("aB. ")).rows == ("aB.Ab",)


def test_the_top_half_is_mirrored_with_the_lower_columns_one_shorter():
    top = sketch("aBa", "a..", ".o.", "...", "...")
    assert drawing.mirrored_top_to_bottom(top).rows == ("aBa", "a..", ".o.", "bA.", "b b")


def test_the_balls_spot_and_a_shared_hoop_are_not_doubled():
    assert drawing.mirrored_left_to_right(sketch("Ho.  ")).rows == ("Ho...",)


@pytest.mark.parametrize("mirror", MIRRORS)
@pytest.mark.parametrize("size", [(9, 9), (10, 10), (11, 8), (12, 11)])
def test_both_sides_of_a_mirrored_court_are_as_far_from_everything(size, mirror):
    across, down = size
    drawn = sketch(*["." * across] * down)
    corner = [Hex(column, row) for column in range(1, 5) for row in range(1, 4)]
    for spot, brush in zip(random.Random(across).sample(corner, 6), "aaaaBo", strict=True):
        drawn = drawing.painted(drawn, spot, brush)
    court = parse_court(CourtMap("Test", mirror(drawn).rows))

    def distances(side):
        spots = [*court.zones[side], court.hoops[1 - side]]
        within = sorted(court.distance(*pair) for pair in combinations(spots, 2))
        return within, sorted(court.distance(spot, court.hoops[side]) for spot in spots)

    assert distances(0) == distances(1)


def test_every_hex_that_is_cut_off_is_found():
    assert drawing.cut_off(sketch("o. ..")) == {Hex(4, 1), Hex(5, 1)}
