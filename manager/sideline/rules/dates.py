"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from sideline.rules.refusal import Refusal, check_range
from sideline.rules.wording import MONTHS, WEEKDAYS

DateOrder = Literal["day first", "month first"]
LAST_YEAR = 9000  # leaves room for any return date before Python's calendar ends in 9999
_TIME = re.compile(r"[ t]\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|[+-]\d\d:?\d\d)?$")
_IGNORED_WORDS = {"st", "nd", "rd", "th", "of", "the"} | {
    name.lower()[:length] for name in WEEKDAYS for length in (3, 9)
}


class Reading(NamedTuple):
    """One way to read a typed date."""

    year: int  # as written, so perhaps only its last two digits
    month: int
    day: int
    is_usual: bool = True  # a rare form, such as a short year first, can make a date ambiguous but is never accepted


def check_date(day: date) -> date:
    check_range("The year", day.year, 1000, LAST_YEAR)
    return day


def parse_date(text: str, year: int, *, needs_year: bool = False, order: DateOrder | None = None) -> date:
    """Reads a date in any form that has only one reading. A missing year is `year`, and a short one must be near it."""
    readings = _readings(text, None if needs_year else year, order)
    days = set()
    is_sure = False
    for reading in readings:
        with suppress(ValueError, Refusal):
            days.add(check_date(date(_full_year(reading.year, year), reading.month, reading.day)))
            is_sure = is_sure or reading.is_usual
    if len(days) == 1 and is_sure:
        return days.pop()
    if len(days) > 1:
        problem = "could be either of two dates"
    elif readings and all(reading.year < 100 for reading in readings):
        problem = "needs its year in full"
    elif not readings and re.search(r"[a-z]{3}.*\d|\d.*[a-z]{3}", text.lower()):
        problem = "is not a date with a day, a month and a year"
    else:
        problem = "is not a date"
    raise Refusal(f"“{text[:60]}” {problem}. Write it like 31 Mar {year} or {year}-03-31.")


def _full_year(written: int, this_year: int) -> int:
    for year in range(this_year - 1, this_year + 3):
        if year % 100 == written:
            return year
    return written


def _readings(text: str, year: int | None, order: DateOrder | None) -> list[Reading]:
    plain = _TIME.sub("", text.strip().lower())
    plain = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", plain)
    words = [word for word in re.findall(r"\d{1,9}|[a-z]+", plain) if word not in _IGNORED_WORDS]
    numbers = [int(word) for word in words if word.isdigit()]
    names = [word for word in words if word.isalpha() and len(word) >= 3]
    months = [number for number, month in enumerate(MONTHS, 1) for name in names if month.lower().startswith(name)]
    if months and len(words) == 3 and len(numbers) == 2:
        first, last = numbers
        return [Reading(first, months[0], last, is_usual=first > 99), Reading(last, months[0], first)]
    if months and year and len(words) == 2 and len(numbers) == 1:
        return [Reading(year, months[0], numbers[0])]
    if len(words) != 3 or len(numbers) != 3:
        return []
    first, second, third = numbers
    if first > 99:
        return [Reading(first, second, third)]
    day_first = Reading(third, second, first)
    month_first = Reading(third, first, second)
    if order:
        return [day_first if order == "day first" else month_first]
    readings = [Reading(first, second, third, is_usual=False), day_first]
    # Only with slashes or hyphens does anyone put the month first.
    if "." not in plain:
        readings.append(month_first)
    return readings
