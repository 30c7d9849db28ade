from dataclasses import replace
from random import Random

import msgspec
import pytest

from on_court import COURT, arena, play
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import match_card, options, referee
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import DIRECTIONS, Hex, direction_to
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.match import Step
from sideline.rules.tlachtli.threats import threats_to
from sideline.services.engine.answers import Unasked

HIT = (2, 9)  # the target rolls first
MISS = (9, 2)


def told(made):
    return [event.text for event in made.events if isinstance(event, Step) and event.player_id][-1]


def where(made):
    return {piece.player_id: str(piece.hex) for piece in made.match.board.pieces}


def test_a_direction_is_found_exactly_along_the_rows_of_hexes():
    for origin in (Hex(10, 10), Hex(11, 10)):
        rows = {}
        for direction in DIRECTIONS:
            spot = origin
            for _ in range(12):
                spot = spot.step(direction)
                rows[spot] = direction
        for spot in (Hex(column, row) for column in range(4, 18) for row in range(4, 18)):
            assert direction_to(origin, spot) == rows.get(spot)


def test_a_ram_takes_the_turn_deals_a_kill_for_two_hexes_and_pushes_two():
    made = arena({1: "1012", 4: "1006"})
    play(made, Act("ram", at("1006")), *HIT)
    assert (where(made), made.match.damage, made.match.acting) == ({1: "1007", 4: "1004"}, {4: 2, 1: 1}, 4)
    assert told(made) == (
        "P1, Ram at P4 after a run of 5 hexes: 20 against 13, a hit for 2 kills, leaving frame 3. Pushed to 1004."
        " P1 takes 1."
    )
    figures = made.match.figures[1]
    assert (figures.rams, figures.contact, figures.hexes, figures.damage_dealt) == (1, 1, 5, 2)


def test_a_ram_that_misses_still_makes_its_run_and_costs_no_frame():
    made = arena({1: "1010", 4: "1007"})
    play(made, Act("ram", at("1007")), *MISS)
    assert (where(made), made.match.damage, made.match.acting) == ({1: "1008", 4: "1007"}, {}, 4)


@pytest.mark.parametrize(
    ("target", "behind", "ends"), [("1004", "0101", "1003"), ("1007", "1005", "1006"), ("1007", "1006", "1007")]
)
def test_a_wall_or_a_suit_cuts_a_push_short(target, behind, ends):
    made = arena({1: "1011", 4: target, 5: behind})
    play(made, Act("ram", at(target)), *HIT)
    assert where(made)[4] == ends


@pytest.mark.parametrize(
    ("spots", "why"),
    [
        ({1: "1009", 4: "1007"}, "too near"),
        ({1: "1111", 4: "1007"}, "not in line"),
        ({1: "1013", 4: "1005"}, "7 hexes, and MA is 6"),
        ({1: "1011", 4: "1007", 5: "1009"}, "An opponent is in the way"),
        ({1: "1011", 4: "1007", 2: "1008"}, "already a suit"),
        ({1: "0301", 4: "0904"}, "A wall"),
    ],
)
def test_what_stops_a_ram(spots, why):
    made = arena(spots)
    before = made.match.board
    with pytest.raises(Refusal, match=why):
        play(made, Act("ram", at(spots[4])))
    assert made.match.board == before


def test_a_ram_passes_a_team_mate_but_needs_both_actions():
    made = arena({1: "1011", 2: "1010", 4: "1007"})
    assert options.find(options.options(made), "ram").target(4)
    play(made, Act("aim"))
    with pytest.raises(Refusal, match="both actions"):
        play(made, Act("ram", at("1007")))


def test_a_rammer_can_knock_itself_out_and_two_last_suits_that_fall_together_score_nothing():
    made = arena({1: "1010", 4: "1007"})
    made.match.damage = {1: 4, 4: 4}
    asked = play(made, Act("ram", at("1007")), *HIT, 1, 1)
    assert "P1 (knocked out by ramming P4)" in asked[-1].title
    assert (made.match.board.score, made.match.is_placing, made.match.figures[1].knockouts) == ((0, 0), True, 1)


@pytest.mark.parametrize(("kind", "start", "reach"), [("ram", "1013", 3), ("throw", "1009", 2), ("trip", "1009", 1)])
def test_how_far_each_sends_the_ball(kind, start, reach):
    made = arena({1: start, 4: "2008"}, "1008")
    places = options.find(options.options(made), kind).ball.places
    assert places == {spot for spot, away in COURT.distances(at("1008")).items() if 0 < away <= reach}
    with pytest.raises(Refusal, match=f"this {kind} sends it up to {reach}"):
        play(made, Act(kind, to=Hex(10, 7 - reach)))
    play(made, Act(kind, to=Hex(10, 8 - reach)), 9)
    assert (made.match.board.ball, where(made)[1], made.match.damage) == (Hex(10, 8 - reach), "1009", {})


