"""A game on the calendar, and what each player did in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from sideline.rules.wording import long_date

Result = tuple[int, int, int, int]  # all that the standings need: the home and away teams, and their scores


@dataclass(frozen=True)
class Fixture:
    season: int
    day: date
    home_id: int
    away_id: int
    home_score: int | None = None
    away_score: int | None = None
    how: Literal["", "played", "auto-played", "typed"] = ""
    series: int | None = None  # its place in the playoff bracket
    starters: tuple[int, ...] = ()  # the pitchers, who then need rest
    id: int = 0

    @property
    def is_played(self) -> bool:
        return self.home_score is not None

    @property
    def teams(self) -> tuple[int, int]:
        return self.home_id, self.away_id

    def why_not_due(self, today: date) -> str | None:
        return f"It is not due until {long_date(self.day)}. Advance to it, or move it." if self.day > today else None

    def seen_by(self, team_id: int) -> tuple[int, int, int]:
        """What the team scored, what it allowed, and its opponent."""
        home, away = self.home_score or 0, self.away_score or 0
        return (home, away, self.away_id) if team_id == self.home_id else (away, home, self.home_id)


def has_doubleheader(fixtures: Iterable[Fixture], extra: Fixture) -> int | None:
    """The team, if any, that has two games on this one's day already."""
    same_day = [each for each in fixtures if each.day == extra.day and each.id != extra.id]
    return next((team_id for team_id in extra.teams if sum(team_id in each.teams for each in same_day) >= 2), None)


class Line(NamedTuple):
    player_id: int  # negative for a stand-in
    team_id: int
    figures: dict[str, int]  # those that are not 0


@dataclass(frozen=True)
class Box:
    fixture_id: int
    lines: tuple[Line, ...]
    id: int = 0
