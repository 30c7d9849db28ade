"""Who has played and pitched lately, and who therefore needs rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from sideline.rules.house_rules import HouseRules

DAYS_KEPT = 10


class Outing(NamedTuple):
    """One player's part in one game."""

    day: date
    faced: int | None = None  # batters; None for a player who did not pitch
    started: bool = False  # as the pitcher


@dataclass(frozen=True)
class Workload:
    """A team's last `DAYS_KEPT` days. Friendlies and typed lines count like any other game."""

    games: tuple[date, ...] = ()  # the day of each, the oldest first
    outings: Mapping[int, tuple[Outing, ...]] = field(default_factory=dict)  # by player, the oldest first
    earlier_games: int = 0  # this season's, counted only when no game here names a starter

    @cached_property
    def batters_faced(self) -> dict[int, int]:
        """In all these days, by each player who pitched."""
        faced: dict[int, int] = {}
        for player_id, outings in self.outings.items():
            for outing in outings:
                if outing.faced is not None:
                    faced[player_id] = faced.get(player_id, 0) + outing.faced
        return faced

    def last_start(self, player_id: int) -> date | None:
        for outing in reversed(self.outings.get(player_id, ())):
            if outing.started:
                return outing.day
        return None

    def games_with_no_starter(self, after: date) -> int:
        days = [day for day in self.games if day > after]
        if not days:
            return 0
        known = {outing.day for outings in self.outings.values() for outing in outings if outing.started}
        return sum(day not in known for day in days)

    def faced_on(self, player_id: int, day: date) -> int | None:
        """Returns the batters that a player faced on a day, or None if they did not pitch."""
        outings = self.outings.get(player_id, ())
        faced = [outing.faced for outing in outings if outing.day == day and outing.faced is not None]
        return sum(faced) if faced else None

    def games_running(self, player_id: int) -> int:
        """Returns how many of the team's latest games a player has been in, without missing one."""
        played = [outing.day for outing in self.outings.get(player_id, ())]
        running = 0
        for game_day, played_day in zip(reversed(self.games), reversed(played), strict=False):
            if game_day != played_day:
                break
            running += 1
        return running

    def why_tired(self, player_id: int, day: date, rules: HouseRules) -> str | None:
        """Says why a pitcher needs this day off from relief, such as “faced 11 batters yesterday”, or returns None."""
        outings = self.outings.get(player_id)
        if not outings or (day - outings[-1].day).days > 1:
            return None
        if rules.reliever_batters:
            for when, then in (("today", day), ("yesterday", day - timedelta(1))):
                faced = self.faced_on(player_id, then) or 0
                if faced >= rules.reliever_batters:
                    return f"faced {faced} batters {when}"
        days_before = [day - timedelta(back + 1) for back in range(rules.reliever_days)]
        if days_before and all(self.faced_on(player_id, then) is not None for then in days_before):
            return f"pitched {len(days_before)} days running"
        return None

    def with_start(self, player_id: int, day: date) -> "Workload":
        """Returns the workload after one more game, of which only the starting pitcher is known."""
        outings = (*self.outings.get(player_id, ()), Outing(day, 0, started=True))
        return Workload((*self.games, day), {**self.outings, player_id: outings}, self.earlier_games)
