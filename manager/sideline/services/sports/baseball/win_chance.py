"""The home side's chance of winning, worked out exactly for two even teams.

The computer's run values say how many runs to expect from the rest of an inning. The at-bat tables, read with average
pools, say how those runs are spread. The innings that are left are then added up.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from sideline.computer.baseball.run_value import runs_to_come
from sideline.rules.baseball import at_bat, scorebook, scorecard
from sideline.rules.baseball.at_bat import Outcome
from sideline.rules.baseball.game import HOME_SIDE, Game
from sideline.rules.baseball.plays import HOME, Play
from sideline.rules.baseball.scorecard import Scorecard
from sideline.rules.pools import Pool, ways
from sideline.rules.wording import percent
from sideline.services.sports.baseball.assembly import at_bat_tables

EXPLANATION = (
    "Worked out from the score, the inning, the outs and the runners, as if the teams were even. "
    "The runs to expect from each position are those that the computer manages by, "
    "and the at-bat tables say how often they come in ones, twos or more."
)
_AVERAGE_POOL = Pool(3, 10)
_MOST_RUNS = 16  # in the rest of one half-inning; more is rarer than one time in 10,000
_SAFE_LEAD = 30
_HALVINGS = 30


class Swing(NamedTuple):
    """What one entry of the book did to the home side's chance."""

    entry: int  # its index
    before: float
    after: float


def home_chance(game: Game) -> float:
    """Returns the chance that the side which bats last wins, counting any open play. A tied game gives one half."""
    if game.play:
        game = scorebook.as_it_stands(game)
    away, home = game.sides
    lead = home.runs - away.runs
    if game.is_over:
        return _chance_with(0, lead)
    halves_after = 2 * max(0, game.innings - game.inning)
    if game.half != HOME_SIDE:
        halves_after += 1
    bases = sum(1 << index for index, runner in enumerate(game.bases) if runner)
    return _chance_in_half(halves_after, lead, game.outs, bases)


def course(card: Scorecard) -> list[float]:
    """Returns the home side's chance before the first pitch, and then after each entry."""
    game = scorecard.before_the_first_pitch(card)
    chances = [home_chance(game)]
    for entry in card.entries:
        scorecard.write_entry(game, entry)
        chances.append(home_chance(game))
    return chances


def course_so_far(game: Game) -> list[float]:
    """Returns a game's course, ending with its open play. If its first plays were not kept, that is all there is."""
    if not game.has_every_play:
        return [home_chance(game)]
    chances = course(scorecard.scorecard_of(game))
    if game.play:
        chances.append(home_chance(game))
    return chances


def as_percent(chance_of_home: float, side: int) -> str:
    """Returns one side's chance as text. The two sides' figures add up to 100."""
    chance = Fraction(chance_of_home)
    return percent(chance if side == HOME_SIDE else 1 - chance)


def swings(card: Scorecard) -> list[Swing]:
    """Returns the swing of each play. Substitutions, and calling the game, are left out."""
    every = (Swing(index, *pair) for index, pair in enumerate(pairwise(course(card))))
    return [swing for swing in every if card.entries[swing.entry].play]


def turning_point(card: Scorecard) -> Swing | None:
    """Returns the play that did most for the side that won or is ahead. If they are level, it is the biggest swing."""
    away, home = scorecard.replay(card).sides

    def gain(swing: Swing) -> float:
        change = swing.after - swing.before
        if away.runs == home.runs:
            return abs(change)
        return change if home.runs > away.runs else -change

    return max(swings(card), key=gain, default=None)


def _chance_in_half(halves_after: int, lead: int, outs: int, bases: int) -> float:
    # The home side bats in the last half, and so in every other one before it.
    sign = -1 if halves_after % 2 else 1
    spread = run_spread(outs, bases)
    return sum(chance * _chance_with(halves_after, lead + sign * runs) for runs, chance in enumerate(spread))


@cache
def _chance_with(halves_left: int, lead: int) -> float:
    """Returns the home side's chance between half-innings. Extra innings are an even contest."""
    if halves_left and abs(lead) < _SAFE_LEAD:
        return _chance_in_half(halves_left - 1, lead, 0, 0)
    if lead == 0:
        return 0.5
    return 1.0 if lead > 0 else 0.0


@cache
def run_spread(outs: int, bases: int) -> tuple[float, ...]:
    """Returns the chances of no more runs in this half-inning, of one, and so on.

    Nobody steals or stretches in the tables alone, so each further run is made likelier by one factor, which is found
    by halving, until the average is the run value.
    """
    low = 0.25
    high = 4.0
    for _ in range(_HALVINGS):
        factor = (low + high) / 2
        weights = [_chance_of_runs(outs, bases, runs) * factor**runs for runs in range(_MOST_RUNS + 1)]
        total = sum(weights)
        if sum(runs * weight for runs, weight in enumerate(weights)) < total * runs_to_come(outs, bases):
            low = factor
        else:
            high = factor
    return tuple(weight / total for weight in weights)


@cache
def _chance_of_runs(outs: int, bases: int, runs: int) -> float:
    """Returns the chance of exactly so many more runs in the half-inning, if no play is challenged."""
    if outs == 3 or runs < 0:
        return 1.0 if runs == 0 else 0.0
    chance = 0.0
    for outcome, share in _result_shares().items():
        outs_after, bases_after, scored = _after(outcome, outs, bases)
        chance += share * _chance_of_runs(outs_after, bases_after, runs - scored)
    return chance


@cache
def _after(outcome: Outcome, outs: int, bases: int) -> tuple[int, int, int]:
    """Returns the outs and the bases after a result, and its runs."""
    play = at_bat.play_of(outcome, 1, [bases & 1, bases & 2, bases & 4], outs)
    bases_after = sum(1 << (move.end - 1) for move in play.moves if not move.out and move.end < HOME)
    return outs + play.outs, bases_after, len(play.scorers(outs))


@cache
def _result_shares() -> dict[Outcome, float]:
    """Returns how often an average hitter has each result against an average pitcher."""
    tables = at_bat_tables()
    successes = [(number, count / 20**_AVERAGE_POOL.dice) for number, count in enumerate(ways(_AVERAGE_POOL))]
    shares: dict[Outcome, float] = defaultdict(float)
    for (hitting, first), (pitching, second), (power, third) in product(successes, repeat=3):
        for outcome, chance in at_bat.outcomes(tables, hitting - pitching, power).items():
            shares[outcome] += first * second * third * chance
    return shares


class TurningPlay(NamedTuple):
    game: Game  # as it stood before the play
    play: Play
    gainer: str  # the name of the side that it helped
    before: str  # that side's chance of winning, as a percentage
    after: str


def turning_play(played: Game) -> TurningPlay | None:
    """Returns a game's turning point, ready to be told."""
    card = scorecard.scorecard_of(played)
    swing = turning_point(card)
    for index, (game, entry) in enumerate(scorecard.walk_through(card)):
        if swing and index == swing.entry and entry.play:
            gainer = int(swing.after > swing.before)
            before = as_percent(swing.before, gainer)
            after = as_percent(swing.after, gainer)
            return TurningPlay(game, entry.play, game.sides[gainer].name, before, after)
    return None
