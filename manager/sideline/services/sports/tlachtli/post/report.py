"""How each order of the last round went, in words.

The facts are `match.post` (rules/tlachtli/orders.py), which is None until a round is played by post. That round's steps
are `store.games.frames(match.id, Step)[post.first_step : post.first_step + post.steps]`, and `notes_by_step` gives the
words to show beside them. The standing orders in force are `standing_of`.
"""

from sideline.rules.tlachtli.match import Match
from sideline.rules.tlachtli.orders import Order, Outcome, Standing
from sideline.services.sports.tlachtli.post import wording


def standing_of(match: Match, player_id: int) -> Standing:
    return match.post.standing.get(player_id, Standing()) if match.post else Standing()


def order_words(match: Match, order: Order) -> str:
    """Returns an order for people to read, with every name in full."""
    target = match.figures[order.target_id].name if order.target_id else ""
    return wording.spelled_out(order, order.attack, target)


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
