"""A round is played from its orders, with scripted dice, and the report says how each order went."""

from datetime import timedelta

import pytest

import on_court
from helpers import DAY, Scripted, dump
from sideline.computer.tlachtli.pilots import Expert, Simple
from sideline.computer.tlachtli.posted_round import PostedRound
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.match import Step
from sideline.rules.tlachtli.orders import NEVER, Standing
from sideline.services.files import checking
from sideline.services.league.injuries import SaveInjury
from sideline.services.sports.tlachtli import arena, match
from sideline.services.sports.tlachtli.post import desk, reader, report, wording
from sideline.services.sports.tlachtli.post.play import PlayRound

HOOP = on_court.COURT.hoops[0]
HIT, MISS = (5,), (1, 9)
IZEL, ATL, YAOTL = 1, 2, 3


def play(made, text, *dice, level=Simple):
    """Plays the round, and returns each order's pilot, how it went and why. The dice must all be used."""
    for key, figures in made.match.figures.items():
        figures.number = str(key)
    reading = reader.read(made, text)
    assert all(line.kind == "order" for line in reading.lines), reading.lines
    chance = Scripted(*dice)
    PostedRound(made, level(made, chance), [Scripted(*[5] * 20)] * 2, 0).play(reading.orders)
    assert not chance.left
    return [(outcome.player_id, outcome.how, outcome.why) for outcome in made.match.post.outcomes]


def kinds(made):
    return [moment.deed.kind for moment in made.moments]


def near_the_hoop(away, **options):
    """Pilot 1 stands on the ball, so many hexes below the hoop. Pilot 4 is far off."""
    ball = str(HOOP._replace(row=HOOP.row + away))
    return on_court.arena({1: ball, 4: "2408"}, ball, **options)


def test_orders_are_done_as_written_and_a_suit_does_no_more():
    made = on_court.arena({1: "1608", 4: "2408"})
    assert play(made, "1: move 1908, kick 1808\n4: move 2308", *HIT) == [(1, "done", "")] * 2 + [(4, "done", "")]
    assert kinds(made) == ["move", "ball", "move", "round"]
    assert (made.match.board.ball, made.piece(4).hex, made.match.round) == (at("1808"), at("2308"), 2)
    assert [(outcome.first_step, outcome.steps) for outcome in made.match.post.outcomes] == [(0, 1), (1, 1), (2, 1)]


def test_an_order_that_has_become_illegal_is_the_computers_choice_and_the_report_says_why():
    made = on_court.arena({1: "1608", 4: "2408"}, "1008")
    told = play(made, "1: move 2008\n4: move 2008, guard")
    assert told[1:] == [(4, "fell back", "There is already a suit in 2008."), (4, "done", "")]
    assert on_court.COURT.distance(made.piece(4).hex, at("1008")) == 8
    assert report.tell(made.match, made.match.post.outcomes[1]) == (
        "“move 2008” could not be done. There is already a suit in 2008. The computer chose instead."
    )


def test_a_move_or_near_stops_beside_a_hex_that_has_been_taken():
    made = on_court.arena({1: "1608", 4: "2408"}, "1008")
    assert play(made, "1: move 2008\n4: move 2008 or near")[1][1] == "came near"
    assert on_court.COURT.distance(made.piece(4).hex, at("2008")) == 1
    assert report.tell(made.match, made.match.post.outcomes[1]) == (
        "“move 2008 or near” was adapted. There is already a suit in 2008."
    )


def test_a_run_and_kick_or_near_follow_a_ball_that_has_moved():
    made = on_court.arena({4: "2108", 1: "1806"})
    told = play(made, "4: kick 1808, never block\n1: move 2007 or near, kick 1407 or near, never block", *HIT, *HIT)
    assert told[1] == (1, "came near", "The ball had gone to 1808.")
    assert kinds(made) == ["ball", "move", "ball", "round"]
    assert on_court.COURT.distance(made.match.board.ball, at("1407")) == 1


