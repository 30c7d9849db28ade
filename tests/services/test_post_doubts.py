"""A line that may have been meant as an order, or may change one, is never passed over or read as its opposite."""

import pytest

from by_post import ATL, orders_in, position, refusals
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.rules.tlachtli.orders import Order
from sideline.services.sports.tlachtli.post import reader

MOVE = {ATL: (Order("move", at("1206")),)}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("9: shoot if <25%", "the least that will do"),
        ("9: block if ≤ 40 percent", "the least that will do"),
        ("9: shoot if <= 25%", "the least that will do"),
        ("9: shoot at -25%", "the least that will do"),
        ("9: shoot (not!)", "in brackets"),
        ("9: guard (next round)", "in brackets"),
        ("what about 9: guard", "The words before the suit"),
        ("40% or better", "If this is an order"),
        ("9: ❌ shoot", "may mean “do not”"),
        ("9: move 1206?", "It reads as a question."),
        ("9: shoot... jk", "“jk” is not an order"),
        ("9: guard. Only when it's safe", "“only” is not an order"),
        ("r2 9: move 1206", "Put the round on a line of its own"),
        ("Next round: 9: guard", "The words before the suit"),
        ("if Izel misses 9: guard", "The words before the suit"),
        ("Izel shoot, 9: guard", "The words before the suit"),
        ("if Izel misses", "only on a chance"),
        ("have yaotl smash izel", "If this is an order"),
        ("Inés hangs back", "If this is an order"),
        ("get the ball with 9", "If this is an order"),
        ("my guy to 1206", "If this is an order"),
        ("9: shoot (if Izel misses)", "only on a chance"),
        ("9: shoot if 7 misses", "only on a chance"),
        ("9: go to the goal, guard", "“defend the goal”, or “go towards 1403”"),
        ("9: move to our hoop", "either hoop"),
        ("9: run towards the hoop", "either hoop"),
        ("9: head into our goal", "either hoop"),
        ("9: guard or aim", "would do both"),
        ("9: kick for goal, if not, guard", "would do both"),
        ("9: move 1206, actually move 1207", "change its mind"),
        ("9: move 1206. 9: guard", "names a suit twice"),
        ("9: shoot, cancel", "change its mind"),
        ("9: wait, shoot instead", "nothing can follow it"),
        ("Izel: go Atl!", "a cheer"),
        ("Atl just waits lol", "If this is an order"),
        ("oh and use Stubborn on shots", "It names no suit"),
        ("don't block with mine", "It names no suit"),
    ],
)
def test_a_doubtful_line_is_named_and_changes_nothing(line, reason):
    assert reason in refusals(line)[0]
    assert orders_in(line) == {}


@pytest.mark.parametrize(
    "later", ["*1207", "nvm", "scratch that", "no, the other one", "but only if it's free", "lol\nI meant the far side"]
)
def test_talk_that_may_change_an_order_is_named_and_the_order_stands(later):
    text = f"9: move 1206\nCaptain — Today at 7:42 PM\n{later}"
    assert "as on line 1" in refusals(text)[0]
    assert orders_in(text) == MOVE


@pytest.mark.parametrize("line", ["9: ~guard~ move 1206", "9: a\u0336i\u0336m\u0336 move 1206"])
def test_what_is_struck_out_does_not_count(line):
    assert orders_in(line) == MOVE


@pytest.mark.parametrize("start", ["-----Original Message-----", "_" * 32, "On Tuesday, Captain wrote:"])
def test_the_mail_below_an_answer_does_not_replace_it(start):
    assert orders_in(f"9: move 1206\n{start}\n9: guard") == MOVE
    assert orders_in(f"9: aim\n{start}\n9: guard\n———\n9: move 1206") == MOVE
    assert orders_in(f"9: aim\n{start}\n> 9: guard\n9: move 1206") == MOVE


def test_talk_that_names_a_suit_and_an_order_that_is_only_quoted_are_pointed_out():
    lines = reader.read(position(), "Atl: whatever you think best\npizza at 9\n> 4: guard\nderp, other guy").lines
    assert [(line.kind, line.note) for line in lines] == [
        ("chat", "It names Atl Saltwind, but gives no order."),
        ("chat", ""),
        ("order", "It is only quoted, so check that it is still meant."),
        ("chat", "It does not change the order on line 3."),
    ]


