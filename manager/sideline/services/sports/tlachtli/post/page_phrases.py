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


class AimPhrase(NamedTuple):
    group: str  # the words that it shares with those beside it
    label: str
    order: str
    hex: str = ""  # a tap on this hex offers it
    is_last: bool = False  # it takes the whole turn


def aims(arena: Arena, player_id: int) -> list[AimPhrase]:
    match = arena.match
    names = short_names({each: Token(pilot.number, pilot.name) for each, pilot in match.figures.items()})
    others = [piece for piece in match.board.pieces if piece.player_id != player_id]
    opponents = [piece for piece in others if match.are_opponents(player_id, piece.player_id)]
    found = [AimPhrase("Go to", "the ball", wording.GO_TO_THE_BALL, str(match.board.ball))]
    if not match.is_free_for_all:
        found.append(AimPhrase("Go to", "defend the goal", wording.DEFEND, is_last=True))
    for least in _LEAST_TO_SHOOT:
        found.append(AimPhrase("Shoot at", f"{least}%+" if least else "any odds", wording.shoot_phrase(least)))
    to_the_hoop = Order("pass", arena.court.hoops[match.side_of(player_id)])
    found.append(AimPhrase("Pass to", "the hoop", wording.phrase(arena, player_id, to_the_hoop)))
    for mate in (piece.player_id for piece in others if piece not in opponents):
        found.append(AimPhrase("Pass to", names[mate], wording.pass_phrase(match, mate)))
    if any(attack.kind == "ranged" for attack in arena.suit(player_id).attacks):
        found.append(AimPhrase("Fire at", "the ball", wording.FIRE))
    if arena.rules.contact != "none":
        for piece in opponents:
            order = wording.attack_phrase(match, piece.player_id)
            found.append(AimPhrase("Attack", names[piece.player_id], order, str(piece.hex)))
    return found


def settings(arena: Arena, player_id: int) -> list[Setting]:
    standing = report.standing_of(arena.match, player_id)
    sheet = arena.sheets[player_id]
    found = []
    if arena.rules.blocks:
        leasts = dict.fromkeys((*_LEAST_TO_BLOCK, standing.block_at))
        choices = tuple(_block(least) for least in leasts)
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


def standing_words(arena: Arena) -> dict[int, str]:
    """Returns the standing orders in force, for each pilot who takes orders."""
    return {pilot: _in_force(arena, pilot) for pilot in arena.match.figures if not arena.is_automatic(pilot)}


def _in_force(arena: Arena, player_id: int) -> str:
    standing = report.standing_of(arena.match, player_id)
    return ", ".join(report.standing_words(standing))


def _block(least: int | None) -> Phrase:
    order = wording.block_phrase(least)
    return Phrase("Computer decides" if least is None else order.removeprefix("block ").capitalize(), order)
