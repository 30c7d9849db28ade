"""The best that teams have done in a season, from its scores alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture, Result


class TeamRecordKind(NamedTuple):
    title: str  # with {} for what is scored
    is_one_game: bool


HIGHEST_SCORE = TeamRecordKind("Most {} in a game", is_one_game=True)
WIDEST_WIN = TeamRecordKind("Widest win", is_one_game=True)
LONGEST_STREAK = TeamRecordKind("Most wins running", is_one_game=False)
MOST_WINS = TeamRecordKind("Most wins in a season", is_one_game=False)
MOST_SCORED = TeamRecordKind("Most {} in a season", is_one_game=False)
TEAM_RECORDS = (HIGHEST_SCORE, WIDEST_WIN, LONGEST_STREAK, MOST_WINS, MOST_SCORED)


class TeamBest(NamedTuple):
    value: int
    holders: list[tuple[int, Fixture]]  # each team, with the game in which it got there


def team_bests(fixtures: Iterable[Fixture], *, counts_draws: bool) -> dict[TeamRecordKind, TeamBest]:
    """Takes one season's games, oldest first. Playoff games count only for the records of one game."""
    bests: dict[TeamRecordKind, TeamBest] = {}
    streaks = Counter[int]()
    wins = Counter[int]()
    totals = Counter[int]()

    def note(kind: TeamRecordKind, value: int, team_id: int, fixture: Fixture) -> None:
        best = bests.get(kind)
        if best and value == best.value:
            best.holders.append((team_id, fixture))
        elif value > (best.value if best else 0):
            bests[kind] = TeamBest(value, [(team_id, fixture)])

    for fixture in fixtures:
        if not fixture.is_played:
            continue
        for team_id in fixture.teams:
            scored, allowed, _ = fixture.seen_by(team_id)
            note(HIGHEST_SCORE, scored, team_id, fixture)
            note(WIDEST_WIN, scored - allowed, team_id, fixture)
            if fixture.is_playoff:
                continue
            if scored:
                totals[team_id] += scored
                note(MOST_SCORED, totals[team_id], team_id, fixture)
            if scored > allowed:
                wins[team_id] += 1
                streaks[team_id] += 1
                note(MOST_WINS, wins[team_id], team_id, fixture)
                note(LONGEST_STREAK, streaks[team_id], team_id, fixture)
            elif scored < allowed or counts_draws:
                streaks[team_id] = 0
    return bests


def season_highs(results: Iterable[Result], *, counts_draws: bool) -> dict[TeamRecordKind, int]:
    """Returns only the values of a regular season's bests, which is much quicker than `team_bests`."""
    streaks: dict[int, int] = defaultdict(int)
    wins: dict[int, int] = defaultdict(int)
    totals: dict[int, int] = defaultdict(int)
    longest = 0
    for home_id, away_id, home_score, away_score in results:
        totals[home_id] += home_score
        totals[away_id] += away_score
        if home_score != away_score:
            winner_id, loser_id = (home_id, away_id) if home_score > away_score else (away_id, home_id)
            wins[winner_id] += 1
            streaks[winner_id] += 1
            streaks[loser_id] = 0
            longest = max(longest, streaks[winner_id])
        elif counts_draws:
            streaks[home_id] = 0
            streaks[away_id] = 0
    return {
        LONGEST_STREAK: longest,
        MOST_WINS: max(wins.values(), default=0),
        MOST_SCORED: max(totals.values(), default=0),
    }
