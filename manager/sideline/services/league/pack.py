"""The campaign's choice of what goes into tonight's pack."""

from dataclasses import dataclass, replace

from sideline.rules.pack import PackPart
from sideline.services.engine.command import Action, Command


@dataclass(frozen=True)
class ChoosePack(Command):
    parts: tuple[PackPart, ...]

    command_key = "pack.ChoosePack"
    undo_name = "pack choice"
    is_aside = True

    def run(self, action: Action) -> None:
        if set(self.parts) != set(action.campaign.pack_parts):
            action.save_campaign(replace(action.campaign, pack=self.parts))
