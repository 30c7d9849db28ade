"""Who leads the league, and the playoff bracket."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from sideline.rules.campaign import Season
from sideline.rules.season.fixtures import Fixture, Result
from sideline.rules.sports import Sport
from sideline.rules.wording import fold

TIE_BREAKS = (
    "Ranked by share of games won, a draw counting half. Ties go to the games between the tied teams, "
    "then the difference, then the most scored, then the alphabet."
)


@dataclass(slots=True)
class Record:
    team_id: int
    wins: int = 0
    losses: int = 0
    draws: int = 0
    scored: int = 0
    allowed: int = 0

    @property
    def share(self) -> Fraction:
        played = self.wins + self.losses + self.draws
        return Fraction(2 * self.wins + self.draws, 2 * played) if played else Fraction(1, 2)

    def behind(self, leader: "Record") -> str:
        games = (leader.wins - self.wins + self.losses - leader.losses) / 2
        return f"{games:g}" if games else "–"


def figures(sport: Sport) -> dict[str, str]:
    """The columns of the standings, and the part of a record that each shows."""
    return {
        "W": "wins",
        "L": "losses",
        **({"D": "draws"} if sport.allows_draws else {}),
        "For": "scored",
        "Agst": "allowed",
    }


def _records(team_ids: Iterable[int], results: Sequence[Result]) -> dict[int, Record]:
    found = {team_id: Record(team_id) for team_id in team_ids}
    for home_id, away_id, at_home, away in results:
        if home_id in found and away_id in found:
            for record, scored, allowed in ((found[home_id], at_home, away), (found[away_id], away, at_home)):
                record.wins += scored > allowed
                record.losses += scored < allowed
                record.draws += scored == allowed
                record.scored += scored
                record.allowed += allowed
    return found


def standings(names: Mapping[int, str], results: Sequence[Result]) -> list[Record]:
    records, between, tied = list(_records(names, results).values()), dict[int, Record](), defaultdict(list)
    for each in records:
        tied[each.share].append(each.team_id)
    for team_ids in tied.values():
        between |= _records(team_ids, results if team_ids[1:] else ())

    def rank(each: Record) -> tuple[Fraction, Fraction, int, int, str]:
        return (
            -each.share,
            -between[each.team_id].share,
            each.allowed - each.scored,
            -each.scored,
            fold(names[each.team_id]),
        )

    return sorted(records, key=rank)


@dataclass(frozen=True)
class Series:
    number: int
    title: str
    teams: tuple[int | None, int | None]  # the higher seed first; None until it is known
    wins: tuple[int, int]
    winner: int | None


def bracket(season: Season, fixtures: Sequence[Fixture]) -> list[Series]:
    """Every series, the first round first. The top two seeds could meet only in the final."""
    places = [0]
    while len(places) < len(season.seeds):
        places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
    alive: list[int | None] = [season.seeds[place] for place in places] if season.seeds else []
    found: list[Series] = []
    while len(alive) > 1:
        title, winners = {2: "Final", 4: "Semi-final", 8: "Quarter-final"}.get(len(alive), "First round"), []
        for pair in zip(alive[::2], alive[1::2], strict=True):
            first, second = sorted(pair, key=lambda each: season.seeds.index(each) if each else len(season.seeds))
            games = [each.seen_by(first or 0) for each in fixtures if each.series == len(found) and each.is_played]
            wins = (sum(own > other for own, other, _ in games), sum(own < other for own, other, _ in games))
            winners.append((first, second)[wins[1] > wins[0]] if 2 * max(wins) > season.best_of else None)
            found.append(Series(len(found), title, (first, second), wins, winners[-1]))
        alive = winners
    return found
