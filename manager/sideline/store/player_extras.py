"""What a player gathers, apart from the player's own row."""

from sideline.rules.player_extras import Note, PortraitChoice, TraitUsage
from sideline.store.repository import Repository
from sideline.store.tables import NoteRow, PortraitRow, UsageRow


class Portraits(Repository[PortraitChoice]):
    def of_player(self, player_id: int) -> PortraitChoice | None:
        return next(iter(self._prepared("of player", lambda: [PortraitRow.player == 0], player_id)), None)


class Usages(Repository[TraitUsage]):
    def of_player(self, player_id: int) -> list[TraitUsage]:
        return self._prepared("of player", lambda: [UsageRow.player == 0], player_id)


class Notes(Repository[Note]):
    def of_player(self, player_id: int) -> list[Note]:
        return self._prepared("of player", lambda: [NoteRow.player == 0], player_id)
