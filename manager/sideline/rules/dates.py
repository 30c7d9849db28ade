"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import date
from typing import Literal

from sideline.rules.refusal import Refusal, check_range
from sideline.rules.wording import MONTHS, WEEKDAYS

DateOrder = Literal["day first", "month first"]
_TIME = re.compile(r"[ t]\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|[+-]\d\d:?\d\d)?$")
_IDLE_WORDS = {"st", "nd", "rd", "th", "of", "the"} | {name.lower()[:length] for name in WEEKDAYS for length in (3, 9)}
Reading = tuple[int, int, int, bool]  # False if it is so rare, as a short year first is, that it can only raise a doubt


def check_date(day: date) -> date:
    # Leaves room for any return date before the calendar ends in 9999.
    check_range("The year", day.year, 1000, 9000)
    return day


def parse_date(text: str, year: int, *, needs_year: bool = False, order: DateOrder | None = None) -> date:
    """A date in any form that has only one reading. A missing year is `year`, and a short one must be near it."""
    days, is_sure = set(), False
    readings = _readings(text, None if needs_year else year, order)
    for written, month, day, is_usual in readings:
        near = (each for each in range(year - 1, year + 3) if each % 100 == written)
        with suppress(ValueError, Refusal):
            days.add(check_date(date(next(near, written), month, day)))
            is_sure = is_sure or is_usual
    if len(days) == 1 and is_sure:
        return days.pop()
    is_short = bool(readings) and all(each[0] < 100 for each in readings)
    problem = (
        "could be either of two dates" if len(days) > 1 else "needs its year in full" if is_short else "is not a date"
    )
    if not readings and re.search("[a-z]{3}.*\\d|\\d.*[a-z]{3}", text.lower()):
        problem = "is not a date with a day, a month and a year"
    raise Refusal(f"“{text[:60]}” {problem}. Write it like 31 Mar {year} or {year}-03-31.")


def _readings(text: str, year: int | None, order: DateOrder | None) -> list[Reading]:
    plain = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", _TIME.sub("", text.strip().lower()))
    words = [word for word in re.findall(r"\d{1,9}|[a-z]+", plain) if word not in _IDLE_WORDS]
    numbers = [int(word) for word in words if word.isdigit()]
    names = [word for word in words if word.isalpha() and len(word) >= 3]
    months = [number for number, month in enumerate(MONTHS, 1) for name in names if month.lower().startswith(name)]
    if months and (len(words), len(numbers)) == (3, 2):
        return [(numbers[0], months[0], numbers[1], numbers[0] > 99), (numbers[1], months[0], numbers[0], True)]
    if months and year and (len(words), len(numbers)) == (2, 1):
        return [(year, months[0], numbers[0], True)]
    if not len(words) == len(numbers) == 3:
        return []
    first, second, third = numbers
    if first > 99:
        return [(first, second, third, True)]
    ways = {"day first": (third, second, first, True), "month first": (third, first, second, True)}
    if order:
        return [ways[order]]
    # Only with slashes or hyphens does anyone put the month first.
    return [(first, second, third, False), ways["day first"], *([] if "." in plain else [ways["month first"]])]
