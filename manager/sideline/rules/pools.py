"""Pools of d20s, and their exact odds."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from sideline.rules.chance import Ask, Luck, parse_face, split_faces
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.wording import count

MOST_DICE = 100


class Pool(NamedTuple):
    dice: int
    target: int  # a die at or under this is a success

    def __str__(self) -> str:
        return f"{count(self.dice, 'die', 'dice')} at {self.target}"

    def changed(self, by: int) -> "Pool":
        """Returns the pool with more or fewer dice, but never fewer than one."""
        if not by and self.dice:
            return self
        return Pool(max(1, self.dice + by), self.target)


def parse_pool(text: str) -> Pool:
    match = re.fullmatch(r"(\d{1,9})\s*(?:d|die|dice)?\s*(?:@|at)\s*(\d{1,9})", text.strip().lower())
    if not match:
        raise Refusal(f"“{text.strip()[:40]}” is not a pool. Write the dice and their attribute, such as 3@9.")
    return check_pool(Pool(int(match[1]), int(match[2])))


def check_pool(pool: Pool) -> Pool:
    return Pool(
        check_range("The number of dice", pool.dice, 1, MOST_DICE), check_range("An attribute", pool.target, 1, 20)
    )


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


@lru_cache(maxsize=1024)
def ways(pool: Pool) -> tuple[int, ...]:
    """Counts the ways, out of 20 ** dice, to roll no successes, one, two and so on."""
    dice, target = pool
    return tuple(
        comb(dice, successes) * target**successes * (20 - target) ** (dice - successes) for successes in range(dice + 1)
    )


@lru_cache(maxsize=8192)
def odds(challenger: Pool, defender: Pool, lead: int = 0) -> Odds:
    """Returns the challenger's odds when already `lead` successes ahead. Either pool may have no dice left to roll."""
    against = ways(defender)
    win = 0
    tie = 0
    for successes, weight in enumerate(ways(challenger), lead):
        if successes >= 0:
            win += weight * sum(against[:successes])
            tie += weight * sum(against[successes : successes + 1])
    all_ways = 20 ** (challenger.dice + defender.dice)
    return Odds(Fraction(win, all_ways), Fraction(tie, all_ways), Fraction(all_ways - win - tie, all_ways))


class Dice(NamedTuple):
    """A pool as it fell."""

    successes: int
    faces: tuple[int, ...] = ()
    unseen: int = 0  # dice of which the table gave only the number of successes

    def __str__(self) -> str:
        return f"{self.successes}s" if self.unseen else " ".join(map(str, self.faces))

    def with_die(self, face: int, target: int) -> "Dice":
        successes = self.successes + 1 if face <= target else self.successes
        return Dice(successes, (*self.faces, face), self.unseen)


def parse_dice(text: str, pool: Pool) -> Dice:
    if match := re.fullmatch(r"(\d{1,9})\s*s(?:uccess(?:es)?)?", text.strip().lower()):
        successes = int(match[1])
        fewest = pool.dice if pool.target == 20 else 0
        if not fewest <= successes <= pool.dice:
            raise Refusal(f"{pool} cannot give {count(successes, 'success', 'successes')}.")
        return Dice(successes, unseen=pool.dice)
    faces = tuple(parse_face(word, 20) for word in split_faces(text))
    if len(faces) != pool.dice:
        have = count(len(faces), "face")
        raise Refusal(f"This pool is {pool}, and that is {have}. Type each die, or the successes as 2s.")
    return Dice(sum(face <= pool.target for face in faces), faces)


def roll(luck: Luck, pool: Pool) -> Dice:
    faces = []
    successes = 0
    for _ in range(pool.dice):
        face = luck.randint(1, 20)
        faces.append(face)
        if face <= pool.target:
            successes += 1
    return Dice(successes, tuple(faces))


@dataclass(frozen=True)
class PoolAsk(Ask[Dice]):
    pool: Pool

    takes_more = True

    @property
    def hint(self) -> str:
        return f"{self.pool.dice} × d20, or 2s" if self.pool.dice > 1 else "Type your d20"

    def entries(self, text: str) -> tuple[str, ...]:
        return split_pools(text)

    def parse(self, text: str) -> Dice:
        return parse_dice(text, self.pool)

    def unasked(self, luck: Luck) -> Dice:
        return roll(luck, self.pool)


def split_pools(text: str) -> tuple[str, ...]:
    """Splits a typed line into pools: `3 9 17 / 2 8 11 15` and `2s 1s` are each two."""
    return tuple(part.strip() for part in re.split(r"/|(?<=\d[sS])\s", text) if part.strip())
