"""A balanced round robin."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from sideline.rules.refusal import Refusal, check_range
from sideline.rules.wording import count

LONGEST_SEASON = 365
MOST_GAMES = 300


def _pairings(teams: int, games: int) -> Iterator[tuple[int, int]]:
    """Yields each game's home and away team, numbered from 0.

    Teams sit in a circle, and each gap round it gives every team one game at home and one away.
    """
    games_left = games
    is_reversed = False  # home and away change places on every other lap
    while games_left:
        pairs = []
        for gap in range(1, (teams + 1) // 2):
            if games_left >= 2:
                games_left -= 2
                pairs += [(team, (team + gap) % teams) for team in range(teams)]
        # With an even number, the team straight across the circle is met once.
        if teams % 2 == 0 and games_left:
            games_left -= 1
            pairs += [(team, team + teams // 2) for team in range(teams // 2)]
        for home, away in pairs:
            yield (away, home) if is_reversed else (home, away)
        is_reversed = not is_reversed


def _slots(team_ids: Sequence[int], games: int) -> list[tuple[int, int, int]]:
    """Returns each game's slot, home team and away team. A game takes the first slot in which both are free."""
    busy: dict[int, set[int]] = defaultdict(set)  # the teams that play in each slot
    first_free = [0] * len(team_ids)
    slots = []
    for home, away in _pairings(len(team_ids), games):
        slot = max(first_free[home], first_free[away])
        while home in busy[slot] or away in busy[slot]:
            slot += 1
        busy[slot] |= {home, away}
        slots.append((slot, team_ids[home], team_ids[away]))
        for team in (home, away):
            while team in busy[first_free[team]]:
                first_free[team] += 1
    return sorted(slots)


def round_robin(team_ids: Sequence[int], games: int, first: date, days: int, every: int) -> list[tuple[date, int, int]]:
    """Returns each game's day, home team and away team, within so many days.

    Game days are `every` so many days apart, or daily with each seventh off, and closer if they must be to fit.
    """
    if len(team_ids) < 2:
        raise Refusal("A schedule needs at least two teams.")
    check_range("The number of games for each team", games, 1, MOST_GAMES)
    if len(team_ids) * games % 2:
        raise Refusal(f"{len(team_ids)} teams cannot each play {games}: one would be left over. Choose an even number.")
    slots = _slots(team_ids, games)
    last = max(slot for slot, _, _ in slots)
    if last >= days:
        raise Refusal(f"{count(games, 'game')} for each team need {count(last + 1, 'day')}, and there are only {days}.")
    apart = max(1, min(every, (days - 1) // max(1, last)))
    has_days_off = apart == 1 and last + last // 6 < days
    schedule = []
    for slot, home, away in slots:
        days_off = slot // 6 if has_days_off else 0
        schedule.append((first + timedelta(slot * apart + days_off), home, away))
    return schedule
