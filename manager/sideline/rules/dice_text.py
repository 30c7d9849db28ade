"""Reading the dice of a log entry or a replay's step back into faces, so that they can be drawn."""

import re
from typing import NamedTuple

from sideline.rules.wording import count

_FACE = re.compile(r"(?<!\w)(?:\w+[♠♥♦♣]|\d+)(?!\w)")  # a card is drawn like a die
_SUCCESSES = re.compile(r"\b(\d+)s\b")
_BRACKETS = re.compile(r" \(.*\)")


class Thrown(NamedTuple):
    label: str  # what it was for, or how many succeeded. Most have none
    faces: tuple[str, ...]
    is_opposing: bool = False  # it was rolled against the one before


def throws_in(dice: str) -> list[Thrown]:
    """Takes, for example, "5, 7 against 2" or "Pitching 2s (3 5 9), Hit d20: 14"."""
    throws = []
    for side, rolled in enumerate(dice.split(" against ")):
        for place, text in enumerate(filter(None, rolled.split(", "))):
            throws.append(Thrown(_label(text), tuple(_FACE.findall(text)), is_opposing=side > 0 and place == 0))
    return throws


def _label(text: str) -> str:
    words = _FACE.sub("", _BRACKETS.sub("", text)).strip(" :").removesuffix(" with")
    return _SUCCESSES.sub(lambda found: "· " + count(int(found[1]), "success", "successes"), words).removeprefix("· ")
