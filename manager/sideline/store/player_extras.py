"""What the group adds to a player, apart from the player's own row."""

from sideline.rules.player_extras import Note, PortraitChoice
from sideline.store.repositories import Repository
from sideline.store.tables import NoteRow, PortraitRow


class Portraits(Repository[PortraitChoice]):
    def of_player(self, player_id: int) -> PortraitChoice | None:
        return next(iter(self._prepared("of player", lambda: [PortraitRow.player == 0], player_id)), None)


class Notes(Repository[Note]):
    def of_player(self, player_id: int) -> list[Note]:
        return self._prepared("of player", lambda: [NoteRow.player == 0], player_id)
