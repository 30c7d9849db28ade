"""The tables that can be exported. Their keys are public: see docs/files.md."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from sideline import pulse
from sideline.exchange.records import Record, blank_record, record_of, row_of
from sideline.exchange.writing import as_csv, as_json
from sideline.rules.refusal import Refusal
from sideline.rules.registry import all_sports
from sideline.rules.sports import Sport
from sideline.rules.stat_tables import StatTable, Value
from sideline.rules.statistics import GAMES, Figures
from sideline.rules.wording import listed, rounded
from sideline.services.engine.command import Store
from sideline.services.files.output import is_stream, replacing
from sideline.services.league.archives import in_shirt_of, player_names_in, team_names_in
from sideline.services.league.sheets import by_team, team_names
from sideline.services.reports.careers import age_of
from sideline.services.reports.injury_history import injury_records
from sideline.services.reports.leaders import leaders
from sideline.services.reports.register import everyone
from sideline.services.reports.schedule import scheduled_games
from sideline.services.reports.standings import standings
from sideline.services.reports.statistics import check_season
from sideline.services.reports.transactions import transactions

__all__ = ["FORMATS", "TABLES", "TEMPLATE", "export", "export_file", "statistics_tables"]

# Every sport has these, and also the statistics tables that it declares.
TABLES = ("roster", "injuries", "schedule", "standings", "stats", "log", "players", "transactions", "awards", "records")
SEASON_TABLES = ("schedule", "standings", "stats", "injuries", "log", "transactions", "awards")
FORMATS = ("csv", "json", "xlsx")
TEMPLATE = "template"
_RATE_PLACES = 6  # more than any page shows, so that a program can round once
_INJURY_KEYS = (
    "team",
    "name",
    "number",
    "kind",
    "attribute",
    "date",
    "back_on",
    "trait",
    "cause",
    "dice",
    "active",
    "healed_on",
    "cure",
)


class _Table(NamedTuple):
    titles: list[str]
    rows: list[dict[str, Any]]  # each by title


def statistics_tables() -> dict[str, Sport]:
    """Returns the key of every sport's statistics tables, each with its sport."""
    return {table.key: sport for sport in all_sports() for table in sport.tables}


def export(store: Store, table: str, form: str, season: int | None = None, *, playoffs: bool = False) -> bytes:
    """Returns a table, or the roster's template.

    With no season, the injuries, log, transactions and awards are every season's, and the rest the current one's.
    """
    _check_choices(store, table, season, playoffs=playoffs)
    if form == "json" and table == "roster":
        return as_json(_player_records(store)).encode()
    if form == "json" and table == TEMPLATE:
        return as_json([blank_record(store.campaign.sport, store.campaign.ratings)]).encode()
    titles, rows = _table(store, table, season, playoffs=playoffs)
    written = pulse.aside(lambda: _written(table, form, titles, rows))
    pulse.beat()  # the last moment for Stop
    return written


def _written(table: str, form: str, titles: Sequence[str], rows: Sequence[Mapping[str, object]]) -> bytes:
    if form == "xlsx":
        from sideline.exchange.xlsx_writer import as_xlsx  # here, to keep start-up quick

        return as_xlsx("Roster" if table == TEMPLATE else table.title(), titles, rows)
    if form == "json":
        return as_json(rows).encode()
    return as_csv(titles, rows).encode()


def export_file(
    store: Store, table: str, form: str, path: Path, season: int | None = None, *, playoffs: bool = False
) -> None:
    # Without it, Excel reads a CSV file's accents wrongly. In a stream it could land in the middle of other text.
    mark = BOM_UTF8 if form == "csv" and not is_stream(path) else b""
    with replacing(path) as scratch:
        scratch.write_bytes(mark + export(store, table, form, season, playoffs=playoffs))


def _check_choices(store: Store, table: str, season: int | None, *, playoffs: bool) -> None:
    own_tables = [own.key for own in store.campaign.sport.tables]
    if table not in (*TABLES, TEMPLATE, *own_tables):
        sport = statistics_tables()[table]
        raise Refusal(f"Only a {sport.title} campaign has {table}. This one has {listed(own_tables)}.")
    if playoffs and table not in own_tables:
        raise Refusal(f"Only {listed(own_tables)} can be exported for the playoffs alone.")
    if season is None:
        return
    with_seasons = (*SEASON_TABLES, *own_tables)
    if table not in with_seasons:
        name = {"players": "list of players", "records": "record book"}.get(table, table)
        raise Refusal(f"The {name} has no seasons. The tables that do are {listed(with_seasons)}.")
    check_season(store, season)


def _table(store: Store, table: str, season: int | None, *, playoffs: bool) -> _Table:
    one_season = season or store.campaign.season.number
    for declared in store.campaign.sport.tables:
        if declared.key == table:
            return _statistics(store, declared, one_season, playoffs=playoffs)
    if table == TEMPLATE:
        return _roster(store, [])
    match table:
        case "roster":
            return _roster(store, _player_records(store))
        case "injuries":
            return _injuries(store, season)
        case "schedule":
            return _schedule(store, one_season)
        case "standings":
            return _standings(store, one_season)
        case "stats":
            return _stats(store, one_season)
        case "players":
            return _players(store)
        case "transactions":
            return _transactions(store, season)
        case "awards":
            return _awards(store, season)
        case "records":
            return _records(store)
    return _log(store, season)


