"""The standings, the race that led to them, and the playoff bracket."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.campaign import Season
from sideline.rules.season import standings as rules
from sideline.rules.season.fixtures import Fixture, Outcome
from sideline.rules.stat_tables import NO_VALUE, thousandths
from sideline.rules.wording import listed, signed
from sideline.services.engine.command import Store
from sideline.services.league import results
from sideline.services.league.archives import team_names_in
from sideline.services.league.sheets import teams
from sideline.services.league.upcoming import games_of

MEANINGS = {
    "W": "Wins",
    "L": "Losses",
    "D": "Draws",
    "T": "Tied games, which count in neither the percentage nor a streak",
    "Pct": "Winning percentage",
    "GB": "Games behind the leader",
    "For": "Scored",
    "Agst": "Allowed",
    "Diff": "Scored less allowed",
    "L10": "The record in the last ten games",
    "Strk": "Streak: the same result so many games running",
}
_MOST_NAMES = 4


class Standing(NamedTuple):
    place: int
    team_id: int
    team: str
    wins: int
    losses: int
    draws: int
    scored: int
    allowed: int
    games_behind: float
    percentage: Fraction | None
    streak: str  # such as "W3"; empty before the first result
    last_ten: str  # such as "7–3"


class Standings(NamedTuple):
    rows: tuple[Standing, ...]  # the leader first
    allows_draws: bool
    # Each division's name and rows, with places and games behind counted within it. One with no name is the league.
    divisions: tuple[tuple[str, tuple[Standing, ...]], ...]

    @property
    def shows_draws(self) -> bool:
        """A game that cannot be drawn can still be tied, when it is called."""
        return self.allows_draws or any(row.draws for row in self.rows)

    @property
    def tie_breaks(self) -> str:
        text = rules.tie_breaks(counts_draws=self.allows_draws)
        if len(self.divisions) > 1:
            text += " Playoff places go to the divisions' winners, and then to the best of the rest."
        return text

    @property
    def titles(self) -> list[str]:
        """The headings of the columns that follow a team's name. MEANINGS explains each."""
        draws_title = "D" if self.allows_draws else "T"
        draws = [draws_title] if self.shows_draws else []
        return ["W", "L", *draws, "Pct", "GB", "For", "Agst", "Diff", "L10", "Strk"]

    def figures(self, row: Standing) -> list[str]:
        """Returns what a team has under each of the titles."""
        draws = [str(row.draws)] if self.shows_draws else []
        difference = row.scored - row.allowed
        return [
            str(row.wins),
            str(row.losses),
            *draws,
            NO_VALUE if row.percentage is None else thousandths(row.percentage),
            f"{row.games_behind:g}" if row.games_behind else NO_VALUE,
            str(row.scored),
            str(row.allowed),
            signed(difference) if difference else "0",
            row.last_ten or NO_VALUE,
            row.streak or NO_VALUE,
        ]


def standings(store: Store, season: int) -> Standings:
    allows_draws = store.campaign.sport.allows_draws
    names = team_names_in(store, season)
    records = results.table(store, season)
    outcomes: dict[int, list[Outcome]] = defaultdict(list)
    for fixture in _regular_results(store, season):
        for team_id in fixture.teams:
            outcomes[team_id].append(fixture.seen_by(team_id))
    rows = tuple(
        Standing(
            place=place,
            team_id=record.team_id,
            team=names[record.team_id],
            wins=record.wins,
            losses=record.losses,
            draws=record.draws,
            scored=record.scored,
            allowed=record.allowed,
            games_behind=record.games_behind(records[0]),
            percentage=record.percentage,
            streak=rules.streak(outcomes[record.team_id], counts_draws=allows_draws),
            last_ten=rules.last_ten(outcomes[record.team_id]),
        )
        for place, record in enumerate(records, 1)
    )
    return Standings(rows, allows_draws, _by_division(rows, records, store.campaign.seasons[season - 1]))


