"""What happens in a match, in words."""

from collections import Counter
from collections.abc import Iterable

from sideline.rules.tlachtli import maneuvers
from sideline.rules.tlachtli.deeds import BallAttack, Block, Deed, EndRoll, Rolled, SuitAttack
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.wording import count, hexes, listed

_SHOOT_OUT = "Still level, so a shoot-out decides."


def step_of(deed: Deed, match: Match, *, is_free_play: bool = False) -> Step:
    """Returns a deed as a replay shows it, given the match just after it."""
    actor = deed.other_id if deed.kind == "leave" and deed.other_id else deed.player_id
    way = deed.ball.way if deed.ball else ()
    text = _tell(deed, match, "" if is_free_play else " until the next goal")
    return Step(text, match.board, match.round, dict(match.damage), actor, dice_in(deed), way, deed.is_goal, deed)


def _tell(deed: Deed, match: Match, out_until: str) -> str:
    name = match.figures[deed.player_id].name if deed.player_id else ""
    other = match.figures[deed.other_id].name if deed.other_id else ""
    if deed.ball:
        score = f" {match.score}." if deed.ball.scored else ""
        return f"{name}, {deed.ball.attack}{_tell_run(deed)}: {tell_ball_attack(deed.ball)}{score}"
    if deed.hit:
        return f"{name}, {deed.hit.attack}: {_tell_roll(deed.hit.roll)}, a hit."
    if deed.suit:
        return _tell_suit_attack(name, other, deed, deed.suit, out_until)
    if deed.block:
        return _tell_block(name, other, deed.block)
    if deed.end_roll:
        return _tell_end_roll(name, deed.end_roll)
    piece = match.board.piece(deed.player_id)
    spot = piece.hex if piece else match.board.ball
    if deed.kind == "move":
        return f"{name} moves {hexes(deed.hexes)} to {spot}."
    if deed.kind == "aim":
        return f"{name} takes aim: +{maneuvers.AIM_BONUS} on the next attack from {spot}."
    if deed.kind == "guard":
        return f"{name} stands guard in {spot}."
    if deed.kind == "GM move":
        return f"The GM moves {name or 'the ball'} to {spot}."
    if deed.kind == "round":
        order = ", ".join(f"{match.figures[roll.player_id].name} {roll.total}" for roll in deed.initiative)
        return f"{_tell_round(match)} Initiative: {order}."
    if deed.kind == "leave":
        return _tell_leaving(name, other, enters_now=match.board.piece(deed.other_id) is not None)
    if deed.kind == "walkover":
        return f"With no opponent left on the court, that is a goal: {match.score}."
    if deed.kind == "shoot-out":
        rolls = ", ".join(f"{match.figures[roll.player_id].name} {roll.total}" for roll in deed.initiative)
        how = f"Athletics: {rolls}" if rolls else "No rival is left to shoot"
        return f"{_SHOOT_OUT} {how}. {name} scores: {match.score}."
    return match.result


def _tell_round(match: Match) -> str:
    if match.round <= match.rounds:
        return f"Round {match.round}."
    kind = "sudden death" if match.needs_winner else "an extra round"
    return f"Round {match.round}, {kind}: the next goal wins."


def headline(text: str, match: Match) -> str:
    """Returns a line of the log for large type, where a list of rolls is too long to read."""
    if match.order and text.startswith(f"{_tell_round(match)} Initiative:"):
        return f"{match.figures[match.order[0]].name} wins the initiative."
    if match.is_over and text.startswith(_SHOOT_OUT):
        return f"The shoot-out goes to {match.standing[0].name}."
    return text


def _tell_leaving(name: str, substitute: str, *, enters_now: bool) -> str:
    if not substitute:
        return f"{name} leaves the match, with nobody to come on."
    if enters_now:
        return f"{substitute} replaces {name}."
    return f"{substitute} replaces {name}, from the next goal."


def _tell_run(deed: Deed) -> str:
    return f" after a run of {hexes(deed.hexes)}" if deed.hexes else ""


def _tell_traits(spent: Iterable[str]) -> str:
    return listed(trait if points == 1 else f"{trait} ×{points}" for trait, points in Counter(spent).items())


def _helped_by(roll: Rolled) -> str:
    return f" with {_tell_traits(roll.traits)}" if roll.traits else ""


