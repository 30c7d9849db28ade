"""The tables that can be exported. Their keys are public: see docs/files.md."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sideline.exchange.records import Record, blank_record, record_of, row_of
from sideline.exchange.writing import as_csv, as_json
from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.files.output import replacing
from sideline.services.league.archives import player_names_in, team_names_in
from sideline.services.league.sheets import by_team, team_names
from sideline.services.reports.injury_history import injury_records
from sideline.services.reports.leaders import leaders
from sideline.services.reports.schedule import scheduled_games
from sideline.services.reports.standings import standings
from sideline.services.reports.statistics import season_headings

__all__ = ["FORMATS", "TABLES", "TEMPLATE", "export", "export_file"]

TABLES = ("roster", "injuries", "schedule", "standings", "stats", "log")
SEASON_TABLES = ("schedule", "standings", "stats", "injuries", "log")
FORMATS = ("csv", "json", "xlsx")
TEMPLATE = "template"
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


def export(store: Store, table: str, form: str, season: int | None = None) -> bytes:
    """Returns a table, or the roster's template.

    With no season, the injuries and the log are every season's, and the other tables the current season's.
    """
    if season is not None:
        _check_season(store, table, season)
    if form == "json" and table == "roster":
        return as_json(_player_records(store)).encode()
    if form == "json" and table == TEMPLATE:
        return as_json([blank_record(store.campaign.sport, store.campaign.ratings)]).encode()
    titles, rows = _table(store, table, season)
    if form == "xlsx":
        from sideline.exchange.xlsx_writer import as_xlsx  # here, to keep start-up quick

        return as_xlsx("Roster" if table == TEMPLATE else table.title(), titles, rows)
    if form == "json":
        return as_json(rows).encode()
    return as_csv(titles, rows).encode()


def export_file(store: Store, table: str, form: str, path: Path, season: int | None = None) -> None:
    mark = BOM_UTF8 if form == "csv" else b""  # without it, Excel reads a CSV file's accents wrongly
    with replacing(path) as scratch:
        scratch.write_bytes(mark + export(store, table, form, season))


def _check_season(store: Store, table: str, season: int) -> None:
    if table not in SEASON_TABLES:
        raise Refusal(f"The {table} has no seasons. The tables that do are {listed(SEASON_TABLES)}.")
    last = store.campaign.season.number
    if not 1 <= season <= last:
        known = "only season 1" if last == 1 else f"seasons 1 to {last}"
        raise Refusal(f"There is no season {season}. This campaign has {known}.")


def _table(store: Store, table: str, season: int | None) -> _Table:
    one_season = season or store.campaign.season.number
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
    return _log(store, season)


def _titled(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> _Table:
    return _Table(list(titles), [dict(zip(titles, row, strict=True)) for row in rows])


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
    keys = [heading.key for heading in season_headings(store.campaign.sport)]
    team_rows = [row for row in leaders(store, season, part="both").rows if row.team_id]
    in_signing_order = sorted(team_rows, key=lambda row: row.player.id)
    rows = [
        (row.team, row.player.name, row.player.number, *(row.figures[key] for key in keys)) for row in in_signing_order
    ]
    return _titled(("team", "name", "number", *keys), rows)


def _injuries(store: Store, season: int | None) -> _Table:
    names = team_names_in(store, season)
    rows = []
    for injury, player, team_id, is_active in injury_records(store, season):
        dice = " ".join(map(str, injury.dice))
        rows.append(
            (
                names.get(team_id or 0),
                player.name,
                player.number,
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
    rows = [
        (
            entry.day,
            entry.kind,
            teams.get(entry.team_id or 0),
            players.get(entry.player_id or 0),
            entry.text,
            entry.dice,
        )
        for entry in entries
    ]
    return _titled(("date", "kind", "team", "name", "text", "dice"), rows)
