"""Spending trait points and getting them back, and the play session."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sideline.rules import traits
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.story_cards import StoryCard
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Command
from sideline.services.league.injuries import make_end_check
from sideline.services.league.players import PlayerChange
from sideline.services.league.sheets import sheet

SESSION_STARTS = "A play session starts"  # the log line by which the recap finds an evening, in format 1 too


def save_points(action: Action, sheets: Iterable[Sheet]) -> None:
    """Writes down the points that a game has spent from these sheets."""
    points = {played.player.id: played.player.traits for played in sheets}
    for player in action.store.players.among(points):
        if points[player.id] != player.traits:
            action.store.players.put(replace(player, traits=points[player.id]))


def refill(action: Action, players: Iterable[Player]) -> int:
    """Gives these players every point back, and returns how many that was."""
    back = 0
    for player in players:
        if spent := sum(trait.spent for trait in player.traits):
            action.store.players.put(replace(player, traits=traits.refill(player.traits)))
            back += spent
    return back


@dataclass(frozen=True)
class SpendTrait(Command):
    """Points spent on a roll that the table made itself, and the one END check that follows."""

    player_id: int
    trait: str
    skill: str | None  # None only marks the points off, for a GM who has made the check already
    points: int = 1

    command_key = "squads.traits.SpendTrait"
    undo_name = "trait use"

    def run(self, action: Action) -> None:
        before = sheet(action.store, self.player_id)
        player = before.player
        skill = before.ratings.parse_skill(self.skill) if self.skill else None
        if skill and (reason := before.why_unavailable()):
            raise Refusal(reason)
        action.store.players.put(replace(player, traits=traits.spend(player.traits, self.trait, self.points)))
        on = f" on {skill.name}" if skill else ""
        action.log("trait", f"{player.name} spends {count(self.points, 'point')} of {self.trait}{on}.", player)
        if skill:
            make_end_check(action, before, skill.attribute, trait=self.trait, cause=skill.name)


@dataclass(frozen=True)
class GiveBack(PlayerChange):
    trait: str

    command_key = "squads.traits.GiveBack"
    undo_name = "point back"
    log_kind = "trait"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        points = traits.give_back(player.traits, self.trait, action.campaign.house_rules)
        return replace(player, traits=points), f"{player.name} gets a point of {self.trait} back."


@dataclass(frozen=True)
class Refill(PlayerChange):
    command_key = "squads.traits.Refill"
    undo_name = "refill"
    log_kind = "trait"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        return replace(player, traits=traits.refill(player.traits)), f"{player.name} has all trait points back."


@dataclass(frozen=True)
class StartPlaySession(Command):
    command_key = "squads.traits.StartPlaySession"
    undo_name = "play session"

    def run(self, action: Action) -> None:
        start_play_session(action)


def start_play_session(action: Action) -> None:
    back = refill(action, action.store.players.all())
    news = f"{count(back, 'trait point')} refilled" if back else "every trait was already full"
    action.log("trait", f"{SESSION_STARTS}: {news}.")
    if story := action.store.story_cards.in_play():
        _end_story(action, story)


@dataclass(frozen=True)
class EndPlaySession(Command):
    """Ends the story card, which is all that lasts no longer than the evening."""

    command_key = "traits.EndPlaySession"
    undo_name = "end of session"

    def run(self, action: Action) -> None:
        story = action.store.story_cards.in_play()
        if not story:
            raise Refusal("No story card is in play, so there is nothing to end.")
        _end_story(action, story)


def _end_story(action: Action, story: StoryCard) -> None:
    action.store.story_cards.put(replace(story, is_in_play=False))
    player = action.store.players.get(story.player_id)
    action.log("card", f"The {story.label} of {player.name} ends with its play session.", player)
