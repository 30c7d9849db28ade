"""Who handled the ball on a play, typed as a scorer writes it: 6-3, 8 or 6-4-3."""

import re

from sideline.rules.baseball.game import FIELD, OUTFIELD, Game
from sideline.rules.baseball.plays import FREE_PASSES, RUNNING, TITLES, Play
from sideline.rules.refusal import Refusal

_MOST = 9


def _is_batted(play: Play) -> bool:
    return play.kind not in (*RUNNING, *FREE_PASSES, "strikeout")


def can_be_named(play: Play) -> bool:
    return _is_batted(play) or play.outs > 0


def name_fielders(game: Game, play: Play, text: str) -> None:
    """Notes the fielders in the open play. The first fielded the ball, and the last ones made the outs, in turn."""
    numbers = re.sub(r"[\s-]", "", text)
    if not can_be_named(play):
        raise Refusal("Nobody fields the ball on this play.")
    if not re.fullmatch(f"[1-9]{{1,{_MOST}}}", numbers):
        raise Refusal("Type the fielders' numbers, from 1 (pitcher) to 9 (right field), such as 6-3 or 8.")
    if len(numbers) > 1 and not play.outs:
        raise Refusal("Nobody is out on this play, so type only the fielder that the ball went to.")
    first = FIELD[int(numbers[0]) - 1]
    if play.tried and play.fielder and first != play.fielder:
        raise Refusal(
            f"The challenge was rolled with the ball at {play.fielder}, so start with {_number(play.fielder)}."
        )
    if play.kind in ("triple", "home_run") and first not in OUTFIELD:
        raise Refusal(f"A {TITLES[play.kind].lower()} goes to the outfield: 7, 8 or 9.")
    if _is_batted(play):
        play.fielder = first
    if play.kind == "error" and play.errors == 1 and not play.contests:
        play.blamed = [game.fielding.field_at[first]]
    # With fewer fielders than outs, the first made several alone.
    numbers = numbers.rjust(play.outs, numbers[0])
    began = 0
    for move in sorted((move for move in play.moves if move.out), key=lambda move: move.out):
        ended = len(numbers) - 1 - (play.outs - move.out)
        is_alone = len(set(numbers[began : ended + 1])) == 1
        move.fielders = numbers[ended] if is_alone else numbers[began : ended + 1]
        began = ended


def as_written(play: Play) -> str:
    """Returns the fielders that a play has, as they would be typed."""
    numbers = _number(play.fielder) if play.fielder else ""
    for move in sorted(play.moves, key=lambda move: move.out):
        numbers += move.fielders.removeprefix(numbers[-1:])
    return "-".join(numbers)


def _number(position: str) -> str:
    return str(FIELD.index(position) + 1)
