from dataclasses import replace

import pytest

from helpers import injure
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import advice, drawing, options
from sideline.rules.tlachtli.court import Hex, parse_hex
from sideline.rules.tlachtli.referee import Act
from sideline.services.sports.tlachtli import (
    arena,
    bundled_courts,
    clicks,
    free_play,
    free_play_clicks,
    match,
    match_clicks,
    match_setup,
    turns,
)
from sideline.services.sports.tlachtli.clicks import Answer, Highlights, Preview, Refused, Select, Tip
from sideline.services.sports.tlachtli.turn_order import turn_order

IZEL = 1
YAOTL = 3
KICK = 0
GUN = 1
OFF_THE_COURT = parse_hex("1401")


def line(*spots):
    return tuple(parse_hex(spot) for spot in spots)


@pytest.fixture
def placing(jaguars):
    sides = (match.TeamPilots(1, (IZEL,)), match.TeamPilots(2, (YAOTL,)))
    jaguars.run(match.StartMatch("temple", sides, asks_initiative=True))
    return jaguars


@pytest.fixture
def playing(placing):
    """Izel acts first, beside the ball and beside Yaotl."""
    placing.run_at_once(match.StartPlay(), ("9", "2"))
    for player_id, spot in ((IZEL, "1405"), (YAOTL, "1406"), (None, "1404")):
        placing.run(match.GmMove(player_id, parse_hex(spot)))
    return placing


@pytest.fixture
def free(jaguars):
    """Izel is beside the ball."""
    jaguars.run(free_play.MoveSuit(IZEL, parse_hex("1409")))
    return jaguars


def armed(loaded, attack):
    return None if attack is None else [option for option in options.options(loaded) if option.aim][attack]


def in_match(runner, attack=None, **picked):
    loaded = arena.load(runner.store)
    return match_clicks.State(loaded, runner.open_roll, option=armed(loaded, attack), **picked)


def in_free_play(runner, attack=None):
    position = free_play_clicks.load_position(runner.store)
    loaded = free_play.arena_for(runner.store, IZEL)
    return free_play_clicks.State(position, runner.open_roll, IZEL, loaded, armed(loaded, attack))


def click(state, spot):
    return match_clicks.click(state, parse_hex(spot), match_clicks.highlights(state).heat)


def preview(state, spot):
    return match_clicks.preview(state, parse_hex(spot), match_clicks.highlights(state).heat)


def test_before_play_a_click_places_a_suit_or_selects_another(placing):
    state = in_match(placing, placing=IZEL)
    assert match_clicks.highlights(state) == Highlights(state.arena.court.zones[0])
    assert click(state, "0202") == match.PlaceSuit(IZEL, parse_hex("0202"), match_id=1)
    assert click(state, str(state.arena.piece(YAOTL).hex)) == Select(YAOTL)
    assert match_clicks.drop(state, YAOTL, Hex(2, 2)) == match.PlaceSuit(YAOTL, Hex(2, 2), match_id=1)
    assert isinstance(match_clicks.drop(state, None, Hex(2, 2)), Refused)
    assert turns.suit_to_place(state.arena, 0) == IZEL
    assert turns.next_to_place(state.arena, YAOTL) == IZEL
    assert turns.next_step(state.arena) == match.StartPlay(match_id=1)


def test_with_no_attack_armed_a_click_moves_or_says_why_not(playing):
    state = in_match(playing)
    assert match_clicks.highlights(state).hexes == state.arena.moves()
    assert click(state, "1403") == match.TakeAction(Act("move", parse_hex("1403")), match_id=1)
    assert preview(state, "1403") == Preview("Move 2 hexes to 1403", line("1405", "1404", "1403"))
    assert click(state, "1413") == Refused("1413 is 8 hexes away, and MA is 6.")
    assert click(state, str(OFF_THE_COURT)) is None
    assert "Yaotl Starfall" in preview(state, "1406").words


def test_a_suit_in_a_hex_that_the_ball_can_reach_is_not_attacked_by_a_click(playing):
    state = in_match(playing, KICK)
    assert match_clicks.highlights(state).suits == line("1406")
    assert click(state, "1406") == match.TakeAction(Act("ball", parse_hex("1406"), "Kick"), match_id=1)
    assert preview(state, "1403") == Preview("Goal from 1 hex: 15, then 20 · 45%", line("1404", "1403"))


def test_with_the_ball_out_of_reach_a_click_attacks_a_suit(playing):
    playing.run(match.GmMove(None, parse_hex("1410")))
    state = in_match(playing, KICK)
    assert click(state, "1406") == match.TakeAction(Act("suit", parse_hex("1406"), "Kick"), match_id=1)
    assert state.option.why_not is None
    assert click(in_match(playing, GUN), "1406") == Refused("Guns may target only the ball.")


def test_a_shot_has_a_heat_map_until_its_flight_asks_for_a_hex(playing):
    state = in_match(playing, GUN)
    assert sum(match_clicks.highlights(state).heat.values()) == 1
    assert preview(state, "0202").words == ""
    playing.run(click(state, "1404"))
    playing.answer("9")
    assert match_clicks.highlights(in_match(playing, GUN)) == Highlights()
    playing.answer("3")
    state = in_match(playing, GUN)
    assert match_clicks.highlights(state) == Highlights(playing.open_roll.ask.legal)
    assert click(state, "1407") == Answer("1407")
    assert preview(state, "1407") == Preview("Land the ball in 1407", line("1405", "1404"))


