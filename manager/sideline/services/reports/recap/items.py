"""What a recap is made of. The chat's text, the picture, Today and the league's site all draw these."""

from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

from sideline.services.reports.links import Link

Section = Literal[
    "lead",
    "results",
    "turning point",
    "players",
    "infirmary",
    "moves",
    "honours",
    "elsewhere",
    "playoffs",
    "standings",
    "next",
]
# In reading order.
HEADINGS: dict[Section, str] = {
    "lead": "",
    "results": "Results",
    "turning point": "Turning point",
    "players": "Who did what",
    "infirmary": "Infirmary",
    "moves": "Comings and goings",
    "honours": "Records and honours",
    "elsewhere": "Around the league",
    "playoffs": "Playoffs",
    "standings": "Standings",
    "next": "Next",
}


class NewsItem(NamedTuple):
    """Whole sentences that make sense whichever other items are dropped."""

    section: Section
    weight: int  # from 0 to 100. The lightest is the first to go
    text: str
    links: tuple[Link, ...] = ()  # `links.spans` finds them in the text
    headline: str = ""  # for the whole recap, if this is its heaviest item that has one
    is_background: bool = False  # it says how things stand, which Today shows in its own way


class Scoreline(NamedTuple):
    day: date
    team_ids: tuple[int, int]  # the visitors first
    teams: tuple[str, str]
    scores: tuple[int, int]
    fixture_id: int | None  # None for a friendly


class TableRow(NamedTuple):
    place: int
    team_id: int
    team: str
    record: str
    is_followed: bool


class Passage(NamedTuple):
    section: Section
    heading: str
    items: tuple[NewsItem, ...]

    @property
    def is_list(self) -> bool:
        """Whether each item takes a line of its own. Otherwise they run on as a paragraph."""
        return self.section in ("results", "turning point", "players") and len(self.items) > 1


class Recap(NamedTuple):
    headline: str
    dateline: str  # whose news it is, and of which days
    items: tuple[NewsItem, ...]  # in reading order. There is always one
    scores: tuple[Scoreline, ...]  # of the games that matter most, the oldest first
    team_id: int | None  # the team that it is about, if it is about one
    table: tuple[TableRow, ...] = ()  # the part of the standings that matters most, on its last day

    @property
    def passages(self) -> list[Passage]:
        grouped = groupby(self.items, key=lambda item: item.section)
        return [Passage(section, HEADINGS[section], tuple(items)) for section, items in grouped]
