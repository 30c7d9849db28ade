"""END checks and the injuries that they cause."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from typing import Literal

from sideline.rules.chance import Chance
from sideline.rules.d20_tables import Band, TableAsk, Tone
from sideline.rules.house_rules import HouseRules
from sideline.rules.wording import percent

Kind = Literal["nagging", "serious"]
Result = Literal["unhurt", "nagging", "serious"]
# The highest face of the second d20 for each number of days. 19 is a house rule, and 20 is the season.
SIDELINE_TABLE = ((5, 7), (10, 14), (13, 30), (16, 60), (18, 90))
_BANDS: dict[Result, tuple[str, Tone]] = {
    "unhurt": ("unhurt", "good"),
    "nagging": ("▲ nagging", "nagging"),
    "serious": ("✚ out", "serious"),
}
NO_TEAM = 0  # the team of a free agent's injury


@dataclass(frozen=True)
class Injury:
    player_id: int
    kind: Kind
    day: date
    attribute: str = ""  # what a nagging injury lowers
    back_on: date | None = None  # when a serious injury ends, or None for the rest of the season
    cause: str = ""
    trait: str = ""
    dice: tuple[int, ...] = ()
    healed_on: date | None = None
    cure: str = ""
    fixture_id: int | None = None  # the scheduled game that it came from
    team_id: int | None = None  # the player's team at the time, or NO_TEAM; None where that is not known
    needs_no_cover: bool = False  # the manager has turned down a replacement
    id: int = 0

    @property
    def ends(self) -> date | None:
        """The first day without this injury, if that is known."""
        return min((day for day in (self.healed_on, self.back_on) if day), default=None)

    def is_active(self, day: date) -> bool:
        ends = self.ends
        return self.day <= day and (ends is None or day < ends)

    @property
    def title(self) -> str:
        return f"{self.attribute} −1" if self.kind == "nagging" else "serious injury"

    @property
    def story(self) -> str:
        return ", ".join(part for part in (self.trait, self.cause) if part)


@dataclass(frozen=True)
class EndCheck:
    end: int
    dice: tuple[int, ...]
    result: Result
    days: int | None = None  # of a serious injury; None is the rest of the season

    def injury(self, player_id: int, attribute: str, day: date, *, trait: str = "", cause: str = "") -> Injury | None:
        if self.result == "unhurt":
            return None
        if self.result == "nagging":
            return Injury(player_id, "nagging", day, attribute, cause=cause, trait=trait, dice=self.dice)
        back_on = None if self.days is None else day + timedelta(days=self.days)
        return Injury(player_id, "serious", day, back_on=back_on, cause=cause, trait=trait, dice=self.dice)


def days_missed(history: Iterable[Injury], today: date) -> int:
    """Counts the days before today that a player spent sidelined. Injuries that run side by side count once."""
    days: set[int] = set()
    for injury in history:
        if injury.kind == "serious":
            days.update(range(injury.day.toordinal(), min(injury.ends or today, today).toordinal()))
    return len(days)


def result_of(face: int, end: int) -> Result:
    if face == 20:
        return "serious"
    return "unhurt" if face <= end else "nagging"


def faces(end: int) -> dict[Result, list[int]]:
    """Returns the faces of the d20 that give each possible result at this END."""
    by_result: dict[Result, list[int]] = {}
    for face in range(1, 21):
        by_result.setdefault(result_of(face, end), []).append(face)
    return by_result


def odds(end: int) -> dict[Result, Fraction]:
    return {result: Fraction(len(its_faces), 20) for result, its_faces in faces(end).items()}


@cache
def chance_of_harm(end: int) -> Fraction:
    return 1 - odds(end)["unhurt"]


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


@cache
def describe_check(end: int) -> str:
    chances = odds(end)
    return ", ".join(
        f"{span(its_faces[0], its_faces[-1])} {name} ({percent(chances[name])})"
        for name, its_faces in faces(end).items()
    )


def sideline_rows(rules: HouseRules) -> list[tuple[str, str]]:
    """Returns the rows of the second d20's table: the faces, and how long the player is out."""
    rows = []
    first = 1
    for band in _sideline_bands(rules):
        rows.append((span(first, first + band.faces - 1), band.outcome))
        first += band.faces
    return rows


def _sideline_bands(rules: HouseRules) -> tuple[Band, ...]:
    bands = []
    faces_used = 0
    for last, days in SIDELINE_TABLE:
        bands.append(Band(f"{days} days", last - faces_used))
        faces_used = last
    nineteen = {"season": "season", "again": "roll again"}.get(rules.sideline_19, f"{rules.sideline_19} days")
    if nineteen == "season":
        return (*bands, Band("season", 2, "serious"))
    if nineteen == bands[-1].outcome:
        bands.append(Band(nineteen, bands.pop().faces + 1))
    else:
        bands.append(Band(nineteen, 1))
    return (*bands, Band("season", 1, "serious"))


@cache
def _check_bands(end: int) -> tuple[Band, ...]:
    bands = []
    for result, its_faces in faces(end).items():
        outcome, tone = _BANDS[result]
        bands.append(Band(outcome, len(its_faces), tone))
    return tuple(bands)


@dataclass(frozen=True)
class EndAsk(TableAsk):
    """Either die of an END check."""

    against: str = ""


def check_ask(who: str, end: int) -> EndAsk:
    detail = f"d20 against END {end}: {describe_check(end)}"
    return EndAsk(f"END check for {who}", detail, 20, _check_bands(end), f"against END {end}")


def end_check(chance: Chance, who: str, end: int, rules: HouseRules) -> EndCheck:
    """Rolls one END check, and the sideline roll after a 20."""
    dice = [chance.ask(check_ask(who, end))]
    result = result_of(dice[0], end)
    if result != "serious":
        return EndCheck(end, tuple(dice), result)
    table = ", ".join(f"{rolled}: {length}" for rolled, length in sideline_rows(rules))
    how_long = EndAsk(f"{who} is seriously hurt. For how long?", table, 20, _sideline_bands(rules))
    dice.append(chance.ask(how_long))
    while dice[-1] == 19 and rules.sideline_19 == "again":
        dice.append(chance.ask(how_long))
    return EndCheck(end, tuple(dice), result, _days_out(dice[-1], rules))


def _days_out(face: int, rules: HouseRules) -> int | None:
    if face == 19 and rules.sideline_19 != "season":
        return int(rules.sideline_19)
    return next((days for last, days in SIDELINE_TABLE if face <= last), None)
