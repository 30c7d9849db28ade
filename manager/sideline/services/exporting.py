"""The tables that can be exported. Their keys are public: see docs/files.md."""

from pathlib import Path

from sideline.exchange.records import Record, record_of, row_of
from sideline.exchange.writing import as_csv, as_json, replacing
from sideline.services.action import Store
from sideline.services.sheets import by_team, team_names

__all__ = ["FORMATS", "TABLES", "export", "export_file", "replacing"]

TABLES = ("roster", "injuries", "log")
FORMATS = ("csv", "json")
_INJURY_KEYS = ("team", "name", "number", "kind", "attribute", "date", "back_on", "trait", "cause", "dice")
_INJURY_KEYS_AFTER = ("active", "healed_on", "cure")
_LOG_KEYS = ("date", "kind", "team", "name", "text", "dice")


def export(store: Store, table: str, form: str) -> str:
    if table == "roster":
        return _roster(store, form)
    keys, cells = (
        (_LOG_KEYS, _log(store)) if table == "log" else ((*_INJURY_KEYS, *_INJURY_KEYS_AFTER), _injuries(store))
    )
    rows = [dict(zip(keys, row, strict=True)) for row in cells]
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
