"""Turning an order that came by post into the acting suit's next action, on the board as it now is."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import options
from sideline.rules.tlachtli.acts import NO_HEX, Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.orders import Order
from sideline.rules.wording import percent

_DANGER = 4  # hexes from the hoop, within which a defender goes to the ball


class NotCalledFor(Refusal):
    """An aim is met already, or its condition is not."""


class Move(NamedTuple):
    act: Act
    is_approach: bool = False  # it only brings the suit nearer, so the order still stands
    place_near: Hex | None = None  # where a shot should leave the ball, if the flight roll gives a choice


def next_move(arena: Arena, order: Order, *, may_shoot: bool = True) -> Move:
    """Returns a legal action that carries the order out, or refuses with the reason.

    A pass into the hoop's hex is a try for goal, so it is made only if the suit `may_shoot`.
    """
    match order.kind:
        case "move":
            return _move(arena, order.hex or NO_HEX)
        case "ball" | "goal":
            return _on_the_ball(arena, order)
        case "suit":
            return _on_a_suit(arena, order)
        case "aim":
            _check(arena.why_not_aim())
            return Move(Act("aim"))
        case "guard":
            _check(arena.why_not_guard())
            return Move(Act("guard"))
        case "fetch":
            return _fetch(arena)
        case "towards":
            return _towards(arena, order)
        case "defend":
            return _defend(arena)
        case "shoot":
            return _run_up_or_shoot(arena, order.percent)
        case "fire":
            return _fire(arena, order.hex)
        case "pass":
            return _pass(arena, order, may_shoot=may_shoot)
        case "attack":
            return _attack(arena, order.target_id)
        case _:
            return Move(Act("end"))


def nearest_move(arena: Arena, order: Order, *, may_shoot: bool) -> Move:
    """Returns the nearest thing to an order that cannot be done as written. It never takes up another weapon."""
    if order.kind == "move":
        return Move(Act("move", _step_towards(arena, order.hex or NO_HEX, 0)))
    target = _piece_of(arena, order.target_id).hex if order.kind == "suit" else arena.match.board.ball
    aim = arena.maneuver_on_ball(order.maneuver) if order.maneuver else arena.aim_with(order.attack)
    if order.kind == "suit" or aim.why_not() or not aim.attack.is_close:
        if arena.court.distance(target, _here(arena)) <= 1:
            raise Refusal("The suit can get no nearer.")
        return Move(Act("move", _step_towards(arena, target, 1)), is_approach=True)
    to = order.hex or aim.hoop
    may_shoot = may_shoot and to == aim.hoop
    away = arena.court.distances(to)
    to_hoop = arena.court.distances(aim.hoop)
    # A ball that has got past the hex is not sent back to it.
    hits = [spot for spot in aim.targets() if away[spot] < away[target] and to_hoop[spot] <= to_hoop[target]]
    hits = [spot for spot in hits if may_shoot or not aim.is_goal_attempt(spot)]
    if not hits:
        raise Refusal("No hit would leave the ball nearer.")
    return Move(aim.act(min(hits, key=lambda spot: (away[spot], to_hoop[spot], spot))))


def is_for_goal(arena: Arena, act: Act) -> bool:
    key = options.key_of(act)
    to = act.ball_to
    return to is not None and any(
        option.key == key and option.aim and option.aim.is_goal_attempt(to) for option in options.options(arena)
    )


def is_good_enough(odds: Fraction, least_percent: int) -> bool:
    """Odds count as they are shown, so that 29.6% is "30% or better"."""
    return odds * 100 + Fraction(1, 2) >= least_percent


def work_it_closer(arena: Arena) -> Act:
    """Returns the hit that leaves the ball nearest the hoop without trying for goal."""
    to_hoop = arena.court.distances(arena.aims()[0].hoop)
    hits = [(aim, spot) for aim in _strikes(arena) for spot in sorted(aim.targets()) if spot != aim.hoop]
    closer = [(aim, spot) for aim, spot in hits if to_hoop[spot] < to_hoop[arena.match.board.ball]]
    if not closer:
        return Act("end")
    from_me = arena.court.distances(_here(arena))
    aim, spot = min(closer, key=lambda hit: (to_hoop[hit[1]], from_me[hit[1]], -hit[0].check.odds(arena.rules)))
    return aim.act(spot)


def _check(why_not: str | None) -> None:
    if why_not:
        raise Refusal(why_not)


def _here(arena: Arena) -> Hex:
    return arena.piece(arena.match.acting).hex


def _piece_of(arena: Arena, player_id: int) -> Piece:
    if piece := arena.match.board.piece(player_id):
        return piece
    raise Refusal(f"{arena.match.figures[player_id].name} is no longer on the court.")


def _move(arena: Arena, to: Hex) -> Move:
    if to == _here(arena):
        raise NotCalledFor(f"The suit is in {to} already.")
    _check(arena.why_not_move(to))
    return Move(Act("move", to))


def _on_the_ball(arena: Arena, order: Order) -> Move:
    aim = arena.maneuver_on_ball(order.maneuver) if order.maneuver else arena.aim_with(order.attack)
    if order.kind == "goal":
        _check(aim.why_no_goal())
        return Move(aim.act(aim.hoop))
    if not aim.attack.is_close:
        _check(aim.why_not())
        return Move(aim.act(aim.board.ball), place_near=order.hex)
    to = order.hex or NO_HEX
    _check(aim.why_not_at(to))
    return Move(aim.act(to))


def _on_a_suit(arena: Arena, order: Order) -> Move:
    target = _piece_of(arena, order.target_id)
    if order.maneuver:
        contact = arena.maneuver_on_suit(order.maneuver, target)
    else:
        contact = arena.contact(arena.aim_with(order.attack), target)
    to = order.hex
    if not to and contact.places():
        to = max(sorted(contact.places()), key=arena.court.distances(arena.match.board.ball).__getitem__)
    _check(contact.why_not_to(to))
    return Move(contact.act(to))


def _step_towards(arena: Arena, spot: Hex, near_enough: int) -> Hex:
    """Returns the free hex that is nearest to one hex. Of several, it is the one nearest the suit's hoop."""
    away = arena.court.distances(spot)
    to_hoop = arena.court.distances(arena.aims()[0].hoop)
    nearer = [move for move in arena.moves() if away[move] < away[_here(arena)]]
    if not nearer:
        raise Refusal(f"No free hex within reach is nearer to {spot}.")
    return min(nearer, key=lambda move: (max(near_enough, away[move]), to_hoop[move], move))