@pytest.mark.parametrize("line", ["9: shoot at 30% or better, otherwise guard", "9: move 1206, guard instead"])
def test_an_aim_can_have_a_second_choice_and_a_whole_line_can_be_a_correction(line):
    assert len(orders_in(line)[ATL]) == 2


@pytest.mark.parametrize("line", ["I'll just guard", "same as last round", "leave mine where he is"])
def test_talk_of_a_players_own_suit_is_pointed_out(line):
    assert "begin it with the suit's number" in reader.read(position(), line).lines[0].note


@pytest.mark.parametrize("message", ["[4/9/2028, 19:42] {}: {}", "{} — Today at 7:42 PM\n{}"])
def test_banter_is_not_marked_and_a_correction_points_to_its_senders_order(message):
    said = [
        ("Red", "9: move 1206"),
        ("Blue", "who has the snacks"),
        ("Blue", "4: guard"),
        ("Blue", "haha nice"),
        ("Red", "I'll get pizza"),
        ("Red", "make that 1207"),
    ]
    text = "\n".join(message.format(*each) for each in said)
    first, _, correction = (line for line in reader.read(position(), text).lines if line.meaning or line.note)
    assert f"as on line {first.number}," in correction.meaning


@pytest.mark.parametrize(
    "text",
    [
        "9: move 1206\nAtl, wait",
        "9: move 1206\nJaguars: shoot!",
        "[19:01] Red: 9: move 1206\n[19:02] Blue: Atl, never block!",
        "Red: 9: move 1206\nBlue: Atl shoot!!",
        "[19:01] Red: 9: move 1206\n[19:02] Blue: Atl should move to 1207",
        "Red — Today at 7:42 PM\n9: move 1206\nBlue — Today at 7:43 PM\n9 shoot",
    ],
)
def test_a_cheer_or_a_team_mates_advice_does_not_replace_an_order(text):
    assert "only a cheer or advice" in refusals(text)[0]
    assert orders_in(text) == MOVE


@pytest.mark.parametrize("later", ["Red: Atl moves to 1206", "Blue: 9: move 1206", "Blue: Atl: move 1206"])
def test_its_senders_correction_or_a_line_with_a_colon_replaces_an_order(later):
    assert orders_in(f"[19:01] Red: 9: guard\n[19:02] {later}") == MOVE


@pytest.mark.parametrize("later", ["Atl, never block!", "Jaguars: never block", "> 9: never block"])
def test_a_cheer_or_a_quotation_does_not_replace_a_standing_order(later):
    (suit,) = reader.read(position(), f"9: block at 40%\n{later}").orders
    assert suit.standing.block_at == 40


@pytest.mark.parametrize(
    ("text", "replaces"),
    [
        ("9: aim\n9: guard", "It replaces “aim” on line 1."),
        ("[19:01] Red: 9: aim\n[19:02] Blue: Atl: wait", "It replaces “aim” on line 1, from another sender."),
        ("9: always block\n9: never block", "It replaces “always block, no traits” on line 1."),
        (
            "9: use Stubborn on shots\n9: no traits",
            "It replaces “block as the computer would, use Stubborn on shots” on line 1.",
        ),
        ("9: aim\n9: aim", ""),
        ("9: aim\n9: then shoot", ""),
        ("9: never block\n9: use Stubborn on shots", ""),
    ],
)
def test_a_line_says_which_order_it_replaces(text, replaces):
    assert reader.read(position(), text).lines[-1].replaces == replaces


def test_only_the_actions_of_a_replaced_line_are_struck_out():
    first, _ = reader.read(position(), "9: aim, never block\n9: guard").lines
    assert (first.meaning, first.struck) == ("standing orders: never block, no traits", "aim")


def test_a_line_that_was_added_to_is_replaced_with_its_addition():
    lines = reader.read(position(), "9: aim\n9: then shoot\n9: move 1206").lines
    assert [(line.kind, line.note) for line in lines[:2]] == [("replaced", "Replaced by line 3.")] * 2


