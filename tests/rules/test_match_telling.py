"""A match is told in the order in which it happened, and says what is at stake."""

import pytest

from on_court import arena, play
from sideline.rules.tlachtli import match_card, narration
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import parse_hex as at

AT_THE_BALL = {1: "2007", 4: "2009", 5: "1908"}
HIT = "P1, Kick: 18 against 15, a hit."


def replayed(made):
    return match_card.replay(match_card.card_of(made.match, made.moments), 1)


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        (("no", "no"), [f"{HIT} The ball goes to 2208."]),
        (
            ("block", "1s", "0s"),
            [HIT, "Block: P4 against P1, 1–0: The ball stays put.", "P1, Kick: it is blocked."],
        ),
        (
            ("block", "0s", "1s", "block", "0s", "1s"),
            [
                HIT,
                "Block: P4 against P1, 0–1: The hit stands.",
                "Block: P5 against P1, 0–1: The hit stands.",
                "P1, Kick: past the block. The ball goes to 2208.",
            ],
        ),
    ],
)
def test_a_kick_is_told_before_its_blocks_and_counted_once(answers, told):
    made = arena(AT_THE_BALL)
    play(made, Act("ball", at("2208"), "Kick"), 5, *answers)
    match, steps = replayed(made)
    assert [step.text for step in steps] == told
    assert [step.dice for step in steps if step.player_id == 1 and step.dice] == ["5"]
    assert (match.figures[1].strikes, match.figures[1].ball_hits) == (1, 1)


def test_a_dodge_is_asked_with_who_attacks_and_with_what():
    asked = play(arena({1: "1408", 4: "1409"}), Act("suit", at("1409"), "Kick"), 9, 2)
    assert asked[0].title == "P4 dodges P1's Kick"


@pytest.mark.parametrize(
    ("rounds", "needs_winner", "opening"),
    [
        (2, True, "Round 2."),
        (1, True, "Round 2, sudden death: the next goal wins."),
        (1, False, "Round 2, an extra round: the next goal wins."),
    ],
)
def test_a_round_past_the_last_says_that_the_next_goal_wins(rounds, needs_winner, opening):
    made = arena({1: "1408", 4: "1409"})
    made.match.rounds = rounds
    made.match.needs_winner = needs_winner
    for _ in range(2):
        play(made, Act("end"))
    text = made.events[-1].text
    assert text == f"{opening} Initiative: P1 16, P4 15."
    assert narration.headline(text, made.match) == "P1 wins the initiative."
    assert replayed(made).match.needs_winner == needs_winner


def test_a_shoot_out_names_the_total_to_beat_and_is_headlined_by_its_winner():
    made = arena({1: "1408", 4: "1409"})
    match = made.match
    match.needs_winner = True
    match.round = match.last_round
    play(made, Act("end"))
    asked = play(made, Act("end"), 5, 5, 2, 3)
    assert [ask.detail.split(". ")[-1] for ask in asked] == [
        "The highest scores.",
        "The total to beat is 19.",
        "The highest scores.",
        "The total to beat is 16.",
    ]
    assert narration.headline(made.events[-2].text, match) == "The shoot-out goes to Theirs."
