"""What the round's page needs in order to write orders: who takes them, and every phrase."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sideline.rules.tlachtli.acts import NO_HEX, Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.orders import Order
from sideline.rules.wording import count
from sideline.services.sports.tlachtli.post import page_phrases, report, wording
from sideline.services.sports.tlachtli.post.page_choices import Choices
from sideline.services.sports.tlachtli.turn_order import Turn

NO_ORDERS: dict[str, Any] = {"suits": [], "parts": [], "heading": ""}


class Example(NamedTuple):
    line: str
    meaning: str


def _to_order(arena: Arena, turns: Sequence[Turn]) -> list[Turn]:
    """A suit that has acted or is knocked out can still be given standing orders."""
    return [turn for turn in turns if not arena.is_automatic(turn.pilot.player_id)]


def orders_data(arena: Arena, turns: Sequence[Turn], tick: Callable[[float], None]) -> dict[str, Any]:
    """`tick` is often told the share that is done."""
    to_order = _to_order(arena, turns)
    suits: list[dict[str, Any]] = []
    choices = Choices(lambda share: tick((len(suits) + share) / len(to_order)), is_lining_up=arena.match.is_placing)
    for turn in to_order:
        suits.append(_suit(arena, turn, choices))
    if not suits:
        return NO_ORDERS
    return {
        "suits": suits,
        **choices.packed(),
        "heading": wording.heading(arena.match),
        "is_placing": arena.match.is_placing,
        "phrases": {
            "start": _round_the_hex(wording.start_phrase(NO_HEX)),
            "move": _round_the_hex(wording.act_phrase(arena, suits[0]["id"], Act("move"))),
            "towards": _round_the_hex(wording.towards_phrase(NO_HEX)),
            "pass": _round_the_hex(wording.phrase(arena, suits[0]["id"], Order("pass", NO_HEX))),
            "guard": wording.act_phrase(arena, suits[0]["id"], Act("guard")) if arena.rules.maneuvers else "",
            "or_near": wording.OR_NEAR,
            "wait": wording.WAIT,
            "computer": wording.COMPUTER,
        },
    }


def _round_the_hex(phrase: str) -> list[str]:
    return phrase.split(str(NO_HEX))


def _suit(arena: Arena, turn: Turn, choices: Choices) -> dict[str, Any]:
    match = arena.match
    pilot = turn.pilot
    player_id = pilot.player_id
    no_turn = report.why_no_turn(match, player_id)
    settings = page_phrases.settings(arena, player_id)
    return {
        "id": player_id,
        "name": pilot.short_name,
        "colour": pilot.colour,
        "flown_by": pilot.flown_by,
        "team": match.colour_index(player_id),
        "line": wording.line(match, player_id, []),
        "acts_first": player_id == match.acting,
        "note": no_turn or _when_it_acts(arena, turn),
        **({"turns": {}, "moved": {}} if no_turn else choices.of_suit(arena, player_id)),
        "aims": [aim._asdict() for aim in page_phrases.aims(arena, player_id)],
        "settings": [
            {**setting._asdict(), "choices": [choice._asdict() for choice in setting.choices]} for setting in settings
        ],
    }


def _when_it_acts(arena: Arena, turn: Turn) -> str:
    match = arena.match
    if match.is_placing:
        return "Others may act first."
    ahead = match.order[match.turn : match.order.index(turn.pilot.player_id)]
    if before := sum(match.board.piece(player_id) is not None for player_id in ahead):
        return f"{count(before, 'suit acts', 'suits act')} first, so the board may change."
    return "Acts first, on this very board."


def examples(arena: Arena, turns: Sequence[Turn]) -> list[Example]:
    """Returns lines to type by hand, for one of this match's own suits."""
    match = arena.match
    flown = [turn.pilot.player_id for turn in _to_order(arena, turns) if turn.state != "out"]
    if not flown:
        return []
    player_id = flown[0]
    piece = arena.piece(player_id)
    beside = arena.court.beside(match.board.ball)
    found = []

    def add(meaning: str, *phrases: str) -> None:
        found.append(Example(wording.line(match, player_id, phrases), meaning))

    if match.is_placing:
        add("A starting hex. It takes no action.", wording.start_phrase(piece.hex), wording.GO_TO_THE_BALL)
    add("Aims, which are worked out when its turn comes.", wording.GO_TO_THE_BALL, wording.shoot_phrase(30))
    acts = [Act("move", beside[0])]
    acts += [Act("ball", beside[-1], attack.name) for attack in arena.suit(player_id).attacks if attack.is_close][:1]
    exact = (wording.act_phrase(arena, player_id, act) for act in acts)
    add("Exact orders. If one cannot be done, the computer chooses, unless you add “or near”.", *exact)
    if arena.rules.blocks:
        add("A standing order, which holds until it is changed.", wording.block_phrase(40))
    return found
