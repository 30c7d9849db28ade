"""Writing orders exactly as `reader` reads them. docs/by-post.md has the grammar.

A message is a `heading`, and then a `line` for each suit: its `suit_name`, a colon, and phrases with commas between.
Standing orders and a starting hex are phrases like any other, and take no action.
"""

from collections.abc import Iterable, Sequence

from sideline.rules.players import Player
from sideline.rules.tlachtli.acts import NO_HEX, Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.match import Match
from sideline.rules.tlachtli.orders import NEVER, Occasion, Order
from sideline.rules.traits import BENNIE
from sideline.services.sports.tlachtli.post.words import KEYWORDS, is_plain, words_of

GO_TO_THE_BALL = "go to the ball"
DEFEND = "defend the goal"
FIRE = "fire"  # the likeliest gun, at the ball
COMPUTER = "computer"
WAIT = "wait"
OR_NEAR = "or near"
NO_TRAITS = "no traits"


def round_number(match: Match) -> int:
    """Returns the round that orders are now for. While the suits are being placed, that is the one to come."""
    return match.round + 1 if match.is_placing else match.round


def heading(match: Match, side: int | None = None) -> str:
    text = f"Orders for match {match.id}, round {round_number(match)}"
    return text if side is None or match.is_free_for_all else f"{text}: {match.teams[side]}"


def line(match: Match, player_id: int, phrases: Iterable[str]) -> str:
    return f"{suit_name(match, player_id)}: {', '.join(phrases)}"


def suit_name(match: Match, player_id: int) -> str:
    """Returns what names this suit and no other, under any heading or none: "7", "Jaguars 7" or the pilot's name."""
    pilot = match.figures[player_id]
    others = [other for other_id, other in match.figures.items() if other_id != player_id]
    team = match.teams[pilot.side]
    if pilot.number.isascii() and pilot.number.isdecimal() and len(pilot.number) <= 2:
        sharing = [other for other in others if words_of(other.number) == (pilot.number,)]
        if not sharing:
            return pilot.number
        rivals = [match.teams[1 - pilot.side], *(other.name for other in match.figures.values())]
        if all(other.side != pilot.side for other in sharing) and _stands_out(team, rivals):
            return f"{team} {pilot.number}"
    if _stands_out(pilot.name, [*match.teams, *(other.name for other in others)]):
        return pilot.name
    return f"entrant {list(match.figures).index(player_id) + 1}"


def _stands_out(name: str, others: Iterable[str]) -> bool:
    """Returns whether a name is plain, and no other could be taken for it together with what follows it."""
    words = words_of(name)
    for other in map(words_of, others):
        if other[: len(words)] == words:
            rest = other[len(words) :]
            if not rest or not rest[0].isalpha() or rest[0] in KEYWORDS:
                return False
    return is_plain(name)


def _one_of(name: str, names: Sequence[str], kind: str) -> str:
    """Returns an attack's or a trait's name, or its place on the card if the name could be misread."""
    if name not in names or _stands_out(name, (other for other in names if other != name)):
        return name
    return f"{kind} {names.index(name) + 1}"


def act_phrase(arena: Arena, player_id: int, act: Act) -> str:
    """Returns the order for an action of this suit. A suit that it is made on is the one now in `act.hex`."""
    return phrase(arena, player_id, order_of(arena, player_id, act))


def order_of(arena: Arena, player_id: int, act: Act) -> Order:
    if act.kind == "move":
        return Order("move", act.hex)
    if act.kind == "end":
        return Order("wait")
    if act.kind == "aim" or act.kind == "guard":
        return Order(act.kind)
    maneuver = None if act.kind == "ball" or act.kind == "suit" else act.kind
    if act.kind != "ball" and act.hex != NO_HEX:
        target = arena.match.board.piece_at(act.hex)
        return Order("suit", act.to, act.attack, maneuver, target.player_id if target else 0)
    if any(attack.name == act.attack and not attack.is_close for attack in arena.suit(player_id).attacks):
        return Order("ball", None, act.attack)
    return Order("ball", act.ball_to, act.attack, maneuver)


def phrase(arena: Arena, player_id: int, order: Order) -> str:
    """Returns any order as it is written. For a gun, `Order("ball", hex, name)` also says where to place the ball."""
    names = [attack.name for attack in arena.suit(player_id).attacks]
    attack = _one_of(order.attack, names, "weapon")
    target = suit_name(arena.match, order.target_id) if order.target_id else ""
    return spelled_out(order, attack.lower() if attack.isascii() else attack, target)


def spelled_out(order: Order, attack: str, target: str) -> str:
    """Returns an order, given what to call its attack and its target."""
    if order.or_near:
        return f"{spelled_out(order._replace(or_near=False), attack, target)} {OR_NEAR}"
    means = order.maneuver or attack
    match order.kind:
        case "start" | "move":
            return f"{order.kind} {order.hex}"
        case "ball" if not order.hex:
            return f"{means} at the ball"
        case "ball":
            return f"{means} the ball to {order.hex}" if order.maneuver else f"{means} {order.hex}"
        case "goal":
            return f"{means} for goal"
        case "suit":
            words = f"{means} {target}" if order.maneuver else f"{means} at {target}"
            return f"{words} to {order.hex}" if order.hex else words
        case "fetch":
            return GO_TO_THE_BALL
        case "defend":
            return DEFEND
        case "towards":
            return f"go towards {target or order.hex}"
        case "fire" if order.hex:
            return f"fire {order.hex}"
        case "shoot":
            return shoot_phrase(order.percent)
        case "pass":
            return f"pass to {target or order.hex}"
        case "attack":
            return f"attack {target}"
        case _:
            return order.kind


def start_phrase(spot: Hex) -> str:
    return spelled_out(Order("start", spot), "", "")


def towards_phrase(spot: Hex) -> str:
    return spelled_out(Order("towards", spot), "", "")


def shoot_phrase(percent: int) -> str:
    return f"shoot at {percent}% or better" if percent else "shoot"


def pass_phrase(match: Match, mate_id: int) -> str:
    return spelled_out(Order("pass"), "", suit_name(match, mate_id))


def attack_phrase(match: Match, opponent_id: int) -> str:
    return spelled_out(Order("attack"), "", suit_name(match, opponent_id))


def block_phrase(percent: int | None) -> str:
    """0 is always, `NEVER` is never, and None leaves it to the computer."""
    if percent is None:
        return "block as the computer would"
    if percent >= NEVER:
        return "never block"
    return f"block at {percent}% or better" if percent else "always block"


def trait_names(player: Player) -> list[str]:
    return [*(trait.name for trait in player.traits), BENNIE]


def trait_phrase(player: Player, trait: str, occasion: Occasion) -> str:
    """It adds to the pilot's standing orders. To start afresh, write `NO_TRAITS` before it."""
    return f"use {_one_of(trait, trait_names(player), 'trait')} on {occasion}"
