"""Numbers, dates and lists as the players say them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from datetime import date
from fractions import Fraction

# Not strftime: Qt switches the C locale, which would mix languages within a sentence.
MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# Letters whose accent Unicode does not separate from them.
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"})


def count(number: int, one: str, many: str = "") -> str:
    plural = many or one + "s"
    return f"{number:,} {one if number == 1 else plural}"


def nagging_injuries(number: int) -> str:
    return count(number, "nagging injury", "nagging injuries")


def hexes(number: int) -> str:
    return count(number, "hex", "hexes")


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def rounded(value: Fraction, places: int) -> float:
    """Rounds exactly, with a half going up: 5/16 is 0.313. Python's own rounding would make it 0.312."""
    scale: int = 10**places
    return (2 * value.numerator * scale + value.denominator) // (2 * value.denominator) / scale


def decimal(value: Fraction, places: int) -> str:
    return f"{rounded(value, places):.{places}f}"


def percent(chance: Fraction) -> str:
    """Returns a whole percentage that never calls the possible 0% or the uncertain 100%."""
    whole = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if whole == 0 and chance > 0:
        return "<1%"
    if whole == 100 and chance < 1:
        return ">99%"
    return f"{whole}%"


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def tallied(items: Iterable[str]) -> list[str]:
    """Returns each item once, with how often it came if that was more: "AGY ×2"."""
    return [item if times == 1 else f"{item} ×{times}" for item, times in Counter(items).items()]


def first_of(lines: list[str], most: int) -> list[str]:
    """Returns no more than that many lines, and then one that counts the rest."""
    return [*lines[:most], f"… and {len(lines) - most:,} more."] if len(lines) > most else lines


def short_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


def long_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def weekday_date(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {long_date(day)}"


def fold(text: str) -> str:
    """Returns the text without case or accents, for searching and sorting."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
