from dataclasses import replace
from math import dist, sqrt
from random import Random

import pytest

from on_court import COURT, arena, play
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.sight import can_see


def centre(spot):
    return 1.5 * spot.column, sqrt(3) * (spot.row - spot.column % 2 / 2)


def walked(court, origin, target):
    """Walks the line in small steps, a hair to each side, and looks at which hex's centre is nearest."""
    (x, y), (end_x, end_y) = centre(origin), centre(target)
    length = dist((x, y), (end_x, end_y))
    way_x, way_y = (end_x - x) / length, (end_y - y) / length
    for hair in (0.015, -0.015):
        here = origin
        for step in range(int(length * 25)):
            point = (x + way_x * step / 25 - way_y * hair, y + way_y * step / 25 + way_x * hair)
            if dist(centre(here), point) > 0.86:
                here = min((here, *map(here.step, range(1, 7))), key=lambda spot: dist(centre(spot), point))
            if here not in court.hexes:
                break
        else:
            return True
    return False


def test_sight_is_mutual_and_agrees_with_walking_the_line():
    luck = Random(1)
    floor = [Hex(column, row) for column in range(1, 8) for row in range(1, 7) if luck.random() > 0.2]
    court = replace(COURT, hexes=frozenset(floor))
    seen = []
    for origin in floor:
        for target in floor:
            assert can_see(court, origin, target) == can_see(court, target, origin)
            if origin < target:
                seen.append(can_see(court, origin, target))
                assert seen[-1] == walked(court, origin, target), (origin, target)
    assert 0.2 < sum(seen) / len(seen) < 0.8


def test_a_line_may_run_along_a_straight_wall():
    assert can_see(COURT, at("0403"), at("1403"))
    assert can_see(COURT, at("0413"), at("2413"))


@pytest.mark.parametrize("act", [Act("ball", at("0704"), "Gun"), Act("suit", at("0704"), "Rocket")])
def test_nothing_is_fired_through_a_wall_unless_the_house_rule_is_off(act):
    spots = {1: "0301", 4: "0704"}
    with pytest.raises(Refusal, match="A wall is in the line of sight"):
        play(arena(spots, "0704"), act)
    assert play(arena(spots, "0704", line_of_sight=False), act, *[2] * (1 + (act.kind == "suit")))
