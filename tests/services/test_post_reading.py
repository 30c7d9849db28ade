"""Orders by post are read as they were meant, out of whatever a chat puts round them."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import on_court
from by_post import ATL, INES, IZEL, YAOTL, orders_in, position, refusals
from sideline.rules.refusal import Refusal
from sideline.rules.suits import Attack
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.options import legal_acts
from sideline.rules.tlachtli.orders import NEVER, OCCASIONS, Order, Post, Standing, SuitOrders, TraitOrder
from sideline.rules.traits import BENNIE, Trait
from sideline.services.sports.tlachtli.post import reader, wording
from sideline.services.sports.tlachtli.post.words import KEYWORDS

MOVE_AND_KICK = (Order("move", at("1408")), Order("ball", at("1403"), "Kick"))


def change(made, player_id, **changes):
    sheet = made.sheets[player_id]
    made.sheets[player_id] = replace(sheet, player=replace(sheet.player, **changes))


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("Move to 1408", Order("move", at("1408"))),
        ("run 204", Order("move", at("0204"))),
        ("go to 1408", Order("towards", at("1408"))),
        ("move towards 1408", Order("towards", at("1408"))),
        ("move to the ball", Order("fetch")),
        ("chase 4", Order("towards", target_id=YAOTL)),
        ("kick it towards the hoop", Order("pass", at("1403"))),
        ("stay and guard", Order("guard")),
        ("get the ball", Order("fetch")),
        ("kick it to 1403", Order("ball", at("1403"), "Kick")),
        ("kick 1305", Order("ball", at("1305"), "Kick")),
        ("kick at 1305", Order("suit", attack="Kick", target_id=YAOTL)),
        ("kick the suit in 1305", Order("suit", attack="Kick", target_id=YAOTL)),
        ("kick #4", Order("suit", attack="Kick", target_id=YAOTL)),
        ("kick 7", Order("suit", attack="Kick", target_id=INES)),
        ("kick ines", Order("suit", attack="Kick", target_id=INES)),
        ("attack 4 with kick", Order("suit", attack="Kick", target_id=YAOTL)),
        ("KICK FOR GOAL!", Order("goal", attack="Kick")),
        ("gun", Order("ball", attack="Gun")),
        ("fire gun at the ball", Order("ball", attack="Gun")),
        ("gun 1403", Order("ball", at("1403"), "Gun")),
        ("rocket 1305", Order("suit", attack="Rocket", target_id=YAOTL)),
        ("trip 1305", Order("suit", maneuver="trip", target_id=YAOTL)),
        ("trip ball 1305", Order("ball", at("1305"), maneuver="trip")),
        ("throw 1305 1306", Order("suit", at("1306"), maneuver="throw", target_id=YAOTL)),
        ("ram for goal", Order("goal", maneuver="ram")),
        ("move 1408 or near", Order("move", at("1408"), or_near=True)),
        ("kick 1403, or thereabouts", Order("ball", at("1403"), "Kick", or_near=True)),
        ("runs to the ball", Order("fetch")),
        ("kicks it at the goal", Order("goal", attack="Kick")),
        ("passes to Izel if possible", Order("pass", target_id=IZEL)),
        ("tackle Yaotl", Order("attack", target_id=YAOTL)),
        ("shoot at the ball", Order("fire")),
        ("run at the ball", Order("fetch")),
        ("defend the goal", Order("defend")),
        ("guard our hoop", Order("defend")),
        ("stay back", Order("defend")),
        ("cancel that", Order("computer")),
        ("take aim", Order("aim")),
        ("do nothing", Order("wait")),
        ("shoot if 30%+", Order("shoot", percent=30)),
        ("go for goal", Order("shoot")),
        ("pass to 7", Order("pass", target_id=IZEL)),
        ("hit the ball to 1403", Order("pass", at("1403"))),
        ("attack Eagles 7", Order("attack", target_id=INES)),
    ],
)
def test_orders_can_be_typed_in_plain_words(typed, order):
    assert orders_in(f"9: {typed}") == {ATL: (order,)}


CHATS = {
    "Discord": "GM — 9:15 AM\nPage is up!\nAtl's player — Today at 7:42 PM\n```\n9: move 1408, kick 1403\n```",
    "Discord, compact": "[7:42 PM] jaguar_9: **9:** move 1408, kick 1403 (edited)",
    "WhatsApp, iPhone": "\u200e[30/12/2026, 19:42:11] Player: 9: move 1408, kick 1403 \u200e<This message was edited>",
    "WhatsApp, Android": "12/30/26, 7:42\u202fPM - +1 555 0100: *9: move 1408*, _kick 1403_ 🔥🔥",
    "Slack": "captain  [9:04 AM]\n• 9: move 1408, kick 1403 :fire::+1:\n:eyes:\n2\n3 replies\nLast reply 9:10 AM",
    "Telegram": "Captain, [30.12.2026 19:42]\n9 - move 1408 then kick 1403",
    "e-mail": (
        "From: Captain <captain@example.org>\nSent: Wednesday, December 30, 2026 7:42 PM\nSubject: Re: round 3\n\n"
        "Hi all, we were robbed in round 2: never again.\n\n> > 9: Move 1408; Kick 1403.\n\n--\nSent from my phone"
    ),
    "odd spaces": "9\u200b:\u00a0mo\u200dve\u00a01408,\u2009kick\u00a01403\ufeff",
    "curly quotes": "“9: move 1408, kick 1403”",
    "full width": "９：ｍｏｖｅ １４０８，ｋｉｃｋ １４０３",  # noqa: RUF001
    "a numbered list": "1. #9: move 1408 and kick 1403 please :)",
    "talk after it": "9: move 1408, kick 1403. Good luck everyone! You'll need it",
    "an aside": "@GM 9: move 1408 (if it's free), kick 1403 - fingers crossed",
    "struck out": "9: ~~guard~~ move 1408, kick 1403",
    "a sender with a pilot's name": "[19:40] Izel: wow, nice goal\n[19:42] Izel: 9: move 1408, kick 1403",
    "the same, with no colon": "[19:42] Izel: 9 move 1408, kick 1403",
    "a correction": "sorry, actually 9 should move to 1408 and kick 1403",
    "told as a story": "Captain: Atl moves to 1408 and kicks it to 1403\nCaptain: pizza at 8: I'm buying",
    "by name": "Atl: move 1408 kick 1403\n7 is going to regret that\nsee https://example.org/round/2:go",
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_chats_clutter_does_no_harm(chat):
    assert orders_in(CHATS[chat]) == {ATL: MOVE_AND_KICK}
    assert refusals(CHATS[chat]) == []


@pytest.mark.parametrize(
    "talk", ["Captain: wait", "Izel: nice block", "Atl was robbed", "[4/9/2028, 19:42] Captain: I'm on fire", "ok lol"]
)
def test_talk_of_the_match_is_still_talk(talk):
    assert [line.kind for line in reader.read(position(), talk).lines] == ["chat"]


def test_words_in_brackets_are_read_or_said_to_be_left_out():
    text = "9: move 1408 (then kick for goal)\nJo (GM): 4: shoot (for glory)\nIzel: aim (edited)"
    assert [(line.meaning, line.note) for line in reader.read(position(), text).lines] == [
        ("move 1408, Kick for goal", ""),
        ("shoot", "Left out: “(for glory)”"),
        ("aim", ""),
    ]


@pytest.mark.parametrize("word", ["then", "and then", "also"])
def test_a_second_message_can_go_on_from_the_first(word):
    assert orders_in(f"9: move 1408\n9: {word} kick 1403") == {ATL: MOVE_AND_KICK}
    assert reader.read(position(), f"9: aim\n9: {word} fire").lines[1].note == "It adds to line 1."


def test_a_message_that_has_lost_its_line_breaks_is_read():
    found = orders_in("Orders for match 12, round 3: Tula Jaguars 7: guard 9: move 1408, kick 1403")
    assert found == {IZEL: (Order("guard"),), ATL: MOVE_AND_KICK}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("9: mvoe 1408", "“mvoe” is not an order. Is it “move”?"),
        ("Atl: gaurd", "“gaurd” is not an order. Is it “guard”?"),
        ("9: never block, club 1403", "which has Kick, Gun and Rocket."),
        ("9:", "on the same line as its number"),
        ("9: move", "A hex is missing"),
        ("9: move 9999", "9999 is off the court."),
        ("9: go to teh ball", "“teh ball” is not a hex, a suit or the ball."),
        ("9: shoot the ball", "“fire” to use a gun"),
        ("Atl: same as last round", "Only standing orders carry over."),
        ("on second thoughts I want 9 to move to 1408", "If this is an order, begin it with"),
        ("Captain: wait, Atl shoots?", "It reads as a question."),
        ("Atl can go for the ball", "If this is an order"),
        ("Captain: Atl is going for the ball", "If this is an order"),
        ("Atl: don't shoot, pass to Izel", "If this is an order"),
        ("have 9 attack 4 please", "If this is an order"),
        ("Captain: everyone go to the ball", "If this is an order"),
        ("#9 -> 1408, aim", "If this is an order"),
        ("then shoot", "It names no suit."),
        ("Captain: attack Yaotl", "It names no suit."),
        ("Atl:", "on the same line as its number"),
        ("scratch that, ignore my orders for 9", "“7: cancel”"),
        ("Izel shoots, Atl guards", "Give each suit a line of its own."),
        ("9: 1408", "Say what to do with 1408"),
        ("8: move 1408", "There is no suit 8 in this match."),
        ("Eagles 9: guard", "That team has no suit with that number"),
        ("7: guard", "Write “Tula Jaguars 7” or “Eagles 7”."),
        ("Captain: move 1408", "It names no suit."),
        ("9: pass to 4", "Yaotl Starfall is not a team-mate."),
        ("9: attack Izel", "Izel Twinhoop is not an opponent."),
        ("9: gun at 4", "Guns may target only the ball."),
        ("9: gun for goal", "Only a strike or fight attack can score."),
        ("9: rocket at the ball", "Missiles cannot target the ball."),
        ("9: shoot at 130%", "Give a whole chance from 0% to 100%"),
        ("9: start 0204", "Suits are placed before play"),
        ("9: use Nerves on shots", "who has Hot-Tempered, Stubborn, Adventurous and Braggart."),
        ("9: guard. Kick 1403 unless it rains", "only on a chance"),
        ("9: " + "aim, " * 7, "at most 6 orders"),
        ("Round 2: 9: guard", "It is for round 2, and this is round 3."),
        ("Orders for match 11, round 3: Eagles\n4: guard", "It is for match 11, and this is match 12."),
    ],
)
def test_a_line_that_cannot_be_read_is_named_and_changes_nothing(line, reason):
    assert reason in refusals(line)[-1]
    assert orders_in(line) == {}


def test_the_heading_says_whose_number_7_is_meant_until_the_next_message():
    text = "Eagles, round 3\n7: guard\nJaguars:\n7: aim\nCaptain — 7:42 PM\n7: wait"
    assert orders_in(text) == {INES: (Order("guard"),), IZEL: (Order("aim"),)}
    assert len(refusals(text)) == 1


@pytest.mark.parametrize(
    "line", ["Eagles 7: aim", "Eagles: 7: aim", "Eagles: 7 aim", "Inés (7): aim", "#7 Hayloft aim"]
)
def test_a_shared_number_is_told_apart_by_its_team_or_its_pilot(line):
    assert orders_in(line) == {INES: (Order("aim"),)}


def test_one_line_can_be_for_several_suits():
    assert orders_in("Captain: Izel, 9 & 4: guard") == dict.fromkeys((IZEL, ATL, YAOTL), (Order("guard"),))
    assert orders_in("[4/9, 19:42] Izel: guard") == {IZEL: (Order("guard"),)}


def test_an_old_heading_holds_until_another_or_the_next_paste():
    old = "Orders for match 12, round 2: Eagles\n4: guard\nCaptain — 7:42 PM\n4: aim\n"
    assert orders_in(old) == {}
    assert orders_in(f"{old}———\n9: wait") == orders_in(f"{old}round 3\n9: wait") == {ATL: (Order("wait"),)}


def test_the_last_rounds_report_parts_old_orders_from_new():
    played = "[19:42] GM: Round 2 is played: Eagles 1, Tula Jaguars 0.\n▹ Atl Saltwind, Kick at 4: a miss."
    chat = f"4: guard\nRound 2\nInes: aim\n{played}\n9: wait"
    assert orders_in(chat) == orders_in(f"9: wait\n> {played}") == {ATL: (Order("wait"),)}
    assert refusals(chat) == ["It is for round 2, and this is round 3."] * 3
    assert orders_in(f"4: guard\n———\n{played}") == {YAOTL: (Order("guard"),)}


def test_a_later_order_replaces_an_earlier_one_but_a_quotation_or_a_mistake_does_not():
    reading = reader.read(position(), "9: guard, never block\n9: fire\n9: aim\n9: use stubborn\n> 9: wait\n9: mvoe")
    standing = Standing(NEVER, (TraitOrder("Stubborn", "anything"),))
    assert reading.orders == (SuitOrders(ATL, (Order("aim"),), standing),)
    assert [(line.kind, line.note) for line in reading.lines] == [
        ("order", "Its actions are replaced by line 2."),
        ("replaced", "Replaced by line 3."),
        ("order", "Still in force: standing orders: never block, no traits."),
        ("order", ""),
        ("replaced", "It is only quoted, so line 3 stands."),
        ("refused", ""),
    ]


def test_standing_orders_change_those_in_force_and_can_be_for_a_whole_team():
    made = position()
    stubborn = TraitOrder("Stubborn", "blocks")
    made.match.post = Post({ATL: Standing(None, (stubborn,))})
    reading = reader.read(made, "Jaguars: don’t block\n9: use the bennie on shots and dodges\nEagles\nall: block 40%")
    assert {suit.player_id: suit.standing for suit in reading.orders} == {
        IZEL: Standing(NEVER),
        ATL: Standing(NEVER, (stubborn, TraitOrder(BENNIE, "shots"), TraitOrder(BENNIE, "dodges"))),
        YAOTL: Standing(40),
        INES: Standing(40),
    }


def test_a_trait_for_one_occasion_is_no_longer_risked_on_anything():
    made = position()
    made.match.post = Post({ATL: Standing(None, (TraitOrder("Stubborn", "anything"),))})
    (suit,) = reader.read(made, "9: use stubborn on shots").orders
    assert suit.standing.traits == (TraitOrder("Stubborn", "shots"),)


def test_the_computers_suits_take_no_orders():
    made = position()
    made.match.managers[1] = "expert"
    assert orders_in("7: guard\n4: guard", made) == {IZEL: (Order("guard"),)}
    assert refusals("4: guard", made)[0].startswith("The computer flies Yaotl Starfall.")


def test_what_is_already_in_an_orders_way_is_said():
    made = position()
    made.match.turn = 1
    made.match.board = made.match.board.without(YAOTL)
    change(made, INES, traits=(Trait("Calm", 2, spent=2),))
    notes = [line.note for line in reader.read(made, "Izel: guard\n4: guard\n9: move 2408\nInes: use calm").lines]
    assert notes == [
        "The suit has had its turn in this round.",
        "The suit is out until the next goal.",
        "2408 is 12 hexes away and MA is 6, so “go towards 2408” may be meant.",
        "No point is left in Calm.",
    ]


def test_too_much_text_is_refused():
    assert orders_in("9: guard".ljust(20_000)) == {ATL: (Order("guard"),)}
    with pytest.raises(Refusal, match="20,001 characters"):
        reader.read(position(), "9: guard".ljust(20_001))


def test_every_legal_action_reads_back_as_it_was_written():
    made = position(contact="guns")
    acts = legal_acts(made)
    assert {act.kind for act in acts} == {"ball", "suit", "ram", "throw", "trip", "aim", "guard"}
    for act in acts:
        line = wording.line(made.match, IZEL, [wording.act_phrase(made, IZEL, act)])
        assert orders_in(line, made) == {IZEL: (wording.order_of(made, IZEL, act),)}, line


WORDS = [*sorted(KEYWORDS), "kick", "hit", "it", "ok", "r", "Izel", "Eagles", "7", "4", "1408", "30%", ":", ",", "."]
WORDS += ["\n", "9" * 5000, "7:42", "²", "(", ")", "auto", "or", "twice", "hex", "head", "İ", "ß"]
NAMES = st.one_of(
    st.text(min_size=1, max_size=6),
    st.lists(st.sampled_from([word for word in WORDS if len(word) < 9]), min_size=1, max_size=3).map(" ".join),
).map(lambda name: " ".join(name.split()) or "x")


@settings(max_examples=100, deadline=None)
@given(st.lists(st.one_of(st.sampled_from([*WORDS, "\n9:", "\nAtl:"]), st.text(max_size=4)), max_size=14))
def test_no_text_crashes_the_reader_and_every_line_is_accounted_for(words):
    text = " ".join(words)[: reader.MOST_CHARACTERS]
    told = {line.number for line in reader.read(position(), text).lines}
    assert told == {number for number, line in enumerate(text.splitlines(), 1) if line.strip()}


@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.tuples(NAMES, st.sampled_from(["7", "7", "07", "4", "", "1408", "A1"])), min_size=4, max_size=4),
    st.tuples(NAMES, NAMES),
    st.lists(NAMES, min_size=3, max_size=3, unique_by=str.casefold),
    st.sampled_from([None, 0, 35, 100, NEVER]),
    st.sampled_from(OCCASIONS),
)
def test_every_written_order_reads_back_the_same_whatever_things_are_called(pilots, teams, names, block_at, occasion):
    made = position(pilots, teams)
    close, other, gun = names
    attacks = (Attack(close, "fight", 3), Attack(other, "strike", 2), Attack(gun, "ranged", 3, 2, 8))
    change(made, IZEL, suit=replace(on_court.SUIT, attacks=attacks), traits=tuple(Trait(name, 2) for name in names))
    spot = at("1403")
    standing = Standing(block_at, (TraitOrder(other, occasion), TraitOrder(BENNIE, occasion)))
    for orders in (
        (Order("ball", spot, close), Order("goal", attack=other), Order("ball", attack=gun), Order("ball", spot, gun)),
        (Order("suit", attack=close, target_id=INES), Order("suit", spot, maneuver="throw", target_id=YAOTL)),
        (Order("pass", target_id=ATL), Order("pass", spot), Order("attack", target_id=INES), Order("fire", spot)),
        (
            Order("move", spot),
            Order("towards", spot),
            Order("towards", target_id=INES),
            Order("fetch"),
            Order("shoot", percent=30),
            Order("computer"),
        ),
    ):
        phrases = [wording.phrase(made, IZEL, order) for order in orders]
        phrases += [wording.block_phrase(standing.block_at), wording.NO_TRAITS]
        phrases += [wording.trait_phrase(made.sheets[IZEL].player, *use) for use in standing.traits]
        text = f"{wording.heading(made.match, 0)}\n{wording.line(made.match, IZEL, phrases)}"
        assert reader.read(made, text).orders == (SuitOrders(IZEL, orders, standing),), text


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("Izzy: to the left, Atl: guard", "Left out: “to the left …”"),
        ("Izel: Atl: guard", "Left out: “izel …”"),
        ("[30/12/2028, 19:42] Sam: right then, Atl: guard", "Left out: “right then …”"),
        ("[30/12/2028, 19:42] Izel: Atl: guard", ""),
        ("Sam: ok, Atl: guard", ""),
    ],
)
def test_talk_before_an_order_is_shown_as_left_out(typed, note):
    (line,) = reader.read(position(), typed).lines
    assert (line.kind, line.player_id, line.note) == ("order", ATL, note)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("aim, Blocks: Computer decides", "aim, block as the computer would"),
        ("aim, computer decides blocks", "aim, block as the computer would"),
        ("aim, block - computer decides", "aim, block as the computer would"),
        ("aim, Blocks: at 40% or better", "aim, block at 40% or better"),
        ("aim, Blocks: never", "aim, never block"),
        ("shoot at any odds", "shoot"),
        ("the computer's choice", "computer"),
    ],
)
def test_the_pages_own_labels_are_read_as_what_they_choose(typed, meant):
    reading = reader.read(position(), f"9: {typed}")
    assert reading.orders
    assert reading.orders == reader.read(position(), f"9: {meant}").orders


@pytest.mark.parametrize("typed", ["9: block computer", "9: Blocks: auto", "9: block pass to Izel"])
def test_block_before_other_words_is_not_taken_for_always(typed):
    (line,) = reader.read(position(), typed).lines
    assert line.kind == "refused"
    assert "always block" in line.meaning
