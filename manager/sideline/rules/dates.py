"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import date

from sideline.rules.refusal import Refusal, check_range
from sideline.rules.wording import MONTHS


def check_date(day: date) -> date:
    # Leaves room for any return date before the calendar ends in 9999.
    check_range("The year", day.year, 1000, 9000)
    return day


def parse_date(text: str, year: int | None = None) -> date:
    """A date in any form that has only one reading. `3 March` is read only where there is a year to assume."""
    words = re.findall(r"\d{1,9}|[a-z]+", re.sub(r"[ T]00:00(:00)?$", "", text).lower())
    numbers = [int(word) for word in words if word.isdigit()]
    names = [word for word in words if word.isalpha() and len(word) >= 3]
    months = [number for number, month in enumerate(MONTHS, 1) for name in names if month.lower().startswith(name)]
    readings = set()
    if months and (len(words), len(numbers)) == (3, 2):
        readings = {(max(numbers), months[0], min(numbers))}
    elif months and year and (len(words), len(numbers)) == (2, 1):
        readings = {(year, months[0], numbers[0])}
    elif len(words) == len(numbers) == 3:
        first, second, third = numbers
        # Only with slashes or hyphens does anyone put the month first.
        readings = {(first, second, third), (third, second, first), *([] if "." in text else [(third, first, second)])}
    days = []
    for reading in readings:
        with suppress(ValueError, Refusal):
            days.append(check_date(date(*reading)))
    if len(days) == 1:
        return days[0]
    problem = "could be either of two dates" if days else "is not a date"
    raise Refusal(f"“{text[:60]}” {problem}. Write it like 31 Mar 2028 or 2028-03-31.")
