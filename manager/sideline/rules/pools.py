"""Pools of d20s, and their exact odds."""

import re
from dataclasses import dataclass
from fractions import Fraction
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
        """Nothing takes a pool below one die."""
        return Pool(max(1, self.dice + by), self.target)


def parse_pool(text: str) -> Pool:
    if not (found := re.fullmatch(r"(\d{1,9})\s*(?:d|die|dice)?\s*(?:@|at)\s*(\d{1,9})", text.strip().lower())):
        raise Refusal(f"“{text.strip()[:40]}” is not a pool. Write the dice and their attribute, such as 3@9.")
    return check_pool(Pool(int(found[1]), int(found[2])))


def check_pool(pool: Pool) -> Pool:
    return Pool(
        check_range("The number of dice", pool.dice, 1, MOST_DICE), check_range("An attribute", pool.target, 1, 20)
    )


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def ways(pool: Pool) -> list[int]:
    """Out of 20 ** dice, the ways to roll no successes, one, two and so on."""
    dice, hit = pool
    return [comb(dice, many) * hit**many * (20 - hit) ** (dice - many) for many in range(dice + 1)]


def odds(challenger: Pool, defender: Pool, lead: int = 0) -> Odds:
    """The challenger's odds, when already `lead` successes ahead. Either pool may have no dice left to roll."""
    against, win, tie = ways(defender), 0, 0
    for many, weight in enumerate(ways(challenger), lead):
        if many >= 0:
            win += weight * sum(against[:many])
            tie += weight * sum(against[many : many + 1])
    whole = 20 ** (challenger.dice + defender.dice)
    return Odds(Fraction(win, whole), Fraction(tie, whole), Fraction(whole - win - tie, whole))


class Dice(NamedTuple):
    """A pool as it fell."""

    successes: int
    faces: tuple[int, ...] = ()
    unseen: int = 0  # dice of which the table gave only the number of successes

    def __str__(self) -> str:
        return f"{self.successes}s" if self.unseen else " ".join(map(str, self.faces))

    def with_die(self, face: int, target: int) -> "Dice":
        return Dice(self.successes + (face <= target), (*self.faces, face), self.unseen)


def parse_dice(text: str, pool: Pool) -> Dice:
    if found := re.fullmatch(r"(\d{1,9})\s*s(?:uccess(?:es)?)?", text.strip().lower()):
        if not (pool.dice if pool.target == 20 else 0) <= int(found[1]) <= pool.dice:
            raise Refusal(f"{pool} cannot give {count(int(found[1]), 'success', 'successes')}.")
        return Dice(int(found[1]), unseen=pool.dice)
    faces = tuple(parse_face(each, 20) for each in split_faces(text))
    if len(faces) != pool.dice:
        have = count(len(faces), "face")
        raise Refusal(f"This pool is {pool}, and that is {have}. Type each die, or the successes as 2s.")
    return Dice(sum(face <= pool.target for face in faces), faces)


def roll(luck: Luck, pool: Pool) -> Dice:
    faces, successes = [], 0
    for _ in range(pool.dice):
        faces.append(face := luck.randint(1, 20))
        successes += face <= pool.target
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
    """`3 9 17 / 2 8 11 15` and `2s 1s` are each two pools."""
    return tuple(part.strip() for part in re.split(r"/|(?<=\d[sS])\s", text) if part.strip())
