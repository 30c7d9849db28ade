"""Powersuits and their attacks."""

from dataclasses import dataclass, replace
from typing import Literal

from sideline.rules.refusal import Refusal, check_range, parse_line

AttackKind = Literal["fight", "strike", "ranged", "missile"]
SKILL_OF: dict[AttackKind, str] = {"fight": "Fighting", "strike": "Melee", "ranged": "Gunnery", "missile": "Missiles"}
MOST_ATTACKS = 9
LONGEST_NAME = 60
LIMITS = {
    "MA": (2, 8),
    "Maneuver": (-10, 0),
    "Frame": (1, 99),
    "Kills": (1, 20),
    "Accuracy": (-5, 5),
    "Range": (1, 99),
    "Shots": (1, 99),
}


@dataclass(frozen=True)
class Attack:
    name: str
    kind: AttackKind
    kills: int
    accuracy: int = 0
    range: int = 1
    shots: int | None = None  # in a match; None is no limit

    @property
    def is_close(self) -> bool:
        return self.kind in ("fight", "strike")


@dataclass(frozen=True)
class Suit:
    name: str
    ma: int
    maneuver: int
    frame: int
    attacks: tuple[Attack, ...]
    silhouette: str = ""  # how it is drawn; with none, its name or figures decide

    @property
    def figures(self) -> str:
        return f"MA {self.ma} · maneuver {self.maneuver} · frame {self.frame}".replace("-", "−")


@dataclass(frozen=True)
class SuitDesign:
    """A suit that the campaign keeps, to give to its pilots."""

    suit: Suit
    id: int = 0


def check_figure(figure: str, value: int, of: str = "") -> int:
    return check_range(f"{of}: {figure.lower()}" if of else figure, value, *LIMITS[figure])


def parse_attacks(attacks: tuple[Attack, ...]) -> tuple[Attack, ...]:
    if not 1 <= len(attacks) <= MOST_ATTACKS:
        raise Refusal(f"A suit has from 1 to {MOST_ATTACKS} attacks, not {len(attacks)}.")
    tidy: dict[str, Attack] = {}
    for attack in attacks:
        name = parse_line("An attack's name", attack.name, required=True, limit=LONGEST_NAME)
        if name.casefold() in tidy:
            raise Refusal(f"Two attacks are called {name}.")
        check_figure("Kills", attack.kills, name)
        check_figure("Accuracy", attack.accuracy, name)
        check_figure("Range", attack.range, name)
        if attack.shots is not None:
            check_figure("Shots", attack.shots, name)
        if attack.is_close and attack.range != 1:
            raise Refusal(f"{name} is a close attack, so its range is 1, not {attack.range}.")
        tidy[name.casefold()] = replace(attack, name=name)
    return tuple(tidy.values())


def parse_suit_name(name: str) -> str:
    return parse_line("A suit's name", name, required=True, limit=LONGEST_NAME)


def parse_suit(suit: Suit) -> Suit:
    return Suit(
        parse_suit_name(suit.name),
        check_figure("MA", suit.ma),
        check_figure("Maneuver", suit.maneuver),
        check_figure("Frame", suit.frame),
        parse_attacks(suit.attacks),
        parse_line("A silhouette's name", suit.silhouette, limit=LONGEST_NAME),
    )


def validate_design(design: SuitDesign) -> None:
    parse_suit(design.suit)
