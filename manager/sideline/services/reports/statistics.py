"""Adds up players' and teams' figures from their games. The other reports draw on this."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from operator import itemgetter
from typing import Literal, NamedTuple, TypeVar

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Box, Fixture, Line
from sideline.rules.season.totals import Summary, Total
from sideline.rules.sports import Sport
from sideline.rules.stat_tables import StatTable
from sideline.rules.statistics import GAMES, Figures, Unknown
from sideline.services.engine.command import Store
from sideline.services.league.box_figures import completed, read_boxes

K = TypeVar("K")
Part = Literal["regular", "playoffs", "both"]  # of a season
IS_PLAYOFFS = {"regular": (False,), "playoffs": (True,), "both": (False, True)}
_FEW_GAMES = 60  # which are as quick to add to the totals as one player is to search for


def check_season(store: Store, season: int) -> None:
    last = store.campaign.season.number
    if not 1 <= season <= last:
        known = "only season 1" if last == 1 else f"seasons 1 to {last}"
        raise Refusal(f"There is no season {season}. This campaign has {known}.")


class Stint(NamedTuple):
    """A player with one team."""

    player_id: int  # negative for a stand-in
    team_id: int


def figures_in(store: Store, fixture: Fixture) -> dict[Stint, Figures]:
    """Returns each player's figures in one game. There are none if only its score was kept."""
    sport = store.campaign.sport
    stored = store.boxes.of_fixture(fixture.id)
    by_stint = {}
    for found, starters in store.boxes.with_starters({stored.id} if stored else set()):
        box = completed(found, starters, sport)
        unknown = frozenset(box.unknown_of(sport.statistics))
        for player_id, team_id, figures in box.lines:
            by_stint[Stint(player_id, team_id)] = Figures([(unknown, {GAMES: 1, **figures})])
    return by_stint


@dataclass
class _RunningTotals:
    """A regular season or its playoffs so far. A box score never changes under one id, so only new ones are added."""

    box_ids: set[int] = field(default_factory=set)
    by_stint: dict[tuple[int, int, Unknown], dict[str, int]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(int))
    )
    team_games: Counter[tuple[int, Unknown]] = field(default_factory=Counter)
    lengths: Counter[Fraction] = field(default_factory=Counter)  # how many games were of each

    def add(self, box: Box, sport: Sport) -> None:
        unknown = frozenset(box.unknown_of(sport.statistics))
        for player_id, team_id, figures in box.lines:
            stint_totals = self.by_stint[player_id, team_id, unknown]
            stint_totals[GAMES] += 1
            for key, value in figures.items():
                stint_totals[key] += value
        self.team_games.update({(line.team_id, unknown) for line in box.lines})
        self.lengths[sport.game_length(box.lines)] += 1

    def clear(self) -> None:
        for tally in (self.box_ids, self.by_stint, self.team_games, self.lengths):
            tally.clear()


def fresh_summary(store: Store, season: int, *, playoffs: bool) -> Summary | None:
    """Returns a past season's summary, if it has totals that were made from the box scores as they now stand."""
    if season >= store.campaign.season.number:
        return None

    def read() -> Summary | None:
        summary = store.summaries.of(season, playoffs=playoffs)
        return summary if summary and summary.stamp == store.summaries.stamp_of(season, playoffs=playoffs) else None

    return store.remembered(("summary", season, playoffs), {"summary", "box"}, read)


