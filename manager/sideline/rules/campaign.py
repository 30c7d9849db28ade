"""A campaign's calendar and settings, and its teams."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from sideline.rules.crests import CrestDesign, usual_design
from sideline.rules.house_rules import HouseRules
from sideline.rules.pack import USUAL_PACK, PackPart
from sideline.rules.registry import find_sport
from sideline.rules.sports import Ratings, Sport

MOST_TEAMS = 200
MOST_GENERATED = 200  # players at one time


class Division(NamedTuple):
    name: str
    team_ids: tuple[int, ...]


@dataclass(frozen=True)
class Season:
    number: int
    start: date
    seeds: tuple[int, ...] = ()  # the playoff teams, the best first
    best_of: int = 1
    off_season_steps: int = 0  # how many of the steps that follow it are done
    divisions: tuple[Division, ...] = ()

    @property
    def title(self) -> str:
        return f"Season {self.number} ({self.start.year})"


@dataclass(frozen=True)
class Campaign:
    name: str
    sport_key: str
    seasons: tuple[Season, ...]
    today: date
    ratings: Ratings
    house_rules: HouseRules
    pack: tuple[PackPart, ...] | None = None  # None until the table chooses
    id: int = 0

    @property
    def sport(self) -> Sport:
        return find_sport(self.sport_key)

    @property
    def season(self) -> Season:
        return self.seasons[-1]

    @property
    def pack_parts(self) -> tuple[PackPart, ...]:
        return USUAL_PACK if self.pack is None else self.pack

    def with_season(self, season: Season) -> "Campaign":
        """Returns the campaign with this in place of its current season."""
        return replace(self, seasons=(*self.seasons[:-1], season))

    def season_on(self, day: date) -> Season:
        """Returns the season that a day belongs to. The break belongs to the season before it."""
        for season in reversed(self.seasons):
            if season.start <= day:
                return season
        return self.seasons[0]

    @property
    def day_number(self) -> int:
        return (self.today - self.season.start).days + 1


@dataclass(frozen=True)
class Team:
    name: str
    at_table: bool  # its card is asked for, and its manager chooses who heals
    shuffled_after: int = 0  # the last draw before its deck was last shuffled
    retrosheet_id: str = ""  # its code, if it has had games from an event file
    crest: CrestDesign | None = None  # format 1 had none
    picture_id: int | None = None  # the user's picture, which takes the place of the drawn crest
    home_court: str = ""  # its key, in a sport that has courts
    id: int = 0

    @property
    def design(self) -> CrestDesign:
        return self.crest or usual_design(self.id)


class Shirt(NamedTuple):
    name: str
    number: str


@dataclass(frozen=True)
class Archive:
    """A past season's teams, and what everyone was called then, so that no later change rewrites its reports."""

    season: int
    teams: dict[int, str]
    other_teams: dict[int, str]  # those that were in the campaign, but not on the schedule
    players: dict[int, Shirt]
    id: int = 0
