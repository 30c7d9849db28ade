"""Entering and leaving the hall of fame. The GM decides both: `reports/hall_of_fame.py` only suggests."""

from dataclasses import dataclass

from sideline.rules.honours import Induction
from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Action, Command


@dataclass(frozen=True)
class Induct(Command):
    player_id: int

    command_key = "history.Induct"
    undo_name = "induction"

    def run(self, action: Action) -> None:
        player = action.store.players.get(self.player_id)
        if action.store.inductions.of_player(player.id):
            raise Refusal(f"{player.name} is in the hall of fame already.")
        action.store.inductions.add(Induction(player.id, action.campaign.season.number, action.today))
        action.log("honour", f"{player.name} enters the hall of fame.", player)


@dataclass(frozen=True)
class RemoveFromHall(Command):
    player_id: int

    command_key = "history.RemoveFromHall"
    undo_name = "removal from the hall of fame"

    def run(self, action: Action) -> None:
        player = action.store.players.get(self.player_id)
        induction = action.store.inductions.of_player(player.id)
        if not induction:
            raise Refusal(f"{player.name} is not in the hall of fame.")
        action.store.inductions.remove(induction.id)
        action.log("honour", f"{player.name} is removed from the hall of fame.", player)
