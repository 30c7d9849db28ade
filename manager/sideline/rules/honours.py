"""What a league's history stores: awards, the hall of fame, and each past season's best marks."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from sideline.rules.dates import check_date
from sideline.rules.refusal import parse_line, require
from sideline.rules.season.totals import Stamp

REASON_LIMIT = 200


@dataclass(frozen=True)
class Award:
    season: int
    title: str
    player_id: int
    team_id: int | None  # the team that the player won it with
    reason: str = ""  # the GM's own words. Without any, the season's figures are shown
    id: int = 0


@dataclass(frozen=True)
class Induction:
    """A place in the hall of fame."""

    player_id: int
    season: int
    day: date
    id: int = 0


class Mark(NamedTuple):
    """A figure that nobody in its season bettered."""

    span: Literal["game", "season"]
    key: str  # "table.measure"
    value: tuple[int, int]  # as a fraction's top and bottom
    text: str
    player_id: int
    team_id: int | None  # None for a season with several teams
    fixture_id: int | None = None  # for a game


class CareerSums(NamedTuple):
    """Everyone's counts for the career records, up to the end of a season."""

    stamp: Stamp  # of the box scores of that season and all before it
    counts: dict[str, dict[int, int]]  # by a record's key, and then by player
    seasons: dict[int, tuple[int, int]]  # each player's first and last


@dataclass(frozen=True)
class SeasonBests:
    """A past season's marks, found once so that its box scores need not be read again."""

    season: int
    stamp: Stamp  # of the box scores that they were found in
    marks: tuple[Mark, ...]
    careers: CareerSums | None = None  # only the latest past season has them
    id: int = 0


def parse_title(text: str) -> str:
    return parse_line("An award's name", text, required=True)


def parse_reason(text: str) -> str:
    return parse_line("A reason", text, limit=REASON_LIMIT)


def validate_award(award: Award) -> None:
    require(award.season >= 1, "An award belongs to a season.")
    parse_title(award.title)
    parse_reason(award.reason)


def validate_induction(induction: Induction) -> None:
    check_date(induction.day)


def validate_bests(bests: SeasonBests) -> None:
    require(all(mark.value[1] > 0 for mark in bests.marks), "A mark is a number.")
