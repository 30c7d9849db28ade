"""Giving the computer's managers their turns in a baseball game. A side that the table runs has no manager here."""

from collections.abc import Sequence

from sideline.computer.baseball.managers import Simple
from sideline.rules.baseball import substitutions
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS, Call
from sideline.rules.chance import Chance

Managers = Sequence[Simple | None]


def call_challenges(park: Ballpark, managers: Managers, table: Chance, *, table_has_passed: bool = False) -> bool:
    """Lets the computer challenge, and returns whether it did. It waits for the table's earlier calls."""
    has_called = False
    while call := _next_call(park, managers, table_has_passed):
        if call.fielder:
            park.challenge(call)
            has_called = True
        else:
            park.name_fielder(call, table)  # and then think again, knowing who it is
    return has_called


def _next_call(park: Ballpark, managers: Managers, table_has_passed: bool) -> Call | None:
    """Returns the computer's next challenge, if it has one. The fielding side has the first say."""
    open_calls = park.open_calls()
    if not open_calls:
        return None
    batting = park.game.half
    for side in (1 - batting, batting):
        is_fielding = side != batting
        calls = [call for call in open_calls if TERMS[call.kind].by_fielder == is_fielding]
        if not calls:
            continue
        if manager := managers[side]:
            if chosen := manager.choose(calls):
                return chosen
        elif not table_has_passed and any(park.with_each_fielder(call) for call in calls):
            return None
    return None


def replace_the_hurt(park: Ballpark, managers: Managers) -> None:
    for side, place, _ in park.must_leave():
        if manager := managers[side]:
            park.substitute(side, place, manager.replacement(place))


def before_the_pitch(park: Ballpark, managers: Managers, table: Chance) -> bool:
    """Makes the computer's substitutions, and returns whether it then began a steal or a pick-off."""
    game = park.game
    if fielding := managers[1 - game.half]:
        fielding.change_pitcher()
    if batting := managers[game.half]:
        batting.pinch_hit()
    if not game.after_a_hitter or not any(game.bases):
        return False
    is_minded = (fielding and fielding.minds_the_runners()) or (batting and batting.minds_the_runners())
    if not is_minded:
        return False
    return call_challenges(park, managers, table, table_has_passed=True)


def play_one(park: Ballpark, managers: Managers, dice: Chance) -> None:
    """Plays one whole play, with the computer on both sides."""
    if not park.game.play and not before_the_pitch(park, managers, dice):
        park.roll_at_bat(dice)
    call_challenges(park, managers, dice)
    has_checks = bool(park.game.play and park.game.play.uses)
    park.accept()
    if substitutions.needs_a_pitcher(park.game) or (has_checks and not park.game.is_over):
        replace_the_hurt(park, managers)
