"""A balanced round robin."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import count as counting

from sideline.rules.refusal import Refusal, check_range
from sideline.rules.wording import count

LONGEST_SEASON = 365
MOST_GAMES = 300


def _pairings(teams: int, games: int) -> Iterator[tuple[int, int]]:
    """Home and away. Teams sit in a circle, and each gap round it gives every team one game at home and one away."""
    left, facings = games, 0
    for lap in counting():
        for gap in range(1, (teams + 1) // 2):
            if left >= 2:
                left -= 2
                pairs = [(each, (each + gap) % teams) for each in range(teams)]
                yield from ((away, home) for home, away in pairs) if lap % 2 else pairs
        # With an even number, the team straight across the circle is met once.
        if teams % 2 == 0 and left:
            left, facings = left - 1, facings + 1
            across = [(each, each + teams // 2) for each in range(teams // 2)]
            yield from across if facings % 2 else ((away, home) for home, away in across)
        if not left:
            return


def round_robin(team_ids: Sequence[int], games: int, first: date, days: int, every: int) -> list[tuple[date, int, int]]:
    """Each game's day, home team and away team, within so many days.

    Game days are `every` so many days apart, or daily with each seventh off, and closer if they must be to fit.
    """
    if len(team_ids) < 2:
        raise Refusal("A schedule needs at least two teams.")
    check_range("The number of games for each team", games, 1, MOST_GAMES)
    if len(team_ids) * games % 2:
        raise Refusal(f"{len(team_ids)} teams cannot each play {games}: one would be left over. Choose an even number.")
    busy: dict[int, set[int]] = defaultdict(set)
    free_from, slots = dict.fromkeys(range(len(team_ids)), 0), []
    for home, away in _pairings(len(team_ids), games):
        slot = next(each for each in counting(max(free_from[home], free_from[away])) if not busy[each] & {home, away})
        busy[slot] |= {home, away}
        slots.append((slot, team_ids[home], team_ids[away]))
        for team in (home, away):
            free_from[team] = next(each for each in counting(free_from[team]) if team not in busy[each])
    last = max(slot for slot, _, _ in slots)
    if last >= days:
        raise Refusal(f"{count(games, 'game')} for each team need {count(last + 1, 'day')}, and there are only {days}.")
    apart = max(1, min(every, (days - 1) // max(1, last)))
    has_days_off = apart == 1 and last + last // 6 < days
    return [
        (first + timedelta(slot * apart + has_days_off * (slot // 6)), home, away) for slot, home, away in sorted(slots)
    ]
