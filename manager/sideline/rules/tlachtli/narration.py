"""Attacks on the ball in words."""

from sideline.rules.tlachtli.attacks import Attempt, Outcome


def tell_attempt(attempt: Attempt) -> str:
    return str(attempt.best) + (f" with {', '.join(attempt.traits)}" if attempt.traits else "")


def tell(outcome: Outcome) -> str:
    ball, hit = outcome.board.ball, tell_attempt(outcome.hit)
    if not outcome.hit.best.succeeds:
        return f"{hit}, a miss."
    if outcome.is_blocked:
        return f"{hit}, a hit, but it is blocked."
    if goal := outcome.goal:
        end = "Goal!" if outcome.scored else "No goal: the ball lies in the hoop's hex."
        return f"{hit}, a hit. Athletics {tell_attempt(goal)}. {end}"
    if not (flight := outcome.flight):
        return f"{hit}, a hit. The ball goes to {ball}."
    direction = f", direction {flight.direction}" if flight.direction else ""
    way = "stays in" if not flight.path else "meets the wall and ends in" if flight.met_wall else "goes to"
    return f"{hit}, a hit. Flight {flight.face}{direction}: the ball {way} {ball}."


def dice_of(outcome: Outcome) -> str:
    rolls = [roll.faces for attempt in (outcome.hit, outcome.goal) if attempt for roll in attempt.rolls]
    if flight := outcome.flight:
        rolls += [(face,) for face in (flight.face, flight.direction) if face]
    return ", ".join(" ".join(map(str, faces)) for faces in rolls)