def test_the_action_of_a_move_that_was_left_out_is_not_wasted():
    made = on_court.arena({1: "1908", 4: "2007"})
    told = play(made, "1: move 2007 or near, kick 1808 or near\n4: wait", *MISS, *MISS)
    assert told[:2] == [
        (1, "came near", "2007 was taken, and the suit was beside it already."),
        (1, "done", "The computer played the rest of the turn."),
    ]
    assert kinds(made) == ["ball", "ball", "round"]


def test_a_kick_or_near_never_sends_the_ball_back_from_the_hoop():
    made = near_the_hoop(1)
    assert play(made, "1: kick 1410 or near\n4: wait", *MISS, *MISS)[0][1] == "fell back"


def test_an_attack_or_near_runs_after_its_suit_and_keeps_its_weapon():
    made = on_court.arena({4: "1708", 1: "1608"}, "1008")
    assert play(made, "4: move 2008\n1: trip 4 or near", 2, 9)[1][1] == "came near"
    assert kinds(made) == ["move", "move", "trip", "round"]


def test_a_suit_without_orders_is_the_computers_and_spends_no_trait():
    made = near_the_hoop(1, has_traits=True)
    assert play(made, "4: wait", *MISS, *MISS)[0] == (1, "no orders", "")
    assert made.match.figures[1].trait_uses == 0


def test_going_to_the_ball_takes_both_actions_if_it_must():
    made = on_court.arena({1: "1008", 4: "2408"})
    assert play(made, "1: go to the ball, shoot\n4: wait")[1] == (1, "not reached", "The suit had no action left.")
    assert on_court.COURT.distance(made.piece(1).hex, at("2008")) == 1


def test_going_towards_a_suit_stops_beside_it_wherever_it_has_gone():
    made = on_court.arena({4: "2408", 1: "1008"}, "1408")
    play(made, "4: move 2008\n1: go towards 4")
    assert on_court.COURT.distance(made.piece(1).hex, at("2008")) == 1


def test_an_attack_follows_its_suit_and_a_knocked_out_suits_orders_are_not_reached():
    made = on_court.arena({4: "2508", 1: "1608", 5: "1708"}, "1008")
    made.match.damage = {5: 4}
    told = play(made, "4: wait\n1: kick at 1708, attack 4\n5: guard", 2, 9, 1)
    assert told[-1] == (5, "not reached", "The suit was knocked out.")
    assert told[2] == (1, "done", "Its actions were spent in getting nearer.")
    made = on_court.arena({4: "2208", 1: "1608"}, "1008")
    play(made, "4: move 1708\n1: kick at 2208", 9, 2)
    assert made.moments[1].deed[:3] == ("suit", 1, 4)


def test_a_goal_ends_the_round_and_the_next_orders_can_place_the_suits():
    made = near_the_hoop(1)
    assert play(made, "1: shoot at 40%, guard\n4: guard", *HIT, 9)[1:] == [
        (1, "not reached", "A goal ended the round first."),
        (4, "not reached", "A goal ended the round first."),
    ]
    assert (made.match.board.score, made.match.is_placing, wording.round_number(made.match)) == ((1, 0), True, 2)
    spot = min(on_court.COURT.zones[0])
    play(made, f"1: start {spot}, guard\n4: wait")
    assert (made.piece(1).hex, made.match.post.round, made.match.round) == (spot, 2, 3)


def test_suits_can_change_places_at_the_start_but_not_share_one():
    first, second, third = map(str, sorted(on_court.COURT.zones[0])[:3])
    made = on_court.arena({1: first, 2: second, 3: third, 4: "2408"})
    made.match.is_placing = True
    told = play(made, f"Ours: wait\n4: wait\n1: start {second}\n2: start {first}\n3: start {first}")
    assert [str(made.piece(key).hex) for key in (1, 2, 3)] == [second, first, third]
    assert told[2] == (3, "passed over", f"{first} was taken, so the suit started in {third}.")