def _fetch(arena: Arena) -> Move:
    ball = arena.match.board.ball
    if arena.court.distance(ball, _here(arena)) <= 1:
        raise NotCalledFor("The suit is at the ball already.")
    to = _step_towards(arena, ball, 1)
    return Move(Act("move", to), is_approach=arena.court.distance(ball, to) > 1)


def _towards(arena: Arena, order: Order) -> Move:
    spot = order.hex or _piece_of(arena, order.target_id).hex
    near_enough = 1 if arena.match.board.piece_at(spot) else 0
    if arena.court.distance(spot, _here(arena)) <= near_enough:
        raise NotCalledFor("The suit is there already.")
    return Move(Act("move", _step_towards(arena, spot, near_enough)))


def _defend(arena: Arena) -> Move:
    """Stands guard by the opponents' hoop. Only a suit beside the ball can block, so it goes to one that is near."""
    match = arena.match
    hoop = arena.court.hoops[1 - match.side_of(match.acting)]
    to_hoop = arena.court.distances(hoop)
    away = arena.court.distances(match.board.ball) if to_hoop[match.board.ball] <= _DANGER else to_hoop
    here = away[_here(arena)]
    nearer = [move for move in arena.moves() if away[move] < here]
    if here > 1 and nearer:
        to = min(nearer, key=lambda move: (max(1, away[move]), to_hoop[move], move))
        return Move(Act("move", to), is_approach=True)
    return Move(Act("end" if arena.why_not_guard() else "guard"))


def _run_up(arena: Arena, spot: Hex) -> Move | None:
    """Returns a move to beside a hex, if one is needed and leaves an action to use there."""
    away = arena.court.distances(spot)
    if arena.match.actions < 2 or away[_here(arena)] <= 1 or not any(away[move] <= 1 for move in arena.moves()):
        return None
    return Move(Act("move", _step_towards(arena, spot, 1)), is_approach=True)


def _aims(arena: Arena) -> list[Aim]:
    """Returns every attack and maneuver that can be made on the ball."""
    return [option.aim for option in options.options(arena) if option.aim and not option.aim.why_not()]


