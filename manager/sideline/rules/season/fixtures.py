"""A game on the calendar, and what each player did in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, Literal, NamedTuple

from sideline.rules.statistics import Statistic
from sideline.rules.wording import long_date

Result = tuple[int, int, int, int]  # all that the standings need: the home and away teams, and their scores


class Outcome(NamedTuple):
    """A game as one of its teams sees it."""

    scored: int
    allowed: int
    opponent_id: int


@dataclass(frozen=True)
class Fixture:
    season: int
    day: date
    home_id: int
    away_id: int
    home_score: int | None = None
    away_score: int | None = None
    how: Literal["", "played", "auto-played", "typed", "imported"] = ""
    series: int | None = None  # its place in the playoff bracket
    starters: tuple[int, ...] = ()  # the pitchers, who then need rest
    id: int = 0

    @property
    def is_played(self) -> bool:
        return self.home_score is not None

    @property
    def is_playoff(self) -> bool:
        return self.series is not None

    @property
    def has_box_score(self) -> bool:
        return self.how in ("played", "auto-played", "imported")

    @property
    def teams(self) -> tuple[int, int]:
        return self.home_id, self.away_id

    @property
    def winner_id(self) -> int | None:
        if self.home_score == self.away_score:
            return None
        return self.home_id if (self.home_score or 0) > (self.away_score or 0) else self.away_id

    def why_not_due(self, today: date) -> str | None:
        return f"It is not due until {long_date(self.day)}. Advance to it, or move it." if self.day > today else None

    def seen_by(self, team_id: int) -> Outcome:
        home_score = self.home_score or 0
        away_score = self.away_score or 0
        if team_id == self.home_id:
            return Outcome(home_score, away_score, self.away_id)
        return Outcome(away_score, home_score, self.home_id)


def has_doubleheader(fixtures: Iterable[Fixture], extra: Fixture) -> int | None:
    """Returns the team, if any, that has two games on this one's day already."""
    same_day = [fixture for fixture in fixtures if fixture.day == extra.day and fixture.id != extra.id]
    for team_id in extra.teams:
        if sum(team_id in fixture.teams for fixture in same_day) >= 2:
            return team_id
    return None


def first_day_with_room(fixtures: Sequence[Fixture], extra: Fixture, earliest: date) -> date:
    """Returns the first day, from `earliest` on, when this game would be neither team's third."""
    day = earliest
    while has_doubleheader(fixtures, replace(extra, day=day)):
        day += timedelta(days=1)
    return day


class Line(NamedTuple):
    player_id: int  # negative for a stand-in
    team_id: int
    figures: dict[str, int]  # those that are not 0


@dataclass(frozen=True)
class Box:
    fixture_id: int
    lines: tuple[Line, ...]
    unknown: tuple[str, ...] | None = None  # the keys of the statistics that nobody recorded; None if from format 1
    id: int = 0

    def unknown_of(self, statistics: Iterable[Statistic[Any]]) -> tuple[str, ...]:
        """Returns the keys of a sport's statistics that are missing from these lines, rather than 0."""
        if self.unknown is not None:
            return self.unknown
        return tuple(statistic.key for statistic in statistics if statistic.since_format > 1)
