"""The acting suit's options and what to do next, as rows to draw."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.checks import d10_plus
from sideline.rules.tlachtli import advice, options
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import GOAL_DIFFICULTY, Aim
from sideline.rules.tlachtli.ball import nearest_to
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import BALL, Option, Target
from sideline.rules.wording import hexes, percent
from sideline.services.engine.runner import OpenRoll
from sideline.services.sports.tlachtli import clicks

_NO_GOAL = "No attack can score from here."


class Odds(NamedTuple):
    text: str  # a percentage, or in a word or two why there is none
    is_possible: bool


class OptionRow(NamedTuple):
    key: str
    name: str
    effect: str
    ball: Odds
    suit: Odds  # the best among the opponents in reach
    words: str  # each roll in full, or why it cannot be made
    is_possible: bool


class Prompt(NamedTuple):
    """What the table is invited to do now."""

    title: str
    words: str
    verb: str = ""  # of the main button, if there is one
    act: Act | None = None  # what that button does
    why_not: str | None = None
    targets: tuple[Target, ...] = ()  # the suits that the armed option can be made on
    answer: str = ""  # what the main button says to the open question


def option_rows(found: Sequence[Option]) -> list[OptionRow]:
    """Returns a row for each option that has a target."""
    return [_row(option, option.aim, option.ball) for option in found if option.aim and option.ball]


def _row(option: Option, aim: Aim, ball: Target) -> OptionRow:
    best = max(option.legal_suits, key=lambda target: target.odds, default=None)
    on_suits = [target.words for target in option.legal_suits or option.suits[:1]] or ["There is no opponent."]
    effect = option.effect if aim.maneuver else f"{option.effect} · {d10_plus(aim.check.bonus)}"
    return OptionRow(
        option.key,
        option.name,
        effect + aim.sheet.story_mark(aim.skill),
        Odds(_why_not_ball(aim), False) if ball.why_not else Odds(percent(ball.odds), True),
        Odds(percent(best.odds), True) if best else Odds(_why_no_suit(option, aim), False),
        "\n".join(dict.fromkeys((ball.words, *on_suits))),
        option.why_not is None,
    )


def _why_not_ball(aim: Aim) -> str:
    return "never" if aim.attack.kind == "missile" else _briefly_why_not(aim, [aim.board.ball])


def _why_no_suit(option: Option, aim: Aim) -> str:
    if aim.rules.contact == "none" or (aim.attack.kind == "ranged" and aim.rules.contact != "guns"):
        return "never"
    return _briefly_why_not(aim, [target.hex for target in option.suits])


def _briefly_why_not(aim: Aim, spots: Sequence[Hex]) -> str:
    me = aim.board.piece(aim.sheet.player.id)
    if not me or not spots or me.tripped:
        return "–"
    if aim.shots_left == 0:
        return "spent"
    if aim.maneuver == "ram":
        return "no run"
    in_range = [spot for spot in spots if aim.court.distance(spot, me.hex) <= aim.attack.range]
    if not in_range:
        return "too far"
    return "–" if any(aim.can_see(spot) for spot in in_range) else "a wall"


def prompt(arena: Arena, found: Sequence[Option], armed: Option | None, picked: int | None) -> Prompt:
    """With nothing armed, the main button tries for goal with whatever is likeliest to score."""
    advised = advice.on_option(arena, armed, picked)
    if armed and picked not in (None, BALL):
        return Prompt(armed.name, advised.words)
    scorer = armed or max(found, key=_chance_of_a_goal, default=None)
    suits = tuple(armed.legal_suits) if armed else ()
    if scorer and scorer.aim and scorer.ball and scorer.ball.goal_odds is not None:
        return _goal(scorer.aim, scorer.ball)._replace(targets=suits)
    if not armed:
        away = arena.court.distance(_own_hoop(arena), arena.match.board.ball)
        return Prompt(f"The ball is {hexes(away)} from the hoop", advised.words, advised.action, None, _NO_GOAL)
    others = tuple(target for target in suits if not advised.act or target.act != advised.act)
    return Prompt(armed.name, advised.words, advised.action, advised.act, advised.why_not, others)


def _own_hoop(arena: Arena) -> Hex:
    return arena.court.hoops[arena.match.side_of(arena.match.acting)]


def _chance_of_a_goal(option: Option) -> Fraction:
    ball = option.ball
    if not ball or ball.goal_odds is None:
        return Fraction(-1)
    return ball.goal_odds * ball.past_blocks


def _goal(aim: Aim, ball: Target) -> Prompt:
    through = aim.goal_check
    words = f"{aim.attack.name} hits at {aim.check.difficulty} ({percent(ball.odds)}), "
    words += f"then Athletics at {through.difficulty} ({percent(through.odds(aim.rules))})."
    if ball.past_blocks < 1:
        words += f" If they block, it is {percent(aim.goal_odds * ball.past_blocks)}."
    if aim.goal_range > 1:
        nearer = replace(through, difficulty=GOAL_DIFFICULTY[1])
        words += f" From 1 hex it would be {percent(ball.odds * nearer.odds(aim.rules))}."
    verb = f"Try for goal · {percent(aim.goal_odds)}"
    return Prompt(f"Goal from {hexes(aim.goal_range)}", words, verb, aim.act(aim.hoop))


def hint_prompt(found: list[Option], act: Act, why: str) -> Prompt:
    option = options.find(found, options.key_of(act))
    if act.kind == "move":
        why = f"To {act.hex}. {why}"
    elif option and option.name not in why:
        why = f"{option.name}. {why}"
    return Prompt("Hint", why, "Do it  ⏎", act)


def roll_prompt(arena: Arena, roll: OpenRoll) -> Prompt:
    """A ball that may be placed is offered the hex that the shot's odds counted on."""
    ask = clicks.hex_ask(roll)
    if not ask:
        return Prompt("In the dice tray", roll.ask.title)
    nearest = nearest_to(arena.court, _own_hoop(arena))(ask.legal)
    words = f"Click or type a lit hex, exactly {hexes(ask.distance)} from the ball."
    return Prompt("Where the ball lands", words, f"Nearest your hoop · {nearest}", answer=str(nearest))
