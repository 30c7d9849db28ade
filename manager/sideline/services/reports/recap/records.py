"""The records that fell. The log announced each, and the record book says whether its game still counts."""

import re
from collections.abc import Iterator

from sideline.rules.history import SPAN_WORDS
from sideline.rules.log import LogEntry
from sideline.services.engine.command import Store
from sideline.services.reports import records
from sideline.services.reports.links import to_player
from sideline.services.reports.recap.desk import Desk, item
from sideline.services.reports.recap.items import NewsItem

_MOST_TOLD = 4
_ANNOUNCED = re.compile(r"(?P<subject>.*): (?P<value>[\d,.]+)\. It stood at ")


def record_news(desk: Desk) -> Iterator[NewsItem]:
    entries = [entry for entry in desk.logged("record") if desk.covers(entry.team_id)]
    if desk.scope.is_one_game:
        game = desk.games[0]
        same_day = desk.store.fixtures.played_on(game.day)
        only_game = [team_id for team_id in game.team_ids if sum(team_id in other.teams for other in same_day) == 1]
        entries = [entry for entry in desk.logged("record") if game.fixture and entry.team_id in only_game]
    entries = _still_true(desk.store, entries)
    players = desk.players(entry.player_id for entry in entries if entry.player_id)
    entries.sort(key=lambda entry: desk.follows(entry.team_id))
    for place, entry in enumerate(reversed(entries[-_MOST_TOLD:])):
        player = players.get(entry.player_id or 0)
        links = [to_player(player)] if player else desk.team_links(entry.team_id)
        text = entry.text.replace(" sets the ", " set the ")
        if player:
            text = text.replace(f"{player.name} set", f"{desk.with_team(player.name, entry.team_id)} set", 1)
        headline = f"A record for {links[0].name}" if links else ""
        yield item("honours", (68 if desk.follows(entry.team_id) else 50) - 5 * place, text, links, headline)


def _still_true(store: Store, entries: list[LogEntry]) -> list[LogEntry]:
    """Leaves out the records that a reset or a correction has taken away. The book is slow, so it is read only then."""
    if not entries:
        return []
    # A result is logged under a team, and a change to one is not.
    changes = [entry.id for entry in store.log.since(entries[0].day, "result") if not entry.team_id]
    last_change = max(changes, default=0)
    return [entry for entry in entries if entry.id > last_change or _is_in_the_book(store, entry)]


def _is_in_the_book(store: Store, entry: LogEntry) -> bool:
    """Says whether its holder still has the record, or someone else has since gone past it."""
    announced = _ANNOUNCED.match(entry.text)
    if not announced:
        return False
    value = _number(announced["value"])
    for name, best, holder_ids in _book(store, of_players=bool(entry.player_id)):
        if not announced["subject"].endswith(name):
            continue
        if (entry.player_id or entry.team_id) in holder_ids:
            return _number(best) >= value
        return _number(best) > value
    return False


def _book(store: Store, *, of_players: bool) -> Iterator[tuple[str, str, list[int | None]]]:
    """Yields each record as the log names it, with its figure and its holders."""
    if of_players:
        for span, kind, marks in records.standing_records(store):
            name = f"{SPAN_WORDS[span]} record for {kind.in_a_sentence}"
            yield name, marks[0][1].text, [mark.player_id for _, mark in marks]
    else:
        for row in records.records(store):
            if row.section == "team":
                yield f"record for the {row.title.lower()}", row.text, [holder.team_id for holder in row.holders]


def _number(text: str) -> float:
    return float(text.replace(",", ""))
