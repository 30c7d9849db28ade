"""Maneuvers as the table meets them: clicks, free play on a real campaign, and what is kept."""

from dataclasses import replace

import pytest

import on_court
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import advice, options
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.options import BALL
from sideline.services.files import checking
from sideline.services.league.settings import SetHouseRule
from sideline.services.sports.tlachtli import arena, clicks, free_play, free_play_clicks, match, match_clicks
from sideline.services.sports.tlachtli.clicks import Highlights, PickTarget, Refused, Select
from sideline.services.sports.tlachtli.free_play import FreeAction
from sideline.services.sports.tlachtli.trait_offers import SetTraitThreshold

IZEL = 1
YAOTL = 3
HIT = ("2", "10", "9")


@pytest.fixture
def free(jaguars):
    """Izel is between the ball and Yaotl, and neither is offered a trait."""
    jaguars.run(SetHouseRule("maneuvers", True))
    for player_id, spot in ((IZEL, "1409"), (YAOTL, "1410")):
        jaguars.run(free_play.MoveSuit(player_id, at(spot)))
        jaguars.run(SetTraitThreshold(player_id, 100))
    return jaguars


@pytest.fixture
def playing(free):
    sides = (match.TeamPilots(1, (IZEL,)), match.TeamPilots(2, (YAOTL,)))
    free.run(match.StartMatch("temple", sides, asks_initiative=True))
    free.run_at_once(match.StartPlay(), ("10", "1"))
    for player_id, spot in ((IZEL, "1409"), (YAOTL, "1410")):
        free.run(match.GmMove(player_id, at(spot)))
    return free


def piece(runner, player_id):
    return free_play.position(runner.store)[1].piece(player_id)


def in_free_play(runner, key, picked=None):
    made = free_play.arena_for(runner.store, IZEL)
    option = options.find(options.options(made), key)
    position = free_play_clicks.load_position(runner.store)
    return free_play_clicks.State(position, runner.open_roll, IZEL, arena=made, option=option, picked=picked)


def in_match(runner, key, picked=None):
    made = arena.load(runner.store)
    return match_clicks.State(made, runner.open_roll, option=options.find(options.options(made), key), picked=picked)


def test_a_hit_in_free_play_damages_and_pushes_and_the_suit_can_be_repaired(free):
    free.run_at_once(FreeAction(IZEL, Act("suit", at("1410"), "Kick")), HIT)
    assert (piece(free, YAOTL).damage, piece(free, YAOTL).hex) == (3, at("1411"))
    free.run(free_play.Repair(YAOTL))
    assert piece(free, YAOTL).damage == 0
    with pytest.raises(Refusal, match="no damage"):
        free.run(free_play.Repair(YAOTL))
    free.undo()
    assert piece(free, YAOTL).damage == 3


def test_a_knockout_in_free_play_brings_an_end_check_and_the_suit_comes_back_whole(free):
    while free_play.arena_for(free.store, IZEL).frame_left(YAOTL) > 3:
        free.run_at_once(FreeAction(IZEL, Act("suit", at("1410"), "Kick")), HIT)
        free.run(free_play.MoveSuit(YAOTL, at("1410")))
    free.run_at_once(FreeAction(IZEL, Act("suit", at("1410"), "Kick")), (*HIT, "19"))
    assert piece(free, YAOTL) is None
    assert [(injury.player_id, injury.attribute) for injury in free.store.injuries.all()] == [(YAOTL, "END")]
    assert any(entry.text.endswith("Yaotl Starfall is knocked out.") for entry in free.store.log.newest(3))
    free.run(free_play.MoveSuit(YAOTL))
    assert (piece(free, YAOTL).damage, checking.problems(free.store)) == (0, [])


def test_in_free_play_a_tripped_suit_must_get_up(free):
    free.run_at_once(FreeAction(IZEL, Act("trip", at("1410"))), HIT)
    assert all("get up" in option.why_not for option in options.options(free_play.arena_for(free.store, YAOTL)))
    free.run(free_play.GetUp(YAOTL))
    free.run(FreeAction(YAOTL, Act("aim")))
    assert piece(free, YAOTL).states == ("aiming",)


def test_in_free_play_only_a_guard_blocks_and_it_lasts_until_the_suit_acts(free):
    free.run(free_play.MoveSuit(YAOTL, at("1407")))
    kick = FreeAction(IZEL, Act("ball", at("1406"), "Kick"))
    free.run(kick)
    free.answer("9")
    assert free.open_roll is None
    free.run(free_play.MoveBall(at("1408")))
    free.run(FreeAction(YAOTL, Act("guard")))
    free.run(kick)
    free.answer("9")
    assert clicks.intended_hex(free.open_roll) == at("1406")
    for answer in ("block", "1s", "0s"):
        free.answer(answer)
    assert (free_play.position(free.store)[1].ball, piece(free, YAOTL).states) == (at("1408"), ("guarding",))
    free.run(FreeAction(YAOTL, Act("aim")))
    assert piece(free, YAOTL).states == ("aiming",)


def test_a_throw_takes_two_clicks_in_a_match(playing):
    state = in_match(playing, "throw")
    assert match_clicks.highlights(state) == Highlights(frozenset({at("1408")}), (at("1410"),))
    assert match_clicks.click(state, at("1408"), {}) == PickTarget(BALL)
    assert match_clicks.click(state, at("1410"), {}) == PickTarget(YAOTL)
    assert match_clicks.click(state, at("1406"), {}) == Refused("First click the ball or a marked suit.")
    state = in_match(playing, "throw", YAOTL)
    assert match_clicks.click(state, at("1412"), {}) == match.TakeAction(
        Act("throw", at("1410"), to=at("1412")), match_id=1
    )
    assert match_clicks.preview(state, at("1412"), {}).line == (at("1410"), at("1412"))
    state = in_match(playing, "throw", BALL)
    assert match_clicks.click(state, at("1410"), {}) == match.TakeAction(Act("throw", to=at("1410")), match_id=1)