def test_a_line_may_begin_as_the_page_lists_its_suit():
    assert orders_in("9: Atl Saltwind move 1206") == orders_in("9: Atl, move 1206") == MOVE
    assert "on the same line" in refusals("9: Atl Saltwind")[0]
    assert orders_in("9: Izel move 1206") == {}


@pytest.mark.parametrize(
    "opening",
    [
        "4/9", "4+9", "Izel/Atl", "both 4 and 9", "sorry, 4 and 9", "Izzy and Atl", "4 shoots, 9",
        "4 goes to the ball. 9", "[15/05/2028, 19:04] Red: 4/9",
    ],
)  # fmt: skip
def test_a_suit_before_the_one_with_the_colon_is_not_dropped(opening):
    (reason,) = refusals(f"{opening}: move 1206")
    assert "more than one suit" in reason
    assert orders_in(f"{opening}: move 1206") == {}


@pytest.mark.parametrize("opening", ["[4/7, 19:04]", "[19:04, 4/7/2028]", "Izel, 7:04 PM", "Izel:", "oh and"])
def test_a_date_or_a_sender_is_not_taken_for_another_suit(opening):
    assert orders_in(f"{opening} 9: move 1206") == MOVE


def test_a_list_of_suits_may_follow_a_date():
    assert orders_in("[15/05/2028, 19:04] 4 and 9: guard") == orders_in("4: guard\n9: guard")


def test_an_order_under_a_nickname_is_pointed_out():
    lines = reader.read(position(), "Izzy goes to the ball\nwho has the pizza").lines
    assert [line.note for line in lines] == ["If this is an order, begin it with the suit's number.", ""]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("9: guard, Izel: same", "The part for Izel"),
        ("9: guard, Izel: cover me", "The part for Izel"),
        ("9: guard, 12: cover me", "The part for 12"),
        ("Izel: hang back, Atl: guard", "The part for Izel"),
        ("[15/05/2028, 19:04] Red: 4: / 9: guard", "The part for 4"),
        ("Izzy: cover me, 9: guard", "The words before the suit"),
    ],
)
def test_one_suits_unread_part_of_a_line_is_not_dropped(line, reason):
    (refusal,) = refusals(line)
    assert reason in refusal
    assert orders_in(line) == {}


@pytest.mark.parametrize("opening", ["Player 4:", "Izel: evening all,", "[19:04] Mark:", "Mark, 7:04 PM"])
def test_a_sender_is_not_taken_for_an_unread_part(opening):
    assert orders_in(f"{opening} 9: move 1206") == MOVE


@pytest.mark.parametrize("order", ["guard", "guard, never block"])
def test_a_replaced_line_still_shows_what_was_left_out(order):
    first, _ = reader.read(position(), f"9: {order}. Izel too\n9: shoot").lines
    assert first.note.endswith("by line 2. Left out: “Izel too”")


@pytest.mark.parametrize("line", ["9: don't use Stubborn", "Atl: never use my Stubborn", "9: guard, no Stubborn"])
def test_a_line_against_one_trait_is_told_what_to_write(line):
    assert "“no traits”" in refusals(line)[0]


@pytest.mark.parametrize("default", ["never block, no traits", "block as the computer would, use Stubborn on shots"])
def test_a_return_to_a_default_is_shown_in_the_reading(default):
    (line,) = reader.read(position(), f"9: {default}").lines
    assert line.meaning == f"standing orders: {default}"


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("9: mvoe 1206", [ATL]),
        ("9: guard\n9: mvoe 1206", [ATL]),
        ("Orders for match 12, round 2\n9: guard", [ATL]),
        ("9: mvoe 1206\n9: guard", []),
        ("9: guard\n> 9: mvoe 1206", []),
        ("9: guard\nAtl, shoot!", []),
        ("33: guard", []),
    ],
)
def test_a_refusal_is_kept_for_the_suit_unless_it_has_been_put_right(text, refused):
    assert list(reader.read(position(), text).refusals) == refused
