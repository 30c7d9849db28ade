"""Retrosheet's codes, which reading and writing share."""

from sideline.rules.baseball.game import FIELD
from sideline.rules.baseball.plays import RunMark, Trajectory

POSITIONS = (*FIELD, "DH", "PH", "PR")  # numbered from 1
STARTS = "B123"  # where a runner began, by base; B is the hitter
ENDS = "B123H"
UNKNOWN_FIELDERS = "99"
UNKNOWN_CULPRIT = "0"  # of an error, as Chadwick reads it
TRAJECTORIES: dict[str, Trajectory] = {"G": "ground", "L": "line", "F": "fly", "P": "pop"}
MARKS: dict[str, RunMark] = {"UR": "unearned", "TUR": "unearned_for_team"}


def position_of(number: str) -> str:
    """Returns the position that has a scorer's number, or nothing for no number."""
    return FIELD[int(number) - 1] if number not in ("", UNKNOWN_CULPRIT) else ""


def number_of(position: str) -> str:
    return str(FIELD.index(position) + 1) if position in FIELD else ""
