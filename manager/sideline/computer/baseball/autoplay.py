"""Giving the computer's managers their turns in a baseball game. A side that the table runs has no manager here."""

from collections.abc import Sequence

from sideline.computer.baseball.managers import Simple
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS
from sideline.rules.chance import Chance

Managers = Sequence[Simple | None]


def call_challenges(park: Ballpark, managers: Managers, table: Chance, *, table_has_passed: bool = False) -> bool:
    """Let the computer challenge, and say whether it did. It waits for the table's earlier calls."""
    game, has_called = park.game, False
    while calls := park.open_calls():
        chosen = None
        for side in (1 - game.half, game.half):
            own = [call for call in calls if TERMS[call.kind].by_fielder == (side != game.half)]
            if own and (manager := managers[side]):
                chosen = manager.choose(own)
            if chosen or (not managers[side] and not table_has_passed and any(map(park.with_each_fielder, own))):
                break
        if chosen is None:
            break
        if chosen.fielder:
            park.challenge(chosen)
            has_called = True
        else:
            park.name_fielder(chosen, table)  # and then think again, knowing who it is
    return has_called


def replace_the_hurt(park: Ballpark, managers: Managers) -> None:
    for side, place, _ in park.must_leave():
        if manager := managers[side]:
            park.substitute(side, place, manager.replacement(place))


def before_the_pitch(park: Ballpark, managers: Managers, table: Chance) -> bool:
    """The computer's changes, and then perhaps a steal or a pick-off. Says whether it began such a play."""
    game = park.game
    if fielding := managers[1 - game.half]:
        fielding.change_pitcher()
    if batting := managers[game.half]:
        batting.pinch_hit()
    return game.after_a_hitter and any(game.bases) and call_challenges(park, managers, table, table_has_passed=True)


def play_one(park: Ballpark, managers: Managers, dice: Chance) -> None:
    """One whole play, with the computer on both sides."""
    if not park.game.play and not before_the_pitch(park, managers, dice):
        park.roll_at_bat(dice)
    call_challenges(park, managers, dice)
    has_checks = bool(park.game.play and park.game.play.uses)
    park.accept()
    if has_checks and not park.game.is_over:
        replace_the_hurt(park, managers)
