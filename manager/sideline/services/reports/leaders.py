"""A season's or all seasons' statistics: each player's rows, the teams' totals and the leader boards."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from sideline.rules.players import Player
from sideline.rules.stat_tables import Entry, Measure, StatTable, Value
from sideline.rules.statistics import GAMES, Figures
from sideline.rules.wording import fold, rounded
from sideline.services.engine.command import Store
from sideline.services.league import archives
from sideline.services.reports.statistics import GamesPlayed, Part, Stint, added_up, games_played, totals

PLACES = 5  # on a leader board
_READS = {"campaign", "archive", "team", "player", "fixture", "box"}


class Leader(NamedTuple):
    """A player with one team, or the combined row of one who played for several."""

    player: Player  # with that season's name, and the number worn for that team
    name: str  # with the number, where two on a team share it
    team_id: int | None  # None in a combined row
    team: str
    figures: Figures
    team_ids: tuple[int, ...]  # all that the player has a row for
    combined: Figures | None = None  # the figures of the combined row that this one stands under

    @property
    def ranked_by(self) -> Figures:
        """The figures that count for a title."""
        return self.combined or self.figures


class TeamTotal(NamedTuple):
    team_id: int | None  # None for the whole league
    name: str
    figures: Figures  # with its stand-ins'


class Place(NamedTuple):
    rank: str  # "1", or "T2" in a tie
    name: str  # a player's, or "7 tied" where they do not all fit
    team: str
    entry: Entry
    player_ids: tuple[int, ...]
    names: tuple[str, ...]  # of everyone that it stands for
    team_id: int | None = None


class LeaderBoard(NamedTuple):
    title: str
    table: StatTable
    measure: Measure
    places: tuple[Place, ...]
    rule: str  # who qualifies, for a rate
    why_empty: str


@dataclass(frozen=True)
class Leaders:
    rows: tuple[Leader, ...]  # everyone who has played, in the order that they were signed
    _tables: tuple[StatTable, ...]
    _by_stint: Mapping[Stint, Figures]
    _team_names: Mapping[int, str]
    _games: GamesPlayed
    _share: Fraction  # of a team's games that a player must qualify over
    _thresholds: dict[object, int] = field(default_factory=dict, compare=False)  # those worked out so far
    _bests: dict[tuple[str, str], list[Leader]] = field(default_factory=dict, compare=False)  # likewise

    def rows_of(self, table: StatTable, *, by_team: bool = False) -> list[Leader]:
        """Returns the rows that a table lists, in its own order.

        A traded player's rows for each team follow the combined one, or by team stand alone.
        """
        measure = table.measure(table.sorted_by)
        rows = [row._replace(combined=None) for row in self.rows if row.team_id] if by_team else self.rows
        listed = [row for row in rows if table.lists(row.ranked_by) and row.figures[table.games]]
        return sorted(listed, key=lambda row: self.order(table, measure, row))

    def order(self, table: StatTable, measure: Measure, row: Leader) -> tuple[int, float]:
        """Returns a sort key: the best who qualify, then the best who do not, and last those with no value."""
        value = table.value(measure, row.ranked_by)
        if value is None:
            return 2, 0
        is_short = measure.rate is not None and not self.qualifies(table, row, measure.needs)
        return int(is_short), measure.best_first(value)

    def qualifies(self, table: StatTable, row: Leader, needs: Sequence[str] = ()) -> bool:
        """Says whether a player has played enough, in the games that recorded these statistics."""
        return table.qualifier.played(row.ranked_by.recorded(needs)) >= self._needed(table, row, needs)

    def shortfall(self, table: StatTable, measure: Measure, row: Leader) -> str:
        """Says why a player's rate cannot lead. It is empty if it can, and for a count."""
        if not measure.rate or self.qualifies(table, row, measure.needs):
            return ""
        return f"Short of the {self._needed(table, row, measure.needs):,} {table.qualifier.unit} that qualify."

    def _needed(self, table: StatTable, row: Leader, needs: Sequence[str]) -> int:
        """A traded player is held to whichever of their teams has played most."""
        key = (table.key, row.team_ids, tuple(needs))
        if key not in self._thresholds:
            games = max(self._games.by_team[team_id].recorded(needs)[GAMES] for team_id in row.team_ids)
            self._thresholds[key] = table.qualifier.needed(games * self._games.length * self._share)
        return self._thresholds[key]

    def rule(self, table: StatTable) -> str:
        """Says who qualifies."""
        per_game = rounded(table.qualifier.per_game * self._games.length * self._share, 2)
        return f"{per_game:g} {table.qualifier.unit} per team game"

    @cached_property
    def teams(self) -> tuple[TeamTotal, ...]:
        """Each team's totals, by name."""
        keys = {GAMES, *(table.games for table in self._tables)}
        sums = added_up((stint.team_id, figures) for stint, figures in self._by_stint.items())
        teams = [
            TeamTotal(team_id, self._team_names[team_id], figures.as_team(self._games.by_team[team_id], keys))
            for team_id, figures in sums.items()
        ]
        return tuple(sorted(teams, key=lambda team: fold(team.name)))

    @property
    def total(self) -> TeamTotal:
        """The one team's totals, or else the league's."""
        if len(self.teams) == 1:
            return self.teams[0]
        return TeamTotal(None, "League", Figures.sum(team.figures for team in self.teams))

    @cached_property
    def titles(self) -> dict[int, tuple[str, ...]]:
        """What each player leads the league in, alone or level, as "table.measure"."""
        titles = defaultdict(list)
        for table in self._tables:
            for measure in table.columns:
                for row in self.best(table, measure):
                    titles[row.player.id].append(f"{table.key}.{measure.key}")
        return {player_id: tuple(keys) for player_id, keys in titles.items()}

    def best(self, table: StatTable, measure: Measure) -> list[Leader]:
        """Returns whoever leads in a measure, alone or level."""
        key = (table.key, measure.key)
        if key not in self._bests:
            by_value = self._by_value(table, measure, self._whole_rows[table.key])
            self._bests[key] = by_value[min(by_value, key=measure.best_first)] if by_value else []
        return self._bests[key]

    @cached_property
    def _whole_rows(self) -> dict[str, list[Leader]]:
        """By table, one row for each player in it, whatever their teams."""
        whole = [row for row in self.rows if not row.combined]
        return {table.key: [row for row in whole if row.figures[table.games]] for table in self._tables}

    def boards(self) -> list[LeaderBoard]:
        boards = []
        for table in self._tables:
            whole = self._whole_rows[table.key]
            boards += [self._board(title, table, table.measure(key), whole) for title, key in table.boards]
        return boards

    def _by_value(self, table: StatTable, measure: Measure, rows: list[Leader]) -> dict[Value, list[Leader]]:
        """Returns those who can lead in a measure, by their value."""
        by_value: dict[Value, list[Leader]] = defaultdict(list)
        for row in rows:
            if measure.rate and not self.qualifies(table, row, measure.needs):
                continue
            value = table.value(measure, row.figures)
            if value is not None and (measure.rate or value > 0):
                by_value[value].append(row)
        return by_value

    def _board(self, title: str, table: StatTable, measure: Measure, rows: list[Leader]) -> LeaderBoard:
        by_value = self._by_value(table, measure, rows)
        places: list[Place] = []
        for value in sorted(by_value, key=measure.best_first):
            if len(places) >= PLACES or (places and len(places[-1].player_ids) > 1):
                break
            level = [(row, table.entry(measure, row.figures)) for row in by_value[value]]
            places += _places(level, len(places) + 1)
        why_empty = "Nobody qualifies yet." if measure.rate else "Nobody yet."
        if rows and not any(row.figures.recorded(measure.needs)[table.games] for row in rows):
            why_empty = "These games never recorded it."
        rule = f"min. {self.rule(table)}" if measure.rate else ""
        return LeaderBoard(title, table, measure, tuple(places), rule, why_empty)


