"""The seven challenges of baseball: when each can be called, and what follows from it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from sideline.rules.baseball.game import FIELD, INFIELD, OUTFIELD
from sideline.rules.baseball.plays import BASES, HITS, HOME, TITLES, Kind, Move, Play, usual_play
from sideline.rules.house_rules import HouseRules

CallKind = Literal["catch", "lead_runner", "relay", "infield_hit", "stretch", "steal", "pick_off"]
_LONGER: dict[Kind, Kind] = {"single": "double", "double": "triple", "triple": "home_run"}
_GOING_ON: dict[Kind, str] = {"fly_out": "Tag up", "ground_out": "Run"}
_OPEN_TO_CALLS = frozenset((*HITS, "ground_out", "fly_out", "steal"))
_DICE_AT_THE_PLATE = 2  # that a catcher gains against a steal of home


class Terms(NamedTuple):
    title: str
    by_fielder: bool  # who challenges
    fielder_skill: str
    runner_skill: str


# The first five are in the order in which they come on a play.
TERMS: dict[CallKind, Terms] = {
    "catch": Terms("Spectacular catch", True, "Fielding", "Hitting"),
    "lead_runner": Terms("Lead runner", True, "Arm Accuracy", "Advancing"),
    "relay": Terms("Relay", True, "Arm Accuracy", "Advancing"),
    "infield_hit": Terms("Infield hit", False, "Arm Accuracy", "Base Stealing"),
    "stretch": Terms("Stretch", False, "Arm", "Base Running"),
    "steal": Terms("Steal", False, "Arm", "Base Stealing"),
    "pick_off": Terms("Pick-off", True, "Arm Accuracy", "Advancing"),
}


class Call(NamedTuple):
    kind: CallKind
    start: int  # the runner's base before the play; 0 is the hitter
    fielder: str  # a position; empty where the table has not said who fielded the ball


def could_field(play: Play) -> tuple[str, ...]:
    if play.kind == "ground_out":
        return INFIELD
    if play.kind in ("triple", "home_run"):
        return OUTFIELD
    return FIELD


def before_the_pitch(bases: Sequence[int]) -> list[Call]:
    """Returns the calls that start a play of their own."""
    return list(_before_the_pitch(tuple([base for base in (3, 2, 1) if bases[base - 1]])))


@cache
def _before_the_pitch(taken: tuple[int, ...]) -> tuple[Call, ...]:
    steals = [Call("steal", base, "C") for base in taken if base + 1 not in taken]
    pick_offs = [Call("pick_off", base, fielder) for base in taken for fielder in ("P", "C")]
    return (*steals, *pick_offs)


def extra_dice(call: Call, rules: HouseRules) -> int:
    """Returns the dice that the fielder adds in this challenge."""
    return _DICE_AT_THE_PLATE if rules.full_running and call.kind == "steal" and call.start == 3 else 0


def pick_off_can_cost_a_base(play: Play, call: Call, rules: HouseRules) -> bool:
    return rules.full_running and call.kind == "pick_off" and play.is_free(call.start + 1)


def on_the_play(play: Play, outs: int, rules: HouseRules) -> list[Call]:
    """Returns the calls that the open play allows now, in their order."""
    is_plain_out = len(play.moves) == 1 and play.kind == "fly_out"
    if play.is_written or is_plain_out or play.kind not in _OPEN_TO_CALLS:
        return []
    is_alive = outs + play.outs < 3
    if play.kind == "ground_out":
        calls = list(_on_the_ground(play, outs))
        if is_alive and rules.full_running and len(play.moves) > 1:
            held = (move for move in _may_stretch(play) if move.end == move.start)
            calls += [Call("stretch", move.start, play.thrower or play.fielder) for move in held]
        return calls
    if play.kind == "steal":
        able = (move for move in play.moves if is_alive and ("steal", move.start) not in play.tried)
        return [Call("steal", move.start, "C") for move in able if _can_go_on(play, move)]
    calls = [Call("catch", 0, play.fielder)] if play.kind in HITS and not play.tried else []
    if is_alive:
        calls += [Call("stretch", move.start, play.fielder) for move in _may_stretch(play)]
    return calls


def _may_stretch(play: Play) -> list[Move]:
    # Stretches go from the front runner back, so only those behind the last to try are left.
    last = HOME
    first = 0
    for kind, start in play.tried:
        if kind == "stretch":
            last = min(last, start)
        elif kind == "infield_hit":
            first = 1  # which is good for first base only
    return [move for move in play.moves if first <= move.start < last and _can_go_on(play, move)]


def _can_go_on(play: Play, move: Move) -> bool:
    return not move.out and move.end < HOME and play.is_free(move.end + 1)


def _on_the_ground(play: Play, outs: int) -> Iterator[Call]:
    hitter = play.moves[-1]
    if not play.tried:
        yield from (Call("lead_runner", move.start, play.fielder) for move in play.moves[:-1] if play.is_forced(move))
    else:
        kind, start = play.tried[-1]
        if kind == "stretch":  # which comes last
            return
        if kind != "infield_hit" and play.move_from(start).out and outs + play.outs < 3:
            receiver = covering(start + 1, play.thrower)
            yield from (Call("relay", move.start, receiver) for move in play.moves if move.start < start)
    if hitter.out and ("infield_hit", 0) not in play.tried:
        yield Call("infield_hit", 0, play.thrower or play.fielder)


def covering(base: int, thrower: str) -> str:
    """Returns the fielder who takes a throw at a base."""
    if base == 2:
        return "2B" if thrower in ("SS", "3B") else "SS"
    usual, instead = ("3B", "SS") if base == 3 else ("C", "P")
    return instead if thrower == usual else usual


def settle(play: Play, call: Call, lead: int, has_error: bool, rules: HouseRules, *, is_blank: bool = False) -> None:
    """Changes the play by how a challenge came out.

    `lead` is the challenger's successes less the defender's, and `is_blank` says that the challenger had none.
    """
    move = play.move_from(call.start)
    hitter = play.moves[-1]
    is_won = lead > 0
    play.tried.append((call.kind, call.start))
    if call.kind == "catch" and is_won:
        runners = {other.start: other.runner for other in play.moves}
        bases = [runners.get(base, 0) for base in (1, 2, 3)]
        play.kind = "fly_out"
        play.moves = usual_play("fly_out", hitter.runner, bases).moves
    elif call.kind in ("lead_runner", "relay"):
        play.thrower = call.fielder
        if call.kind == "lead_runner" and not (lead == 0 and rules.tie_keeps_out):
            play.call_safe(hitter)
        if is_won:
            play.put_out(move, move.start + 1)
    elif call.kind == "infield_hit" and is_won:
        play.call_safe(hitter)
        # Beating the relay after a force out is a fielder's choice, not a hit.
        play.kind = "ground_out" if play.outs else "single"
    elif call.kind in ("stretch", "steal") and is_won:
        if move.start == 0 and move.end == HITS[play.kind]:
            play.kind = _LONGER[play.kind]
        move.end += 1
        move.on_error = False
    elif call.kind in ("stretch", "steal"):
        play.put_out(move, move.end + 1)
    elif call.kind == "pick_off" and is_won:
        play.put_out(move, move.end)
    elif is_blank and not has_error and pick_off_can_cost_a_base(play, call, rules):  # an error gives its own base
        move.end += 1
        move.cause = "steal"
    if not hitter.out:
        hitter.fielders = ""  # those that were typed for an out that is no longer made
    if has_error:
        _advance_on_error(play)
        # A good throw would have had the lead runner. A double play is never assumed.
        if call.kind == "lead_runner" and not play.outs:
            move.was_spared = True


def note_errors(play: Play, bases: Sequence[int]) -> None:
    """Notes what the errors of a written play did: they gave every base beyond the usual, and cost the usual out."""
    if not play.errors:
        return
    usual = usual_play(play.kind, play.hitter.runner if play.hitter else 0, bases)
    for move in play.moves:
        usual_end = move.start + 1 if play.kind == "steal" else usual.move_from(move.start).end
        move.on_error = not move.out and move.end > usual_end
    should_be_out = usual.outs > 0 or play.kind == "fielders_choice"
    if play.hitter and should_be_out and not play.outs:
        play.hitter.was_spared = True


def _advance_on_error(play: Play) -> None:
    play.errors += 1
    for move in play.moves:
        if not move.out and move.end < HOME:
            move.end += 1
            move.on_error = True


def stakes(play: Play, call: Call, runner: str, rules: HouseRules) -> tuple[str, str, str]:
    """Returns a call's title, what a win brings, and what a loss or a tie costs."""
    move = play.move_from(call.start)
    to = BASES[min(HOME, move.end + 1)]
    forced_to = BASES[move.start + 1]
    gains = f"{runner} scores." if to == "home" else f"{runner} is safe at {to}."
    match call.kind:
        case "catch":
            return "Spectacular catch", f"{runner} is robbed of a {TITLES[play.kind].lower()}.", "The hit stands."
        case "lead_runner":
            tie = " On a tie the hitter is out." if rules.tie_keeps_out else ""
            return f"Lead runner at {forced_to}", f"{runner} is forced out at {forced_to}.", f"Everyone is safe.{tie}"
        case "relay":
            many = "Triple" if play.outs == 2 else "Double"
            return (
                f"Relay to {forced_to}",
                f"{many} play: {runner} is out at {forced_to}.",
                f"{runner} is safe at {forced_to}.",
            )
        case "infield_hit":
            return "Infield hit", f"{runner} is safe at first.", "The out stands."
        case "stretch":
            verb = _GOING_ON.get(play.kind, "Stretch")
            title = f"{verb} for home" if to == "home" else f"{verb} to {to}"
            return title, gains, f"{runner} is out at {to}."
        case "steal":
            return f"Steal {to}", gains, f"{runner} is caught stealing."
    how = "Pick-off" if call.fielder == "P" else "Pitch-out"
    lost = f"{runner} stays."
    if pick_off_can_cost_a_base(play, call, rules):
        lost = f"{runner} stays, or takes {forced_to} if the throw has no successes."
    return f"{how} at {BASES[move.start]}", f"{runner} is out.", lost
