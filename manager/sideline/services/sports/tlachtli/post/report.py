"""How each order of the last round went, in words.

The facts are `match.post` (rules/tlachtli/orders.py), which is None until a round is played by post. That round's steps
are `store.games.frames(match.id, Step)[post.first_step : post.first_step + post.steps]`.
The standing orders in force are `standing_of`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.tlachtli.orders import Order, Outcome, Standing
from sideline.rules.wording import listed
from sideline.services.sports.tlachtli.post import wording
from sideline.services.sports.tlachtli.post.chat import REPORT_MARK

MOST_FOR_A_CHAT = 2000  # characters
_ACTIONS = ("move", "block", "ball", "suit", "ram", "throw", "trip", "aim", "guard")
_QUIET = ("move", "aim", "guard", "round")


def standing_of(match: Match, player_id: int) -> Standing:
    return match.post.standing.get(player_id, Standing()) if match.post else Standing()


def awaits_orders(match: Match, steps: int) -> bool:
    """Returns whether nothing has happened since a round by post, so that the board is still as its page shows it."""
    return match.post is not None and match.post.first_step + match.post.steps == steps


def pilot_name(match: Match, player_id: int) -> str:
    pilot = match.figures[player_id]
    return f"{pilot.name} ({pilot.number})" if pilot.number else pilot.name


def order_words(match: Match, order: Order) -> str:
    """Returns an order for people to read, with every name in full."""
    if order.kind == "ball" and order.hex and not order.maneuver:
        words = f"{order.attack} the ball to {order.hex}"
        return f"{words} {wording.OR_NEAR}" if order.or_near else words
    target = match.figures[order.target_id].name if order.target_id else ""
    return wording.spelled_out(order, order.attack, target)


def standing_words(standing: Standing) -> list[str]:
    """Names the defaults too, since an order to go back to one must be seen to have been read."""
    traits = [f"use {trait} on {occasion}" for trait, occasion in standing.traits]
    return [wording.block_phrase(standing.block_at), *(traits or [wording.NO_TRAITS])]


def orders_words(match: Match, orders: Sequence[Order], standing: Standing | None) -> str:
    parts = [", ".join(order_words(match, order) for order in orders)]
    if standing:
        parts.append(f"standing orders: {', '.join(standing_words(standing))}")
    return " · ".join(part for part in parts if part)


def why_no_turn(match: Match, player_id: int) -> str | None:
    """Returns why a suit will not act in what is left of this round."""
    if not match.board.piece(player_id):
        return "The suit is out until the next goal."
    if match.is_placing or player_id in match.order[match.turn :]:
        return None
    return "The suit has had its turn in this round." if player_id in match.order else "The suit acts from next round."


def tell(match: Match, outcome: Outcome) -> str:
    """Returns how an order went, without its pilot's name."""
    if not outcome.order and outcome.how == "passed over":
        return f"A line for this suit was refused, and changed nothing. {outcome.why}"
    if not outcome.order:
        return "No orders, so the computer played."
    order = f"“{order_words(match, outcome.order)}”"
    if outcome.how == "fell back":
        return f"{order} could not be done. {outcome.why} The computer chose instead."
    if outcome.how == "came near":
        return f"{order} was adapted. {outcome.why}"
    if outcome.how == "passed over":
        return f"{order} was passed over. {outcome.why}"
    if outcome.how == "not reached":
        return f"{order} was not reached. {outcome.why}"
    return f"Ordered: {order}. {outcome.why}".strip()


class ReportLine(NamedTuple):
    text: str
    kind: Literal["round", "step", "goal", "order", "trouble"]  # "trouble" is where the orders did not decide
    pilot: str = ""  # whose turn it begins


def headline(match: Match) -> str:
    number = match.post.round if match.post else match.round
    return f"Round {number} is played. {match.result}" if match.is_over else f"Round {number} is played: {match.score}."


