"""Making a character, whole, in one step."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from sideline.rules.careers.ages import check_age
from sideline.rules.players import Player, TextField, check_attribute, check_rank, parse_field
from sideline.rules.refusal import Refusal, require
from sideline.rules.sports import highest
from sideline.rules.suit_costs import check_cap
from sideline.rules.suits import Suit, parse_suit
from sideline.rules.traits import Traits, parse_traits
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import births, portraits
from sideline.services.league.players import check_can_be_told_apart, join_team
from sideline.services.sports.registry import plugin_for

_TEXTS: tuple[TextField, ...] = ("name", "number", "played_by", "position", "bats", "throws")


@dataclass(frozen=True)
class MakeCharacter(Command):
    """A new player, exactly as written."""

    team_id: int
    name: str
    traits: Traits
    number: str = ""
    played_by: str = ""
    position: str = ""
    bats: str = ""
    throws: str = ""
    age: int | None = None  # None makes one up, if careers are on
    attributes: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    suit: Suit | None = None
    seed: int | None = None  # of the portrait
    picture: bytes = b""  # a small PNG

    command_key = "players.MakeCharacter"
    undo_name = "new character"

    def faults(self, store: Store) -> dict[str, str]:
        """Returns why each wrong field would be refused, by the field's name. It is empty when all is well."""
        found = {}
        for name, read in self._readers(store).items():
            try:
                read()
            except Refusal as refusal:
                found[name] = str(refusal)
        return found

    def run(self, action: Action) -> None:
        team = action.store.teams.get(self.team_id)
        values = {name: read() for name, read in self._readers(action.store).items()}
        age = values.pop("age")
        player = Player(team.id, **values)
        if age:
            player = births.at_age(action.campaign, player, age)
        player = join_team(action, player)
        if player.played_by and not player.starter:
            _make_room_for(action, action.store.players.get(player.id))
        if self.seed is not None:
            portraits.keep(action.store, player.id, portraits.Face(self.seed, self.picture))

    def _readers(self, store: Store) -> dict[str, Callable[[], Any]]:
        """Returns for each field a function that tidies its value, or refuses it."""
        sport = store.campaign.sport
        return {
            **{name: partial(parse_field, name, getattr(self, name), sport) for name in _TEXTS},
            "name": partial(self._read_name, store),
            "age": lambda: None if self.age is None else check_age(self.age),
            "attributes": partial(self._read_attributes, store),
            "skills": partial(self._read_skills, store),
            "traits": partial(parse_traits, self.traits),
            "suit": partial(self._read_suit, store),
        }

    def _read_name(self, store: Store) -> str:
        name = parse_field("name", self.name, store.campaign.sport)
        check_can_be_told_apart(store, Player(self.team_id, name, self.number.strip()))
        return name

    def _read_attributes(self, store: Store) -> dict[str, int]:
        ratings = store.campaign.ratings
        named = {name: highest(name) // 2 for name in ratings.attributes}  # for any that is not given
        named |= {ratings.parse_attribute(name): value for name, value in self.attributes.items()}
        return {name: check_attribute(name, value) for name, value in named.items()}

    def _read_skills(self, store: Store) -> dict[str, int]:
        named = {store.campaign.ratings.parse_skill(name).name: rank for name, rank in self.skills.items()}
        return {name: check_rank(name, rank) for name, rank in named.items()}

    def _read_suit(self, store: Store) -> Suit | None:
        sport = store.campaign.sport
        if "suit" not in sport.player_fields:
            require(not self.suit, f"{sport.title} players have no suits.")
            return None
        if not self.suit:
            raise Refusal("A pilot needs a suit.")
        return check_cap(parse_suit(self.suit), store.campaign.house_rules.suit_cap)


def _make_room_for(action: Action, character: Player) -> None:
    """Starts a player character in the place of one whom nobody plays, or else says that they are on the bench."""
    store = action.store
    sport = action.campaign.sport
    team_id = character.team_id or 0
    places = [place for place in sport.lineup if not place or character.position in place]
    rivals = [
        mate
        for mate in store.players.of(team_id)
        if mate.starter and not mate.played_by and any(not place or mate.position in place for place in places)
    ]
    if not rivals or not character.is_active:
        action.log("roster", f"{character.name} is not a starter yet. The Club screen chooses who plays.", character)
        return
    rival = min(rivals, key=lambda mate: (mate.position != character.position, sum(mate.skills.values())))
    store.players.put(replace(rival, starter=False))
    store.players.put(replace(character, starter=True))
    plugin_for(sport).hand_over_place(store, team_id, rival.id, character.id)
    action.log("roster", f"{character.name} starts, and {rival.name} goes to the bench.", character)
