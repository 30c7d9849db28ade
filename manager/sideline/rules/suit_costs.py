"""What a suit costs, and the league's cap."""

from sideline.rules.players import Part
from sideline.rules.refusal import Refusal
from sideline.rules.suits import LIMITS, Attack, Suit

_PER_MA = 5
_PER_MANEUVER = 3
_PER_FRAME = 2
_PER_KILL = 2
_FEW_SHOTS = 3
_WORST_MANEUVER, _ = LIMITS["Maneuver"]
FORMULA = (
    f"A suit costs {_PER_MA} for each hex of MA, {_PER_MANEUVER} for each point of maneuver above"
    f" −{-_WORST_MANEUVER}, and {_PER_FRAME} for each point of frame. An attack costs {_PER_KILL} a kill, plus its"
    f" accuracy, plus 1 for every 2 hexes of range: half of that with {_FEW_SHOTS} shots or fewer, and at least 1."
)


def _attack_cost(attack: Attack) -> int:
    cost = _PER_KILL * attack.kills + attack.accuracy + attack.range // 2
    if attack.shots is not None and attack.shots <= _FEW_SHOTS:
        cost = (cost + 1) // 2
    return max(1, cost)


def cost_parts(suit: Suit) -> tuple[Part, ...]:
    return (
        Part(f"MA {suit.ma}", _PER_MA * suit.ma),
        Part(f"Maneuver {suit.maneuver}".replace("-", "−"), _PER_MANEUVER * (suit.maneuver - _WORST_MANEUVER)),
        Part(f"Frame {suit.frame}", _PER_FRAME * suit.frame),
        *(Part(attack.name, _attack_cost(attack)) for attack in suit.attacks),
    )


def cost_of(suit: Suit) -> int:
    return sum(part.value for part in cost_parts(suit))


def over_cap(suit: Suit, cap: int) -> int:
    """Returns how far a suit's cost is over the cap. A cap of 0 is none."""
    return max(0, cost_of(suit) - cap) if cap else 0


def why_too_dear(suit: Suit, cap: int, replaces: Suit | None = None) -> str | None:
    """A suit that was over the cap already can be kept, or changed for one that costs no more."""
    if not over_cap(suit, cap):
        return None
    reason = f"{suit.name} costs {cost_of(suit)}, and the league's cap is {cap}."
    if not replaces or not over_cap(replaces, cap):
        return reason
    if cost_of(suit) > cost_of(replaces):
        return f"{reason} A suit that is over it already can cost no more than it did: {cost_of(replaces)}."
    return None


def check_cap(suit: Suit, cap: int, replaces: Suit | None = None) -> Suit:
    if reason := why_too_dear(suit, cap, replaces):
        raise Refusal(reason)
    return suit
