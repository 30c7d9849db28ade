import pytest

from sideline.rules.dice_text import Thrown, throws_in


@pytest.mark.parametrize(
    ("text", "throws"),
    [
        ("", []),
        ("5 against 2", [Thrown("", ("5",)), Thrown("", ("2",), True)]),
        (
            "10 3, 7 against 2, 4",
            [Thrown("", ("10", "3")), Thrown("", ("7",)), Thrown("", ("2",), True), Thrown("", ("4",))],
        ),
        ("2s with 4 against 1s", [Thrown("2 successes", ("4",)), Thrown("1 success", (), True)]),
        (
            "Pitching 2s (3 5 9) with the Bennie, Hitting 0s, Hit d20: 14",
            [
                Thrown("Pitching · 2 successes with the Bennie", ("3", "5", "9")),
                Thrown("Hitting · 0 successes", ()),
                Thrown("Hit d20", ("14",)),
            ],
        ),
        ("10♠", [Thrown("", ("10♠",))]),
        ("Joker", [Thrown("Joker", ())]),
    ],
)
def test_only_a_face_is_taken_for_a_die(text, throws):
    assert throws_in(text) == throws