def _titled(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> _Table:
    records = []
    for row in rows:
        pulse.beat()
        records.append(dict(zip(titles, row, strict=True)))
    return _Table(list(titles), records)


def _player_records(store: Store) -> list[Record]:
    sport = store.campaign.sport
    names = team_names(store)
    return [record_of(sheet, names[sheet.player.team_id or 0], sport) for sheet in by_team(store)]


def _roster(store: Store, records: list[Record]) -> _Table:
    """Returns a table with the template's columns, and then any others that a player has."""
    sport = store.campaign.sport
    blank = row_of(blank_record(sport, store.campaign.ratings), sport)
    rows = [row_of(record, sport) for record in records]
    titles = dict.fromkeys(title for row in (blank, *rows) for title in row)
    return _Table(list(titles), rows)


def _players(store: Store) -> _Table:
    campaign = store.campaign
    rows = []
    for player, team, seasons in everyone(store):
        age = age_of(campaign, player)
        rows.append((team, player.name, player.number, player.position, player.status, player.born, age, seasons))
    return _titled(("team", "name", "number", "position", "status", "born", "age", "seasons"), rows)


def _transactions(store: Store, season: int | None) -> _Table:
    rows = [
        (item.id, item.day, item.season, move.kind, move.name, move.number, move.position, move.from_team, move.to_team)
        for item in transactions(store, season)
        for move in item.moves
    ]
    return _titled(
        ("transaction", "date", "season", "kind", "name", "number", "position", "from_team", "to_team"), rows
    )


def _awards(store: Store, season: int | None) -> _Table:
    from sideline.services.reports.honours import season_awards  # here, to keep start-up quick

    numbers = [season] if season else range(1, store.campaign.season.number + 1)
    rows = [
        (number, award.title, name, team or None, reason)
        for number in numbers
        for award, name, team, reason in season_awards(store, number)
    ]
    return _titled(("season", "award", "name", "team", "reason"), rows)


def _records(store: Store) -> _Table:
    from sideline.services.reports.records import records  # here, to keep start-up quick

    rows = []
    for record in records(store):
        for holder in record.holders:
            name = None if record.section == "team" else holder.name
            value = _number(record.value)
            rows.append(
                (record.section, record.title, value, record.text, name, holder.team or None, holder.season, holder.day)
            )
    return _titled(("span", "record", "value", "text", "name", "team", "season", "date"), rows)


def _schedule(store: Store, season: int) -> _Table:
    rows = [
        (fixture.day, home, away, fixture.home_score, fixture.away_score, fixture.is_playoff)
        for fixture, away, home in scheduled_games(store, season)
    ]
    return _titled(("date", "home", "away", "home_score", "away_score", "playoff"), rows)


def _standings(store: Store, season: int) -> _Table:
    rows = [
        (row.team, row.wins, row.losses, row.draws, row.scored, row.allowed) for row in standings(store, season).rows
    ]
    return _titled(("team", "wins", "losses", "draws", "scored", "allowed"), rows)


def _stats(store: Store, season: int) -> _Table:
    keys = [GAMES, *store.campaign.sport.season_columns]
    rows = [
        (row.team, row.player.name, row.player.number, *(_count(row.figures, key) for key in keys))
        for row in leaders(store, season, part="both").rows
        if row.team_id
    ]
    return _titled(("team", "name", "number", *keys), rows)


def _count(figures: Figures, key: str) -> int | None:
    """Returns None for what none of the games recorded."""
    return figures[key] if figures.recorded([key])[GAMES] else None


def _statistics(store: Store, table: StatTable, season: int, *, playoffs: bool) -> _Table:
    """As in an official register, a pitcher who never batted still has a batting row."""
    measures = [table.measure(key) for key in table.exported]
    rows = []
    for row in leaders(store, season, part="playoffs" if playoffs else "regular").rows:
        if row.team_id and row.figures[table.games]:
            player = row.player
            values = [_number(table.value(measure, row.figures)) for measure in measures]
            rows.append((row.team, player.name, player.number, player.retrosheet_id or None, *values))
    return _titled(("team", "name", "number", "retrosheet_id", *table.exported), rows)


def _number(value: Value | None) -> float | None:
    return rounded(value, _RATE_PLACES) if isinstance(value, Fraction) else value


def _injuries(store: Store, season: int | None) -> _Table:
    names = team_names_in(store, season)
    rows = []
    for injury, player, team_id, is_active in injury_records(store, season):
        dice = " ".join(map(str, injury.dice))
        rows.append(
            (
                names.get(team_id or 0),
                player.name,
                in_shirt_of(store, player, team_id, season).number,
                injury.kind,
                injury.attribute or None,
                injury.day,
                injury.back_on,
                injury.trait,
                injury.cause,
                dice,
                is_active,
                injury.healed_on,
                injury.cure,
            )
        )
    return _titled(_INJURY_KEYS, rows)


def _log(store: Store, season: int | None) -> _Table:
    campaign = store.campaign
    teams = team_names_in(store, season)
    players = player_names_in(store, season)
    entries = store.log.all()
    if season:
        entries = [entry for entry in entries if campaign.season_on(entry.day).number == season]
    rows = (
        (
            entry.day,
            entry.kind,
            teams.get(entry.team_id or 0),
            players.get(entry.player_id or 0),
            entry.text,
            entry.dice,
        )
        for entry in entries
    )
    return _titled(("date", "kind", "team", "name", "text", "dice"), rows)
