"""Signing players, and changing what is written on their sheets."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from sideline.rules import traits
from sideline.rules.generation import generate
from sideline.rules.log import LogKind
from sideline.rules.players import Player, TextField, parse_field
from sideline.rules.refusal import Refusal
from sideline.rules.suit_costs import check_cap
from sideline.rules.suits import Suit, parse_suit
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import bundled
from sideline.services.league.births import with_birth_date
from sideline.services.league.transactions import Transaction, note_newcomers


def check_can_be_told_apart(store: Store, player: Player) -> None:
    for other in store.players.of(player.team_id):
        same = other.name.casefold() == player.name.casefold() and other.number == player.number
        if same and other.id != player.id and not other.released:
            raise Refusal(f"The team already has a {other.name}. Give one of them another number.")


def join_team(action: Action, player: Player) -> Player:
    """Adds a new player, as a starter if the lineup has room. Their id is the action's result."""
    team = action.store.teams.get(player.team_id or 0)
    starters = (mate.position for mate in action.store.players.of(team.id) if mate.starter and not mate.released)
    player = replace(player, starter=action.campaign.sport.has_lineup_room(player.position, starters))
    player = action.store.players.add(with_birth_date(action.campaign, player))
    action.log("roster", f"{player.name} joins {team.name}.", player)
    note_newcomers(action, team.id, [player.id])
    action.result = player.id
    return player


@dataclass(frozen=True)
class AddPlayer(Command):
    """A new player, with ratings and traits made up to suit the position, ready to be changed.

    No screen sends it any more. It stays because its key has been released.
    """

    team_id: int
    name: str
    number: str = ""
    position: str = ""

    command_key = "squads.players.AddPlayer"
    undo_name = "new player"

    def run(self, action: Action) -> None:
        sport = action.campaign.sport
        team = action.store.teams.get(self.team_id)
        player = Player(
            team.id,
            parse_field("name", self.name, sport),
            parse_field("number", self.number, sport),
            parse_field("position", self.position, sport),
        )
        check_can_be_told_apart(action.store, player)
        join_team(action, generate(action.luck, player, action.campaign.ratings, bundled.recipe(sport.key)))


@dataclass(frozen=True)
class PlayerChange(Command):
    """A command that changes one player, and logs it. One that changes nothing leaves no undo step."""

    player_id: int

    log_kind: ClassVar[LogKind] = "roster"

    @abstractmethod
    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        """Returns the changed player, and the log's sentence about it."""

    def run(self, action: Action) -> None:
        old = action.store.players.get(self.player_id)
        new, sentence = self.change(action, old)
        if new == old:
            return
        if not new.released:
            check_can_be_told_apart(action.store, new)
        action.log(self.log_kind, sentence, action.store.players.put(new))


@dataclass(frozen=True)
class EditPlayer(PlayerChange):
    field: TextField
    text: str

    command_key = "squads.players.EditPlayer"
    undo_name = "player edit"
    is_aside = True

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        change: dict[str, Any] = {self.field: parse_field(self.field, self.text, action.campaign.sport)}
        what = "changed" if self.field == "notes" else f"is now {change[self.field] or 'empty'}"
        return replace(player, **change), f"{player.name}: {self.field.replace('_', ' ')} {what}."


@dataclass(frozen=True)
class SetAttribute(PlayerChange):
    attribute: str
    value: int

    command_key = "squads.players.SetAttribute"
    undo_name = "rating"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        name = action.campaign.ratings.parse_attribute(self.attribute)
        return player.with_attribute(name, self.value), f"{player.name}: {name} {player.base(name)} → {self.value}."


@dataclass(frozen=True)
class SetRank(PlayerChange):
    skill: str
    rank: int

    command_key = "squads.players.SetRank"
    undo_name = "rating"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        name = action.campaign.ratings.parse_skill(self.skill).name
        return player.with_rank(name, self.rank), f"{player.name}: {name} {player.rank(name)} → {self.rank}."


@dataclass(frozen=True)
class SetTraits(PlayerChange):
    traits: traits.Traits

    command_key = "squads.players.SetTraits"
    undo_name = "trait edit"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        new = traits.parse_traits(self.traits, player.traits)
        written = ", ".join(f"{trait.name} {trait.points}" for trait in new)
        return replace(player, traits=new), f"{player.name}: traits are now {written}."


@dataclass(frozen=True)
class SetSuit(PlayerChange):
    suit: Suit

    command_key = "squads.players.SetSuit"
    undo_name = "suit edit"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        if "suit" not in action.campaign.sport.player_fields:
            raise Refusal("Only Tlachtli players have suits.")
        suit = check_cap(parse_suit(self.suit), action.campaign.house_rules.suit_cap, player.suit)
        return replace(player, suit=suit), f"{player.name}: suit changed ({suit.name})."


@dataclass(frozen=True)
class SetStarter(PlayerChange):
    starter: bool

    command_key = "squads.players.SetStarter"
    undo_name = "lineup change"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        where = "into the lineup" if self.starter else "to the bench"
        return replace(player, starter=self.starter), f"{player.name} goes {where}."


@dataclass(frozen=True)
class SetResting(PlayerChange):
    resting: bool

    command_key = "squads.players.SetResting"
    undo_name = "rest"

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        if self.resting:
            return replace(player, resting_since=player.resting_since or action.today), f"{player.name} is resting."
        return replace(player, resting_since=None), f"{player.name} has stopped resting."


@dataclass(frozen=True)
class Release(Command):
    """Releases one player. No screen sends it any more. It stays because its key has been released."""

    player_id: int
    retires: bool = False

    command_key = "squads.players.Release"
    undo_name = "release"

    def run(self, action: Action) -> None:
        Transaction(action).release(action.store.players.get(self.player_id), retires=self.retires)


@dataclass(frozen=True)
class MoveToTeam(Command):
    """A trade, or the signing of a released player. Injuries go along, and a shirt number that is taken is changed."""

    player_id: int
    team_id: int

    command_key = "squads.players.MoveToTeam"
    undo_name = "signing"

    def run(self, action: Action) -> None:
        player = action.store.players.get(self.player_id)
        if not player.released:
            action.step_name = "trade"
        if player.released or player.team_id != self.team_id:
            Transaction(action).bring(player, self.team_id)
