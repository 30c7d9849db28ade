"""The story cards that have been dealt."""

from sideline.rules.story_cards import StoryCard
from sideline.store.repository import Repository
from sideline.store.tables import StoryRow


class StoryCards(Repository[StoryCard]):
    def in_play(self) -> StoryCard | None:
        return next(iter(self._prepared("in play", lambda: [StoryRow.is_in_play == 0], True)), None)

    def discarded(self) -> list[StoryCard]:
        return self._prepared("discarded", lambda: [StoryRow.is_discarded == 0], True)

    def of_player(self, player_id: int) -> list[StoryCard]:
        return self._prepared("of player", lambda: [StoryRow.player == 0], player_id)