def _strikes(arena: Arena) -> list[Aim]:
    return [aim for aim in _aims(arena) if aim.attack.is_close]


def _run_up_or_shoot(arena: Arena, least_percent: int) -> Move:
    run = _run_up(arena, arena.match.board.ball)
    if not run:
        return shoot(arena, least_percent)
    there = Arena(replace(arena.match, actions=arena.match.actions - 1), arena.court, arena.sheets, arena.rules)
    there.put(arena.piece(arena.match.acting).moved_to(run.act.hex))
    shoot(there, least_percent)  # refuses before an action is spent on running up to a shot that is not on
    return run


def shoot(arena: Arena, least_percent: int) -> Move:
    tries = [aim for aim in _strikes(arena) if not aim.why_no_goal()]
    if not tries and arena.court.distance(arena.match.board.ball, _here(arena)) > 1:
        raise NotCalledFor("The ball was too far away to strike, and a gun cannot score.")
    if not tries:
        close = [aim for aim in arena.aims() if aim.attack.is_close]
        longest = max(close, key=lambda aim: aim.attack.kills, default=arena.aims()[0])
        raise NotCalledFor(longest.why_no_goal())
    best = max(tries, key=lambda aim: aim.goal_odds)
    if not is_good_enough(best.goal_odds, least_percent):
        raise NotCalledFor(f"The best chance was {percent(best.goal_odds)}.")
    return Move(best.act(best.hoop))


def _fire(arena: Arena, place_near: Hex | None) -> Move:
    guns = [aim for aim in arena.aims() if aim.attack.kind == "ranged"]
    if not guns:
        raise Refusal("The suit has no gun.")
    best = max(guns, key=lambda aim: (not aim.why_not(), aim.check.odds(arena.rules), aim.attack.kills))
    _check(best.why_not())
    return Move(best.act(best.board.ball), place_near=place_near)


def _pass(arena: Arena, order: Order, *, may_shoot: bool) -> Move:
    ball = arena.match.board.ball
    to = order.hex or _piece_of(arena, order.target_id).hex
    near_enough = 0 if order.hex else 1  # a suit plays the ball from the next hex
    away = arena.court.distances(to)
    if away[ball] <= near_enough:
        raise NotCalledFor("The ball is there already." if order.hex else "The ball is at that suit already.")
    if run := _run_up(arena, ball):
        return run
    hits = [(aim, spot) for aim in _strikes(arena) for spot in sorted(aim.targets()) if away[spot] < away[ball]]
    hits = [(aim, spot) for aim, spot in hits if may_shoot or not aim.is_goal_attempt(spot)]
    if hits:
        to_hoop = arena.court.distances(arena.aims()[0].hoop)
        from_me = arena.court.distances(_here(arena))

        def rank(hit: tuple[Aim, Hex]) -> tuple[int, Fraction, int, int]:
            aim, spot = hit
            return max(near_enough, away[spot]), -aim.check.odds(arena.rules), to_hoop[spot], from_me[spot]

        aim, spot = min(hits, key=rank)
        return Move(aim.act(spot))
    if not _aims(arena):
        return Move(_fetch(arena).act, is_approach=True)
    if not any(aim.attack.kind == "ranged" for aim in _aims(arena)):
        raise Refusal(f"No hit would leave the ball nearer to {to}.")
    return _fire(arena, to)


def _attack(arena: Arena, target_id: int) -> Move:
    target = _piece_of(arena, target_id)
    has_close_attack = any(aim.attack.is_close for aim in arena.aims())
    if has_close_attack and (run := _run_up(arena, target.hex)):
        return run
    contacts = [arena.contact(aim, target) for aim in arena.aims()]
    legal = [contact for contact in contacts if not contact.why_not()]
    if not legal:
        return Move(Act("move", _chase(arena, target, contacts[0].why_not())), is_approach=True)
    frame = arena.frame_left(target_id)
    best = max(legal, key=lambda contact: contact.odds * min(frame, contact.aim.attack.kills))
    return Move(best.act())


def _chase(arena: Arena, target: Piece, why_no_attack: str | None) -> Hex:
    if arena.court.distance(target.hex, _here(arena)) <= 1:
        raise Refusal(why_no_attack)
    return _step_towards(arena, target.hex, 1)