def test_advice_follows_the_clicks_and_names_the_action_that_it_offers(playing):
    def advised(key, picked=None):
        state = in_match(playing, key)
        return advice.on_option(state.arena, state.option, picked)

    assert advised("throw").words == "Click a marked suit, or click the ball and then where it goes."
    assert "to set it down up to 2 hexes away" in advised("throw", YAOTL).words
    assert advised("throw", BALL).words.startswith("Click a lit hex to send the ball there.")
    assert "too near" in advised("ram").why_not
    assert advised("attack:Rockets").act == Act("suit", at("1410"), "Rockets")
    for player_id, spot in ((None, "1404"), (IZEL, "1405"), (YAOTL, "1304")):
        playing.run(match.GmMove(player_id, at(spot)))
    assert advised("trip", BALL).act == Act("trip", to=at("1403"))
    assert ["could block" in advised(key, BALL).words for key in ("trip", "throw")] == [True, False]


def test_with_only_the_ball_in_reach_a_ram_takes_one_click(playing):
    playing.run(match.GmMove(None, at("1406")))
    state = in_match(playing, "ram")
    assert match_clicks.click(state, at("1404"), {}) == match.TakeAction(Act("ram", to=at("1404")), match_id=1)
    assert match_clicks.preview(state, at("1404"), {}).line == (at("1409"), at("1406"), at("1404"))


@pytest.mark.parametrize("picked", [None, BALL, YAOTL])
def test_a_hex_is_lit_exactly_when_a_click_on_it_chooses_something(playing, picked):
    for key in ("attack:Kick", "ram", "throw", "trip"):
        if picked == YAOTL and key != "throw":
            continue
        state = in_match(playing, key, picked)
        lit = match_clicks.highlights(state)
        chosen = {spot: match_clicks.click(state, spot, {}) for spot in state.arena.court.hexes}
        legal = {spot for spot, click in chosen.items() if isinstance(click, match.TakeAction)}
        picks = {spot for spot, click in chosen.items() if isinstance(click, PickTarget)}
        assert legal <= {*lit.hexes, *lit.suits} and lit.hexes <= legal | picks
        assert {chosen[spot].act for spot in legal} <= set(options.legal_acts(state.arena))


def test_in_free_play_a_click_on_an_opponent_is_the_armed_maneuver_or_else_selects(free):
    assert free_play_clicks.click(in_free_play(free, "trip"), at("1410")) == FreeAction(IZEL, Act("trip", at("1410")))
    assert free_play_clicks.click(in_free_play(free, "throw"), at("1410")) == PickTarget(YAOTL)
    assert free_play_clicks.click(in_free_play(free, ""), at("1410")) == Select(YAOTL)


def test_a_match_at_the_table_keeps_the_deed_of_every_step(playing):
    playing.run(SetTraitThreshold(IZEL, 0))
    playing.run(match.GmMove(YAOTL, at("1407")))
    trait = playing.store.players.get(IZEL).traits[0].name
    playing.run(match.TakeAction(Act("trip", to=at("1409"))))
    for answer in ("1", "9", f"trait:{trait}", "9", "block"):
        playing.answer(answer)
    assert match_clicks.preview(in_match(playing, ""), None, {}).line == (at("1408"), at("1409"))
    for answer in ("0s", "0s", "19"):
        playing.answer(answer)
    block, trip, check = (step.deed for step in arena.replay(playing.store)[-3:])
    assert (block.kind, trip.kind, trip.ball.hit.traits, check.end_roll.result) == (
        "block",
        "trip",
        (trait,),
        "nagging",
    )


def test_the_threshold_is_saved_checked_and_undone(jaguars):
    jaguars.run(SetTraitThreshold(IZEL, 25))
    with pytest.raises(Refusal, match="from 0 to 100"):
        jaguars.run(SetTraitThreshold(IZEL, 101))
    assert jaguars.store.players.get(IZEL).trait_threshold == 25
    jaguars.undo()
    assert jaguars.store.players.get(IZEL).trait_threshold == 0


def test_after_a_shot_the_hex_that_was_fired_at_is_not_called_a_mistake(playing):
    gun = playing.store.players.get(IZEL).suit.attacks[1].name
    playing.run(match.TakeAction(Act("ball", at("1408"), gun)))
    playing.answer("9 3")
    words = match_clicks.preview(in_match(playing, ""), at("1408"), {}).words
    assert words == "Choose a lit hex, exactly 3 hexes from the ball."


def test_the_main_button_attacks_the_suit_that_is_likeliest_to_be_hit():
    made = on_court.arena({1: "1008", 4: "1007", 5: "1005"})
    made.put(replace(made.piece(4), guarding=True))
    rocket = options.find(options.options(made), "attack:Rocket")
    assert advice.on_option(made, rocket).act == Act("suit", at("1005"), "Rocket")


@pytest.mark.parametrize(("kind", "name"), [("aim", "aim"), ("guard", "guard"), ("end", "end of turn")])
def test_undo_names_the_maneuver(playing, kind, name):
    playing.run(match.TakeAction(Act(kind)))
    assert playing.step_name(redo=False) == name
