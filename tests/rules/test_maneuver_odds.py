"""The odds shown before the click, against every way that the dice can fall in the code that resolves the action."""

from collections import Counter
from copy import copy, deepcopy
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from helpers import Scripted
from on_court import arena
from sideline.rules.challenges import HandAsk
from sideline.rules.chance import DieAsk
from sideline.rules.tlachtli import actions, options
from sideline.rules.tlachtli.court import parse_hex

TENTH = Fraction(1, 10)
GUARD = ("guarding", "braced")


def fresh(made):
    again = copy(made)
    again.match = copy(made.match)
    again.match.figures = {key: copy(figures) for key, figures in made.match.figures.items()}
    again.match.tally = deepcopy(made.match.tally)
    again.match.damage = {}
    again.events, again.moments = [], []
    return again


def every_roll(is_plain):
    """Returns each way that a check can fall, with its chance. The last stands for all that begin with three 10s."""
    if is_plain:
        return [((face,), TENTH) for face in range(1, 11)]
    rolls = [(face,) for face in range(2, 10)] + [(1, face) for face in range(1, 11)]
    rolls += [(10,) * tens + (face,) for tens in (1, 2) for face in range(1, 10)]
    return [(faces, TENTH ** len(faces)) for faces in rolls] + [((10, 10, 10, 1), TENTH**3)]


def chance_to_hit_a_suit(made, act):
    """Adds up the hits by how many 10s both dice begin with. After the first, each more is a hundredth as likely."""
    hits = Counter()
    for (dodge, first), (attack, second) in product(every_roll(made.rules.plain_d10), repeat=2):
        tens = 0 if made.rules.plain_d10 else min(faces[:-1].count(10) for faces in (dodge, attack))
        if tens > 1:
            continue
        played = fresh(made)
        dice = Scripted(*dodge, *attack)
        played.chances = [dice, dice]
        actions.take(played, act)
        assert not dice.left
        if played.match.damage or played.piece(4) != made.piece(4):
            hits[tens] += first * second
    return hits[0] + hits[1] * Fraction(100, 99)


class RunsOut(Exception):
    pass


class UntilItRunsOut(Scripted):
    def ask(self, ask):
        if not self.left:
            raise RunsOut(ask)
        return super().ask(ask)


def ways_on(ask, is_plain, blocks):
    if isinstance(ask, HandAsk):
        dice, target = ask.contest.hands[ask.side].pool.dice, ask.contest.hands[ask.side].pool.target
        each = Fraction(target, 20)
        return [((f"{n}s",), comb(dice, n) * each**n * (1 - each) ** (dice - n)) for n in range(dice + 1)]
    if isinstance(ask, DieAsk):
        return every_roll(is_plain)
    return [(("block" if blocks else "no",), 1)]


def chance_that(made, act, holds, *, blocks=False, answers=()):
    played = fresh(made)
    played.chances = [UntilItRunsOut(*answers)] * 2
    try:
        actions.take(played, act)
    except RunsOut as more:
        ways = ways_on(more.args[0], made.rules.plain_d10, blocks)
        return sum(p * chance_that(made, act, holds, blocks=blocks, answers=(*answers, *way)) for way, p in ways)
    return Fraction(holds(played.match.board))


def option_of(made, key):
    return options.find(options.options(made), key)


@pytest.mark.parametrize(
    ("key", "is_plain", "mine", "theirs", "melee", "edge"),
    [
        ("ram", False, ("aiming",), (), 6, 0),  # the run spoils the aim
        ("throw", False, ("aiming",), GUARD, 6, -2),
        ("trip", False, (), GUARD, 2, -1),  # it parries with Piloting, which is better
        ("ram", True, (), GUARD, 6, -4),
        ("throw", True, (), (), 6, 0),
        ("trip", True, ("aiming",), (), 6, 3),
        ("attack:Kick", True, ("aiming",), GUARD, 6, 0),
        ("attack:Rocket", True, ("aiming",), GUARD, 2, -4),
    ],
)
def test_the_odds_on_a_suit(key, is_plain, mine, theirs, melee, edge):
    spots = {1: "1011" if key == "ram" else "1008", 4: "1007"}
    made = arena(spots, states={1: mine, 4: theirs}, skills={4: {"Melee": melee}}, plain_d10=is_plain)
    option = option_of(made, key)
    (contact,) = option.contacts
    assert contact.check(0).bonus - contact.dodge(0).bonus == edge
    target = option.target(4)
    assert target.odds == chance_to_hit_a_suit(made, target.act or contact.act(min(target.places)))


@pytest.mark.parametrize("is_plain", [False, True])
@pytest.mark.parametrize(
    ("key", "mine", "bonus"),
    [
        ("ram", (), 11),
        ("throw", (), 11),
        ("throw", ("aiming",), 13),
        ("trip", (), 12),
        ("attack:Kick", ("aiming",), 15),
    ],
)
def test_the_odds_of_moving_the_ball(key, mine, bonus, is_plain):
    made = arena({1: "1408" if key == "ram" else "1405", 4: "2008"}, "1404", states={1: mine}, plain_d10=is_plain)
    option = option_of(made, key)
    to = parse_hex("1304")
    assert option.aim.check.bonus == bonus
    assert option.ball.odds == chance_that(made, option.aim.act(to), lambda board: board.ball == to)


@pytest.mark.parametrize(("key", "is_plain"), [("ram", False), ("ram", True), ("throw", True), ("trip", True)])
def test_the_odds_of_a_goal(key, is_plain):
    made = arena({1: "1408" if key == "ram" else "1405", 4: "2008"}, "1404", plain_d10=is_plain)
    option = option_of(made, key)
    scored = chance_that(made, option.aim.act(option.aim.hoop), lambda board: board.score == (1, 0))
    assert option.ball.goal_odds == scored > 0


@pytest.mark.parametrize(("key", "is_plain"), [("ram", True), ("trip", False), ("throw", False)])
def test_the_odds_past_a_guards_block(key, is_plain):
    made = arena({1: "1411" if key == "ram" else "1408", 4: "1406"}, "1407", states={4: GUARD}, plain_d10=is_plain)
    option = option_of(made, key)
    to = parse_hex("1307")
    moved = chance_that(made, option.aim.act(to), lambda board: board.ball == to, blocks=True)
    assert option.ball.odds * option.ball.past_blocks == moved
    assert (option.ball.past_blocks == 1) == (key == "throw")


def test_the_odds_of_a_goal_past_two_blocks():
    spots = {1: "1405", 4: "1403", 5: "1304"}
    skills = {1: {"Ball Control": 0}, 4: {"Blocking": 0}, 5: {"Blocking": 0}}
    made = arena(spots, "1404", states={5: GUARD}, skills=skills, plain_d10=True)
    option = option_of(made, "trip")
    scored = chance_that(made, option.aim.act(option.aim.hoop), lambda board: board.score == (1, 0), blocks=True)
    assert option.ball.goal_odds * option.ball.past_blocks == scored