def _by_division(
    rows: Sequence[Standing], records: Sequence[rules.Record], season: Season
) -> tuple[tuple[str, tuple[Standing, ...]], ...]:
    division_of = {team_id: name for name, team_ids in season.divisions for team_id in team_ids}
    others = "In no division" if season.divisions else ""
    groups: dict[str, list[Standing]] = {name: [] for name, _ in season.divisions}
    leaders: dict[str, rules.Record] = {}
    for row, record in zip(rows, records, strict=True):
        name = division_of.get(row.team_id, others)
        group = groups.setdefault(name, [])
        leader = leaders.setdefault(name, record)
        group.append(row._replace(place=len(group) + 1, games_behind=record.games_behind(leader)))
    return tuple((name, tuple(group)) for name, group in groups.items() if group)


def _regular_results(store: Store, season: int) -> list[Fixture]:
    """Returns the regular season's games that have been played, oldest first."""
    return [fixture for fixture in games_of(store, season) if fixture.is_played and not fixture.is_playoff]


def left_out(store: Store, season: int) -> str:
    """Says which teams are missing from the current season's standings, and what to do. It is empty if none is."""
    current = store.campaign.season
    if season != current.number:
        return ""
    ranked = {record.team_id for record in results.table(store, season)}
    names = [team.name for team in teams(store) if team.id not in ranked]
    if not names:
        return ""
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} more"]
    advice = "They can join the next season." if current.seeds else "Make the schedule again to bring them in."
    return f"Not on the schedule, so not in the standings or the playoffs: {listed(names)}. {advice}"


class RaceLine(NamedTuple):
    team_id: int
    team: str
    points: tuple[tuple[int, int], ...]  # day 0 and each day that it played, with its wins less losses after that day

    @property
    def lead(self) -> int:
        """Its wins less losses now."""
        return self.points[-1][1]


class Race(NamedTuple):
    first_day: date  # day 1
    last_day: date
    widest_lead: int  # either way, at any time; at least 1
    lines: tuple[RaceLine, ...]

    @property
    def days(self) -> int:
        return (self.last_day - self.first_day).days + 1


def race(store: Store, season: int) -> Race | None:
    """Returns each team's wins less losses through the regular season, or None before the first result."""
    played = _regular_results(store, season)
    if not played:
        return None
    first_day = played[0].day
    leads: dict[int, int] = defaultdict(int)
    leads_by_day: dict[int, dict[int, int]] = defaultdict(lambda: {0: 0})
    widest_lead = 1
    for fixture in played:
        day = (fixture.day - first_day).days + 1
        for team_id in fixture.teams:
            scored, allowed, _ = fixture.seen_by(team_id)
            if scored > allowed:
                leads[team_id] += 1
            elif scored < allowed:
                leads[team_id] -= 1
            leads_by_day[team_id][day] = leads[team_id]
            widest_lead = max(widest_lead, abs(leads[team_id]))
    names = team_names_in(store, season)
    lines = tuple(RaceLine(team_id, names[team_id], tuple(days.items())) for team_id, days in leads_by_day.items())
    return Race(first_day, played[-1].day, widest_lead, lines)


class SeriesSide(NamedTuple):
    team: str
    seed: int | None  # None until the team is known
    wins: int
    has_won: bool
    team_id: int | None = None


class SeriesRow(NamedTuple):
    title: str  # its round
    higher: SeriesSide
    lower: SeriesSide


class Bracket(NamedTuple):
    series: tuple[SeriesRow, ...]  # the first round first
    best_of: int
    champion: str | None


def bracket(store: Store, season: Season) -> Bracket | None:
    """Returns a season's playoffs, or None if they have not begun."""
    if not season.seeds:
        return None
    names = team_names_in(store, season.number)
    every_series = rules.bracket(season, games_of(store, season.number))
    if not every_series:
        return None
    rows = tuple(
        SeriesRow(series.title, _side(season, names, series, 0), _side(season, names, series, 1))
        for series in every_series
    )
    final = every_series[-1]
    return Bracket(rows, season.best_of, names.get(final.winner or 0))


def _side(season: Season, names: Mapping[int, str], series: rules.Series, index: int) -> SeriesSide:
    team_id = series.teams[index]
    wins = series.wins[index]
    if team_id is None:
        return SeriesSide("To be decided", None, wins, has_won=False)
    return SeriesSide(names[team_id], season.seeds.index(team_id) + 1, wins, team_id == series.winner, team_id)