def round_report(match: Match, steps: Sequence[Step]) -> list[ReportLine]:
    """Returns the last round by post, with each order before what it led to. `steps` is the match's whole replay."""
    lines = []
    pilot = 0  # whose turn is being told
    for event in _in_order(match, steps):
        if isinstance(event, Outcome):
            name = pilot_name(match, event.player_id) if event.player_id != pilot else ""
            is_as_meant = event.how in ("done", "came near", "not reached")
            lines.append(ReportLine(tell(match, event), "order" if is_as_meant else "trouble", name))
            pilot = event.player_id
            continue
        kind = _kind_of(event)
        actor = event.deed.other_id if event.deed and kind == "block" else event.player_id  # told before its attack
        if kind in _ACTIONS and actor != pilot:
            pilot = actor
            lines.append(ReportLine("Flown by the computer.", "order", pilot_name(match, pilot)))
        if kind in ("round", "end"):
            pilot = 0
            lines.append(ReportLine(event.text, "round"))
        else:
            lines.append(ReportLine(event.text, "goal" if event.is_goal else "step"))
    return lines


def _kind_of(step: Step) -> str:
    return step.deed.kind if step.deed else ""


def _in_order(match: Match, steps: Sequence[Step]) -> list[Step | Outcome]:
    post = match.post
    if not post:
        return []
    end = post.first_step + post.steps
    events: list[Step | Outcome] = []
    for place, step in enumerate(steps[post.first_step : end], post.first_step):
        events += [outcome for outcome in post.outcomes if outcome.first_step == place]
        events.append(step)
    late = [outcome for outcome in post.outcomes if outcome.first_step == end]
    last = events[-1] if events else None
    if isinstance(last, Step) and _kind_of(last) in ("round", "end"):  # which closes the report
        return [*events[:-1], *late, last]
    return [*events, *late]


def for_the_chat(match: Match, steps: Sequence[Step]) -> str:
    """Returns the report as one message. The next page has the whole of it, so a long one loses what matters least."""
    events = _in_order(match, steps)
    without_moves = [event for event in events if not (isinstance(event, Step) and _kind_of(event) in _QUIET)]
    without_orders = [event for event in without_moves if isinstance(event, Step)]
    for told in (events, without_moves, without_orders):
        text = _message(match, told, is_whole=told is events)
        if len(text) <= MOST_FOR_A_CHAT:
            return text
    return _message(match, [step for step in without_orders if step.is_goal], is_whole=False)


def _missed_turns(events: Sequence[Step | Outcome]) -> list[Outcome]:
    """Returns the first order of each suit that got to none of its actions."""
    firsts: dict[int, Outcome] = {}
    for event in events:
        if isinstance(event, Outcome) and event.order and event.order.kind != "start":
            firsts.setdefault(event.player_id, event)
    return [outcome for outcome in firsts.values() if outcome.how == "not reached"]


def _message(match: Match, events: Sequence[Step | Outcome], *, is_whole: bool) -> str:
    """Of the orders, it tells only those that went otherwise than their senders would expect."""
    told = []
    unordered = []
    adapted = set()  # one such line says enough of a suit
    missed_turns = _missed_turns(events)
    for event in events:
        if isinstance(event, Step):
            if _kind_of(event) != "end":  # the headline has the result
                told.append(f"★ {event.text}" if event.is_goal else event.text)
        elif event.how == "no orders":
            unordered.append(match.figures[event.player_id].name)
        elif event.how == "came near" and event.player_id not in adapted:
            adapted.add(event.player_id)
            told.append(f"{match.figures[event.player_id].name}: {tell(match, event)}")
        elif event in missed_turns:
            missed_turns.remove(event)  # a line may give the same order twice
            told.append(f"{match.figures[event.player_id].name}: {tell(match, event)}")
        elif event.how in ("fell back", "passed over"):
            told.append(f"⚠ {match.figures[event.player_id].name}: {tell(match, event)}")
    if unordered:
        told.append(f"⚠ With no orders, the computer played {listed(unordered)}.")
    last = [] if is_whole else ["The page tells the rest."]
    if not match.is_over:
        last.append(f"Next is round {wording.round_number(match)}, with the ball in {match.board.ball}.")
    return "\n".join([headline(match), *(f"{REPORT_MARK} {line}" for line in told), " ".join(last)]).strip()
