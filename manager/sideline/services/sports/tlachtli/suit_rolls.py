"""What a pilot rolls in their suit, for the character sheet and the player's page."""

from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.checks import d10_plus
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Part, Sheet
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli import maneuvers
from sideline.rules.tlachtli.attacks import CLOSE_DIFFICULTY, RANGED_DIFFICULTY, attack_parts
from sideline.rules.tlachtli.contact import dodge_parts
from sideline.rules.wording import count, hexes


class SuitRoll(NamedTuple):
    name: str
    effect: str
    parts: Sequence[Part]

    @property
    def roll(self) -> str:
        return d10_plus(sum(part.value for part in self.parts))

    @property
    def working(self) -> str:
        """Such as “REF 8, suit −1, Piloting 5”."""
        return ", ".join(f"{part.label} {part.value}" for part in self.parts).replace(" -", " −")


def _own_rolls(sheet: Sheet, suit: Suit) -> list[SuitRoll]:
    """Returns initiative and defence."""
    initiative = [Part("REF", sheet.current("REF"))]
    if suit.maneuver:
        initiative.append(Part("suit", suit.maneuver))
    return [
        SuitRoll("Initiative", "each round, the highest first", initiative),
        SuitRoll("Defence", "an attack must beat it", dodge_parts(sheet)),
    ]


def _maneuver_rolls(sheet: Sheet, suit: Suit) -> list[SuitRoll]:
    ram = maneuvers.on_a_suit("ram", suit.ma)
    throw = maneuvers.on_a_suit("throw")
    trip = maneuvers.on_a_suit("trip")
    return [
        SuitRoll(
            "Ram",
            f"both actions, up to {count(ram.kills, 'kill')}",
            attack_parts(sheet, ram, maneuvers.RAM_SKILL),
        ),
        SuitRoll(
            "Throw",
            f"a suit {hexes(maneuvers.THROW_SUIT_HEXES)}, the ball {maneuvers.THROW_BALL_HEXES}",
            attack_parts(sheet, throw),
        ),
        SuitRoll(
            "Trip",
            f"a suit loses {count(maneuvers.TRIP_ACTIONS_LOST, 'action')}, the ball goes {maneuvers.TRIP_BALL_HEXES}",
            attack_parts(sheet, trip),
        ),
        SuitRoll("Guard", "defence until the next turn", dodge_parts(sheet, is_guarding=True)),
    ]


def all_rolls(sheet: Sheet, suit: Suit, rules: HouseRules) -> list[SuitRoll]:
    rolls = _own_rolls(sheet, suit)
    rolls += [SuitRoll(attack.name, _effect(attack), attack_parts(sheet, attack)) for attack in suit.attacks]
    if rules.maneuvers:
        rolls += _maneuver_rolls(sheet, suit)
    return rolls


def _effect(attack: Attack) -> str:
    facts = [count(attack.kills, "kill"), attack.kind]
    if not attack.is_close:
        facts.append(f"range {attack.range}")
    if attack.shots is not None:
        facts.append(count(attack.shots, "shot"))
    difficulty = CLOSE_DIFFICULTY if attack.is_close else RANGED_DIFFICULTY
    facts.append("not the ball" if attack.kind == "missile" else f"ball: {difficulty}")
    return ", ".join(facts)
