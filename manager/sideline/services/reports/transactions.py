"""The transactions of a league, a team or a player, put into words. A past season keeps its names."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sideline.rules.moves import Kind, Move
from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.league import archives

_TITLES: dict[Kind, str] = {
    "joined": "New player",
    "signed": "Signing",
    "traded": "Trade",
    "released": "Release",
    "retired": "Retirement",
    "removed": "Removal",
    "injured": "Injured list",
    "sent_down": "Reserves",
    "activated": "Activation",
    "called_up": "Call-up",
}
_DEEDS: dict[Kind, str] = {
    "joined": "add {who}",
    "signed": "sign {who}",
    "traded": "send {who} to {to_team}",
    "released": "release {who}",
    "retired": "see {who} retire",
    "removed": "remove {who}",
    "injured": "put {who} on the injured list",
    "sent_down": "send {who} to the reserves",
    "activated": "activate {who}",
    "called_up": "call up {who}",
}
_WITH_NO_TEAM: dict[Kind, str] = {"retired": "Retired", "removed": "Removed"}


class MoveRow(NamedTuple):
    """One player's part in a transaction."""

    kind: Kind
    player_id: int
    name: str
    number: str
    position: str
    from_id: int | None
    from_team: str | None
    to_id: int | None
    to_team: str | None


class TransactionRow(NamedTuple):
    id: int
    day: date
    season: int
    moves: tuple[MoveRow, ...]

    @property
    def title(self) -> str:
        """Names the move that the others follow from."""
        kinds = [move.kind for move in self.moves]
        return _TITLES["activated" if "activated" in kinds else kinds[0]]

    @property
    def text(self) -> str:
        """Tells it as a sports page would: "Herons send Abe Inkwell (C) to Foxes for Vi Zephyr (SS)." """
        groups: dict[tuple[Kind, str | None, str | None], list[MoveRow]] = defaultdict(list)
        for move in self.moves:
            groups[move.kind, move.from_team, move.to_team].append(move)
        if [kind for kind, _, _ in groups] == ["traded", "traded"]:
            given, received = groups.values()
            return f"{given[0].from_team} send {_who(given)} to {given[0].to_team} for {_who(received)}."
        sentences = []
        deeds_by_team = defaultdict(list)
        for (kind, from_team, to_team), moves in groups.items():
            if team := from_team or to_team:
                deeds_by_team[team].append(_DEEDS[kind].format(who=_who(moves), to_team=to_team))
            else:
                sentences.append(f"{_WITH_NO_TEAM.get(kind, _TITLES[kind])}, with no team: {_who(moves)}.")
        return " ".join([*(f"{team} {', and '.join(deeds)}." for team, deeds in deeds_by_team.items()), *sentences])


def _who(moves: Iterable[MoveRow]) -> str:
    return listed(f"{move.name} ({move.position})" if move.position else move.name for move in moves)


def transactions(store: Store, season: int | None = None, team_id: int | None = None) -> list[TransactionRow]:
    """Returns the transactions of a season or of all, and of a team or of all, oldest first."""
    rows = _grouped(store, store.moves.of(season))
    if team_id is None:
        return rows
    return [row for row in rows if any(team_id in (move.from_id, move.to_id) for move in row.moves)]


def player_transactions(store: Store, player_id: int) -> list[TransactionRow]:
    """Returns every transaction that a player had a part in, oldest first."""
    return _grouped(store, store.moves.alongside(player_id))


def _grouped(store: Store, moves: list[Move]) -> list[TransactionRow]:
    seasons = {move.season for move in moves}
    team_names = {season: archives.team_names_in(store, season) for season in seasons}
    player_names = {season: archives.player_names_in(store, season) for season in seasons}
    together = defaultdict(list)
    for move in moves:
        together[move.transaction_id].append(move)
    rows = []
    for transaction_id, its_moves in together.items():
        season = its_moves[0].season
        named = tuple(_named(move, team_names[season], player_names[season]) for move in its_moves)
        rows.append(TransactionRow(transaction_id, its_moves[0].day, season, named))
    return rows


def _named(move: Move, teams: dict[int, str], players: dict[int, str]) -> MoveRow:
    return MoveRow(
        move.kind,
        move.player_id,
        players.get(move.player_id, move.name),
        move.number,
        move.position,
        move.from_id,
        teams.get(move.from_id, move.from_name) if move.from_id else None,
        move.to_id,
        teams.get(move.to_id, move.to_name) if move.to_id else None,
    )
