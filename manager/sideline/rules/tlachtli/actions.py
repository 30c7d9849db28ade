"""Carrying out the acting suit's action, in a match or in free play."""

from dataclasses import replace
from functools import partial

from sideline.rules.checks import OPPOSED, roll_check
from sideline.rules.harm import Use
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import blocks, deeds, maneuvers
from sideline.rules.tlachtli.acts import NO_HEX, Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim, Attempt, attempt_check, resolve
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.deeds import Damage, Deed, SuitAttack


def take(arena: Arena, act: Act) -> bool:
    """Takes the action, counts it against the turn and makes its END checks. Returns whether it is a goal."""
    match = arena.match
    is_goal = False
    if act.kind == "move":
        _move(arena, act.hex)
    elif act.kind == "aim":
        _take_aim(arena)
    elif act.kind == "guard":
        _guard(arena)
    elif act.kind == "ball":
        is_goal = attack_ball(arena, arena.aim_with(act.attack), act.hex)
    elif act.kind == "suit":
        _attack_suit(arena, arena.contact(arena.aim_with(act.attack), arena.opponent_at(act.hex)))
    elif act.kind == "end":
        pass
    elif act.hex == NO_HEX:  # a ram, throw or trip, on the ball
        is_goal = attack_ball(arena, arena.maneuver_on_ball(act.kind), act.to or NO_HEX)
    else:  # and on a suit
        _attack_suit(arena, arena.maneuver_on_suit(act.kind, arena.opponent_at(act.hex)), act.to)
    match.actions = left_after(act, match.actions)
    arena.make_end_checks()
    return is_goal


def left_after(act: Act, actions: int) -> int:
    return 0 if act.kind in ("end", "ram", "guard") else actions - 1


def _move(arena: Arena, to: Hex) -> None:
    if reason := arena.why_not_move(to):
        raise Refusal(reason)
    me = arena.match.acting
    steps = len(arena.path(to)) - 1
    arena.put(arena.piece(me).moved_to(to))
    arena.note(Deed("move", me, hexes=steps))


def _take_aim(arena: Arena) -> None:
    if reason := arena.why_not_aim():
        raise Refusal(reason)
    me = arena.match.acting
    arena.put(replace(arena.piece(me), aiming=True))
    arena.note(Deed("aim", me))


def _guard(arena: Arena) -> None:
    if reason := arena.why_not_guard():
        raise Refusal(reason)
    me = arena.match.acting
    arena.put(replace(arena.piece(me), guarding=True, braced=True))
    arena.note(Deed("guard", me))


def attack_ball(arena: Arena, aim: Aim, target: Hex) -> bool:
    """Makes the attack, and returns whether it is a goal."""
    match = arena.match
    me = match.acting
    if reason := aim.why_not_at(target):
        raise Refusal(reason)
    match.board = aim.board  # a rammer has made its run
    outcome = resolve(arena.chance(me), aim, target, partial(blocks.offer, arena, aim, target))
    match.board = replace(match.board, ball=outcome.board.ball, score=outcome.board.score)
    _use_up(arena, aim)
    for attempt in outcome.attempts:
        _pay_for(arena, me, attempt, f"{aim.attack.name} at the ball")
    arena.note(Deed(aim.maneuver or "ball", me, hexes=aim.run_length, ball=deeds.ball_attack(aim, target, outcome)))
    return outcome.scored


def _use_up(arena: Arena, aim: Aim) -> None:
    """Takes from the attacker its shot and the aim that it had taken."""
    if aim.piece_afterwards != aim.piece:
        arena.put(aim.piece_afterwards)


def _attack_suit(arena: Arena, contact: Contact, to: Hex | None = None) -> None:
    if reason := contact.why_not_to(to):
        raise Refusal(reason)
    aim = contact.aim
    me = arena.match.acting
    target_id = contact.piece.player_id
    arena.match.board = aim.board  # a rammer has made its run
    _use_up(arena, aim)
    hit, dodge = _roll_contact(arena, contact)
    name = contact.target.player.name
    _pay_for(arena, me, hit, f"{aim.attack.name} at {name}")
    _pay_for(arena, target_id, dodge, f"{'parrying' if contact.piece.guarding else 'dodging'} {aim.attack.name}")
    damage = None
    recoil = None
    if hit.best.total > dodge.best.total:
        damage = _land_the_hit(arena, contact, to)
        if aim.maneuver == "ram":
            recoil = _damage(arena, me, maneuvers.RAM_RECOIL, f"knocked out by ramming {name}")
    attack = SuitAttack(aim.attack.name, deeds.rolled(hit), deeds.rolled(dodge), damage, recoil, contact.piece.guarding)
    arena.note(Deed(aim.maneuver or "suit", me, target_id, aim.run_length, suit=attack))


def _roll_contact(arena: Arena, contact: Contact) -> tuple[Attempt, Attempt]:
    """Returns the attacker's rolls and the target's.

    The target rolls first. Then the attacker, and then a target who has been hit, may buy more rolls.
    """
    rules = arena.rules
    me = contact.aim.sheet
    target = arena.pilot(contact.piece.player_id)
    theirs = arena.chance(target.player.id)
    first = roll_check(theirs, contact.dodge(OPPOSED), rules)
    attack = contact.check(first.total)
    hit, _ = attempt_check(arena.chance(me.player.id), me, contact.aim.attack.name, attack, me.player.traits, rules)
    again = contact.dodge(hit.best.total)
    first = replace(first, check=again)
    dodge, _ = attempt_check(theirs, target, contact.defence, again, target.player.traits, rules, first=first)
    return hit, dodge


def _land_the_hit(arena: Arena, contact: Contact, thrown_to: Hex | None) -> Damage:
    """Damages the target, and knocks it out, trips it or moves it."""
    aim = contact.aim
    damage = _damage(arena, contact.piece.player_id, aim.attack.kills, f"knocked out by {aim.sheet.player.name}")
    if damage.knocks_out:
        return damage
    if aim.maneuver == "trip":
        arena.put(replace(contact.piece, tripped=True))
    to = thrown_to if aim.maneuver == "throw" else contact.pushed_to
    if to:
        arena.put(contact.piece.moved_to(to))
    return damage._replace(pushed_to=to)


def _damage(arena: Arena, player_id: int, kills: int, if_knocked_out: str) -> Damage:
    match = arena.match
    # A suit on the court has some frame, even if its design has since been made weaker than its damage.
    damage = Damage(kills, max(1, arena.frame_left(player_id)), pushed_to=None)
    if kills:
        match.damage[player_id] = match.damage.get(player_id, 0) + kills
    if damage.knocks_out:
        match.fired[player_id] = arena.piece(player_id).fired
        match.board = match.board.without(player_id)
        arena.owed.append(Use(player_id, "", "END", if_knocked_out))
    return damage


def _pay_for(arena: Arena, player_id: int, attempt: Attempt, doing: str) -> None:
    arena.pay(player_id, attempt.traits, attempt.best.check.attribute, doing)
