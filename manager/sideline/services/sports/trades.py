"""A trade between two teams, in which a newcomer takes the place of one who played the same position."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.transactions import Transaction
from sideline.services.sports.registry import plugin_for


@dataclass(frozen=True)
class Trade(Command):
    """Two teams exchange players. One side may give nobody."""

    first_id: int
    first_gives: tuple[int, ...]
    second_id: int
    second_gives: tuple[int, ...]

    command_key = "league.moves.Trade"
    undo_name = "trade"

    def run(self, action: Action) -> None:
        if self.first_id == self.second_id:
            raise Refusal("A trade takes two teams.")
        going = [
            *_leaving(action, self.first_id, self.first_gives, self.second_id),
            *_leaving(action, self.second_id, self.second_gives, self.first_id),
        ]
        if not going:
            raise Refusal("Tick at least one player to trade.")
        Transaction(action).exchange(going)
        for team_id in (self.first_id, self.second_id):
            gone = [player for player, _ in going if player.team_id == team_id]
            come = [action.store.players.get(player.id) for player, to_id in going if to_id == team_id]
            _hand_over_places(action.store, team_id, gone, come)


def _leaving(action: Action, team_id: int, player_ids: Iterable[int], to_id: int) -> Iterator[tuple[Player, int]]:
    team = action.store.teams.get(team_id)
    for player_id in dict.fromkeys(player_ids):
        player = action.store.players.get(player_id)
        if player.released or player.team_id != team.id:
            raise Refusal(f"{player.name} does not play for {team.name}.")
        yield player, to_id


def _hand_over_places(store: Store, team_id: int, gone: list[Player], come: list[Player]) -> None:
    unplaced = [player for player in come if player.is_active]
    for old in sorted(gone, key=lambda player: not player.starter):
        new = next((player for player in unplaced if player.position == old.position), None)
        if new:
            unplaced.remove(new)
            store.players.put(replace(new, starter=old.starter))
            plugin_for(store.campaign.sport).hand_over_place(store, team_id, old.id, new.id)
