"""A balanced round robin."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from sideline.rules.dates import LAST_YEAR
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.balancing import Pair, rest_of_season
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count

LONGEST_SEASON = 365
MOST_GAMES = 300


def _pairings(teams: int, games: int) -> Iterator[Pair]:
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


def _slots(team_ids: Sequence[int], pairs: Iterable[Pair], busy_at_first: set[int]) -> list[tuple[int, int, int]]:
    """Returns each game's slot, home team and away team. A game takes the first slot in which both are free."""
    busy: dict[int, set[int]] = defaultdict(set)  # the teams that play in each slot
    busy[0] |= busy_at_first
    first_free = [0] * len(team_ids)
    slots = []
    for home, away in pairs:
        slot = max(first_free[home], first_free[away])
        while home in busy[slot] or away in busy[slot]:
            slot += 1
        busy[slot] |= {home, away}
        slots.append((slot, team_ids[home], team_ids[away]))
        for team in (home, away):
            while team in busy[first_free[team]]:
                first_free[team] += 1
    return sorted(slots)


def days_needed(team_ids: Sequence[int], games: int) -> int:
    """Returns the fewest days that a whole round robin fits into."""
    slots = _slots(team_ids, _pairings(len(team_ids), games), set())
    return max((slot + 1 for slot, _, _ in slots), default=0)


def round_robin(
    team_ids: Sequence[int], games: int, first: date, days: int, every: int, kept: Sequence[Fixture] = ()
) -> list[tuple[date, int, int]]:
    """Returns each new game's day, home team and away team, within so many days.

    The `kept` games count towards each team's `games`, and a team with one on the first day gets no more that day.
    Game days are `every` so many days apart, or daily with each seventh off, and closer if they must be to fit.
    """
    if len(team_ids) < 2:
        raise Refusal("A schedule needs at least two teams.")
    check_range("The number of games for each team", games, 1, MOST_GAMES)
    if len(team_ids) * games % 2:
        raise Refusal(f"{len(team_ids)} teams cannot each play {games}: one would be left over. Choose an even number.")
    numbers = {team_id: number for number, team_id in enumerate(team_ids)}
    pairs = list(_pairings(len(team_ids), games))
    if kept:
        played = [(numbers[fixture.home_id], numbers[fixture.away_id]) for fixture in kept]
        pairs = rest_of_season(len(team_ids), games, played, pairs)
    if not pairs:
        return []
    busy_at_first = {numbers[team_id] for fixture in kept if fixture.day == first for team_id in fixture.teams}
    slots = _slots(team_ids, pairs, busy_at_first)
    last = max(slot for slot, _, _ in slots)
    if last >= days:
        raise Refusal(f"{count(games, 'game')} for each team need {count(last + 1, 'day')}, and there are only {days}.")
    apart = max(1, min(every, (days - 1) // max(1, last)))
    has_days_off = apart == 1 and last + last // 6 < days
    schedule = []
    for slot, home, away in slots:
        days_off = slot // 6 if has_days_off else 0
        schedule.append((first + timedelta(slot * apart + days_off), home, away))
    if any(day.year > LAST_YEAR for day, _, _ in schedule):
        raise Refusal(f"The schedule would run past the year {LAST_YEAR}, where the calendar ends. Start it earlier.")
    return schedule
