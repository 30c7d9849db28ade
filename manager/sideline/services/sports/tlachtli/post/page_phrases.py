"""The aims and standing orders that the round's page offers, each with the phrase that orders it."""

from typing import NamedTuple

from sideline.rules.players import Player
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.art.names import short_names
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.orders import NEVER, OCCASIONS, Order, Standing
from sideline.rules.traits import BENNIE
from sideline.rules.wording import listed
from sideline.services.sports.tlachtli.post import report, wording

_LEAST_TO_SHOOT = (0, 10, 30, 50)
_LEAST_TO_BLOCK = (None, 0, 20, 40, 60, NEVER)


class Phrase(NamedTuple):
    label: str
    order: str


class Setting(NamedTuple):
    """One standing order, and what it can be changed to."""

    title: str
    in_force: str  # the order of one of the choices
    choices: tuple[Phrase, ...]
    before: str = ""  # written once ahead of all the settings that share it, when any of them changes


def aims(arena: Arena, player_id: int) -> list[Phrase]:
    match = arena.match
    names = short_names({each: Token(pilot.number, pilot.name) for each, pilot in match.figures.items()})
    others = [piece.player_id for piece in match.board.pieces if piece.player_id != player_id]
    opponents = [other for other in others if match.are_opponents(player_id, other)]
    found = [_plain(wording.GO_TO_THE_BALL), *(_plain(wording.shoot_phrase(least)) for least in _LEAST_TO_SHOOT)]
    to_the_hoop = Order("pass", arena.court.hoops[match.side_of(player_id)])
    found.append(Phrase("Pass towards the hoop", wording.phrase(arena, player_id, to_the_hoop)))
    for other in others:
        if other not in opponents:
            found.append(Phrase(f"Pass to {names[other]}", wording.pass_phrase(match, other)))
    if any(attack.kind == "ranged" for attack in arena.suit(player_id).attacks):
        found.append(Phrase("Fire at the ball", wording.FIRE))
    if arena.rules.contact != "none":
        found += [Phrase(f"Attack {names[other]}", wording.attack_phrase(match, other)) for other in opponents]
    return found


def settings(arena: Arena, player_id: int) -> list[Setting]:
    standing = report.standing_of(arena.match, player_id)
    sheet = arena.sheets[player_id]
    found = []
    if arena.rules.blocks:
        leasts = dict.fromkeys((*_LEAST_TO_BLOCK, standing.block_at))
        choices = tuple(_plain(wording.block_phrase(least)) for least in leasts)
        found.append(Setting("Blocks", wording.block_phrase(standing.block_at), choices))
    traits = [trait.name for trait in sheet.player.traits] if arena.rules.court_traits else []
    if arena.match.tally.has_bennie(sheet):
        traits.append(BENNIE)
    return found + [_trait(sheet.player, trait, standing) for trait in traits]


def _trait(player: Player, trait: str, standing: Standing) -> Setting:
    now = tuple(occasion for name, occasion in standing.traits if name == trait)
    choices = {}
    for occasions in ((), *((occasion,) for occasion in OCCASIONS), now):
        order = ", ".join(wording.trait_phrase(player, trait, occasion) for occasion in occasions)
        choices[occasions] = Phrase(f"Use on {listed(occasions)}" if occasions else "Do not use", order)
    return Setting(trait, choices[now].order, tuple(choices.values()), wording.NO_TRAITS)


def standing_words(arena: Arena, player_id: int) -> str:
    standing = report.standing_of(arena.match, player_id)
    words = [wording.block_phrase(standing.block_at)] if arena.rules.blocks else []
    words += [f"use {trait} on {occasion}" for trait, occasion in standing.traits] or [wording.NO_TRAITS]
    return ", ".join(words)


def _plain(order: str) -> Phrase:
    return Phrase(order.capitalize(), order)
