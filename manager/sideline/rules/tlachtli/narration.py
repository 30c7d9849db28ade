"""Attacks on the ball in words."""

from sideline.rules.tlachtli.attacks import Attempt, Outcome


def tell_attempt(attempt: Attempt) -> str:
    if attempt.traits:
        return f"{attempt.best} with {', '.join(attempt.traits)}"
    return str(attempt.best)


def tell(outcome: Outcome) -> str:
    ball = outcome.board.ball
    hit = tell_attempt(outcome.hit)
    if not outcome.hit.best.succeeds:
        return f"{hit}, a miss."
    if outcome.is_blocked:
        return f"{hit}, a hit, but it is blocked."
    if goal := outcome.goal:
        end = "Goal!" if outcome.scored else "No goal: the ball lies in the hoop's hex."
        return f"{hit}, a hit. Athletics {tell_attempt(goal)}. {end}"
    flight = outcome.flight
    if not flight:
        return f"{hit}, a hit. The ball goes to {ball}."
    direction = f", direction {flight.direction}" if flight.direction else ""
    if not flight.path:
        way = "stays in"
    elif flight.met_wall:
        way = "meets the wall and ends in"
    else:
        way = "goes to"
    return f"{hit}, a hit. Flight {flight.face}{direction}: the ball {way} {ball}."


def faces_of(attempt: Attempt) -> str:
    return ", ".join(" ".join(map(str, roll.faces)) for roll in attempt.rolls)


def dice_of(outcome: Outcome) -> str:
    dice = [faces_of(attempt) for attempt in outcome.attempts]
    if flight := outcome.flight:
        dice.append(str(flight.face))
        if flight.direction:
            dice.append(str(flight.direction))
    return ", ".join(dice)
