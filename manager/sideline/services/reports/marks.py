"""What the records are made from: each season's best marks, and everyone's career counts.

Past seasons are read from what is kept of them, and are remembered until one of their games changes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.history import RecordKind
from sideline.rules.honours import CareerSums, Mark
from sideline.rules.season.fixtures import Box
from sideline.rules.season.team_records import TeamBest, TeamRecordKind, team_bests
from sideline.rules.season.totals import Stamp
from sideline.rules.sports import Sport
from sideline.services.engine.command import Store
from sideline.services.league.box_figures import read_boxes
from sideline.services.reports.leaders import leaders
from sideline.services.reports.statistics import bare_counts


def box_ids(store: Store, season: int) -> set[int]:
    return store.boxes.ids_of(season, playoffs=False) | store.boxes.ids_of(season, playoffs=True)


def stamp_of(store: Store, season: int) -> Stamp:
    regular = store.summaries.stamp_of(season, playoffs=False)
    playoffs = store.summaries.stamp_of(season, playoffs=True)
    return regular[0] + playoffs[0], regular[1] + playoffs[1]


def best_lines(box: Box, kind: RecordKind) -> tuple[int, list[tuple[int, int]]]:
    """Returns the most that anyone had in a game, and each such player with their team. Stand-ins set no records."""
    statistic = kind.statistic
    if statistic in (box.unknown or ()):
        return 0, []
    lines = [line for line in box.lines if statistic in line.figures and line.player_id > 0]
    most = max((line.figures[statistic] for line in lines), default=0)
    return most, [(line.player_id, line.team_id) for line in lines if line.figures[statistic] == most]


@dataclass
class _BestGames:
    """A season's so far. A box score never changes under one id, so only new ones are read."""

    box_ids: set[int] = field(default_factory=set)
    by_key: dict[str, list[Mark]] = field(default_factory=dict)

    def add(self, box: Box, kinds: Sequence[RecordKind]) -> None:
        self.box_ids.add(box.id)
        for kind in kinds:
            most, holders = best_lines(box, kind)
            marks = self.by_key.setdefault(kind.key, [])
            standing = marks[0].value[0] if marks else 1
            if most > standing:
                marks.clear()
            if most >= standing:
                text = kind.measure.write(most)
                marks += [Mark("game", kind.key, (most, 1), text, *holder, box.fixture_id) for holder in holders]


def _game_marks(store: Store, season: int, most: int | None = None) -> list[Mark]:
    kinds = store.campaign.sport.history.records_of("game")
    games = store.remembered(("best games", season), set(), _BestGames)
    wanted = box_ids(store, season)
    if not games.box_ids <= wanted:  # a game has been undone or corrected
        games.box_ids.clear()
        games.by_key.clear()
    new_ids = sorted(wanted - games.box_ids)
    for box in read_boxes(store, new_ids[:most]):
        games.add(box, kinds)
    return [mark for marks in games.by_key.values() for mark in marks]


def look_through_some(store: Store, season: int, most: int) -> None:
    """Looks for marks in so many more of a season's games, which leaves less for a report to do."""
    _game_marks(store, season, most)


def title_kinds(sport: Sport) -> list[RecordKind]:
    """Returns what a player can lead the league in: whatever has a leader board."""
    return [RecordKind(title, table, key) for table in sport.tables for title, key in table.boards]


def season_kinds(sport: Sport) -> list[RecordKind]:
    """Returns the titles and a season's records, each once."""
    by_key = {kind.key: kind for kind in (*title_kinds(sport), *sport.history.records_of("season"))}
    return list(by_key.values())


def _season_marks(store: Store, season: int) -> list[Mark]:
    league = leaders(store, season)
    marks = []
    for kind in season_kinds(store.campaign.sport):
        for row in league.best(kind.table, kind.measure):
            entry = kind.table.entry(kind.measure, row.figures)
            value = Fraction(entry.value or 0).as_integer_ratio()
            marks.append(Mark("season", kind.key, value, entry.text, row.player.id, row.team_id))
    return marks


