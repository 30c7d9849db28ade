"""What a pilot is told beside their attacks."""

from typing import NamedTuple

from sideline.rules.tlachtli import blocks
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.options import BALL, Option
from sideline.rules.wording import percent


class Advice(NamedTuple):
    words: str
    action: str = "Try for goal"  # the armed attack at its usual target
    why_not: str | None = "Pick an attack first."  # why that action cannot be taken
    act: Act | None = None  # that action, if it can be


def on_option(arena: Arena, option: Option | None, picked: int | None = None) -> Advice:
    """Returns what to do next with the armed option and its first click, in a match or in free play."""
    if not option or not option.aim:
        return _with_nothing_armed(arena)
    aim = option.aim
    usual = _on_attack(aim)
    if not usual.why_not:
        usual = usual._replace(act=aim.act(aim.usual_target))
    target = option.target(picked)
    suits = option.legal_suits
    if target and target.player_id != BALL:
        return Advice(f"Click a lit hex. {target.words}.", "Throw", "Click where to set the suit down.")
    if not option.target(BALL) and suits:
        best = max(suits, key=lambda suit: suit.odds)  # the one whose odds the pilot's card shows
        if best.act:
            return Advice(
                f"Click a marked suit. {best.words}.", f"At {best.name} · {percent(best.odds)}", None, best.act
            )
        return Advice(f"Click a marked suit, then where it goes. {best.words}.", "Throw", "Click a suit first.")
    if option.why_not:
        return Advice(option.why_not, usual.action, option.why_not)
    if aim.maneuver and suits and not target:
        return usual._replace(words="Click a marked suit, or click the ball and then where it goes.")
    if blockers := blocks.blockers(arena, aim):
        return usual._replace(words=f"{usual.words} {arena.sheets[blockers[0]].player.name} could block.")
    return usual


def _with_nothing_armed(arena: Arena) -> Advice:
    if not arena.is_free_play:
        return Advice("Click a lit hex to move, or pick an attack.")
    aims = arena.aims()
    if not arena.match.board.piece(arena.match.acting) or arena.piece(arena.match.acting).tripped:
        return Advice(f"{aims[0].why_not_at_all()}")
    return Advice("Pick an attack to light its targets. Drag a suit or the ball to move it.")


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
