"""The story card in play, and those that a player has had."""

from typing import TYPE_CHECKING, NamedTuple

from sideline.rules.story_cards import StoryCard
from sideline.store.file import Store

if TYPE_CHECKING:
    from sideline.rules.challenges import Tally


class StoryCardRow(NamedTuple):
    story: StoryCard
    name: str
    is_bennie_spent: bool = False  # in the game that is being shown

    @property
    def headline(self) -> str:
        if self.story.has_bennie:
            return f"{self.name} took {self.story.card} unseen"
        return f"{self.story.card} fell on {self.name}"

    @property
    def bennie(self) -> str:
        if self.is_bennie_spent:
            return "Bennie spent in this game"
        return "★ Bennie" if self.story.has_bennie else ""

    @property
    def summary(self) -> str:
        """The card and what it does, on one line."""
        bennie = f" · {self.bennie}" if self.bennie else ""
        return f"Story card {self.story.card} · {self.name} · {self.story.effect}{bennie}"


def in_play(store: Store, tally: "Tally | None" = None) -> StoryCardRow | None:
    story = store.story_cards.in_play()
    if not story:
        return None
    is_spent = tally is not None and tally.bennies.get(story.player_id) == story.id
    return StoryCardRow(story, store.players.get(story.player_id).name, is_spent)


def of_player(store: Store, player_id: int) -> list[StoryCardRow]:
    """Returns a player's story cards, the oldest first."""
    name = store.players.get(player_id).name
    return [StoryCardRow(story, name) for story in store.story_cards.of_player(player_id)]
