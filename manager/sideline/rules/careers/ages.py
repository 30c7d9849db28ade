"""Birth dates, ages, and the stage of a career that an age falls in."""

from bisect import bisect_right
from datetime import date, timedelta

from sideline.rules.chance import Luck
from sideline.rules.dates import DateOrder, parse_date
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.wording import long_date

STAGES = ("Rookie", "Veteran", "Prime", "Aging", "Declining", "Over-the-hill", "Ancient")
OLDEST = 120


def age_on(born: date, day: date) -> int:
    has_had_birthday = (day.month, day.day) >= (born.month, born.day)
    return day.year - born.year - (0 if has_had_birthday else 1)


def stage_of(age: int, rules: HouseRules) -> int:
    """Returns a place in STAGES."""
    return bisect_right(rules.stage_ages, age)


def check_age(age: int) -> int:
    return check_range("An age", age, 1, OLDEST)


def check_born(born: date, today: date) -> date:
    if born > today:
        raise Refusal(f"{long_date(born)} is still to come. Today in the campaign is {long_date(today)}.")
    check_age(age_on(born, today))
    return born


def parse_born(text: str, today: date, order: DateOrder | None = None) -> date:
    return check_born(parse_date(text, today.year, needs_year=True, order=order), today)


def born_at_age(luck: Luck, age: int, today: date) -> date:
    """Returns a birth date for someone who is this old today."""
    day = 28 if (today.month, today.day) == (2, 29) else today.day
    latest = date(today.year - age, today.month, day)
    return latest - timedelta(luck.randint(0, 363))


def plausible_age(luck: Luck, rules: HouseRules) -> int:
    """Returns an age from a league that has been running for years, where each year has fewer than the last."""
    youngest, oldest_rookie = rules.rookie_ages
    span = max(0, rules.stage_ages[4] - oldest_rookie)
    return luck.randint(youngest, oldest_rookie) + min(luck.randint(0, span + 2), luck.randint(1, span + 3))
