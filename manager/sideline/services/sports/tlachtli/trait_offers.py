"""How good a trait's chance must be before a pilot's player is asked about it."""

from dataclasses import dataclass, replace

from sideline.rules.players import Player, check_trait_threshold
from sideline.services.engine.command import Action
from sideline.services.league.players import PlayerChange


@dataclass(frozen=True)
class SetTraitThreshold(PlayerChange):
    percent: int  # 0 has every trait offered

    command_key = "tlachtli.trait_offers.SetTraitThreshold"
    undo_name = "trait offers"
    log_kind = "trait"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        changed = replace(player, trait_threshold=check_trait_threshold(self.percent))
        if not self.percent:
            return changed, f"{player.name} is offered a trait whenever it could help."
        return changed, f"{player.name} is offered no trait with a chance below {self.percent}%."