def add_up(store: Store, season: int, *, playoffs: bool) -> tuple[Summary, list[Total]]:
    """Reads the box scores of a regular season or its playoffs, and returns what is kept of them once it is past."""
    sport = store.campaign.sport
    running = _RunningTotals()
    days = {fixture.id: fixture.day for fixture in store.fixtures.of(season)}
    boxes = [
        completed(box, starters, sport)
        for box, starters in store.boxes.with_starters(store.boxes.ids_of(season, playoffs=playoffs))
    ]
    milestone_keys = [] if playoffs else [milestone.key for table in sport.tables for milestone in table.milestones]
    first_days: dict[tuple[int, int], date] = {}
    steps: dict[tuple[int, int], dict[str, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
    for box in sorted(boxes, key=lambda box: (days[box.fixture_id], box.fixture_id)):
        pulse.beat()
        running.add(box, sport)
        for player_id, team_id, figures in box.lines:
            first_days.setdefault((player_id, team_id), days[box.fixture_id])
            for key in milestone_keys:
                if figures.get(key):
                    steps[player_id, team_id][key].append((box.fixture_id, figures[key]))
    counts = defaultdict(list)
    for (player_id, team_id, unknown), sums in running.by_stint.items():
        counts[player_id, team_id].append((tuple(sorted(unknown)), dict(sums)))
    rows = []
    for stint, first_day in first_days.items():
        its_counts = tuple(sorted(counts[stint], key=itemgetter(0)))
        its_steps = {key: tuple(games) for key, games in steps[stint].items()}
        rows.append(Total(season, playoffs, *stint, first_day, its_counts, its_steps))
    team_games = ((team_id, tuple(sorted(unknown)), games) for (team_id, unknown), games in running.team_games.items())
    lengths = ((length.numerator, length.denominator, games) for length, games in running.lengths.items())
    stamp = store.summaries.stamp_of(season, playoffs=playoffs)
    return Summary(season, playoffs, stamp, tuple(sorted(team_games)), tuple(sorted(lengths))), rows


def _from_kept_totals(store: Store, summary: Summary) -> _RunningTotals:
    running = _RunningTotals()
    for total in store.totals.of(summary.season, playoffs=summary.playoffs):
        for unknown, counts in total.counts:
            running.by_stint[total.player_id, total.team_id, frozenset(unknown)] = counts
    for team_id, unknown, games in summary.team_games:
        running.team_games[team_id, frozenset(unknown)] = games
    for top, bottom, games in summary.lengths:
        running.lengths[Fraction(top, bottom or 1)] = games
    return running


def _added_so_far(store: Store, season: int, *, playoffs: bool) -> tuple[_RunningTotals, set[int]]:
    """Returns the totals as they were left, and the ids of all the box scores that they should have."""
    running = store.remembered(("totals", season, playoffs), set(), _RunningTotals)
    box_ids = store.remembered(
        ("box ids", season, playoffs), {"fixture", "box"}, lambda: store.boxes.ids_of(season, playoffs=playoffs)
    )
    return running, box_ids


def _running_totals(store: Store, season: int, *, playoffs: bool, most: int | None = None) -> _RunningTotals:
    if summary := fresh_summary(store, season, playoffs=playoffs):
        return store.remembered(("kept totals", summary), {"total"}, lambda: _from_kept_totals(store, summary))
    sport = store.campaign.sport
    running, box_ids = _added_so_far(store, season, playoffs=playoffs)
    if not running.box_ids <= box_ids:  # a game has been undone or corrected
        running.clear()
    new_ids = sorted(box_ids - running.box_ids)
    for box, starters in store.boxes.with_starters(new_ids[:most]):
        running.add(completed(box, starters, sport), sport)
        running.box_ids.add(box.id)
    return running


def add_up_some(store: Store, season: int, most: int) -> None:
    """Adds so many more of a regular season's games to its totals, which leaves less for a report to do."""
    _running_totals(store, season, playoffs=False, most=most)


def _each_part(store: Store, season: int | None, part: Part) -> Iterator[_RunningTotals]:
    numbers = [season] if season else range(1, store.campaign.season.number + 1)
    for number in numbers:
        for playoffs in IS_PLAYOFFS[part]:
            yield _running_totals(store, number, playoffs=playoffs)


def totals(store: Store, season: int | None, part: Part = "both") -> dict[Stint, Figures]:
    """Returns each player's figures with each team, in a season or with no season in a career, in order of id."""
    parts = defaultdict(list)
    for running in _each_part(store, season, part):
        for (player_id, team_id, unknown), counts in running.by_stint.items():
            parts[player_id, team_id].append((unknown, counts))
    return {Stint(*stint): Figures(parts[stint]) for stint in sorted(parts)}


def league_total(store: Store, season: int) -> Figures:
    """Returns everyone's figures in a regular season, added up."""

    def work() -> Figures:
        if fresh_summary(store, season, playoffs=False):
            return Figures((frozenset(unknown), counts) for unknown, counts in store.totals.every_count(season))
        return Figures.sum(totals(store, season, "regular").values())

    return store.remembered(("league total", season), {"fixture", "box", "total"}, work)


def bare_counts(store: Store, season: int, keys: tuple[str, ...]) -> list[tuple[int, tuple[int, ...]]]:
    """Returns players' sums of a few statistics in a regular season, for a report that spans many seasons.

    A player may have several rows, which are to be added up.
    """
    if fresh_summary(store, season, playoffs=False):
        return store.totals.bare_counts(season, keys)
    players = by_player(totals(store, season, "regular"))
    return [(player_id, tuple(figures[key] for key in keys)) for player_id, figures in players.items()]


class GamesPlayed(NamedTuple):
    """The games that have statistics. One that is only a score gave nobody a chance to qualify."""

    by_team: Mapping[int, Figures]  # each has only GAMES
    length: Fraction  # the commonest, as a share of a full game


def games_played(store: Store, season: int | None, part: Part) -> GamesPlayed:
    parts = defaultdict(list)
    lengths = Counter[Fraction]()
    for running in _each_part(store, season, part):
        lengths.update(running.lengths)
        for (team_id, unknown), games in running.team_games.items():
            parts[team_id].append((unknown, {GAMES: games}))
    commonest = max(lengths, key=lambda length: (lengths[length], length), default=Fraction(1))
    return GamesPlayed({team_id: Figures(games) for team_id, games in parts.items()}, commonest)


def added_up(keyed: Iterable[tuple[K, Figures]]) -> dict[K, Figures]:
    """Adds up the figures that share a key, keeping the order in which the keys first come."""
    groups = defaultdict(list)
    for key, figures in keyed:
        groups[key].append(figures)
    return {key: Figures.sum(group) if len(group) > 1 else group[0] for key, group in groups.items()}


def by_player(by_stint: Mapping[Stint, Figures]) -> dict[int, Figures]:
    """Adds up each player's figures with all of their teams."""
    return added_up((stint.player_id, figures) for stint, figures in by_stint.items())


class Appearance(NamedTuple):
    fixture: Fixture
    team_id: int  # the team that the player played for
    figures: Figures


def appearances(store: Store, player_id: int, season: int | None, part: Part = "both") -> list[Appearance]:
    """Returns a player's games in a season, or with no season in a career, oldest first."""
    if everyones := _read_ahead(store).get(season or 0):
        return [game for game in everyones.of(player_id) if game.fixture.is_playoff in IS_PLAYOFFS[part]]
    sport = store.campaign.sport
    games = []
    for stored in _boxes_of(store, player_id, season):
        fixture = store.fixtures.get(stored.fixture_id)
        if fixture.is_playoff not in IS_PLAYOFFS[part]:
            continue
        box = completed(stored, fixture.starters, sport)
        unknown = frozenset(box.unknown_of(sport.statistics))
        for line in box.lines:
            if line.player_id == player_id:
                games.append(Appearance(fixture, line.team_id, Figures([(unknown, {**line.figures, GAMES: 1})])))
    return sorted(games, key=lambda game: (game.fixture.day, game.fixture.id))


def player_total(store: Store, player_id: int, *, playoffs: bool) -> Figures:
    """Returns one player's figures in the current season, and never adds up the whole league for them."""
    season = store.campaign.season.number
    running, box_ids = _added_so_far(store, season, playoffs=playoffs)
    if running.box_ids <= box_ids and len(box_ids) - len(running.box_ids) <= _FEW_GAMES:
        by_stint = _running_totals(store, season, playoffs=playoffs).by_stint
        return Figures((unknown, dict(sums)) for (who, _, unknown), sums in by_stint.items() if who == player_id)
    games = appearances(store, player_id, season, "playoffs" if playoffs else "regular")
    return Figures.sum(game.figures for game in games)


def _boxes_of(store: Store, player_id: int, season: int | None) -> list[Box]:
    """The last answer is kept, since it is a search of every box score, and a player's page asks several times."""
    last: dict[tuple[int, int | None], list[Box]] = store.remembered("a player's boxes", {"fixture", "box"}, dict)
    if (player_id, season) not in last:
        last.clear()
        last[player_id, season] = store.boxes.of(season, player_id)
    return last[player_id, season]


class _EveryonesGames:
    """A season's lines by player. They are kept bare, since figures take three times the memory."""

    def __init__(self, store: Store, season: int) -> None:
        sport = store.campaign.sport
        fixtures = {fixture.id: fixture for fixture in store.fixtures.of(season)}
        box_ids = store.boxes.ids_of(season, playoffs=False) | store.boxes.ids_of(season, playoffs=True)
        self._lines: dict[int, list[tuple[Fixture, Unknown, Line]]] = defaultdict(list)
        self._last_asked: dict[int, list[Appearance]] = {}
        for box in read_boxes(store, box_ids):
            unknown = frozenset(box.unknown_of(sport.statistics))
            for line in box.lines:
                self._lines[line.player_id].append((fixtures[box.fixture_id], unknown, line))

    def of(self, player_id: int) -> list[Appearance]:
        if player_id not in self._last_asked:
            games = [
                Appearance(fixture, line.team_id, Figures([(unknown, {**line.figures, GAMES: 1})]))
                for fixture, unknown, line in self._lines[player_id]
            ]
            self._last_asked = {player_id: sorted(games, key=lambda game: (game.fixture.day, game.fixture.id))}
        return self._last_asked[player_id]


def read_ahead(store: Store, season: int) -> None:
    """Reads a season's box scores once, for a caller that will want everyone's `appearances`. One season is kept."""
    kept = _read_ahead(store)
    if season not in kept:
        kept.clear()
        kept[season] = _EveryonesGames(store, season)


def _read_ahead(store: Store) -> dict[int, _EveryonesGames]:
    return store.remembered("read ahead", {"fixture", "box"}, dict)


def tables_for(sport: Sport, figures: Figures) -> list[StatTable]:
    """Returns the tables that list a player, with the one for their main work first."""
    listing = [table for table in sport.tables if table.lists(figures)]
    return sorted(listing, key=lambda table: -table.workload(figures))
