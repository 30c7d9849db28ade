"""What a roster cell holds, read as people type it and written so that it reads back."""

import re
from collections.abc import Iterable
from typing import cast

from sideline.rules.dates import DateOrder, parse_date
from sideline.rules.players import OutUntil
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Ratings
from sideline.rules.suits import SKILL_OF, Attack, AttackKind

NONE = "none"
# A spreadsheet runs a cell that starts like this. Apostrophes count too, so that the guard can always be taken off.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NAME = r"""\s*(?:"(?P<quoted>(?:[^"]|"")*)"|(?P<plain>[^";\n]+?))"""
_POINTS = re.compile(_NAME + r"\s*(?:[:=]\s*|\(\s*)?(?<![\d-])\+?(?P<points>\d{1,4})\s*\)?\s*(?:[;,/|\n]|$)\s*")
_ATTACK = re.compile(_NAME + r"\s*\((?P<figures>[^()]*)\)\s*(?:[;,\n]|$)\s*")
_LONGEST_LIST = 2000


def guard(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    if match := re.fullmatch(r'="([^"]*)"', text):  # how people keep 00 from becoming 0 in Excel
        return match[1]
    if text.startswith("'") and _FORMULA.match(text):
        return text[1:]
    return text


def quote(text: str) -> str:
    """Returns a cell's text in quotation marks, shortened to fit in a message."""
    if len(text) > 60:
        text = text[:60] + "…"
    return f"“{text}”"


def parse_whole(text: str) -> int:
    match = re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0{1,2})?", text.strip().replace("−", "-"))
    if not match:
        raise Refusal(f"{quote(text)} is not a whole number.")
    return int(match[1])


def parse_shirt_number(text: str) -> str:
    """Turns the 12.0 of a column that was formatted with decimals back into 12."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def parse_yes(text: str) -> bool:
    if text.lower() in ("yes", "y", "true", "x", "✓", "1"):
        return True
    if text.lower() in ("no", "n", "false", "0", NONE):
        return False
    raise Refusal(f"{quote(text)} is neither yes nor no.")


def parse_nagging(text: str, ratings: Ratings) -> list[str]:
    if text.lower() == NONE:
        return []
    if len(text) > _LONGEST_LIST:
        raise Refusal(f"A list of injuries can hold {_LONGEST_LIST:,} characters.")
    names = [name.strip() for name in re.split(r"[;,/|\n]", text) if name.strip()]
    attributes = []
    for name in names:
        if ratings.find_attribute(name):
            attributes.append(ratings.parse_attribute(name))
        elif repeated := re.fullmatch(r"(.+?)\s*[x×*−-]\s*([1-9])", name):  # AGY x2
            attributes += [ratings.parse_attribute(repeated[1])] * int(repeated[2])
        else:
            attributes += map(ratings.parse_attribute, name.split())
    return attributes


def parse_out_until(text: str, year: int, order: DateOrder | None = None) -> OutUntil:
    if text.lower() == NONE:
        return None
    if re.fullmatch(r"((rest|end) of )?(the )?season", text.lower()):
        return "season"
    return parse_date(text, year, needs_year=True, order=order)


def _items(pattern: re.Pattern[str], text: str, example: str) -> Iterable[tuple[str, re.Match[str]]]:
    """Yields the name and the match of each item in a list."""
    position = 0
    while position < len(text):
        match = pattern.match(text, position) if len(text) <= _LONGEST_LIST else None
        if not match:
            raise Refusal(f"{quote(text[position:])} cannot be read. Write it like “{example}”.")
        position = match.end()
        yield match["plain"] or match["quoted"].replace('""', '"'), match


def _spell_name(name: str) -> str:
    """Puts a name in quotation marks, unless it is plain words."""
    if re.fullmatch(r"[^\W\d_]+([ '’-][^\W\d_]+)*", name):
        return name
    return '"' + name.replace('"', '""') + '"'


def parse_points(text: str) -> list[tuple[str, int]]:
    """Reads traits with a number each: `Calm 4; Loyal 2`, `Calm:4, Loyal:2` or `Calm (4) / Loyal (2)`."""
    return [(name, int(match["points"])) for name, match in _items(_POINTS, text, "Calm 4; Loyal 2; Proud 1")]


def spell_points(points: Iterable[tuple[str, float | str]]) -> str:
    return "; ".join(f"{_spell_name(name)} {str(number).removesuffix('.0')}" for name, number in points)


def parse_attacks(text: str) -> tuple[Attack, ...]:
    example = "Kick (fight, kills 3); Gun (ranged, kills 4, accuracy 2, range 8, shots 6)"
    attacks = []
    for name, match in _items(_ATTACK, text, example):
        kind, *parts = (part.strip().lower() for part in match["figures"].split(","))
        figures = {}
        for part in parts:
            figure, _, number = part.partition(" ")
            figures[figure] = parse_whole(number)
        if kind not in SKILL_OF or "kills" not in figures or set(figures) - {"kills", "accuracy", "range", "shots"}:
            raise Refusal(f"The attack {quote(name)} cannot be read. Write it like “{example}”.")
        attacks.append(Attack(name, cast(AttackKind, kind), **figures))
    return tuple(attacks)


def spell_attack(name: str, kind: str, **figures: int | None) -> str:
    parts = (f"{figure} {value}" for figure, value in figures.items() if value is not None)
    return f"{_spell_name(name)} ({', '.join((kind, *parts))})"