def test_only_the_gm_drags_anything_but_the_acting_suit(playing):
    spot = parse_hex("1403")
    state = in_match(playing)
    assert match_clicks.drop(state, IZEL, spot) == match.TakeAction(Act("move", spot), match_id=1)
    assert isinstance(match_clicks.drop(state, YAOTL, spot), Refused)
    state = replace(state, is_gm=True)
    assert match_clicks.drop(state, None, spot) == match.GmMove(None, spot, match_id=1)
    assert isinstance(click(state, "1403"), Tip)
    assert match_clicks.highlights(state) == Highlights()


def test_nothing_is_lit_or_clicked_in_the_computers_turn(playing):
    playing.run(match.HandOver(0, "computer"))
    state = in_match(playing)
    assert match_clicks.highlights(state) == Highlights()
    assert click(state, "1403") == Refused("It is the computer's turn.")
    assert turns.next_step(state.arena) == match.ComputerActs(match_id=1)


def test_a_hint_keeps_its_line_until_another_action_is_pointed_at(playing):
    state = in_match(playing, KICK, hinted=Act("ball", parse_hex("1403"), "Kick"))
    assert preview(state, "0202").line == line("1404", "1403")
    assert preview(state, "1304").line == line("1404", "1304")


def test_who_is_next_who_is_out_and_who_must_be_replaced(playing):
    now = in_match(playing).arena.match
    assert [turn.state for turn in turn_order(playing.store, now)] == ["acting", "waiting"]
    now.board = now.board.without(YAOTL)
    assert [turn.state for turn in turn_order(playing.store, now)] == ["acting", "out"]
    injure(playing, "Izel Twinhoop", "AGY", 20, 3)
    assert turns.next_step(in_match(playing).arena) == match.ReplaceUnfit(match_id=1)


def test_advice_names_the_odds_and_the_blocker(playing):
    playing.run(match.GmMove(YAOTL, parse_hex("1304")))
    state = in_match(playing, KICK)
    advised = advice.on_option(state.arena, state.option)
    assert advised.words.endswith("Yaotl Starfall could block.")
    assert (advised.action, advised.why_not) == ("Try for goal · 45%", None)
    assert advice.on_option(state.arena, None).why_not == "Pick an attack first."


def test_in_free_play_a_click_selects_a_suit_unless_the_ball_can_be_sent_there(free):
    spot = parse_hex("1409")
    state = in_free_play(free)
    assert free_play_clicks.highlights(state) == Highlights()
    assert free_play_clicks.click(state, spot) == Select(IZEL)
    assert isinstance(free_play_clicks.click(state, parse_hex("1406")), Tip)
    assert free_play_clicks.click(state, OFF_THE_COURT) is None
    assert free_play_clicks.click(in_free_play(free, KICK), spot) == free_play.FreeAction(
        IZEL, Act("ball", spot, "Kick")
    )


def test_in_free_play_a_click_answers_the_flight(free):
    free.run(free_play_clicks.click(in_free_play(free, GUN), parse_hex("1408")))
    free.answer("6")
    free.answer("3")
    state = in_free_play(free, GUN)
    assert len(free_play_clicks.highlights(state).hexes) == 18
    assert free_play_clicks.click(state, parse_hex("1405")) == Answer("1405")
    assert free_play_clicks.click(state, OFF_THE_COURT) is None


def test_in_free_play_an_attack_and_a_drag_are_previewed(free):
    spot = parse_hex("1406")
    state = in_free_play(free, KICK)
    shown = free_play_clicks.preview(state, spot, free_play_clicks.highlights(state))
    assert shown == Preview("To 1406: needs 15 · 90%", line("1408", "1406"))
    assert free_play_clicks.preview_drop(state, IZEL, spot) == Preview("To 1406: 3 hexes (MA 6)", ())
    assert free_play_clicks.preview_drop(state, None, spot) == Preview("To 1406: 2 hexes", ())


def test_the_next_attack_goes_round():
    assert [clicks.next_attack(["Kick", "Gun"], armed) for armed in ("", "Kick", "Gun")] == ["Kick", "Gun", "Kick"]


def test_a_new_match_suggests_two_teams_and_fit_pilots(jaguars):
    injure(jaguars, "Izel Twinhoop", "AGY", 20, 3)
    side = match_setup.side_choices(jaguars.store, 1, 2)
    assert (side.lineup, side.squad[-1].player.id) == ((2,), IZEL)
    assert match_setup.suggested_teams(jaguars.store, 2) == (2, 1)
    assert match_setup.why_no_match(jaguars.store) is None


def test_a_match_needs_two_teams(new):
    assert "needs two teams" in match_setup.why_no_match(new("tlachtli").store)


def test_painting_a_shared_hoop_takes_the_other_hoops_away():
    marks = {Hex(1, 1): "A", Hex(2, 1): "B", Hex(3, 1): "o"}
    assert drawing.painted(drawing.Sketch(marks, 3, 2), Hex(1, 2), "H").rows == ("..o", "H  ")


def test_a_court_under_a_new_name_is_saved_as_a_new_one():
    stock = bundled_courts.court_map("temple")
    saved = replace(stock, name="Ours", id=4)
    assert [drawing.suggested_name(drawn) for drawn in (stock, saved)] == ["Our temple court", "Ours"]
    assert drawing.suggested_name(stock, [replace(saved, name="our Temple court")]) == "Our temple court 2"
    assert [drawing.map_to_save(saved, name, saved.map).id for name in (" Ours ", "Theirs")] == [4, 0]
    with pytest.raises(Refusal, match="from 1 to 99"):
        drawing.check_size(100, 5)


def test_a_scheduled_match_is_set_up_with_the_visitors_first(new):
    store = new("tlachtli", teams=2, games=2).store
    fixture = store.fixtures.all()[0]
    assert match_setup.suggested_teams(store, fixture.home_id, fixture) == (fixture.away_id, fixture.home_id)
