"""The tables that can be exported. Their keys are public: see docs/files.md."""

from codecs import BOM_UTF8
from pathlib import Path

from sideline.exchange.records import blank_record, record_of, row_of
from sideline.exchange.writing import as_csv, as_json, replacing
from sideline.services.engine.command import Store
from sideline.services.league import results
from sideline.services.league.sheets import by_team, team_names
from sideline.services.reports import statistics

__all__ = ["FORMATS", "TABLES", "TEMPLATE", "export", "export_file", "replacing"]

TABLES = ("roster", "injuries", "schedule", "standings", "stats", "log")
FORMATS = ("csv", "json", "xlsx")
TEMPLATE = "template"
_INJURY_KEYS = (
    *("team", "name", "number", "kind", "attribute", "date", "back_on"),
    *("trait", "cause", "dice", "active", "healed_on", "cure"),
)


def export(store: Store, table: str, form: str, season: int | None = None) -> bytes:
    """A table, or the roster's template. The schedule, standings and statistics are the current season's by default."""
    if table in ("roster", TEMPLATE):
        sport, names = store.campaign.sport, team_names(store)
        chosen = by_team(store) if table == "roster" else []
        records = [record_of(sheet, names[sheet.player.team_id], sport) for sheet in chosen]
        blank = blank_record(sport, store.campaign.ratings)
        if form == "json":
            return as_json(records if table == "roster" else [blank]).encode()
        rows = [row_of(record, sport) for record in records]
        titles = list(dict.fromkeys(title for row in (row_of(blank, sport), *rows) for title in row))
    else:
        titles, cells = _table(store, table, season or store.campaign.season.number)
        rows = [dict(zip(titles, each, strict=True)) for each in cells]
    if form == "xlsx":
        from sideline.exchange.xlsx_writer import as_xlsx

        return as_xlsx("Roster" if table == TEMPLATE else table.title(), titles, rows)
    return (as_json(rows) if form == "json" else as_csv(titles, rows)).encode()


def export_file(store: Store, table: str, form: str, path: Path, season: int | None = None) -> None:
    with replacing(path) as scratch:
        # Without the mark, Excel reads a CSV file's accents wrongly.
        scratch.write_bytes(BOM_UTF8 * (form == "csv") + export(store, table, form, season))


def _table(store: Store, table: str, season: int) -> tuple[list[str], list[tuple[object, ...]]]:
    match table:
        case "injuries":
            return list(_INJURY_KEYS), _injuries(store)
        case "schedule":
            return ["date", "home", "away", "home_score", "away_score", "playoff"], _schedule(store, season)
        case "standings":
            return ["team", "wins", "losses", "draws", "scored", "allowed"], _standings(store, season)
        case "stats":
            keys = [heading.key for heading in statistics.season_headings(store.campaign.sport)]
            return ["team", "name", "number", *keys], _stats(store, season)
    return ["date", "kind", "team", "name", "text", "dice"], _log(store)


def _schedule(store: Store, season: int) -> list[tuple[object, ...]]:
    names, games = team_names(store), store.fixtures.of(season)
    return [
        (each.day, names[each.home_id], names[each.away_id], each.home_score, each.away_score, each.series is not None)
        for each in games
    ]


def _standings(store: Store, season: int) -> list[tuple[object, ...]]:
    names = team_names(store)
    return [
        (names[each.team_id], each.wins, each.losses, each.draws, each.scored, each.allowed)
        for each in results.table(store, season)
    ]


def _stats(store: Store, season: int) -> list[tuple[object, ...]]:
    names, totals = team_names(store), statistics.totals(store, season)
    keys, players = (
        [heading.key for heading in statistics.season_headings(store.campaign.sport)],
        store.players.among(totals),
    )
    return [(names[each.team_id], each.name, each.number, *(totals[each.id][key] for key in keys)) for each in players]


def _injuries(store: Store) -> list[tuple[object, ...]]:
    names, players, today = (
        team_names(store),
        {player.id: player for player in store.players.all()},
        store.campaign.today,
    )
    return [
        (
            *(names[player.team_id], player.name, player.number),
            *(each.kind, each.attribute or None, each.day, each.back_on),
            *(each.trait, each.cause, " ".join(map(str, each.dice))),
            *(each.is_active(today), each.healed_on, each.cure),
        )
        for each in store.injuries.all()
        for player in [players[each.player_id]]
    ]


def _log(store: Store) -> list[tuple[object, ...]]:
    names, players = team_names(store), {player.id: player.name for player in store.players.all()}
    return [
        (each.day, each.kind, names.get(each.team_id or 0), players.get(each.player_id or 0), each.text, each.dice)
        for each in store.log.all()
    ]
