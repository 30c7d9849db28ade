"""A balanced season: of single games or of series, with or without divisions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from sideline.rules.dates import LAST_YEAR
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.balancing import Pair, rest_of_season
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.series import FEWEST_GAMES, rounds_of_series, series_days, series_pairings
from sideline.rules.wording import count

LONGEST_SEASON = 365
MOST_GAMES = 300

Divisions = Sequence[Sequence[int]]  # the ids of each one's teams
Games = list[tuple[date, int, int]]  # each one's day, home team and away team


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


def _whole_season(team_ids: Sequence[int], games: int, divisions: Divisions, *, in_series: bool) -> list[Pair]:
    """Returns every game. About a third are set aside for a team's own division, and the rest are against anyone."""

    def among(teams: Sequence[int], how_many: int) -> list[Pair]:
        pair_up = series_pairings if in_series and how_many >= FEWEST_GAMES else _pairings
        return [(teams[home], teams[away]) for home, away in pair_up(len(teams), how_many)]

    set_aside = 0  # an even number, which suits a division of any size
    if divisions:
        fewest = FEWEST_GAMES if in_series else 2
        set_aside = max(fewest, games // 6 * 2) if games >= 2 * fewest else games // 2 * 2
    groups = [among(range(len(team_ids)), games - set_aside)]
    groups += [among([team_ids.index(team_id) for team_id in division], set_aside) for division in divisions]
    # Shuffled together like packs of cards, so that a division's games are spread through the season.
    places = [(place / len(group), pair) for group in groups for place, pair in enumerate(group)]
    return [pair for _, pair in sorted(places)]


def _games_to_come(
    team_ids: Sequence[int], games: int, kept: Sequence[Fixture], divisions: Divisions, *, in_series: bool
) -> list[Pair]:
    if len(team_ids) < 2:
        raise Refusal("A schedule needs at least two teams.")
    check_range("The number of games for each team", games, 1, MOST_GAMES)
    if len(team_ids) * games % 2:
        raise Refusal(f"{len(team_ids)} teams cannot each play {games}: one would be left over. Choose an even number.")
    pairs = _whole_season(team_ids, games, divisions, in_series=in_series)
    if not kept:
        return pairs
    numbers = {team_id: number for number, team_id in enumerate(team_ids)}
    played = [(numbers[fixture.home_id], numbers[fixture.away_id]) for fixture in kept]
    return rest_of_season(len(team_ids), games, played, pairs, meets_evenly=not in_series and not divisions)


def _busy_on(day: date, team_ids: Sequence[int], kept: Sequence[Fixture]) -> set[int]:
    return {team_ids.index(team_id) for fixture in kept if fixture.day == day for team_id in fixture.teams}


def _dated(first: date, games: Iterable[tuple[int, int, int]]) -> Games:
    schedule = [(first + timedelta(day), home, away) for day, home, away in games]
    if any(day.year > LAST_YEAR for day, _, _ in schedule):
        raise Refusal(f"The schedule would run past the year {LAST_YEAR}, where the calendar ends. Start it earlier.")
    return schedule


def days_needed(team_ids: Sequence[int], games: int, divisions: Divisions = (), *, in_series: bool = False) -> int:
    """Returns the fewest days that a whole season fits into."""
    pairs = _whole_season(team_ids, games, divisions, in_series=in_series)
    slots = series_days(rounds_of_series(pairs), set(), rests=False) if in_series else _slots(team_ids, pairs, set())
    return max((slot + 1 for slot, _, _ in slots), default=0)


def round_robin(
    team_ids: Sequence[int],
    games: int,
    first: date,
    days: int,
    every: int,
    kept: Sequence[Fixture] = (),
    divisions: Divisions = (),
) -> Games:
    """Returns the new games, within so many days, with a different opponent each time.

    The `kept` games count towards each team's `games`, and a team with one on the first day gets no more that day.
    Game days are `every` so many days apart, or daily with each seventh off, and closer if they must be to fit.
    """
    pairs = _games_to_come(team_ids, games, kept, divisions, in_series=False)
    if not pairs:
        return []
    slots = _slots(team_ids, pairs, _busy_on(first, team_ids, kept))
    last = max(slot for slot, _, _ in slots)
    if last >= days:
        raise Refusal(f"{count(games, 'game')} for each team need {count(last + 1, 'day')}, and there are only {days}.")
    apart = max(1, min(every, (days - 1) // max(1, last)))
    has_days_off = apart == 1 and last + last // 6 < days
    schedule = []
    for slot, home, away in slots:
        days_off = slot // 6 if has_days_off else 0
        schedule.append((slot * apart + days_off, home, away))
    return _dated(first, schedule)


def season_of_series(
    team_ids: Sequence[int], games: int, first: date, days: int, kept: Sequence[Fixture] = (), divisions: Divisions = ()
) -> Games | None:
    """Does as `round_robin`, but in series. Returns None if they do not fit, even with no days off."""
    rounds = rounds_of_series(_games_to_come(team_ids, games, kept, divisions, in_series=True))
    for rests in (True, False):
        schedule = series_days(rounds, _busy_on(first, team_ids, kept), rests=rests)
        if all(day < days for day, _, _ in schedule):
            return _dated(first, ((day, team_ids[home], team_ids[away]) for day, home, away in schedule))
    return None
