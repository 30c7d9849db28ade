"""What a pilot is told beside their attacks."""

from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.wording import percent


class Advice(NamedTuple):
    words: str
    action: str = "Try for goal"  # the armed attack at its usual target
    why_not: str | None = "Pick an attack first."  # why that action cannot be taken


def in_free_play(aims: Sequence[Aim], armed: Aim | None, *, is_on_court: bool) -> Advice:
    if armed:
        return _on_attack(armed)
    if not aims:
        return Advice("Add players on the Roster screen, then choose teams under “Set up”.")
    if any(not aim.why_not() for aim in aims):
        return Advice("Pick an attack to light where the ball can go. Drag a suit or the ball to move it.")
    if is_on_court:
        return Advice(f"{aims[0].why_not()} Drag a suit or the ball to move it.")
    return Advice(f"{aims[0].why_not()}")


def in_match(arena: Arena, armed: Aim | None) -> Advice:
    if not armed:
        return Advice("Click a lit hex to move, or pick an attack.")
    advice = _on_attack(armed)
    can_be_blocked = armed.attack.is_close and not armed.why_not()
    if can_be_blocked and (blockers := arena.blockers()):
        return advice._replace(words=f"{advice.words} {arena.sheets[blockers[0]].player.name} could block.")
    return advice


def _on_attack(aim: Aim) -> Advice:
    action = "Try for goal" if aim.attack.is_close else "Fire at the ball"
    if reason := aim.why_not():
        return Advice(reason, action, reason)
    if not aim.attack.is_close:
        words = f"{aim.check}. The map shows where the ball may end up, if you place it nearest your hoop."
        return Advice(words, f"{action} · {percent(aim.check.odds(aim.rules))}", None)
    words = "Click a lit hex to send the ball there."
    if reason := aim.why_no_goal():
        return Advice(f"{words} {reason}", action, reason)
    return Advice(f"{words} {aim.describe(aim.hoop)}.", f"{action} · {percent(aim.goal_odds)}", None)