@pytest.mark.parametrize("level", [Simple, Expert])
def test_not_even_the_computer_shoots_at_worse_odds_than_were_ordered(level):
    made = near_the_hoop(2)
    told = play(made, "1: shoot at 90% or better\n4: wait", *MISS, *MISS, level=level)
    assert told[0] == (1, "passed over", "The best chance was 9%. The computer played the rest of the turn.")
    assert made.match.figures[1].attempts == 0


@pytest.mark.parametrize("otherwise", ["", "pass to the hoop"])
def test_a_shot_is_taken_once_the_ball_has_been_worked_close_enough(otherwise):
    made = near_the_hoop(2)
    play(made, f"1: shoot at 40% or better, {otherwise}\n4: wait", *HIT, *HIT, 9)
    assert (made.match.board.score, made.match.figures[1].attempts) == ((1, 0), 1)


def test_an_aim_that_is_passed_over_leaves_its_action_to_the_next_and_the_last_is_kept_up():
    made = on_court.arena({1: "2008", 2: "1608", 4: "2408"})
    told = play(made, "1: shoot, pass to 2\n2: wait\n4: wait", *MISS, *HIT)
    assert [how for _, how, _ in told[:2]] == ["passed over", "done"]
    assert on_court.COURT.distance(made.match.board.ball, at("1608")) == 1


def test_a_shot_that_is_not_on_costs_no_run_up():
    made = on_court.arena({1: "1708", 4: "2408"})
    assert play(made, "1: shoot at 30% or better, aim, guard\n4: wait")[0][1] == "passed over"
    assert kinds(made) == ["aim", "guard", "round"]


def test_a_shot_that_is_on_is_run_up_to():
    made = on_court.arena({1: "1407", 4: "2408"}, "1404")
    play(made, "1: shoot at 30% or better\n4: wait", *HIT, 9)
    assert (kinds(made)[0], made.match.board.score) == ("move", (1, 0))


def test_a_pass_runs_after_a_ball_that_is_out_of_reach():
    made = on_court.arena({1: "0308", 2: "1608", 4: "2408"})
    told = play(made, "1: pass to 2\n2: wait\n4: wait")
    assert (told[0][1], kinds(made)[:2]) == ("done", ["move", "move"])


def test_a_guns_ball_is_placed_near_the_hex_that_was_ordered():
    made = on_court.arena({1: "1608", 4: "2408"})
    play(made, "1: gun 2408\n4: wait", 9, 1)
    assert on_court.COURT.distance(made.match.board.ball, at("2408")) == 1


def test_a_tripped_suit_has_one_action():
    made = on_court.arena({1: "1608", 4: "1708"})
    told = play(made, "1: trip 4\n4: aim, guard", 2, 9)
    assert told[1:] == [(4, "done", ""), (4, "not reached", "The suit had no action left.")]


@pytest.mark.parametrize(
    ("standing", "dice"),
    [("never block", ()), ("block at 90%", ()), ("block at 10%", ("1 1", "20 19")), ("always block", ("1 1", "20 19"))],
)
def test_a_block_is_tried_as_the_standing_orders_say(standing, dice):
    made = on_court.arena({1: "1908", 4: "2108"})
    play(made, f"1: kick 1808\n4: wait, {standing}", *HIT, *dice)
    assert made.match.board.ball == at("2008" if dice else "1808")


@pytest.mark.parametrize(("occasion", "more_dice"), [("shots", (2, 1)), ("attacks", (2, 1)), ("dodges", ())])
def test_a_trait_buys_one_more_roll_on_the_occasion_that_was_ordered(occasion, more_dice):
    made = near_the_hoop(1, has_traits=True)
    play(made, f"1: kick for goal, use Stubborn on {occasion}\n4: wait", *HIT, 2, *more_dice)
    spent = {trait.name: trait.spent for trait in made.sheets[1].player.traits if trait.spent}
    assert spent == ({"Stubborn": 1} if more_dice else {})


