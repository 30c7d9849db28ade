"""Who leads the league, and the playoff bracket."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from sideline.rules.campaign import Season
from sideline.rules.season.fixtures import Fixture, Outcome, Result
from sideline.rules.wording import fold

_ROUND_TITLES = {2: "Final", 4: "Semi-final", 8: "Quarter-final"}  # by the teams that are left


@dataclass(slots=True)
class Record:
    team_id: int
    wins: int = 0
    losses: int = 0
    draws: int = 0
    scored: int = 0
    allowed: int = 0
    counts_draws: bool = True  # as half a win. A tied baseball game is left out of the percentage

    @property
    def percentage(self) -> Fraction | None:
        """The share of games won, or None before any that counts."""
        draws = self.draws if self.counts_draws else 0
        games = self.wins + self.losses + draws
        return Fraction(2 * self.wins + draws, 2 * games) if games else None

    @property
    def share(self) -> Fraction:
        """The percentage that it is ranked by."""
        percentage = self.percentage
        return Fraction(1, 2) if percentage is None else percentage

    @property
    def text(self) -> str:
        """Wins and losses, and draws if there are any."""
        return f"{self.wins}–{self.losses}–{self.draws}" if self.draws else f"{self.wins}–{self.losses}"

    @property
    def lead(self) -> int:
        """Wins less losses."""
        return self.wins - self.losses

    def games_behind(self, leader: "Record") -> float:
        """Returns 0 for a team that trails a leader only because that has played fewer games."""
        return max(0, leader.lead - self.lead) / 2

    def add_game(self, scored: int, allowed: int) -> None:
        if scored > allowed:
            self.wins += 1
        elif scored < allowed:
            self.losses += 1
        else:
            self.draws += 1
        self.scored += scored
        self.allowed += allowed


def tie_breaks(*, counts_draws: bool) -> str:
    draws = "a draw counting half" if counts_draws else "leaving out tied games"
    return (
        f"Ranked by share of games won, {draws}. Level teams go by wins less losses, then the games between "
        "them, then the difference, then the most scored, then the alphabet."
    )


def _records(team_ids: Iterable[int], results: Sequence[Result], *, counts_draws: bool) -> dict[int, Record]:
    """Returns each team's record in the games among these teams."""
    records = {team_id: Record(team_id, counts_draws=counts_draws) for team_id in team_ids}
    for home_id, away_id, home_score, away_score in results:
        if home_id in records and away_id in records:
            records[home_id].add_game(home_score, away_score)
            records[away_id].add_game(away_score, home_score)
    return records


def standings(names: Mapping[int, str], results: Sequence[Result], *, counts_draws: bool = True) -> list[Record]:
    """Returns each team's record, in the order that `tie_breaks` describes."""
    records = _records(names, results, counts_draws=counts_draws).values()
    tied_teams = defaultdict(list)
    for record in records:
        tied_teams[record.share, record.lead].append(record.team_id)
    head_to_head: dict[int, Record] = {}
    for team_ids in tied_teams.values():
        is_tie = len(team_ids) > 1
        head_to_head |= _records(team_ids, results if is_tie else (), counts_draws=counts_draws)

    def rank(record: Record) -> tuple[Fraction, int, Fraction, int, int, str]:
        return (
            -record.share,
            -record.lead,
            -head_to_head[record.team_id].share,
            record.allowed - record.scored,
            -record.scored,
            fold(names[record.team_id]),
        )

    return sorted(records, key=rank)


def _letter(outcome: Outcome) -> str:
    if outcome.scored == outcome.allowed:
        return "D"
    return "W" if outcome.scored > outcome.allowed else "L"


def streak(outcomes: Sequence[Outcome], *, counts_draws: bool) -> str:
    """Returns the run that a team's games end with, such as "W3". A tied baseball game neither ends nor adds to one."""
    letters = [_letter(outcome) for outcome in reversed(outcomes)]
    if not counts_draws:
        letters = [letter for letter in letters if letter != "D"]
    for letter, run in groupby(letters):
        return f"{letter}{len(list(run))}"
    return ""


def last_ten(outcomes: Sequence[Outcome]) -> str:
    record = Record(0)
    for outcome in outcomes[-10:]:
        record.add_game(outcome.scored, outcome.allowed)
    return record.text if outcomes else ""


@dataclass(frozen=True)
class Series:
    number: int
    title: str
    teams: tuple[int | None, int | None]  # the higher seed first; None until it is known
    wins: tuple[int, int]
    winner: int | None


def bracket(season: Season, fixtures: Sequence[Fixture]) -> list[Series]:
    """Returns every series, the first round first."""
    teams_left = _first_round(season.seeds)
    every_series: list[Series] = []
    while len(teams_left) > 1:
        title = _ROUND_TITLES.get(len(teams_left), "First round")
        winners = []
        for pair in zip(teams_left[::2], teams_left[1::2], strict=True):
            series = _series(season, fixtures, len(every_series), title, pair)
            every_series.append(series)
            winners.append(series.winner)
        teams_left = winners
    return every_series


def _first_round(seeds: Sequence[int]) -> list[int | None]:
    """Returns the teams with each next to its opponent, so that the top two seeds could meet only in the final."""
    if not seeds:
        return []
    places = [0]
    while len(places) < len(seeds):
        last = 2 * len(places) - 1
        doubled = []
        for place in places:
            doubled += [place, last - place]
        places = doubled
    return [seeds[place] for place in places]


def _series(
    season: Season, fixtures: Sequence[Fixture], number: int, title: str, teams: Iterable[int | None]
) -> Series:
    higher, lower = sorted(teams, key=lambda team_id: season.seeds.index(team_id) if team_id else len(season.seeds))
    games = [fixture.seen_by(higher or 0) for fixture in fixtures if fixture.series == number and fixture.is_played]
    higher_wins = sum(game.scored > game.allowed for game in games)
    lower_wins = sum(game.scored < game.allowed for game in games)
    winner = None
    if 2 * max(higher_wins, lower_wins) > season.best_of:
        winner = lower if lower_wins > higher_wins else higher
    return Series(number, title, (higher, lower), (higher_wins, lower_wins), winner)
