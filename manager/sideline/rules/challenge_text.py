"""A challenge that has been rolled, in words."""

from sideline.rules.challenges import Contest
from sideline.rules.pools import Dice


def describe_dice(contest: Contest) -> str:
    return " against ".join(show_dice(hand.dice) for hand in contest.hands if hand.dice)


def show_dice(dice: Dice) -> str:
    faces = " ".join(map(str, dice.faces))
    if not dice.unseen:
        return faces
    return f"{dice.successes}s with {faces}" if faces else f"{dice.successes}s"


def describe(contest: Contest) -> str:
    first, second = (
        hand.name + (f" ({', '.join(hand.helped_by)})" if hand.helped_by else "") for hand in contest.hands
    )
    error = f" {contest.hands[contest.behind].name} makes an error." if contest.has_error else ""
    return f"{contest.title}: {first} against {second}, {contest.verdict}{error}"
