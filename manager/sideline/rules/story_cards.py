"""The story card: what it means for the player character that it falls on."""

from dataclasses import dataclass
from datetime import date

from sideline.rules.cards import FULL_DECK, Card
from sideline.rules.dates import check_date
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import check_range, parse_line, require
from sideline.rules.sports import Ratings
from sideline.rules.wording import nagging_injuries, signed

THEMES = {"s": "The media", "h": "Family and romance", "c": "The team", "d": "Health"}
MOST_MODIFIER = 5
PROMPT_LIMIT = 240
BENNIE_BUYS = "In each game of this play session: one more challenge, or one more die."


def bennie_buys(ratings: Ratings) -> str:
    if any(skill.is_check for skill in ratings.skills):
        return "In each game of this play session: one more challenge, one more die, or a failed d10 rolled again."
    return BENNIE_BUYS


@dataclass(frozen=True)
class Prompt:
    text: str
    skill: str = ""  # that the card's modifier suits


@dataclass(frozen=True)
class StoryCard:
    """A card as it was dealt. It keeps its words and its effect, so that nothing later rewrites it."""

    player_id: int
    day: date
    card: Card
    prompt: str
    skill: str = ""
    modifier: int = 0  # to that skill's target number
    has_bennie: bool = False  # a volunteer took it
    heals: int = 0
    hurt_ids: tuple[int, ...] = ()  # the nagging injuries that it could have healed
    healed_ids: tuple[int, ...] = ()
    is_in_play: bool = True  # its play session has not ended
    is_discarded: bool = True  # the deck has not been shuffled since
    id: int = 0

    @property
    def label(self) -> str:
        """What a roll, or a healed injury, calls it."""
        return f"story card {self.card}"

    @property
    def is_good(self) -> bool:
        return self.card.rank % 2 == 0

    @property
    def theme(self) -> str:
        return f"{THEMES[self.card.suit]}: {'good' if self.is_good else 'bad'} news"

    @property
    def effects(self) -> tuple[str, ...]:
        effects = []
        if self.healed_ids:
            effects.append(f"Healed {nagging_injuries(len(self.healed_ids))}")
        elif self.heals:
            effects.append("Nothing to heal")
        if self.modifier:
            effects.append(f"{self.skill} {signed(self.modifier)}")
        return tuple(effects)

    @property
    def effect(self) -> str:
        return ", ".join(self.effects) or "No effect on the dice"


def heals(card: Card, rules: HouseRules) -> int:
    """Each suit has a meaning of its own here, so only diamonds heal, whatever the daily card does."""
    if card.suit != "d" or card.rank % 2:
        return 0
    return rules.heals[card.rank // 2 - 1]


def modifier_of(card: Card) -> int:
    is_even = card.rank % 2 == 0
    if card.rank < 6 or (is_even and card.suit == "d"):
        return 0
    size = 2 if card.rank >= 10 else 1
    return size if is_even else -size


def validate_story_card(story: StoryCard) -> None:
    check_date(story.day)
    require(story.card in FULL_DECK, "A story card must be one of the 52.")
    parse_line("A prompt", story.prompt, required=True, limit=PROMPT_LIMIT)
    check_range("A story card's effect", story.modifier, -MOST_MODIFIER, MOST_MODIFIER)
    require(story.skill or not story.modifier, "Choose the skill that the effect is on.")
    require(
        len(story.healed_ids) <= story.heals, f"{story.card} cannot heal {nagging_injuries(len(story.healed_ids))}."
    )
