"""Signings, releases and the lists, for any number of players at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sideline.rules.players import Player, SquadList
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, listed
from sideline.services.engine.command import Action, Command
from sideline.services.league import teams
from sideline.services.league.sheets import sheet
from sideline.services.league.transactions import Transaction

_MOST_NAMED = 3
_ONTO = {"active": "made active", "injured": "put on the injured list", "reserve": "sent to the reserves"}


def _chosen(action: Action, player_ids: Iterable[int]) -> list[Player]:
    players = [action.store.players.get(player_id) for player_id in dict.fromkeys(player_ids)]
    if not players:
        raise Refusal("Choose a player first.")
    return players


def _named(players: list[Player]) -> str:
    if len(players) > _MOST_NAMED:
        return count(len(players), "player")
    return listed(player.name for player in players)


@contextmanager
def _in_brief(action: Action, done: str) -> Iterator[None]:
    """Tells the user one sentence in place of many. The log still has a line for each player."""
    start = len(action.said)
    yield
    moved = len(action.said) - start
    if moved > _MOST_NAMED:
        action.said[start:] = [f"{count(moved, 'player')} {done}."]


@dataclass(frozen=True)
class ChangeList(Command):
    player_ids: tuple[int, ...]
    to_list: SquadList

    command_key = "league.moves.ChangeList"
    undo_name = "change of list"

    def run(self, action: Action) -> None:
        transaction = Transaction(action)
        with _in_brief(action, _ONTO[self.to_list]):
            for player in _chosen(action, self.player_ids):
                is_joining = self.to_list == "injured" and player.status != "injured"
                if is_joining and not sheet(action.store, player.id).injuries:
                    raise Refusal(f"{player.name} is not hurt. A fit player can go to the reserves.")
                transaction.change_list(player, self.to_list)


@dataclass(frozen=True)
class ReleasePlayers(Command):
    player_ids: tuple[int, ...]
    retires: bool = False

    command_key = "league.moves.ReleasePlayers"
    undo_name = "release"

    def run(self, action: Action) -> None:
        transaction = Transaction(action)
        with _in_brief(action, "retired" if self.retires else "released"):
            for player in _chosen(action, self.player_ids):
                transaction.release(player, retires=self.retires)


@dataclass(frozen=True)
class RemovePlayers(Command):
    """Takes players out of the campaign. Those whom its records need are released instead."""

    player_ids: tuple[int, ...]

    command_key = "league.moves.RemovePlayers"
    undo_name = "player removal"

    def run(self, action: Action) -> None:
        players = _chosen(action, self.player_ids)
        needed = [player for player in players if _is_needed(action, player)]
        if len(needed) == len(players) and all(player.released for player in needed):
            raise Refusal(f"The campaign's records need {_named(needed)}, who cannot be removed.")
        transaction = Transaction(action)
        with _in_brief(action, "removed"):
            for player in players:
                if player not in needed:
                    transaction.remove(player)
        start = len(action.said)
        for player in needed:
            transaction.release(player)
        if needed:
            action.said[start:] = [f"The campaign's records need {_named(needed)}: released, not removed."]


def _is_needed(action: Action, player: Player) -> bool:
    is_playing = player.team_id is not None and action.store.games.is_unfinished(player.team_id)
    return is_playing or teams.has_a_past(action, player)


@dataclass(frozen=True)
class SignPlayers(Command):
    team_id: int
    player_ids: tuple[int, ...]

    command_key = "league.moves.SignPlayers"
    undo_name = "signing"

    def run(self, action: Action) -> None:
        players = _chosen(action, self.player_ids)
        for player in players:
            if not player.released:
                raise Refusal(f"{player.name} is not a free agent. It would take a trade.")
        Transaction(action).exchange([(player, self.team_id) for player in players])


@dataclass(frozen=True)
class GenerateFreeAgent(Command):
    position: str = ""  # empty for any

    command_key = "league.moves.GenerateFreeAgent"
    undo_name = "new free agent"

    def run(self, action: Action) -> None:
        sport = action.campaign.sport
        position = sport.parse_position(self.position) or action.luck.choice(sport.squad)
        player = teams.generate_free_agent(action, position)
        action.log("roster", f"{player.name} ({position}) is looking for a team.", player)
        action.result = player.id
