"""What pointing at the court can come to, in a match or in free play. The window only draws or sends these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from sideline.rules.tlachtli.arena import BlockAsk
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.court import Hex
from sideline.rules.wording import decimal, hexes
from sideline.services.engine.command import Command
from sideline.services.engine.runner import OpenRoll

Heat = Mapping[Hex, Fraction]  # the chance that a shot leaves the ball in each hex


@dataclass(frozen=True)
class Select:
    player_id: int


@dataclass(frozen=True)
class PickTarget:
    """The first of a maneuver's two clicks. It becomes the state's `picked`, until something else is armed."""

    player_id: int  # or `options.BALL`


@dataclass(frozen=True)
class Answer:
    """An answer to the open question."""

    text: str


@dataclass(frozen=True)
class Tip:
    text: str


@dataclass(frozen=True)
class Refused:
    reason: str


Click = Command | Select | PickTarget | Answer | Tip | Refused | None  # None means nothing at all


@dataclass(frozen=True)
class Highlights:
    hexes: frozenset[Hex] = frozenset()  # where a click is legal
    suits: tuple[Hex, ...] = ()  # the opponents who can be attacked
    heat: Heat = field(default_factory=dict)


@dataclass(frozen=True)
class Preview:
    """What is shown while a hex is pointed at."""

    words: str
    line: tuple[Hex, ...]  # the way that the suit, the ball or the shot would go


def hex_ask(roll: OpenRoll | None) -> HexAsk | None:
    """Returns the open question, if it is answered with a hex."""
    if roll and isinstance(roll.ask, HexAsk):
        return roll.ask
    return None


def intended_hex(roll: OpenRoll | None) -> Hex | None:
    """Returns where the striker means the ball to go, from the offer of a block until the action is over."""
    asks = (*roll.answered, roll.ask) if roll else ()
    return next((ask.target for ask in asks if isinstance(ask, BlockAsk)), None)


def heat_map(aim: Aim) -> Heat:
    """Returns where a legal shot may leave the ball, if the firer places it nearest their hoop."""
    if aim.attack.is_close or aim.why_not():
        return {}
    return aim.landings(aim.hoop)


def describe_target(aim: Aim, spot: Hex, heat: Heat) -> str:
    if spot in heat and spot != aim.board.ball:
        return f"{decimal(100 * Fraction(heat[spot]), 1)}% that the ball ends in {spot}. Click the ball to fire."
    return aim.describe(spot)


def describe_landing(ask: HexAsk, spot: Hex) -> str:
    if spot in ask.legal:
        return f"Land the ball in {spot}"
    # Not a refusal: the pointer still rests where the shot was fired, and nothing has been chosen yet.
    return f"Choose a lit hex, exactly {hexes(ask.distance)} from the ball."


def next_attack(names: Sequence[str], armed: str) -> str:
    """Returns the attack after the armed one, going round to the first."""
    if armed not in names:
        return names[0]
    return names[(names.index(armed) + 1) % len(names)]