def test_a_throw_sets_a_suit_down_unhurt_in_a_free_hex_within_two():
    made = arena({1: "1008", 4: "1007", 5: "1006"}, states={4: ("aiming",)})
    for to, why in (
        (None, "Choose where"),
        (at("1006"), "already a suit"),
        (at("1004"), "up to 2"),
        (at("1001"), "off"),
    ):
        with pytest.raises(Refusal, match=why):
            play(made, Act("throw", at("1007"), to=to))
    play(made, Act("throw", at("1007"), to=at("1009")), *HIT)
    assert (where(made)[4], made.match.damage, made.piece(4).states, made.match.actions) == ("1009", {}, (), 1)
    assert told(made) == "P1, Throw at P4: 20 against 13, P4 is thrown to 1009."


@pytest.mark.parametrize("has_acted", [False, True])
def test_a_trip_costs_one_action_of_the_next_turn_whenever_that_comes(has_acted):
    made = arena({4: "1007", 1: "1008"} if has_acted else {1: "1008", 4: "1007"})
    if has_acted:
        play(made, Act("end"))
    play(made, Act("trip", at("1007")), *HIT)
    assert (made.piece(4).states, where(made)[4]) == (("tripped",), "1007")
    with pytest.raises(Refusal, match="down already"):
        play(made, Act("trip", at("1007")))
    while made.match.acting != 4:
        play(made, Act("end"))
    assert (made.match.actions, made.piece(4).states) == (1, ())


def test_an_aim_lasts_until_an_attack_or_a_move():
    made = arena({1: "1008", 4: "2008"}, "1007")
    play(made, Act("aim"))
    with pytest.raises(Refusal, match="taken aim already"):
        play(made, Act("aim"))
    play(made, Act("end"))
    play(made, Act("end"))
    (ask,) = play(made, Act("ball", at("1007"), "Gun"), 2)
    assert ("aim 2" in ask.detail, made.piece(1).states) == (True, ())
    made = arena({1: "1008", 4: "2008"}, states={1: ("aiming",)})
    play(made, Act("move", at("1009")))
    assert made.piece(1).states == ()


def test_a_guard_ends_the_turn_parries_until_the_next_and_adds_a_die_to_one_block():
    made = arena({4: "1006", 1: "1008"}, "1007", challenges=6)
    play(made, Act("guard"))
    assert (made.match.acting, made.piece(4).states) == (1, ("guarding",))
    first = play(made, Act("ball", at("1005"), "Kick"), 9, "block", "1s", "0s")[1]
    assert (first.target, made.piece(4).states) == (at("1005"), ("guarding",))
    second = play(made, Act("ball", at("1005"), "Kick"), 9, "block", "1s", "0s")[1]
    assert first.contest.hands[0].pool.dice == second.contest.hands[0].pool.dice + 1
    play(made, Act("end"))
    assert (made.match.acting, made.piece(4).states) == (4, ())


def test_a_goal_clears_every_state():
    made = arena({1: "1405", 4: "2008"}, "1404", states={1: ("aiming",), 4: ("tripped", "guarding", "aiming")})
    play(made, Act("throw", to=at("1403")), 2, 6)
    assert (made.match.board.score, [piece.states for piece in made.match.board.pieces]) == ((1, 0), [(), ()])


def test_attacks_only_has_no_maneuver_and_no_contact_leaves_them_the_ball():
    made = arena({1: "1008", 4: "1007"}, "1009", maneuvers=False)
    assert [option.name for option in options.options(made)] == ["Move", "Kick", "Gun", "Rocket"]
    for act in (Act("aim"), Act("guard"), Act("trip", at("1007")), Act("throw", to=at("1010"))):
        with pytest.raises(Refusal, match="attacks only"):
            play(made, act)
    trip = options.find(options.options(arena({1: "1008", 4: "1007"}, "1009", contact="none")), "trip")
    assert (trip.why_not, trip.legal_suits) == (None, [])


