"""The computer's default level in Tlachtli: single choices, and whole matches."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import DAY, IS_LONG, Scripted
from on_court import COURT, SUIT, arena
from sideline.computer.tlachtli import pilots
from sideline.computer.tlachtli.planner import Plan
from sideline.rules.house_rules import HouseRules, rules_for_a_new_campaign
from sideline.rules.suits import Attack
from sideline.rules.tlachtli import free_for_all, referee
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import parse_court, parse_hex
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.tlachtli.sport import SPORT as TLACHTLI
from sideline.services.engine.answers import Unasked
from sideline.services.sports.mirrored_teams import QuickLuck, mirrored_squads
from sideline.services.sports.tlachtli import assembly, bundled_courts, simulation

RULES = rules_for_a_new_campaign()
HOOP = COURT.hoops[0]
KICK = Attack("Kick", "fight", 3)
long_only = pytest.mark.skipif(not IS_LONG, reason="set SIDELINE_PROOF=long")


def plan(made, actions=2):
    made.match.actions = actions
    return pilots.Expert(made, Scripted()).plan()


def refit(made, player_id, *attacks):
    sheet = made.sheets[player_id]
    made.sheets[player_id] = replace(sheet, player=replace(sheet.player, suit=replace(SUIT, attacks=attacks)))
    return made


def test_it_tries_for_a_likely_goal():
    chosen = plan(arena({1: "1304", 4: "2508"}, "1403"))
    assert (chosen.act, chosen.why) == (Act("ball", HOOP, "Kick"), "Try for goal: 81%.")


@pytest.mark.parametrize("corner", ["0101", "0116", "2701", "2716"])
def test_it_brings_the_ball_out_of_a_corner_although_an_opponent_waits(corner):
    ball = parse_hex(corner)
    made = arena({1: corner, 4: "0508" if ball.column == 1 else "2308"}, corner)
    assert COURT.distance(HOOP, plan(refit(made, 1, KICK), actions=1).act.ball_to) == COURT.distance(HOOP, ball) - 3


def test_it_fetches_a_stranded_ball_although_a_team_mate_may_shoot_it_back():
    made = refit(arena({1: "1708", 2: "2009", 4: "0101"}, "2411"), 1, KICK)
    chosen = plan(refit(made, 2, Attack("Rifle", "ranged", 6, 4, 10)), actions=1).act
    assert (chosen.kind, COURT.distance(chosen.hex, parse_hex("2411"))) == ("move", 1)


@given(st.lists(st.sampled_from(sorted(COURT.hexes)), min_size=4, max_size=4, unique=True), st.integers(1, 2))
def test_it_never_strikes_the_ball_away_from_its_hoop(spots, actions):
    made = arena(dict(zip((1, 4, 2, 5), map(str, spots), strict=True)), str(spots[0]))
    if to := plan(made, actions).act.ball_to:
        assert COURT.distance(HOOP, to) <= COURT.distance(HOOP, spots[0])


@pytest.mark.parametrize("ball", ["1403", "1404"])
def test_it_holds_a_shot_that_could_only_send_the_ball_away_from_its_hoop(ball):
    made = refit(arena({1: "1410", 4: "1304"}, ball), 1, Attack("Rifle", "ranged", 5, 4, 10))
    assert plan(made, actions=1).act.kind != "ball"


def test_it_rams_a_ball_that_is_in_line_and_otherwise_runs_to_it():
    chosen = plan(in_line("1413"))
    assert (chosen.act.kind, chosen.act.to) == ("ram", parse_hex("1404"))
    assert plan(in_line("1512")).act.kind == "move"


def in_line(spot):
    return refit(arena({1: spot, 4: "2701"}, "1407", skills={1: {"Piloting": 6}}), 1, Attack("Kick", "fight", 2))


@pytest.mark.parametrize(("blocker", "kind"), [("1504", "throw"), ("1506", "ball")])
def test_it_throws_the_ball_only_past_a_blocker(blocker, kind):
    chosen = plan(arena({1: "1304", 4: blocker}, "1403", skills={4: {"Blocking": 5}}), actions=1)
    assert (chosen.act.kind, chosen.act.ball_to) == (kind, HOOP)
    assert ("cannot be blocked" in chosen.why) == (kind == "throw")


def test_it_trips_an_opponent_who_would_run_in_and_score():
    made = refit(refit(arena({1: "1408", 4: "1409"}, "1413"), 1, KICK), 4, KICK)
    chosen = plan(made, actions=1)
    assert chosen.act == Act("trip", parse_hex("1409"))
    assert "before they play the ball" in chosen.why


def test_it_throws_an_opponent_out_of_reach_of_the_ball_if_they_are_down_already():
    made = refit(refit(arena({1: "1411", 4: "1412"}, "1413", states={4: ["tripped"]}), 1, KICK), 4, KICK)
    made.rules = replace(made.rules, blocks=False)
    chosen = plan(made, actions=1)
    assert (chosen.act.kind, chosen.act.hex) == ("throw", parse_hex("1412"))
    assert COURT.distance(chosen.act.to, parse_hex("1413")) > 1


@pytest.mark.parametrize(("spot", "kind"), [("1408", "aim"), ("0708", "move")])
def test_it_aims_its_only_shot_unless_it_is_far_from_the_play(spot, kind):
    made = refit(arena({1: spot, 4: "1409"}, "1412"), 1, Attack("Cannon", "ranged", 6, 2, 10, 1))
    made.rules = replace(made.rules, contact="none")
    assert plan(made).act.kind == kind


def test_it_guards_a_suit_that_one_hit_would_knock_out():
    made = refit(refit(arena({1: "1406", 2: "1403", 4: "1009"}, "1404"), 1, KICK), 4, KICK)
    made.match.damage[1] = 3
    chosen = plan(made, actions=1)
    assert chosen.act == Act("guard")
    assert "P4 could knock you out" in chosen.why


def test_it_blocks_a_likely_goal():
    made = arena({1: "1304", 4: "1504"}, "1403", skills={4: {"Blocking": 4}})
    dice = Scripted(5, "3s", "0s")
    made.chances = [dice, pilots.Expert(made, dice)]
    referee.act(made, Act("ball", HOOP, "Kick"), made.chances)
    assert (made.match.figures[4].blocks, dice.left) == (1, [])


def new_match(luck, court="temple", rules=RULES):
    return simulation.set_up(mirrored_squads(luck, TLACHTLI, TLACHTLI.ratings), bundled_courts.court_map(court), rules)


def play_and_compare(made, luck):
    """Plays the match. A new player, as Hint has, must choose as the one who has played it all along."""
    both = assembly.seat(made, luck, ("expert", "expert"))
    while not made.match.is_over:
        if made.match.acting:
            chosen = both[0].plan()
            assert chosen == pilots.Expert(made, Scripted()).plan()
            assert chosen.why.endswith(".")
        pilots.take_a_step(made, both, both)


@settings(max_examples=10)
@given(
    st.sampled_from(bundled_courts.COURTS),
    st.integers(0, 10**6),
    st.builds(
        HouseRules,
        suits_a_side=st.integers(1, 3),
        rounds=st.just(5),
        goals_to_win=st.just(1),
        contact=st.sampled_from(["close", "guns", "none"]),
        **dict.fromkeys(("maneuvers", "line_of_sight", "range_from_suit", "blocks", "half_kills_down"), st.booleans()),
    ),
)
def test_every_action_is_legal_and_has_a_reason(court, seed, rules):
    luck = QuickLuck(seed)
    play_and_compare(new_match(luck, court, rules), luck)


@pytest.mark.parametrize(("court", "entrants"), list(zip(bundled_courts.COURTS, (2, 5, 8), strict=True)))
def test_it_scores_in_a_free_for_all(court, entrants):
    luck = QuickLuck(entrants)
    sheets = mirrored_squads(luck, TLACHTLI, TLACHTLI.ratings)
    match = free_for_all.begin(DAY, bundled_courts.court_map(court), list(sheets.values())[:entrants], RULES)
    made = assembly.resume_match(match, sheets, RULES)
    assembly.play_out(made, luck)
    assert len(set(parse_court(match.court).hoops)) == 1
    assert sum(moment.deed.is_goal for moment in made.moments) >= 3


def test_the_random_level_takes_every_kind_of_action():
    luck = QuickLuck(1)
    kinds = set()
    for _ in range(3):
        made = new_match(luck, "practice")
        assembly.play_out(made, luck, ("random", "random"))
        kinds |= {moment.deed.kind for moment in made.moments}
    assert kinds >= {"move", "ball", "suit", "ram", "throw", "trip", "aim", "guard"}


@pytest.mark.parametrize(("rounds", "stalled"), [("....", False), (".....", True), ("...n...", False)])
def test_a_stall_is_five_rounds_running_that_begin_over_six_hexes_from_both_hoops(rounds, stalled):
    made = arena({1: "1408", 4: "1409"})
    for mark in rounds:
        made.match.board = replace(made.match.board, ball=parse_hex("2104" if mark == "." else "2004"))
        made.keep(Deed("round"))
    assert simulation.has_stalled(made) == stalled


class ManeuveringBrawler(pilots.Brawler):
    """Plays the ball only when it can score at once. It rams and trips, to do all the harm that it can."""

    def plan(self):
        arena = self.arena
        if any(not aim.why_no_goal() and aim.goal_odds > 0.4 for aim in arena.aims()):
            return pilots.Simple.plan(self)
        hard_rams = [ram for ram in self.legal("ram") if ram.aim.attack.kills >= 2]
        if hard_rams and arena.frame_left(arena.match.acting) > 1:
            return Plan(0, max(hard_rams, key=lambda ram: ram.odds * ram.aim.attack.kills).act(), "Ram.")
        waiting = arena.match.order[arena.match.turn + 1 :]
        for trip in self.legal("trip"):
            if trip.piece.player_id in waiting and arena.frame_left(trip.piece.player_id) > 8:
                return Plan(0, trip.act(), "Trip a suit that is too stout to knock out.")
        return super().plan()

    def legal(self, maneuver):
        contacts = (self.arena.maneuver_on_suit(maneuver, piece) for piece in self.arena.opponents())
        return [contact for contact in contacts if not contact.why_not()]


def record(opponent, matches, seed, rules=RULES):
    """Returns the default level's wins and losses, taking each side in turn, and the opponent's deeds."""
    luck = QuickLuck(seed)
    found = Counter()
    for index in range(matches):
        made = new_match(luck, rules=rules)
        side = index % 2
        both = [opponent(made, Unasked(luck))]
        both.insert(side, pilots.Expert(made, Unasked(luck)))
        made.chances = both
        while not made.match.is_over:
            pilots.take_a_step(made, both, both)
        margin = made.match.board.score[side] - made.match.board.score[1 - side]
        found.update(won=int(margin > 0), lost=int(margin < 0))
        for figures in made.match.figures.values():
            if figures.side != side:
                found.update(rams=figures.rams, trips=figures.trips, knockouts=figures.knockouts)
    return found


def test_playing_the_ball_beats_brawling():
    matches = 200 if IS_LONG else 10
    found = record(ManeuveringBrawler, matches, seed=1)
    assert min(found["rams"], found["trips"], found["knockouts"]) > 0
    assert found["won"] >= 0.8 * matches


@long_only
@pytest.mark.parametrize("rules", [RULES, HouseRules()], ids=["maneuvers", "attacks only"])
def test_it_beats_the_medium_level(rules):
    found = record(pilots.Computer, 200, 1, rules)
    assert found["won"] >= 0.6 * (found["won"] + found["lost"])


@long_only
def test_matches_between_computers_are_lively_and_fair():
    found = simulation.simulate(200, 1, "computer", RULES, TLACHTLI.ratings)
    assert found["at_limit"] <= 0.25
    assert found["stalled"] <= 0.02
    assert 2.5 <= found["goals"] <= 5
    assert found["draws"] < 16
    assert all(80 <= found[side] <= 120 for side in ("first_side_wins", "second_side_wins"))
    attacks = found["strikes"] + found["shots"] + found["contact"]
    assert all(0 < found[maneuver] < attacks / 3 for maneuver in ("rams", "throws", "trips", "aims", "guards"))
