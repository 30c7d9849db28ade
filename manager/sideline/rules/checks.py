"""The d10 check."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from sideline.rules.chance import Chance, DieAsk
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Part
from sideline.rules.wording import percent

TENTH = Fraction(1, 10)
OPPOSED = -1000  # the difficulty of a roll that another will be set against


@dataclass(frozen=True)
class Check:
    title: str
    attribute: str  # what a nagging injury lowers, if a trait helps
    parts: tuple[Part, ...]
    difficulty: int
    must_beat: bool = False  # it is set against another's roll, which is one less than the difficulty

    @property
    def against(self) -> int:
        """The number that the table sees it rolled against."""
        return self.difficulty - 1 if self.must_beat else self.difficulty

    @property
    def bonus(self) -> int:
        return sum(part.value for part in self.parts)

    def odds(self, rules: HouseRules) -> Fraction:
        return chance_of(self.bonus, self.difficulty, rules)

    def __str__(self) -> str:
        parts = ", ".join(f"{part.label} {part.value}".replace(" -", " −") for part in self.parts)
        text = f"{d10_plus(self.bonus)} ({parts})"
        if self.difficulty != OPPOSED:
            text += f" {'must beat' if self.must_beat else 'against'} {self.against}"
        return text


@dataclass(frozen=True)
class Roll:
    check: Check
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        if self.faces[0] == 1 and len(self.faces) > 1:
            return 1 - self.faces[1] + self.check.bonus  # after a 1, the second die is subtracted
        return sum(self.faces) + self.check.bonus

    @property
    def succeeds(self) -> bool:
        return self.total >= self.check.difficulty

    def __str__(self) -> str:
        text = str(self.total)
        if self.check.difficulty != OPPOSED:
            text += f" against {self.check.against}"
        if self.check.must_beat and self.total == self.check.against:
            text += ", a tie,"
        return text.replace("-", "−")


def d10_plus(bonus: int) -> str:
    return f"d10 {'−' if bonus < 0 else '+'} {abs(bonus)}"


def roll_check(chance: Chance, check: Check, rules: HouseRules) -> Roll:
    odds = "" if check.difficulty == OPPOSED else f" · {percent(check.odds(rules))}"
    faces = [chance.ask(DieAsk(check.title, f"{check}{odds}", 10))]
    if rules.plain_d10:
        return Roll(check, tuple(faces))
    if faces[0] == 1:
        so_far = Roll(check, (1,))
        faces.append(chance.ask(DieAsk("A 1: roll again and subtract", f"{check.title}: {so_far} so far", 10)))
    else:
        while faces[-1] == 10:
            so_far = Roll(check, tuple(faces))
            faces.append(chance.ask(DieAsk("A 10: roll again and add", f"{check.title}: {so_far} so far", 10)))
    return Roll(check, tuple(faces))


def chance_of(bonus: int, difficulty: int, rules: HouseRules) -> Fraction:
    """Returns the exact chance that d10 + bonus equals or beats the difficulty."""
    return _at_least(difficulty - bonus, rules.plain_d10)


@lru_cache(maxsize=512)
def _at_least(needed: int, is_plain: bool) -> Fraction:
    if is_plain:
        return TENTH * sum(face >= needed for face in range(1, 11))
    after_one = TENTH * sum(1 - face >= needed for face in range(1, 11))
    middle_faces = sum(face >= needed for face in range(2, 10))
    after_ten = _adding(needed - 10)
    return TENTH * (after_one + middle_faces + after_ten)


@lru_cache(maxsize=256)
def chance_to_beat(edge: int, is_plain: bool) -> Fraction:
    """Returns the exact chance that d10 + edge comes to more than another d10."""

    def against(first: int, last: int) -> Fraction:
        """Returns the chance that the other d10 comes to between these numbers, and is beaten."""
        chance = Fraction(0)
        for other in range(first, last + 1):
            exactly = _at_least(other, is_plain) - _at_least(other + 1, is_plain)
            chance += exactly * _at_least(other + 1 - edge, is_plain)
        return chance

    # From here up both dice must keep rolling 10s, so each further ten is a hundredth as likely as the last.
    far = 20 + max(0, edge)
    return against(-9, far) + against(far + 1, far + 10) * Fraction(100, 99)


def _adding(needed: int) -> Fraction:
    """Returns the chance to reach a number with a die that adds another on each 10."""
    if needed <= 1:
        return Fraction(1)
    tens, rest = divmod(needed - 1, 10)
    return TENTH**tens * Fraction(10 - rest, 10)
