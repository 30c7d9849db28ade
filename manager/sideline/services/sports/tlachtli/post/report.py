"""How each order of the last round went, in words.

The facts are `match.post` (rules/tlachtli/orders.py), which is None until a round is played by post. That round's steps
are `store.games.frames(match.id, Step)[post.first_step : post.first_step + post.steps]`, and `notes_by_step` gives the
words to show beside them. The standing orders in force are `standing_of`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.tlachtli.orders import Order, Outcome, Standing
from sideline.services.sports.tlachtli.post import wording
from sideline.services.sports.tlachtli.post.chat import REPORT_MARK


def standing_of(match: Match, player_id: int) -> Standing:
    return match.post.standing.get(player_id, Standing()) if match.post else Standing()


def awaits_orders(match: Match, steps: int) -> bool:
    """Returns whether nothing has happened since a round by post, so that the board is still as its page shows it."""
    return match.post is not None and match.post.first_step + match.post.steps == steps


def pilot_name(match: Match, player_id: int) -> str:
    pilot = match.figures[player_id]
    return f"{pilot.number} {pilot.name}".strip()


def order_words(match: Match, order: Order) -> str:
    """Returns an order for people to read, with every name in full."""
    target = match.figures[order.target_id].name if order.target_id else ""
    return wording.spelled_out(order, order.attack, target)


def standing_words(standing: Standing) -> list[str]:
    uses = [f"use {trait} on {occasion}" for trait, occasion in standing.traits]
    return [wording.block_phrase(standing.block_at), *(uses or [wording.NO_TRAITS])]


def orders_words(match: Match, orders: Sequence[Order], standing: Standing | None) -> str:
    parts = [", ".join(order_words(match, order) for order in orders)]
    if standing:
        parts.append(f"from now on: {', '.join(standing_words(standing))}")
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
    if not outcome.order:
        return "No orders, so the computer played."
    order = f"“{order_words(match, outcome.order)}”"
    if outcome.how == "fell back":
        return f"{order} could not be done. {outcome.why} The computer chose instead."
    if outcome.how == "passed over":
        return f"{order} was passed over. {outcome.why}"
    if outcome.how == "not reached":
        return f"{order} was not reached. {outcome.why}"
    return f"Ordered: {order}. {outcome.why}".strip()


def notes_by_step(match: Match) -> dict[int, list[str]]:
    """Returns the words for each step of the replay, by its place from 0. Each begins with its pilot's name.

    An order that led to no step is told beside the next one, or the round's last.
    """
    notes: dict[int, list[str]] = {}
    if post := match.post:
        last = post.first_step + post.steps - 1
        for outcome in post.outcomes:
            words = f"{match.figures[outcome.player_id].name}: {tell(match, outcome)}"
            notes.setdefault(min(outcome.first_step, last), []).append(words)
    return notes


class ReportLine(NamedTuple):
    text: str
    kind: Literal["step", "goal", "order", "trouble"]  # "trouble" is an order that was not done as written
    pilot: str = ""  # whose order it is


def headline(match: Match) -> str:
    number = match.post.round if match.post else match.round
    return f"Round {number} is played. {match.result}" if match.is_over else f"Round {number} is played: {match.score}."


def round_report(match: Match, steps: Sequence[Step]) -> list[ReportLine]:
    """Returns the last round by post, with each order before what it led to. `steps` is the match's whole replay."""
    post = match.post
    if not post:
        return []
    end = post.first_step + post.steps
    lines = []
    for place in range(post.first_step, end):
        step = steps[place]
        is_closing = place == end - 1 and step.deed is not None and step.deed.kind in ("round", "end")
        lines += [_line_of(match, outcome) for outcome in post.outcomes if outcome.first_step == place]
        if is_closing:
            lines += [_line_of(match, outcome) for outcome in post.outcomes if outcome.first_step == end]
            return [*lines, ReportLine(step.text, "step")]
        lines.append(ReportLine(step.text, "goal" if step.is_goal else "step"))
    return [*lines, *(_line_of(match, outcome) for outcome in post.outcomes if outcome.first_step == end)]


def _line_of(match: Match, outcome: Outcome) -> ReportLine:
    name = pilot_name(match, outcome.player_id)
    return ReportLine(tell(match, outcome), "order" if outcome.how == "done" else "trouble", name)


def for_the_chat(match: Match, steps: Sequence[Step]) -> str:
    """Returns the report without the orders that were done as written, which their senders know."""
    lines = [headline(match), ""]
    for line in round_report(match, steps):
        if line.kind == "trouble":
            lines.append(f"{REPORT_MARK} ⚠ {line.pilot} · {line.text}")
        elif line.kind != "order":
            lines.append(f"{REPORT_MARK} ★ {line.text}" if line.kind == "goal" else f"{REPORT_MARK} {line.text}")
    if not match.is_over:
        lines += ["", f"Next is round {wording.round_number(match)}. The ball is in {match.board.ball}."]
    return "\n".join(lines)
