"""What can go into tonight's pack."""

from typing import Literal

PackPart = Literal[
    "characters",
    "record",
    "lineup",
    "opponents' lineup",
    "injuries",
    "extras",
    "starters",
    "cards",
    "opponents' cards",
    "rules",
]
USUAL_PACK: tuple[PackPart, ...] = ("characters", "record", "lineup", "opponents' lineup", "extras")