def test_a_trait_for_dodges_is_the_targets_and_one_for_shots_is_kept_from_other_attacks():
    made = on_court.arena({1: "1608", 4: "1708"}, has_traits=True)
    play(made, "1: kick at 4, use Stubborn on shots\n4: wait, use Braggart on dodges", 2, 5, 9, 1)
    assert (made.match.damage, made.match.figures[1].trait_uses, made.match.figures[4].trait_uses) == ({}, 0, 1)
    play(made, "1: wait\n4: wait")
    assert made.match.post.standing[4].traits == (("Braggart", "dodges"),)


def test_a_goal_in_sudden_death_ends_the_match():
    made = near_the_hoop(0)
    made.match.round = 21
    play(made, "1: shoot\n4: guard", *HIT, 5)
    assert report.headline(made.match) == "Round 21 is played. Ours win 1–0. It was a friendly."


def start(runner, manager="table"):
    runner.run(match.StartMatch("temple", (match.TeamPilots(1, (IZEL,)), match.TeamPilots(2, (YAOTL,), manager))))
    return arena.match_in_progress(runner.store).id


def test_a_round_is_one_undo_step_and_its_report_is_kept_with_the_match(jaguars, reopen):
    match_id = start(jaguars, "expert")
    before = dump(jaguars)
    done = jaguars.run(PlayRound(1, "7: go to the ball, never block\nnonsense"))
    assert done.said == ("Round 1 is played: Jaguars 0, Eagles 0.",)
    now = arena.get(jaguars.store, match_id)
    steps = jaguars.store.games.frames(match_id, Step)
    assert (now.round, now.post.steps, now.post.standing) == (2, len(steps), {IZEL: Standing(NEVER)})
    assert [outcome.player_id for outcome in now.post.outcomes] == [IZEL]
    assert steps[now.post.outcomes[0].first_step].player_id == IZEL
    with pytest.raises(Refusal, match="These orders are for round 1, and this is round 2"):
        jaguars.run(PlayRound(1, ""))
    chat = report.for_the_chat(now, steps)
    assert all(step.text in chat for step in steps)
    assert {line.kind for line in reader.read(arena.load(jaguars.store), chat).lines} == {"chat"}
    jaguars.undo()
    assert dump(jaguars) == before


def test_a_long_report_is_cut_to_one_message_that_keeps_its_goal():
    made = near_the_hoop(1)
    play(made, "1: aim, shoot\n4: guard", *HIT, 9)
    aim, goal = made.events
    assert report.for_the_chat(made.match, [aim, goal]).split("\n")[1:3] == [f"▹ {aim.text}", f"▹ ★ {goal.text}"]
    assert report.for_the_chat(made.match, [aim._replace(text="a" * 2000), goal]).split("\n") == [
        "Round 1 is played: Ours 1, Theirs 0.",
        f"▹ ★ {goal.text}",
        f"▹ {made.match.figures[4].name}: “guard” was not reached. A goal ended the round first.",
        "The page tells the rest. Next is round 2, with the ball in 1408.",
    ]


def test_the_chat_is_told_once_of_a_suit_whose_turn_a_goal_cut_off():
    made = near_the_hoop(1)
    play(made, "1: shoot, guard\n4: aim, aim", *HIT, 9)
    chat = report.for_the_chat(made.match, made.events)
    assert [line for line in chat.split("\n") if "not reached" in line] == [
        f"▹ {made.match.figures[4].name}: “aim” was not reached. A goal ended the round first."
    ]


def test_a_pass_to_a_suit_beside_the_ball_is_not_called_for():
    made = on_court.arena({1: "1608", 2: "1908", 4: "2408"}, "1808")
    told = play(made, "1: pass to 2, guard\n2: wait\n4: wait")
    assert told[0] == (1, "passed over", "The ball is at that suit already.")


def test_a_round_that_the_table_began_is_finished(jaguars):
    start(jaguars)
    jaguars.run(match.StartPlay())
    first, second = arena.load(jaguars.store).match.order
    jaguars.run(match.TakeAction(match.Act("end")))
    jaguars.run(PlayRound(1, "7: guard\n2: guard"))
    told = [outcome[::2][:2] for outcome in arena.load(jaguars.store).match.post.outcomes]
    assert told == [(second, "done"), (first, "not reached")]


