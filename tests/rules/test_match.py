from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from icepool import d10

from helpers import DAY, TRAITS, Scripted, pilot
from sideline.computer.tlachtli import pilots
from sideline.rules.chance import DieAsk
from sideline.rules.checks import chance_to_beat
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli import ball, referee
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim, resolve
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court, parse_hex
from sideline.rules.tlachtli.referee import Act
from sideline.rules.tlachtli.sport import SPORT as TLACHTLI
from sideline.services.sports.mirrored_teams import QuickLuck, mirrored_squads
from sideline.services.sports.tlachtli import assembly, bundled_courts, simulation

KICK = Attack("Kick", "fight", 3)
GUN = Attack("Gun", "ranged", 3, 2, 8)
ROCKET = Attack("Rocket", "missile", 2, 0, 8, 1)
SUIT = Suit("Test", 4, -1, 5, (KICK, GUN, ROCKET))


def arena(spots, at="1408", *, has_traits=False, is_free_for_all=False, **rules):
    """Suits 1 and 2 play suits 4 and 5, in that order. 3 and 6 are on the bench. Attacks are +13 and a dodge +7."""
    sheets = {}
    for key in range(1, 7):
        sheet = pilot(SUIT)
        team_id = 1 if key <= 3 else 2
        player = replace(sheet.player, id=key, name=f"P{key}", team_id=team_id, traits=TRAITS if has_traits else ())
        sheets[key] = replace(sheet, player=player)
    squads = [[key for key in spots if (key > 3) == side] for side in (0, 1)]
    match = referee.begin(
        DAY, bundled_courts.court_map("temple"), [(1, "Ours"), (2, "Theirs")], squads, sheets, HouseRules(**rules)
    )
    match.is_free_for_all = is_free_for_all
    made = Arena(match, bundled_courts.court("temple"), sheets, HouseRules(**rules))
    referee.start_play(made, [Scripted(*range(9, 0, -1))] * 2)
    pieces = tuple(Piece(key, int(key > 3), parse_hex(spot)) for key, spot in spots.items())
    match.board = replace(match.board, ball=parse_hex(at), pieces=pieces)
    return made


def act(made, kind, spot="0000", attack="", *answers):
    chance = Scripted(*answers)
    made.chances = [chance, chance]
    referee.act(made, Act(kind, parse_hex(spot), attack), [Scripted(*range(9, 0, -1))] * 2)
    assert not chance.left


def test_a_turn_is_two_actions_and_a_round_is_everyone_once():
    made = arena({1: "1008", 4: "1808"})
    act(made, "move", "1108")
    assert (made.match.acting, made.match.actions) == (1, 1)
    act(made, "move", "1208")
    assert (made.match.acting, made.match.actions) == (4, 2)
    act(made, "end")
    assert (made.match.round, made.match.acting) == (2, 1)


def test_a_move_passes_team_mates_but_not_opponents():
    assert len(arena({1: "1408", 2: "1407", 4: "0101"}).path(parse_hex("1404"))) == 5
    made = arena({1: "1408", 4: "1407"})
    for spot, why in (("1404", "Opponents are in the way"), ("1407", "already a suit"), ("1413", "MA is 4")):
        with pytest.raises(Refusal, match=why):
            act(made, "move", spot)


def test_a_close_hit_must_beat_the_dodge_and_pushes_straight_away():
    made = arena({1: "1008", 4: "1007"})
    act(made, "suit", "1007", "Kick", 8, 2)
    assert made.frame_left(4) == 5
    act(made, "suit", "1007", "Kick", 8, 3)
    assert (made.frame_left(4), str(made.piece(4).hex)) == (2, "1006")


def test_a_knockout_brings_an_end_check_and_the_last_one_concedes_a_goal():
    made = arena({1: "1008", 4: "1007"})
    act(made, "suit", "1007", "Rocket", 2, 9)
    with pytest.raises(Refusal, match="no shots left"):
        act(made, "suit", "1007", "Rocket")
    act(made, "suit", "1007", "Kick", 2, 9, 13)
    match = made.match
    assert (made.sheets[4].current("END"), match.board.score, match.is_placing, made.frame_left(4)) == (
        11,
        (1, 0),
        True,
        5,
    )
    assert made.piece(1).fired == ("Rocket",)


@pytest.mark.parametrize(
    ("attack", "rules", "why"), [("Gun", {}, "only the ball"), ("Kick", {"contact": "none"}, "switched off")]
)
def test_what_may_not_attack_a_suit(attack, rules, why):
    with pytest.raises(Refusal, match=why):
        act(arena({1: "1008", 4: "1007"}, **rules), "suit", "1007", attack)


