"""Making up a player to suit a position."""

from dataclasses import dataclass, field, replace

from sideline.rules.chance import Luck, pick
from sideline.rules.players import Player
from sideline.rules.sports import MAX_RANK, Ratings, highest
from sideline.rules.suits import Suit
from sideline.rules.traits import Trait, Traits

_TRAIT_SPLITS = ((4, 2, 1), (3, 3, 1), (3, 2, 2), (3, 2, 1, 1), (2, 2, 2, 1), (3, 2, 1, 1), (2, 2, 1, 1, 1))


@dataclass(frozen=True)
class Profile:
    """The usual ratings at some positions. A profile with no positions covers what the others leave out."""

    positions: tuple[str, ...] = ()
    usual: dict[str, int] = field(default_factory=dict)
    suits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recipe:
    profiles: tuple[Profile, ...]
    suits: tuple[Suit, ...]
    trait_names: tuple[str, ...]


def _usual_at(position: str, recipe: Recipe) -> tuple[dict[str, int], list[Suit]]:
    common = next(profile for profile in recipe.profiles if not profile.positions)
    for_position = next((profile for profile in recipe.profiles if position in profile.positions), common)
    return common.usual | for_position.usual, [suit for suit in recipe.suits if suit.name in for_position.suits]


def blank_player(ratings: Ratings) -> Player:
    """Returns a nameless player with middling attributes and no ranks."""
    return Player(None, "", attributes={name: highest(name) // 2 for name in ratings.attributes})


def usual_player(player: Player, ratings: Ratings, recipe: Recipe) -> Player:
    """Returns the player with the usual ratings and suit for the position, with nothing rolled."""
    usual, suits = _usual_at(player.position, recipe)
    return replace(
        player,
        attributes={name: usual.get(name, highest(name) // 2) for name in ratings.attributes},
        skills={skill.name: max(0, usual.get(skill.name, 1)) for skill in ratings.skills},
        suit=suits[0] if suits else None,
    )


def generate(luck: Luck, player: Player, ratings: Ratings, recipe: Recipe) -> Player:
    """Returns the player with new ratings, traits and, where the sport has them, a suit."""
    usual, suits = _usual_at(player.position, recipe)
    attributes = {}
    for name in ratings.attributes:
        spread = luck.randint(-1, 1)
        if name != "REF":
            spread += luck.randint(-2, 2)
        attributes[name] = min(highest(name), max(1, usual.get(name, highest(name) // 2) + spread))
    skills = {
        skill.name: min(MAX_RANK, max(0, usual.get(skill.name, 1) + luck.randint(-1, 1))) for skill in ratings.skills
    }
    return replace(
        player,
        attributes=attributes,
        skills=skills,
        traits=generate_traits(luck, recipe.trait_names),
        suit=pick(luck, suits) if suits else None,
    )


def generate_traits(luck: Luck, names: tuple[str, ...]) -> Traits:
    unused = list(names)
    traits = []
    for points in pick(luck, _TRAIT_SPLITS):
        name = unused.pop(luck.randint(0, len(unused) - 1))
        traits.append(Trait(name, points))
    return tuple(traits)