def _tell_roll(roll: Rolled) -> str:
    return f"{roll.total} against {roll.difficulty}".replace("-", "−") + _helped_by(roll)


def tell_ball_attack(attack: BallAttack) -> str:
    ball = attack.way[-1]
    hit = _tell_roll(attack.hit)
    if not attack.hit.succeeds:
        return f"{hit}, a miss."
    if attack.is_blocked:
        return "it is blocked."
    opening = "past the block." if attack.is_contested else f"{hit}, a hit."
    if attack.goal:
        end = "Goal!" if attack.scored else "No goal: the ball lies in the hoop's hex."
        return f"{opening} Athletics {_tell_roll(attack.goal)}. {end}"
    flight = attack.flight
    if not flight:
        return f"{opening} The ball goes to {ball}."
    direction = f", direction {flight.direction}" if flight.direction else ""
    if len(attack.way) == 1:
        way = "stays in"
    elif flight.met_wall:
        way = "meets the wall and ends in"
    else:
        way = "goes to"
    return f"{opening} Flight {flight.face}{direction}: the ball {way} {ball}."


def _tell_suit_attack(name: str, target: str, deed: Deed, attack: SuitAttack, out_until: str) -> str:
    hit, dodge = (str(roll.total).replace("-", "−") + _helped_by(roll) for roll in (attack.hit, attack.dodge))
    news = _tell_effect(target, deed, attack, out_until)
    if attack.recoil and attack.recoil.knocks_out:
        news += f" {name} takes {attack.recoil.kills}, and is knocked out."
    elif attack.recoil:
        news += f" {name} takes {attack.recoil.kills}."
    return f"{name}, {attack.attack} at {target}{_tell_run(deed)}: {hit} against {dodge}, {news}"


def _tell_effect(target: str, deed: Deed, attack: SuitAttack, out_until: str) -> str:
    damage = attack.damage
    if not damage:
        miss = "parried." if attack.is_parried else "a miss."
        return f"a tie, so {miss}" if attack.hit.total == attack.dodge.total else miss
    if damage.knocks_out:
        return f"{target} is knocked out{out_until}."
    if deed.kind == "trip":
        return f"{target} goes down, and loses an action."
    if deed.kind == "throw":
        return f"{target} is thrown to {damage.pushed_to}."
    news = f"a hit for {count(damage.kills, 'kill')}, leaving frame {damage.frame_before - damage.kills}."
    return f"{news} Pushed to {damage.pushed_to}." if damage.pushed_to else news


def _tell_block(blocker: str, striker: str, block: Block) -> str:
    first, second = (f" ({_tell_traits(traits)})" if traits else "" for traits in block.traits)
    outcome = "The ball stays put." if block.is_won else "The hit stands."
    return f"Block: {blocker}{first} against {striker}{second}, {block.successes[0]}–{block.successes[1]}: {outcome}"


def _tell_end_roll(name: str, roll: EndRoll) -> str:
    if roll.result == "unhurt":
        news = "unhurt"
    elif roll.result == "nagging":
        news = f"a nagging injury, {roll.attribute} −1"
    else:
        news = f"seriously hurt, out for {count(roll.days, 'day') if roll.days else 'the rest of the season'}"
    return f"{name} ({roll.trait or 'knocked out'}) rolls {roll.dice[0]} against END {roll.end}: {news}."


def dice_in(deed: Deed) -> str:
    if deed.ball:
        return dice_of(deed.ball)
    if deed.hit:
        return _faces(deed.hit.roll)
    if deed.suit:
        return f"{_faces(deed.suit.hit)} against {_faces(deed.suit.dodge)}"
    if deed.block:
        return deed.block.dice
    if deed.end_roll:
        return " ".join(map(str, deed.end_roll.dice))
    return ", ".join(str(roll.face) for roll in deed.initiative)


def _faces(roll: Rolled) -> str:
    return ", ".join(" ".join(map(str, faces)) for faces in roll.faces)


def dice_of(attack: BallAttack) -> str:
    dice = [] if attack.is_contested else [_faces(attack.hit)]
    if attack.goal:
        dice.append(_faces(attack.goal))
    if flight := attack.flight:
        dice.append(str(flight.face))
        if flight.direction:
            dice.append(str(flight.direction))
    return ", ".join(dice)