def test_a_block_that_wins_keeps_the_ball_and_a_tie_does_not():
    made = arena({1: "1405", 4: "1403", 5: "1304"}, "1404")
    act(made, "ball", "1403", "Kick", 5, "block", "1s", "0s")
    assert (str(made.match.board.ball), made.match.tally.left(made.sheets[4].player, made.rules)) == ("1404", 1)
    act(made, "ball", "1403", "Kick", 5, "block", "1s", "1s", "no", 6)
    assert (made.match.board.score, made.match.board.ball, made.match.is_placing) == ((1, 0), made.court.centre, True)


def test_a_seriously_hurt_pilots_substitute_enters_in_the_starting_zone():
    made = arena({1: "1405", 2: "0101", 4: "2008"}, "1404", has_traits=True)
    act(made, "ball", "1406", "Kick", 1, 5, "trait:Stubborn", 5, 20, 3)
    assert (made.match.squads[0], made.piece(3).hex in made.court.zones[0], made.match.acting) == ([2, 3], True, 2)


def test_a_tie_plays_on_for_ten_more_rounds_and_a_leader_wins_at_the_limit():
    for score, rounds, result in (((0, 0), 15, "A draw"), ((0, 1), 5, "Theirs win 1–0. It was a friendly.")):
        made = arena({1: "1008", 4: "1808"}, rounds=5)
        made.match.board = replace(made.match.board, score=score)
        while not made.match.is_over:
            act(made, "end")
        assert (made.match.round, made.match.result.split(":")[0]) == (rounds, result)


def test_in_a_free_for_all_a_team_mate_is_an_opponent_and_one_pilot_wins():
    made = arena({1: "1405", 2: "1403", 4: "2008"}, "1404", is_free_for_all=True, goals_to_win=1)
    act(made, "ball", "1403", "Kick", 5, "no", 9)
    assert made.match.result == "P1 is champion, with 1 goal."


def test_the_odds_against_a_suit_agree_with_icepool():
    die = d10.map({1: 1 - d10, 10: 10 + d10.explode(depth=12)})
    for edge in range(-15, 26, 4):
        assert abs(chance_to_beat(edge, False) - (die - die + edge).probability(">", 0)) < Fraction(1, 10**12)
        assert chance_to_beat(edge, True) == (d10 - d10 + edge).probability(">", 0)


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (("aaa.Hbbb",), "exactly one spot for the ball, and this has none"),
        (("aaaoAAbbbB",), "hoop for the first side, and this has 2"),
        (("aaoHbbb",), "first side's starting zone needs 3"),
        (("aaao Hbbb",), "0601 is cut off"),
        (("aaaoHbbb" + "." * 92,), "at most 99"),
    ],
)
def test_an_unplayable_court_is_refused_with_the_reason(rows, why):
    with pytest.raises(Refusal, match=why):
        parse_court(CourtMap("Bad", rows))


@st.composite
def random_courts(draw):
    """A ragged court, grown hex by hex so that it is in one piece."""
    luck = draw(st.randoms(use_true_random=False))
    spots = [Hex(8, 8)]
    for _ in range(draw(st.integers(40, 250))):
        spot = spots[luck.randrange(len(spots))].step(1 + luck.randrange(6))
        spots += [spot] if spot not in spots and min(spot) >= 1 else []
    assume(len(spots) >= 12)
    marks = dict.fromkeys(spots, ".") | dict(zip(luck.sample(spots, 9), "oABaaabbb", strict=True))
    return CourtMap("Random", tuple("".join(marks.get(Hex(x, y), " ") for x in range(1, 40)) for y in range(1, 40)))


COURTS = st.one_of(st.sampled_from([bundled_courts.court_map(key) for key in bundled_courts.COURTS]), random_courts())


def cube(spot):
    """Axial coordinates, as a check that does not use the court's own steps."""
    return spot.column, spot.row - (spot.column + 1) // 2


@given(COURTS, st.data(), st.integers(1, 6), st.integers(1, 12))
def test_scatter_is_straight_and_stays_on_the_court_and_an_exact_move_is_exact(drawn, data, direction, distance):
    court = parse_court(drawn)
    start = data.draw(st.sampled_from(sorted(court.hexes)))
    path, _ = ball.scatter(court, start, direction, distance, HouseRules())
    across, down = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))[direction - 1]
    steps = [
        (cube(to)[0] - cube(at)[0], cube(to)[1] - cube(at)[1]) for at, to in zip((start, *path), path, strict=False)
    ]
    assert set(path) <= court.hexes
    assert set(steps) <= {(across, down), (-across, -down)}
    assert (steps[:1] == [(across, down)]) == (start.step(direction) in court.hexes)
    away = court.distances(start)
    assert ball.exactly(court, start, distance) == {
        spot for spot in court.hexes if away[spot] == min(distance, max(away.values()))
    }