def _places(level: list[tuple[Leader, Entry]], rank: int) -> list[Place]:
    """Returns the places of players who are exactly level: one each if they all fit, and otherwise one for all."""
    level = sorted(level, key=lambda pair: fold(pair[0].name))
    text = f"T{rank}" if len(level) > 1 else str(rank)
    if rank + len(level) - 1 <= PLACES:
        return [
            Place(text, row.name, row.team, entry, (row.player.id,), (row.name,), row.team_id) for row, entry in level
        ]
    entry = max((entry for _, entry in level), key=lambda entry: bool(entry.note))
    player_ids = tuple(row.player.id for row, _ in level)
    return [Place(text, f"{len(level)} tied", "", entry, player_ids, tuple(row.name for row, _ in level))]


def leaders(store: Store, season: int | None, team_id: int | None = None, part: Part = "regular") -> Leaders:
    """Returns a season's statistics, or with no season everyone's careers.

    With no team it covers the league, and a player who has had several teams has a combined row, followed by a row
    for each.
    """
    return store.remembered(("leaders", season, team_id, part), _READS, lambda: _leaders(store, season, team_id, part))


def _leaders(store: Store, season: int | None, team_id: int | None, part: Part) -> Leaders:
    by_stint = totals(store, season, part)
    if team_id is not None:
        by_stint = {stint: figures for stint, figures in by_stint.items() if stint.team_id == team_id}
    team_names = archives.team_names_in(store, season)
    players = archives.players_in(store, season, {stint.player_id for stint in by_stint})  # but not the stand-ins
    stints = [stint for stint in by_stint if stint.player_id in players]
    namesakes = Counter((stint.team_id, players[stint.player_id].name) for stint in stints)
    rows_by_player = defaultdict(list)
    for stint in stints:
        player = archives.in_shirt_of(store, players[stint.player_id], stint.team_id, season)
        has_namesake = namesakes[stint.team_id, player.name] > 1
        name = player.name_among_namesakes if has_namesake else player.name
        row = Leader(player, name, stint.team_id, team_names[stint.team_id], by_stint[stint], (stint.team_id,))
        rows_by_player[player.id].append(row)
    rows: list[Leader] = []
    for key, team_rows in rows_by_player.items():
        rows += _with_combined_row(archives.in_shirt_of(store, players[key], None, season), team_rows)
    # Few careers span all of a long campaign.
    is_many_seasons = season is None and store.campaign.season.number > 1
    share = Fraction(1, 2) if is_many_seasons else Fraction(1)
    tables = store.campaign.sport.tables
    return Leaders(tuple(rows), tables, by_stint, team_names, games_played(store, season, part), share)


def _with_combined_row(player: Player, team_rows: list[Leader]) -> list[Leader]:
    if len(team_rows) == 1:
        return team_rows
    figures = Figures.sum(row.figures for row in team_rows)
    team_ids = tuple(team_id for row in team_rows for team_id in row.team_ids)
    rows = [row._replace(combined=figures, team_ids=team_ids) for row in team_rows]
    combined = Leader(player, rows[0].name, None, f"{len(rows)} teams", figures, team_ids)
    return [combined, *rows]
