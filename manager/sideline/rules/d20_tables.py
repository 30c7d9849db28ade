"""A d20 that is read in a table, described so that it can be drawn with its odds."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from sideline.rules.chance import DieAsk
from sideline.rules.pools import Dice, PoolAsk

Tone = Literal["plain", "good", "nagging", "serious"]


class Band(NamedTuple):
    """A run of faces that give one outcome."""

    outcome: str
    faces: int  # how many
    tone: Tone = "plain"

    @property
    def chance(self) -> Fraction:
        return Fraction(self.faces, 20)


@dataclass(frozen=True)
class TableAsk(DieAsk):
    bands: tuple[Band, ...]  # counting up from 1

    def band_of(self, face: int) -> Band:
        by_face = [band for band in self.bands for _ in range(band.faces)]
        return by_face[face - 1]


class TableRoll(NamedTuple):
    ask: TableAsk
    face: int | None = None  # None until it is rolled


class PoolRoll(NamedTuple):
    ask: PoolAsk
    dice: Dice | None = None  # None until they are rolled


Roll = TableRoll | PoolRoll
