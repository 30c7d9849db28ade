"""Dealing the story card as a play session starts, and the GM's changes to it."""

from dataclasses import dataclass, replace
from functools import cache

from sideline.rules import story_cards
from sideline.rules.cards import Card, CardAsk, Deck, parse_card
from sideline.rules.chance import DieAsk
from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.sports import Ratings
from sideline.rules.story_cards import PROMPT_LIMIT, Prompt, StoryCard
from sideline.rules.wording import nagging_injuries
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import bundled
from sideline.services.league.injuries import heal
from sideline.services.league.sheets import sheet
from sideline.services.league.traits import start_play_session


@cache
def prompts(sport: str) -> dict[Card, Prompt]:
    written = bundled.read(dict[str, Prompt], sport, "story-cards.json")
    return {parse_card(card): prompt for card, prompt in written.items()}


def characters(store: Store) -> list[Player]:
    """Returns the player characters that a card can fall on. There are none while the house rule is off."""
    if not store.campaign.house_rules.story_card:
        return []
    return [player for player in store.players.all() if player.played_by and not player.released]


def deck(store: Store) -> Deck:
    return Deck(frozenset(story.card for story in store.story_cards.discarded()))


def could_heal(store: Store, story: StoryCard) -> list[Injury]:
    """Returns the injuries that the table may still choose among, which it can only on the day of the deal."""
    if story.day != store.campaign.today:
        return []
    injuries = (injury for injury in store.injuries.of_player(story.player_id) if injury.id in story.hurt_ids)
    return [
        injury
        for injury in injuries
        if injury.kind == "nagging" and (not injury.healed_on or injury.cure == story.label)
    ]


def _skill_for(player: Player, prompt: Prompt, ratings: Ratings) -> str:
    """Returns the prompt's skill, or the character's best where they have no rank in it, as a pitcher may not."""
    suited = ratings.find_skill(prompt.skill)
    best = max(ratings.skills, key=lambda skill: player.rank(skill.name))
    if suited and (player.rank(suited.name) or not player.rank(best.name)):
        return suited.name
    return best.name


@dataclass(frozen=True)
class DealStoryCard(Command):
    """Starts a play session with a story card."""

    volunteer_id: int | None = None  # with none, it falls at random
    card: str = ""  # a real card; with none, Sideline draws
    shuffles: bool = False

    command_key = "story_cards.DealStoryCard"
    undo_name = "play session"

    def run(self, action: Action) -> None:
        player = self._holder(action)
        start_play_session(action)
        card = self._turn(action)
        prompt = prompts(action.campaign.sport_key)[card]
        modifier = story_cards.modifier_of(card)
        skill = _skill_for(player, prompt, action.campaign.ratings) if modifier else ""
        heals = story_cards.heals(card, action.campaign.house_rules)
        hurt = sheet(action.store, player.id).nagging if heals else ()
        oldest_first = sorted(hurt, key=lambda injury: (injury.day, injury.id))
        hurt_ids = tuple(injury.id for injury in oldest_first)
        has_bennie = self.volunteer_id is not None
        story = action.store.story_cards.add(
            StoryCard(
                player.id,
                action.today,
                card,
                prompt.text,
                skill,
                modifier,
                has_bennie,
                heals,
                hurt_ids,
                hurt_ids[:heals],
            )
        )
        if has_bennie:
            how = f"{player.name} takes the story card unseen, and earns a bennie"
        else:
            how = f"The story card falls on {player.name}"
        action.log("card", f"{how}: {card}. “{story.prompt}” {story.effect}.", player, dice=str(card))
        for injury in oldest_first[:heals]:
            heal(action, injury, story.label)

    def _holder(self, action: Action) -> Player:
        if not action.campaign.house_rules.story_card:
            raise Refusal("The story card is switched off in House rules.")
        players = characters(action.store)
        if not players:
            raise Refusal("A story card falls on a player character, and nobody has “Played by” filled in.")
        if self.volunteer_id is None:
            face = action.chance.ask_the_app(DieAsk("Whom the story card falls on", "", len(players)))
            return players[face - 1]
        for player in players:
            if player.id == self.volunteer_id:
                return player
        raise Refusal("Only a player character can take the story card.")

    def _turn(self, action: Action) -> Card:
        store = action.store
        if self.shuffles or not deck(store).left:
            for story in store.story_cards.discarded():
                store.story_cards.put(replace(story, is_discarded=False))
            action.log("card", "The story deck is shuffled.")
        if not self.card.strip():
            return action.chance.ask_the_app(CardAsk("The story card", "", deck(store)))
        card = parse_card(self.card)
        if card in deck(store).discards:
            raise Refusal(f"{card} is in the story deck's discard pile. Tick “Shuffle first”, or type another card.")
        return card


@dataclass(frozen=True)
class EditStoryCard(Command):
    """Changes the card that is in play. Rolls that have been made stand."""

    prompt: str
    skill: str = ""
    modifier: int = 0
    healed_ids: tuple[int, ...] | None = None  # None leaves the healing as it is

    command_key = "story_cards.EditStoryCard"
    undo_name = "story card edit"

    def run(self, action: Action) -> None:
        old = action.store.story_cards.in_play()
        if not old:
            raise Refusal("No story card is in play.")
        prompt = parse_line("A prompt", self.prompt, required=True, limit=PROMPT_LIMIT)
        skill = action.campaign.ratings.parse_skill(self.skill).name if self.skill and self.modifier else ""
        story = replace(old, prompt=prompt, skill=skill, modifier=self.modifier)
        if self.healed_ids is not None and set(self.healed_ids) != set(old.healed_ids):
            story = _heal_others(action, story, self.healed_ids)
        if story != old:
            action.store.story_cards.put(story)
            player = action.store.players.get(story.player_id)
            action.log("card", f"The {story.label} of {player.name} is now: “{prompt}” {story.effect}.", player)


def _heal_others(action: Action, story: StoryCard, injury_ids: tuple[int, ...]) -> StoryCard:
    candidates = could_heal(action.store, story)
    chosen = [injury for injury in candidates if injury.id in injury_ids]
    if not chosen or len(chosen) != len(injury_ids):
        raise Refusal(f"Choose among the nagging injuries that {story.card} can heal.")
    if len(chosen) > story.heals:
        raise Refusal(f"{story.card} can heal {nagging_injuries(story.heals)}, and {len(chosen)} are chosen.")
    player = action.store.players.get(story.player_id)
    for injury in candidates:
        if injury.healed_on and injury not in chosen:
            action.store.injuries.put(replace(injury, healed_on=None, cure=""))
            action.log("healing", f"{player.name}: {injury.title} is not healed after all.", player)
        elif not injury.healed_on and injury in chosen:
            heal(action, injury, story.label)
    return replace(story, healed_ids=tuple(injury.id for injury in chosen))
