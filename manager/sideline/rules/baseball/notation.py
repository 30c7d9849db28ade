"""Plays in a scorer's shorthand: 6-4-3, F8, CS 2-6."""

from itertools import groupby

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.calls import covering
from sideline.rules.baseball.game import FIELD
from sideline.rules.baseball.plays import Kind, Move, Play
from sideline.rules.challenges import Contest
from sideline.rules.injuries import EndCheck

WON = "★"
LOST = "☆"
INJURY_MARKS = {"unhurt": "", "nagging": "▲", "serious": "✚"}
KEY = (
    "1B 2B 3B HR hits · BB walk · HBP hit by pitch · K strikeout · 6-3 shortstop to first · 3U unassisted · "
    "F8 L6 P4 fly, line drive, pop-up · G F DP no fielder given · E6 error · FC fielder's choice · SF SH sacrifices · "
    "SB steal · CS caught · PO picked off · WP PB BK wild pitch, passed ball, balk. "
    "A heavy line is the runner's way, and the corner beside it says how: #3 on the third hitter's play, "
    "T on the throw. "
    "A shaded diamond is a run, a ringed number the out, and each dot a run batted in. "
    "A bar on the left is a new hitter, and one on top a new pitcher. "
    f"{WON} {LOST} challenge won, lost · ▲ ✚ nagging, serious injury."
)
_KINDS: dict[Kind, str] = {
    "single": "1B",
    "double": "2B",
    "triple": "3B",
    "home_run": "HR",
    "walk": "BB",
    "hit_by_pitch": "HBP",
    "interference": "CI",
    "steal": "SB",
    "pick_off": "PO",
    "wild_pitch": "WP",
    "passed_ball": "PB",
    "balk": "BK",
    "other": "OA",
    "placed_runner": "AR",
}
_CAUSES = {
    "steal": "SB",
    "caught_stealing": "CS",
    "pick_off": "PO",
    "wild_pitch": "WP",
    "passed_ball": "PB",
    "balk": "BK",
    "indifference": "DI",
}
_IN_THE_AIR = {"line": "L", "pop": "P"}
_ON_THE_GROUND = ("ground_out", "sacrifice", "fielders_choice")


def mark(play: Play, runs: list[Move]) -> str:
    """Returns what a scorer writes for a play, given the runs that it brought in."""
    if play.hitter:
        return _hitters_mark(play, play.hitter, runs)
    if play.kind == "foul_error":
        return _error(play, None)
    if play.kind == "placed_runner":
        return _KINDS[play.kind]
    moved = [move for move in play.moves if move.out or move.end > move.start]
    if not moved:
        return "Safe" if play.kind == "pick_off" else "–"
    # An out is the news, and after it a steal.
    chief = max(moved, key=lambda move: (move.out > 0, play.cause_of(move) == "steal"))
    return how_out(play, chief) if chief.out else how_gained(play, chief, chief.start + 1)


def how_gained(play: Play, move: Move, base: int) -> str:
    """Returns how a runner gained one base of a move, or "" if it was simply on the hitter's play."""
    cause = play.cause_of(move)
    if cause == "steal" and base == move.start + 1:
        return _CAUSES[cause]
    is_safe_by_error = move.was_spared and move.start > 0 and base == move.start + 1
    if is_safe_by_error or (move.on_error and base == move.end):
        return _error(play, move.start)
    if cause in ("wild_pitch", "passed_ball", "balk", "indifference"):
        return _CAUSES[cause]
    if play.loose_ball:
        return _CAUSES[play.loose_ball]
    if play.hitter:
        return ""
    return _KINDS["other" if play.kind in ("steal", "pick_off") else play.kind]


def how_out(play: Play, move: Move) -> str:
    """Returns how a runner was put out on the bases."""
    fielders = _joined(_fielders(play)[move.out - 1])
    cause = play.cause_of(move)
    if cause in ("caught_stealing", "pick_off"):
        return f"{_CAUSES[cause]} {fielders}".strip()
    if play.kind == "pick_off":
        return f"PO {fielders}".strip()
    return fielders or "Out"


def challenge_mark(contest: Contest, player_id: int) -> str:
    """Returns whether one of a challenge's two players won or lost it."""
    return LOST if contest.hands[contest.behind].player_id == player_id else WON


def injury_mark(check: EndCheck) -> str:
    return INJURY_MARKS[check.result]


def _hitters_mark(play: Play, hitter: Move, runs: list[Move]) -> str:
    sacrifice = scorebook.sacrifice_of(play, scorebook.batted_in_on(play, runs))
    if play.kind == "walk" and play.is_intentional:
        return "IBB"
    if play.kind in _KINDS:
        return _KINDS[play.kind]
    if play.kind == "strikeout":
        return _strikeout(play, hitter)
    if play.kind == "fly_out":
        letter = "SF" if sacrifice == "fly" else _IN_THE_AIR.get(play.trajectory, "F")
        return letter + (hitter.fielders[-1:] or _number(play.fielder))
    fielders = _joined("".join(_fielders(play)))
    if sacrifice:
        how = _error(play, 0) if play.kind == "error" else fielders
        return f"{'SF' if sacrifice == 'fly' else 'SH'} {how}".strip()
    if play.kind == "error":
        return _error(play, 0)
    if not hitter.out or hitter.end > 1:
        return f"FC {fielders}".strip()
    return fielders or {1: "G", 2: "DP", 3: "TP"}[play.outs]


def _strikeout(play: Play, hitter: Move) -> str:
    if hitter.out:
        return f"K {_joined(hitter.fielders)}" if len(hitter.fielders) > 1 else "K"
    if play.loose_ball:
        return f"K {_CAUSES[play.loose_ball]}"
    return f"K {_error(play, 0)}" if play.errors else "K"


def _error(play: Play, start: int | None) -> str:
    """Returns E, with the fielder whose error helped the runner from this base, if that is known."""
    misplays = [misplay for misplay in play.misplays if misplay.start == start] or play.misplays
    if misplays:
        return f"E{_number(misplays[0].fielder)}"
    return f"E{_number(play.fielder)}" if play.kind in ("error", "foul_error") else "E"


def _fielders(play: Play) -> list[str]:
    """Returns the fielders' numbers for each out in turn.

    The table names at most who fielded the ball, so each throw is taken to go to whoever usually covers the base.
    """
    outs = sorted((move for move in play.moves if move.out), key=lambda move: move.out)
    holder = play.fielder if play.kind in _ON_THE_GROUND else ""
    if play.kind == "steal":
        holder = "C"
    numbers = []
    for move in outs:
        if move.fielders or play.is_scored or not holder:
            numbers.append(move.fielders)
            holder = ""
            continue
        receiver = "1B" if move.end == 1 else covering(move.end, holder)
        numbers.append(_number(holder) + _number(receiver))
        holder = receiver
    return numbers


def _joined(numbers: str) -> str:
    """Returns 6-4-3 for 6443, and 3U for a fielder who needed no help."""
    chain = [number for number, _ in groupby(numbers)]
    return f"{chain[0]}U" if len(chain) == 1 else "-".join(chain)


def _number(position: str) -> str:
    return str(FIELD.index(position) + 1) if position in FIELD else ""
