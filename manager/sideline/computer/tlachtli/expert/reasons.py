"""Why the computer chose an action, in a sentence for Hint."""

from fractions import Fraction

from sideline.computer.tlachtli.expert.abilities import Weapon
from sideline.computer.tlachtli.expert.forecast import Flyer
from sideline.computer.tlachtli.expert.position import Position
from sideline.rules import wording
from sideline.rules.suits import Attack
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import Hex
from sideline.rules.wording import count, hexes

_NEAR_A_HOOP = 3


def _percent(chance: float) -> str:
    return wording.percent(Fraction(round(chance * 1_000_000), 1_000_000))


def _advantage(position: Position, weapon: Weapon) -> str:
    """Returns why a maneuver is better here than a plain attack."""
    if weapon.maneuver == "ram":
        return f" With this run, a ram can send it {hexes(weapon.attack.kills)}."
    if weapon.maneuver == "throw" and position.arena.blockers():
        return " A throw cannot be blocked."
    return ""


def goal(position: Position, weapon: Weapon, odds: float) -> str:
    words = f"Try for goal: {_percent(odds)}"
    if odds < 0.25:
        words += ", and if it does not go through, it lies at your hoop"
    return f"{words}.{_advantage(position, weapon)}"


def strike(position: Position, weapon: Weapon, spot: Hex, *, is_last: bool) -> str:
    return _sending(position, spot, is_last=is_last) + _advantage(position, weapon)


def _sending(position: Position, spot: Hex, *, is_last: bool) -> str:
    me = position.me
    to_theirs = position.forecast.to_their_hoop
    where = f"{spot}, {hexes(me.to_hoop[spot])} from your hoop" if me.to_hoop[spot] else f"{spot}, at your hoop"
    if not is_last and me.away[spot] <= 1:
        return f"Tap it to {where}, and play it again."
    if me.to_hoop[spot] > me.to_hoop[position.ball]:
        return f"Clear it to {spot}: the hoop is shared, and an opponent would have the next try."
    if to_theirs[position.ball] <= _NEAR_A_HOOP and to_theirs[spot] > to_theirs[position.ball]:
        return f"Clear it to {spot}, {hexes(to_theirs[spot])} from the hoop that they score in."
    receiver = position.forecast.first_to_play(spot)
    if receiver and not receiver.is_opponent:
        return f"Pass to {where}: {position.name(receiver)} can play it before any opponent."
    expected = position.forecast.first_to_play(position.ball)
    if not receiver and expected and expected.is_opponent:
        return f"Send it to {where}, out of {position.name(expected)}'s reach."
    return f"Drive it to {where}."


def shot(position: Position, gun: Weapon, hit: float) -> str:
    purpose = "drive it towards your hoop"
    if position.forecast.to_their_hoop[position.ball] <= _NEAR_A_HOOP:
        purpose = "clear it from the hoop that they score in"
        if position.is_hoop_shared:
            purpose = "put it where you are likelier to score than they are"
    return f"Fire the {gun.attack.name}, to {purpose}: {_percent(hit)} to hit."


def attack(position: Position, target: Flyer, weapon: Attack, hit: float) -> str:
    frame = position.arena.frame_left(target.player_id)
    name = position.name(target)
    if weapon.kills >= frame:
        return f"{weapon.name} at {name}: {_percent(hit)} to put that suit out until the next goal."
    effect = f"{_percent(hit)} for {count(weapon.kills, 'kill')} off a frame of {frame}"
    return f"There is less to gain at the ball, so wear {name} down: {effect}."


def trip(position: Position, target: Flyer, hit: float) -> str:
    when = "before they play the ball" if position.forecast.is_waiting(target) else "next round"
    return f"Trip {position.name(target)}: {_percent(hit)} to cost them an action {when}."


def throw(position: Position, target: Flyer, spot: Hex, hit: float) -> str:
    return f"Throw {position.name(target)} to {spot}, away from the ball, before they play it: {_percent(hit)}."


def move_to_strike(position: Position, then: Act) -> str:
    if then.ball_to == position.hoop:
        return "Go to the ball, and hit it to your hoop with the second action."
    return f"Go to the ball, and send it to {then.ball_to} with the second action."


def move_to_shoot(position: Position, spot: Hex, then: Act) -> str:
    return f"Move to {hexes(position.to_ball[spot])} from the ball, where the {then.attack} can reach it."


def move_to_attack(position: Position, target: Flyer, then: Act) -> str:
    verb = "trip" if then.kind == "trip" else "attack"
    return f"There is less to gain at the ball, so close on {position.name(target)}, to {verb} them."


def move_to_block(position: Position, striker: Flyer | None) -> str:
    assert striker
    return f"Stand by the ball, to block {position.name(striker)}, who plays it next."


def move_ahead(position: Position, spot: Hex, likely_end: Hex) -> str:
    if likely_end != position.ball:
        return f"The ball is likely to be near {likely_end} next round, so head there."
    if position.to_ball[spot] <= 1:
        return "Close on the ball, to have both actions for it next turn."
    return f"The ball is out of reach, so close to {hexes(position.to_ball[spot])} from it."


def guard_the_ball(position: Position, striker: Flyer | None) -> str:
    assert striker
    return f"Guard: {position.name(striker)} plays the ball next, and your block will have one more die."


def guard_the_suit(position: Position, attacker: Flyer, open_to: float, guarded: float, *, knocks_out: bool) -> str:
    threat = "could knock you out" if knocks_out else "can reach you"
    odds = f"from {_percent(open_to)} to {_percent(guarded)}"
    return f"Guard: {position.name(attacker)} {threat}, and a parry cuts the chance of a hit {odds}."


def aim_now(position: Position, then: Act) -> str:
    name = then.attack or then.kind.capitalize()
    return f"Take aim: here one aimed {name} is worth more than two hasty tries."


def aim_for_next_turn(weapon: Weapon) -> str:
    odds = f"from {_percent(weapon.hit)} to {_percent(weapon.aimed_hit)}"
    return f"Take aim: the ball should be in range next turn, and the {weapon.attack.name} goes {odds}."