def test_a_trait_is_offered_by_name_to_the_attacker_and_then_to_the_target():
    made = arena({1: "1008", 4: "1007"}, has_traits=True)
    trait = made.sheets[1].player.traits[0].name
    asked = play(made, Act("trip", at("1007")), 5, 2, f"trait:{trait}", 9, "stand", 2)
    assert [ask.title for ask in asked[2:5]] == [
        "P1's Trip: 14 against 16 fails",
        f"{trait}: roll P1's Trip again",
        "P4's dodge: 16 against 21 fails",
    ]


def test_a_tie_is_asked_and_told_in_the_same_numbers_and_a_trait_is_named():
    made = arena({1: "1008", 4: "1007"}, has_traits=True)
    asked = play(made, Act("suit", at("1007"), "Kick"), 9, 7, "stand")
    assert "must beat 20" in asked[1].detail
    assert asked[2].title == "P1's Kick: 20 against 20, a tie, fails"
    assert told(made) == "P1, Kick at P4: 20 against 20, a tie, so a miss."
    play(made, Act("suit", at("1007"), "Kick"), 5, 2, "trait:Stubborn", 5, "trait:Stubborn", 9, 1, 1)
    assert told(made) == "P1, Kick at P4: 18 with Stubborn against 20 with Stubborn, a miss."


@pytest.mark.parametrize(("threshold", "is_offered"), [(0, True), (90, True), (91, False)])
def test_no_trait_is_offered_below_the_pilots_threshold(threshold, is_offered):
    made = arena({1: "1008", 4: "2008"}, "1007", has_traits=True)
    sheet = made.sheets[1]
    made.sheets[1] = replace(sheet, player=replace(sheet.player, trait_threshold=threshold))
    asked = play(made, Act("ball", at("1005"), "Kick"), 1, 5, *["stand"] * is_offered)
    assert len(asked) == 2 + is_offered


def test_the_threshold_holds_in_a_block_for_the_pilot_who_set_it():
    made = arena({1: "1008", 4: "1006"}, "1007", has_traits=True)
    sheet = made.sheets[4]
    made.sheets[4] = replace(sheet, player=replace(sheet.player, trait_threshold=75))
    play(made, Act("trip", to=at("1008")), 9, "block", "1s", "0s", "stand")
    play(made, Act("trip", to=at("1008")), 9, "block", "0s", "0s")
    assert made.match.board.ball == at("1008")


def test_threats_are_what_the_opponents_could_really_attack():
    made = arena({1: "0504", 4: "0301"}, contact="guns")
    threats = threats_to(made, 1)
    made.match.turn = 1
    struck, shot = set(), set()
    for stand in (at("0301"), *made.moves()):
        made.put(replace(made.piece(4), hex=stand))
        kick, gun, _ = made.aims()
        for spot in (spot for spot, away in COURT.distances(stand).items() if away <= 9):
            for aim, found in ((kick, struck), (gun, shot)):
                if not replace(aim, board=replace(aim.board, ball=spot)).why_not():
                    found.add(spot)
    assert threats == (struck, shot)
    down = arena({1: "0504", 4: "1008"}, states={4: ("tripped",)})
    assert threats_to(down, 1).struck == {at("1008"), *COURT.beside(at("1008"))}


def test_any_listed_action_is_accepted_and_the_card_replays_it():
    kinds = set()
    for seed in range(3):
        luck = Random(seed)
        made = arena({1: "1409", 4: "1407", 2: "1411", 5: "1308"}, "1408")
        made.match.round = 0
        dice = Unasked(luck)
        made.chances = [dice, dice]
        made.match.rounds, made.match.is_placing, made.match.fixture_id = 4, True, 1
        while not made.match.is_over:
            if made.match.is_placing:
                referee.start_play(made, made.chances)
                continue
            acts = options.legal_acts(made) + [Act("move", spot) for spot in sorted(made.moves())[::9]]
            kind = luck.choice(sorted({act.kind for act in acts}))
            referee.act(made, luck.choice([act for act in acts if act.kind == kind]), made.chances)
            made.match.board.validate()
        card = match_card.card_of(made.match, made.moments)
        card = msgspec.json.decode(msgspec.json.encode(card), type=match_card.MatchCard)
        card.validate()
        again, steps = match_card.replay(card, 1)
        assert again.figures == made.match.figures
        for step, event in zip(steps, made.events, strict=True):
            if isinstance(event, Step):
                assert (step.text, step.deed, step.damage) == (event.text, event.deed, event.damage)
                drawn = [[(piece.hex, piece.states) for piece in each.board.pieces] for each in (step, event)]
                assert drawn[0] == drawn[1]
        kinds |= {step.deed.kind for step in steps}
    assert kinds >= {"ram", "throw", "trip", "aim", "guard"}
