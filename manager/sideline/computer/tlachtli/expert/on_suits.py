"""The acting suit's options against other suits: attacks, a trip, a throw and a ram."""

from collections.abc import Iterator
from functools import partial

from sideline.computer.tlachtli.expert import reasons
from sideline.computer.tlachtli.expert.abilities import Weapon
from sideline.computer.tlachtli.expert.forecast import Flyer
from sideline.computer.tlachtli.expert.on_the_ball import could_ram
from sideline.computer.tlachtli.expert.position import Option, Position
from sideline.rules.tlachtli import maneuvers, sight
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import Hex

# In goals, beyond what the forecast shows of this round.
VALUE_OF_A_KNOCKOUT = 0.27
_VALUE_OF_A_TRIP_NEXT_ROUND = 0.025
_SHARE_OF_DAMAGE_THAT_TELLS = 0.6  # a goal often repairs a suit before it is knocked out
_COST_OF_A_MISSILE = 0.005


def attacks(position: Position, target: Flyer, stand: Hex) -> Iterator[Option]:
    """Yields the one-action options against an opponent, from this hex."""
    rules = position.arena.rules
    me = position.me
    is_aiming = me.piece.aiming and stand == me.piece.hex
    away = target.away[stand]
    for weapon in me.abilities.weapons:
        attack = weapon.attack
        if away > attack.range or (attack.kind == "ranged" and rules.contact != "guns"):
            continue
        if attack.is_close or not rules.line_of_sight or sight.can_see(position.court, stand, target.piece.hex):
            hit = _chance(weapon, target, is_aiming=is_aiming)
            gain = hit * _value_of_damage(position, target, attack.kills)
            if attack.shots is not None:
                gain -= _COST_OF_A_MISSILE
            why = partial(reasons.attack, position, target, attack, hit)
            yield Option(gain, Act("suit", target.piece.hex, attack.name), why)
    if away == 1 and rules.maneuvers and not target.piece.tripped:
        yield _trip(position, target, is_aiming=is_aiming)
    if away == 1 and rules.maneuvers and stand == me.piece.hex:
        yield from _throws(position, target, is_aiming=is_aiming)


def rams(position: Position, target: Flyer) -> Iterator[Option]:
    me = position.me
    ram = me.abilities.maneuvers.get("ram")
    arena = position.arena
    if not ram or not could_ram(position, target.piece.hex) or arena.frame_left(me.player_id) <= maneuvers.RAM_RECOIL:
        return
    contact = arena.maneuver_on_suit("ram", target.piece)
    if not contact.why_not():
        hit = _chance(ram, target, is_aiming=False)
        attack = contact.aim.attack
        gain = _value_of_damage(position, target, attack.kills) - value_of_wear(position, me, maneuvers.RAM_RECOIL)
        if contact.pushed_to and attack.kills < arena.frame_left(target.player_id):
            gain += _gain_if(position, target._replace(away=position.court.distances(contact.pushed_to)))
        yield Option(hit * gain, contact.act(), partial(reasons.attack, position, target, attack, hit))


def _trip(position: Position, target: Flyer, *, is_aiming: bool) -> Option:
    hit = _chance(position.me.abilities.maneuvers["trip"], target, is_aiming=is_aiming)
    gain = _gain_if(position, target._replace(actions=target.actions - maneuvers.TRIP_ACTIONS_LOST))
    if not position.forecast.is_waiting(target):
        gain += _VALUE_OF_A_TRIP_NEXT_ROUND / position.forecast.rivals
    return Option(hit * gain, Act("trip", target.piece.hex), partial(reasons.trip, position, target, hit))


def _throws(position: Position, target: Flyer, *, is_aiming: bool) -> Iterator[Option]:
    if not position.forecast.is_waiting(target):
        return
    if places := position.arena.maneuver_on_suit("throw", target.piece).places():
        spot = min(places, key=lambda spot: (-position.to_ball[spot], position.preference[spot]))
        hit = _chance(position.me.abilities.maneuvers["throw"], target, is_aiming=is_aiming)
        gain = _gain_if(position, target._replace(away=position.court.distances(spot)))
        why = partial(reasons.throw, position, target, spot, hit)
        yield Option(hit * gain, Act("throw", target.piece.hex, to=spot), why)


def _chance(weapon: Weapon, target: Flyer, *, is_aiming: bool) -> float:
    bonus = weapon.bonus + maneuvers.AIM_BONUS if is_aiming else weapon.bonus
    return target.abilities.chance_to_hit(bonus, is_guarding=target.piece.guarding)


def _gain_if(position: Position, changed: Flyer) -> float:
    return position.forecast.changed(changed).value(position.ball) - position.now


def _value_of_damage(position: Position, target: Flyer, kills: int) -> float:
    if kills < position.arena.frame_left(target.player_id):
        return value_of_wear(position, target, kills)
    return VALUE_OF_A_KNOCKOUT / position.forecast.rivals + _gain_if(position, target._replace(actions=0))


def value_of_wear(position: Position, suit: Flyer, kills: int) -> float:
    share = kills / max(1, position.arena.frame_left(suit.player_id))
    return share * _SHARE_OF_DAMAGE_THAT_TELLS * VALUE_OF_A_KNOCKOUT / position.forecast.rivals
