"""A picture of the user's, as a campaign keeps it: a small PNG."""

import struct
from dataclasses import dataclass

from sideline.rules.refusal import require

LONGEST_SIDE = 320  # pixels
_MOST_BYTES = 500_000  # more than that many pixels take uncompressed
_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_END = b"IEND\xaeB`\x82"


@dataclass(frozen=True)
class Picture:
    png: bytes
    id: int = 0


def size_of(png: bytes) -> tuple[int, int]:
    width, height = struct.unpack_from(">II", png, len(_START))
    return width, height


def validate_picture(picture: Picture) -> None:
    png = picture.png
    require(png.startswith(_START) and png.endswith(_END), "The picture is not a whole PNG.")
    is_small = all(1 <= side <= LONGEST_SIDE for side in size_of(png)) and len(png) <= _MOST_BYTES
    require(is_small, f"The picture has not been scaled down to {LONGEST_SIDE} pixels.")