def test_a_pilot_who_was_hurt_meanwhile_is_replaced_and_the_substitute_is_the_computers(jaguars):
    start(jaguars)
    jaguars.run(SaveInjury(Injury(IZEL, "serious", DAY, "", DAY + timedelta(9))))
    jaguars.run(PlayRound(1, "7: guard\n2: guard"))
    told = {outcome.player_id: (outcome.how, outcome.why) for outcome in arena.load(jaguars.store).match.post.outcomes}
    assert told == {ATL: ("no orders", ""), YAOTL: ("done", ""), IZEL: ("not reached", "The pilot had left the match.")}


def test_a_match_that_was_set_aside_comes_back_to_the_court(jaguars):
    first = start(jaguars)
    second = start(jaguars)
    assert [each.id for each in desk.matches(jaguars.store)] == [second, first]
    jaguars.run(PlayRound(1, "", match_id=first))
    assert [(each.id, each.round) for each in desk.matches(jaguars.store)] == [(first, 2), (second, 0)]


def test_a_free_for_all_is_played_by_post_to_its_champion(jaguars):
    jaguars.run(match.StartFreeForAll("practice", ((IZEL, "table"), (ATL, "table"), (YAOTL, "simple"))))
    while now := arena.match_in_progress(jaguars.store):
        jaguars.run(PlayRound(wording.round_number(now), "7: go to the ball, shoot\n4: attack 7"))
    (ended,) = desk.matches(jaguars.store)
    assert ended.champion_id
    assert ended.figures[ATL].contact
    assert not checking.problems(jaguars.store)


@pytest.mark.parametrize(("ball_away", "post"), [(5, "hoop"), (4, "ball")])
def test_a_defender_stands_guard_by_the_opponents_hoop_or_by_a_ball_that_is_near_it(ball_away, post):
    ball = HOOP._replace(row=HOOP.row + ball_away)
    made = on_court.arena({4: "1806", 1: "2408"}, str(ball))
    assert play(made, "4: defend the goal\n1: wait")[0] == (4, "done", "")
    assert kinds(made) == ["move", "guard", "round"]
    assert on_court.COURT.distance(made.piece(4).hex, {"hoop": HOOP, "ball": ball}[post]) <= 1


def test_a_defender_who_may_not_guard_stays_at_its_post():
    made = on_court.arena({4: "1404", 1: "2408"}, "2008", maneuvers=False)
    assert play(made, "4: defend\n1: wait")[0] == (4, "done", "")
    assert kinds(made) == ["round"]


def test_the_chat_is_told_that_a_suits_line_was_refused(jaguars):
    match_id = start(jaguars, "expert")
    jaguars.run(PlayRound(1, "7: mvoe 0505"))
    chat = report.for_the_chat(arena.get(jaguars.store, match_id), jaguars.store.games.frames(match_id, Step))
    assert chat.split("\n")[1] == (
        "▹ ⚠ Izel Twinhoop: A line for this suit was refused, and changed nothing."
        " “mvoe” is not an order. Is it “move”?"
    )
    assert not checking.problems(jaguars.store)


def test_a_starting_hex_that_is_taken_is_pointed_out_before_play(jaguars):
    jaguars.run(match.StartMatch("temple", (match.TeamPilots(1, (IZEL, ATL)), match.TeamPilots(2, (YAOTL,)))))
    position = arena.load(jaguars.store)
    here = position.piece(ATL).hex
    reading = reader.read(position, "Izel: start 0204\nAtl: start 0204")
    assert [line.note for line in reading.lines] == [
        "",
        f"Izel Twinhoop (7) will start in 0204, so this suit stays in {here}.",
    ]
    assert desk.tally(position, reading).summary.endswith("The starting hex is taken on line 2.")
    assert reader.read(position, f"Izel: start {here}").taken_starts == [1]
    assert reader.read(position, f"Izel: start {here}\nAtl: start 0204").taken_starts == []
