"""Odds beside icepool's, and 2,000 simulated games beside real baseball."""

from itertools import product, starmap

from icepool import d20
from measuring import peak_mebibytes, report, timed

from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.house_rules import rules_for_a_new_campaign
from sideline.rules.pools import Pool, odds
from sideline.services.sports.baseball.simulation import simulate

# The major leagues, 2000 to 2019, from the Baseball Databank.
REAL = {
    "average": 0.260,
    "on_base": 0.327,
    "runs": 4.57,
    "doubles": 1.77,
    "home_runs": 1.07,
    "strikeouts": 7.19,
    "walks": 3.22,
}
POOLS = [Pool(dice, target) for dice in range(1, 8) for target in (6, 9, 12, 15)]


def by_icepool(first, second):
    margin = first.dice @ (d20 <= first.target) - second.dice @ (d20 <= second.target)
    return tuple(margin.probability(sign, 0) for sign in (">", "==", "<"))


def games(how_many):
    found = {}
    seconds = timed(
        lambda: found.update(simulate(how_many, 1, "computer", rules_for_a_new_campaign(), BASEBALL.ratings))
    )
    print(f"{how_many} games: {seconds:.1f} s, peak memory {peak_mebibytes():.1f} MiB")
    return found


if __name__ == "__main__":
    games(200)
    found = games(2000)
    for key, real in REAL.items():
        print(f"{key:12}{found[key]:7.3f} against {real:5}: {found[key] / real - 1:+.1%}")
    print({key: found[key] for key in ("challenges", "trait_uses", "injuries")})
    pairs, ours, theirs = list(product(POOLS, POOLS)), [], []
    quick, slow = (
        timed(lambda: ours.extend(starmap(odds, pairs))),
        timed(lambda: theirs.extend(starmap(by_icepool, pairs))),
    )
    assert ours == theirs
    report(f"The odds of {len(pairs)} pairs of pools, against icepool", quick * 1000, slow * 1000, "ms", 1)
