"""All that there is to know about one suit on the court, as a row to draw."""

from typing import NamedTuple

from sideline.rules.checks import d10_plus
from sideline.rules.injuries import Injury
from sideline.rules.players import Sheet
from sideline.rules.suits import Attack
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.contact import dodge_parts
from sideline.rules.wording import count, signed
from sideline.services.sports.tlachtli.turn_order import Badge


class AttackLine(NamedTuple):
    name: str
    figures: str
    roll: str


class PilotCard(NamedTuple):
    badge: Badge
    title: str
    suit: str  # its name, its move and its defence
    defence: str  # what that defence is made of
    frame_left: int
    frame: int
    injuries: tuple[Injury, ...]
    states: tuple[str, ...]
    traits: tuple[str, ...]
    trait_threshold: int | None  # None for a pilot who is never asked about a trait
    blocks: str
    actions: int | None  # None unless it is this pilot's turn
    attacks: tuple[AttackLine, ...]


def pilot_card(arena: Arena, badge: Badge) -> PilotCard:
    match = arena.match
    player_id = badge.player_id
    sheet = arena.sheets[player_id]
    suit = arena.suit(player_id)
    piece = match.board.piece(player_id)
    is_guarding = piece is not None and piece.guarding
    parts = dodge_parts(sheet, is_guarding=is_guarding)
    defends = f"{'parries' if is_guarding else 'defends'} at {signed(sum(part.value for part in parts))}"
    is_asked = arena.rules.court_traits and bool(sheet.player.traits) and not arena.is_automatic(player_id)
    has_turn = player_id == match.acting and not arena.is_free_play
    return PilotCard(
        badge=badge,
        title=sheet.player.numbered_name,
        suit=f"{suit.name} · MA {suit.ma} · {defends}",
        defence="Defence: d10, " + ", ".join(f"{part.label} {signed(part.value)}" for part in parts),
        frame_left=arena.frame_left(player_id),
        frame=suit.frame,
        injuries=sheet.injuries,
        states=piece.states if piece else ("off the court" if arena.is_free_play else "knocked out",),
        traits=_traits(arena, sheet),
        trait_threshold=sheet.player.trait_threshold if is_asked else None,
        blocks=_blocks(arena, player_id),
        actions=match.actions if has_turn else None,
        attacks=tuple(_attack_line(arena, sheet, attack) for attack in suit.attacks),
    )


def _traits(arena: Arena, sheet: Sheet) -> tuple[str, ...]:
    traits = [f"{trait.name} {trait.circles}" for trait in sheet.player.traits]
    if arena.match.tally.has_bennie(sheet):
        traits.append("★ Bennie")
    return tuple(traits)


def _blocks(arena: Arena, player_id: int) -> str:
    if arena.is_free_play or not arena.rules.blocks:
        return ""
    left = arena.blocks_left(player_id)
    return f"Blocks {'●' * left}{'○' * (arena.rules.challenges - left)}"


def _attack_line(arena: Arena, sheet: Sheet, attack: Attack) -> AttackLine:
    aim = Aim(arena.court, arena.match.board, sheet, attack, arena.rules)
    figures = [count(attack.kills, "kill")]
    if not attack.is_close:
        figures.append(f"range {attack.range}")
    if aim.shots_left is not None:
        figures.append(f"{aim.shots_left} left")
    return AttackLine(attack.name, " · ".join(figures), d10_plus(aim.check.bonus))