def find_marks(store: Store, season: int) -> tuple[Mark, ...]:
    """Reads them from the season's games."""
    return store.remembered(
        ("marks", season),
        {"campaign", "box", "player"},
        lambda: (*_game_marks(store, season), *_season_marks(store, season)),
    )


def kept_marks(store: Store, season: int) -> tuple[Mark, ...] | None:
    """Returns what is kept of a past season, if that was made from the box scores as they now stand."""
    kept = store.bests.of(season)
    return kept.marks if kept and kept.stamp == stamp_of(store, season) else None


class Careers(NamedTuple):
    counts: dict[str, Counter[int]]  # by a record's key, and then by player
    seasons: dict[int, tuple[int, int]]  # each player's first and last

    def copy(self) -> "Careers":
        return Careers({key: counts.copy() for key, counts in self.counts.items()}, self.seasons.copy())

    def add_season(self, store: Store, season: int) -> None:
        kinds = store.campaign.sport.history.records_of("career")
        tallies = [self.counts[kind.key] for kind in kinds]
        for player_id, sums in bare_counts(store, season, tuple(kind.statistic for kind in kinds)):
            if player_id < 0:
                continue
            first, _ = self.seasons.get(player_id, (season, season))
            self.seasons[player_id] = (first, season)
            for counts, how_many in zip(tallies, sums, strict=True):
                if how_many:
                    counts[player_id] += how_many


class Past(NamedTuple):
    """Every season but the current one."""

    marks: dict[int, tuple[Mark, ...]]  # by season
    careers: Careers


def state_of_the_past(store: Store) -> object:
    season = store.campaign.season.number
    stamp = store.remembered(("past stamp", season), {"box", "fixture"}, lambda: store.summaries.stamp_without(season))
    return season, stamp


def past(store: Store) -> Past:
    return store.remembered(("past marks", state_of_the_past(store)), set(), lambda: _past(store))


def _past(store: Store) -> Past:
    if sums := kept_careers(store):  # then no past game has changed, so every season's marks fit too
        careers = Careers({key: Counter(counts) for key, counts in sums.counts.items()}, sums.seasons)
        bests = sorted(store.bests.all(), key=lambda kept: kept.season)
        return Past({kept.season: kept.marks for kept in bests}, careers)
    marks = {}
    for season in range(1, store.campaign.season.number):
        kept = kept_marks(store, season)
        marks[season] = find_marks(store, season) if kept is None else kept
    return Past(marks, add_up_past_careers(store))


def add_up_past_careers(store: Store) -> Careers:
    campaign = store.campaign
    careers = Careers({kind.key: Counter() for kind in campaign.sport.history.records_of("career")}, {})
    for season in range(1, campaign.season.number):
        careers.add_season(store, season)
    return careers


def kept_careers(store: Store) -> CareerSums | None:
    """Returns what is kept of careers before this season, if that was made from the box scores as they now stand."""
    campaign = store.campaign
    current = campaign.season.number
    latest = store.bests.of(current - 1)
    sums = latest.careers if latest else None
    if not sums or sums.stamp != store.summaries.stamp_without(current):
        return None
    keys = {kind.key for kind in campaign.sport.history.records_of("career")}
    return sums if set(sums.counts) == keys else None


def careers_today(store: Store) -> Careers:
    def work() -> Careers:
        careers = past(store).careers.copy()
        careers.add_season(store, store.campaign.season.number)
        return careers

    return store.remembered("careers today", {"campaign", "box"}, work)


def team_bests_in(store: Store, season: int) -> dict[TeamRecordKind, TeamBest]:
    return team_bests(store.fixtures.of(season), counts_draws=store.campaign.sport.allows_draws)


def best_of_seasons(store: Store, seasons: Iterable[int]) -> dict[TeamRecordKind, TeamBest]:
    """Returns the teams' records over these seasons."""
    by_kind = defaultdict(list)
    for season in seasons:
        for kind, best in team_bests_in(store, season).items():
            by_kind[kind].append(best)
    records = {}
    for kind, bests in by_kind.items():
        most = max(best.value for best in bests)
        records[kind] = TeamBest(most, [holder for best in bests if best.value == most for holder in best.holders])
    return records
