"""A season made of series: several games running between two teams, all at one ground.

Teams are numbered from 0, and a game is its home team and its away team.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from sideline.rules.season.balancing import Pair

SHORTEST_SERIES = 2
FEWEST_GAMES = 2 * SHORTEST_SERIES  # a series at home and one away
SHORTEST_SEASON = 2 * FEWEST_GAMES  # in a shorter one, series would leave a team with hardly any opponents
MOST_DAYS_RUNNING = 7
_USUAL_SERIES = 3
_LONG_STAND = 6  # games at home, or away, before it is time for the other
_LONGEST_RUN = 6  # games against one opponent, if any other can be found


class Series(NamedTuple):
    home: int
    away: int
    games: int


def series_pairings(teams: int, games: int) -> Iterator[Pair]:
    """Yields a season's games, such that a team which visits another does so at least twice.

    Teams sit in a circle, and each hosts the one so many seats along, which keeps home and away level.
    """
    hosted = dict.fromkeys(range(1, teams), 0)  # the games for each number of seats

    def meetings(seats: int) -> int:
        return hosted[seats] + hosted[teams - seats]

    games_left = games // 2
    while games_left:
        can_grow = [seats for seats in hosted if hosted[seats] or games_left >= SHORTEST_SERIES]
        seats = min(can_grow, key=lambda seats: (meetings(seats), hosted[seats]))
        more = 1 if hosted[seats] else SHORTEST_SERIES
        hosted[seats] += more
        games_left -= more
    for seats, times in hosted.items():
        for team in range(teams):
            # An odd game lengthens a series between neighbours.
            odd_game = 1 if games % 2 and seats == 1 and team % 2 == 0 else 0
            yield from [(team, (team + seats) % teams)] * (times + odd_game)


def rounds_of_series(pairs: Iterable[Pair]) -> list[list[Series]]:
    """Groups games into series, and those into rounds in which no team has two."""
    waiting = _Waiting([Series(*pair, games) for pair, total in Counter(pairs).items() for games in _lengths(total)])
    rounds = []
    while waiting.lengths.total():
        rounds.append(waiting.take_round())
    return rounds


def series_days(rounds: list[list[Series]], busy_at_first: set[int], *, rests: bool) -> list[tuple[int, int, int]]:
    """Returns each game's day from 0, home team and away team. With `rests`, about one day a week is off."""
    games = []
    first_day = 0
    days_running = 0
    just_met: set[Pair] = set()
    for in_round in rounds:
        late = {series for series in in_round if first_day == 0 and {series.home, series.away} & busy_at_first}
        days = max(series.games + 1 if series in late else series.games for series in in_round)
        meeting = {(series.home, series.away) for series in in_round}
        if rests and (days_running + days > MOST_DAYS_RUNNING or meeting & just_met):  # or two series would be one
            first_day += 1
            days_running = 0
        for series in in_round:
            start = first_day + 1 if series in late else first_day
            games += [(start + game, series.home, series.away) for game in range(series.games)]
        first_day += days
        days_running += days
        just_met = meeting
    return sorted(games)


def _lengths(games: int) -> list[int]:
    """Splits the games that one team hosts against another into series, as near to the usual length as can be."""
    number = max(1, round(games / _USUAL_SERIES))
    shorter, longer_ones = divmod(games, number)
    return [shorter + 1] * longer_ones + [shorter] * (number - longer_ones)


class _Waiting:
    """The series that are in no round yet."""

    def __init__(self, every_series: list[Series]) -> None:
        self.lengths = Counter(series.games for series in every_series)
        self._all_lengths = self.lengths.copy()
        self._between: dict[int, dict[int, list[Series]]] = defaultdict(lambda: defaultdict(list))
        self._series_left: Counter[int] = Counter()
        self._home_surplus: Counter[int] = Counter()  # home games less away games, so far
        self._last_opponent: dict[int, int] = {}
        self._run: dict[int, int] = {}  # games running against that opponent
        self._sat_out: list[int] = []  # the last round
        self._length = 0  # the one that this round prefers, since a round lasts as long as its longest series
        for series in every_series:
            for team, opponent in _both_ways(series):
                self._between[team][opponent].append(series)
                self._series_left[team] += 1

    def take_round(self) -> list[Series]:
        self._length = max(self.lengths, key=lambda games: self.lengths[games] / self._all_lengths[games])
        most_left_first = [team for team, left in self._series_left.most_common() if left]
        free = dict.fromkeys([*self._sat_out, *most_left_first])  # in the order that they choose
        chosen = []
        for team in list(free):
            if team in free and (series := self._best(team, free)):
                chosen.append(series)
                del free[series.home], free[series.away]
        for one, other in combinations(list(free), 2):
            if one in free and other in free and self._make_room(one, other, chosen):
                del free[one], free[other]
        self._sat_out = list(free)
        for series in list(chosen):
            if series in chosen and self._run_with(series) > _LONGEST_RUN:
                self._part(series, chosen)
        for series in chosen:
            self._take(series)
        return chosen

    def _best(self, team: int, opponents: Iterable[int]) -> Series | None:
        between = self._between[team]
        return min((series for other in opponents for series in between.get(other, ())), key=self._cost, default=None)

    def _is_rematch(self, series: Series) -> bool:
        return self._last_opponent.get(series.home) == series.away

    def _run_with(self, series: Series) -> int:
        return series.games + (self._run[series.home] if self._is_rematch(series) else 0)

    def _part(self, rematch: Series, chosen: list[Series]) -> None:
        """Finds other opponents for two teams that have just met, unless that would make another rematch."""
        others = [series for series in chosen if series != rematch]
        if self._make_room(rematch.home, rematch.away, others) and not any(map(self._is_rematch, others[-2:])):
            chosen[:] = others

    def _cost(self, series: Series) -> tuple[int, ...]:
        home, away, games = series
        too_much_at_home = max(0, self._home_surplus[home] + games - _LONG_STAND)
        too_much_away = max(0, games - self._home_surplus[away] - _LONG_STAND)
        return (
            self._is_rematch(series),
            games != self._length,
            -self._series_left[home] - self._series_left[away],
            too_much_at_home + too_much_away,
            -len(self._between[home][away]),
            self._home_surplus[home] - self._home_surplus[away],
        )

    def _make_room(self, one: int, other: int, chosen: list[Series]) -> bool:
        """Has two idle teams play the two sides of a chosen series, if there is one that both have yet to meet."""
        swaps = []
        for series in chosen:
            for ones_opponent, others_opponent in _both_ways(series):
                ones = self._best(one, [ones_opponent])
                others = self._best(other, [others_opponent])
                if ones and others:
                    swaps.append((max(self._cost(ones), self._cost(others)), series, ones, others))
        if not swaps:
            return False
        _, series, ones, others = min(swaps)
        chosen.remove(series)
        chosen += [ones, others]
        return True

    def _take(self, series: Series) -> None:
        self.lengths[series.games] -= 1
        self._home_surplus[series.home] += series.games
        self._home_surplus[series.away] -= series.games
        self._run[series.home] = self._run[series.away] = self._run_with(series)
        for team, opponent in _both_ways(series):
            self._between[team][opponent].remove(series)
            self._series_left[team] -= 1
            self._last_opponent[team] = opponent


def _both_ways(series: Series) -> tuple[Pair, Pair]:
    return (series.home, series.away), (series.away, series.home)