class Stop(Exception):
    pass


def every_way(run, choose, faces=(), weight=Fraction(1)):
    """Each outcome of a rule with its exact chance, by running it on every face of every die that it asks for."""
    left = list(faces)

    class Chance:
        def ask(self, ask):
            if not isinstance(ask, DieAsk):
                return choose(ask.legal)
            if left:
                return left.pop(0)
            raise Stop(ask.sides)

    try:
        yield run(Chance()), weight
    except Stop as stop:
        for face in range(1, stop.args[0] + 1):
            yield from every_way(run, choose, (*faces, face), weight / stop.args[0])


@settings(max_examples=12)
@given(COURTS, st.data(), st.integers(1, 6), st.booleans(), st.booleans())
def test_the_heat_map_equals_a_full_enumeration_of_the_rule(drawn, data, kills, stops, rounds_down):
    court = parse_court(drawn)
    gun = replace(GUN, kills=kills)
    at = data.draw(st.sampled_from(sorted(court.hexes)))
    rules = HouseRules(court_traits=False, plain_d10=True, stop_at_wall=stops, half_kills_down=rounds_down)
    aim = Aim(court, Board("", (1, 2), at, (Piece(1, 0, at),)), pilot(SUIT), gun, rules)
    found = Counter()
    for outcome, chance in every_way(lambda dice: resolve(dice, aim, at), ball.nearest_to(court, aim.hoop)):
        found[outcome.board.ball] += chance
    assert aim.landings(aim.hoop) == found
    assert sum(found.values()) == 1


@pytest.mark.parametrize("at", ["1403", "1404", "1406"])
def test_a_goals_odds_equal_a_full_enumeration_of_the_rule(at):
    made = arena({1: at, 4: "0101"}, at, court_traits=False)
    aim = made.aims()[0]
    found = Counter()

    class Capped:
        """Two 10s pass any check here, so a third die is not branched on."""

        def __init__(self, dice):
            self.dice = dice
            self.run = 0

        def ask(self, ask):
            self.run = self.run + 1 if ask.title.startswith("A 10") else 0
            return 2 if self.run >= 2 else self.dice.ask(ask)

    for outcome, chance in every_way(lambda dice: resolve(Capped(dice), aim, aim.hoop), None):
        found[outcome.scored] += chance
    assert found[True] == aim.goal_odds


def play(drawn, levels, seed, rules=None, is_free_for_all=False):
    luck = QuickLuck(seed)
    made = simulation.set_up(mirrored_squads(luck, TLACHTLI, TLACHTLI.ratings), drawn, rules or HouseRules())
    made.match.is_free_for_all = is_free_for_all
    both = assembly.seat(made, luck, levels)
    while not made.match.is_over:
        assert pilots.take_a_step(made, both, both)
        board = made.match.board
        assert {board.ball, *(piece.hex for piece in board.pieces)} <= made.court.hexes
        assert len({piece.hex for piece in board.pieces}) == len(board.pieces)
    return made.match


RULES = st.builds(
    HouseRules,
    suits_a_side=st.integers(1, 3),
    rounds=st.just(5),
    contact=st.sampled_from(["close", "guns", "none"]),
    range_from_suit=st.booleans(),
    shared_challenges=st.booleans(),
    half_kills_down=st.booleans(),
)
LEVELS = st.sampled_from(["computer", "simple", "random", "brawler"])


@given(COURTS, st.tuples(LEVELS, LEVELS), st.integers(0, 10**6), RULES, st.booleans())
def test_every_match_ends_and_every_action_in_it_is_legal(drawn, levels, seed, rules, is_free_for_all):
    match = play(drawn, levels, seed, rules, is_free_for_all)
    assert match.round <= 15
    assert max(figures.blocks_tried for figures in match.figures.values()) <= 2


@pytest.mark.parametrize(
    ("levels", "least"), [(("computer", "random"), 19), (("computer", "simple"), 14), (("simple", "brawler"), 14)]
)
def test_who_beats_whom(levels, least):
    scores = [play(bundled_courts.court_map("temple"), levels, seed).board.score for seed in range(20)]
    assert sum(first > second for first, second in scores) >= least


@pytest.mark.parametrize("at", ["1403", "1404"])
def test_the_computer_blocks_a_likely_goal(at):
    made = arena({1: "1304", 4: "1504"}, at)
    made.sheets[4] = replace(made.sheets[4], player=made.sheets[4].player.with_rank("Blocking", 4))
    dice = Scripted(5, "3s", "0s")
    made.chances = [dice, pilots.Computer(made, dice)]
    referee.act(made, Act("ball", parse_hex("1403"), "Kick"), made.chances)
    assert (made.match.figures[4].blocks, dice.left) == (1, [])
