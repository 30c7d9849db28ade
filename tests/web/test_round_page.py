"""The page of a round by post, in a real browser."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from browser import LAPTOP, PHONE
from court_window import ATL, IN_LINE, IZEL, NEAR, YAOTL, start
from helpers import DAY
from on_the_page import Player
from sideline.computer.tlachtli import obeying
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import options
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.art import stone
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.match import Step
from sideline.rules.tlachtli.orders import Standing, TraitOrder
from sideline.services.league.notes import AddNote
from sideline.services.league.players import EditPlayer
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.teams import EditTeam
from sideline.services.sports.tlachtli import arena, match, match_clicks
from sideline.services.sports.tlachtli.post import reader, report
from sideline.services.sports.tlachtli.post.page import page_name, round_page
from sideline.services.sports.tlachtli.post.play import PlayRound

HEADING = "Orders for match 1, round 1"
APART = {IZEL: "1409", YAOTL: "1305", None: "1404"}
TOO_WIDE = "return all('.shown, #steps').filter((each) => each.scrollWidth > each.clientWidth).length"
TEAMS = (match.TeamPilots(1, (IZEL, ATL)), match.TeamPilots(2, (YAOTL,)))


@pytest.fixture
def open_page(browser, tmp_path):
    """Saves the page as it now is and opens it, with no orders kept from another test. It must have no fault."""
    opened = []

    def open_one(runner, size=PHONE, theme="light"):
        assert not opened or browser.faults() == []
        path = tmp_path / f"page {len(opened)}.html"
        opened.append(path)
        path.write_text(round_page(runner.store, 1), encoding="utf-8")
        return Player(browser, path, size, theme)

    browser.driver.get_log("browser")
    yield open_one
    if opened:
        browser.driver.execute_script("localStorage.clear()")
        assert browser.faults() == []


def window_state(runner, key=""):
    position = arena.load(runner.store)
    return match_clicks.State(position, option=options.find(options.options(position), key))


def lit_in_the_window(runner, key=""):
    return {str(spot) for spot in match_clicks.highlights(window_state(runner, key)).hexes}


def said_in_the_window(runner, key, spot):
    return match_clicks.preview(window_state(runner, key), at(spot), {}).words


def column_width(player):
    return player.run("return 30 * byId('numbers').getScreenCTM().a")


def play(runner, text):
    """Plays the round, once every line has been understood."""
    position = arena.load(runner.store)
    assert {line.kind for line in reader.read(position, text).lines} <= {"heading", "order"}, text
    runner.run_at_once(PlayRound(position.match.round + position.match.is_placing, text))


def test_a_finger_moves_and_shoots_with_the_windows_own_hexes_and_odds(jaguars, open_page):
    start(jaguars, APART)
    player = open_page(jaguars)
    player.choose(IZEL)
    assert player.marked(".lit") == lit_in_the_window(jaguars)
    assert player.marked(".near") == {"1404", "1405", "1403", "1304", "1504", "1505"}

    player.tap("1405")
    jaguars.run_at_once(match.TakeAction(Act("move", at("1405"))))
    assert player.marked(".lit") == lit_in_the_window(jaguars)
    player.tap("1404")
    player.press("#offers button", "Kick")
    assert player.marked(".lit") == lit_in_the_window(jaguars, "attack:Kick")
    for spot in ("1506", "1403"):
        player.tap(spot)
        assert player.text("#prompt-words") == said_in_the_window(jaguars, "attack:Kick", spot)
    assert "if they block" in player.text("#prompt-words")
    assert player.message == f"{HEADING}\n7: move 1405"  # the odds come first
    player.press("#prompt-button", "Order it")
    assert player.message == f"{HEADING}\n7: move 1405, kick 1403"


def test_a_mouse_and_the_keyboard_show_the_odds_and_give_orders(jaguars, open_page):
    start(jaguars, NEAR)
    player = open_page(jaguars, LAPTOP, "dark")
    paving = f"return getComputedStyle(document.querySelector('#court [fill=\"{stone.DAY.paving}\"]')).fill"
    assert player.run(paving) == "rgb(65, 66, 60)"
    player.tap("1405")
    player.press('[data-option="Throw"]')
    player.press("#offers button", "Yaotl")
    throw = replace(window_state(jaguars, "throw"), picked=YAOTL)
    assert player.marked(".lit") == {str(spot) for spot in match_clicks.highlights(throw).hexes}
    player.hover("1206")
    assert player.text("#pointed") == match_clicks.preview(throw, at("1206"), {}).words
    player.tap("1206")
    assert player.message == f"{HEADING}\n7: throw 2 to 1206"

    ActionChains(player.driver).send_keys(Keys.DOWN, Keys.RIGHT).perform()
    assert player.text("#pointed") == "Move to 1307"
    ActionChains(player.driver).send_keys(Keys.ENTER).perform()
    assert player.message == f"{HEADING}\n7: throw 2 to 1206, move 1307 or near"


def test_the_board_is_zoomed_and_panned_by_finger_without_giving_an_order(jaguars, open_page):
    start(jaguars, APART)
    player = open_page(jaguars)
    whole = column_width(player)
    player.tap("1008")  # too small to mean that very hex, so it only zooms in
    zoomed = column_width(player)
    assert whole < 15 < 32 <= zoomed
    player.choose(IZEL)
    before, _, _ = player.where_is("1409")
    player.slide([(300, 300)], [(200, 300)])
    assert player.where_is("1409")[0] < before - 50
    player.slide([(170, 300), (220, 300)], [(130, 300), (260, 300)])
    assert column_width(player) > 1.5 * zoomed
    assert player.run("return [scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    player.press("#zoom-fit")
    assert column_width(player) == whole
    assert player.message == HEADING


@pytest.mark.parametrize("spots", [NEAR, IN_LINE, {IZEL: "1408", YAOTL: "0305", None: "1404"}])
def test_the_page_offers_every_legal_action_and_each_is_read_back_as_that_action(jaguars, spots):
    start(jaguars, spots)
    position = arena.load(jaguars.store)
    data = json.loads(re.search(r'application/json">(.*?)</script>', round_page(jaguars.store, 1))[1])
    parts = [dict(zip(data["fields"][kind], values, strict=True)) for kind, *values in data["parts"]]
    (turn,) = data["suits"][0]["turns"].values()
    rows = [parts[row] for row in parts[turn["first"]]["rows"]]
    offered = [row["order"] for row in rows if row["order"]]
    for pick in (parts[pick] for row in rows for target in row["targets"] for pick in parts[target]["picks"]):
        for first, last_row in (run.split("-") for run in pick["hexes"].split()):
            column = (f"{first[:2]}{row:02}" for row in range(int(first[2:]), int(last_row) + 1))
            offered += [number.join(pick["order"]) for number in column]
    read = [reader.read(position, f"7: {order}").orders[0].orders[0] for order in offered]
    assert Counter(obeying.next_move(position, order).act for order in read) == Counter(options.legal_acts(position))


def test_suits_that_cannot_act_take_only_standing_orders(jaguars, open_page):
    start(jaguars, NEAR)
    jaguars.run_at_once(match.TakeAction(Act("trip", at("1305"))), ("2", "9"))
    jaguars.run_at_once(match.TakeAction(Act("end")))
    assert arena.get(jaguars.store, 1).actions == 1
    player = open_page(jaguars)
    player.choose(IZEL)
    assert (player.marked(".lit"), player.texts("#aims")) == (set(), [])
    assert len(player.texts("select")) == 4
    player.choose(YAOTL)
    assert player.texts("#slots .slot") == ["Action 1"]
    player.tap("1205")
    assert player.text("#prompt-words") == "That is the whole turn."


def test_a_suit_that_acts_later_is_told_to_come_as_near_as_it_can(jaguars, open_page):
    start(jaguars, APART)
    player = open_page(jaguars)
    player.choose(YAOTL)
    player.tap("1304")
    player.tap("1204")
    assert player.text("#prompt-words").startswith("If the board changes first")
    assert player.message == f"{HEADING}\n2: move 1304 or near, move 1204 or near"
    play(jaguars, player.message)


def test_a_second_action_allows_for_the_first(jaguars, open_page):
    start(jaguars, APART)
    player = open_page(jaguars)
    player.choose(IZEL)
    unaimed = player.text('[data-option="Gun"]')
    player.press('[data-option="Kick"]')
    assert player.text("#prompt-words") == window_state(jaguars, "attack:Kick").option.why_not
    player.press('[data-option="Aim"]')
    assert player.text('[data-option="Gun"]') != unaimed
    player.press('[data-option="Gun"]')
    jaguars.run_at_once(match.TakeAction(Act("aim")))
    assert player.text("#prompt-words") == said_in_the_window(jaguars, "attack:Gun", "1404")
    heat = match_clicks.highlights(window_state(jaguars, "attack:Gun")).heat
    assert player.marked(".heat") == set(map(str, heat))

    player.press("#slots button", "aim")
    player.press('[data-option="Gun"]')
    player.tap("1403")
    assert player.text("#prompt-words").endswith("the ball goes as near 1403 as it can.")
    player.press("#prompt-button", "Order it")
    assert player.message == f"{HEADING}\n7: gun 1403"
    assert "1 left" in player.text('[data-option="Gun"]')


def test_orders_can_be_edited_and_copied_and_outlast_a_reload(jaguars, open_page):
    jaguars.run(match.StartMatch("short", TEAMS))
    player = open_page(jaguars)
    player.press("#welcome button", "Izel")
    position = arena.load(jaguars.store)
    taken = {position.piece(ATL).hex}
    assert player.marked(".lit") == set(map(str, position.court.zones[0] - taken))
    player.tap("0302")
    player.press("#aims button", "the ball")
    player.press("#aims button", "30%")
    blocks, calm, *_ = player.driver.find_elements("tag name", "select")
    blocks.send_keys("At 40")
    calm.send_keys("Use on sh")
    izel = "7: start 0302, go to the ball, shoot at 30% or better, block at 40% or better, no traits, use Calm on shots"
    assert player.message == f"{HEADING}\n{izel}"

    player.press("#tabs button", "Send")
    player.driver.find_element("id", "message").send_keys("\n4: guard")
    player.driver.refresh()
    assert player.message == f"{HEADING}\n{izel}\n4: guard"
    player.choose(ATL)
    assert player.texts("#slots .slot") == ["guard"]
    player.choose(IZEL)
    player.press("#slots button", "go to the ball")
    player.press("#tabs button", "Send")
    player.press("#copy")
    assert player.text("#copied").startswith("Copied")
    box = player.driver.find_element("id", "message")
    box.clear()
    box.send_keys(Keys.CONTROL, "v")
    assert player.message == f"{HEADING}\n{izel.replace('go to the ball, ', '')}\n4: guard"

    play(jaguars, player.message)
    in_force = report.standing_of(arena.get(jaguars.store, 1), IZEL)
    assert in_force == Standing(40, (TraitOrder("Calm", "shots"),))
    player = open_page(jaguars)
    assert player.message == "Orders for match 1, round 2"
    player.choose(IZEL)
    chosen = player.run("return [...document.querySelectorAll('option:checked')].map((each) => each.text)")
    assert chosen[:3] == ["At 40% or better (now)", "Use on shots (now)", "Do not use (now)"]


def test_the_last_round_is_stepped_through_with_its_dice_and_fallbacks(jaguars, open_page):
    start(jaguars, APART)
    play(jaguars, f"{HEADING}\n7: gun at the ball, move 0101\n2: wait")
    steps = jaguars.store.games.frames(1, Step)
    place, shot = next((place, step) for place, step in enumerate(steps) if step.flight)
    player = open_page(jaguars)
    assert "1 order could not be done." in player.text("#news")
    player.press("#news")
    WebDriverWait(player.driver, 10, 0.05).until(lambda _: not player.text("#step-count").startswith("0 "))
    ActionChains(player.driver).send_keys(Keys.HOME).perform()
    assert player.text("#step-play") == "Play"
    assert player.texts(".step .told") == [step.text for step in steps]
    for _ in range(place):
        player.press("#step-on")
    assert player.text('.step[aria-current="true"] .told') == shot.text
    assert player.texts('.step[aria-current="true"] .die') == shot.dice.replace(",", "").split()
    assert player.texts(".trail.fire:not(.edge)") == [""]
    assert "“move 0101” could not be done. 0101 is" in player.text(".step .notice")


def test_without_scripts_it_still_shows_the_match_and_how_to_type_orders(jaguars, open_page, browser):
    start(jaguars, NEAR, pilots=(IZEL,))
    browser.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        player = open_page(jaguars)
    finally:
        browser.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
    assert player.texts("#tabs") == []
    assert len(player.texts("#numbers text")) == 315
    assert len(player.texts("#suits > g")) == 2
    assert player.texts(".turn .who") == ["● Izel", "■ Yaotl"]
    assert ["in 1405" in card for card in player.texts("#cards .card")] == [True, False]
    heading, *examples = player.texts(".examples dt code")
    assert heading == HEADING
    for example in examples:
        assert [line.kind for line in reader.read(arena.load(jaguars.store), example).lines] == ["order"]


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_users_text_stays_text_and_notes_stay_at_home(jaguars, open_page, size):
    name = '</script><b>"Bo\'ld" {{x}} <!--'
    jaguars.run(EditPlayer(IZEL, "name", name))
    jaguars.run(EditPlayer(IZEL, "played_by", "<img src=x>"))
    jaguars.run(EditPlayer(ATL, "name", "W" * 60))
    jaguars.run(EditPlayer(YAOTL, "name", "نور الدين"))
    jaguars.run(EditTeam(1, "</style><i>" + "M" * 29, True))
    jaguars.run(EditPlayer(IZEL, "notes", "Owes the temple"))
    jaguars.run(AddNote(IZEL, DAY, "Secretly the heir", is_gm_only=True))
    jaguars.run(match.StartMatch("practice", TEAMS))
    play(jaguars, HEADING)
    player = open_page(jaguars, size)
    assert "Owes the temple" not in player.driver.page_source
    assert "Secretly the heir" not in player.driver.page_source
    for tab in ("Last round", "Suits"):
        player.press("#tabs button", tab)
        assert player.run(TOO_WIDE) == 0
    assert player.text(f"#card-{IZEL} b.name") == f"● 7 · {name}"
    assert "<img src=x>" in player.text(f"#card-{IZEL}")
    assert player.run("return document.querySelectorAll('i, img:not(h1 img), b b').length") == 0
    assert set(page_name(arena.get(jaguars.store, 1))).isdisjoint('<>/\\"')
    assert page_name(arena.get(jaguars.store, 1)).endswith(" - round 2.html")


def test_a_free_for_all_takes_orders_only_for_the_tables_pilots(jaguars, open_page):
    jaguars.run(match.StartFreeForAll("practice", ((IZEL, "table"), (ATL, "table"), (YAOTL, "expert"))))
    player = open_page(jaguars)
    assert len(player.texts("#welcome .suits button")) == 2
    player.choose(YAOTL)
    assert "Computer" in player.text(".card.chosen")
    player.press("#tabs button", "Orders")
    player.choose(IZEL)
    player.press("#prompt-button", "Stay in")
    player.press("#aims button", "Atl")
    assert player.message.endswith(", attack 4")
    play(jaguars, player.message)


def test_a_match_that_was_called_off_has_no_page(jaguars):
    jaguars.run(match.StartMatch("short", TEAMS))
    jaguars.run(match.CallOff())
    with pytest.raises(Refusal, match="called off"):
        round_page(jaguars.store, 1)


def test_a_whole_match_is_played_through_the_pages_own_orders(jaguars, open_page):
    jaguars.run(SetHouseRule("goals_to_win", 1))
    jaguars.run(match.StartMatch("practice", TEAMS))
    done = []
    while not (now := arena.get(jaguars.store, 1)).is_over:
        player = open_page(jaguars, LAPTOP if now.round % 2 else PHONE)
        court = arena.load(jaguars.store).court
        for piece in now.board.pieces:
            player.give_orders(piece.player_id, court, court.hoops[piece.side])
        play(jaguars, player.message)
        outcomes = arena.get(jaguars.store, 1).post.outcomes
        assert "no orders" not in [outcome.how for outcome in outcomes]
        if now.acting:  # the first to act finds the board just as the page showed it
            assert outcomes[0].how == "done"
        done += [outcome.order.kind for outcome in outcomes if outcome.how == "done"]
    assert {"start", "move", "ball"} <= set(done)

    player = open_page(jaguars)
    assert player.text(".verdict") == now.result
    assert player.text("h1 .score") == "{} : {}".format(*now.board.score)
    assert player.texts("#tabs button") == ["Result", "Last round", "Pilots"]
    player.press("#tabs button", "Last round")
    player.press(".step.goal")
    assert player.text("#cheer") == "GOAL!"
    assert page_name(now) == "Jaguars v Eagles - result.html"
