"""Pairing the rest of a season, so that with the games already played it is as even as it can be.

Teams are numbered from 0, and a game is its home team and its away team.
"""

from collections import Counter, deque
from collections.abc import Iterable, Sequence

Pair = tuple[int, int]


def rest_of_season(
    teams: int, games: int, played: Sequence[Pair], ideal: Iterable[Pair], *, meets_evenly: bool
) -> list[Pair]:
    """Returns the games that bring each team up to so many. One is left short if the others run out of games.

    `ideal` is a whole balanced season, which is followed as far as the played games allow. `meets_evenly` is for a
    season in which every two teams should meet equally often, which neither series nor divisions do.
    """
    pairing = _Pairing(teams, games, played)
    pairing.follow(ideal)
    pairing.fill()
    while meets_evenly and pairing.even_out():
        pass
    return _with_even_home_games(teams, played, pairing.games)


class _Pairing:
    """Chooses who meets whom."""

    def __init__(self, teams: int, games: int, played: Sequence[Pair]) -> None:
        self.games: list[Pair] = []
        self._played = played
        self._teams = range(teams)
        self._needs = [games] * teams
        self._meetings = [[0] * teams for _ in self._teams]
        self._games_of: list[set[int]] = [set() for _ in self._teams]  # places in `games`
        for pair in played:
            self._count(pair, 1)

    def follow(self, ideal: Iterable[Pair]) -> None:
        """Adds the ideal season's unplayed games, for as long as both teams need one."""
        already = Counter(self._played)
        for home, away in ideal:
            if already[home, away]:
                already[home, away] -= 1
            elif self._needs[home] and self._needs[away]:
                self._add((home, away))

    def fill(self) -> None:
        """Gives the team that needs most games one more, until there is no opponent for it."""
        while True:
            team = max(self._teams, key=lambda team: self._needs[team])
            opponents = [other for other in self._teams if other != team and self._needs[other]]
            if opponents:
                self._add((team, min(opponents, key=lambda other: self._meetings[team][other])))
            elif self._needs[team] < 2 or not self._cut_in(team):
                return

    def _cut_in(self, team: int) -> bool:
        """Has a team play both sides of a game in place of their playing each other, if there is such a game."""
        for place, (home, away) in enumerate(self.games):
            if team not in (home, away):
                self._change(place, (home, team))
                self._add((team, away))
                return True
        return False

    def even_out(self) -> bool:
        """Swaps opponents between two games wherever that spreads the meetings, and says whether it did."""
        has_swapped = False
        for team in self._teams:
            while self._swap_for(team):
                has_swapped = True
        return has_swapped

    def _swap_for(self, team: int) -> bool:
        met = self._meetings[team]
        places = {self._opponent(place, team): place for place in self._games_of[team]}
        for common, place in places.items():
            for rare in self._teams:
                if rare == team or met[common] - met[rare] < 2:
                    continue
                for other_place in self._games_of[rare]:
                    fourth = self._opponent(other_place, rare)
                    before = met[common] + self._meetings[rare][fourth]
                    after = met[rare] + self._meetings[common][fourth] + 2
                    if fourth not in (team, common) and after < before:
                        self._change(place, (team, rare))
                        self._change(other_place, (common, fourth))
                        return True
        return False

    def _opponent(self, place: int, team: int) -> int:
        home, away = self.games[place]
        return away if team == home else home

    def _add(self, pair: Pair) -> None:
        for team in pair:
            self._games_of[team].add(len(self.games))
        self.games.append(pair)
        self._count(pair, 1)

    def _change(self, place: int, pair: Pair) -> None:
        for team in self.games[place]:
            self._games_of[team].remove(place)
        self._count(self.games[place], -1)
        self.games[place] = pair
        for team in pair:
            self._games_of[team].add(place)
        self._count(pair, 1)

    def _count(self, pair: Pair, step: int) -> None:
        home, away = pair
        self._needs[home] -= step
        self._needs[away] -= step
        self._meetings[home][away] += step
        self._meetings[away][home] += step


def _with_even_home_games(teams: int, played: Sequence[Pair], games: list[Pair]) -> list[Pair]:
    """Turns games round until no team can pass a spare home game on to one that lacks it."""
    games = list(games)
    surplus = [0] * teams  # home games less away games
    for home, away in (*played, *games):
        surplus[home] += 1
        surplus[away] -= 1
    hosted: list[set[int]] = [set() for _ in range(teams)]  # places in `games`
    for place, (home, _) in enumerate(games):
        hosted[home].add(place)
    is_even = False
    while not is_even:
        is_even = True
        for team in range(teams):
            for place in _chain_to_turn(team, games, hosted, surplus):
                home, away = games[place]
                games[place] = (away, home)
                hosted[home].remove(place)
                hosted[away].add(place)
                surplus[home] -= 2
                surplus[away] += 2
                is_even = False
    return games


def _chain_to_turn(start: int, games: list[Pair], hosted: list[set[int]], surplus: list[int]) -> list[int]:
    """Returns a chain of games, each hosted by the last one's visitor, that ends at a team short of home games."""
    if surplus[start] - min(surplus) <= 2:
        return []
    chains: dict[int, list[int]] = {start: []}
    waiting = deque([start])
    while waiting:
        host = waiting.popleft()
        for place in hosted[host]:
            _, visitor = games[place]
            if visitor not in chains:
                chains[visitor] = [*chains[host], place]
                if surplus[start] - surplus[visitor] > 2:
                    return chains[visitor]
                waiting.append(visitor)
    return []
