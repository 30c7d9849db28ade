"""The tables that can be exported. Their keys are public: see docs/files.md."""

from pathlib import Path

from sideline.exchange.records import Record, record_of, row_of
from sideline.exchange.writing import as_csv, as_json, replacing
from sideline.services import seasons
from sideline.services.action import Store
from sideline.services.sheets import by_team, team_names

__all__ = ["FORMATS", "TABLES", "export", "export_file", "replacing"]

TABLES = ("roster", "injuries", "schedule", "standings", "stats", "log")
FORMATS = ("csv", "json")
_INJURY_KEYS = ("team", "name", "number", "kind", "attribute", "date", "back_on", "trait", "cause", "dice")
_INJURY_KEYS_AFTER = ("active", "healed_on", "cure")
_LOG_KEYS = ("date", "kind", "team", "name", "text", "dice")


def export(store: Store, table: str, form: str) -> str:
    if table == "roster":
        return _roster(store, form)
    keys, read = {
        "injuries": ((*_INJURY_KEYS, *_INJURY_KEYS_AFTER), _injuries),
        "schedule": (("date", "home", "away", "home_score", "away_score", "playoff"), _schedule),
        "standings": (("team", "wins", "losses", "draws", "scored", "allowed"), _standings),
        "stats": (("team", "name", "number", *seasons.FIGURES[store.campaign.sport_key].values()), _stats),
        "log": (_LOG_KEYS, _log),
    }[table]
    rows = [dict(zip(keys, row, strict=True)) for row in read(store)]
    return as_json(rows) if form == "json" else as_csv(keys, rows)


def export_file(store: Store, table: str, form: str, path: Path) -> None:
    with replacing(path) as scratch:
        # Without the mark, Excel reads a CSV file's accents wrongly.
        scratch.write_bytes(export(store, table, form).encode("utf-8-sig" if form == "csv" else "utf-8"))


def _roster(store: Store, form: str) -> str:
    sport, names = store.campaign.sport, team_names(store)
    records = [record_of(sheet, names[sheet.player.team_id], sport) for sheet in by_team(store)]
    if form == "json":
        return as_json(records)
    return as_csv([] if records else list(row_of(Record(), sport)), [row_of(record, sport) for record in records])


def _schedule(store: Store) -> list[tuple[object, ...]]:
    names, games = team_names(store), store.fixtures.of(store.campaign.season.number)
    return [
        (each.day, names[each.home_id], names[each.away_id], each.home_score, each.away_score, each.series is not None)
        for each in games
    ]


def _standings(store: Store) -> list[tuple[object, ...]]:
    names = team_names(store)
    return [
        (names[each.team_id], each.wins, each.losses, each.draws, each.scored, each.allowed)
        for each in seasons.table(store)
    ]


def _stats(store: Store) -> list[tuple[object, ...]]:
    names, totals = team_names(store), seasons.totals(store, store.campaign.season.number)
    keys, players = seasons.FIGURES[store.campaign.sport_key].values(), store.players.among(totals)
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
